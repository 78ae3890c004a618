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
  query: () => query
});
module.exports = stdin_exports;
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_markdown_table_index_shared = require("./markdown-table-index.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_words_shared = require("./words.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
function linesOf({ columns, rows, command, rowCount }) {
  if (columns.length === 0) return [`${command} ${rowCount ?? ""}`.trim()];
  const cells = rows.map((row) => row.map((cell) => cell?.replaceAll("\n", "\\n") ?? "NULL"));
  return [...(0, import_markdown_table_index_shared.markdownTable)([columns.map((column) => column.name), ...cells]).split("\n"), (0, import_words_shared.counted)(rows.length, "row")];
}
async function query(sql, options, host) {
  const workTree = (0, import_runtime_paths_shared.openProject)(options, host);
  if (!(0, import_database_guardian_handle_shared.hasKeptDatabase)((0, import_runtime_paths_shared.ownFolder)(options, workTree))) {
    throw new import_errors_shared.UserError("There is no kept database to query. Run `dbt-gate build --keep-database` first.");
  }
  const result = await (0, import_runtime_lazy_database_shared.withDatabase)({ ...options, keepDatabase: true }, host, workTree, async (database) => {
    try {
      return await (await database.open()).withConnection((connection) => connection.query(sql));
    } catch (error) {
      throw error instanceof import_database_errors_shared.SqlError ? new import_errors_shared.UserError(`Postgres says: ${error.message}`, void 0, { cause: error }) : error;
    }
  });
  return { lines: linesOf(result) };
}
