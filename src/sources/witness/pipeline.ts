import { orRefusal, unlessFatal } from "../../database/refusals.ts";
import type { Row } from "../../database/types.ts";
import type { CompareContext } from "../../findings/context.ts";
import { sqlReading, tableName } from "../../findings/trees.ts";
import { inputsOf } from "../../project/inputs.ts";
import { displayName, hasCode, hasRelation, isBuilt, isEphemeral, type Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { type Outcome, postgresSqlOf } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { withSession } from "../../run/session.ts";
import { sqlName } from "../../run/warehouse.ts";
import {
  bind,
  type Catalog,
  isBuiltIn,
  isRoutine,
  nodesIn,
  type Query,
  rewrite,
  storedType,
  type TableRef,
} from "../../sql/index.ts";
import { quoteName } from "../../sql/quoting.ts";
import type { LoadedSources } from "../load.ts";
import { feeding, isStoodIn } from "../needs.ts";
import { type Layout, readLayouts, type StoredColumn } from "./catalog.ts";
import { type InputTable, isInput, type Relation, type Step, withAncestors } from "./relations.ts";
import { Routines } from "./routines.ts";

/** A seed is mostly read whole, as a witness may need one certain row of it. */
const SAMPLES = { seed: 1000, other: 40 };
const CATALOG_SCHEMAS = ["pg_catalog", "information_schema"];

export type Builds = Pick<CompareContext, "head" | "base" | "affected" | "renames" | "trees" | "showsValues">;
export type Side = "head" | "base";

/** Why a model cannot be run on made-up rows. The message is a clause. */
export class Obstacle extends Error {}

function tablesIn(query: Query): TableRef[] {
  return nodesIn(query).filter((node) => node.kind === "table");
}

/** Gives a schema to each table that is named without one. */
function qualified(query: Query): Query {
  const ctes = new Set(nodesIn(query).flatMap((node) => ("ctes" in node ? node.ctes.map(({ name }) => name) : [])));
  const isBare = ({ schema, name }: TableRef): boolean => !schema && !ctes.has(name) && !name.startsWith("pg_");
  if (!tablesIn(query).some(isBare)) return query;
  return rewrite(query, (node) => (node.kind === "table" && isBare(node) ? { ...node, schema: "public" } : node));
}

/** Turns built models into steps that can run on other rows. The two sides share all that is the same on both. */
export class Pipelines {
  private readonly relations = new Map<string, Relation | undefined>();
  private readonly layouts = new Map<string, Layout | undefined>();
  private readonly hasOutsideRows: boolean;
  private aliases = 0;
  readonly routines: Routines;

  constructor(
    readonly builds: Builds,
    private readonly origins: LoadedSources["origins"],
  ) {
    this.routines = new Routines(builds.head.warehouse.database, builds.trees);
    const outside = ["template-database", "setup-sql"];
    this.hasOutsideRows = !builds.showsValues || [...origins.values()].some(({ origin }) => outside.includes(origin));
  }

  /** A model of that side with all above it. Throws an `Obstacle`. */
  async model(side: Side, node: Node): Promise<Step> {
    const above = feeding(this.projectOf(side), [node.id]);
    await this.describe(above.flatMap((one) => this.storedNameOf(side, one) ?? []));
    const relation = await this.relationOf(side, node);
    if (relation?.kind !== "step") throw new Obstacle("its SQL has syntax that cannot be run on other rows");
    return relation;
  }

  /** Any query over the relations that a node of that side reads, such as a test's. */
  async step(side: Side, node: Node, written: Query, columns: readonly StoredColumn[] = []): Promise<Step> {
    const query = qualified(written);
    const project = this.projectOf(side);
    const parents = new Map(inputsOf(project, node).relations.map((one) => [sqlName(one.relation), one]));
    const reads = new Map<string, Relation>();
    for (const table of tablesIn(query)) {
      if (!table.schema || CATALOG_SCHEMAS.includes(table.schema)) continue;
      const name = tableName(table);
      const parent = parents.get(name) ?? this.builtAt(project, name, node);
      const relation = parent ? await this.relationOf(side, parent) : await this.inputOf(name, name, undefined);
      if (relation) reads.set(name, relation);
    }
    await this.routines.learn(query);
    return this.over(reads, { query, columns, node, label: displayName(node) });
  }

  /** The same query over other relations. */
  over(
    reads: Step["reads"],
    { query, columns, node, label }: Pick<Step, "query" | "columns" | "node" | "label">,
  ): Step {
    const catalog: Catalog = (table) => {
      const relation = table.schema ? reads.get(tableName(table)) : undefined;
      const typed = relation?.columns.map(({ name, bareType }) => ({ name, type: storedType(bareType) }));
      return relation && typed && { id: relation.alias, columns: typed };
    };
    const binding = bind(query, catalog, this.routines.semantics);
    return { kind: "step", alias: this.newAlias(), query, binding, reads, columns, node, label };
  }

  newAlias(): string {
    return `dbt_gate_relation_${++this.aliases}`;
  }

  /** What a table that is named without `ref()` is, unless the reader is not built after it. */
  private builtAt(project: Project, name: string, reader: Node): Node | undefined {
    const known = [
      ...feeding(project, [reader.id]),
      ...[...project.nodes.values()].filter((one) => one.kind === "source"),
    ];
    return known.find(
      (one) => one !== reader && hasRelation(one) && !isEphemeral(one) && sqlName(one.relation) === name,
    );
  }

  private projectOf(side: Side): Project {
    return (side === "base" && this.builds.base?.project) || this.builds.head.compiler.project;
  }

  private successorOf({ id }: Node): Node | undefined {
    const { head, renames } = this.builds;
    return head.compiler.project.nodes.get([...renames].find(([, former]) => former === id)?.[0] ?? id);
  }

  private storedNameOf(side: Side, node: Node): string | undefined {
    const own = side === "base" ? this.builds.base?.tableOf(node.id) : undefined;
    return own ?? (hasRelation(node) && (node.kind === "source" || isBuilt(node)) ? sqlName(node.relation) : undefined);
  }

  private async describe(names: readonly string[]): Promise<void> {
    const missing = [...new Set(names)].filter((name) => !this.layouts.has(name));
    if (missing.length === 0) return;
    const found = await this.builds.head.warehouse.database.withConnection((one) => readLayouts(one, missing));
    for (const name of missing) this.layouts.set(name, found.get(name));
  }

  async relationOf(side: Side, node: Node): Promise<Relation | undefined> {
    const key = `${side} ${node.id}`;
    if (!this.relations.has(key)) this.relations.set(key, await this.make(side, node));
    return this.relations.get(key);
  }

  private async make(side: Side, node: Node): Promise<Relation | undefined> {
    const { head, base } = this.builds;
    const runner = side === "base" ? base?.runner : head;
    const outcome = runner?.outcomes.get(node.id);
    const successor = side === "base" ? this.successorOf(node) : undefined;
    const stored = this.storedNameOf(side, node);
    if (stored === undefined) return undefined;
    // The base runs only what the change affects.
    if (successor && !outcome && node.kind === "model" && !isEphemeral(successor))
      return this.relationOf("head", successor);
    const query = runner && (await this.queryOf(runner, node, outcome));
    if (!query) {
      const shared = successor && (await this.relationOf("head", successor));
      return shared?.kind === "input" ? shared : this.inputOf(stored, displayName(node), node);
    }
    await this.describe([stored]);
    const step = await this.step(side, node, query, this.layouts.get(stored)?.columns);
    // A calendar or a list of codes is the same on any input, so it is read and not worked out again.
    const isConstant = [...step.reads.values()].every(
      (one) => one.kind === "input" && one.isKnown && one.node?.kind === "model",
    );
    if (isConstant && side === "head" && !this.builds.affected.has(node.id))
      return this.inputOf(stored, displayName(node), node, true);
    const isSame = successor && postgresSqlOf(head.outcomes.get(successor.id)) === postgresSqlOf(outcome);
    const shared = isSame ? await this.relationOf("head", successor) : undefined;
    const readsSame = shared?.kind === "step" && [...step.reads].every(([name, one]) => shared.reads.get(name) === one);
    return readsSame ? shared : step;
  }

  /** Nothing for a node whose rows do not follow from a query that can run again. */
  private async queryOf(runner: Runner, node: Node, outcome: Outcome | undefined): Promise<Query | undefined> {
    const { project } = runner.compiler;
    if (node.kind !== "model" || outcome?.status !== "success" || isStoodIn(project, node)) return undefined;
    const query = await this.builds.trees.of(postgresSqlOf(outcome) || undefined);
    if (!query || sqlReading(query, new Map()) === undefined) return undefined;
    if (outcome.sqlMayHoldValues && (await readsRows(runner, node)))
      throw new Obstacle(`the SQL of \`${displayName(node)}\` is made from rows that must not be shown`);
    if (this.hasOutsideRows && (await callsReader(runner, query)))
      throw new Obstacle(`\`${displayName(node)}\` calls a function that may read rows from outside`);
    return query;
  }

  private async inputOf(
    stored: string,
    label: string,
    node: Node | undefined,
    isKnown = node?.kind === "seed",
  ): Promise<InputTable | undefined> {
    const known = this.relations.get(stored);
    if (known?.kind === "input") return known;
    await this.describe([stored]);
    const layout = this.layouts.get(stored);
    if (!layout) return undefined;
    const origin = node && this.origins.get(node.id)?.origin;
    const isOwn = isKnown || origin === "fixture" || origin === "seed" || !this.hasOutsideRows;
    const samples = isOwn ? await this.sample(stored, layout, SAMPLES[node?.kind === "seed" ? "seed" : "other"]) : [];
    const table: InputTable = {
      ...layout,
      kind: "input",
      alias: this.newAlias(),
      label: node ? label : label.replaceAll('"', ""),
      node,
      stored,
      isKnown,
      samples: samples.map((row) => row.slice(1)),
      size: isKnown ? Number(samples[0]?.[0] ?? 0) : 0,
    };
    this.relations.set(stored, table);
    return table;
  }

  /** Each row starts with the count of all. */
  private async sample(stored: string, { columns }: Layout, most: number): Promise<readonly Row[]> {
    const cells = columns.map(({ name }) => `${quoteName(name)}::text`);
    const sql = `select ${[`(select count(*) from ${stored})`, ...cells]} from ${stored} limit ${most}`;
    const result = await orRefusal(this.builds.head.warehouse.database.withConnection((one) => one.query(sql)));
    return "rows" in result ? result.rows : [];
  }
}

/** Whether the model's template, or that of an ephemeral model inside it, is given rows by a query. */
function readsRows({ compiler, warehouse, outcomes }: Runner, node: Node): Promise<boolean> | boolean {
  const { ephemerals } = inputsOf(compiler.project, node);
  if (ephemerals.length === 0) return outcomes.get(node.id)?.sqlMayHoldValues === true;
  return withSession(warehouse.database, async (session) => {
    for (const one of [...ephemerals, node].filter(hasCode)) {
      const sql = await (async () => compiler.compile(compiler.scopeOf(one, session)))().catch(unlessFatal);
      if (sql === undefined) return true;
    }
    return session.readRows;
  });
}

/** Whether the query calls a function of the user's whose result may rest on more than its arguments. */
async function callsReader({ warehouse }: Runner, query: Query): Promise<boolean> {
  const calls = nodesIn(query).filter((node) => node.kind === "call");
  const own = calls.filter((call) => !isBuiltIn(call) && !isRoutine(call)).map(({ name }) => name);
  if (own.length === 0) return false;
  const { rows } = await warehouse.database.withConnection((connection) =>
    connection.query(`
      select proname from pg_catalog.pg_proc where oid >= 16384 and prokind = 'f'
        and prolang not in (select oid from pg_catalog.pg_language where lanname in ('c', 'internal'))
        and (provolatile <> 'i' or pg_get_functiondef(oid) ~* '\\mfrom\\M')`),
  );
  return rows.some(([name]) => own.includes(name ?? ""));
}

/** The input tables that only one of two models reads. */
export function unsharedInputs(one: Step, other: Step): InputTable[] {
  const [left = [], right = []] = [one, other].map((step) => withAncestors([step]).filter(isInput));
  return [...left.filter((table) => !right.includes(table)), ...right.filter((table) => !left.includes(table))];
}
