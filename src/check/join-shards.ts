import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../group.ts";
import { evidenceOf } from "../report/evidence.ts";
import { joinReaches } from "../report/lineage.ts";
import type { Comparison, Edit, Problem, Reach, Report, Reviewed } from "../report/model.ts";
import type { Release } from "../report/release-model.ts";
import { byReason, refreshCommand } from "../report/release-sentences.ts";
import { compareText } from "../words.ts";

/** Why these reports are not one whole run, if they are not. */
function whyIncomplete(reports: readonly Report[]): Problem | undefined {
  const runs = new Set(
    reports.map(({ scope, shard, project }) =>
      JSON.stringify([scope.head_commit, scope.base_commit, shard?.count, project.directory]),
    ),
  );
  if (runs.size > 1)
    return { message: "These reports are not shards of one run: their commits, projects or numbers of shards differ." };
  const count = reports[0]?.shard?.count ?? 1;
  const present = new Set(reports.map(({ shard }) => shard?.index ?? 1));
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !present.has(index));
  if (missing.length === 0) return undefined;
  return {
    message: `There is no report of shard ${missing.map((index) => `${index}/${count}`).join(", ")}, so its nodes were not checked. Run that job again.`,
  };
}

/** Shards share ancestors, so an item can come from several. The last of the equal ones is kept. */
function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item]))]
    .sort(([left], [right]) => compareText(left, right))
    .map(([, item]) => item);
}

/** A node that is flaky can fail in one shard alone, and a shard's own policy can be the stricter. Both must count. */
function worstLast<T extends { readonly blocks?: boolean }>(items: readonly T[], isFailure: (item: T) => boolean): T[] {
  const weightOf = (item: T): number => (item.blocks ? 2 : Number(isFailure(item)));
  return items.toSorted((left, right) => weightOf(left) - weightOf(right));
}

/** Shards share ancestors. A difference that one of them found stands, and so does a doubt of a proof. */
function bestKnownLast(left: Comparison, right: Comparison): number {
  const rankOf = (one: Comparison): number => ["same-logic", "no-difference-found", "differs"].indexOf(evidenceOf(one));
  return rankOf(left) - rankOf(right) || (left.inputs_tried ?? 0) - (right.inputs_tried ?? 0);
}

function joinReviewed(reports: readonly Report[]): Reviewed | undefined {
  const all = reports.flatMap(({ reviewed }) => reviewed ?? []);
  const [first] = all;
  if (!first || all.some(({ commit }) => commit !== first.commit)) return undefined;
  return { commit: first.commit, findings: [...new Set(all.flatMap(({ findings }) => findings))] };
}

/** Each shard traces an edit through its own models. */
function joinEdits(edits: readonly Edit[]): Edit[] {
  const byNode = groupBy(edits, ({ node }) => node);
  return distinct(edits, ({ node }) => node).map((edit) => {
    const reaches = (byNode.get(edit.node) ?? []).flatMap((own) => own.reaches ?? []);
    return reaches.length > 0 ? { ...edit, reaches: joinReaches(reaches) } : edit;
  });
}

function joinReach(all: readonly Reach[]): Reach | undefined {
  if (all.length === 0) return undefined;
  const ids = (how: keyof Reach): string[] => [...new Set(all.flatMap((reach) => reach[how]))].sort(compareText);
  return {
    as_written: ids("as_written"),
    translated: ids("translated"),
    on_stand_ins: ids("on_stand_ins"),
    not_run: ids("not_run"),
  };
}

/** A node that one shard only builds on the way may need a refresh for what another finds. */
function joinReleases(all: readonly Release[]): Release | undefined {
  if (all.length === 0) return undefined;
  const refreshes = all
    .flatMap(({ full_refresh }) => full_refresh)
    .sort(byReason)
    .reverse();
  const full_refresh = distinct(refreshes, ({ node }) => node).sort(byReason);
  return {
    command: refreshCommand(full_refresh),
    full_refresh,
    migrations: distinct(
      all.flatMap(({ migrations }) => migrations),
      ({ node, message }) => `${node} ${message}`,
    ),
    left_behind: distinct(
      all.flatMap(({ left_behind }) => left_behind),
      ({ relation }) => relation,
    ),
  };
}

/** The report of the whole run, from those of its shards. Its verdict is still to be judged. */
export function joinShards(first: Report, others: readonly Report[]): Report {
  const reports = [first, ...others];
  const results = worstLast(
    reports.flatMap((report) => report.results),
    ({ status }) => status !== "success" && status !== "pass",
  );
  const findings = worstLast(
    reports.flatMap((report) => report.findings),
    ({ level }) => level === "warn",
  );
  const isOneVariant = reports.every(({ variant }) => isDeepStrictEqual(variant, first.variant));
  const { shard: _, ...whole } = reports.find((report) => report.engine !== null) ?? first;
  return {
    ...whole,
    variant: isOneVariant ? first.variant : undefined,
    coverage: reports
      .flatMap(({ coverage }) => coverage ?? [])
      .sort((left, right) => (right.minimum ?? 0) - (left.minimum ?? 0))[0],
    error: reports.find((report) => report.error)?.error ?? whyIncomplete(reports),
    results: distinct(results, ({ id }) => id),
    findings: distinct(findings, ({ node, kind, id, message }) => `${node} ${kind} ${id ?? message}`),
    comparisons: distinct(reports.flatMap((report) => report.comparisons).sort(bestKnownLast), ({ node }) => node),
    metrics: reports.some(({ metrics }) => metrics)
      ? distinct(
          reports.flatMap(({ metrics = [] }) => metrics),
          ({ node }) => node,
        )
      : undefined,
    edits: reports.some(({ edits }) => edits) ? joinEdits(reports.flatMap(({ edits = [] }) => edits)) : undefined,
    profiles: reports.some(({ profiles }) => profiles)
      ? distinct(
          reports.flatMap(({ profiles = [] }) => profiles),
          ({ node }) => node,
        )
      : undefined,
    release: joinReleases(reports.flatMap(({ release }) => release ?? [])),
    accept_by: reports.find((report) => report.accept_by)?.accept_by,
    acceptances: reports.some(({ acceptances }) => acceptances)
      ? distinct(
          reports.flatMap(({ acceptances = [] }) => acceptances),
          (one) => JSON.stringify(one),
        )
      : undefined,
    reach: joinReach(reports.flatMap(({ reach }) => reach ?? [])),
    fixed: distinct(
      reports.flatMap((report) => report.fixed),
      ({ id }) => id,
    ),
    sources: distinct(
      reports.flatMap((report) => report.sources),
      ({ id }) => id,
    ),
    notices: distinct(
      reports.flatMap((report) => report.notices),
      (notice) => JSON.stringify(notice),
    ),
    lineage: distinct(
      reports.flatMap((report) => report.lineage),
      ({ id }) => id,
    ),
    label: reports.find((report) => report.label)?.label,
    reviewed: joinReviewed(reports),
    accepted_by_label: reports.find((report) => report.accepted_by_label)?.accepted_by_label,
    values_withheld: reports.find((report) => report.values_withheld)?.values_withheld,
    seconds: Math.max(...reports.map((report) => report.seconds)),
  };
}
