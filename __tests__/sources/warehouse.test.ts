import { describe, expect, it } from "vitest";
import { inferSchema } from "../../src/sources/schema/infer.ts";
import { tableWith } from "../../src/sources/schema/tables.ts";
import { loadWarehouseLanguage } from "../../src/sources/warehouse/language.ts";

/** The types that the models `m0`, `m1` and so on give the tables `a` and `b`, and the errors that are left. */
async function infer(warehouse, ...models) {
  const language = await loadWarehouseLanguage(warehouse);
  const tables = ["a", "b"].map((label) => tableWith({ name: `"public"."${label}"`, label, isOpen: true }, []));
  const nodes = models.map((sql, place) => ({
    ...{ node: { id: `m${place}`, kind: "model" }, relation: `"public"."m${place}"`, role: "model", sql },
    ...{ queries: [language.translator.parser.query(sql)], declarations: [], listed: [], onBase: true, onHead: true },
  }));
  const inferred = await inferSchema(tables, async () => nodes, language);
  const request = { schema: inferred.schema, nodes: inferred.all, mayOverrule: () => false };
  const { schema, refusals } = language.correctTypes(language.translations, request);
  const columns = schema.tables.flatMap((table) => table.columns).filter(({ readers }) => readers);
  const types = columns.map((column) => `${column.label} ${schema.warehouse.typeOf(column)}`);
  return [...types.sort(), ...[...refusals].map(([id, { code }]) => `${id} ${code}`)].join("; ");
}

const CASES = [
  [
    "bigquery",
    "the types of functions",
    ["select timestamp_add(x, interval n hour), date_sub(y, interval 1 day), upper(user_id) from a"],
    "a.n int; a.user_id text; a.x instant; a.y date",
  ],
  [
    "bigquery",
    "what a value is compared with",
    ["select 1 from a where x > current_datetime() and created_at > current_date() and user_id = '7' and y"],
    "a.created_at timestamp; a.user_id text; a.x timestamp; a.y bool",
  ],
  [
    "bigquery",
    "a type through a function and a model",
    ["select max(x) as latest from a", "select 1 from m0 where latest > current_timestamp()"],
    "a.x instant",
  ],
  [
    "bigquery",
    "no column for an alias or a string",
    ['select x as y, "text" as z from a qualify row_number() over (order by y) = 1'],
    "a.x text",
  ],
  ["bigquery", "that no number is cast to bytes", ["select cast(amount as bytes) from a"], "a.amount text"],
  [
    "bigquery",
    "structs",
    ["select geo.city.name, a.geo.height + 1 as up from a"],
    "a.geo struct<city struct<name text>, height decimal>",
  ],
  [
    "bigquery",
    "arrays of structs",
    ["select (select value.int_value + 1 from unnest(params) where key = 'n') as n, tag from a, unnest(tags) as tag"],
    "a.params array<struct<value struct<int_value decimal>, key text>>; a.tags array<text>",
  ],
  [
    "bigquery",
    "fields that are named models later",
    [
      "select place.* from a",
      "select item.* from a, unnest(items) as item",
      "select 1 from m0 where is_open",
      "select sum(qty) as qty from m1",
    ],
    "a.items array<struct<qty int>>; a.place struct<is_open bool>",
  ],
  [
    "bigquery",
    "one shape for united structs",
    ["select s from a where s.x = 'a' union all select s from b where s.y"],
    "a.s struct<x text, y bool>; b.s struct<x text, y bool>",
  ],
  [
    "bigquery",
    "the columns of a row that is picked",
    [
      "select kept.* from (select array_agg(t order by n limit 1)[offset(0)] kept from a t group by id)",
      "select date_add(x, interval 1 day) as later from m0",
    ],
    "a.id int; a.n text; a.x date",
  ],
  ["bigquery", "JSON in a text", ["select json_value(updated, '$.a') as v from a"], "a.updated text"],
  [
    "snowflake",
    "variants",
    ["select v:a.b[0]::int, f.value:n::string from a, lateral flatten(input => items) f"],
    "a.items json; a.v json",
  ],
  [
    "snowflake",
    "a number that is also read as a text",
    ["select sum(x), upper(x) from a group by 2"],
    "a.x decimal(18,2)",
  ],
  ["snowflake", "a lateral alias", ["select amount * 2 as twice, twice + 1 as more from a"], "a.amount decimal(18,2)"],
  [
    "databricks",
    "maps, arrays and paths",
    ["select labels['k'], transform(items, i -> i.qty * 2), doc:a from a"],
    "a.doc text; a.items array<struct<qty int>>; a.labels map<text, text>",
  ],
  [
    "duckdb",
    "a column with its CTE's name",
    ["with source as (select * from a) select lower(source) from source"],
    "a.source text",
  ],
  [
    "bigquery",
    "another type where the first is refused",
    ["select date_add(current_date(), interval x * y day) as due from a"],
    "a.x int; a.y int",
  ],
];

describe("a warehouse's SQL", () => {
  it.each(CASES)("on %s tells %s", async (warehouse, _, models, expected) => {
    expect(await infer(warehouse, ...models)).toBe(expected);
  });
});
