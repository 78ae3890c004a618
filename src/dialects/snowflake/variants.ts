import { quoteText } from "../../sql/quoting.ts";
import { ITEM, ONLY, strict } from "../common/elements.ts";
import { followed, jsonWriter, PLAIN_STEPS, REQUOTED, stepsOf, TRY_JSON, unsupportedPath } from "../common/json.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { nullOf, unsupported } from "../rules/values.ts";
import { isNested, isNumber, kindOf } from "../types.ts";

export const ARRAY = "array<json>";
export const OBJECT = "map<text, json>";

/** How an array stores SQL's NULL, which Snowflake tells from JSON's and writes as `undefined`. */
export const UNDEFINED = `'{"$undefined": true}'::jsonb`;

export function variantOf(call: Call, value: Value): Value {
  const { sql, type } = value;
  if (type === "null") return { sql: "null::jsonb", type: "json" };
  if (type === "json" || isNested(type)) return { sql, type: "json" };
  const isNative = isNumber(type) || ["bool", "text", "unknown"].includes(kindOf(type));
  return { sql: `to_jsonb(${isNative ? sql : call.cast(value, "text").sql})`, type: "json", held: value };
}

export const asElement = (call: Call, value: Value): Value => ({
  sql: `coalesce(${variantOf(call, value).sql}, ${UNDEFINED})`,
  type: "json",
});

export const ofElement = (sql: string): Value => ({ sql: `nullif(${sql}, ${UNDEFINED})`, type: "json" });

const TO_JSON = jsonWriter(`when $1 = ${UNDEFINED} then 'undefined'`);

export const VARIANT_TEXT = strict(
  "variant_text",
  "(jsonb) returns text",
  `select case when jsonb_typeof($1) in ('string', 'null') then $1 #>> '{}' else ${TO_JSON}($1) end`,
);

/** Strings, which stay as they are, or else a missing element or `undefined`. */
const HOLE = quoteText(String.raw`("(?:[^"\\]|\\.)*")|(?<=[\[,])\s*(?=,)|(?<=,)\s*(?=\])|\mundefined\M`);

/** Snowflake also reads single quotes, bare keys, `NULL` and `True`, holes in arrays and a comma at the end of an object. */
const READ = strict(
  "read_variant",
  "(text) returns jsonb",
  `select coalesce(${TRY_JSON}($1), ${TRY_JSON}(regexp_replace(
    replace(regexp_replace(regexp_replace(${REQUOTED}($1, true), ${HOLE}, ${quoteText("\\1\x01")}, 'g'), ${quoteText('"\x01')}, '"', 'g'), chr(1), ${UNDEFINED}::text),
    ${quoteText(String.raw`("(?:[^"\\]|\\.)*")|,\s*(?=\})`)}, ${quoteText("\\1")}, 'g')))::jsonb`,
);

const IS_BLANK = "$1 ~ '^[[:space:]]*$'";
const PARSE = strict(
  "parse_json",
  "(text) returns jsonb",
  `select case when not ${IS_BLANK} then coalesce(${READ}($1), ${FAIL}('Error parsing JSON: ' || left($1, 100))::jsonb) end`,
);

export function pathOf(call: Call, variant: Value, place: number): Value {
  const path = call.arg(place).constant;
  if (path === undefined) {
    const steps = `${PLAIN_STEPS}(case when left($2, 1) = '[' then '$' else '$.' end || $2)`;
    return ofElement(call.value("json", `$1 #> ${steps}`, variant, call.arg(place)).sql);
  }
  if (path === "") return variant;
  // A colon outside quotes is a dot.
  const dotted = path.replace(/("[^"]*"|'[^']*')|:/g, (_, quoted?: string) => quoted ?? ".");
  const steps = stepsOf(dotted.startsWith("[") ? dotted : `.${dotted}`) ?? unsupportedPath(path);
  return ofElement(followed(variant, steps).sql);
}

function got(call: Call): Value {
  const [container, key] = [call.arg(0), call.arg(1)];

  const from = variantOf(call, container);
  const byPlace = `nullif(${ITEM}($1, $2), ${UNDEFINED})`;
  const byEither = `case jsonb_typeof($2) when 'number' then nullif(${ITEM}($1, $2::numeric::int8), ${UNDEFINED}) else $1 -> ($2 #>> '{}') end`;
  const template = key.type === "json" ? byEither : kindOf(key.type) === "text" ? "$1 -> $2" : byPlace;
  return call.value("json", template, from, key);
}

const textOf = (call: Call): Value => call.value("text", `${VARIANT_TEXT}($1)`);
const IS_WHOLE = `${ONLY}($1, 'number')::numeric % 1 = 0`;

/** The types that a stored variant does not remember, by Snowflake's names for them. */
const UNSTORED_TYPES: Readonly<Record<string, string>> = {
  float: "DOUBLE",
  bytes: "BINARY",
  date: "DATE",
  time: "TIME",
  timestamp: "TIMESTAMP_NTZ",
  instant: "TIMESTAMP_LTZ",
  zoned: "TIMESTAMP_TZ",
};

/** `is_date`, `as_date` and their kin, which can be answered only for a variant that was just made. */
const ofUnstoredTypes = Object.entries(UNSTORED_TYPES).flatMap(([kind, name]): [string, Rule][] => {
  const heldBy = (call: Call): Value => call.arg(0).held ?? unsupported(call);
  const test: Rule = (call) => call.value("bool", `case when $1 is not null then ${heldBy(call).type === kind} end`);
  const read: Rule = (call) => (heldBy(call).type === kind ? heldBy(call) : nullOf(kind));
  const suffix = name.toLowerCase();
  return kind === "float"
    ? []
    : [
        [`is_${suffix}(json) -> bool`, test],
        [`as_${suffix}(json) -> ${kind}`, read],
      ];
});

export const variants: Rules = {
  ...Object.fromEntries(ofUnstoredTypes),
  "cast(any) -> json": (call) => variantOf(call, call.arg(0)),
  "cast(json) -> text": (call) => call.cast(textOf(call), call.returns),
  "cast(array) -> text": (call) => call.cast(textOf(call), call.returns),
  "cast(map) -> text": (call) => call.cast(textOf(call), call.returns),
  "cast(json) -> bytes": (call) => call.cast(textOf(call), "bytes"),
  "cast(json) -> bool": (call) => call.cast(textOf(call), "bool"),
  "cast(json) -> number": (call) =>
    call.cast(
      call.value("text", "case $1 when 'true' then '1' when 'false' then '0' else $1 #>> '{}' end"),
      call.returns,
    ),
  "to_variant(any) -> json": (call) => variantOf(call, call.arg(0)),

  "parse_json(text, text?) -> json": `${PARSE}($1)`,
  "try_parse_json(text, text?) -> json": `${READ}($1)`,
  "check_json(text) -> text": `case when not ${IS_BLANK} and ${READ}($1) is null then 'invalid JSON' end`,
  "to_json(any) -> text": (call) => call.value("text", `${TO_JSON}($1)`, variantOf(call, call.arg(0))),
  "json_extract_path_text(text, text) -> text": (call) =>
    call.cast(pathOf(call, call.value("json", `${PARSE}($1)`), 1), "text"),
  "json_extract_path_text(json, text) -> text": (call) => call.cast(pathOf(call, call.arg(0), 1), "text"),

  "get|[]|[path]|.(json, text) -> json": got,
  "get|[]|[path](json, int) -> json": got,
  "get|[]|[path](json, json) -> json": got,
  "get_path(json, text) -> json": (call) => pathOf(call, call.arg(0), 1),
  "get_ignore_case(json, text) -> json": `coalesce($1 -> $2, (select value from jsonb_each(${ONLY}($1, 'object'))
    where lower(key) = lower($2) order by key collate "C" desc limit 1))`,

  // An XML element is an object with its tag under `@`, and its one child or the array of them under `$`.
  "xmlget(json, text, int = 0) -> json": `select v from jsonb_path_query($1, 'lax $."$"[*]') v where v ->> '@' = $2 and $3 >= 0
    offset greatest($3, 0) limit 1`,

  "strip_null_value(json) -> json": "nullif($1, 'null')",
  "typeof(any) -> text": (call) => {
    const kind = kindOf((call.arg(0).held ?? call.arg(0)).type);
    if (UNSTORED_TYPES[kind]) return call.value("text", `case when $1 is not null then '${UNSTORED_TYPES[kind]}' end`);
    if (!["json", "array", "map", "int", "decimal", "text", "bool", "null"].includes(kind)) return unsupported(call);
    const template = `case jsonb_typeof($1) when 'null' then 'NULL_VALUE' when 'string' then 'VARCHAR'
      when 'number' then case when ${IS_WHOLE} then 'INTEGER' else 'DECIMAL' end else upper(jsonb_typeof($1)) end`;
    return call.value("text", template, variantOf(call, call.arg(0)));
  },
  "is_null_value(json) -> bool": "$1 = 'null'",
  "is_array(json) -> bool": "jsonb_typeof($1) = 'array'",
  "is_object(json) -> bool": "jsonb_typeof($1) = 'object'",
  "is_boolean(json) -> bool": "jsonb_typeof($1) = 'boolean'",
  "is_char|is_varchar(json) -> bool": "jsonb_typeof($1) = 'string'",
  "is_decimal|is_double|is_real(json) -> bool": "jsonb_typeof($1) = 'number'",
  "is_integer(json) -> bool": `jsonb_typeof($1) = 'number' and ${IS_WHOLE}`,
  [`as_array(json) -> ${ARRAY}`]: `${ONLY}($1, 'array')`,
  [`as_object(json) -> ${OBJECT}`]: `${ONLY}($1, 'object')`,
  "as_boolean(json) -> bool": `${ONLY}($1, 'boolean')`,
  "as_char|as_varchar(json) -> text": `${ONLY}($1, 'string') #>> '{}'`,
  "as_double|as_real(json) -> float": `${ONLY}($1, 'number')`,
  "as_integer(json) -> int": `case when ${IS_WHOLE} then $1::numeric end`,
  "as_decimal|as_number(json, int = 38, int = 0)": (call) =>
    call.value(`decimal(${Number(call.constant(1))},${Number(call.constant(2))})`, `${ONLY}($1, 'number')`),
};
