import type { RangeVar, Node as Statement } from "libpg-query";
import { loadRawParser } from "../postgres/library.ts";

/** A statement that may write rows. */
export interface RowWrite {
  /** Equal for statements that differ only in layout, or in the name of the script's own table. */
  readonly text: string;
  /** Absent for the script's own table, and when it is not known. */
  readonly table?: string | undefined;
}

const OPAQUE = ["DoStmt", "CallStmt", "SelectStmt"];

/** The tables whose rows a statement writes. `undefined` stands for one that it does not name. */
function writtenBy(statement: Statement): (RangeVar | undefined)[] {
  if ("InsertStmt" in statement) return [statement.InsertStmt.relation];
  if ("UpdateStmt" in statement) return [statement.UpdateStmt.relation];
  if ("DeleteStmt" in statement) return [statement.DeleteStmt.relation];
  if ("MergeStmt" in statement) return [statement.MergeStmt.relation];
  if ("AlterTableStmt" in statement) {
    const { cmds = [], relation } = statement.AlterTableStmt;
    const retypes = cmds.some((one) => "AlterTableCmd" in one && one.AlterTableCmd.subtype === "AT_AlterColumnType");
    return retypes ? [relation] : [];
  }
  return OPAQUE.some((kind) => kind in statement) ? [undefined] : [];
}

/** The writes of a script that belongs to the table `own`. A grant or an index is none. */
export async function rowWrites(sql: string, own: string): Promise<RowWrite[]> {
  const neutral = (key: string, value: unknown): unknown => {
    if (key.endsWith("location") || key === "schemaname" || key.startsWith("rexpr_list_") || key.startsWith("list_"))
      return undefined;
    return value === own ? "this" : value;
  };
  return ((await loadRawParser())(sql) ?? []).flatMap(({ stmt }) =>
    (stmt ? writtenBy(stmt) : []).map((target) => ({
      text: JSON.stringify(stmt, neutral),
      table: target?.relname === own ? undefined : target?.relname,
    })),
  );
}
