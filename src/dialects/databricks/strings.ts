import { strings as common, concatenation, joining, likes, PART, positionFrom } from "../common/strings.ts";
import type { Rules } from "../rules/rule.ts";

export const strings: Rules = {
  ...common,
  ...likes("'\\'"),
  "concat(text...) -> text": concatenation,
  "concat_ws(text, text...) -> text": "concat_ws($1, $*)",
  "len|char_length|character_length(text) -> int": "length($1)",
  "lcase(text) -> text": "lower($1)",
  "ucase(text) -> text": "upper($1)",
  "substr|substring(text, int, int = 1000000000) -> text":
    "substr($1, case when $2 < 0 then length($1) + 1 + $2 else int8larger($2, 1) end::int, int8smaller(int8larger($3, 0), 1000000000)::int)",
  "replace(text, text) -> text": "replace($1, $2, '')",
  "contains(text, text) -> bool": "strpos($1, $2) > 0",
  "startswith(text, text) -> bool": "starts_with($1, $2)",
  "endswith(text, text) -> bool": "right($1, length($2)) = $2",
  "instr(text, text) -> int": "strpos($1, $2)",
  "locate|position|charindex(text, text, int = 1) -> int": positionFrom("$2", "$1", "$3"),
  "split_part(text, text, int) -> text": `${PART}($1, $2, $3)`,
  "md5(text) -> text": "md5($1)",
  "uuid() -> text": "gen_random_uuid()",
  "aggregate listagg|string_agg(any, text = '') -> text": joining("@string_agg($1, $2)"),
};
