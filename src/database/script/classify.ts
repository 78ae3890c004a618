import type { AlterTableStmt, CreateSchemaStmt, Node, VariableSetStmt } from "libpg-query";
import { SqlError } from "../errors.ts";
import { parseSql } from "../parser.ts";
import { quoteName } from "../quoting.ts";
import type { Statement } from "./splitter.ts";

/**
 * What to do with a statement. Neighbours of one `batch` share a round trip, and so a transaction;
 * rows and definitions never do, because a table with deferred checks pending cannot be altered.
 */
export type Step =
  | { readonly kind: "run"; readonly batch?: "rows" | "definitions"; readonly sql?: string }
  | { readonly kind: "set"; readonly name: string; readonly value: string }
  | { readonly kind: "transaction"; readonly open: boolean }
  | { readonly kind: "copy" | "skip" | "unsupported" };

const ALONE: Step = { kind: "run" };
const DEFINITION: Step = { kind: "run", batch: "definitions" };
const SKIP: Step = { kind: "skip" };

/** These can be huge, and are never skipped, so they are not parsed. */
const ROW_VERBS = new Set(["insert", "update", "delete", "merge", "select", "with"]);

/** Commands of psql that change nothing in a database. */
const HARMLESS_COMMAND = /^\\(restrict|unrestrict|connect|c|echo|qecho|set|unset|pset|timing|encoding)(\s|$)/;

/** Statements about who may do what, or about the server around the database. */
const SKIPPED_STATEMENT =
  /Role|Owner|Owned|^Grant|Privileges|Policy|SecLabel|^Createdb|^Dropdb|Database|System|TableSpace|Publication|Subscription|EventTrig/;
const SKIPPED_OBJECT = /^OBJECT_(ROLE|POLICY|DATABASE|TABLESPACE|PUBLICATION|SUBSCRIPTION|EVENT_TRIGGER)$/;
/** With its policies skipped, forced row security would hide every row. */
const SKIPPED_ALTERATIONS = new Set(["AT_ChangeOwner", "AT_ForceRowSecurity", "AT_SetTableSpace"]);
/** They watch or tend a server, and only a superuser may create them. */
const SERVER_EXTENSION =
  /^(pg_stat_statements|pg_buffercache|pgstattuple|pg_repack|pg_prewarm|pgaudit|adminpack|amcheck)$/;
const BATCHED_STATEMENT = /^(Create|View|Define|CompositeType|AlterSeq|Comment|Rule)/;

function stepForSetting({ kind, name, args }: VariableSetStmt): Step {
  if (kind === "VAR_SET_MULTI" || name === undefined) return ALONE;
  const [first] = args ?? [];
  return {
    kind: "set",
    name: name.toLowerCase(),
    value: (first && "A_Const" in first && first.A_Const.sval?.sval) || "",
  };
}

function stepForTable({ cmds = [] }: AlterTableStmt, text: string): Step {
  const changes = cmds.map((command) => ("AlterTableCmd" in command ? (command.AlterTableCmd.subtype ?? "") : ""));
  if (changes.every((change) => SKIPPED_ALTERATIONS.has(change))) return SKIP;
  // Only a superuser can switch off the triggers behind foreign keys.
  if (changes.at(-1)?.endsWith("TrigAll")) return { kind: "run", sql: text.trimEnd().replace(/all$/i, "user") };
  return changes.includes("AT_DetachPartition") ? ALONE : DEFINITION;
}

/** Leaves out the owner, and lets a dump create `public`, which is already there. */
function stepForSchema({ schemaname, authrole, schemaElts }: CreateSchemaStmt): Step {
  const name = schemaname ?? authrole?.rolename;
  if (name === undefined || schemaElts) return DEFINITION;
  return { kind: "run", batch: "definitions", sql: `create schema if not exists ${quoteName(name)}` };
}

function objectTypeOf(node: Node): string {
  if ("CommentStmt" in node) return node.CommentStmt.objtype ?? "";
  if ("DropStmt" in node) return node.DropStmt.removeType ?? "";
  return ("RenameStmt" in node && node.RenameStmt.renameType) || "";
}

function stepForTree(node: Node, text: string): Step {
  const [type = ""] = Object.keys(node);
  if (SKIPPED_STATEMENT.test(type) || SKIPPED_OBJECT.test(objectTypeOf(node))) return SKIP;
  if ("CommentStmt" in node && node.CommentStmt.objtype === "OBJECT_EXTENSION") return SKIP;
  if ("CreateExtensionStmt" in node && SERVER_EXTENSION.test(node.CreateExtensionStmt.extname ?? "")) return SKIP;
  if ("VariableSetStmt" in node) return stepForSetting(node.VariableSetStmt);
  if ("AlterTableStmt" in node) return stepForTable(node.AlterTableStmt, text);
  if ("CreateSchemaStmt" in node) return stepForSchema(node.CreateSchemaStmt);
  if ("CopyStmt" in node) return node.CopyStmt.is_from && !node.CopyStmt.filename ? { kind: "copy" } : ALONE;
  if ("IndexStmt" in node) return node.IndexStmt.concurrent ? ALONE : DEFINITION;
  if ("TransactionStmt" in node) {
    const { kind = "", chain = false } = node.TransactionStmt;
    return { kind: "transaction", open: chain || !/_(COMMIT|ROLLBACK)$/.test(kind) };
  }
  return BATCHED_STATEMENT.test(type) ? DEFINITION : ALONE;
}

export async function stepFor({ text, verb }: Statement): Promise<Step> {
  if (ROW_VERBS.has(verb)) return { kind: "run", batch: "rows" };
  if (verb === "\\") return HARMLESS_COMMAND.test(text) ? SKIP : { kind: "unsupported" };
  try {
    const [{ stmt } = {}] = await parseSql(text);
    return stmt ? stepForTree(stmt, text) : ALONE;
  } catch (error) {
    // The server may know newer syntax, and otherwise says what is wrong.
    if (error instanceof SqlError) return ALONE;
    throw error;
  }
}
