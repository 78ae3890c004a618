import type { Connection } from "../../database/types.ts";
import { columnTypeOf } from "../../dialects/columns.ts";
import type { Dialect } from "../../dialects/dialect.ts";
import { loadTranslator, type Translator } from "../../dialects/index.ts";
import { ROUTINE_SCHEMA, routinesIn } from "../../dialects/rules/routines.ts";
import { isNested, shapeOf, storageOf, type Type } from "../../dialects/types.ts";
import { loadGrammar } from "../../lineage/grammar.ts";
import { memoized } from "../../memoized.ts";
import type { Column } from "../../project/nodes.ts";
import { readColumns } from "../../run/translation/catalog.ts";
import {
  type Binding,
  type Catalog,
  type Parser,
  type Query,
  SqlProblem,
  storedIdentifier,
  type TableRef,
  type TypeName,
  UNKNOWN,
  type WarehouseName,
} from "../../sql/index.ts";
import { qualifiedName, quoteName } from "../../sql/quoting.ts";
import { storedTable } from "../../sql/stored-names.ts";
import { inPostgres } from "../declared-types.ts";
import type { NodeFacts } from "../facts/collect.ts";
import type { QueryWalk } from "../facts/expressions.ts";
import type { Fact } from "../facts/fact.ts";
import type { Recorder } from "../facts/recorder.ts";
import { type Kind, kindOfType } from "../kinds.ts";
import { type Declared, inputsBy, type Language } from "../language.ts";
import type { Schema } from "../schema/schema.ts";
import type { ColumnDefinition, SourceTable } from "../schema/tables.ts";
import { correctWarehouseTypes } from "./corrections.ts";
import { callTracer } from "./functions.ts";
import { familyOf, hasStructs, suiting, wholeType } from "./kinds.ts";
import { layoutOfNode, layoutOfTable } from "./layouts.ts";
import { WarehouseSandbox } from "./sandbox.ts";
import { Signatures } from "./signatures.ts";
import { type Layout, Translations } from "./translations.ts";
import { inferWarehouseTypes } from "./types.ts";
import { WarehouseWalk } from "./walk.ts";

/** What is wrong with the SQL is said when it runs. */
function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof SqlProblem) return undefined;
    throw error;
  }
}

/** A warehouse's SQL, as the inference of source columns reads it. */
export class WarehouseLanguage implements Language {
  readonly warehouse = this;
  readonly dialect: Dialect;
  readonly signatures: Signatures;
  readonly translations: Translations;
  readonly traceCall: ReturnType<typeof callTracer>;
  readonly correctTypes = correctWarehouseTypes;
  readonly withSandbox = WarehouseSandbox.with;

  constructor(
    readonly translator: Translator,
    readonly parser: Parser,
  ) {
    this.dialect = translator.dialect;
    this.signatures = new Signatures(translator.caller);
    this.translations = new Translations(translator, this.sqlNameOf, this.inputsOf);
    this.traceCall = callTracer(this.dialect.name);
  }

  readonly sqlNameOf = (table: TableRef): string => {
    const { schema = "public", name } = storedTable(this.dialect.name, table);
    return qualifiedName(schema, name);
  };

  readonly inputsOf = inputsBy(this.sqlNameOf);

  /** The type that a `data_type` names. Nothing for one that is not understood, or that leaves its parts out. */
  readonly typeNamed = memoized((dataType: string | undefined): Type | undefined => {
    if (!dataType) return undefined;
    const type = quietly(() => this.dialect.typeOf(this.translator.parser.type(dataType)));
    if (type !== undefined) return this.isWhole(type) ? type : undefined;
    // Schema files often have a name that only the warehouse's catalog or another warehouse knows.
    const family = kindOfType(inPostgres(dataType));
    const [kind] = family ? suiting(this.dialect, family) : [];
    return kind === undefined || isNested(kind) ? undefined : wholeType(this.dialect, kind);
  });

  get hasStructs(): boolean {
    return hasStructs(this.dialect);
  }

  declared(type: Type | undefined): Declared {
    return type !== undefined && this.isWhole(type) ? { warehouseType: type, declaredType: storageOf(type) } : {};
  }

  /** The columns of a table that is in the database. */
  async columnsOf(connection: Connection, table: string): Promise<ColumnDefinition[]> {
    const columns = (await readColumns(connection, [table])).get(table) ?? [];
    return columns.map(({ name, type }) => ({ name, ...this.declared(type) }));
  }

  bind(query: Query, catalog: Catalog): Binding {
    return this.translator.bind(query, catalog);
  }

  columnName({ name, quote }: Pick<Column, "name" | "quote">): string {
    const inner = /^["`](.*)["`]$/.exec(name)?.[1];
    return storedIdentifier(
      this.dialect.name,
      inner ?? name,
      inner !== undefined || quote === true || /[^\w$]/.test(name),
    );
  }

  boundType({ warehouseType }: ColumnDefinition): Type {
    return warehouseType ?? UNKNOWN;
  }

  kindOfTypeName(type: TypeName): Kind | undefined {
    return familyOf(quietly(() => this.dialect.typeOf(type)) ?? UNKNOWN);
  }

  kindOfDataType(dataType: string): Kind | undefined {
    return familyOf(this.typeNamed(dataType) ?? UNKNOWN);
  }

  walkOf(binding: Binding, recorder: Recorder, queries: QueryWalk): WarehouseWalk {
    return new WarehouseWalk(this, binding, recorder, queries);
  }

  inferTypes(tables: readonly SourceTable[], facts: readonly Fact[]): Schema {
    return inferWarehouseTypes(this.dialect, tables, facts);
  }

  /** The models' queries in Postgres's SQL. One that cannot be translated gives no rows. Each comes after its parents. */
  translated({ tables, warehouse }: Schema, models: readonly NodeFacts[]): Map<NodeFacts, string | undefined> {
    const { translations } = this;
    const layouts = new Map(
      tables.map((table) => [table.name, warehouse && layoutOfTable(translations, warehouse, table)]),
    );
    const sqlOf = ({ parsed }: NodeFacts): string | undefined => {
      const outcome = parsed.queries[0] && translations.outcomeOf(parsed.queries[0], (name) => layouts.get(name));
      if (!outcome || !parsed.relation) return undefined;
      const layout = layoutOfNode(translations, parsed, outcome.layout);
      layouts.set(parsed.relation, layout);
      return outcome.sql ?? this.noRowsOf(layout);
    };
    return new Map(models.map((model) => [model, sqlOf(model)]));
  }

  /** The statements that make the routines which translated queries call. */
  routinesFor(queries: readonly string[]): string[] {
    const definitions = routinesIn(queries.join("\n")).map(({ definition }) => definition);
    return [`create schema if not exists ${ROUTINE_SCHEMA}`, ...definitions];
  }

  private noRowsOf({ columns }: Layout): string {
    const items = columns.map(
      ({ name, type }) => `null::${columnTypeOf(this.isWhole(type) ? type : "text")} as ${quoteName(name)}`,
    );
    return `select ${items.join(", ")} where false`;
  }

  private isWhole(type: Type): boolean {
    if (!isNested(type)) return type !== UNKNOWN && type !== "null";
    const { parts } = shapeOf(type);
    return parts.length > 0 && parts.every((part) => this.isWhole(part.type));
  }
}

export async function loadWarehouseLanguage(
  warehouse: WarehouseName,
  grammar = loadGrammar(warehouse),
): Promise<WarehouseLanguage> {
  return new WarehouseLanguage(await loadTranslator(warehouse), await grammar);
}
