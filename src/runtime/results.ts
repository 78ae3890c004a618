import { displayName, isEphemeral, isTest, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { LineageNode, NodeName, Result } from "../report/model.ts";
import { type Outcome, shownSql } from "../run/outcome.ts";
import { sourceLine } from "./problem.ts";

export function nameOf(node: Node): NodeName {
  const isSemantic = node.kind === "metric" || node.kind === "semantic_model" || node.kind === "saved_query";
  return { id: node.id, name: displayName(node), kind: isSemantic ? "exposure" : (node.kind as NodeName["kind"]) };
}

export function resultOf(project: Project, node: Node, outcome: Outcome, reason: string): Result {
  const { status, failures = null, seconds = 0, message, detail, location, sample, vacuous, skippedBehind } = outcome;
  const { id, name, kind } = nameOf(node);
  return {
    id,
    name,
    kind,
    status,
    failures,
    reason,
    location: location ?? node.location,
    seconds: Math.round(seconds * 1000) / 1000,
    message,
    detail,
    source_line: sourceLine(project.root.files, location).source_line,
    sql: shownSql(outcome),
    sample,
    unsupported: outcome.unsupported,
    stand_in: outcome.standIn,
    vacuous,
    skipped_behind: skippedBehind,
    attached_to: node.kind === "test" ? node.attachedTo : undefined,
  };
}

/** The given nodes with their parents, and the consumers that they reach. */
export function lineageOf(
  project: Project,
  ids: Iterable<string>,
  changed: { has(id: string): boolean },
): LineageNode[] {
  const { buildGraph } = project;
  const shown = buildGraph.withAncestors(ids);
  return [...shown]
    .map((id) => nodeOf(project, id))
    .filter((node) => node.kind !== "operation")
    .map((node) => ({
      ...nameOf(node),
      parents: buildGraph.parentsOf(node.id),
      ...(!isTest(node) && { file: node.location.file }),
      ...(isEphemeral(node) && { ephemeral: true }),
      ...(changed.has(node.id) && { changed: true }),
    }));
}
