import { KnownWords, MASK, maskUnknown } from "../database/withholding/known-words.ts";
import { displayName, hasCode, hasRelation } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { Report } from "../report/model.ts";

function wordsOf(projects: readonly Project[]): string {
  return projects
    .flatMap((project) => [...project.nodes.values()])
    .flatMap((node) => [
      displayName(node),
      hasCode(node) ? node.code.source : "",
      ...(hasRelation(node) ? node.columns : []).map(({ name }) => name),
    ])
    .join("\n");
}

/**
 * A template that reads rows can name columns after them, as a pivot does. In and below such a model, a report shows
 * only the names that the project's own files hold. So it does for every edited or gone column, whose pivot may be
 * ephemeral, have failed, or be only on the base.
 */
export function withoutPivotedNames(report: Report, head: Project, base: Project | undefined): Report {
  const pivots = report.results.filter(
    ({ kind, status, sql }) => kind === "model" && status === "success" && sql === undefined,
  );
  const belowPivots = head.graph.withDescendants(pivots.map(({ id }) => id));
  const words = new KnownWords(wordsOf(base ? [head, base] : [head]));
  return {
    ...report,
    findings: report.findings.map((finding) =>
      belowPivots.has(finding.node) || finding.kind === "column-removed"
        ? { ...finding, message: maskUnknown(finding.message, words) }
        : finding,
    ),
    edits: report.edits?.map(({ columns, reaches, ...edit }) => ({
      ...edit,
      columns: [...new Set(columns.map((name) => (words.cover(name) ? name : MASK)))],
      reaches: reaches && { ...reaches, columns: reaches.columns.filter((name) => words.cover(name)) },
    })),
    comparisons: report.comparisons.map((comparison) =>
      belowPivots.has(comparison.node) ? { ...comparison, figures: [] } : comparison,
    ),
  };
}
