import type { Compiler } from "../compile/compiler.ts";
import type { Connection } from "../database/types.ts";
import { type Grammar, grammarOf, loadGrammar } from "../lineage/grammar.ts";
import { memoized } from "../memoized.ts";
import type { Column } from "../project/nodes.ts";
import {
  type Binding,
  bind,
  type Catalog,
  type DialectName,
  type Parser,
  type Query,
  type SqlType,
  storedTablesIn,
  storedType,
  type TableRef,
  type TypeName,
  UNKNOWN,
} from "../sql/index.ts";
import { qualifiedName } from "../sql/quoting.ts";
import { DeclaredTypes, storedColumn } from "./declared-types.ts";
import { kindOfTypeName } from "./facts/casts.ts";
import { ExpressionWalk, type QueryWalk } from "./facts/expressions.ts";
import type { Fact } from "./facts/fact.ts";
import type { Recorder } from "./facts/recorder.ts";
import { type Kind, kindOfType } from "./kinds.ts";
import type { Schema } from "./schema/schema.ts";
import type { ColumnDefinition, SourceTable } from "./schema/tables.ts";
import { inferTypes } from "./schema/types.ts";
import type { WarehouseLanguage } from "./warehouse/language.ts";

/** The type of a column that is not inferred. It has neither part where the type is not understood. */
export type Declared = Pick<ColumnDefinition, "declaredType" | "warehouseType">;

/** What inference must know of the SQL that a project is written in. */
export interface Language {
  readonly parser: Parser;
  readonly warehouse?: WarehouseLanguage;
  bind(query: Query, catalog: Catalog): Binding;
  sqlNameOf(table: TableRef): string;
  /** The SQL names of what the query may read. */
  inputsOf(query: Query): readonly string[];
  /** The stored name of a column of a schema file. */
  columnName(column: Pick<Column, "name" | "quote">): string;
  /** The column's type as the binder is to see it. */
  boundType(column: ColumnDefinition): SqlType;
  kindOfTypeName(type: TypeName): Kind | undefined;
  kindOfDataType(dataType: string): Kind | undefined;
  walkOf(binding: Binding, recorder: Recorder, queries: QueryWalk): ExpressionWalk;
  inferTypes(tables: readonly SourceTable[], facts: readonly Fact[]): Schema;
}

export function inputsBy(sqlNameOf: Language["sqlNameOf"]): Language["inputsOf"] {
  return memoized((query: Query) => [...new Set(storedTablesIn(query).map(sqlNameOf))]);
}

export function postgresLanguage(parser: Parser): Language {
  const sqlNameOf = ({ schema = "public", name }: TableRef): string => qualifiedName(schema, name);
  return {
    parser,
    bind: (query, catalog) => bind(query, catalog),
    sqlNameOf,
    inputsOf: inputsBy(sqlNameOf),
    columnName: storedColumn,
    boundType: ({ declaredType }) => storedType(declaredType ?? UNKNOWN),
    kindOfTypeName,
    kindOfDataType: kindOfType,
    walkOf: (binding, recorder, queries) => new ExpressionWalk(binding, recorder, queries),
    inferTypes,
  };
}

export async function loadLanguage(dialect: DialectName, grammar = loadGrammar(dialect)): Promise<Language> {
  if (dialect === "postgres") return postgresLanguage(await grammar);
  const { loadWarehouseLanguage } = await import("./warehouse/language.ts");
  return loadWarehouseLanguage(dialect, grammar);
}

const languages = new WeakMap<Promise<Grammar>, Promise<Language>>();

/** One for a whole run, as each round of stand-in rows reads the same queries again. */
export function languageOf(compiler: Compiler): Promise<Language> {
  const load = (grammar: Promise<Grammar>): Promise<Language> => loadLanguage(compiler.project.dialect, grammar);
  return memoized(load, languages)(grammarOf(compiler));
}

/** Reads a `data_type`. */
export type TypeReader = (dataType: string | undefined) => Promise<Declared>;

export function typeReaderOf({ warehouse }: Language, connection: Connection): TypeReader {
  if (warehouse) return async (dataType) => warehouse.declared(warehouse.typeNamed(dataType));
  const types = new DeclaredTypes(connection);
  return async (dataType) => ({ declaredType: await types.of({ dataType }) });
}
