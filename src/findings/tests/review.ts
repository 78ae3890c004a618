import { type DataTest, hasRelation, type Node } from "../../project/nodes.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import { withConfig } from "../../project/with-config.ts";
import type { Finding } from "../../report/model.ts";
import { mayDraw } from "../../run/draw.ts";
import { isFailure, isFailureOrWarning, type Outcome } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";
import { sqlName } from "../../run/warehouse.ts";
import type { CompareContext } from "../context.ts";
import { EditJudge } from "./data-tests.ts";
import { removalOf, UNDEFINED_COLUMN, type Weakening, weakeningOf, wouldHave } from "./findings.ts";
import type { TestPair } from "./pairs.ts";
import { Tables } from "./tables.ts";
import { UnitTestReview } from "./unit-tests.ts";
import { landed, runnerOn, type Version, versionOf } from "./versions.ts";

type Builds = Pick<CompareContext, "head" | "base" | "renames" | "replayer">;

/** How many new tests are tried in the place of an old one, so that replacing hundreds takes linear time. */
const MOST_CANDIDATES = 12;

function isMilder(now: Outcome | undefined, before: Outcome | undefined): boolean {
  if (!now || !isFailureOrWarning(before) || before.status === "error") return false;
  return now.status === "pass" || (now.status === "warn" && isFailure(before));
}

/** Reviews data tests. Both versions of each are compiled against the head's relations, which undoes a model's rename. */
class DataTestReview {
  private readonly versions = new Map<DataTest, Version>();
  /** The new tests that stand for an old one on a renamed column. */
  private readonly successors = new Set<DataTest>();

  private constructor(
    private readonly builds: Builds,
    private readonly runners: { readonly base: Runner; readonly head: Runner },
    private readonly judge: EditJudge,
  ) {}

  static async open(builds: Builds, base: Project, pairs: readonly TestPair[]): Promise<DataTestReview> {
    const { head, renames, replayer } = builds;
    const { project } = head.compiler;
    const [inHead, inBase, baseTables] = [new Map<string, Node>(), new Map<string, Node>(), new Map<string, string>()];
    for (const id of new Set(pairs.flatMap(({ reads, after }) => [...reads, ...(after?.parents ?? [])]))) {
      const [node, formerId] = [await landed(head, replayer, nodeOf(project, id)), renames.get(id) ?? id];
      const table = builds.base?.tableOf(formerId);
      inHead.set(id, node);
      inBase.set(formerId, node);
      if (table && hasRelation(node)) baseTables.set(sqlName(node.relation), table);
    }
    const runners = { base: runnerOn(head, base, inBase), head: runnerOn(head, project, inHead) };
    return new DataTestReview(builds, runners, await EditJudge.load(new Tables(head.warehouse.database), baseTables));
  }

  async review(pair: TestPair, before: DataTest, after: DataTest | undefined): Promise<Finding[]> {
    const { head, base } = this.builds;
    const isMissing = (id: string): boolean =>
      (head.outcomes.get(id)?.status ?? "success") !== "success" && !id.startsWith("source.");
    const outcome = pair.reads.some(isMissing)
      ? undefined
      : await this.runners.base.runNode(withConfig(before, "store_failures", false));
    const was = await versionOf(this.runners.base, before);
    if (!after)
      return (await this.isReplaced(was, pair, outcome)) ? [] : [removalOf(head.compiler.project, pair, outcome)];

    const [now, result] = [await this.versionOf(after), head.outcomes.get(after.id)];
    // A query that never ran found nothing, and one that no longer runs is reported as an error.
    const wasBroken = outcome?.status === "error" && base?.runner.outcomes.get(before.id)?.status === "error";
    const ofQuery = wasBroken || result?.status === "error" ? [] : await this.judge.ofQuery(was, now);
    const ways: Weakening[] = [...this.judge.ofSettings(was, now), ...ofQuery];
    if (ways.length > 0 && (await this.isReplaced(was, pair, outcome))) return [];
    const isShown = isMilder(result, outcome) && ![was, now].some(({ sql = "" }) => mayDraw(sql));
    if (isShown && !ways.some(({ isCertain }) => isCertain))
      ways.push({ how: "it lets rows through that it did not", isCertain: true });
    return weakeningOf(after, ways, wouldHave(before, outcome));
  }

  /** Whether a new test on the same models finds all that this one did. */
  private async isReplaced(was: Version, { newTests }: TestPair, outcome: Outcome | undefined): Promise<boolean> {
    const followsRename = outcome?.sqlState === UNDEFINED_COLUMN;
    const likeness = ({ generic }: DataTest): number =>
      Number(generic?.name === was.test.generic?.name) + Number(generic?.column === was.test.generic?.column);
    const candidates = newTests
      .filter((test) => !followsRename || !this.successors.has(test))
      .sort((left, right) => likeness(right) - likeness(left));
    for (const test of candidates.slice(0, MOST_CANDIDATES)) {
      const now = await this.versionOf(test);
      if (this.judge.ofSettings(was, now).length > 0 || (await this.judge.ofQuery(was, now)).length > 0) continue;
      if (followsRename) this.successors.add(test);
      return true;
    }
    return false;
  }

  private async versionOf(test: DataTest): Promise<Version> {
    const version = this.versions.get(test) ?? (await versionOf(this.runners.head, test));
    this.versions.set(test, version);
    return version;
  }
}

/** The tests that the change removes or weakens, and what the base's version of each says of the head. */
export async function reviewTests(builds: Builds, base: Project, pairs: readonly TestPair[]): Promise<Finding[]> {
  const { head, renames } = builds;
  const { project } = head.compiler;
  const ofData = pairs.filter(({ before }) => before.kind === "test");
  const dataTests = ofData.length > 0 ? await DataTestReview.open(builds, base, ofData) : undefined;
  const unitTests = new UnitTestReview(runnerOn(head, project, new Map()), base, renames);
  const findings: Finding[] = [];
  for (const pair of pairs) {
    const { before, after } = pair;
    if (before.kind === "test" && dataTests)
      findings.push(...(await dataTests.review(pair, before, after?.kind === "test" ? after : undefined)));
    else if (before.kind === "unit_test" && after?.kind === "unit_test") {
      const passes = head.outcomes.get(after.id)?.status === "pass";
      const failedOnBase = builds.base?.runner.outcomes.get(before.id)?.status === "fail";
      findings.push(...(await unitTests.review(before, after, { passes, failedOnBase })));
    } else findings.push(removalOf(project, pair));
  }
  return findings;
}
