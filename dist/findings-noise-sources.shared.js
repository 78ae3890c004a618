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
  Trees: () => Trees,
  UUID_MAKERS: () => UUID_MAKERS,
  isWrittenTime: () => isWrittenTime,
  losesSortKey: () => losesSortKey,
  makesUuid: () => makesUuid,
  noiseIn: () => noiseIn,
  reading: () => reading,
  readsClock: () => readsClock,
  sqlReading: () => sqlReading,
  tableName: () => tableName
});
module.exports = stdin_exports;
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var Trees = class {
  known = /* @__PURE__ */ new Map();
  /** Nothing for SQL that the tree cannot hold. */
  async of(sql) {
    if (sql === void 0) return void 0;
    const parser = await (0, import_sql_definitions_shared.loadParser)();
    if (!this.known.has(sql)) this.known.set(sql, parser.query(sql));
    return this.known.get(sql);
  }
};
function tableName({ schema = import_compile_invocation_shared.DEFAULT_SCHEMA, name }) {
  return (0, import_sql_quoting_shared.qualifiedName)(schema, name);
}
function reading(query, tables) {
  return (0, import_sql_walk_shared.rewrite)(query, (node) => {
    if (node.kind === "table" && node.schema !== void 0) {
      const other = tables.get(tableName(node));
      const alias = node.alias ?? { name: node.name, columns: [] };
      return other ? { ...node, ...other, database: void 0, alias } : node;
    }
    if (node.kind !== "column" && node.kind !== "star") return node;
    const [name = "", schema] = node.qualifier.toReversed();
    return schema !== void 0 && tables.has(tableName({ schema, name })) ? { ...node, qualifier: [name] } : node;
  });
}
function sqlReading(query, tables) {
  try {
    return (0, import_sql_definitions_shared.emit)(reading(query, tables));
  } catch (error) {
    if (error instanceof import_sql_postgres_builtins_shared.UnreadableSql) return void 0;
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
  if ((0, import_sql_walk_shared.isQuery)(node))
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
    if ((0, import_sql_walk_shared.isQuery)(node)) return node.orderBy;
    if (node.kind === "subquery") return node.query.orderBy;
    return node.kind === "call" ? [node.orderBy ?? [], node.over?.partitionBy ?? [], node.over?.orderBy ?? []].flat() : [];
  };
  return (0, import_sql_walk_shared.nodesIn)(query).filter(dependsOnOrder).flatMap(keysOf).length;
}
function losesSortKey(before, after) {
  return (0, import_sql_walk_shared.nodesIn)(after).some(dependsOnOrder) && sortKeyCount(after) < sortKeyCount(before);
}
