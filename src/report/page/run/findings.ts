import type { Finding } from "../../model.ts";
import { describeHits } from "../../release-sentences.ts";
import { byWeight } from "../../triage.ts";
import { html } from "../dom.ts";
import { badge, code, fold, mark, place, sentence, separated } from "../parts.ts";
import { table } from "../tables.ts";
import type { Content } from "../types.ts";
import type { Run } from "./context.ts";
import { findingStanding } from "./standings.ts";
import { witnessView } from "./witness.ts";

/** With more witnesses than this in one list, each is folded. */
const WITNESSES_OPEN = 2;

/** Its sentence, and below that its kind, place and id. */
export function findingView({ entries }: Run, finding: Finding, showsRows = false): Content {
  const { id, message, starts_at, location, kind, blocks, accepted, accepted_with, hits = [], witness } = finding;
  const labels = [
    blocks && badge("blocks the merge", "blocking"),
    accepted &&
      badge(
        accepted_with === undefined || accepted_with === id ? "accepted" : `accepted with ${accepted_with}`,
        "passed",
      ),
    badge(kind),
    place(location),
    id !== undefined && html("small", { title: "Accept this finding by its id" }, "id ", code(id)),
  ];
  const isHitUntold = hits.some(({ name }) => !message.includes(`\`${name}\``));
  return html(
    "div",
    {},
    sentence(message),
    starts_at !== undefined && [" (starts at ", entries.link(starts_at), ")"],
    isHitUntold && html("div", {}, sentence(`It hits ${describeHits(hits)}.`)),
    html("div", { class: "labels" }, separated(labels.filter(Boolean), " ")),
    witness && (showsRows ? witnessView(witness) : fold("The rows that show it", () => witnessView(witness))),
  );
}

/** With `isOfOneNode`, the node's name is left out. */
export function findingTable(run: Run, findings: readonly Finding[], isOfOneNode = false): Content {
  const sorted = findings.toSorted(
    (left, right) => byWeight(left, right) || Number("starts_at" in left) - Number("starts_at" in right),
  );
  const showsRows = findings.filter(({ witness }) => witness).length <= WITNESSES_OPEN;
  return table(["Node", "Finding"], sorted, (finding) => {
    const [sign, view] = [mark(findingStanding(finding)), findingView(run, finding, showsRows)];
    return isOfOneNode ? [undefined, [sign, view]] : [[sign, run.entries.link(finding.node)], view];
  });
}
