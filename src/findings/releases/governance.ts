import { groupBy } from "../../group.ts";
import { str } from "../../jinja/index.ts";
import { configText, hasContract } from "../../project/config.ts";
import { displayName, type Model, type Node } from "../../project/nodes.ts";
import { quoted } from "../phrases.ts";
import type { Break, Versions } from "./breaks.ts";
import { grantsOf, isPublic, relationHits } from "./hits.ts";

const publicHits = (model: Model): Break["hits"] => [{ kind: "public", name: displayName(model) }];

export function narrowedAccess(before: Model, now: Model): Break[] {
  if (!isPublic(before) || isPublic(now)) return [];
  const message = `Its access is now \`${configText(now, "access")}\`, and was \`public\`.`;
  return [{ node: now, message, hits: publicHits(before) }];
}

/** Once the date is past, dbt lets the model be deleted. */
export function earlierDeprecation({ base }: Versions, before: Model, now: Model, today: Date): Break[] {
  if (!now.deprecationDate || now.deprecationDate === before.deprecationDate) return [];
  const promised = before.deprecationDate ? Date.parse(before.deprecationDate) : today.getTime();
  const hits = relationHits(base, before);
  if (!(Date.parse(now.deprecationDate) < promised) || (hits.length === 0 && !hasContract(before))) return [];
  const message = before.deprecationDate
    ? `Its deprecation date is brought forward to \`${now.deprecationDate}\`, from \`${before.deprecationDate}\`.`
    : `It gets a deprecation date that is already past, \`${now.deprecationDate}\`.`;
  return [{ node: now, message, hits }];
}

export function revokedGrants(before: Node, now: Node): Break[] {
  if (before.config === now.config) return [];
  const keyOf = ({ privilege, role }: { privilege: string; role: string }): string =>
    `${privilege} ${role}`.toLowerCase();
  const kept = new Set(grantsOf(now).map(keyOf));
  const lost = grantsOf(before).filter((grant) => !kept.has(keyOf(grant)));
  return [...groupBy(lost, ({ privilege }) => privilege)].map(([privilege, grants]) => ({
    node: now,
    message: `It grants \`${privilege}\` to fewer roles.`,
    detail: grants.map(keyOf).sort(),
    hits: grants.map(({ role }) => ({ kind: "grant", name: role })),
  }));
}

const isLatest = (model: Model): boolean =>
  model.version == null || str(model.version) === str(model.latestVersion ?? null);

/** A `ref()` without a version follows `latest_version`, and so does the view under the model's plain name. */
export function movedLatestVersions({ head, base }: Versions): Break[] {
  const latest = new Map<string, Model>();
  for (const node of head.nodes.values())
    if (node.kind === "model" && node.version != null && isLatest(node))
      latest.set(`${node.package}.${node.name}`, node);
  return [...base.nodes.values()].flatMap((before): Break[] => {
    const now = latest.get(`${before.package}.${before.name}`);
    if (!now || before.kind !== "model" || !isLatest(before) || now.id === before.id) return [];
    const kept = new Set(now.columns.map(({ name }) => name.toLowerCase()));
    const lost = before.columns.map(({ name }) => name).filter((name) => !kept.has(name.toLowerCase()));
    const hits = relationHits(base, before).filter(({ kind }) => kind === "public" || now.pointer);
    if (lost.length === 0 || hits.length === 0) return [];
    const message = `It becomes the latest version, so readers that name no version lose ${quoted(lost)}.`;
    return [{ node: now, message, detail: lost, hits }];
  });
}
