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
  Recount: () => Recount
});
module.exports = stdin_exports;
var import_findings_tests_tables_shared = require("./findings-tests-tables.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var CLOCKS = "now current_date current_time current_timestamp localtime localtimestamp transaction_timestamp statement_timestamp age".split(
  " "
);
var PICKS_BY_ORDER = "row_number ntile lag lead first_value last_value nth_value any_value".split(" ");
var draws = (node) => (0, import_sql_walk_shared.nodesIn)(node).some(import_sql_binder_bind_shared.isVolatile);
var isCoinToss = (node) => draws(node) && !(0, import_sql_walk_shared.nodesIn)(node).some(({ kind }) => kind === "column");
var takesAny = ({ limit, orderBy }) => limit !== void 0 && orderBy.every(({ expression }) => draws(expression));
function meetsChance(node) {
  if ((0, import_sql_walk_shared.isQuery)(node)) return !!(node.limit ?? node.offset) || node.kind === "select" && node.distinctOn.length > 0;
  if (node.kind === "table") return node.sample !== void 0;
  return node.kind === "call" && ((0, import_sql_binder_bind_shared.isVolatile)(node) || [...CLOCKS, ...PICKS_BY_ORDER].includes(node.name));
}
function unsampled(query) {
  return (0, import_sql_walk_shared.rewrite)(query, (node) => {
    if (node.kind === "table") return { ...node, sample: void 0 };
    if (node.kind !== "select" || node.from.length === 0) return node;
    const operands = (0, import_sql_walk_shared.conjunctsOf)(node.where).filter((condition) => !isCoinToss(condition));
    const where = operands.length > 1 ? { kind: "and", operands } : operands[0];
    return { ...node, where, ...takesAny(node) && { limit: void 0, orderBy: [] } };
  });
}
var Recount = class _Recount {
  constructor(parser, database, baseTables, isolated) {
    this.parser = parser;
    this.database = database;
    this.baseTables = baseTables;
    this.isolated = isolated;
  }
  parser;
  database;
  baseTables;
  isolated;
  /** `baseTables` has the base's own version of the head's tables. Unless it is `isolated`, it shares the others. */
  static async load(database, baseTables, isolated) {
    return new _Recount(await (0, import_sql_definitions_shared.loadParser)(), database, baseTables, isolated);
  }
  /** Whether the head's rows are worse than the base's. Nothing when only the two runs can tell. */
  async isWorse(sql, countsRows) {
    const query = this.parser.query(sql);
    if (!query || !(0, import_sql_walk_shared.nodesIn)(query).some(meetsChance)) return void 0;
    const tables = new import_findings_tests_tables_shared.Tables(this.database);
    await tables.load((0, import_findings_tests_tables_shared.tablesIn)(query).map(import_findings_tests_tables_shared.idOf));
    const binding = (0, import_sql_binder_bind_shared.bind)(query, (table) => tables.get((0, import_findings_tests_tables_shared.idOf)(table)));
    if (binding.unresolved.length > 0 || !(0, import_sql_walk_shared.nodesIn)(query).every((node) => this.isOnBothSides(node, binding)))
      return void 0;
    if (await this.readsTheSame(binding, !countsRows)) return false;
    const whole = unsampled(query);
    const combinesRows = (0, import_sql_walk_shared.nodesIn)(query).some((node) => (0, import_sql_binder_bind_shared.isAggregate)(node) || node.kind === "call" && node.over);
    if (!countsRows || combinesRows || draws(whole)) return void 0;
    return this.holds(
      [whole, this.onBase(whole)].map((side) => `(select count(*) from (${(0, import_sql_definitions_shared.emit)(side)}) failing)`).join(" > ")
    );
  }
  async holds(condition) {
    const [answer] = await this.database.withConnection((connection) => (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${condition}`));
    return answer === "t";
  }
  /** Whether the base's version of it can be read now. That of a function or of the catalog cannot. */
  isOnBothSides(node, binding) {
    if (node.kind === "call") return (0, import_sql_binder_bind_shared.isBuiltIn)(node) || (0, import_sql_binder_bind_shared.isRoutine)(node);
    if (node.kind !== "table" || binding.rangeOf(node)?.cte) return node.kind !== "opaque";
    const isCatalog = node.schema === "information_schema" || (node.schema ?? node.name).startsWith("pg_");
    return this.baseTables.has((0, import_findings_tests_tables_shared.idOf)(node)) || !(this.isolated || isCatalog);
  }
  /** Whether the columns that decide the test's result hold the same rows on both sides. */
  readsTheSame(binding, readsOutputs) {
    const ids = new Set((0, import_findings_tests_tables_shared.tablesIn)(binding.query).flatMap((table) => binding.rangeOf(table)?.table?.id ?? []));
    const lineage = new import_sql_definitions_shared.Lineage(binding);
    const outputs = readsOutputs ? binding.output.columns.map((column) => lineage.ofColumn(column)) : [];
    const read = [lineage.ofRows(), ...outputs].flatMap(({ values, filters }) => [...values, ...filters]);
    const comparisons = [...ids].flatMap((id) => {
      const columns = new Set(read.filter(({ table }) => table === id).map(({ name }) => (0, import_sql_quoting_shared.quoteName)(name)));
      const digest = (table) => `(select row(count(*), sum(hashtextextended(row(${[...columns]})::text collate "C", 0)))::text from ${table})`;
      const other = this.baseTables.get(id);
      return other === void 0 ? [] : `${digest(id)} = ${digest(other)}`;
    });
    return this.holds(["true", ...comparisons].join(" and "));
  }
  onBase(query) {
    const binding = (0, import_sql_binder_bind_shared.bind)(query, () => void 0);
    const moved = (table) => {
      const name = binding.rangeOf(table)?.cte ? void 0 : this.baseTables.get((0, import_findings_tests_tables_shared.idOf)(table));
      const [own] = name === void 0 ? [] : (0, import_findings_tests_tables_shared.tablesIn)(this.parser.query(`table ${name}`) ?? query);
      return own ? { ...own, alias: table.alias ?? { name: table.name, columns: [] } } : table;
    };
    return (0, import_sql_walk_shared.rewrite)(query, (node, original) => original.kind === "table" ? moved(original) : node);
  }
};
