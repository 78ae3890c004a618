import { bind, type ColumnDefinition, type Query, type Statement, type TableRef, typeNamed } from "../../sql/index.ts";
import type { QueryResult } from "../types.ts";
import { refuse } from "./allow-list.ts";
import { Catalog } from "./catalog.ts";
import { Evaluator, expectFewRows } from "./evaluator.ts";
import { type Place, QueryRunner } from "./select.ts";
import { type Column, type ColumnType, fromCopyLine, type Relation, TYPES, toText } from "./values.ts";

const DECLARED_TYPES: readonly ColumnType[] = ["integer", "boolean", "text", "date"];

export function done(command: string, rowCount: number | null = null): QueryResult {
  return { columns: [], rows: [], command, rowCount };
}

function columnOf({ name, type: declared }: ColumnDefinition): Column {
  const type = DECLARED_TYPES.find((known) => known === typeNamed(declared) && declared.modifiers.length === 0);
  return { name, type: type ?? refuse(`the type ${declared.name}`) };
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

  run(statement: Statement): QueryResult {
    switch (statement.kind) {
      case "query":
        return this.select(statement.query);
      case "create-table":
        this.catalog.add(statement.table, {
          relation: { columns: statement.columns.map(columnOf), rows: [] },
          frozen: false,
        });
        return done("CREATE");
      case "create-table-as": {
        const relation = this.evaluate(statement.query, "inner");
        this.catalog.add(statement.table, { relation, frozen: false });
        return done("SELECT", relation.rows.length);
      }
      case "create-view":
        this.catalog.add(statement.table, { relation: this.evaluate(statement.query, "inner", true), frozen: true });
        return done("CREATE");
      case "create-schema":
        this.catalog.addSchema(statement.name, statement.ifNotExists);
        return done("CREATE");
      case "analyze":
        for (const table of statement.tables) this.catalog.get(table);
        return done("ANALYZE");
      case "begin":
      case "commit":
        this.inTransaction = statement.kind === "begin";
        return done(statement.kind.toUpperCase());
      default:
        return refuse(`this ${statement.kind === "other" ? statement.name : `${statement.kind} statement`}`);
    }
  }

  copy(table: TableRef, listed: readonly string[], lines: readonly string[]): number {
    const entry = this.catalog.get(table);
    const { columns, rows } = entry.relation;
    if (listed.length > 0 && listed.join("\0") !== columns.map(({ name }) => name).join("\0"))
      refuse("this form of COPY");
    if (entry.frozen) refuse("changing what a view reads");
    expectFewRows(rows.length + lines.length);
    entry.relation = { columns, rows: [...rows, ...lines.map((line) => fromCopyLine(line, columns))] };
    return lines.length;
  }

  private evaluate(query: Query, place: Place, freeze = false): Relation {
    const lookUp = (table: TableRef): Relation => {
      const entry = this.catalog.get(table);
      entry.frozen ||= freeze;
      return entry.relation;
    };
    const binding = bind(query, (table) => ({ id: table.name, columns: lookUp(table).columns }));
    if (binding.unresolved.length > 0) refuse("a missing or ambiguous column");
    return new QueryRunner(binding, new Evaluator(this.beforeEachStep), lookUp).run(query, place);
  }

  private select(query: Query): QueryResult {
    const { columns, rows } = this.evaluate(query, "outer");
    return {
      ...done("SELECT", rows.length),
      columns: columns.map(({ name, type }) => ({ name, typeOid: TYPES[type].oid })),
      rows: rows.map((row) => row.map(toText)),
    };
  }
}
