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
  HeadRecovery: () => HeadRecovery,
  HiddenParents: () => HiddenParents,
  missesTable: () => missesTable
});
module.exports = stdin_exports;
var import_run_plain_forms_shared = require("./run-plain-forms.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_group_shared = require("./group.shared.js");
var MISSING_TABLE = /^relation "(?:.*\.)?([^.]+)" does not exist/;
var HiddenParents = class {
  constructor(runner) {
    this.runner = runner;
    const nodes = [...runner.compiler.project.nodes.values()].filter(import_project_nodes_shared.isBuilt);
    this.byName = (0, import_group_shared.groupBy)(nodes, ({ relation }) => (0, import_project_nodes_shared.storedName)(relation).name);
  }
  runner;
  byName;
  /** Pairs of a reader and a parent whose table it has had a chance to see. */
  tried = /* @__PURE__ */ new Set();
  /** The failures that are final. The others are to run again, now or once the table that they miss is built. */
  async settled(taken, due) {
    const [settled, waiting] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
    for (const [id, outcome] of taken) {
      const name = MISSING_TABLE.exec(outcome.refusal?.message ?? "")?.[1] ?? "";
      const parents = (this.byName.get(name) ?? []).filter((parent) => parent.id !== id);
      if (await this.hasNewTable(id, parents, due)) continue;
      (parents.some((parent) => due.has(parent.id) && this.isToCome(id, parent)) ? waiting : settled).set(id, outcome);
    }
    return waiting.size === taken.size ? waiting : settled;
  }
  async hasNewTable(reader, parents, due) {
    const { runner } = this;
    for (const parent of parents) {
      const pair = `${reader} ${parent.id}`;
      if (this.tried.has(pair)) continue;
      if (parent.kind === "seed" && !due.has(parent.id) && !runner.warehouse.mayHold(parent.relation)) {
        await runner.prepare([parent.id]);
        await runner.runNode(parent);
      }
      const isBuiltNow = runner.outcomes.has(parent.id) || !due.has(parent.id);
      if (!isBuiltNow || !runner.warehouse.mayHold(parent.relation)) continue;
      this.tried.add(pair);
      return true;
    }
    return false;
  }
  isToCome(reader, { id }) {
    const { outcomes, compiler } = this.runner;
    return !outcomes.has(id) && !compiler.project.buildGraph.withAncestors([id]).has(reader);
  }
};
var missesTable = ({ sqlState }) => sqlState === "42P01" || sqlState === "3F000";
var HeadRecovery = class {
  constructor(options, plan, baseCompiler) {
    this.options = options;
    this.plan = plan;
    this.baseCompiler = baseCompiler;
  }
  options;
  plan;
  baseCompiler;
  /** Absent until a table is needed, as most runs need none. */
  tables;
  generated;
  hiddenParents;
  /** Whether the run rests on translation or on generated rows, so that an error may be ours. */
  get isApproximate() {
    return this.plan.head.dialect !== "postgres" || this.generated !== void 0 || Boolean(this.tables?.made.length);
  }
  sourcesLoaded({ generated }) {
    this.generated = generated;
  }
  excuses({ unsupported }) {
    if (unsupported !== void 0) return true;
    if (!this.plan.base) return this.isApproximate && !this.options.failFast;
    return this.isApproximate || this.options.failOn === "new-error";
  }
  takes(node, outcome) {
    return outcome.status === "error" && (missesTable(outcome) || (0, import_project_nodes_shared.isBuilt)(node) && this.excuses(outcome));
  }
  async recover(runner, failures, due) {
    if (runner.warehouse.database.engine === "pg-mem") throw new import_database_errors_shared.OutsideAllowList("pg-mem cannot make stand-in rows");
    this.hiddenParents ??= new HiddenParents(runner);
    const taken = await this.hiddenParents.settled(failures, due);
    const { MadeTables } = await __loadChunk("./check-stand-ins-made-tables.js");
    this.tables ??= new MadeTables(this.plan, runner, this.baseCompiler());
    if (await this.tables.makeHardCoded(taken)) return /* @__PURE__ */ new Map();
    const outcomes = new Map(taken);
    const failed = /* @__PURE__ */ new Map();
    for (const [id, first] of taken) {
      if (!this.excuses(first)) continue;
      const outcome = await (0, import_run_plain_forms_shared.buildPlainly)(runner, (0, import_project_project_shared.nodeOf)(this.plan.head, id), first);
      outcomes.set(id, outcome);
      if (outcome.status === "error") failed.set(id, outcome);
    }
    for (const id of await this.tables.makeStandIns(failed)) {
      const outcome = failed.get(id);
      if (outcome) outcomes.set(id, { ...outcome, standIn: true });
    }
    return outcomes;
  }
};
