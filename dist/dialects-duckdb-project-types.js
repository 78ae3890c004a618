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
  declareProjectTypes: () => declareProjectTypes
});
module.exports = stdin_exports;
var import_dialects_statements_alter_shared = require("./dialects-statements-alter.shared.js");
var import_dialects_duckdb_aggregates_shared = require("./dialects-duckdb-aggregates.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_dialects_detect_evidence_shared = require("./dialects-detect-evidence.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_dialects_common_dates_strftime_shared = require("./dialects-common-dates-strftime.shared.js");
var import_dialects_common_geography_shared = require("./dialects-common-geography.shared.js");
var import_dialects_common_json_reading_shared = require("./dialects-common-json-reading.shared.js");
var import_dialects_common_printing_shared = require("./dialects-common-printing.shared.js");
var import_dialects_common_formats_shared = require("./dialects-common-formats.shared.js");
var import_dialects_common_widths_shared = require("./dialects-common-widths.shared.js");
var import_dialects_common_aggregates_shared = require("./dialects-common-aggregates.shared.js");
var import_dialects_rules_coercion_shared = require("./dialects-rules-coercion.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var TAG = " _jinja_ ";
var MAY_CREATE = /\b(create|replace)\s+type\b/i;
function textsIn(template) {
  const lexer = new import_jinja_access_shared.Lexer(new import_jinja_access_shared.Source(template, "", 1));
  let own = "";
  const strings = [];
  for (let token = lexer.nextToken(); token.type !== "end"; token = lexer.nextToken()) {
    if (token.type === "data") own += token.value;
    else if (token.type === "string") strings.push(token.value.replace(/\{[{%].*?[%}]\}/gs, TAG));
    else if (token.type.endsWith("-start")) own += TAG;
  }
  return [own, ...strings];
}
function stringsIn(value) {
  if (value instanceof import_jinja_access_shared.Dict) return value.entries().flatMap(([, inner]) => stringsIn(inner));
  return Array.isArray(value) ? value.flatMap(stringsIn) : typeof value === "string" ? [value] : [];
}
function createsIn(sql) {
  const found = [];
  let start;
  let depth = 0;
  for (const token of (0, import_sql_lexer_shared.tokensOf)(`${sql}
;`)) {
    depth += Number(token.text === "(") - Number(token.text === ")");
    const ends = token.text === ";" || token.text === "create" || token.text === TAG.trim() && depth === 0;
    if (!ends) continue;
    if (start !== void 0) found.push(sql.slice(start, token.start));
    [start, depth] = [token.text === "create" ? token.start : void 0, 0];
  }
  return found;
}
function declaredBy(statement) {
  const [cursor] = (0, import_dialects_statements_alter_shared.statementsOf)(statement, "duckdb");
  if (!cursor?.take("create type", "create or replace type")) return void 0;
  cursor.take("if not exists");
  const name = cursor.name().stored;
  cursor.expect("as");
  const { sql } = cursor.text;
  const labels = cursor.take("enum") ? cursor.bracketed() : void 0;
  if (labels?.seesQuery()) {
    labels.until("order by");
    return [name, labels.isDone || labels.words.join(" ") === "order by 1" ? "text" : void 0];
  }
  const source = { warehouse: "duckdb", sql };
  return [name, sql.includes(TAG) ? void 0 : import_dialects_duckdb_aggregates_shared.dialect.typeOf((0, import_sql_warehouse_refusal_shared.wholeType)(source, (0, import_sql_warehouse_keywords_shared.tokenize)(source)))];
}
function declareProjectTypes(files) {
  const settings = (0, import_dialects_detect_evidence_shared.mappingOf)(files, "dbt_project.yml");
  const templates = ["macro", "model"].flatMap((kind) => (0, import_project_config_shared.asList)(settings.get(`${kind}-paths`) ?? `${kind}s`)).flatMap((folder) => (0, import_dialects_detect_evidence_shared.unlessUnreadable)(() => files.list((0, import_jinja_access_shared.str)(folder))) ?? []).flatMap((path) => path.endsWith(".sql") ? (0, import_dialects_detect_evidence_shared.textOf)(files, path) : []);
  const statements = [...stringsIn(settings), ...templates].filter((template) => MAY_CREATE.test(template)).flatMap((template) => (0, import_dialects_detect_evidence_shared.unlessUnreadable)(() => textsIn(template)) ?? []).flatMap(createsIn);
  import_dialects_duckdb_aggregates_shared.projectTypes.clear();
  for (const statement of statements) {
    try {
      const [name, type] = declaredBy(statement) ?? [];
      if (name) import_dialects_duckdb_aggregates_shared.projectTypes.set(name, import_dialects_duckdb_aggregates_shared.projectTypes.has(name) && import_dialects_duckdb_aggregates_shared.projectTypes.get(name) !== type ? void 0 : type);
    } catch (error) {
      if (!(error instanceof import_sql_errors_shared.SqlProblem)) throw error;
    }
  }
}
