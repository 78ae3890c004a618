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
  ScriptRunner: () => ScriptRunner
});
module.exports = stdin_exports;
var import_database_script_reader_shared = require("./database-script-reader.shared.js");
var import_sql_script_parse_tree_shared = require("./sql-script-parse-tree.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var ALONE = { kind: "run" };
var DEFINITION = { kind: "run", batch: "definitions" };
var SKIP = { kind: "skip" };
var ROW_VERBS = /* @__PURE__ */ new Set(["insert", "update", "delete", "merge", "select", "with"]);
function wordsOf(text) {
  return new Set(text.split(/\s+/));
}
var HARMLESS_COMMANDS = wordsOf("restrict unrestrict connect c echo qecho set unset pset timing encoding");
var SKIPPED_STATEMENTS = wordsOf(`CreateRoleStmt AlterRoleStmt AlterRoleSetStmt DropRoleStmt GrantRoleStmt GrantStmt
  AlterOwnerStmt DropOwnedStmt ReassignOwnedStmt AlterDefaultPrivilegesStmt CreatePolicyStmt AlterPolicyStmt SecLabelStmt
  CreatedbStmt DropdbStmt AlterDatabaseStmt AlterDatabaseSetStmt AlterDatabaseRefreshCollStmt AlterSystemStmt
  CreateTableSpaceStmt DropTableSpaceStmt AlterTableSpaceOptionsStmt CreateEventTrigStmt AlterEventTrigStmt
  CreatePublicationStmt AlterPublicationStmt CreateSubscriptionStmt AlterSubscriptionStmt DropSubscriptionStmt`);
var SKIPPED_OBJECTS = wordsOf(`OBJECT_ROLE OBJECT_POLICY OBJECT_DATABASE OBJECT_TABLESPACE OBJECT_PUBLICATION
  OBJECT_SUBSCRIPTION OBJECT_EVENT_TRIGGER`);
var SKIPPED_ALTERATIONS = wordsOf("AT_ChangeOwner AT_ForceRowSecurity AT_SetTableSpace");
var ALL_TRIGGERS = wordsOf("AT_EnableTrigAll AT_DisableTrigAll");
var TRANSACTION_ENDS = wordsOf("TRANS_STMT_COMMIT TRANS_STMT_ROLLBACK");
function stepForSetting({ kind, name, args }) {
  if (kind === "VAR_SET_MULTI" || name === void 0) return { kind: "session" };
  const [first] = args ?? [];
  return {
    kind: "set",
    name: name.toLowerCase(),
    value: first && "A_Const" in first && first.A_Const.sval?.sval || ""
  };
}
async function forUserTriggers(text) {
  const all = (await (0, import_sql_postgres_library_shared.scanSql)(text)).findLast((token) => token.text.toLowerCase() === "all");
  return `${Buffer.from(text).toString("utf8", 0, all?.start)}user`;
}
async function stepForTable(statement, text) {
  const changes = (0, import_sql_script_parse_tree_shared.alterationsOf)(statement);
  if (changes.every((change) => SKIPPED_ALTERATIONS.has(change))) return SKIP;
  if (ALL_TRIGGERS.has(changes.at(-1) ?? "")) return { kind: "run", sql: await forUserTriggers(text) };
  return changes.includes("AT_DetachPartition") ? ALONE : DEFINITION;
}
function stepForSchema({ schemaname, authrole, schemaElts }) {
  const name = schemaname ?? authrole?.rolename;
  if (name === void 0 || schemaElts) return DEFINITION;
  return { kind: "run", batch: "definitions", sql: `create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(name)}` };
}
function objectTypeOf(node) {
  if ("CommentStmt" in node) return node.CommentStmt.objtype ?? "";
  if ("DropStmt" in node) return node.DropStmt.removeType ?? "";
  return "RenameStmt" in node && node.RenameStmt.renameType || "";
}
async function stepForTree(node, text) {
  if (SKIPPED_STATEMENTS.has((0, import_sql_script_parse_tree_shared.typeOf)(node)) || SKIPPED_OBJECTS.has(objectTypeOf(node))) return SKIP;
  if ("CommentStmt" in node) return node.CommentStmt.objtype === "OBJECT_EXTENSION" ? SKIP : DEFINITION;
  if ("VariableSetStmt" in node) return stepForSetting(node.VariableSetStmt);
  if ("AlterTableStmt" in node) return stepForTable(node.AlterTableStmt, text);
  if ("CreateSchemaStmt" in node) return stepForSchema(node.CreateSchemaStmt);
  if ("CopyStmt" in node) return node.CopyStmt.is_from && !node.CopyStmt.filename ? { kind: "copy" } : ALONE;
  if ("IndexStmt" in node && node.IndexStmt.concurrent) return ALONE;
  if ("TransactionStmt" in node) {
    const { kind = "", chain = false } = node.TransactionStmt;
    return { kind: "transaction", open: chain || !TRANSACTION_ENDS.has(kind) };
  }
  return (0, import_sql_script_parse_tree_shared.subjectOf)(node) ? DEFINITION : ALONE;
}
async function stepFor({ text, verb, isCommand }) {
  if (isCommand) return HARMLESS_COMMANDS.has(verb) ? SKIP : { kind: "unsupported" };
  if (ROW_VERBS.has(verb)) return { kind: "run", batch: "rows" };
  const node = await (0, import_sql_script_parse_tree_shared.treeOf)(text);
  return node ? stepForTree(node, text) : ALONE;
}
var LEADING_WORDS = 4;
function isRoutine([first, second, , fourth]) {
  const noun = second === "or" ? fourth : second;
  return first === "create" && (noun === "function" || noun === "procedure");
}
var Splitter = class {
  lexer = new import_sql_lexer_shared.Lexer();
  parentheses = 0;
  /** Open BEGIN and CASE in the body of a routine. */
  blocks = 0;
  words = [];
  text = "";
  firstLine;
  get pendingLength() {
    return this.text.length;
  }
  /** The statements that end on this line. */
  *read(line, number) {
    let start = 0;
    for (let token = this.lexer.next(line, 0); token; token = this.lexer.next(line, token.end)) {
      if (token.kind === "comment") continue;
      const symbol = token.kind === "symbol" ? line[token.start] : void 0;
      if (symbol === ";" && this.parentheses === 0 && this.blocks === 0) {
        yield* this.finish(line.slice(start, token.start));
        continue;
      }
      if (symbol === "\\" && this.firstLine === void 0) {
        const [name] = (0, import_sql_lexer_shared.tokensOf)(line.slice(token.end));
        yield { text: line.slice(token.start).trim(), line: number, verb: name?.text ?? "", isCommand: true };
        return;
      }
      if (this.firstLine === void 0) [this.firstLine, start] = [number, token.start];
      if (symbol === "(") this.parentheses++;
      if (symbol === ")") this.parentheses = Math.max(0, this.parentheses - 1);
      if (token.kind === "word" && (this.parentheses === 0 || this.words.length === 0))
        this.note(line.slice(token.start, token.end).toLowerCase());
    }
    if (this.firstLine !== void 0) this.text += line.slice(start);
  }
  /** The last statement needs no semicolon. An unclosed comment becomes one too, for Postgres to refuse. */
  *end(number) {
    if (this.lexer.isInBlockComment && this.firstLine === void 0) yield { text: "/*", line: number, verb: "" };
    yield* this.finish("");
  }
  *finish(rest) {
    const { text, firstLine, words } = this;
    this.text = "";
    this.firstLine = void 0;
    this.words = [];
    if (firstLine !== void 0) yield { text: text + rest, line: firstLine, verb: words[0] ?? "" };
  }
  note(word) {
    if (this.words.length < LEADING_WORDS) this.words.push(word);
    if (!isRoutine(this.words)) return;
    if (word === "begin" || word === "case" && this.blocks > 0) this.blocks++;
    else if (word === "end" && this.blocks > 0) this.blocks--;
  }
};
var BATCH_SIZES = { rows: 2e3, definitions: 100 };
var BATCH_CHARACTERS = 2 ** 20;
var OFF = ["off", "false"];
var ScriptRunner = class {
  executor;
  connection;
  reader;
  splitter = new Splitter();
  batch = [];
  batchKind;
  batchCharacters = 0;
  constructor(connection, reader, executor) {
    this.executor = executor;
    this.connection = connection;
    this.reader = reader;
  }
  async run() {
    const { reader, splitter } = this;
    for (let line = await reader.nextLine(); line !== void 0; line = await reader.nextLine()) {
      for (const statement of splitter.read(line, reader.line)) await this.take(statement, await stepFor(statement));
      if (splitter.pendingLength > import_database_script_reader_shared.MAX_STATEMENT_BYTES) {
        throw reader.error(`A statement is longer than ${import_database_script_reader_shared.MAX_STATEMENT_BYTES / 2 ** 20} MiB. Split it, or use COPY.`);
      }
    }
    for (const statement of splitter.end(reader.line)) await this.take(statement, await stepFor(statement));
    await this.flush();
    const { transactionLine } = this.executor;
    if (transactionLine !== void 0) {
      throw reader.error("This transaction is never committed, so its rows would be lost.", transactionLine);
    }
  }
  async take(statement, step) {
    switch (step.kind) {
      case "run":
        return this.add({ ...statement, text: step.sql ?? statement.text }, step.batch);
      case "transaction":
        await this.runBare(statement);
        this.executor.transactionLine = step.open ? this.executor.transactionLine ?? statement.line : void 0;
        return;
      case "session":
        return this.runBare(statement);
      case "set":
        return this.set(statement, step.name, step.value);
      case "copy":
        return this.copy(statement);
      case "skip":
        this.executor.skipped++;
        return;
      case "unsupported":
        await this.flush();
        throw this.reader.error(`\\${statement.verb} is a command of psql. Use SQL, or COPY FROM stdin.`);
    }
  }
  async add(statement, kind) {
    if (kind !== this.batchKind) await this.flush();
    this.batchKind = kind;
    this.batch.push(statement);
    this.batchCharacters += statement.text.length;
    if (!kind || this.batch.length >= BATCH_SIZES[kind] || this.batchCharacters > BATCH_CHARACTERS) await this.flush();
  }
  async flush() {
    const { batch } = this;
    if (batch.length === 0) return;
    this.batch = [];
    this.batchCharacters = 0;
    await this.executor.run(batch);
  }
  async runBare(statement) {
    await this.flush();
    await this.executor.runBare(statement);
  }
  async copy({ text, line }) {
    await this.flush();
    const lineBeforeData = this.reader.line;
    await this.connection.copy(text, this.reader.copyData()).catch((error) => {
      if (!(error instanceof import_database_errors_shared.SqlError)) throw error;
      const row = /^COPY .*?, line (\d+)/m.exec(error.fields.context ?? "")?.[1];
      throw this.reader.error(error.message, row ? lineBeforeData + Number(row) : line, error);
    });
  }
  async set(statement, name, value) {
    if (name === "client_encoding") return this.reader.useEncoding(value || "utf8");
    await this.flush();
    const isOff = OFF.includes(value.toLowerCase());
    if (name === "standard_conforming_strings") this.splitter.lexer.standardStrings = !isOff;
    if (name === "check_function_bodies" && isOff) this.executor.isDump = true;
    if (name.includes(".") || (await this.executor.userSettings()).has(name)) await this.runBare(statement);
    else this.executor.skipped++;
  }
};
