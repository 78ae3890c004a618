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
  RenameFinder: () => RenameFinder
});
module.exports = stdin_exports;
var import_findings_columns_shared = require("./findings-columns.shared.js");
var import_lineage_trace_shared = require("./lineage-trace.shared.js");
var import_lineage_compile_run_shared = require("./lineage-compile-run.shared.js");
var import_lineage_stored_tables_shared = require("./lineage-stored-tables.shared.js");
var import_findings_rows_layout_shared = require("./findings-rows-layout.shared.js");
var import_findings_context_shared = require("./findings-context.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_readers_shared = require("./lineage-readers.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_compile_places_shared = require("./compile-places.shared.js");
var import_compile_absent_macros_shared = require("./compile-absent-macros.shared.js");
var import_compile_context_adapter_shared = require("./compile-context-adapter.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_flags_shared = require("./project-flags.shared.js");
var import_compile_context_vars_shared = require("./compile-context-vars.shared.js");
var import_compile_built_in_macros_shared = require("./compile-built-in-macros.shared.js");
var import_compile_context_consumer_view_shared = require("./compile-context-consumer-view.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_compile_context_cell_type_shared = require("./compile-context-cell-type.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_translation_errors_shared = require("./run-translation-errors.shared.js");
var import_database_withholding_formats_shared = require("./database-withholding-formats.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_run_translation_type_names_shared = require("./run-translation-type-names.shared.js");
var import_run_session_shared = require("./run-session.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_modules_data_functions_shared = require("./jinja-modules-data-functions.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_column_names_shared = require("./sql-postgres-column-names.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_postgres_library_shared = require("./sql-postgres-library.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_compile_adapter_traits_shared = require("./compile-adapter-traits.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var LEAST_IN_COMMON = 0.5;
var MOST_PAIRS_WEIGHED = 50;
function textOf(column) {
  const name = (0, import_sql_quoting_shared.quoteName)(column.name);
  return `${column.bareType === "numeric" ? `trim_scale(${name})` : name}::text collate "C"`;
}
async function valuesOf(connection, table, names) {
  const columns = [...table.columns.entries()].filter(([, { name }]) => names.has(name));
  const cells = columns.map(([, column]) => textOf(column)).map((text) => (0, import_findings_rows_tables_shared.packed)([`sum(hashtextextended(${text}, 0))`, `count(${text})`, `min(${text}) < max(${text})`]));
  const row = await (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${cells} from ${table.sql}`);
  return new Map(
    columns.map(([place, column], index) => {
      const [hash, filled, varies] = (0, import_findings_rows_tables_shared.unpacked)(row[index]);
      const select = `select ${textOf(column)} from ${table.sql} where ${(0, import_sql_quoting_shared.quoteName)(column.name)} is not null`;
      return [column.name, { column, place, select, hash, filled: Number(filled), varies: varies === "true" }];
    })
  );
}
function contains(whole, part) {
  const seen = /* @__PURE__ */ new Set([whole]);
  for (const node of seen) for (const child of (0, import_sql_walk_shared.childrenOf)(node)) seen.add(child);
  return [...seen].some((node) => (0, import_sql_walk_shared.fingerprintOf)(node) === (0, import_sql_walk_shared.fingerprintOf)(part));
}
var isSameLogic = ({ logic: was }, { logic: now }) => was !== void 0 && now !== void 0 && (0, import_sql_walk_shared.fingerprintOf)(was.definition) === (0, import_sql_walk_shared.fingerprintOf)(now.definition);
var sharesInput = ({ logic: was }, { logic: now }) => [...was?.inputs ?? []].some((input) => now?.inputs.has(input));
var hasSameValues = (was, now) => Boolean(was.stored?.varies) && was.stored?.hash === now.stored?.hash;
function isSameKind({ stored: was }, { stored: now }) {
  if (!was || !now) return true;
  const [one, other] = [was, now].map(({ column }) => ({
    family: column.bareType === "boolean" ? "other" : (0, import_findings_rows_layout_shared.familyOf)(column)
  }));
  return one?.family === other?.family || [one, other].every((kind) => kind && (0, import_findings_rows_layout_shared.isNumber)(kind));
}
function isMadeOfIt(was, now) {
  const [one, other] = [was.logic?.definition, now.logic?.definition];
  if (!one || !other || !sharesInput(was, now) || !isSameKind(was, now)) return false;
  return contains(other, one) || contains(one, other);
}
function mayBeEdited(was, now) {
  const [one, other] = [was.logic?.definition, now.logic?.definition];
  if (!one || !other) return was.stored?.place === now.stored?.place;
  const isOtherCall = one.kind === "call" && other.kind === "call" && one.name !== other.name;
  return sharesInput(was, now) && isSameKind(was, now) && !isOtherCall;
}
var Pairs = class {
  constructor(gone, added) {
    this.gone = gone;
    this.added = added;
  }
  gone;
  added;
  renames = [];
  async by(isPair) {
    for (const was of this.gone) {
      const distance = ({ stored }) => Math.abs((stored?.place ?? 0) - (was.stored?.place ?? 0));
      for (const now of [...this.added].sort((left, right) => distance(left) - distance(right))) {
        if (!await isPair(was, now)) continue;
        const isEdited = was.logic !== void 0 && now.logic !== void 0 && !isSameLogic(was, now);
        this.renames.push({ from: was.name, to: now.name, isEdited });
        this.gone.delete(was);
        this.added.delete(now);
        break;
      }
    }
  }
};
var RenameFinder = class {
  constructor(context, known) {
    this.context = context;
    this.known = known;
  }
  context;
  known;
  /** Records the renames in a node, and in the ephemeral models that it reads. */
  async inTables(node, before, after) {
    const { head, base, affected } = this.context;
    const { database } = head.warehouse;
    const former = (0, import_findings_context_shared.counterpartOf)(this.context, node);
    if (!base || !former) return;
    const sides = {
      head: (await this.context.lineage()).bound,
      base: await (0, import_findings_columns_shared.bindSide)(database, (0, import_findings_columns_shared.baseSide)((0, import_findings_columns_shared.headSide)(head), base.runner.compiler, base, affected), [former.id])
    };
    const { ephemerals } = (0, import_project_inputs_shared.inputsOf)(head.compiler.project, node);
    const order = ephemerals.length > 1 ? [...head.compiler.project.nodes.values()] : ephemerals;
    for (const inner of order.filter((one) => ephemerals.some(({ id }) => id === one.id))) {
      const earlier = (0, import_findings_context_shared.counterpartOf)(this.context, inner);
      if (!earlier || this.known.has(inner.id)) continue;
      const [was, now] = [sides.base.tableOf(earlier.id).columns, sides.head.tableOf(inner.id).columns];
      const pairs = new Pairs(
        this.candidates(sides.base, earlier, onlyIn(was, now)),
        this.candidates(sides.head, inner, onlyIn(now, was))
      );
      for (const sign of [isSameLogic, isMadeOfIt]) await pairs.by(sign);
      this.known.set(inner.id, pairs.renames);
    }
    const [gone, added] = [onlyIn(before.columns, after.columns), onlyIn(after.columns, before.columns)];
    await database.withConnection(async (connection) => {
      const pairs = new Pairs(
        this.candidates(sides.base, former, gone, await valuesOf(connection, before, gone)),
        this.candidates(sides.head, node, added, await valuesOf(connection, after, added))
      );
      for (const sign of [isSameLogic, hasSameValues, isMadeOfIt]) await pairs.by(sign);
      let weighed = 0;
      await pairs.by(async (was, now) => {
        if (!was.stored?.varies || !now.stored || !mayBeEdited(was, now) || ++weighed > MOST_PAIRS_WEIGHED)
          return false;
        const common = `${was.stored.select} intersect all ${now.stored.select}`;
        const [count] = await (0, import_findings_rows_tables_shared.firstRow)(connection, `select count(*) from (${common}) common`);
        return Number(count) >= LEAST_IN_COMMON * Math.max(was.stored.filled, now.stored.filled);
      });
      this.known.set(node.id, pairs.renames);
    });
  }
  /** The head's inputs go by their names on the base. */
  candidates(bound, { id }, names, values) {
    const [query] = bound.queriesOf(id);
    const { head, renames } = this.context;
    const isHead = bound.project === head.compiler.project;
    const formerName = (table, name) => isHead && this.known.get(table)?.find(({ to }) => to === name)?.from || name;
    const [definitions, lineage] = query ? [new import_sql_definitions_shared.Definitions(query, renames, formerName), new import_sql_definitions_shared.Lineage(query)] : [];
    return new Set(
      [...names].map((name) => {
        const column = query?.output.columns.find((one) => one.name === name);
        const logic = column && definitions && {
          definition: definitions.expressionOf(column),
          inputs: new Set(
            lineage?.ofColumn(column).values.map(({ table, name: name2 }) => `${renames.get(table) ?? table} ${formerName(table, name2)}`)
          )
        };
        return { name, logic, stored: values?.get(name) };
      })
    );
  }
};
function onlyIn(own, other) {
  const names = new Set(own.map(({ name }) => name));
  for (const { name } of other) names.delete(name);
  return names;
}
