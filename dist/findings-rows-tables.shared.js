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
  describeTable: () => describeTable,
  describeTables: () => describeTables,
  digest: () => digest,
  firstRow: () => firstRow,
  holdSameRows: () => holdSameRows,
  narrowed: () => narrowed,
  ofEach: () => ofEach,
  packed: () => packed,
  unpacked: () => unpacked,
  withNames: () => withNames,
  withoutClock: () => withoutClock
});
module.exports = stdin_exports;
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var CLOCK_SLACK_MILLISECONDS = 1e4;
async function firstRow(connection, sql) {
  return (await connection.query(sql)).rows[0] ?? [];
}
function packed(aggregates) {
  return `to_json(array[${aggregates.map((aggregate) => `(${aggregate})::text`)}])`;
}
function unpacked(cell) {
  return JSON.parse(cell ?? "[]");
}
async function ofEach(connection, tables, aggregates) {
  const queries = tables.map((table) => `(select ${packed(aggregates)} from ${table})`);
  const [one, other] = await firstRow(connection, `select ${queries}`);
  return [unpacked(one), unpacked(other)];
}
var withoutSchema = (type) => `regexp_replace(${type}, '^[^.]*[.]', '')`;
async function describeTables(connection, names) {
  const { rows } = await connection.query(`
    select wanted.name, attname,
      ${withoutSchema(`format_type(case when ${import_run_translation_type_names_shared.REMEMBERED_TYPE} is null then atttypid else typbasetype end, atttypmod)`)},
      ${withoutSchema("coalesce(nullif(typbasetype, 0), atttypid)::regtype::text")}, typcategory in ('A', 'C'), ${import_run_translation_type_names_shared.REMEMBERED_TYPE}
    from unnest(array[${[...new Set(names)].map(import_sql_quoting_shared.quoteText)}]::text[]) wanted (name)
    join pg_catalog.pg_attribute on attrelid = to_regclass(wanted.name) and attnum > 0 and not attisdropped
    join pg_catalog.pg_type on pg_type.oid = atttypid
    order by attnum`);
  const tables = /* @__PURE__ */ new Map();
  for (const [sql = "", name = "", type = "", bareType = "", isCompound, remembered] of rows) {
    const table = tables.get(sql) ?? { sql, columns: [] };
    table.columns.push({ name, type, bareType, isCompound: isCompound === "t", ...remembered && { remembered } });
    tables.set(sql, table);
  }
  return tables;
}
async function describeTable(connection, sql) {
  return (await describeTables(connection, [sql])).get(sql) ?? { sql, columns: [] };
}
function narrowed(table, keeps) {
  return { ...table, columns: table.columns.filter(({ name }) => keeps(name)) };
}
function withNames(table, names) {
  if (!table.columns.some(({ name }) => names.has(name))) return table;
  const list = table.columns.map(({ name }) => `${(0, import_sql_quoting_shared.quoteName)(name)} as ${(0, import_sql_quoting_shared.quoteName)(names.get(name) ?? name)}`);
  const columns = table.columns.map((column) => ({ ...column, name: names.get(column.name) ?? column.name }));
  return { sql: `(select ${list} from ${table.sql}) renamed`, columns };
}
var isTimestamp = ({ bareType, isCompound }) => bareType.startsWith("timestamp") && !isCompound;
var timestamp = (milliseconds) => (0, import_sql_quoting_shared.quoteText)(new Date(milliseconds).toISOString());
function isOfThisRun({ name }, startedAt) {
  const [from, to] = [startedAt.getTime() - CLOCK_SLACK_MILLISECONDS, Date.now() + CLOCK_SLACK_MILLISECONDS];
  return `${(0, import_sql_quoting_shared.quoteName)(name)} between ${timestamp(from)} and ${timestamp(to)}`;
}
function withoutClock(column, startedAt) {
  const name = (0, import_sql_quoting_shared.quoteName)(column.name);
  if (!startedAt || !isTimestamp(column)) return name;
  return `case when ${isOfThisRun(column, startedAt)} then ${timestamp(startedAt.getTime())} else ${name} end`;
}
function holdSameRows(one, other) {
  const inOrder = one.table.columns.every(({ name }, place) => name === other.table.columns[place]?.name);
  return inOrder && one.digest.hash === other.digest.hash;
}
async function digest(connection, tables, startedAt, withOrder = false) {
  const sorted = tables.map(({ columns }) => columns.toSorted((left, right) => left.name < right.name ? -1 : 1));
  const queries = tables.map(({ sql }, index) => {
    const columns = sorted[index] ?? [];
    const values = columns.map((column) => withoutClock(column, startedAt));
    const moments = startedAt ? columns.filter(isTimestamp) : [];
    const stamps = startedAt ? moments.map((one) => `bool_or(${isOfThisRun(one, startedAt)})`) : [];
    const hash = `hashtextextended(row(${values})::text collate "C", 0)`;
    if (!withOrder) return `(select ${packed(["count(*)", `sum(${hash})`, "null", ...stamps])} from ${sql})`;
    const list = [
      `${hash} as dbt_gate_hash`,
      "row_number() over () as dbt_gate_place",
      ...moments.map(({ name }) => (0, import_sql_quoting_shared.quoteName)(name))
    ];
    const sums = ["sum(dbt_gate_hash)", "sum(hashint8extended(dbt_gate_hash, dbt_gate_place))"];
    return `(select ${packed(["count(*)", ...sums, ...stamps])} from (select ${list} from ${sql}) placed)`;
  });
  const cells = await firstRow(connection, `select ${queries}`);
  return sorted.map((columns, index) => {
    const [rows, hash, order, ...stamps] = unpacked(cells[index]);
    const stamped = columns.filter(isTimestamp).flatMap(({ name }, place) => stamps[place] === "true" ? name : []);
    return { rows: Number(rows), hash: JSON.stringify([rows, hash, columns]), stamped, order: order ?? void 0 };
  });
}
