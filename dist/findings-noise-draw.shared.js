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
  CLOCKS: () => CLOCKS,
  Draw: () => Draw,
  Trees: () => Trees,
  UUID_MAKERS: () => UUID_MAKERS,
  losesSortKey: () => losesSortKey,
  noiseIn: () => noiseIn,
  sqlReading: () => sqlReading,
  standInsAt: () => standInsAt,
  tableName: () => tableName
});
module.exports = stdin_exports;
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var Trees = class {
  known = /* @__PURE__ */ new Map();
  /** Nothing for SQL that the tree cannot hold. */
  async of(sql) {
    if (sql === void 0) return void 0;
    const parser = await (0, import_sql_binder_bind_shared.loadParser)();
    if (!this.known.has(sql)) this.known.set(sql, parser.query(sql));
    return this.known.get(sql);
  }
};
function tableName({ schema = import_compile_invocation_shared.DEFAULT_SCHEMA, name }) {
  return (0, import_sql_quoting_shared.qualifiedName)(schema, name);
}
function sqlReading(query, tables) {
  const redirected = (node) => {
    if (node.kind === "table" && node.schema !== void 0) {
      const other = tables.get(tableName(node));
      const alias = node.alias ?? { name: node.name, columns: [] };
      return other ? { ...node, ...other, database: void 0, alias } : node;
    }
    if (node.kind !== "column" && node.kind !== "star") return node;
    const [name = "", schema] = node.qualifier.toReversed();
    return schema !== void 0 && tables.has(tableName({ schema, name })) ? { ...node, qualifier: [name] } : node;
  };
  try {
    return (0, import_sql_binder_bind_shared.emit)((0, import_sql_binder_bind_shared.rewrite)(query, redirected));
  } catch (error) {
    if (error instanceof import_sql_binder_bind_shared.UnreadableSql) return void 0;
    throw error;
  }
}
var CLOCKS = /* @__PURE__ */ new Map([
  ["now", "timestamptz"],
  ["current_timestamp", "timestamptz"],
  ["transaction_timestamp", "timestamptz"],
  ["statement_timestamp", "timestamptz"],
  ["clock_timestamp", "timestamptz"],
  ["localtimestamp", "timestamp"],
  ["current_time", "timetz"],
  ["localtime", "time"],
  ["current_date", "date"],
  ["timeofday", "text"]
]);
var UUID_MAKERS = [
  "gen_random_uuid",
  "uuidv4",
  "uuidv7",
  "uuid_generate_v1",
  "uuid_generate_v1mc",
  "uuid_generate_v4"
];
var POSITIONAL = [
  "row_number",
  "ntile",
  "lag",
  "lead",
  "first_value",
  "last_value",
  "nth_value",
  "any_value",
  "xmlagg"
];
var readsClock = (call) => CLOCKS.has(call.name) && (0, import_sql_binder_bind_shared.isBuiltIn)(call);
var makesUuid = ({ name, args }) => UUID_MAKERS.includes(name) && args.length === 0;
function isWrittenTime(node) {
  if (node.kind === "cast") return node.operand.kind === "literal" && node.operand.value.toLowerCase() === "now";
  if (node.kind !== "literal" || node.type !== "string" || node.value[13] !== ":") return false;
  const written = Date.parse(`${node.value.slice(0, 10)}T${node.value.slice(11, 19)}Z`);
  return written > performance.timeOrigin - 1e3 && written <= Date.now();
}
function dependsOnOrder(node) {
  if ((0, import_sql_binder_bind_shared.isQuery)(node))
    return Boolean(
      node.offset || node.limit && !node.withTies || node.kind === "select" && node.distinctOn.length > 0
    );
  if (node.kind === "subquery") return node.form === "array";
  if (node.kind !== "call") return false;
  return POSITIONAL.includes(node.name) || node.name.split("_").some((word) => word === "agg") || node.over?.frame?.unit === "rows";
}
function noiseOf(node, immutable = /* @__PURE__ */ new Set()) {
  if (isWrittenTime(node)) return "clock";
  if (node.kind === "table") return node.sample && "chance";
  if (node.kind === "call") {
    if (readsClock(node) || node.name === "age" && node.args.length === 1) return "clock";
    if ((0, import_sql_binder_bind_shared.isVolatile)(node) || makesUuid(node)) return "chance";
    if (!(0, import_sql_binder_bind_shared.isBuiltIn)(node) && !immutable.has(node.name)) return "function";
  }
  return dependsOnOrder(node) ? "order" : void 0;
}
function noiseIn(nodes, immutable) {
  return new Set(nodes.flatMap((node) => noiseOf(node, immutable) ?? []));
}
function sortKeyCount(query) {
  const keysOf = (node) => {
    if ((0, import_sql_binder_bind_shared.isQuery)(node)) return node.orderBy;
    if (node.kind === "subquery") return node.query.orderBy;
    return node.kind === "call" ? [node.orderBy ?? [], node.over?.partitionBy ?? [], node.over?.orderBy ?? []].flat() : [];
  };
  return (0, import_sql_binder_bind_shared.nodesIn)(query).filter(dependsOnOrder).flatMap(keysOf).length;
}
function losesSortKey(before, after) {
  return (0, import_sql_binder_bind_shared.nodesIn)(after).some(dependsOnOrder) && sortKeyCount(after) < sortKeyCount(before);
}
var SEEDED_UUID = "overlay(overlay(md5(random()::text) placing '4' from 13) placing '8' from 17)::uuid";
function standInsAt(time) {
  return [
    ...[...CLOCKS].map(([name, type]) => ({ name, type, volatility: "stable", value: `${time}::${type}` })),
    ...UUID_MAKERS.map((name) => ({ name, type: "uuid", volatility: "volatile", value: SEEDED_UUID }))
  ];
}
function standIns(schema, moment) {
  const define = ({ name, type, volatility, value }) => `create function ${(0, import_sql_quoting_shared.qualifiedName)(schema, name)}() returns ${type} ${volatility} language sql as ${(0, import_sql_quoting_shared.quoteText)(`select ${value}`)}`;
  const time = `${(0, import_sql_quoting_shared.quoteText)(moment.toISOString())}::timestamptz`;
  return [`create schema ${schema}`, ...standInsAt(time).map(define)];
}
function pinned(node, schema, moment) {
  if (isWrittenTime(node)) {
    const time = { kind: "literal", type: "string", value: moment.toISOString() };
    return node.kind === "cast" ? { ...node, operand: time } : time;
  }
  if (node.kind === "table" && node.sample)
    return {
      ...node,
      sample: { ...node.sample, seed: node.sample.seed ?? { kind: "call", name: "random", args: [] } }
    };
  if (node.kind !== "call" || !(readsClock(node) || makesUuid(node))) return node;
  const [precision] = node.args;
  const call = { kind: "call", schema, name: node.name, args: [] };
  if (precision?.kind !== "literal") return call;
  const type = { name: CLOCKS.get(node.name) ?? "", modifiers: [precision.value], isArray: false };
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
    const sql = sqlReading(
      (0, import_sql_binder_bind_shared.rewrite)(query, (node) => pinned(node, schema, this.moment)),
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
