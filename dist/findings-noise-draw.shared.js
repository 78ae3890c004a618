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
  Draw: () => Draw,
  standInsAt: () => standInsAt
});
module.exports = stdin_exports;
var import_findings_noise_sources_shared = require("./findings-noise-sources.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var SEEDED_UUID = "overlay(overlay(md5(random()::text) placing '4' from 13) placing '8' from 17)::uuid";
function standInsAt(time) {
  return [
    ...[...import_findings_noise_sources_shared.CLOCKS].map(([name, type]) => ({ name, type, volatility: "stable", value: `${time}::${type}` })),
    ...import_findings_noise_sources_shared.UUID_MAKERS.map((name) => ({ name, type: "uuid", volatility: "volatile", value: SEEDED_UUID }))
  ];
}
function standIns(schema, moment) {
  const define = ({ name, type, volatility, value }) => `create function ${(0, import_sql_quoting_shared.qualifiedName)(schema, name)}() returns ${type} ${volatility} language sql as ${(0, import_sql_quoting_shared.quoteText)(`select ${value}`)}`;
  const time = `${(0, import_sql_quoting_shared.quoteText)(moment.toISOString())}::timestamptz`;
  return [`create schema ${schema}`, ...standInsAt(time).map(define)];
}
function pinned(node, schema, moment) {
  if ((0, import_findings_noise_sources_shared.isWrittenTime)(node)) {
    const time = { kind: "literal", type: "string", value: moment.toISOString() };
    return node.kind === "cast" ? { ...node, operand: time } : time;
  }
  if (node.kind === "table" && node.sample)
    return {
      ...node,
      sample: { ...node.sample, seed: node.sample.seed ?? { kind: "call", name: "random", args: [] } }
    };
  if (node.kind !== "call" || !((0, import_findings_noise_sources_shared.readsClock)(node) || (0, import_findings_noise_sources_shared.makesUuid)(node))) return node;
  const [precision] = node.args;
  const call = { kind: "call", schema, name: node.name, args: [] };
  if (precision?.kind !== "literal") return call;
  const type = { name: import_findings_noise_sources_shared.CLOCKS.get(node.name) ?? "", modifiers: [precision.value], isArray: false };
  return { kind: "cast", operand: call, type };
}
var Draw = class {
  constructor(replayer, moment, turn) {
    this.replayer = replayer;
    this.moment = moment;
    this.turn = turn;
  }
  replayer;
  moment;
  turn;
  schema;
  /** A table of what the query gives in this draw, unless it cannot run so. `inputs` stand in for tables that it reads. */
  async run(connection, query, inputs) {
    this.schema ??= this.install(connection);
    const schema = await this.schema;
    const sql = (0, import_findings_noise_sources_shared.sqlReading)(
      (0, import_sql_walk_shared.rewrite)(query, (node) => pinned(node, schema, this.moment)),
      inputs
    );
    const path = `${(0, import_sql_quoting_shared.quoteText)(`${(0, import_sql_quoting_shared.quoteName)(schema)}, pg_catalog, `)} || current_setting('search_path')`;
    const setUp = `select set_config('search_path', ${path}, true), setseed(${this.turn === "first" ? 0.25 : 0.75})`;
    return sql === void 0 ? void 0 : this.replayer.table(connection, this.ordered(sql), setUp);
  }
  /** A table of the SQL's rows in this draw's order. */
  copy(connection, sql) {
    return this.replayer.table(connection, this.ordered(sql));
  }
  /** A hash of the first column: no sort key agrees with it by luck, and a change to other columns leaves it be. */
  ordered(sql) {
    const text = `row(input.*)::text collate "C"`;
    const direction = this.turn === "first" ? "asc" : "desc";
    return `select * from (${sql}) input order by md5(rtrim(split_part(${text}, ',', 1), ')')) ${direction}, ${text} ${direction}`;
  }
  async install(connection) {
    const schema = this.replayer.newSchema();
    await connection.query(standIns(schema, this.moment).join(";\n"));
    return schema;
  }
};
