import { strings as common, joining, likes, PART, PARTS } from "../common/strings.ts";
import type { Rule, Rules } from "../rules/rule.ts";

/** A template on the texts of any arguments. */
const onTexts =
  (template: string): Rule =>
  (call) =>
    call.value("text", template, ...call.args.map((value) => call.cast(value, "text")));

export const strings: Rules = {
  ...common,
  ...likes("''"),
  "||(any, any) -> text": onTexts("$1 || $2"),
  "concat(any...) -> text": onTexts("concat($*)"),
  "concat_ws(text, any...) -> text": onTexts("concat_ws($1, $*)"),
  "len|char_length|character_length(text) -> int": "length($1)",
  "substr|substring(text, int, int = 1000000000) -> text":
    "substr($1, (case when $2 < 0 then length($1) + 1 + $2 else $2 end + int8smaller($3, 0))::int, int8smaller(abs($3), 1000000000)::int)",
  "left(text, int) -> text": "left($1, $2::int)",
  "right(text, int) -> text": "right($1, $2::int)",
  "contains(text, text) -> bool": "strpos($1, $2) > 0",
  "starts_with|prefix|^@(text, text) -> bool": "starts_with($1, $2)",
  "ends_with|suffix(text, text) -> bool": "right($1, length($2)) = $2",
  "strpos|instr(text, text) -> int": "strpos($1, $2)",
  "position(text, text) -> int": "strpos($2, $1)",
  "string_split|str_split|string_to_array|split(text, text) -> array<text>": `to_jsonb(case when $2 = '' and $1 <> '' then string_to_array($1, null) else ${PARTS}($1, $2) end)`,
  "split_part(text, text, int) -> text": `case when $3 = 0 then '' else ${PART}($1, $2, $3) end`,
  "md5(text) -> text": "md5($1)",
  "uuid|gen_random_uuid() -> text": "gen_random_uuid()",
  "aggregate string_agg|listagg|group_concat(any, text = ',') -> text": joining("@string_agg($1, $2)"),
};
