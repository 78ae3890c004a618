import type { ProjectDiff } from "../findings/project-diff.ts";
import { nodeOf } from "../project/project.ts";
import type { Report } from "../report/model.ts";
import { GRAPH_CHANGED } from "../select/changes.ts";

/** A package's reports on the graph move with every edit, and most are empty when all is well. Only their tests count. */
export function withoutPackageReports<Part extends Partial<Report>>(
  report: Part,
  { head, changes }: ProjectDiff,
): Part {
  const isOfPackage = (id: string): boolean => nodeOf(head, id).package !== head.root.name;
  const readers = [...changes.keys()].filter((id) => changes.get(id)?.reason === GRAPH_CHANGED && isOfPackage(id));
  if (readers.length === 0) return report;
  const edited = head.graph.withDescendants([...changes.keys()].filter((id) => !readers.includes(id)));
  const reports = new Set([...head.graph.withDescendants(readers)].filter((id) => isOfPackage(id) && !edited.has(id)));
  const counts = ({ node }: { readonly node: string }): boolean => !reports.has(node);
  return {
    ...report,
    findings: report.findings?.filter(counts) ?? [],
    comparisons: report.comparisons?.filter(counts) ?? [],
    edits: report.edits?.filter(counts),
  };
}
