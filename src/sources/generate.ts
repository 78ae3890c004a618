import { Compiler } from "../compile/compiler.ts";
import { SqlError } from "../database/errors.ts";
import { loadSqlParser } from "../database/parser.ts";
import { quoteName } from "../database/quoting.ts";
import type { Connection } from "../database/types.ts";
import { displayName, hasRelation, type Node, type Source, storedName } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { sqlName, type Warehouse } from "../run/warehouse.ts";
import { DeclaredTypes } from "./declared-types.ts";
import { createTableSql, Draft } from "./draft.ts";
import { correctTypes, type Refusal } from "./inference/corrections.ts";
import { type Insight, Survey, type Version } from "./inference/survey.ts";
import { Generator } from "./rows/generator.ts";
import { type Rows, tuplesOf } from "./rows/sql.ts";
import { Table } from "./table.ts";
import { csvTable, declare, storedTable } from "./tables.ts";

/** Each pass lets templates that ask for columns see one more layer of models. */
const MOST_PASSES = 6;

export interface GenerationRequest {
  readonly head: Compiler;
  readonly base: Project | undefined;
  readonly affected: ReadonlySet<string>;
  readonly changed: ReadonlySet<string>;
  /** The head's nodes that are to run. */
  readonly due: ReadonlySet<string>;
  /** The sources to make rows for, of either version. */
  readonly sources: readonly Source[];
  readonly warehouse: Warehouse;
  /** The real columns and types of some of the tables, by SQL name. */
  readonly layouts?: ReadonlyMap<string, readonly (readonly [name: string, type: string])[]> | undefined;
}

export interface Generated {
  /** By SQL name. */
  readonly tables: ReadonlyMap<string, { readonly table: Table; readonly rows: Rows }>;
  readonly insights: ReadonlyMap<string, Insight>;
  readonly refusals: ReadonlyMap<string, Refusal>;
}

/** All that reads the tables, due or not, so that their rows do not hang on what a change selects. */
function versionOf(project: Project, { head, sources }: GenerationRequest): Version {
  const names = new Set(sources.map(({ relation }) => sqlName(relation)));
  const nodes = [...project.nodes.values()];
  const own = nodes.filter((node) => node.kind === "source" && names.has(sqlName(node.relation)));
  const { buildGraph } = project;
  const involved = buildGraph.withAncestors(buildGraph.withDescendants(own.map(({ id }) => id)));
  const isInvolved = ({ id, kind, parents }: Node): boolean =>
    involved.has(id) || (kind === "test" && parents.every((parent) => involved.has(parent)));
  const compiler = new Compiler(project, { ...head.invocation, log: () => {}, notice: () => {} }, head.templates);
  compiler.mayExist = () => false;
  return { compiler, nodes: nodes.filter(isInvolved) };
}

async function tablesOf(
  connection: Connection,
  versions: readonly Version[],
  { warehouse, layouts }: GenerationRequest,
): Promise<Map<string, Table>> {
  const tables = new Map<string, Table>();
  const types = new DeclaredTypes(connection);
  for (const { compiler, nodes } of versions) {
    for (const node of nodes.toSorted((left, right) => Number(right.kind === "seed") - Number(left.kind === "seed"))) {
      if (node.kind !== "source" && node.kind !== "seed") continue;
      const name = sqlName(node.relation);
      const make = (): Promise<Table> | Table => {
        if (node.kind === "seed") return csvTable(connection, compiler.project, node);
        return warehouse.mayHold(node.relation) ? storedTable(connection, node) : new Table(name, displayName(node));
      };
      const table = tables.get(name) ?? (await make());
      tables.set(name, table);
      const layout = layouts?.get(name);
      for (const [column, dataType] of layout ?? [])
        table.field(column).declaredType = (await types.of({ dataType })) ?? "text";
      if (node.kind === "source" && !table.given && !layout) await declare(table, node, types);
    }
  }
  return tables;
}

/** Works out the columns of the source tables from both versions of the project, and makes up their rows. */
export async function generate(connection: Connection, request: GenerationRequest): Promise<Generated> {
  const { affected, changed, due, sources, layouts } = request;
  const head = versionOf(request.head.project, request);
  const base = request.base && versionOf(request.base, request);
  const versions = base ? [head, base] : [head];
  const [parse, tables] = await Promise.all([loadSqlParser(), tablesOf(connection, versions, request)]);
  const relations = versions
    .flatMap(({ nodes }) => nodes)
    .filter(hasRelation)
    .filter(({ kind }) => kind !== "test");
  const draft = new Draft(connection, parse, new Set(relations.map(({ relation }) => storedName(relation).schema)), [
    ...tables.values(),
  ]);
  const survey = new Survey({ head, base, affected }, tables, parse, draft);
  const fields = (): number => [...tables.values()].reduce((count, table) => count + table.fields.size, 0);

  await survey.pass(false);
  for (let pass = 1, known = -1; pass < MOST_PASSES && known !== fields(); pass++) {
    known = fields();
    // A table needs a column to have rows, and `star` one to list.
    for (const table of survey.introspects ? tables.values() : [])
      if (table.fields.size === 0) table.field("id").confirmed = true;
    await survey.pass(true);
  }
  const { insights } = survey;
  const needed = request.head.project.buildGraph.withAncestors(due);
  const refusals = await correctTypes({
    draft,
    insights,
    changed,
    nodes: head.nodes.filter(({ id }) => needed.has(id)),
  });

  const wanted = [...new Set(sources.flatMap(({ relation }) => tables.get(sqlName(relation)) ?? []))];
  for (const { name, fields: own } of wanted) {
    for (const field of layouts?.has(name) ? own.values() : []) if (field.isInferred) own.delete(field.name);
  }
  for (const table of wanted) if (table.fields.size === 0) table.field("id");
  const generator = await Generator.for(wanted, request.head.invocation.startedAt);
  return {
    tables: new Map(wanted.map((table) => [table.name, { table, rows: generator.rowsOf(table) }])),
    insights,
    refusals,
  };
}

/** The rows, with NULL in any column whose declared type refuses its values, as a domain or a narrow number can. */
async function acceptedRows(connection: Connection, table: Table, rows: Rows): Promise<Rows> {
  const refused = new Set<number>();
  for (const [index, field] of [...table.fields.values()].entries()) {
    const cells = tuplesOf(rows.map((row) => [row[index] ?? null]));
    if (await isRefused(connection, `begin; insert into ${table.name} (${quoteName(field.name)}) values ${cells}`))
      refused.add(index);
    await connection.query("rollback");
  }
  return rows.map((row) => row.map((cell, index) => (refused.has(index) ? null : cell)));
}

function isRefused(connection: Connection, sql: string): Promise<boolean> {
  return connection.query(sql).then(
    () => false,
    (error: unknown) => error instanceof SqlError || Promise.reject(error),
  );
}

export async function loadGenerated(connection: Connection, { tables }: Generated): Promise<void> {
  for (const { table, rows } of tables.values()) {
    const insert = (given: Rows): string => `insert into ${table.name} values ${tuplesOf(given)}`;
    await connection.query(createTableSql(table));
    if (await isRefused(connection, insert(rows)))
      await connection.query(insert(await acceptedRows(connection, table, rows)));
  }
}
