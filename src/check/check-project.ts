import { coverageOf, untested } from "../findings/coverage.ts";
import { quoted } from "../findings/phrases.ts";
import { removalOf } from "../findings/tests/findings.ts";
import { leftOutOfCheckout, missedBase } from "../findings/unchecked/uncompared.ts";
import { changedUnsupportedFiles, untriedFreshness } from "../findings/unchecked/unsupported.ts";
import { fingerprint } from "../jinja/index.ts";
import { displayName } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Finding, Report } from "../report/model.ts";
import { lineageOf } from "../runtime/results.ts";
import type { Run } from "../runtime/run.ts";
import { onlyIn } from "../select/renames.ts";
import { compareText } from "../words.ts";
import type { Against } from "./base/find.ts";
import { buildAndCompare } from "./build-and-compare.ts";
import { type CheckPlan, planCheck } from "./plan.ts";
import { withoutPivotedNames } from "./withhold.ts";

function noticeLostModels(run: Run, { head, base, renames }: CheckPlan): void {
  if (!base) return;
  for (const [now, before] of renames) {
    const names = [displayName(nodeOf(head, now)), displayName(nodeOf(base, before))];
    run.notice({ message: `\`${names[0]}\` is taken to be the base's \`${names[1]}\` under a new name.` });
  }
  const renamed = new Set(renames.values());
  const removed = onlyIn(base, head).filter(({ id }) => !renamed.has(id));
  if (removed.length > 0) run.notice({ message: `This change removes ${quoted(removed.map(displayName).sort())}.` });
}

/** A removed data test is run once more, even when nothing else is due. */
function needsDatabase({ selection, testPairs }: CheckPlan): boolean {
  return selection.size > 0 || testPairs.some(({ before }) => before.kind === "test");
}

/** dbt passes over an empty file, so production would keep the model's old table without a word. */
function emptied({ head, changes }: CheckPlan): Finding[] {
  return [...changes.keys()].flatMap((id): Finding[] => {
    const node = nodeOf(head, id);
    if (node.kind !== "model" || node.code.source !== "") return [];
    const message = `\`${displayName(node)}\` is an empty file, so it is never built. Give it SQL, or delete it.`;
    return [{ kind: "unchecked", node: id, level: "warn", message, location: node.location }];
  });
}

/** A model whose file switches it off for this target or these vars may well run in production. */
function switchedOff({ head, base }: CheckPlan): Finding[] {
  const earlier = new Map([...(base?.nodes.values() ?? []), ...(base?.disabled ?? [])].map((node) => [node.id, node]));
  return (base ? head.disabled : []).flatMap((node): Finding[] => {
    if (node.kind !== "model" || node.package !== head.root.name || head.nodes.has(node.id)) return [];
    const before = earlier.get(node.id);
    const isSame = before?.kind === "model" && fingerprint(before.code.source) === fingerprint(node.code.source);
    if (isSame || !/\benabled\s*=[\s(]*(?![\s(]|false\b|true\b)/i.test(node.code.source)) return [];
    const message = `\`${displayName(node)}\` is disabled here, so its edit did not run. Run a check with the \`target\` or \`vars\` that enable it.`;
    return [{ kind: "unchecked", node: node.id, level: "warn", message, location: node.location }];
  });
}

/** What the two projects show by themselves. Where a database ran, the removed tests have been tried on it. */
function findingsInFiles(plan: CheckPlan): Finding[] {
  const { head, changes, chosen, testPairs } = plan;
  const removals = needsDatabase(plan) ? [] : testPairs.map((pair) => removalOf(head, pair));
  const isChecked = (id: string): boolean =>
    chosen.has(id) || head.graph.childrenOf(id).some((child) => chosen.has(child));
  return [
    ...missedBase(plan),
    ...removals,
    ...changedUnsupportedFiles(head, plan.base),
    ...emptied(plan),
    ...switchedOff(plan),
    ...untested(head, [...changes.keys()].filter(isChecked)),
  ];
}

/** Reads the project, runs what is due and fills in the report, all but which findings block and its verdict. */
export async function checkProject(blank: Report, run: Run, against: Against): Promise<Report> {
  const { options, lease } = run;
  const plan = await planCheck(run, against);
  noticeLostModels(run, plan);
  const compared = needsDatabase(plan) ? await buildAndCompare(run, plan) : {};
  const findings = [
    ...(compared.findings ?? []),
    ...findingsInFiles(plan),
    ...(options.freshness ? [] : untriedFreshness(plan.head, plan.changes)),
    ...leftOutOfCheckout(plan.head, against.base?.leftOut ?? []),
  ];
  findings.sort((left, right) => compareText(left.node, right.node));
  const report: Report = {
    ...blank,
    project: { ...blank.project, name: plan.head.root.name },
    scope: { ...blank.scope, ...plan.scope },
    lineage: lineageOf(plan.head, plan.selection.keys(), plan.changes),
    ...compared,
    findings,
    coverage: {
      head: coverageOf(plan.head),
      ...(plan.base && { base: coverageOf(plan.base) }),
      ...(options.minCoverage !== undefined && { minimum: options.minCoverage }),
    },
    engine: lease.engine ?? null,
    notices: run.notices,
  };
  return run.withholdsValues ? { ...withoutPivotedNames(report, plan.head, plan.base), values_withheld: true } : report;
}
