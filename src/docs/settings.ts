import { Dict, str, type Value } from "../jinja/index.ts";
import { asList, configDict, configText, groupOf, hasContract } from "../project/config.ts";
import type { Consumer, FreshnessLimit, Model, Node, Source } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { DocsFacts, DocsNode, DocsPart } from "../report/docs-model.ts";
import { counted } from "../words.ts";
import { factsOf, shownValue } from "./values.ts";

type Pairs = Parameters<typeof factsOf>[0];

/** The config that tells a reader how a table is kept. Hooks and grants are left out, as they are about operations. */
const CONFIG_TITLES = {
  incremental_strategy: "Incremental strategy",
  strategy: "Snapshot strategy",
  unique_key: "Unique key",
  updated_at: "Updated at",
  check_cols: "Watched columns",
  on_schema_change: "On schema change",
  event_time: "Event time",
  batch_size: "Batch size",
  partition_by: "Partitioned by",
  cluster_by: "Clustered by",
};

function asCode(value: Value | undefined): string | undefined {
  const text = shownValue(value);
  return text && `\`${text}\``;
}

export function describeConstraint(constraint: Dict): string {
  const parts = ["type", "columns", "expression", "to", "to_columns"].map((key) => shownValue(constraint.get(key)));
  return parts.filter(Boolean).join(" ");
}

export function isLatest({ version, latestVersion = null }: Model): boolean {
  return str(version ?? null) === str(latestVersion);
}

function ofModel(model: Model): Pairs {
  const version = shownValue(model.version);
  return {
    Access: shownValue(model.config.get("access")),
    Version:
      version &&
      (isLatest(model) ? `${version}, the latest` : `${version}; the latest is ${str(model.latestVersion ?? null)}`),
    "Deprecation date": model.deprecationDate,
    Contract: hasContract(model) && "enforced",
    "Primary key": asCode([...(model.primaryKey ?? [])]),
    Constraints: model.constraints.map((constraint) => `\`${describeConstraint(constraint)}\``).join(", "),
    Freshness: shownValue(model.config.get("freshness")),
  };
}

function ofSource({ freshness, loader, loadedAtField, loadedAtQuery, external }: Source): Pairs {
  const limit = (verb: string, after: FreshnessLimit | undefined): string[] =>
    after ? [`${verb} after ${counted(after.count, after.period)}`] : [];
  return {
    Loader: loader,
    Freshness: [...limit("warns", freshness?.warnAfter), ...limit("fails", freshness?.errorAfter)].join(", "),
    "Loaded at": asCode(loadedAtField ?? loadedAtQuery),
    "Freshness filter": asCode(freshness?.filter),
    External: asCode(external),
  };
}

function ofConsumer({ properties }: Consumer): Pairs {
  return {
    Label: shownValue(properties.get("label")),
    Type: shownValue(properties.get("type")),
    Maturity: shownValue(properties.get("maturity")),
    Definition: asCode(properties.get("type_params") ?? properties.get("query_params")),
    Filter: asCode(properties.get("filter")),
    Defaults: asCode(properties.get("defaults")),
    Exports: asCode(properties.get("exports")),
  };
}

export function settingsOf(node: Node): DocsFacts {
  return factsOf({
    Group: groupOf(node),
    ...(node.kind === "model" && ofModel(node)),
    ...(node.kind === "source" && ofSource(node)),
    ...(node.kind === "function" && { Returns: asCode(node.returns) }),
    ...("properties" in node && ofConsumer(node)),
    ...Object.fromEntries(Object.entries(CONFIG_TITLES).map(([key, title]) => [title, asCode(node.config.get(key))])),
  });
}

export function metaOf(node: Node): Dict {
  const inherited = node.kind === "source" ? node.sourceMeta?.entries() : undefined;
  return new Dict([...(inherited ?? []), ...configDict(node, "meta").entries()]);
}

/** An exposure's own, the one in `meta`, or else that of the node's group. */
export function ownerOf({ groups }: Project, node: Node): DocsNode["owner"] {
  const owner =
    ("properties" in node ? node.properties.get("owner") : undefined) ??
    metaOf(node).get("owner") ??
    groups.find(({ name }) => name === configText(node, "group"))?.properties.get("owner");
  if (owner === undefined) return undefined;
  if (!(owner instanceof Dict)) return { name: shownValue(owner) };
  return { name: shownValue(owner.get("name")), email: shownValue(owner.get("email")) };
}

export function partsIn(entries: Value | undefined, role: string): DocsPart[] {
  return asList(entries)
    .filter((entry) => entry instanceof Dict)
    .map((entry) => ({
      name: str(entry.get("name") ?? ""),
      role,
      type: shownValue(entry.get("type") ?? entry.get("agg") ?? entry.get("data_type")),
      expression: shownValue(entry.get("expr")),
      description: shownValue(entry.get("description")),
    }));
}

export function partsOf(node: Node): DocsPart[] {
  if (node.kind === "function") return partsIn([...node.arguments], "argument");
  if (node.kind !== "semantic_model") return [];
  const roles = { entities: "entity", dimensions: "dimension", measures: "measure" };
  return Object.entries(roles).flatMap(([key, role]) => partsIn(node.properties.get(key), role));
}
