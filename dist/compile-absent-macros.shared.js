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
  Compiler: () => Compiler,
  Library: () => Library
});
module.exports = stdin_exports;
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var anyOf = (names) => new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`);
var OF_DBT = anyOf(`
  build_snapshot_staging_table snapshot_staging_table snapshot_merge_sql post_snapshot call_dcl_statements
  unique_key_(?:fields|is_null|is_not_null|join_on) get_catalog(?:_relations|_for_single_relation)?
  can_clone_table create_or_replace_clone create_or_replace_view handle_existing_table create_csv_table reset_csv_table
  load_csv_rows get_csv_sql get_relation_last_modified get_(?:create|drop|rename)_(?:backup|intermediate)_sql
  get_(?:alter|rename|replace)_(?:materialized_view|table|view)(?:_as)?_sql get_materialized_view_configuration_changes
  materialized_view_(?:execute_build_sql|execute_no_op|get_build_sql|setup|teardown) py_write_table`);
var OF_ADAPTER = {
  bigquery: anyOf(String.raw`
    bq_(?:generate|dynamic|static|insert|copy|validate)_\w+ declare_dbt_max_partition date_sharded_table upload_file
    wrap_with_time_ingestion_partitioning_sql get_columns_with_types_in_query_sql get_quoted_with_types_csv
    columns_without_partition_fields_csv source_sql_with_partition predicate_for_avoid_require_partition_filter`),
  snowflake: anyOf(String.raw`
    (?:get_\w+|describe|refresh)_dynamic_table\w* dynamic_table_(?:execute_build_sql|execute_no_op|get_build_sql)
    create_view_as_with_temp_flag get_column_comment_sql get_persist_docs_column_list`),
  databricks: anyOf(String.raw`
    dbt_(?:spark|databricks)_(?:get|validate)_\w+ create_temporary_view fetch_tbl_properties get_insert_overwrite_sql persist_constraints
    get_columns_in_relation_raw describe_table_extended_without_caching get_column_comment_sql
    get_persist_docs_column_list spark_build_snapshot_staging_table`)
};
function absentMacro(dialect, name) {
  if (!OF_DBT.test(name) && !OF_ADAPTER[dialect]?.test(name)) return void 0;
  const source = `{% macro ${name}() %}{% do dbt_gate_absent('${name}', varargs, kwargs) %}{% endmacro %}`;
  return (0, import_compile_built_in_macros_shared.collectMacros)(import_compile_built_in_macros_shared.BUILT_IN_PACKAGE, (0, import_jinja_access_shared.scanBlocks)(source, import_compile_built_in_macros_shared.BUILT_IN_FILE)).get(name);
}
var Library = class {
  constructor(workspace, adapter) {
    this.workspace = workspace;
    this.layers = (0, import_compile_built_in_macros_shared.macroLayers)(adapter);
    const { dialect } = workspace;
    this.dialect = dialect;
    this.quoting = (0, import_project_package_shared.readQuoting)(workspace.root.settings, (0, import_project_package_shared.defaultQuoting)(dialect));
    this.adapters = (0, import_sql_dialect_titles_shared.adapterChain)(dialect);
    this.orders = (0, import_project_package_shared.dispatchOrders)(workspace.root);
  }
  workspace;
  dialect;
  /** How the project quotes the names of its relations. */
  quoting;
  layers;
  adapters;
  orders;
  materializations = /* @__PURE__ */ new Map();
  isPackage(name) {
    return name === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE || this.workspace.macros.has(name);
  }
  namesIn(packageName) {
    const owners = packageName === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE ? this.layers : [this.workspace.macros.get(packageName)];
    return [...new Set(owners.flatMap((macros) => [...macros?.keys() ?? []]))];
  }
  inPackage(packageName, name) {
    return packageName === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE ? this.builtIn(name) : this.workspace.macros.get(packageName)?.get(name);
  }
  /** A macro of the asker's package or of the root project. */
  own(name, asker) {
    const macro = this.inPackage(asker, name) ?? this.inPackage(this.workspace.root.name, name);
    return macro?.package === this.workspace.root.name && (0, import_compile_context_adapter_shared.isStorageMacro)(this.dialect, name) ? void 0 : macro;
  }
  find(name, asker) {
    return this.own(name, asker) ?? this.builtIn(name);
  }
  /** Whether the project or its dispatch order replaces the built-in `name`. */
  isOverridden(name, asker) {
    return this.own(name, asker) !== void 0 || this.hasOwnImplementation(name);
  }
  /** Whether `name` means a built-in macro, with no part of it replaced. */
  isBuiltIn(name, asker) {
    return this.builtIn(name) !== void 0 && !this.isOverridden(name, asker);
  }
  /** `namespace` may be the search order itself. */
  dispatch(name, namespace, asker) {
    const isStorage = namespace === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE && (0, import_compile_context_adapter_shared.isStorageMacro)(this.dialect, name);
    const order = isStorage || Array.isArray(namespace) ? [namespace].flat() : this.searchOrder(namespace);
    const found = this.search(name, order, asker);
    if (found) return found;
    const where = namespace === void 0 ? "" : ` in the namespace \`${namespace}\``;
    throw new import_jinja_access_shared.TemplateError(
      `adapter.dispatch found no \`${name}\` for ${import_sql_dialect_titles_shared.DIALECT_TITLES[this.dialect]}${where}. Add \`${this.dialect}__${name}\` or \`default__${name}\`.`
    );
  }
  /** A package may add materializations, but only the root project replaces a built-in one unless a flag allows it. */
  materialization(name, isBuiltIn) {
    if (!this.materializations.has(name)) this.materializations.set(name, this.findMaterialization(name, isBuiltIn));
    return this.materializations.get(name);
  }
  findMaterialization(name, isBuiltIn) {
    const { root, macros } = this.workspace;
    const rootOnly = (0, import_project_flags_shared.projectFlag)(root, "require_explicit_package_overrides_for_builtin_materializations");
    const packages = isBuiltIn && rootOnly ? [root.name] : [...macros.keys()];
    return this.adapters.flatMap((adapter) => packages.map((owner) => this.inPackage(owner, `materialization_${name}_${adapter}`))).find(Boolean);
  }
  searchOrder(namespace) {
    if (namespace === void 0) return [void 0];
    return this.orders.get(namespace) ?? (this.isPackage(namespace) ? [this.workspace.root.name, namespace] : [void 0]);
  }
  search(name, order, asker) {
    for (const packageName of order) {
      for (const adapter of this.adapters) {
        const full = `${adapter}__${name}`;
        const macro = packageName === void 0 ? this.find(full, asker) : this.inPackage(packageName, full);
        const standsIn = macro?.package === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE && macro.name !== full && adapter !== "default";
        if (macro && !standsIn) return macro;
      }
    }
    return void 0;
  }
  hasOwnImplementation = (0, import_memoized_shared.memoized)((name) => {
    if ((0, import_compile_context_adapter_shared.isStorageMacro)(this.dialect, name)) return false;
    const found = this.search(name, this.searchOrder(import_compile_built_in_macros_shared.BUILT_IN_PACKAGE), this.workspace.root.name);
    return found !== void 0 && found.package !== import_compile_built_in_macros_shared.BUILT_IN_PACKAGE;
  });
  builtIn = (0, import_memoized_shared.memoized)((name) => this.findBuiltIn(name));
  /** Each built-in implementation also answers to its bare name, and to the prefix of any adapter before its own. */
  findBuiltIn(name) {
    const bare = (0, import_sql_dialect_titles_shared.dispatchedName)(this.dialect, name);
    const asked = this.adapters.findIndex((adapter) => name === `${adapter}__${bare}`);
    const prefixes = [...this.adapters.slice(Math.max(asked, 0)), "postgres"];
    const names = [name, ...prefixes.map((adapter) => `${adapter}__${bare}`)];
    const found = this.layers.flatMap((layer) => names.flatMap((candidate) => layer.get(candidate) ?? []))[0];
    const dispatches = found && name === bare && found.name !== name && this.hasOwnImplementation(name);
    return dispatches ? (0, import_compile_built_in_macros_shared.dispatcherFor)(name, found.block) : found ?? (name === bare ? absentMacro(this.dialect, name) : void 0);
  }
};
var Compiler = class {
  constructor(project, invocation, templates, { selected = [], coverage, mayExist = () => true } = {}) {
    this.project = project;
    this.invocation = invocation;
    this.templates = templates;
    this.selected = selected;
    this.coverage = coverage;
    this.mayExist = mayExist;
    this.library = new Library(project, invocation.adapter);
  }
  project;
  invocation;
  templates;
  library;
  selected;
  coverage;
  mayExist;
  unanswered = /* @__PURE__ */ new Set();
  graphDict;
  ephemeralErrors = /* @__PURE__ */ new Set();
  ephemerals = /* @__PURE__ */ new Map();
  graph() {
    this.graphDict ??= (0, import_compile_context_consumer_view_shared.graphView)(this.project, this.invocation.database);
    return this.graphDict;
  }
  scopeOf(node, session) {
    return new import_compile_context_adapter_shared.RunScope(this, node, session);
  }
  /** A scope whose `is_incremental()` answers for this run, whether or not the node's table exists. */
  scopeOfRun(node, session, run) {
    const scope = this.scopeOf(node, session);
    scope.define(
      "is_incremental",
      (0, import_jinja_access_shared.builtin)("is_incremental", [], () => run === "later")
    );
    return scope;
  }
  /** The SQL of the scope's node, with the ephemeral models that it reads. */
  compile(scope) {
    return (0, import_jinja_access_shared.andThen)(this.render(scope), (rendered) => {
      const sql = this.invocation.adapter.standalone?.(rendered, scope.node, () => (0, import_jinja_access_shared.str)(scope.lookup("this") ?? null)) ?? rendered;
      return scope.ephemerals.size === 0 ? sql : this.ctesFor(scope).then((ctes) => (0, import_compile_context_adapter_shared.withCtes)(sql, ctes));
    });
  }
  /** Whether the error came from an ephemeral model that the node reads, and not from the node's own template. */
  cameFromEphemeral(error) {
    return this.ephemeralErrors.has(error);
  }
  render(scope) {
    const { node } = scope;
    if (!(0, import_project_nodes_shared.hasCode)(node)) return "";
    const refusal = this.project.refusals.found.find((one) => one.node === node.id);
    if (refusal) throw new import_sql_errors_shared.UnsupportedSql(`It cannot be read here. ${refusal.message}`);
    if (node.kind === "model" && node.language === "python") {
      throw new import_sql_errors_shared.UnsupportedSql("It is a Python model, which cannot run here.");
    }
    if (node.kind === "function" && node.language !== "sql") {
      const language = node.language === "python" ? "Python" : "JavaScript";
      throw new import_sql_errors_shared.UnsupportedSql(`It is a ${language} function, which cannot run here.`);
    }
    if (!(0, import_project_refusals_shared.hasJinja)(node.code.source)) return node.code.source;
    return (0, import_jinja_access_shared.andThen)(
      scope.prepareArguments(),
      () => (0, import_jinja_access_shared.renderTemplate)((0, import_compile_built_in_macros_shared.templateOf)(node, this.templates), scope, scope.options)
    );
  }
  /** Each ephemeral model after those that it reads. */
  async ctesFor({ ephemerals, session }) {
    const ordered = /* @__PURE__ */ new Map();
    const add = async (model) => {
      if (ordered.has(model)) return;
      const rendered = await this.ephemeral(model, session);
      for (const parent of rendered.parents) await add(parent);
      ordered.set(model, rendered);
    };
    for (const model of ephemerals) await add(model);
    return [...ordered.values()];
  }
  ephemeral(model, session) {
    const renderOnce = async () => {
      const scope = this.scopeOf(model, session);
      return {
        name: import_compile_context_deferred_dict_shared.Relation.cte(model.relation.identifier).render(),
        sql: await this.render(scope),
        parents: scope.ephemerals
      };
    };
    const rendered = this.ephemerals.get(model.id) ?? renderOnce().catch((error) => {
      this.ephemeralErrors.add(error);
      throw error;
    });
    this.ephemerals.set(model.id, rendered);
    return rendered;
  }
};
