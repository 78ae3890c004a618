import type { SelectStmt } from "libpg-query";
import type { Compiler } from "../../compile/compiler.ts";
import { DatabaseUnavailable, SqlError } from "../../database/errors.ts";
import type { SqlParser } from "../../database/parser.ts";
import { UserError } from "../../errors.ts";
import { builtin } from "../../jinja/index.ts";
import { configText, hasContract } from "../../project/config.ts";
import { type DataTest, hasRelation, isEphemeral, type Node, type SqlNode } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { sqlName } from "../../run/warehouse.ts";
import type { Draft } from "../draft.ts";
import type { Field, Table } from "../table.ts";
import { fitUnitRows, obey, obeyContract, obeySettings, speaksForItself } from "./declared-tests.ts";
import { Queries } from "./queries.ts";
import { OPAQUE, Reading, type Shape, type Term, termOf } from "./terms.ts";

const SNAPSHOT_COLUMNS = ["dbt_scd_id", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_is_deleted"];

export interface Compiled {
  readonly sql: string;
  /** The query of a first build, and for an incremental model that of a later one. */
  readonly queries: readonly SelectStmt[];
}

/** What is known of one of the head's nodes. */
export interface Insight {
  readonly reading: Reading;
  readonly compiled: Compiled | undefined;
  /** Whether its template asks the database. */
  readonly introspects: boolean;
  /** The columns that it tests. */
  readonly tested: readonly Term[];
}

export interface Version {
  readonly compiler: Compiler;
  /** The nodes to read, each after its parents. */
  readonly nodes: readonly Node[];
}

export interface Versions {
  readonly head: Version;
  readonly base: Version | undefined;
  /** The nodes that may differ between the two. */
  readonly affected: ReadonlySet<string>;
}

function shapeOfTable(table: Table): Shape {
  if (!table.given) return { columns: [], open: [{ tables: [table] }] };
  return { columns: [...table.fields].map(([name, field]) => [name, termOf(field)]), open: [] };
}

/** Whether the test is declared on a source or on a staging model. */
function isNearSource(project: Project, { attachedTo }: DataTest): boolean {
  const subject = project.nodes.get(attachedTo ?? "");
  if (!subject) return false;
  return (
    /^(stg|base|src)_/.test(subject.name) ||
    [subject.id, ...subject.parents].some((id) => nodeOf(project, id).kind === "source")
  );
}

/** The SQL that stands for a node in a draft. */
export function draftSql(node: Node, { sql }: Compiled): string {
  if (node.kind !== "snapshot") return sql;
  const moments = SNAPSHOT_COLUMNS.slice(1, -1).map((name) => `localtimestamp as ${name}`);
  return `select *, ''::text as dbt_scd_id, ${moments.join(", ")} from (${sql}\n) snapshot`;
}

/** Reads the SQL and the tests of base and head, and notes in the tables' fields what they say of each. */
export class Survey {
  readonly insights = new Map<string, Insight>();
  private readonly compiled = new Map<Node, Compiled | undefined>();
  private readonly asking = new Set<Node>();

  constructor(
    private readonly versions: Versions,
    /** By SQL name. */
    private readonly tables: ReadonlyMap<string, Table>,
    private readonly parse: SqlParser,
    private readonly draft: Draft,
  ) {}

  get introspects(): boolean {
    return this.asking.size > 0;
  }

  /** One reading of both versions. The base goes first, as what it says of a column counts for more. */
  async pass(guesses: boolean): Promise<void> {
    const { base, head } = this.versions;
    for (const node of this.asking) this.compiled.delete(node);
    for (const version of base ? [base, head] : [head]) await this.draft.during(() => this.readAll(version, guesses));
  }

  private async readAll(version: Version, guesses: boolean): Promise<void> {
    const { head, affected } = this.versions;
    const relations = new Map([...this.tables].map(([name, table]) => [name, shapeOfTable(table)]));
    const { project } = version.compiler;
    const shapeOf = (id: string | undefined): Shape | undefined => {
      const node = project.nodes.get(id ?? "");
      return node && hasRelation(node) ? relations.get(sqlName(node.relation)) : undefined;
    };
    const tests = version.nodes.filter((node) => node.kind === "test" || node.kind === "unit_test");
    for (const node of [...version.nodes.filter(({ kind }) => kind === "model" || kind === "snapshot"), ...tests]) {
      const side = { base: version !== head || !this.versions.base, head: version === head };
      const reading = new Reading(
        node.id,
        side,
        node.kind === "test" ? this.forceOf(node, project, side.base) : undefined,
        guesses,
      );
      if (node.kind === "unit_test") {
        for (const { input, given } of node.inputs)
          if (input !== "this") fitUnitRows(given, shapeOf(project.resolver.find(input, node)?.id), reading);
      }
      if (node.kind !== "model" && node.kind !== "snapshot" && node.kind !== "test") continue;
      // What the change does not reach compiles alike on both sides.
      const twin = affected.has(node.id) ? undefined : head.compiler.project.nodes.get(node.id);
      const subject = (twin ?? node) as SqlNode;
      const isSkipped = node.kind === "test" ? speaksForItself(node) : project.fixtures.has(node.id);
      const compiled = isSkipped ? undefined : await this.compile(twin ? head.compiler : version.compiler, subject);
      const introspects = this.asking.has(subject);
      const queries = new Queries(reading, relations, introspects);
      const [first, later] = compiled?.queries ?? [];
      const shape = first && queries.select(first);
      if (node.kind !== "test" && !isSkipped) {
        const parents = introspects ? node.parents.flatMap((id) => shapeOf(id)?.open ?? []) : [];
        relations.set(sqlName(node.relation), this.outputOf(node, shape, parents, reading));
        if (later) queries.select(later);
        if (compiled && !isEphemeral(node)) this.draft.promise(sqlName(node.relation), draftSql(node, compiled));
      }
      const tested = node.kind === "test" ? this.obeyTest(node, project, reading, shapeOf) : [];
      if (side.head) this.insights.set(node.id, { reading, compiled, introspects, tested });
    }
  }

  private isNew({ id }: DataTest): boolean {
    return !this.versions.base?.compiler.project.nodes.has(id);
  }

  private forceOf(test: DataTest, project: Project, isOnBase: boolean): Reading["test"] {
    return isOnBase || (this.isNew(test) && isNearSource(project, test)) ? "binding" : "ignored";
  }

  /** A model that lists its parents' columns has any that they turn out to have. */
  private outputOf(node: SqlNode, shape: Shape | undefined, parents: Shape["open"], reading: Reading): Shape {
    if (!shape) return { columns: [], open: parents, partial: true };
    if (reading.side.base) {
      for (const table of shape.open.flatMap(({ tables }) => tables))
        for (const [name] of shape.columns) if (!table.fields.has(name)) table.excluded.add(name);
    }
    const open = [...shape.open, ...parents];
    obeySettings(node, { ...shape, open }, reading);
    if (reading.side.base && hasContract(node)) obeyContract(node, shape, reading);
    if (node.kind !== "snapshot") return { ...shape, open };
    return { ...shape, open, columns: [...shape.columns, ...SNAPSHOT_COLUMNS.map((name) => [name, OPAQUE] as const)] };
  }

  private obeyTest(
    test: DataTest,
    project: Project,
    reading: Reading,
    shapeOf: (id: string | undefined) => Shape | undefined,
  ): Term[] {
    const subject = project.nodes.get(test.attachedTo ?? "");
    if (!subject) return [];
    // The base's tests pass on real data, however far down they are. A change's tests are yet to prove themselves.
    const binds = (field: Field, term: Term): boolean =>
      reading.side.base || (this.isNew(test) ? isNearSource(project, test) && !term.joined : !field.confirmed);
    return obey(test, {
      reading,
      subject: shapeOf(subject.id),
      target: shapeOf(test.parents.find((id) => id !== subject.id) ?? subject.id),
      isOnSource: subject.kind === "source",
      binds,
    });
  }

  private async compile(compiler: Compiler, node: SqlNode): Promise<Compiled | undefined> {
    if (this.compiled.has(node)) return this.compiled.get(node);
    const asked = this.draft.questions;
    const first = await this.render(compiler, node, false);
    if (this.draft.questions > asked) this.asking.add(node);
    const later =
      configText(node, "materialized") === "incremental" ? await this.render(compiler, node, true) : undefined;
    const compiled = first && { sql: first.sql, queries: later ? [first.query, later.query] : [first.query] };
    this.compiled.set(node, compiled);
    return compiled;
  }

  /** A node that does not compile or parse teaches nothing here, and fails when it runs. */
  private async render(
    compiler: Compiler,
    node: SqlNode,
    isIncremental: boolean,
  ): Promise<{ sql: string; query: SelectStmt } | undefined> {
    try {
      const scope = compiler.scopeOf(node, this.draft);
      scope.define(
        "is_incremental",
        builtin("is_incremental", [], () => isIncremental),
      );
      const sql = await compiler.compile(scope);
      const [only, ...others] = this.parse(sql);
      return only?.stmt && "SelectStmt" in only.stmt && others.length === 0
        ? { sql, query: only.stmt.SelectStmt }
        : undefined;
    } catch (error) {
      if (error instanceof SqlError || (error instanceof UserError && !(error instanceof DatabaseUnavailable)))
        return undefined;
      throw error;
    }
  }
}
