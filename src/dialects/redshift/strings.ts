import { strings as common, joining, likes, PART } from "../common/strings.ts";
import type { Rules } from "../rules/rule.ts";

export const strings: Rules = {
  ...common,
  ...likes("'\\'"),
  "concat(text, text) -> text": "$1 || $2",
  "len|char_length|character_length|textlen(text) -> int": "length($1)",
  "btrim(text, text = ' ') -> text": "btrim($1, $2)",
  "substring|substr(text, int, int = 1000000000) -> text": "substr($1, $2::int, $3::int)",
  "strpos(text, text) -> int": "strpos($1, $2)",
  "position|charindex(text, text) -> int": "strpos($2, $1)",
  "split_part(text, text, int) -> text": `${PART}($1, $2, $3)`,
  "initcap(text) -> text": "initcap($1)",
  "md5(text) -> text": "md5($1)",
  "aggregate listagg(any, text = '') -> text": joining("@string_agg($1, $2)"),
};
