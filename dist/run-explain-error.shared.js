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
  asCaller: () => asCaller,
  errorOutcome: () => errorOutcome,
  withoutValues: () => withoutValues
});
module.exports = stdin_exports;
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var LOOK_BACK = 200;
var calls = (...names) => names.map((name) => `${name} (`);
var FOREIGN_SQL = [
  ...calls("dateadd", "timestampadd", "date_add", "timestamp_add", "datediff", "timestampdiff", "date_diff"),
  ...calls("timestamp_diff", "listagg", "group_concat", "safe_cast", "try_cast", "iff", "ifnull", "nvl", "zeroifnull"),
  ...calls("safe_divide", "getdate", "strftime", "to_varchar", "* except", "* exclude"),
  ...["qualify", "group by all", "ignore nulls", "lateral flatten"]
];
var SET_DIALECT = "set the `dialect` option to that warehouse";
function foreignSqlAdvice(sql, at, isSyntaxError) {
  const [lineStart, lineEnd] = [sql.lastIndexOf("\n", at) + 1, sql.indexOf("\n", at)];
  const from = lineStart - (isSyntaxError ? LOOK_BACK : 0);
  const near = [...(0, import_sql_lexer_shared.tokensOf)(lineEnd < 0 ? sql : sql.slice(0, lineEnd))].filter(({ start }) => start >= from);
  const text = ` ${near.flatMap((token) => token.kind === "quoted" ? [] : token.text).join(" ")} `;
  const found = FOREIGN_SQL.find((construct) => text.includes(` ${construct} `))?.replace(" (", "");
  return found && `\`${found}\` is another warehouse's SQL, which Postgres does not have. To translate it, ${SET_DIALECT}.`;
}
var SYNTAX_ERROR = "42601";
var UNDEFINED = { column: "42703", function: "42883", table: "42P01", schema: "3F000", type: "42704" };
function adviceFor(node, error) {
  const { code, sql, position } = error.fields;
  const isTranslated = (0, import_project_nodes_shared.hasRelation)(node) && node.relation.warehouse !== void 0;
  if (isTranslated && code !== UNDEFINED.table) return void 0;
  if ([SYNTAX_ERROR, UNDEFINED.column, UNDEFINED.function].includes(code) && position !== void 0) {
    const advice = foreignSqlAdvice(sql, position - 1, code === SYNTAX_ERROR);
    if (advice) return advice;
  }
  if (code === UNDEFINED.function && error.message.startsWith("function")) {
    return `If it is another warehouse's function, ${SET_DIALECT}. If it is your own, define it in \`setup-sql\`.`;
  }
  if (code === UNDEFINED.type)
    return `If it is another warehouse's type, ${SET_DIALECT}. If it is your own, create it in \`setup-sql\`.`;
  const isMissingTable = code === UNDEFINED.table ? error.message.startsWith("relation") : error.message.startsWith("cross-database");
  if (!isMissingTable) return void 0;
  const name = /(\w+)"?(?: does not exist)?$/.exec(error.message)?.[1];
  return node.references.some((reference) => reference.to === "source" && reference.name === name) ? "Give this source rows with a fixture, `setup-sql` or `--generate-sources`." : "If the table is hard-coded, read it with `ref()` or `source()`, or create it in `setup-sql`.";
}
var sentence = (text) => text.replace(/"([^"`]+)"/g, "`$1`").replace(/(?<![.?])$/, ".");
function errorOutcome(node, error) {
  if (error instanceof import_database_errors_shared.SqlError) {
    const { code, detail, hint, sql, position } = error.fields;
    const location = position === void 0 ? void 0 : (0, import_compile_places_shared.placeInTemplate)(node, sql, position - 1);
    if (error instanceof import_run_translation_errors_shared.Untranslatable)
      return { status: "error", message: error.message, unsupported: error.message, ...location && { location } };
    return {
      status: "error",
      message: [`${(0, import_run_translation_errors_shared.speakerOf)(error)}: ${sentence(error.message)}`, adviceFor(node, error)].filter(Boolean).join(" "),
      ...(detail || hint) && { detail: [detail, hint].filter(Boolean).join("\n") },
      ...location && { location },
      sqlState: code,
      refusal: error
    };
  }
  if (error instanceof import_sql_errors_shared.UnsupportedSql) return { status: "error", message: error.message, unsupported: error.message };
  if (!(error instanceof import_errors_shared.UserError) || error instanceof import_database_errors_shared.DatabaseUnavailable) throw error;
  return { status: "error", message: error.message, location: (0, import_compile_places_shared.placeOfError)(error, node.location) };
}
function asCaller(project, node, outcome) {
  if (outcome.sqlState !== UNDEFINED.function) return outcome;
  const missed = (0, import_project_inputs_shared.inputsOf)(project, node).relations.find(
    (input) => input.kind === "function" && input.language !== "sql" && outcome.message?.includes(`${(0, import_project_nodes_shared.storedName)(input.relation).name}(`)
  );
  if (!missed) return outcome;
  const message = `It calls \`${missed.name}\`, which is not written in SQL and cannot run here.`;
  return { status: "error", message, unsupported: message, location: outcome.location };
}
var TEMPLATE_FAILED = "The template failed, perhaps on rows that it had read, so its message is withheld. `show-values` shows it.";
var UNSUPPORTED = "Its SQL cannot be translated. The reason may quote rows, so only `show-values` shows it.";
function safeMessage(node, { status, message, refusal }) {
  if (refusal) return errorOutcome(node, (0, import_database_withholding_formats_shared.withOnlyNamesOf)((0, import_project_nodes_shared.hasCode)(node) ? node.code.source : "", refusal)).message;
  return status === "error" ? TEMPLATE_FAILED : message;
}
function withoutValues(node, outcome, templateReadRows) {
  const { sample, freshness, message, inEphemeral, sql } = outcome;
  const hasOwnRows = node.kind === "unit_test" && !templateReadRows;
  const mayHoldValues = templateReadRows || inEphemeral || sql?.includes("__dbt__cte__");
  return {
    ...outcome,
    sample: hasOwnRows ? sample : void 0,
    freshness: freshness && { ...freshness, newest: null, ageSeconds: 0 },
    message: mayHoldValues && !freshness ? safeMessage(node, outcome) : message,
    ...mayHoldValues && outcome.unsupported && { message: UNSUPPORTED, unsupported: UNSUPPORTED },
    sqlMayHoldValues: mayHoldValues
  };
}
