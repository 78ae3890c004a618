import type { Finding, Report } from "../report/model.ts";

/** A breaking change to a column and the movement of that column are one fact. */
function isSameColumn(breaking: Finding, movement: Finding): boolean {
  const column = (movement.former_column ?? movement.column)?.toLowerCase();
  return (
    movement.kind.startsWith("column-") && movement.node === breaking.node && column === breaking.column?.toLowerCase()
  );
}

/** By finding, the id that accepts it. */
function coveredBy(findings: readonly Finding[], ids: ReadonlySet<string>): Map<Finding, string> {
  const covered = new Map<Finding, string>();
  for (const finding of findings) {
    const { id, kind, column } = finding;
    if (id === undefined || !ids.has(id)) continue;
    covered.set(finding, id);
    if (kind !== "breaking-change" || column === undefined) continue;
    for (const other of findings) if (isSameColumn(finding, other) && !covered.has(other)) covered.set(other, id);
  }
  const causes = new Map<string, string>();
  const origins = new Map<string, string>();
  for (const [{ node, starts_at, causes: own }, id] of covered) {
    if (starts_at !== undefined) continue;
    for (const cause of own ?? []) causes.set(cause, id);
    if (!own) origins.set(node, id);
  }
  // Where no edit to a node is the cause, as after a changed hook, all that warns where it starts must be accepted.
  for (const finding of findings)
    if (finding.level === "warn" && finding.starts_at === undefined && !covered.has(finding))
      origins.delete(finding.node);
  for (const finding of findings) {
    if (finding.starts_at === undefined || covered.has(finding)) continue;
    const [id, ...others] = finding.causes?.map((cause) => causes.get(cause)) ?? [origins.get(finding.starts_at)];
    if (id !== undefined && !others.includes(undefined)) covered.set(finding, id);
  }
  return covered;
}

/** Marks the findings whose ids are accepted, in the report or as `given`, and the movements below that follow from them. */
export function withAccepted(report: Report, given: readonly string[]): Report {
  const own = given.length > 0 ? [{ by: "option", ids: given.map((id) => id.toLowerCase()) } as const] : [];
  const acceptances = [...(report.acceptances ?? []), ...own];
  if (acceptances.length === 0) return report;
  const covered = coveredBy(report.findings, new Set(acceptances.flatMap(({ ids }) => ids)));
  const findings = report.findings.map((finding) => {
    const { blocks: _, ...unblocked } = finding;
    return covered.has(finding) ? { ...unblocked, accepted: true, accepted_with: covered.get(finding) } : finding;
  });
  return { ...report, findings, acceptances };
}
