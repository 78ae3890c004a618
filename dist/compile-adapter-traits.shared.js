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
  POSTGRES_ADAPTER: () => POSTGRES_ADAPTER
});
module.exports = stdin_exports;
var POSTGRES_ADAPTER = {
  target: (database) => ({
    dbname: database,
    host: "localhost",
    port: 5432,
    // The role has the name of its database, so a hook can grant to it.
    user: database,
    role: null,
    search_path: null
  }),
  macros: [],
  columns: {
    className: "PostgresColumn",
    quoteMark: '"',
    aliases: { STRING: "TEXT" },
    strings: ["text", "character varying", "character", "varchar"],
    decimals: ["numeric", "decimal"],
    floats: ["real", "float4", "float", "double precision", "float8", "double"],
    integers: "smallint integer bigint smallserial serial bigserial int2 int4 int8 serial2 serial4 serial8".split(" "),
    unlimitedSize: 256,
    splitsSizes: true
  },
  seedTypes: {
    Text: "text",
    Integer: "integer",
    Number: "float8",
    Boolean: "boolean",
    Date: "date",
    DateTime: "timestamp without time zone"
  },
  strategies: ["append", "delete+insert", "merge", "microbatch"],
  constraints: ["not_null", "unique", "primary_key", "foreign_key", "check", "custom"],
  materializations: {},
  members: {}
};
