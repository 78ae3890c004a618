/** What every output says of a release, in the same words. */

import { groupBy } from "../group.ts";
import { compareText, counted, someOf } from "../words.ts";
import type { Finding, Report } from "./model.ts";
import type { Acceptance, Hit, Profile, Refresh, Release } from "./release-model.ts";
import { listNames, shellWord } from "./sentences.ts";

const HITS_OF_A_KIND = 4;
const HIT_NOUNS: Readonly<Record<Hit["kind"], readonly [one: string, many: string]>> = {
  exposure: ["the exposure", "the exposures"],
  metric: ["the metric", "the metrics"],
  semantic_model: ["the semantic model", "the semantic models"],
  saved_query: ["the saved query", "the saved queries"],
  public: ["other projects that read the public model", "other projects that read the public models"],
  grant: ["the role", "the roles"],
};
const REFRESH_ORDER: readonly Refresh["reason"][] = ["change", "child", "input"];

export function describeHits(hits: readonly Hit[]): string {
  const named = ({ name, owner }: Hit): string => `\`${name}\`${owner ? ` of \`${owner.replaceAll("`", "'")}\`` : ""}`;
  return [...groupBy(hits, ({ kind }) => kind)]
    .map(([kind, group]) => `${HIT_NOUNS[kind][group.length > 1 ? 1 : 0]} ${someOf(group, HITS_OF_A_KIND, named)}`)
    .join("; ");
}

export function byReason(left: Refresh, right: Refresh): number {
  const rank = REFRESH_ORDER.indexOf(left.reason) - REFRESH_ORDER.indexOf(right.reason);
  return rank || compareText(left.selector, right.selector);
}

export function refreshCommand(refreshes: readonly Refresh[]): string | undefined {
  const selectors = refreshes.toSorted(byReason).map(({ selector }) => shellWord(selector));
  return selectors.length > 0 ? `dbt build --full-refresh --select ${selectors.join(" ")}` : undefined;
}

export function describeRefresh({ full_refresh }: Release, nameOf: (id: string) => string): string {
  const named = (reason: Refresh["reason"]): string =>
    listNames(
      full_refresh
        .filter((one) => one.reason === reason)
        .toSorted(byReason)
        .map(({ node }) => nameOf(node)),
    );
  const [own, children, inputs] = REFRESH_ORDER.map(named);
  return `Before the usual run, rebuild ${own}${children && `, and below that the incremental ${children}`}.${inputs && ` That builds ${inputs} on the way.`}`;
}

export function describeLeftBehind({ left_behind }: Release): string | undefined {
  if (left_behind.length === 0) return undefined;
  return `Left behind in the warehouse, to drop once nobody reads ${left_behind.length > 1 ? "them" : "it"}: ${listNames(left_behind.map(({ relation }) => relation))}.`;
}

/** "To release", as lines of plain text. */
export function releaseLines({ release }: Report, nameOf: (id: string) => string): string[] {
  if (!release) return [];
  return [
    ...release.migrations.map(({ node, message }) => `To release \`${nameOf(node)}\`: ${message}`),
    release.command && `To release, first run: ${release.command}`,
    describeLeftBehind(release),
  ].filter((line) => line !== undefined);
}

export function describeProfile({ is_new_model, rows, grain, columns, on_generated_rows }: Profile): string {
  const size = `${counted(rows, "row")}${on_generated_rows ? " from generated ones" : ""}`;
  if (!is_new_model) return `${counted(columns.length, "new column")}, in ${size}.`;
  return `A new model of ${size}${grain ? `, one for each ${listNames(grain)}` : rows > 1 ? ", with no key found" : ""}.`;
}

export function describeUntested({ findings }: Report, nameOf: (id: string) => string): string | undefined {
  const names = findings.flatMap(({ kind, node }) => (kind === "untested" ? nameOf(node) : []));
  return names.length === 0 ? undefined : `${listNames(names)} ${names.length > 1 ? "have" : "has"} no test.`;
}

const ACCEPTORS: Readonly<Record<Acceptance["by"], string>> = {
  description: "the description",
  review: "an approving review",
  option: "`--accept`",
};

/** The fewest ids that accept all the findings that block. */
export function idsToAccept({ findings }: Report): string[] {
  const blocking = findings.filter(({ blocks }) => blocks);
  const causes = new Set(blocking.flatMap((finding) => (finding.starts_at === undefined && finding.causes) || []));
  const follows = (finding: Finding): boolean =>
    finding.starts_at !== undefined && (finding.causes?.every((cause) => causes.has(cause)) ?? false);
  return blocking.flatMap((finding) => (follows(finding) ? [] : (finding.id ?? [])));
}

export function describeAccepted({ acceptances = [], findings }: Report): string | undefined {
  const used = new Set(findings.flatMap(({ accepted_with }) => accepted_with ?? []));
  if (used.size === 0) return undefined;
  const places = new Set(acceptances.flatMap(({ by, ids }) => (ids.some((id) => used.has(id)) ? ACCEPTORS[by] : [])));
  const following = findings.filter(({ id, accepted_with }) => accepted_with && accepted_with !== id).length;
  const more = following > 0 ? ` That covers ${counted(following, "more finding")}, with the same cause.` : "";
  return `Accepted by ${[...places].join(" and ")}: ${listNames([...used])}.${more}`;
}

export function describeStaleIds({ acceptances = [], findings }: Report): string | undefined {
  const known = new Set(findings.map(({ id }) => id));
  const stale = [...new Set(acceptances.flatMap(({ ids }) => ids))].filter((id) => !known.has(id));
  if (stale.length === 0) return undefined;
  return `No finding here has the id ${listNames(stale)}. An id ends when the change behind it does.`;
}

/** What follows a finding's message: its id, where it can be accepted. */
export function describeId({ id, level, blocks, accepted, accepted_with }: Finding): string {
  if (id === undefined || (level === "info" && !blocks && !accepted_with)) return "";
  return `\`${id}\`${accepted ? ", accepted" : ""}`;
}
