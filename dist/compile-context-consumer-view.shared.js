"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  graphView: () => graphView,
  nodeView: () => nodeView
});
module.exports = stdin_exports;
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_node_crypto = require("node:crypto");
function filled(given, keys) {
  const dict = given instanceof import_jinja_access_shared.Dict ? given : new import_jinja_access_shared.Dict();
  return new import_jinja_access_shared.Dict([...keys.split(" ").map((key) => [key, null]), ...dict.entries()]);
}
function ownerView(owner) {
  return filled(owner, "email name");
}
function inputView(input) {
  return filled(typeof input === "string" ? import_jinja_access_shared.Dict.of({ name: input }) : input, "name filter alias");
}
function metricParameters(given) {
  const parameters = filled(
    given,
    "measure numerator denominator expr window grain_to_date metrics conversion_type_params cumulative_type_params"
  );
  for (const key of ["measure", "numerator", "denominator"]) {
    const input = parameters.get(key) ?? null;
    if (input !== null) parameters.set(key, inputView(input));
  }
  const cumulative = parameters.get("cumulative_type_params") ?? null;
  if (cumulative !== null) parameters.set("cumulative_type_params", filled(cumulative, "window grain_to_date"));
  return parameters;
}
function filterView(filter) {
  if (filter === null) return null;
  return import_jinja_access_shared.Dict.of({ where_filters: [filter].flat().map((template) => import_jinja_access_shared.Dict.of({ where_sql_template: template })) });
}
function consumerFields({ kind, properties }) {
  const given = (key) => properties.get(key) ?? null;
  const shared = { label: given("label") };
  switch (kind) {
    case "exposure":
      return {
        ...shared,
        type: given("type"),
        owner: ownerView(given("owner")),
        maturity: given("maturity"),
        url: given("url")
      };
    case "metric":
      return {
        label: given("label") ?? given("name"),
        type: given("type") ?? "simple",
        type_params: metricParameters(given("type_params")),
        filter: filterView(given("filter"))
      };
    case "semantic_model":
      return {
        ...shared,
        model: given("model"),
        defaults: given("defaults"),
        ...Object.fromEntries(["entities", "measures", "dimensions"].map((key) => [key, given(key) ?? []]))
      };
    case "saved_query":
      return { ...shared, query_params: given("query_params"), exports: given("exports") ?? [] };
  }
}
function copied(value) {
  if (Array.isArray(value)) return value.map(copied);
  return value instanceof import_jinja_access_shared.Dict ? new import_jinja_access_shared.Dict(value.entries().map(([key, item]) => [key, copied(item)])) : value;
}
function constraintView(constraint) {
  const defaults = {
    type: null,
    name: null,
    expression: null,
    warn_unenforced: true,
    warn_unsupported: true,
    to: null,
    to_columns: []
  };
  return new import_jinja_access_shared.Dict([...Object.entries(defaults), ...constraint.entries()]);
}
function columnView(column, aliasesTypes) {
  const { name, description, meta, dataType = null, quote = null } = column;
  const [constraints, tags] = [column.constraints.map(constraintView), [...column.tags]];
  const type = aliasesTypes && dataType !== null ? (0, import_compile_context_column_class_shared.translateType)(import_compile_adapter_traits_shared.POSTGRES_ADAPTER.columns, dataType) : dataType;
  return import_jinja_access_shared.Dict.of({
    name,
    description,
    meta,
    data_type: type,
    constraints,
    quote,
    config: import_jinja_access_shared.Dict.of({ meta, tags }),
    tags,
    granularity: null,
    doc_blocks: []
  });
}
function limitView(limit) {
  return import_jinja_access_shared.Dict.of({ count: limit?.count ?? null, period: limit?.period ?? null });
}
function sourceFields(source) {
  const { freshness } = source;
  const loading = {
    loaded_at_field: source.loadedAtField ?? null,
    loaded_at_query: source.loadedAtQuery ?? null,
    freshness: import_jinja_access_shared.Dict.of({
      warn_after: limitView(freshness?.warnAfter),
      error_after: limitView(freshness?.errorAfter),
      filter: freshness?.filter ?? null
    })
  };
  return {
    ...loading,
    config: new import_jinja_access_shared.Dict([...(0, import_project_config_shared.fullConfig)(source).entries(), ...Object.entries(loading)]),
    source_name: source.sourceName,
    source_description: source.sourceDescription,
    source_meta: source.sourceMeta ?? new import_jinja_access_shared.Dict(),
    loader: source.loader,
    identifier: source.relation.identifier,
    quoting: import_jinja_access_shared.Dict.of({ ...source.relation.quoting, column: null }),
    external: source.external ?? null
  };
}
function testFields({ generic, attachedTo }) {
  if (!generic) return {};
  const { subject } = generic;
  return {
    test_metadata: () => import_jinja_access_shared.Dict.of({ name: generic.name, kwargs: generic.arguments, namespace: generic.namespace ?? null }),
    column_name: generic.column ?? null,
    file_key_name: subject.to === "source" ? `sources.${subject.source}` : `${attachedTo?.split(".")[0] ?? "model"}s.${subject.name}`,
    attached_node: subject.to === "source" ? null : attachedTo ?? null
  };
}
function dependencyFields({ references, parents, macros = [] }) {
  return {
    refs: () => references.flatMap(
      (target) => target.to === "ref" ? import_jinja_access_shared.Dict.of({ name: target.name, package: target.package ?? null, version: target.version ?? null }) : []
    ),
    sources: () => references.flatMap((target) => target.to === "source" ? [[target.source, target.name]] : []),
    metrics: [],
    functions: () => references.flatMap((target) => target.to === "function" ? [[target.name]] : []),
    depends_on: () => import_jinja_access_shared.Dict.of({ macros: [...macros], nodes: [...parents] })
  };
}
function relationFields(node, database) {
  const aliasesTypes = !node.relation.warehouse && node.config.has("contract") && (0, import_project_config_shared.configDict)(node, "contract").get("alias_types") !== false;
  const hasTable = (0, import_project_nodes_shared.isBuilt)(node) || node.kind === "source" || node.config.get("store_failures") === true;
  return {
    database: node.relation.database ?? database,
    schema: node.relation.schema,
    relation_name: () => hasTable ? import_compile_context_deferred_dict_shared.Relation.of(database, node.relation).render() : null,
    columns: () => new import_jinja_access_shared.Dict(node.columns.map((column) => [column.name, columnView(column, aliasesTypes)])),
    doc_blocks: [],
    patch_path: node.propertiesPath === void 0 ? null : `${node.package}://${node.propertiesPath}`
  };
}
function fileFields(node) {
  const code = (0, import_project_nodes_shared.hasCode)(node) ? node.code.source : "";
  return {
    alias: node.relation.identifier,
    checksum: () => import_jinja_access_shared.Dict.of({ name: "sha256", checksum: (0, import_node_crypto.createHash)("sha256").update(code).digest("hex") }),
    group: (0, import_project_config_shared.groupOf)(node) ?? null,
    docs: () => new import_jinja_access_shared.Dict([["show", true], ["node_color", null], ...(0, import_project_config_shared.configDict)(node, "docs").entries()]),
    build_path: null,
    raw_code: code
  };
}
function codeFields(node) {
  return {
    language: "language" in node ? node.language : "sql",
    contract: () => import_jinja_access_shared.Dict.of({ enforced: (0, import_project_config_shared.configDict)(node, "contract").get("enforced") ?? false, alias_types: true, checksum: null }),
    compiled_path: null
  };
}
function modelFields(model) {
  return {
    access: (0, import_project_config_shared.configValue)(model, "access") ?? null,
    constraints: () => model.constraints.map(constraintView),
    version: model.version ?? null,
    latest_version: model.latestVersion ?? null,
    time_spine: model.timeSpine ?? null,
    deprecation_date: model.deprecationDate ?? null,
    primary_key: [...model.primaryKey ?? []]
  };
}
function kindFields(node, database) {
  if (node.kind === "unit_test") return [dependencyFields(node)];
  if (!("relation" in node)) return [consumerFields(node), dependencyFields(node)];
  const placed = relationFields(node, database);
  if (node.kind === "source") return [placed, sourceFields(node)];
  if (node.kind === "seed") return [placed, fileFields(node), { depends_on: import_jinja_access_shared.Dict.of({ macros: [] }) }];
  const own = node.kind === "test" ? testFields(node) : node.kind === "model" ? modelFields(node) : {};
  return [placed, fileFields(node), dependencyFields(node), codeFields(node), own];
}
function pathOf(node) {
  if (node.kind === "source") return node.path;
  if (node.kind === "test" && node.generic) return `${node.relation.identifier}.sql`;
  return node.path.slice(node.path.indexOf("/") + 1);
}
function nodeView(node, database) {
  const common = {
    name: node.name,
    resource_type: node.kind,
    package_name: node.package,
    path: pathOf(node),
    original_file_path: node.path,
    unique_id: node.id,
    fqn: [...node.fqn],
    config: () => (0, import_project_config_shared.fullConfig)(node),
    unrendered_config: node.config,
    tags: () => (0, import_project_config_shared.tagsOf)(node),
    description: node.description,
    meta: () => (0, import_project_config_shared.configDict)(node, "meta"),
    created_at: new import_jinja_access_shared.Float(0)
  };
  const groups = [common, ...kindFields(node, database)];
  return new import_compile_context_deferred_dict_shared.DeferredDict({
    keys: () => [...new Set(groups.flatMap(Object.keys))],
    get(key) {
      const field = typeof key === "string" ? groups.findLast((group) => Object.hasOwn(group, key))?.[key] : void 0;
      return field === void 0 ? void 0 : copied(typeof field === "function" ? field() : field);
    }
  });
}
var GRAPH_SECTIONS = {
  source: "sources",
  exposure: "exposures",
  metric: "metrics",
  semantic_model: "semantic_models",
  saved_query: "saved_queries",
  function: "functions",
  unit_test: "unit_tests"
};
function graphView(project, database) {
  const sections = new Map(
    ["nodes", "groups", ...Object.values(GRAPH_SECTIONS)].map((name) => [(0, import_jinja_access_shared.str)(name), new import_jinja_access_shared.Dict()])
  );
  for (const node of project.nodes.values()) {
    sections.get(GRAPH_SECTIONS[node.kind] ?? "nodes")?.set(node.id, nodeView(node, database));
  }
  for (const { name, package: owner, properties } of project.groups) {
    const id = `group.${owner}.${name}`;
    const fields = { name, resource_type: "group", package_name: owner, unique_id: id };
    const [description = null, config = new import_jinja_access_shared.Dict()] = [properties.get("description"), properties.get("config")];
    sections.get("groups")?.set(id, copied(import_jinja_access_shared.Dict.of({ ...fields, owner: ownerView(properties.get("owner")), description, config })));
  }
  return new import_jinja_access_shared.Dict(sections);
}
