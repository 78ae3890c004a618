import { SqlError } from "../../database/errors.ts";
import type { Model } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import type { LoadedSources } from "../../sources/load.ts";
import { type CompareContext, counterpartOf } from "../context.ts";
import { ROW_KINDS } from "../outputs/findings.ts";

/** How the search for a witness went for one model. */
export interface SearchResult {
  /** The inputs on which both versions ran. */
  readonly tried: number;
  /** Whether a witness was found. */
  readonly differs: boolean;
  /** A clause on why nothing could be tried. */
  readonly obstacle?: string;
}

export interface WitnessRequest {
  readonly origins: LoadedSources["origins"];
  /** What the comparison of the rows at hand found. */
  readonly findings: readonly Finding[];
  /** Whether a model is this run's to judge, and not yet known to have the same logic. */
  readonly isDue: (id: string) => boolean;
}

export interface Witnessed {
  readonly findings: readonly Finding[];
  /** By id, for each model whose SQL differs and whose rows at hand show nothing of that. */
  readonly searches: ReadonlyMap<string, SearchResult>;
}

/** Looks for rows that show what the edit to each model changes, where the rows at hand do not. */
export async function searchForWitnesses(context: CompareContext, request: WitnessRequest): Promise<Witnessed> {
  const { head, base } = context;
  const shown = new Set(
    request.findings.filter(({ kind, starts_at }) => ROW_KINDS.includes(kind) && !starts_at).map(({ node }) => node),
  );
  const pairs: [Model, Model][] = [];
  for (const node of head.compiler.project.nodes.values()) {
    const former = counterpartOf(context, node);
    if (node.kind !== "model" || former?.kind !== "model" || shown.has(node.id)) continue;
    const outcomes = [base?.runner.outcomes.get(former.id), head.outcomes.get(node.id)];
    const [was, now] = outcomes.map((outcome) => (outcome?.status === "success" ? postgresSqlOf(outcome) : undefined));
    if (was && now && was !== now && request.isDue(node.id)) pairs.push([former, node]);
  }
  const [findings, searches] = [[] as Finding[], new Map<string, SearchResult>()];
  if (pairs.length === 0) return { findings, searches };
  const { LogicReview } = await import("./review.ts");
  const review = new LogicReview(context, request.origins);
  for (const [former, node] of pairs) {
    const renamed = request.findings.flatMap(({ node: id, column, former_column: was }) =>
      id === node.id && column && was ? [[column, was] as const] : [],
    );
    const { finding, ...search } = await review.of(former, node, new Map(renamed)).catch((error: unknown) => {
      if (!(error instanceof SqlError)) throw error;
      return { finding: undefined, tried: 0, differs: false, obstacle: `Postgres gave the error ${error.fields.code}` };
    });
    searches.set(node.id, search);
    if (finding) findings.push(finding);
  }
  return { findings, searches };
}
