import type { Compiler } from "../compile/compiler.ts";
import type { Connection } from "../database/types.ts";
import type { Source } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { sqlName, type Warehouse } from "../run/warehouse.ts";
import { loadParser, type Parser } from "../sql/index.ts";
import { type Constraints, inferConstraints } from "./constraints/constraints.ts";
import type { NodeFacts } from "./facts/collect.ts";
import { memoized } from "./memoized.ts";
import { QueryCompiler } from "./queries/compile.ts";
import { namespacesOf, versionOf } from "./queries/versions.ts";
import { generateRows } from "./rows/generator.ts";
import { loadTable } from "./rows/load.ts";
import type { Rows } from "./rows/sql.ts";
import { type CheckedSchema, correctTypes } from "./schema/corrections.ts";
import { declaredTables, type Layouts, type Outline } from "./schema/declared.ts";
import { inferSchema } from "./schema/infer.ts";
import type { SourceTable } from "./schema/tables.ts";

export interface GenerationRequest {
  readonly head: Compiler;
  readonly base: Project | undefined;
  readonly affected: ReadonlySet<string>;
  readonly changed: ReadonlySet<string>;
  /** The head's nodes that are to run. */
  readonly due: ReadonlySet<string>;
  /** The sources to make rows for, of either version. */
  readonly sources: readonly Source[];
  readonly warehouse: Pick<Warehouse, "mayHold">;
  readonly layouts?: Layouts | undefined;
  /** What is known of the sources that stand in for models, by SQL name. */
  readonly outlines?: ReadonlyMap<string, Outline> | undefined;
}

export interface Generated extends CheckedSchema {
  /** By SQL name. */
  readonly tables: ReadonlyMap<string, { readonly table: SourceTable; readonly rows: Rows }>;
  readonly constraints: Constraints;
  /** The head's nodes that have a say in the tables, by id. */
  readonly nodes: ReadonlyMap<string, NodeFacts>;
}

/** Templates ask the same questions in each pass, most give the same SQL, and many tests name the same column. */
function remembering({ statements, query, expression }: Parser): Parser {
  return { statements: memoized(statements), query: memoized(query), expression: memoized(expression) };
}

/** Works out the source tables from both versions of the project: columns and types, then constraints, then rows. */
export async function generate(connection: Connection, request: GenerationRequest): Promise<Generated> {
  const { affected, changed, due, sources, warehouse, layouts, outlines } = request;
  const head = versionOf(request.head.project, sources, request.head);
  const base = request.base && versionOf(request.base, sources, request.head);
  const versions = base ? [head, base] : [head];
  const parser = remembering(await loadParser());
  const sandbox = { connection, parser, namespaces: namespacesOf(versions) };

  const declared = await declaredTables(connection, parser, {
    versions,
    layouts,
    outlines,
    isStored: (relation) => warehouse.mayHold(relation),
  });
  const compiler = new QueryCompiler({ head, base, affected }, sandbox);
  const { schema: inferred, facts, nodes } = await inferSchema(declared, (schema) => compiler.compile(schema));
  const needed = request.head.project.buildGraph.withAncestors(due);
  const running = head.nodes.flatMap(({ id }) => (needed.has(id) && nodes.get(id)) || []);
  const { schema, refusals } = await correctTypes(sandbox, { schema: inferred, facts, nodes: running, changed });

  const constraints = inferConstraints(facts);

  const byName = new Map(schema.tables.map((table) => [table.name, table]));
  const wanted = [...new Set(sources.flatMap(({ relation }) => byName.get(sqlName(relation)) ?? []))];
  const made = await generateRows(wanted, schema, constraints, request.head.invocation.startedAt);
  const tables = new Map([...made].map(([table, rows]) => [table.name, { table, rows }]));
  return { schema, refusals, constraints, nodes, tables };
}

export async function loadGenerated(connection: Connection, { schema, tables }: Generated): Promise<void> {
  for (const { table, rows } of tables.values()) await loadTable(connection, schema, table, rows);
}
