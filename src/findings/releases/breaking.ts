import { groupBy } from "../../group.ts";
import type { Model, Node } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import type { Hit } from "../../report/release-model.ts";
import type { BoundSides } from "../columns.ts";
import { type Break, breakingChange, type Versions } from "./breaks.ts";
import { breachesOf } from "./contracts.ts";
import { earlierDeprecation, movedLatestVersions, narrowedAccess, revokedGrants } from "./governance.ts";
import { relationHits, semanticModelsOn } from "./hits.ts";
import type { RenamedColumns } from "./metrics.ts";
import { type abandonedRelations, lostRelations, type RemovalRules, repointedSources } from "./relations.ts";

export interface BreakingRequest extends RemovalRules {
  readonly versions: Versions;
  readonly abandoned: ReturnType<typeof abandonedRelations>;
  /** What the comparison of the two builds found. */
  readonly findings: readonly Finding[];
  readonly sides: BoundSides | undefined;
  readonly renamedColumns: RenamedColumns;
  /** The types of constraint that the warehouse enforces. */
  readonly enforced: readonly string[];
}

/** A metric that the change points at another column is not hit, so those are the head's. */
async function columnHits({ head, base }: Versions, before: Node, now: Node, column: string): Promise<Hit[]> {
  const ofRelation = relationHits(base, before);
  if (semanticModelsOn(head, now.id).length === 0) return ofRelation;
  return [...(await (await import("./semantic-layer.ts")).semanticHits(head, now.id, column)), ...ofRelation];
}

async function contractBreaks(request: BreakingRequest, before: Model, now: Model): Promise<Break[]> {
  const { versions } = request;
  const breaks: Break[] = [];
  for (const { countsForDbt, isRewording, ...breach } of breachesOf(before, now, request.enforced)) {
    const isRefused = countsForDbt && now.id === before.id && request.isRefused(now);
    if (isRewording && !isRefused) continue;
    const { column } = breach;
    const hits = column ? await columnHits(versions, before, now, column) : relationHits(versions.base, before);
    breaks.push({ ...breach, node: now, hits, isRefused });
  }
  return breaks;
}

/** The sentence on each column that the node loses or retypes. Lineage knows of those in a model that did not build. */
function lostColumns(before: Node, now: Node, findings: readonly Finding[], sides?: BoundSides): Map<string, string> {
  const lost = new Map<string, string>();
  const gone = (name: string): string => `Its column \`${name}\` is gone.`;
  const [was, is] = sides?.ids.has(now.id)
    ? [sides.base.queriesOf(before.id)[0], sides.head.bound.queriesOf(now.id)[0]]
    : [];
  if (was && is && is.output.wildcards.length === 0) {
    const kept = new Set(is.output.columns.map(({ name }) => name));
    for (const { name } of was.output.columns) if (!kept.has(name)) lost.set(name, gone(name));
  }
  for (const { kind, level, column, former_column, message } of findings) {
    if (column === undefined || level !== "warn") continue;
    if (former_column !== undefined) lost.set(former_column, `Its column \`${former_column}\` is now \`${column}\`.`);
    else if (kind === "column-removed") lost.set(column, gone(column));
    else if (kind === "column-retyped" && !findings.some((one) => one.former_column && one.column === column))
      lost.set(column, message);
  }
  return lost;
}

async function breaksOf(request: BreakingRequest, before: Node, now: Node, own: readonly Finding[]): Promise<Break[]> {
  const { versions } = request;
  const breaks = revokedGrants(before, now);
  if (before.kind === "model" && now.kind === "model") {
    breaks.push(...narrowedAccess(before, now), ...earlierDeprecation(versions, before, now, request.now));
    if (versions.changes.has(now.id)) breaks.push(...(await contractBreaks(request, before, now)));
  }
  const told = new Set(breaks.map(({ column }) => column?.toLowerCase()));
  for (const [column, message] of lostColumns(before, now, own, request.sides)) {
    const hits = told.has(column.toLowerCase()) ? [] : await columnHits(versions, before, now, column);
    if (hits.length > 0) breaks.push({ node: now, message, column, hits });
  }
  return breaks;
}

async function consumerBreaks({ versions, renamedColumns }: BreakingRequest): Promise<Break[]> {
  const { head, base, changes } = versions;
  const isTouched = ({ id }: Node): boolean => !head.nodes.has(id) || [id, ...head.graph.parentsOf(id)].some(isEdited);
  const isEdited = (id: string): boolean => changes.has(id) && !id.startsWith("model.");
  const touched = [...base.nodes.values()].filter((node) => "properties" in node).filter(isTouched);
  if (touched.length === 0) return [];
  const review = new (await import("./metrics.ts")).SemanticReview(versions, renamedColumns);
  return (await Promise.all(touched.map((before) => review.breaksOf(before)))).flat();
}

/** What the change breaks for readers outside the project. */
export async function findBreakingChanges(request: BreakingRequest): Promise<Finding[]> {
  const { versions } = request;
  const findings = groupBy(request.findings, ({ node }) => node);
  const breaks = [
    ...lostRelations(versions, request.abandoned, request),
    ...movedLatestVersions(versions),
    ...repointedSources(versions),
    ...(await consumerBreaks(request)),
  ];
  for (const before of versions.base.nodes.values()) {
    const now = ["model", "seed", "snapshot"].includes(before.kind) && versions.successorOf(before);
    if (now) breaks.push(...(await breaksOf(request, before, now, findings.get(now.id) ?? [])));
  }
  return breaks.map((found) => breakingChange(versions, found));
}
