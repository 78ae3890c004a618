import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SqlError } from "../../src/database/errors.ts";
import { bind, emit, isSameTree, normalize } from "../../src/sql/index.ts";
import { runs } from "../support/random-projects.ts";
import { anyExpression, condition } from "./arbitraries.ts";
import { columnsOf, parser, useTables } from "./support.ts";

const { bound, catalog, resultOf } = useTables();
const QUERIES = readFileSync(new URL("queries.sql", import.meta.url), "utf8")
  .split(";\n")
  .filter(Boolean);

async function expectToAgree(sql, expected) {
  const binding = bound(sql);
  expect(binding.unresolved).toEqual([]);
  expect(columnsOf(binding)).toEqual(expected.columns);
  expect(await resultOf(emit(binding.query))).toEqual(expected);
  expect(await resultOf(emit(normalize(binding)))).toEqual(expected);
}

test.each(QUERIES)("the binder, the emitter and the normal form agree with Postgres on %s", async (sql) => {
  const expected = await resultOf(sql);
  await expectToAgree(sql, expected);
  expect(await resultOf(emit(normalize(bind(parser.query(sql), () => undefined))))).toEqual(expected);
  expect(isSameTree(parser.query(emit(parser.query(sql))), parser.query(sql))).toBe(true);
  const normal = normalize(bound(sql));
  expect(emit(normalize(bind(normal, catalog)))).toBe(emit(normal));
});

test.each([
  ["expressions of any types", anyExpression, 600],
  ["conditions", condition, 150],
])("and on random %s", async (_, expressions, count) => {
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(expressions, async (expression) => {
      const sql = `select ${expression} from orders o cross join (select * from customers) c`;
      const expected = await resultOf(sql).catch((error) =>
        error instanceof SqlError ? undefined : Promise.reject(error),
      );
      if (!expected) return;
      accepted++;
      await expectToAgree(sql, expected);
    }),
    runs(count),
  );
  expect(accepted).toBeGreaterThan(count / 8);
});
