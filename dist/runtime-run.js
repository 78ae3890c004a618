"use strict";
const __loadChunk = async (path) => require(path);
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
  Run: () => Run
});
module.exports = stdin_exports;
var import_project_inline_shared = require("./project-inline.shared.js");
var import_project_docs_shared = require("./project-docs.shared.js");
var import_files_written_shared = require("./files-written.shared.js");
var import_project_other_projects_shared = require("./project-other-projects.shared.js");
var import_project_outdated_shared = require("./project-outdated.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_project_model_versions_shared = require("./project-model-versions.shared.js");
var import_project_discovery_shared = require("./project-discovery.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_csv_quotes_shared = require("./project-csv-quotes.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_packages_lock_shared = require("./packages-lock.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_packages_entries_shared = require("./packages-entries.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_runtime_short_process_shared = require("./runtime-short-process.shared.js");
var import_runtime_host_shared = require("./runtime-host.shared.js");
var import_runtime_environment_shared = require("./runtime-environment.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var ParseScope = class extends import_compile_context_adapter_shared.NodeScope {
  session = void 0;
  references = [];
  configCalls = [];
  macros = /* @__PURE__ */ new Set();
  /** A macro that names the node's relation never runs again, so a var that it lacks cannot wait. */
  isNaming = false;
  constructor(environment, node, packageName) {
    super(environment, node, { capturing: true }, packageName);
  }
  resolve(reference) {
    this.references.push(reference);
    return this.relation;
  }
  bind(macro) {
    const name = macro.package === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE ? (0, import_sql_dialect_titles_shared.dispatchedName)(this.environment.invocation.dialect, macro.name) : macro.name;
    if ((0, import_project_nodes_shared.hasCode)(this.node) && this.node.code.source.includes(`${name}(`))
      this.macros.add(`macro.${macro.package}.${name}`);
    return super.bind(macro, macro.package === import_compile_built_in_macros_shared.BUILT_IN_PACKAGE ? this.options : {});
  }
  /** The node warns when it runs. */
  warn() {
  }
  member(name) {
    const member = (0, import_compile_context_adapter_shared.memberOf)(MEMBERS, name, this) ?? super.member(name);
    return member === void 0 ? this.foreignMacro(name) : member;
  }
  /** While dbt reads a generic test, and only then, a package's macro needs no package before its name. */
  foreignMacro(name) {
    if (this.node.kind !== "test" || !this.node.generic) return void 0;
    const macro = [...this.environment.library.workspace.macros.values()].find((own) => own.has(name))?.get(name);
    return macro && this.bind(macro);
  }
};
var MEMBERS = {
  config: (scope) => new import_compile_context_adapter_shared.CollectingConfig(scope.configCalls, () => scope.nodeObject()),
  var: (scope) => new import_compile_context_vars_shared.Var(scope.vars, {
    lenient: !scope.isNaming,
    required: scope.environment.invocation.required,
    render: (text) => scope.renderText(text)
  }),
  dbt_gate_unread_table: () => new import_jinja_access_shared.Undefined("table", "run_query() has no result while the project is read. Use it inside {% if execute %}."),
  graph: () => new import_jinja_access_shared.Dict(),
  selected_resources: () => []
};
var DBT_METHODS = ["ref", "source", "config"];
var COMMENT = /#.*/;
var STRING = /(?<prefix>\b[rRuUbBfF]{1,2})?(?<quote>"""|'''|"|')(?<body>(?:\\[\s\S]|[^\\])*?)\k<quote>/;
var CALL = new RegExp(`\\bdbt\\s*\\.\\s*(?<method>${DBT_METHODS.join("|")})\\s*\\(`);
var TOKEN = new RegExp([COMMENT, STRING, CALL, /\w+|[\s\S]/].map(({ source }) => source).join("|"), "g");
function inJinja({ 0: text, groups: { prefix = "", body } = {} }) {
  if (body === void 0) return text.startsWith("#") || text === "\\" ? "" : text;
  const escaped = /r/i.test(prefix) ? body.replaceAll("\\", "\\\\") : body;
  return `"${escaped.replace(/\\[\s\S]|"/g, (part) => part === '"' ? '\\"' : part)}"`;
}
function dbtCallsIn(source) {
  const calls = [];
  let depth = 0;
  for (const token of source.matchAll(TOKEN)) {
    const [method, open2] = [token.groups?.method, calls.at(-1)];
    if (depth > 0 && open2) {
      open2.expression += inJinja(token);
      if (token[0] === "(" || method) depth++;
      if (token[0] === ")") depth--;
    } else if (method) {
      calls.push({ expression: `${method}(`, line: source.slice(0, token.index).split("\n").length - 1 });
      depth = 1;
    }
  }
  return calls.filter(({ expression }) => !/^config\(\s*\)$/.test(expression));
}
function atOnce(result) {
  if (result instanceof Promise) throw new Error("A template waited while the project was being read");
  return result;
}
function rendering(invocation, place, render, fallback, stops) {
  const { required, refusals = import_project_refusals_shared.STRICT } = invocation;
  const located = () => (0, import_compile_places_shared.locating)(place.location, render);
  const read = () => [required ? required.rendering(place, located, fallback) : located()];
  const [rendered] = refusals.attempt(read, stops) ?? [fallback];
  return rendered;
}
function settingsRenderer(invocation, templates, readEnv, names) {
  const context = {
    lookup: (name) => Object.hasOwn(names, name) ? names[name] : (0, import_compile_context_adapter_shared.baseMember)(name, invocation, readEnv)
  };
  return (text, location) => rendering(invocation, { location }, () => atOnce((0, import_jinja_access_shared.renderNative)(templates.snippet(text), context)), text);
}
function packageEntryRenderer(invocation, templates, read, fileVars) {
  return settingsRenderer(invocation, templates, read, { var: new import_compile_context_vars_shared.Var([invocation.vars, fileVars]) });
}
function callsIn(node, templates) {
  try {
    return (0, import_jinja_access_shared.references)((0, import_compile_built_in_macros_shared.templateOf)(node, templates)).calls;
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return [];
    throw error;
  }
}
function spelledReferences(node, templates) {
  return callsIn(node, templates).flatMap(({ callee, literalArgs, literalKeywords }) => {
    const [first, name] = literalArgs;
    if (first === void 0 || literalArgs.includes(void 0) || literalKeywords.size > 0) return [];
    if (callee === "source") return name === void 0 ? [] : [{ to: "source", source: first, name }];
    return callee === "ref" ? [{ to: "ref", name: name ?? first, package: name && first }] : [];
  });
}
var READS_SETTING = /\b(env_)?var\s*\(/;
var RUN_ONLY_BRANCH = /\b(execute|is_incremental)\b/;
var NO_NAMES = { lookup: () => void 0 };
function docFunction(docs2, searchOrder, templates) {
  return (0, import_jinja_access_shared.builtin)("doc", ["name", "name_in_package?"], (first = null, second) => {
    const name = (0, import_jinja_access_shared.str)(second ?? first);
    const packages = second === void 0 ? [...searchOrder, ...docs2.keys()] : [(0, import_jinja_access_shared.str)(first)];
    const text = packages.map((owner) => docs2.get(owner)?.get(name)).find((found) => found !== void 0);
    if (text !== void 0)
      return ((0, import_project_refusals_shared.hasJinja)(text) ? atOnce((0, import_jinja_access_shared.renderTemplate)(templates.snippet(text), NO_NAMES)) : text).trim();
    const known = [...docs2.values()].flatMap((blocks) => [...blocks.keys()]);
    throw new import_jinja_access_shared.TemplateError(
      `There is no docs block \`${name}\`.${(0, import_suggest_shared.didYouMean)(name, known) || " Add it to a .md file."}`
    );
  });
}
var NAME_ALIASES = {
  bigquery: {
    database: "project",
    schema: "dataset",
    target_database: "target_project",
    target_schema: "target_dataset"
  },
  databricks: { database: "catalog", target_database: "target_catalog" }
};
var Reading = class {
  constructor(environment, docs2) {
    this.environment = environment;
    this.docs = docs2;
  }
  environment;
  docs;
  /** Whether each package's nodes are named by macros of the project's own. */
  ownNaming = /* @__PURE__ */ new Map();
  get lacksSettings() {
    return this.environment.invocation.required?.isRefused ?? false;
  }
  varOf(packageName) {
    const { invocation, library } = this.environment;
    return new import_compile_context_vars_shared.Var((0, import_compile_context_vars_shared.varLayers)(invocation.vars, library.workspace, packageName), { required: invocation.required });
  }
  renderingIn({ id, location }, render, fallback) {
    return rendering(this.environment.invocation, { location, node: id }, render, fallback);
  }
  rendererWith(names) {
    const { invocation, templates, library } = this.environment;
    return settingsRenderer(invocation, templates, (0, import_compile_context_adapter_shared.projectEnv)(invocation, library.workspace.dotenv), names);
  }
  propertiesRenderer(packageName) {
    const { templates, library } = this.environment;
    const project = library.workspace.root.name;
    const names = {
      var: this.varOf(packageName),
      doc: docFunction(this.docs, [project, packageName], templates),
      project_name: project
    };
    return this.rendererWith(names);
  }
  inspectCode(node) {
    const scope = new ParseScope(this.environment, node);
    const generic = node.kind === "test" ? node.generic : void 0;
    if (generic) scope.references.push(generic.subject);
    if (!(0, import_project_nodes_shared.hasCode)(node)) return scope;
    if (generic && this.needsNoRendering(node, generic)) {
      scope.macros.add(`macro.${import_compile_built_in_macros_shared.BUILT_IN_PACKAGE}.test_${generic.name}`);
      return scope;
    }
    if (node.kind === "model" && node.language === "python") return this.inspectPython(node);
    const { templates, invocation } = this.environment;
    const { source } = node.code;
    const render = () => {
      atOnce(scope.prepareArguments());
      if ((0, import_project_refusals_shared.hasJinja)(source)) atOnce((0, import_jinja_access_shared.renderTemplate)((0, import_compile_built_in_macros_shared.templateOf)(node, templates), scope, scope.options));
      return true;
    };
    if (!rendering(invocation, { location: node.location, node: node.id }, render, false, node.id))
      scope.references.push(...spelledReferences(node, templates));
    if (READS_SETTING.test(source) && RUN_ONLY_BRANCH.test(source)) {
      invocation.required?.searchLater(
        { location: node.location, node: node.id },
        () => callsIn(node, templates),
        (kind, name) => (0, import_jinja_access_shared.callValue)(new ParseScope(this.environment, node).member(kind) ?? null, [name])
      );
    }
    return scope;
  }
  /** A Python model cannot run here, but what is around it must know its config and its place in the graph. */
  inspectPython(node) {
    const scope = new ParseScope(this.environment, node);
    const context = { lookup: (name) => DBT_METHODS.includes(name) ? scope.member(name) : void 0 };
    for (const { expression, line } of dbtCallsIn(node.code.source)) {
      const render = () => atOnce((0, import_jinja_access_shared.renderTemplate)(this.environment.templates.snippet(`{{ ${expression} }}`), context));
      this.environment.library.workspace.refusals.attempt(
        () => (0, import_compile_places_shared.locating)({ file: node.code.file, line: node.code.line + line }, render)
      );
    }
    return scope;
  }
  /** As in dbt, the two most common tests are known to refer to nothing but their subject. */
  needsNoRendering(node, { name, namespace }) {
    return (name === "unique" || name === "not_null") && namespace === void 0 && !this.environment.library.own(`test_${name}`, node.package);
  }
  inspectSnippets(node, snippets) {
    const scope = new ParseScope(this.environment, node);
    for (const snippet of snippets) this.renderingIn(node, () => atOnce(scope.renderText(snippet)), "");
    return scope.references;
  }
  inspectExpression(expression, packageName, location) {
    const references2 = [];
    const calls = (0, import_compile_context_adapter_shared.referenceCalls)((reference) => references2.push(reference) && "");
    const names = { ...calls, var: this.varOf(packageName), metric: (0, import_jinja_access_shared.variadic)("metric", () => "") };
    this.rendererWith(names)(`{{ ${expression} }}`, location);
    return references2;
  }
  nameRelation(node) {
    const placed = (part) => {
      const fixed = node.kind === "snapshot" ? this.configured(node, `target_${part}`) : null;
      return fixed === null ? this.generateName(part, node) : (0, import_jinja_access_shared.str)(fixed);
    };
    const name = { schema: placed("schema"), identifier: this.generateName("alias", node) };
    return this.environment.invocation.dialect === "postgres" ? name : { ...name, database: placed("database") };
  }
  namePointer(node) {
    const custom = (0, import_project_config_shared.configDict)(node, "latest_version_pointer").get("alias") ?? null;
    const macro = this.environment.library.own("generate_latest_version_pointer_alias", node.package);
    if (!macro) return (0, import_jinja_access_shared.str)(custom ?? node.name).trim();
    const scope = new ParseScope(this.environment, node);
    return (0, import_compile_places_shared.locating)(
      node.location,
      () => (0, import_jinja_access_shared.str)(atOnce((0, import_jinja_access_shared.callValue)(scope.bind(macro), [custom, scope.nodeObject()]))).trim()
    );
  }
  configured(node, key) {
    const alias = NAME_ALIASES[this.environment.invocation.dialect]?.[key];
    return (alias && node.config.get(alias)) ?? (0, import_project_config_shared.configValue)(node, key) ?? null;
  }
  defaultName(part, custom, node) {
    const { database, dialect } = this.environment.invocation;
    if (part === "database") return (0, import_jinja_access_shared.str)(custom ?? database).trim();
    if (part === "schema") return (0, import_compile_context_adapter_shared.defaultSchemaName)(dialect, custom);
    return (0, import_compile_context_adapter_shared.defaultAliasName)(custom, node.name, node.kind === "model" ? node.version : null);
  }
  generateName(part, node) {
    const { library } = this.environment;
    const name = `generate_${part}_name`;
    const custom = this.configured(node, part);
    const key = `${node.package}.${name}`;
    if (!this.ownNaming.has(key)) this.ownNaming.set(key, library.isOverridden(name, node.package));
    const macro = this.ownNaming.get(key) ? library.find(name, node.package) : void 0;
    const byDefault = this.defaultName(part, custom, node);
    if (!macro) return byDefault;
    const scope = new ParseScope(
      this.environment,
      node,
      library.workspace.packages.has(macro.package) ? macro.package : void 0
    );
    scope.isNaming = true;
    const generate = () => atOnce((0, import_jinja_access_shared.callValue)(scope.bind(macro), [custom, scope.nodeObject()]));
    const generated = this.renderingIn(node, generate, byDefault);
    const needsSchema = (0, import_project_flags_shared.projectFlag)(library.workspace.root, "require_valid_schema_from_generate_schema_name");
    if (generated === null && part === "schema" && needsSchema)
      library.workspace.refusals.add(
        new import_errors_shared.UserError(`\`${name}\` gives \`${node.name}\` no schema. Let it return one.`, node.location)
      );
    return (0, import_jinja_access_shared.str)(generated).trim();
  }
};
function readingTemplates(invocation, templates, fileVars, dotenv) {
  return {
    renderProjectSetting: settingsRenderer(invocation, templates, (0, import_compile_context_adapter_shared.projectEnv)(invocation, dotenv), {
      var: new import_compile_context_vars_shared.Var([invocation.vars, fileVars], { required: invocation.required })
    }),
    dialect: invocation.dialect,
    defaultSchema: (0, import_sql_stored_names_shared.homeSchema)(invocation.dialect),
    dbtVersion: import_compile_invocation_shared.DBT_VERSION,
    refusals: invocation.refusals ?? import_project_refusals_shared.STRICT,
    in: (workspace, docs2) => new Reading({ invocation, templates, library: new import_compile_absent_macros_shared.Library(workspace, invocation.adapter) }, docs2)
  };
}
async function resolvePackages(files, given) {
  const installPath = import_node_path.posix.normalize((given.installPath ?? "dbt_packages").replaceAll("\\", "/"));
  const settings = { ...given, installPath, base: given.head ? void 0 : given.base };
  const listed = (0, import_packages_lock_shared.entriesIn)(files, ".", settings);
  const lock = (0, import_packages_lock_shared.readLock)(files);
  if (settings.mode === "install") return (await __loadChunk("./packages-install.js")).install(files, listed, lock, settings);
  const { packages, absent, usesInstalled } = (0, import_packages_lock_shared.survey)(files, listed, lock, settings);
  if (settings.mode === "auto" && (absent.length > 0 || usesInstalled && (0, import_packages_lock_shared.mayBeOutdated)(files, settings))) {
    return (await __loadChunk("./packages-resolver.js")).resolve(files, listed, lock, settings);
  }
  const lacking = absent.find((entry) => listed.includes(entry) && !(0, import_packages_lock_shared.isDbtUtils)(entry));
  if (lacking) throw (0, import_packages_entries_shared.entryError)(lacking, `is not in ${installPath}. Run \`dbt-gate deps\`, or turn \`no-deps\` off`);
  if (!absent.some(import_packages_lock_shared.isDbtUtils)) return { packages, missing: [], notices: [] };
  const { standIns } = await __loadChunk("./packages-stand-ins-index.js");
  const { found, missing, notice } = standIns(`it is not in ${installPath}`, installPath);
  return { packages: [...packages, found], missing: [missing], notices: [notice] };
}
var ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?'?([^=#\s']+)'?[ \t]*=[ \t]*(?:'((?:\\'|[^'])*)'|"((?:\\"|[^"])*)"|(.*))/gm;
var REFERENCE = /\$\{([^}:]*)(?::-([^}]*))?\}/g;
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var LONGEST_VALUE = 2 ** 20;
function assignmentsIn(text) {
  return [...text.matchAll(ASSIGNMENT)].map(([, name = "", single, double, bare = ""]) => {
    if (single !== void 0) return [name, single.replace(/\\([\\'])/g, "$1")];
    if (double !== void 0)
      return [name, double.replace(/\\([\\'"abfnrtv])/g, (_, letter) => ESCAPES[letter] ?? letter)];
    return [name, bare.replace(/\s#.*/, "").trimEnd()];
  });
}
function findDotenv(files, depth) {
  try {
    return Array.from({ length: depth + 1 }, (_, up) => `${"../".repeat(up)}.env`).find((path) => files.has(path));
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return void 0;
    throw error;
  }
}
var Dotenv = class {
  /** `directory` is the project's path in its repository. */
  constructor(files, directory) {
    this.files = files;
    this.path = findDotenv(files, directory.split("/").filter(Boolean).length);
    this.origin = this.path && files.origin(this.path);
  }
  files;
  /** The same in two versions when the file has not changed. */
  origin;
  path;
  parsed;
  /** Read on first use, as the file may be an application's, and not even be text. */
  get assignments() {
    this.parsed ??= this.path === void 0 ? [] : assignmentsIn(this.files.text(this.path));
    return this.parsed;
  }
  /** The variables that can have another value in `other`, whether or not the environment sets those that they quote. */
  differencesFrom(other) {
    if (this.origin === other.origin) return [];
    const names = new Set([...this.assignments, ...other.assignments].map(([name]) => name));
    return [...names].filter((name) => {
      const environments = [() => void 0, (quoted) => quoted === name ? void 0 : `\0${quoted}\0`];
      return environments.some((environment) => this.read(name, environment) !== other.read(name, environment));
    });
  }
  /** The environment wins over the file. `${OTHER}` goes through `environment` too, which keeps its secrets. */
  read(name, environment) {
    const expanded = /* @__PURE__ */ new Map();
    const lookUp = (wanted, before) => {
      const given = environment(wanted);
      if (given !== void 0) return given;
      const index = this.assignments.findLastIndex(([other], at) => at < before && other === wanted);
      const written = this.assignments[index]?.[1];
      if (written === void 0) return void 0;
      const value = expanded.get(index) ?? written.replace(REFERENCE, (_, other, fallback = "") => lookUp(other, index) ?? fallback);
      if (value.length > LONGEST_VALUE)
        throw new import_errors_shared.UserError(`\`${wanted}\` in ${this.path} grows to more than a megabyte. Shorten it.`);
      expanded.set(index, value);
      return value;
    };
    return lookUp(name, Number.POSITIVE_INFINITY);
  }
};
function readSchemaFiles(reader, memory) {
  const { owner, find, templates } = reader;
  const { refusals } = reader.workspace;
  const render = templates.propertiesRenderer(owner.name);
  const files = find(import_project_discovery_shared.EVERY_FOLDER, ".yml", ".yaml").filter((file) => file.path !== "dbt_project.yml");
  return refusals.each(files, (file) => {
    const text = owner.files.text(file.path);
    const { dict } = memory.recall(`yaml ${file.shown}`, [text], () => import_project_refusals_shared.Section.parse(text, file.shown, render));
    return { file, top: new import_project_refusals_shared.Section(dict, file.shown, render, refusals) };
  });
}
function entriesIn2(files, reader) {
  return (key) => files.flatMap(({ file, top }) => {
    if (!top.has(key)) return [];
    if (key !== "data_tests") top.refuseBlanks(key);
    return reader.workspace.refusals.each(top.sections(key), (section) => {
      section.required("name");
      return { section, file, reader };
    });
  });
}
function entriesByName(entries) {
  for (const { section } of entries) section.checkEntry("columns");
  return new Map(entries.map((entry) => [entry.section.required("name"), entry]));
}
function refuseSecondEntries(entries, names) {
  const seen = /* @__PURE__ */ new Map();
  for (const { section } of entries) {
    const name = section.required("name");
    const earlier = seen.get(name);
    if (earlier && names.has(name))
      section.refuse(`\`${name}\` is also described in ${(0, import_errors_shared.describeLocation)(earlier.at())}. Keep one entry for it.`);
    seen.set(name, section);
  }
}
function configLayers(section, ...beside) {
  if (!section) return [];
  const given = beside.filter((key) => section.raw(key) !== null);
  return [new import_jinja_access_shared.Dict(given.map((key) => [key, section.value(key)])), section.mapping("config")];
}
var BESIDE_CONFIG = ["meta", "docs", "group", "access", "contract"];
function nodeConfig(section) {
  const twice = BESIDE_CONFIG.find((key) => section?.has(key) && section.section("config").has(key));
  if (twice) section?.refuse(`This entry sets \`${twice}\` both in \`config\` and beside it. Keep one.`, twice);
  return configLayers(section, ...BESIDE_CONFIG);
}
function readConstraints(section) {
  return section.sections("constraints").map((constraint) => constraint.rendered());
}
function readColumn(section) {
  section.checkEntry();
  section.requireLists("tags");
  const config2 = section.mapping("config");
  const meta = [section.value("meta"), config2.get("meta")].flatMap(
    (given) => given instanceof import_jinja_access_shared.Dict ? given.entries() : []
  );
  return {
    name: section.required("name"),
    description: section.text("description") ?? "",
    dataType: section.text("data_type"),
    quote: section.flag("quote"),
    constraints: readConstraints(section),
    meta: new import_jinja_access_shared.Dict(meta),
    tags: [...section.texts("tags") ?? [], ...(0, import_project_config_shared.asList)(config2.get("tags")).map(import_jinja_access_shared.str)]
  };
}
function described(entry, columns2 = entry?.section.sections("columns") ?? []) {
  return {
    description: entry?.section.text("description") ?? "",
    columns: columns2.map(readColumn),
    propertiesPath: entry?.file.path
  };
}
var INPUT_KEYS = ["input_metric", "input_metrics", "base_metric", "conversion_metric"];
function merged(...parts) {
  const entries = parts.flatMap((part) => part instanceof import_jinja_access_shared.Dict ? part.entries() : Object.entries(part));
  return new import_jinja_access_shared.Dict(entries.filter(([, value]) => value !== null));
}
function elementsOf(model, key, derivedKey) {
  const ofColumns = model.sections("columns").flatMap((column) => {
    const [given, name] = [column.raw(key), column.raw("name")];
    if (given === null) return [];
    const granularity = key === "dimension" ? column.raw("granularity") : null;
    const parameters = granularity === null ? null : import_jinja_access_shared.Dict.of({ time_granularity: granularity });
    return merged({ name, type_params: parameters }, given instanceof import_jinja_access_shared.Dict ? given : { type: given }, { expr: name });
  });
  return [...ofColumns, ...model.section("derived_semantics").rawList(derivedKey)];
}
function semanticModelOf(entry) {
  const model = entry.section;
  const given = model.raw("semantic_model");
  if (given === null || given === false) return [];
  const own = given instanceof import_jinja_access_shared.Dict ? model.of(given) : model.of(new import_jinja_access_shared.Dict());
  const measures = model.sections("metrics").filter((metric) => metric.has("agg")).map((metric) => metric.dict);
  const dict = merged({
    name: own.raw("name") ?? model.raw("name"),
    model: `ref('${model.required("name")}')`,
    description: model.raw("description"),
    config: merged(own.section("config").dict, { enabled: own.raw("enabled"), group: own.raw("group") }),
    defaults: merged({ agg_time_dimension: model.raw("agg_time_dimension") }),
    primary_entity: model.raw("primary_entity"),
    entities: elementsOf(model, "entity", "entities"),
    dimensions: elementsOf(model, "dimension", "dimensions"),
    measures
  });
  return [{ ...entry, section: model.restated(dict) }];
}
function withTypeParams(entry) {
  const metric = entry.section;
  if (metric.has("type_params")) return entry;
  const inputs = INPUT_KEYS.flatMap((key) => (0, import_project_config_shared.asList)(metric.raw(key)));
  const parameters = merged({
    measure: metric.has("agg") ? metric.raw("name") : null,
    metrics: inputs.length > 0 ? inputs : null,
    numerator: metric.raw("numerator"),
    denominator: metric.raw("denominator")
  });
  return { ...entry, section: metric.restated(merged(metric.dict, { type_params: parameters })) };
}
function semanticEntries(entries) {
  const models = entries("models");
  const ofModels = models.filter(({ section }) => section.has("semantic_model")).flatMap((entry) => entry.section.sections("metrics").map((section) => ({ ...entry, section })));
  return {
    semanticModels: [...entries("semantic_models"), ...models.flatMap(semanticModelOf)],
    metrics: [...entries("metrics"), ...ofModels].map(withTypeParams)
  };
}
var EXPOSURE_KEYS = "name type owner description label maturity meta tags url depends_on config".split(" ");
var EXPOSURE_TYPES = ["dashboard", "notebook", "analysis", "ml", "application"];
function checkOwner(section) {
  const owner = section.section("owner");
  if (owner.raw("name") === null && owner.raw("email") === null)
    section.refuse("This entry needs an `owner` with a `name` or an `email`.", "owner");
}
function checkExposure(section) {
  section.allowOnly(EXPOSURE_KEYS);
  checkOwner(section);
  if (!EXPOSURE_TYPES.includes(section.required("type")))
    section.refuse(`An exposure's \`type\` must be one of ${EXPOSURE_TYPES.join(", ")}.`, "type");
  if (!/^(low|medium|high)$/.test(section.text("maturity") ?? "low"))
    section.refuse("An exposure's `maturity` must be low, medium or high.", "maturity");
}
function readGroup({ section, reader }) {
  section.allowOnly(["name", "owner", "description", "config"]);
  checkOwner(section);
  return { name: section.required("name"), package: reader.owner.name, properties: section.rendered() };
}
function readConsumer(kind, { section, file, reader }, expressions) {
  const name = section.required("name");
  const identity2 = { kind, fqn: [reader.owner.name, ...file.directories, name], location: section.at() };
  return {
    ...identity2,
    id: `${kind}.${reader.owner.name}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config: (0, import_compile_context_adapter_shared.resolveConfig)(reader, identity2, configLayers(section, "meta", "tags")),
    description: section.text("description") ?? "",
    references: expressions.flatMap(
      (text) => reader.templates.inspectExpression(text, reader.owner.name, section.at())
    ),
    parents: [],
    // Filters of the semantic layer are Jinja for another renderer.
    properties: kind === "exposure" ? section.rendered() : section.dict
  };
}
function namesIn(value) {
  return (0, import_project_config_shared.asList)(value).map((item) => (0, import_jinja_access_shared.str)(item instanceof import_jinja_access_shared.Dict ? item.get("name") ?? null : item));
}
function readConsumers(entries) {
  const { semanticModels: modelEntries, metrics: declared } = semanticEntries(entries);
  const semanticModels = modelEntries.map((entry) => ({
    node: readConsumer("semantic_model", entry, [entry.section.required("model")]),
    measures: entry.section.sections("measures"),
    entry
  }));
  const ownerOfMeasure = new Map(
    semanticModels.flatMap(({ node, measures }) => measures.map((measure) => [measure.text("name"), node.id]))
  );
  const implied = semanticModels.flatMap(
    ({ entry, measures }) => measures.filter((measure) => measure.flag("create_metric")).filter((measure) => !declared.some(({ section }) => section.text("name") === measure.text("name"))).map((measure) => {
      const name = measure.raw("name");
      return { ...entry, section: measure.of(import_jinja_access_shared.Dict.of({ name, type_params: import_jinja_access_shared.Dict.of({ measure: name }) })) };
    })
  );
  const metricEntries = [...declared, ...implied];
  const metricIds = new Map(
    metricEntries.map(({ section, reader }) => [
      section.text("name"),
      `metric.${reader.owner.name}.${section.text("name")}`
    ])
  );
  const idsOf = (owners, ...values) => values.flatMap(namesIn).flatMap((name) => owners.get(name) ?? []);
  const metrics = metricEntries.map((entry) => {
    const parameters = entry.section.section("type_params");
    const conversion = parameters.section("conversion_type_params");
    const parents = [
      ...idsOf(
        ownerOfMeasure,
        parameters.raw("measure"),
        conversion.raw("base_measure"),
        conversion.raw("conversion_measure")
      ),
      ...idsOf(metricIds, ...["metrics", "numerator", "denominator"].map((key) => parameters.raw(key)))
    ];
    return { ...readConsumer("metric", entry, []), parents };
  });
  const savedQueries = entries("saved_queries").map((entry) => ({
    ...readConsumer("saved_query", entry, []),
    parents: idsOf(metricIds, entry.section.section("query_params").raw("metrics"))
  }));
  const exposures = entries("exposures").map((entry) => {
    checkExposure(entry.section);
    const expressions = entry.section.texts("depends_on") ?? [];
    const metricNames = expressions.flatMap((text) => /^\s*metric\(\s*['"](\w+)/.exec(text)?.[1] ?? []);
    return { ...readConsumer("exposure", entry, expressions), parents: idsOf(metricIds, metricNames) };
  });
  return [...semanticModels.map(({ node }) => node), ...metrics, ...savedQueries, ...exposures];
}
function codeOf({ owner, path, shown, text = owner.files.text(path) }) {
  const leading = text.slice(0, text.length - text.trimStart().length);
  return { source: text.trim(), file: shown, line: leading.split("\n").length };
}
function identity(reader, kind, file, name = file.stem, directories = file.directories) {
  const { name: packageName } = reader.owner;
  return {
    kind,
    id: `${kind}.${packageName}.${name}`,
    name,
    fqn: [packageName, ...directories, name],
    path: file.path,
    location: { file: file.shown, line: 1 },
    ...(0, import_compile_context_adapter_shared.unfinished)(reader, name)
  };
}
function readModel(reader, file, entry, versioned) {
  const plain = {
    code: codeOf(file),
    language: file.extension === ".py" ? "python" : "sql",
    constraints: entry ? readConstraints(entry.section) : [],
    timeSpine: entry?.section.value("time_spine") ?? null,
    deprecationDate: versioned?.section.text("deprecation_date") ?? entry?.section.text("deprecation_date"),
    ...identity(reader, "model", file, versioned?.name),
    ...described(entry, versioned?.columns)
  };
  const properties = nodeConfig(entry?.section);
  if (!versioned) return (0, import_compile_context_adapter_shared.finish)(reader, plain, { properties });
  const { version, latest, section } = versioned;
  const draft = {
    ...plain,
    id: `${plain.id}.v${(0, import_jinja_access_shared.str)(version)}`,
    fqn: [...plain.fqn, `v${(0, import_jinja_access_shared.str)(version)}`],
    version,
    latestVersion: latest,
    description: section.text("description") ?? plain.description,
    constraints: section.has("constraints") ? readConstraints(section) : plain.constraints
  };
  const model = (0, import_compile_context_adapter_shared.finish)(reader, draft, { properties: [...properties, ...configLayers(section, "docs", "access")] });
  if (!(0, import_project_model_versions_shared.hasLatestPointer)(reader.workspace.root, model)) return model;
  return { ...model, pointer: { ...model.relation, identifier: reader.templates.namePointer(model) } };
}
function foreignKeyTargets({ templates, owner }, model) {
  return [...model.constraints, ...model.columns.flatMap((column) => column.constraints)].flatMap((constraint) => constraint.get("type") === "foreign_key" && constraint.get("to") || []).flatMap((target) => {
    const references2 = (0, import_jinja_access_shared.str)(target).includes("(") ? templates.inspectExpression((0, import_jinja_access_shared.str)(target), owner.name, model.location) : [];
    if (references2.length > 0) return references2;
    const problem = `A foreign key of \`${model.name}\` is \`to: ${(0, import_jinja_access_shared.str)(target)}\`. Write a ref() or a source() there.`;
    throw new import_errors_shared.UserError(problem, model.location);
  });
}
function readModels(reader, describe, versions) {
  const files = reader.find(["model"], ".sql", ".py");
  const { refusals } = reader.workspace;
  const byStem = (0, import_group_shared.groupBy)(files, ({ stem }) => stem);
  const fileOf = ({ stems }) => {
    const found = stems.flatMap((stem) => byStem.get(stem) ?? []);
    return found.length > 1 && found.find((file) => (0, import_project_config_shared.isEnabled)(readModel(reader, file, void 0))) || found[0];
  };
  const versionIn = new Map(versions.map((version) => [fileOf(version)?.stem, version]));
  const hasVersions = new Set(versions.map(({ name }) => name));
  return files.map((file) => {
    const versioned = versionIn.get(file.stem);
    const entry = versioned?.entry ?? describe(file.stem);
    const inputs = [file.owner.files.text(file.path), entry?.section.dict, versioned?.section.dict];
    const read = () => readModel(reader, file, entry, versioned);
    const model = refusals.attempt(() => reader.memory.recall(`model ${file.shown}`, inputs, read)) ?? readModel(reader, file, void 0);
    if (!versioned && hasVersions.has(model.name) && (0, import_project_config_shared.isEnabled)(model)) {
      const problem = `\`${model.name}\` has \`versions\`, and this file is none of them. Name it in a \`defined_in\`, or remove it.`;
      refusals.add(new import_errors_shared.UserError(problem, model.location));
    }
    const keyed = refusals.attempt(() => foreignKeyTargets(reader, model), model.id) ?? [];
    return keyed.length > 0 ? { ...model, references: [...model.references, ...keyed] } : model;
  });
}
function readSeeds(reader, describe) {
  return reader.find(["seed"], ".csv").map((file) => {
    const entry = describe(file.stem);
    const draft = { ...identity(reader, "seed", file), ...described(entry) };
    return (0, import_compile_context_adapter_shared.finish)(reader, draft, { properties: nodeConfig(entry?.section) });
  });
}
function readSnapshots(reader, describe, entries) {
  const read = (file, name, code, directories) => {
    const entry = describe(name);
    const location = { file: code.file, line: code.line };
    const draft = { ...identity(reader, "snapshot", file, name, directories), ...described(entry), code, location };
    return (0, import_compile_context_adapter_shared.finish)(reader, draft, { properties: nodeConfig(entry?.section) });
  };
  const inBlocks = reader.workspace.refusals.each(
    reader.find(["snapshot"], ".sql"),
    (file) => (0, import_jinja_access_shared.scanBlocks)(file.owner.files.text(file.path), file.shown, ["snapshot"]).map(
      ({ name, body, bodyLine }) => read(file, name, { source: body, file: file.shown, line: bodyLine }, [...file.directories, file.stem])
    )
  );
  const inYaml = entries.filter(({ section }) => section.has("relation")).map(({ section, file }) => {
    const source = `select * from {{ ${section.required("relation")} }}`;
    const code = { source, file: file.shown, line: section.at("relation").line ?? 1 };
    return read(file, section.required("name"), code, file.directories);
  });
  return [...inBlocks, ...inYaml];
}
function readAnalyses(reader, describe) {
  return reader.find(["analysis"], ".sql").map((file) => {
    const entry = describe(file.stem);
    const prefix = (0, import_project_flags_shared.projectFlag)(reader.workspace.root, import_project_flags_shared.ANALYSES_FLAG) ? [] : ["analysis"];
    const named = identity(reader, "analysis", file, file.stem, [...prefix, ...file.directories]);
    return (0, import_compile_context_adapter_shared.finish)(
      reader,
      { ...named, ...described(entry), code: codeOf(file) },
      { properties: configLayers(entry?.section) }
    );
  });
}
var FUNCTION_LANGUAGES = {
  ".sql": "sql",
  ".py": "python",
  ".js": "javascript"
};
function readFunction(reader, file, entry, signature = entry?.section) {
  const draft = {
    ...identity(reader, "function", file),
    ...described(entry),
    code: codeOf(file),
    language: FUNCTION_LANGUAGES[file.extension] ?? "sql",
    arguments: signature?.sections("arguments").map((argument) => argument.rendered()) ?? [],
    returns: signature?.section("returns").text("data_type") ?? entry?.section.section("returns").text("data_type")
  };
  return (0, import_compile_context_adapter_shared.finish)(reader, draft, { properties: configLayers(entry?.section) });
}
function readFunctions(reader, describe) {
  const files = reader.find(["function"], ...Object.keys(FUNCTION_LANGUAGES));
  const overloadsOf = (file) => describe(file.stem)?.section.sections("overloads") ?? [];
  const overloadStems = new Set(files.flatMap(overloadsOf).map((overload) => overload.required("defined_in")));
  return files.filter(({ stem }) => !overloadStems.has(stem)).flatMap((file) => {
    const entry = describe(file.stem);
    const main = readFunction(reader, file, entry);
    const overloads = overloadsOf(file).map((overload) => {
      const stem = overload.required("defined_in");
      const own = files.find((other) => other.stem === stem);
      if (!own) throw new import_errors_shared.UserError(`This overload has no file. Add ${stem}.sql.`, overload.at("defined_in"));
      return { ...readFunction(reader, own, entry, overload), relation: main.relation };
    });
    const waits = overloads.map(({ name, package: owner }) => ({ to: "function", name, package: owner }));
    return [{ ...main, references: [...main.references, ...waits] }, ...overloads];
  });
}
function readSingularTests(reader, describe) {
  return reader.find(["test"], ".sql").filter((file) => !(0, import_compile_built_in_macros_shared.isGenericTestFile)(file) && file.directories[0] !== "fixtures").map((file) => {
    const entry = describe(file.stem);
    const draft = { ...identity(reader, "test", file), ...described(entry), code: codeOf(file) };
    const test = (0, import_compile_context_adapter_shared.finish)(reader, draft, { properties: configLayers(entry?.section) });
    if (test.config.get("where")) {
      const message = `dbt ignores \`where\` on a singular test, so \`${test.name}\` reads every row. Put the filter in its SQL.`;
      reader.notices.push({ message, location: test.location });
    }
    return test;
  });
}
function readOperations(reader) {
  const { settings, name: packageName } = reader.owner;
  return ["on-run-start", "on-run-end"].flatMap(
    (moment) => [settings.raw(moment) ?? []].flat().map((hook, index) => {
      const name = `${packageName}-${moment}-${index}`;
      const location = settings.itemAt(moment, index);
      if (typeof hook !== "string")
        throw new import_errors_shared.UserError(`Each \`${moment}\` hook must be SQL text. Put it in quotes.`, location);
      const draft = {
        ...(0, import_compile_context_adapter_shared.unfinished)(reader, name),
        ...described(void 0),
        kind: "operation",
        id: `operation.${packageName}.${name}`,
        name,
        fqn: [packageName, "hooks", name],
        path: import_project_package_shared.PROJECT_FILE,
        location,
        code: { source: hook, file: location.file, line: location.line ?? 1 },
        moment
      };
      return (0, import_compile_context_adapter_shared.finish)(reader, draft, { last: [import_jinja_access_shared.Dict.of({ tags: [moment] })] });
    })
  );
}
function testedColumns(tests2, ...names) {
  return tests2.filter((test) => names.includes(test.name)).flatMap((test) => test.column ?? (0, import_project_config_shared.asList)(test.arguments.get("combination_of_columns")).map(import_jinja_access_shared.str));
}
function primaryKeyOf({ constraints: constraints2, columns: columns2 }, tests2) {
  const ofModel = constraints2.find((constraint) => constraint.get("type") === "primary_key");
  if (ofModel) return (0, import_project_config_shared.asList)(ofModel.get("columns")).map(import_jinja_access_shared.str);
  const column = columns2.find((own) => own.constraints.some((constraint) => constraint.get("type") === "primary_key"));
  if (column) return [column.name];
  const unique = [...new Set(testedColumns(tests2, "unique", "unique_combination_of_columns"))].sort();
  const required = testedColumns(tests2, "not_null");
  const both = unique.filter((name) => required.includes(name));
  return both.length > 0 ? both : unique;
}
function addPrimaryKeys(nodes) {
  const tests2 = /* @__PURE__ */ new Map();
  for (const node of nodes.values()) {
    if (node.kind !== "test" || !node.generic) continue;
    if (!tests2.get(node.attachedTo)?.push(node.generic)) tests2.set(node.attachedTo, [node.generic]);
  }
  for (const [id, node] of nodes) {
    if (node.kind === "model" && node.propertiesPath !== void 0)
      nodes.set(id, { ...node, primaryKey: primaryKeyOf(node, tests2.get(id) ?? []) });
  }
}
var INFORMATION_SCHEMA = /information_schema/i;
function relationKey(relation) {
  const { schema, name } = (0, import_project_nodes_shared.storedName)(relation);
  return `${schema}\0${name}`;
}
var writtenKey = ({ database, schema, identifier }) => [database, schema, identifier].join("\0");
function keepTwinsApart(nodes) {
  const built = [...nodes.values()].filter(import_project_nodes_shared.isBuilt);
  return [...(0, import_group_shared.groupBy)(built, ({ relation }) => relationKey(relation)).values()].flatMap(
    ([first, ...others]) => others.map((node, place) => {
      nodes.set(node.id, { ...node, relation: { ...node.relation, schema: `${node.relation.schema}_${place + 2}` } });
      const names = `\`${first && (0, import_project_nodes_shared.displayName)(first)}\` and \`${(0, import_project_nodes_shared.displayName)(node)}\``;
      const message = `${names} name one table, so in production one may replace the other. Give one another \`alias\` or \`schema\`.`;
      return { message, location: node.location };
    })
  );
}
function outsideCatalog(source) {
  const { warehouse, schema, identifier } = source.relation;
  if (!warehouse || !INFORMATION_SCHEMA.test(`${schema}.${identifier}`)) return source;
  const plain = (name) => name.replace(/\W+/g, "_").replace(INFORMATION_SCHEMA, "$&_views");
  return { ...source, relation: { ...source.relation, schema: plain(schema), identifier: plain(identifier) } };
}
function keepSourcesApart(nodes) {
  const sources = /* @__PURE__ */ new Map();
  for (const node of nodes.values()) {
    if (node.kind !== "source") continue;
    const source = outsideCatalog(node);
    nodes.set(node.id, source);
    (0, import_group_shared.addTo)(sources, relationKey(source.relation), node.id);
  }
  if (sources.size === 0) return;
  for (const node of nodes.values()) {
    if (node.kind !== "model" && node.kind !== "snapshot") continue;
    const namesakes = sources.get(relationKey(node.relation));
    if (!namesakes) continue;
    const above = (0, import_project_graph_shared.spread)([node.id], (id) => nodes.get(id)?.parents ?? []);
    if (node.relation.warehouse || namesakes.some((id) => above.has(id)))
      nodes.set(node.id, { ...node, relation: { ...node.relation, schema: `${node.relation.schema}_models` } });
  }
}
var MOST_NAMED = 20;
function refuseTwins(nodes, refusals, keyOf, advice) {
  const seen = /* @__PURE__ */ new Map();
  for (const node of nodes) {
    const key = keyOf(node);
    if (key === void 0) continue;
    const twin = seen.get(key);
    if (twin) {
      const problem = `${(0, import_errors_shared.describeLocation)(twin.location)} and ${(0, import_errors_shared.describeLocation)(node.location)} ${advice(node)}`;
      refusals.add(new import_errors_shared.UserError(problem, node.location), twin.id === node.id ? node.id : void 0);
    }
    seen.set(key, node);
  }
}
function refuseDuplicates(nodes, { root, refusals }) {
  const acrossKinds = (0, import_project_flags_shared.projectFlag)(root, "require_unique_project_resource_names");
  const nameOf = (node) => acrossKinds && (0, import_compile_context_adapter_shared.referencesTo)(node)[0]?.to === "ref" ? node.id.slice(node.kind.length) : node.id;
  refuseTwins(nodes, refusals, nameOf, (node) => `both define \`${(0, import_project_nodes_shared.displayName)(node)}\`. Rename or remove one.`);
  refuseTwins(
    nodes,
    refusals,
    (node) => (0, import_project_nodes_shared.isBuilt)(node) || (0, import_project_nodes_shared.storesFailures)(node, false) ? writtenKey(node.relation) : void 0,
    () => "would be built under the same name. Give one another `alias` or `schema`."
  );
}
function hiddenNotice(node, resolver) {
  const [reference] = (0, import_compile_context_adapter_shared.referencesTo)(node);
  if (reference?.to !== "ref") return [];
  const found = resolver.find({ ...reference, package: node.package }, node);
  if (!found || found === node) return [];
  const message = `A ${found.kind} is also named \`${node.name}\`. As in dbt, ref() and tests go to it, not to this ${node.kind}. Rename one.`;
  return [{ message, location: node.location }];
}
function placeOf(node, { name }) {
  if (!(0, import_project_nodes_shared.hasCode)(node)) return node.location;
  const columns2 = node.code.source.split("\n").map((line) => Math.max(line.indexOf(`'${name}'`), line.indexOf(`"${name}"`)) + 1);
  const index = columns2.findIndex((column) => column > 0);
  return index < 0 ? node.location : { file: node.code.file, line: node.code.line + index, column: columns2[index] };
}
function missingTarget(node, reference, isDisabled, known) {
  const names = known.filter((other) => (0, import_compile_context_adapter_shared.referencesTo)(other)[0]?.to === reference.to).map((other) => other.name);
  const state = isDisabled ? "which is disabled. Enable it, or remove the reference." : `which does not exist.${(0, import_suggest_shared.didYouMean)(reference.name, names) || " Restore it, or remove the reference."}`;
  return {
    message: `\`${(0, import_project_nodes_shared.displayName)(node)}\` uses \`${(0, import_compile_context_adapter_shared.showReference)(reference)}\`, ${state}`,
    location: placeOf(node, reference)
  };
}
function refuseBroken(broken, known, refusals) {
  const uses = broken.map(
    ({ node, reference }) => `\`${(0, import_compile_context_adapter_shared.showReference)(reference)}\` in \`${(0, import_project_nodes_shared.displayName)(node)}\` (${(0, import_errors_shared.describeLocation)(placeOf(node, reference))})`
  );
  const others = [...new Set(uses)].slice(1);
  const rest = others.length > MOST_NAMED ? `, and ${others.length - MOST_NAMED} more` : "";
  const also = others.length > 0 ? ` Also broken: ${others.slice(0, MOST_NAMED).join(", ")}${rest}.` : "";
  for (const [index, { node, reference, isDisabled }] of broken.entries()) {
    const { message, location } = missingTarget(node, reference, isDisabled, known);
    const cause = new import_errors_shared.UserError((0, import_compile_context_adapter_shared.showReference)(reference));
    refusals.add(new import_errors_shared.UserError(index === 0 ? message + also : message, location, { cause }), node.id);
  }
}
function brokenTestNotices(broken, known) {
  return [...(0, import_group_shared.groupBy)(broken, ({ reference }) => (0, import_compile_context_adapter_shared.showReference)(reference)).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { message, location } = missingTarget(first.node, first.reference, false, known);
    const tests2 = others.length === 0 ? "the test does" : `it and ${(0, import_words_shared.counted)(others.length, "more test")} do`;
    return { message: `${message} Until then ${tests2} not run, as in dbt.`, location };
  });
}
function barrier(node, group, target, { packages }) {
  if (target.kind !== "model" || node.kind === "unit_test") return void 0;
  const access = (0, import_project_config_shared.configText)(target, "access");
  if (access === "private" && (group === void 0 || group !== (0, import_project_config_shared.groupOf)(target)))
    return `is private to the group \`${(0, import_project_config_shared.groupOf)(target)}\`. Join the group, or change its \`access\`.`;
  const isForeign = access !== "public" && node.package !== target.package;
  return isForeign && packages.get(target.package)?.settings.flag("restrict-access") ? `the package \`${target.package}\` keeps to itself. Use one of its public models.` : void 0;
}
function refuseCycle(nodes, sorted) {
  const path = /* @__PURE__ */ new Set();
  let node = [...nodes.values()].find(({ id }) => !sorted.has(id));
  while (node && !path.has(node)) {
    path.add(node);
    node = nodes.get(node.parents.find((id) => !sorted.has(id)) ?? "");
  }
  const walked = [...path];
  const cycle = node ? [...walked.slice(walked.indexOf(node)), node] : walked;
  const shown = cycle.map((member) => `\`${(0, import_project_nodes_shared.displayName)(member)}\``).join(" reads ");
  throw new import_errors_shared.UserError(
    `These depend on each other in a circle: ${shown}. Remove one of the references.`,
    node?.location
  );
}
function link(all, workspace, notices) {
  const { root, refusals } = workspace;
  const enabled = all.filter(import_project_config_shared.isEnabled);
  const disabled = all.filter((node) => !(0, import_project_config_shared.isEnabled)(node));
  refuseDuplicates(enabled, workspace);
  const resolver = new import_compile_context_adapter_shared.Resolver(enabled, root);
  notices.push(...enabled.flatMap((node) => hiddenNotice(node, resolver)));
  const amongDisabled = new import_compile_context_adapter_shared.Resolver(disabled, root);
  const seeds = new Map(
    enabled.flatMap((node) => node.kind === "seed" ? [[relationKey(node.relation), node.id]] : [])
  );
  const enabledIds = new Set(enabled.map((node) => node.id));
  const broken = [];
  const brokenTests = [];
  function withParents(node) {
    const parents = new Set(node.parents.filter((id) => enabledIds.has(id)));
    const subject = node.kind === "test" && node.generic ? resolver.find(node.generic.subject, node) : void 0;
    const inheritedGroup = subject && (0, import_project_config_shared.groupOf)(subject);
    for (const reference of node.references) {
      const target = resolver.find(reference, node);
      if (target) {
        const why = barrier(node, inheritedGroup ?? (0, import_project_config_shared.groupOf)(node), target, workspace);
        if (why)
          refusals.add(
            new import_errors_shared.UserError(`\`${(0, import_project_nodes_shared.displayName)(node)}\` uses \`${target.name}\`, which ${why}`, placeOf(node, reference))
          );
        parents.add(target.id);
        continue;
      }
      const isDisabled = amongDisabled.candidates(reference).length > 0;
      if ((0, import_project_nodes_shared.isTest)(node) && isDisabled) return void 0;
      (node.kind === "test" ? brokenTests : broken).push({ node, reference, isDisabled });
      if (node.kind === "test") return void 0;
    }
    if (node.kind === "source") return { ...node, seed: seeds.get(relationKey(node.relation)) };
    if (node.kind !== "test" || !node.generic) return { ...node, parents: [...parents] };
    return { ...node, parents: [...parents], attachedTo: subject?.id, inheritedGroup };
  }
  const unsorted = /* @__PURE__ */ new Map();
  for (const node of enabled) {
    const linked = withParents(node);
    if (linked) unsorted.set(node.id, linked);
    else disabled.push(node);
  }
  refuseBroken(broken, enabled, refusals);
  notices.push(...brokenTestNotices(brokenTests, enabled));
  addPrimaryKeys(unsorted);
  notices.push(...keepTwinsApart(unsorted));
  keepSourcesApart(unsorted);
  const graphOf = (parentsOf) => new import_project_graph_shared.Graph(new Map([...unsorted.values()].map((node) => [node.id, parentsOf(node)])));
  const graph = graphOf((node) => node.parents);
  const hasSeededSource = [...unsorted.values()].some((node) => node.kind === "source" && node.seed);
  const buildGraph = hasSeededSource ? graphOf((node) => node.kind === "source" && node.seed ? [node.seed] : node.parents) : graph;
  const order = buildGraph.sorted();
  if (order.length < unsorted.size) refuseCycle(unsorted, new Set(order));
  const nodes = new Map(order.flatMap((id) => unsorted.get(id) ?? []).map((node) => [node.id, node]));
  return { nodes, disabled, graph, buildGraph, resolver: new import_compile_context_adapter_shared.Resolver(nodes.values(), root) };
}
var CONSTRAINT_TYPES = ["not_null", "unique", "primary_key", "foreign_key", "check", "custom"];
function modelProblem(model) {
  const ofColumns = [...new Map(model.columns.map(({ name, constraints: constraints2 }) => [name, constraints2])).values()].flat();
  const typeOf = (constraint) => (0, import_jinja_access_shared.str)(constraint.get("type") ?? null);
  const unknown = [...ofColumns, ...model.constraints].map(typeOf).find((type) => !CONSTRAINT_TYPES.includes(type));
  if (unknown) return `has a constraint of type \`${unknown}\`. Use one of ${CONSTRAINT_TYPES.join(", ")}.`;
  const keysIn = (constraints2) => constraints2.filter((constraint) => typeOf(constraint) === "primary_key").length;
  if (keysIn(ofColumns) + Math.min(keysIn(model.constraints), 1) > 1)
    return "has more than one primary key. Declare one, on the model, with all its `columns`.";
  const needsColumns = (0, import_project_config_shared.hasContract)(model) && model.propertiesPath !== void 0 && model.columns.length === 0;
  return needsColumns ? "has an enforced contract, but no `columns`. List them." : void 0;
}
function unitTestProblem({ parents, overrides, inputs }, { nodes }) {
  const isIncremental = overrides.macros.get("is_incremental");
  if (!nodes.get(parents[0] ?? "")?.macros?.includes("macro.dbt.is_incremental")) return void 0;
  if (typeof isIncremental !== "boolean")
    return "tests a model that calls `is_incremental()`. Set that to true or false under `overrides: macros:`.";
  const lacksThis = isIncremental && !inputs.some(({ input }) => input === "this");
  return lacksThis ? "overrides `is_incremental` as true. Add `input: this` under `given`." : void 0;
}
function problemOf(node, project) {
  const isUngrouped = node.kind === "test" ? node.generic : ["source", "exposure", "unit_test"].includes(node.kind);
  const group = isUngrouped ? void 0 : (0, import_project_config_shared.groupOf)(node);
  if (group && !project.groups.some(({ name }) => name === group)) {
    const names = project.groups.map(({ name }) => name);
    return `is in the group \`${group}\`, which does not exist.${(0, import_suggest_shared.didYouMean)(group, names) || " Declare it under `groups`."}`;
  }
  const hasSpace = (0, import_project_nodes_shared.hasRelation)(node) && node.kind !== "source" && node.name.includes(" ");
  if (hasSpace && (0, import_project_flags_shared.projectFlag)(project.root, "require_resource_names_without_spaces"))
    return "has a space in its name, which dbt refuses. Rename it.";
  const outerName = node.kind === "source" ? node.sourceName : node.kind === "semantic_model" ? node.name : "";
  if (outerName.includes(" ") && (0, import_project_flags_shared.projectFlag)(project.root, "require_source_and_semantic_model_names_without_spaces"))
    return `has a space in \`${outerName}\`, which dbt refuses. Rename it.`;
  if (node.kind === "seed" && node.references.length > 0)
    return "is a seed, so its hooks cannot use ref() or source(). Move the hook to a model.";
  if (node.kind === "model" && (0, import_project_config_shared.configText)(node, "access") === "public" && (0, import_project_config_shared.configText)(node, "materialized") === "ephemeral")
    return "is ephemeral, so its `access` cannot be public. Change one of the two.";
  if (node.kind === "model") return modelProblem(node);
  return node.kind === "unit_test" ? unitTestProblem(node, project) : void 0;
}
function checkNodes(project) {
  for (const node of project.nodes.values()) {
    const problem = problemOf(node, project);
    if (problem) project.refusals.add(new import_errors_shared.UserError(`\`${node.name}\` ${problem}`, node.location));
  }
}
var BESIDE_CONFIG2 = ["meta", "tags", "loaded_at_field", "loaded_at_query"];
var SOURCE_KEYS = [
  ...BESIDE_CONFIG2,
  ..."name description database catalog project schema dataset loader quoting freshness tables config".split(" ")
];
function readLimit(value, section) {
  if (value === null) return void 0;
  const [count, period] = value instanceof import_jinja_access_shared.Dict ? [value.get("count"), value.get("period")] : [];
  if (typeof count === "number" && (period === "minute" || period === "hour" || period === "day"))
    return { count, period };
  const problem = `A freshness limit needs a whole \`count\` and a \`period\` of minute, hour or day, but it is ${(0, import_jinja_access_shared.repr)(value)}.`;
  throw new import_errors_shared.UserError(problem, section.at());
}
function isHalfLimit(value) {
  return value instanceof import_jinja_access_shared.Dict && (value.get("count") == null || value.get("period") == null);
}
function mergeFreshness(levels, section) {
  let merged2 = new import_jinja_access_shared.Dict();
  for (const level of levels) {
    if (level === null) merged2 = new import_jinja_access_shared.Dict();
    else if (level instanceof import_jinja_access_shared.Dict)
      merged2 = new import_jinja_access_shared.Dict([...merged2.entries(), ...level.entries().filter(([, limit]) => !isHalfLimit(limit))]);
  }
  const [warnAfter, errorAfter] = ["warn_after", "error_after"].map(
    (key) => readLimit(merged2.get(key) ?? null, section)
  );
  return warnAfter || errorAfter ? { warnAfter, errorAfter, filter: section.of(merged2).text("filter") } : void 0;
}
function freshnessLevels(section) {
  return [
    section.has("freshness") ? section.value("freshness") : void 0,
    section.mapping("config").get("freshness")
  ];
}
function loadingOf(level) {
  const read = (key) => level.section("config").text(key) ?? level.text(key);
  const [loadedAtField, loadedAtQuery] = [read("loaded_at_field"), read("loaded_at_query")];
  if (loadedAtField && loadedAtQuery)
    throw new import_errors_shared.UserError("This entry has both `loaded_at_field` and `loaded_at_query`. Keep one.", level.at());
  return { loadedAtField, loadedAtQuery };
}
function readTable({ file, reader }, source, table) {
  table.checkEntry("columns");
  for (const level of [source, table]) level.requireLists("tags");
  const sourceName = source.required("name");
  const name = table.required("name");
  const fqn = [reader.owner.name, ...file.directories, sourceName, name];
  const identity2 = { kind: "source", fqn, location: table.at() };
  const config2 = (0, import_compile_context_adapter_shared.resolveConfig)(
    reader,
    identity2,
    [source, table].flatMap((level) => configLayers(level, ...BESIDE_CONFIG2))
  );
  const fromProject = (0, import_compile_context_adapter_shared.projectLayers)({ owner: reader.owner, root: reader.workspace.root }, "source", fqn).map(
    (layer) => layer.get("freshness")
  );
  const ownFreshness = [source, table].flatMap(freshnessLevels).filter((level) => level !== void 0);
  const columns2 = table.sections("columns");
  const [own, inherited] = [loadingOf(table), loadingOf(source)];
  const loading = table.has("loaded_at_field") || own.loadedAtField || own.loadedAtQuery ? own : inherited;
  const node = {
    ...identity2,
    id: `source.${reader.owner.name}.${sourceName}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config: config2,
    description: table.text("description") ?? "",
    references: [],
    parents: [],
    relation: (0, import_compile_context_adapter_shared.relationIn)(reader.workspace.dialect, {
      database: source.text("database") || source.text("project") || source.text("catalog"),
      schema: source.text("schema") || source.text("dataset") || sourceName,
      identifier: table.text("identifier") || name,
      quoting: (0, import_project_package_shared.readQuoting)(table, (0, import_project_package_shared.readQuoting)(source, (0, import_project_package_shared.defaultQuoting)(reader.workspace.dialect)))
    }),
    ...reader.workspace.dialect === "postgres" && source.has("database") && { declaredDatabase: source.text("database") },
    columns: columns2.map(readColumn),
    sourceName,
    sourceDescription: source.text("description") ?? "",
    sourceMeta: new import_jinja_access_shared.Dict([source, source.section("config")].flatMap((level) => level.mapping("meta").entries())),
    external: table.value("external"),
    loader: source.text("loader") ?? "",
    ...loading,
    freshness: mergeFreshness(ownFreshness.length > 0 ? ownFreshness : fromProject, table)
  };
  const tests2 = (0, import_compile_context_adapter_shared.readGenericTests)(reader, {
    reference: { to: "source", source: sourceName, name },
    file,
    section: table,
    columns: columns2,
    // Only the tags beside `config` reach the tests, as in dbt.
    tags: [source, table].flatMap((level) => (0, import_project_config_shared.asList)(level.value("tags"))),
    quotesColumns: table.section("quoting").flag("column") ?? source.section("quoting").flag("column")
  });
  return [node, ...tests2];
}
function overlay(section, override) {
  return override ? section.of(new import_jinja_access_shared.Dict([...section.dict.entries(), ...override.dict.entries()])) : section;
}
function readSources(entries) {
  const overrides = entries.map((entry) => entry.section).filter((section) => section.has("overrides"));
  const sameName = (wanted) => (section) => section.text("name") === wanted.text("name");
  return entries.filter((entry) => !entry.section.has("overrides")).flatMap((entry) => {
    entry.section.allowOnly(SOURCE_KEYS);
    entry.section.checkEntry();
    const override = overrides.filter(sameName(entry.section)).find((section) => section.text("overrides") === entry.reader.owner.name);
    const source = overlay(entry.section, override);
    return entry.reader.workspace.refusals.each(
      entry.section.sections("tables"),
      (table) => readTable(entry, source, overlay(table, override?.sections("tables").find(sameName(table))))
    );
  });
}
async function csvParser() {
  const { parse } = await __loadChunk("./csv-parse-lib-sync.js");
  const options = { skip_empty_lines: true, relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] };
  return (text, empty) => {
    const [header = [], ...rows] = parse((0, import_project_csv_quotes_shared.mendQuotes)(text, ",").text, options);
    return rows.map((row) => {
      const cells = new import_jinja_access_shared.Dict(header.map((name, index) => [name, row[index] === "" ? empty : row[index] ?? null]));
      if (row.length > header.length) cells.set("(more values than the header has names)", null);
      return cells;
    });
  };
}
function fixtureText({ find, owner }, section, format) {
  const name = section.text("fixture");
  if (name === void 0) return section.required("rows");
  const file = find(["test"], `.${format}`).find((found) => found.directories[0] === "fixtures" && found.stem === name);
  if (file) return owner.files.text(file.path);
  throw new import_errors_shared.UserError(
    `There is no fixture \`${name}\`. Add ${owner.folders.test[0]}/fixtures/${name}.${format}.`,
    section.at("fixture")
  );
}
function readRows(reader, section, parseCsv, input) {
  const format = section.text("format") ?? "dict";
  if (format === "sql") return { sql: fixtureText(reader, section, format) };
  if (format === "csv") return { rows: parseCsv(fixtureText(reader, section, format), null) };
  if (format !== "dict")
    throw new import_errors_shared.UserError(`\`format\` must be dict, csv or sql, but it is \`${format}\`.`, section.at("format"));
  if (section.raw("rows") !== null) return { rows: section.sections("rows").map((row) => row.rendered()) };
  const seed = reader.find(["seed"], ".csv").find((file) => input !== "this" && file.stem === input?.name);
  if (seed) return { rows: parseCsv(reader.owner.files.text(seed.path), "") };
  throw new import_errors_shared.UserError("This entry has no `rows`. Only an input that is a seed may leave them out.", section.at());
}
function readInput(reader, section, parseCsv) {
  const expression = section.required("input").trim();
  const input = expression === "this" ? expression : reader.templates.inspectExpression(expression, reader.owner.name, section.at())[0];
  if (!input)
    throw new import_errors_shared.UserError(
      `\`input\` must be a ref(), a source() or \`this\`, but it is \`${expression}\`.`,
      section.at()
    );
  return { input, given: readRows(reader, section, parseCsv, input) };
}
function testedVersions(section, versions) {
  const choice = section.section("versions");
  const [include, exclude] = [choice.texts("include"), choice.texts("exclude")];
  return versions.filter(
    ({ version }) => (include?.includes((0, import_jinja_access_shared.str)(version)) ?? true) && !exclude?.includes((0, import_jinja_access_shared.str)(version))
  );
}
function readUnitTest({ section, file, reader }, versions, parseCsv) {
  section.allowOnly(["name", "model", "given", "expect", "description", "overrides", "config", "versions"]);
  section.require("given", "expect");
  const name = section.required("name");
  const model = section.required("model");
  const identity2 = {
    kind: "unit_test",
    fqn: [reader.owner.name, ...file.directories, model, name],
    location: section.at()
  };
  const overrides = section.section("overrides");
  const tested = { to: "ref", name: model };
  const test = {
    ...identity2,
    id: `unit_test.${reader.owner.name}.${model}.${name}`,
    name,
    package: reader.owner.name,
    path: file.path,
    config: (0, import_compile_context_adapter_shared.resolveConfig)(reader, identity2, configLayers(section)),
    description: section.text("description") ?? "",
    references: [tested],
    parents: [],
    inputs: section.sections("given").map((given) => readInput(reader, given, parseCsv)),
    expected: readRows(reader, section.section("expect"), parseCsv),
    overrides: {
      macros: overrides.mapping("macros"),
      vars: overrides.mapping("vars"),
      envVars: overrides.mapping("env_vars")
    }
  };
  const ofModel = versions.filter((version) => version.name === model);
  if (ofModel.length === 0 && ["include", "exclude"].some((key) => section.section("versions").texts(key)?.length))
    throw new import_errors_shared.UserError(
      `\`${model}\` has no versions. Remove \`versions\` from its unit test.`,
      section.at("versions")
    );
  if (ofModel.length === 0) return [test];
  return testedVersions(section, ofModel).map(({ version }) => ({
    ...test,
    id: `${test.id}_v${(0, import_jinja_access_shared.str)(version)}`,
    references: [{ ...tested, version }]
  }));
}
async function readUnitTests(entries, versions) {
  if (entries.length === 0) return [];
  const parseCsv = await csvParser();
  return entries.flatMap(
    (entry) => entry.reader.workspace.refusals.attempt(() => readUnitTest(entry, versions, parseCsv)) ?? []
  );
}
var import_fastest_levenshtein = (0, import_runtime_shared.__toESM)((0, import_suggest_shared.require_mod)(), 1);
var words = (text) => text.trim().split(/\s+/);
var CORE_CONFIGS = words(`
  access alias batch_size begin cache check_cols column_types concurrent_batches contract database dbt_valid_to_current
  delimiter description docs enabled entry_point error_if event_time export_as fail_calc freshness full_refresh grants
  group hard_deletes incremental_predicates incremental_strategy indexes invalidate_hard_deletes latest_version_pointer
  limit loaded_at_field loaded_at_query lookback materialized merge_exclude_columns merge_update_columns meta
  on_configuration_change on_error on_schema_change packages persist_docs post-hook post_hook pre-hook pre_hook
  predicates quote_columns quoting runtime_version schema schema_origin severity snapshot_meta_column_names sql_header
  state static_analysis store_failures store_failures_as strategy sync tags target_database target_schema type
  unique_key unlogged updated_at volatility warn_if where`);
var ADAPTER_CONFIGS = words(`
  auto_refresh automatic_clustering backup bind bucketed_by buckets catalog catalog_name cluster cluster_by clustered_by
  columns compression constraints copy_grants copy_partitions copy_tags databricks_compute databricks_tags dataset delim
  dist distributed_by enable_refresh engine external_location fields file_format format formatter grant_access_to
  hours_to_expiration imports index labels lf_grants lf_tags liquid_clustered_by location location_root options order_by
  partition_by partition_expiration_days partitioned_by partitions policy_tags primary_key primary_keys project
  properties python_version query_tag query_tags range require_partition_filter schedule scheduler secrets secure settings
  snowflake_warehouse sort sort_by sort_type sorted_by source_alias table table_format table_tag table_tags table_type
  target_alias target_lag tblproperties temp_schema timeout transient ttl url zorder`);
function closed(plain, below = {}) {
  return { keys: [...words(plain), ...Object.keys(below)], below: new Map(Object.entries(below)), isOpen: false };
}
function open(plain, below = {}) {
  return { ...closed(plain, below), isOpen: true };
}
var LIMIT = closed("count period updates_on");
var freshness = closed("filter loaded_at_field loaded_at_query", {
  warn_after: LIMIT,
  error_after: LIMIT,
  build_after: LIMIT
});
var HOOK = closed("sql transaction index");
var contract = closed("enforced alias_types checksum");
var docs = closed("show node_color");
var quoting = closed("database schema identifier column project dataset snowflake_ignore_case");
var CONFIG = open([...CORE_CONFIGS, ...ADAPTER_CONFIGS].join(" "), {
  contract,
  docs,
  freshness,
  quoting,
  persist_docs: closed("relation columns"),
  indexes: open("columns unique type"),
  latest_version_pointer: closed("enabled alias"),
  snapshot_meta_column_names: closed("dbt_valid_from dbt_valid_to dbt_scd_id dbt_updated_at dbt_is_deleted"),
  ...Object.fromEntries(words("pre-hook pre_hook post-hook post_hook").map((key) => [key, HOOK]))
});
var config = CONFIG;
var constraints = closed("type name expression columns to to_columns warn_unenforced warn_unsupported");
var TEST = { keys: [], below: /* @__PURE__ */ new Map([["config", config]]), isOpen: true };
var tests = { data_tests: TEST, tests: TEST };
var columns = closed(
  `name description data_type quote meta tags docs granularity dimension entity include exclude policy_tags classifiers
  databricks_tags column_mask`,
  { config, constraints, ...tests }
);
var DESCRIBED = "name description meta access";
var RELATION = { config, docs, contract, columns, ...tests };
var LOADED = "name description meta tags loader loaded_at_field loaded_at_query";
var ROWS = "format rows fixture";
var SIGNATURE = {
  arguments: closed("name data_type description default_value"),
  returns: closed("data_type description")
};
var CONFIGURED = open("config", { config });
var PROPERTIES = open("version anchors", {
  models: closed(
    `${DESCRIBED} group identifier quote_columns latest_version deprecation_date time_spine semantic_model
    agg_time_dimension primary_entity metrics derived_semantics`,
    { ...RELATION, constraints, versions: open("v", { ...RELATION, constraints }) }
  ),
  seeds: closed(`${DESCRIBED} group quote_columns`, RELATION),
  snapshots: closed(`${DESCRIBED} group quote_columns relation`, RELATION),
  analyses: closed(DESCRIBED, { config, docs, columns }),
  sources: closed(`${LOADED} database catalog project schema dataset overrides`, {
    config,
    freshness,
    quoting,
    tables: closed(`${LOADED} identifier external`, { config, docs, freshness, quoting, columns, ...tests })
  }),
  functions: closed(`${DESCRIBED} identifier language`, {
    ...RELATION,
    ...SIGNATURE,
    overloads: closed("defined_in description", SIGNATURE)
  }),
  unit_tests: open("name", {
    config,
    given: closed(`input ${ROWS}`),
    expect: closed(ROWS),
    overrides: closed("macros vars env_vars"),
    versions: closed("include exclude")
  }),
  macros: closed("name description meta", { config, docs, arguments: open("name type description") }),
  ...Object.fromEntries(words("data_tests tests").map((key) => [key, closed(DESCRIBED, { config, docs })])),
  ...Object.fromEntries(
    words("exposures groups metrics semantic_models saved_queries checks").map((key) => [key, CONFIGURED])
  )
});
var FLAGS = open(`
  allow_jinja_file_extensions enable_truthy_nulls_equals_macro fail_fast indirect_selection warn_error warn_error_options
  latest_version_pointer_enabled_by_default require_explicit_package_overrides_for_builtin_materializations
  require_corrected_analysis_fqns require_ref_searches_node_package_before_root
  require_sql_header_in_test_configs require_source_and_semantic_model_names_without_spaces require_valid_schema_from_generate_schema_name
  require_resource_names_without_spaces require_unique_project_resource_names skip_nodes_if_on_run_start_fails`);
var VARS = closed("vars");
var folded = (0, import_memoized_shared.memoized)(
  (key) => key.toLowerCase().replace(/[-_ ]/g, "").replace(/i[sz](ation|ed?)$/, "ized")
);
var letters = (key) => [...key].sort().join("");
function nearMiss(key, known) {
  const typed = folded(key);
  const distances = known.map((other) => (0, import_fastest_levenshtein.distance)(typed, folded(other)));
  const isNear = (other, place, edits) => distances[place] === edits && (edits < 2 || typed.length >= 9 || letters(typed) === letters(folded(other)));
  const meant = (typed.length < 3 ? [0] : [0, 1, 2]).map((edits) => known.find((other, place) => isNear(other, place, edits))).find(Boolean);
  return meant === void 0 ? "" : ` Did you mean \`${meant}\`?`;
}
function adviceFor(key, shape) {
  if (shape.isOpen) return nearMiss(key, shape.keys);
  if (shape.below.has("config") && CORE_CONFIGS.includes(key)) return " Put it under `config`.";
  return nearMiss(key, shape.keys) || (0, import_suggest_shared.didYouMean)(key, shape.keys);
}
var isPlainKey = (shape, key) => shape.keys.includes((0, import_jinja_access_shared.str)(key)) && !shape.below.has((0, import_jinja_access_shared.str)(key));
function* inValue(value, shape, file) {
  for (const item of (0, import_project_config_shared.asList)(value)) {
    if (!(item instanceof import_jinja_access_shared.Dict)) continue;
    const mapping = shape === TEST && !item.has("test_name") ? item.values()[0] : item;
    if (!(mapping instanceof import_jinja_access_shared.Dict)) continue;
    for (const key of mapping.keys()) if (!isPlainKey(shape, key)) yield* atKey(file.of(mapping), key, shape);
  }
}
function* atKey(section, written, shape, key = (0, import_jinja_access_shared.str)(written)) {
  const below = shape.below.get(key);
  if (below) yield* inValue(section.raw(written), below, section);
  if (below || shape.keys.includes(key)) return;
  const advice = adviceFor(key, shape);
  if (advice || !shape.isOpen) yield { key, advice, location: section.at(written) };
}
function* inProjectLevel(level, paths, depth) {
  let byName2;
  for (const written of level.dict.keys()) {
    const key = (0, import_jinja_access_shared.str)(written);
    const value = level.raw(written);
    if (key.startsWith("+") || !(value instanceof import_jinja_access_shared.Dict || value === null)) {
      yield* atKey(level, written, CONFIG, key.replace(/^\+\s*/, ""));
      continue;
    }
    byName2 ??= (0, import_group_shared.groupBy)(paths, (fqn) => fqn[depth]);
    const inside = byName2.get(key);
    if (inside && value) yield* inProjectLevel(level.of(value), inside, depth + 1);
    if (inside || CONFIG.keys.includes(key)) continue;
    const advice = nearMiss(
      key,
      [...byName2.keys()].flatMap((name) => name ?? [])
    );
    if (advice) yield { key, advice, location: level.at(written) };
  }
}
function* inProjectFile(settings, nodes) {
  yield* inValue(settings.raw("flags"), FLAGS, settings);
  for (const key of new Set(Object.values(import_compile_context_adapter_shared.PROJECT_KEYS).flat())) {
    const level = settings.raw(key);
    if (!(level instanceof import_jinja_access_shared.Dict)) continue;
    const paths = nodes.filter(({ kind }) => import_compile_context_adapter_shared.PROJECT_KEYS[kind].includes(key)).map(({ fqn }) => fqn);
    yield* inProjectLevel(settings.of(level), paths, 0);
  }
}
function* inCode(node) {
  if (!(0, import_project_nodes_shared.hasCode)(node)) return;
  const { source, file, line } = node.code;
  for (const written of node.config.keys()) {
    if (isPlainKey(CONFIG, written)) continue;
    for (const found of atKey(new import_project_refusals_shared.Section(node.config, file, (text) => text), written, CONFIG)) {
      const index = source.indexOf(found.key);
      if (index >= 0)
        yield { ...found, location: { file, line: line + source.slice(0, index).split("\n").length - 1 } };
    }
  }
}
function isReadBy(templates, key) {
  const readings = [`('${key}'`, `("${key}"`, `['${key}']`, `["${key}"]`, `config.${key}`];
  return templates.some((source) => source.includes("config") && readings.some((text) => source.includes(text)));
}
function unknownKeys({ root, macros }, properties, nodes) {
  const varsFile = root.files.has(import_project_package_shared.VARS_FILE) ? [import_project_refusals_shared.Section.parse(root.files.text(import_project_package_shared.VARS_FILE), import_project_package_shared.VARS_FILE, String)] : [];
  const found = [
    ...properties.flatMap((top) => [...inValue(top.dict, PROPERTIES, top)]),
    ...varsFile.flatMap((top) => [...inValue(top.dict, VARS, top)]),
    ...inProjectFile(root.settings, nodes),
    ...nodes.flatMap((node) => node.package === root.name ? [...inCode(node)] : [])
  ];
  if (found.length === 0) return [];
  const templates = [
    ...[...macros.values()].flatMap((own) => [...own.values()].map(({ block }) => block.source)),
    ...nodes.filter(import_project_nodes_shared.hasCode).map(({ code }) => code.source)
  ];
  const groups = (0, import_group_shared.groupBy)(found, ({ key, advice, location }) => advice ? `${key}\0${advice}\0${location.file}` : key);
  return [...groups.values()].flatMap(([first, ...rest]) => {
    if (!first) return [];
    const { key, advice, location } = first;
    if (!CONFIG.keys.includes(key) && isReadBy(templates, key)) return [];
    const places = new Set([first, ...rest].map(({ location: { file, line } }) => `${file}:${line}`));
    const elsewhere = places.size > 1 ? ` and in ${(0, import_words_shared.counted)(places.size - 1, "more place")}` : "";
    const remedy = advice || " Check its indent, or move it under `meta`.";
    return [{ message: `\`${key}\` is ignored here${elsewhere}, as it is in dbt.${remedy}`, location }];
  });
}
var CHECK = "dbt 2.0 check";
function findUnsupportedFiles({ files, folders, settings }) {
  const taken = Object.values(folders).flat();
  const configured = (key, ...usual) => (settings.texts(key) ?? usual).map((path) => import_node_path2.posix.join(path, ".")).filter((path) => !taken.includes(path));
  const kinds = [
    ["JSON seed", folders.seed, /\.(nd)?jsonl?$/i],
    ["Parquet seed", folders.seed, /\.parquet$/i],
    [CHECK, configured("check-paths", "checks"), /\.sql$/i],
    ["OSI semantic model", configured("osi-paths", "osi", "OSI"), /\.(json|ya?ml)$/i]
  ];
  return kinds.flatMap(
    ([kind, within, extension]) => within.flatMap((folder) => files.list(folder).filter((path) => extension.test(path))).map((path) => ({ path, kind }))
  );
}
function unsupportedNotices(files) {
  const checks = files.filter(({ kind }) => kind === CHECK);
  if (!checks[0]) return [];
  const message = `${(0, import_words_shared.counted)(checks.length, CHECK)} on the project's metadata did not run, and may still stop \`dbt build\`.`;
  return [{ message, location: { file: checks[0].path } }];
}
var SELECTORS_FILE = "selectors.yml";
function testsOf(entry) {
  const { section, file, reader } = entry;
  return reader.memory.recall(
    `tests ${file.shown} ${section.text("name")}`,
    [section.dict],
    () => declaredTests(entry)
  );
}
function declaredTests(entry) {
  const { section, file, reader } = entry;
  const reference = { to: "ref", name: section.required("name") };
  const versions = (0, import_project_model_versions_shared.versionsOf)(entry);
  const quotesColumns = section.flag("quote_columns");
  if (versions.length === 0)
    return (0, import_compile_context_adapter_shared.readGenericTests)(reader, { reference, file, section, columns: section.sections("columns"), quotesColumns });
  return versions.flatMap(({ version, columns: columns2, section: own }) => {
    const hasOwnTests = own.has("data_tests") || own.has("tests");
    return (0, import_compile_context_adapter_shared.readGenericTests)(reader, {
      reference: { ...reference, version },
      file,
      section: hasOwnTests ? own : section,
      columns: columns2,
      quotesColumns
    });
  });
}
function enabledNames(nodes) {
  return new Set(nodes.filter(import_project_config_shared.isEnabled).map((node) => node.name));
}
async function readNodes(reader, entries, elsewhere) {
  const read = (key, readKind, preferred = []) => {
    const own = entriesByName(entries(key));
    const foreign = new Map(elsewhere(key).map((entry) => [entry.section.required("name"), entry]));
    const hidden = enabledNames(preferred);
    const nodes = readKind((name) => hidden.has(name) ? void 0 : own.get(name) ?? foreign.get(name));
    refuseSecondEntries(entries(key), enabledNames(nodes.filter(({ name }) => !hidden.has(name))));
    return nodes;
  };
  const { refusals } = reader.workspace;
  const versions = refusals.each(entries("models"), import_project_model_versions_shared.versionsOf);
  const seeds = read("seeds", (describe) => readSeeds(reader, describe));
  const snapshots = read("snapshots", (describe) => readSnapshots(reader, describe, entries("snapshots")), seeds);
  const models = read("models", (describe) => readModels(reader, describe, versions), [...seeds, ...snapshots]);
  const namesakes = (0, import_group_shared.groupBy)(models, ({ name }) => name);
  const defined = versions.filter(
    ({ name, version }) => namesakes.get(name)?.some((model) => model.kind === "model" && model.version === version)
  );
  return [
    ...seeds,
    ...models,
    ...snapshots,
    ...read("analyses", (describe) => readAnalyses(reader, describe)),
    ...read("functions", (describe) => readFunctions(reader, describe)),
    ...read("data_tests", (describe) => readSingularTests(reader, describe)),
    ...readOperations(reader),
    ...refusals.each(["models", "seeds", "snapshots"].flatMap(entries), testsOf),
    ...await readUnitTests(entries("unit_tests"), defined)
  ];
}
async function readAllNodes([root, ...installed]) {
  if (!root) return [];
  const ofPackages = [];
  for (const { reader, entries } of installed) ofPackages.push(await readNodes(reader, entries, root.entries));
  const taken = enabledNames(ofPackages.flat());
  const spare = (key) => installed.flatMap(({ entries }) => entries(key)).filter(({ section }) => !taken.has(section.required("name")));
  const own = await readNodes(root.reader, root.entries, spare);
  for (const { name } of own) taken.delete(name);
  for (const { entries } of installed) refuseSecondEntries([...entries("models"), ...root.entries("models")], taken);
  return [...own, ...ofPackages.flat()];
}
function readSelectors(root, templates) {
  if (!root.files.has(SELECTORS_FILE)) return /* @__PURE__ */ new Map();
  const top = import_project_refusals_shared.Section.parse(root.files.text(SELECTORS_FILE), SELECTORS_FILE, templates.renderProjectSetting);
  const entries = top.sections("selectors");
  const [, secondDefault] = entries.filter((entry) => entry.value("default") === true);
  if (secondDefault) throw new import_errors_shared.UserError("Two selectors are the `default`. Keep one.", secondDefault.at("default"));
  return new Map(entries.map((entry) => [entry.required("name"), entry.rendered()]));
}
function byName(packages) {
  const named = /* @__PURE__ */ new Map();
  for (const owner of packages) {
    const twin = named.get(owner.name);
    if (twin) {
      const problem = `\`${twin.directory}\` and \`${owner.directory}\` are both named \`${owner.name}\`. Keep one of them.`;
      throw new import_errors_shared.UserError(problem, owner.settings.at("name"));
    }
    named.set(owner.name, owner);
  }
  return named;
}
async function loadProject({ root, installed, dotenv }, templates, memory, { checksKeys, inline, pause: pause2 }) {
  const { refusals } = templates;
  const packages = byName([root, ...installed]);
  const notices = [];
  for (const owner of packages.values()) notices.push(...await (0, import_compile_context_adapter_shared.checkPackage)(owner, templates.dbtVersion, refusals));
  const found = await Promise.all(
    [...packages.values()].map(async (owner) => {
      const find = await (0, import_project_discovery_shared.finderOf)(owner, root);
      return { owner, find: owner === root && inline !== void 0 ? (0, import_project_inline_shared.withInline)(find, root, inline) : find };
    })
  );
  const macros = new Map(found.map(({ owner, find }) => [owner.name, (0, import_compile_built_in_macros_shared.readMacros)(owner.name, find, refusals)]));
  for (const { block } of macros.get(root.name)?.values() ?? []) refusals.attempt(() => (0, import_jinja_access_shared.macroParameters)(block));
  const workspace = { dialect: templates.dialect, root, packages, macros, dotenv, refusals };
  const docs2 = new Map(found.map(({ owner, find }) => [owner.name, (0, import_project_docs_shared.readDocs)(find, refusals)]));
  notices.push(...(0, import_compile_context_adapter_shared.unusedOverrides)(templates.dialect, macros.get(root.name)?.values() ?? []));
  const shared = {
    workspace,
    notices,
    memory: memory.within(workspace, docs2),
    templates: templates.in(workspace, docs2),
    defaultSchema: templates.defaultSchema,
    quoting: (0, import_project_package_shared.readQuoting)(root.settings, (0, import_project_package_shared.defaultQuoting)(templates.dialect))
  };
  const readers = found.map((own2) => {
    const reader = { ...shared, ...own2 };
    const files = readSchemaFiles(reader, memory);
    return { reader, files: files.map(({ top }) => top), entries: entriesIn2(files, reader) };
  });
  const everywhere = (key) => readers.flatMap(({ entries }) => entries(key));
  const macroEntries = /* @__PURE__ */ new Map();
  for (const { section } of readers[0]?.entries("macros") ?? []) {
    if (!macros.get(root.name)?.has(section.required("name"))) continue;
    refusals.attempt(() => section.text("description"));
    macroEntries.set(section.required("name"), section);
  }
  await pause2?.();
  const built = await readAllNodes(readers);
  await pause2?.();
  const own = [
    ...readSources(everywhere("sources")),
    ...built,
    ...refusals.attempt(() => readConsumers(everywhere)) ?? []
  ];
  const nodes = [...(0, import_project_other_projects_shared.readOtherProjects)(workspace, own), ...own];
  const linked = { ...link(nodes, workspace, notices), groups: refusals.each(everywhere("groups"), readGroup) };
  checkNodes({ ...linked, root, refusals });
  const fixtures = (0, import_project_fixtures_shared.findFixtures)(root, linked.nodes.values());
  const unsupportedFiles = findUnsupportedFiles(root);
  const everyNode = [...linked.nodes.values(), ...linked.disabled];
  const outdated = readers[0]?.files.flatMap(import_project_outdated_shared.outdatedIn) ?? [];
  notices.push(
    ...outdated.slice(0, 1),
    ...unsupportedNotices(unsupportedFiles),
    ...checksKeys ? unknownKeys(workspace, readers[0]?.files ?? [], everyNode) : []
  );
  return {
    ...workspace,
    ...linked,
    fixtures,
    unsupportedFiles,
    outdated,
    macroEntries,
    selectors: refusals.attempt(() => readSelectors(root, templates)) ?? /* @__PURE__ */ new Map(),
    notices
  };
}
var Memory = class _Memory {
  known = /* @__PURE__ */ new Map();
  /** The earlier value under `key` if each of its inputs is the very same, and else a new one. */
  recall(key, inputs, compute) {
    const earlier = this.known.get(key);
    if (earlier?.inputs.length === inputs.length && inputs.every((input, index) => input === earlier.inputs[index])) {
      return earlier.value;
    }
    const value = compute();
    this.known.set(key, { inputs, value });
    return value;
  }
  /** The memory of nodes, which is new when anything differs that any template can see while it is read. */
  within({ root, packages, macros, dotenv }, docs2) {
    const inputs = [
      (0, import_jinja_access_shared.repr)(root.vars),
      dotenv.origin,
      ...[...packages.values()].flatMap(({ directory, files }) => [directory, files.text("dbt_project.yml")]),
      ...[...macros.values()].flatMap(
        (own) => [...own.values()].flatMap(({ package: owner, block }) => [owner, block.source])
      ),
      ...[...docs2].flatMap(([owner, blocks]) => [owner, ...[...blocks].flat()])
    ];
    return this.recall("nodes", inputs, () => new _Memory());
  }
};
function entryRendering(invocation, templates, { files, base, directory }) {
  const renderIn = (version, text, mayReadSecrets) => {
    const dotenv = new Dotenv(version, directory);
    const read = (name) => (mayReadSecrets ? invocation.readEnv(name) : void 0) ?? dotenv.read(name, (wanted) => (0, import_compile_context_adapter_shared.readPublicEnv)(invocation, wanted));
    return (0, import_jinja_access_shared.str)(
      packageEntryRenderer(invocation, templates, read, (0, import_project_package_shared.readVarsFile)(version))(text, { file: "packages.yml" })
    );
  };
  const attempt = (version, text) => {
    try {
      return renderIn(version, text, true);
    } catch (error) {
      if (error instanceof import_errors_shared.UserError) return void 0;
      throw error;
    }
  };
  return {
    render: (text, mayReadSecrets) => renderIn(files, text, mayReadSecrets),
    rendersOtherwiseOnBase: (text) => base !== void 0 && attempt(files, text) !== attempt(base, text)
  };
}
var WITHHELD = {
  message: "What templates logged or warned of is withheld, as it may quote rows. `show-values` shows it."
};
function readVars(text) {
  const vars = (0, import_jinja_modules_arguments_shared.parseYaml)(text ?? "", "--vars") ?? new import_jinja_access_shared.Dict();
  if (vars instanceof import_jinja_access_shared.Dict) return vars;
  throw new import_errors_shared.UserError(`\`vars\` must be a YAML mapping, such as \`{days: 30}\`, but it is \`${text}\`.`);
}
var Run = class {
  constructor(command, options, host, workTree, database, choice, adapter) {
    this.options = options;
    this.host = host;
    this.workTree = workTree;
    this.database = database;
    this.choice = choice;
    this.target = new import_files_written_shared.TargetFolder(workTree, (0, import_runtime_paths_shared.targetPath)(options));
    const { dialect, notice } = choice;
    this.invocation = {
      id: (0, import_node_crypto.randomUUID)(),
      startedAt: /* @__PURE__ */ new Date(),
      command,
      dialect,
      adapter,
      targetName: options.target,
      database: dialect === "postgres" ? database.name : import_sql_stored_names_shared.HOME_DATABASE,
      threads: options.threads,
      vars: readVars(options.vars),
      fullRefresh: options.fullRefresh,
      storeFailures: options.storeFailures,
      warnError: options.warnError,
      readEnv: (0, import_runtime_environment_shared.environmentReader)(options, host.environment, host.inAction),
      pause: () => (0, import_runtime_host_shared.pause)(host),
      log: (text) => this.withholdsValues ? this.notice(WITHHELD) : host.onProgress({ kind: "log", text }),
      warn: (problem) => this.notice(this.withholdsValues ? WITHHELD : problem),
      notice: (problem) => this.notice(problem)
    };
    if (notice) this.notice({ message: notice });
    if (database.whyNotPgMem)
      this.notice({
        message: `pg-mem could not be trusted with this project, so Postgres ran it: ${database.whyNotPgMem}`
      });
  }
  options;
  host;
  workTree;
  database;
  choice;
  templates = new import_compile_built_in_macros_shared.TemplateCache();
  /** The settings that the work tree's version asks for. */
  required = new import_compile_context_vars_shared.RequiredSettings();
  memory = new Memory();
  invocation;
  target;
  warehouse;
  /** The notices by message, as base and head and many nodes can have the same to say. */
  noticed = /* @__PURE__ */ new Map();
  /** True once the database is open and holds rows from outside the repository. */
  get withholdsValues() {
    return this.warehouse?.database.withholdsValues ?? false;
  }
  /** What a report says of the dialect. */
  get dialectReport() {
    return { dialect: this.choice.dialect, dialect_evidence: this.choice.evidence };
  }
  get notices() {
    return [...this.noticed.values()];
  }
  notice(problem) {
    const key = `${problem.location?.file} ${problem.message}`;
    if (!this.noticed.has(key)) this.noticed.set(key, problem);
  }
  stage(text) {
    this.host.onProgress({ kind: "stage", text });
  }
  /** The root package and those that it lists. `base` says which entries may read a secret. */
  async packagesOf(files, mode, base, collectors = {}) {
    const { templates, host, options } = this;
    const invocation = files === this.workTree ? this.invocation : (0, import_compile_invocation_shared.silenced)(this.invocation);
    const [fileVars, dotenv] = [(0, import_project_package_shared.readVarsFile)(files), new Dotenv(files, this.workTree.directory)];
    const reading = readingTemplates({ ...invocation, ...collectors }, templates, fileVars, dotenv);
    const root = (0, import_project_package_shared.readRootPackage)(files, fileVars, reading.renderProjectSetting);
    const expectsBase = host.base !== void 0 && host.base.kind !== "none";
    const resolved = await resolvePackages(files, {
      installPath: (0, import_project_package_shared.packagesInstallPath)(root),
      mode: options.noDeps && mode === "auto" ? "as-is" : mode,
      base: base ?? (expectsBase ? "unknown" : void 0),
      head: files === this.workTree ? void 0 : this.workTree,
      ...entryRendering(invocation, templates, { files, base, directory: this.workTree.directory }),
      hubUrl: host.environment.DBT_PACKAGE_HUB_URL,
      signal: host.signal
    });
    if (files === this.workTree) for (const message of resolved.notices) this.notice({ message });
    const installed = resolved.packages.map(
      (found) => (0, import_project_package_shared.readPackage)(found.files, found.directory, reading.renderProjectSetting)
    );
    return { root, installed, dotenv, reading };
  }
  load(files = this.workTree, base) {
    return this.read(files, base, import_project_refusals_shared.STRICT);
  }
  /** The project less its refused parts, which `refusals` lists. */
  async loadPastRefusals(files, base) {
    const refusals = new import_project_refusals_shared.Refusals("go on");
    try {
      return await this.read(files, base, refusals);
    } catch (error) {
      const [first] = refusals.found;
      throw first && !(error instanceof import_compile_context_vars_shared.MissingSettings) && !this.host.signal.aborted ? (0, import_project_refusals_shared.errorOf)(first) : error;
    } finally {
      refusals.close();
      if (refusals.found.length > 0) this.memory = new Memory();
    }
  }
  /** Only the work tree's version has anything to say: what the base warned of may be gone. */
  async read(files, base, refusals, inline) {
    (0, import_runtime_short_process_shared.optimizeLater)();
    const isHead = files === this.workTree;
    const required = isHead ? this.required : new import_compile_context_vars_shared.RequiredSettings();
    const project = await required.collect(async () => {
      const { reading, ...projectFiles } = await this.packagesOf(files, "auto", base, { required, refusals });
      return loadProject(projectFiles, reading, this.memory, {
        checksKeys: isHead,
        inline,
        pause: this.invocation.pause
      });
    });
    if (isHead) for (const problem of [...project.notices, ...required.notices(project.nodes)]) this.notice(problem);
    return project;
  }
  /** The work tree's version, with `sql` as one more node. */
  loadWithInline(sql) {
    return this.read(this.workTree, void 0, import_project_refusals_shared.STRICT, sql);
  }
  /** `wrap` gives the database that all the run's SQL goes through. */
  async openWarehouse(wrap = (database) => database) {
    const { openWarehouse } = await __loadChunk("./runtime-setup.js");
    const wrapped = { ...this.database, open: () => this.database.open().then(wrap) };
    this.warehouse = await openWarehouse(this.options, this.workTree, wrapped, this, this.invocation.dialect);
    return this.warehouse;
  }
  compilerOf(project, settings) {
    return new import_compile_absent_macros_shared.Compiler(project, this.invocation, this.templates, settings);
  }
};
