import type { WarehouseName } from "../../sql/dialect.ts";
import { unlessRefused } from "../../sql/errors.ts";
import type { RowWrite } from "../../sql/script/row-writes.ts";
import { storedTable } from "../../sql/stored-names.ts";
import { loadWarehouseParser } from "../../sql/warehouse/parser.ts";
import { readCommand, statementsOf } from "./read.ts";
import { tableNamed } from "./tables.ts";

/** Whether the SQL may change something other than the relation `own`, such as a function or another table. */
export async function reachesBeyond(
  warehouse: WarehouseName,
  sql: string,
  own: { schema: string; name: string },
): Promise<boolean> {
  const parser = await loadWarehouseParser(warehouse);
  const reaches = (): boolean =>
    statementsOf(sql, warehouse)
      .map(readCommand)
      .some(({ changes }) => {
        const tables = changes?.map(({ text }) => storedTable(warehouse, tableNamed(parser, text)));
        return !tables?.every(({ schema = own.schema, name }) => schema === own.schema && name === own.name);
      });
  // SQL that cannot be read does not run.
  return unlessRefused(reaches) ?? false;
}

/** The writes of a script that belongs to the table `own`. */
export function rowWrites(warehouse: WarehouseName, sql: string, own: string): RowWrite[] {
  const writes = (): RowWrite[] =>
    statementsOf(sql, warehouse).flatMap((cursor) => {
      const text = JSON.stringify(cursor.words.map((word) => (word.toLowerCase() === own ? "this" : word)));
      const { changes = [], writesRows } = readCommand(cursor);
      return writesRows ? changes.map(({ stored }) => ({ text, table: stored === own ? undefined : stored })) : [];
    });
  return unlessRefused(writes) ?? [];
}
