import type { Base, WorkTree } from "../files/types.ts";
import type { ProjectDiff } from "../findings/project-diff.ts";
import { settingsOf } from "../findings/settings.ts";
import { pairTests, type TestPair } from "../findings/tests/pairs.ts";
import type { Shard } from "../options/types.ts";
import { displayName, isEphemeral, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Scope } from "../report/model.ts";
import { orderOf } from "../run/order.ts";
import type { Run } from "../runtime/run.ts";
import { chooseNodes, hasSelectors } from "../runtime/selection.ts";
import { setupFiles } from "../runtime/setup.ts";
import { type Change, findChanges, whyEverything } from "../select/changes.ts";
import { findRenames } from "../select/renames.ts";
import {
  affectedBy,
  BUILT_KINDS,
  isRunnable,
  keeping,
  type Selection,
  sameReason,
  withNeeds,
} from "../select/selection.ts";
import { splitIntoShards } from "../select/shards.ts";
import type { BaseLookup } from "./base/find.ts";
import { changedHooks } from "./base/hook-changes.ts";
import { readVersions } from "./versions.ts";

/** What a check is to run, and what it compares that with. */
export interface CheckPlan extends ProjectDiff {
  /** Why a base that was due is absent or incomplete. */
  readonly whyBaseMissed: string | undefined;
  /** The base's tests that the change edits or removes. */
  readonly testPairs: readonly TestPair[];
  /** The nodes that are to be checked. */
  readonly chosen: Selection;
  /** The chosen nodes, with the ancestors that they need. */
  readonly selection: Selection;
  /** In a shard, what the whole run would have run. The source rows are made for that, so all shards get the same. */
  readonly dueInAllShards?: ReadonlySet<string>;
  readonly scope: Pick<Scope, "kind" | "why_all">;
}

async function changedSetup(patterns: readonly string[], workTree: WorkTree, base: Base): Promise<string | undefined> {
  const [now, before] = await Promise.all([
    setupFiles(patterns, workTree),
    setupFiles(patterns, workTree, base.files).catch((): string[] => []),
  ]);
  const changed = [...now, ...before].find(
    (path) => !now.includes(path) || !before.includes(path) || workTree.origin(path) !== base.files.origin(path),
  );
  return changed && `\`${changed}\` changed, which \`setup-sql\` runs`;
}

/** An ephemeral model that no other model reads is run by itself, as nothing else would show what it gives. */
function isChecked(project: Project, node: Node): boolean {
  if (isEphemeral(node)) return !project.graph.childrenOf(node.id).some((id) => /^(model|snapshot)\./.test(id));
  return (BUILT_KINDS.includes(node.kind) && isRunnable(node)) || node.kind === "operation";
}

function withFreshness(project: Project, chosen: Selection, picked: readonly string[]): Selection {
  const sources = [...project.graph.withAncestors(picked)].filter((id) => {
    const node = nodeOf(project, id);
    return node.kind === "source" && node.freshness !== undefined;
  });
  return new Map([...chosen, ...sameReason(sources, "has a freshness limit, and is read by this run")]);
}

/** The base's version of a test runs on the head's data, so what it reads must be built. */
function withTestInputs(project: Project, chosen: Selection, pairs: readonly TestPair[]): Selection {
  const inputs = pairs
    .filter(({ before }) => before.kind === "test")
    .flatMap(({ before, reads }) => [...sameReason(reads, `is read by the base's test \`${displayName(before)}\``)]);
  const needed = withNeeds(project, new Map([...inputs, ...chosen]));
  return keeping(project, needed, (node) => chosen.has(node.id) || (node.kind !== "source" && isRunnable(node)));
}

/** Tests that the change removes are run by the first shard. */
function shardOf(plan: CheckPlan, { index, count }: Shard): CheckPlan {
  const due = new Set(plan.selection.keys());
  const part = splitIntoShards(orderOf(plan.head, { due, testsGate: true }), due, count)[index - 1];
  const own = (selection: Selection): Selection => keeping(plan.head, selection, ({ id }) => part?.has(id) ?? false);
  const testPairs = plan.testPairs.filter(({ after }) => (after ? part?.has(after.id) : index === 1));
  const chosen = own(plan.chosen);
  return {
    ...plan,
    dueInAllShards: due,
    chosen,
    testPairs,
    selection: new Map([...withTestInputs(plan.head, chosen, testPairs), ...own(plan.selection)]),
  };
}

export async function planCheck(run: Run, lookup: BaseLookup): Promise<CheckPlan> {
  const { options, invocation, templates } = run;
  const { head, base: before } = await readVersions(run, lookup);
  const { project: base, why, isMissed } = before;
  const changes = base ? findChanges(head, base, invocation.vars, templates) : new Map<string, Change>();
  const whyAll =
    base && lookup.base && !isMissed
      ? (whyEverything(head, base, changes) ??
        (await changedSetup(options.setupSql, run.workTree, lookup.base)) ??
        (await changedHooks(run, head, base, changes)))
      : why;
  const runsAll = !base || whyAll !== undefined;

  // A default selector is the pull request's to edit, so it does not narrow what a change is checked by.
  const picked =
    lookup.base && !hasSelectors(options)
      ? new Set(head.nodes.keys())
      : await chooseNodes(options, run, head, base && changes);
  const everything = sameReason(
    head.nodes.keys(),
    hasSelectors(options) ? "is selected" : "is part of the whole suite",
  );
  const affected = runsAll ? new Map([...everything, ...affectedBy(head, changes)]) : affectedBy(head, changes);
  const candidates = keeping(head, affected, (node) =>
    node.kind === "operation" ? changes.has(node.id) : picked.has(node.id) && isChecked(head, node),
  );
  const chosen = options.freshness
    ? withFreshness(
        head,
        candidates,
        [...affected.keys()].filter((id) => picked.has(id)),
      )
    : candidates;
  const renames = base ? findRenames(head, base) : new Map<string, string>();
  const editedTests = base ? pairTests(head, base, changes, renames) : [];
  const testPairs = editedTests.filter(({ after, reads }) =>
    after ? chosen.has(after.id) : reads.every((id) => picked.has(id)),
  );
  // A mistake in a model's `dbt_gate` settings would otherwise show only in the next pull request, which reads them from its base.
  for (const id of changes.keys()) settingsOf(nodeOf(head, id));
  const whole: CheckPlan = {
    head,
    base,
    whyBaseMissed: isMissed ? why : undefined,
    changes,
    affected: new Set(affected.keys()),
    renames,
    testPairs,
    chosen,
    selection: withTestInputs(head, chosen, testPairs),
    scope: runsAll ? { kind: hasSelectors(options) ? "selected" : "all", why_all: whyAll } : { kind: "changed" },
  };
  return options.shard ? shardOf(whole, options.shard) : whole;
}
