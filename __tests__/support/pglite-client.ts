import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll } from "vitest";

const AS_TEXT = Object.fromEntries(Array.from({ length: 4000 }, (_, type) => [type, (text) => text]));

/** A client for `answerOf`, on a PGlite that lasts for the test file. */
export function pgliteClient() {
  let database: PGlite;
  beforeAll(async () => {
    database = await PGlite.create();
    await database.exec("set time zone 'UTC'");
  });
  afterAll(() => database.close());
  return {
    query: (query) =>
      typeof query === "string"
        ? database.exec(query)
        : database.query(query.text, [], { rowMode: "array", parsers: AS_TEXT }),
  };
}
