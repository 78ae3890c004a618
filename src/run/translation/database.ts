import type { Database } from "../../database/types.ts";
import { loadTranslator } from "../../dialects/index.ts";
import { typeOfColumn } from "../../dialects/types.ts";
import { UserError } from "../../errors.ts";
import { DIALECT_TITLES, type WarehouseName } from "../../sql/dialect.ts";
import type { TranslatingDatabase } from "../session.ts";
import { Functions } from "./functions.ts";
import { KnownColumns } from "./known-columns.ts";
import type { Shared } from "./queries.ts";
import { WarehouseSession } from "./session.ts";
import { Stencils } from "./stencils.ts";

/** The same database, on which a project's sessions take the warehouse's SQL. */
export async function translating(database: Database, warehouse: WarehouseName): Promise<TranslatingDatabase> {
  const { engine, concurrency, reused, withholdsValues = false } = database;
  if (engine === "pg-mem") {
    throw new UserError(
      `The pg-mem engine cannot run a ${DIALECT_TITLES[warehouse]} project, whose translation needs a real Postgres. Use the pglite engine, or leave \`engine\` out.`,
    );
  }
  const translator = await loadTranslator(warehouse);
  const functions = new Functions(translator, reused);
  const shared: Shared = {
    translator,
    installed: new Set(),
    functions,
    columns: new KnownColumns(),
    stencils: new Stencils(translator),
    tableNames: new Map(),
  };
  return {
    engine,
    concurrency,
    reused,
    withholdsValues,
    typeNameOf: ({ type, remembered }) => translator.dialect.nameOf(typeOfColumn(type, remembered)),
    withConnection: (work) => database.withConnection(work),
    close: () => database.close(),
    openSession: (connection) => new WarehouseSession(connection, shared),
  };
}
