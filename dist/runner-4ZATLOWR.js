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
var import_chunk_M3CRKJLF = require("./chunk-M3CRKJLF.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var ALONE = { kind: "run" };
var DEFINITION = { kind: "run", batch: "definitions" };
var SKIP = { kind: "skip" };
var ROW_VERBS = /* @__PURE__ */ new Set(["insert", "update", "delete", "merge", "select", "with"]);
var HARMLESS_COMMAND = /^\\(restrict|unrestrict|connect|c|echo|qecho|set|unset|pset|timing|encoding)(\s|$)/;
var SKIPPED_STATEMENT = /Role|Owner|Owned|^Grant|Privileges|Policy|SecLabel|^Createdb|^Dropdb|Database|System|TableSpace|Publication|Subscription|EventTrig/;
var SKIPPED_OBJECT = /^OBJECT_(ROLE|POLICY|DATABASE|TABLESPACE|PUBLICATION|SUBSCRIPTION|EVENT_TRIGGER)$/;
var SKIPPED_ALTERATIONS = /* @__PURE__ */ new Set(["AT_ChangeOwner", "AT_ForceRowSecurity", "AT_SetTableSpace"]);
var SERVER_EXTENSION = /^(pg_stat_statements|pg_buffercache|pgstattuple|pg_repack|pg_prewarm|pgaudit|adminpack|amcheck)$/;
var BATCHED_STATEMENT = /^(Create|View|Define|CompositeType|AlterSeq|Comment|Rule)/;
function stepForSetting({ kind, name, args }) {
  if (kind === "VAR_SET_MULTI" || name === void 0) return ALONE;
  const [first] = args ?? [];
  return {
    kind: "set",
    name: name.toLowerCase(),
    value: first && "A_Const" in first && first.A_Const.sval?.sval || ""
  };
}
function stepForTable({ cmds = [] }, text) {
  const changes = cmds.map((command) => "AlterTableCmd" in command ? command.AlterTableCmd.subtype ?? "" : "");
  if (changes.every((change) => SKIPPED_ALTERATIONS.has(change))) return SKIP;
  if (changes.at(-1)?.endsWith("TrigAll")) return { kind: "run", sql: text.trimEnd().replace(/all$/i, "user") };
  return changes.includes("AT_DetachPartition") ? ALONE : DEFINITION;
}
function stepForSchema({ schemaname, authrole, schemaElts }) {
  const name = schemaname ?? authrole?.rolename;
  if (name === void 0 || schemaElts) return DEFINITION;
  return { kind: "run", batch: "definitions", sql: `create schema if not exists ${(0, import_chunk_QTSMBU5Z.quoteName)(name)}` };
}
function objectTypeOf(node) {
  if ("CommentStmt" in node) return node.CommentStmt.objtype ?? "";
  if ("DropStmt" in node) return node.DropStmt.removeType ?? "";
  return "RenameStmt" in node && node.RenameStmt.renameType || "";
}
function stepForTree(node, text) {
  const [type = ""] = Object.keys(node);
  if (SKIPPED_STATEMENT.test(type) || SKIPPED_OBJECT.test(objectTypeOf(node))) return SKIP;
  if ("CommentStmt" in node && node.CommentStmt.objtype === "OBJECT_EXTENSION") return SKIP;
  if ("CreateExtensionStmt" in node && SERVER_EXTENSION.test(node.CreateExtensionStmt.extname ?? "")) return SKIP;
  if ("VariableSetStmt" in node) return stepForSetting(node.VariableSetStmt);
  if ("AlterTableStmt" in node) return stepForTable(node.AlterTableStmt, text);
  if ("CreateSchemaStmt" in node) return stepForSchema(node.CreateSchemaStmt);
  if ("CopyStmt" in node) return node.CopyStmt.is_from && !node.CopyStmt.filename ? { kind: "copy" } : ALONE;
  if ("IndexStmt" in node) return node.IndexStmt.concurrent ? ALONE : DEFINITION;
  if ("TransactionStmt" in node) {
    const { kind = "", chain = false } = node.TransactionStmt;
    return { kind: "transaction", open: chain || !/_(COMMIT|ROLLBACK)$/.test(kind) };
  }
  return BATCHED_STATEMENT.test(type) ? DEFINITION : ALONE;
}
async function stepFor({ text, verb }) {
  if (ROW_VERBS.has(verb)) return { kind: "run", batch: "rows" };
  if (verb === "\\") return HARMLESS_COMMAND.test(text) ? SKIP : { kind: "unsupported" };
  try {
    const [{ stmt } = {}] = await (0, import_chunk_3LGNZDZE.parseSql)(text);
    return stmt ? stepForTree(stmt, text) : ALONE;
  } catch (error) {
    if (error instanceof import_chunk_UUUYE3JJ.SqlError) return ALONE;
    throw error;
  }
}
var LETTER = "A-Za-z_\\u0080-\\uffff";
var TOKEN = new RegExp(`--|/\\*|[eE]'|\\$(?:[${LETTER}][${LETTER}\\d]*)?\\$|[${LETTER}][${LETTER}\\d$]*|\\S`, "g");
var COMMENT_MARK = /\/\*|\*\//g;
var ESCAPED_TEXT_MARK = /\\.|''|'/gs;
var ROUTINE = /^create (or replace )?(function|procedure) /;
var LEADING_WORDS = 4;
function nextMatch(pattern, line, from) {
  pattern.lastIndex = from;
  return pattern.exec(line);
}
var Splitter = class {
  /** False while a script has turned `standard_conforming_strings` off. */
  standardStrings = true;
  /** What closes the quotation that we are in. */
  closer;
  escapes = false;
  comments = 0;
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
    let at = 0;
    while (at < line.length) {
      if (this.comments > 0 || this.closer !== void 0) {
        at = this.comments > 0 ? this.skipComment(line, at) : this.skipQuoted(line, at);
        continue;
      }
      const match = nextMatch(TOKEN, line, at);
      if (!match || match[0] === "--") break;
      const token = match[0];
      at = match.index + token.length;
      if (token === "/*") {
        this.comments++;
      } else if (token === ";" && this.parentheses === 0 && this.blocks === 0) {
        yield* this.finish(line.slice(start, match.index));
      } else if (token === "\\" && this.firstLine === void 0) {
        yield { text: line.slice(match.index).trim(), line: number, verb: "\\" };
        return;
      } else {
        if (this.firstLine === void 0) [this.firstLine, start] = [number, match.index];
        this.note(token);
      }
    }
    if (this.firstLine !== void 0) this.text += line.slice(start);
  }
  /** The last statement needs no semicolon. An unclosed comment becomes one too, for Postgres to refuse. */
  *end(number) {
    if (this.comments > 0 && this.firstLine === void 0) yield { text: "/*", line: number, verb: "" };
    yield* this.finish("");
  }
  *finish(rest) {
    const { text, firstLine, words } = this;
    this.text = "";
    this.firstLine = void 0;
    this.words = [];
    if (firstLine !== void 0) yield { text: text + rest, line: firstLine, verb: words[0] ?? "" };
  }
  note(token) {
    if (token.endsWith("'")) {
      this.closer = "'";
      this.escapes = token.length > 1 || !this.standardStrings;
    } else if (token === '"' || token.length > 1 && token.startsWith("$")) {
      this.closer = token;
      this.escapes = false;
    } else if (token === "(") {
      this.parentheses++;
    } else if (token === ")") {
      this.parentheses = Math.max(0, this.parentheses - 1);
    } else if (this.words.length < LEADING_WORDS) {
      this.words.push(token.toLowerCase());
    } else if (this.parentheses === 0 && this.words[0] === "create" && ROUTINE.test(`${this.words.join(" ")} `)) {
      const word = token.toLowerCase();
      if (word === "begin" || word === "case" && this.blocks > 0) this.blocks++;
      else if (word === "end" && this.blocks > 0) this.blocks--;
    }
  }
  skipComment(line, from) {
    const match = nextMatch(COMMENT_MARK, line, from);
    if (!match) return line.length;
    this.comments += match[0] === "/*" ? 1 : -1;
    return match.index + 2;
  }
  skipQuoted(line, from) {
    const closer = this.closer ?? "";
    const match = this.escapes ? nextMatch(ESCAPED_TEXT_MARK, line, from) : void 0;
    const index = this.escapes ? match?.index ?? -1 : line.indexOf(closer, from);
    if (index < 0) return line.length;
    const mark = match?.[0] ?? closer;
    if (mark === closer) this.closer = void 0;
    return index + mark.length;
  }
};
var BATCH_SIZES = { rows: 2e3, definitions: 100 };
var BATCH_CHARACTERS = 2 ** 20;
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
var ScriptRunner = class {
  skipped = 0;
  connection;
  reader;
  splitter = new Splitter();
  batch = [];
  batchKind;
  batchCharacters = 0;
  settable;
  transactionLine;
  constructor(connection, reader) {
    this.connection = connection;
    this.reader = reader;
  }
  async run() {
    const { reader, splitter } = this;
    for (let line = await reader.nextLine(); line !== void 0; line = await reader.nextLine()) {
      for (const statement of splitter.read(line, reader.line)) await this.take(statement, await stepFor(statement));
      if (splitter.pendingLength > import_chunk_M3CRKJLF.MAX_STATEMENT_BYTES) {
        throw reader.error(`A statement is longer than ${import_chunk_M3CRKJLF.MAX_STATEMENT_BYTES / 2 ** 20} MiB. Split it, or use COPY.`);
      }
    }
    for (const statement of splitter.end(reader.line)) await this.take(statement, await stepFor(statement));
    await this.flush();
    if (this.transactionLine !== void 0) {
      throw reader.error("This transaction is never committed, so its rows would be lost.", this.transactionLine);
    }
  }
  async take(statement, step) {
    switch (step.kind) {
      case "run":
        return this.add({ ...statement, text: step.sql ?? statement.text }, step.batch);
      case "transaction":
        this.transactionLine = step.open ? this.transactionLine ?? statement.line : void 0;
        return this.add(statement, void 0);
      case "set":
        return this.set(statement, step.name, step.value);
      case "copy":
        return this.copy(statement);
      case "skip":
        this.skipped++;
        return;
      case "unsupported":
        await this.flush();
        throw this.reader.error(`${/^\\\w*/.exec(statement.text)} is a command of psql. Use SQL, or COPY FROM stdin.`);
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
    await this.connection.query(batch.map(({ text }) => text).join(SEPARATOR)).catch((error) => {
      throw error instanceof import_chunk_UUUYE3JJ.SqlError ? this.reader.error(error.message, lineOf(error, batch), error) : error;
    });
  }
  async copy({ text, line }) {
    await this.flush();
    const lineBeforeData = this.reader.line;
    await this.connection.copy(text, this.reader.copyData()).catch((error) => {
      if (!(error instanceof import_chunk_UUUYE3JJ.SqlError)) throw error;
      const row = /^COPY .*?, line (\d+)/m.exec(error.fields.context ?? "")?.[1];
      throw this.reader.error(error.message, row ? lineBeforeData + Number(row) : line, error);
    });
  }
  async set(statement, name, value) {
    if (name === "client_encoding") return this.reader.useEncoding(value || "utf8");
    if (name === "standard_conforming_strings") this.splitter.standardStrings = !/^(off|false)$/i.test(value);
    if (await this.canSet(name)) await this.add(statement, void 0);
    else this.skipped++;
  }
  /** Not a setting of another version, one for superusers, a role or a tablespace. */
  async canSet(name) {
    if (!this.settable) {
      await this.flush();
      const { rows } = await this.connection.query(
        "select lower(name) from pg_catalog.pg_settings where context = 'user' and name !~ 'tablespace'"
      );
      this.settable = /* @__PURE__ */ new Set(["seed", ...rows.map(([setting]) => setting)]);
    }
    return name.includes(".") || this.settable.has(name);
  }
};
