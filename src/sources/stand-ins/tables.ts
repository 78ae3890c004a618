import { Compiler } from "../../compile/compiler.ts";
import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import { isEphemeral, type RelationName, type Source } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { sqlName, type Warehouse } from "../../run/warehouse.ts";
import { type StoredTable, UNKNOWN } from "../../sql/index.ts";
import { quoteText } from "../../sql/quoting.ts";
import { type Generated, generate } from "../generate.ts";
import { loadTable } from "../rows/load.ts";
import type { Outline } from "../schema/declared.ts";
import { viewFrom, type Wanted } from "./view.ts";

/** Postgres tries the guessed types on the readers this far down, and tries them all again for each other guess. */
const JUDGED_DEPTH = 2;

/** The types that no column can have, and their arrays. */
const UNSTORABLE = [UNKNOWN, "null", "record", "void"];

/** The columns of a select list, where it tells them all. */
export function closedColumns(selected: StoredTable | undefined): string[] | undefined {
  if (!selected || selected.wildcards?.length || selected.columns.length === 0) return undefined;
  return [...new Set(selected.columns.map(({ name }) => name))];
}

/** What the select lists of head and base say of the one table that serves both. */
export function outlineOf(selected: readonly StoredTable[]): Outline {
  const columns = selected
    .flatMap(({ columns }) => columns)
    .map(({ name, type }) => ({
      name,
      dataType: UNSTORABLE.some((start) => type.startsWith(start)) ? undefined : type,
    }));
  return { columns, isOpen: !selected.every(closedColumns) };
}

export interface StandInRequest {
  readonly head: Compiler;
  readonly base: Project | undefined;
  readonly affected: ReadonlySet<string>;
  readonly changed: ReadonlySet<string>;
  readonly due: ReadonlySet<string>;
  readonly warehouse: Warehouse;
  readonly wanted: readonly (Wanted & { readonly outline?: Outline })[];
  /** Whether the head has made the node's table. */
  hasTable(id: string): boolean;
}

/** Makes up rows for the tables, which fit their readers on both sides and the tables that those join them to. */
export function generateStandIns(request: StandInRequest): Promise<Generated> {
  const { head, base, affected, changed, due, warehouse, wanted, hasTable } = request;
  const isDue = (id: string): boolean => {
    const node = head.project.nodes.get(id);
    return !node || due.has(id) || isEphemeral(node);
  };
  const project = viewFrom(head.project, { wanted, hasTable, takesPart: isDue });
  const before =
    base &&
    viewFrom(base, {
      wanted,
      // A table that the change affects may have other columns on the base.
      hasTable: (id) => hasTable(id) && !affected.has(id),
      takesPart: isDue,
    });
  const outlines = new Map(
    wanted.flatMap(({ source, outline }) => (outline ? [[sqlName(source.relation), outline]] : [])),
  );
  const sources = wanted.map(({ source }) => source);
  const compiler = new Compiler(project, head.invocation, head.templates);
  return warehouse.database.withConnection((connection) =>
    generate(connection, {
      head: compiler,
      base: before,
      affected,
      changed,
      due: project.buildGraph.withDescendants(
        sources.map(({ id }) => id),
        JUDGED_DEPTH,
      ),
      sources,
      warehouse,
      outlines,
    }),
  );
}

/** Drops whatever stands under the name, as a build that failed in a hook may leave. */
export async function dropRelation(warehouse: Warehouse, relation: RelationName): Promise<void> {
  const name = sqlName(relation);
  await warehouse.database.withConnection(async (connection) => {
    const { rows } = await connection.query(
      `select type from pg_catalog.pg_identify_object('pg_class'::regclass, pg_catalog.to_regclass(${quoteText(name)}), 0)`,
    );
    const type = rows[0]?.[0];
    if (type) await connection.query(`drop ${type} ${name} cascade`);
  });
}

/** Creates the generated table under a side's own name for it, with `only` these columns if they are known. Gives whether it could. */
export async function loadStandIn(
  warehouse: Warehouse,
  { source, generated }: { readonly source: Source; readonly generated: Generated },
  relation: RelationName,
  only?: readonly string[],
): Promise<boolean> {
  const made = generated.tables.get(sqlName(source.relation));
  if (!made) throw new Error(`No rows were generated for ${source.id}`);
  const all = made.table.columns;
  const columns = only?.flatMap((name) => all.find((column) => column.name === name) ?? []) ?? all;
  const places = columns.map((column) => all.indexOf(column));
  const rows = made.rows.map((row) => places.map((place) => row[place] ?? null));
  await warehouse.createSchemasFor([relation]);
  const loaded = await orRefusal(
    warehouse.database.withConnection((connection) =>
      loadTable(connection, generated.schema, { ...made.table, name: sqlName(relation), columns }, rows),
    ),
  );
  if (loaded instanceof SqlError) return false;
  warehouse.add(relation);
  return true;
}
