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
  LABELS: () => LABELS,
  OWN_LABELS: () => OWN_LABELS,
  OWN_NODE: () => OWN_NODE,
  Reach: () => Reach,
  WHOLE_GRAPH: () => WHOLE_GRAPH,
  changedMacros: () => changedMacros,
  differences: () => differences,
  exactText: () => exactText,
  graphReadIn: () => graphReadIn,
  labelsDiffer: () => labelsDiffer,
  looksDifferent: () => looksDifferent
});
module.exports = stdin_exports;
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_words_shared = require("./words.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_errors_shared = require("./errors.shared.js");
var LABELS = ["tags", "docs", "group", "access"];
var SOURCE_LABELS = [...LABELS, "meta", "freshness", "loaded_at_field", "loaded_at_query"];
var CONSUMER_LABELS = ["description", "label", "owner", "url", "maturity", "meta", "tags", "config"];
function exactText(value) {
  if (value === void 0) return void 0;
  return JSON.stringify(
    value,
    (_, item) => item instanceof import_jinja_access_shared.PyObject || typeof item === "bigint" || typeof item === "number" ? { repr: (0, import_jinja_access_shared.repr)(item) } : item
  );
}
var columnsOf = (node, show) => (0, import_project_nodes_shared.hasRelation)(node) ? node.columns.map(show) : [];
var OUTER_PARTS = [
  [
    "body",
    "its rows changed",
    ({ project, node }) => node.kind === "seed" ? (0, import_project_project_shared.packageOf)(project, node).files.origin(node.path) : void 0
  ],
  [
    "body",
    "its fixture changed",
    ({ project, node }) => {
      const path = project.fixtures.get(node.id);
      return path && project.root.files.origin(path);
    }
  ],
  ["body", "what it reads changed", ({ project, node }) => project.buildGraph.parentsOf(node.id).toSorted().join()]
];
var OWN_PARTS = [
  [
    "body",
    "its arguments changed",
    // The arguments go by name, so only the order within a value counts.
    ({ node }) => node.kind === "test" ? node.generic?.arguments.entries().toSorted(([left], [right]) => (0, import_words_shared.compareText)((0, import_jinja_access_shared.str)(left), (0, import_jinja_access_shared.str)(right))) : void 0
  ],
  [
    "body",
    "its definition changed",
    ({ node }) => "properties" in node ? node.properties.entries().filter(([key]) => !CONSUMER_LABELS.includes((0, import_jinja_access_shared.str)(key))) : void 0
  ],
  [
    "contract",
    "its declared columns changed",
    ({ node }) => node.kind === "source" ? columnsOf(node, ({ name, dataType, quote }) => [name, dataType, quote]) : void 0
  ],
  [
    "contract",
    "its contract changed",
    ({ node }) => node.kind === "model" && (0, import_project_config_shared.hasContract)(node) ? [node.constraints, columnsOf(node, ({ description, meta, tags, ...enforced }) => enforced)] : void 0
  ],
  [
    "persisted_descriptions",
    "the descriptions that it stores changed",
    ({ node }) => node.config.has("persist_docs") ? [node.description, columnsOf(node, ({ name, quote, description }) => [name, quote, description])] : void 0
  ]
];
var NOT_COMPARED = /* @__PURE__ */ new Set([
  // Compared by `codeDiffers`, `changedConfigKeys` and `OWN_PARTS`.
  ...["code", "config", "columns", "constraints", "description", "properties", "generic"],
  // What a node refers to shows in its code and in its edges.
  ...["references", "parents", "macros", "seed", "attachedTo", "latestVersion"],
  // These place and describe a node. A template that reads them through `model` or `graph` is found by its uses.
  ...["fqn", "path", "location", "propertiesPath", "inheritedGroup", "primaryKey", "deprecationDate"],
  ...["timeSpine", "loader", "sourceDescription", "sourceMeta", "external"]
]);
var UNIT_TEST = { aspect: "body", reason: "its rows or overrides changed" };
var SIGNATURE = { aspect: "body", reason: "its signature changed" };
var FRESHNESS = { aspect: "freshness", reason: "its freshness settings changed" };
var DEFINITION = { aspect: "body", reason: "its definition changed" };
var DIFFERENCE_IN = {
  relation: { aspect: "relation", reason: "its schema or name in the database changed" },
  pointer: { aspect: "relation", reason: "the view that points to its latest version changed" },
  inputs: UNIT_TEST,
  expected: UNIT_TEST,
  overrides: UNIT_TEST,
  arguments: SIGNATURE,
  returns: SIGNATURE,
  freshness: FRESHNESS,
  loadedAtField: FRESHNESS,
  loadedAtQuery: FRESHNESS
};
function differ(head, base) {
  return head !== base && exactText(head) !== exactText(base);
}
function codeDiffers(head, base) {
  if (!(0, import_project_nodes_shared.hasCode)(head) || !(0, import_project_nodes_shared.hasCode)(base) || head.code.source === base.code.source) return false;
  return head.kind === "model" && head.language === "python" || (0, import_jinja_access_shared.fingerprint)(head.code.source) !== (0, import_jinja_access_shared.fingerprint)(base.code.source);
}
function changedConfigKeys(head, base) {
  if (head.config === base.config) return [];
  const keys = new Set([...head.config.keys(), ...base.config.keys()].map(import_jinja_access_shared.str));
  return [...keys].filter((key) => differ((0, import_project_config_shared.configValue)(head, key) ?? null, (0, import_project_config_shared.configValue)(base, key) ?? null));
}
function changedFields(head, base) {
  const [now, before] = [head, base];
  const fields = Object.keys({ ...head, ...base });
  return fields.filter((field) => !NOT_COMPARED.has(field) && differ(now?.[field], before?.[field]));
}
function sharesFields(head, base) {
  const [now, before] = [head, base];
  const fields = Object.keys(head);
  const isShared = (field) => now?.[field] === before?.[field] || field === "parents" || field === "primaryKey";
  return fields.length === Object.keys(base).length && fields.every(isShared);
}
function differences(head, base) {
  const found = /* @__PURE__ */ new Set();
  if (codeDiffers(head.node, base.node)) found.add({ aspect: "body", reason: "its SQL changed" });
  const labels = head.node.kind === "source" ? SOURCE_LABELS : LABELS;
  const key = changedConfigKeys(head.node, base.node).find((changed) => !labels.includes(changed));
  if (key !== void 0) found.add({ aspect: "configs", reason: `its config \`${key}\` changed` });
  const isShared = sharesFields(head.node, base.node);
  for (const [aspect, reason, show] of isShared ? OUTER_PARTS : [...OUTER_PARTS, ...OWN_PARTS])
    if (differ(show(head), show(base))) found.add({ aspect, reason });
  if (isShared) return [...found];
  for (const field of changedFields(head.node, base.node)) found.add(DIFFERENCE_IN[field] ?? DEFINITION);
  return [...found];
}
function labelsDiffer(head, base) {
  return changedConfigKeys(head, base).some((key) => LABELS.includes(key));
}
function looksDifferent(head, base) {
  if (!base) return true;
  const edgesOf = (node) => JSON.stringify([node.parents, node.kind === "model" && node.primaryKey]);
  if (sharesFields(head, base) && edgesOf(head) === edgesOf(base)) return false;
  return (0, import_jinja_access_shared.repr)((0, import_compile_context_consumer_view_shared.nodeView)(head, "")) !== (0, import_jinja_access_shared.repr)((0, import_compile_context_consumer_view_shared.nodeView)(base, ""));
}
var ANY_MACRO = "any macro";
var ANY_VAR = "any var";
var ANY_ENV = "any env";
var ANYTHING = [ANY_MACRO, ANY_VAR, ANY_ENV];
var OWN_LABELS = "own labels";
var OWN_NODE = "own node";
var WHOLE_GRAPH = "whole graph";
var graphReadIn = (packageName) => `${WHOLE_GRAPH} in ${packageName}`;
var TABLE_MACROS = `run_hooks apply_grants persist_docs create_indexes get_create_sql should_full_refresh drop_relation
  rename_relation truncate_relation make_intermediate_relation make_temp_relation get_columns_in_relation alter_column_type`.split(
  /\s+/
);
var CALLED_FOR = {
  view: [...TABLE_MACROS, "get_create_view_as_sql"],
  table: TABLE_MACROS,
  seed: TABLE_MACROS,
  materialized_view: [...TABLE_MACROS, "refresh_materialized_view"],
  incremental: [...TABLE_MACROS, "process_schema_changes", "get_incremental_default_sql"],
  snapshot: [...TABLE_MACROS, "build_snapshot_table", "dbt_gate_snapshot_update"],
  test: ["get_test_sql", "get_create_sql"]
};
var PROPERTY_WORDS = /* @__PURE__ */ new Set(["model", "graph"]);
function groupByBareName(dialect, projects) {
  const groups = /* @__PURE__ */ new Map();
  for (const macro of projects.flatMap((project) => [...project.macros.values()].flatMap((own) => [...own.values()]))) {
    const name = (0, import_sql_dialect_titles_shared.dispatchedName)(dialect, macro.name);
    groups.set(name, [...groups.get(name) ?? [], macro]);
  }
  return groups;
}
function changedMacros(head, base) {
  const differing = (own, other) => [...own.macros.values()].flatMap((macros) => [...macros.values()]).filter(({ name, package: owner, block }) => {
    const source = other.macros.get(owner)?.get(name)?.block.source;
    return source !== block.source && (source === void 0 || (0, import_jinja_access_shared.fingerprint)(source) !== (0, import_jinja_access_shared.fingerprint)(block.source));
  });
  return [...differing(base, head), ...differing(head, base)];
}
function stringsIn(value, found = []) {
  if (typeof value === "string") found.push(value);
  else if (value instanceof import_jinja_access_shared.Dict) for (const item of value.values()) stringsIn(item, found);
  else if (Array.isArray(value)) for (const item of value) stringsIn(item, found);
  return found;
}
function usesOf(dialect, { names, attributes, calls }, isPackage, isBuiltIn) {
  const paths = [...attributes].map((path) => path.split("."));
  const uses = [
    ...names,
    ...paths.flatMap(([owner = "", name = ""]) => isPackage(owner) || owner === "dbt" ? name : [])
  ].map((name) => (0, import_sql_dialect_titles_shared.dispatchedName)(dialect, name));
  for (const { callee, literalArgs, literalKeywords } of calls) {
    const first = literalArgs[0] ?? literalKeywords.get("macro_name") ?? literalKeywords.get("var_name");
    if (callee === "adapter.dispatch") uses.push(first ?? ANY_MACRO);
    else if (callee.startsWith("adapter.")) uses.push(callee.slice("adapter.".length));
    if (/^(builtins\.)?var(\.has_var)?$/.test(callee)) uses.push(first === void 0 ? ANY_VAR : `var ${first}`);
    if (/^(builtins\.)?env_var$/.test(callee)) uses.push(first === void 0 ? ANY_ENV : `env ${first}`);
    const readsConfig = !isBuiltIn && /^config\.(get|require)$/.test(callee);
    if (readsConfig && (first === void 0 || LABELS.includes(first))) uses.push(OWN_LABELS);
  }
  if (isBuiltIn) return uses;
  const isIndexed = (owner) => !paths.some(([first, name]) => first === owner && name !== "get");
  if (names.has("context") || names.has("render") || [...names].some((name) => isPackage(name) && isIndexed(name)))
    uses.push(...ANYTHING);
  if (names.has("var") && !calls.some(({ callee }) => callee.startsWith("var"))) uses.push(ANY_VAR);
  if (names.has("env_var") && !calls.some(({ callee }) => callee === "env_var")) uses.push(ANY_ENV);
  if (names.has("model") || attributes.has("config.model")) uses.push(OWN_NODE);
  if (names.has("graph")) uses.push(WHOLE_GRAPH);
  return uses;
}
var Reach = class {
  constructor(head, base, commandLineVars, templates) {
    this.head = head;
    this.base = base;
    this.commandLineVars = commandLineVars;
    this.templates = templates;
    this.macros = groupByBareName(head.dialect, [head, base]);
    this.changedVariables = head.dotenv.differencesFrom(base.dotenv);
  }
  head;
  base;
  commandLineVars;
  templates;
  macros;
  changedVariables;
  direct = /* @__PURE__ */ new Map();
  closures = /* @__PURE__ */ new Map();
  leadsToProperties = /* @__PURE__ */ new Map();
  templateVars;
  /** Why a use counts as changed, by use, for the nodes of one package. */
  changedUses(packageName, macros) {
    const changed = /* @__PURE__ */ new Map();
    for (const { name, block } of macros) {
      changed.set(
        (0, import_sql_dialect_titles_shared.dispatchedName)(this.head.dialect, name),
        `calls \`${name.replace(/^test_/, "")}\`, changed in ${block.file}`
      );
      changed.set(ANY_MACRO, `picks macros at run time, and \`${name}\` changed in ${block.file}`);
    }
    const [now = [], before = []] = [this.head, this.base].map(
      (project) => (0, import_compile_context_vars_shared.varLayers)(this.commandLineVars, project, packageName)
    );
    for (const name of new Set([...now, ...before].flatMap((layer) => layer.keys().map(import_jinja_access_shared.str)))) {
      const [left, right] = [(0, import_compile_context_vars_shared.findVar)(now, name), (0, import_compile_context_vars_shared.findVar)(before, name)].map(
        (value) => value === void 0 ? value : (0, import_jinja_access_shared.repr)(value)
      );
      if (left === right) continue;
      changed.set(`var ${name}`, `reads the var \`${name}\`, which changed`);
      changed.set(ANY_VAR, `picks vars at run time, and \`${name}\` changed`);
    }
    for (const name of this.changedVariables) {
      changed.set(`env ${name}`, `reads \`${name}\`, which changed in .env`);
      changed.set(ANY_ENV, `picks environment variables at run time, and \`${name}\` changed in .env`);
    }
    return changed;
  }
  /**
   * Everything that the node can use, in groups that many nodes share. With `onlyProperties`, texts that cannot lead to
   * `model` or `graph` are left out, which spares parsing nearly all of them.
   */
  usesOf(node, onlyProperties = false) {
    const settings = [
      ...stringsIn(node.config),
      ...node.kind === "source" ? [node.loadedAtQuery ?? ""] : [],
      // An argument may be a call without curly brackets.
      ...node.kind === "test" ? stringsIn(node.generic?.arguments).map((text) => /^\s*(env_)?var\s*\(/.test(text) ? `{{ ${text} }}` : text) : []
    ];
    const counts = (text) => !onlyProperties || this.mayReadProperties(text);
    const isJinja = (0, import_project_nodes_shared.hasCode)(node) && !(node.kind === "model" && node.language === "python");
    const written = [
      ...isJinja && counts(node.code.source) ? this.within((0, import_compile_built_in_macros_shared.templateOf)(node, this.templates)) : [],
      ...settings.filter(counts).flatMap((text) => this.withinText(text))
    ];
    return [this.usesToBuild(node), ...written.map((use) => this.closure(use))];
  }
  /** What the node's materialization, config and hooks can use. */
  usesBesideCode(node) {
    const written = stringsIn(node.config).flatMap((text) => this.withinText(text));
    return [this.usesToBuild(node), ...written.map((use) => this.closure(use))];
  }
  /** What the node's materialization uses. */
  usesToBuild(node) {
    const materialized = (0, import_project_config_shared.configText)(node, "materialized") ?? "";
    const [incremental, snapshot] = [(0, import_project_config_shared.configText)(node, "incremental_strategy"), (0, import_project_config_shared.configText)(node, "strategy")];
    return this.closure(`build ${materialized} ${incremental} ${snapshot}`, () => [
      ...CALLED_FOR[materialized] ?? [],
      ...(0, import_sql_dialect_titles_shared.adapterChain)(this.head.dialect).map((adapter) => `materialization_${materialized}_${adapter}`),
      ...materialized === "incremental" && this.head.dialect !== "postgres" ? ["get_incremental_merge_sql"] : [],
      `get_incremental_${incremental?.replace("+", "_")}_sql`,
      `snapshot_${snapshot?.split(".").at(-1)}_strategy`
    ]);
  }
  /** Judges by the words alone: each may be the name of a macro, or of a var that holds a template. */
  mayReadProperties(text) {
    if (!(0, import_project_refusals_shared.hasJinja)(text)) return false;
    return (text.match(/[\p{L}\p{N}_]+/gu) ?? []).some((word) => {
      const leads = this.leadsToProperties.get(word) ?? this.mayLeadToProperties(word);
      this.leadsToProperties.set(word, leads);
      return leads;
    });
  }
  mayLeadToProperties(word) {
    if (PROPERTY_WORDS.has(word) || word === "var" && this.hasTemplateVars()) return true;
    const name = (0, import_sql_dialect_titles_shared.dispatchedName)(this.head.dialect, word);
    if (!this.macros.has(name) && !(0, import_compile_built_in_macros_shared.builtInMacros)().has(name) && !(0, import_compile_built_in_macros_shared.builtInImplementation)(name)) return false;
    return [...this.closure(name)].some((use) => use === OWN_NODE || use.startsWith(WHOLE_GRAPH));
  }
  hasTemplateVars() {
    this.templateVars ??= [...this.head.packages.keys()].some(
      (owner) => (0, import_compile_context_vars_shared.varLayers)(this.commandLineVars, this.head, owner).flatMap((value) => stringsIn(value)).some(import_project_refusals_shared.hasJinja)
    );
    return this.templateVars;
  }
  closure(start, first = () => [start]) {
    const known = this.closures.get(start);
    if (known) return known;
    const reached = new Set(first());
    for (const use of reached) for (const next of this.below(use)) reached.add(next);
    this.closures.set(start, reached);
    return reached;
  }
  below(use) {
    if (use.startsWith("var ")) {
      const values = [...this.head.packages.keys()].map(
        (owner) => (0, import_compile_context_vars_shared.findVar)((0, import_compile_context_vars_shared.varLayers)(this.commandLineVars, this.head, owner), use.slice(4))
      );
      return values.flatMap((value) => stringsIn(value)).flatMap((text) => this.withinText(text));
    }
    const builtIn = (0, import_compile_built_in_macros_shared.builtInMacros)().get(use) ?? (0, import_compile_built_in_macros_shared.builtInImplementation)(use);
    return [
      ...(this.macros.get(use) ?? []).flatMap((macro) => this.withinMacro(macro)),
      ...builtIn ? this.within(builtIn.block, true) : []
    ];
  }
  withinMacro({ package: owner, block }) {
    return this.within(block).map(
      (use) => use === WHOLE_GRAPH && owner !== this.head.root.name ? graphReadIn(owner) : use
    );
  }
  withinText(text) {
    return (0, import_project_refusals_shared.hasJinja)(text) ? orAnything(() => this.within(this.templates.snippet(text))) : [];
  }
  within(subject, isBuiltIn = false) {
    const uses = this.direct.get(subject) ?? orAnything(
      () => usesOf(
        this.head.dialect,
        (0, import_jinja_access_shared.references)(subject),
        (name) => this.head.macros.has(name) || this.base.macros.has(name),
        isBuiltIn
      )
    );
    this.direct.set(subject, uses);
    return uses;
  }
};
function orAnything(find) {
  try {
    return find();
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) return ANYTHING;
    throw error;
  }
}
