import {
  base64,
  strings as common,
  concatenation,
  joining,
  likes,
  PART,
  PARTS,
  positionFrom,
  UTF8,
} from "../common/strings.ts";
import type { Rules } from "../rules/rule.ts";

export const strings: Rules = {
  ...common,
  ...likes("''"),
  "concat(text...) -> text": concatenation,
  "concat_ws(text, text...) -> text": "case when num_nulls($*) = 0 then concat_ws($1, $*) end",
  "len(text) -> int": "length($1)",
  "length|len(bytes) -> int": "length($1)",
  "substr|substring(text, int, int = 2147483647) -> text":
    "case when $2 < - length($1) then '' else substr($1, case when $2 < 0 then length($1) + 1 + $2 else int8larger($2, 1) end::int, int8smaller(int8larger($3, 0), length($1))::int) end",
  "replace(text, text) -> text": "replace($1, $2, '')",
  "contains(text, text) -> bool": "strpos($1, $2) > 0",
  "startswith(text, text) -> bool": "starts_with($1, $2)",
  "endswith(text, text) -> bool": "right($1, length($2)) = $2",
  "charindex|position(text, text, int = 1) -> int": positionFrom("$2", "$1", "$3"),
  "split(text, text) -> array<json>": `to_jsonb(${PARTS}($1, $2))`,
  "split_part(text, text, int) -> text": `${PART}($1, $2, $3)`,
  "initcap(text) -> text": "initcap($1)",
  "char(int) -> text": "chr($1::int)",
  "space(int) -> text": "repeat(' ', $1::int)",
  "to_char|to_varchar(any) -> text": (call) => call.cast(call.arg(0), "text"),
  "md5|md5_hex(text) -> text": "md5($1)",
  "hex_encode(text) -> text": `upper(encode(${UTF8}, 'hex'))`,
  "base64_encode(text) -> text": base64(UTF8),
  "uuid_string() -> text": "gen_random_uuid()",
  "aggregate listagg(any, text = '') -> text": joining("coalesce(@string_agg($1, $2), '')"),
};
