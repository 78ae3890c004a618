import type { AlterTableStmt, CreateSchemaStmt, Node, VariableSetStmt } from "libpg-query";
import { scanSql } from "../postgres/library.ts";
import { quoteName } from "../quoting.ts";
import { alterationsOf, treeOf, typeOf } from "./parse-tree.ts";
import type { Statement } from "./splitter.ts";
import { subjectOf } from "./subject.ts";

/**
 * What to do with a statement. Neighbours of one `batch` share a round trip, and so a transaction;
 * rows and definitions never do, because a table with deferred checks pending cannot be altered.
 */
export type Step =
  | { readonly kind: "run"; readonly batch?: "rows" | "definitions"; readonly sql?: string }
  | { readonly kind: "set"; readonly name: string; readonly value: string }
  | { readonly kind: "transaction"; readonly open: boolean }
  | { readonly kind: "session" | "copy" | "skip" | "unsupported" };

const ALONE: Step = { kind: "run" };
const DEFINITION: Step = { kind: "run", batch: "definitions" };
const SKIP: Step = { kind: "skip" };

/** These can be huge, so they are parsed only when Postgres refuses them. */
const ROW_VERBS = new Set(["insert", "update", "delete", "merge", "select", "with"]);

function wordsOf(text: string): Set<string> {
  return new Set(text.split(/\s+/));
}

/** Commands of psql that change nothing in a database. */
const HARMLESS_COMMANDS = wordsOf("restrict unrestrict connect c echo qecho set unset pset timing encoding");

/** Statements about who may do what, or about the server around the database. */
const SKIPPED_STATEMENTS = wordsOf(`CreateRoleStmt AlterRoleStmt AlterRoleSetStmt DropRoleStmt GrantRoleStmt GrantStmt
  AlterOwnerStmt DropOwnedStmt ReassignOwnedStmt AlterDefaultPrivilegesStmt CreatePolicyStmt AlterPolicyStmt SecLabelStmt
  CreatedbStmt DropdbStmt AlterDatabaseStmt AlterDatabaseSetStmt AlterDatabaseRefreshCollStmt AlterSystemStmt
  CreateTableSpaceStmt DropTableSpaceStmt AlterTableSpaceOptionsStmt CreateEventTrigStmt AlterEventTrigStmt
  CreatePublicationStmt AlterPublicationStmt CreateSubscriptionStmt AlterSubscriptionStmt DropSubscriptionStmt`);
const SKIPPED_OBJECTS = wordsOf(`OBJECT_ROLE OBJECT_POLICY OBJECT_DATABASE OBJECT_TABLESPACE OBJECT_PUBLICATION
  OBJECT_SUBSCRIPTION OBJECT_EVENT_TRIGGER`);
/** With its policies skipped, forced row security would hide every row. */
const SKIPPED_ALTERATIONS = wordsOf("AT_ChangeOwner AT_ForceRowSecurity AT_SetTableSpace");
const ALL_TRIGGERS = wordsOf("AT_EnableTrigAll AT_DisableTrigAll");
const TRANSACTION_ENDS = wordsOf("TRANS_STMT_COMMIT TRANS_STMT_ROLLBACK");

function stepForSetting({ kind, name, args }: VariableSetStmt): Step {
  if (kind === "VAR_SET_MULTI" || name === undefined) return { kind: "session" };
  const [first] = args ?? [];
  return {
    kind: "set",
    name: name.toLowerCase(),
    value: (first && "A_Const" in first && first.A_Const.sval?.sval) || "",
  };
}

/** Only a superuser can switch off the triggers behind foreign keys, so the closing ALL becomes USER. */
async function forUserTriggers(text: string): Promise<string> {
  const all = (await scanSql(text)).findLast((token) => token.text.toLowerCase() === "all");
  return `${Buffer.from(text).toString("utf8", 0, all?.start)}user`;
}

async function stepForTable(statement: AlterTableStmt, text: string): Promise<Step> {
  const changes = alterationsOf(statement);
  if (changes.every((change) => SKIPPED_ALTERATIONS.has(change))) return SKIP;
  if (ALL_TRIGGERS.has(changes.at(-1) ?? "")) return { kind: "run", sql: await forUserTriggers(text) };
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

async function stepForTree(node: Node, text: string): Promise<Step> {
  if (SKIPPED_STATEMENTS.has(typeOf(node)) || SKIPPED_OBJECTS.has(objectTypeOf(node))) return SKIP;
  if ("CommentStmt" in node) return node.CommentStmt.objtype === "OBJECT_EXTENSION" ? SKIP : DEFINITION;
  if ("VariableSetStmt" in node) return stepForSetting(node.VariableSetStmt);
  if ("AlterTableStmt" in node) return stepForTable(node.AlterTableStmt, text);
  if ("CreateSchemaStmt" in node) return stepForSchema(node.CreateSchemaStmt);
  if ("CopyStmt" in node) return node.CopyStmt.is_from && !node.CopyStmt.filename ? { kind: "copy" } : ALONE;
  if ("IndexStmt" in node && node.IndexStmt.concurrent) return ALONE;
  if ("TransactionStmt" in node) {
    const { kind = "", chain = false } = node.TransactionStmt;
    return { kind: "transaction", open: chain || !TRANSACTION_ENDS.has(kind) };
  }
  return subjectOf(node) ? DEFINITION : ALONE;
}

export async function stepFor({ text, verb, isCommand }: Statement): Promise<Step> {
  if (isCommand) return HARMLESS_COMMANDS.has(verb) ? SKIP : { kind: "unsupported" };
  if (ROW_VERBS.has(verb)) return { kind: "run", batch: "rows" };
  const node = await treeOf(text);
  return node ? stepForTree(node, text) : ALONE;
}
