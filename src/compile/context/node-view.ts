import { createHash } from "node:crypto";
import { Dict, Float, str, type Value } from "../../jinja/index.ts";
import { configDict, configValue, fullConfig, groupOf, tagsOf } from "../../project/config.ts";
import {
  type Column,
  type DataTest,
  type FreshnessLimit,
  hasCode,
  isBuilt,
  type Model,
  type Node,
  type RelationNode,
  type Source,
} from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { POSTGRES_ADAPTER } from "../adapter-traits.ts";
import { translateType } from "./column-class.ts";
import { consumerFields, ownerView } from "./consumer-view.ts";
import { DeferredDict } from "./deferred-dict.ts";
import { Relation } from "./relation.ts";

/** A function stands for a value that takes work. */
type Fields = Record<string, Value | (() => Value)>;

/** Templates may change what they are given, so a view shares no container with its node. */
function copied(value: Value): Value {
  if (Array.isArray(value)) return value.map(copied);
  return value instanceof Dict ? new Dict(value.entries().map(([key, item]) => [key, copied(item)])) : value;
}

function constraintView(constraint: Dict): Dict {
  const defaults = {
    type: null,
    name: null,
    expression: null,
    warn_unenforced: true,
    warn_unsupported: true,
    to: null,
    to_columns: [],
  };
  return new Dict([...Object.entries(defaults), ...constraint.entries()]);
}

function columnView(column: Column, aliasesTypes: boolean): Dict {
  const { name, description, meta, dataType = null, quote = null } = column;
  const [constraints, tags] = [column.constraints.map(constraintView), [...column.tags]];
  const type = aliasesTypes && dataType !== null ? translateType(POSTGRES_ADAPTER.columns, dataType) : dataType;
  return Dict.of({
    name,
    description,
    meta,
    data_type: type,
    constraints,
    quote,
    config: Dict.of({ meta, tags }),
    tags,
    granularity: null,
    doc_blocks: [],
  });
}

function limitView(limit: FreshnessLimit | undefined): Dict {
  return Dict.of({ count: limit?.count ?? null, period: limit?.period ?? null });
}

function sourceFields(source: Source): Fields {
  const { freshness } = source;
  const loading = {
    loaded_at_field: source.loadedAtField ?? null,
    loaded_at_query: source.loadedAtQuery ?? null,
    freshness: Dict.of({
      warn_after: limitView(freshness?.warnAfter),
      error_after: limitView(freshness?.errorAfter),
      filter: freshness?.filter ?? null,
    }),
  };
  return {
    ...loading,
    config: new Dict([...fullConfig(source).entries(), ...Object.entries(loading)]),
    source_name: source.sourceName,
    source_description: source.sourceDescription,
    source_meta: source.sourceMeta ?? new Dict(),
    loader: source.loader,
    identifier: source.relation.identifier,
    quoting: Dict.of({ ...source.relation.quoting, column: null }),
    external: source.external ?? null,
  };
}

function testFields({ generic, attachedTo }: DataTest): Fields {
  if (!generic) return {};
  const { subject } = generic;
  return {
    test_metadata: () =>
      Dict.of({ name: generic.name, kwargs: generic.arguments, namespace: generic.namespace ?? null }),
    column_name: generic.column ?? null,
    file_key_name:
      subject.to === "source"
        ? `sources.${subject.source}`
        : `${attachedTo?.split(".")[0] ?? "model"}s.${subject.name}`,
    attached_node: subject.to === "source" ? null : (attachedTo ?? null),
  };
}

function dependencyFields({ references, parents, macros = [] }: Node): Fields {
  return {
    refs: () =>
      references.flatMap((target) =>
        target.to === "ref"
          ? Dict.of({ name: target.name, package: target.package ?? null, version: target.version ?? null })
          : [],
      ),
    sources: () => references.flatMap((target) => (target.to === "source" ? [[target.source, target.name]] : [])),
    metrics: [],
    functions: () => references.flatMap((target) => (target.to === "function" ? [[target.name]] : [])),
    depends_on: () => Dict.of({ macros: [...macros], nodes: [...parents] }),
  };
}

function relationFields(node: RelationNode, database: string): Fields {
  // A warehouse's contract has its types translated when its columns are declared.
  const aliasesTypes =
    !node.relation.warehouse &&
    node.config.has("contract") &&
    configDict(node, "contract").get("alias_types") !== false;
  const hasTable = isBuilt(node) || node.kind === "source" || node.config.get("store_failures") === true;
  return {
    database: node.relation.database ?? database,
    schema: node.relation.schema,
    relation_name: () => (hasTable ? Relation.of(database, node.relation).render() : null),
    columns: () => new Dict(node.columns.map((column) => [column.name, columnView(column, aliasesTypes)])),
    doc_blocks: [],
    patch_path: node.propertiesPath === undefined ? null : `${node.package}://${node.propertiesPath}`,
  };
}

function fileFields(node: RelationNode): Fields {
  const code = hasCode(node) ? node.code.source : "";
  return {
    alias: node.relation.identifier,
    checksum: () => Dict.of({ name: "sha256", checksum: createHash("sha256").update(code).digest("hex") }),
    group: groupOf(node) ?? null,
    docs: () => new Dict([["show", true], ["node_color", null], ...configDict(node, "docs").entries()]),
    build_path: null,
    raw_code: code,
  };
}

function codeFields(node: RelationNode): Fields {
  return {
    language: "language" in node ? node.language : "sql",
    contract: () =>
      Dict.of({ enforced: configDict(node, "contract").get("enforced") ?? false, alias_types: true, checksum: null }),
    compiled_path: null,
  };
}

function modelFields(model: Model): Fields {
  return {
    access: configValue(model, "access") ?? null,
    constraints: () => model.constraints.map(constraintView),
    version: model.version ?? null,
    latest_version: model.latestVersion ?? null,
    time_spine: model.timeSpine ?? null,
    deprecation_date: model.deprecationDate ?? null,
    primary_key: [...(model.primaryKey ?? [])],
  };
}

/** The fields that the node has by its kind. Of two with one name, the later counts. */
function kindFields(node: Node, database: string): Fields[] {
  if (node.kind === "unit_test") return [dependencyFields(node)];
  if (!("relation" in node)) return [consumerFields(node), dependencyFields(node)];
  const placed = relationFields(node, database);
  if (node.kind === "source") return [placed, sourceFields(node)];
  if (node.kind === "seed") return [placed, fileFields(node), { depends_on: Dict.of({ macros: [] }) }];
  const own = node.kind === "test" ? testFields(node) : node.kind === "model" ? modelFields(node) : {};
  return [placed, fileFields(node), dependencyFields(node), codeFields(node), own];
}

function pathOf(node: Node): string {
  if (node.kind === "source") return node.path;
  if (node.kind === "test" && node.generic) return `${node.relation.identifier}.sql`;
  return node.path.slice(node.path.indexOf("/") + 1);
}

/** A node as dbt shows it to templates and in `manifest.json`. */
export function nodeView(node: Node, database: string): Dict {
  const common: Fields = {
    name: node.name,
    resource_type: node.kind,
    package_name: node.package,
    path: pathOf(node),
    original_file_path: node.path,
    unique_id: node.id,
    fqn: [...node.fqn],
    config: () => fullConfig(node),
    unrendered_config: node.config,
    tags: () => tagsOf(node),
    description: node.description,
    meta: () => configDict(node, "meta"),
    created_at: new Float(0),
  };
  const groups = [common, ...kindFields(node, database)];
  return new DeferredDict({
    keys: () => [...new Set(groups.flatMap(Object.keys))],
    get(key) {
      const field = typeof key === "string" ? groups.findLast((group) => Object.hasOwn(group, key))?.[key] : undefined;
      return field === undefined ? undefined : copied(typeof field === "function" ? field() : field);
    },
  });
}

const GRAPH_SECTIONS: Partial<Record<Node["kind"], string>> = {
  source: "sources",
  exposure: "exposures",
  metric: "metrics",
  semantic_model: "semantic_models",
  saved_query: "saved_queries",
  function: "functions",
  unit_test: "unit_tests",
};

/** dbt's `graph`. */
export function graphView(project: Project, database: string): Dict {
  const sections = new Map(
    ["nodes", "groups", ...Object.values(GRAPH_SECTIONS)].map((name) => [str(name), new Dict()]),
  );
  for (const node of project.nodes.values()) {
    sections.get(GRAPH_SECTIONS[node.kind] ?? "nodes")?.set(node.id, nodeView(node, database));
  }
  for (const { name, package: owner, properties } of project.groups) {
    const id = `group.${owner}.${name}`;
    const fields = { name, resource_type: "group", package_name: owner, unique_id: id };
    const [description = null, config = new Dict()] = [properties.get("description"), properties.get("config")];
    sections
      .get("groups")
      ?.set(id, copied(Dict.of({ ...fields, owner: ownerView(properties.get("owner")), description, config })));
  }
  return new Dict(sections);
}
