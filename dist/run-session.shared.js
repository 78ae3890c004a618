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
  NodeSession: () => NodeSession,
  isTranslating: () => isTranslating,
  withSession: () => withSession
});
module.exports = stdin_exports;
var import_errors_shared = require("./errors.shared.js");
var READING_COMMANDS = ["SELECT", "SHOW", "SET", "EXPLAIN"];
var NodeSession = class {
  constructor(connection) {
    this.connection = connection;
  }
  connection;
  /** Whether a template has been given rows. */
  readRows = false;
  /** Whether a template has run more than queries. */
  hasWritten = false;
  inTransaction = false;
  needsReset = false;
  /** Whose SQL it translates, if anyone's. */
  warehouse = void 0;
  /** A template's own statement, which may change the connection's settings. */
  async query(sql) {
    this.needsReset = true;
    const result = this.noted(await this.send(sql));
    if (result.command !== "") return result;
    throw new import_errors_shared.UserError(
      "A hook or query here has comments but no statement, which dbt refuses. Use a Jinja comment, `{# ... #}`."
    );
  }
  async stored(sql) {
    this.needsReset = true;
    return this.noted(await this.connection.query(sql));
  }
  /** Runs SQL of the project's dialect that leaves the connection's settings alone. */
  send(sql) {
    return this.connection.query(sql);
  }
  /** Runs a query of the project's dialect inside SQL that means the same in every dialect. A stencil of it saves time. */
  async sendInside(sql, around, _stencil) {
    return this.send(await around(sql));
  }
  /** Each stencil's query in Postgres's SQL, for those that need no translation of their own. */
  async translateStencils(_stencils) {
    return [];
  }
  /** A query of the project's dialect in Postgres's SQL, for the tables as they are now. */
  async toPostgres(sql) {
    return sql;
  }
  async begin() {
    if (this.inTransaction) return;
    this.inTransaction = true;
    await this.connection.query("begin");
  }
  /** The rows as the project's own database prints them. */
  shownRows({ rows }) {
    return rows;
  }
  async commit() {
    if (!this.inTransaction) return;
    this.inTransaction = false;
    await this.connection.query("commit");
  }
  /** dbt gives each node a new connection, so nothing may carry over. */
  async end() {
    if (this.inTransaction || this.needsReset) await this.connection.reset();
  }
  noted(result) {
    this.readRows ||= result.rows.length > 0;
    this.hasWritten ||= !READING_COMMANDS.includes(result.command);
    return result;
  }
};
function isTranslating(database) {
  return "openSession" in database;
}
function withSession(database, work) {
  return database.withConnection(async (connection) => {
    const session = isTranslating(database) ? database.openSession(connection) : new NodeSession(connection);
    try {
      return await work(session);
    } finally {
      await session.end();
    }
  });
}
