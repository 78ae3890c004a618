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
  Reach: () => Reach,
  bareName: () => bareName,
  changedMacros: () => changedMacros,
  findChanges: () => findChanges,
  whyEverything: () => whyEverything
});
module.exports = stdin_exports;
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_MQVLYXGQ = require("./chunk-MQVLYXGQ.js");
var import_chunk_EHNOTOSE = require("./chunk-EHNOTOSE.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var LABELS = /* @__PURE__ */ new Set(["tags", "docs", "group", "access"]);
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  return value instanceof import_chunk_NBHXOLBO.Dict ? `{${value.entries().map(([key, item]) => `${(0, import_chunk_NBHXOLBO.repr)(key)}:${canonical(item)}`).sort()}}` : (0, import_chunk_NBHXOLBO.repr)(value ?? null);
}
var json = (value) => JSON.stringify(value);
var columnsOf = (node, show) => (0, import_chunk_NIWUI43H.hasRelation)(node) ? node.columns.map(show) : [];
var rowsText = (given) => "sql" in given ? given.sql : (0, import_chunk_NBHXOLBO.repr)([...given.rows]);
var PARTS = [
  [
    "body",
    "its rows changed",
    ({ project, node }) => node.kind === "seed" ? (0, import_chunk_PNFXG6OY.packageOf)(project, node).files.origin(node.path) : void 0
  ],
  [
    "body",
    "its fixture changed",
    ({ project, node }) => {
      const path = project.fixtures.get(node.id);
      return path && project.root.files.origin(path);
    }
  ],
  [
    "body",
    "its rows or overrides changed",
    ({ node }) => node.kind === "unit_test" ? json([
      node.inputs.map(({ input, given }) => [input, rowsText(given)]),
      rowsText(node.expected),
      Object.values(node.overrides).map(canonical)
    ]) : void 0
  ],
  [
    "body",
    "its signature changed",
    ({ node }) => node.kind === "function" ? (0, import_chunk_NBHXOLBO.repr)([...node.arguments]) + node.returns : void 0
  ],
  ["body", "what it reads changed", ({ project, node }) => project.buildGraph.parentsOf(node.id).toSorted().join()],
  [
    "relation",
    "its schema or name in the database changed",
    ({ node }) => (0, import_chunk_NIWUI43H.hasRelation)(node) ? json(node.relation) : void 0
  ],
  [
    "contract",
    "its declared columns changed",
    ({ node }) => node.kind === "source" ? json(columnsOf(node, ({ name, dataType }) => [name, dataType])) : void 0
  ],
  [
    "contract",
    "its contract changed",
    ({ node }) => node.kind === "model" && (0, import_chunk_TZ22K3BH.hasContract)(node) ? json([
      canonical([...node.constraints]),
      columnsOf(node, ({ name, dataType, quote, constraints }) => [
        name,
        dataType,
        quote,
        canonical([...constraints])
      ])
    ]) : void 0
  ],
  [
    "persisted_descriptions",
    "the descriptions that it stores changed",
    ({ node }) => node.config.has("persist_docs") ? json([node.description, columnsOf(node, ({ name, description }) => [name, description])]) : void 0
  ]
];
function codeDiffers(head, base) {
  if (!(0, import_chunk_NIWUI43H.hasCode)(head) || !(0, import_chunk_NIWUI43H.hasCode)(base) || head.code.source === base.code.source) return false;
  return head.kind === "model" && head.language === "python" || (0, import_chunk_NBHXOLBO.fingerprint)(head.code.source) !== (0, import_chunk_NBHXOLBO.fingerprint)(base.code.source);
}
function changedConfigKey(head, base) {
  if (head.kind === "source" || head.config.size() + base.config.size() === 0) return void 0;
  const isPlainlySame = ([key, value]) => base.config.get(key) === value;
  if (head.config.size() === base.config.size() && head.config.entries().every(isPlainlySame)) return void 0;
  const keys = new Set([...head.config.keys(), ...base.config.keys()].map(import_chunk_NBHXOLBO.str));
  return [...keys].find(
    (key) => !LABELS.has(key) && canonical((0, import_chunk_TZ22K3BH.configValue)(head, key)) !== canonical((0, import_chunk_TZ22K3BH.configValue)(base, key))
  );
}
function differences(head, base) {
  const found = [];
  if (codeDiffers(head.node, base.node)) found.push({ aspect: "body", reason: "its SQL changed" });
  const key = changedConfigKey(head.node, base.node);
  if (key !== void 0) found.push({ aspect: "configs", reason: `its config \`${key}\` changed` });
  for (const [aspect, reason, show] of PARTS) if (show(head) !== show(base)) found.push({ aspect, reason });
  return found;
}
function looksDifferent(head, base) {
  return !base || canonical((0, import_chunk_EHNOTOSE.nodeView)(head, "")) !== canonical((0, import_chunk_EHNOTOSE.nodeView)(base, ""));
}
var ANY_MACRO = "any macro";
var ANY_VAR = "any var";
var OWN_NODE = "own node";
var WHOLE_GRAPH = "whole graph";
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
var PROPERTY_WORDS = /* @__PURE__ */ new Set(["model", "graph", "tags"]);
var bareName = (name) => name.replace(/^(default|postgres)__/, "");
function groupByBareName(projects) {
  const groups = /* @__PURE__ */ new Map();
  for (const macro of projects.flatMap((project) => [...project.macros.values()].flatMap((own) => [...own.values()]))) {
    groups.set(bareName(macro.name), [...groups.get(bareName(macro.name)) ?? [], macro]);
  }
  return groups;
}
function changedMacros(head, base) {
  const differing = (own, other) => [...own.macros.values()].flatMap((macros) => [...macros.values()]).filter(({ name, package: owner, block }) => {
    const source = other.macros.get(owner)?.get(name)?.block.source;
    return source !== block.source && (source === void 0 || (0, import_chunk_NBHXOLBO.fingerprint)(source) !== (0, import_chunk_NBHXOLBO.fingerprint)(block.source));
  });
  return [...differing(base, head), ...differing(head, base)];
}
function stringsIn(value) {
  if (typeof value === "string") return [value];
  return (value instanceof import_chunk_NBHXOLBO.Dict ? value.values() : Array.isArray(value) ? value : []).flatMap(stringsIn);
}
function usesOf({ names, attributes, calls }, isPackage, isBuiltIn) {
  const paths = [...attributes].map((path) => path.split("."));
  const uses = [
    ...names,
    ...paths.flatMap(([owner = "", name = ""]) => isPackage(owner) || owner === "dbt" ? name : [])
  ].map(bareName);
  for (const { callee, literalArgs, literalKeywords } of calls) {
    const first = literalArgs[0] ?? literalKeywords.get("macro_name") ?? literalKeywords.get("var_name");
    if (callee === "adapter.dispatch") uses.push(first ?? ANY_MACRO);
    else if (callee.startsWith("adapter.")) uses.push(callee.slice("adapter.".length));
    if (/^(builtins\.)?var(\.has_var)?$/.test(callee)) uses.push(first === void 0 ? ANY_VAR : `var ${first}`);
    if (callee.startsWith("config.") && first === "tags") uses.push(OWN_NODE);
  }
  if (isBuiltIn) return uses;
  const isIndexed = (owner) => !paths.some(([first, name]) => first === owner && name !== "get");
  if (names.has("context") || names.has("render") || [...names].some((name) => isPackage(name) && isIndexed(name)))
    uses.push(ANY_MACRO, ANY_VAR);
  if (names.has("var") && !calls.some(({ callee }) => callee.startsWith("var"))) uses.push(ANY_VAR);
  if (names.has("model")) uses.push(OWN_NODE);
  if (names.has("graph")) uses.push(WHOLE_GRAPH);
  return uses;
}
var Reach = class {
  constructor(head, base, commandLineVars, templates) {
    this.head = head;
    this.base = base;
    this.commandLineVars = commandLineVars;
    this.templates = templates;
    this.macros = groupByBareName([head, base]);
  }
  head;
  base;
  commandLineVars;
  templates;
  macros;
  direct = /* @__PURE__ */ new Map();
  closures = /* @__PURE__ */ new Map();
  templateVars;
  /** Why a use counts as changed, by use, for the nodes of one package. */
  changedUses(packageName, macros) {
    const changed = /* @__PURE__ */ new Map();
    for (const { name, block } of macros) {
      changed.set(bareName(name), `calls \`${name.replace(/^test_/, "")}\`, changed in ${block.file}`);
      changed.set(ANY_MACRO, `picks macros at run time, and \`${name}\` changed in ${block.file}`);
    }
    const [now = [], before = []] = [this.head, this.base].map(
      (project) => (0, import_chunk_MQVLYXGQ.varLayers)(this.commandLineVars, project, packageName)
    );
    for (const name of new Set([...now, ...before].flatMap((layer) => layer.keys().map(import_chunk_NBHXOLBO.str)))) {
      const [left, right] = [(0, import_chunk_MQVLYXGQ.findVar)(now, name), (0, import_chunk_MQVLYXGQ.findVar)(before, name)].map(
        (value) => value === void 0 ? value : (0, import_chunk_NBHXOLBO.repr)(value)
      );
      if (left === right) continue;
      changed.set(`var ${name}`, `reads the var \`${name}\`, which changed`);
      changed.set(ANY_VAR, `picks vars at run time, and \`${name}\` changed`);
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
      ...node.kind === "test" ? stringsIn(node.generic?.arguments).map((text) => /^\s*var\s*\(/.test(text) ? `{{ ${text} }}` : text) : []
    ];
    const counts = (text) => !onlyProperties || this.mayReadProperties(text);
    const isJinja = (0, import_chunk_NIWUI43H.hasCode)(node) && !(node.kind === "model" && node.language === "python");
    const written = [
      ...isJinja && counts(node.code.source) ? this.within((0, import_chunk_MQVLYXGQ.templateOf)(node, this.templates)) : [],
      ...settings.filter(counts).flatMap((text) => this.withinText(text))
    ];
    return [this.usesToBuild(node), ...written.map((use) => this.closure(use))];
  }
  /** What the node's materialization uses. */
  usesToBuild(node) {
    const materialized = (0, import_chunk_TZ22K3BH.configText)(node, "materialized") ?? "";
    const strategies = [
      `get_incremental_${(0, import_chunk_TZ22K3BH.configText)(node, "incremental_strategy")?.replace("+", "_")}_sql`,
      `snapshot_${(0, import_chunk_TZ22K3BH.configText)(node, "strategy")?.split(".").at(-1)}_strategy`
    ];
    return this.closure(`build ${materialized} ${strategies}`, () => [
      ...CALLED_FOR[materialized] ?? [],
      ...["default", "postgres"].map((adapter) => `materialization_${materialized}_${adapter}`),
      ...strategies
    ]);
  }
  /** Judges by the words alone: each may be the name of a macro, or of a var that holds a template. */
  mayReadProperties(text) {
    if (!(0, import_chunk_MQVLYXGQ.hasJinja)(text)) return false;
    return (text.match(/[\p{L}\p{N}_]+/gu) ?? []).some((word) => {
      if (PROPERTY_WORDS.has(word) || word === "var" && this.hasTemplateVars()) return true;
      const name = bareName(word);
      if (!this.macros.has(name) && !(0, import_chunk_MQVLYXGQ.builtInMacros)().has(name) && !(0, import_chunk_MQVLYXGQ.builtInImplementation)(name)) return false;
      return this.closure(name).has(OWN_NODE) || this.closure(name).has(WHOLE_GRAPH);
    });
  }
  hasTemplateVars() {
    this.templateVars ??= [...this.head.packages.keys()].some(
      (owner) => (0, import_chunk_MQVLYXGQ.varLayers)(this.commandLineVars, this.head, owner).flatMap(stringsIn).some(import_chunk_MQVLYXGQ.hasJinja)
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
        (owner) => (0, import_chunk_MQVLYXGQ.findVar)((0, import_chunk_MQVLYXGQ.varLayers)(this.commandLineVars, this.head, owner), use.slice(4))
      );
      return values.flatMap(stringsIn).flatMap((text) => this.withinText(text));
    }
    const builtIn = (0, import_chunk_MQVLYXGQ.builtInMacros)().get(use) ?? (0, import_chunk_MQVLYXGQ.builtInImplementation)(use);
    return [
      ...(this.macros.get(use) ?? []).flatMap(({ block }) => this.within(block)),
      ...builtIn ? this.within(builtIn.block, true) : []
    ];
  }
  withinText(text) {
    return (0, import_chunk_MQVLYXGQ.hasJinja)(text) ? orAnything(() => this.within(this.templates.snippet(text))) : [];
  }
  within(subject, isBuiltIn = false) {
    const uses = this.direct.get(subject) ?? orAnything(
      () => usesOf((0, import_chunk_NBHXOLBO.references)(subject), (name) => this.head.macros.has(name) || this.base.macros.has(name), isBuiltIn)
    );
    this.direct.set(subject, uses);
    return uses;
  }
};
function orAnything(find) {
  try {
    return find();
  } catch (error) {
    if (error instanceof import_chunk_OGUEMIMN.UserError) return [ANY_MACRO, ANY_VAR];
    throw error;
  }
}
function once(compute) {
  let known;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}
function findChanges(head, base, commandLineVars, templates) {
  const reach = new Reach(head, base, commandLineVars, templates);
  const macros = changedMacros(head, base);
  const changedUses = new Map([...head.packages.keys()].map((owner) => [owner, reach.changedUses(owner, macros)]));
  const graphDiffers = once(
    () => head.nodes.size !== base.nodes.size || [...head.nodes.values()].some((node) => looksDifferent(node, base.nodes.get(node.id)))
  );
  function throughUses(node) {
    const reasons = changedUses.get(node.package) ?? /* @__PURE__ */ new Map();
    const uses = reach.usesOf(node, reasons.size === 0);
    const has = (use) => uses.some((group) => group.has(use));
    const changed = [...reasons].filter(([use]) => has(use));
    const reason = (changed.find(([use]) => !use.startsWith("any ")) ?? changed[0])?.[1];
    if (reason !== void 0) return reason;
    if (has(OWN_NODE) && looksDifferent(node, base.nodes.get(node.id)))
      return "reads its own properties, which changed";
    return has(WHOLE_GRAPH) && node.kind !== "operation" && graphDiffers() ? "reads the project's graph, which changed" : void 0;
  }
  function differencesOf(node) {
    const before = base.nodes.get(node.id);
    if (!before) return [{ aspect: "new", reason: "is new" }];
    const reason = throughUses(node);
    const own = differences({ project: head, node }, { project: base, node: before });
    return reason === void 0 ? own : [...own, { aspect: "macros", reason }];
  }
  const changes = /* @__PURE__ */ new Map();
  for (const node of head.nodes.values()) {
    const found = differencesOf(node);
    if (found[0]) changes.set(node.id, { aspects: found.map(({ aspect }) => aspect), reason: found[0].reason });
  }
  return changes;
}
function whyEverything(head, base, changes) {
  const setting = ["dispatch", "flags"].find(
    (key) => (0, import_chunk_NBHXOLBO.repr)(head.root.settings.raw(key)) !== (0, import_chunk_NBHXOLBO.repr)(base.root.settings.raw(key))
  );
  if (setting) return `\`${setting}\` changed in dbt_project.yml, which can affect any node`;
  const isStartHook = (node) => node.kind === "operation" && node.moment === "on-run-start";
  const edited = [...head.nodes.values()].some((node) => isStartHook(node) && changes.has(node.id));
  const removed = [...base.nodes.values()].some((node) => isStartHook(node) && !head.nodes.has(node.id));
  return edited || removed ? "an `on-run-start` hook changed, which can affect any node" : void 0;
}
