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
  ROW_ID: () => ROW_ID,
  Text: () => Text,
  readCommand: () => readCommand,
  readDefinition: () => readDefinition,
  statementsOf: () => statementsOf,
  text: () => text
});
module.exports = stdin_exports;
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var ROW_ID = "ctid";
var SKIPPED = { changes: [], run: async () => {
} };
var SYNTAX_ERROR = "42601";
var Text = class _Text {
  constructor(sql, segments, isWhole = true) {
    this.sql = sql;
    this.segments = segments;
    this.isWhole = isWhole;
  }
  sql;
  segments;
  isWhole;
  static of(sql, start = 0, end = sql.length) {
    return new _Text(sql.slice(start, end), [{ start: 0, origin: start }]);
  }
  static join(parts, separator = "") {
    const segments = [];
    let sql = "";
    for (const [index, part] of parts.entries()) {
      if (index > 0) sql += separator;
      if (typeof part !== "string")
        for (const { start, origin } of part.segments) segments.push({ start: start + sql.length, origin });
      sql += typeof part === "string" ? part : part.sql;
    }
    return new _Text(sql, segments, false);
  }
  /** Does work on the SQL, whose problems then point into the user's. */
  read(work) {
    try {
      return work(this.sql);
    } catch (error) {
      if (!(error instanceof import_sql_errors_shared.SqlProblem)) throw error;
      if (error.at !== void 0) error.at = this.originOf(error.at);
      const mayBeOurs = !this.isWhole && error instanceof import_sql_errors_shared.InvalidSql && error.sqlState === SYNTAX_ERROR;
      throw mayBeOurs ? new import_sql_errors_shared.UnsupportedSql(`This statement cannot be translated: ${error.message}.`, error.at) : error;
    }
  }
  originOf(offset) {
    const segment = this.segments.findLast(({ start }) => start <= offset);
    return segment ? segment.origin + offset - segment.start : this.segments[0]?.origin ?? 0;
  }
};
function text(strings, ...parts) {
  return Text.join(strings.flatMap((string, index) => [string, parts[index] ?? ""]));
}
var MATCHED_ONCE = (0, import_dialects_rules_routines_shared.routine)(
  "matched_once",
  "(matches int8) returns bool",
  `begin
    if matches > 1 then
      raise 'a row of the table matches more than one row of the source' using errcode = 'cardinality_violation';
    end if;
    return true;
  end`
);
function readTarget(cursor, ...followers) {
  const table = cursor.name();
  if (cursor.isDone || cursor.sees(...followers)) return { table, item: table.text, alias: table.last };
  cursor.take("as");
  const alias = cursor.name().text;
  return { table, item: text`${table.text} as ${alias}`, alias };
}
function readAssignments(cursor) {
  return cursor.items().map((item) => {
    const column = item.name();
    item.expect("=");
    return { column, value: item.text };
  });
}
function columnsNamed(columns, names, table) {
  return names.map(({ stored, last }) => {
    const column = columns.find(({ name }) => name === stored);
    if (column) return column;
    throw new import_sql_errors_shared.InvalidSql(`column "${stored}" of relation "${table.stored}" does not exist`, "42703", last.originOf(0));
  });
}
async function insertSql(host, table, columns, query) {
  const rows = await host.query(query, { types: columns.map(({ type }) => type) });
  if (columns.length !== rows.columns.length) {
    const message = `the insert has ${rows.columns.length} values for ${columns.length} columns`;
    throw new import_sql_errors_shared.InvalidSql(message, "42601", query.originOf(0));
  }
  return `insert into ${host.nameOf(table)} (${columns.map(({ name }) => (0, import_sql_quoting_shared.quoteName)(name))}) (${rows.sql})`;
}
function selectList(values) {
  return Text.join(
    values.map((value, index) => text`${value} as dbt_gate_${String(index)}`),
    ", "
  );
}
async function foundRows(host, target, values, types, rest) {
  const query = text`select ${selectList([text`${target.alias}.${ROW_ID}`, ...values])} ${rest}`;
  const { sql, columns } = await host.query(query, { rowIds: true, types: ["text", ...types] });
  return `(${sql}) found (${columns.map((_, index) => `c${index}`)})`;
}
async function deleteSql(host, target, rest) {
  const rows = await foundRows(host, target, [], [], rest);
  return `delete from ${host.nameOf(target.table)} where ctid::text in (select c0::text from ${rows})`;
}
async function updateSql(host, target, assignments, rest, isStrict) {
  const names = assignments.map(({ column }) => column);
  const columns = columnsNamed(await host.columnsOf(target.table), names, target.table);
  const values = assignments.map(({ value }) => value);
  const rows = await foundRows(
    host,
    target,
    values,
    columns.map(({ type }) => type),
    rest
  );
  const settings = columns.map((column, index) => `${(0, import_sql_quoting_shared.quoteName)(column.name)} = found.c${index + 1}`);
  return `update ${host.nameOf(target.table)} changed set ${settings}
    from (select *, count(*) over (partition by c0::text) as matches from ${rows}) found
    where changed.ctid::text = found.c0::text ${isStrict ? `and ${MATCHED_ONCE}(found.matches)` : ""}`;
}
var namesIn = (list) => list.items().map((item) => item.name());
var writing = (table, sqlOf) => ({
  changes: [table],
  writesRows: true,
  run: async (host) => host.run(await sqlOf(host))
});
function readRows(cursor) {
  if (!cursor.take("values")) return cursor.inner.text;
  const rows = cursor.items().map((row) => row.bracketed().items());
  const selects = rows.map((row) => text`select ${selectList(row.map((value) => value.text))}`);
  return Text.join(selects, " union all ");
}
function readInsert(cursor) {
  const overwrites = cursor.take("overwrite") !== void 0;
  if (cursor.sees("all", "first", "or")) cursor.refuse();
  cursor.take("into");
  cursor.take("table");
  const table = cursor.name();
  const names = cursor.sees("(") && !cursor.seesQuery() ? namesIn(cursor.bracketed()) : void 0;
  const isByName = cursor.take("by name") !== void 0;
  const replaced = cursor.take("replace where") && cursor.until("select", "with", "values", "table").text;
  if (!cursor.seesQuery() || cursor.has("on conflict", "returning")) cursor.refuse();
  const query = readRows(cursor);
  return writing(table, async (host) => {
    const all = await host.columnsOf(table);
    const listed = isByName ? (await host.query(query)).columns.map((column) => ({ ...table, stored: column.name })) : names;
    const insert = await insertSql(host, table, listed ? columnsNamed(all, listed, table) : all, query);
    if (!overwrites && !replaced) return insert;
    const target = { table, item: table.text, alias: table.last };
    const removal = await deleteSql(host, target, text`from ${table.text} where ${replaced || "true"}`);
    return `with removed as (${removal}) ${insert}`;
  });
}
function readUpdate(cursor) {
  const target = readTarget(cursor, "set");
  cursor.expect("set");
  const assignments = readAssignments(cursor.until("from", "where"));
  const others = cursor.take("from") && text`, ${cursor.until("where").text}`;
  const rest = text`from ${target.item}${others} ${cursor.isDone ? "" : cursor.text}`;
  return writing(target.table, (host) => updateSql(host, target, assignments, rest, cursor.warehouse === "bigquery"));
}
function readDelete(cursor) {
  cursor.take("from");
  const target = readTarget(cursor, "using", "where");
  const others = cursor.take("using") && text`, ${cursor.until("where").text}`;
  const rest = text`from ${target.item}${others} ${cursor.isDone ? "" : cursor.text}`;
  return writing(target.table, (host) => deleteSql(host, target, rest));
}
function readTruncate(cursor) {
  cursor.take("table");
  const mayBeAbsent = cursor.take("if exists");
  const table = cursor.name();
  cursor.expectEnd();
  return {
    changes: [table],
    writesRows: true,
    async run(host) {
      const name = host.nameOf(table);
      if (!mayBeAbsent || await host.kindOf(name)) await host.run(`truncate ${name}`);
    }
  };
}
var COUNTERS = ["autoincrement", "identity", "generated always as identity", "generated by default as identity"];
var CONSTRAINTS = ["constraint", "primary key", "unique", "foreign key", "check"];
var OPTIONS = [
  ...COUNTERS,
  ...CONSTRAINTS,
  ...["not null", "null", "default", "references", "comment", "collate", "options", "encode", "distkey", "sortkey"],
  ...["generated", "as", "mask", "masking", "with masking", "with tag", "tag", "with projection", "first", "after"]
];
function readConstraint(cursor, column) {
  if (cursor.take("constraint")) cursor.name();
  const kind = cursor.take("primary key", "unique", "check");
  if (kind === "check") {
    const condition = cursor.bracketed().text;
    if (cursor.warehouse !== "duckdb" && cursor.warehouse !== "databricks") return [];
    return [async (host, table) => `add check (${await host.expression(condition, table)})`];
  }
  if (!kind || cursor.warehouse !== "duckdb") return [];
  const names = column ? [column] : namesIn(cursor.bracketed());
  return [async () => `add ${kind} (${names.map(({ stored }) => (0, import_sql_quoting_shared.quoteName)(stored))})`];
}
var seesConstraint = (cursor) => cursor.sees(...CONSTRAINTS);
function readColumn(cursor) {
  const name = cursor.name();
  const altered = `alter ${(0, import_sql_quoting_shared.quoteName)(name.stored)}`;
  const written = cursor.until(...OPTIONS);
  const rules = [];
  let isCounter = false;
  while (!cursor.isDone) {
    if (cursor.take(...COUNTERS)) isCounter = true;
    else if (cursor.sees("generated", "as", "collate")) cursor.refuse(`A column with \`${cursor.peek()}\``);
    else if (cursor.take("not null")) rules.push(async () => `${altered} set not null`);
    else if (seesConstraint(cursor)) rules.push(...readConstraint(cursor, name));
    else if (cursor.take("default") && !cursor.take("null")) {
      const value = cursor.until(...OPTIONS).text;
      rules.push(async (host) => `${altered} set default ${await host.expression(value)}`);
    } else cursor.skip();
  }
  return { name, type: written.isDone ? void 0 : written.text, isCounter, rules };
}
async function columnSql(host, { name, type, isCounter }) {
  const stored = isCounter ? "int8 generated by default as identity" : type && await host.columnType(type);
  return `${(0, import_sql_quoting_shared.quoteName)(name.stored)} ${stored ?? ""}`;
}
async function applyRules(host, table, rules) {
  const changes = [];
  for (const rule of rules) changes.push(await rule(host, table));
  if (changes.length > 0) await host.run(`alter table ${host.nameOf(table)} ${changes}`);
}
var OPTIONS2 = [
  ...[
    "as",
    "return",
    "language",
    "options",
    "comment",
    "not null",
    "null",
    "called",
    "strict",
    "returns",
    "memoizable"
  ],
  ...["immutable", "stable", "volatile", "deterministic", "not deterministic", "contains", "reads", "copy", "remote"]
];
function readParameter(cursor, place) {
  const name = cursor.warehouse === "redshift" ? `$${place + 1}` : cursor.name().stored;
  const type = cursor.until("default", ":=", "comment");
  const fallback = cursor.take("default", ":=") ? cursor.until("comment").text : void 0;
  return { name, type: type.isDone || type.sees("any type") ? void 0 : type.text, fallback };
}
function readBody(cursor) {
  const isQuoted = cursor.peek() === "" && (cursor.warehouse === "snowflake" || cursor.warehouse === "redshift");
  const body = isQuoted ? cursor.quoted() : cursor.until("options (").inner;
  if (body.sees("select") && !body.has("from", "where")) body.take("select");
  return body.seesQuery() ? text`(${body.until(";").text})` : body.until(";").text;
}
function readDefinition(cursor, isTemporary) {
  cursor.take("if not exists");
  const name = cursor.name();
  const isOtherLanguage = cursor.has("language") && !cursor.has("language sql");
  if (!cursor.sees("(") || isOtherLanguage || cursor.has("returns table", "as table", "remote")) return void 0;
  const parameters = cursor.bracketed().items().map(readParameter);
  const returns = cursor.take("returns") ? cursor.until(...OPTIONS2).text : void 0;
  cursor.until("as", "return");
  cursor.expect("as", "return");
  return { name, isTemporary, parameters, returns, body: readBody(cursor) };
}
function readFunction(cursor, statement, isTemporary) {
  const definition = readDefinition(cursor, isTemporary);
  if (!definition) return SKIPPED;
  return { ...isTemporary && { changes: [] }, run: (host) => host.defineFunction(definition, statement) };
}
var TEMPORARY = ["temporary", "temp", "volatile"];
var MODIFIERS = [
  ...TEMPORARY,
  "or replace",
  "or refresh",
  "local",
  "global",
  "transient",
  "secure",
  "unique",
  "unlogged"
];
var RELATIONS = {
  table: "table",
  "dynamic table": "table",
  "iceberg table": "table",
  "hybrid table": "table",
  "streaming table": "table",
  view: "view",
  "materialized view": "materialized view"
};
var STORAGE_OBJECTS = [
  ...[
    "index",
    "search index",
    "vector index",
    "bloomfilter index",
    "stage",
    "file format",
    "tag",
    "role",
    "user",
    "group"
  ],
  ...["masking policy", "row access policy", "all row access policies", "rls policy", "warehouse", "share", "secret"],
  ...["database", "catalog", "procedure", "task", "resource monitor", "table function", "aggregate function"]
];
var seesProjectType = (cursor) => cursor.warehouse === "duckdb" && cursor.sees("type");
function readLayout(cursor) {
  const items = cursor.sees("(") && !cursor.seesQuery() ? cursor.bracketed().items() : [];
  const constraints = items.filter(seesConstraint);
  const columns = items.filter((item) => !seesConstraint(item)).map(readColumn);
  return {
    columns,
    rules: [...columns.flatMap(({ rules }) => rules), ...constraints.flatMap((item) => readConstraint(item))]
  };
}
function readContent(cursor) {
  const copy = cursor.inner.sees("like") ? cursor.inner : cursor;
  const form = copy.take("like", "clone", "deep clone", "shallow clone", "copy");
  if (form && !(form === "copy" && copy.sees("grants"))) {
    const original = copy.name().text;
    if (copy.sees("at", "before", "for", "version", "timestamp")) copy.refuse("Time travel");
    return text`select * from ${original} ${form === "like" ? "limit 0" : ""}`;
  }
  while (!cursor.isDone && !cursor.seesQuery()) {
    cursor.until("as");
    cursor.take("as");
  }
  return cursor.isDone ? void 0 : cursor.until("with no schema binding").inner.text;
}
async function create(host, head, table, { columns }, query) {
  if (query && !(head.includes("table") && columns.some(({ type }) => type))) {
    const names = columns.length > 0 ? `(${columns.map(({ name }) => (0, import_sql_quoting_shared.quoteName)(name.stored))})` : "";
    return host.run(`create ${head} ${names} as ${(await host.query(query)).sql}`);
  }
  const definitions = [];
  for (const column of columns) definitions.push(await columnSql(host, column));
  await host.run(`create ${head} (${definitions})`);
  if (query) await host.run(await insertSql(host, table, await host.columnsOf(table), query));
}
function readRelation(cursor, kind, modifiers) {
  const keeps = cursor.take("if not exists");
  const table = cursor.name();
  const layout = cursor.inner.sees("like") ? { columns: [], rules: [] } : readLayout(cursor);
  const query = readContent(cursor);
  const endsWithSession = modifiers.some((word) => TEMPORARY.includes(word));
  const replaces = modifiers.some((word) => word.startsWith("or "));
  return {
    changes: endsWithSession ? [] : [table],
    writesRows: replaces,
    async run(host) {
      const { sql, isTemporary } = endsWithSession ? host.temporaryName(table) : { sql: host.nameOf(table), isTemporary: false };
      const make = (made) => create(host, `${isTemporary ? "temporary " : ""}${kind} ${host.nameOf(made)}`, made, layout, query);
      const isMade = replaces && !keeps && await host.makesAnew(() => make(table));
      const existing = !isMade && (keeps || replaces) ? await host.kindOf(sql) : void 0;
      if (existing && keeps) return;
      if (existing) {
        const made = { ...table, stored: (0, import_sql_dialect_titles_shared.shortened)(`${table.stored}__dbt_gate_new`) };
        await make(made);
        await host.run(
          `drop ${existing} ${sql} cascade; alter ${kind} ${host.nameOf(made)} rename to ${(0, import_sql_quoting_shared.quoteName)(table.stored)}`
        );
      } else if (!isMade) await make(table);
      await applyRules(host, table, layout.rules);
    }
  };
}
function readCreate(cursor, statement) {
  const modifiers = [];
  for (let word = cursor.take(...MODIFIERS); word; word = cursor.take(...MODIFIERS)) modifiers.push(word);
  if (cursor.sees(...STORAGE_OBJECTS) || seesProjectType(cursor)) return SKIPPED;
  if (cursor.take("function", "macro"))
    return readFunction(
      cursor,
      statement,
      modifiers.some((word) => TEMPORARY.includes(word))
    );
  if (cursor.take("schema")) {
    cursor.take("if not exists");
    const schema = cursor.name();
    return { run: (host) => host.run(`create schema if not exists ${(0, import_sql_quoting_shared.quoteName)(host.schemaOf(schema))}`) };
  }
  const kind = RELATIONS[cursor.take(...Object.keys(RELATIONS)) ?? ""];
  return kind ? readRelation(cursor, kind, modifiers) : cursor.refuse(`\`create ${cursor.peek()}\``);
}
var STORAGE_CHANGES = [
  ...["set", "unset", "cluster", "recluster", "suspend", "resume", "refresh", "owner", "drop clustering", "drop all"],
  ...["add row access", "drop row access", "add search", "drop search", "add data metric", "drop data metric"],
  ...["drop constraint", "drop primary", "drop foreign", "drop unique", "rename constraint", "alter constraint"],
  ...["alter distkey", "alter diststyle", "alter sortkey", "alter compound", "alter encode", "row level"]
];
var RETYPINGS = ["set data type", "type"];
var altering = (changeOf) => async (host, table) => host.run(`alter table ${host.nameOf(table)} ${await changeOf(host)}`);
function readAddition(cursor) {
  if (seesConstraint(cursor)) {
    const rules = readConstraint(cursor);
    return (host, table) => applyRules(host, table, rules);
  }
  const condition = cursor.take("if not exists") ?? "";
  const column = readColumn(cursor);
  return async (host, table) => {
    await host.run(`alter table ${host.nameOf(table)} add ${condition} ${await columnSql(host, column)}`);
    await applyRules(host, table, column.rules);
  };
}
function readColumnChange(cursor) {
  cursor.take("if exists");
  const column = (0, import_sql_quoting_shared.quoteName)(cursor.name().stored);
  const change = cursor.take("set not null", "drop not null", "drop default");
  if (change) return altering(() => `alter ${column} ${change}`);
  if (cursor.take("set default"))
    return altering(async (host) => `alter ${column} set default ${await host.expression(cursor.text)}`);
  if (!cursor.take(...RETYPINGS) && cursor.sees("set", "unset", "comment", "encode", "drop", "first", "after"))
    return void 0;
  return altering(async (host) => `alter ${column} type ${await host.columnType(cursor.text)}`);
}
function readStep(cursor, verb) {
  cursor.take("column");
  if (verb === "add") return readAddition(cursor);
  if (verb !== "drop") return readColumnChange(cursor);
  const condition = cursor.take("if exists") ?? "";
  const { stored } = cursor.name();
  return altering(() => `drop ${condition} ${(0, import_sql_quoting_shared.quoteName)(stored)} cascade`);
}
function readSteps(cursor) {
  let verb = "";
  return cursor.items().flatMap((item) => {
    verb = item.take("add", "drop", "alter", "modify", "change") ?? (verb || item.refuse());
    item.take("columns");
    if (item.sees("column (")) item.take("column");
    return (item.sees("(") ? item.bracketed().items() : [item]).flatMap((one) => readStep(one, verb) ?? []);
  });
}
function moveSql(host, from, to) {
  const schema = host.schemaOfTable(from);
  const wanted = to.text.sql === to.last.sql ? schema : host.schemaOfTable(to);
  const moved = wanted === schema || wanted === void 0 ? void 0 : (0, import_sql_quoting_shared.qualifiedName)(wanted, from.stored);
  return [
    ...moved ? [`alter table ${host.nameOf(from)} set schema ${(0, import_sql_quoting_shared.quoteName)(wanted ?? "")}`] : [],
    ...from.stored === to.stored ? [] : [`alter table ${moved ?? host.nameOf(from)} rename to ${(0, import_sql_quoting_shared.quoteName)(to.stored)}`]
  ].join(";");
}
function readRenaming(cursor, table) {
  const form = cursor.take("rename to", "swap with", "rename column", "rename");
  if (!form) return void 0;
  const other = cursor.name();
  if (form === "rename to") return { changes: [table, other], run: (host) => host.run(moveSql(host, table, other)) };
  if (form === "swap with") {
    const spare = { ...table, stored: "dbt_gate_swapped" };
    const moves = [
      [table, spare],
      [other, table],
      [spare, other]
    ];
    return {
      changes: [table, other],
      run: (host) => host.run(moves.map(([from, to]) => moveSql(host, from, to)).join(";"))
    };
  }
  cursor.expect("to");
  const { stored } = cursor.name();
  const step = altering(() => `rename ${(0, import_sql_quoting_shared.quoteName)(other.stored)} to ${(0, import_sql_quoting_shared.quoteName)(stored)}`);
  return { changes: [table], run: (host) => step(host, table) };
}
function readTableChange(cursor, table) {
  if (cursor.sees(...STORAGE_CHANGES)) return SKIPPED;
  const renaming = readRenaming(cursor, table);
  if (renaming) return renaming;
  const steps = readSteps(cursor);
  return {
    changes: steps.length > 0 ? [table] : [],
    async run(host) {
      for (const step of steps) await step(host, table);
    }
  };
}
function readAlter(cursor) {
  if (cursor.sees(...STORAGE_OBJECTS, "default privileges", "function", "external table")) return SKIPPED;
  if (cursor.sees("schema")) return cursor.has("rename", "swap") ? cursor.refuse() : SKIPPED;
  cursor.expect(...Object.keys(RELATIONS));
  const mayBeAbsent = cursor.take("if exists");
  const table = cursor.name();
  const command = readTableChange(cursor, table);
  return {
    ...command,
    async run(host) {
      if (!mayBeAbsent || await host.kindOf(host.nameOf(table))) await command.run(host);
    }
  };
}
function readDrop(cursor) {
  cursor.take("temporary");
  if (cursor.sees(...STORAGE_OBJECTS, "function", "macro", "variable") || seesProjectType(cursor)) return SKIPPED;
  const kind = cursor.expect("schema", ...Object.keys(RELATIONS));
  const condition = cursor.take("if exists") ?? "";
  const names = cursor.items().map((item) => item.name());
  if (kind === "schema")
    return {
      run: (host) => host.run(`drop schema ${condition} ${names.map((name) => (0, import_sql_quoting_shared.quoteName)(host.schemaOf(name)))} cascade`)
    };
  const sqlOf = (host) => `drop ${RELATIONS[kind]} ${condition} ${names.map((name) => host.nameOf(name))} cascade`;
  return { changes: names, run: (host) => host.run(sqlOf(host)) };
}
var GENERIC_TYPES = ["array", "struct", "map"];
var QUERY_STARTS = ["select", "with", "values", "from", "pivot", "unpivot", "table"];
function startsQuery(token) {
  return token?.key === "(" ? startsQuery(token.items?.[0]) : QUERY_STARTS.includes((0, import_sql_warehouse_tokens_shared.wordOf)(token));
}
var wordsOf = (tokens) => tokens.flatMap((token) => [(0, import_sql_warehouse_tokens_shared.wordOf)(token) || token.value, ...token.items ? [...wordsOf(token.items), ")"] : []]);
var Cursor = class _Cursor {
  constructor(warehouse, sql, tokens, verb = tokens[0]) {
    this.warehouse = warehouse;
    this.sql = sql;
    this.tokens = tokens;
    this.verb = verb;
  }
  warehouse;
  sql;
  tokens;
  verb;
  place = 0;
  get isDone() {
    return this.place >= this.tokens.length;
  }
  /** The word or symbol so many tokens ahead. Brackets, with all that they hold, are one token. */
  peek(ahead = 0) {
    const token = this.tokens[this.place + ahead];
    return token?.key || (0, import_sql_warehouse_tokens_shared.wordOf)(token);
  }
  /** Whether one of the phrases, such as `if exists`, comes next. */
  sees(...phrases) {
    return this.find(phrases) !== void 0;
  }
  seesQuery() {
    return startsQuery(this.tokens[this.place]);
  }
  /** Moves past the first of the phrases that comes next, and gives it. */
  take(...phrases) {
    const found = this.find(phrases);
    this.place += found?.split(" ").length ?? 0;
    return found;
  }
  expect(...phrases) {
    return this.take(...phrases) ?? this.refuse();
  }
  expectEnd() {
    if (!this.isDone) this.refuse();
  }
  /** Whether one of the phrases is still to come. */
  has(...phrases) {
    const rest = this.part(this.tokens.slice(this.place));
    rest.until(...phrases);
    return !rest.isDone;
  }
  refuse(what = `This form of \`${(0, import_sql_warehouse_tokens_shared.wordOf)(this.verb)}\``) {
    const token = this.tokens[this.place] ?? this.tokens.at(-1) ?? this.verb;
    throw new import_sql_errors_shared.UnsupportedSql(`${what} cannot be translated.`, token?.at);
  }
  next() {
    return this.tokens[this.place++] ?? this.refuse();
  }
  /** Moves past one token, a whole `case`, or the `<…>` of a type. */
  skip() {
    let [cases, angles] = [0, 0];
    do {
      const opensType = GENERIC_TYPES.includes(this.peek(-1));
      const { key } = this.next();
      if (key === "case") cases++;
      else if (key === "end") cases--;
      else if (key === "<" && opensType) angles++;
      else if (angles > 0 && [">", ">>", ">>>"].includes(key)) angles -= key.length;
    } while ((cases > 0 || angles > 0) && !this.isDone);
  }
  /** What stands before the first of the phrases, or else all the rest. */
  until(...phrases) {
    const start = this.place;
    const isStop = () => this.sees(...phrases) && this.tokens[this.place]?.key !== "" && this.peek(-1) !== "distinct";
    while (!this.isDone && !isStop()) this.skip();
    return this.part(this.tokens.slice(start, this.place));
  }
  /** What stands within the round brackets that come next. */
  bracketed() {
    return this.part((0, import_sql_warehouse_tokens_shared.inBrackets)(this.next()) ?? this.refuse());
  }
  /** The SQL within the quotes that come next. Its offsets are about those of the quoted text. */
  quoted() {
    const { kind, at, value } = this.next();
    if (kind !== "string") this.refuse();
    const [warehouse, sql] = [this.warehouse, " ".repeat(at + (this.sql[at] === "$" ? 2 : 1)) + value];
    return new _Cursor(warehouse, sql, (0, import_sql_warehouse_keywords_shared.tokenize)({ warehouse, sql }), this.verb);
  }
  /** The rest, cut at its commas. */
  items() {
    const items = [];
    for (; !this.isDone; this.take(",")) items.push(this.until(","));
    return items;
  }
  /** All that is left, as written. */
  get text() {
    const [first, last] = [this.tokens[this.place], this.tokens.at(-1)];
    return first && last ? Text.of(this.sql, first.at, last.end) : this.refuse();
  }
  /** All that is left, without the brackets around the whole of it. */
  get inner() {
    const items = this.place === this.tokens.length - 1 ? (0, import_sql_warehouse_tokens_shared.inBrackets)(this.tokens[this.place]) : void 0;
    return items ? this.part(items).inner : this;
  }
  /** The words that are left, for telling whether two statements differ in more than layout. */
  get words() {
    return wordsOf(this.tokens.slice(this.place));
  }
  /** A name of one or more parts. That of a BigQuery project may have dashes. */
  name() {
    const start = this.place;
    let last = this.next();
    while (this.sees(".") || this.sees("-") && this.tokens[this.place]?.at === last.end) {
      while (this.take(".", "-")) ;
      last = this.next();
    }
    if (last.kind !== "word" && last.kind !== "quoted") this.refuse();
    const written = last.kind === "word" ? last.value : (0, import_sql_stored_names_shared.quoteIn)(this.warehouse, last.value);
    return {
      text: this.part(this.tokens.slice(start, this.place)).text,
      stored: (0, import_sql_dialect_titles_shared.storedIdentifier)(this.warehouse, last.value, last.kind === "quoted"),
      last: new Text(written, [{ start: 0, origin: last.at }])
    };
  }
  find(phrases) {
    const first = this.peek();
    return phrases.find(
      (phrase) => phrase.startsWith(first) && phrase.split(" ").every((word, ahead) => this.peek(ahead) === word)
    );
  }
  part(tokens) {
    return new _Cursor(this.warehouse, this.sql, tokens, this.verb);
  }
};
var MATCHES = {
  "not matched by source": "target",
  "not matched by target": "source",
  "not matched": "source",
  matched: "both"
};
async function allColumns(host, { warehouse }, { target }) {
  return (await host.columnsOf(target.table)).map(({ name }) => {
    const written = Text.join([(0, import_sql_stored_names_shared.quoteStored)(warehouse, name)]);
    return { stored: name, text: written, last: written };
  });
}
function readUpdate2(cursor, sides) {
  const takesAll = cursor.isDone || cursor.take("set *", "all by name", "by name");
  const listed = takesAll ? void 0 : cursor.expect("set") && readAssignments(cursor);
  return async (host, rest) => {
    const all = listed ? [] : await allColumns(host, cursor, sides);
    const assignments = listed || all.map((column) => ({ column, value: text`${sides.sourceAlias}.${column.text}` }));
    return updateSql(host, sides.target, assignments, rest, cursor.warehouse !== "duckdb");
  };
}
function readInsert2(cursor, sides) {
  const { table } = sides.target;
  const names = cursor.sees("(") ? namesIn(cursor.bracketed()) : void 0;
  const values = cursor.take("values") && cursor.bracketed().items();
  const isByName = cursor.take("*", "all by name", "by name");
  cursor.take("row");
  cursor.expectEnd();
  return async (host, rest) => {
    const all = await host.columnsOf(table);
    const listed = isByName ? (await allColumns(host, cursor, sides)).map((column) => column.text) : void 0;
    const selected = values ? values.map((value) => value.text) : listed;
    const query = text`select ${selected ? selectList(selected) : "*"} ${rest}`;
    return insertSql(host, table, names ? columnsNamed(all, names, table) : all, query);
  };
}
function readAction(cursor, sides) {
  const verb = cursor.expect("update", "insert", "delete");
  if (verb === "delete") return (host, rest) => deleteSql(host, sides.target, rest);
  return verb === "update" ? readUpdate2(cursor, sides) : readInsert2(cursor, sides);
}
function rowsOf(match, { target, source }, on) {
  if (match === "both") return text`from ${target.item}, ${source} where (${on})`;
  const [outer, inner] = match === "source" ? [source, target.item] : [target.item, source];
  return text`from ${outer} where not exists (select 1 from ${inner} where ${on})`;
}
function readMerge(cursor) {
  cursor.take("into");
  const target = readTarget(cursor, "using");
  cursor.expect("using");
  const source = cursor.until("on");
  const sides = { target, source: source.text, sourceAlias: source.words.at(-1) ?? "" };
  cursor.expect("on");
  const on = cursor.until("when").text;
  const earlier = { both: [], source: [], target: [] };
  const clauses = [];
  while (cursor.take("when")) {
    const match = MATCHES[cursor.expect(...Object.keys(MATCHES))] ?? "both";
    const condition = cursor.take("and") ? cursor.until("then").text : text`true`;
    cursor.expect("then");
    const rest = Text.join([rowsOf(match, sides, on), ...earlier[match], text`(${condition})`], " and ");
    earlier[match].push(text`not coalesce(${condition}, false)`);
    clauses.push({ action: readAction(cursor.until("when"), sides), rest });
  }
  if (clauses.length === 0) cursor.refuse();
  return {
    changes: [target.table],
    writesRows: true,
    async run(host) {
      const steps = [];
      for (const { action, rest } of clauses) steps.push(await action(host, rest));
      const before = steps.slice(0, -1).map((step, index) => `dbt_gate_step_${index} as (${step})`);
      await host.run(`${before.length > 0 ? `with ${before} ` : ""}${steps.at(-1)}`);
    }
  };
}
var ASSUMED = {
  timezone: ["utc", "etc/utc", "gmt"],
  time_zone: ["utc", "etc/utc", "gmt"],
  zone: ["utc", "etc/utc", "gmt"],
  week_start: ["0"],
  week_of_year_policy: ["0"],
  timestamp_type_mapping: ["timestamp_ntz"],
  quoted_identifiers_ignore_case: ["false"],
  default_null_ordering: ["last"],
  default_null_order: ["nulls_last"],
  default_order: ["asc"],
  error_on_nondeterministic_merge: ["true"],
  two_digit_century_start: ["1970"],
  ansi: ["true"],
  ansi_mode: ["true"],
  integer_division: ["false"],
  timeparserpolicy: ["corrected", "exception"],
  search_path: []
};
function readSettings(cursor) {
  const words = cursor.words.map((word) => word.toLowerCase().replace("@@", "")).filter((word) => !["=", "to", ".", "enabled"].includes(word));
  for (const [index, word] of words.entries()) {
    const isFormat = word.endsWith("_input_format") || word.endsWith("_output_format");
    const assumed = isFormat ? ["auto"] : Object.hasOwn(ASSUMED, word) && ASSUMED[word];
    if (assumed && !assumed.includes(words[index + 1] ?? "")) cursor.refuse(`The session setting \`${word}\``);
  }
  return SKIPPED;
}
function readDeclare(cursor) {
  cursor.take("or replace");
  cursor.take("variable", "var");
  const names = [cursor.name()];
  while (cursor.take(",")) names.push(cursor.name());
  const type = cursor.until("default", "=");
  const given = cursor.take("default", "=") ? cursor.text : text`null`;
  const value = type.isDone ? given : text`cast(${given} as ${type.text})`;
  const query = text`select ${selectList(names.map(() => value))}`;
  return {
    changes: [],
    run: (host) => host.setVariables(
      names.map(({ stored }) => stored),
      query
    )
  };
}
function readSet(cursor) {
  const isVariable = cursor.take("variable", "var") ?? ["snowflake", "bigquery"].includes(cursor.warehouse);
  if (!isVariable || cursor.words[0]?.startsWith("@")) return readSettings(cursor);
  const isList = cursor.sees("(");
  const names = (isList ? namesIn(cursor.bracketed()) : [cursor.name()]).map(({ stored }) => stored);
  cursor.expect("=", "to");
  const query = isList && cursor.seesQuery() ? cursor.inner.text : void 0;
  const values = query ? [] : (isList ? cursor.bracketed().items() : [cursor]).map((value) => value.text);
  const keepsType = cursor.warehouse === "bigquery" || cursor.warehouse === "databricks";
  return {
    changes: [],
    run(host) {
      const typed = values.map((value, index) => {
        const type = keepsType && host.typeOfVariable(names[index] ?? "");
        return type ? text`cast(${value} as ${type})` : value;
      });
      return host.setVariables(names, query ?? text`select ${selectList(typed)}`);
    }
  };
}
function readUse(cursor) {
  if (!cursor.take("schema")) return SKIPPED;
  const schema = cursor.name();
  return { changes: [], run: async (host) => host.useSchema(schema) };
}
var STORAGE_STATEMENTS = [
  ...["grant", "revoke", "deny", "comment", "analyze", "analyse", "vacuum", "optimize", "reorg", "cache", "uncache"],
  ...[
    "lock",
    "checkpoint",
    "pragma",
    "install",
    "load httpfs",
    "unset",
    "reset",
    "alter session unset",
    "msck",
    "fsck"
  ]
];
function readBegin(cursor) {
  if (!cursor.isDone && !cursor.sees("transaction", "work", "name")) cursor.refuse("A script with `begin \u2026 end`");
  return { changes: [], run: (host) => host.begin() };
}
function readRefresh(cursor) {
  if (!cursor.take("materialized view")) return SKIPPED;
  const view = cursor.name();
  return { changes: [view], run: (host) => host.run(`refresh materialized view ${host.nameOf(view)}`) };
}
function readExplain(cursor) {
  const query = cursor.text;
  return { changes: [], run: async (host) => host.run(`explain ${(await host.query(query)).sql}`) };
}
var READERS = {
  create: readCreate,
  "alter session": readSettings,
  alter: readAlter,
  drop: readDrop,
  insert: readInsert,
  update: readUpdate,
  delete: readDelete,
  merge: readMerge,
  truncate: readTruncate,
  refresh: readRefresh,
  explain: readExplain,
  declare: readDeclare,
  set: readSet,
  use: readUse,
  begin: readBegin,
  start: readBegin,
  commit: () => ({ changes: [], run: (host) => host.commit() })
};
function statementsOf(sql, warehouse) {
  return (0, import_sql_warehouse_tokens_shared.splitAt)((0, import_sql_warehouse_keywords_shared.tokenize)({ sql, warehouse }), ";").filter((tokens) => tokens.length > 0).map((tokens) => new Cursor(warehouse, sql, tokens));
}
function readCommand(cursor) {
  const statement = cursor.text;
  if (cursor.sees("with") && cursor.has("insert into", "insert overwrite", "delete from", "merge into", "set"))
    cursor.refuse("A `with` before a statement that writes");
  if (cursor.seesQuery()) return { changes: [], run: async (host) => host.fetch(await host.query(statement)) };
  if (cursor.sees(...STORAGE_STATEMENTS)) return SKIPPED;
  const reader = READERS[cursor.take(...Object.keys(READERS)) ?? ""];
  return reader ? reader(cursor, statement) : cursor.refuse(`The statement \`${cursor.peek()}\``);
}
