import { base64, strings as common, concatenation, likes, notNegative, PARTS, UTF8 } from "../common/strings.ts";
import type { Rule, Rules } from "../rules/rule.ts";
import { text } from "../rules/values.ts";

const WHITESPACE = text(
  "\t\n\v\f\r \u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000",
);

const trimming =
  (name: string): Rule =>
  (call) =>
    call.value("text", `${name}($1, $2)`, call.arg(0), WHITESPACE);

/** `concat` takes whatever can be cast to a string. */
const anyConcatenation: Rule = (call) => call.call("concat", ...call.args.map((value) => call.cast(value, "text")));

export const strings: Rules = {
  "trim(text) -> text": trimming("btrim"),
  "ltrim(text) -> text": trimming("ltrim"),
  "rtrim(text) -> text": trimming("rtrim"),
  ...common,
  ...likes("'\\'", "~~"),
  "concat(text...) -> text": concatenation,
  "concat(bytes...) -> bytes": concatenation,
  "||(bytes, bytes) -> bytes": concatenation,
  "concat(any...) -> text": anyConcatenation,
  "||(any, any) -> text": anyConcatenation,
  "char_length|character_length(text) -> int": "length($1)",
  "length|byte_length(bytes) -> int": "length($1)",
  "byte_length(text) -> int": "octet_length($1)",
  "substr|substring(text, int, int = 2147483647) -> text": notNegative(
    "$3",
    "substr($1, int8larger(case when $2 < 0 then length($1) + 1 + $2 else $2 end, 1)::int, int8smaller($3, length($1))::int)",
  ),
  "left(text, int) -> text": notNegative("$2", "left($1, $2::int)"),
  "right(text, int) -> text": notNegative("$2", "right($1, $2::int)"),
  "starts_with(text, text) -> bool": "starts_with($1, $2)",
  "ends_with(text, text) -> bool": "right($1, length($2)) = $2",
  "strpos|instr(text, text) -> int": "strpos($1, $2)",
  "split(text, text = ',') -> array<text>": `to_jsonb(case when $2 = '' and $1 <> '' then string_to_array($1, null) else ${PARTS}($1, $2) end)`,
  "md5(text) -> bytes": "decode(md5($1), 'hex')",
  "md5(bytes) -> bytes": "decode(md5($1), 'hex')",
  "sha256(text) -> bytes": `sha256(${UTF8})`,
  "to_hex(bytes) -> text": "encode($1, 'hex')",
  "to_base64(bytes) -> text": base64("$1"),
  "generate_uuid() -> text": "gen_random_uuid()",
  "cast(text) -> bytes": UTF8,
  "cast(bytes) -> text": "convert_from($1, 'UTF8')",
  "aggregate string_agg(text, text = ',') -> text": "@string_agg($1, $2)",
};
