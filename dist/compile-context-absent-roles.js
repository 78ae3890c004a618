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
  withoutAbsentRoles: () => withoutAbsentRoles
});
module.exports = stdin_exports;
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
async function withoutAbsentRoles(sql, session, invocation) {
  const statements = (await (0, import_sql_definitions_shared.loadParser)()).statements(sql) ?? [];
  if (!statements.some(({ kind }) => kind === "privileges")) return sql;
  const known = (await session.query("select rolname from pg_catalog.pg_roles")).rows.flat();
  const kept = statements.map((statement) => {
    const absent = statement.kind === "privileges" ? statement.roles.filter((role) => !known.includes(role)) : [];
    for (const role of absent)
      invocation.notice({ message: `Grants to \`${role}\` were skipped, as this database has no such role.` });
    return absent.length > 0 ? "do 'begin end'" : statement.text;
  });
  return kept.join("\n;\n");
}
