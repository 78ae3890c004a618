import { SqlError } from "../../database/errors.ts";
import type { QueryResult } from "../../database/types.ts";
import type { TypedColumn } from "../../dialects/index.ts";
import { routinesIn } from "../../dialects/rules/routines.ts";
import type { Host, QueryOptions, Rows } from "../../dialects/statements/command.ts";
import type { Name } from "../../dialects/statements/cursor.ts";
import type { FunctionDefinition } from "../../dialects/statements/functions.ts";
import { type Text, text } from "../../dialects/statements/text.ts";
import { swappedCase, type WarehouseName } from "../../sql/dialect.ts";
import { InvalidSql, UnsupportedSql } from "../../sql/errors.ts";
import type { TableName } from "../../sql/tree.ts";
import type { NodeSession } from "../session.ts";
import type { Stencil } from "./blanks.ts";
import { readColumns, readKind } from "./catalog.ts";
import type { Piece } from "./faults.ts";
import type { QueryTranslator } from "./queries.ts";

export const TIMESTAMPTZ = 1184;
const DUPLICATE_TABLE = "42P07";

/** A column's name in the warehouse's answer. */
function shownName(warehouse: WarehouseName, stored: string, spellings: readonly string[]): string {
  if (warehouse === "snowflake") return swappedCase(stored);
  return (warehouse !== "redshift" && spellings.find((spelling) => spelling.toLowerCase() === stored)) || stored;
}

/** Does the work of the statements of one message. */
export class StatementHost implements Host {
  /** That of the last statement that was not skipped. */
  result: QueryResult = { columns: [], rows: [], command: "SET", rowCount: null };
  /** The translations so far, by which an error finds its way back. */
  readonly pieces: Piece[] = [];

  constructor(
    private readonly session: NodeSession,
    private readonly queries: QueryTranslator,
  ) {}

  async query(query: Text, options?: QueryOptions): Promise<Rows> {
    const translated = await this.queries.translate(query, options);
    this.pieces.push(translated);
    return translated;
  }

  /** As `query`, for SQL that may be a filled stencil. */
  async filling(query: Text, stencil: Stencil | undefined): Promise<string> {
    const [sql] = stencil ? await this.queries.translateStencils([stencil]) : [];
    if (sql === undefined) return (await this.query(query)).sql;
    this.pieces.push({ sql, originOf: () => undefined });
    return sql;
  }

  async expression(expression: Text, table?: Name): Promise<string> {
    return this.queries.expression(expression, table && this.tableOf(table));
  }

  async columnType(written: Text): Promise<string> {
    const { translator } = this.queries;
    return written.read((sql) => translator.columnType(translator.dialect.typeOf(translator.parser.type(sql)))).sql;
  }

  nameOf(table: Name): string {
    return this.queries.names.sqlOf(this.tableOf(table));
  }

  schemaOfTable(table: Name): string | undefined {
    return this.queries.names.schemaOf(this.tableOf(table));
  }

  schemaOf(schema: Name): string {
    return this.schemaOfTable({ ...schema, text: text`${schema.text}.any_table` }) ?? schema.stored;
  }

  temporaryName(table: Name): { sql: string; isTemporary: boolean } {
    return this.queries.names.addTemporary(this.tableOf(table));
  }

  async columnsOf(table: Name): Promise<readonly TypedColumn[]> {
    const name = this.nameOf(table);
    const columns = (await readColumns(this.session.connection, [name])).get(name);
    if (columns) return columns;
    throw new InvalidSql(`relation "${table.stored}" does not exist`, "42P01", table.text.originOf(0));
  }

  kindOf(sqlName: string): Promise<string | undefined> {
    return readKind(this.session.connection, sqlName);
  }

  async makesAnew(work: () => Promise<void>): Promise<boolean> {
    // An error would end a transaction, and only a connection outside one has a version.
    if (this.session.connection.catalogVersion?.() === undefined) return false;
    try {
      await work();
      return true;
    } catch (error) {
      if (error instanceof SqlError && error.fields.code === DUPLICATE_TABLE) return false;
      throw error;
    }
  }

  async run(sql: string): Promise<void> {
    await this.queries.installer.install(routinesIn(sql));
    this.result = await this.session.connection.query(sql);
  }

  async fetch({ sql, columns, spellings }: Rows): Promise<void> {
    const { dialect } = this.queries.translator;
    const result = await this.session.connection.query(sql);
    const described = result.columns.map((column, place) => ({
      // A `zoned` is stored as the text of a timestamp with its offset.
      typeOid: columns[place]?.type === "zoned" ? TIMESTAMPTZ : column.typeOid,
      name: shownName(dialect.name, column.name, spellings),
      typeName: dialect.nameOf(columns[place]?.type ?? "text"),
    }));
    this.result = { ...result, columns: described };
  }

  async setVariables(names: readonly string[], query: Text): Promise<void> {
    const { sql, columns } = await this.query(query);
    const { rows } = await this.session.connection.query(sql);
    if (columns.length !== names.length || rows.length > 1)
      throw new UnsupportedSql("Only one row with a value for each variable can be assigned.", query.originOf(0));
    for (const [place, { type }] of columns.entries())
      this.queries.variables.set(names[place] ?? "", type, rows[0]?.[place] ?? null);
  }

  typeOfVariable(name: string): string | undefined {
    const variable = this.queries.variables.get(name);
    return variable && this.queries.translator.dialect.nameOf(variable.type);
  }

  async defineFunction(definition: FunctionDefinition, statement: Text): Promise<void> {
    const { name, isTemporary } = definition;
    const schema = isTemporary ? "pg_temp" : (this.schemaOfTable(name) ?? "public");
    this.result = await this.session.connection.query(this.queries.functions.storingSql(schema, definition, statement));
  }

  useSchema(schema: Name): void {
    this.queries.names.defaultSchema = this.schemaOf(schema);
  }

  begin(): Promise<void> {
    return this.session.begin();
  }

  commit(): Promise<void> {
    return this.session.commit();
  }

  private tableOf({ text: written, stored }: Name): TableName {
    return { ...this.queries.tableNamed(written), name: stored };
  }
}
