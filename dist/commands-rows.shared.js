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
  compiledSql: () => compiledSql,
  fetchRows: () => fetchRows,
  refusalOf: () => refusalOf,
  tableLines: () => tableLines
});
module.exports = stdin_exports;
var import_run_compile_node_shared = require("./run-compile-node.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_words_shared = require("./words.shared.js");
var import_errors_shared = require("./errors.shared.js");
function refusalOf(node, problem, outcome) {
  const reason = outcome?.unsupported ?? outcome?.message ?? "";
  return new import_errors_shared.UserError(`\`${(0, import_project_nodes_shared.displayName)(node)}\` ${problem}. ${reason}`.trim(), outcome?.location ?? node.location);
}
async function compiledSql(database, compiler, node) {
  const outcome = await (0, import_run_compile_node_shared.compileOn)(database, compiler, node);
  if (outcome?.sql === void 0) throw refusalOf(node, "does not compile", outcome);
  return outcome.sql;
}
async function fetchRows(database, sql, location) {
  try {
    return await (0, import_run_session_shared.withSession)(database, (session) => session.send(sql));
  } catch (error) {
    if (!(error instanceof import_database_errors_shared.SqlError)) throw error;
    const message = error instanceof import_run_translation_errors_shared.Untranslatable ? error.message : `${(0, import_run_translation_errors_shared.speakerOf)(error)}: ${error.message}`;
    throw new import_errors_shared.UserError(message, location, { cause: error });
  }
}
function tableLines({ columns, rows, command, rowCount }) {
  if (columns.length === 0) return [`${command} ${rowCount ?? ""}`.trim()];
  const cells = rows.map((row) => row.map((cell) => cell?.replaceAll("\n", "\\n") ?? "NULL"));
  return [...(0, import_markdown_table_index_shared.markdownTable)([columns.map((column) => column.name), ...cells]).split("\n"), (0, import_words_shared.counted)(rows.length, "row")];
}
