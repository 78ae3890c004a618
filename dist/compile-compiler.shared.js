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
var import_compile_context_column_shared = require("./compile-context-column.shared.js");
var import_project_section_shared = require("./project-section.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var DISPATCH_PREFIXES = ["postgres__", "default__"];
var Library = class {
  constructor(workspace) {
    this.workspace = workspace;
    this.orders = (0, import_project_flags_shared.dispatchOrders)(workspace.root);
  }
  workspace;
  orders;
  materializations = /* @__PURE__ */ new Map();
  builtIns = /* @__PURE__ */ new Map();
  isPackage(name) {
    return name === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE || this.workspace.macros.has(name);
  }
  namesIn(packageName) {
    return [
      ...(packageName === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE ? (0, import_compile_built_in_macros_shared.builtInMacros)() : this.workspace.macros.get(packageName))?.keys() ?? []
    ];
  }
  inPackage(packageName, name) {
    return packageName === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE ? this.builtIn(name) : this.workspace.macros.get(packageName)?.get(name);
  }
  /** A macro of the asker's package or of the root project. */
  own(name, asker) {
    return this.inPackage(asker, name) ?? this.inPackage(this.workspace.root.name, name);
  }
  find(name, asker) {
    return this.own(name, asker) ?? this.builtIn(name);
  }
  /** Whether the project or its dispatch order replaces the built-in `name`. */
  isOverridden(name, asker) {
    return this.own(name, asker) !== void 0 || this.hasOwnImplementation(name);
  }
  dispatch(name, namespace, asker) {
    const found = this.search(name, this.searchOrder(namespace), asker);
    if (found) return found;
    const where = namespace === void 0 ? "" : ` in the namespace \`${namespace}\``;
    throw new import_jinja_access_shared.TemplateError(
      `adapter.dispatch found no \`${name}\` for Postgres${where}. Add \`postgres__${name}\` or \`default__${name}\`.`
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
    return ["postgres", "default"].flatMap((adapter) => packages.map((owner) => this.inPackage(owner, `materialization_${name}_${adapter}`))).find(Boolean);
  }
  searchOrder(namespace) {
    if (namespace === void 0) return [void 0];
    return this.orders.get(namespace) ?? (this.isPackage(namespace) ? [this.workspace.root.name, namespace] : [void 0]);
  }
  search(name, order, asker) {
    for (const packageName of order) {
      for (const prefix of DISPATCH_PREFIXES) {
        const macro = packageName === void 0 ? this.find(prefix + name, asker) : this.inPackage(packageName, prefix + name);
        if (macro) return macro;
      }
    }
    return void 0;
  }
  hasOwnImplementation(name) {
    const found = this.search(name, this.searchOrder(import_compile_built_in_macros_shared.BUILT_IN_PACKAGE), this.workspace.root.name);
    return found !== void 0 && found.package !== import_compile_built_in_macros_shared.BUILT_IN_PACKAGE;
  }
  builtIn(name) {
    if (!this.builtIns.has(name)) this.builtIns.set(name, (0, import_compile_built_in_macros_shared.builtInMacros)().get(name) ?? this.derivedBuiltIn(name));
    return this.builtIns.get(name);
  }
  /** Each built-in implementation also answers to `default__NAME` and to its bare name. */
  derivedBuiltIn(name) {
    if (name.startsWith("default__")) return (0, import_compile_built_in_macros_shared.builtInImplementation)(name.slice("default__".length));
    const implementation = (0, import_compile_built_in_macros_shared.builtInImplementation)(name);
    return implementation && this.hasOwnImplementation(name) ? (0, import_compile_built_in_macros_shared.dispatcherFor)(name, implementation.block) : implementation;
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
    this.library = new Library(project);
  }
  project;
  invocation;
  templates;
  library;
  selected;
  coverage;
  mayExist;
  graphDict;
  ephemeralErrors = /* @__PURE__ */ new Set();
  ephemerals = /* @__PURE__ */ new Map();
  graph() {
    this.graphDict ??= (0, import_compile_context_column_shared.graphView)(this.project, this.invocation.database);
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
    return (0, import_jinja_access_shared.andThen)(
      this.render(scope),
      (sql) => scope.ephemerals.size === 0 ? sql : this.ctesFor(scope).then((ctes) => (0, import_compile_context_adapter_shared.withCtes)(sql, ctes))
    );
  }
  /** Whether the error came from an ephemeral model that the node reads, and not from the node's own template. */
  cameFromEphemeral(error) {
    return this.ephemeralErrors.has(error);
  }
  render(scope) {
    const { node } = scope;
    if (!(0, import_project_nodes_shared.hasCode)(node)) return "";
    if (node.kind === "model" && node.language === "python") {
      const advice = `Add the fixture fixtures/${node.name}.csv to stand in for it, or exclude it.`;
      throw new import_jinja_access_shared.TemplateError(`\`${node.name}\` is a Python model, which Postgres cannot run. ${advice}`);
    }
    if (!(0, import_project_section_shared.hasJinja)(node.code.source)) return node.code.source;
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
        name: import_compile_context_column_shared.Relation.cte(model.relation.identifier).render(),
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
