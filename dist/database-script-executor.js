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
  Executor: () => Executor
});
module.exports = stdin_exports;
var import_sql_script_parse_tree_shared = require("./sql-script-parse-tree.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var BODY_WORDS = ["begin", "return"];
function needsSuperuser({ defname, arg }, userSettings) {
  if (defname === "leakproof" || defname === "support") return true;
  return arg !== void 0 && "VariableSetStmt" in arg && !userSettings.has(arg.VariableSetStmt.name?.toLowerCase());
}
async function withoutSuperuserClauses(text, statement, userSettings) {
  const options = (0, import_sql_script_parse_tree_shared.optionsIn)(statement.options);
  const unwanted = options.filter((option) => needsSuperuser(option, userSettings));
  if (unwanted.length === 0) return void 0;
  const bytes = Buffer.from(text);
  const bodyStarts = (await (0, import_sql_postgres_library_shared.scanSql)(text)).filter((token) => BODY_WORDS.includes(token.text.toLowerCase()));
  const starts = [
    ...options.map(({ location = 0 }) => location),
    ...bodyStarts.map(({ start }) => start),
    bytes.length
  ];
  for (const { location = 0 } of unwanted) {
    const end = Math.min(...starts.filter((start) => start > location));
    for (let at = location; at < end; at++) if (bytes[at] !== 10) bytes[at] = 32;
  }
  return bytes.toString();
}
var NO_SCHEMA = "3F000";
var MISSING = [NO_SCHEMA, "42P01", "42703", "42883", "42704"];
var BEYOND_US = ["42501", "0A000", "58P01"];
var SYNTAX_ERROR = "42601";
var EXISTS_ALREADY = "42710";
var HAS_DEPENDENTS = "2BP01";
var FOREIGN_KEY_VIOLATION = "23503";
var STATISTICS_FUNCTIONS = ["pg_restore_relation_stats", "pg_restore_attribute_stats", "pg_restore_extended_stats"];
var DROPPING_ALTERATIONS = ["AT_DropConstraint", "AT_DropIdentity"];
function calledFunction(node) {
  if (!("SelectStmt" in node)) return void 0;
  const [source] = node.SelectStmt.fromClause ?? node.SelectStmt.targetList ?? [];
  let call = source && "ResTarget" in source ? source.ResTarget.val : void 0;
  if (source && "RangeFunction" in source) {
    const [first] = source.RangeFunction.functions ?? [];
    call = first && "List" in first ? first.List.items?.[0] : void 0;
  }
  return call && "FuncCall" in call ? (0, import_sql_script_parse_tree_shared.partsOf)(call.FuncCall.funcname).at(-1) : void 0;
}
function dropsDefault(command) {
  return "AlterTableCmd" in command && command.AlterTableCmd.subtype === "AT_ColumnDefault" && !command.AlterTableCmd.def;
}
function isDrop(node) {
  if ("DropStmt" in node || "DropUserMappingStmt" in node || calledFunction(node) === "lo_unlink") return true;
  if (!("AlterTableStmt" in node)) return false;
  const dropsRules = (0, import_sql_script_parse_tree_shared.alterationsOf)(node.AlterTableStmt).every((change) => DROPPING_ALTERATIONS.includes(change));
  return dropsRules || (node.AlterTableStmt.cmds ?? []).every(dropsDefault);
}
function schemaNeededBy(node, code) {
  return code === NO_SCHEMA ? (0, import_sql_script_parse_tree_shared.subjectOf)(node)?.schema : void 0;
}
function recoveryFor(node, code, expectsGaps) {
  const isGap = expectsGaps && MISSING.includes(code);
  if (STATISTICS_FUNCTIONS.includes(calledFunction(node) ?? "")) return { kind: "skip" };
  if ("CommentStmt" in node) return isGap || BEYOND_US.includes(code) ? { kind: "skip" } : void 0;
  if ("CreateExtensionStmt" in node && code === EXISTS_ALREADY) return { kind: "skip" };
  if (isDrop(node)) {
    const isShared = expectsGaps && (code === HAS_DEPENDENTS || BEYOND_US.includes(code));
    return MISSING.includes(code) || isShared ? { kind: "skip" } : void 0;
  }
  const subject = (0, import_sql_script_parse_tree_shared.subjectOf)(node);
  if (!subject || subject.holdsRows) return void 0;
  const lacksPartners = expectsGaps && "AlterTableStmt" in node && code === FOREIGN_KEY_VIOLATION;
  const isTooNew = expectsGaps && code === SYNTAX_ERROR;
  const isOutOfReach = isGap || lacksPartners || isTooNew || BEYOND_US.includes(code);
  return isOutOfReach ? { kind: "leave-out", what: (0, import_sql_script_parse_tree_shared.describeSubject)(subject) } : void 0;
}
var SEPARATOR = "\n;";
function lineOf({ fields: { position, completed = 0 } }, batch) {
  if (position === void 0) return (batch[completed] ?? batch.at(-1))?.line;
  let before = position - 1;
  for (const statement of batch) {
    let { line } = statement;
    for (const character of statement.text.trimEnd()) {
      if (before-- <= 0) return line;
      if (character === "\n") line++;
    }
    before -= statement.text.length - statement.text.trimEnd().length + SEPARATOR.length;
    if (before < 0) return line;
  }
  return void 0;
}
var Executor = class {
  skipped = 0;
  leftOut = /* @__PURE__ */ new Set();
  /** Whether the script has shown itself to be pg_dump's. */
  isDump = false;
  /** The line of the script's own BEGIN, while that transaction is open. */
  transactionLine;
  connection;
  reader;
  settable;
  constructor(connection, reader) {
    this.connection = connection;
    this.reader = reader;
  }
  /** For a statement that steers the session or the transaction, which a savepoint would disturb. */
  async runBare(statement) {
    await this.connection.query(statement.text).catch((error) => {
      throw error instanceof import_database_errors_shared.SqlError ? this.refusal(error, [statement]) : error;
    });
  }
  async run(batch) {
    const error = await this.attempt(batch);
    if (!error) return;
    if (error.fields.code === SYNTAX_ERROR && batch.length > 1) return this.runEach(batch);
    const index = error.fields.completed ?? 0;
    const recover = await this.recoveryOf(batch[index], error.fields.code, true);
    if (!recover) throw this.refusal(error, batch);
    if (index > 0) await this.run(batch.slice(0, index));
    await recover();
    await this.runEach(batch.slice(index + 1));
  }
  /** The settings that any user may change here. A tablespace of the dump's server is not on ours. */
  userSettings() {
    this.settable ??= this.connection.query("select lower(name) from pg_catalog.pg_settings where context = 'user' and name !~ 'tablespace'").then(({ rows }) => /* @__PURE__ */ new Set(["seed", ...rows.map(([name]) => name)]));
    return this.settable;
  }
  async runEach(statements) {
    for (const statement of statements) await this.run([statement]);
  }
  /** Runs all of the statements or none. */
  async attempt(batch) {
    const inTransaction = this.transactionLine !== void 0;
    if (inTransaction) await this.connection.query("savepoint dbt_gate");
    try {
      await this.connection.query(batch.map(({ text }) => text).join(SEPARATOR));
      if (inTransaction) await this.connection.query("release dbt_gate");
      return void 0;
    } catch (error) {
      if (!(error instanceof import_database_errors_shared.SqlError)) throw error;
      if (inTransaction) await this.connection.query("rollback to dbt_gate; release dbt_gate");
      return error;
    }
  }
  /** What to do in place of a refused statement, or nothing where the refusal must stand. */
  async recoveryOf(statement, code, mayMakeSchema) {
    const node = statement && await (0, import_sql_script_parse_tree_shared.treeOf)(statement.text);
    if (!statement || !node) return void 0;
    const schema = mayMakeSchema ? schemaNeededBy(node, code) : void 0;
    if (schema !== void 0) return () => this.runInNewSchema(statement, schema);
    if ("CreateFunctionStmt" in node) {
      const plain = await withoutSuperuserClauses(statement.text, node.CreateFunctionStmt, await this.userSettings());
      if (plain !== void 0) {
        return () => {
          this.leftOut.add(`a superuser's clause of ${(0, import_sql_script_parse_tree_shared.describeSubject)((0, import_sql_script_parse_tree_shared.subjectOf)(node) ?? { kind: "a function" })}`);
          return this.run([{ ...statement, text: plain }]);
        };
      }
    }
    const recovery = recoveryFor(node, code, this.isDump || this.leftOut.size > 0);
    if (!recovery) return void 0;
    return async () => recovery.kind === "skip" ? this.skipped++ : this.leftOut.add(recovery.what);
  }
  async runInNewSchema(statement, schema) {
    await this.runBare({ ...statement, text: `create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(schema)}` });
    const error = await this.attempt([statement]);
    if (!error) return;
    const recover = await this.recoveryOf(statement, error.fields.code, false);
    if (!recover) throw this.refusal(error, [statement]);
    await recover();
  }
  refusal(error, batch) {
    return this.reader.error(error.message, lineOf(error, batch), error);
  }
};
