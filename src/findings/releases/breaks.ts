import type { Location } from "../../errors.ts";
import { hasRelation, type Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import type { Hit } from "../../report/release-model.ts";
import { describeHits } from "../../report/release-sentences.ts";
import type { ProjectDiff } from "../project-diff.ts";
import { digestOf } from "./digest.ts";

/** A change that has a base. */
export interface Versions extends ProjectDiff {
  readonly base: Project;
  /** The head's version of a node of the base, whatever it is called there. */
  successorOf(before: Node): Node | undefined;
}

export function versionsOf(diff: ProjectDiff, base: Project): Versions {
  const newIds = new Map([...diff.renames].map(([now, before]) => [before, now]));
  return { ...diff, base, successorOf: ({ id }) => diff.head.nodes.get(newIds.get(id) ?? id) };
}

/** One thing that readers outside the project can no longer rely on. */
export interface Break {
  readonly node: Node;
  /** It is made of the two versions alone, as the finding's id is made of it. */
  readonly message: string;
  /** What tells this break from another with the same message. */
  readonly detail?: unknown;
  readonly column?: string | undefined;
  readonly hits: readonly Hit[];
  readonly isRefused?: boolean;
  /** Nothing says that anybody relies on it. */
  readonly isMinor?: boolean;
}

/** A node that is gone has no line to point at, so its new self or the file that described it serves. */
function placeOf(versions: Versions, node: Node): Location | undefined {
  const { files } = versions.head.root;
  const now = versions.head.nodes.get(node.id) ?? versions.successorOf(node);
  if (now) return now.location;
  const file = [node.location.file, hasRelation(node) && node.propertiesPath].find((path) => path && files.has(path));
  return file ? { file } : undefined;
}

export function breakingChange(versions: Versions, found: Break): Finding {
  const { node, message, detail, column, isRefused, isMinor } = found;
  const hits = [...new Map(found.hits.map((hit) => [`${hit.kind} ${hit.name}`, hit])).values()];
  const remedy = `dbt refuses that as a breaking change to a contract: ${versions.head.nodes.has(node.id) ? "make it in a new version" : "keep the version until a `deprecation_date` has passed"}.`;
  return {
    id: digestOf("breaking-change", node.id, message, detail),
    kind: "breaking-change",
    node: node.id,
    level: isMinor && !isRefused ? "info" : "warn",
    message: [message, hits.length > 0 && `That hits ${describeHits(hits)}.`, isRefused && remedy]
      .filter(Boolean)
      .join(" "),
    location: placeOf(versions, node),
    column,
    hits,
    ...(isRefused && { refused_by_dbt: true }),
  };
}
