import {
  asOnText,
  BITS,
  BYTES,
  base64,
  FROM_BASE64,
  FROM_BITS,
  FROM_HEX,
  forData,
  LENIENT_TEXT,
  utf8,
} from "../common/bytes.ts";
import { sessionFacts } from "../common/context.ts";
import { strict } from "../common/elements.ts";
import { hex, MD5, SHA1 } from "../common/hashes.ts";
import { FARM_FINGERPRINT } from "../common/hashes-farm.ts";
import {
  bounded,
  strings as common,
  concatenation,
  FULL_UPPER,
  INITCAP,
  likes,
  notNegative,
  PARTS_OR_CHARACTERS,
  WORD_DELIMITERS,
} from "../common/strings.ts";
import { LEVENSHTEIN, SOUNDEX } from "../common/strings-similarity.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { fieldsOf, invalid, text, unsupported } from "../rules/values.ts";
import { isNested, kindOf } from "../types.ts";
import { formats } from "./formats.ts";
import { net } from "./strings-net.ts";

const WHITESPACE = text(
  "\t\n\v\f\r \u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000",
);

const trimming =
  (name: string): Rule =>
  (call) =>
    call.value("text", `${name}($1, $2)`, call.arg(0), WHITESPACE);

/** `concat` takes whatever can be cast to a string. */
const anyConcatenation: Rule = (call) =>
  call.args.some(({ type }) => isNested(type) || ["bytes", "json"].includes(kindOf(type)))
    ? invalid(`\`${call.name}\` cannot join (${call.args.map(({ type }) => call.nameOf(type)).join(", ")}).`)
    : call.call("concat", ...call.args.map((value) => call.cast(value, "text")));

const padding = (name: string): string =>
  notNegative(
    "$2",
    `case when $3 = '' and length($1) + $2 >= 0 then ${FAIL}('The padding is empty.') else ${name}($1, $2::int, $3) end`,
  );

/** Matches may overlap, and a negative start searches backwards from that place. */
const INSTR = strict(
  "instr",
  "(within text, sought text, start int8, occurrence int8) returns int8",
  `declare place int8 := case when start > 0 then start else length(within) + 1 + start end; begin
    if start = 0 or occurrence < 1 then perform ${FAIL}('The position must not be 0, and the occurrence must be positive.'); end if;
    while place between 1 and length(within) + 1 loop
      occurrence := occurrence - (substr(within, place::int, length(sought)) = sought)::int;
      if occurrence = 0 then return place; end if;
      place := place + sign(start);
    end loop;
    return 0;
  end`,
);

const TRANSLATE = `case when $2 ~ '(.).*\\1' and $1 || $3 is not null then ${FAIL}('A character to translate is given twice.') else translate($1, $2, $3) end`;

function normalized(call: Call): string {
  const form = call.constant(1).toUpperCase();
  return /^NFK?[CD]$/.test(form) ? `normalize($1, ${form})` : invalid(`\`${form}\` is no normal form.`);
}

const folded = (sql: string): string => `replace(replace(lower(${sql}), 'ß', 'ss'), 'ς', 'σ')`;

/** A struct is searched field by field, and one that is NULL leaves a miss unknown. */
function containsSubstring(call: Call, value = call.arg(0)): Value {
  if (kindOf(value.type) === "struct") {
    const found = fieldsOf(value).map((field) => containsSubstring(call, field).sql);
    return { sql: `(${found.join(" or ")})`, type: "bool" };
  }
  const test = (sql: string): string =>
    `strpos(${folded(`normalize(${sql}, NFKC)`)}, ${folded("normalize($2, NFKC)")}) > 0`;
  if (!isNested(value.type) && value.type !== "json")
    return call.value("bool", test("$1"), call.cast(value, "text"), call.arg(1));
  const leaves = `jsonb_path_query($1, 'strict $.** ? (@.type() != "array" && @.type() != "object")') v`;
  const template = `select coalesce(bool_or(${test("v #>> '{}'")}), false) from ${leaves} having $1 is not null`;
  return call.value("bool", template, value, call.arg(1));
}

const BASE32 = "'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'";
const codePoints = (point: string): string =>
  `select coalesce(string_agg(${point}, '' order by i), '') from jsonb_array_elements_text($1) with ordinality _e(v, i)
    having $1 is not null and count(v) = count(*)`;

export const strings: Rules = {
  "trim(text) -> text": trimming("btrim"),
  "ltrim(text) -> text": trimming("ltrim"),
  "rtrim(text) -> text": trimming("rtrim"),
  ...common,
  ...likes("'\\'", "~~"),
  "upper(text) -> text": FULL_UPPER,
  "concat(text...) -> text": concatenation,
  "concat(bytes...) -> bytes": concatenation,
  "concat(any...) -> text": anyConcatenation,
  "||(any, any) -> text": anyConcatenation,
  "char_length|character_length(text) -> int": "length($1)",
  "byte_length(text) -> int": "octet_length($1)",
  "length|byte_length(bytes) -> int": "length($1)",
  "substr|substring(text, int, int = 1000000000) -> text": notNegative(
    "$3 + 0 * $2",
    `substr($1, ${bounded("int8larger(case when $2 < 0 then length($1) + 1 + $2 else $2 end, 1)")}, ${bounded("$3")})`,
  ),
  "left(text, int) -> text": notNegative("$2", `left($1, ${bounded("$2")})`),
  "right(text, int) -> text": notNegative("$2", `right($1, ${bounded("$2")})`),
  "repeat(text, int) -> text": notNegative("$2", "repeat($1, $2::int)"),
  "lpad(text, int, text = ' ') -> text": padding("lpad"),
  "rpad(text, int, text = ' ') -> text": padding("rpad"),
  "translate(text, text, text) -> text": TRANSLATE,
  "starts_with(text, text) -> bool": "starts_with($1, $2)",
  "ends_with(text, text) -> bool": "right($1, length($2)) = $2",
  "strpos|instr(text, text) -> int": "strpos($1, $2)",
  "instr(text, text, int, int = 1) -> int": `${INSTR}($1, $2, $3, $4)`,
  "contains_substr(any, text) -> bool": (call) => containsSubstring(call),
  "contains_substr(any, text, json_scope: text) -> bool": unsupported,
  "split(text, text = ',') -> array<text>": `to_jsonb(${PARTS_OR_CHARACTERS}($1, $2))`,
  "initcap(text, text?) -> text": (call) =>
    call.value("text", `${INITCAP}($1, $2)`, call.arg(0), call.args[1] ?? text(WORD_DELIMITERS)),
  "normalize(text, part = 'nfc') -> text": (call) => call.value("text", normalized(call)),
  "normalize_and_casefold(text, part = 'nfc') -> text": (call) => call.value("text", folded(normalized(call))),
  // A vowel does not part two sounds.
  "soundex(text) -> text": `${SOUNDEX}(regexp_replace($1, '(?<=[A-Za-z].*)[aeiouyAEIOUY]', '', 'g'), false)`,
  "edit_distance(text, text, max_distance: int = 1000000000) -> int": `${notNegative("$3", `int8smaller(${LEVENSHTEIN}($1, $2), $3)::text`)}`,
  "ascii(text) -> int": `case when ascii($1) > 127 then ${FAIL}('The first character is not ASCII.')::int else ascii($1) end`,
  "ascii(bytes) -> int": "case when $1 = '' then 0 else get_byte($1, 0) end",
  "unicode(text) -> int": "ascii($1)",
  "to_code_points(text) -> array<int>":
    "select coalesce(jsonb_agg(ascii(c) order by i), '[]') from unnest(string_to_array($1, null)) with ordinality _c(c, i) having $1 is not null",
  "to_code_points(bytes) -> array<int>": `select coalesce(jsonb_agg(b order by i), '[]') from ${BYTES} having $1 is not null`,
  "code_points_to_string(array<int>) -> text": codePoints("chr(nullif(v::int, 0))"),
  "code_points_to_bytes(array<int>) -> bytes": codePoints(
    "decode(lpad(to_hex(v::int), case when v::int between 0 and 255 then 2 else 1 end, '0'), 'hex')",
  ),
  "aggregate string_agg(text, text = ',') -> text": "@string_agg($1, $2)",
  "aggregate string_agg(bytes, bytes?) -> bytes": "@string_agg($1, coalesce($2::bytea, ','))",

  ...asOnText(
    "substr|substring(bytes, int, int?) -> bytes",
    "left|right|repeat(bytes, int) -> bytes",
    "lpad|rpad(bytes, int, bytes?) -> bytes",
    "trim|ltrim|rtrim(bytes, bytes) -> bytes",
    "replace|translate(bytes, bytes, bytes) -> bytes",
    "reverse(bytes) -> bytes",
    "starts_with|ends_with|~~|like(bytes, bytes) -> bool",
    "strpos(bytes, bytes) -> int",
    "instr(bytes, bytes, int?, int?) -> int",
    "edit_distance(bytes, bytes, max_distance: int?) -> int",
    "split(bytes, bytes) -> array<bytes>",
  ),
  "lower(bytes) -> bytes": "decode(lower(encode($1, 'escape') collate \"C\"), 'escape')",
  "upper(bytes) -> bytes": "decode(upper(encode($1, 'escape') collate \"C\"), 'escape')",
  "cast(text) -> bytes": utf8("$1"),
  "cast(bytes) -> text": "convert_from($1, 'UTF8')",
  "safe_convert_bytes_to_string(bytes) -> text": `${LENIENT_TEXT}($1)`,
  "to_hex(bytes) -> text": hex("$1"),
  "from_hex(text) -> bytes": `${FROM_HEX}($1)`,
  "to_base64(bytes) -> text": base64("$1"),
  "from_base64(text) -> bytes": `${FROM_BASE64}(translate($1, '-_', '+/'))`,
  "to_base32(bytes) -> text": `select rpad(coalesce(string_agg(substr(${BASE32}, substr(t, i, 5)::bit(5)::int + 1, 1), '' order by i), ''), (length($1) + 4) / 5 * 8, '=')
    from ${BITS}($1) t, generate_series(1, length(t), 5) i`,
  "from_base32(text) -> bytes": `select ${FROM_BITS}(left(coalesce(string_agg((strpos(${BASE32}, c) - 1)::bit(5)::text, '' order by i), ''), length(rtrim($1, '=')) * 5 / 8 * 8))
    from unnest(string_to_array(upper($1), null)) with ordinality _c(c, i)`,

  ...forData({
    "md5(data) -> bytes": MD5,
    "sha1(data) -> bytes": `${SHA1}($1)`,
    "sha256(data) -> bytes": "sha256($1)",
    "sha512(data) -> bytes": "sha512($1)",
    "farm_fingerprint(data) -> int": `${FARM_FINGERPRINT}($1)`,
  }),
  "generate_uuid() -> text": "gen_random_uuid()",
  ...sessionFacts({ session_user: "dbt_gate@example.com" }),
  ...formats,
  ...net,
};
