import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { distance } from "fastest-levenshtein";
import { expect, test } from "vitest";
import { pgliteClient } from "../support/pglite-client.ts";
import { answerOf, gistOf } from "../support/translated.ts";

const client = pgliteClient();

test.each(["snowflake", "bigquery", "databricks"])("PGlite gives %s's answers on strings", async (warehouse) => {
  const lines = readFileSync(join(import.meta.dirname, "answers", warehouse, "strings.jsonl"), "utf8");
  for (const line of lines.trim().split("\n")) {
    const expected = JSON.parse(line);
    expect.soft(gistOf(await answerOf(client, warehouse, expected.sql)), expected.sql).toEqual(gistOf(expected));
  }
});

const quoted = (text) => `'${text.replace(/['\\]/g, "\\$&")}'`;
const textOf = (characters, maxLength) => fc.string({ unit: fc.constantFrom(...characters), maxLength, size: "max" });

/** Each sample gives an expression and its value. One query computes them all. */
async function expectAll(warehouse, samples) {
  const pairs = fc.sample(samples, { seed: 13, numRuns: 60 });
  const { translation: _, ...answer } = await answerOf(
    client,
    warehouse,
    `select ${pairs.map(([sql]) => sql).join(", ")}`,
  );
  expect(answer).toEqual({ rows: [pairs.map(([, value]) => String(value))] });
}

test("SHA-1 is right at every length", () =>
  expectAll(
    "snowflake",
    textOf("ab é'\\€", 150).map((text) => [`sha1(${quoted(text)})`, createHash("sha1").update(text).digest("hex")]),
  ));

test("the edit distance is Levenshtein's", () =>
  expectAll(
    "snowflake",
    fc
      .tuple(textOf("abcé", 8), textOf("abcé", 8))
      .map(([one, other]) => [`editdistance(${quoted(one)}, ${quoted(other)})`, distance(one, other)]),
  ));

test("a number reads back in the format that wrote it", () =>
  expectAll(
    "snowflake",
    fc
      .tuple(
        fc.integer({ min: -99_999_999, max: 99_999_999 }),
        fc.constantFrom("$999,999.00", "FM999999.99", "000000.00MI", "S999,990.00", "TM9"),
      )
      .map(([cents, format]) => {
        const number = (cents / 100).toFixed(2);
        return [`to_number(to_char(${number}, '${format}'), '${format}', 10, 2)`, number];
      }),
  ));

const piece = fc
  .tuple(
    fc.constantFrom("a", "b", ".", "[ab]", "\\d", "(a|ab)", "(?:b|1a)"),
    fc.constantFrom("", "*", "+", "?", "*?", "+?", "{2}"),
  )
  .map((parts) => parts.join(""));

test("a backtracking engine's matches are JavaScript's", () =>
  expectAll(
    "databricks",
    fc.tuple(textOf("aab1-", 10), fc.array(piece, { minLength: 1, maxLength: 3 })).map(([text, pieces]) => {
      const pattern = pieces.join("");
      return [
        `regexp_replace(${quoted(text)}, ${quoted(pattern)}, '<$0>')`,
        text.replace(new RegExp(pattern, "g"), "<$&>"),
      ];
    }),
  ));
