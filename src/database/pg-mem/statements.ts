import type { CopyStmt, CreateStmt, CreateTableAsStmt, Node, RangeVar, VacuumStmt, ViewStmt } from "libpg-query";
import type { QueryResult } from "../types.ts";
import { allow, nameOf, refuse, refuseNode } from "./allow-list.ts";
import { Catalog } from "./catalog.ts";
import { Evaluator, expectFewRows } from "./evaluator.ts";
import { select } from "./select.ts";
import { type Column, type ColumnType, fromCopyLine, type Relation, TYPES, toText } from "./values.ts";

const DECLARED_TYPES = new Map<string, ColumnType>([
  ["pg_catalog.int4", "integer"],
  ["pg_catalog.bool", "boolean"],
  ["text", "text"],
  ["date", "date"],
]);

export function done(command: string, rowCount: number | null = null): QueryResult {
  return { columns: [], rows: [], command, rowCount };
}

function columnOf(node: Node): Column {
  if (!("ColumnDef" in node)) refuseNode(node);
  const { colname = "", typeName } = allow(node.ColumnDef, { colname: true, typeName: true, is_local: true });
  const declared = (typeName?.names ?? []).map(nameOf).join(".");
  const type = DECLARED_TYPES.get(declared) ?? refuse(`the type ${declared.replace("pg_catalog.", "")}`);
  allow(typeName, { names: true, typemod: true });
  return { name: colname, type };
}

/** Runs the statements of the allow-list. There is no undoing, so a transaction can only commit. */
export class Statements {
  private readonly catalog = new Catalog();
  private readonly beforeEachStep: () => void;
  private inTransaction = false;

  constructor(beforeEachStep: () => void) {
    this.beforeEachStep = beforeEachStep;
  }

  expectNoTransaction(): void {
    if (this.inTransaction) refuse("rolling back");
  }

  run(node: Node | undefined): QueryResult {
    if (!node) refuseNode(node);
    if ("SelectStmt" in node) return this.select(node);
    if ("CreateStmt" in node) return this.createTable(node.CreateStmt);
    if ("CreateTableAsStmt" in node) return this.createTableAs(node.CreateTableAsStmt);
    if ("ViewStmt" in node) return this.createView(node.ViewStmt);
    if ("VacuumStmt" in node) return this.analyze(node.VacuumStmt);
    if ("CreateSchemaStmt" in node) {
      const { schemaname = "", if_not_exists } = allow(node.CreateSchemaStmt, {
        schemaname: true,
        if_not_exists: true,
      });
      this.catalog.addSchema(schemaname, if_not_exists === true);
      return done("CREATE");
    }
    if (!("TransactionStmt" in node)) refuseNode(node);
    const { kind } = allow(node.TransactionStmt, { kind: true });
    if (kind !== "TRANS_STMT_BEGIN" && kind !== "TRANS_STMT_COMMIT") refuse("rolling back");
    this.inTransaction = kind === "TRANS_STMT_BEGIN";
    return done(this.inTransaction ? "BEGIN" : "COMMIT");
  }

  copy(statement: CopyStmt, lines: readonly string[]): number {
    const { relation, attlist, is_from } = allow(statement, { relation: true, attlist: true, is_from: true });
    const entry = this.catalog.get(relation);
    const { columns, rows } = entry.relation;
    const inOrder = (list: Node[]): boolean =>
      list.map(nameOf).join("\0") === columns.map(({ name }) => name).join("\0");
    if (!is_from || (attlist && !inOrder(attlist))) refuse("this form of COPY");
    if (entry.frozen) refuse("changing what a view reads");
    expectFewRows(rows.length + lines.length);
    entry.relation = { columns, rows: [...rows, ...lines.map((line) => fromCopyLine(line, columns))] };
    return lines.length;
  }

  private evaluate(query: Node | undefined, place: "outer" | "inner", freeze = false): Relation {
    const lookUp = (name: RangeVar): Relation => {
      const entry = this.catalog.get(name);
      entry.frozen ||= freeze;
      return entry.relation;
    };
    return select(query, { evaluator: new Evaluator(this.beforeEachStep), lookUp }, place);
  }

  private select(node: Node): QueryResult {
    const { columns, rows } = this.evaluate(node, "outer");
    return {
      ...done("SELECT", rows.length),
      columns: columns.map(({ name, type }) => ({ name, typeOid: TYPES[type].oid })),
      rows: rows.map((row) => row.map(toText)),
    };
  }

  private createTable(statement: CreateStmt): QueryResult {
    const { relation, tableElts = [] } = allow(statement, {
      relation: true,
      tableElts: true,
      oncommit: "ONCOMMIT_NOOP",
    });
    this.catalog.add(relation, { relation: { columns: tableElts.map(columnOf), rows: [] }, frozen: false });
    return done("CREATE");
  }

  private createTableAs(statement: CreateTableAsStmt): QueryResult {
    const { query, into } = allow(statement, { query: true, into: true, objtype: "OBJECT_TABLE" });
    const relation = this.evaluate(query, "inner");
    this.catalog.add(allow(into, { rel: true, onCommit: "ONCOMMIT_NOOP" }).rel, { relation, frozen: false });
    return done("SELECT", relation.rows.length);
  }

  private createView(statement: ViewStmt): QueryResult {
    const { view, query } = allow(statement, { view: true, query: true, withCheckOption: "NO_CHECK_OPTION" });
    this.catalog.add(view, { relation: this.evaluate(query, "inner", true), frozen: true });
    return done("CREATE");
  }

  private analyze(statement: VacuumStmt): QueryResult {
    for (const node of allow(statement, { rels: true }).rels ?? []) {
      if (!("VacuumRelation" in node)) refuseNode(node);
      this.catalog.get(allow(node.VacuumRelation, { relation: true }).relation);
    }
    return done("ANALYZE");
  }
}
