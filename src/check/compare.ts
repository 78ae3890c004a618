import { type BoundSides, headLineage, reviewColumns } from "../findings/columns.ts";
import type { CompareContext } from "../findings/context.ts";
import type { Grounds } from "../findings/evidence/label.ts";
import { proveSameLogic } from "../findings/evidence/proofs.ts";
import { rehearseIncrementals } from "../findings/incremental/index.ts";
import { searchForWitnesses } from "../findings/logic/index.ts";
import { storeDeepViews } from "../findings/outputs/deep-views.ts";
import { proveUnmoved } from "../findings/outputs/in-memory.ts";
import { Outputs } from "../findings/outputs/outputs.ts";
import { profileNovelties } from "../findings/releases/novelties.ts";
import { Replayer } from "../findings/replay.ts";
import { ranOutOfTime } from "../findings/same-error.ts";
import { buildTwice, needingSecondBuild } from "../findings/second-build.ts";
import { reviewReferenceData } from "../findings/tests/reference-data.ts";
import { Trees } from "../findings/trees.ts";
import { unbuiltOnBase } from "../findings/unchecked/uncompared.ts";
import type { Options } from "../options/options.ts";
import { nodeOf } from "../project/project.ts";
import type { Comparison, Edit, Finding, Report } from "../report/model.ts";
import type { Outcome } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import type { Reporter } from "../runtime/host.ts";
import { FixtureLoader } from "../sources/fixtures/loader.ts";
import type { LoadedSources } from "../sources/load.ts";
import { compareText } from "../words.ts";
import type { BaseResult } from "./base/side.ts";
import type { CheckPlan } from "./plan.ts";
import { resultBlocks } from "./verdict.ts";

export interface BuildComparison {
  readonly findings: readonly Finding[];
  readonly edits: readonly Edit[] | undefined;
  readonly comparisons: readonly Comparison[];
  readonly metrics: Report["metrics"];
  readonly profiles: Report["profiles"];
  readonly sides: BoundSides | undefined;
  readonly grounds: Pick<Grounds, "proofs" | "searches">;
  /** The head's outcomes, where a model that breaks on a later run has failed. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
}

async function reviewEditedTests({ base, testPairs }: CheckPlan, context: CompareContext): Promise<Finding[]> {
  if (!base || testPairs.length === 0) return [];
  const { compiler, warehouse } = context.head;
  // A source that only the base's test reads has no rows yet. Generated ones would say nothing about that test.
  const unread = testPairs
    .flatMap(({ reads }) => reads.map((id) => nodeOf(compiler.project, id)))
    .filter(
      (node) => node.kind === "source" && !warehouse.mayHold(node.relation) && compiler.project.fixtures.has(node.id),
    );
  await new FixtureLoader(warehouse, compiler, base).load(compiler.project, [...new Set(unread)]);
  const { reviewTests } = await import("../findings/tests/review.ts");
  return reviewTests(context, base, testPairs);
}

/** Compares what both commits built, for changes that their tests do not see. */
export async function compareBuilds(
  options: Options,
  reporter: Reporter,
  plan: CheckPlan,
  head: Runner,
  baseResult: BaseResult | undefined,
  { origins }: LoadedSources,
): Promise<BuildComparison> {
  const base = baseResult?.built;
  const { database } = head.warehouse;
  const context: CompareContext = {
    head,
    base,
    digests: baseResult?.digests,
    changes: plan.changes,
    affected: plan.affected,
    renames: plan.renames,
    showsValues: !database.withholdsValues,
    replayer: new Replayer(),
    trees: new Trees(),
    lineage: headLineage(head, plan.selection),
    notice: (problem) => reporter.notice(problem),
  };
  if (base) reporter.stage("Comparing with the base");
  const unbuilt = base ? unbuiltOnBase(plan, head.outcomes, base) : [];
  // A database that is kept must end with the project's own views.
  if (database.engine !== "pg-mem" && !options.keepDatabase) await storeDeepViews(context);
  const outputs = new Outputs(context);
  let compared: Pick<Outputs, "findings" | "comparisons"> = outputs;
  if (database.engine !== "pg-mem") await outputs.compare();
  // A failed gate needs no more reasons, and so no slower engine.
  else if (baseResult && ![...head.outcomes.values()].some((outcome) => resultBlocks(options, outcome)))
    compared = await proveUnmoved(context, baseResult.compiler);
  const proofs =
    baseResult && compared.comparisons.length > 0 ? await proveSameLogic(context, baseResult.compiler) : undefined;
  const isDue = (id: string): boolean => plan.chosen.has(id) && !proofs?.hasSameSql(id);
  const witnessed = await searchForWitnesses(context, { origins, findings: compared.findings, isDue });
  const columns = baseResult && (await reviewColumns(plan, plan, head, context.lineage, baseResult));
  const profiled = await profileNovelties(context, compared.findings, origins);
  const hasMetrics = [...plan.affected].some((id) => id.startsWith("metric."));
  const metrics = hasMetrics
    ? await (await import("../findings/metrics/index.ts")).compareMetrics(context, compared.findings)
    : undefined;
  const ofTests = await reviewEditedTests(plan, context);
  const ofReferences = await reviewReferenceData(context, ofTests);

  const built = [...plan.chosen.keys()]
    .filter((id) => plan.affected.has(id) && !plan.head.fixtures.has(id) && head.outcomes.get(id)?.status === "success")
    .map((id) => nodeOf(plan.head, id));
  const isUnaltered = (id: string): boolean => Boolean(proofs?.unaltered.has(id) && proofs.hasSameSql(id));
  const rehearsed = await rehearseIncrementals(context, built, (id) => outputs.originOf(id), isUnaltered);
  const edited = needingSecondBuild(head, plan.changes);
  const suspects = new Set([...rehearsed.failing.keys(), ...edited]);
  const wereSlow = edited.length === 0 && [...rehearsed.failing.values()].every(ranOutOfTime);
  // A second build has the hooks and the materialization that the first could not run.
  const whole = [...suspects].filter(({ id }) => !head.outcomes.get(id)?.spared);
  const failures = await buildTwice(head, base, whole, plan.renames, wereSlow);
  if (options.keepDatabase) await context.replayer.remove(database);
  return {
    findings: [
      ...unbuilt,
      ...compared.findings,
      ...witnessed.findings,
      ...(columns?.findings ?? []),
      ...(profiled?.findings ?? []),
      ...ofTests,
      ...ofReferences,
      ...rehearsed.findings,
    ],
    edits: columns?.edits,
    metrics,
    profiles: profiled?.profiles,
    sides: columns?.sides,
    comparisons: compared.comparisons.sort((left, right) => compareText(left.node, right.node)),
    grounds: { proofs, searches: witnessed.searches },
    outcomes: new Map([...head.outcomes, ...failures]),
  };
}
