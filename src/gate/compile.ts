import { relative, resolve } from "node:path";
import type { Compiler } from "../compile/compiler.ts";
import type { Session } from "../compile/invocation.ts";
import type { Database } from "../database/types.ts";
import { type Problem, UserError } from "../errors.ts";
import { displayName, hasCode, type SqlNode } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { errorOutcome } from "../run/explain-error.ts";
import type { Outcome } from "../run/outcome.ts";
import { withSession } from "../run/session.ts";
import { withoutValues } from "../run/withholding.ts";
import { sameReason, withNeeds } from "../select/selection.ts";
import { counted } from "../words.ts";
import { writeCompiled, writeRunResults } from "./artifacts.ts";
import { buildHead } from "./build.ts";
import { chooseAsDbt } from "./choose.ts";
import type { Host } from "./host.ts";
import type { Options } from "./options.ts";
import { projectFolder, targetPath } from "./place.ts";
import type { Run } from "./run.ts";
import { openWarehouse } from "./setup.ts";
import { withRun } from "./with-run.ts";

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

/** Builds what the nodes read, unless the database was kept, and then lets them ask it. */
async function compileAsking(
  run: Run,
  project: Project,
  nodes: readonly SqlNode[],
  outcomes: Map<string, Outcome>,
): Promise<void> {
  const warehouse = await openWarehouse(run);
  const compiler = run.compilerOf(project);
  const asking = sameReason(
    nodes.map((node) => node.id),
    "",
  );
  const needs = withNeeds(project, asking);
  const isRead = (id: string): boolean =>
    !asking.has(id) || project.graph.childrenOf(id).some((child) => needs.has(child));
  const selection = new Map([...needs].filter(([id]) => isRead(id) && !warehouse.database.reused));
  const built =
    selection.size > 0
      ? (await buildHead(run, compiler, warehouse, { selection, testsGate: false, vacuity: false })).outcomes
      : undefined;
  for (const node of nodes) {
    // One that was just built would now compile as a later run of itself.
    const { sql, sqlMayHoldValues } = built?.get(node.id) ?? {};
    const outcome = sql === undefined ? await compileOn(warehouse.database, compiler, node) : undefined;
    outcomes.set(node.id, outcome ?? { status: "success", sql, sqlMayHoldValues });
  }
}

/** The SQL of each node. A database starts only if a template asks one. */
async function compileNodes(run: Run, project: Project, ids: Iterable<string>): Promise<Map<string, Outcome>> {
  const compiler = run.compilerOf(project);
  const outcomes = new Map<string, Outcome>();
  const asking: SqlNode[] = [];
  const { keepDatabase, setupSql, templateDatabase } = run.options;
  if (!keepDatabase && setupSql.length === 0 && templateDatabase === undefined) compiler.mayExist = () => false;
  for (const node of [...ids].map((id) => nodeOf(project, id)).filter(hasCode)) {
    if (node.kind === "operation") continue;
    const outcome = await compileNode(compiler, node, NO_DATABASE);
    if (outcome) outcomes.set(node.id, outcome);
    else asking.push(node);
  }
  if (asking.length > 0) await compileAsking(run, project, asking, outcomes);
  for (const [id, { sql }] of outcomes) if (sql !== undefined) writeCompiled(run, nodeOf(project, id), sql);
  return outcomes;
}

/** As in dbt, a template that does not compile means that the command could not be done. */
export function compile(options: Options, host: Host): Promise<{ lines: string[]; notices: Problem[] }> {
  return withRun({ command: "compile" }, options, host, async (run) => {
    const project = await run.load();
    const outcomes = await compileNodes(run, project, await chooseAsDbt(run, project));
    writeRunResults(run, project, outcomes);
    for (const [id, { status, message, location }] of outcomes) {
      const node = nodeOf(project, id);
      if (status === "error")
        throw new UserError(`\`${displayName(node)}\` does not compile. ${message}`, location ?? node.location);
    }
    const folder = relative(".", resolve(projectFolder(run.workTree), targetPath(options, "compiled")));
    return { lines: [`Wrote the SQL of ${counted(outcomes.size, "node")} to ${folder}.`], notices: run.notices };
  });
}
