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
  DeclaredTypes: () => DeclaredTypes,
  inPostgres: () => inPostgres,
  storedColumn: () => storedColumn
});
module.exports = stdin_exports;
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var FOREIGN_TYPES = [
  [/^(string|varchar\(max\)|varchar\(16777216\))$/, "text"],
  [/^(string|nvarchar|varchar2)\b/, "varchar"],
  [/^(int64|long|tinyint|byteint)$/, "bigint"],
  [/^(float64|double)$/, "double precision"],
  [/^(number|bignumeric)\b/, "numeric"],
  [/^(datetime2?|timestamp_ntz)\b/, "timestamp"],
  [/^timestamp_l?tz\b/, "timestamptz"],
  [/^(variant|object|super)$/, "jsonb"]
];
function inPostgres(declared) {
  const type = declared.trim().toLowerCase();
  const foreign = FOREIGN_TYPES.find(([pattern]) => pattern.test(type));
  return foreign ? type.replace(...foreign) : declared.trim();
}
function storedColumn({ name, quote }) {
  return /^"(.*)"$/.exec(name)?.[1] ?? (quote || /[^\w$]/.test(name) ? name : name.toLowerCase());
}
var DeclaredTypes = class {
  constructor(connection) {
    this.connection = connection;
  }
  connection;
  known = /* @__PURE__ */ new Map();
  async of({ dataType }) {
    if (!dataType) return void 0;
    if (!this.known.has(dataType)) this.known.set(dataType, await this.accepted(inPostgres(dataType)));
    return this.known.get(dataType);
  }
  async accepted(type) {
    try {
      await this.connection.query(`select ${(0, import_sql_quoting_shared.quoteText)(type)}::regtype; select cast(null as ${type})`);
      return type;
    } catch (error) {
      if (error instanceof import_database_errors_shared.SqlError) return void 0;
      throw error;
    }
  }
};
