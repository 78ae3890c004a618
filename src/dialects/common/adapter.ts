import { type Value, variadic } from "../../jinja/index.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import crossDatabase from "./cross-database.sql";
import incremental from "./incremental.sql";
import relations from "./relations.sql";
import snapshots from "./snapshots.sql";

/** What replaces Postgres's macros for every warehouse. They write the warehouse's SQL, which is translated like any other. */
export const WAREHOUSE_MACROS = [crossDatabase, incremental, relations, snapshots].join("\n");

/** Methods of `adapter` that only read or set what storage has, each with its answer. */
export function answering(answers: Readonly<Record<string, Value>>): Record<string, Value> {
  return Object.fromEntries(Object.entries(answers).map(([name, answer]) => [name, variadic(name, () => answer)]));
}

/** Methods of `adapter` that only the warehouse itself can answer. */
export function unsupported(names: string): Record<string, Value> {
  const method = (name: string): Value =>
    variadic(name, () => {
      throw new UnsupportedSql(`\`adapter.${name}\` needs the warehouse itself, so it is not supported.`);
    });
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, method(name)]));
}
