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
  writeFixtures: () => writeFixtures
});
module.exports = stdin_exports;
var import_sources_fixtures_columns_shared = require("./sources-fixtures-columns.shared.js");
var import_sources_constraints_constraints_shared = require("./sources-constraints-constraints.shared.js");
var import_sources_constraints_keys_shared = require("./sources-constraints-keys.shared.js");
var import_sources_constraints_range_shared = require("./sources-constraints-range.shared.js");
var import_sources_queries_declarations_shared = require("./sources-queries-declarations.shared.js");
var import_sources_queries_answers_shared = require("./sources-queries-answers.shared.js");
var import_sources_schema_schema_shared = require("./sources-schema-schema.shared.js");
var import_sources_facts_casts_shared = require("./sources-facts-casts.shared.js");
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_runtime_selection_shared = require("./runtime-selection.shared.js");
var import_sources_fixtures_loader_shared = require("./sources-fixtures-loader.shared.js");
var import_sources_needs_shared = require("./sources-needs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_runtime_with_run_shared = require("./runtime-with-run.shared.js");
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_dialects_adapters_shared = require("./dialects-adapters.shared.js");
var import_run_seeds_seed_table_shared = require("./run-seeds-seed-table.shared.js");
var import_run_seeds_csv_records_shared = require("./run-seeds-csv-records.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_project_csv_quotes_shared = require("./project-csv-quotes.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_run_seeds_cell_types_shared = require("./run-seeds-cell-types.shared.js");
var import_sources_warehouse_fixtures_shared = require("./sources-warehouse-fixtures.shared.js");
var import_sources_warehouse_kinds_shared = require("./sources-warehouse-kinds.shared.js");
var import_sources_schema_parts_shared = require("./sources-schema-parts.shared.js");
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_zod_v4_core_api_shared = require("./zod-v4-core-api.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_csv_parse_lib_api_CsvError_shared = require("./csv-parse-lib-api-CsvError.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_dialects_columns_shared = require("./dialects-columns.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_database_server_url_shared = require("./database-server-url.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_session_connect_shared = require("./database-session-connect.shared.js");
var import_pg_connection_string_index_shared = require("./pg-connection-string-index.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_runtime_problem_shared = require("./runtime-problem.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_csv_stringify_lib_api_CsvError_shared = require("./csv-stringify-lib-api-CsvError.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_promises = require("node:fs/promises");
var COLUMN = (0, import_zod_v4_core_api_shared.object)({ name: (0, import_zod_v4_core_api_shared.string)(), type: (0, import_zod_v4_core_api_shared.nullish)((0, import_zod_v4_core_api_shared.string)()), index: (0, import_zod_v4_core_api_shared.nullish)((0, import_zod_v4_core_api_shared.number)()) });
var TABLES = (0, import_zod_v4_core_api_shared.record)((0, import_zod_v4_core_api_shared.string)(), (0, import_zod_v4_core_api_shared.object)({ columns: (0, import_zod_v4_core_api_shared.record)((0, import_zod_v4_core_api_shared.string)(), COLUMN) }));
var CATALOG = (0, import_zod_v4_core_api_shared.object)({ sources: TABLES });
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
async function readCatalogFile(file, language) {
  const bytes = await (0, import_promises.readFile)(file).catch((error) => {
    const subject = file.includes("@") || file.includes("=") ? "its value" : `\`${file}\``;
    const message = `\`--from\` takes dbt's catalog.json or a postgres:// URL, but ${subject} is no file that can be read.`;
    throw new import_errors_shared.UserError(message, void 0, { cause: error });
  });
  const { data } = CATALOG.safeParse(parsed((0, import_files_text_shared.decodeText)(bytes, file)));
  if (!data)
    throw new import_errors_shared.UserError("This is not dbt's catalog.json. `dbt docs generate` writes that to the `target` folder.", {
      file
    });
  return ({ id }) => {
    const columns = Object.values(data.sources[id]?.columns ?? {}).sort(
      (one, other) => (one.index ?? 0) - (other.index ?? 0)
    );
    const isField = (name) => language.warehouse?.hasStructs === true && name.includes(".");
    const named = columns.filter(({ name }) => !isField(name));
    return [...new Map(named.map(({ name, type }) => [language.columnName({ name, quote: true }), type ?? ""]))];
  };
}
var FixtureWriter = class {
  constructor(dialect) {
    this.dialect = dialect;
  }
  dialect;
  name(stored) {
    const { name } = this.dialect;
    return (0, import_sql_stored_names_shared.quoteIn)(name, name === "snowflake" ? (0, import_sql_dialect_titles_shared.swappedCase)(stored) : stored);
  }
  cell(cell, type) {
    return this.value(cell !== null && ((0, import_dialects_types_shared.isNested)(type) || type === "json") ? JSON.parse(cell) : cell, type, cell);
  }
  text(value) {
    return this.dialect.name === "duckdb" ? `'${value.replaceAll("'", "''")}'` : `'${value.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
  }
  value(value, type, written = JSON.stringify(value)) {
    const { name } = this.dialect;
    const cast = (sql) => `cast(${sql} as ${this.dialect.nameOf(type)})`;
    if (value === null || value === void 0 || type === "geography") return cast("null");
    if (type === "json") {
      const json = this.text(written ?? "null");
      return name === "duckdb" ? cast(json) : `${name === "redshift" ? "json_parse" : "parse_json"}(${json})`;
    }
    if ((0, import_dialects_types_shared.isNested)(type)) return this.nested(value, type, cast);
    if (type === "bool" || type === "int" && name === "bigquery") return String(value);
    return type === "text" ? this.text(String(value)) : cast(this.text(String(value)));
  }
  nested(value, type, cast) {
    const { name } = this.dialect;
    const [first = "text", second = "text"] = (0, import_dialects_types_shared.shapeOf)(type).parts.map((part) => part.type);
    const list = (items) => name === "databricks" ? `array(${items.join(", ")})` : `[${items.join(", ")}]`;
    if (name === "snowflake") return cast(`parse_json(${this.text(JSON.stringify(value))})`);
    if ((0, import_dialects_types_shared.kindOf)(type) === "array") {
      const items = Object.values(value).map((item) => this.value(item, first));
      return items.length > 0 ? list(items) : cast(list([]));
    }
    if ((0, import_dialects_types_shared.kindOf)(type) === "map") {
      const [keys, values] = [
        Object.keys(value).map((key) => this.value(key, first)),
        Object.values(value).map((item) => this.value(item, second))
      ];
      return cast(`${name === "databricks" ? "map_from_arrays" : "map"}(${list(keys)}, ${list(values)})`);
    }
    const fields = [...(0, import_sources_schema_parts_shared.partTypesOf)(type)].map(([key, own]) => [key, this.value(Reflect.get(value, key), own)]);
    if (name === "duckdb") return `{${fields.map(([key, sql]) => `${this.text(key)}: ${sql}`).join(", ")}}`;
    return `struct(${fields.map(([key, sql]) => `${sql} as ${this.name(key)}`).join(", ")})`;
  }
};
function fixtureSql(types, { columns }, rows) {
  const writer = new FixtureWriter(types.dialect);
  const [first = [], ...others] = rows.map(
    (row) => columns.map((column, place) => writer.cell(row[place] ?? null, types.typeOf(column)))
  );
  const named = columns.map(({ name }, place) => `  ${first[place]} as ${writer.name(name)}`);
  return `${[`select
${named.join(",\n")}`, ...others.map((row) => `select ${row.join(", ")}`)].join("\nunion all ")}
`;
}
function survivesCsv(source, schema, field, cells) {
  const type = (0, import_sources_schema_schema_shared.sqlTypeOf)(schema, field);
  if (!/^[a-z\d_]+$/.test(field.name)) return false;
  if (cells.some((cell) => cell !== null && (0, import_run_seeds_cell_types_shared.isNull)(cell))) return false;
  const keepsType = !schema.warehouse || schema.warehouse.typeOf(field) === field.warehouseType;
  if (keepsType && source.columns.some((column2) => column2.dataType && (0, import_sources_declared_types_shared.storedColumn)(column2) === field.name)) return true;
  const column = new import_sources_fixtures_columns_shared.ColumnReadings(field.name);
  for (const [row, cell] of cells.entries()) column.add(cell ?? "", row);
  if (column.doubt) return false;
  const { sqlType } = column.typeIn(column.notations[0]);
  if (schema.warehouse) return (0, import_sources_warehouse_fixtures_shared.typeOfCsvColumn)(schema.warehouse.dialect, sqlType) === schema.warehouse.typeOf(field);
  if (type === "numeric") return false;
  return (0, import_sources_schema_tables_shared.isInferred)(field) ? (0, import_sources_kinds_shared.kindOfType)(sqlType) === (0, import_sources_kinds_shared.kindOfType)(type) : sqlType === type;
}
function fixtureOf(source, schema, table, rows) {
  const fields = table.columns;
  const cellsAt = (index) => rows.map((row) => row[index] ?? null);
  const hasEmptyRow = rows.some((row) => row.every((cell) => cell === null));
  if (!hasEmptyRow && fields.every((field, index) => survivesCsv(source, schema, field, cellsAt(index))))
    return { extension: "csv", text: (0, import_csv_stringify_lib_api_CsvError_shared.stringify)([fields.map(({ name }) => name), ...rows.map((row) => [...row])]) };
  if (schema.warehouse) return { extension: "sql", text: fixtureSql(schema.warehouse, table, rows) };
  const names = fields.map(({ name }) => (0, import_sql_quoting_shared.quoteName)(name));
  const columns = fields.map(
    (field, index) => `  cast(${names[index]} as ${(0, import_sources_schema_schema_shared.sqlTypeOf)(schema, field)}) as ${names[index]}`
  );
  const text = `select
${columns.join(",\n")}
from (values
${(0, import_sources_constraints_constraints_shared.tuplesOf)(rows)}
) as fixture (${names.join(", ")})
`;
  return { extension: "sql", text };
}
async function readLayouts(url, sources, signal, reporter) {
  const config = (0, import_database_server_url_shared.parseServerUrl)(url);
  const client = await (0, import_database_session_connect_shared.connect)(config, { millisecondsFor: () => 0, signal }).catch((error) => {
    throw new import_errors_shared.UserError(`The database of \`--from\` cannot be reached: ${(0, import_errors_shared.messageOf)(error)}`, void 0, {
      cause: error
    });
  });
  const layouts = /* @__PURE__ */ new Map();
  try {
    await client.query("begin read only");
    for (const source of sources) {
      const name = (0, import_run_warehouse_shared.sqlName)(source.relation);
      const { rows } = await client.query({ text: (0, import_sources_constraints_constraints_shared.columnsSql)(name), rowMode: "array" });
      if (rows.length > 0) layouts.set(name, rows);
      else
        reporter.notice({
          message: `That database has no table ${name}, so \`${(0, import_project_nodes_shared.displayName)(source)}\` gets no fixture.`
        });
    }
  } catch (error) {
    throw new import_errors_shared.UserError(`The database of \`--from\` cannot be read: ${(0, import_errors_shared.messageOf)(error)}`, void 0, { cause: error });
  } finally {
    await client.end();
  }
  return layouts;
}
async function layoutsInFile(file, project, sources, reporter) {
  const columnsOf = await readCatalogFile(file, await (0, import_sources_facts_casts_shared.loadLanguage)(project.dialect));
  const layouts = /* @__PURE__ */ new Map();
  for (const source of sources) {
    const columns = columnsOf(source);
    if (columns.length > 0) layouts.set((0, import_run_warehouse_shared.sqlName)(source.relation), columns);
    else
      reporter.notice({
        message: `That catalog has no columns for \`${(0, import_project_nodes_shared.displayName)(source)}\`, so it gets no fixture.`
      });
  }
  return layouts;
}
async function layoutsFrom(run, project, sources) {
  const { from } = run.options;
  if (from === void 0) return void 0;
  return from.includes("://") ? readLayouts(from, sources, run.host.signal, run) : layoutsInFile(from, project, sources, run);
}
async function makeFixtures(run, project, chosen) {
  const open = chosen.filter(({ id, seed }) => !project.fixtures.has(id) && seed === void 0);
  const layouts = await layoutsFrom(run, project, open);
  const warehouse = await run.openWarehouse();
  const isMissing = ({ relation }) => !warehouse.mayHold(relation);
  const sources = open.filter((source) => isMissing(source) && (layouts?.has((0, import_run_warehouse_shared.sqlName)(source.relation)) ?? true));
  const given = (0, import_sources_needs_shared.sourcesFeeding)(project, project.nodes.keys()).filter(({ id }) => project.fixtures.has(id));
  const head = run.compilerOf(project);
  const fixtures = new import_sources_fixtures_loader_shared.FixtureLoader(warehouse, head);
  for (const source of given) if (isMissing(source)) await fixtures.load(project, [source]);
  const none = /* @__PURE__ */ new Set();
  const request = { base: void 0, affected: none, changed: none, due: new Set(project.nodes.keys()) };
  const { schema, tables } = await warehouse.database.withConnection(
    (connection) => (0, import_sources_constraints_constraints_shared.generate)(connection, { ...request, head, sources, warehouse, layouts })
  );
  return new Map(
    sources.flatMap((source) => {
      const made = tables.get((0, import_run_warehouse_shared.sqlName)(source.relation));
      return made ? [[source, fixtureOf(source, schema, made.table, made.rows)]] : [];
    })
  );
}
function writeFixtures(options, host) {
  return (0, import_runtime_with_run_shared.withRun)({ command: "fixtures" }, { ...options, keepDatabase: false }, host, async (run) => {
    const project = await run.load();
    const chosen = (0, import_sources_needs_shared.sourcesFeeding)(project, await (0, import_runtime_selection_shared.chooseAsDbt)(run, project));
    const lines = chosen.flatMap(({ id }) => project.fixtures.get(id) ?? []).map((path) => `Kept ${path}`);
    for (const [source, { extension, text }] of await makeFixtures(run, project, chosen)) {
      const path = `${(0, import_project_fixtures_shared.fixtureStem)(source)}.${extension}`;
      if (/[/\\]|^\.\.?$/.test(source.sourceName) || /[/\\]/.test(source.name) || run.workTree.has(path))
        throw new import_errors_shared.UserError(
          `\`${(0, import_project_nodes_shared.displayName)(source)}\` cannot have a fixture under that name. Rename it.`,
          source.location
        );
      (0, import_files_base_commit_shared.writeOutput)(run.workTree, path, text);
      lines.push(`Wrote ${path}`);
    }
    return { lines: lines.length > 0 ? lines.sort() : ["No source table needs a fixture."], notices: run.notices };
  });
}
