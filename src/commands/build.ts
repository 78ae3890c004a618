import type { Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Report } from "../report/model.ts";
import { isFailure, type Outcome } from "../run/outcome.ts";
import { writeFreshness, writeRunResults } from "../runtime/artifacts.ts";
import { blankReport, timed } from "../runtime/blank-report.ts";
import { buildHead, HOOK_REASON } from "../runtime/build-head.ts";
import { resultOf } from "../runtime/results.ts";
import type { Run } from "../runtime/run.ts";
import { chooseAsDbt, hasSelectors } from "../runtime/selection.ts";
import { openWarehouse } from "../runtime/setup.ts";
import { listOrigins } from "../runtime/source-rows.ts";
import { isRunnable, keeping, type Selection, sameReason, withNeeds } from "../select/selection.ts";

export const BUILT_KINDS: readonly Node["kind"][] = [
  "model",
  "seed",
  "snapshot",
  "test",
  "unit_test",
  "function",
  "exposure",
  "saved_query",
];

const KINDS = {
  build: BUILT_KINDS,
  run: ["model"],
  test: ["test", "unit_test"],
  seed: ["seed"],
  snapshot: ["snapshot"],
  "source freshness": ["source"],
} as const satisfies Record<string, readonly Node["kind"][]>;

export type BuildCommand = keyof typeof KINDS;

/** The report of one of dbt's commands, where every failure counts. */
function commandReport(
  command: string,
  run: Run,
  project: Project,
  outcomes: ReadonlyMap<string, Outcome>,
  selection: Selection,
): Report {
  const blank = blankReport(command, run.options, run.workTree);
  const results = [...outcomes].map(([id, outcome]) => {
    const result = resultOf(project, nodeOf(project, id), outcome, selection.get(id) ?? HOOK_REASON);
    return isFailure(outcome) ? { ...result, blocks: true } : result;
  });
  return timed({
    ...blank,
    verdict: results.some(isFailure) ? "fail" : results.some(({ status }) => status === "warn") ? "warn" : "pass",
    engine: run.lease.engine ?? null,
    project: { ...blank.project, name: project.root.name },
    scope: { kind: hasSelectors(run.options) ? "selected" : "all" },
    results,
    notices: run.notices,
  });
}

/** `dbt build` runs a unit test only as a step before its model. */
function dropLoneUnitTests(run: Run, project: Project, chosen: Set<string>): void {
  const lone = [...chosen]
    .map((id) => nodeOf(project, id))
    .filter(({ kind, parents }) => kind === "unit_test" && !chosen.has(parents[0] ?? ""));
  for (const { id } of lone) chosen.delete(id);
  if (lone.length > 0)
    run.notice({ message: "As in dbt, `build` runs no unit test whose model is not selected. Use `test` for those." });
}

/** `build`, `run`, `test`, `seed`, `snapshot` and `source freshness`, as in dbt. */
export async function runCommand(command: BuildCommand, run: Run): Promise<Report> {
  const project = await run.load();
  const kinds: readonly Node["kind"][] = KINDS[command];
  const runs = (node: Node): boolean =>
    kinds.includes(node.kind) && isRunnable(node) && (node.kind !== "source" || node.freshness !== undefined);
  const chosen = await chooseAsDbt(run, project);
  if (command === "build") dropLoneUnitTests(run, project, chosen);
  let selection = keeping(project, sameReason(chosen, "is selected"), runs);
  let outcomes: ReadonlyMap<string, Outcome> = new Map();
  let sources: Report["sources"] = [];
  if (selection.size > 0) {
    const warehouse = await openWarehouse(run);
    if (!warehouse.database.reused) selection = withNeeds(project, selection);
    const { runner, supply } = await buildHead(run, warehouse, { project, selection, testsGate: command === "build" });
    outcomes = runner.outcomes;
    sources = listOrigins(supply);
  }
  (command === "source freshness" ? writeFreshness : writeRunResults)(run, project, outcomes);
  return { ...commandReport(command, run, project, outcomes, selection), sources };
}
