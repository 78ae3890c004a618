import { KnownWords, MASK, maskUnknown } from "../database/withholding/known-words.ts";
import { displayName, hasCode, hasRelation } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { Finding, Report } from "../report/model.ts";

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

/** Tells the columns in and below these models whose names the project's own files do not hold. */
export function pivotedNames(project: Project, pivots: readonly string[]): (id: string, column: string) => boolean {
  if (pivots.length === 0) return () => false;
  const [below, words] = [project.graph.withDescendants(pivots), new KnownWords(wordsOf([project]))];
  return (id, column) => below.has(id) && !words.cover(column);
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
  const masked = (name: string | undefined): string | undefined =>
    name === undefined || words.cover(name) ? name : MASK;
  const namesColumn = ({ kind, node, column }: Finding): boolean =>
    belowPivots.has(node) ||
    ["column-removed", "column-renamed"].includes(kind) ||
    (kind === "breaking-change" && column !== undefined);
  const findings = report.findings.map((finding) =>
    namesColumn(finding)
      ? {
          ...finding,
          message: maskUnknown(finding.message, words),
          column: masked(finding.column),
          former_column: masked(finding.former_column),
        }
      : finding,
  );
  const { release } = report;
  return {
    ...report,
    findings,
    profiles: report.profiles?.filter(({ node }) => !belowPivots.has(node)),
    release: release && {
      ...release,
      migrations: release.migrations.map((step) =>
        belowPivots.has(step.node) ? { ...step, message: maskUnknown(step.message, words) } : step,
      ),
    },
    edits: report.edits?.map(({ columns, reaches, ...edit }) => ({
      ...edit,
      columns: [...new Set(columns.map((name) => (words.cover(name) ? name : MASK)))],
      reaches: reaches && {
        ...reaches,
        columns: reaches.columns.filter((name) => words.cover(name)),
        flows: reaches.flows?.filter((flow) => words.cover(flow.join(" "))),
      },
    })),
    comparisons: report.comparisons.map((comparison) =>
      belowPivots.has(comparison.node) ? { ...comparison, figures: [] } : comparison,
    ),
  };
}
