// psql goes on past an error, and pg_dump counts on that. We go on only where the kind of statement and Postgres's
// error together say that no rows are lost.
import type { Node } from "libpg-query";
import { alterationsOf, partsOf } from "./parse-tree.ts";
import { describeSubject, subjectOf } from "./subject.ts";

export type Recovery =
  /** Without the statement, the data is as it would be with it. */
  { readonly kind: "skip" } | { readonly kind: "leave-out"; readonly what: string };

const NO_SCHEMA = "3F000";
/** A schema, table, column, function or other object does not exist. */
const MISSING = [NO_SCHEMA, "42P01", "42703", "42883", "42704"];
/** It takes a superuser, or a feature or file that this Postgres lacks. */
const BEYOND_US = ["42501", "0A000", "58P01"];
export const SYNTAX_ERROR = "42601";
const EXISTS_ALREADY = "42710";
const HAS_DEPENDENTS = "2BP01";
const FOREIGN_KEY_VIOLATION = "23503";

const STATISTICS_FUNCTIONS = ["pg_restore_relation_stats", "pg_restore_attribute_stats", "pg_restore_extended_stats"];
const DROPPING_ALTERATIONS = ["AT_DropConstraint", "AT_DropIdentity"];

/** The function of `select f(...)` or `select * from f(...)`. */
function calledFunction(node: Node): string | undefined {
  if (!("SelectStmt" in node)) return undefined;
  const [source] = node.SelectStmt.fromClause ?? node.SelectStmt.targetList ?? [];
  let call = source && "ResTarget" in source ? source.ResTarget.val : undefined;
  if (source && "RangeFunction" in source) {
    const [first] = source.RangeFunction.functions ?? [];
    call = first && "List" in first ? first.List.items?.[0] : undefined;
  }
  return call && "FuncCall" in call ? partsOf(call.FuncCall.funcname).at(-1) : undefined;
}

function dropsDefault(command: Node): boolean {
  return (
    "AlterTableCmd" in command && command.AlterTableCmd.subtype === "AT_ColumnDefault" && !command.AlterTableCmd.def
  );
}

function isDrop(node: Node): boolean {
  if ("DropStmt" in node || "DropUserMappingStmt" in node || calledFunction(node) === "lo_unlink") return true;
  if (!("AlterTableStmt" in node)) return false;
  const dropsRules = alterationsOf(node.AlterTableStmt).every((change) => DROPPING_ALTERATIONS.includes(change));
  return dropsRules || (node.AlterTableStmt.cmds ?? []).every(dropsDefault);
}

/** The schema to make before a refused statement is tried again: `pg_dump --table` writes none. */
export function schemaNeededBy(node: Node, code: string): string | undefined {
  return code === NO_SCHEMA ? subjectOf(node)?.schema : undefined;
}

/**
 * How to go on after Postgres refused a statement with `code`, if at all. `expectsGaps` says that the file may lack
 * what its definitions need, as a dump of one schema does. Elsewhere a missing object is the author's mistake.
 */
export function recoveryFor(node: Node, code: string, expectsGaps: boolean): Recovery | undefined {
  const isGap = expectsGaps && MISSING.includes(code);
  if (STATISTICS_FUNCTIONS.includes(calledFunction(node) ?? "")) return { kind: "skip" };
  if ("CommentStmt" in node) return isGap || BEYOND_US.includes(code) ? { kind: "skip" } : undefined;
  // The base runs its own scripts in the database where the head's made the extension.
  if ("CreateExtensionStmt" in node && code === EXISTS_ALREADY) return { kind: "skip" };
  if (isDrop(node)) {
    const isShared = expectsGaps && (code === HAS_DEPENDENTS || BEYOND_US.includes(code));
    return MISSING.includes(code) || isShared ? { kind: "skip" } : undefined;
  }
  const subject = subjectOf(node);
  if (!subject || subject.holdsRows) return undefined;
  // With --exclude-table-data, a foreign key leads to a table whose rows are not in the file.
  const lacksPartners = expectsGaps && "AlterTableStmt" in node && code === FOREIGN_KEY_VIOLATION;
  // Our parser took the statement, so the dump is from a newer Postgres than this one.
  const isTooNew = expectsGaps && code === SYNTAX_ERROR;
  const isOutOfReach = isGap || lacksPartners || isTooNew || BEYOND_US.includes(code);
  return isOutOfReach ? { kind: "leave-out", what: describeSubject(subject) } : undefined;
}
