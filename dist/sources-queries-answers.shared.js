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
  NOT_RUN: () => NOT_RUN,
  SNAPSHOT_COLUMNS: () => SNAPSHOT_COLUMNS,
  SOME_TEXT: () => SOME_TEXT,
  Sandbox: () => Sandbox,
  feedersAmong: () => feedersAmong,
  isOfAnswer: () => isOfAnswer,
  ownName: () => ownName,
  rowsDeletedBy: () => rowsDeletedBy,
  viewSql: () => viewSql,
  withAnswers: () => withAnswers
});
module.exports = stdin_exports;
var import_sources_schema_schema_shared = require("./sources-schema-schema.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
function feedersAmong(nodes, inputsOf) {
  const builders = (0, import_group_shared.groupBy)(nodes, ({ parsed }) => parsed.relation);
  const parentsOf = ({ parsed }) => parsed.queries.flatMap(inputsOf).flatMap((name) => builders.get(name) ?? []);
  return (0, import_memoized_shared.memoized)((node) => {
    const found = (0, import_project_graph_shared.spread)([node], parentsOf);
    return nodes.filter((one) => found.has(one));
  });
}
var SOME_TEXT = "zzvaluezz";
var [FIRST_DAY, LAST_DAY] = ["1987-02-03", "1987-05-06"];
var ANSWERS = {
  ...{ 16: "t", 20: "1", 21: "1", 23: "1", 700: "1", 701: "1", 1700: "1" },
  ...{ 25: SOME_TEXT, 1042: SOME_TEXT, 1043: SOME_TEXT }
};
var TIMES_OF_DAY = { 1082: "", 1114: " 00:00:00", 1184: " 00:00:00+00" };
function withAnswers(query, result) {
  const [found = [], ...more] = result.rows;
  const isEarliest = (place) => {
    const item = query.kind === "select" ? query.items[place] : void 0;
    return item !== void 0 && (0, import_sql_walk_shared.nodesIn)(item.expression).some((node) => node.kind === "call" && node.name === "min");
  };
  const row = result.columns.map(({ typeOid }, place) => {
    const time = TIMES_OF_DAY[typeOid];
    const answer = time === void 0 ? ANSWERS[typeOid] : `${isEarliest(place) ? FIRST_DAY : LAST_DAY}${time}`;
    return found[place] ?? answer ?? null;
  });
  return { ...result, rows: [row, ...more], rowCount: more.length + 1 };
}
var isMadeUpDay = (moment) => moment >= (0, import_sources_magnitude_shared.magnitude)("1987-01-01") && moment < (0, import_sources_magnitude_shared.magnitude)("1988-01-01");
function isOfAnswer(fact) {
  if ("bound" in fact) return isMadeUpDay(fact.bound);
  const text = "value" in fact && fact.value || "pattern" in fact && fact.pattern || "";
  return text.toLowerCase().includes(SOME_TEXT) || text.startsWith("1987-");
}
var SNAPSHOT_MOMENTS = ["dbt_updated_at", "dbt_valid_from", "dbt_valid_to"];
var SNAPSHOT_COLUMNS = ["dbt_scd_id", ...SNAPSHOT_MOMENTS, "dbt_is_deleted"];
function viewSql({ kind }, sql) {
  if (kind !== "snapshot") return sql;
  const moments = SNAPSHOT_MOMENTS.map((name) => `localtimestamp as ${name}`);
  return `select *, ''::text as dbt_scd_id, ${moments.join(", ")} from (${sql}
) snapshot`;
}
var NOT_RUN = { columns: [], rows: [], command: "", rowCount: 0 };
function rowsDeletedBy(sql, parser) {
  const [first, second] = (0, import_sql_lexer_shared.tokensOf)(sql);
  if (first?.text !== "delete" || !second) return void 0;
  return parser.query(`select 1 ${second.text === "from" ? "" : "from "}${sql.slice(second.start)}`);
}
var ownName = (sqlName) => sqlName.slice(sqlName.lastIndexOf('"."') + 3, -1);
var UNNAMED_VIEW = ["create or replace temp view dbt_gate_tried as select from (", ") tried"];
var Sandbox = class _Sandbox {
  constructor(connection, language, namespaces, waiting, tables) {
    this.connection = connection;
    this.language = language;
    this.namespaces = namespaces;
    this.waiting = waiting;
    for (const { name: id, columns } of tables)
      this.outlines.set(id, () => ({ id, columns: columns.map(({ name }) => ({ name, type: import_sql_binder_bind_shared.UNKNOWN })) }));
  }
  connection;
  language;
  namespaces;
  waiting;
  questions = [];
  asked = [];
  /** The columns of each relation, as far as the binder can tell them. */
  outlines = /* @__PURE__ */ new Map();
  added = /* @__PURE__ */ new Set();
  isOpen = false;
  /** Lends a sandbox with the schema's tables. The transaction starts only if the work needs it. */
  static async with(settings, schema, work) {
    const { connection, language, namespaces } = settings;
    const statements = [
      ...[...namespaces].map((name) => ({ sql: `create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(name)}` })),
      ...schema.tables.map((table) => ({ sql: (0, import_sources_schema_schema_shared.createTableSql)(schema, table), relation: table.name }))
    ];
    const sandbox = new _Sandbox(connection, language, namespaces, statements, schema.tables);
    try {
      return await work(sandbox);
    } finally {
      if (sandbox.isOpen) await connection.query("rollback");
    }
  }
  /** A model that fails for want of a source's column still shows its own, or each layer would take a pass more. */
  add({ node, relation, sql, queries: [query] }) {
    if (!relation || sql === void 0 || !query || this.added.has(relation)) return;
    this.added.add(relation);
    const outline = (0, import_memoized_shared.memoized)((id) => {
      this.outlines.delete(id);
      const { output } = this.language.bind(query, (table) => this.outlines.get(this.language.sqlNameOf(table))?.());
      this.outlines.set(id, () => outline(id));
      return { id, columns: output.columns };
    });
    this.outlines.set(relation, () => outline(relation));
    const otherwise = () => {
      const names = new Set(outline(relation).columns.map(({ name }) => `${(0, import_sql_quoting_shared.quoteName)(name)} text`));
      return `create table ${relation} (${[...names].join(", ")})`;
    };
    const inputs = this.language.inputsOf(query);
    this.waiting.push({ sql: `create view ${relation} as ${viewSql(node, sql)}
`, relation, inputs, otherwise });
  }
  /** Makes a view, or with no name only reads the query. Gives Postgres's error, and its offset in `sql`. */
  async tryView(name, sql) {
    await this.catchUp();
    const [start, end] = name === void 0 ? UNNAMED_VIEW : [`create view ${name} as `, ""];
    const error = await this.attempt(`${start}${sql}
${end}`);
    if (!error) return void 0;
    const { position, sql: sent } = error.fields;
    if (position === void 0) return { error };
    const before = [...sent].slice(0, position - 1).join("");
    return { error, at: before.length - sent.indexOf(start) - start.length };
  }
  /** Whether the function takes so many arguments, of whatever types. */
  async hasFunction(name, count) {
    const { rows } = await this.connection.query(`select 1 from pg_catalog.pg_proc where proname = ${(0, import_sql_quoting_shared.quoteText)(name)}
      and pronargs - pronargdefaults <= ${count} and (pronargs >= ${count} or provariadic <> 0)`);
    return rows.length > 0;
  }
  async query(sql) {
    const statements = this.language.parser.statements(sql);
    if (!statements?.every(import_sql_definitions_shared.isSelect)) {
      const deleted = rowsDeletedBy(sql, this.language.parser);
      if (deleted) this.asked.push(deleted);
      return NOT_RUN;
    }
    const parts = statements.flatMap((one) => one.kind === "query" ? (0, import_sql_walk_shared.nodesIn)(one.query) : []);
    const isNamed = (name) => parts.some((part) => part.kind === "literal" && part.value === name);
    this.questions.push(isNamed);
    const last = statements.at(-1);
    const tables = parts.flatMap((part) => part.kind === "table" ? this.language.sqlNameOf(part) : []);
    const read = tables.filter((name) => this.outlines.has(name));
    const query = read.length > 0 && last?.kind === "query" ? last.query : void 0;
    if (query) this.asked.push(query);
    const named = [...read, ...[...this.outlines.keys()].filter((name) => isNamed(ownName(name)))];
    const mayList = named.length === 0 || named.some((name) => this.namespaces.has(ownName(name)));
    await this.catchUp(mayList ? void 0 : named);
    try {
      const result = await this.connection.query(sql);
      return query ? withAnswers(query, result) : result;
    } finally {
      await this.connection.query("rollback to sound");
    }
  }
  async begin() {
  }
  async commit() {
  }
  /** Makes the relations that are waiting, or only the `wanted` ones and those that they read. */
  async catchUp(wanted) {
    if (!this.isOpen) await this.connection.query("begin; savepoint sound");
    this.isOpen = true;
    const inputs = new Map(this.waiting.map((one) => [one.relation, one.inputs]));
    const needed = wanted && (0, import_project_graph_shared.spread)(wanted, (name) => inputs.get(name) ?? []);
    const isDue = ({ relation }) => !needed || relation === void 0 || needed.has(relation);
    const due = this.waiting.filter(isDue);
    this.waiting = this.waiting.filter((one) => !isDue(one));
    for (const { sql, otherwise } of due) if (await this.attempt(sql) && otherwise) await this.attempt(otherwise());
  }
  /** The savepoint is made beforehand, as a syntax error keeps all the statements of a message from running. */
  async attempt(sql) {
    try {
      await this.connection.query(`${sql}; release sound; savepoint sound`);
      return void 0;
    } catch (error) {
      if (!(error instanceof import_database_errors_shared.SqlError)) throw error;
      await this.connection.query("rollback to sound");
      return error;
    }
  }
};
