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
  forgiving: () => forgiving,
  readAs: () => readAs
});
module.exports = stdin_exports;
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
function readAs(json, type, reading) {
  const from = (kind, query) => {
    const body = `select case json_typeof($1) when '${kind}' then (${query}) when 'null' then null else ${reading.mismatch} end`;
    return { sql: `${(0, import_dialects_common_aggregates_shared.strict)("read", "(json) returns jsonb", body)}(${json})`, type };
  };
  const { parts } = (0, import_dialects_types_shared.shapeOf)(type);
  switch ((0, import_dialects_types_shared.kindOf)(type)) {
    case "array":
      return from("array", (0, import_dialects_common_aggregates_shared.collect)(readAs("v", (0, import_dialects_types_shared.elementOf)(type), reading).sql, import_dialects_common_aggregates_shared.TEXT_ELEMENTS));
    case "map": {
      const key = reading.key({ sql: "k", type: "text" }, parts[0]?.type ?? "text");
      const entry = (0, import_dialects_common_aggregates_shared.entryOf)(key, readAs("v", (0, import_dialects_types_shared.elementOf)(type), reading));
      return from("object", (0, import_dialects_common_aggregates_shared.collect)(entry.sql, "json_each($1) with ordinality _e(k, v, i)"));
    }
    case "struct": {
      const fields = parts.map(({ name, type: own }) => {
        const [member, read] = [`($1 -> ${(0, import_sql_quoting_shared.quoteText)(name ?? "")}::text)`, (sql) => readAs(sql, own, reading)];
        return { ...reading.field?.(member, read) ?? read(member), name };
      });
      return from("object", (0, import_dialects_rules_coercion_shared.structOf)(fields).sql);
    }
    default: {
      const name = (0, import_dialects_common_aggregates_shared.strict)("read", `(json) returns ${(0, import_dialects_types_shared.storageOf)(type)}`, `select ${reading.scalar("$1", type).sql}`);
      return { sql: `${name}(${json})::${(0, import_dialects_types_shared.storageOf)(type)}`, type };
    }
  }
}
function forgiving(json, read) {
  const { sql, type } = read("$1");
  const body = `begin return ${sql}; exception when data_exception then return null; end`;
  return { sql: `${(0, import_dialects_common_aggregates_shared.strict)("forgiving", `(json) returns ${(0, import_dialects_types_shared.storageOf)(type)}`, body)}(${json})`, type };
}
