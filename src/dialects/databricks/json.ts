import { defined, ITEM, strict } from "../common/elements.ts";
import {
  followed,
  followedInText,
  JSON_TEXT,
  KEYS_IN_TEXT,
  LENGTH_IN_TEXT,
  LENIENT_JSON,
  matchesInText,
  PLAIN_STEPS,
  rewriter,
  type Step,
  stepsOf,
  TRY_JSON,
  unquoter,
  unsupportedPath,
} from "../common/json.ts";
import { forgiving, type Reading, readAs } from "../common/json-reading.ts";
import { jsonNotation, type Notation, printed, quotedJson } from "../common/printing.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, nullOf, unsupported } from "../rules/values.ts";
import { elementOf, isNested, kindOf, storageOf, type Type } from "../types.ts";

const parsed = ({ sql }: Value): string => `${LENIENT_JSON}(${sql})`;

export const memberText = (call: Call, json: Value, key: Value): Value => ({
  sql: `${unquoter(call)}(${parsed(json)} -> ${key.sql})`,
  type: "text",
});

function getJsonObject(call: Call): Value {
  const path = call.arg(1).constant;
  if (path === undefined) return call.value("text", `${unquoter(call)}(${LENIENT_JSON}($1) #> ${PLAIN_STEPS}($2))`);
  if (!path.startsWith("$")) return nullOf("text");
  const runs = path
    .slice(1)
    .split("[*]")
    .map((run) => stepsOf(run) ?? unsupportedPath(path));
  const [steps = []] = runs;
  if (runs.length === 1)
    return { sql: `${unquoter(call)}(${followedInText(parsed(call.arg(0)), steps)})`, type: "text" };
  if (runs.length > 2) unsupportedPath(path);
  // One match is given bare, and several as an array.
  const body = `select ${rewriter(call)}(case json_array_length($1) when 0 then null when 1 then $1 -> 0 else $1 end)`;
  return {
    sql: `${strict("matches", "(json) returns text", body)}(${matchesInText(parsed(call.arg(0)), runs)})`,
    type: "text",
  };
}

/** `text:key` ignores the case of the key. */
const MEMBER = strict(
  "member",
  "(json, text) returns json",
  `select coalesce($1 -> $2, (select value from json_each(case when json_typeof($1) = 'object' then $1 end)
    where lower(key) = lower($2) limit 1))`,
);

function scalarJson(call: Call, value: Value): string {
  const stamp = (sql: string, zone: string): string =>
    quotedJson(`to_char(${sql}, 'YYYY-MM-DD"T"HH24:MI:SS.MS${zone}')`);
  switch (kindOf(value.type)) {
    case "json":
      return `${JSON_TEXT}(${value.sql})`;
    case "float":
      return defined(
        "text",
        [value],
        (own) =>
          `case when $1 in ('NaN', 'Infinity', '-Infinity') then ${quotedJson("$1")} else ${call.cast(own, "text").sql} end`,
      ).sql;
    case "bytes":
      return quotedJson(`replace(encode(${value.sql}, 'base64'), chr(10), '')`);
    case "instant":
      return stamp(`${value.sql} at time zone 'UTC'`, '"Z"');
    case "timestamp":
      return stamp(value.sql, "");
    case "interval":
      return unsupported(call);
    default:
      return quotedJson(value.sql);
  }
}

function toJson(call: Call): Value {
  const { type } = call.arg(0);
  if (!isNested(type) && !["json", "null", "unknown"].includes(type))
    invalid("`to_json` takes a struct, an array, a map or a variant.");
  const notation = jsonNotation(
    (value) => scalarJson(call, value),
    (key) => call.cast(key, "text"),
  );
  return printed(call.arg(0), { ...notation, omitsNullFields: true });
}

function asText(call: Call): Value {
  const scalar = (value: Value): string => call.cast(value, "text").sql;
  const notation: Notation = {
    forNull: "null",
    comma: ", ",
    scalar,
    label: () => "",
    key: (key) => `${scalar(key)} || ' -> '`,
  };
  return printed(call.arg(0), notation);
}

const mismatch = (storage: string): string =>
  `${FAIL}('The JSON value ' || $1::text || ' is not of this type.')::${storage}`;

/** The JSON that `from_json` takes for each kind of type. */
const TOKENS: Readonly<Record<string, string>> = {
  bool: "json_typeof($1) = 'boolean'",
  int: "$1::text ~ '^-?[0-9]+$'",
  float: `json_typeof($1) = 'number' or $1::text in ('"NaN"', '"Infinity"', '"-Infinity"')`,
  decimal: "json_typeof($1) in ('number', 'string')",
  date: "json_typeof($1) = 'string'",
  timestamp: "json_typeof($1) = 'string'",
  instant: "json_typeof($1) = 'string'",
};

function fromJson(call: Call): Value {
  const schema = call.constant(1);
  const type = call.typeOf(/^\s*(array|map|struct)\s*<|^\s*variant\s*$/i.test(schema) ? schema : `struct<${schema} >`);
  const reading: Reading = {
    mismatch: mismatch("jsonb"),
    field: forgiving,
    key: (key, own) => call.cast(key, own),
    scalar: (json, own) => {
      if (own === "json") return { sql: `${json}::jsonb`, type: own };
      if (kindOf(own) === "text") return { sql: `${unquoter(call)}(${json})`, type: own };
      const fits = TOKENS[kindOf(own)] ?? unsupported(call);
      const { sql } = call.cast({ sql: `(${json} #>> '{}')`, type: "text" }, own);
      const epoch = own === "instant" ? `when ${TOKENS.int} then to_timestamp($1::text::int8)` : "";
      return {
        sql: `case when ${fits} or json_typeof($1) = 'null' then ${sql} ${epoch} else ${mismatch(storageOf(own))} end`,
        type: own,
      };
    },
  };
  // A struct is never NULL for a text that is not blank, and one object counts as an array of it.
  const root =
    kindOf(type) === "struct"
      ? "case when json_typeof(j) = 'object' then j when $1 ~ '[^[:space:]]' then '{}' end"
      : kindOf(type) === "array" && kindOf(elementOf(type)) === "struct"
        ? "case when json_typeof(j) = 'object' then json_build_array(j) else j end"
        : "j";
  const { sql } = forgiving(root, (json) => readAs(json, type, reading));
  return defined(type, [call.arg(0)], (text) => `select ${sql} from ${parsed(text)} j`);
}

function variantAs(call: Call, variant: Value, type: Type): Value {
  const scalar = (json: string, own: Type): Value => {
    if (own === "json") return { sql: `${json}::jsonb`, type: own };
    const text = `case when json_typeof(${json}) in ('string', 'null') then ${json} #>> '{}' else ${JSON_TEXT}(${json}::jsonb) end`;
    const ofText = call.cast({ sql: `(${text})`, type: "text" }, own);
    if (!["int", "bool"].includes(kindOf(own))) return ofText;
    const ofNumber = call.cast({ sql: `${json}::text::numeric`, type: "decimal" }, own);
    const ofFlag = call.cast({ sql: `${json}::text::bool`, type: "bool" }, own);
    return {
      sql: `case json_typeof(${json}) when 'number' then ${ofNumber.sql} when 'boolean' then ${ofFlag.sql} else ${ofText.sql} end`,
      type: own,
    };
  };
  return readAs(`${variant.sql}::json`, type, {
    scalar,
    key: (key, own) => call.cast(key, own),
    mismatch: mismatch("jsonb"),
  });
}

function variantGet(call: Call, variant: Value): Value {
  const path = call.constant(1);
  const steps: Step[] =
    (path.startsWith("$") ? stepsOf(path.slice(1)) : undefined) ?? invalid(`\`${path}\` is not a path.`);
  return variantAs(call, followed(variant, steps), call.args[2] ? call.typeOf(call.constant(2)) : "json");
}

const ofVariant = (call: Call): Value => variantAs(call, call.arg(0), call.returns);

export const json: Rules = {
  "cast(array) -> text": asText,
  "cast(struct) -> text": asText,
  "cast(map) -> text": asText,
  "to_json(any) -> text": toJson,
  "from_json(text, text)": fromJson,
  "to_json(any, map)": unsupported,
  "from_json(text, text, map)": unsupported,
  "get_json_object(text, text) -> text": getJsonObject,
  "json_array_length(text) -> int(32)": `${LENGTH_IN_TEXT}(${LENIENT_JSON}($1))`,
  "json_object_keys(text) -> array<text>": `${KEYS_IN_TEXT}(${LENIENT_JSON}($1))`,
  "[path](text, text) -> text": (call) => call.value("text", `${unquoter(call)}(${MEMBER}(${LENIENT_JSON}($1), $2))`),
  "[](text, text) -> text": (call) => memberText(call, call.arg(0), call.arg(1)),
  "[]|[path](text, int) -> text": (call) => call.value("text", `${unquoter(call)}(${LENIENT_JSON}($1) -> $2::int4)`),

  "parse_json(text) -> json": "$1",
  "try_parse_json(text) -> json": `${TRY_JSON}($1)`,
  "[]|[path](json, text) -> json": "$1 -> $2",
  "[]|[path](json, int) -> json": `${ITEM}($1, $2)`,
  "is_variant_null(json) -> bool": "coalesce($1 = 'null', false)",
  "variant_get(json, text, text?)": (call) => variantGet(call, call.arg(0)),
  "try_variant_get(json, text, text?)": (call) =>
    call.attempt([call.arg(0)], ([own]) => variantGet(call, own as Value)),
  "cast(any) -> json": (call) =>
    ["text", "int", "decimal", "float", "bool"].includes(kindOf(call.arg(0).type))
      ? call.value("json", "to_jsonb($1)")
      : unsupported(call),
  ...Object.fromEntries(
    ["text", "number", "bool", "array", "map", "struct"].map((kind) => [`cast(json) -> ${kind}`, ofVariant]),
  ),
};
