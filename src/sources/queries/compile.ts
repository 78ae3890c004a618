import type { Compiler } from "../../compile/compiler.ts";
import { unlessFatal } from "../../database/refusals.ts";
import { configText } from "../../project/config.ts";
import { hasRelation, isEphemeral, type Node, type SqlNode, storedName } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { sqlName } from "../../run/warehouse.ts";
import type { Parser, Query } from "../../sql/index.ts";
import type { Schema } from "../schema/schema.ts";
import { areAlike } from "./bindings.ts";
import { declarationsOf, needsNoSql, type Reach } from "./declarations.ts";
import type { CompiledSql, ParsedNode } from "./parsed-node.ts";
import { type Rehearsal, Sandbox, type SandboxSettings } from "./sandbox.ts";
import type { Version, Versions } from "./versions.ts";

const NO_SQL: CompiledSql = { sql: undefined, queries: [], introspects: false, listed: [] };

const isBuiltFromSql = (node: Node): node is SqlNode => node.kind === "model" || node.kind === "snapshot";

function isSameSql(one: CompiledSql, other: CompiledSql): boolean {
  const partsOf = ({ sql, introspects, queries, listed, asked = [] }: CompiledSql): unknown[] => [
    ...[sql, introspects, queries.length],
    ...[...queries, ...listed, ...asked],
  ];
  return areAlike(partsOf(one), partsOf(other), Object.is);
}

/** Whether a node is a source or a staging model. */
function isNearSource(project: Project, id: string | undefined): boolean {
  const node = project.nodes.get(id ?? "");
  if (!node) return false;
  const isSource = (other: string): boolean => nodeOf(project, other).kind === "source";
  return /^(stg|base|src)_/.test(node.name) || [node.id, ...node.parents].some(isSource);
}

/** The parents that a template named in its questions to the catalog. One that named none may list any. */
function parentsAskedAbout(node: Node, project: Project, questions: Rehearsal["questions"]): string[] {
  const parents = node.parents.map((id) => nodeOf(project, id)).filter(hasRelation);
  const named = parents.filter(({ relation }) => questions.some((names) => names(storedName(relation).name)));
  return (named.length > 0 ? named : parents).map(({ relation }) => sqlName(relation));
}

/** Compiles and parses the nodes of base and head. Only those whose templates ask the database compile twice. */
export class QueryCompiler {
  /** Each node as the last pass found it. */
  private readonly latest = new Map<Node, ParsedNode>();
  private readonly parser: Parser;

  constructor(
    private readonly versions: Versions,
    private readonly sandbox: SandboxSettings,
  ) {
    this.parser = sandbox.language.parser;
  }

  /** The nodes as they compile on this schema: the base's, then the head's own, each after its parents. */
  async compile(schema: Schema): Promise<ParsedNode[]> {
    const { base, head, affected } = this.versions;
    const unchanged = new Map(head.nodes.filter(({ id }) => !affected.has(id)).map((node) => [node.id, node]));
    const parsed = new Map<Node, ParsedNode>();
    const compileAll = async (version: Version, sandbox: Rehearsal): Promise<void> => {
      const tests = version.nodes.filter((node) => node.kind === "test" || node.kind === "unit_test");
      for (const own of [...version.nodes.filter(isBuiltFromSql), ...tests]) {
        // What the change does not reach compiles alike on both sides.
        const node = (unchanged.get(own.id) ?? own) as typeof own;
        const { compiler } = unchanged.has(own.id) ? head : version;
        const onBase = version === (base ?? head);
        const one = parsed.get(node) ?? (await this.parse(node, compiler, onBase, sandbox));
        parsed.set(node, one);
        this.latest.set(node, one);
        if (!isEphemeral(node)) sandbox.add(one);
      }
    };
    const { warehouse } = this.sandbox.language;
    for (const version of base ? [base, head] : [head]) {
      const work = (sandbox: Rehearsal): Promise<void> => compileAll(version, sandbox);
      await (warehouse?.withSandbox(warehouse, this.sandbox, schema, work) ?? Sandbox.with(this.sandbox, schema, work));
    }
    return [...parsed.values()];
  }

  /** The base's tests pass on real data, however far down they are. A change's tests are yet to prove themselves. */
  private reachOf(node: ParsedNode["node"], project: Project, onBase: boolean): Reach {
    if (onBase || node.kind === "snapshot") return "all";
    if (node.kind !== "test" || this.versions.base?.compiler.project.nodes.has(node.id)) return "unconfirmed";
    return isNearSource(project, node.attachedTo) ? "unjoined" : "none";
  }

  private async parse(
    node: ParsedNode["node"],
    compiler: Compiler,
    onBase: boolean,
    sandbox: Rehearsal,
  ): Promise<ParsedNode> {
    const { project } = compiler;
    const earlier = this.latest.get(node);
    if (earlier && !earlier.introspects) return earlier;
    await compiler.invocation.pause();
    const isStoodIn = project.fixtures.has(node.id);
    const isSkipped = node.kind === "unit_test" || (node.kind === "test" ? needsNoSql(node, this.parser) : isStoodIn);
    const compiled = isSkipped ? NO_SQL : await this.compiledSql(node, compiler, sandbox);
    // The very same node, so that what was found out about it still holds.
    if (earlier && isSameSql(earlier, compiled)) return earlier;
    const reach = this.reachOf(node, project, onBase);
    const testRole = reach === "all" || reach === "unjoined" ? "obeyed test" : "ignored test";
    const isUnread = isBuiltFromSql(node) && compiled.sql === undefined;
    return {
      ...compiled,
      node,
      role: node.kind === "test" ? testRole : "model",
      onBase,
      onHead: compiler === this.versions.head.compiler,
      relation: isBuiltFromSql(node) && !isStoodIn ? sqlName(node.relation) : undefined,
      declarations: isUnread ? [] : declarationsOf(node, { project, language: this.sandbox.language, reach, onBase }),
    };
  }

  private async compiledSql(node: SqlNode, compiler: Compiler, sandbox: Rehearsal): Promise<CompiledSql> {
    const [known, answered] = [sandbox.questions.length, sandbox.asked.length];
    const first = await this.render(node, compiler, sandbox, "first");
    const introspects = sandbox.questions.length > known;
    const listed = introspects ? parentsAskedAbout(node, compiler.project, sandbox.questions.slice(known)) : [];
    const asked = (): Query[] => [...new Set(sandbox.asked.slice(answered))];
    if (!first) return { ...NO_SQL, introspects, listed, asked: asked() };
    const built = { sql: first.sql, queries: [first.query], introspects, listed };
    if (configText(node, "materialized") !== "incremental") return { ...built, asked: asked() };
    // A later run often asks its own table for the newest row.
    sandbox.add({ ...built, node, relation: sqlName(node.relation) });
    const later = await this.render(node, compiler, sandbox, "later");
    if (later) return { ...built, queries: [first.query, later.query], asked: asked() };
    // The column that it asks for may be one that the next pass knows.
    return { ...built, introspects: sandbox.questions.length > known, asked: asked() };
  }

  /** A node that does not compile or parse teaches nothing here, and fails when it runs. */
  private async render(
    node: SqlNode,
    compiler: Compiler,
    sandbox: Rehearsal,
    run: "first" | "later",
  ): Promise<{ sql: string; query: Query } | undefined> {
    try {
      const sql = await compiler.compile(compiler.scopeOfRun(node, sandbox, run));
      const query = this.parser.query(sql);
      return query && { sql, query };
    } catch (error) {
      return unlessFatal(error);
    }
  }
}
