import type { Node, RangeVar } from "libpg-query";
import { loadRawParser } from "../postgres/library.ts";

/** These change no row, and nothing that a query's answer rests on. */
const INERT = new Set([
  "AlterDefaultPrivilegesStmt",
  "AlterOwnerStmt",
  "ClusterStmt",
  "CommentStmt",
  "GrantRoleStmt",
  "GrantStmt",
  "LockStmt",
  "ReindexStmt",
  "TransactionStmt",
  "VacuumStmt",
  "VariableSetStmt",
]);

/** The relations that a statement writes, if it is of a kind that writes nothing else. */
function targetsOf(statement: Node): (RangeVar | undefined)[] | undefined {
  if ("InsertStmt" in statement) return [statement.InsertStmt.relation];
  if ("UpdateStmt" in statement) return [statement.UpdateStmt.relation];
  if ("DeleteStmt" in statement) return [statement.DeleteStmt.relation];
  if ("AlterTableStmt" in statement) return [statement.AlterTableStmt.relation];
  if ("IndexStmt" in statement) return [statement.IndexStmt.relation];
  if ("CreateTableAsStmt" in statement) return [statement.CreateTableAsStmt.into?.rel];
  if ("TruncateStmt" in statement)
    return statement.TruncateStmt.relations?.map((item) => ("RangeVar" in item ? item.RangeVar : undefined));
  if ("DropStmt" in statement && statement.DropStmt.removeType === "OBJECT_INDEX") return [];
  if ("SelectStmt" in statement) {
    // A function may do anything, so only a select of constants is sure to do nothing.
    const { targetList, fromClause, withClause, intoClause } = statement.SelectStmt;
    const isConstant = (item: Node): boolean => "ResTarget" in item && "A_Const" in (item.ResTarget.val ?? {});
    return targetList?.every(isConstant) && !fromClause && !withClause && !intoClause ? [] : undefined;
  }
  return Object.keys(statement).every((kind) => INERT.has(kind)) ? [] : undefined;
}

/** Whether the SQL may change something other than the relation `own`, such as a function or another table. */
export async function reachesBeyond(sql: string, own: { schema: string; name: string }): Promise<boolean> {
  const isOwn = (target: RangeVar | undefined): boolean =>
    target?.relpersistence === "t" ||
    (target?.relname === own.name && (target.schemaname ?? own.schema) === own.schema);
  // SQL that does not parse does not run.
  const statements = (await loadRawParser())(sql) ?? [];
  return statements.some(({ stmt }) => stmt !== undefined && !targetsOf(stmt)?.every(isOwn));
}
