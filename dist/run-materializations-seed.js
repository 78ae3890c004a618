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
  buildSeed: () => buildSeed
});
module.exports = stdin_exports;
var import_run_seeds_seed_table_shared = require("./run-seeds-seed-table.shared.js");
var import_run_seeds_csv_records_shared = require("./run-seeds-csv-records.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_csv_quotes_shared = require("./project-csv-quotes.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_run_seeds_cell_types_shared = require("./run-seeds-cell-types.shared.js");
var import_csv_parse_lib_api_CsvError_shared = require("./csv-parse-lib-api-CsvError.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
async function buildSeed(job) {
  const { node, scope, session, compiler } = job;
  const [target, existing] = [job.target("table"), await job.existing()];
  if (existing && existing.fields.type !== "table")
    throw new import_errors_shared.UserError(`\`${node.name}\` exists, but is not a table. Drop it first.`);
  const table = await (0, import_run_seeds_seed_table_shared.readSeedTable)(compiler.project, node);
  for (const { message, row } of table.surprises)
    compiler.invocation.notice({ message, location: { file: node.location.file, line: row } });
  const keepsTable = existing !== void 0 && !(0, import_jinja_access_shared.truthy)(await scope.call("should_full_refresh"));
  const [name, hasIndexes] = [target.render(), node.config.has("indexes")];
  const create = table.definitions ? `create table ${name} (${table.definitions})` : table.createSql(name);
  const isOneMessage = !existing && !hasIndexes && !session.warehouse && job.warehouse.database.engine !== "pg-mem";
  const load = async () => {
    if (isOneMessage) return table.copyInto(session.connection, name, create);
    await session.begin();
    if (existing) await scope.call(keepsTable ? "truncate_relation" : "drop_relation", existing);
    if (!keepsTable) await session.send(create);
    return table.copyInto(session.connection, table.definitions ? (0, import_run_warehouse_shared.sqlName)(node.relation) : name);
  };
  await job.withHooks(target, async () => {
    const rows = await load();
    scope.results.set("main", { response: new import_compile_context_cell_type_shared.Response(`INSERT ${rows}`, "INSERT", rows), table: import_compile_context_cell_type_shared.EMPTY_TABLE });
    await job.analyze(target, rows);
    if (!keepsTable && hasIndexes) await scope.call("create_indexes", target);
  });
}
