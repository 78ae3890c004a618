import { groupBy } from "../../group.ts";
import type { Finding } from "../../report/model.ts";
import { isMovement } from "../../report/movements.ts";
import { type CauseRequest, type Causes, inCode, traceCauses } from "./causes.ts";
import { digestOf } from "./digest.ts";
import { contentDigest } from "./edit-digests.ts";

export type IdRequest = Omit<CauseRequest, "findings">;

/** Whether it tells of rows, so that its message may read otherwise on each run. */
const isMeasured = (finding: Finding): boolean =>
  isMovement(finding) || ["incremental-drift", "logic-changed"].includes(finding.kind);

/** Findings with the same facts, such as two ways in which one edit drifts, are numbered. */
function numbered(findings: readonly Finding[], facts: readonly unknown[]): Finding[] {
  const seen = new Map<string, number>();
  return findings.map((finding, index) => {
    const id = finding.id ?? digestOf(finding.kind, finding.node, finding.column, finding.needs, facts[index]);
    const repeats = seen.get(id) ?? 0;
    seen.set(id, repeats + 1);
    return { id, ...finding, ...(repeats > 0 && { id: digestOf(id, repeats) }) };
  });
}

/** Without a base there is no change to go by, so an id holds for one commit. */
export function identifyAt(commit: string | undefined, findings: readonly Finding[]): Finding[] {
  return numbered(
    findings,
    findings.map(({ kind, message }) => [message, kind !== "untested" && commit]),
  );
}

/** What stands for the change behind a finding that lineage leads to no edit. */
async function coarseFacts({ versions, digests }: IdRequest, finding: Finding): Promise<unknown> {
  const { head, base, changes } = versions;
  const { kind, node, message, location } = finding;
  const wording = isMeasured(finding) ? undefined : message.replace(/\d[\d,.]*|s\b/g, "");
  const wholes = (ids: Iterable<string>): Promise<string[]> =>
    Promise.all(
      [...ids]
        .filter((id) => changes.has(id))
        .sort()
        .map((id) => digests.whole(id)),
    );
  if (kind === "untested") return undefined;
  if (node.startsWith("file.")) return [wording, await contentDigest(head.root.files, location?.file)];
  if (kind === "test-removed") return digests.whole(node);
  if (kind === "test-weakened" && changes.has(node)) return digests.whole(node);
  const above = await wholes(head.buildGraph.withAncestors([node]));
  if (above.length > 0) return [wording, above];
  const isNode = base.nodes.has(node) && !head.nodes.has(node);
  const disabled = head.disabled.find(({ id }) => id === node);
  if (disabled) return [wording, await contentDigest(head.root.files, disabled.location.file)];
  // A hook or a setup script is the cause, or nothing in particular.
  return [message, isNode ? await digests.whole(node) : await wholes(changes.keys())];
}

/** Gives each finding an id that is made of the edits behind it. */
export async function identify(request: IdRequest, findings: readonly Finding[]): Promise<Finding[]> {
  const measured = findings.filter((finding) => !finding.id && isMeasured(finding));
  const traced =
    measured.length > 0
      ? await traceCauses({ ...request, findings: groupBy(measured, ({ node }) => node) })
      : new Map<Finding, Causes>();
  const facts: unknown[] = [];
  const withCauses: Finding[] = [];
  for (const finding of findings) {
    const causes = traced.get(finding) ?? [];
    facts.push(causes.length > 0 ? causes : !finding.id && (await coarseFacts(request, finding)));
    withCauses.push(causes.length > 0 && isMovement(finding) ? { ...finding, causes: inCode(causes) } : finding);
  }
  return numbered(withCauses, facts);
}
