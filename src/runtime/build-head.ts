import type { BranchCoverage } from "../jinja/index.ts";
import type { Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { shownSql } from "../run/outcome.ts";
import { type Recovery, Runner } from "../run/runner.ts";
import type { Warehouse } from "../run/warehouse.ts";
import { keeping, type Selection } from "../select/selection.ts";
import { FixtureLoader } from "../sources/fixtures/loader.ts";
import { type LoadedSources, loadSources } from "../sources/load.ts";
import { writeCompiled } from "./artifacts.ts";
import { resultOf } from "./results.ts";
import type { Run } from "./run.ts";
import { sourceRequest, standInFor } from "./source-rows.ts";

export const HOOK_REASON = "runs with every command";

export interface HeadBuild {
  readonly project: Project;
  readonly selection: Selection;
  /** The base's project, whose SQL has a say in the column names of fixtures. */
  readonly base?: Project | undefined;
  readonly coverage?: BranchCoverage | undefined;
  /** Whether a passed test finds out if it saw any rows. */
  readonly vacuity?: boolean;
  readonly recovery?: Recovery;
}

/**
 * Creates the schemas and runs the start hooks. The runner that it gives shows each result as it comes, and writes the
 * compiled SQL. `due` has the nodes that are left to run.
 */
export async function startHead(
  run: Run,
  warehouse: Warehouse,
  { project, selection, base, coverage, vacuity = false, recovery }: HeadBuild,
): Promise<{ runner: Runner; due: ReadonlySet<string> }> {
  const due = new Set(keeping(project, selection, (node) => node.kind !== "operation").keys());
  const compiler = run.compilerOf(project, {
    selected: [...due],
    coverage,
    mayExist: (relation) => warehouse.mayHold(relation),
  });
  const runner = new Runner(compiler, warehouse, {
    failFast: run.options.failFast,
    samples: true,
    vacuity,
    recovery,
    standIn: standInFor(project, new FixtureLoader(warehouse, compiler, base)),
    onOutcome(node, outcome) {
      const sql = shownSql(outcome);
      if (sql !== undefined) writeCompiled(run.target, node, sql);
      if (node.kind === "operation") return;
      run.host.onProgress({ kind: "result", result: resultOf(project, node, outcome, selection.get(node.id) ?? "") });
    },
  });
  run.host.onProgress({ kind: "planned", total: due.size });
  await runner.prepare(due);
  await runner.runHooks("on-run-start");
  return { runner, due };
}

export interface CommandBuild extends Pick<HeadBuild, "project" | "selection"> {
  /** Whether a failed test skips the nodes below it, as in `dbt build`. */
  readonly testsGate?: boolean;
  /** The nodes whose sources get rows. The default is the selection. */
  readonly sourcesOf?: ReadonlySet<string>;
  /** Whether a node's failure skips those below it. By default each does. */
  readonly stops?: (node: Node) => boolean;
}

/** A whole build with no base: start hooks, source rows, the selected nodes, end hooks. */
export async function buildHead(
  run: Run,
  warehouse: Warehouse,
  { project, selection, testsGate = false, sourcesOf, stops }: CommandBuild,
): Promise<{ runner: Runner; loaded: LoadedSources }> {
  const { runner, due } = await startHead(run, warehouse, { project, selection });
  const loaded = await loadSources(sourceRequest(run.options, runner, sourcesOf ?? due));
  await runner.run({ due, testsGate }, stops);
  await runner.runHooks("on-run-end");
  return { runner, loaded };
}
