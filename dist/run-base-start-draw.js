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
  StartDraw: () => StartDraw
});
module.exports = stdin_exports;
var import_findings_noise_draw_shared = require("./findings-noise-draw.shared.js");
var import_findings_noise_sources_shared = require("./findings-noise-sources.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_crypto = require("node:crypto");
var PINS = "dbt_gate_pins";
var KEYWORD_CLOCKS = ["current_timestamp", "current_date", "current_time", "localtimestamp", "localtime"];
var UNSEEDED = ["gen_random_bytes", "gen_salt", "tablesample"];
var MAKES_ROWS = [
  "insert",
  "update",
  "delete",
  "merge",
  "select",
  "with",
  "do",
  "call",
  "create",
  "alter",
  "refresh"
];
var SUBJECT_TOKENS = 5;
function mayDiffer(sql) {
  const text = sql.toLowerCase();
  return ["random", ...import_findings_noise_sources_shared.CLOCKS.keys(), ...import_findings_noise_sources_shared.UUID_MAKERS, ...UNSEEDED].some((word) => text.includes(word));
}
var wordsOf = (tokens) => tokens.map(({ text }) => text.toLowerCase());
async function tokensOf(sql) {
  const tokens = sql.trim() === "" ? [] : await (0, import_sql_postgres_library_shared.scanSql)(sql).catch(() => []);
  return tokens.filter(({ tokenName }) => !tokenName.endsWith("COMMENT"));
}
function callAt(words, index) {
  const name = words[index] ?? "";
  if (!import_findings_noise_sources_shared.CLOCKS.has(name) && !import_findings_noise_sources_shared.UUID_MAKERS.includes(name)) return void 0;
  const first = words[index - 1] === "." ? index - 2 : index;
  if (["as", "function", "exists"].includes(words[first - 1] ?? "")) return void 0;
  if (KEYWORD_CLOCKS.includes(name))
    return first === index ? [first, words[index + 1] === "(" ? index + 3 : index] : void 0;
  const isUsersOwn = first < index && import_findings_noise_sources_shared.CLOCKS.has(name) && words[first] !== "pg_catalog";
  return words[index + 1] === "(" && words[index + 2] === ")" && !isUsersOwn ? [first, index + 2] : void 0;
}
function isBody(words, index) {
  const language = words.includes("language") ? words[words.indexOf("language") + 1] : "plpgsql";
  const isInPlace = words[0] === "do" || words[0] === "create" && words[index - 1] === "as";
  return isInPlace && (language === "sql" || language === "plpgsql");
}
async function pinBody(constant) {
  const quote = constant.startsWith("$") ? constant.slice(0, constant.indexOf("$", 1) + 1) : "'";
  const escaped = quote === "'" ? "''" : quote;
  const statements = await pinStatements(constant.slice(quote.length, -quote.length).split(escaped).join(quote));
  const body = statements.map(({ sql }) => sql).join("");
  return {
    sql: quote + body.split(quote).join(escaped) + quote,
    subject: void 0,
    unseeded: statements.flatMap(({ unseeded }) => unseeded)
  };
}
async function pinStatement(bytes, tokens, from, to) {
  const words = wordsOf(tokens);
  const unseeded = words.includes("repeatable") ? [] : words.filter((word) => UNSEEDED.includes(word));
  let [sql, done] = ["", from];
  const replace = (start, end, text) => {
    sql += bytes.toString("utf8", done, start) + text;
    done = end;
  };
  for (const [index, { start, end, text }] of tokens.entries()) {
    const [first, last] = callAt(words, index)?.map((place) => tokens[place]) ?? [];
    if (first && last) {
      replace(first.start, last.end, ` ${PINS}.${words[index]}(${bytes.toString("utf8", first.start, last.end)})`);
    } else if (text.length > 2 && ["$", "'"].includes(text[0] ?? "") && text.at(-1) === text[0] && isBody(words, index)) {
      const body = await pinBody(bytes.toString("utf8", start, end));
      replace(start, end, body.sql);
      unseeded.push(...body.unseeded);
    }
  }
  replace(to, to, "");
  const subject = MAKES_ROWS.includes(words[0] ?? "") ? words.slice(0, SUBJECT_TOKENS).join(" ") : void 0;
  return { sql, subject, unseeded };
}
async function pinStatements(sql) {
  const bytes = Buffer.from(sql);
  const statements = [];
  let tokens = [];
  let [from, depth] = [0, 0];
  for (const token of await tokensOf(sql)) {
    const word = token.text.toLowerCase();
    if (word === "(" || word === "case" || word === "atomic" && tokens.at(-1)?.text.toLowerCase() === "begin")
      depth++;
    else if (word === ")" || word === "end") depth = Math.max(0, depth - 1);
    tokens.push(token);
    if (word !== ";" || depth > 0) continue;
    statements.push(await pinStatement(bytes, tokens, from, token.end));
    [tokens, from] = [[], token.end];
  }
  return [...statements, await pinStatement(bytes, tokens, from, bytes.length)];
}
var LONGEST_SCANNED = 2 ** 16;
function definePins(moment) {
  const define = ({ name, type, volatility, value }) => `create or replace function ${(0, import_sql_quoting_shared.qualifiedName)(PINS, name)}(${type}) returns ${type} ${volatility} language sql
      as ${(0, import_sql_quoting_shared.quoteText)(`select ${moment ? value : "$1"}`)}`;
  const time = `date_trunc('second', ${(0, import_sql_quoting_shared.quoteText)(moment?.toISOString() ?? "")}::timestamptz)`;
  return [`create schema if not exists ${PINS}`, ...(0, import_findings_noise_draw_shared.standInsAt)(time).map(define)].join(";\n");
}
function positionIn(original, sent, position) {
  const characters = [...sent];
  const index = characters.slice(0, position - 1).filter((character) => character === "\n").length;
  const lines = original.split("\n");
  const line = lines[index] ?? "";
  const column = line.indexOf(characters.slice(position - 1, position + 3).join(""));
  return [...[...lines.slice(0, index), line.slice(0, column)].join("\n")].length + 1;
}
var StartDraw = class {
  constructor(moment) {
    this.moment = moment;
  }
  moment;
  /** The sources of chance that they used, and that no seed reaches. */
  unseeded = /* @__PURE__ */ new Set();
  /** How often each subject has come up in the start that is under way, if one is. */
  seen;
  /** The same database, whose SQL is pinned between `begin` and `end`. */
  wrap(database) {
    const { engine, concurrency, reused } = database;
    const wrapped = (connection) => ({
      query: (sql) => this.seen ? this.query(connection, sql, this.seen) : connection.query(sql),
      copy: (statement, data) => connection.copy(statement, data),
      reset: () => connection.reset(),
      catalogVersion: () => connection.catalogVersion?.()
    });
    return {
      engine,
      concurrency,
      reused,
      withConnection: (work) => database.withConnection((connection) => work(wrapped(connection))),
      close: () => database.close()
    };
  }
  async begin(database) {
    await database.withConnection((connection) => connection.query(definePins(this.moment)));
    this.seen = /* @__PURE__ */ new Map();
  }
  async end(database) {
    this.seen = void 0;
    await database.withConnection((connection) => connection.query(definePins()));
  }
  /** Each statement has its own seed, so that an edit to one leaves the numbers of the others as they were. */
  async query(connection, original, seen) {
    if (original.length > LONGEST_SCANNED && !mayDiffer(original)) return connection.query(original);
    const statements = await pinStatements(original);
    const seeds = statements.map(({ subject, unseeded }) => {
      for (const name of unseeded) this.unseeded.add(name);
      if (subject === void 0) return "";
      seen.set(subject, (seen.get(subject) ?? 0) + 1);
      const hash = (0, import_node_crypto.createHash)("sha256").update(`${subject} ${seen.get(subject)}`).digest();
      return `select pg_catalog.setseed(${hash.readUIntBE(0, 6) / 2 ** 48});`;
    });
    if (seeds[0]) await connection.query(seeds[0]);
    const parts = statements.flatMap(({ sql }, index) => index > 0 && seeds[index] ? [seeds[index], sql] : [sql]);
    const sent = parts.join("");
    try {
      return await connection.query(sent);
    } catch (error) {
      if (!(error instanceof import_database_errors_shared.SqlError) || sent === original) throw error;
      const { position, completed } = error.fields;
      Object.assign(error.fields, {
        sql: original,
        position: position && positionIn(original, sent, position),
        completed: completed && parts.slice(0, completed).filter((part) => !seeds.includes(part)).length
      });
      throw error;
    }
  }
};
