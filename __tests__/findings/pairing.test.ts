import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { uniqueKeys } from "../../src/findings/rows/keys.ts";
import { samplePairs, tally } from "../../src/findings/rows/pairing.ts";
import { openForTest } from "../database/helpers.ts";
import { runs } from "../support/random-projects.ts";

const SIDES = ["one", "other"];
const COLUMNS = [
  { name: "id", family: "integer", sql: "c0" },
  { name: "label", family: "label", sql: "c1" },
  { name: "amount", family: "float", sql: "c2" },
];
const row = fc.tuple(
  fc.option(fc.nat(5), { freq: 12 }),
  fc.constantFrom("null", "'a'", "'b'"),
  fc.constantFrom("null", "1.5", "1.50", "1.5000000000000002", "2"),
);
const rows = fc.uniqueArray(row, { selector: ([id]) => id, minLength: 1, maxLength: 5 });

test("where a key identifies each row, a plain join gives what the general pairing gives", async () => {
  const database = await openForTest("server", { postgresUrl: inject("postgresUrl") });
  let compared = 0;
  await database.withConnection((connection) =>
    fc.assert(
      fc.asyncProperty(fc.tuple(rows, rows), fc.constantFrom(["id"], ["id", "label"]), async (tables, written) => {
        for (const [index, side] of SIDES.entries())
          await connection.query(`drop table if exists ${side}; create temp table ${side} (c0 numeric, c1 text, c2 numeric);
            insert into ${side} values ${tables[index].map((cells) => `(${cells.map(String)})`)}`);
        const [key] = await uniqueKeys(connection, SIDES, COLUMNS, [written], false);
        expect(key.identifies).toBe(written.length > 1 || tables.flat().every(([id]) => id !== null));
        if (!key.identifies) return;
        compared++;
        const by = async (pairing) => {
          const found = await tally(connection, SIDES, COLUMNS, pairing);
          return [found, await samplePairs(connection, SIDES, COLUMNS, pairing, COLUMNS, found)];
        };
        expect(await by(key)).toEqual(await by({ ...key, identifies: false }));
      }),
      runs(60),
    ),
  );
  expect(compared).toBeGreaterThan(20);
});
