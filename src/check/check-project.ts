import type { TemplateCache } from "../compile/template-cache.ts";
import { coverageOf, untested } from "../findings/coverage.ts";
import { quoted } from "../findings/phrases.ts";
import { pointAtEdits } from "../findings/places/index.ts";
import type { ProjectDiff } from "../findings/project-diff.ts";
import { removalOf } from "../findings/tests/findings.ts";
import { loosenedSettings } from "../findings/tests/gate-settings.ts";
import { refusedParts } from "../findings/unchecked/refused.ts";
import { untriedSettings } from "../findings/unchecked/settings.ts";
import { disabledModels, emptiedModels, noEnabledModel } from "../findings/unchecked/unbuilt-models.ts";
import { leftOutOfCheckout, missedBase } from "../findings/unchecked/uncompared.ts";
import { changedUnsupportedFiles, untriedFreshness } from "../findings/unchecked/unsupported.ts";
import { displayName } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { errorOf } from "../project/refusals.ts";
import type { Finding, Problem, Report } from "../report/model.ts";
import { problemOf } from "../runtime/problem.ts";
import { lineageOf } from "../runtime/results.ts";
import type { Run } from "../runtime/run.ts";
import { onlyIn } from "../select/renames.ts";
import { compareText } from "../words.ts";
import type { BaseLookup } from "./base/find.ts";
import { buildAndCompare } from "./build-and-compare.ts";
import { withoutPackageReports } from "./package-reports.ts";
import { type CheckPlan, planCheck } from "./plan.ts";
import { reviewRelease } from "./release.ts";
import { withoutPivotedNames } from "./withhold.ts";

/** Notices on the models that the change renames or removes. */
function lostModels({ head, base, renames }: ProjectDiff): Problem[] {
  if (!base) return [];
  const notices = [...renames].map(([now, before]) => {
    const names = [displayName(nodeOf(head, now)), displayName(nodeOf(base, before))];
    return { message: `\`${names[0]}\` is taken to be the base's \`${names[1]}\` under a new name.` };
  });
  const renamed = new Set(renames.values());
  const removed = onlyIn(base, head).filter(({ id }) => !renamed.has(id));
  if (removed.length > 0) notices.push({ message: `This change removes ${quoted(removed.map(displayName).sort())}.` });
  return notices;
}

/** A removed data test is run once more, even when nothing else is due. */
function needsDatabase({ selection, testPairs }: CheckPlan): boolean {
  return selection.size > 0 || testPairs.some(({ before }) => before.kind === "test");
}

/** The findings that need no database. Where one ran, the removed tests were run on it and have their findings. */
function findingsInFiles(plan: CheckPlan, templates: TemplateCache): Finding[] {
  const { head, changes, chosen, testPairs } = plan;
  const removals = needsDatabase(plan) ? [] : testPairs.map((pair) => removalOf(head, pair));
  const isChecked = (id: string): boolean =>
    chosen.has(id) || head.graph.childrenOf(id).some((child) => chosen.has(child));
  return [
    ...missedBase(plan, plan.whyBaseMissed),
    ...refusedParts(plan),
    ...removals,
    ...changedUnsupportedFiles(head, plan.base),
    ...loosenedSettings(plan),
    ...emptiedModels(plan),
    ...noEnabledModel(head),
    ...disabledModels(plan, templates),
    ...untested(head, [...changes.keys()].filter(isChecked)),
  ];
}

/** Reads the project, runs what is due and fills in the report, all but which findings block and its verdict. */
export async function checkProject(blank: Report, run: Run, lookup: BaseLookup): Promise<Report> {
  const { options, database } = run;
  const plan = await planCheck(run, lookup);
  for (const notice of lostModels(plan)) run.notice(notice);
  const { sides, ...compared } = needsDatabase(plan)
    ? withoutPackageReports(await buildAndCompare(run, plan), plan)
    : {};
  const findings = [
    ...(compared.findings ?? []),
    ...findingsInFiles(plan, run.templates),
    ...untriedSettings(plan, lookup.base?.changed ?? [], run.invocation, run.templates),
    ...(options.freshness ? [] : untriedFreshness(plan.head, plan.changes)),
    ...leftOutOfCheckout(plan.head, lookup.base?.leftOut ?? []),
  ];
  findings.sort((left, right) => compareText(left.node, right.node));
  const reviewed = await reviewRelease(run, plan, { ...blank, ...compared, findings }, sides);
  // With no base, a refusal may be new.
  const [refusal] = plan.base ? [] : plan.head.refusals.found;
  const report: Report = {
    ...blank,
    ...(refusal && { error: problemOf(errorOf(refusal), run.workTree) }),
    project: { ...blank.project, name: plan.head.root.name },
    scope: { ...blank.scope, ...plan.scope },
    lineage: lineageOf(plan.head, plan.selection.keys(), plan.changes),
    ...compared,
    ...reviewed,
    findings: pointAtEdits(plan, sides?.head.bound, reviewed.findings),
    coverage: {
      head: coverageOf(plan.head),
      ...(plan.base && { base: coverageOf(plan.base) }),
      ...(options.minCoverage !== undefined && { minimum: options.minCoverage }),
    },
    ...run.dialectReport,
    engine: database.engine ?? null,
    notices: run.notices,
  };
  return run.withholdsValues ? { ...withoutPivotedNames(report, plan.head, plan.base), values_withheld: true } : report;
}
