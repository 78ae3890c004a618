import type { Connection } from "../../database/types.ts";
import type { Environment, Table, Translator } from "../../dialects/index.ts";
import { type QueryOptions, ROW_ID, type Rows } from "../../dialects/statements/command.ts";
import { tableNamed } from "../../dialects/statements/tables.ts";
import { Text } from "../../dialects/statements/text.ts";
import { InvalidSql, UnsupportedSql, unlessRefused } from "../../sql/errors.ts";
import type { Query, SqlNode, TableName, TableRef } from "../../sql/tree.ts";
import { nodesIn, storedTablesIn } from "../../sql/walk.ts";
import type { Stencil } from "./blanks.ts";
import { readColumns } from "./catalog.ts";
import type { Piece } from "./faults.ts";
import type { FunctionLookup, Functions } from "./functions.ts";
import { isInformationSchema, readInformationSchema } from "./information-schema.ts";
import type { KnownColumns } from "./known-columns.ts";
import { Names } from "./names.ts";
import type { Installer } from "./routines.ts";
import type { Stencils } from "./stencils.ts";
import { Variables } from "./variables.ts";

/** What the sessions of one database share. */
export interface Shared {
  readonly translator: Translator;
  /** The names of the routines that are known to be in the database. */
  readonly installed: Set<string>;
  readonly functions: Functions;
  readonly columns: KnownColumns;
  readonly stencils: Stencils;
  /** What each name of a table means, by its text. */
  readonly tableNames: Map<string, TableName>;
}

const UNDEFINED_COLUMN = "42703";
const UNDEFINED_TABLE = "42P01";
/** The columns of BigQuery that `*` leaves out. No other column there may have such a name. */
const PSEUDO_COLUMNS = ["_table_suffix", "_partitiontime", "_partitiondate"];

const isRedshiftCatalog = ({ schema, name }: TableRef): boolean =>
  schema === "pg_catalog" || (schema === undefined && /^(pg|stl|stv|svl|svv|svcs|sys)_/.test(name));

function spellingsIn(query: Query): string[] {
  if (query.kind === "set-operation") return query.operands.slice(0, 1).flatMap(spellingsIn);
  if (query.kind === "values") return [];
  return query.items.flatMap(({ alias, spelling, expression }) => {
    const isBareColumn = alias === undefined && expression.kind === "column";
    return (isBareColumn ? expression.spelling?.at(-1) : spelling) ?? [];
  });
}

/** Translates the queries of one session, for the tables, functions and variables that it has at the time. */
export class QueryTranslator {
  readonly translator: Translator;
  readonly functions: Functions;
  readonly names: Names;
  readonly variables: Variables;
  /** The latest translation of each query's text. */
  private readonly latest = new Map<string, string>();

  constructor(
    private readonly connection: Connection,
    private readonly shared: Shared,
    readonly installer: Installer,
  ) {
    const { translator, functions } = shared;
    this.translator = translator;
    this.functions = functions;
    this.names = new Names(translator.dialect.name);
    this.variables = new Variables(translator.dialect.name);
  }

  earlier(query: Text): string | undefined {
    return this.latest.get(query.sql);
  }

  async translate(text: Text, { rowIds, types }: QueryOptions = {}): Promise<Rows & Piece> {
    const query = text.read((sql) => this.translator.parser.query(sql));
    const changed = rowIds && query.kind === "select" ? query.from[0] : undefined;
    const environment = await this.environmentOf(query, text, changed?.at);
    const translation = this.asFarAsKnown(query, () =>
      text.read(() => this.translator.query(query, environment, types)),
    );
    await this.installer.install(translation.routines);
    if (!types) this.latest.set(text.sql, translation.sql);
    const originOf = (offset: number): number => text.originOf(translation.offsetOf(offset) ?? 0);
    return { sql: translation.sql, columns: translation.columns, spellings: spellingsIn(query), originOf };
  }

  /** Each stencil's query in Postgres's SQL, and nothing where only `translate` can tell. */
  async translateStencils(stencils: readonly (Stencil | undefined)[]): Promise<(string | undefined)[]> {
    if (this.variables.values.size > 0 || (await this.functions.read(this.connection))) return [];
    const named = stencils.map((stencil) =>
      unlessRefused(() => stencil?.blanks.map(({ table }) => this.tableNamed(Text.of(table)))),
    );
    const stored = await this.storedTables(named.flatMap((tables) => tables ?? []));
    const translations = stencils.map((stencil, place) => {
      const tables = named[place]?.map((table) => ({ name: table.name, stored: stored.get(this.names.sqlOf(table)) }));
      return stencil && tables && unlessRefused(() => this.shared.stencils.translate(stencil, tables));
    });
    await this.installer.install([...new Set(translations.flatMap((translation) => translation?.routines ?? []))]);
    return translations.map((translation) => translation?.sql);
  }

  tableNamed(name: Text): TableName {
    const { tableNames } = this.shared;
    const table = tableNames.get(name.sql) ?? tableNamed(this.translator.parser, name);
    tableNames.set(name.sql, table);
    return table;
  }

  /** The columns of `table` are read under its own name. */
  async expression(text: Text, table: TableName | undefined): Promise<string> {
    const expression = text.read((sql) => this.translator.parser.expression(sql));
    const environment = await this.environmentOf(expression, text);
    const own = table && (await this.storedTables([table])).get(this.names.sqlOf(table));
    const scope = table && own ? [{ alias: table.name, table: own }] : [];
    return text.read(() => this.translator.expression(expression, scope, environment)).sql;
  }

  /** Our `information_schema` has only some of the warehouse's columns, and Postgres's catalog only some of Redshift's. */
  private asFarAsKnown<T>(query: SqlNode, translate: () => T): T {
    try {
      return translate();
    } catch (error) {
      const isMissing = error instanceof InvalidSql && [UNDEFINED_COLUMN, UNDEFINED_TABLE].includes(error.sqlState);
      if (isMissing && this.translator.dialect.name === "redshift" && storedTablesIn(query).some(isRedshiftCatalog))
        throw new UnsupportedSql(`Only a part of Redshift's system tables is here: ${error.message}.`, error.at);
      const isUnknown = error instanceof InvalidSql && error.sqlState === UNDEFINED_COLUMN;
      if (!isUnknown || !storedTablesIn(query).some(isInformationSchema)) throw error;
      throw new UnsupportedSql(`Only a part of \`information_schema\` is translated: ${error.message}.`, error.at);
    }
  }

  private async storedTables(tables: readonly TableName[]): Promise<Map<string, Table>> {
    const names = [...new Set(tables.map((table) => this.names.sqlOf(table)))];
    const mayBeTemporary = tables.some((table) => this.names.schemaOf(table) === undefined);
    const found = mayBeTemporary
      ? await readColumns(this.connection, names)
      : await this.shared.columns.of(this.connection, names);
    const hasPseudoColumns = this.translator.dialect.name === "bigquery";
    return new Map(
      [...found].map(([sql, columns]) => {
        const marked = columns.map((one) => ({
          ...one,
          isHidden: hasPseudoColumns && PSEUDO_COLUMNS.includes(one.name),
        }));
        return [sql, { id: sql, sql, columns: marked }];
      }),
    );
  }

  /** The table at the offset `withRowIds` has the column `ROW_ID`. */
  private async environmentOf(root: SqlNode, text: Text, withRowIds?: number): Promise<Environment> {
    const { connection, variables } = this;
    const own = await this.functions.read(connection);
    const bodies = own ? text.read(() => bodiesCalledIn(root, own)) : [];
    const named = [root, ...bodies].flatMap(storedTablesIn);
    const tables = await this.storedTables(named.filter((table) => !isInformationSchema(table)));
    for (const view of named.filter(isInformationSchema)) {
      const id = this.names.sqlOf(view);
      tables.set(id, { id, ...(await readInformationSchema(connection, this.translator.dialect, view)) });
    }
    const hasFunctions = own !== undefined || variables.values.size > 0;
    return {
      catalog: (reference) => {
        const table = tables.get(this.names.sqlOf(reference));
        if (!table || withRowIds === undefined || reference.at !== withRowIds) return table;
        return { ...table, columns: [...table.columns, { name: ROW_ID, type: "text", stored: "tid", isHidden: true }] };
      },
      ...(hasFunctions && { functions: (call) => variables.reader(call) ?? own?.(call) }),
      variables: variables.values,
    };
  }
}

/** The bodies of the project's functions that the SQL calls, and of those that they call. */
function bodiesCalledIn(root: SqlNode, functions: FunctionLookup): SqlNode[] {
  const seen = new Set<string>();
  const bodies = [root];
  for (const body of bodies) {
    for (const node of nodesIn(body)) {
      if (node.kind !== "call" || seen.has(`${node.schema}.${node.name}`)) continue;
      seen.add(`${node.schema}.${node.name}`);
      const called = functions(node);
      if (called) bodies.push(called.body);
    }
  }
  return bodies.slice(1);
}
