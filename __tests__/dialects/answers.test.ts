// Each line of answers/WAREHOUSE/TOPIC.jsonl is a query with its `rows`, or with `error` or `unsupported`.
// Rows for BigQuery come from ZetaSQL, for Databricks from Spark, and for DuckDB from DuckDB. Those for Snowflake and
// Redshift, and all with `"basis": "docs"`, are model-labelled from the vendors' docs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { answerOf, gistOf } from "../support/translated.ts";

const FOLDER = join(import.meta.dirname, "answers");
const DATABASE = "translated_answers";

let admin: pg.Client;
let client: pg.Client;

beforeAll(async () => {
  const url = new URL(inject("postgresUrl"));
  admin = new pg.Client(url.href);
  await admin.connect();
  await admin.query(`create database ${DATABASE} template template0 lc_collate 'C' lc_ctype 'C.UTF-8'`);
  url.pathname = DATABASE;
  client = new pg.Client(url.href);
  await client.connect();
});

afterAll(async () => {
  await client.end();
  await admin.query(`drop database ${DATABASE}`);
  await admin.end();
});

const topics = readdirSync(FOLDER).flatMap((warehouse) =>
  readdirSync(join(FOLDER, warehouse)).map((file) => [warehouse, file]),
);

test.each(topics)("%s gives the answers of %s", async (warehouse, file) => {
  const lines = readFileSync(join(FOLDER, warehouse, file), "utf8")
    .trim()
    .split("\n");
  for (const expected of lines.map((line) => JSON.parse(line))) {
    const answer = await answerOf(client, warehouse, expected.sql);
    expect
      .soft(gistOf(answer), `${expected.sql}\n${answer.error ?? answer.unsupported ?? ""}`)
      .toEqual(gistOf(expected));
  }
});
