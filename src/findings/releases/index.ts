import type { Invocation } from "../../compile/invocation.ts";
import { groupBy } from "../../group.ts";
import { inputsOf } from "../../project/inputs.ts";
import { hasRelation, type Node, type RelationNode } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import type { Comparison, Finding, Report } from "../../report/model.ts";
import { sqlName } from "../../run/warehouse.ts";
import { compareText } from "../../words.ts";
import type { BoundSides } from "../columns.ts";
import type { ProjectDiff } from "../project-diff.ts";
import { findBreakingChanges } from "./breaking.ts";
import { versionsOf } from "./breaks.ts";
import { EditDigests } from "./edit-digests.ts";
import { identify } from "./ids.ts";
import type { RenamedColumns } from "./metrics.ts";
import { abandonedRelations, leftBehind } from "./relations.ts";
import { findUndeployable, planRelease } from "./steps.ts";

export interface ReleaseRequest {
  readonly diff: ProjectDiff;
  readonly base: Project;
  readonly invocation: Invocation;
  readonly findings: readonly Finding[];
  readonly comparisons: readonly Comparison[];
  readonly sides: BoundSides | undefined;
  /** Whether another shard builds the node, and this one does not. */
  isElsewhere(id: string): boolean;
}

/** Adds what the change breaks and needs to the findings, and gives each its id. */
export async function findReleaseNeeds(request: ReleaseRequest): Promise<Pick<Report, "findings" | "release">> {
  const { diff, base, invocation, sides } = request;
  const versions = versionsOf(diff, base);
  const digests = new EditDigests(versions, sides, invocation);
  const byNode = groupBy(request.findings, ({ node }) => node);
  const renamedColumns: RenamedColumns = (id) =>
    request.isElsewhere(id)
      ? undefined
      : new Map(byNode.get(id)?.flatMap(({ column = "", former_column: was }) => (was ? [[was, column]] : [])));
  const hasOtherSql = ({ id }: Node): boolean => {
    if (!diff.changes.get(id)?.aspects.some((aspect) => ["body", "macros", "new"].includes(aspect))) return false;
    const edit = digests.traced(id);
    return !edit || edit.rows.length + edit.columns.size > 0;
  };
  const isMoved = ({ id, relation }: RelationNode): boolean => {
    const before = base.nodes.get(diff.renames.get(id) ?? id);
    return before !== undefined && hasRelation(before) && sqlName(before.relation) !== sqlName(relation);
  };
  const hasOtherQuery = (node: Node): boolean => {
    const { relations, ephemerals } = inputsOf(diff.head, node);
    return !request.isElsewhere(node.id) && (relations.some(isMoved) || [node, ...ephemerals].some(hasOtherSql));
  };

  const abandoned = abandonedRelations(versions);
  const breaking = await findBreakingChanges({
    ...request,
    versions,
    abandoned,
    renamedColumns,
    now: invocation.startedAt,
    enforced: invocation.adapter.constraints,
    // Without a version dbt only warns, which `--warn-error` makes an error.
    isRefused: ({ version }) => version != null || invocation.warnError,
  });
  const undeployable = findUndeployable({ versions, findings: byNode, renamedColumns, hasOtherQuery });
  const findings = [...breaking, ...request.findings, ...undeployable].sort((left, right) =>
    compareText(left.node, right.node),
  );
  const compared = new Set(request.comparisons.map(({ node }) => node));
  return {
    findings: await identify({ versions, sides, digests, compared }, findings),
    release: planRelease(versions, findings, leftBehind(base, abandoned)),
  };
}
