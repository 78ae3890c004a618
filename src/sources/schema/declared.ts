import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import type { Connection, Row } from "../../database/types.ts";
import { UserError } from "../../errors.ts";
import { groupBy } from "../../group.ts";
import { configText } from "../../project/config.ts";
import { displayName, type RelationName, type Seed, type Source } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import type { CsvTable } from "../../run/seeds/csv-table.ts";
import { quotesColumns, readSeedTableAhead } from "../../run/seeds/seed-table.ts";
import { sqlName } from "../../run/warehouse.ts";
import { nodesIn, type Parser, SqlProblem } from "../../sql/index.ts";
import { quoteName, quoteText } from "../../sql/quoting.ts";
import type { Property } from "../facts/fact.ts";
import { type Declared, type Language, type TypeReader, typeReaderOf } from "../language.ts";
import type { Version } from "../queries/versions.ts";
import { type ColumnDefinition, type SourceTable, tableWith } from "./tables.ts";

const MOST_GIVEN_VALUES = 5000;

/** The real columns and types of some tables, by SQL name. */
export type Layouts = ReadonlyMap<string, readonly (readonly [name: string, type: string])[]>;

/** What a model's select list says of the table that stands in for it. Names are as they are stored. */
export interface Outline {
  readonly columns: readonly { readonly name: string; readonly dataType: string | undefined }[];
  readonly isOpen: boolean;
}

/** The names and types of a table's columns, in order. It has none if it does not exist. */
export const columnsSql = (table: string): string => `
  select attname, pg_catalog.format_type(atttypid, atttypmod) from pg_catalog.pg_attribute
  where attrelid = pg_catalog.to_regclass(${quoteText(table)}) and attnum > 0 and not attisdropped order by attnum`;

async function firstRows(connection: Connection, table: string, columns: readonly string[]): Promise<readonly Row[]> {
  const list = columns.map((column) => `${quoteName(column)}::text`);
  // A view may fail on its rows.
  const read = await orRefusal(connection.query(`select ${list} from ${table} limit ${MOST_GIVEN_VALUES}`));
  return read instanceof SqlError ? [] : read.rows;
}

const valuesAt = (rows: readonly Row[], place: number): (string | null)[] => rows.map((row) => row[place] ?? null);

/** A table that is in the database already. */
async function storedTable(connection: Connection, source: Source, { warehouse }: Language): Promise<SourceTable> {
  const name = sqlName(source.relation);
  const columns = warehouse
    ? await warehouse.columnsOf(connection, name)
    : (await connection.query(columnsSql(name))).rows.map(([column, type]) => ({
        name: column ?? "",
        declaredType: type ?? "text",
      }));
  const given: SourceTable["given"] = async (column) => valuesAt(await firstRows(connection, name, [column]), 0);
  return tableWith({ name, label: displayName(source), isOpen: false, given }, columns);
}

const isFaultOfFile = (error: unknown): boolean =>
  error instanceof SqlError || error instanceof UserError || error instanceof SqlProblem;

/** The table that a seed will make. A file that does not load has no values, and fails when its turn comes. */
async function seedTable(connection: Connection, project: Project, seed: Seed): Promise<SourceTable> {
  let csv: CsvTable | undefined;
  try {
    csv = await readSeedTableAhead(project, seed);
  } catch (error) {
    if (!isFaultOfFile(error)) throw error;
  }
  const columns = (csv?.columns ?? []).map(({ name, sqlType, warehouseType }) => ({
    name: quotesColumns(seed) ? name : name.toLowerCase(),
    declaredType: sqlType,
    warehouseType,
  }));
  const names = columns.map(({ name }) => name);
  const load = async (): Promise<readonly Row[]> => {
    const copy = "pg_temp.dbt_gate_seed";
    try {
      await connection.query(`begin; ${csv?.createSql(copy)}`);
      await csv?.copyInto(connection, copy);
      return await firstRows(connection, copy, names);
    } catch (error) {
      if (isFaultOfFile(error)) return [];
      throw error;
    } finally {
      await connection.query("rollback");
    }
  };
  let rows: Promise<readonly Row[]> | undefined;
  const given: SourceTable["given"] = async (column) => {
    rows ??= load();
    return valuesAt(await rows, names.indexOf(column));
  };
  return tableWith({ name: sqlName(seed.relation), label: seed.name, isOpen: false, given }, columns);
}

/** The column that a setting such as `loaded_at_field: synced::timestamp` takes for a moment. */
function momentColumn(parser: Parser, setting: string | undefined, ...more: Property[]): ColumnDefinition[] {
  const expression = setting === undefined ? undefined : parser.expression(setting);
  if (!expression) return [];
  const cast = nodesIn(expression).findLast((node) => node.kind === "cast" && node.operand.kind === "column");
  const column = cast?.kind === "cast" ? cast.operand : expression;
  if (column.kind !== "column") return [];
  const type: Property = { kind: "type", type: "timestamp", strength: cast ? "cast" : "declared" };
  return [{ name: column.name, properties: [type, { kind: "cast", content: "timestamp" }, ...more] }];
}

const declaredOf = ({ declaredType, warehouseType }: Declared = {}): Declared => ({ declaredType, warehouseType });

/** The columns that the YAML gives a table. Of two types for one column, the first counts. */
async function listedColumns(
  sources: readonly Source[],
  typeOf: TypeReader,
  language: Language,
): Promise<ColumnDefinition[]> {
  const listed: ColumnDefinition[] = [];
  const { parser, warehouse } = language;
  for (const source of sources) {
    for (const column of source.columns) {
      const [name, declared] = [language.columnName(column), await typeOf(column.dataType)];
      // A warehouse with structs lists their fields as `address.city`.
      const [root = name, ...path] = warehouse?.hasStructs && !column.quote ? name.split(".") : [];
      const fieldTypes = declared.warehouseType && new Map([[path.join("."), declared.warehouseType]]);
      listed.push(path.length > 0 ? { name: root, fieldTypes: fieldTypes || undefined } : { name, ...declared });
    }
    listed.push(
      ...momentColumn(parser, source.loadedAtField, { kind: "time-of-day" }),
      ...momentColumn(parser, configText(source, "event_time")),
    );
  }
  return [...groupBy(listed, ({ name }) => name)].map(([name, mentions]) => ({
    name,
    confirmed: true,
    ...declaredOf(mentions.find(({ declaredType }) => declaredType)),
    fieldTypes: new Map(mentions.flatMap(({ fieldTypes = [] }) => [...fieldTypes])),
    properties: mentions.flatMap(({ properties = [] }) => properties),
  }));
}

/** The selected columns in their order, with the YAML's types first. Only an open table has the YAML's other columns. */
async function outlinedColumns(
  { columns, isOpen }: Outline,
  listed: readonly ColumnDefinition[],
  typeOf: TypeReader,
  { warehouse }: Language,
): Promise<ColumnDefinition[]> {
  const others = new Map(listed.map((column) => [column.name, column]));
  const selected: ColumnDefinition[] = [];
  for (const [name, mentions] of groupBy(columns, ({ name }) => name)) {
    const dataType = mentions.find((mention) => mention.dataType)?.dataType;
    const [own, bound] = [others.get(name), warehouse?.declared(dataType) ?? (await typeOf(dataType))];
    // A warehouse's select list has the types that its readers get in production, whatever the YAML says.
    const declared = [warehouse && bound, own, bound].find((one) => one?.declaredType);
    selected.push({ ...own, name, ...declaredOf(declared), confirmed: true });
    others.delete(name);
  }
  return isOpen ? [...selected, ...others.values()] : selected;
}

export interface DeclaredTablesRequest {
  /** The first version's word counts for more. */
  readonly versions: readonly Version[];
  readonly layouts: Layouts | undefined;
  /** By SQL name. */
  readonly outlines?: ReadonlyMap<string, Outline> | undefined;
  isStored(relation: RelationName): boolean;
}

/** The sources and seeds of the versions, with the columns that are known without reading a model. */
export async function declaredTables(
  connection: Connection,
  language: Language,
  { versions, layouts, outlines, isStored }: DeclaredTablesRequest,
): Promise<SourceTable[]> {
  const typeOf = typeReaderOf(language, connection);
  const inputs = versions.flatMap(({ compiler: { project }, nodes }) =>
    [...nodes.filter((node) => node.kind === "seed"), ...nodes.filter((node) => node.kind === "source")].map(
      (node) => ({ project, node }),
    ),
  );
  const tableOf = async (name: string, project: Project, node: Seed | Source, all: Source[]): Promise<SourceTable> => {
    if (node.kind === "seed") return seedTable(connection, project, node);
    if (isStored(node.relation)) return storedTable(connection, node, language);
    const layout = layouts?.get(name);
    const columns = layout ? [] : await listedColumns(all, typeOf, language);
    const outline = outlines?.get(name);
    if (outline)
      return tableWith(
        { name, label: node.name, isOpen: outline.isOpen },
        await outlinedColumns(outline, columns, typeOf, language),
      );
    for (const [column, dataType] of layout ?? []) {
      const declared = await typeOf(dataType);
      // What a warehouse's catalog calls `array` or `struct`, with no parts, is inferred.
      columns.push({
        name: column,
        ...(declared.declaredType || language.warehouse ? declared : { declaredType: "text" }),
      });
    }
    return tableWith({ name, label: displayName(node), isOpen: !layout }, columns);
  };
  const tables: SourceTable[] = [];
  for (const [name, mentions] of groupBy(inputs, ({ node }) => sqlName(node.relation))) {
    const [first] = mentions;
    const sources = mentions.map(({ node }) => node).filter((node) => node.kind === "source");
    if (first) tables.push(await tableOf(name, first.project, first.node, sources));
  }
  return tables;
}
