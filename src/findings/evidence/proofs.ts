import type { Compiler } from "../../compile/compiler.ts";
import type { BoundProject } from "../../lineage/bound-project.ts";
import { isIncremental } from "../../lineage/materializations.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { Node, SqlNode } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { type Aspect, differences } from "../../select/differences.ts";
import { changedMacros, Reach } from "../../select/reach.ts";
import { isSameLogic } from "../../sql/index.ts";
import { baseSide, bindSide, headSide } from "../columns.ts";
import type { CompareContext } from "../context.ts";
import { HookEdits } from "../outputs/hook-edits.ts";
import { readsRows } from "./templates.ts";

/** What can differ in a node without a say in its rows, once its SQL is known to mean the same. */
const HARMLESS: readonly Aspect[] = ["body", "relation", "persisted_descriptions", "freshness"];

const isQuery = (node: Node | undefined): node is SqlNode => node?.kind === "model" || node?.kind === "snapshot";

/** What is proven of the nodes that a change reaches. */
export interface Proofs {
  /** Whether the node's SQL means what the base's does, that of the ephemeral models in it included. */
  hasSameSql(id: string): boolean;
  /** The changed nodes whose SQL, config and hooks all do what the base's do. */
  readonly unaltered: ReadonlySet<string>;
  /** The nodes whose columns change places, which a reader's `union` of `select *` would show. */
  readonly reordered: ReadonlySet<string>;
}

function meansTheSame(
  before: BoundProject,
  after: BoundProject,
  node: Node,
  renames: CompareContext["renames"],
): boolean {
  const [was, now] = [before.queriesOf(renames.get(node.id) ?? node.id), after.queriesOf(node.id)];
  const runs = isIncremental(node) ? 2 : 1;
  return (
    was.length === runs &&
    now.length === runs &&
    now.every((query, run) => was[run] !== undefined && isSameLogic(was[run], query, renames))
  );
}

/** The changed models and snapshots whose own queries mean the same on both sides. */
async function withSameQueries(
  context: CompareContext,
  base: Compiler,
): Promise<{ same: Set<string>; reordered: Set<string> }> {
  const { head, changes, renames, affected } = context;
  const { project } = head.compiler;
  const { database } = head.warehouse;
  const pairs = [...changes.keys()].flatMap((id) => {
    const [now, was] = [nodeOf(project, id), base.project.nodes.get(renames.get(id) ?? id)];
    const isStoodIn = project.fixtures.has(id) || base.project.fixtures.has(was?.id ?? "");
    return isQuery(now) && isQuery(was) && !isStoodIn ? { now, was } : [];
  });
  const [same, reordered] = [new Set<string>(), new Set<string>()];
  if (pairs.length === 0) return { same, reordered };
  const after = (await context.lineage()).bound;
  const bound = pairs.filter(({ now }) => after.queriesOf(now.id).length > 0);
  const side = baseSide(headSide(head), base, context.base, affected);
  const before = await bindSide(
    database,
    side,
    bound.map(({ was }) => was.id),
  );
  for (const { now, was } of bound.filter((pair) => meansTheSame(before, after, pair.now, renames)))
    if (!(await readsRows(context, head.compiler, now)) && !(await readsRows(context, base, was))) same.add(now.id);
  const orderIn = (version: BoundProject, { id }: Node): string =>
    JSON.stringify(version.queriesOf(id)[0]?.output.columns.map(({ name }) => name));
  for (const { now, was } of bound) if (orderIn(after, now) !== orderIn(before, was)) reordered.add(now.id);
  return { same, reordered };
}

/** Tells whether a changed macro or var is used by a node's hooks, config or materialization. */
function usesChangeBesideSql({ project, invocation, templates }: Compiler, base: Project): (node: Node) => boolean {
  const reach = new Reach(project, base, invocation.vars, templates);
  const macros = changedMacros(project, base);
  return (node) => {
    const uses = reach.usesBesideCode(node);
    return [...reach.changedUses(node.package, macros).keys()].some((use) => uses.some((group) => group.has(use)));
  };
}

export async function proveSameLogic(context: CompareContext, base: Compiler): Promise<Proofs> {
  const { head, changes, renames } = context;
  const { project } = head.compiler;
  const { same: sameQueries, reordered } = await withSameQueries(context, base);
  const hookEdits = new HookEdits(context);
  const unaltered = new Set<string>();
  let usesChange: ((node: Node) => boolean) | undefined;
  for (const [id, { aspects }] of changes) {
    const node = nodeOf(project, id);
    if (aspects.every((aspect) => aspect === "freshness")) unaltered.add(id);
    if (!sameQueries.has(id)) continue;
    const former = nodeOf(base.project, renames.get(id) ?? id);
    const own = differences({ project, node }, { project: base.project, node: former });
    if (!own.every(({ aspect }) => HARMLESS.includes(aspect)) || (await hookEdits.write(node))) continue;
    if (aspects.includes("macros") || aspects.includes("new"))
      usesChange ??= usesChangeBesideSql(head.compiler, base.project);
    if (!usesChange?.(node)) unaltered.add(id);
  }
  return {
    hasSameSql(id) {
      const node = nodeOf(project, id);
      return [node, ...inputsOf(project, node).ephemerals].every(
        (own) => !changes.has(own.id) || (sameQueries.has(own.id) && (own === node || !reordered.has(own.id))),
      );
    },
    unaltered,
    reordered,
  };
}
