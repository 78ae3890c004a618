import type * as Pg from "libpg-query";
import type { Action, Statement } from "../statements.ts";
import { type ColumnDefinition, type TableRef, UnreadableSql } from "../tree.ts";
import { namesIn, type Reader, typeName } from "./parse-tree.ts";
import { readerOf, tableRef } from "./read-queries.ts";

/** Refuses a node with a field that is not listed. A field listed as `true` may hold anything, and others that text. */
function plain<T extends object>(node: T | undefined, fields: { [Field in keyof T]?: true | string }): T {
  const isListed = ([field, value]: [string, unknown]): boolean =>
    field === "location" || [true, value].includes(fields[field as keyof T]);
  if (node && Object.entries(node).every(isListed)) return node;
  throw new UnreadableSql("A statement has an option that the tree does not hold.");
}

function target(reader: Reader, node: Pg.RangeVar | undefined): TableRef {
  const fields = { catalogname: true, schemaname: true, relname: true, inh: true, relpersistence: "p" } as const;
  return tableRef(reader, plain(node, fields));
}

function columnDefinition(reader: Reader, node: Pg.Node): ColumnDefinition {
  const column = "ColumnDef" in node ? node.ColumnDef : undefined;
  const { colname = "", typeName: type } = plain(column, { colname: true, typeName: true, is_local: true });
  return {
    name: colname,
    type: typeName(reader, plain(type, { names: true, typemod: true, typmods: true, arrayBounds: true })),
  };
}

function rolesIn(node: Pg.Node): string[] {
  const named = (roles: readonly (Pg.RoleSpec | undefined)[]): string[] =>
    roles.flatMap((role) => role?.rolename ?? []);
  const listed = (nodes: readonly Pg.Node[] = []): string[] =>
    named(nodes.map((role) => ("RoleSpec" in role ? role.RoleSpec : undefined)));
  if ("GrantStmt" in node) return listed(node.GrantStmt.grantees);
  if ("AlterDefaultPrivilegesStmt" in node) return listed(node.AlterDefaultPrivilegesStmt.action?.grantees);
  if ("AlterOwnerStmt" in node) return named([node.AlterOwnerStmt.newowner]);
  const [only, other] = "AlterTableStmt" in node ? (node.AlterTableStmt.cmds ?? []) : [];
  return only && !other && "AlterTableCmd" in only ? named([only.AlterTableCmd.newowner]) : [];
}

function creation(reader: Reader, node: Pg.Node): Action | undefined {
  if ("CreateStmt" in node) {
    const { relation, tableElts = [] } = plain(node.CreateStmt, {
      relation: true,
      tableElts: true,
      oncommit: "ONCOMMIT_NOOP",
    });
    const columns = tableElts.map((element) => columnDefinition(reader, element));
    return { kind: "create-table", table: target(reader, relation), columns };
  }
  if ("CreateTableAsStmt" in node) {
    const { query, into } = plain(node.CreateTableAsStmt, { query: true, into: true, objtype: "OBJECT_TABLE" });
    const { rel } = plain(into, { rel: true, onCommit: "ONCOMMIT_NOOP" });
    return { kind: "create-table-as", table: target(reader, rel), query: reader.query(query) };
  }
  if ("ViewStmt" in node) {
    const { view, query } = plain(node.ViewStmt, { view: true, query: true, withCheckOption: "NO_CHECK_OPTION" });
    return { kind: "create-view", table: target(reader, view), query: reader.query(query) };
  }
  if (!("CreateSchemaStmt" in node)) return undefined;
  const { schemaname = "", if_not_exists = false } = plain(node.CreateSchemaStmt, {
    schemaname: true,
    if_not_exists: true,
  });
  return { kind: "create-schema", name: schemaname, ifNotExists: if_not_exists };
}

function action(reader: Reader, node: Pg.Node): Action | undefined {
  if ("SelectStmt" in node) return { kind: "query", query: reader.query(node) };
  if ("CopyStmt" in node) {
    const { relation, attlist, is_from } = plain(node.CopyStmt, { relation: true, attlist: true, is_from: true });
    return is_from ? { kind: "copy", table: target(reader, relation), columns: namesIn(attlist) } : undefined;
  }
  if ("VacuumStmt" in node) {
    const { rels = [] } = plain(node.VacuumStmt, { rels: true });
    const analyzed = rels.map((one) =>
      plain("VacuumRelation" in one ? one.VacuumRelation : undefined, { relation: true }),
    );
    return { kind: "analyze", tables: analyzed.map(({ relation }) => target(reader, relation)) };
  }
  if ("TransactionStmt" in node) {
    const { kind } = plain(node.TransactionStmt, { kind: true });
    if (kind === "TRANS_STMT_BEGIN") return { kind: "begin" };
    return kind === "TRANS_STMT_COMMIT" ? { kind: "commit" } : undefined;
  }
  const roles = rolesIn(node);
  return roles.length > 0 ? { kind: "privileges", roles } : creation(reader, node);
}

function actionOrOther(sql: string, node: Pg.Node | undefined): Action {
  try {
    const known = node && action(readerOf(sql), node);
    if (known) return known;
  } catch (error) {
    if (!(error instanceof UnreadableSql)) throw error;
  }
  const [tag = "Empty"] = Object.keys(node ?? {});
  return {
    kind: "other",
    name: tag
      .replace(/Stmt$/, "Statement")
      .replace(/\B(?=[A-Z])/g, " ")
      .toLowerCase(),
  };
}

export function readStatements(sql: string, parsed: readonly Pg.RawStmt[]): Statement[] {
  const bytes = Buffer.from(sql);
  return parsed.map(({ stmt, stmt_location: start = 0, stmt_len: length }) => ({
    ...actionOrOther(sql, stmt),
    text: bytes.toString("utf8", start, length ? start + length : undefined),
  }));
}
