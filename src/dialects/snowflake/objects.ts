import { arraySql, ELEMENTS, ONLY, strict } from "../common/elements.ts";
import { KEYS } from "../common/json.ts";
import { alternate } from "../common/maps.ts";
import { FAIL } from "../rules/routines.ts";
import type { Call, Rules, Value } from "../rules/rule.ts";
import { invalid, text } from "../rules/values.ts";

import { ARRAY, asElement, OBJECT, UNDEFINED, variantOf } from "./variants.ts";

const duplicate = (key: string): string => `${FAIL}('Duplicate field key ''' || ${key} || '''')::jsonb`;

/** The object of an array of `[key, value]`. A pair with a NULL key or an undefined value is left out. */
const OF_PAIRS = strict(
  "object",
  "(jsonb) returns jsonb",
  `select coalesce(jsonb_object_agg(k, case when n > 1 then ${duplicate("k")} else w end), '{}')
   from (select v ->> 0, v -> 1, count(*) over (partition by v ->> 0) from ${ELEMENTS}
     where v ->> 0 is not null and v -> 1 <> ${UNDEFINED}) _p(k, w, n)`,
);

function constructed(call: Call): Value {
  const { args, star, name } = call;
  const keys = star ? args.map((column) => text(column.name ?? "")) : alternate(args, 0);
  const values = star ? args : alternate(args, 1);
  if (keys.length !== values.length) invalid(`\`${name}\` needs a value for each key.`);
  const store = name.endsWith("keep_null") ? variantOf : asElement;
  const pairs = keys.map(
    (key, place) => `jsonb_build_array(${call.cast(key, "text").sql}, ${store(call, values[place] as Value).sql})`,
  );
  return { sql: `${OF_PAIRS}(${arraySql(pairs)})`, type: OBJECT };
}

function inserted(call: Call): Value {
  const template = `case when $2 is null then $1 when $1 ? $2 and $4 is not true then ${duplicate("$2")}
    when $3 is null then $1 - $2 else $1 || jsonb_build_object($2, $3) end`;
  return call.value(OBJECT, template, call.arg(0), call.arg(1), variantOf(call, call.arg(2)), call.arg(3));
}

const TO_OBJECT = `case when coalesce(jsonb_typeof($1), 'null') in ('object', 'null') then nullif($1, 'null')
  else ${FAIL}('Failed to cast variant value ' || $1::text || ' to OBJECT')::jsonb end`;

const PICK = strict(
  "pick",
  "(jsonb, keys jsonb) returns jsonb",
  "select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each($1) where keys ? key",
);

export const objects: Rules = {
  [`object_construct|object_construct_keep_null() -> ${OBJECT}`]: "'{}'",
  [`object_construct|object_construct_keep_null(any...) -> ${OBJECT}`]: constructed,

  "cast(json) -> map": TO_OBJECT,
  [`to_object(json) -> ${OBJECT}`]: TO_OBJECT,
  [`object_insert(${OBJECT}, text, any, bool = false) -> ${OBJECT}`]: inserted,
  [`object_delete(${OBJECT}, text...) -> ${OBJECT}`]: "$1 - array[$*]",
  [`object_pick(${OBJECT}, text...) -> ${OBJECT}`]: `${PICK}($1, jsonb_build_array($*))`,
  [`object_pick(${OBJECT}, ${ARRAY}) -> ${OBJECT}`]: `${PICK}($1, $2)`,
  [`object_keys(${OBJECT}) -> ${ARRAY}`]: `${KEYS}(${ONLY}($1, 'object'))`,
  [`map_keys(${OBJECT}) -> ${ARRAY}`]: `${KEYS}($1)`,
  [`map_size(${OBJECT}) -> int`]: `jsonb_array_length(${KEYS}($1))`,
  [`map_contains_key(text, ${OBJECT}) -> bool`]: "$2 ? $1",
  [`map_cat(${OBJECT}, ${OBJECT}) -> ${OBJECT}`]: "$1 || $2",
  [`arrays_to_object(${ARRAY}, ${ARRAY}) -> ${OBJECT}`]: `case when jsonb_array_length($1) <> jsonb_array_length($2)
    then ${FAIL}('Key array and value array had unequal lengths in ARRAYS_TO_OBJECT')::jsonb
    when $1 is not null and $2 is not null then ${OF_PAIRS}((
      select coalesce(jsonb_agg(jsonb_build_array(nullif(v, ${UNDEFINED}), nullif($2 -> (i::int4 - 1), ${UNDEFINED}))), '[]')
      from ${ELEMENTS})) end`,
  [`aggregate object_agg|objectagg(text, any) -> ${OBJECT}`]: (call) =>
    call.value(
      OBJECT,
      `${OF_PAIRS}(coalesce(@jsonb_agg(jsonb_build_array($1, $2)), '[]'))`,
      call.arg(0),
      asElement(call, call.arg(1)),
    ),
};
