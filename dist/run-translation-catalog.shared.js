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
  readColumns: () => readColumns,
  readKind: () => readKind
});
module.exports = stdin_exports;
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
async function readColumns(connection, names) {
  const tables = /* @__PURE__ */ new Map();
  if (names.length === 0) return tables;
  const { rows } = await connection.query(`
    select wanted, attname, pg_catalog.format_type(atttypid, atttypmod), ${import_run_translation_type_names_shared.REMEMBERED_TYPE}
    from unnest(array[${names.map(import_sql_quoting_shared.quoteText)}]) wanted
    join pg_catalog.pg_attribute on attrelid = pg_catalog.to_regclass(wanted) and attnum > 0 and not attisdropped
    order by attnum`);
  for (const [table = "", name = "", stored = "", remembered] of rows) {
    const columns = tables.get(table) ?? [];
    columns.push({ name, type: (0, import_dialects_types_shared.typeOfColumn)(stored, remembered), stored });
    tables.set(table, columns);
  }
  return tables;
}
async function readKind(connection, name) {
  const { rows } = await connection.query(`
    select case relkind when 'v' then 'view' when 'm' then 'materialized view' else 'table' end
    from pg_catalog.pg_class where oid = pg_catalog.to_regclass(${(0, import_sql_quoting_shared.quoteText)(name)})`);
  return rows[0]?.[0] ?? void 0;
}
