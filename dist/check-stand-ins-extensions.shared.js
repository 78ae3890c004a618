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
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var MISSING = /^(?:function|type|operator class) "?(?:public\.)?(\w+)\b.* does not exist/;
var MISSING_SIMILARITY = /^operator does not exist: (text|character varying|unknown) (<*%>*|<+->+) (text|character|unknown)/;
var NAMES = `select proname from pg_catalog.pg_proc union select typname from pg_catalog.pg_type
  union select opcname from pg_catalog.pg_opclass`;
var CREATABLE = "select distinct name from pg_catalog.pg_available_extension_versions where trusted order by 1";
var OUT_OF_REACH = [
  { title: "PostGIS", type: "geometry", names: /^(geometry|geography|box[23]d|st_\w+)$/ },
  { title: "pgvector", type: "vector", names: /^(vector|halfvec|sparsevec)$/ }
];
function missingName({ refusal }) {
  const message = refusal?.message ?? "";
  return MISSING_SIMILARITY.test(message) ? "similarity" : MISSING.exec(message)?.[1];
}
async function listed(connection, sql) {
  return (await connection.query(sql)).rows.map(([name]) => name ?? "");
}
async function survey(connection) {
  const known = new Set(await listed(connection, NAMES));
  const providers = /* @__PURE__ */ new Map();
  for (const extension of await listed(connection, CREATABLE)) {
    const made = await (0, import_database_refusals_shared.orRefusal)(connection.query(`begin; create extension ${(0, import_sql_quoting_shared.quoteName)(extension)}; ${NAMES}`));
    await connection.query("rollback");
    for (const [name] of made instanceof import_database_errors_shared.SqlError ? [] : made.rows)
      if (name && !known.has(name)) providers.set(name, extension);
  }
  return { known, providers };
}
var Extensions = class {
  tried = /* @__PURE__ */ new Set();
  created = [];
  surveyed;
  get notices() {
    return this.created.map((name) => ({
      message: `The SQL needs the extension \`${name}\`, so it was created here. Production must have it too.`
    }));
  }
  /** Creates those that the failures miss. Gives whether there were any. */
  async create(database, failures) {
    const names = [...failures].flatMap((outcome) => missingName(outcome) ?? []);
    if (names.length === 0) return false;
    const count = this.created.length;
    await database.withConnection(async (connection) => {
      this.surveyed ??= await survey(connection);
      for (const name of names) {
        const extension = this.surveyed.providers.get(name);
        if (extension === void 0 || this.tried.has(extension)) continue;
        this.tried.add(extension);
        const made = await (0, import_database_refusals_shared.orRefusal)(connection.query(`create extension ${(0, import_sql_quoting_shared.quoteName)(extension)}`));
        if (!(made instanceof import_database_errors_shared.SqlError)) this.created.push(extension);
      }
    });
    return this.created.length > count;
  }
  /** The failure as our own limit, if it misses an extension that cannot be created here. */
  explain(outcome) {
    const name = missingName(outcome) ?? "";
    const lacked = OUT_OF_REACH.find(({ type, names }) => names.test(name) && this.surveyed?.known.has(type) === false);
    if (!lacked) return outcome;
    const message = `\`${name}\` needs ${lacked.title}, which this database does not have.`;
    return { ...outcome, message, unsupported: message };
  }
};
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
  extensions = new Extensions();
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
    if (outcome.status !== "error") return false;
    const mayMissExtension = this.suppliesExtensions && missingName(outcome) !== void 0;
    return missesTable(outcome) || mayMissExtension || (0, import_project_nodes_shared.isBuilt)(node) && this.excuses(outcome);
  }
  /** A run that makes up its tables has not been given production's database, nor so its extensions. */
  get suppliesExtensions() {
    return this.plan.head.dialect === "postgres" && this.isApproximate;
  }
  async recover(runner, failures, due) {
    if (runner.warehouse.database.engine === "pg-mem") throw new import_database_errors_shared.OutsideAllowList("pg-mem cannot make stand-in rows");
    this.hiddenParents ??= new HiddenParents(runner);
    const taken = await this.hiddenParents.settled(failures, due);
    const { MadeTables } = await __loadChunk("./check-stand-ins-made-tables.js");
    this.tables ??= new MadeTables(this.plan, runner, this.baseCompiler());
    const { tables, extensions } = this;
    const supplyMissing = async (failed2) => await tables.makeHardCoded(failed2) || this.suppliesExtensions && await extensions.create(runner.warehouse.database, failed2.values());
    if (await supplyMissing(taken)) return /* @__PURE__ */ new Map();
    const outcomes = new Map(taken);
    const [failed, uncovered] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
    for (const [id, first] of taken) {
      if (!this.excuses(first)) continue;
      const last = await (0, import_run_plain_forms_shared.buildPlainly)(runner, (0, import_project_project_shared.nodeOf)(this.plan.head, id), first);
      const outcome = extensions.explain(last);
      outcomes.set(id, outcome);
      if (outcome.status === "error") failed.set(id, outcome);
      if (outcome.status === "error" && last !== first) uncovered.set(id, last);
    }
    if (await supplyMissing(uncovered)) return new Map([...outcomes].filter(([id]) => !failed.has(id)));
    for (const id of await tables.makeStandIns(failed)) {
      const outcome = failed.get(id);
      if (outcome) outcomes.set(id, { ...outcome, standIn: true });
    }
    return outcomes;
  }
};
