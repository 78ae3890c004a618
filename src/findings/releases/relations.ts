import { configText, hasContract } from "../../project/config.ts";
import {
  displayName,
  isBuilt,
  isEphemeral,
  type Model,
  type Node,
  type RelationName,
  type Seed,
  type Snapshot,
} from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import type { Release } from "../../report/release-model.ts";
import { sqlName } from "../../run/warehouse.ts";
import { homeSchema } from "../../sql/stored-names.ts";
import type { Break, Versions } from "./breaks.ts";
import { hitsBelow, isPublic, relationHits } from "./hits.ts";

type Built = Model | Seed | Snapshot;

/** Stands for the schema of production's target, which no file of the project gives. */
const TARGET_SCHEMA = "<schema>";

export const isPastDeprecation = (node: Node, now: Date): boolean =>
  node.kind === "model" && Date.parse(node.deprecationDate ?? "") < now.getTime();

const fullName = ({ database, schema, identifier }: RelationName): string =>
  [database, schema, identifier].filter(Boolean).join(".");

function shownRelation({ dialect }: Project, node: Node, relation: RelationName): string {
  const [home, custom] = [homeSchema(dialect), configText(node, "schema")];
  if (relation.schema === `${home}_${custom}`) return fullName({ ...relation, schema: `${TARGET_SCHEMA}_${custom}` });
  if (relation.schema !== home) return fullName(relation);
  return fullName({ ...relation, schema: custom ?? TARGET_SCHEMA });
}

/** A project's own `generate_schema_name` often uses a custom schema in production alone. */
function placeOf({ root, macros, dialect }: Project, node: Node, relation: RelationName): string {
  const mayHideSchema = relation.schema === homeSchema(dialect) && macros.get(root.name)?.has("generate_schema_name");
  return `${sqlName(relation)} ${(mayHideSchema && configText(node, "schema")) || ""}`;
}

const relationsOf = (node: Built): RelationName[] =>
  node.kind === "model" && node.pointer ? [node.relation, node.pointer] : [node.relation];

/** The base's relations that no node of the head builds. */
export function abandonedRelations({ head, base }: Versions): Map<Built, RelationName[]> {
  const placesIn = (project: Project, node: Node): string[] =>
    isBuilt(node) ? relationsOf(node).map((relation) => placeOf(project, node, relation)) : [];
  const built = new Set([...head.nodes.values()].flatMap((node) => placesIn(head, node)));
  const abandoned = new Map<Built, RelationName[]>();
  for (const node of [...base.nodes.values()].filter(isBuilt)) {
    const left = relationsOf(node).filter((relation) => !built.has(placeOf(base, node, relation)));
    if (left.length > 0) abandoned.set(node, left);
  }
  return abandoned;
}

export function leftBehind(base: Project, abandoned: ReadonlyMap<Built, RelationName[]>): Release["left_behind"] {
  return [...abandoned].flatMap(([node, relations]) =>
    relations.map((relation) => ({ node: node.id, relation: shownRelation(base, node, relation) })),
  );
}

/** Whether the node is likely to have readers outside the project, though none is declared. */
function looksRead({ root, buildGraph }: Project, before: Built, now: Node | undefined): boolean {
  if (before.package !== root.name || before.kind === "seed" || configText(before, "access") === "private")
    return false;
  // What no model reads is there for somebody else.
  if (hasContract(before) || !buildGraph.childrenOf(before.id).some((id) => /^(model|snapshot)\./.test(id)))
    return true;
  return now?.id === before.id && isBuilt(now) && configText(before, "materialized") !== "view";
}

function fateOf({ head, base }: Versions, before: Built, now: Node | undefined, left: readonly RelationName[]): string {
  const old = left.map((relation) => `\`${shownRelation(base, before, relation)}\``).join(" and ");
  const stale = left.length > 0 ? `, and ${old} will go stale` : "";
  if (!now) {
    const how = head.disabled.some(({ id }) => id === before.id) ? "disabled" : "deleted";
    const date = before.kind === "model" && before.deprecationDate;
    return `It is ${how}${date ? ` before its deprecation date, \`${date}\`` : ""}${stale}.`;
  }
  if (now.id !== before.id) return `It is renamed to \`${displayName(now)}\`${stale}.`;
  if (isEphemeral(now) || !isBuilt(now)) return `It is now ephemeral${stale}.`;
  if (!left.includes(before.relation)) return `The view of its latest version is no longer built${stale}.`;
  return `It moves to \`${shownRelation(head, now, now.relation)}\`${stale}.`;
}

export interface RemovalRules {
  readonly now: Date;
  /** Whether dbt stops at a breach of this model's contract, or only warns. */
  isRefused(model: Model): boolean;
}

/** The models, seeds and snapshots that readers will no longer find, by `ref()` or in the warehouse. */
export function lostRelations(
  versions: Versions,
  abandoned: ReadonlyMap<Built, RelationName[]>,
  rules: RemovalRules,
): Break[] {
  const { head, base } = versions;
  const disabled = new Map(head.disabled.map((node) => [node.id, node]));
  return [...base.nodes.values()].filter(isBuilt).flatMap((before): Break[] => {
    const [left = [], isGone] = [abandoned.get(before), !head.nodes.has(before.id)];
    if (left.length === 0 && !isGone) return [];
    const now = versions.successorOf(before);
    // dbt judges a disabled model by what the head says of it.
    const judged = disabled.get(before.id) ?? before;
    const isRefused =
      isGone &&
      judged.kind === "model" &&
      hasContract(judged) &&
      !isPastDeprecation(judged, rules.now) &&
      rules.isRefused(judged);
    const losesRef = isPublic(before) && isGone && now?.name !== before.name;
    if (!isRefused && (isPastDeprecation(before, rules.now) || (left.length === 0 && !losesRef))) return [];
    const hits = relationHits(base, before);
    if (!isRefused && hits.length === 0 && configText(before, "access") === "private") return [];
    const isMinor = hits.length === 0 && !looksRead(base, before, now);
    return [{ node: before, message: fateOf(versions, before, now, left), hits, isRefused, isMinor }];
  });
}

/** A fixture or generated rows stand in for both tables, so no row shows such a change. */
export function repointedSources({ head, base, changes }: Versions): Break[] {
  return [...changes.keys()].flatMap((id): Break[] => {
    const [before, now] = [base.nodes.get(id), head.nodes.get(id)];
    if (before?.kind !== "source" || now?.kind !== "source") return [];
    const databases = [before, now].flatMap(({ declaredDatabase }) => declaredDatabase?.toLowerCase() ?? []);
    const isOtherDatabase = new Set(databases).size > 1;
    if (sqlName(before.relation) === sqlName(now.relation) && !isOtherDatabase) return [];
    const [was, is] = [before, now].map(({ relation, declaredDatabase }) =>
      fullName(isOtherDatabase ? { ...relation, database: declaredDatabase } : relation),
    );
    const isMinor = head.graph.childrenOf(id).every((child) => child.startsWith("test."));
    return [
      { node: now, message: `It now points at \`${is}\`, and was \`${was}\`.`, hits: hitsBelow(head, now), isMinor },
    ];
  });
}
