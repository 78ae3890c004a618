import type { Compiler } from "../compile/compiler.ts";
import type { Session } from "../compile/invocation.ts";
import type { Database } from "../database/types.ts";
import { hasCode, type SqlNode } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { errorOutcome } from "../run/explain-error.ts";
import type { Outcome } from "../run/outcome.ts";
import { withSession } from "../run/session.ts";
import type { Warehouse } from "../run/warehouse.ts";
import { withoutValues } from "../run/withholding.ts";
import { sameReason, withNeeds } from "../select/selection.ts";
import { buildHead } from "./build-head.ts";
import type { Run } from "./run.ts";
import { openWarehouse } from "./setup.ts";

class NeedsDatabase extends Error {}

const refuse = (): Promise<never> => Promise.reject(new NeedsDatabase());
const NO_DATABASE: Session = { query: refuse, begin: refuse, commit: refuse };

/** `undefined` when the template asks a database that the session does not have. */
async function compileNode(compiler: Compiler, node: SqlNode, session: Session): Promise<Outcome | undefined> {
  try {
    return { status: "success", sql: await compiler.compile(compiler.scopeOf(node, session)) };
  } catch (error) {
    return error instanceof NeedsDatabase ? undefined : errorOutcome(node, error);
  }
}

export function compileOn(database: Database, compiler: Compiler, node: SqlNode): Promise<Outcome | undefined> {
  return withSession(database, async (session) => {
    const outcome = await compileNode(compiler, node, session);
    return outcome && database.withholdsValues ? withoutValues(node, outcome, session.readRows) : outcome;
  });
}

/** The nodes that must be built before these can ask the database about their parents. */
function readBy(project: Project, asking: readonly SqlNode[]): string[] {
  const ids = new Set(asking.map(({ id }) => id));
  const needs = withNeeds(project, sameReason(ids, ""));
  return [...needs.keys()].filter(
    (id) => !ids.has(id) || project.graph.childrenOf(id).some((child) => needs.has(child)),
  );
}

/** Builds what the asking nodes read. `inputsOf` are nodes whose sources get their tables too, as all seeds then do. */
async function buildFor(
  run: Run,
  compiler: Compiler,
  warehouse: Warehouse,
  asking: readonly SqlNode[],
  inputsOf: ReadonlySet<string> | false,
): Promise<ReadonlyMap<string, Outcome> | undefined> {
  const { project } = compiler;
  const read = readBy(project, asking);
  const plan = { testsGate: false, vacuity: false };
  if (!inputsOf)
    return read.length > 0
      ? (await buildHead(run, compiler, warehouse, { ...plan, selection: sameReason(read, "") })).outcomes
      : undefined;
  // Seeds go first, as a template may look for one that it does not `ref`.
  const asksDatabase = asking.length > 0;
  const seeds = [...project.nodes.values()].filter(
    ({ id, kind }) => kind === "seed" && (asksDatabase || inputsOf.has(id)),
  );
  const selection = sameReason(
    seeds.map(({ id }) => id),
    "",
  );
  const runner = await buildHead(run, compiler, warehouse, { ...plan, selection, supplying: { due: inputsOf } });
  const due = new Set(read.filter((id) => !selection.has(id)));
  await runner.prepare(due);
  await runner.run({ ...plan, due });
  return runner.outcomes;
}

export interface CompiledNodes {
  readonly outcomes: ReadonlyMap<string, Outcome>;
  /** Absent when no database had to start. */
  readonly warehouse?: Warehouse;
}

/**
 * The SQL of each node. A database starts only if a template asks one, or with `loadsInputs`, which gives the seeds
 * and sources among the nodes their tables.
 */
export async function compileNodes(
  run: Run,
  project: Project,
  ids: ReadonlySet<string>,
  loadsInputs = false,
): Promise<CompiledNodes> {
  const offline = run.compilerOf(project);
  const { keepDatabase, setupSql, templateDatabase } = run.options;
  if (!loadsInputs && !keepDatabase && setupSql.length === 0 && templateDatabase === undefined)
    offline.mayExist = () => false;
  const outcomes = new Map<string, Outcome>();
  const asking: SqlNode[] = [];
  for (const node of [...ids].map((id) => nodeOf(project, id)).filter(hasCode)) {
    if (node.kind === "operation") continue;
    const outcome = await compileNode(offline, node, NO_DATABASE);
    if (outcome) outcomes.set(node.id, outcome);
    else asking.push(node);
  }
  if (asking.length === 0 && !loadsInputs) return { outcomes };

  const warehouse = await openWarehouse(run);
  const compiler = run.compilerOf(project);
  const built = warehouse.database.reused
    ? undefined
    : await buildFor(run, compiler, warehouse, asking, loadsInputs && ids);
  for (const node of asking) {
    // One that was just built would now compile as a later run of itself.
    const { sql, sqlMayHoldValues } = built?.get(node.id) ?? {};
    const outcome = sql === undefined ? await compileOn(warehouse.database, compiler, node) : undefined;
    outcomes.set(node.id, outcome ?? { status: "success", sql, sqlMayHoldValues });
  }
  return { outcomes, warehouse };
}
