import type { Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Report, Result, Verdict } from "../report/model.ts";
import { isFailure, type Outcome } from "../run/outcome.ts";
import { writeFreshness, writeRunResults } from "../runtime/artifacts.ts";
import { blankReport, timed } from "../runtime/blank-report.ts";
import { buildHead, HOOK_REASON } from "../runtime/build-head.ts";
import { withMissingNeeds } from "../runtime/needs.ts";
import { resultOf } from "../runtime/results.ts";
import type { Run } from "../runtime/run.ts";
import { chooseAsDbt, hasSelectors } from "../runtime/selection.ts";
import { listOrigins } from "../runtime/source-rows.ts";
import { BUILT_KINDS, isRunnable, keeping, type Selection, sameReason } from "../select/selection.ts";

const KINDS = {
  build: BUILT_KINDS,
  run: ["model"],
  test: ["test", "unit_test"],
  seed: ["seed"],
  snapshot: ["snapshot"],
  "source freshness": ["source"],
} as const satisfies Record<string, readonly Node["kind"][]>;

export type BuildCommand = keyof typeof KINDS;

/** In dbt's commands every failure counts. */
function resultsOf(project: Project, outcomes: ReadonlyMap<string, Outcome>, selection: Selection): Result[] {
  return [...outcomes].map(([id, outcome]) => {
    const result = resultOf(project, nodeOf(project, id), outcome, selection.get(id) ?? HOOK_REASON);
    return isFailure(outcome) ? { ...result, blocks: true } : result;
  });
}

function verdictOf(results: readonly Result[]): Verdict {
  if (results.some(isFailure)) return "fail";
  return results.some(({ status }) => status === "warn") ? "warn" : "pass";
}

/** The chosen unit tests whose model is not chosen. `dbt build` runs a unit test only as a step before its model. */
function loneUnitTests(project: Project, chosen: ReadonlySet<string>): Node[] {
  return [...chosen]
    .map((id) => nodeOf(project, id))
    .filter(({ kind, parents }) => kind === "unit_test" && !chosen.has(parents[0] ?? ""));
}

/** Runs the selected nodes of the kinds that the command is for, as dbt does. */
export async function buildSelection(command: BuildCommand, run: Run): Promise<Report> {
  const project = await run.load();
  const kinds: readonly Node["kind"][] = KINDS[command];
  const runs = (node: Node): boolean =>
    kinds.includes(node.kind) && isRunnable(node) && (node.kind !== "source" || node.freshness !== undefined);
  const chosen = await chooseAsDbt(run, project);
  if (command === "build") {
    const lone = loneUnitTests(project, chosen);
    for (const { id } of lone) chosen.delete(id);
    if (lone.length > 0)
      run.notice({
        message: "As in dbt, `build` runs no unit test whose model is not selected. Use `test` for those.",
      });
  }
  let selection = keeping(project, sameReason(chosen, "is selected"), runs);
  let outcomes: ReadonlyMap<string, Outcome> = new Map();
  let sources: Report["sources"] = [];
  if (selection.size > 0) {
    const warehouse = await run.openWarehouse();
    const asked = selection;
    // In a kept database dbt builds no parent, so it tries the selected nodes whatever becomes of one.
    const stops = ({ id }: Node): boolean => !warehouse.database.reused || asked.has(id);
    selection = await withMissingNeeds(warehouse, project, selection, run.options);
    const { runner, loaded } = await buildHead(run, warehouse, {
      project,
      selection,
      testsGate: command === "build",
      stops,
    });
    outcomes = runner.outcomes;
    sources = listOrigins(loaded);
  }
  if (command === "source freshness") writeFreshness(run, project, outcomes);
  else writeRunResults(run, project, outcomes);
  const blank = blankReport(command, run.options, run.workTree);
  const results = resultsOf(project, outcomes, selection);
  return timed({
    ...blank,
    verdict: verdictOf(results),
    ...run.dialectReport,
    engine: run.database.engine ?? null,
    project: { ...blank.project, name: project.root.name },
    scope: { kind: hasSelectors(run.options) ? "selected" : "all" },
    results,
    sources,
    notices: run.notices,
  });
}
