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
  SemanticReview: () => SemanticReview
});
module.exports = stdin_exports;
var import_findings_releases_semantic_layer_shared = require("./findings-releases-semantic-layer.shared.js");
var import_findings_releases_hits_shared = require("./findings-releases-hits.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var SETTINGS_SHOWN = 3;
var LONGEST_SETTING = 80;
function describeSettings(settings) {
  const shown = (text) => text === void 0 ? "unset" : `\`${(0, import_words_shared.clip)(text.replaceAll("`", "'"), LONGEST_SETTING)}\``;
  return (0, import_words_shared.someOf)(settings, SETTINGS_SHOWN, ([key, was, is]) => `\`${key}\` goes from ${shown(was)} to ${shown(is)}`);
}
var SemanticReview = class {
  constructor(versions, renamedColumns) {
    this.versions = versions;
    this.renamedColumns = renamedColumns;
  }
  versions;
  renamedColumns;
  async breaksOf(before) {
    const { head, base } = this.versions;
    const now = head.nodes.get(before.id) ?? this.replacementOf(before);
    const found = now ? await this.editsOf(before, now) : [{ message: `The ${before.kind.replace("_", " ")} is gone.` }];
    const isMinor = before.kind === "exposure";
    return found.map((edit) => ({ ...edit, node: now ?? before, hits: (0, import_findings_releases_hits_shared.hitsBelow)(base, before), isMinor }));
  }
  /** Queries name metrics and dimensions, and never a semantic model. */
  replacementOf(before) {
    const { head, base } = this.versions;
    if (before.kind !== "semantic_model") return void 0;
    const tables = before.parents.flatMap((id) => this.versions.successorOf((0, import_project_project_shared.nodeOf)(base, id))?.id ?? []);
    const isNew = (id) => id.startsWith("semantic_model.") && !base.nodes.has(id);
    return head.nodes.get(tables.flatMap(head.graph.childrenOf).find(isNew) ?? "");
  }
  async editsOf(before, now) {
    if (now.kind === "semantic_model") return this.elementEdits(before, now);
    if (now.kind === "saved_query") return savedQueryEdits(before, now);
    if (now.kind !== "metric") return [];
    const { head, base } = this.versions;
    const tables = (0, import_findings_releases_semantic_layer_shared.semanticModelsOf)(head, now).flatMap(({ parents }) => parents);
    const settings = await this.differences((0, import_findings_releases_semantic_layer_shared.metricDefinition)(base, before), (0, import_findings_releases_semantic_layer_shared.metricDefinition)(head, now), tables);
    if (settings.length === 0) return [];
    return [{ message: `The metric is redefined: ${describeSettings(settings)}.`, detail: settings }];
  }
  async elementEdits(before, now) {
    const edits = [];
    for (const [key, noun] of [
      ["dimensions", "dimension"],
      ["entities", "entity"]
    ]) {
      for (const element of (0, import_findings_releases_semantic_layer_shared.elementsOf)(before, key)) {
        const name = element.get("name") ?? "";
        const kept = (0, import_findings_releases_semantic_layer_shared.elementsOf)(now, key).find((one) => one.get("name") === name);
        const settings = kept && await this.differences((0, import_findings_releases_semantic_layer_shared.elementDefinition)(element), (0, import_findings_releases_semantic_layer_shared.elementDefinition)(kept), now.parents);
        const fate = settings ? `is redefined: ${describeSettings(settings)}` : "is gone";
        if (settings?.length !== 0) edits.push({ message: `Its ${noun} \`${(0, import_jinja_access_shared.str)(name)}\` ${fate}.`, detail: settings });
      }
    }
    return edits;
  }
  async differences(before, now, tables) {
    const settings = [];
    for (const key of /* @__PURE__ */ new Set([...before.keys(), ...now.keys()])) {
      const [was, is] = [before.get(key), now.get(key)];
      if (was === is || key.endsWith("model") && this.isRenamedModel(was, tables)) continue;
      if (!(key.endsWith("expr") && was && is && await this.isSameExpression(was, is, tables)))
        settings.push([key, was, is]);
    }
    return settings;
  }
  isRenamedModel(formerName, tables) {
    const { base, renames } = this.versions;
    return tables.some((id) => base.nodes.get(renames.get(id) ?? "")?.name === formerName);
  }
  /** An `expr` that only follows a renamed column is the same. */
  async isSameExpression(was, is, tables) {
    const renamed = tables.map(this.renamedColumns);
    if (renamed.includes(void 0)) return true;
    const names = new Map(renamed.flatMap((columns) => [...columns ?? []]));
    const grammar = await (0, import_lineage_grammar_shared.loadGrammar)(this.versions.head.dialect);
    const [before, now] = [grammar.expression(was), grammar.expression(is)];
    const followed = before && (0, import_sql_walk_shared.rewrite)(before, (node) => node.kind === "column" ? { ...node, name: names.get(node.name) ?? node.name } : node);
    return now !== void 0 && (0, import_sql_walk_shared.isSameTree)(followed, now);
  }
};
function savedQueryEdits(before, now) {
  const listed = ({ properties }, key) => {
    const parameters = properties.get("query_params");
    if (key !== "exports") return parameters instanceof import_jinja_access_shared.Dict ? (0, import_project_config_shared.asList)(parameters.get(key)).map(import_findings_releases_semantic_layer_shared.canonical) : [];
    return (0, import_project_config_shared.asList)(properties.get(key)).map((one) => (0, import_findings_releases_semantic_layer_shared.canonical)(one instanceof import_jinja_access_shared.Dict ? one.get("name") ?? "" : one));
  };
  const edited = ["metrics", "exports", "group_by", "where", "limit"].filter((key) => {
    const [was, is] = [listed(before, key), listed(now, key)];
    const mayGrow = key === "metrics" || key === "exports";
    return was.some((item) => !is.includes(item)) || !mayGrow && is.length !== was.length;
  });
  if (edited.length === 0) return [];
  return [{ message: `The saved query has other ${(0, import_findings_phrases_shared.quoted)(edited)}.`, detail: edited.map((key) => listed(now, key)) }];
}
