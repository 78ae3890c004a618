import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { steadyFields } from "../../src/compare/rows/steady.ts";
import { openForTest } from "../database/helpers.ts";
import { runs } from "../support/random-projects.ts";

const FIELDS = ["decimal", "float", "decimal", "integer", "integer"].map((family, index) => ({
  name: `c${index}`,
  family,
  sql: `c${index}`,
}));
const FORMS = {
  whole: (value) => value,
  rounded: (value) => value && Math.min(value, 100),
  presence: (value) => value === null,
};
const cell = fc.constantFrom(null, 1, 2, 101, 102);
const table = fc.array(fc.tuple(...FIELDS.map(() => cell)), { minLength: 3, maxLength: 3 });
/** What a second build does to a column: keeps it, moves its values to other rows, or makes new ones. */
const fates = fc.tuple(...FIELDS.map(() => fc.constantFrom("same", "same", "moved", "new")));

/** Each field in turn, in the sharpest form that leaves the rows of both tables alike. */
function oneByOne(tables) {
  const kept = [];
  const rowsIn = (rows, forms) =>
    String(rows.map((row) => JSON.stringify(forms.map(([at, form]) => FORMS[form](row[at])))).sort());
  for (const at of FIELDS.keys()) {
    const form = Object.keys(FORMS).find(
      (one) => new Set(tables.map((rows) => rowsIn(rows, [...kept, [at, one]]))).size === 1,
    );
    if (form) kept.push([at, form]);
  }
  return kept.map(([at, form]) => `c${at} ${form}`);
}

test("the steady fields are those that trying one after another finds", async () => {
  const database = await openForTest("server", { postgresUrl: inject("postgresUrl") });
  await database.withConnection((connection) =>
    fc.assert(
      fc.asyncProperty(table, table, fates, async (first, fresh, fate) => {
        const second = first.map((row, index) =>
          row.map((same, at) => ({ same, moved: first.at(index - 1)[at], new: fresh[index][at] })[fate[at]]),
        );
        for (const [name, rows] of Object.entries({ first, second }))
          await connection.query(`drop table if exists ${name}; create temp table ${name} (${FIELDS.map(({ sql }) => `${sql} numeric`)});
            insert into ${name} values ${rows.map((row) => `(${row.map(String)})`)}`);
        const found = await steadyFields(connection, ["first", "second"], FIELDS);
        const formOf = ({ blurred, family }) => (!blurred ? "whole" : family === "other" ? "presence" : "rounded");
        expect(found.map((field) => `${field.name} ${formOf(field)}`)).toEqual(oneByOne([first, second]));
      }),
      runs(80),
    ),
  );
});
