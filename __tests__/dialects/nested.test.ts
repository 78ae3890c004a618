import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pgliteClient } from "../support/pglite-client.ts";
import { answerOf, gistOf } from "../support/translated.ts";

const client = pgliteClient();

test.each(["snowflake", "bigquery"])("PGlite gives %s's answers on nested values", async (warehouse) => {
  const lines = readFileSync(join(import.meta.dirname, "answers", warehouse, "nested.jsonl"), "utf8");
  for (const line of lines.trim().split("\n")) {
    const expected = JSON.parse(line);
    expect.soft(gistOf(await answerOf(client, warehouse, expected.sql)), expected.sql).toEqual(gistOf(expected));
  }
});

const text = fc.string({ unit: fc.constantFrom(..."ab \"'\\,:[]{}é$1\n"), maxLength: 6 });
const { document } = fc.letrec((tie) => ({
  document: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie("document"), { maxLength: 3 }),
    fc.dictionary(text, tie("document"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const escaped = (json) => `'${json.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;

test.each([
  ["snowflake", (json) => `to_json(parse_json(${escaped(json)}))`],
  ["bigquery", (json) => `to_json_string(parse_json(${escaped(json)}), true)`],
  ["bigquery", (json) => `json_query(${escaped(json)}, '$')`],
  ["databricks", (json) => `get_json_object(${escaped(json)}, '$')`],
  ["duckdb", (json) => `json('${json.replaceAll("'", "''")}')`],
])("%s writes back the JSON that it read", async (warehouse, roundTrip) => {
  const documents = fc.sample(fc.array(document, { maxLength: 3 }), { seed: 13, numRuns: 40 });
  const columns = documents.map((own, place) => `${roundTrip(JSON.stringify(own, null, 1))} as c${place}`);
  const { rows } = await answerOf(client, warehouse, `select ${columns.join(", ")}`);
  expect(rows[0].map((cell) => JSON.parse(cell))).toEqual(documents);
});
