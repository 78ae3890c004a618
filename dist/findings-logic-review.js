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
  LogicReview: () => LogicReview
});
module.exports = stdin_exports;
var import_findings_places_column_text_shared = require("./findings-places-column-text.shared.js");
var import_findings_outputs_own_share_shared = require("./findings-outputs-own-share.shared.js");
var import_findings_noise_sources_shared = require("./findings-noise-sources.shared.js");
var import_findings_keys_shared = require("./findings-keys.shared.js");
var import_findings_context_shared = require("./findings-context.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_sources_constraints_range_shared = require("./sources-constraints-range.shared.js");
var import_sources_queries_declarations_shared = require("./sources-queries-declarations.shared.js");
var import_sources_facts_casts_shared = require("./sources-facts-casts.shared.js");
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_select_differences_shared = require("./select-differences.shared.js");
var import_sources_needs_shared = require("./sources-needs.shared.js");
var import_compile_context_unit_scope_shared = require("./compile-context-unit-scope.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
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
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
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
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_compile_context_column_class_shared = require("./compile-context-column-class.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_report_movements_shared = require("./report-movements.shared.js");
var import_report_lineage_shared = require("./report-lineage.shared.js");
var import_report_triage_shared = require("./report-triage.shared.js");
var import_report_counts_shared = require("./report-counts.shared.js");
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_report_model_shared = require("./report-model.shared.js");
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
var import_node_util = require("node:util");
var nameAt = (table, number3) => `(select attname from pg_catalog.pg_attribute where (attrelid, attnum) = (${table}, ${number3}))`;
async function readLayouts(connection, names) {
  const { rows } = await connection.query(`
    with wanted as (select name, to_regclass(name) as id from unnest(array[${names.map(import_sql_quoting_shared.quoteText)}]::text[]) name)
    select name, json_build_object(
      'columns', array(
        select json_build_object('name', attname, 'type', format_type(atttypid, atttypmod), 'notNull', attnotnull,
          'bareType', coalesce(nullif(typbasetype, 0), atttypid)::regtype::text, 'remembered', ${import_run_translation_type_names_shared.REMEMBERED_TYPE},
          'hasParts', typcategory in ('A', 'C'),
          'labels', (select json_agg(enumlabel order by enumsortorder) from pg_catalog.pg_enum where enumtypid = atttypid))
        from pg_catalog.pg_attribute join pg_catalog.pg_type on pg_type.oid = atttypid
        where attrelid = id and attnum > 0 and not attisdropped order by attnum),
      'keys', array(
        select to_json(array(select ${nameAt("id", "part")} from unnest(indkey) part)) from pg_catalog.pg_index
        where indrelid = id and indisunique and indpred is null and indexprs is null order by indkey::text),
      'foreignKeys', array(
        select json_build_object('column', ${nameAt("id", "conkey[1]")}, 'target', ${nameAt("confrelid", "confkey[1]")},
          'table', (select min(name) from wanted parent where parent.id = confrelid))
        from pg_catalog.pg_constraint where conrelid = id and contype = 'f' and cardinality(conkey) = 1 order by conname),
      'checks', array(
        select pg_get_expr(conbin, id) from pg_catalog.pg_constraint where conrelid = id and contype = 'c' order by conname))
    from wanted where id is not null`);
  return new Map(rows.map(([name, layout]) => [name ?? "", JSON.parse(layout ?? "")]));
}
var USUAL_ROWS = 8;
function withAncestors(relations) {
  const ordered = /* @__PURE__ */ new Set();
  const visit = (relation) => {
    if (ordered.has(relation)) return;
    if (relation.kind === "step") for (const parent of relation.reads.values()) visit(parent);
    ordered.add(relation);
  };
  for (const relation of relations) visit(relation);
  return [...ordered];
}
var isInput = (relation) => relation.kind === "input";
var isStep = (relation) => relation.kind === "step";
function withNames(step, names) {
  if (names.size === 0) return step;
  const newNames = new Map([...names].map(([now, was]) => [was, now]));
  const columns = step.columns.map((column) => ({ ...column, name: newNames.get(column.name) ?? column.name }));
  return { ...step, alias: `${step.alias}_renamed`, columns, writtenNames: names };
}
function parentOf(step, alias) {
  return [...step.reads.values()].find((parent) => parent.alias === alias);
}
function rowCount(input) {
  return [...input.values()].reduce((sum, rows) => sum + rows.length, 0);
}
function withRows(input, table, rows) {
  return new Map(input).set(table, rows);
}
function withCell(row, column, value) {
  return new Map(row).set(column, value);
}
var CARRIERS = ["lower", "upper", "btrim", "ltrim", "rtrim"];
var lineages = /* @__PURE__ */ new WeakMap();
function lineageOf(step) {
  const lineage = lineages.get(step) ?? new import_sql_definitions_shared.Lineage(step.binding);
  lineages.set(step, lineage);
  return lineage;
}
function outputOf(step, name) {
  const written = step.writtenNames?.get(name) ?? name;
  return step.binding.output.columns.find((column) => column.name === written);
}
var Origins = class {
  /** With `onlyCarried`, it stops at anything that works out a new value. */
  constructor(onlyCarried) {
    this.onlyCarried = onlyCarried;
  }
  onlyCarried;
  known = /* @__PURE__ */ new Map();
  ofName(relation, name) {
    if (relation.kind === "input") return relation.columns.filter((column2) => column2.name === name);
    const column = outputOf(relation, name);
    return column ? this.of(relation, column) : [];
  }
  of(step, subject) {
    const known = this.known.get(step) ?? /* @__PURE__ */ new Map();
    this.known.set(step, known);
    if (!known.has(subject)) {
      known.set(subject, []);
      const found = "source" in subject ? this.ofColumn(step, subject) : this.ofNode(step, subject);
      known.set(subject, [...new Set(found)]);
    }
    return known.get(subject) ?? [];
  }
  ofAll(step, subjects) {
    return subjects.flatMap((subject) => subject ? this.of(step, subject) : []);
  }
  ofColumn(step, { source, name }) {
    switch (source.kind) {
      case "stored": {
        const parent = parentOf(step, source.table);
        return parent ? this.ofName(parent, name) : [];
      }
      case "selected":
        return this.of(step, source.expression);
      case "read":
        return this.of(step, source.column);
      case "merged":
        return this.ofAll(step, source.columns);
      case "computed":
        return this.onlyCarried ? [] : this.ofAll(step, source.expressions);
      case "row":
        return this.onlyCarried ? [] : this.ofAll(step, source.range.columns);
    }
  }
  ofNode(step, node) {
    const { binding } = step;
    if ((0, import_sql_walk_shared.isQuery)(node)) return this.ofAll(step, binding.relationOf(node).columns);
    const column = binding.columnOf(node);
    if (column) return this.of(step, column);
    if (node.kind === "cast" || node.kind === "collate") return this.of(step, node.operand);
    if (this.onlyCarried)
      return node.kind === "call" && CARRIERS.includes(node.name) ? this.ofAll(step, node.args) : [];
    if (node.kind === "call") {
      const ordered = node.withinGroup ? (node.orderBy ?? []).map(({ expression }) => expression) : [];
      return this.ofAll(step, [...node.args, ...ordered]);
    }
    if (node.kind === "subquery" && node.form === "exists") return [];
    const results = node.kind === "case" ? [...node.branches.map(({ result }) => result), node.otherwise] : [];
    const values = this.ofAll(step, results);
    return values.length > 0 ? values : this.ofAll(step, (0, import_sql_walk_shared.childrenOf)(node));
  }
};
var Relevance = class {
  columns = /* @__PURE__ */ new Set();
  nodes = /* @__PURE__ */ new Map();
  followed = /* @__PURE__ */ new Set();
  reads(relation, name) {
    if (relation.kind === "input") return relation.columns.some((one) => one.name === name && this.columns.has(one));
    return this.followed.has(outputOf(relation, name) ?? relation);
  }
  addColumn(relation, name) {
    if (relation.kind === "input") {
      for (const column2 of relation.columns) if (column2.name === name) this.columns.add(column2);
      return this;
    }
    const column = outputOf(relation, name);
    if (column) this.follow(relation, column);
    return this;
  }
  addRows(relation) {
    if (relation.kind === "input" || this.followed.has(relation)) return this;
    this.followed.add(relation);
    this.add(relation, lineageOf(relation).ofRows());
    for (const parent of relation.reads.values()) this.addRows(parent);
    return this;
  }
  addExpression(step, expression) {
    for (const node of (0, import_sql_walk_shared.nodesIn)(expression)) {
      const column = step.binding.columnOf(node);
      if (column) this.follow(step, column);
    }
    return this;
  }
  follow(step, column) {
    if (this.followed.has(column)) return;
    this.followed.add(column);
    this.add(step, lineageOf(step).ofColumn(column));
  }
  add(step, { values, filters, nodes }) {
    const own = this.nodes.get(step) ?? /* @__PURE__ */ new Set();
    this.nodes.set(step, own);
    for (const node of nodes) own.add(node);
    for (const { table, name } of [...values, ...filters]) {
      const parent = parentOf(step, table);
      if (parent) this.addColumn(parent, name);
    }
  }
};
var FROM_ITEMS = ["table", "derived", "table-function", "join"];
var isExpression = (node) => !(0, import_sql_walk_shared.isQuery)(node) && !FROM_ITEMS.includes(node.kind);
var treatsNull = (node) => node.kind === "is" || node.kind === "distinct-from" || node.kind === "call" && node.name === "coalesce";
function markOf(node) {
  if (isExpression(node)) return (0, import_sql_walk_shared.fingerprintOf)(node);
  const own = node.kind === "select" ? { ...node, items: [], ctes: [] } : (0, import_sql_walk_shared.isQuery)(node) ? { ...node, ctes: [] } : node;
  return (0, import_sql_walk_shared.fingerprintWith)(own, (child) => isExpression(child) ? (0, import_sql_walk_shared.fingerprintOf)(child) : "");
}
function signatureOf(step, { values, filters, nodes }) {
  const read = [...values, ...filters].map(({ table, name }) => `${parentOf(step, table)?.label} ${name}`);
  return [...read, ...nodes.map(markOf)].sort().join();
}
function novelNodes(step, other) {
  const surplus = /* @__PURE__ */ new Map();
  const marked = (0, import_sql_walk_shared.nodesIn)(step.query).map((node) => ({ node, mark: markOf(node) }));
  for (const { mark } of marked) surplus.set(mark, (surplus.get(mark) ?? 0) + 1);
  for (const mark of (0, import_sql_walk_shared.nodesIn)(other.query).map(markOf)) surplus.set(mark, (surplus.get(mark) ?? 0) - 1);
  return marked.filter(({ mark }) => (surplus.get(mark) ?? 0) > 0).map(({ node }) => node);
}
function focusOn(nodes, columns, hasOtherRows) {
  const [nearest, near] = [new Relevance(), new Relevance()];
  for (const [step, novel] of nodes) {
    const withColumns = new Set(novel.filter((node) => (0, import_sql_walk_shared.nodesIn)(node).some(({ kind }) => kind === "column")));
    for (const node of withColumns) {
      const isSmallest = !(0, import_sql_walk_shared.childrenOf)(node).some((child) => withColumns.has(child));
      const keys = node.kind === "join" ? step.binding.keysOf(node).flat() : [];
      const parts = isExpression(node) ? [node] : node.kind === "join" && node.on ? [node.on] : [];
      if (isSmallest && node.kind === "select")
        parts.push(...node.groupBy, ...node.orderBy.map((key) => key.expression));
      for (const relevance of isSmallest ? [nearest, near] : [near]) {
        for (const part of parts) relevance.addExpression(step, part);
        for (const key of keys) relevance.follow(step, key);
      }
    }
    for (const name of columns) near.addColumn(step, name);
  }
  const isAboutNull = [...nodes.values()].flat().some(treatsNull);
  return {
    steps: [...nodes.keys()],
    columns,
    hasOtherRows,
    isAboutNull,
    nodes,
    nearest: nearest.columns,
    near: near.columns
  };
}
function focusOnEdit(base, head, compared2) {
  const differs = (of) => {
    const [was, now] = [of(base), of(head)];
    return !was || !now || signatureOf(base, was) !== signatureOf(head, now);
  };
  const columns = compared2.filter(
    (name) => differs((step) => {
      const column = outputOf(step, name);
      return column && lineageOf(step).ofColumn(column);
    })
  );
  const hasOtherRows = columns.length === 0 || differs((step) => lineageOf(step).ofRows());
  const nodes = /* @__PURE__ */ new Map([
    [head, novelNodes(head, base)],
    [base, novelNodes(base, head)]
  ]);
  return focusOn(nodes, columns, hasOtherRows);
}
var ORDERINGS = ["<", "<=", ">", ">="];
var COMPARISONS = ["=", "<>", ...ORDERINGS];
var LIKES = ["~~", "~~*", "!~~", "!~~*"];
var MATCHES = ["~", "~*", "!~", "!~*"];
var TAKE_SETTINGS = [
  "encode",
  "decode",
  "convert_to",
  "convert_from",
  "timezone",
  "to_char",
  "date_trunc",
  "date_part",
  "extract"
];
var MOST_RELATED = 6;
var isConstant = (node) => !(0, import_sql_walk_shared.nodesIn)(node).some(
  (part) => part.kind === "column" || part.kind === "star" || (0, import_sql_binder_bind_shared.isAggregate)(part) || "over" in part && part.over
);
var literalsIn = (node) => (0, import_sql_walk_shared.nodesIn)(node).filter((part) => part.kind === "literal").filter(({ type }) => type === "number" || type === "string");
function formIn(parent, { type }) {
  if (type === "number") return "number";
  const sign = "operator" in parent ? parent.operator : parent.kind === "call" ? parent.name : "";
  if (LIKES.includes(sign) || sign.includes("like_escape")) return "like";
  return MATCHES.includes(sign) || /regex|^substring$|similar/.test(sign) ? "regex" : "text";
}
var rankOf = (content) => (0, import_sources_kinds_shared.isJson)(content) ? 2 : Number(content === "integer");
var Hints = class {
  literals = /* @__PURE__ */ new Map();
  /** Values that pass a filter. */
  wanted = /* @__PURE__ */ new Map();
  /** What a text must hold to survive its cast. */
  contents = /* @__PURE__ */ new Map();
  /** The texts that are held against a word or a pattern, as in `nullif(age, '')::int`. */
  tested = /* @__PURE__ */ new Set();
  /** Pairs of columns that a join equates. */
  joined = [];
  /** Columns that meet in a comparison or a sum. */
  related = /* @__PURE__ */ new Map();
  /** Columns whose repeats make groups. */
  grouping = /* @__PURE__ */ new Set();
  /** Whole numbers in the edit, which may be counts of rows. */
  counts = [];
  origins = new Origins(false);
  carried = new Origins(true);
  constructor(steps, deciding, relevant, focus) {
    for (const step of steps) for (const node of (0, import_sql_walk_shared.nodesIn)(step.query)) this.readCast(step, node);
    for (const [step, nodes] of relevant.nodes) {
      const edited = new Set(focus.nodes.get(step));
      for (const node of nodes) {
        this.readLiterals(step, node, edited);
        this.readLinks(step, node);
        this.readTest(step, node);
        if (!deciding.nodes.get(step)?.has(node)) continue;
        if (node.kind === "select") this.readFilters(step, node.where);
        if (node.kind === "join") this.readFilters(step, node.on);
      }
    }
    for (const node of [...focus.nodes.values()].flat()) this.readEdit(node, focus);
  }
  readTest(step, node) {
    const isTest = node.kind === "in" || node.kind === "call" && node.name === "nullif" || node.kind === "operation" && ["=", "<>", ...LIKES, ...MATCHES].includes(node.operator);
    const [subject, ...others] = isTest ? (0, import_sql_walk_shared.childrenOf)(node).filter(isExpression) : [];
    if (!subject || (0, import_sources_kinds_shared.kindOfType)(step.binding.typeOf(subject)) !== "text" || !others.every(isConstant)) return;
    const origins = this.origins.of(step, subject);
    const isWhole = origins.length === 1 && !origins.some((one) => (0, import_sources_kinds_shared.isJson)(this.contents.get(one)));
    for (const column of isWhole ? origins : this.carried.of(step, subject)) this.tested.add(column);
  }
  readCast(step, node) {
    if (node.kind !== "cast" || (0, import_sources_kinds_shared.kindOfType)(step.binding.typeOf(node.operand)) !== "text") return;
    const kind = (0, import_sources_kinds_shared.kindOfType)((0, import_sql_binder_bind_shared.typeNamed)(node.type));
    if (!kind || kind === "text" || kind === "text[]") return;
    const origins = (0, import_sources_kinds_shared.isScalar)(kind) ? this.origins.of(step, node.operand) : this.carried.of(step, node.operand);
    for (const column of origins.length === 1 ? origins : this.carried.of(step, node.operand))
      if (rankOf(kind) >= rankOf(this.contents.get(column))) this.contents.set(column, kind);
  }
  readLiterals(step, node, edited) {
    if (!isExpression(node) || node.kind === "call" && TAKE_SETTINGS.includes(node.name)) return;
    const isCase = node.kind === "case";
    const subject = isCase ? node.operand : node;
    const parts = isCase ? node.branches.map(({ when }) => when) : (0, import_sql_walk_shared.childrenOf)(node).filter(isExpression);
    const literals = parts.filter(isConstant).flatMap(literalsIn);
    if (!subject || literals.length === 0) return;
    const isBound = node.kind === "between" || node.kind === "operation" && ORDERINGS.includes(node.operator);
    for (const column of this.origins.of(step, subject))
      for (const literal of literals)
        (0, import_group_shared.addTo)(this.literals, column, {
          text: literal.value,
          form: formIn(node, literal),
          isEdited: edited.has(node),
          isBound
        });
  }
  /** An edited literal may reach its column by a way that is not traced, as through a CTE of constants. */
  readEdit(node, { nearest, near }) {
    const frame = node.kind === "call" ? node.over?.frame : void 0;
    const isCounting = node.kind === "literal" || frame || "operator" in node && isExpression(node) || node.kind === "between";
    for (const { type, value } of isCounting ? literalsIn(node) : [])
      if (type === "number" && Number.isInteger(Number(value))) this.counts.push(Number(value));
    if (node.kind !== "literal") return;
    for (const literal of literalsIn(node))
      for (const column of nearest.size > 0 ? nearest : near) {
        const known = this.literals.get(column)?.find(({ text }) => text === literal.value);
        (0, import_group_shared.addTo)(this.literals, column, {
          text: literal.value,
          form: known?.form ?? formIn(node, literal),
          isEdited: true,
          isBound: false
        });
      }
  }
  readLinks(step, node) {
    if (node.kind === "join") for (const [left, right] of step.binding.keysOf(node)) this.link(step, left, right, true);
    const keys = node.kind === "select" ? [...node.groupBy, ...node.distinctOn] : node.kind === "call" ? node.over?.partitionBy : [];
    for (const key of keys ?? []) for (const column of this.origins.of(step, key)) this.grouping.add(column);
    if (node.kind === "set-operation" && !(node.all && node.operator === "union"))
      for (const column of step.binding.relationOf(node).columns) this.link(step, column, column, false);
    if (node.kind === "between") for (const end of [node.low, node.high]) this.link(step, node.operand, end, false);
    if (node.kind === "call" && !node.over) this.link(step, node, node, false);
    if (!("right" in node) || node.kind === "join" || !node.left) return;
    this.link(step, node.left, node.right, node.kind === "distinct-from" || node.operator === "=");
  }
  link(step, left, right, isEqual) {
    const [ones, others] = [this.origins.of(step, left), this.origins.of(step, right)];
    const all = [.../* @__PURE__ */ new Set([...ones, ...others])];
    if (all.length <= MOST_RELATED) {
      for (const one of all) for (const other of all) if (one !== other) (0, import_group_shared.addTo)(this.related, one, other);
    }
    if (!isEqual) return;
    const keysOf = (side, origins) => origins.length <= 2 ? origins : this.carried.of(step, side);
    if (ones.length > 1 && ones.length === others.length && this.carried.of(step, left).length === 0)
      for (const [place, one] of ones.entries()) this.joined.push([one, others[place] ?? one]);
    else
      for (const one of keysOf(left, ones)) for (const other of keysOf(right, others)) this.joined.push([one, other]);
  }
  readFilters(step, condition) {
    const columnsOf = (subject) => {
      const origins = this.origins.of(step, subject);
      return origins.length <= 2 ? origins : this.carried.of(step, subject);
    };
    const want = (subject, values, beyond = 0) => {
      for (const column of columnsOf(subject))
        for (const value of values) (0, import_group_shared.addTo)(this.wanted, column, { value, beyond });
    };
    const valuesOf2 = (parts) => parts.filter(isConstant).flatMap((part) => {
      const nodes = (0, import_sql_walk_shared.nodesIn)(part);
      if (nodes.some((node) => node.kind === "operation" || node.kind === "call" && node.args.length === 0))
        return [];
      return nodes.flatMap((node) => node.kind === "literal" && node.type !== "null" ? node.value : []).slice(0, 1);
    });
    for (const part of (0, import_sql_walk_shared.conjunctsOf)(condition)) {
      if (part.kind === "or") for (const operand of part.operands) this.readFilters(step, operand);
      else if (part.kind === "in" && !part.negated) want(part.operand, valuesOf2(part.list));
      else if (part.kind === "between" && !part.negated) want(part.operand, valuesOf2([part.low]), 1);
      else if (part.kind === "is" && part.value === "null" && !part.negated) want(part.operand, [null]);
      else if (part.kind === "is" && part.value !== "null")
        want(part.operand, [String(part.value === "true" !== part.negated)]);
      else if (part.kind === "not" && step.binding.columnOf(part.operand)) want(part.operand, ["false"]);
      else if (part.kind === "column") want(part, ["true"]);
      else if (part.kind === "operation" && part.left) {
        const values = valuesOf2([part.left, part.right]);
        const direction = (part.operator.startsWith(">") ? 1 : -1) * (isConstant(part.left) ? -1 : 1);
        if (part.operator === "=") want(part, values);
        if (ORDERINGS.includes(part.operator)) want(part, values, direction);
        if (LIKES.slice(0, 2).includes(part.operator))
          want(
            part,
            values.map((value) => value.replaceAll("%", ""))
          );
      }
    }
  }
};
var SIGNATURES = `
  select proname, json_build_object(
    'returns', prorettype::regtype::text, 'returnsSet', proretset, 'isStrict', proisstrict,
    'source', case when lanname = 'sql' then prosrc end,
    'parameters', array(
      select json_build_object('name', proargnames[place], 'type', type::regtype::text)
      from unnest(proargtypes) with ordinality own (type, place) order by place))
  from pg_catalog.pg_proc join pg_catalog.pg_language on pg_language.oid = prolang
  where pronamespace = to_regnamespace('dbt_gate')`;
var SOME_MOMENT = Date.UTC(2024, 2, 25, 9, 30);
var DAYS = [
  "YYYY-MM-DD",
  "MM/DD/YYYY",
  "DD/MM/YYYY",
  "YYYYMMDD",
  "YYYY/MM/DD",
  "DD-MM-YYYY",
  "MM-DD-YYYY",
  "DD.MM.YYYY"
];
var TEMPLATES = [
  ...DAYS.flatMap((day) => [`${day} HH24:MI:SS`, day]),
  ...[
    'YYYY-MM-DD"T"HH24:MI:SS',
    'YYYY-MM-DD"T"HH24:MI:SS"Z"',
    'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"',
    "MM/DD/YYYY HH12:MI:SS AM"
  ],
  ...["Mon DD, YYYY", "DD Mon YYYY", "DD-Mon-YYYY", "MM/DD/YY", "YYYY-MM", "YYYYMM", "Mon YYYY"]
];
var PARAMETER = "dbt_gate_";
function withNamedParameters(source) {
  const signs = [...(0, import_sql_lexer_shared.tokensOf)(source)].filter(({ text }) => text === "$");
  return signs.reduceRight((sql, { start, end }) => sql.slice(0, start) + PARAMETER + sql.slice(end), source);
}
var Routines = class {
  constructor(database, trees) {
    this.database = database;
    this.trees = trees;
  }
  database;
  trees;
  /** Postgres's, with the types of their results. */
  semantics = {
    ...import_sql_binder_bind_shared.POSTGRES,
    typeOf: (node, parts) => {
      const signature = node.kind === "call" && (0, import_sql_binder_bind_shared.isRoutine)(node) ? this.signatures.get(node.name) : void 0;
      return signature ? (0, import_sql_binder_bind_shared.storedType)(signature.returns) : import_sql_binder_bind_shared.POSTGRES.typeOf(node, parts);
    }
  };
  signatures = /* @__PURE__ */ new Map();
  known = /* @__PURE__ */ new Map();
  /** Nothing for another function, or for one in a query that was not given to `learn`. */
  of(call2) {
    return (0, import_sql_binder_bind_shared.isRoutine)(call2) ? this.known.get(call2.name) : void 0;
  }
  async learn(query) {
    for (const node of (0, import_sql_walk_shared.nodesIn)(query)) {
      if (node.kind !== "call" || !(0, import_sql_binder_bind_shared.isRoutine)(node) || this.known.has(node.name)) continue;
      if (!this.signatures.has(node.name)) {
        const { rows } = await this.database.withConnection((connection) => connection.query(SIGNATURES));
        this.signatures = new Map(rows.map(([name, json]) => [name ?? "", JSON.parse(json ?? "")]));
      }
      const signature = this.signatures.get(node.name);
      const stem = node.name.slice(0, node.name.lastIndexOf("_"));
      const { returnsSet: returnsSet2 = false, isStrict: isStrict2 = false } = signature ?? {};
      const body = signature && await this.bodyOf(signature);
      const template = signature && !body ? await this.templateOf(node.name, signature) : void 0;
      this.known.set(node.name, { stem, returnsSet: returnsSet2, isStrict: isStrict2, body, template });
    }
  }
  /** The first template in which it reads one moment back. A second text is a zone. */
  async templateOf(name, { parameters, returns }) {
    const readsText = [1, 2].includes(parameters.length) && parameters.every(({ type }) => type === "text");
    if (!readsText || !(0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfType)(returns))) return void 0;
    return this.database.withConnection(async (connection) => {
      for (const template of TEMPLATES) {
        const args = [(0, import_sources_constraints_range_shared.formatMoment)(SOME_MOMENT, "timestamp", template), "UTC"].slice(0, parameters.length);
        const sql = `select date_part('month', dbt_gate.${(0, import_sql_quoting_shared.quoteName)(name)}(${args.map(import_sql_quoting_shared.quoteText)}))`;
        const result = await (0, import_database_refusals_shared.orRefusal)(connection.query(sql));
        if ("rows" in result && Number(result.rows[0]?.[0]) === new Date(SOME_MOMENT).getUTCMonth() + 1)
          return template;
      }
      return void 0;
    });
  }
  /** Nothing for one with a subquery, or one that picks its way by patterns, as a cast of text does. */
  async bodyOf({ source, parameters }) {
    const query = source === null ? void 0 : await this.trees.of(withNamedParameters(source));
    const expression = query?.kind === "select" && query.from.length === 0 ? query.items[0]?.expression : void 0;
    const isPlain = expression && !(0, import_sql_walk_shared.nodesIn)(expression).some(
      (node) => (0, import_sql_walk_shared.isQuery)(node) || node.kind === "operation" && MATCHES.includes(node.operator)
    );
    if (!query || !isPlain) return void 0;
    await this.learn(query);
    const places = /* @__PURE__ */ new Map();
    for (const [place, { name, type }] of parameters.entries())
      for (const own of [`${PARAMETER}${place + 1}`, ...name ? [name] : []])
        places.set({ name: own, type: (0, import_sql_binder_bind_shared.storedType)(type), source: { kind: "computed", expressions: [] } }, place);
    return { expression, binding: (0, import_sql_binder_bind_shared.bind)(query, () => void 0, this.semantics, [...places.keys()]), places };
  }
};
var SAMPLES = { seed: 1e3, other: 40 };
var CATALOG_SCHEMAS = ["pg_catalog", "information_schema"];
var Obstacle = class extends Error {
};
function tablesIn(query) {
  return (0, import_sql_walk_shared.nodesIn)(query).filter((node) => node.kind === "table");
}
function qualified(query) {
  const ctes = new Set((0, import_sql_walk_shared.nodesIn)(query).flatMap((node) => "ctes" in node ? node.ctes.map(({ name }) => name) : []));
  const isBare = ({ schema, name }) => !schema && !ctes.has(name) && !name.startsWith("pg_");
  if (!tablesIn(query).some(isBare)) return query;
  return (0, import_sql_walk_shared.rewrite)(query, (node) => node.kind === "table" && isBare(node) ? { ...node, schema: "public" } : node);
}
var Pipelines = class {
  constructor(builds, origins) {
    this.builds = builds;
    this.origins = origins;
    this.routines = new Routines(builds.head.warehouse.database, builds.trees);
    const outside = ["template-database", "setup-sql"];
    this.hasOutsideRows = !builds.showsValues || [...origins.values()].some(({ origin }) => outside.includes(origin));
  }
  builds;
  origins;
  relations = /* @__PURE__ */ new Map();
  layouts = /* @__PURE__ */ new Map();
  hasOutsideRows;
  aliases = 0;
  routines;
  /** A model of that side with all above it. Throws an `Obstacle`. */
  async model(side, node) {
    const above = (0, import_sources_needs_shared.feeding)(this.projectOf(side), [node.id]);
    await this.describe(above.flatMap((one) => this.storedNameOf(side, one) ?? []));
    const relation = await this.relationOf(side, node);
    if (relation?.kind !== "step") throw new Obstacle("its SQL has syntax that cannot be run on other rows");
    return relation;
  }
  /** Any query over the relations that a node of that side reads, such as a test's. */
  async step(side, node, written, columns = []) {
    const query = qualified(written);
    const project = this.projectOf(side);
    const parents = new Map((0, import_project_inputs_shared.inputsOf)(project, node).relations.map((one) => [(0, import_run_warehouse_shared.sqlName)(one.relation), one]));
    const reads = /* @__PURE__ */ new Map();
    for (const table of tablesIn(query)) {
      if (!table.schema || CATALOG_SCHEMAS.includes(table.schema)) continue;
      const name = (0, import_findings_noise_sources_shared.tableName)(table);
      const parent = parents.get(name) ?? this.builtAt(project, name, node);
      const relation = parent ? await this.relationOf(side, parent) : await this.inputOf(name, name, void 0);
      if (relation) reads.set(name, relation);
    }
    await this.routines.learn(query);
    return this.over(reads, { query, columns, node, label: (0, import_project_nodes_shared.displayName)(node) });
  }
  /** The same query over other relations. */
  over(reads, { query, columns, node, label }) {
    const catalog = (table) => {
      const relation = table.schema ? reads.get((0, import_findings_noise_sources_shared.tableName)(table)) : void 0;
      const typed = relation?.columns.map(({ name, bareType }) => ({ name, type: (0, import_sql_binder_bind_shared.storedType)(bareType) }));
      return relation && typed && { id: relation.alias, columns: typed };
    };
    const binding = (0, import_sql_binder_bind_shared.bind)(query, catalog, this.routines.semantics);
    return { kind: "step", alias: this.newAlias(), query, binding, reads, columns, node, label };
  }
  newAlias() {
    return `dbt_gate_relation_${++this.aliases}`;
  }
  /** What a table that is named without `ref()` is, unless the reader is not built after it. */
  builtAt(project, name, reader) {
    const known = [
      ...(0, import_sources_needs_shared.feeding)(project, [reader.id]),
      ...[...project.nodes.values()].filter((one) => one.kind === "source")
    ];
    return known.find(
      (one) => one !== reader && (0, import_project_nodes_shared.hasRelation)(one) && !(0, import_project_nodes_shared.isEphemeral)(one) && (0, import_run_warehouse_shared.sqlName)(one.relation) === name
    );
  }
  projectOf(side) {
    return side === "base" && this.builds.base?.project || this.builds.head.compiler.project;
  }
  successorOf({ id }) {
    const { head, renames } = this.builds;
    return head.compiler.project.nodes.get([...renames].find(([, former]) => former === id)?.[0] ?? id);
  }
  storedNameOf(side, node) {
    const own = side === "base" ? this.builds.base?.tableOf(node.id) : void 0;
    return own ?? ((0, import_project_nodes_shared.hasRelation)(node) && (node.kind === "source" || (0, import_project_nodes_shared.isBuilt)(node)) ? (0, import_run_warehouse_shared.sqlName)(node.relation) : void 0);
  }
  async describe(names) {
    const missing = [...new Set(names)].filter((name) => !this.layouts.has(name));
    if (missing.length === 0) return;
    const found = await this.builds.head.warehouse.database.withConnection((one) => readLayouts(one, missing));
    for (const name of missing) this.layouts.set(name, found.get(name));
  }
  async relationOf(side, node) {
    const key = `${side} ${node.id}`;
    if (!this.relations.has(key)) this.relations.set(key, await this.make(side, node));
    return this.relations.get(key);
  }
  async make(side, node) {
    const { head, base } = this.builds;
    const runner = side === "base" ? base?.runner : head;
    const outcome = runner?.outcomes.get(node.id);
    const successor = side === "base" ? this.successorOf(node) : void 0;
    const stored = this.storedNameOf(side, node);
    if (stored === void 0) return void 0;
    if (successor && !outcome && node.kind === "model" && !(0, import_project_nodes_shared.isEphemeral)(successor))
      return this.relationOf("head", successor);
    const query = runner && await this.queryOf(runner, node, outcome);
    if (!query) {
      const shared2 = successor && await this.relationOf("head", successor);
      return shared2?.kind === "input" ? shared2 : this.inputOf(stored, (0, import_project_nodes_shared.displayName)(node), node);
    }
    await this.describe([stored]);
    const step = await this.step(side, node, query, this.layouts.get(stored)?.columns);
    const isConstant2 = [...step.reads.values()].every(
      (one) => one.kind === "input" && one.isKnown && one.node?.kind === "model"
    );
    if (isConstant2 && side === "head" && !this.builds.affected.has(node.id))
      return this.inputOf(stored, (0, import_project_nodes_shared.displayName)(node), node, true);
    const isSame2 = successor && (0, import_run_outcome_shared.postgresSqlOf)(head.outcomes.get(successor.id)) === (0, import_run_outcome_shared.postgresSqlOf)(outcome);
    const shared = isSame2 ? await this.relationOf("head", successor) : void 0;
    const readsSame = shared?.kind === "step" && [...step.reads].every(([name, one]) => shared.reads.get(name) === one);
    return readsSame ? shared : step;
  }
  /** Nothing for a node whose rows do not follow from a query that can run again. */
  async queryOf(runner, node, outcome) {
    const { project } = runner.compiler;
    if (node.kind !== "model" || outcome?.status !== "success" || (0, import_sources_needs_shared.isStoodIn)(project, node)) return void 0;
    const query = await this.builds.trees.of((0, import_run_outcome_shared.postgresSqlOf)(outcome) || void 0);
    if (!query || (0, import_findings_noise_sources_shared.sqlReading)(query, /* @__PURE__ */ new Map()) === void 0) return void 0;
    if (outcome.sqlMayHoldValues && await readsRows(runner, node))
      throw new Obstacle(`the SQL of \`${(0, import_project_nodes_shared.displayName)(node)}\` is made from rows that must not be shown`);
    if (this.hasOutsideRows && await callsReader(runner, query))
      throw new Obstacle(`\`${(0, import_project_nodes_shared.displayName)(node)}\` calls a function that may read rows from outside`);
    return query;
  }
  async inputOf(stored, label, node, isKnown = node?.kind === "seed") {
    const known = this.relations.get(stored);
    if (known?.kind === "input") return known;
    await this.describe([stored]);
    const layout = this.layouts.get(stored);
    if (!layout) return void 0;
    const origin = node && this.origins.get(node.id)?.origin;
    const isOwn = isKnown || origin === "fixture" || origin === "seed" || !this.hasOutsideRows;
    const samples = isOwn ? await this.sample(stored, layout, SAMPLES[node?.kind === "seed" ? "seed" : "other"]) : [];
    const table = {
      ...layout,
      kind: "input",
      alias: this.newAlias(),
      label: node ? label : label.replaceAll('"', ""),
      node,
      stored,
      isKnown,
      samples: samples.map((row) => row.slice(1)),
      size: isKnown ? Number(samples[0]?.[0] ?? 0) : 0
    };
    this.relations.set(stored, table);
    return table;
  }
  /** Each row starts with the count of all. */
  async sample(stored, { columns }, most) {
    const cells = columns.map(({ name }) => `${(0, import_sql_quoting_shared.quoteName)(name)}::text`);
    const sql = `select ${[`(select count(*) from ${stored})`, ...cells]} from ${stored} limit ${most}`;
    const result = await (0, import_database_refusals_shared.orRefusal)(this.builds.head.warehouse.database.withConnection((one) => one.query(sql)));
    return "rows" in result ? result.rows : [];
  }
};
function readsRows({ compiler, warehouse, outcomes }, node) {
  const { ephemerals } = (0, import_project_inputs_shared.inputsOf)(compiler.project, node);
  if (ephemerals.length === 0) return outcomes.get(node.id)?.sqlMayHoldValues === true;
  return (0, import_run_session_shared.withSession)(warehouse.database, async (session) => {
    for (const one of [...ephemerals, node].filter(import_project_nodes_shared.hasCode)) {
      const sql = await (async () => compiler.compile(compiler.scopeOf(one, session)))().catch(import_database_refusals_shared.unlessFatal);
      if (sql === void 0) return true;
    }
    return session.readRows;
  });
}
async function callsReader({ warehouse }, query) {
  const calls = (0, import_sql_walk_shared.nodesIn)(query).filter((node) => node.kind === "call");
  const own = calls.filter((call2) => !(0, import_sql_binder_bind_shared.isBuiltIn)(call2) && !(0, import_sql_binder_bind_shared.isRoutine)(call2)).map(({ name }) => name);
  if (own.length === 0) return false;
  const { rows } = await warehouse.database.withConnection(
    (connection) => connection.query(`
      select proname from pg_catalog.pg_proc where oid >= 16384 and prokind = 'f'
        and prolang not in (select oid from pg_catalog.pg_language where lanname in ('c', 'internal'))
        and (provolatile <> 'i' or pg_get_functiondef(oid) ~* '\\mfrom\\M')`)
  );
  return rows.some(([name]) => own.includes(name ?? ""));
}
function unsharedInputs(one, other) {
  const [left = [], right = []] = [one, other].map((step) => withAncestors([step]).filter(isInput));
  return [...left.filter((table) => !right.includes(table)), ...right.filter((table) => !left.includes(table))];
}
var marks = /* @__PURE__ */ new WeakMap();
function markOf2(node) {
  const mark = marks.get(node) ?? (node.kind === "column" ? node.name : (0, import_sql_walk_shared.fingerprintWith)(node, markOf2));
  marks.set(node, mark);
  return mark;
}
function surplusOf(before, after) {
  const counts = /* @__PURE__ */ new Map();
  for (const key of after) counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const key of before) counts.set(key, (counts.get(key) ?? 0) - 1);
  return new Set(after.filter((key) => (counts.get(key) ?? 0) > 0));
}
function wordOf(node) {
  if (node.kind === "literal") return [node.value];
  return node.kind === "operation" ? [node.operator] : node.kind === "column" || node.kind === "call" ? [node.name] : [];
}
function newWords(before, after) {
  return surplusOf((0, import_sql_walk_shared.nodesIn)(before).flatMap(wordOf), (0, import_sql_walk_shared.nodesIn)(after).flatMap(wordOf));
}
var keyOf = ({ expression, condition }) => `${condition && markOf2(condition)} ${markOf2(expression)}`;
function editedParts(before, after) {
  const added = surplusOf((0, import_sql_walk_shared.nodesIn)(before.query).map(markOf2), (0, import_sql_walk_shared.nodesIn)(after.query).map(markOf2));
  const isNew = (node) => added.has(markOf2(node));
  const newPlaces = surplusOf(before.guarded.map(keyOf), after.guarded.map(keyOf));
  const roots = new Set(after.guarded.map(({ expression }) => expression));
  return after.guarded.filter((place) => newPlaces.has(keyOf(place))).flatMap((place) => {
    const isOwn = (node) => node === place.expression || !roots.has(node);
    return (0, import_sql_walk_shared.nodesIn)(place.expression, (node) => isOwn(node) && !(0, import_sql_walk_shared.isQuery)(node)).filter((node) => isOwn(node) && !(0, import_sql_walk_shared.isQuery)(node) && isNew(node) && !(0, import_sql_walk_shared.childrenOf)(node).some(isNew)).map((node) => ({ mark: markOf2(node), words: (0, import_sql_walk_shared.nodesIn)(node).flatMap(wordOf), place }));
  });
}
var MOST_POINTS = 40;
var MOST_FILTERS = 12;
var MOST_BRANCHES = 500;
var number2 = (value) => ({ kind: "literal", type: "number", value: String(value) });
var equals = (left, value) => ({
  kind: "operation",
  operator: "=",
  left,
  right: number2(value)
});
var ownNodes = (root) => (0, import_sql_walk_shared.nodesIn)(root, (node) => !(0, import_sql_walk_shared.isQuery)(node));
var looksAround = (node) => (0, import_sql_binder_bind_shared.isAggregate)(node) || node.kind === "call" && node.over !== void 0;
function provided(conditions, result) {
  return conditions.reduceRight((inner2, when) => ({ kind: "case", branches: [{ when, result: inner2 }] }), result);
}
function oneIf(when) {
  return { kind: "case", branches: [{ when, result: number2(1) }], otherwise: number2(0) };
}
function withCtes(ctes, recursive, query) {
  if (ctes.length === 0) return query;
  const inner2 = { kind: "derived", query, lateral: false, alias: { name: "probed", columns: [] } };
  return { ...(0, import_sql_select_shared.selectOf)([{ kind: "star", qualifier: [] }], [inner2]), ctes, recursive };
}
var Points = class {
  constructor(select, wrap) {
    this.select = select;
    this.wrap = wrap;
  }
  select;
  wrap;
  points = [];
  get query() {
    return this.wrap({ ...this.select, items: [...this.select.items, ...this.points] });
  }
  get width() {
    return this.points.length;
  }
  /** A goal for each of the values. There are none once the probe is full. */
  add(expression, values) {
    const place = this.width;
    if (place >= MOST_POINTS) return [];
    this.points.push({ expression, alias: `point_${place}` });
    return values.map((value) => ({ probe: this, place, value }));
  }
};
var GoalFinder = class {
  constructor(matters) {
    this.matters = matters;
  }
  matters;
  all = [];
  guarded = [];
  /** A subquery that can see the rows around it cannot run by itself, so it counts as a part of its expression. */
  query(query, outer) {
    const { ctes, recursive } = query;
    for (const [place, cte] of ctes.entries())
      this.query(cte.query, (inner2) => outer(withCtes(recursive ? ctes : ctes.slice(0, place), recursive, inner2)));
    const wrap = (inner2) => outer(withCtes(ctes, recursive, inner2));
    if (query.kind === "set-operation") for (const operand of query.operands) this.query(operand, wrap);
    if (query.kind !== "select" || !this.matters(query)) return;
    this.select(query, wrap);
    for (const item of query.from.flatMap(import_sql_walk_shared.itemsIn)) {
      if (item.kind === "derived" && !item.lateral) this.query(item.query, wrap);
      if (item.kind === "join") this.join(item, wrap);
    }
  }
  select(select, wrap) {
    const { items, from, where, groupBy, having } = select;
    const rows = new Points((0, import_sql_select_shared.selectOf)([], from), wrap);
    const groups = new Points({ ...(0, import_sql_select_shared.selectOf)([], from), items, where, groupBy }, wrap);
    const passed = where ? [where] : [];
    const any = this.added(rows, provided(passed, number2(1)), [1]);
    const visit = (node, ofRows, ofGroups) => {
      if ((0, import_sql_walk_shared.isQuery)(node)) return;
      if (node.kind !== "case" || node.branches.length > MOST_BRANCHES || !this.matters(node)) {
        const inner2 = (0, import_sql_binder_bind_shared.isAggregate)(node) ? [passed, void 0] : [ofRows, ofGroups];
        for (const child of (0, import_sql_walk_shared.childrenOf)(node)) visit(child, inner2[0], inner2[1]);
        return;
      }
      const taken = numbered(node);
      const grouped = ofGroups ?? (ownNodes(taken).some(looksAround) ? [] : void 0);
      const results = [...node.branches.map(({ result }) => result), node.otherwise];
      const goals = this.added(grouped ? groups : rows, provided(grouped ?? ofRows, taken), [...results.keys()]);
      for (const [place, expression] of results.entries()) {
        const condition = node.branches[place]?.when;
        if (condition) this.guard({ expression: condition, goals: goals.slice(place) });
        if (condition) visit(condition, ofRows, ofGroups);
        if (!expression) continue;
        this.guard({ expression, condition, goals: goals.slice(place, place + 1) });
        const step = equals(taken, place);
        visit(expression, grouped ? ofRows : [...ofRows, step], grouped && [...grouped, step]);
      }
    };
    for (const { expression } of items) {
      if (!ownNodes(expression).some(import_sql_binder_bind_shared.isAggregate) || groupBy.length > 0) this.guard({ expression, goals: any });
      visit(expression, passed, void 0);
    }
    this.filters(rows, where);
    if (where) visit(where, [], void 0);
    this.filters(groups, having);
  }
  /** A filter's sides count for the rows that pass all the other filters. */
  filters(points, condition) {
    const filters = (0, import_sql_walk_shared.conjunctsOf)(condition);
    for (const expression of filters.length <= MOST_FILTERS ? filters : []) {
      const others = filters.filter((other) => other !== expression);
      this.guard({ expression, goals: this.added(points, provided(others, oneIf(expression)), [0, 1]) });
    }
  }
  /** A side has a row with no partner if keeping such rows gives more. That also holds for `using`. */
  join(join2, wrap) {
    const seesLeft = (item) => item.kind === "table-function" || item.kind === "derived" && item.lateral;
    if (!(join2.on ?? join2.using) || (0, import_sql_walk_shared.itemsIn)(join2).some(seesLeft)) return;
    const count = (type) => ({
      kind: "subquery",
      form: "scalar",
      query: (0, import_sql_select_shared.selectOf)([{ kind: "call", name: "count", args: [], star: true }], [{ ...join2, type }])
    });
    const sides = new Points((0, import_sql_select_shared.selectOf)([], []), wrap);
    for (const side of ["left", "right"])
      this.added(sides, oneIf({ kind: "operation", operator: ">", left: count(side), right: count("inner") }), [1]);
  }
  added(points, expression, values) {
    const goals = points.add(expression, values);
    for (const goal of goals) this.all.push(goal);
    return goals;
  }
  guard(guarded) {
    if (guarded.goals.length > 0) this.guarded.push(guarded);
  }
};
function numbered(node) {
  const branches = node.branches.map(({ when }, place) => ({ when, result: number2(place) }));
  return { ...node, branches, otherwise: number2(branches.length) };
}
function goalsOf(query, matters) {
  const finder = new GoalFinder(matters);
  finder.query(query, (inner2) => inner2);
  return finder;
}
function reachedSql({ width }, rows) {
  const lists = Array.from({ length: width }, (_, place) => `string_agg(distinct '${place}:' || point_${place}, ' ')`);
  return `(select concat_ws(' ', ${lists}) from ${rows})`;
}
var isAmong = ({ place, value }, reached) => reached.includes(`${place}:${value}`);
var MOST_PROBES = 8;
var MOST_WATCHED = { inputs: 96, work: 2e4 };
var Coverage = class {
  edited;
  probes;
  goals;
  reached = /* @__PURE__ */ new Set();
  harness;
  watched = 0;
  work = 0;
  /** Takes both versions in Postgres's SQL. Only the selects and cases that `matters` picks have goals. */
  constructor(base, head, matters = () => true) {
    const { all, guarded } = goalsOf(head, matters);
    const parts = editedParts({ query: base, guarded: goalsOf(base, () => true).guarded }, { query: head, guarded });
    const byUrgency = [...parts.flatMap(({ place }) => place.goals), ...all].map(({ probe }) => probe);
    this.probes = [...new Set(byUrgency)].slice(0, MOST_PROBES);
    const isProbed = ({ probe }) => this.probes.includes(probe);
    this.goals = all.filter(isProbed);
    this.edited = parts.filter(({ place }) => place.goals.every(isProbed));
  }
  /** Makes the function that names the goals that each trial reaches, for as long as that may tell something new. */
  watcher(search, pipelines, model) {
    const open = () => {
      const steps = this.probes.map(({ query }) => pipelines.over(model.reads, { ...model, query, columns: [] }));
      const expressions = this.probes.map((probe, place) => reachedSql(probe, steps[place]?.alias ?? ""));
      return search.probedHarness(steps, expressions).catch((error) => error instanceof Obstacle ? void 0 : Promise.reject(error));
    };
    return async (trials) => {
      const isEarly = this.watched < MOST_WATCHED.inputs && this.work < MOST_WATCHED.work;
      const wanted = isEarly ? this.goals : this.unreached().flatMap(({ place }) => place.goals);
      const due = new Set(wanted.filter((goal) => !this.reached.has(goal)).map(({ probe }) => probe));
      if (due.size === 0) return [];
      this.harness ??= open();
      const only = [...due].map((probe) => this.probes.indexOf(probe));
      const harness = await this.harness;
      const narrowed = trials.map((trial) => ({ ...trial, only, now: search.now }));
      const answers = harness ? await search.run(harness, narrowed) : [];
      this.watched += answers.filter(({ error }) => !error).length;
      this.work += answers.reduce((sum, { work }) => sum + work, 0);
      return answers.map(({ values }) => this.note(this.probes.map((_, place) => values[place])));
    };
  }
  /** The edited parts that neither the inputs that were watched nor the rows at hand reach. */
  async unreachedEdits(database) {
    if (this.harness && this.watched === 0) return [];
    const doubtful = /* @__PURE__ */ new Set();
    for (const probe of new Set(this.unreached().flatMap(({ place }) => place.goals.map((goal) => goal.probe)))) {
      const rows = (0, import_findings_noise_sources_shared.sqlReading)(probe.query, /* @__PURE__ */ new Map());
      const sql = `select ${reachedSql(probe, `(${rows}) probed`)}`;
      const result = rows && await (0, import_database_refusals_shared.orRefusal)(database.withConnection((connection) => connection.query(sql)));
      if (!result || result instanceof import_database_errors_shared.SqlError) doubtful.add(probe);
      else this.note(this.probes.map((own) => own === probe ? result.rows[0]?.[0] : void 0));
    }
    return this.unreached().filter(({ place }) => !place.goals.some(({ probe }) => doubtful.has(probe)));
  }
  /** Whether a row reached the same edit in some place. */
  reaches(mark) {
    return this.edited.some((part) => part.mark === mark && this.isReached(part));
  }
  isReached({ place }) {
    return place.goals.some((goal) => this.reached.has(goal));
  }
  unreached() {
    return this.edited.filter((part) => !this.isReached(part));
  }
  /** Takes what `reachedSql` gave for each probe. */
  note(answers) {
    const lists = new Map(this.probes.map((probe, place) => [probe, answers[place]?.split(" ") ?? []]));
    const hits = new Set(this.goals.filter((goal) => isAmong(goal, lists.get(goal.probe) ?? [])));
    for (const goal of hits) this.reached.add(goal);
    return this.goals.flatMap((goal, place) => hits.has(goal) ? `goal ${place}` : []);
  }
};
var ANY_NOON = Date.UTC(2025, 5, 30, 12);
var CALENDAR_FUNCTIONS = ["date_trunc", "date_part", "extract"];
var SHARE = 0.08;
var hasClock = (node) => (0, import_findings_noise_sources_shared.noiseIn)((0, import_sql_walk_shared.nodesIn)(node)).has("clock");
var takesPartOfClock = (node) => node.kind === "call" && CALENDAR_FUNCTIONS.includes(node.name) && hasClock(node) && !(0, import_sql_walk_shared.nodesIn)(node).some(({ kind }) => kind === "column");
function clocksFor(focus, rules, startedAt) {
  const steps = [...withAncestors(focus.steps).filter(isStep), ...rules.map(({ check }) => check)];
  if (!steps.some(({ query }) => hasClock(query))) return [{ now: ANY_NOON, share: 1 }];
  const midnight = startedAt.getTime() - startedAt.getTime() % import_sources_magnitude_shared.DAY;
  const year = startedAt.getUTCFullYear();
  const edited = [...focus.nodes.values()].flat().filter(isExpression);
  const days = edited.some(takesPartOfClock) ? [Date.UTC(year + 1, 7, 20), Date.UTC(year - 1, 10, 20)] : [midnight];
  const times = [...days.map((day) => day + import_sources_magnitude_shared.DAY / 2), ...edited.some(hasClock) ? [midnight] : []];
  return times.map((now, place) => ({ now, share: place === 0 ? 1 - SHARE * (times.length - 1) : SHARE }));
}
var POSITIONAL = ["row_number", "ntile", "lag", "lead", "first_value"];
var verbatim = (value) => ({ kind: "literal", type: "number", value });
var call = (name, ...args) => ({ kind: "call", name, args });
var cast = (operand, name) => ({
  kind: "cast",
  operand,
  type: { name, modifiers: [], isArray: false }
});
var ofTrial = (part) => `(select ${part} from dbt_gate_trial)`;
var [CLOCK, DRAW] = [ofTrial("clock"), ofTrial("draw")];
function pinned(query) {
  return (0, import_sql_walk_shared.rewrite)(query, (node) => {
    if ((0, import_findings_noise_sources_shared.isWrittenTime)(node))
      return node.kind === "cast" ? { ...node, operand: verbatim(CLOCK) } : { kind: "literal", type: "string", value: new Date(performance.timeOrigin).toISOString() };
    if (node.kind !== "call") return node;
    if ((0, import_findings_noise_sources_shared.readsClock)(node)) return cast(verbatim(CLOCK), import_findings_noise_sources_shared.CLOCKS.get(node.name) ?? "timestamptz");
    if (node.name === "age" && node.args.length === 1)
      return { ...node, args: [cast(verbatim(CLOCK), "date"), ...node.args] };
    if ((0, import_findings_noise_sources_shared.makesUuid)(node)) return verbatim(`md5(${DRAW}::text)::uuid`);
    return node.name === "random" && node.args.length === 0 ? verbatim(`(((${DRAW} % 997) + 997) % 997 / 997::float8)`) : node;
  });
}
function drawnOrder(values) {
  const hash = call("hashtextextended", cast({ kind: "row", items: values }, "text"), verbatim("0"));
  return {
    expression: { kind: "operation", operator: "#", left: hash, right: verbatim(DRAW) },
    descending: false,
    nullsFirst: false
  };
}
function nameOf(item) {
  return item.alias?.name ?? (item.kind === "table" ? item.name : void 0);
}
function identityOf(select, isGrouped) {
  if (select.groupBy.some(({ kind }) => kind === "grouping-set")) return void 0;
  if (isGrouped) {
    const named = (key) => key.kind === "literal" ? select.items[Number(key.value) - 1]?.expression : select.items.find(({ alias }) => key.kind === "column" && key.qualifier.length === 0 && alias === key.name)?.expression;
    return select.groupBy.map((key) => named(key) ?? key).filter((key) => key.kind !== "star" && !(0, import_sql_walk_shared.nodesIn)(key).some(import_sql_binder_bind_shared.isAggregate));
  }
  const names = select.from.flatMap(import_sql_walk_shared.itemsIn).flatMap((item) => nameOf(item) ?? []);
  return names.map((name) => ({ kind: "star", qualifier: [name] }));
}
function withTiesBroken(select) {
  const items = select.from.flatMap(import_sql_walk_shared.itemsIn);
  const isOrdered = items.every(
    (item) => item.kind === "table-function" || item.kind === "derived" && item.query.orderBy.length > 0
  );
  if (isOrdered) return select;
  const own = (0, import_sql_walk_shared.nodesIn)(select, (node) => !(0, import_sql_walk_shared.isQuery)(node));
  const identity = identityOf(select, select.groupBy.length > 0 || own.some(import_sql_binder_bind_shared.isAggregate));
  const last = identity?.length ? [drawnOrder(identity)] : [];
  const visit = (node) => {
    if ((0, import_sql_walk_shared.isQuery)(node)) return node;
    const inner2 = (0, import_sql_walk_shared.mapChildren)(node, visit);
    if (inner2.kind !== "call") return inner2;
    const { over, name, args, orderBy = [] } = inner2;
    const makesList = name.split("_").includes("agg") || name === "any_value";
    if (!over)
      return makesList && !inner2.distinct && !inner2.withinGroup && args.length > 0 ? { ...inner2, orderBy: [...orderBy, drawnOrder(args)] } : inner2;
    const { frame } = over;
    const isWhole = frame?.unit === "rows" || frame === void 0 && POSITIONAL.includes(name);
    const partitionBy = (0, import_sql_definitions_shared.sorted)(over.partitionBy);
    return { ...inner2, over: { ...over, partitionBy, orderBy: [...over.orderBy, ...isWhole ? last : []] } };
  };
  const changed = (0, import_sql_walk_shared.mapChildren)(select, visit);
  const picksRows = select.distinctOn.length > 0 || !select.distinct && !select.withTies && (select.limit || select.offset || select.orderBy.length > 0);
  if (!picksRows) return changed;
  const leading = select.distinctOn.slice(select.orderBy.length).map((expression) => ({ expression, descending: false, nullsFirst: false }));
  return { ...changed, orderBy: [...changed.orderBy, ...leading, ...last] };
}
function tiesDrawn(query) {
  return (0, import_sql_walk_shared.rewrite)(query, (node) => node.kind === "select" ? withTiesBroken(node) : node);
}
var MOST_WORK = 3e4;
var PLACES = 8;
var SET_UP = `
  create temporary sequence dbt_gate_work minvalue 0 maxvalue ${MOST_WORK};
  create function pg_temp.dbt_gate_probe(number int, outcome boolean) returns boolean
  stable language plpgsql cost 1 as $$
  declare
    seen text := current_setting('dbt_gate.seen');
    mark text := concat(' ', number, case when outcome then 't' when not outcome then 'f' else 'n' end);
  begin
    if strpos(seen, mark) = 0 then
      seen := set_config('dbt_gate.seen', seen || mark, true);
    end if;
    return outcome;
  end $$;
  create function pg_temp.dbt_gate_value(query text) returns text language plpgsql as $$
  declare
    result text;
  begin
    execute 'select (' || query || ')::text' into result;
    return result;
  exception when others then
    return null;
  end $$`;
function withHarnesses(database, work) {
  return (0, import_findings_context_shared.withScratch)(database, async (connection) => {
    await connection.query(SET_UP);
    return work(connection);
  });
}
async function valuesOf(connection, queries) {
  if (queries.length === 0) return [];
  const calls = queries.map((sql) => `pg_temp.dbt_gate_value(${(0, import_sql_quoting_shared.quoteText)(sql.replaceAll("\0", "?"))})`);
  return (await connection.query(`select ${calls}`)).rows[0] ?? [];
}
function comparable({ name, bareType }) {
  const sql = (0, import_sql_quoting_shared.quoteName)(name);
  if ((0, import_sources_kinds_shared.kindOfType)(bareType) === "numeric") return `trim_scale(round(${sql}::numeric, ${PLACES}))::text`;
  return bareType === "json" ? `${sql}::jsonb::text` : `${sql}::text`;
}
function digestSql({ alias, columns }, sets) {
  const digests = sets.map((names) => {
    const cells = names.flatMap((name) => columns.filter((column) => column.name === name).map(comparable));
    return `concat(count(*), ' ', sum(hashtextextended(array[${cells}]::text[]::text collate "C", 0)))`;
  });
  return `(select concat_ws(';', ${digests}) from ${alias})`;
}
function inputSql(table, place, filled) {
  const cells = table.columns.map((column) => {
    const cell = filled.includes(column) ? `(cells ->> ${filled.indexOf(column)})` : "null";
    return `${cell}::${cell === "null" && !column.remembered ? column.bareType : column.type} as ${(0, import_sql_quoting_shared.quoteName)(column.name)}`;
  });
  if (table.isKnown && table.node?.kind !== "seed") return `select * from ${table.stored}`;
  const rows = `${ofTrial("tables")} -> ${place}`;
  const made = `select ${cells} from jsonb_array_elements(nullif(${rows}, 'null')) cells`;
  return table.isKnown ? `${made} union all select * from ${table.stored} where ${rows} = 'null'` : made;
}
function stepSql(step, query) {
  const aliases = new Map([...step.reads].map(([name, { alias }]) => [name, { schema: void 0, name: alias }]));
  const sql = (0, import_sql_definitions_shared.emit)((0, import_findings_noise_sources_shared.reading)(pinned(query), aliases));
  if (step.columns.length === 0) return sql;
  const isKnown = step.binding.output.wildcards.length === 0;
  const cells = step.columns.map(
    ({ name, type }) => `${isKnown && !outputOf(step, name) ? "null" : (0, import_sql_quoting_shared.quoteName)(step.writtenNames?.get(name) ?? name)}::${type} as ${(0, import_sql_quoting_shared.quoteName)(name)}`
  );
  return `select ${cells} from (${sql}) step`;
}
function functionBody(ctes, expressions) {
  const wanted = expressions.map(
    (sql, place) => `case when coalesce(${ofTrial("wanted")} @> '{${place}}', true) then (${sql})::text end`
  );
  return `#variable_conflict use_column
    declare
      dbt_gate_done int := 0;
      dbt_gate_cursor refcursor;
      dbt_gate_values text[];
    begin
      while dbt_gate_done < cardinality($1) loop
        begin
          dbt_gate_values := array[setval('pg_temp.dbt_gate_work', 0)::text];
          open dbt_gate_cursor no scroll for
            select (
              with dbt_gate_trial as materialized (
                select dbt_gate_given -> 0 as tables, (dbt_gate_given ->> 1)::int8 as draw,
                  (dbt_gate_given ->> 2)::timestamptz as clock, (dbt_gate_given ->> 3)::int[] as wanted
              )${ctes.map((cte) => `,
${cte}`).join("")}
              select array[${wanted}]::text[])
            from unnest($1[dbt_gate_done + 1:]) dbt_gate_given;
          while dbt_gate_done < cardinality($1) loop
            dbt_gate_values := array[set_config('dbt_gate.seen', '', true), setval('pg_temp.dbt_gate_work', 0)::text];
            fetch dbt_gate_cursor into dbt_gate_values;
            return next json_build_array(currval('pg_temp.dbt_gate_work'), current_setting('dbt_gate.seen'), dbt_gate_values);
            dbt_gate_done := dbt_gate_done + 1;
          end loop;
          close dbt_gate_cursor;
        exception when others then
          return next json_build_array(currval('pg_temp.dbt_gate_work'), '', '{}'::text[], sqlstate, sqlerrm);
          dbt_gate_done := dbt_gate_done + 1;
        end;
      end loop;
    end`;
}
var Harness = class _Harness {
  constructor(connection, name, tables, now) {
    this.connection = connection;
    this.name = name;
    this.tables = tables;
    this.now = now;
  }
  connection;
  name;
  tables;
  now;
  static made = 0;
  /** Gives Postgres's refusal of queries that it cannot plan. */
  static async open(connection, request) {
    const { expressions, filled, now, queryOf = ({ query }) => query } = request;
    const relations = withAncestors(request.relations);
    const tables = new Map(
      relations.filter(isInput).map((table) => [table, table.columns.filter((one) => filled.has(one))])
    );
    const ctes = relations.map((one) => {
      const sql = one.kind === "step" ? stepSql(one, queryOf(one)) : inputSql(one, [...tables.keys()].indexOf(one), tables.get(one) ?? []);
      return `${one.alias} as ${isInput(one) && one.isKnown ? "not " : ""}materialized (${sql})`;
    });
    const body = functionBody(ctes, expressions);
    const name = `pg_temp.dbt_gate_trial_${++_Harness.made}`;
    const refusal = await (0, import_database_refusals_shared.orRefusal)(
      connection.query(`
        create function ${name}(jsonb[]) returns setof json language plpgsql
        set plan_cache_mode = force_generic_plan as ${(0, import_sql_quoting_shared.quoteText)(body)}`)
    );
    if (refusal instanceof import_database_errors_shared.SqlError) return refusal;
    const harness = new _Harness(connection, name, tables, now);
    const [{ error } = { error: void 0 }] = await harness.run([{ input: /* @__PURE__ */ new Map(), only: [] }]);
    return error ? new import_database_errors_shared.SqlError(error.message, { code: error.code, sql: body }) : harness;
  }
  async run(trials) {
    if (trials.length === 0) return [];
    const written = trials.map(({ input, draw: draw2 = 0n, now = this.now, only }) => {
      const tables = [...this.tables].map(([table, columns]) => {
        const rows2 = input.get(table)?.map((row) => columns.map((column) => row.get(column) ?? null));
        return rows2 ? draw2 < 0n ? rows2.reverse() : rows2 : table.isKnown ? null : [];
      });
      return [tables, String(draw2), new Date(now).toISOString(), only && `{${only}}`];
    });
    const json = JSON.stringify(written).replace(/(?<!\\)((?:\\\\)*)\\u(?:0000|d[89a-f]..)/g, "$1?");
    const { rows } = await this.connection.query(
      `select ${this.name}(array(select jsonb_array_elements(${(0, import_sql_quoting_shared.quoteText)(json)})))`
    );
    return rows.map(([cell]) => {
      const [work, seen, values, code, message] = JSON.parse(cell ?? "");
      return {
        values,
        work,
        marks: seen.split(" ").slice(1),
        ...code && { error: { code, message: message ?? "" } }
      };
    });
  }
};
var NOISE = { real: 2e-5, other: 1e-10, residue: 1e-9 };
var MOST_PAIRED = 300;
var NUMBER = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/;
function familyOf({ bareType }) {
  const kind = (0, import_sources_kinds_shared.kindOfType)(bareType);
  return (0, import_sources_kinds_shared.isNumber)(kind) ? "number" : (0, import_sources_kinds_shared.isJson)(kind) ? "json" : kind === "text" ? kind : bareType;
}
function comparedColumns(base, head, ignored) {
  const isShared = (column) => base.columns.some((other) => other.name === column.name && familyOf(other) === familyOf(column));
  return head.columns.filter((column) => isShared(column) && !ignored.has(column.name.toLowerCase())).map(({ name }) => name);
}
function rowsSql({ alias, columns }) {
  const cells = columns.map(({ name }) => `${(0, import_sql_quoting_shared.quoteName)(name)}::text`);
  return `(select coalesce(json_agg(array[${cells}]::text[]), '[]') from ${alias})`;
}
function outputOf2({ columns }, json) {
  return { columns, rows: JSON.parse(json ?? "[]") };
}
function projected({ columns, rows }, names) {
  const places = names.map((name) => columns.findIndex((column) => column.name === name)).filter((place) => place >= 0);
  return {
    columns: places.flatMap((place) => columns[place] ?? []),
    rows: rows.map((row) => places.map((place) => row[place] ?? null))
  };
}
function isSameCell(column, one = null, other = null) {
  if (one === other || one === null || other === null) return one === other;
  const kind = (0, import_sources_kinds_shared.kindOfType)(column.bareType);
  if (!(0, import_sources_kinds_shared.isNumber)(kind) && !(0, import_sources_kinds_shared.isJson)(kind) && !column.hasParts) return false;
  const isExact2 = (text) => /^-?\d+$/.test(text) && column.bareType !== "real" && column.bareType !== "double precision";
  const share = column.bareType === "real" ? NOISE.real : NOISE.other;
  const [left = [], right = []] = [one, other].map((text) => text.split(NUMBER));
  const isClose = (piece, place) => {
    const partner = right[place] ?? "";
    if (place % 2 === 0 || isExact2(piece) && isExact2(partner)) return piece.trim() === partner.trim();
    return Math.abs(Number(piece) - Number(partner)) <= NOISE.residue + share * Math.abs(Number(piece));
  };
  return left.length === right.length && left.every(isClose);
}
function unmatchedRows(before, after) {
  const waiting = /* @__PURE__ */ new Map();
  for (const row of before.rows) (0, import_group_shared.addTo)(waiting, JSON.stringify(row), row);
  const come = after.rows.filter((row) => !waiting.get(JSON.stringify(row))?.pop());
  const gone = [...waiting.values()].flat();
  if (gone.length > MOST_PAIRED) return [gone, come];
  const isNew = (row) => {
    const place = gone.findIndex(
      (old) => after.columns.every(
        (column, at) => isSameCell(column, old[at], row[at]) || isSameCell(before.columns[at] ?? column, old[at], row[at])
      )
    );
    if (place >= 0) gone.splice(place, 1);
    return place < 0;
  };
  const added = come.filter(isNew);
  return [gone, added];
}
var areSame = (one, other) => unmatchedRows(one, other).flat().length === 0;
var agree = (one, other, names) => areSame(projected(one, names), projected(other, names));
function steadyColumns(one, other, names, preferred) {
  const alone = names.filter((name) => agree(one, other, [name]));
  if (agree(one, other, alone)) return alone;
  const kept = [];
  for (const name of /* @__PURE__ */ new Set([...preferred.filter((name2) => alone.includes(name2)), ...alone]))
    if (agree(one, other, [...kept, name])) kept.push(name);
  return alone.filter((name) => kept.includes(name));
}
var EXACT_TESTS = ["not_null", "accepted_values", "relationships"];
function violationsSql(table, columns, demand, parent) {
  const names = columns.map((name) => `own.${(0, import_sql_quoting_shared.quoteName)(name)}`);
  const where = (condition) => `select 1 from ${table} own where ${condition}`;
  const isGiven2 = names.map((name) => `${name} is not null`);
  switch (demand.kind) {
    case "not-null":
      return where(`not (${isGiven2.join(" and ")})`);
    case "unique":
      return `${where(names.length === 1 ? `${isGiven2}` : "true")} group by ${names} having count(*) > 1`;
    case "accepted-values":
      return where(`${names} not in (${demand.values.map(import_sql_quoting_shared.quoteText)})`);
    case "relationship":
      return where(
        `${isGiven2} and not exists (select from ${parent} parent where parent.${(0, import_sql_quoting_shared.quoteName)(demand.target)}::text = ${names}::text)`
      );
    case "range":
      return void 0;
  }
}
function isStatistical(query) {
  return (0, import_sql_walk_shared.nodesIn)(query).some(
    (node) => node.kind === "select" && node.groupBy.length === 0 && (0, import_sql_walk_shared.nodesIn)(node, (inner2) => !(0, import_sql_walk_shared.isQuery)(inner2)).some(import_sql_binder_bind_shared.isAggregate)
  );
}
function boundsCount(check) {
  const isLarge = (node) => node.kind === "literal" && Number(node.value) > USUAL_ROWS;
  const isCount = (node) => {
    if (node.kind === "cast") return isCount(node.operand);
    let source = node.kind === "column" ? check.binding.columnOf(node)?.source : void 0;
    while (source?.kind === "read") source = source.column.source;
    return source?.kind === "selected" ? isCount(source.expression) : node.kind === "call" && node.name === "count";
  };
  return (0, import_sql_walk_shared.nodesIn)(check.query).some(
    (node) => (node.kind === "between" || node.kind === "operation" && COMPARISONS.includes(node.operator)) && (0, import_sql_walk_shared.childrenOf)(node).some(isCount) && (0, import_sql_walk_shared.childrenOf)(node).some((side) => isConstant(side) && (0, import_sql_walk_shared.nodesIn)(side).some(isLarge))
  );
}
var RuleReader = class {
  constructor(pipelines) {
    this.pipelines = pipelines;
  }
  pipelines;
  compiled = /* @__PURE__ */ new Map();
  language;
  /**
   * The rules that bear on the `relevant` columns. The model's own tests judge the `base`'s output, and count only if the
   * base has them: the change may be what makes them pass.
   */
  async of(head, base, relevant) {
    const { compiler } = this.pipelines.builds.head;
    const { project } = compiler;
    this.language = await (0, import_sources_facts_casts_shared.languageOf)(compiler);
    const above = [...withAncestors(base?.reads.values() ?? []), ...withAncestors(head.reads.values())];
    const byName = /* @__PURE__ */ new Map();
    for (const relation of above)
      if (relation.node && (0, import_project_nodes_shared.hasRelation)(relation.node)) byName.set((0, import_run_warehouse_shared.sqlName)(relation.node.relation), relation);
    if (base && head.node && (0, import_project_nodes_shared.hasRelation)(head.node)) byName.set((0, import_run_warehouse_shared.sqlName)(head.node.relation), base);
    const rules = await this.ofTables([...new Set(above)]);
    const nodes = [...byName.values()].flatMap(
      (one) => project.nodes.get((one === base ? head : one).node?.id ?? "") ?? []
    );
    const inlined = [...nodes, head.node].flatMap((node) => node ? (0, import_project_inputs_shared.inputsOf)(project, node).ephemerals : []);
    const ids = new Set([...nodes, ...inlined].flatMap(({ id }) => project.graph.childrenOf(id)));
    const tests = [...ids].map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter((node) => node.kind === "test");
    for (const test of tests) {
      const { relations, ephemerals } = (0, import_project_inputs_shared.inputsOf)(project, test);
      const read = relations.map(({ relation }) => byName.get((0, import_run_warehouse_shared.sqlName)(relation)));
      const isNew = !this.pipelines.builds.base?.project.nodes.has(test.id);
      if (read.includes(void 0) || base && isNew && read.includes(base)) continue;
      const ofBase = ephemerals.length > 0 && !isNew;
      const rule = await this.ofTest(test, byName, relevant, ofBase);
      if (rule) rules.push(rule);
    }
    for (const { node } of byName.values()) {
      if (node?.kind !== "model" || !node.columns.some(({ constraints }) => constraints.length > 0)) continue;
      for (const declaration of this.declarations(node)) rules.push(...await this.written(declaration, byName));
    }
    return rules.filter((rule) => bearsOn(rule, relevant));
  }
  declarations(node) {
    const { language } = this;
    const { project } = this.pipelines.builds.head.compiler;
    if (!language || node.kind !== "test" && node.kind !== "model") return [];
    return (0, import_sources_queries_declarations_shared.declarationsOf)(node, { project, language, reach: "all", onBase: true });
  }
  /** The constraints that a dump gave its tables. */
  async ofTables(relations) {
    const tables = relations.filter(isInput);
    const rules = [];
    for (const table of tables) {
      for (const { name } of table.columns.filter(({ notNull }) => notNull))
        rules.push(await this.rule(table, [name], { kind: "not-null" }));
      for (const key of table.keys) rules.push(await this.rule(table, key, { kind: "unique" }));
      for (const { column, table: stored, target } of table.foreignKeys) {
        const parent = tables.find((other) => other.stored === stored);
        if (parent) rules.push(await this.rule(table, [column], { kind: "relationship", parent, target }));
      }
      for (const condition of table.checks) {
        const check = await this.checkOf(`select 1 from own.own where not (${condition})`, table);
        if (check) rules.push({ subject: table, columns: [], demand: void 0, isPartial: false, check });
      }
    }
    return rules.filter((rule) => rule !== void 0);
  }
  async checkOf(sql, subject, parent = subject) {
    const query = await this.pipelines.builds.trees.of(sql);
    const reads = /* @__PURE__ */ new Map([
      ['"own"."own"', subject],
      ['"own"."parent"', parent]
    ]);
    return query && this.pipelines.over(reads, { query, columns: [], node: void 0, label: subject.label });
  }
  async rule(subject, columns, demand) {
    const sql = violationsSql("own.own", columns, demand, "own.parent");
    const check = await this.checkOf(sql, subject, demand.kind === "relationship" ? demand.parent : subject);
    return check && { subject, columns, demand, isPartial: false, check };
  }
  async written(declaration, byName) {
    const { subject, columns, demand } = demandOf(declaration, byName) ?? {};
    const rule = subject && columns && demand && await this.rule(subject, columns, demand);
    return rule ? [rule] : [];
  }
  async ofTest(test, byName, relevant, ofBase) {
    const [declaration] = this.declarations(test);
    const declared = declaration && demandOf(declaration, byName);
    const isPartial = test.config.get("where") != null;
    const isExact2 = !isPartial && ((0, import_sources_queries_declarations_shared.isUniqueTest)(test) || EXACT_TESTS.includes(test.generic?.name ?? ""));
    if (declared?.demand && isExact2 && !test.generic?.arguments.has("row_condition"))
      return this.rule(declared.subject, declared.columns, declared.demand);
    if (declared && !bearsOn(declared, relevant)) return void 0;
    const query = await this.compile(test, ofBase);
    if (!query || isStatistical(query)) return void 0;
    await this.pipelines.routines.learn(query);
    const check = this.pipelines.over(byName, { query, columns: [], node: test, label: test.name });
    if (boundsCount(check)) return void 0;
    const named = new Set(
      (0, import_sql_walk_shared.nodesIn)(query).flatMap((node) => node.kind === "table" && check.binding.rangeOf(node)?.table?.id || [])
    );
    const reads = new Map([...byName].filter(([, { alias }]) => named.has(alias)));
    const [subject] = reads.values();
    return subject && {
      subject,
      columns: [],
      demand: void 0,
      ...declared,
      isPartial: !isExact2,
      check: { ...check, reads }
    };
  }
  /** A test of an ephemeral model holds that model's SQL, so it is read from the base, as the change may break it. */
  async compile(test, ofBase) {
    const { head, base, trees } = this.pipelines.builds;
    const { compiler } = ofBase && base?.runner || head;
    const own = compiler.project.nodes.get(test.id);
    if (!this.compiled.has(test) && own?.kind === "test") {
      const sql = await (0, import_run_session_shared.withSession)(head.warehouse.database, async (session) => {
        const written = await compiler.compile(compiler.scopeOf(own, session));
        return session.readRows ? void 0 : session.toPostgres(written);
      }).catch(import_database_refusals_shared.unlessFatal);
      this.compiled.set(test, await trees.of(sql));
    }
    return this.compiled.get(test);
  }
};
function demandOf(declaration, byName) {
  const resolve = ({ relation = "", expression }) => {
    const found = byName.get(relation);
    const name = expression?.kind === "column" && expression.qualifier.length === 0 ? expression.name : void 0;
    return name && found?.columns.some((column) => column.name === name) ? { relation: found, name } : void 0;
  };
  const resolved = declaration.columns.flatMap((reference) => resolve(reference) ?? []);
  if (!resolved[0] || resolved.length < declaration.columns.length) return void 0;
  const about = { subject: resolved[0].relation, columns: resolved.map(({ name }) => name) };
  switch (declaration.kind) {
    case "not-null":
    case "unique":
      return { ...about, demand: { kind: declaration.kind } };
    case "accepted-values":
      return { ...about, demand: declaration };
    case "range": {
      const [least, most] = declaration.bounds.map(({ bound }) => Number.isNaN(bound) ? void 0 : bound);
      return { ...about, demand: { kind: "range", least: least ?? -Infinity, most: most ?? Infinity } };
    }
    case "relationship": {
      const target = resolve(declaration.target);
      return { ...about, demand: target && { kind: "relationship", parent: target.relation, target: target.name } };
    }
    default:
      return { ...about, demand: void 0 };
  }
}
function addRule(relevance, { subject, columns, check }) {
  for (const name of columns) relevance.addColumn(subject, name);
  const conditions = check ? (0, import_sql_walk_shared.nodesIn)(check.query).filter((node) => node.kind === "column") : [];
  if (check) for (const node of conditions) relevance.addExpression(check, node);
  return relevance;
}
function bearsOn(rule, relevant) {
  const { subject, demand } = rule;
  if (demand?.kind === "unique") return true;
  const isJoined = subject.kind === "step" && (0, import_sql_walk_shared.nodesIn)(subject.query).some((node) => node.kind === "join" && node.type !== "inner");
  if (demand?.kind === "not-null" && isJoined) return true;
  return [...addRule(new Relevance(), rule).columns].some((column) => relevant.columns.has(column));
}
var MOST_KEPT_ROWS = 120;
var DISAGREED = "disagreed ";
var Explorer = class {
  constructor(maker, random, probes) {
    this.maker = maker;
    this.random = random;
    this.probes = probes;
  }
  maker;
  random;
  probes;
  features = /* @__PURE__ */ new Map();
  /** One for each set of broken rules, so that those which cannot be mended crowd out no others. */
  nearMisses = /* @__PURE__ */ new Map();
  async propose(count) {
    const { maker, random } = this;
    const features = [...this.features.values()];
    const top = Math.max(1, ...features.map(({ best }) => best.score));
    const weights = new Map(
      features.map((one) => [
        one,
        one.weight * (Math.max(one.best.score, 1) / top) ** 3 / Math.sqrt(one.count) / (1 + one.best.work / 1e3)
      ])
    );
    const misses = [...this.nearMisses.values()];
    const anyKept = () => random.weighted(features, (one) => weights.get(one) ?? 0)?.best;
    const next = async (place) => {
      const steered = place % 3 === 2 && await maker.steered(random.chance(0.3) ? anyKept()?.input : void 0);
      if (steered) return steered;
      const missed = random.chance(0.4) ? random.weighted(misses, ({ broken }) => 1 / broken) : void 0;
      if (missed) return maker.variant(missed.input, missed.suspects);
      const parent = random.chance(0.75) ? anyKept() : void 0;
      if (!parent) return maker.fresh();
      return place % 12 === 0 && maker.grown(parent.input) || maker.variant(parent.input);
    };
    const trials = [];
    while (trials.length < count) trials.push({ input: await next(trials.length), draw: random.of([0n, -1n]) });
    return trials;
  }
  /** Whether the edited conditions of the two versions went different ways. */
  disagree(reached) {
    const [ones = [], others = []] = this.probes.sides.map(
      (side) => side.map((number3) => [..."tfn"].filter((outcome) => reached.has(`${number3}${outcome}`)).join())
    );
    return ones.length === others.length && ones.some((outcomes, place) => outcomes !== others[place]);
  }
  /** `shape` has a letter for each thing that is known of the outputs, such as whether a model had rows. */
  learn(input, { marks: marks2, work }, shape, goals = []) {
    const names = new Map([...shape].map((letter, place) => [`${place} ${letter}`, false]));
    for (const goal of goals) names.set(goal, false);
    const reached = new Set(marks2);
    for (const mark of marks2) names.set(mark, this.probes.edited.has(Number.parseInt(mark, 10)));
    const rows = rowCount(input);
    if (rows > MOST_KEPT_ROWS) return;
    const ofEdit = [...reached].filter((name) => names.get(name)).length;
    const reach = reached.size + 2 * ofEdit + 2 * shape.replaceAll("0", "").length;
    const kept = { input, work, score: reach - rows / 4 - Math.log2(1 + work / 100) };
    const weights = new Map([...names].map(([name, isEdited]) => [name, isEdited ? 4 : 1]));
    if (this.disagree(reached)) for (const [name, weight] of [...weights]) weights.set(DISAGREED + name, 2 * weight);
    for (const [name, weight] of weights) {
      const feature = this.features.get(name) ?? { best: kept, count: 0, weight };
      feature.count++;
      if (kept.score >= feature.best.score - 0.1) feature.best = kept;
      this.features.set(name, feature);
    }
  }
  /** Takes note of which inputs the queries ran on, and of the errors on the others. */
  ran(trials, answers) {
    const tries = trials.map(({ input }, place) => ({ input, error: answers[place]?.error?.message }));
    for (const { input, error } of tries.sort((left, right) => Number(!!left.error) - Number(!!right.error)))
      this.maker.repairer.learn(input, error);
  }
  missed(input, rules, suspects) {
    const key = rules.map(({ check }) => check.alias).join();
    if (rowCount(input) <= rowCount(this.nearMisses.get(key)?.input ?? input))
      this.nearMisses.set(key, { input, broken: rules.length, suspects });
  }
};
var DIGITS = /^((?:19|20)\d\d)(0[1-9]|1[0-2])([0-2]\d|3[01])$/;
var [FIRST_SECOND, LAST_SECOND] = [1e9, 25e8];
function encodingIn(text) {
  if (DIGITS.test(text)) return "digits";
  return [1, 1e3, 1e6].find((units) => Number(text) / units > FIRST_SECOND && Number(text) / units < LAST_SECOND);
}
function encodingOf(samples) {
  const [only, ...others] = new Set(samples.map(encodingIn));
  return samples.length > 2 && others.length === 0 ? only : void 0;
}
function timeIn(text, known) {
  if ((0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(text))) return (0, import_sources_magnitude_shared.magnitude)(text);
  const encoding = typeof known === "number" ? known : encodingIn(text);
  if (encoding === void 0) return Number.NaN;
  return encoding === "digits" ? (0, import_sources_magnitude_shared.magnitude)(text.replace(DIGITS, "$1-$2-$3")) : Number(text) / encoding * 1e3;
}
function encoded(time, encoding) {
  if (encoding === "digits") return time.toISOString().slice(0, 10).replaceAll("-", "");
  return String(Math.round(time.getTime() / 1e3) * encoding);
}
var TELLING_COLUMNS = 5;
function relevanceOf(focus) {
  const relevant = new Relevance();
  for (const step of focus.steps) {
    relevant.addRows(step);
    for (const name of focus.columns) relevant.addColumn(step, name);
    for (const node of focus.nodes.get(step) ?? []) if (node.kind === "column") relevant.addExpression(step, node);
  }
  const hasWindow = (step) => [...relevant.nodes.get(step) ?? []].some((node) => node.kind === "call" && node.over);
  if (!focus.hasOtherRows && !focus.steps.some(hasWindow)) return relevant;
  const tables = withAncestors(focus.steps).filter(isInput);
  const room = new Map(tables.map((table) => [table, TELLING_COLUMNS]));
  for (const { name } of focus.steps[0]?.columns ?? []) {
    const read = focus.steps.reduce((all, step) => all.addColumn(step, name), new Relevance()).columns;
    const owners = tables.filter(({ columns }) => columns.some((one) => read.has(one) && !relevant.columns.has(one)));
    if (owners.length > 0 && !owners.some((table) => (room.get(table) ?? 0) > 0)) continue;
    for (const table of owners) room.set(table, (room.get(table) ?? 0) - 1);
    for (const step of focus.steps) relevant.addColumn(step, name);
  }
  return relevant;
}
function kindOf({ bareType, remembered, labels }, samples, content) {
  const stored = labels ? "text" : (0, import_sources_kinds_shared.kindOfType)(bareType);
  if (stored !== "text" || labels) return stored;
  if (remembered === "zoned") return "timestamp";
  if (bareType === "bytea") return void 0;
  const kinds = new Set(samples.map(import_sources_kinds_shared.kindOfLiteral));
  if (kinds.size === 1 && kinds.has("jsonb") && !(0, import_sources_kinds_shared.isJson)(content)) return "jsonb";
  if (content) return kinds.has("text") ? "text" : content;
  return kinds.size === 1 && (kinds.has("date") || kinds.has("timestamp")) ? [...kinds][0] : "text";
}
var familyOf2 = ({ kind }) => (0, import_sources_kinds_shared.isNumber)(kind) ? "number" : (0, import_sources_kinds_shared.isMoment)(kind) ? "moment" : `${kind}`;
var areAlike = (one, other) => familyOf2(one) === familyOf2(other);
function join(one, other) {
  if (!one || !other || one.partners === other.partners) return;
  const families = [one, other].map(familyOf2);
  if (!areAlike(one, other) && !(families.includes("text") && families.includes("number"))) return;
  const partners = [...one.partners, ...other.partners];
  for (const field of partners) field.partners = partners;
}
function keepsRows(relation) {
  return withAncestors([relation]).filter(isStep).flatMap(({ query }) => (0, import_sql_walk_shared.nodesIn)(query)).every((node) => {
    if (node.kind !== "select") return node.kind !== "join" && node.kind !== "set-operation";
    return !node.where && !node.distinct && !node.limit && node.groupBy.length === 0 && node.from.length < 2;
  });
}
function limitsOf(rule, { carried, origins }, fields) {
  const { subject, columns, demand } = rule;
  if (!demand) return [];
  const behind = (found) => found.flatMap((column) => fields.get(column) ?? []);
  const own = behind(columns.flatMap((name) => carried.ofName(subject, name)));
  const isFirm = !rule.isPartial && own.length === columns.length && keepsRows(subject);
  if (demand.kind === "unique") {
    const byTable = /* @__PURE__ */ new Map();
    for (const field of behind(columns.flatMap((name) => origins.ofName(subject, name))))
      (0, import_group_shared.addTo)(byTable, field.table, field);
    return [...byTable.values()].map((key) => ({ kind: "unique", fields: key, isFirm }));
  }
  if (demand.kind === "not-null" && own.length === 0) {
    const read = behind(columns.flatMap((name) => origins.ofName(subject, name)));
    return read.length === 1 ? [{ kind: "not-null", fields: read, isFirm: false }] : [];
  }
  if (demand.kind !== "relationship") return own.map((field) => ({ ...demand, fields: [field], isFirm }));
  const [parent] = behind(carried.ofName(demand.parent, demand.target));
  return parent ? own.filter((field) => field !== parent).map((field) => ({ kind: "relationship", parent, fields: [field], isFirm })) : [];
}
function relevanceWithRules(focus, rules) {
  const relevant = relevanceOf(focus);
  for (const rule of rules) {
    addRule(relevant, rule);
    if (!rule.demand) relevant.addRows(rule.check);
  }
  return relevant;
}
function spaceOf(focus, deciding, relevant, rules) {
  const relations = withAncestors([...focus.steps, ...rules.map(({ check }) => check)]);
  const hints = new Hints(relations.filter(isStep), deciding, relevant, focus);
  const fields = /* @__PURE__ */ new Map();
  const isKeyed = new Set(hints.joined.flat().filter(({ name }) => /(^|_)id$/.test(name)));
  for (const table of relations.filter(isInput))
    for (const [place, column] of table.columns.entries()) {
      if (!relevant.columns.has(column)) continue;
      const cells = table.samples.map((row) => row[place] ?? null);
      const distinct = (all2) => column.labels ?? [...new Set(all2.filter((cell) => cell !== null))];
      const encoding = isKeyed.has(column) ? void 0 : encodingOf(distinct(cells));
      const kind = encoding ? "timestamp" : kindOf(column, distinct(cells), hints.contents.get(column));
      const keys = isFreeJson({ kind, column }) && new Set(keysIn(hints.literals.get(column) ?? []));
      const atHand = keys ? cells.map((cell) => cell && withOnlyKeys(cell, keys)) : cells;
      const isNear = focus.near.has(column);
      const wishes = hints.wanted.get(column) ?? [];
      const field = {
        table,
        column,
        kind,
        encoding,
        weight: focus.nearest.has(column) ? 24 / focus.nearest.size + 2 : isNear ? 12 / focus.near.size + 1 : deciding.columns.has(column) ? 0.5 : 0.1,
        isNear,
        isNearest: focus.nearest.has(column),
        isGrouping: hints.grouping.has(column),
        nullShare: focus.isAboutNull && focus.nearest.has(column) && !(0, import_sources_kinds_shared.isJson)(kind) ? 0.3 : 0.12,
        atHand,
        samples: distinct(atHand),
        hints: hints.literals.get(column) ?? [],
        wanted: wishes.filter(({ value }) => value === null || kind && !(0, import_sources_kinds_shared.isJson)(kind) && kind !== "text[]"),
        isAnyText: !encoding && !column.labels && (0, import_sources_kinds_shared.kindOfType)(column.bareType) === "text" && hints.tested.has(column),
        partners: [],
        related: [],
        limits: []
      };
      field.partners.push(field);
      fields.set(column, field);
    }
  for (const [one, other] of hints.joined) join(fields.get(one), fields.get(other));
  for (const [column, others] of hints.related)
    fields.get(column)?.related.push(...[...new Set(others)].flatMap((other) => fields.get(other) ?? []));
  const limits = rules.flatMap((rule) => limitsOf(rule, hints, fields));
  for (const limit of limits) {
    for (const field of limit.fields) field.limits.push(limit);
    if (limit.kind === "relationship") join(limit.fields[0], limit.parent);
  }
  const all = [...fields.values()];
  for (const field of all)
    if (field.kind === "text" && field.partners.some(({ kind }) => (0, import_sources_kinds_shared.isNumber)(kind))) field.kind = "integer";
  const tables = relations.filter(isInput).map((table) => [table, all.filter((field) => field.table === table)]);
  return { tables: new Map(tables), fields: all, limits, counts: [...new Set(hints.counts)] };
}
var isKey = ({ limits }) => limits.some(({ kind, fields }) => kind === "unique" && fields.length === 1);
var cellOf = (row, { column }) => row?.get(column) ?? null;
function cellsOf(input, field) {
  return (input.get(field.table) ?? []).map((row) => cellOf(row, field));
}
function withCells(input, field, replace) {
  const rows = input.get(field.table)?.map((row, place) => {
    const cell = replace(cellOf(row, field), place);
    return cell === cellOf(row, field) ? row : withCell(row, field.column, cell);
  });
  return rows ? withRows(input, field.table, rows) : input;
}
function withValue(input, field, isMeant, value) {
  return withCells(input, field, (cell, place) => isMeant(place) ? value : cell);
}
var MOST_KEYS = 12;
var MOST_ITEMS = 12;
var WIDE_JSON = 300;
var JSON_SYNTAX = ["{}", "null"];
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function parsed(text) {
  if (!/^\s*([-\d"[{]|true|false|null)/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
var inJson = (kind, text) => text !== null && ((0, import_sources_kinds_shared.isNumber)(kind) || kind === "boolean") ? JSON.parse(text) : text;
function namesIn(type) {
  return (0, import_dialects_types_shared.shapeOf)(type).parts.flatMap(({ name, type: inner2 }) => [...name ? [name] : [], ...namesIn(inner2)]);
}
function smallerValues({ column }, text) {
  const pathsIn = (value) => {
    const entries = typeof value === "object" && value !== null ? Object.entries(value).reverse().filter(([, part]) => part !== null) : [];
    return [
      ...entries.map(([key]) => [key]),
      ...entries.flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path]))
    ];
  };
  const isTyped = column.remembered !== null && column.remembered !== "json";
  const without2 = (value, [key, ...rest]) => {
    if (typeof value !== "object" || value === null) return value;
    const entries = Object.entries(value).flatMap(([own, part]) => {
      if (own !== key) return [[own, part]];
      return rest.length > 0 ? [[own, without2(part, rest)]] : isTyped && isObject(value) ? [[own, null]] : [];
    });
    return isObject(value) ? Object.fromEntries(entries) : entries.map(([, part]) => part);
  };
  return pathsIn(parsed(text)).map((path) => (current) => JSON.stringify(without2(parsed(current), path)));
}
var isFreeJson = ({ kind, column }) => (0, import_sources_kinds_shared.isJson)(kind) && (column.remembered ?? "json") === "json";
var keysIn = (texts) => [...new Set(texts.flatMap(({ text }) => text.split(/[{},.$]/)))].filter(Boolean);
function withOnlyKeys(text, keys) {
  const narrowed = (value) => {
    if (Array.isArray(value)) return value.map(narrowed);
    const members = isObject(value) ? Object.entries(value).filter(([key]) => keys.has(key)) : [];
    return members.length > 0 ? Object.fromEntries(members.map(([key, part]) => [key, narrowed(part)])) : value;
  };
  return text.length > WIDE_JSON ? JSON.stringify(narrowed(parsed(text))) : text;
}
function joined(one, other) {
  if (Array.isArray(one) && Array.isArray(other))
    return [...one, ...other.filter((item) => !one.some((own) => (0, import_node_util.isDeepStrictEqual)(own, item)))];
  if (!isObject(one) || !isObject(other)) return one;
  return Object.fromEntries(Object.entries(one).map(([key, part]) => [key, joined(part, other[key])]));
}
function withItemsMerged(rows, fields) {
  const [keys, nested] = [fields.filter(isKey), fields.filter(({ kind }) => (0, import_sources_kinds_shared.isJson)(kind))];
  const merged = [];
  for (const row of rows) {
    const place = merged.findIndex(
      (own) => keys.some((key) => !(0, import_sources_kinds_shared.isJson)(key.kind) && cellOf(own, key) === cellOf(row, key))
    );
    const first = merged[place];
    const grown = nested.flatMap((field) => {
      const [own, more] = [first, row].map((one) => parsed(cellOf(one, field) ?? "null"));
      const both = joined(own, more);
      return (0, import_node_util.isDeepStrictEqual)(both, own) ? [] : [[field.column, JSON.stringify(both)]];
    });
    if (first && grown.length > 0) merged[place] = new Map([...first, ...grown]);
    else merged.push(row);
  }
  return merged;
}
var NestedValues = class {
  constructor(values, random) {
    this.values = values;
    this.random = random;
  }
  values;
  random;
  /** A field for the values of one kind inside another. Keys and the names of a struct's fields are no values to try. */
  partOf = (0, import_memoized_shared.memoized)(
    (field) => (0, import_memoized_shared.memoized)((kind) => {
      const names = namesIn(field.column.remembered ?? "json");
      const column = { ...field.column, type: `${kind}`, bareType: `${kind}`, remembered: null };
      const structural = [...names, ...JSON_SYNTAX];
      const hints = field.hints.filter(({ text }) => !structural.includes(text));
      const known = field.related.filter((other) => other.table.node?.kind === "seed" && other.kind === kind);
      const samples = known.flatMap((other) => other.samples);
      const part = { ...field, kind, column, hints, samples, isAnyText: false, limits: [], partners: [] };
      part.partners.push(part);
      return part;
    })
  );
  plain(field, serial) {
    return JSON.stringify(this.typed(field, field.column.remembered ?? "json", serial));
  }
  /** Mostly a sample with a few other parts, as that is known to have what the SQL looks for. */
  unusual(field) {
    const { remembered } = field.column;
    const named = this.values.poolOf(this.partOf(field)("text")).texts.map(({ text }) => text);
    const entries = this.random.chance(0.25) ? this.entries(field, named, () => this.random.below(3)) : void 0;
    if (entries) return JSON.stringify(entries);
    const sample = this.random.chance(0.7) ? this.random.pick(field.samples) : void 0;
    if (sample !== void 0) return this.beside(field, this.beside(field, sample));
    return JSON.stringify(remembered && remembered !== "json" ? this.typed(field, remembered) : this.free(field, 1));
  }
  /** The value with one other part. */
  beside(field, text) {
    return JSON.stringify(this.changed(field, parsed(text), field.column.remembered ?? "json"));
  }
  /** The cell for a value that may lack some fields of its structs, or have parts of another type. */
  conformed(field, value) {
    if (field.kind === "text[]") {
      const kind = (0, import_sources_kinds_shared.kindOfType)(field.column.bareType.slice(0, -2));
      const items = kind === "text" || (0, import_sources_kinds_shared.isNumber)(kind) ? [value].flat() : [];
      return `{${items.map((item) => JSON.stringify(this.values.fitted(this.partOf(field)(kind), String(item))))}}`;
    }
    const conform = (own, type) => {
      const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(type);
      const last = parts.at(-1)?.type ?? "json";
      const members = isObject(own) ? own : {};
      if (own === null || own === void 0 || kind === "json") return own ?? null;
      if (kind === "array") return [own].flat().flatMap((item) => item === null ? [] : [conform(item, last)]);
      if (kind === "map")
        return Object.fromEntries(Object.entries(members).map(([key, one]) => [key, conform(one, last)]));
      if (kind === "struct")
        return Object.fromEntries(parts.map(({ name = "", type: inner2 }) => [name, conform(members[name], inner2)]));
      const stored = (0, import_sources_kinds_shared.kindOfType)((0, import_dialects_types_shared.storageOf)(type));
      return inJson(stored, this.values.fitted(this.partOf(field)(stored), String(own)));
    };
    return JSON.stringify(conform(value, field.column.remembered ?? "json"));
  }
  /** One of Postgres's own. */
  array(field) {
    const part = this.partOf(field)((0, import_sources_kinds_shared.kindOfType)(field.column.bareType.slice(0, -2)));
    return `{${Array.from({ length: this.random.below(4) }, () => JSON.stringify(this.values.unusual(part)))}}`;
  }
  /** An array with the texts as its items, or as the keys of its structs. */
  entries(field, all, serial) {
    const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(field.column.remembered ?? "json");
    const type = parts[0]?.type ?? "json";
    const key = (0, import_dialects_types_shared.shapeOf)(type).parts.find((part) => (0, import_dialects_types_shared.shapeOf)(part.type).kind === "text")?.name;
    if (kind !== "array") return void 0;
    const names = namesIn(type);
    const texts = [...new Set(all)].filter((text) => !names.includes(text)).slice(0, 2 * MOST_KEYS);
    if (key === void 0) {
      const some = this.random.chance(0.5) ? texts : [this.random.pick(texts) ?? "amber"];
      const length = Math.max(some.length, this.anyLength(field));
      return (0, import_dialects_types_shared.shapeOf)(type).kind === "text" ? Array.from({ length }, (_, place) => some[place % some.length]) : void 0;
    }
    const items = field.samples.map(parsed).filter(Array.isArray).flat();
    const itemFor = (text) => this.random.chance(0.3) && this.random.pick(items.filter((item) => item?.[key] === text)) || {
      ...this.typed(field, type, serial()),
      [key]: text
    };
    return texts.map(itemFor);
  }
  changed(field, value, type) {
    const { random } = this;
    const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(type);
    const typeAt = (key) => (kind === "struct" ? parts.find(({ name }) => name === key) : parts.at(-1))?.type ?? "json";
    if (Array.isArray(value) && value.length > 0) {
      const place = random.below(value.length);
      const item = random.chance(0.2) ? value[place] : this.changed(field, value[place], typeAt());
      if (random.chance(0.15)) return value.toSpliced(place, 1);
      if (random.chance(0.15))
        return Array.from({ length: this.anyLength(field) }, (_, at) => value[at] ?? value[at % value.length]);
      return value.length < MOST_ITEMS && random.chance(0.4) ? [...value, item] : value.with(place, item);
    }
    if (isObject(value) && Object.keys(value).length > 0) {
      const named = Object.keys(value).filter(
        (key2) => field.hints.some(({ text, isEdited }) => isEdited && text === key2)
      );
      const key = random.chance(0.5) && random.pick(named) || random.pick(kind === "json" && random.chance(0.2) ? this.keysOf(field) : Object.keys(value));
      if (key === void 0) return value;
      const { [key]: old, ...others } = value;
      return kind !== "struct" && random.chance(0.2) ? others : { ...value, [key]: this.changed(field, old, typeAt(key)) };
    }
    if (kind !== "json") return this.typed(field, type);
    if (value === null || value === void 0 || typeof value === "object") return this.free(field, value ? 1 : -1);
    const other = this.leaf(field, typeof value === "number" ? "integer" : (0, import_sources_kinds_shared.kindOfLiteral)(String(value)));
    return typeof value === "string" && other !== null ? String(other) : other;
  }
  /** A few, or enough for the places that the SQL reads. */
  anyLength(field) {
    const places = this.values.poolOf(field).numbers.filter((one) => one < 2 * MOST_ITEMS);
    return this.random.chance(0.5) ? this.random.below(4) : Math.ceil(Math.max(0, ...places)) + this.random.below(2);
  }
  leaf(field, kind, serial) {
    const part = this.partOf(field)(kind);
    return inJson(kind, serial === void 0 ? this.values.unusual(part) : this.values.plain(part, serial));
  }
  /** With a `serial` it is a plain one. */
  typed(field, type, serial) {
    const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(type);
    const inner2 = (place) => this.typed(field, parts.at(place)?.type ?? "text", serial);
    const length = serial === void 0 ? this.anyLength(field) : 1;
    if (kind === "array") return Array.from({ length }, () => inner2(0)).filter((item) => item !== null);
    if (kind === "map") return Object.fromEntries(Array.from({ length }, () => [inner2(0) ?? "key", inner2(-1)]));
    if (kind === "struct") return Object.fromEntries(parts.map(({ name }, place) => [name, inner2(place)]));
    if (kind === "json") return serial === void 0 ? this.free(field, 0) : {};
    return this.leaf(field, (0, import_sources_kinds_shared.kindOfType)((0, import_dialects_types_shared.storageOf)(type)), serial);
  }
  keysOf(field) {
    return keysIn(this.values.poolOf(field).texts).slice(0, MOST_KEYS);
  }
  /** JSON with the keys that the SQL names. Below a `depth` of 0 it is a scalar. */
  free(field, depth) {
    const { random } = this;
    if (depth < 0) return this.leaf(field, random.of(["text", "text", "integer", "integer", "boolean"]));
    const member = () => this.free(field, random.chance(0.3) ? depth - 1 : -1);
    const object = () => Object.fromEntries(this.keysOf(field).flatMap((key) => random.chance(0.7) ? [[key, member()]] : []));
    return random.chance(0.25) ? Array.from({ length: random.below(3) }, random.of([member, object])) : object();
  }
};
var [SECOND, MINUTE, HOUR] = [1e3, 6e4, 36e5];
var UNITS = {
  sec: SECOND,
  min: MINUTE,
  hou: HOUR,
  day: import_sources_magnitude_shared.DAY,
  wee: 7 * import_sources_magnitude_shared.DAY,
  mon: 30 * import_sources_magnitude_shared.DAY,
  yea: 365 * import_sources_magnitude_shared.DAY
};
function spanIn(text) {
  const parts = [...text.toLowerCase().matchAll(/(-?\d+(?:\.\d+)?) *([a-z]{3})/g)];
  const span = parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (UNITS[unit] ?? 0), 0);
  return parts.length > 0 ? span : void 0;
}
function poolOf(field) {
  const all = field.partners.flatMap(({ hints: hints2 }) => hints2);
  const distinct = [...new Map(all.map((hint) => [`${hint.isEdited} ${hint.form} ${hint.text}`, hint])).values()];
  const edited = distinct.filter(({ isEdited }) => isEdited);
  const repeats = edited.length > 0 ? Math.ceil(distinct.length / edited.length) : 0;
  const hints = [...distinct, ...Array.from({ length: repeats }, () => edited).flat()];
  return {
    numbers: hints.filter(({ text }) => (0, import_sources_kinds_shared.isNumber)((0, import_sources_kinds_shared.kindOfLiteral)(text))).map(({ text }) => Number(text)),
    moments: hints.map(({ text }) => timeIn(text)).filter(Number.isFinite),
    spans: hints.flatMap(({ text }) => spanIn(text) || []),
    texts: hints.filter(({ form }) => form !== "number")
  };
}
var BITS = { smallint: 16, integer: 32, "int(8)": 8, "int(16)": 16, "int(32)": 32 };
var bitsIn = ({ bareType, remembered }) => BITS[remembered ?? bareType] ?? 64;
var WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove"];
var ODD_TEXTS = [
  "",
  " ",
  "0",
  "Amber Birch",
  "AMBER",
  " amber ",
  "a-b_c.d/e,f",
  "a1b22",
  "\xC9mile",
  "a  b",
  "a@b.c"
];
var NUMBERS = [0, 0, 1, 1, 2, 3, -1, -7, 5, 10, 12, 99, 100, 1e3, 12345];
var FRACTIONS = [0.5, 2.5, 0.01, 4e-3, 1.005, -0.5, 33.333333, 99.99, 1234.56789];
var DAYS2 = [
  "2021-01-01",
  "2022-12-31",
  "2023-01-01",
  "2024-02-29",
  "2024-03-31",
  "2024-04-01",
  "2024-12-30"
];
var TIMES_OF_DAY = [0, 0, 30 * MINUTE, 12 * HOUR, import_sources_magnitude_shared.DAY - 30 * MINUTE, import_sources_magnitude_shared.DAY - SECOND];
var [FIRST_MOMENT, LAST_MOMENT] = [Date.UTC(1e3, 0), Date.UTC(1e4, 0)];
var LONGEST_TEXT = 2e3;
var FIRST_PLAIN_DAY = 20;
function modifiersOf({ column }) {
  return /\(([\d,]+)\)/.exec(column.type)?.[1]?.split(",").map(Number) ?? [];
}
function magnitudeIn({ kind, encoding }, cell) {
  return (0, import_sources_kinds_shared.isMoment)(kind) ? timeIn(cell ?? "", encoding) : (0, import_sources_magnitude_shared.magnitude)(cell ?? "");
}
var Values = class {
  /** `now` is the time that the queries are told. */
  constructor(random, now) {
    this.random = random;
    this.now = now;
    this.nested = new NestedValues(this, random);
  }
  random;
  now;
  poolOf = (0, import_memoized_shared.memoized)(poolOf);
  nested;
  /** An ordinary value. Partners get the same for the same `serial`, and other serials give other values. */
  plain(field, serial) {
    const { kind, partners, column, limits } = field;
    const accepted = limits.find((limit) => limit.kind === "accepted-values")?.values ?? column.labels;
    if (accepted) return accepted[serial % accepted.length] ?? null;
    const known = partners.find(
      ({ table, samples }) => table.isKnown && samples.length > 0 && !((0, import_sources_kinds_shared.isMoment)(kind) && table.size > 365)
    )?.samples[serial];
    if (known !== void 0) return this.fitted(field, known);
    const isKey2 = partners.length > 1 || limits.some((limit) => limit.kind === "unique");
    if ((0, import_sources_kinds_shared.isNumber)(kind)) return this.number(field, (serial + 1) * (isKey2 || kind === "integer" ? 1 : 10));
    if ((0, import_sources_kinds_shared.isMoment)(kind)) return this.moment(field, this.now - (FIRST_PLAIN_DAY + serial) * import_sources_magnitude_shared.DAY);
    const sample = partners.find(({ samples }) => samples.length > 0)?.samples[serial];
    if (sample !== void 0 && kind !== "boolean") return this.fitted(field, sample);
    if ((0, import_sources_kinds_shared.isJson)(kind)) return this.nested.plain(field, serial);
    return this.fitted(field, plainOf(kind, serial));
  }
  /** A value that passes the filters on the field, as far as they are understood. */
  ordinary(field, serial) {
    const { random } = this;
    const wishes = field.partners.flatMap(
      ({ wanted }) => wanted.filter(({ value: value2 }) => value2 !== null || field.partners.length === 1)
    );
    const wish = random.chance(field.isNear ? 0.3 : 0.08) ? void 0 : random.pick(wishes);
    if (!wish) return this.plain(field, serial);
    const isOrdered = (0, import_sources_kinds_shared.isMoment)(field.kind) || (0, import_sources_kinds_shared.isNumber)(field.kind);
    if (wish.beyond !== 0 && !isOrdered && random.chance(0.7)) return this.plain(field, serial);
    const value = this.fitted(field, wish.value);
    return wish.beyond !== 0 && isOrdered ? this.shifted(field, value, wish.beyond * (serial + 1) * ((0, import_sources_kinds_shared.isMoment)(field.kind) ? import_sources_magnitude_shared.DAY : 1)) : value;
  }
  /** A value that may tell two queries apart. */
  unusual(field) {
    const { random } = this;
    const { kind, samples, column, limits } = field;
    if (random.chance(field.nullShare)) return null;
    const accepted = limits.find((limit) => limit.kind === "accepted-values")?.values ?? column.labels;
    if (accepted && (column.labels || random.chance(0.5))) return random.pick(accepted) ?? null;
    if (!(0, import_sources_kinds_shared.isMoment)(kind) && samples.length > 0 && random.chance(kind ? 0.12 : 1)) return random.pick(samples) ?? null;
    if ((0, import_sources_kinds_shared.isNumber)(kind)) return this.number(field, this.anyNumber(field));
    if ((0, import_sources_kinds_shared.isMoment)(kind)) return this.moment(field, this.anyMoment(field));
    if ((0, import_sources_kinds_shared.isJson)(kind)) return this.nested.unusual(field);
    if (kind === "text") return this.fitted(field, this.anyText(field));
    if (kind === "text[]") return this.nested.array(field);
    const literal = random.pick(this.poolOf(field).texts)?.text ?? "";
    const isOwn = kind === "time" ? /^\d+:\d\d/.test(literal) : kind === "interval" ? /^\d+ \w+$/.test(literal) : kind && (0, import_sources_kinds_shared.fits)(literal, kind);
    return isOwn && random.chance(0.5) ? literal : this.plain(field, random.below(kind === "boolean" ? 2 : 24));
  }
  /** A value close to another: a step away, or the same text in another spelling. */
  beside(field, value) {
    const { random } = this;
    if (value === null || field.column.labels) return value;
    if (field.kind === "text") return this.fitted(field, this.respelt(field, value));
    if ((0, import_sources_kinds_shared.isMoment)(field.kind)) return this.shifted(field, value, this.anySpan(field));
    if ((0, import_sources_kinds_shared.isJson)(field.kind)) return this.nested.beside(field, value);
    if (!(0, import_sources_kinds_shared.isNumber)(field.kind)) return this.unusual(field);
    const other = random.pick(this.poolOf(field).numbers) ?? 1;
    const own = Number(value);
    return this.number(
      field,
      random.of([own + 1, own - 1, -own, own + other, own - other, own * other, own / (other || 1), own + 0.01])
    );
  }
  /** For a moment, `by` is in milliseconds. */
  shifted(field, value, by) {
    const moved = magnitudeIn(field, value) + by;
    if (!Number.isFinite(moved)) return value;
    return (0, import_sources_kinds_shared.isMoment)(field.kind) ? this.moment(field, moved) : this.number(field, moved);
  }
  /** The text as a value of the field, or a plain one where it is none. */
  fitted(field, text) {
    const { kind, column } = field;
    if (text === null || column.labels?.includes(text)) return text;
    if (column.labels) return column.labels[0] ?? null;
    if ((0, import_sources_kinds_shared.isNumber)(kind))
      return /^-?\d{16,}$/.test(text) ? text : this.number(field, Number.isFinite((0, import_sources_magnitude_shared.magnitude)(text)) && !(0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(text)) ? Number(text) : 1);
    if ((0, import_sources_kinds_shared.isMoment)(kind)) return this.moment(field, timeIn(text) || timeIn(text, field.encoding) || this.now - import_sources_magnitude_shared.DAY);
    if (kind === "boolean") return String(/^(t|true|1)$/i.test(text));
    return kind === "text" ? text.slice(0, modifiersOf(field)[0] ?? LONGEST_TEXT) : text;
  }
  /** Rounded as the column would, and within its type. */
  number(field, value) {
    const [precision, scale = 0] = modifiersOf(field);
    const { bareType } = field.column;
    const isDecimal = bareType === "numeric" && precision !== void 0;
    const most = isDecimal ? 10 ** (precision - scale) : Math.min(1e15, 2 ** (bitsIn(field.column) - 1));
    const places = field.kind === "integer" ? 0 : isDecimal ? Math.min(scale, 6) : 6;
    const rounded = Number((value % Math.min(most, 1e15)).toFixed(places));
    return String(Math.abs(rounded) < most ? rounded + 0 : 0);
  }
  moment({ kind, column, encoding }, time) {
    const date = new Date(time > FIRST_MOMENT && time < LAST_MOMENT ? time : this.now);
    if (encoding)
      return encoded(bitsIn(column) === 32 && Math.abs(time) > 2 ** 31 * 1e3 ? new Date(this.now) : date, encoding);
    const iso = date.toISOString();
    if (kind === "date") return iso.slice(0, 10);
    return `${iso.slice(0, 10)} ${iso.slice(11, 19)}${column.remembered === "zoned" ? "+00:00" : ""}`;
  }
  anyNumber(field) {
    const { random } = this;
    const { numbers, moments } = this.poolOf(field);
    const time = random.chance(0.4) ? random.pick(moments) : void 0;
    if (time !== void 0) return (time / 1e3 + random.of([0, 0, 1, -1])) * random.of([1, 1e3]);
    const edge = random.pick(numbers);
    if (edge === void 0 || random.chance(0.35))
      return field.kind === "numeric" && random.chance(0.35) ? random.of(FRACTIONS) : random.of(NUMBERS);
    const other = random.pick(numbers) || 1;
    const step = field.kind === "integer" ? 1 : random.of([1, 0.5, 0.01]);
    if (random.chance(0.35)) return edge;
    return random.of([
      edge + step,
      edge - step,
      edge + step,
      edge - step,
      edge * other,
      edge / other,
      (edge + other) / 2,
      -edge
    ]);
  }
  anySpan(field) {
    const { random } = this;
    const { numbers, spans } = this.poolOf(field);
    const unit = random.of([SECOND, MINUTE, HOUR, import_sources_magnitude_shared.DAY, import_sources_magnitude_shared.DAY, import_sources_magnitude_shared.DAY, import_sources_magnitude_shared.DAY, 7 * import_sources_magnitude_shared.DAY, 31 * import_sources_magnitude_shared.DAY, 365 * import_sources_magnitude_shared.DAY]);
    const counted2 = (random.pick(numbers) ?? 1) * (random.chance(0.4) ? random.pick(spans) ?? unit : unit);
    const span = random.of([counted2, counted2, random.pick(spans) ?? unit, unit, unit * random.below(40)]);
    const slip = random.of([0, 0, 0, SECOND, -SECOND, HOUR, -HOUR, import_sources_magnitude_shared.DAY, -import_sources_magnitude_shared.DAY]);
    return Math.abs(span) < 200 * 365 * import_sources_magnitude_shared.DAY ? random.of([span, -span]) + slip : slip;
  }
  anyMoment(field) {
    const { random, now } = this;
    const { moments, numbers } = this.poolOf(field);
    const today = now - now % import_sources_magnitude_shared.DAY;
    const edge = random.pick(moments);
    if (edge !== void 0 && random.chance(0.6))
      return edge + random.of([0, 0, 0, SECOND, -SECOND, 12 * HOUR, import_sources_magnitude_shared.DAY, -import_sources_magnitude_shared.DAY, this.anySpan(field)]);
    if (random.chance(0.3))
      return random.of([now, today]) + random.of([0, this.anySpan(field), -Math.abs(this.anySpan(field))]);
    if (random.chance(0.35)) return Date.parse(random.of(DAYS2)) + random.of(TIMES_OF_DAY);
    const part = (least, most) => {
      const near = (random.pick(numbers) ?? -9) + random.of([0, 0, 1, -1]);
      return near >= least && near <= most && random.chance(0.7) ? near : least + random.below(most - least + 1);
    };
    const year = random.pick(numbers.filter((one) => one > 1900 && one < 2200)) ?? new Date(now).getUTCFullYear() - 1;
    return Date.UTC(
      year + random.of([0, 0, -1, 1]),
      part(1, 12) - 1,
      part(1, 31),
      part(0, 23),
      random.of([0, part(0, 59)])
    );
  }
  matching(field) {
    const { random } = this;
    const { text = random.of(WORDS), form } = random.pick(this.poolOf(field).texts) ?? {};
    if (form === "regex") return (0, import_sources_constraints_range_shared.matchOf)(text, random.below(1e3), false) ?? text;
    if (form !== "like" && !text.includes("%")) return text;
    return textLike(text, random);
  }
  anyText(field) {
    const { random } = this;
    const { texts, numbers } = this.poolOf(field);
    const length = random.pick(numbers);
    if (length !== void 0 && random.chance(0.25)) {
      const letters = random.of(["abcdefghijklmnopqrstuvwxyz", "123456789"]);
      const size = Math.min(Math.abs(length) + random.of([0, 1, -1, 5]), LONGEST_TEXT);
      return random.chance(0.7) ? "".padEnd(size, letters) : String(length);
    }
    if (texts.length === 0 || random.chance(0.12))
      return random.chance(0.5) ? random.of(ODD_TEXTS) : this.respelt(field, this.plain(field, random.below(3)) ?? "");
    return random.chance(0.6) ? this.matching(field) : this.respelt(field, this.matching(field));
  }
  respelt(field, text) {
    const { random } = this;
    const [word2, other] = [random.of(WORDS), this.matching(field)];
    return random.of([
      text.toUpperCase(),
      text.toLowerCase(),
      text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase(),
      ` ${text} `,
      `${word2}${text}`,
      `${text}${word2}`,
      `${text}${other}`,
      `${text}${other}${word2}`,
      WORDS.slice(0, 2 + random.below(4)).join(text),
      ["", "12", "3", "45"].slice(random.below(2)).join(text),
      `${text}${word2}${other}${random.of(WORDS)}`
    ]);
  }
};
function textLike(pattern, random) {
  const fill = (sign) => sign === "%" ? random.of(["", "x", " y "]) : sign === "_" ? random.of(["_", "z"]) : sign.slice(1);
  return pattern.replace(/\\.|[%_]/g, fill);
}
function plainOf(kind, serial) {
  const texts = {
    text: `${WORDS[serial % WORDS.length]}${serial < WORDS.length ? "" : serial}`,
    boolean: String(serial % 2 === 1),
    uuid: `00000000-0000-4000-8000-${String(serial + 1).padStart(12, "0")}`,
    time: `${String((serial + 9) % 24).padStart(2, "0")}:00:00`,
    interval: `${serial + 1} hours`,
    inet: `192.0.2.${serial % 250 + 1}`,
    "text[]": `{${serial + 1}}`
  };
  return (kind && texts[kind]) ?? null;
}
var SERIALS_TRIED = 800;
var MOST_REFUSALS = 3;
var STAND_INS = ["1", "20240301", "2024-03-01", "01/03/2024", "true", "{}", null];
var Repairer = class {
  constructor(space, values, random) {
    this.space = space;
    this.values = values;
    this.random = random;
  }
  space;
  values;
  random;
  accepted = /* @__PURE__ */ new Map();
  refusals = /* @__PURE__ */ new Map();
  /**
   * Makes the rows obey the firm limits, and most often the others. Postgres has the last word. With `keepsRepeats`, a key
   * that is unique only after a window or a group may repeat.
   */
  repaired(given, keepsRepeats = this.random.chance(0.3)) {
    const input = this.withoutRefused(given);
    const looseness = this.random.of([0, 0, 0.3, 1]);
    const mayRepeat = this.random.chance(0.3) ? () => true : ({ partners, isGrouping, isNearest }) => partners.length > 1 || isGrouping || isNearest;
    const limits = this.space.limits.filter(
      ({ kind, isFirm, fields }) => fields.every(({ table }) => input.has(table)) && (isFirm || !(keepsRepeats && kind === "unique" && fields.every(mayRepeat) || this.random.chance(looseness)))
    );
    const order = ["not-null", "accepted-values", "range", "unique", "relationship"];
    const sorted2 = limits.sort((left, right) => order.indexOf(left.kind) - order.indexOf(right.kind));
    return [...sorted2, ...sorted2].reduce((changed, limit) => this.obeying(changed, limit), input);
  }
  /** Gives rows a partner in the tables that they are joined to. A twin with a new key has none, and so gets nowhere. */
  withPartners(input) {
    const { random } = this;
    const share = random.of([0.5, 1]);
    const classes = [...new Set(this.space.fields.map(({ partners }) => partners))].filter(() => random.chance(share));
    const pairs = classes.flatMap((partners) => {
      const varied = partners.filter(({ table }) => input.has(table));
      return varied.flatMap(
        (one) => varied.filter(({ table }) => table !== one.table).map((other) => ({ one, other }))
      );
    });
    const add = (changed, { one, other }) => (changed.get(other.table)?.length ?? 0) < USUAL_ROWS ? this.withParents(changed, one, other) : changed;
    return this.repaired(pairs.reduce(add, input), true);
  }
  /** Learns from a try which values a cast refuses: Postgres quotes them. */
  learn(input, error) {
    for (const field of this.space.fields) {
      if (field.kind !== "text") continue;
      const known = this.accepted.get(field) ?? new Set(field.samples);
      this.accepted.set(field, known);
      for (const row of input.get(field.table) ?? []) {
        const cell = cellOf(row, field);
        if (cell === null || known.has(cell)) continue;
        if (error === void 0) known.add(cell);
        else if (error.includes(`"${cell}"`))
          this.refusals.set(field, (this.refusals.get(field) ?? /* @__PURE__ */ new Set()).add(cell));
      }
    }
  }
  /** A field that has had several values refused mostly keeps to those that are known to pass, and to the SQL's own. */
  withoutRefused(input) {
    const { random } = this;
    return [...this.refusals].reduce((changed, [field, refused]) => {
      const accepted = this.accepted.get(field) ?? /* @__PURE__ */ new Set();
      const isDoubtful = (cell) => refused.size >= MOST_REFUSALS && !accepted.has(cell) && !field.hints.some(({ text }) => text === cell) && random.chance(0.9);
      const isRefused = (place) => {
        const cell = cellOf(changed.get(field.table)?.[place], field);
        return cell !== null && (refused.has(cell) || isDoubtful(cell));
      };
      return withValue(changed, field, isRefused, random.pick([...accepted]) ?? random.of(STAND_INS));
    }, input);
  }
  obeying(input, limit) {
    const { values, random } = this;
    const field = limit.fields.findLast((one) => one.partners.length === 1 && !one.isNear) ?? limit.fields.at(-1);
    const rows = field && input.get(field.table);
    if (!field || !rows) return input;
    if (limit.kind === "relationship") return this.withParents(input, field, limit.parent);
    const seen = /* @__PURE__ */ new Set();
    const mended = (row, place) => {
      const value = cellOf(row, field);
      if (limit.kind === "not-null") return value ?? values.plain(field, place);
      if (limit.kind === "accepted-values")
        return value === null || limit.values.includes(value) ? value : random.pick(limit.values) ?? value;
      if (limit.kind === "range") {
        const size = field.encoding ? Number.NaN : magnitudeIn(field, value);
        const by = size < limit.least ? limit.least - size : size > limit.most ? limit.most - size : 0;
        return by === 0 ? value : values.shifted(field, value, by + Math.sign(by) * random.of([0, (0, import_sources_kinds_shared.isMoment)(field.kind) ? import_sources_magnitude_shared.DAY : 1]));
      }
      const keyWith = (cell) => limit.fields.map((one) => one === field ? cell : cellOf(row, one)).join("\0");
      let own = value;
      for (let serial = seen.size; own !== null && seen.has(keyWith(own)) && serial < SERIALS_TRIED; serial++)
        own = values.plain(field, serial);
      seen.add(keyWith(own));
      return own;
    };
    const cells = rows.map(mended);
    if (cells.every((cell, place) => cell === cellOf(rows[place], field))) return input;
    return withRows(
      input,
      field.table,
      rows.map((row, place) => withCell(row, field.column, cells[place] ?? null))
    );
  }
  withParents(input, child, parent) {
    const { random, values } = this;
    const parents = input.get(parent.table);
    const keys = new Set(parents ? parents.map((row) => cellOf(row, parent)) : parent.samples);
    const rows = input.get(child.table) ?? [];
    const orphans = [...new Set(rows.map((row) => cellOf(row, child)))].filter((key) => key !== null && !keys.has(key));
    if (orphans.length === 0) return input;
    if (!parents || parent.table === child.table) {
      const isOrphan = (place) => orphans.includes(cellOf(rows[place], child));
      return withValue(input, child, isOrphan, values.fitted(child, random.pick([...keys]) ?? null));
    }
    const added = orphans.map((key, place) => {
      const cells = (this.space.tables.get(parent.table) ?? []).map(
        (one) => [one.column, values.ordinary(one, isKey(one) ? parents.length + place : 0)]
      );
      return new Map(cells).set(parent.column, values.fitted(parent, key));
    });
    return withRows(input, parent.table, [...parents, ...added]);
  }
};
var MOST_ITEMS2 = 100;
function familyOf3(kind) {
  if ((0, import_sources_kinds_shared.isNumber)(kind) || kind === "interval") return "number";
  if ((0, import_sources_kinds_shared.isJson)(kind) || kind === "text[]") return "json";
  return (0, import_sources_kinds_shared.isMoment)(kind) ? "moment" : kind === "boolean" ? kind : "text";
}
var isGiven = (datum) => datum !== null && datum !== void 0;
function finite(number3) {
  if (Number.isInteger(number3)) return number3;
  return Number.isFinite(number3) ? Math.round(number3 * 1e9) / 1e9 : void 0;
}
function jsonOf(datum) {
  return JSON.stringify(datum ?? null, (_, part) => part instanceof Map ? [...part.values()] : part);
}
var isSame = (one, other) => one === other || !!one && !!other && typeof one === "object" && typeof other === "object" && jsonOf(one) === jsonOf(other);
function converted(datum, from, to) {
  if (from === to || !isGiven(datum)) return datum;
  if (from === "moment" && to === "number") return void 0;
  const date = from === "moment" ? new Date(Number(datum)).toJSON()?.slice(0, 19).replace("T", " ") : void 0;
  const text = date?.replace(" 00:00:00", "") ?? (typeof datum === "object" ? jsonOf(datum) : String(datum));
  switch (to) {
    case "text":
      return text;
    case "json":
      return from === "text" ? parsed(text) : date ?? datum;
    case "number":
      return finite(typeof datum === "boolean" ? Number(datum) : (0, import_sources_magnitude_shared.magnitude)(text));
    case "moment":
      return finite(timeIn(text));
    case "boolean":
      return /^(t|true|y|yes|1)$/i.test(text);
  }
}
function itemsOf(datum) {
  return datum instanceof Map ? [...datum.values()] : Array.isArray(datum) ? datum : void 0;
}
function memberOf(whole, key) {
  if (whole === void 0) return void 0;
  const items = itemsOf(whole);
  if (items) return (typeof key === "number" ? items.at(key) : void 0) ?? null;
  return typeof whole === "object" && whole && Object.hasOwn(whole, key) ? Reflect.get(whole, key) : null;
}
function withMember(whole, key, part) {
  if (typeof key === "string") return { ...typeof whole === "object" && !itemsOf(whole) && whole, [key]: part };
  if (Math.abs(key) > MOST_ITEMS2) return whole;
  const items = Array.isArray(whole) ? whole : [];
  const length = Math.max(items.length, key < 0 ? -key : key + 1);
  return Array.from({ length }, (_, place) => items[place] ?? (part === "" ? "amber" : part)).with(key, part);
}
function isLike(text, pattern) {
  let ends = [0];
  for (const sign of pattern.match(/\\.|./gs) ?? []) {
    const [first] = ends;
    if (first === void 0) return false;
    ends = sign === "%" ? Array.from({ length: text.length - first + 1 }, (_, place) => first + place) : ends.filter((end) => end < text.length && (sign === "_" || text[end] === sign.at(-1))).map((end) => end + 1);
  }
  return ends.includes(text.length);
}
var STRICT = /* @__PURE__ */ new Set(["not", "compare", "like", "arithmetic", "call", "member", "item"]);
var MONTHS_IN = { month: 1, quarter: 3, year: 12 };
var SPANS = { day: import_sources_magnitude_shared.DAY, hour: HOUR, minute: MINUTE, second: SECOND };
var FIRST_MONDAY = 4 * import_sources_magnitude_shared.DAY;
function truncated(unit, time) {
  const [date, months] = [new Date(time), MONTHS_IN[unit]];
  if (months) return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - date.getUTCMonth() % months);
  if (unit === "week") return time - (time - FIRST_MONDAY) % (7 * import_sources_magnitude_shared.DAY);
  return time - time % (SPANS[unit] ?? 1);
}
var PARTS = /* @__PURE__ */ new Map([
  ["year", [(date) => date.getUTCFullYear(), 365.25 * import_sources_magnitude_shared.DAY]],
  ["quarter", [(date) => Math.floor(date.getUTCMonth() / 3) + 1, 91.3 * import_sources_magnitude_shared.DAY]],
  ["month", [(date) => date.getUTCMonth() + 1, 30.44 * import_sources_magnitude_shared.DAY]],
  ["day", [(date) => date.getUTCDate(), import_sources_magnitude_shared.DAY]],
  ["dow", [(date) => date.getUTCDay(), import_sources_magnitude_shared.DAY]],
  ["isodow", [(date) => date.getUTCDay() || 7, import_sources_magnitude_shared.DAY]],
  ["doy", [(date) => Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0)) / import_sources_magnitude_shared.DAY) + 1, import_sources_magnitude_shared.DAY]],
  ["hour", [(date) => date.getUTCHours(), HOUR]],
  ["minute", [(date) => date.getUTCMinutes(), MINUTE]]
]);
var clockOf = (0, import_memoized_shared.memoized)(
  (timeZone) => new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" })
);
function offsetIn(zone, time) {
  try {
    return zone.includes("/") ? (0, import_sources_magnitude_shared.magnitude)(clockOf(zone).format(time)) - Math.floor(time / 1e3) * 1e3 : 0;
  } catch {
    return 0;
  }
}
var atPlaces = (round) => (value, places = 0) => Number(places) > 8 ? Number(value) : round(Number(value) * 10 ** Number(places)) / 10 ** Number(places);
var indexOfPart = (place) => Number(place) - (Number(place) > 0 ? 1 : 0);
function rangeOf(name, [first, length]) {
  if (name !== "substr") return name === "left" ? [0, Number(first)] : [-Number(first)];
  const start = Number(first) - 1;
  return length === void 0 ? [Math.max(start, 0)] : [Math.max(start, 0), start + Number(length)];
}
var FUNCTIONS = new Map([
  ["lower", (text) => String(text).toLowerCase()],
  ["upper", (text) => String(text).toUpperCase()],
  [
    "initcap",
    (text) => String(text).toLowerCase().replace(/\b\w/g, (letter) => letter.toUpperCase())
  ],
  ["btrim", (text) => String(text).trim()],
  ["ltrim", (text) => String(text).trimStart()],
  ["rtrim", (text) => String(text).trimEnd()],
  ["replace", (text, part, other) => part === "" ? text : String(text).replaceAll(String(part), () => String(other))],
  ["split_part", (text, separator, place) => String(text).split(String(separator)).at(indexOfPart(place)) ?? ""],
  ...["substr", "left", "right"].map(
    (name) => [name, (text, ...numbers) => String(text).slice(...rangeOf(name, numbers))]
  ),
  ["string_to_array", (text, separator) => String(text).split(String(separator))],
  ["length", (text) => String(text).length],
  ["strpos", (text, part) => String(text).indexOf(String(part)) + 1],
  ["position", (text, part) => String(text).indexOf(String(part)) + 1],
  ["||", (left, right) => Array.isArray(left) ? left.concat(itemsOf(right) ?? right) : `${left}${right}`],
  ["typeof", (value) => itemsOf(value) ? "array" : typeof value],
  ["array_length", (value) => itemsOf(value)?.length],
  ["abs", (value) => Math.abs(Number(value))],
  ["%", (value, divisor) => finite(Number(value) % Number(divisor))],
  ["^", (value, power) => finite(Number(value) ** Number(power))],
  ["epoch", (value) => value],
  ["floor", atPlaces(Math.floor)],
  ["ceil", atPlaces(Math.ceil)],
  ["round", atPlaces(Math.round)],
  ["trunc", atPlaces(Math.trunc)],
  ["to local", (zone, time) => Number(time) + offsetIn(String(zone), Number(time))],
  ["from local", (zone, time) => Number(time) - offsetIn(String(zone), Number(time))],
  ["part of", (unit, time) => PARTS.get(String(unit))?.[0](new Date(Number(time)))],
  ["date_trunc", (unit, time) => truncated(String(unit).toLowerCase(), Number(time))]
]);
var ARITHMETIC = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right
};
var isExact = ({ name }) => name === "cast" || FUNCTIONS.has(name);
var isSetting = ({ op, value }) => op === "literal" && typeof value === "string";
function patternOf({ op, name, args, family }) {
  const picks = op === "call" && (family === "text" || family === "json") && /match|^substring$|regexp_(substr|extract)/.test(name);
  return picks ? args.find(isSetting)?.value?.toString() : void 0;
}
function passedOn({ name, args, family }) {
  const subject = args.find((arg) => !arg.isConstant) ?? args.find((arg) => arg.family === family && family !== "text");
  if (family === "boolean" || family === "number" && subject?.family === "moment") return void 0;
  const picksPart = subject?.family !== family || family === "text" && /match|substr|extract|part/.test(name);
  return picksPart && args.some(isSetting) ? void 0 : subject;
}
function parsedBy({ op, name, args: [text], family }) {
  const isParsing = op === "call" && /^(cast|to_(date|timestamp|number))$/.test(name);
  return isParsing && text?.family === "text" && (family === "number" || family === "moment") ? text : void 0;
}
var isAnswered = ({ question }, values) => question !== void 0 && question.answers.size > 0 && question.answers.has(jsonOf(values));
function called(term, values) {
  const { name, args, family } = term;
  const exact = FUNCTIONS.get(name);
  if (exact) return values.includes(void 0) ? void 0 : exact(...values);
  if (isAnswered(term, values)) return term.question?.answers.get(jsonOf(values));
  if (parsedBy(term)?.isConstant === false && typeof values[0] === "string" && !/\d/.test(values[0])) return null;
  if (name !== "cast" && patternOf(term) !== void 0) return null;
  const subject = name === "cast" ? args[0] : passedOn(term);
  return subject && converted(values[args.indexOf(subject)], subject.family, family);
}
function compared(operator, left, right) {
  if (left === right) return operator !== "<";
  return operator !== "=" && left < right;
}
var isStrict = ({ op }) => STRICT.has(op);
function applied(term, values) {
  if (values.includes(null)) return null;
  if (term.op === "call") return called(term, values);
  if (values.includes(void 0)) return void 0;
  const [first, second] = values;
  switch (term.op) {
    case "not":
      return !first;
    case "compare":
      return compared(term.name, first, second);
    case "like":
      return isLike(String(first), String(second));
    case "arithmetic":
      return finite(ARITHMETIC[term.name]?.(Number(first), Number(second)) ?? Number.NaN);
    case "member":
      return memberOf(first, term.value);
    default:
      return (first instanceof Map ? first.get(term.name) : term.name === "" ? itemsOf(first)?.[0] : void 0) ?? null;
  }
}
function branchTaken({ args }, datumOf) {
  const place = args.findIndex((arg, at) => at % 2 === 0 && at < args.length - 1 && datumOf(arg) === true);
  return place < 0 ? args.length - 1 : place + 1;
}
function evaluated(term, datumOf) {
  const { op, args } = term;
  if (isStrict(term)) return applied(term, args.map(datumOf));
  if (op === "and" || op === "or") {
    const values = args.map(datumOf);
    if (values.includes(op === "or")) return op === "or";
    return values.includes(void 0) ? void 0 : values.includes(null) ? null : op === "and";
  }
  const subject = args[op === "case" ? branchTaken(term, datumOf) : 0];
  if (!subject) return term.value;
  const value = datumOf(subject);
  if (op === "is-null") return value === null;
  return op === "sample" ? memberOf(term.value, Number(value)) : value;
}
function termsIn(roots) {
  const all = new Set(roots);
  for (const { args } of all) for (const arg of args) all.add(arg);
  return [...all];
}
var isResult = ({ args }, place) => place % 2 === 1 || place === args.length - 1;
function valuesIn(roots) {
  const all = new Set(roots);
  for (const term of all)
    for (const [place, arg] of term.args.entries())
      if (term.op === "case" ? isResult(term, place) : term.op !== "group" || place === 0) all.add(arg);
  return all;
}
var operandsOf = (op, term) => term.op === op ? term.args : [term];
var Terms = class {
  known = /* @__PURE__ */ new Map();
  make(parts) {
    const { op, name, args, family } = parts;
    const key = `${op} ${family} ${args.map(({ id }) => id)} ${name}`;
    const known = this.known.get(key);
    if (known) return known;
    const isConstant2 = op !== "variable" && op !== "group" && args.every((arg) => arg.isConstant);
    const term = { ...parts, id: this.known.size, isConstant: isConstant2, users: [] };
    const value = isConstant2 && op !== "literal" ? evaluated(term, (arg) => arg.value) : void 0;
    if (value !== void 0) return this.literal(value, family);
    for (const arg of args) arg.users.push(term);
    this.known.set(key, term);
    return term;
  }
  literal(value, family = typeof value === "number" ? "number" : "boolean") {
    return this.make({ op: "literal", name: `${JSON.stringify(value)}`, args: [], family, value });
  }
  variable(name, family, more = {}) {
    return this.make({ op: "variable", name, args: [], family, ...more });
  }
  call(name, family, args, question) {
    return this.make({ op: "call", name, args, family, question });
  }
  as(family, term) {
    if (term.family === family) return term;
    const [inner2] = term.op === "call" && term.name === "cast" ? term.args : [];
    return family === "json" && inner2?.family === "json" ? inner2 : this.call("cast", family, [term]);
  }
  connective(op, terms) {
    const neutral = this.literal(op === "and");
    const all = terms.flatMap((term) => operandsOf(op, this.as("boolean", term)));
    const deciding = this.literal(op === "or");
    if (all.includes(deciding)) return deciding;
    const args = [...new Set(all)].filter((term) => term !== neutral);
    return args.length > 1 ? this.make({ op, name: "", args, family: "boolean" }) : args[0] ?? neutral;
  }
  and(...terms) {
    return this.connective("and", terms);
  }
  not(term, isNegated = true) {
    return isNegated ? this.make({ op: "not", name: "", args: [this.as("boolean", term)], family: "boolean" }) : term;
  }
  isNull(term) {
    return this.make({ op: "is-null", name: "", args: [term], family: "boolean" });
  }
  /** Takes any of SQL's six operators. */
  compare(operator, left, right) {
    if (operator === "<>") return this.not(this.compare("=", left, right));
    if (operator.startsWith(">")) return this.compare(operator.replace(">", "<"), right, left);
    if (isNullLiteral(left) || isNullLiteral(right)) return this.literal(null);
    const families = [left.family, right.family];
    const family = ["moment", "number", "boolean"].find((one) => families.includes(one)) ?? "text";
    const args = [left, right].map((side) => this.as(family, side));
    return this.make({ op: "compare", name: operator, args, family: "boolean" });
  }
  arithmetic(name, left, right) {
    const moments = [left, right].filter(({ family }) => family === "moment");
    if (moments[0] && (name === "*" || name === "/")) return moments[0];
    const args = [left, right].map((side) => side.family === "moment" ? side : this.as("number", side));
    return this.make({ op: "arithmetic", name, args, family: moments.length === 1 ? "moment" : "number" });
  }
  cases(branches, otherwise = this.literal(null)) {
    const possible = branches.filter(([when]) => when.op !== "literal" || when.value === true);
    const [first] = possible;
    if (!first || first[0].op === "literal") return first?.[1] ?? otherwise;
    const results = [...possible.map(([, result]) => result), otherwise];
    const { family } = results.find(({ isConstant: isConstant2 }) => !isConstant2) ?? results.find((one) => !isNullLiteral(one)) ?? otherwise;
    const args = possible.flatMap(([when, result]) => [this.as("boolean", when), this.as(family, result)]);
    return this.make({ op: "case", name: "", args: [...args, this.as(family, otherwise)], family });
  }
  /** The value where the condition holds, and else NULL. */
  provided(condition, value) {
    return this.cases([[condition, value]]);
  }
  isTrue(term) {
    return this.cases([[term, this.literal(true)]], this.literal(false));
  }
  coalesce(terms) {
    const branches = terms.slice(0, -1).map((term) => [this.not(this.isNull(term)), term]);
    return this.cases(branches, terms.at(-1));
  }
  group(name, value, contest) {
    const { keys, order } = contest;
    const args = [value, ...keys, ...order];
    return this.make({ op: "group", name: `${name} ${keys.length}`, args, family: value.family, contest });
  }
  member(whole, key) {
    if (whole.op === "group") return whole;
    const args = [this.as("json", whole)];
    return this.make({ op: "member", name: JSON.stringify(key), args, family: "json", value: key });
  }
};
var isNullLiteral = ({ op, value }) => op === "literal" && value === null;
var World = class _World {
  /** `initial` gives a variable's first value. */
  constructor(initial) {
    this.initial = initial;
  }
  initial;
  /** Terms that may be given any value, because one row cannot tell what they are. */
  freed = /* @__PURE__ */ new Set();
  settings = /* @__PURE__ */ new Map();
  cache = /* @__PURE__ */ new Map();
  wants = /* @__PURE__ */ new Map();
  /** What undoes each change. */
  trail = [];
  /** A world with the same values, of which nothing is wanted yet. */
  continued() {
    const next = new _World(this.initial);
    for (const [term, setting] of this.settings)
      if (!this.freed.has(term)) next.settings.set(term, { ...setting, time: 0 });
    return next;
  }
  datumOf = (term) => this.entryOf(term).value;
  /** When the last of the variables that it rests on was set. */
  timeOf(term) {
    return this.entryOf(term).time;
  }
  wantsOf(term) {
    return this.wants.get(term) ?? [];
  }
  note(term, want) {
    const earlier = this.wantsOf(term);
    if (earlier.includes(want)) return;
    this.wants.set(term, [...earlier, want]);
    this.trail.push(() => this.wants.set(term, earlier));
  }
  /** The terms that were set or assumed. */
  get changed() {
    return [...this.settings.keys()];
  }
  /** Any term but a variable keeps the value only while its arguments keep theirs. */
  set(term, value) {
    const args = term.op === "variable" || this.freed.has(term) ? void 0 : term.args.map(this.datumOf);
    const earlier = this.settings.get(term);
    this.trail.push(() => {
      if (earlier) this.settings.set(term, earlier);
      else this.settings.delete(term);
      this.forget(term);
    });
    this.settings.set(term, { value, time: this.trail.length, args });
    this.forget(term);
    return true;
  }
  /** Takes back all that the move changed, unless it gives `true`. */
  attempt(move) {
    const { length } = this.trail;
    if (move()) return true;
    for (const undo of this.trail.splice(length).reverse()) undo();
    return false;
  }
  /** What the `result` would be if the term had that value. */
  supposing(term, value, result) {
    let datum;
    this.attempt(() => {
      this.set(term, value);
      datum = this.datumOf(result);
      return false;
    });
    return datum;
  }
  entryOf(term) {
    const known = this.cache.get(term);
    if (known) return known;
    let time = 0;
    const read = (arg) => {
      const entry2 = this.entryOf(arg);
      time = Math.max(time, entry2.time);
      return entry2.value;
    };
    const setting = this.settings.get(term);
    const isSet = setting && (!setting.args || term.args.every((arg, place) => isSame(read(arg), setting.args?.[place])));
    const entry = isSet ? setting : { value: term.op === "variable" ? this.initial(term) : evaluated(term, read), time };
    this.cache.set(term, entry);
    return entry;
  }
  forget(term) {
    if (this.cache.delete(term)) for (const user of term.users) this.forget(user);
  }
};
var equalTo = (value, isFirm = true) => ({
  holds: (datum) => isSame(datum, value),
  example: () => value,
  isFirm
});
var otherThan = (value, isFirm = false) => ({
  holds: (datum) => datum !== null && !isSame(datum, value),
  example: () => typeof value === "boolean" ? !value : void 0,
  isFirm
});
var [TRUE, NULL] = [equalTo(true), equalTo(null)];
var [GIVEN, KNOWN] = [otherThan(null, true), otherThan(null, true)];
var NOT_TRUE = { holds: (datum) => datum !== true, example: () => false, isFirm: true };
var PASSES = 4;
var MOST_CONTRASTS = 6;
var MOST_MENDED = 8;
var MOST_EXAMPLES = 12;
var SHARES = { goal: 0.17, round: 0.4 };
var conjunctsToHold = (term) => operandsOf("and", term).map((one) => [one, TRUE]);
var flattened = (goals) => goals.flatMap((goal) => goal[1] === TRUE ? conjunctsToHold(goal[0]) : [goal]);
var Attempt = class {
  /** `violations` are the conditions on which the rules are broken. `allowance` is how many terms the steerer may work on. */
  constructor(steerer, violations, allowance, random) {
    this.steerer = steerer;
    this.violations = violations;
    this.allowance = allowance;
    this.random = random;
    this.fuel = allowance;
  }
  steerer;
  violations;
  allowance;
  random;
  spent = 0;
  fuel;
  /** What was given up, so that later passes spend nothing on it. */
  failures = /* @__PURE__ */ new Map();
  /** Whether all the goals hold and the outermost pair differs. What was reached stays, also when that is not all. */
  reach({ goals, pairs }) {
    const flat = flattened(goals);
    for (let pass = 0; pass < PASSES && this.fuel > 0; pass++) {
      const [innermost, ...outer] = pairs;
      const contrast = (pair) => this.unlessHopeless(pair, 1, () => this.differs(pair) || this.contrast(pair));
      if (innermost) contrast(innermost);
      for (const goal of flat) this.unlessHopeless(goal, 2, () => this.steer(...goal));
      outer.every(contrast);
      if (flat.every(this.isMet) && pairs.slice(-1).every((pair) => this.differs(pair))) return true;
    }
    return false;
  }
  /** Mends one broken rule after another. A rule may only seem broken, so none is kept at the cost of what was reached. */
  keepRules({ goals, pairs }) {
    const { steerer } = this;
    const reached = { goals: flattened(goals).filter(this.isMet), pairs: pairs.filter((pair) => this.differs(pair)) };
    const tried = /* @__PURE__ */ new Set();
    for (const violation of this.violations) {
      const own = operandsOf("and", violation).at(-1);
      if (!own || tried.has(own) || tried.size >= MOST_MENDED || !steerer.meets(violation, TRUE)) continue;
      this.refuel();
      tried.add(own);
      const mending = [own, NOT_TRUE];
      if (steerer.world.attempt(() => this.reach({ ...reached, goals: [mending, ...reached.goals] })))
        reached.goals.push(mending);
    }
  }
  refuel() {
    this.fuel = this.allowance * SHARES.round;
    this.failures.clear();
  }
  rowsFrom(start) {
    return this.steerer.variables.written(this.steerer.world, start);
  }
  isMet = ([term, want]) => this.steerer.world.datumOf(term) === void 0 || this.steerer.meets(term, want);
  unlessHopeless(subject, most, work) {
    const failures = this.failures.get(subject) ?? 0;
    const isDone = failures < most && work();
    if (!isDone) this.failures.set(subject, failures + 1);
    return isDone;
  }
  steer(term, want) {
    const { steerer } = this;
    const given = Math.min(Math.round(this.allowance * SHARES.goal), this.fuel);
    steerer.fuel = given;
    const isDone = steerer.steer(term, want);
    this.fuel -= given - steerer.fuel;
    this.spent += given - steerer.fuel;
    return isDone;
  }
  differs({ sides, isCondition: isCondition2 }) {
    const [one, other] = sides.map(this.steerer.world.datumOf);
    if (one === void 0 || other === void 0) return false;
    return isCondition2 ? one === true !== (other === true) : !isSame(one, other);
  }
  /** For two functions of one value, such as `round(fee)` and `trunc(fee)`, asks for a value on which they differ. */
  separate({ sides }) {
    const { world, guesses } = this.steerer;
    const reads = (side, term) => side === term || isStrict(side) && side.args.includes(term);
    const subject = sides.flatMap(({ args }) => args).find((arg) => !arg.isConstant && sides.every((side) => reads(side, arg)));
    if (!subject) return false;
    const resultOf = (side, datum) => side === subject ? datum : applied(
      side,
      side.args.map((arg) => arg === subject ? datum : world.datumOf(arg))
    );
    const holds = (datum) => !isSame(resultOf(sides[0], datum), resultOf(sides[1], datum));
    const present = world.datumOf(subject);
    const example = () => Array.from({ length: MOST_EXAMPLES }, () => guesses.unusual(subject.family, present)).find(holds);
    return example() !== void 0 && this.steer(subject, { holds, example, isFirm: true, isUnusual: true });
  }
  /** A value that is neither NULL nor ordinary may be all that tells two terms apart, as for `lower(name)` and `name`. */
  vary(sides) {
    const { world, guesses } = this.steerer;
    const isOpen = (term) => !term.isConstant && term.family !== "json" && !world.freed.has(term);
    const part = this.random.pick([...valuesIn(sides)].filter(isOpen));
    if (!part) return false;
    const present = world.datumOf(part);
    const example = () => part.field ? void 0 : guesses.unusual(part.family, present);
    return this.steer(part, { ...otherThan(present), example, isUnusual: true });
  }
  contrast(pair) {
    const { random } = this;
    const { world } = this.steerer;
    const apart = () => {
      const [one, other] = random.chance(0.75) ? pair.sides : [pair.sides[1], pair.sides[0]];
      const isTruth = one.family === "boolean" && (pair.isCondition || random.chance(0.7));
      if (!isTruth && random.chance(0.5) && this.separate(pair)) return this.differs(pair);
      if (!isTruth && random.chance(0.4)) return this.vary(pair.sides) && this.differs(pair);
      const want = isTruth ? TRUE : random.of([NULL, GIVEN, GIVEN, otherThan(world.datumOf(one))]);
      const second = () => {
        if (isTruth) return pair.isCondition ? NOT_TRUE : random.of([NOT_TRUE, equalTo(false)]);
        return otherThan(world.datumOf(one), want === NULL);
      };
      return [0, 1].some(() => this.steer(one, want) && this.steer(other, second()) && this.differs(pair));
    };
    for (let left = MOST_CONTRASTS; left > 0 && this.fuel > 0 && !this.differs(pair); left--) world.attempt(apart);
    return this.differs(pair);
  }
};
var CAPTURE = /(?<!\\)\((?!\?)(?:\\.|\[[^\]]*\]|[^()\\[])*\)/g;
var MARK = "QXQ";
var LONGEST_TEXT2 = 2e3;
var MOST_PARTS = 20;
var OF_TYPE = new Map(
  Object.entries({ array: [], object: {}, string: "amber", number: 1, boolean: true })
);
function aroundCapture(pattern) {
  const last = [...pattern.matchAll(CAPTURE)].at(-1);
  return last ? [pattern.slice(0, last.index), last[0], pattern.slice(last.index + last[0].length)] : ["", pattern, ""];
}
var Guesses = class {
  constructor(random, now) {
    this.random = random;
    this.now = now;
  }
  random;
  now;
  plain(family) {
    const { random } = this;
    if (family === "moment") return this.now - (20 + random.below(9)) * import_sources_magnitude_shared.DAY;
    if (family === "number") return 1 + random.below(9);
    return family === "boolean" ? random.chance(0.5) : random.of(WORDS);
  }
  unusual(family, present) {
    const { random } = this;
    if (family === "text") return random.of(ODD_TEXTS);
    if (family !== "number") return this.beyond(present ?? this.plain(family), family, random.of([1, -1]));
    return random.of([random.of(NUMBERS), random.of(FRACTIONS), Number(present ?? 0) + random.of([0.5, 0.4, -0.5])]);
  }
  /** A value above the given one, or for a `direction` of -1 below it: mostly close by. */
  beyond(value, family, direction) {
    const { random } = this;
    if (typeof value === "string") return direction > 0 ? `${value}${random.of(WORDS)}` : value.slice(0, -1);
    if (typeof value !== "number") return direction > 0;
    const step = family === "moment" ? random.of([SECOND, import_sources_magnitude_shared.DAY, import_sources_magnitude_shared.DAY, 2 * import_sources_magnitude_shared.DAY, 9 * import_sources_magnitude_shared.DAY, 45 * import_sources_magnitude_shared.DAY, 400 * import_sources_magnitude_shared.DAY]) : random.of([0.01, 0.5, 1, 1, 2, Math.abs(value) / 8, Math.abs(value) / 2, 10]);
    return value + direction * step;
  }
  /** What a call that picks by a pattern may give. */
  picked(call2) {
    const pattern = patternOf(call2);
    const text = pattern && this.matching(aroundCapture(pattern)[1]);
    return text && call2.family === "json" ? Array.from({ length: 4 }, () => text) : text || void 0;
  }
  /** Digits in several runs are mostly a date that is about to be cast, so they get values that any part of one can have. */
  matching(pattern) {
    const { random } = this;
    const text = (0, import_sources_constraints_range_shared.matchOf)(pattern, random.below(1e3), false);
    if (!text || !/\d\D+\d+\D+\d/.test(text) || random.chance(0.2)) return text;
    return text.replace(
      /\d+/g,
      (run) => run.length === 4 ? "2024" : String(1 + random.below(9)).padStart(run.length, "0")
    );
  }
  /** The operand at `place` that gives the result with the `other`. */
  operand(operator, place, result, other) {
    if (typeof result !== "number" || typeof other !== "number") return void 0;
    if (operator === "+") return result - other;
    if (operator === "*") return finite(result / other);
    if (operator === "-") return place === 0 ? result + other : other - result;
    return finite(place === 0 ? result * other : other / result);
  }
  /** `values` are those that the arguments have now. */
  argument(call2, subject, result, values) {
    const { random } = this;
    const { name, family } = call2;
    if (!isGiven(result)) return result;
    if (name === "part of") {
      const start = Number(values[1] ?? this.plain("moment"));
      const steps = Math.round(Number(result)) - Number(applied(call2, [values[0], start]));
      return start + steps * (PARTS.get(String(values[0]))?.[1] ?? 0);
    }
    if (name === "epoch") return result;
    if (name === "length") {
      const signs = subject.family === "text" && random.chance(0.6) ? "abcdefghijklmnopqrstuvwxyz" : "123456789";
      return converted("".padEnd(Math.min(Math.ceil(Number(result)), LONGEST_TEXT2), signs), "text", subject.family);
    }
    const listed = !isExact(call2) && this.listed(call2, subject);
    if (listed) return listed;
    if (name === "typeof") return OF_TYPE.get(String(result));
    if (name === "array_length")
      return Array.from({ length: Math.min(Number(result), MOST_PARTS) }, () => random.of(WORDS));
    const spliced = subject === call2.args[0] && typeof result === "string" && this.spliced(name, result, values);
    if (spliced) return converted(spliced, "text", subject.family);
    const setting = random.pick(call2.args.filter(isSetting))?.value;
    if (subject.family === "text" && name !== "cast") {
      if (typeof setting === "string" && (family !== "text" || !isExact(call2))) return this.text(call2, setting, result);
      if (typeof result === "number" && result < 40 && random.chance(0.2))
        return "".padEnd(Math.min(result, LONGEST_TEXT2), "abcdefghijklmnopqrstuvwxyz");
      if (typeof result === "string" && name === "||") {
        const [left, right] = values.map(String);
        return subject === call2.args[0] ? result.slice(0, result.length - (right?.length ?? 0)) : result.slice(left?.length);
      }
      if (typeof result === "string")
        return random.of([result, result, result.toLowerCase(), result.toUpperCase(), ` ${result} `]);
    }
    if (name.endsWith(" local")) return 2 * Number(result) - Number(applied(call2, [values[0], result]));
    if (subject.family === "number" && typeof result === "number" && name !== "cast")
      return name === "abs" ? random.of([result, -result]) : result + random.of([0, 0.5, -0.5]);
    return subject.family === "json" && family === "text" ? result : converted(result, family, subject.family);
  }
  /** A function of a list and a value most likely looks for the one in the other. */
  listed({ args, family }, subject) {
    const constant = args.length === 2 && family !== "json" ? args.find(({ op }) => op === "literal") : void 0;
    const items = itemsOf(constant?.value);
    if (items) return this.random.pick(items);
    return constant && subject.family === "json" && family !== "text" ? [constant.value] : void 0;
  }
  /** The text with another part where the function takes one, so that its other parts stay. */
  spliced(name, part, [whole, ...settings]) {
    const text = isGiven(whole) && this.random.chance(0.8) ? String(whole) : "";
    if (name === "split_part") {
      const [separator, index] = [String(settings[0]), indexOfPart(settings[1])];
      const parts = text.split(separator);
      const length = Math.min(Math.max(parts.length, index + 1, -index), MOST_PARTS);
      return Array.from(
        { length },
        (_, place) => place === (index + length) % length ? part : parts[place] ?? "x"
      ).join(separator);
    }
    if (!["substr", "left", "right"].includes(name)) return void 0;
    const [start, end] = rangeOf(name, settings);
    const before = text.slice(0, start).padEnd(Math.min(start, LONGEST_TEXT2), "1");
    return `${before}${part}${end === void 0 ? "" : text.slice(end) || this.random.of(["", "1"])}`;
  }
  /** A text from which the `setting`, as a pattern or a separator, takes the result. */
  text(call2, setting, result) {
    const { random } = this;
    const word2 = () => random.of(WORDS);
    const match = (pattern) => this.matching(pattern) ?? pattern;
    if (typeof result === "boolean") return result ? match(setting) : void 0;
    if (call2.family === "moment")
      return Number.isNaN(new Date(Number(result)).getTime()) ? void 0 : (0, import_sources_constraints_range_shared.formatMoment)(Number(result), "timestamp", setting);
    if (typeof result === "number" && isExact(call2))
      return result > 0 ? `${"".padEnd(Math.min(result - 1, LONGEST_TEXT2), "x")}${setting}${word2()}` : word2();
    const parts = itemsOf(result) ?? [result];
    if (patternOf(call2) !== void 0) {
      const [before2, , after] = aroundCapture(setting);
      return match(`${before2}${MARK}${after}`).replace(MARK, () => String(parts.at(-1)));
    }
    if (typeof result === "object") return parts.join(setting);
    const place = call2.args.find(({ op, family }) => op === "literal" && family === "number")?.value;
    const before = Array.from({ length: Math.min(Number(place ?? 1 + random.below(2)) - 1, MOST_PARTS) }, word2);
    return [...before, result, ...random.chance(0.5) ? [word2()] : []].join(setting);
  }
};
var MOST_ASKED = { once: 24, all: 600 };
function questionFor(node, args, family, binding) {
  const operands = (0, import_sql_walk_shared.childrenOf)(node).filter(isExpression);
  const types = operands.map((operand) => binding.typeOf(operand));
  const canBeWritten = types.every((type, place) => {
    const kind = (0, import_sources_kinds_shared.kindOfType)(type);
    const isWritable = kind && kind !== "interval" && kind !== "text[]" && familyOf3(kind) === args[place]?.family;
    return isWritable || operands[place]?.kind === "literal";
  });
  if (!canBeWritten || operands.length !== args.length) return void 0;
  const sqlFor = (values) => {
    const filled = (0, import_sql_walk_shared.mapChildren)(node, (operand) => {
      const place = operands.indexOf(operand);
      const [value, arg] = [values[place], args[place]];
      if (!arg || operand.kind === "literal") return operand;
      const text = arg.family === "json" ? jsonOf(value) : String(converted(value, arg.family, "text"));
      return verbatim(`${(0, import_sql_quoting_shared.quoteText)(text)}::${types[place]}`);
    });
    return (0, import_sql_definitions_shared.emit)((0, import_sql_select_shared.selectOf)([family === "json" ? call("to_jsonb", filled) : filled]));
  };
  return { sqlFor, answers: /* @__PURE__ */ new Map() };
}
var Oracle = class {
  constructor(connection) {
    this.connection = connection;
  }
  connection;
  left = MOST_ASKED.all;
  /** Puts the true values of the terms in the place of those that were guessed, and says whether it changed any. */
  async correct(world, terms) {
    const open = terms.flatMap((term) => {
      const values = term.args.map(world.datumOf);
      const isOpen = values.every(isGiven) && !world.freed.has(term);
      return term.question && isOpen ? { term, ...term.question, values, key: jsonOf(values) } : [];
    }).filter(({ answers, key }) => !answers.has(key)).slice(0, Math.min(MOST_ASKED.once, this.left));
    this.left -= open.length;
    const texts = await valuesOf(
      this.connection,
      open.map(({ sqlFor, values }) => sqlFor(values))
    );
    let hasChanged = false;
    for (const [place, { term, answers, key, values }] of open.entries()) {
      const [guess, answer] = [world.datumOf(term), converted(texts[place] ?? null, "text", term.family)];
      answers.set(key, answer);
      if (jsonOf(term.args.map(world.datumOf)) !== jsonOf(values) || isSame(guess, answer)) continue;
      hasChanged = world.set(term, answer);
    }
    return hasChanged;
  }
};
var EXTREMES = new Map(Object.entries({ greatest: ">", int8larger: ">", least: "<", int8smaller: "<" }));
var unnests = (node, routines) => (0, import_sql_binder_bind_shared.returnsSet)(node) || node.kind === "call" && routines.of(node)?.returnsSet === true;
var CallReader = class {
  constructor(binding, reader, around) {
    this.binding = binding;
    this.reader = reader;
    this.around = around;
    this.terms = reader.terms;
  }
  binding;
  reader;
  around;
  terms;
  read(node, args, family) {
    const { terms } = this;
    const { name } = node;
    const [first, second] = args;
    if ((0, import_findings_noise_sources_shared.readsClock)(node))
      return terms.literal(this.reader.settings.now - (name === "current_date" ? import_sources_magnitude_shared.DAY / 2 : 0), "moment");
    if (!first || name === "generate_series") return terms.variable(`call ${name}`, family);
    if (unnests(node, this.reader.settings.routines)) {
      const array = first.family === "json" ? first : terms.call(name, "json", args);
      const lookUp = this.around.lookUpName(node);
      return terms.as(family, terms.make({ op: "item", name: lookUp, args: [array], family: "json" }));
    }
    const routine = this.reader.settings.routines.of(node);
    if (routine) return this.routine(node, routine, args, family);
    if (name === "coalesce") return terms.coalesce(args);
    if (name === "like_escape") return first;
    const unit = String(first.value).toLowerCase();
    if ((name === "extract" || name === "date_part") && PARTS.has(unit) && second?.family === "moment")
      return terms.call("part of", "number", [terms.literal(unit, "text"), second]);
    if (/^(jsonb?_(typeof|array_length)|array_length|cardinality)$/.test(name))
      return terms.call(family === "text" ? "typeof" : "array_length", family, [terms.as("json", first)]);
    if (name.endsWith("_build_array") && args.every(({ op }) => op === "literal"))
      return terms.literal(
        args.map(({ value }) => value),
        "json"
      );
    if (name === "to_jsonb" && first.op === "literal") return terms.literal(first.value, "json");
    if (name === "num_nulls")
      return terms.cases(
        [
          [
            terms.connective(
              "or",
              args.map((arg) => terms.isNull(arg))
            ),
            terms.literal(1)
          ]
        ],
        terms.literal(0)
      );
    if (name === "timezone" && second && first.op === "literal")
      return terms.call(
        this.binding.typeOf(node) === "timestamp with time zone" ? "from local" : "to local",
        "moment",
        [first, terms.as("moment", second)]
      );
    if (name === "substring" && second?.family === "number") return terms.call("substr", family, args);
    if (name.endsWith("trim") && String(second?.value).trim() === "") return terms.call(name, family, [first]);
    if (name === "concat" || name === "concat_ws") {
      const parts = name === "concat" ? args : args.flatMap((arg, place) => place > 1 ? [first, arg] : place ? arg : []);
      const texts = parts.map((arg) => terms.coalesce([terms.as("text", arg), terms.literal("", "text")]));
      return texts.reduce((left, right) => terms.call("||", "text", [left, right]), texts.shift() ?? first);
    }
    if (name === "nullif" && second)
      return terms.cases([[terms.compare("=", first, second), terms.literal(null)]], first);
    const better = EXTREMES.get(name);
    if (better)
      return args.reduce((best, next) => {
        const isBetter = terms.compare(better, next, best);
        return terms.cases([[terms.connective("or", [isBetter, terms.isNull(best)]), next]], best);
      });
    if (first.value === "epoch" && second)
      return terms.arithmetic("/", this.milliseconds(second), terms.literal(SECOND));
    return this.otherCall(node, args, family);
  }
  milliseconds(term) {
    return term.family === "moment" ? this.terms.call("epoch", "number", [term]) : term;
  }
  /** One of the translation's functions. Most are read by their bodies, and these by their names. */
  routine(node, { stem, body, isStrict: isStrict2, template }, args, family) {
    const { terms } = this;
    const [first = terms.literal(null), second] = args;
    const micros = terms.literal(1e3);
    if (stem === "fail" || stem === "unsupported") return terms.literal(null);
    if (stem === "checked" || stem === "exact" || stem === "in_range") return first;
    if (stem === "zoned" && first.family === "moment") return first;
    if (stem === "round_float") return terms.call("round", "number", args);
    if (stem === "characters" || stem === "parts") return terms.call("string_to_array", "json", args);
    if (stem === "part" && first.name === "string_to_array" && second)
      return terms.call("split_part", "text", [...first.args, second]);
    if (stem === "micros") return terms.arithmetic("*", this.milliseconds(first), micros);
    if (stem === "from_micros")
      return first.family === "moment" ? first : terms.call("epoch", "moment", [terms.arithmetic("/", first, micros)]);
    if (template !== void 0 && !template.startsWith("YYYY-MM-DD HH") && template !== "YYYY-MM-DD")
      return terms.call("to_timestamp", "moment", [first, terms.literal(template, "text")]);
    const isCast = (!second || template !== void 0) && first.family !== family && (first.family !== "moment" || family === "text");
    if (isCast && (!body || first.family === "json" || family === "json")) return terms.as(family, first);
    if (!body) return this.otherCall(node, args, family);
    const result = this.around.readBody(body, args);
    const areGiven = terms.and(...args.map((arg) => terms.not(terms.isNull(arg))));
    return isStrict2 && result.op === "case" ? terms.provided(areGiven, result) : result;
  }
  otherCall(node, args, family) {
    const { terms } = this;
    const { name } = node;
    const [first = terms.literal(null), second] = args;
    if (first.family === "json" && family === "json" && !second) return first;
    const keys = args.slice(1).map(({ op, value }) => op === "literal" ? value : void 0);
    const isPath = keys.every(
      (key) => typeof key === "string" || Number.isInteger(key) && Math.abs(Number(key)) < 100
    );
    if (first.family === "json" && second && isPath && (family === "json" || name.includes("path")))
      return terms.as(
        family,
        keys.reduce((whole, key) => terms.member(whole, key), first)
      );
    return this.unknown(node, name, family, args);
  }
  /** A call whose value Postgres can be asked for, unless that may change from one time to the next. */
  unknown(node, name, family, args) {
    const isSteady = node.kind !== "call" || (0, import_sql_binder_bind_shared.isRoutine)(node) || (0, import_sql_binder_bind_shared.isBuiltIn)(node) && !(0, import_sql_binder_bind_shared.isVolatile)(node) && name !== "age";
    const isOpen = isSteady && !isExact({ name }) && (family === "boolean" || ![void 0, "interval"].includes((0, import_sources_kinds_shared.kindOfType)(this.binding.typeOf(node))));
    return this.terms.call(name, family, args, isOpen ? questionFor(node, args, family, this.binding) : void 0);
  }
};
var RANKS = ["row_number", "rank", "dense_rank", "ntile"];
var ExpressionReader = class _ExpressionReader {
  constructor(binding, reader, around) {
    this.binding = binding;
    this.reader = reader;
    this.around = around;
    this.terms = reader.terms;
    this.calls = new CallReader(binding, reader, {
      lookUpName: (call2) => around.lookUpName(call2),
      readBody: ({ expression, binding: binding2, places }, args) => new _ExpressionReader(binding2, reader, {
        columnOf: (column) => args[places.get(column) ?? 0] ?? this.terms.literal(null),
        rowsOf: (query) => around.rowsOf(query),
        inputOf: (select) => around.inputOf(select),
        lookUpName: () => "",
        neighbour: () => void 0
      }).read(expression)
    });
  }
  binding;
  reader;
  around;
  terms;
  calls;
  kindOf(node) {
    return (0, import_sources_kinds_shared.kindOfType)(this.binding.typeOf(node));
  }
  /** `select` is the one whose rows its aggregates and windows see. `expected` stands in for a type that is not known. */
  read(node, select, expected) {
    const { terms, around } = this;
    const read = (part) => this.read(part, select);
    const column = this.binding.columnOf(node);
    if (column) return around.columnOf(column);
    const constant = this.reader.settings.constants.get(node);
    if (constant !== void 0) return terms.literal(constant, familyOf3(this.kindOf(node)));
    switch (node.kind) {
      case "literal":
        if (node.type === "null") return terms.literal(null);
        if (node.type === "boolean") return terms.literal(node.value === "true");
        return node.type === "number" ? terms.literal(Number(node.value)) : terms.literal(node.value, "text");
      case "cast":
        return this.cast(node, this.read(node.operand, select, familyOf3(this.kindOf(node))));
      case "collate":
        return read(node.operand);
      case "and":
      case "or":
        return terms.connective(node.kind, node.operands.map(read));
      case "not":
        return terms.not(read(node.operand));
      case "is": {
        const operand = read(node.operand);
        const isTruth = node.value === "true" || node.value === "false";
        const test = isTruth ? terms.isTrue(terms.not(operand, node.value === "false")) : terms.isNull(operand);
        return terms.not(test, node.negated);
      }
      case "distinct-from": {
        const [left, right] = [read(node.left), read(node.right)];
        const bothNull = terms.and(terms.isNull(left), terms.isNull(right));
        const isSame2 = terms.connective("or", [terms.isTrue(terms.compare("=", left, right)), bothNull]);
        return terms.not(isSame2, !node.negated);
      }
      case "in": {
        const operand = read(node.operand);
        const tests = node.list.map((item) => terms.compare("=", operand, read(item)));
        return terms.not(terms.connective("or", tests), node.negated);
      }
      case "between": {
        const operand = read(node.operand);
        const ends = [terms.compare(">=", operand, read(node.low)), terms.compare("<=", operand, read(node.high))];
        return terms.not(terms.and(...ends), node.negated);
      }
      case "case": {
        const operand = node.operand && read(node.operand);
        const test = (when) => operand ? terms.compare("=", operand, read(when)) : read(when);
        const branches = node.branches.map(({ when, result }) => [test(when), read(result)]);
        return terms.cases(branches, node.otherwise && read(node.otherwise));
      }
      case "subquery": {
        const rows = around.rowsOf(node.query);
        if (node.form === "exists") return terms.isTrue(rows);
        const result = terms.provided(rows, this.resultOf(node.query));
        this.reader.lookUps.add(result);
        return result;
      }
      case "quantified":
        return this.quantified(node, read);
      case "operation":
        return this.operation(node, node.left && read(node.left), read(node.right));
      case "call": {
        if (node.over || (0, import_sql_binder_bind_shared.isAggregate)(node)) return this.shifted(node, select) ?? this.summary(node, select);
        const kind = this.kindOf(node);
        const args = node.args.map((arg) => this.read(arg, select, kind ? familyOf3(kind) : expected));
        return this.calls.read(node, args, kind ? familyOf3(kind) : expected ?? args[0]?.family ?? "text");
      }
      case "subscript": {
        const [index] = node.indices.map(({ upper }) => upper && read(upper).value);
        const whole = read(node.operand);
        const item = terms.member(whole, typeof index === "number" ? index - 1 : index?.toString() ?? 0);
        return this.kindOf(node) ? terms.as(familyOf3(this.kindOf(node)), item) : item;
      }
      default: {
        const parts = (0, import_sql_walk_shared.childrenOf)(node).filter(isExpression).map(read);
        const isList = node.kind === "array" && parts.every(({ op }) => op === "literal");
        return isList ? terms.literal(
          parts.map(({ value }) => value),
          "json"
        ) : terms.call(node.kind, familyOf3(this.kindOf(node)), parts);
      }
    }
  }
  sortKeys(keys, select) {
    return {
      name: keys.map(({ descending, nullsFirst }) => `${descending} ${nullsFirst}`).join(),
      terms: keys.map(({ expression }) => this.read(expression, select))
    };
  }
  resultOf(query) {
    const [column] = this.binding.relationOf(query).columns;
    return column ? this.around.columnOf(column) : this.terms.literal(null);
  }
  cast(node, operand) {
    const { terms } = this;
    const [from, to] = [this.kindOf(node.operand), this.kindOf(node)];
    if (to === "interval" && typeof operand.value === "string") return terms.literal(spanIn(operand.value), "number");
    if (!to || from === to || operand.family === "moment" && familyOf3(from) !== "moment") return operand;
    if (to === "time" && operand.family === "moment") return this.calls.unknown(node, "time", "text", [operand]);
    const value = terms.as(familyOf3(to), operand);
    if (to === "date") return terms.call("date_trunc", "moment", [terms.literal("day", "text"), value]);
    return to === "integer" && from === "numeric" ? terms.call("round", "number", [value]) : value;
  }
  quantified({ left, operator, quantifier, right }, read) {
    const { terms } = this;
    const isAll = quantifier === "all";
    const test = (item) => terms.not(this.relation(operator, read(left), item), isAll);
    const tests = (0, import_sql_walk_shared.isQuery)(right) ? [terms.isTrue(terms.and(this.around.rowsOf(right), test(this.resultOf(right))))] : (right.kind === "array" ? right.items.map(read) : [terms.member(read(right), 0)]).map(test);
    return terms.not(terms.connective("or", tests), isAll);
  }
  relation(operator, left, right) {
    const { terms } = this;
    if (COMPARISONS.includes(operator)) return terms.compare(operator, left, right);
    if (operator.startsWith("!")) return terms.not(this.relation(operator.slice(1), left, right));
    if (!LIKES.includes(operator)) return terms.call(operator, "boolean", [left, right]);
    const texts = [left, right].map((side) => terms.as("text", side));
    const args = operator.endsWith("*") ? texts.map((text) => terms.call("lower", "text", [text])) : texts;
    return terms.make({ op: "like", name: "", args, family: "boolean" });
  }
  operation(node, left, right) {
    const { terms } = this;
    const { operator } = node;
    const family = familyOf3(this.kindOf(node));
    if (!left || !node.left) return operator === "-" ? terms.arithmetic("-", terms.literal(0), right) : right;
    if (COMPARISONS.includes(operator) || LIKES.includes(operator)) return this.relation(operator, left, right);
    if (family === "boolean") {
      const own = operator.replace("!", "");
      const term = this.calls.unknown({ ...node, operator: own }, own, family, [left, right]);
      return terms.not(term, own !== operator);
    }
    if (/^[-#]>>?$/.test(operator) && right.op === "literal") {
      const written = operator.startsWith("#") ? String(right.value).match(/[^{},"]+/g) ?? [] : [right.value];
      const path = itemsOf(right.value) ?? written;
      const keys = path.map((key) => /^-?\d{1,2}$/.test(String(key)) ? Number(key) : String(key));
      const part = keys.reduce((whole, key) => terms.member(whole, key), left);
      return operator.endsWith(">>") ? terms.as("text", part) : part;
    }
    if (family === "json" || !["+", "-", "*", "/"].includes(operator))
      return this.calls.unknown(node, operator, family, [left, right]);
    const kinds = `${this.kindOf(node.left)} ${this.kindOf(node.right)}`;
    const day = terms.literal(import_sources_magnitude_shared.DAY);
    const result = terms.arithmetic(
      operator,
      left,
      kinds === "date integer" ? terms.arithmetic("*", right, day) : right
    );
    if (kinds === "integer integer" && operator === "/" && result.family === "number")
      return terms.call("trunc", "number", [result]);
    return kinds === "date date" ? terms.arithmetic("/", result, day) : result;
  }
  /** `lag` or `lead`, as the value of a second row that is in the same partition and on that side of the first. */
  shifted({ name, args, over }, select) {
    const { terms } = this;
    const other = name === "lag" || name === "lead" ? this.around.neighbour() : void 0;
    const [[value, , otherwise], key] = [args, over?.orderBy[0]];
    if (!other || !over || !select || !value || !key) return void 0;
    const compare = (operator, part) => terms.compare(operator, other.read(part, select), this.read(part, select));
    const isBeside = terms.and(
      other.around.inputOf(select),
      ...over.partitionBy.map((part) => compare("=", part)),
      compare(name === "lag" === key.descending ? ">" : "<", key.expression)
    );
    return terms.cases([[isBeside, other.read(value, select)]], otherwise && this.read(otherwise, select));
  }
  /** An aggregate or a window function, as it is on one row. */
  summary(node, select) {
    const { terms } = this;
    const { name, over, filter, withinGroup, orderBy = [] } = node;
    const read = (part) => this.read(part, select);
    const rows = select ? this.around.inputOf(select) : terms.literal(true);
    const order = this.sortKeys([...over?.orderBy ?? [], ...orderBy], select);
    const [argument = terms.literal(1), ...settings] = [...withinGroup ? order.terms : [], ...node.args.map(read)];
    const isTotal2 = !over && select?.groupBy.length === 0;
    const own = terms.provided(terms.and(...isTotal2 ? [rows] : [], ...filter ? [read(filter)] : []), argument);
    const isCount = name === "count";
    const value = isCount ? terms.cases([[terms.isNull(own), terms.literal(0)]], terms.literal(1)) : own;
    const marks2 = [node.distinct, order.name, over?.frame && (0, import_sql_walk_shared.fingerprintOf)(over.frame), settings.map(({ id }) => id)];
    const ends = over?.frame?.unit === "rows" ? [over.frame.start, over.frame.end] : [];
    const offsets = [
      ...ends.flatMap(({ offset }) => offset ? read(offset) : []),
      ...over ? [name === "ntile" ? argument : settings[0] ?? []].flat() : []
    ];
    const keys = (over?.partitionBy ?? select?.groupBy ?? []).map(read);
    return terms.group(`${name} ${marks2}`, value, {
      rows,
      keys,
      order: order.terms,
      span: Math.max(0, ...offsets.map(({ value: value2 }) => Math.floor(Number(value2)) || 0)),
      isCount: isCount || RANKS.includes(name),
      counted: isCount ? { term: own, isDistinct: node.distinct === true } : void 0
    });
  }
};
var TIME = /^([01]\d|2[0-3])(:[0-5]\d){1,2}$/;
var LONGEST_SPAN = 1e12;
var familyIn = ({ kind, isAnyText }) => isAnyText ? "text" : familyOf3(kind);
function datumIn(field, cell) {
  const family = familyIn(field);
  if (cell === null) return null;
  if (field.kind === "interval" && family === "number") return spanIn(cell);
  return family === "moment" ? finite(magnitudeIn(field, cell)) : converted(cell, "text", family);
}
var Variables = class {
  constructor(values, guesses, random) {
    this.values = values;
    this.guesses = guesses;
    this.random = random;
  }
  values;
  guesses;
  random;
  /** The value as the column would store it, unless that forbids it. Without one, it makes one up. */
  fitted({ field, family }, value, isPlain) {
    const { values, random } = this;
    if (!field) return value === void 0 ? this.guesses.plain(family) : value;
    if (family === "json" && value !== void 0 && value !== null) return value;
    const madeUp = () => isPlain ? values.plain(field, random.below(4)) : values.unusual(field);
    const cell = value === void 0 ? madeUp() : this.cellFor(field, value);
    const isForbidden = field.limits.some(
      (limit) => limit.isFirm && (cell === null ? limit.kind === "not-null" : limit.kind === "accepted-values" && !limit.values.includes(cell))
    );
    return isForbidden ? void 0 : datumIn(field, cell);
  }
  /** The rows with the values that were set. A row that has no other value stays the same object. */
  written(world, start) {
    const rows = new Map(start);
    for (const variable of world.changed) {
      const { field, row } = variable;
      const cells = row && rows.get(row);
      if (!row || !cells) continue;
      const value = world.datumOf(variable);
      if (!field && value !== true) rows.set(row, void 0);
      if (!field) continue;
      const cell = this.cellFor(field, value);
      if (cell !== cellOf(cells, field)) rows.set(row, withCell(cells, field.column, cell));
    }
    return rows;
  }
  /** Always one that the column's type takes. Else a table that only the head reads would make it seem to fail. */
  cellFor(field, value) {
    const { values } = this;
    const { kind, partners } = field;
    if (value === null || value === void 0) return null;
    if (field.isAnyText) return values.fitted({ ...field, kind: "text" }, String(value));
    if (kind === "interval")
      return Math.abs(Number(value)) < LONGEST_SPAN ? `${Math.round(Number(value) / SECOND)} seconds` : null;
    if ((0, import_sources_kinds_shared.isNumber)(kind)) return values.number(field, Number(value));
    if ((0, import_sources_kinds_shared.isMoment)(kind)) return values.moment(field, Number(value));
    if (familyOf3(kind) === "json") return values.nested.conformed(field, parsed(jsonOf(value)));
    const text = String(value);
    const isValid = kind === "text" || kind === "boolean" || kind === "time" && TIME.test(text) || kind === "uuid" && (0, import_sources_kinds_shared.fits)(text, kind) || partners.some(({ column, samples }) => column.type === field.column.type && samples.includes(text));
    return isValid ? values.fitted(field, text) : null;
  }
};
var MOST_ROWS = 40;
var MOST_READERS = 7;
var Reader = class _Reader {
  constructor(settings, first) {
    this.settings = settings;
    this.terms = first?.terms ?? new Terms();
    this.lookUps = first?.lookUps ?? /* @__PURE__ */ new Set();
    this.all = first?.all ?? /* @__PURE__ */ new Map([["", this]]);
    this.place = first ? this.all.size : 0;
  }
  settings;
  terms;
  /** The values of scalar subqueries. */
  lookUps;
  /** All readers of the same tables, each for other rows, by what they stand for. */
  all;
  readerOf = (0, import_memoized_shared.memoized)((step) => new StepReader(step, this));
  place;
  rowOf = (0, import_memoized_shared.memoized)((table) => ({ table, place: this.place }));
  /** The reader of other rows for a `name` that both versions give alike. This one, once there are too many. */
  other(name) {
    const key = `${this.place} ${name}`;
    if (!this.all.has(key) && this.all.size < MOST_READERS) this.all.set(key, new _Reader(this.settings, this));
    return this.all.get(key) ?? this;
  }
  /** A variable that the other readers do not share. */
  variable(name, family, more) {
    return this.terms.variable(`${this.place} ${name}`, family, more);
  }
  rowsOf(relation) {
    if (relation.kind === "step") return this.readerOf(relation).rowsOf(relation.query);
    if (!this.settings.varied.includes(relation)) return this.terms.literal(true);
    return this.variable(relation.alias, "boolean", { value: true, row: this.rowOf(relation) });
  }
  columnOf(relation, name) {
    const { terms } = this;
    if (relation.kind === "step") {
      const column = outputOf(relation, name);
      return column ? this.readerOf(relation).columnOf(column) : terms.literal(null);
    }
    const field = this.settings.space.tables.get(relation)?.find(({ column }) => column.name === name);
    if (!field) return terms.literal(null);
    const [key, family] = [`${relation.alias} ${name}`, familyIn(field)];
    if (this.settings.varied.includes(relation))
      return this.variable(key, family, { field, row: this.rowOf(relation) });
    if (family === "moment" && relation.size > relation.samples.length) return this.variable(key, family);
    const place = relation.columns.indexOf(field.column);
    const value = relation.samples.map((row) => datumIn(field, row[place] ?? null));
    const args = [this.variable(relation.alias, "number", { value: 0 })];
    return terms.make({ op: "sample", name, args, family, value });
  }
};
var StepReader = class {
  constructor(step, reader) {
    this.step = step;
    this.reader = reader;
    this.terms = reader.terms;
    this.expressions = new ExpressionReader(step.binding, reader, this);
    for (const node of (0, import_sql_walk_shared.nodesIn)(step.query)) {
      if (node.kind === "set-operation")
        for (const column of step.binding.relationOf(node).columns) this.unions.set(column, node);
      if (node.kind === "join") {
        for (const side of ["left", "right"])
          if (node.type !== "inner" && node.type !== side)
            for (const item of (0, import_sql_walk_shared.itemsIn)(node[side])) (0, import_group_shared.addTo)(this.outerJoins, item, { join: node, side });
      }
      if (node.kind === "join" && reader.settings.readsMoreRows && this.isSelfJoin(node)) this.split.add(node.right);
      if (node.kind !== "select" || !node.where) continue;
      const texts = (0, import_sql_walk_shared.nodesIn)(node.where).flatMap((part) => part.kind === "literal" ? part.value : []);
      for (const call2 of node.from.flatMap((item) => (0, import_sql_walk_shared.nodesIn)(item)).filter((part) => unnests(part, reader.settings.routines)))
        this.lookUpNames.set(call2, texts.join());
    }
  }
  step;
  reader;
  terms;
  expressions;
  known = /* @__PURE__ */ new Map();
  /** For each item of a `from`, the outer joins that may leave it empty, and its side in each. */
  outerJoins = /* @__PURE__ */ new Map();
  /** The joins that are being read. Their own conditions see both sides. */
  open = /* @__PURE__ */ new Set();
  /** The right sides that get other rows. */
  split = /* @__PURE__ */ new Set();
  unions = /* @__PURE__ */ new Map();
  /** For each call such as `unnest`, the texts by which a filter picks its item. */
  lookUpNames = /* @__PURE__ */ new Map();
  isSelfJoin({ left, right }) {
    const tablesOf = (item) => withAncestors(
      lineageOf(this.step).tablesOf(item).flatMap((alias) => parentOf(this.step, alias) ?? [])
    );
    if (right.kind !== "table" && (right.kind !== "derived" || right.lateral)) return false;
    const [ones, others] = [tablesOf(left), tablesOf(right)];
    return this.reader.settings.varied.some((table) => ones.includes(table) && others.includes(table));
  }
  readerFor(item) {
    return this.split.has(item) ? this.reader.other(this.step.binding.rangeOf(item)?.name ?? "").readerOf(this.step) : this;
  }
  neighbour() {
    const { reader } = this;
    const other = reader.settings.readsMoreRows && reader.place === 0 ? reader.other("neighbour") : reader;
    return other === reader ? void 0 : other.readerOf(this.step).expressions;
  }
  lookUpName(call2) {
    return this.lookUpNames.get(call2) ?? "";
  }
  /** A recursive query finds a free variable when it reaches itself. */
  once(subject, read, type = "boolean") {
    if (!this.known.has(subject)) {
      this.known.set(subject, void 0);
      this.known.set(subject, read());
    }
    return this.known.get(subject) ?? this.terms.variable("recursion", familyOf3((0, import_sources_kinds_shared.kindOfType)(type)));
  }
  columnOf(column) {
    const { source, name, type } = column;
    const { terms, expressions } = this;
    const free = () => terms.variable(`column ${name}`, familyOf3((0, import_sources_kinds_shared.kindOfType)(type)));
    switch (source.kind) {
      case "stored": {
        const parent = parentOf(this.step, source.table);
        return parent ? this.reader.columnOf(parent, name) : free();
      }
      case "selected":
        return this.once(column, () => expressions.read(source.expression, source.select), type);
      case "read": {
        const joins = this.outerJoins.get(source.range.item)?.filter(({ join: join2 }) => !this.open.has(join2)) ?? [];
        const isFilled = terms.and(...joins.map(({ join: join2, side }) => this.filled(join2, side)));
        return terms.provided(isFilled, this.readerFor(source.range.item).columnOf(source.column));
      }
      case "merged": {
        const parts = source.columns.map((one) => this.columnOf(one));
        const union = this.unions.get(column);
        return union?.operator === "union" ? this.oneOf(parts, this.nameOf(union)) : terms.coalesce(parts);
      }
      case "computed": {
        const parts = source.expressions.slice(0, MOST_ROWS).map((one) => expressions.read(one));
        const isPosition = parts[0]?.op === "item" && type === "bigint";
        return parts.length === 0 || isPosition ? free() : this.oneOf(parts, `values ${parts.length}`);
      }
      case "row":
        return free();
    }
  }
  /** The same for both versions of a union, so that they take the same operand. */
  nameOf(union) {
    return `${union.operands.length} ${this.step.binding.relationOf(union).columns.map(({ name }) => name)}`;
  }
  oneOf(parts, name) {
    const { terms } = this;
    const choice = this.reader.variable(`choice ${name}`, "number", { choices: parts.length });
    const branches = parts.map((part, place) => [terms.compare("=", choice, terms.literal(place)), part]);
    return terms.cases(branches.slice(0, -1), parts.at(-1));
  }
  rowsOf(query) {
    return this.once(query, () => {
      const { terms, expressions } = this;
      const { limit, orderBy } = query;
      const columns = () => this.step.binding.relationOf(query).columns.map((one) => this.columnOf(one));
      const select = query.kind === "select" ? query : void 0;
      const read = (parts) => parts.map((part) => expressions.read(part, select));
      const picked = (rows2, name, keys, isSorted = false) => {
        const order = isSorted ? expressions.sortKeys(orderBy, select) : { name: "", terms: [] };
        return terms.and(
          rows2,
          terms.group(`${name} ${order.name}`, terms.literal(true), { rows: rows2, keys, order: order.terms })
        );
      };
      let rows = terms.literal(true);
      if (query.kind === "set-operation") {
        const operands = query.operands.map((operand) => this.rowsOf(operand));
        rows = query.operator === "union" ? this.oneOf(operands, this.nameOf(query)) : operands[0] ?? rows;
        if (!query.all) rows = picked(rows, "distinct", columns());
      } else if (select) {
        const { groupBy, having, distinct, distinctOn } = select;
        if (!isTotal(select)) rows = terms.and(this.inputOf(select), this.hasItems(ownNodesOf(select), select));
        if (groupBy.length > 0) rows = picked(rows, "group by", read(groupBy));
        if (having) rows = terms.and(rows, ...read([having]));
        if (distinctOn.length > 0) rows = picked(rows, "distinct on", read(distinctOn), true);
        else if (distinct) rows = picked(rows, "distinct", columns());
      }
      return limit ? picked(rows, `limit ${read([limit])[0]?.id}`, [], true) : rows;
    });
  }
  inputOf(select) {
    return this.once(
      select.from,
      () => this.terms.and(
        ...select.from.map((item) => this.rowsOfItem(item)),
        ...select.where ? [this.expressions.read(select.where)] : []
      )
    );
  }
  /** Whether the arrays that some of these nodes unnest have items. */
  hasItems(nodes, select) {
    const { terms, expressions, reader } = this;
    const calls = nodes.filter(isExpression).filter((node) => unnests(node, reader.settings.routines));
    const items = calls.flatMap(
      (call2) => termsIn([expressions.read(call2, select)]).find(({ op }) => op === "item") ?? []
    );
    return terms.and(...items.map((one) => terms.not(terms.isNull(one))));
  }
  rowsOfItem(item) {
    const { terms } = this;
    if (item.kind === "derived") return this.rowsOf(item.query);
    if (item.kind === "table-function") return this.hasItems(item.calls.map(({ call: call2 }) => call2));
    if (item.kind === "table") {
      const { cte, table } = this.step.binding.rangeOf(item) ?? {};
      const parent = table && parentOf(this.step, table.id);
      return cte ? this.rowsOf(cte.query) : parent ? this.reader.rowsOf(parent) : terms.literal(true);
    }
    if (item.type === "left") return this.rowsOfItem(item.left);
    const { left, right, on } = this.partsOf(item);
    if (item.type === "full") return terms.connective("or", [left, right]);
    return item.type === "inner" ? terms.and(left, right, on) : right;
  }
  partsOf = (0, import_memoized_shared.memoized)((join2) => {
    const { terms } = this;
    this.open.add(join2);
    const [left, right] = [this.rowsOfItem(join2.left), this.readerFor(join2.right).rowsOfItem(join2.right)];
    const keys = this.step.binding.keysOf(join2);
    const on = terms.and(
      ...keys.map(([one, other]) => terms.compare("=", this.columnOf(one), this.columnOf(other))),
      ...join2.on ? [this.expressions.read(join2.on)] : []
    );
    this.open.delete(join2);
    return { left, right, on };
  });
  /** Whether that side of an outer join has a row. Of a full join's two rows without partners, this is the left one. */
  filled(join2, side) {
    const { terms } = this;
    const parts = this.partsOf(join2);
    if (join2.type !== "full") return terms.and(parts[side], parts.on);
    const isAlone = terms.not(terms.isTrue(parts.left));
    return side === "left" ? parts.left : terms.and(parts.right, terms.connective("or", [parts.on, isAlone]));
  }
};
var ownNodesOf = ({ items }) => items.flatMap(({ expression }) => (0, import_sql_walk_shared.nodesIn)(expression, (node) => !(0, import_sql_walk_shared.isQuery)(node)));
var isTotal = (select) => select.groupBy.length === 0 && ownNodesOf(select).some(import_sql_binder_bind_shared.isAggregate);
var MOST_ROWS2 = 120;
var MOST_PARTS2 = 16;
var MOST_ASSUMED = 4;
var MOST_EARLIER_GROUPS = 6;
var MOST_TIED = 3;
var isGroup = ({ op }) => op === "group";
var Rivals = class {
  constructor(settings, values, random) {
    this.settings = settings;
    this.values = values;
    this.random = random;
  }
  settings;
  values;
  random;
  of(leader) {
    const rivals = [];
    for (const crowd of this.crowdsFor(leader))
      for (let left = crowd.count - 1; left > 0 && rivals.length < MOST_ROWS2; left--)
        rivals.push(this.rival(leader, crowd, rivals.length + 1));
    return rivals;
  }
  crowdsFor({ world, route, isReached }) {
    const { random } = this;
    const assumed = world.changed.filter((term) => isGroup(term) && !world.freed.has(term)).flatMap((group) => {
      const [value, own] = [world.datumOf(group), group.args[0] && world.datumOf(group.args[0])];
      if (value === null || isSame(value, own)) return [];
      if (!group.contest?.isCount) return { groups: [group], count: 2, value };
      return { groups: [group], count: Math.ceil(Number(value)) - Number(own) + 1, value: 1 };
    }).filter(({ count }) => count > 1 && count <= MOST_ROWS2).sort((one, other) => other.count - one.count).filter(({ count }, place) => place === 0 || count <= MOST_TIED).slice(0, MOST_ASSUMED);
    const edited = route.doubtful.findLast((sides) => sides.some(isGroup))?.filter(isGroup);
    if (edited) {
      const wishedBy = (group) => group.contest?.isCount && !group.contest.span ? Math.ceil(Number(world.datumOf(group))) : (group.contest?.span ?? 0) + 1;
      const most = Math.max(...edited.map(wishedBy));
      const others = assumed.filter(({ groups }) => !groups.some((group) => edited.includes(group)));
      return [
        { groups: edited, count: most > 1 && most <= MOST_ROWS2 && random.chance(0.6) ? most : random.of([2, 2, 3]) },
        ...others
      ];
    }
    if (assumed.length > 0) return assumed;
    const passed = random.chance(isReached ? 0.3 : 0.9) ? random.pick(route.pairs.filter(({ sides }) => sides.some(isGroup))) : void 0;
    return passed ? [{ groups: passed.sides.filter(isGroup), count: 2 }] : [];
  }
  /** The same keys, a tie on some sort keys, and mostly another value. `held` are the terms that this keeps as they are. */
  goalsFor({ world, route }, { groups, count, value }, serial) {
    const { random } = this;
    const contests = groups.flatMap(({ contest }) => contest ?? []);
    const isMany = count > MOST_TIED;
    const direction = isMany ? -1 : random.of([1, -1]);
    const like = (term, isAlike) => {
      const own2 = world.datumOf(term);
      const step = direction * serial * (term.family === "moment" ? import_sources_magnitude_shared.DAY : 1);
      if (!isAlike && typeof own2 === "number" && (isMany || random.chance(0.5))) return [term, equalTo(own2 + step)];
      return [term, (isAlike ? equalTo : otherThan)(own2, true)];
    };
    const isShared = (key) => groups.every(({ args }) => args.includes(key));
    const keys = [...new Set(contests.flatMap((contest) => contest.keys))];
    const order = [...new Set(contests.flatMap((contest) => contest.order))];
    const edited = order.findIndex((key) => !isShared(key));
    const tied = edited >= 0 && random.chance(0.8) ? edited : isMany ? 0 : random.below(order.length + 1);
    const [own, counted2] = [groups[0]?.args[0], contests[0]?.counted];
    const goals = [
      ...keys.map((key) => like(key, isShared(key) || random.chance(0.2))),
      ...order.slice(0, tied + 1).map((key, place) => like(key, place < tied)),
      ...contests.flatMap(({ rows }) => conjunctsToHold(rows))
    ];
    if (own)
      goals.push(
        value === void 0 ? like(own, random.chance(contests[0]?.isCount ? 0.8 : 0.25)) : [own, equalTo(value)]
      );
    if (counted2 && contests.some((contest) => contest.counted?.isDistinct))
      goals.push(like(counted2.term, contests.some((contest) => !contest.counted?.isDistinct) && random.chance(0.8)));
    const earlier = termsIn(contests.map(({ rows }) => rows)).flatMap(({ contest }) => contest ?? []);
    for (const contest of random.shuffled(earlier).slice(0, MOST_EARLIER_GROUPS)) {
      const key = random.pick(
        contest.keys.filter((one) => !one.isConstant && !keys.includes(one) && !order.includes(one))
      );
      if (key && random.chance(0.8)) goals.push([key, otherThan(world.datumOf(key), true)]);
    }
    if (random.chance(0.8)) goals.push(...this.settings.links.filter(world.datumOf).flatMap(conjunctsToHold));
    goals.push(...this.settings.itemKeys.filter((key) => !keys.includes(key)).map((key) => like(key, false)));
    if (random.chance(0.4)) goals.push(...route.goals);
    return {
      goals: goals.filter(([term]) => !term.isConstant && world.datumOf(term) !== void 0),
      held: valuesIn([...keys.filter(isShared), ...order.slice(0, tied)])
    };
  }
  rival(leader, crowd, serial) {
    const { random, values, settings } = this;
    const { groups, count } = crowd;
    const world = leader.world.continued();
    const attempt = settings.attemptIn(world);
    const { goals, held } = this.goalsFor(leader, crowd, serial);
    const share = random.of([0, 0.5, 1]);
    const renewed = /* @__PURE__ */ new Set();
    const renew = (row) => {
      renewed.add(row);
      for (const variable of settings.cells) {
        const { field } = variable;
        if (!field || variable.row !== row || held.has(variable) || world.timeOf(variable) > 0) continue;
        const isKey2 = field.limits.some(
          ({ kind, isFirm, fields }) => kind === "unique" && (isFirm || fields.length === 1 || share > 0.5)
        );
        if (isKey2 || field.partners.length === 1 && variable.family !== "json" && random.chance(share))
          world.set(variable, datumIn(field, values.plain(field, 2 * serial + row.place + random.of([0, 2 * count]))));
      }
    };
    const inside = termsIn([
      ...groups,
      ...random.chance(0.3) ? groups.flatMap(({ contest }) => contest?.rows ?? []) : []
    ]);
    const own = random.weighted(inside, ({ field, row }) => field?.weight ?? (row ? 1 : 0))?.row ?? random.pick([...leader.rows.keys()]);
    const parts = settings.parts.filter((part) => !held.has(part) && random.chance(share / 2));
    for (const part of parts.slice(0, MOST_PARTS2)) attempt.steer(part, otherThan(world.datumOf(part)));
    for (let next = own; next; ) {
      renew(next);
      attempt.reach({ goals, pairs: [] });
      const rows2 = attempt.rowsFrom(leader.rows);
      next = [...rows2.keys()].find(
        (row) => rows2.get(row) && rows2.get(row) !== leader.rows.get(row) && !renewed.has(row)
      );
    }
    attempt.keepRules({ goals, pairs: [] });
    const rows = new Map(attempt.rowsFrom(leader.rows));
    const twin = own && rows.get(own);
    return own && twin ? rows.set(own, new Map(twin)) : rows;
  }
};
var MOST_STEPS = 17;
var MOST_HALVINGS = 32;
var isQuantity = ({ family }) => family === "number" || family === "moment";
function quantitiesIn(root, datumOf) {
  const partsOf = (term) => {
    const place = term.op === "case" ? branchTaken(term, datumOf) : 0;
    if (term.op === "case" || term.op === "group") return term.args.slice(place, place + 1);
    return term.op === "arithmetic" || term.op === "call" && isExact(term) ? term.args.filter(isQuantity) : [];
  };
  const all = /* @__PURE__ */ new Set([root]);
  for (const term of all) for (const part of partsOf(term)) all.add(part);
  return [...all].filter((term) => !term.isConstant && partsOf(term).length === 0);
}
function rootOf(gapAt, start, quantity) {
  const unit = quantity.family === "moment" ? SECOND : 1;
  const side = Math.sign(gapAt(start));
  const hasPassed = (value) => gapAt(value) * side <= 0;
  const steps = Array.from({ length: MOST_STEPS }, (_, place) => unit * 4 ** place);
  let far = steps.flatMap((step) => [start + step, start - step]).find(hasPassed);
  const least = quantity.family === "moment" || quantity.field?.kind === "integer" ? unit : unit / 1024;
  for (let near = start, left = MOST_HALVINGS; far !== void 0 && gapAt(far) !== 0 && left > 0; left--) {
    const middle = near + Math.trunc((far - near) / 2 / least) * least;
    if (middle === near) break;
    if (hasPassed(middle)) far = middle;
    else near = middle;
  }
  return far;
}
var MOST_VALUES = 12;
var MOST_MOVES = 6;
var FUEL_OF_SOLVING = 8;
var Steerer = class {
  constructor(world, variables, guesses, random) {
    this.world = world;
    this.variables = variables;
    this.guesses = guesses;
    this.random = random;
  }
  world;
  variables;
  guesses;
  random;
  /** How many more terms it may work on. */
  fuel = 0;
  meets(term, want) {
    const value = this.world.datumOf(term);
    return value === void 0 ? want === GIVEN : want.holds(value);
  }
  /** Changes nothing when it fails. */
  steer(term, want) {
    if (!this.meets(term, want) && !this.change(term, want)) return false;
    if (want.isFirm && !term.isConstant && (term.family !== "boolean" || term.op === "variable"))
      this.world.note(term, want);
    return true;
  }
  change(term, want) {
    if (term.isConstant || this.fuel-- <= 0) return false;
    if (term.op === "variable") return this.assign(term, want);
    const isDone = () => this.world.datumOf(term) === void 0 || this.meets(term, want);
    return this.movesFor(term, want).slice(0, MOST_MOVES).some((move) => this.world.attempt(() => move() && isDone()));
  }
  /** A value that also keeps all that was wanted of the variable before. */
  assign(variable, want) {
    const { world, variables, random } = this;
    const earlier = world.wantsOf(variable);
    const suggested = (place) => {
      const own = want.example();
      const other = place % 3 > 0 ? random.pick(earlier)?.example() : void 0;
      if (place % 3 === 2 && typeof own === "string" && typeof other === "string") return `${other} ${own}`;
      return other ?? (place % 4 === 3 && !isJson2 ? void 0 : own);
    };
    const isJson2 = variable.family === "json";
    for (let place = 0; place < (isJson2 ? MOST_VALUES / 2 : MOST_VALUES); place++) {
      const value = variables.fitted(variable, suggested(place), place < 2 && !want.isUnusual);
      if (value !== void 0 && want.holds(value) && earlier.every((one) => one.holds(value)))
        return world.set(variable, value);
    }
    return false;
  }
  assume(term, want) {
    const few = term.contest?.isCount ? [1, 2] : [];
    const examples = [...few, want.example(), want.example(), this.guesses.plain(term.family), null];
    const value = examples.find((one) => one !== void 0 && want.holds(one));
    return value !== void 0 && this.world.set(term, value);
  }
  movesFor(term, want) {
    const { random, world } = this;
    if (world.freed.has(term)) return [() => this.assume(term, want)];
    const open = term.args.filter(({ isConstant: isConstant2 }) => !isConstant2);
    const isPart = term.op === "member" || term.op === "item";
    const isTotal2 = want === GIVEN && isStrict(term) && !isPart && open.every((arg) => arg.family !== "json");
    if (isTotal2) {
      const isChoosy = term.question || parsedBy(term) || patternOf(term) !== void 0;
      return [() => open.every((arg) => this.steer(arg, GIVEN)), ...isChoosy ? this.waysOf(term, want) : []];
    }
    const nulling = isStrict(term) && want.holds(null) ? open.map((arg) => () => this.steer(arg, NULL)) : [];
    const others = want === NULL && isStrict(term) && !isPart ? [] : this.waysOf(term, want);
    return random.chance(0.1) ? [...nulling, ...others] : [...others, ...random.shuffled(nulling)];
  }
  waysOf(term, want) {
    const { random, world } = this;
    const [first] = term.args;
    if (!first) return [];
    const outcomes = random.shuffled([true, false].filter((one) => want.holds(one)));
    const through = (example) => [() => this.through(term, first, want, example)];
    const part = (result) => result === void 0 ? this.guesses.plain("text") : result;
    switch (term.op) {
      case "and":
      case "or":
        return this.connective(term, want);
      case "not":
        return through((result) => isGiven(result) ? !result : result);
      case "is-null":
        return outcomes.map((outcome) => () => this.steer(first, outcome ? NULL : GIVEN));
      case "compare":
        return outcomes.flatMap((outcome) => this.comparison(term, outcome));
      case "like":
        return through(
          (result) => result ? textLike(String(world.datumOf(term.args[1] ?? first)), random) : void 0
        );
      case "case":
        return this.branches(term, want);
      case "member":
        return through((result) => withMember(world.datumOf(first), term.value, part(result)));
      case "item":
        return through((result) => {
          const whole = world.datumOf(first);
          const items = new Map(whole instanceof Map ? whole : []).set(term.name, part(result));
          return new Map([...items].filter(([, item]) => item !== null));
        });
      case "sample": {
        const holds = (row) => want.holds(term.value[Number(row)] ?? null);
        const rows = [...term.value.keys()].filter(holds);
        return rows.length > 0 ? [() => this.steer(first, { ...want, holds, example: () => random.pick(rows) })] : [];
      }
      case "group": {
        const isPicky = first.op === "case";
        const moves = [() => this.steer(first, want)];
        if (term.contest?.isCount || isPicky) moves.push(() => this.assume(term, want));
        return isPicky && random.chance(0.3) ? moves.reverse() : moves;
      }
      default:
        return this.computation(term, want);
    }
  }
  /** Steers one argument, while the others keep their values. */
  through(term, subject, want, example) {
    const { world } = this;
    const others = term.args.filter((arg) => arg !== subject && !arg.isConstant);
    if (!others.every((arg) => this.steer(arg, KNOWN))) return false;
    const values = term.args.map(world.datumOf);
    const holds = (datum) => {
      const result = applied(
        term,
        term.args.map((arg, place) => arg === subject ? datum : values[place])
      );
      return result !== void 0 && want.holds(result);
    };
    const isFirm = want.isFirm && others.length === 0;
    return this.steer(subject, { holds, example: () => example(want.example()), isFirm });
  }
  connective({ op, args }, want) {
    const [deciding, neutral] = [op === "or", op === "and"];
    const all = (one) => [...args, ...args].every((arg) => this.steer(arg, one));
    const each = want.holds(null) && op === "or" ? NOT_TRUE : equalTo(neutral);
    const some = want.holds(null) && op === "and" ? NOT_TRUE : equalTo(deciding);
    const unknown = { holds: (datum) => datum !== deciding, example: () => neutral, isFirm: true };
    const shuffled = this.random.shuffled(args);
    if (want.holds(neutral)) return [() => all(each)];
    return shuffled.map(
      (arg) => () => want.holds(deciding) ? this.steer(arg, some) : this.steer(arg, NULL) && all(unknown)
    );
  }
  comparison(term, outcome) {
    const { world, random, guesses } = this;
    const { name, args } = term;
    const [left, right] = args;
    if (!left || !right) return [];
    const move = (own, other2) => {
      const direction = own === left === outcome ? -1 : 1;
      const example = () => {
        const bound = world.datumOf(other2);
        if (name === "=" && !outcome) return random.chance(0.3) ? guesses.beyond(bound, own.family, 1) : void 0;
        const isAllowed = compared(name, bound, bound) === outcome;
        return isAllowed && (name === "=" || random.chance(0.5)) ? bound : guesses.beyond(bound, own.family, direction);
      };
      return () => this.through(term, own, equalTo(outcome), example);
    };
    if (args.some((arg) => arg.isConstant && world.datumOf(arg) === void 0)) return [() => world.set(term, outcome)];
    const [older, newer] = random.shuffled([left, right]).sort((one, other2) => world.timeOf(one) - world.timeOf(other2));
    const moves = older && newer ? [move(older, newer), move(newer, older)] : [];
    if (name !== "=" || !outcome)
      return [...moves, () => world.datumOf(term) === void 0 && world.set(term, outcome)];
    const [seed, other] = right.op === "sample" ? [right, left] : [left, right];
    const holds = (datum) => datum !== null && world.wantsOf(other).every((one) => one.holds(datum));
    const picked = () => seed.op === "sample" && this.steer(seed, { ...KNOWN, holds }) && move(other, seed)();
    return [...moves, picked, () => this.equated(left, right)];
  }
  /** Two keys that are hashed alike are equal when their parts are. */
  equated(left, right) {
    const { world } = this;
    if (left.isConstant || right.isConstant || left === right) return true;
    if (left.op === "call" && left.name === right.name && left.args.length === right.args.length)
      return left.args.every((arg, place) => this.equated(arg, right.args[place] ?? arg));
    return this.steer(left, equalTo(world.datumOf(right), false)) || this.steer(right, equalTo(world.datumOf(left), false));
  }
  branches(term, want) {
    const { args } = term;
    const taken = branchTaken(term, this.world.datumOf);
    const results = [...args.entries()].filter(
      ([place, result]) => isResult(term, place) && (!result.isConstant || this.meets(result, want))
    );
    const staysFirst = this.random.chance(0.75);
    const rank = (place) => place === taken && staysFirst ? 0 : 1;
    return this.random.shuffled(results).sort(([one], [other]) => rank(one) - rank(other)).map(([place, result]) => () => {
      const goals = [...guardsOf(term, place), [result, want]];
      return [...goals, ...goals].every(([one, own]) => this.steer(one, own));
    });
  }
  /** Moves one number or moment under the term until that has the value, for sums that cannot be undone step by step. */
  solved(term, want) {
    const { world } = this;
    const quantity = this.random.pick(quantitiesIn(term, world.datumOf));
    const [start, target] = [quantity && world.datumOf(quantity), want.example()];
    if (!quantity || typeof start !== "number" || typeof target !== "number" || this.fuel <= 0) return false;
    this.fuel -= FUEL_OF_SOLVING;
    const valueAt = (datum) => world.supposing(quantity, datum, term);
    const root = rootOf((value) => Number(valueAt(value) ?? Number.NaN) - target, start, quantity);
    const holds = (datum) => want.holds(valueAt(datum) ?? null);
    return root !== void 0 && this.steer(quantity, { holds, example: () => root, isFirm: false });
  }
  computation(term, want) {
    const { world, random, guesses } = this;
    const subjects = random.shuffled(term.args.filter(({ isConstant: isConstant2 }) => !isConstant2));
    const direct = (subject2) => {
      const place = term.args.indexOf(subject2);
      const example = (result) => {
        if (term.op === "arithmetic")
          return guesses.operand(term.name, place, result, world.datumOf(term.args[1 - place] ?? subject2));
        if (subject2.family === term.family && term.op === "call" && !isExact(term)) return result;
        const isOpen = result === void 0 && (subject2.family === term.family ? term.args.length > 1 && term.family === "text" : subject2.op !== "variable" || parsedBy(term));
        return guesses.argument(
          term,
          subject2,
          isOpen ? guesses.plain(term.family) : result,
          term.args.map(world.datumOf)
        );
      };
      return () => this.through(term, subject2, want, example);
    };
    const [subject, other] = subjects;
    if (!subject) return [];
    const both = (example) => other ? [() => this.steer(other, { ...otherThan(world.datumOf(other)), example: () => example }) && direct(subject)()] : [];
    if (term.op === "arithmetic")
      return [
        ...subjects.map(direct),
        // Whole numbers give a certain share only of a round total.
        ...both(other?.family === "number" ? random.of([100, 1e3]) : void 0),
        () => this.solved(term, want),
        ...both(void 0)
      ];
    if (isExact(term)) return [...subjects.map(direct), ...both(void 0), ...both(void 0)];
    const guessed = () => {
      const picked = guesses.picked(term);
      const result = picked && want.holds(picked) ? picked : want.example() ?? guesses.plain(term.family);
      const argument = guesses.argument(term, subject, result, term.args.map(world.datumOf));
      const isKept = result === true && /\d/.test(String(world.datumOf(subject))) && random.chance(0.7);
      const isGuessed = isKept || argument === void 0 || this.steer(subject, equalTo(argument, false));
      if (!isGuessed || !subjects.every((arg) => this.steer(arg, GIVEN))) return false;
      return isAnswered(term, term.args.map(world.datumOf)) || world.set(term, result);
    };
    const passed = patternOf(term) === void 0 && passedOn(term);
    const isEdited = [...world.freed].some(({ args }) => args.includes(subject));
    return passed && !isEdited ? random.shuffled([guessed, direct(passed)]) : [guessed, guessed, guessed];
  }
};
function guardsOf({ args }, place) {
  const conditions = args.slice(0, place).filter((_, at) => at % 2 === 0);
  return conditions.map((when, at) => [when, 2 * at + 1 === place ? TRUE : NOT_TRUE]).reverse();
}
var isUnknown = (term) => term.op === "call" && !isExact(term);
function routeTo(top, terms, random) {
  const route = { pairs: [], goals: [], doubtful: [] };
  for (let pair = top; pair; pair = inner(pair, route, terms, random)) route.pairs.unshift(pair);
  return route;
}
function ownBranch({ sides, isCondition: isCondition2 }, route, random) {
  const branches = sides.flatMap((term, side) => {
    const other2 = sides[1 - side] ?? term;
    const isOwn = (place) => other2.op === "case" && !term.args.includes(other2) ? other2.args.length < term.args.length && !other2.args.includes(term.args[place - 1] ?? term) : term.args.includes(other2) && term.args[place] !== other2;
    const results = term.op === "case" ? [...term.args.entries()] : [];
    return results.flatMap(([place, result]) => isResult(term, place) && isOwn(place) ? { term, place, result } : []);
  });
  const branch = random.pick(branches);
  if (!branch) return void 0;
  route.goals.push(...guardsOf(branch.term, branch.place));
  const [one, other] = sides;
  return { sides: branch.term === one ? [branch.result, other] : [one, branch.result], isCondition: isCondition2 };
}
function inner({ sides, isCondition: isCondition2 }, route, terms, random) {
  const [one, other] = sides;
  for (const op of ["and", "or"]) {
    const [ones, others] = [operandsOf(op, one), operandsOf(op, other)];
    const shared = ones.filter((term) => others.includes(term));
    if (shared.length === 0 || ones.length + others.length === 2) continue;
    route.goals.push(...shared.map((term) => [term, op === "and" ? TRUE : NOT_TRUE]));
    const rest = (all) => terms.connective(
      op,
      all.filter((term) => !shared.includes(term))
    );
    return { sides: [rest(ones), rest(others)], isCondition: isCondition2 };
  }
  const isAlike = one.op === other.op && one.name === other.name && one.args.length === other.args.length;
  const branch = isAlike ? void 0 : ownBranch({ sides, isCondition: isCondition2 }, route, random);
  if (branch) return branch;
  const places = isAlike ? [...one.args.keys()].filter((place2) => one.args[place2] !== other.args[place2]) : [];
  const place = random.pick(places);
  const hasGroup = sides.some(({ op }) => op === "group");
  if (place === void 0 ? hasGroup || sides.some(isUnknown) : hasGroup && place > 0) route.doubtful.push(sides);
  const counted2 = place === void 0 && random.chance(0.8) ? sides.find(({ contest }) => contest) : void 0;
  if (counted2?.args[0]) route.goals.push([counted2.args[0], counted2.contest?.isCount ? equalTo(1) : KNOWN]);
  const [next, otherNext] = place === void 0 ? [] : [one.args[place], other.args[place]];
  if (place === void 0 || !next || !otherNext) return void 0;
  const isConnective = one.op === "and" || one.op === "or";
  const siblings = (one.op === "or" ? other : one).args.filter((_, at) => at !== place);
  if (one.op === "case") route.goals.push(...guardsOf(one, place));
  else if (isConnective) route.goals.push(...siblings.map((term) => [term, one.op === "and" ? TRUE : NOT_TRUE]));
  else if (isStrict(one)) route.goals.push(...siblings.map((term) => [term, GIVEN]));
  const isGuard = one.op === "case" && !isResult(one, place);
  return { sides: [next, otherNext], isCondition: isGuard || isCondition2 && (isConnective || one.op === "case") };
}
var FUEL = { least: 700, most: 2500 };
var COST_OF_START = 60;
var MOST_CORRECTIONS = 3;
var Steering = class {
  constructor(request, values, random) {
    this.request = request;
    this.random = random;
    const { focus, relevant, rules, space, varied, now } = request;
    const reader = new Reader(request);
    const [head, base = head] = focus.steps;
    if (!head || !base) throw new Error("A search needs a model.");
    const { terms } = reader;
    this.terms = terms;
    this.guesses = new Guesses(random, now);
    this.variables = new Variables(values, this.guesses, random);
    this.rows = { sides: [reader.rowsOf(base), reader.rowsOf(head)], isCondition: true };
    this.columns = head.columns.filter(({ name }) => focus.steps.every((step) => relevant.reads(step, name))).map(
      ({ name }) => ({ sides: [reader.columnOf(base, name), reader.columnOf(head, name)], isCondition: false })
    ).filter(({ sides }) => sides[0] !== sides[1]);
    const read = new Set(termsIn([this.rows, ...this.columns].flatMap(({ sides }) => sides)));
    const failedCasts = [...read].flatMap((term) => {
      const text = parsedBy(term);
      return text ? terms.and(terms.not(terms.isNull(text)), terms.isNull(term)) : [];
    });
    const broken = rules.flatMap(({ demand, check }) => demand?.kind === "unique" ? [] : reader.rowsOf(check));
    const needed = new Set(termsIn([...read, ...broken]));
    this.unknown = [...needed].filter(({ question }) => question).sort((one, other) => one.id - other.id);
    this.allowance = Math.min(Math.max(needed.size, FUEL.least), FUEL.most);
    const made = [...reader.all.values()].flatMap((own) => varied.map((table) => ({ own, table, isThere: own.rowsOf(table) }))).filter(({ own, isThere }) => own === reader || needed.has(isThere));
    this.madeRows = made.flatMap(({ isThere }) => isThere.row ?? []);
    this.lookUps = [...reader.lookUps].filter(
      (value) => read.has(value) && termsIn([value]).some(({ op }) => op === "item")
    );
    const cells = made.flatMap(
      ({ own, table }) => (space.tables.get(table) ?? []).map(({ column }) => own.columnOf(table, column.name))
    );
    const keys = cells.filter(({ field }) => field && isKey(field));
    const repeats = keys.flatMap(
      (key, place) => keys.slice(0, place).flatMap((earlier) => earlier.field === key.field ? terms.compare("=", earlier, key) : [])
    );
    this.violations = [...failedCasts, ...broken, ...repeats];
    const links = [...read].filter(({ name, args }) => name === "=" && args.every(({ isConstant: isConstant2 }) => !isConstant2));
    const parts = [...read].filter(({ name, args }) => name === "cast" && args[0]?.op === "member");
    const itemKeys = rules.flatMap(
      ({ demand, subject, columns: [name, other] }) => demand?.kind === "unique" && name && !other ? reader.columnOf(subject, name) : []
    ).filter((key) => [...valuesIn([key])].some((term) => term.op === "item" && read.has(term)));
    this.rivals = new Rivals(
      { cells, links, parts, itemKeys, attemptIn: (world) => this.attemptIn(world) },
      values,
      random
    );
  }
  request;
  random;
  terms;
  guesses;
  variables;
  rivals;
  /** Whether the output has a row. */
  rows;
  /** Those of the output whose two versions are not the same term. */
  columns;
  /** The values that are looked up in arrays. */
  lookUps;
  /** For each cast and each rule that these rows can break, the condition on which it does. */
  violations;
  /** The calls whose values are guessed, the inner ones first. */
  unknown;
  madeRows;
  allowance;
  attempts = [];
  hasReached = false;
  /** The rows so far that passed the most joins and filters. */
  best;
  /** How many rows of each table it starts from. */
  get rowCount() {
    return Math.max(0, ...this.madeRows.map(({ place }) => place)) + 1;
  }
  /** The fuel that it has used. */
  get spent() {
    return this.attempts.reduce((sum, { spent }) => sum + spent + COST_OF_START, 0);
  }
  /** Starts from the given rows, or goes on from the best so far where one attempt does not get through. */
  async steered(given) {
    const { random } = this;
    const { space } = this.request;
    const earlier = random.chance(this.hasReached ? 0.1 : 0.6) ? this.best : void 0;
    const start = earlier?.start ?? new Map(this.madeRows.map((row) => [row, given.get(row.table)?.[row.place]]));
    const initial = (0, import_memoized_shared.memoized)(({ field, row, value, choices }) => {
      if (field && row) return datumIn(field, cellOf(start.get(row), field));
      return choices ? random.below(choices) : value;
    });
    const world = earlier?.world.continued() ?? new World(initial);
    await this.request.oracle.correct(world, this.unknown);
    const attempt = this.attemptIn(world);
    const route = this.route();
    for (const sides of route.doubtful)
      world.freed.add(sides.findLast(({ op }) => op === "group" || op === "call") ?? sides[1]);
    for (const sides of route.doubtful)
      if (sides.every(({ op }) => op !== "group"))
        for (let left = random.below(4); left > 0; left--) attempt.vary(sides);
    this.hasReached = attempt.reach(route);
    const missing = random.chance(0.5) ? this.lookUps.filter((value) => world.datumOf(value) === null) : [];
    for (const value of missing) attempt.steer(value, GIVEN);
    if (missing.length > 0) attempt.reach(route);
    attempt.keepRules(route);
    for (let left = MOST_CORRECTIONS; left > 0 && await this.request.oracle.correct(world, this.unknown); left--) {
      attempt.refuel();
      this.hasReached = attempt.reach(route);
      attempt.keepRules(route);
    }
    const score = operandsOf("and", this.rows.sides[0]).filter(world.datumOf).length;
    if (score >= (this.best?.score ?? 0)) this.best = { start, world, score };
    const rows = attempt.rowsFrom(start);
    const all = [rows, ...this.rivals.of({ rows, world, route, isReached: this.hasReached })].flatMap((one) => [
      ...one
    ]);
    const rowsOf = (table) => all.flatMap(([row, cells]) => row.table === table && cells || []);
    return new Map(
      this.request.varied.map((table) => [
        table,
        withItemsMerged([...new Set(rowsOf(table))], space.tables.get(table) ?? [])
      ])
    );
  }
  attemptIn(world) {
    const attempt = new Attempt(
      new Steerer(world, this.variables, this.guesses, this.random),
      this.violations,
      this.allowance,
      this.random
    );
    this.attempts.push(attempt);
    return attempt;
  }
  route() {
    const { random, rows, terms } = this;
    const hasOtherRows = rows.sides[0] !== rows.sides[1];
    const column = hasOtherRows && random.chance(0.6) ? void 0 : random.pick(this.columns);
    const top = column ?? (hasOtherRows ? rows : void 0);
    const route = top ? routeTo(random.chance(0.5) ? top : { ...top, sides: [top.sides[1], top.sides[0]] }, terms, random) : { pairs: [], goals: [], doubtful: [] };
    if (top !== rows) route.goals.push(...conjunctsToHold(terms.and(...rows.sides)));
    return route;
  }
};
async function steeringsFor(request, values, random) {
  const steerings = [];
  for (const readsMoreRows of [false, true]) {
    const steering = await unlessTooLarge(() => new Steering({ ...request, readsMoreRows }, values, random));
    if (steering && (!readsMoreRows || steering.rowCount > 1)) steerings.push(steering);
  }
  return steerings;
}
async function unlessTooLarge(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof RangeError) return void 0;
    throw error;
  }
}
var MOST_ROWS3 = 400;
var MOST_REPEATING = 3;
var InputMaker = class {
  /** Only the tables in `varied` get rows. The steerings share the `fuel`. */
  constructor(space, varied, values, random, steerings, fuel) {
    this.space = space;
    this.varied = varied;
    this.values = values;
    this.random = random;
    this.steerings = steerings;
    this.fuel = fuel;
    this.repairer = new Repairer(space, values, random);
    this.fields = space.fields.filter(({ table }) => varied.includes(table));
  }
  space;
  varied;
  values;
  random;
  steerings;
  fuel;
  repairer;
  /** Those of the varied tables. */
  fields;
  /** Ordinary rows that meet in every join and pass the filters, with some unusual cells near the edit. */
  fresh() {
    const { random, values } = this;
    const size = random.of([1, 2, 2, 3, 3, 4]);
    const wildness = random.of([0.02, 0.1, 0.3]);
    const spread = random.of([0, 1, 2, size]);
    const isRepeating = (table) => this.fieldsOf(table).some(({ isNearest }) => isNearest) || random.chance(MOST_REPEATING / this.varied.length);
    const repeating = new Set(this.varied.filter(isRepeating));
    const fraction = random.of([0, 0, 0, 0, 0, 0.5, 0.56789, 0.12345]);
    const sampled = random.chance(0.3) ? random.below(12) : void 0;
    const palettes = /* @__PURE__ */ new Map();
    const cell = (field, place) => {
      const odds = Math.min(0.6, wildness + (field.weight > 1 ? field.weight / 12 : 0));
      const sample = sampled === void 0 || field.partners.length > 1 ? void 0 : field.atHand[sampled + (field.isGrouping && spread === 1 ? 0 : place)];
      if (sample !== void 0 && !random.chance(odds / 2)) return values.fitted(field, sample);
      if (field.partners.length === 1 && !field.isGrouping && !isKey(field)) {
        if (random.chance(odds)) return values.unusual(field);
        const value2 = values.ordinary(field, random.chance(0.7) ? place : 0);
        return field.kind === "numeric" && field.isNear && value2 ? values.shifted(field, value2, fraction) : value2;
      }
      const palette = palettes.get(field.partners) ?? [];
      palettes.set(field.partners, palette);
      const serial = isKey(field) || spread === 0 || !repeating.has(field.table) ? place : random.below(spread);
      palette[serial] ??= random.chance(odds / 2) ? values.unusual(field) : values.ordinary(field, serial);
      const value = values.fitted(field, palette[serial] ?? null);
      return random.chance(odds / 4) ? random.of([null, values.beside(field, value), values.plain(field, size + 1)]) : value;
    };
    const rowsOf = (table) => Array.from(
      { length: random.chance(wildness + 0.1) ? random.below(size + 2) : size },
      (_, place) => new Map(this.fieldsOf(table).map((field) => [field.column, cell(field, place)]))
    );
    return this.repairer.repaired(new Map(this.varied.map((table) => [table, rowsOf(table)])));
  }
  get spentFuel() {
    return this.steerings.reduce((sum, { spent }) => sum + spent, 0);
  }
  /** Rows that are worked out from the SQL, starting from those of the `parent` or from ordinary ones. */
  async steered(parent) {
    const { random, values } = this;
    const steering = this.spentFuel < this.fuel && random.weighted(this.steerings, ({ spent }) => 1 / (1 + spent));
    if (!steering) return void 0;
    const isBare = random.chance(0.6);
    const cell = (field, place) => isBare && field.partners.length === 1 && isFreeJson(field) ? "{}" : values.ordinary(field, field.partners.length > 1 || isKey(field) ? place : random.below(4));
    const rowsOf = (table) => Array.from(
      { length: steering.rowCount },
      (_, place) => parent?.get(table)?.[place] ?? new Map(this.fieldsOf(table).map((field) => [field.column, cell(field, place)]))
    );
    const start = this.repairer.repaired(new Map(this.varied.map((table) => [table, rowsOf(table)])));
    const steered = await unlessTooLarge(() => steering.steered(start));
    return steered && this.repairer.repaired(steered, true);
  }
  /** The `suspects` are varied most. */
  variant(input, suspects = []) {
    const { random } = this;
    let changed = input;
    const isAimed = suspects.length > 0;
    for (let left = random.of(isAimed ? [0, 1, 1, 2, 3] : [1, 1, 2, 2, 3, 5]); left > 0; left--) {
      const suspect = random.chance(0.7) ? random.pick(suspects.filter(({ table: table2 }) => input.has(table2))) : void 0;
      const field = suspect ?? (random.chance(0.25) ? random.pick(this.fields) : random.weighted(this.fields, ({ weight }) => weight));
      const table = field?.table ?? random.pick(this.varied);
      if (!table) break;
      changed = field && random.chance(0.75) ? this.withOtherCells(changed, field) : this.withOtherRows(changed, table, field);
    }
    const repaired = this.repairer.repaired(changed);
    return changed === input || random.chance(isAimed ? 0.4 : 0.2) ? this.repairer.withPartners(repaired) : repaired;
  }
  /** About as many rows as a number in the edit says, alike but for their keys and the values near the edit. */
  grown(input) {
    const { random, values } = this;
    const count = random.pick(this.space.counts.filter((one) => one >= 2 && one < MOST_ROWS3 - 2));
    const table = random.weighted(this.fields, ({ weight }) => weight)?.table ?? random.pick(this.varied);
    const model = table && random.pick(input.get(table) ?? []);
    if (count === void 0 || !table || !model) return void 0;
    const share = random.of([0.2, 0.5, 1]);
    const running = this.fieldsOf(table).filter(
      (field) => isKey(field) || field.wanted.length === 0 && random.chance(field.partners.length > 1 || field.isGrouping && !(0, import_sources_kinds_shared.isMoment)(field.kind) ? share / 4 : share)
    );
    const rows = Array.from(
      { length: count + random.of([0, 0, 1, 2, 2, -1]) },
      (_, place) => running.reduce((row, field) => withCell(row, field.column, values.plain(field, place)), model)
    );
    return this.repairer.repaired(withRows(input, table, rows));
  }
  fieldsOf(table) {
    return this.space.tables.get(table) ?? [];
  }
  withOtherCells(input, field) {
    const { random, values } = this;
    const rows = input.get(field.table) ?? [];
    const place = random.below(rows.length);
    const own = cellOf(rows[place], field);
    const borrowed = () => {
      const other = random.pick(
        [field, ...field.partners, ...field.related, ...field.related].filter((one) => areAlike(one, field))
      ) ?? field;
      const row = other !== field && other.table === field.table ? rows[place] : random.pick(input.get(other.table) ?? []);
      return values.fitted(field, row ? cellOf(row, other) : random.pick(other.samples) ?? own);
    };
    const make = random.of([
      () => values.unusual(field),
      () => values.unusual(field),
      () => values.unusual(field),
      () => values.ordinary(field, random.below(5)),
      () => values.beside(field, own),
      () => values.beside(field, borrowed()),
      borrowed
    ]);
    const value = make();
    if ((0, import_sources_kinds_shared.isMoment)(field.kind) && own !== null && value !== null && random.chance(0.2)) {
      const move = (changed, one) => withCells(
        changed,
        one,
        (cell) => values.shifted(one, cell, magnitudeIn(field, value) - magnitudeIn(field, own))
      );
      return this.fields.filter(({ kind }) => (0, import_sources_kinds_shared.isMoment)(kind)).reduce(move, input);
    }
    if (field.partners.length > 1 && random.chance(0.4)) {
      const replace = (changed, one) => withValue(changed, one, (at) => cellOf(changed.get(one.table)?.[at], one) === own, values.fitted(one, value));
      return field.partners.reduce(replace, input);
    }
    const isWhole = !isKey(field) && random.chance(0.15);
    return withValue(input, field, (at) => isWhole || at === place, value);
  }
  /** One row less, or a twin of one, which may differ in the field. */
  withOtherRows(input, table, field) {
    const { random, values } = this;
    const rows = input.get(table) ?? [];
    const place = random.below(rows.length);
    if (rows.length >= USUAL_ROWS || rows.length > 0 && random.chance(0.3))
      return withRows(input, table, rows.toSpliced(place, 1));
    const twin = rows[place] ?? new Map(this.fieldsOf(table).map((one) => [one.column, values.ordinary(one, 0)]));
    if (!field || random.chance(0.3)) return withRows(input, table, [...rows, twin]);
    const value = random.of([
      values.unusual(field),
      values.beside(field, cellOf(twin, field)),
      values.plain(field, rows.length)
    ]);
    const share = random.of([0, 0, 0.5, 1]);
    const others = this.fieldsOf(table).filter(
      (one) => one.partners.length === 1 && one.wanted.length === 0 && random.chance(one.isGrouping ? share / 3 : share)
    );
    const varied = others.reduce((row, one) => withCell(row, one.column, values.plain(one, rows.length)), twin);
    return withRows(input, table, [...rows, withCell(varied, field.column, value)]);
  }
};
var MOST_PROBES2 = 48;
var MOST_PROBED_ROWS = 50;
function isCondition(step, node) {
  if (!isExpression(node) || ["and", "or", "not", "literal", "case", "column", "cast"].includes(node.kind))
    return false;
  return step.binding.typeOf(node) === "boolean" && !(0, import_sql_walk_shared.nodesIn)(node).some(import_sql_walk_shared.isQuery);
}
function guardsOf2(edited) {
  const branches = edited.flatMap((node) => node.kind === "case" ? node.branches : []);
  return branches.filter(({ result }) => edited.includes(result)).flatMap(({ when }) => (0, import_sql_walk_shared.nodesIn)(when));
}
var Probes = class {
  /** The probes of the edit. */
  edited = /* @__PURE__ */ new Set();
  /** The probes of the edit again, for each version, in the order of its SQL. */
  sides = [];
  numbers = /* @__PURE__ */ new Map();
  steps = /* @__PURE__ */ new Map();
  count = 0;
  constructor(focus, relevant) {
    for (const [step, nodes] of focus.nodes) {
      for (const node of [...nodes, ...guardsOf2(nodes)]) this.add(step, node, true);
      this.sides.push([...this.steps.get(step)?.values() ?? []]);
    }
    for (const [step, nodes] of relevant.nodes) {
      const filters = [...nodes].flatMap((node) => node.kind === "select" ? (0, import_sql_walk_shared.conjunctsOf)(node.where) : []);
      for (const node of filters) this.add(step, node, false, true);
    }
    for (const [step, nodes] of relevant.nodes) {
      const readsMany = withAncestors([step]).some((one) => one.kind === "input" && one.size > MOST_PROBED_ROWS);
      const joining = new Set(
        [...nodes].flatMap((node) => readsMany && node.kind === "join" && node.on ? (0, import_sql_walk_shared.nodesIn)(node.on) : [])
      );
      for (const node of nodes) if (!joining.has(node)) this.add(step, node, false);
    }
  }
  add(step, node, isEdited, isFilter = false) {
    const isFlag = isFilter && isExpression(node) && !(0, import_sql_walk_shared.nodesIn)(node).some(import_sql_walk_shared.isQuery);
    if (this.count >= MOST_PROBES2 || !(isFlag || isCondition(step, node))) return;
    const sides = node.kind === "operation" && node.operator === "=" ? (0, import_sql_walk_shared.childrenOf)(node) : [];
    if (sides.length > 0 && sides.every((side) => (0, import_sql_walk_shared.nodesIn)(side).some(({ kind }) => kind === "column"))) return;
    const own = this.steps.get(step) ?? /* @__PURE__ */ new Map();
    this.steps.set(step, own);
    if (own.has((0, import_sql_walk_shared.fingerprintOf)(node))) return;
    own.set((0, import_sql_walk_shared.fingerprintOf)(node), ++this.count);
    if (isEdited) this.edited.add(this.count);
  }
  /** Equal expressions get one probe, as `group by` must find its keys again. Joins count their rows, to bound the work. */
  replacerFor(step, onlyCounts = false) {
    const own = onlyCounts ? void 0 : this.steps.get(step);
    const probe = (number3, condition) => ({
      ...call("dbt_gate_probe", verbatim(String(number3)), condition),
      schema: "pg_temp"
    });
    const isRecursive = (0, import_sql_walk_shared.nodesIn)(step.query).some((node) => (0, import_sql_walk_shared.isQuery)(node) && node.recursive);
    return (node, original) => {
      if (node.kind === "select") {
        const multiplies = node.from.length > 1 || node.from.some(({ kind }) => kind === "join" || kind === "table-function");
        if (!multiplies && !(isRecursive && node.from.length > 0)) return node;
        this.numbers.set(original, this.numbers.get(original) ?? ++this.count);
        const counted2 = probe(this.numbers.get(original) ?? 0, verbatim("nextval('pg_temp.dbt_gate_work') > 0"));
        return { ...node, where: node.where ? { kind: "and", operands: [node.where, counted2] } : counted2 };
      }
      const number3 = own && isExpression(node) ? own.get((0, import_sql_walk_shared.fingerprintOf)(original)) : void 0;
      if (number3 === void 0 || !isExpression(node)) return node;
      return probe(number3, node);
    };
  }
};
var NEVER = { kind: "literal", type: "boolean", value: "false" };
var CHEAP = ["star", "column", "literal", "field"];
var Pruner = class {
  idle = /* @__PURE__ */ new Set();
  constructor(steps, relevant) {
    if (steps.some(({ binding }) => binding.unresolved.length > 0)) return;
    for (const step of steps) {
      const needed = relevant.nodes.get(step);
      for (const item of itemsOf2(step.query))
        if (!CHEAP.includes(item.expression.kind) && !(0, import_sql_walk_shared.nodesIn)(item.expression).some((node) => needed?.has(node)))
          this.idle.add(item);
    }
  }
  /** How many nodes of the query are left to run. */
  sizeOf(query) {
    const idle = new Set(itemsOf2(query).flatMap((item) => this.idle.has(item) ? item.expression : []));
    return (0, import_sql_walk_shared.nodesIn)(query, (node) => !idle.has(node)).length;
  }
  /** Puts `case when false then … end` around idle items, which the planner makes a NULL of their type. */
  rewritten(query, replace = (node) => node) {
    return (0, import_sql_walk_shared.rewrite)(query, (node, original) => {
      if (node.kind !== "select" || original.kind !== "select") return replace(node, original);
      const items = node.items.map((item, place) => {
        const written = original.items[place];
        if (!written || !this.idle.has(written)) return item;
        const alias = item.alias ?? (0, import_sql_postgres_column_names_shared.impliedName)(written.expression);
        return { alias, expression: { kind: "case", branches: [{ when: NEVER, result: item.expression }] } };
      });
      return replace({ ...node, items }, original);
    });
  }
};
function itemsOf2(query) {
  return (0, import_sql_walk_shared.nodesIn)(query).flatMap((node) => node.kind === "select" ? node.items : []);
}
var Random = class {
  state;
  constructor(seed) {
    this.state = (0, import_sources_constraints_range_shared.draw)(seed) || 1;
  }
  /** From 0 up to 1. */
  next() {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (Math.imul(this.state, 625341585) >>> 0) / 2 ** 32;
  }
  chance(share) {
    return this.next() < share;
  }
  below(count) {
    return Math.floor(this.next() * count);
  }
  /** From a list that is known to have items. */
  of(items) {
    return items[this.below(items.length)];
  }
  pick(items) {
    return items[this.below(items.length)];
  }
  shuffled(items) {
    const drawn = items.map((item) => ({ item, rank: this.next() }));
    return drawn.sort((left, right) => left.rank - right.rank).map(({ item }) => item);
  }
  weighted(items, weightOf) {
    let left = this.next() * items.reduce((sum, item) => sum + weightOf(item), 0);
    return items.find((item) => {
      left -= weightOf(item);
      return left < 0;
    });
  }
};
var MOST_CONSTANTS = 80;
var sqlOf = (expression) => `(${(0, import_sql_definitions_shared.emit)(pinned((0, import_sql_select_shared.selectOf)([expression])))})`;
async function readConstants(relevant, open) {
  const found = [...relevant.nodes].flatMap(([{ query, binding }, needed]) => {
    const isWanted = (node) => isExpression(node) && needed.has(node) && isConstant(node) && !(0, import_sql_walk_shared.nodesIn)(node).some((part) => (0, import_sql_walk_shared.isQuery)(part) || (0, import_sql_binder_bind_shared.returnsSet)(part));
    return (0, import_sql_walk_shared.nodesIn)(query, (node) => !isWanted(node)).filter(isWanted).filter((node) => (0, import_sql_walk_shared.nodesIn)(node).some(({ kind }) => kind === "call")).map((node) => ({ node, kind: (0, import_sources_kinds_shared.kindOfType)(binding.typeOf(node)) })).filter(({ kind }) => kind && kind !== "interval" && familyOf3(kind) !== "json").map(({ node, kind }) => ({ node, family: familyOf3(kind), sql: sqlOf(node) }));
  });
  const expressions = [...new Set(found.map(({ sql }) => sql))].slice(0, MOST_CONSTANTS);
  const harness = expressions.length > 0 ? await open(expressions) : void 0;
  if (!harness || harness instanceof import_database_errors_shared.SqlError) return /* @__PURE__ */ new Map();
  const [answer] = await harness.run([{ input: /* @__PURE__ */ new Map() }]);
  return new Map(
    found.map(({ node, family, sql }) => [node, converted(answer?.values[expressions.indexOf(sql)], "text", family)])
  );
}
var BUDGET = 25e4;
var OVERHEAD = 200;
var JOINED_ROW = { passed: 20, failed: 4 };
var JSON_CHARACTER = { free: 0.5, typed: 0.1, unnested: 0.06 };
var KNOWN_ROW = 1.2;
var KNOWN_CREDIT = { row: 0.25, most: 2e3 };
var FEWEST_TRIES = 700;
var FUEL2 = { free: 1e4, price: 60, share: 0.5 };
var BATCHES = [16, 32, 48, 64];
function sizeOf(relations, pruner, ofRows = (rows) => rows * KNOWN_ROW) {
  const own = (one) => one.columns.length + (one.kind === "step" ? pruner.sizeOf(one.query) : ofRows(one.size));
  return withAncestors(relations).reduce((sum, one) => sum + own(one), OVERHEAD);
}
var Search = class {
  constructor(connection, request) {
    this.connection = connection;
    this.request = request;
    const { focus, relevant, rules, clock } = request;
    this.relations = withAncestors(focus.steps);
    this.now = clock.now;
    this.probes = new Probes(focus, relevant);
    const withRules = relevanceWithRules(focus, rules);
    this.space = spaceOf(focus, relevant, withRules, rules);
    this.values = new Values(this.random, this.now);
    this.filled = new Set(this.space.fields.map(({ column }) => column));
    this.pruner = new Pruner(this.relations.filter(isStep), relevant);
    this.rulePruner = new Pruner(this.relations.filter(isStep), withRules);
    this.size = sizeOf(focus.steps, this.pruner);
    const credit = (rows) => Math.min(rows * KNOWN_CREDIT.row, KNOWN_CREDIT.most);
    this.budget = BUDGET + sizeOf(focus.steps, this.pruner, credit) * FEWEST_TRIES;
    const unnests2 = [...relevant.nodes.values()].flatMap((nodes) => [...nodes].filter(import_sql_binder_bind_shared.returnsSet)).length;
    const typed = JSON_CHARACTER.typed + JSON_CHARACTER.unnested * unnests2;
    const jsonFields = this.space.fields.filter(({ kind }) => (0, import_sources_kinds_shared.isJson)(kind));
    this.jsonCosts = jsonFields.map((field) => [field, isFreeJson(field) ? JSON_CHARACTER.free : typed]);
  }
  connection;
  request;
  space;
  values;
  now;
  /** How many inputs the queries ran on. */
  tried = 0;
  random = new Random("witness");
  probes;
  pruner;
  /** Keeps the columns that only tests read too. */
  rulePruner;
  /** What a try on a row or two costs. */
  sizes = /* @__PURE__ */ new Map();
  filled;
  relations;
  size;
  /** What each character of a field costs. */
  jsonCosts;
  budget;
  spent = 0;
  constants;
  ruleHarnesses;
  /** A judge for a shrinking that can be done without. It turns all down once it has spent that `share` of the budget. */
  rationed(share, judge) {
    const end = this.spent + this.budget * share;
    return async (inputs) => {
      const verdicts = [];
      while (verdicts.length < inputs.length && this.spent < end)
        verdicts.push(...await judge(inputs.slice(verdicts.length, verdicts.length + BATCHES[0])));
      return inputs.map((_, place) => verdicts[place] ?? false);
    };
  }
  /** The queries as they are written, but for the clock and chance, and with `drawsTies` for ties. */
  plainHarness(relations, expressions, drawsTies = false) {
    const queryOf = ({ query }) => drawsTies ? tiesDrawn(query) : query;
    return Harness.open(this.connection, { relations, expressions, queryOf, filled: this.filled, now: this.now });
  }
  /** The queries with probes, and with ties that the draw decides. Throws an `Obstacle`. */
  async probedHarness(relations, expressions) {
    const { probes, pruner, filled, now } = this;
    const request = { relations, expressions, filled, now };
    let refusal = "";
    for (const queryOf of [
      (step) => tiesDrawn(pruner.rewritten(step.query, probes.replacerFor(step))),
      (step) => pruner.rewritten(step.query, probes.replacerFor(step)),
      (step) => (0, import_sql_walk_shared.rewrite)(step.query, probes.replacerFor(step, true))
    ]) {
      const harness = await Harness.open(this.connection, { ...request, queryOf });
      if (!(harness instanceof import_database_errors_shared.SqlError)) {
        this.sizes.set(harness, sizeOf(relations, pruner));
        return harness;
      }
      refusal = harness.fields.code;
    }
    throw new Obstacle(`Postgres refuses to run it on other rows, with the error ${refusal}`);
  }
  /** Whether the tries work out that column. */
  computes(step, name) {
    return this.request.relevant.reads(step, name);
  }
  /** SQL for a digit on each step and each of these columns: whether it has rows, and whether values and NULLs. */
  shapeSql(step, columns) {
    const filled = this.relations.filter(isStep).map(({ alias }) => `exists (select from ${alias})::int`);
    const cells = columns.slice(0, 8).map((name) => `least(count(distinct ${(0, import_sql_quoting_shared.quoteName)(name)}::text), 2), (count(${(0, import_sql_quoting_shared.quoteName)(name)}) < count(*))::int`);
    return `array_to_string(array[${filled}], '') || (select concat(${["least(count(*), 3)", ...cells]}) from ${step.alias})`;
  }
  async run(harness, trials) {
    const answers = await harness.run(trials);
    const size = this.sizes.get(harness) ?? this.size;
    for (const [place, { input }] of trials.entries())
      this.spent += size * (1 + rowCount(input) / this.space.tables.size / 30) + JOINED_ROW[answers[place]?.error ? "failed" : "passed"] * (answers[place]?.work ?? 0) + this.jsonCosts.reduce((sum, [field, cost]) => sum + cost * cellsOf(input, field).join("").length, 0);
    return answers;
  }
  /** For each input, the rules that it breaks. */
  async broken(inputs) {
    const broken = inputs.map(() => []);
    if (inputs.length === 0) return broken;
    this.ruleHarnesses ??= this.harnessesFor(this.request.rules);
    for (const { harness, rules } of await this.ruleHarnesses)
      for (const [place, { values }] of (await this.run(
        harness,
        inputs.map((input) => ({ input }))
      )).entries())
        broken[place]?.push(...rules.filter((_, at) => values[at] !== "false"));
    return broken;
  }
  /** The inputs that break no rule. The explorer is told of the others, which a change of a few cells may mend. */
  async obeying(inputs, explorer) {
    const broken = await this.broken(inputs);
    return inputs.filter((input, place) => {
      const rules = broken[place] ?? [];
      if (rules.length === 0) return true;
      const { columns } = rules.reduce(addRule, new Relevance());
      const suspects = this.space.fields.filter(({ column }) => columns.has(column));
      explorer.missed(input, rules, suspects);
      return false;
    });
  }
  /**
   * Hands batches of inputs to `examine` until it gives a result or that `part` of the clock's budget is spent. Only the `varied`
   * tables get made-up rows.
   */
  async explore(varied, part, examine) {
    const { space, values, random, now } = this;
    const share = part * this.request.clock.share;
    this.constants ??= await readConstants(this.request.relevant, (expressions) => this.plainHarness([], expressions));
    const { constants } = this;
    const oracle = new Oracle(this.connection);
    const steerings = await steeringsFor({ ...this.request, space, varied, now, constants, oracle }, values, random);
    const fuel = (FUEL2.free + this.budget * FUEL2.share / FUEL2.price) * share;
    const maker = new InputMaker(space, varied, values, random, steerings, fuel);
    const explorer = new Explorer(maker, random, this.probes);
    const end = this.spent + this.budget * share;
    const paid = () => Math.max(maker.spentFuel - FUEL2.free * share, 0) * FUEL2.price;
    for (let round = 0; this.spent + paid() < end; round++) {
      const trials = await explorer.propose(varied.length === 0 ? 1 : BATCHES[round] ?? BATCHES[3]);
      const result = await examine(trials, explorer);
      if (result !== void 0 || varied.length === 0) return result;
    }
    return void 0;
  }
  /** A test that Postgres refuses, or that fails on no rows at all, is left out. */
  async harnessesFor(all) {
    if (all.length === 0) return [];
    const checks = all.map(({ check }) => check);
    const harness = await Harness.open(this.connection, {
      relations: checks,
      expressions: checks.map(({ alias }) => `exists (select from ${alias})`),
      filled: this.filled,
      now: this.now,
      queryOf: ({ query }) => this.rulePruner.rewritten(query)
    });
    if (harness instanceof import_database_errors_shared.SqlError) {
      const half = all.length >> 1;
      return half === 0 ? [] : [...await this.harnessesFor(all.slice(0, half)), ...await this.harnessesFor(all.slice(half))];
    }
    this.sizes.set(harness, sizeOf(checks, this.rulePruner));
    const [empty] = await harness.run([{ input: /* @__PURE__ */ new Map() }]);
    const rules = all.filter((_, place) => empty?.values[place] !== "true");
    return rules.length < all.length ? this.harnessesFor(rules) : [{ harness, rules }];
  }
};
var FEW_ROWS = 12;
var MOST_PASSES = 40;
async function simplified(start, all, judge) {
  const allowed = await judge(all.map((simplify) => simplify(start)));
  let [input, left] = [start, all.filter((_, place) => allowed[place])];
  for (let length = left.length; left.length > 0; ) {
    const next = left.slice(0, length).reduce((changed, simplify) => simplify(changed), input);
    const [holds] = await judge([next]);
    if (holds) input = next;
    if (holds || length === 1) left = left.slice(length);
    length = holds ? length * 2 : Math.ceil(Math.min(length, left.length) / 2);
  }
  return input;
}
function without(gone) {
  return (input) => new Map([...input].map(([table, rows]) => [table, rows.filter((row) => !gone.has(row))]));
}
function removals(input, { fields }) {
  const runs = [...input.values()].flatMap((rows) => {
    const lengths = rows.length > FEW_ROWS ? [Math.ceil(rows.length / 2), Math.ceil(rows.length / 8), 1] : [1];
    return lengths.flatMap(
      (length) => Array.from(
        { length: Math.min(Math.ceil(rows.length / length), FEW_ROWS) },
        (_, place) => rows.slice(place * length, (place + 1) * length)
      )
    );
  });
  const families = [...new Set(fields.map(({ partners }) => partners))].filter(({ length }) => length > 1).flatMap((partners) => {
    const cells = partners.flatMap(
      ({ table, column }) => (input.get(table) ?? []).map((row) => ({ row, key: row.get(column) }))
    );
    const keys = [...new Set(cells.map(({ key }) => key))];
    return keys.length < 2 || keys.length > FEW_ROWS ? [] : keys.map((key) => cells.filter((cell) => cell.key === key).map(({ row }) => row));
  });
  const tables = [...input.values()].filter(({ length }) => length > 1);
  return [...tables, ...families, ...runs].map((rows) => without(new Set(rows)));
}
async function withFewestRows(start, space, judge) {
  let input = new Map([...start].map(([table, rows]) => [table, rows.map((row) => new Map(row))]));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const smaller = await simplified(input, removals(input, space), judge);
    if (smaller === input) break;
    input = smaller;
  }
  return input;
}
async function withPlainCells(input, space, values, judge) {
  const fields = space.fields.filter((field) => cellsOf(input, field).length > 0);
  const changes = (start, all) => all.filter((simplify) => {
    const next = simplify(start);
    return fields.some((field) => cellsOf(next, field).some((cell, place) => cell !== cellsOf(start, field)[place]));
  });
  const plain = (field) => (one) => withCells(one, field, (_, place) => values.plain(field, place));
  const renumbered = (partners) => (one) => {
    const keys = [...new Set(partners.flatMap((field) => cellsOf(one, field)))].filter((key) => key !== null);
    return partners.reduce(
      (changed, field) => withCells(changed, field, (key) => key && values.plain(field, keys.indexOf(key))),
      one
    );
  };
  const classes = [...new Set(fields.map(({ partners }) => partners))];
  const columnwise = await simplified(input, changes(input, fields.map(plain)), judge);
  const isOdd = (field) => isUnusual(columnwise, field, values);
  const regrouped = await simplified(
    columnwise,
    changes(columnwise, classes.filter((one) => one.some(isOdd)).map(renumbered)),
    judge
  );
  const cells = fields.flatMap((field) => {
    const { length } = cellsOf(input, field);
    const cell = (at) => (one) => withCells(one, field, (value, place) => place === at ? values.plain(field, place) : value);
    return length > 1 && length <= FEW_ROWS / 2 && field.partners.length === 1 && isOdd(field) ? Array.from({ length }, (_, at) => cell(at)) : [];
  });
  return simplified(regrouped, changes(regrouped, cells), judge);
}
async function withSmallerJson(start, { fields }, judge) {
  let input = start;
  for (const field of fields.filter(({ kind, isNear }) => (0, import_sources_kinds_shared.isJson)(kind) && isNear))
    for (const place of cellsOf(start, field).slice(0, FEW_ROWS / 2).keys()) {
      const without2 = (shrink) => (one) => withValue(one, field, (at) => at === place, shrink(cellsOf(one, field)[place] ?? "null"));
      input = await simplified(
        input,
        smallerValues(field, cellsOf(input, field)[place] ?? "null").slice(0, MOST_PASSES).map(without2),
        judge
      );
    }
  return input;
}
function isUnusual(input, field, values) {
  return cellsOf(input, field).some((cell, place) => cell !== values.plain(field, place));
}
async function fieldsThatMatter(input, space, values, judge) {
  const fields = space.fields.filter((field) => cellsOf(input, field).length > 0);
  const ordinary = fields.filter((field) => !isUnusual(input, field, values));
  const emptied = await simplified(
    input,
    ordinary.map((field) => (one) => withCells(one, field, () => null)),
    judge
  );
  const matters = (field) => !ordinary.includes(field) || cellsOf(emptied, field).some((cell) => cell !== null);
  return new Map(
    [...input.keys()].map((table) => [table, fields.filter((field) => field.table === table && matters(field))])
  );
}
var PAIRS = { shrinking: 2, confirming: 12 };
var SHARES2 = { seeds: 0.3, miss: 0.08, rows: 0.5, cells: 0.5, json: 0.3, fields: 0.3 };
var OTHER_DAYS = 4e3;
var MOST_CANDIDATES = 6;
var MOST_SHRUNK_MISSES = 3;
var MOST_SINGLE_COLUMNS = 24;
var CAUSED_BY_ROWS = /^(21|22(?!00H)|P0)/;
var [BASE, HEAD, SHAPE] = [0, 1, 2];
function drawsOf(pairs) {
  const masks = Array.from(
    { length: pairs },
    (_, place) => place === 0 ? 0n : BigInt((0, import_sources_constraints_range_shared.draw)(place, 1)) << 31n ^ BigInt((0, import_sources_constraints_range_shared.draw)(place, 2))
  );
  return masks.flatMap((mask) => [mask, ~mask]);
}
var WitnessSearch = class {
  constructor(search, versions, watch) {
    this.search = search;
    this.versions = versions;
    this.watch = watch;
    const steps = withAncestors([versions.base, versions.head]).filter(isStep);
    const noise = (0, import_findings_noise_sources_shared.noiseIn)(steps.flatMap(({ query }) => (0, import_sql_walk_shared.nodesIn)(query)));
    noise.delete("clock");
    this.isNoisy = noise.size > 0;
  }
  search;
  versions;
  watch;
  harness;
  ownShare;
  plain = (0, import_memoized_shared.memoized)((drawsTies) => {
    const steps = [this.versions.base, this.versions.head];
    return this.search.plainHarness(steps, steps.map(rowsSql), drawsTies);
  });
  errorsOfBase = /* @__PURE__ */ new Set();
  shrunkMisses = 0;
  isNoisy;
  /** Throws an `Obstacle`. */
  async find() {
    const { search } = this;
    const { base, head, mixed, edited } = this.versions;
    this.harness = await search.probedHarness(
      [base, head],
      [this.aspectsSql(base), this.aspectsSql(head), search.shapeSql(head, edited)]
    );
    if (mixed)
      this.ownShare = await search.probedHarness(
        [mixed, head],
        [mixed, head].map((step) => this.aspectsSql(step))
      ).catch(() => void 0);
    const tables = [...search.space.tables.keys()];
    const sources = tables.filter(({ isKnown }) => !isKnown);
    const unshared = unsharedInputs(base, head);
    const seeds = tables.filter((table) => table.node?.kind === "seed" && !unshared.includes(table));
    const examine = (trials, explorer) => this.examine(trials, explorer);
    if (seeds.length === 0) return search.explore(sources, 1, examine);
    const share = sources.length > 0 ? SHARES2.seeds : 1;
    return await search.explore(sources, 1 - share, examine) ?? search.explore([...sources, ...seeds], share, examine);
  }
  /** A digest of the whole output. Where noise may reach some columns, there is also one of each column alone that the edit may move. */
  aspectsSql(step) {
    const { base, head, edited } = this.versions;
    const compared2 = this.versions.compared.filter(
      (name) => [base, head].every((one) => this.search.computes(one, name))
    );
    const suspects = edited.length > 0 ? edited : compared2;
    const singles = this.isNoisy ? [[], ...suspects.slice(0, MOST_SINGLE_COLUMNS).map((name) => [name])] : [];
    return digestSql(step, [compared2, ...singles]);
  }
  async examine(trials, explorer) {
    const { search } = this;
    const answers = await search.run(this.harness, trials);
    const differing = await this.differing(this.harness, trials, answers);
    search.tried += answers.filter(({ error }, place) => !error || differing[place]).length;
    const found = trials.filter((_, place) => differing[place]).map(({ input }) => input);
    const inputs = found.sort((left, right) => rowCount(left) - rowCount(right)).slice(0, 3 * MOST_CANDIDATES);
    const valid = (await search.obeying(inputs, explorer)).slice(0, MOST_CANDIDATES);
    if (valid.length === 0 && inputs[0] && this.shrunkMisses++ < MOST_SHRUNK_MISSES) {
      const judge = search.rationed(SHARES2.miss, (some) => this.shows(some, 1, false));
      const small = await withFewestRows(inputs[0], search.space, judge);
      valid.push(...await search.obeying([small], explorer));
    }
    const steady = await this.differs(this.harness, valid, PAIRS.shrinking);
    for (const input of valid.filter((_, place) => steady[place])) {
      const witness = rowCount(input) === 0 ? await this.witnessOf(input, 1) : (await this.shows([input], PAIRS.confirming))[0] && await this.confirm(input) && await this.shrink(input);
      if (witness) return witness;
    }
    explorer.ran(trials, answers);
    const ran = answers.flatMap(
      (answer, place) => answer.error || !trials[place] ? [] : { ...trials[place], answer }
    );
    const goals = await this.watch(ran);
    for (const [place, { input, answer }] of ran.entries())
      explorer.learn(input, answer, answer.values[SHAPE] ?? "", goals[place]);
    return void 0;
  }
  /** For each trial, whether the outputs differ or only the head fails. */
  async differing(harness, trials, answers) {
    const failed = trials.filter((_, place) => CAUSED_BY_ROWS.test(answers[place]?.error?.code ?? ""));
    const ofBase = await this.search.run(
      harness,
      failed.map((trial) => ({ ...trial, only: [BASE] }))
    );
    for (const { error } of ofBase) if (error?.message.includes('"')) this.errorsOfBase.add(error.message);
    const isNew = (trial) => !this.errorsOfBase.has(answers[trials.indexOf(trial)]?.error?.message ?? "");
    const onlyHead = new Set(failed.filter((trial, place) => !ofBase[place]?.error && isNew(trial)));
    return trials.map(
      (trial, place) => onlyHead.has(trial) || answers[place]?.values[BASE] !== answers[place]?.values[HEAD]
    );
  }
  /** Whether the head differs from the base in something that the base gives alike in every draw. */
  async differs(harness, inputs, pairs) {
    const draws = this.isNoisy ? drawsOf(pairs) : [0n];
    const trialsOf = (input, some) => some.map((one) => ({ input, draw: one, only: [BASE, HEAD] }));
    const first = inputs.flatMap((input) => trialsOf(input, draws.slice(0, 2)));
    const firstAnswers = await this.search.run(harness, first);
    const differing = await this.differing(harness, first, firstAnswers);
    const hopeful = [...new Set(first.filter((_, place) => differing[place]).map(({ input }) => input))];
    const rest = hopeful.flatMap((input) => trialsOf(input, draws.slice(2)));
    const [trials, answers] = [
      [...first, ...rest],
      [...firstAnswers, ...await this.search.run(harness, rest)]
    ];
    const steady = hopeful.filter((input) => {
      const own = answers.filter((_, place) => trials[place]?.input === input);
      if (own.every(({ error }) => error)) return true;
      const [was = [], now = []] = [BASE, HEAD].map((side) => own.map(({ values }) => values[side]?.split(";") ?? []));
      return was[0]?.some(
        (aspect, at) => was.every((one) => one[at] === aspect) && now.some((one) => one[at] !== aspect)
      );
    });
    return inputs.map((input) => steady.includes(input));
  }
  async shows(inputs, pairs, obeysRules = true) {
    const kept = (some, verdicts) => some.filter((_, place) => verdicts[place]);
    let left = kept(inputs, await this.differs(this.harness, inputs, pairs));
    if (this.ownShare) left = kept(left, await this.differs(this.ownShare, left, 1));
    if (obeysRules)
      left = kept(
        left,
        (await this.search.broken(left)).map(({ length }) => length === 0)
      );
    return inputs.map((input) => left.includes(input));
  }
  /** Should the small input not hold up, as when it gained a tie, the last one that does is the witness. */
  async shrink(found) {
    const { search } = this;
    const { space, values } = search;
    const judge = (inputs) => this.shows(inputs, PAIRS.shrinking);
    const small = await withFewestRows(found, space, search.rationed(SHARES2.rows, judge));
    const ordinary = await withPlainCells(small, space, values, search.rationed(SHARES2.cells, judge));
    const simple = await withSmallerJson(ordinary, space, search.rationed(SHARES2.json, judge));
    const plain = await withFewestRows(simple, space, search.rationed(SHARES2.rows / 2, judge));
    for (const input of [plain, small, found]) {
      const witness = await this.witnessOf(input, PAIRS.confirming);
      if (witness) return witness;
    }
    return void 0;
  }
  async witnessOf(input, pairs) {
    const { search } = this;
    const { space, values, now } = search;
    const confirmed = (await this.shows([input], pairs))[0] && await this.confirm(input);
    if (!confirmed) return void 0;
    const lenient = search.rationed(SHARES2.fields, (inputs) => this.shows(inputs, 1, false));
    const fields = await fieldsThatMatter(input, space, values, lenient);
    const unusual = new Set([...fields.values()].flat().filter((field) => isUnusual(input, field, values)));
    return { ...confirmed, input, space, fields, unusual, now };
  }
  /** Postgres may break a tie that only the head leaves open as the base does, when two windows share a sort. */
  async confirm(input) {
    const asWritten = await this.confirmOn(await this.plain(false), input);
    if (asWritten || !this.isNoisy) return asWritten;
    const drawn = await this.confirmOn(await this.plain(true), input);
    return drawn?.restsOn === "chance" ? drawn : void 0;
  }
  /** Runs both versions whole, with the rows in either order, and sets float noise aside. */
  async confirmOn(harness, input) {
    const { base, head, compared: compared2, edited } = this.versions;
    if (harness instanceof import_database_errors_shared.SqlError) return void 0;
    const [was, wasReversed, now, nowReversed, ...onOtherDays] = await this.search.run(harness, [
      ...[[BASE], [HEAD]].flatMap((only) => drawsOf(1).map((one) => ({ input, draw: one, only }))),
      ...[-OTHER_DAYS, OTHER_DAYS].map((days) => ({ input, only: [HEAD], now: this.search.now + days * import_sources_magnitude_shared.DAY }))
    ]);
    if (!was || !wasReversed || !now || !nowReversed || was.error || wasReversed.error) return void 0;
    const [before, beforeReversed] = [outputOf2(base, was.values[BASE]), outputOf2(base, wasReversed.values[BASE])];
    const columns = steadyColumns(before, beforeReversed, compared2, edited);
    if (now.error) {
      const failure = { columns, base: before, head: { error: now.error.message }, restsOn: void 0 };
      return CAUSED_BY_ROWS.test(now.error.code) ? failure : void 0;
    }
    const [after, afterReversed] = [outputOf2(head, now.values[HEAD]), outputOf2(head, nowReversed.values[HEAD])];
    const shown = [after, afterReversed].find((one) => !agree(before, one, columns));
    if (!shown || nowReversed.error) return void 0;
    const readsClock2 = onOtherDays.some(
      ({ error, values }) => error || !agree(after, outputOf2(head, values[HEAD]), columns)
    );
    return {
      columns,
      base: before,
      head: shown,
      restsOn: !agree(after, afterReversed, columns) ? "chance" : readsClock2 ? "clock" : void 0
    };
  }
};
function outcomeOf({ compiler, warehouse }, test) {
  return (0, import_run_session_shared.withSession)(warehouse.database, (session) => (0, import_compile_context_unit_scope_shared.runUnitTest)(test, compiler, session, () => {
  })).catch(
    import_database_refusals_shared.unlessFatal
  );
}
async function outcomeOnBase(context, test, model) {
  const [{ base }, former] = [context, (0, import_findings_context_shared.counterpartOf)(context, model)];
  if (!base || !former) return void 0;
  const idOf = ({ input }) => input === "this" ? input : base.project.resolver.find(input, former)?.id;
  const given = test.inputs.filter((input) => idOf(input) !== void 0);
  const others = former.references.map((input) => ({ input, given: { rows: [] } })).filter((one) => !given.map(idOf).includes(idOf(one)) && one.input !== "this" && one.input.to !== "function");
  return outcomeOf(base.runner, { ...test, parents: [former.id], inputs: [...given, ...others] });
}
function subjectsOf({ head, changes }, node) {
  const { ephemerals } = (0, import_project_inputs_shared.inputsOf)(head.compiler.project, node);
  return [node, ...ephemerals.filter((one) => one.kind === "model").filter(({ id }) => changes.has(id))];
}
async function coveringTest(context, node, changed) {
  const { compiler, outcomes } = context.head;
  for (const subject of subjectsOf(context, node))
    for (const id of compiler.project.graph.childrenOf(subject.id)) {
      const test = compiler.project.nodes.get(id);
      if (test?.kind !== "unit_test" || outcomes.get(id)?.status !== "pass") continue;
      const outcome = await outcomeOnBase(context, test, subject);
      if (outcome?.status !== "fail") continue;
      const { columns = [], rows = [] } = outcome.sample ?? {};
      const valuesOf2 = (side, place) => `${rows.flatMap((row) => row[0] === side ? [row[place]] : []).sort()}`;
      const differing = columns.filter(
        (_, place) => place > 0 && valuesOf2("actual", place) !== valuesOf2("expected", place)
      );
      const pinned2 = (differing.length > 0 ? differing : columns).map((name) => name.toLowerCase());
      if (subject !== node || changed.length === 0 || changed.some((name) => pinned2.includes(name.toLowerCase())))
        return test;
    }
  return void 0;
}
async function onRowsAtHand({ head, base, trees }, former, node) {
  const before = await trees.of((0, import_run_outcome_shared.postgresSqlOf)(base?.runner.outcomes.get(former.id)));
  const after = await trees.of((0, import_run_outcome_shared.postgresSqlOf)(head.outcomes.get(node.id)));
  return before && after && new Coverage(before, after);
}
async function writtenByUser({ head, base }, [former, node], coverage, parts) {
  const { dialect } = head.compiler.project;
  if (dialect === "postgres" || parts.length === 0) return parts;
  const grammar = await (0, import_lineage_grammar_shared.loadGrammar)(dialect);
  const before = grammar.query(base?.runner.outcomes.get(former.id)?.sql ?? "");
  const after = grammar.query(head.outcomes.get(node.id)?.sql ?? "");
  const added = before && after ? newWords(before, after) : /* @__PURE__ */ new Set();
  return parts.filter(({ mark, words: [own] }) => added.has(own) && !coverage.reaches(mark));
}
async function unreachedEdit(context, former, node, { tried, obstacle, coverage: watched }) {
  const coverage = watched ?? await onRowsAtHand(context, former, node);
  if (!coverage) return void 0;
  const unreached = await coverage.unreachedEdits(context.head.warehouse.database);
  const parts = await writtenByUser(context, [former, node], coverage, unreached);
  if (parts.length === 0 || await coveringTest(context, node, [])) return void 0;
  const rows = obstacle ? `None of the rows at hand gets there, and no others could be tried, as ${obstacle}` : `Neither the rows at hand nor ${(0, import_words_shared.counted)(tried, "made-up input")} get there`;
  return {
    kind: "unchecked",
    node: node.id,
    level: "warn",
    message: `No row reached an edited expression of \`${(0, import_project_nodes_shared.displayName)(node)}\`. ${rows}. Add such a row to a fixture, or a unit test that the base's SQL fails, or remove the expression if no row can.`,
    location: (0, import_findings_places_column_text_shared.editedLine)(
      context,
      former,
      node,
      parts.flatMap(({ words }) => words)
    )
  };
}
var MOST_ROWS4 = 100;
var MOST_COLUMNS = 6;
var headOutput = ({ head }) => "rows" in head ? head : void 0;
function effectOf(witness, keys) {
  const { base, columns: all } = witness;
  const head = headOutput(witness) ?? { ...base, rows: [] };
  const agreeOn = (names) => areSame(projected(base, names), projected(head, names));
  const hasValues = (name) => [base, head].some((one) => projected(one, [name]).rows.some(([cell]) => cell !== null));
  const key = (keys[0] ?? []).flatMap((written) => all.filter((name) => name.toLowerCase() === written.toLowerCase()));
  const filled = [.../* @__PURE__ */ new Set([...key, ...all.filter(hasValues)])];
  const steady = [];
  const changed = [];
  if (base.rows.length === head.rows.length)
    for (const name of [...filled].sort((left, right) => Number(!agreeOn([left])) - Number(!agreeOn([right]))))
      (agreeOn([...steady, name]) ? steady : changed).push(name);
  const telling = changed.length === 0 ? filled.slice(0, MOST_COLUMNS) : steady.slice(0, Math.max(1, key.length));
  let columns = [...telling, ...changed.slice(0, MOST_COLUMNS)];
  if (columns.length === 0) columns = all.slice(0, 1);
  if (agreeOn(columns)) columns = [...steady, ...changed];
  const [gone, come] = unmatchedRows(projected(base, columns), projected(head, columns));
  return { changed, columns, gone, come };
}
function firstChange({ base }, { changed, columns, gone, come }) {
  const stored = projected(base, columns).columns;
  const [old = []] = gone;
  const differences = (row) => stored.flatMap((column, place2) => isSameCell(column, old[place2], row[place2]) ? [] : place2);
  const weight = (row) => differences(row).reduce((sum, place2) => sum + (changed.includes(columns[place2] ?? "") ? 1 : 100), 0);
  const [partner] = come.toSorted((left, right) => weight(left) - weight(right));
  const place = partner && differences(partner).find((one) => changed.includes(columns[one] ?? ""));
  return partner && place !== void 0 ? [columns[place] ?? "", old[place] ?? null, partner[place] ?? null] : void 0;
}
function sampleOf(output, columns, unmatched) {
  const { rows } = projected(output, columns);
  const marked = new Set(unmatched.map((row) => JSON.stringify(row)));
  const rank = (row) => rows.length > 5 && marked.has(JSON.stringify(row)) ? 0 : 1;
  return { columns, rows: rows.toSorted((left, right) => rank(left) - rank(right)).slice(0, MOST_ROWS4) };
}
function shownWitness(witness, { columns, gone, come }) {
  const inputs = [...witness.input].flatMap(([table, rows]) => {
    const fields = witness.fields.get(table) ?? [];
    const sorted2 = [...fields.filter(isKey), ...fields.filter((field) => !isKey(field))];
    const cells = rows.map((row) => sorted2.map(({ column }) => row.get(column) ?? null));
    return rows.length === 0 ? [] : { name: table.label, columns: sorted2.map(({ column }) => column.name), rows: cells };
  });
  const { base, head } = witness;
  return {
    inputs,
    base: sampleOf(base, columns, gone),
    ..."rows" in head ? { head: sampleOf(head, columns, come) } : head
  };
}
var MOST_TRAITS = 3;
var MOST_VALUES2 = 4;
var MOST_TABLES = 3;
var LONGEST_SHOWN = 40;
function shownValue(cell) {
  if (cell === null) return "NULL";
  if (cell.length > LONGEST_SHOWN && !/^[[{]/.test(cell)) return `a text of ${(0, import_words_shared.number)(cell.length)} characters`;
  return cell === "" ? "empty" : (0, import_findings_phrases_shared.quotedValues)([cell.trim() === cell ? cell : `'${cell}'`]);
}
function missedPartners({ input }, field) {
  const keys = cellsOf(input, field).filter((key) => key !== null);
  return field.partners.filter(
    (other) => other.table !== field.table && input.has(other.table) && keys.some((key) => !cellsOf(input, other).includes(key))
  );
}
function traitOf(witness, field) {
  const cells = cellsOf(witness.input, field);
  const distinct = [...new Set(cells)];
  const isEdge = (cell) => cell !== null && field.hints.some(({ text, isEdited, isBound }) => isEdited && isBound && (0, import_sources_magnitude_shared.magnitude)(text) === (0, import_sources_magnitude_shared.magnitude)(cell));
  if (distinct.length > MOST_VALUES2) return void 0;
  const exactly = distinct.length === 1 && distinct.some(isEdge) ? "exactly " : "";
  return `\`${field.column.name}\` is ${exactly}${(0, import_words_shared.someOf)(distinct.length > 1 && cells.length <= MOST_VALUES2 ? cells : distinct, MOST_VALUES2, shownValue)}`;
}
function describeRows(witness, table) {
  const { input, unusual } = witness;
  const fields = (witness.fields.get(table) ?? []).toSorted((left, right) => right.weight - left.weight);
  const count = input.get(table)?.length ?? 0;
  const isAlike = (field) => {
    const [first = null, ...others] = cellsOf(input, field);
    const isNamed = first === null || field.hints.some(({ text, isBound }) => text === first || isBound && field.partners.length === 1);
    return others.length > 0 && others.every((cell) => cell === first) && !isNamed;
  };
  const told = fields.filter(
    (field) => unusual.has(field) || field.isNearest && field.partners.length === 1 && !isKey(field)
  );
  const alike = told.filter(isAlike).map(({ column }) => column.name);
  const traits = told.filter((field) => !isAlike(field)).flatMap((field) => traitOf(witness, field) ?? []).slice(0, MOST_TRAITS);
  const lacking = fields.filter(({ isNear }) => isNear).flatMap((field) => missedPartners(witness, field));
  const withs = [
    alike.length > 0 && `the same ${(0, import_findings_phrases_shared.quoted)(alike)}`,
    lacking.length > 0 && `no match in ${(0, import_findings_phrases_shared.quoted)([...new Set(lacking.map((other) => other.table.label))])}`
  ].filter(Boolean);
  return [
    `${count === 1 ? "a row" : (0, import_words_shared.counted)(count, "row")} of \`${table.label}\``,
    withs.length > 0 && `with ${withs.join(" and ")}`,
    traits.length > 0 && `whose ${traits.join(" and whose ")}`
  ].filter(Boolean).join(" ");
}
function describeCase(witness) {
  const tables = [...witness.input].filter(([, rows]) => rows.length > 0).map(([table]) => table);
  const telling = tables.filter(
    (table) => witness.fields.get(table)?.some((field) => witness.unusual.has(field) || field.isNearest)
  );
  const told = (telling.length > 0 ? telling : tables).slice(0, MOST_TABLES);
  if (told.length === 0) return witness.input.size === 0 ? "With any rows" : "With no rows at all";
  return `For ${told.map((table) => describeRows(witness, table)).join(", and ")}`;
}
function describeEffect(witness, effect) {
  const { base, head } = witness;
  if (!("rows" in head)) return `the model ran and now fails: ${(0, import_words_shared.clip)(head.error.replaceAll("`", "'"), 120)}`;
  const change = firstChange(witness, effect);
  if (!change) {
    const [was2, now2] = [base, head].map(({ rows }) => rows.length === 0 ? "no row" : (0, import_words_shared.counted)(rows.length, "row"));
    return was2 === now2 ? "the model gives other rows than it did" : `the model gave ${was2} and now gives ${now2}`;
  }
  const [name, was, now] = change;
  const others = effect.changed.filter((other) => other !== name);
  const also = others.length > 0 ? `, and ${(0, import_findings_phrases_shared.quoted)(others)} change${others.length === 1 ? "s" : ""} too` : "";
  return `\`${name}\` was ${shownValue(was)} and ${witness.restsOn === "chance" ? "may now be" : "is now"} ${shownValue(now)}${also}`;
}
function describeWitness(witness, effect) {
  const clock = `, at ${witness.now % import_sources_magnitude_shared.DAY === 0 ? "midnight" : "noon"} on ${new Date(witness.now).toISOString().slice(0, 10)}`;
  const caveat = { chance: ", by chance or the order of rows", clock };
  return `${describeCase(witness)}, ${describeEffect(witness, effect)}${witness.restsOn ? caveat[witness.restsOn] : ""}.`;
}
var nameOf2 = ({ table, column }) => `\`${table.label}.${column.name}\``;
function mayBeKey(field, { space }) {
  const { table, column, partners } = field;
  const stem = column.name.toLowerCase().replace(/_?(id|key|code)$/, "");
  if (stem === "" || stem !== column.name.toLowerCase() && new RegExp(`[._]${stem.replace(/\W/g, ".").replace(/y$/, "(y|ie)")}(e?s)?$`).test(
    `.${table.label.toLowerCase()}`
  ))
    return true;
  const hasKey = space.limits.some(({ kind, fields }) => kind === "unique" && fields[0]?.table === table);
  return isKey(field) || !hasKey && field.isNear && partners.some((other) => other.table !== table) && !partners.some(isKey);
}
function missingTests(witness) {
  const { input, unusual } = witness;
  const fields = [...witness.fields.values()].flat().sort((left, right) => right.weight - left.weight);
  const tests = [];
  for (const field of fields) {
    const cells = cellsOf(input, field);
    const given = cells.filter((cell) => cell !== null);
    const isMeantEmpty = field.wanted.some(({ value }) => value === null);
    if (unusual.has(field) && given.length < cells.length && !isMeantEmpty)
      tests.push(`a \`not_null\` test on ${nameOf2(field)}`);
    if (new Set(given).size < given.length && mayBeKey(field, witness))
      tests.push(`a \`unique\` test on ${nameOf2(field)}`);
    const parent = missedPartners(witness, field).find((other) => mayBeKey(other, witness));
    const isChild = parent && field.isNear && field.column.name !== "id" && !isKey(field);
    if (isChild && !field.limits.some(({ kind }) => kind === "relationship"))
      tests.push(`a \`relationships\` test from ${nameOf2(field)} to ${nameOf2(parent)}`);
  }
  return tests;
}
var RESERVED = /^(y|n|yes|no|on|off|true|false|null)$/i;
var word = (text) => /^[a-z_]\w*$/i.test(text) && !RESERVED.test(text) ? text : JSON.stringify(text);
function inOrder(value, type) {
  const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(type);
  if (Array.isArray(value)) return value.map((item) => inOrder(item, parts[0]?.type ?? "json"));
  if (kind !== "struct" || typeof value !== "object" || value === null) return value;
  const members = new Map(Object.entries(value));
  return Object.fromEntries(
    parts.map(({ name = "", type: inner2 }) => [name, inOrder(members.get(name) ?? null, inner2)])
  );
}
function rowYaml({ columns }, row, isWarehouse) {
  const entries = columns.map(({ name, bareType, remembered }, place) => {
    const [cell = null, kind] = [row[place], (0, import_sources_kinds_shared.kindOfType)(bareType)];
    if (cell !== null && remembered?.includes("struct"))
      return `${word(name)}: ${JSON.stringify(inOrder(JSON.parse(cell), remembered)).replace(/("(?:[^"\\]|\\.)*")|[:,]/g, (sign, text) => text ?? `${sign} `)}`;
    const isBare = cell === null || kind === "boolean" || (0, import_sources_kinds_shared.isNumber)(kind) && /^-?[\d.]+$/.test(cell) && String(Number(cell)) === cell || (0, import_sources_kinds_shared.isJson)(kind) && isWarehouse;
    return `${word(name)}: ${isBare ? cell : word(cell)}`;
  });
  return `{${entries.join(", ")}}`;
}
function rowsYaml(output, isWarehouse) {
  if (output.rows.length === 0) return ["rows: []"];
  return ["rows:", ...output.rows.map((row) => `  - ${rowYaml(output, row, isWarehouse)}`)];
}
var indented = (lines, depth) => lines.map((line) => " ".repeat(depth) + line);
function unitTestYaml(name, model, given, expected) {
  const isWarehouse = model.relation.warehouse !== void 0;
  const inputs = given.flatMap(({ input, rows }) => {
    const lines = typeof rows === "string" ? ["format: sql", "rows: |", ...indented(rows.split("\n"), 2)] : rowsYaml(rows, isWarehouse);
    return [`- input: ${(0, import_compile_context_adapter_shared.showReference)(input)}`, ...indented(lines, 2)];
  });
  const settings = [
    `model: ${word(model.name)}`,
    ...model.version == null ? [] : [`versions: {include: [${(0, import_jinja_access_shared.str)(model.version)}]}`],
    ...(0, import_project_config_shared.configText)(model, "materialized") === "incremental" ? ["overrides: {macros: {is_incremental: false}}"] : [],
    inputs.length > 0 ? "given:" : "given: []",
    ...indented(inputs, 2),
    "expect:",
    ...indented(rowsYaml(expected, isWarehouse), 2)
  ];
  return ["unit_tests:", `  - name: ${name}`, ...indented(settings, 4), ""].join("\n");
}
var MOST_ROWS5 = 250;
var FEW_ROWS2 = 8;
var LONGEST_NAME = 58;
function rowsIn(output, isWarehouse) {
  return output.rows.map((row) => (0, import_jinja_modules_arguments_shared.parseYaml)(rowYaml(output, row, isWarehouse), ""));
}
function meeting({ columns, rows }, others) {
  const cells = new Set(
    others.flatMap((other) => other.rows.flat().flatMap((cell) => cell === null ? [] : [cell, cell.slice(0, 10)]))
  );
  const isKeyLike = columns.map((_, place) => new Set(rows.map((row) => row[place])).size > rows.length / 4);
  return {
    columns,
    rows: rows.filter((row) => row.some((cell, place) => cell !== null && isKeyLike[place] && cells.has(cell)))
  };
}
var UnitTestWriter = class {
  constructor(context, pipelines, witness, effect) {
    this.context = context;
    this.pipelines = pipelines;
    this.witness = witness;
    this.effect = effect;
  }
  context;
  pipelines;
  witness;
  effect;
  /** Nothing when no test passes for good: the head fails, or its output rests on the clock or chance. */
  async write(node, head) {
    const { context, witness } = this;
    if (witness.restsOn || "error" in witness.head) return void 0;
    for (const subject of subjectsOf(context, node)) {
      if (subject.package !== context.head.compiler.project.root.name) continue;
      const step = subject === node ? head : (await this.inlined(subject))?.relation;
      const yaml = step && await this.writeFor(subject, step, subject === node ? this.effect.columns : void 0);
      if (yaml) return yaml;
    }
    return void 0;
  }
  async writeFor(model, step, shown) {
    const parents = await this.parentsOf(model, step);
    const outputs = parents && await this.outputsOf([step, ...parents.map(({ relation }) => relation)]);
    const [own, ...ofParents] = outputs ?? [];
    if (!parents || !own || own.rows.length > MOST_ROWS5) return void 0;
    const filled = (output) => output.columns.filter((_, place) => output.rows.some((row) => row[place] !== null)).map(({ name }) => name);
    const expected = projected(own, shown ?? own.columns.map(({ name }) => name));
    const needed = expected.columns.reduce((all, { name }) => all.addColumn(step, name), new Relevance().addRows(step));
    const writer = await import_compile_context_unit_scope_shared.UnitRowWriter.load(this.context.head.compiler.invocation.dialect);
    for (const isBrief of [true, false]) {
      const given = parents.map(({ input, relation, types }, place) => {
        const all = ofParents[place] ?? { columns: [], rows: [] };
        const others = [own, ...ofParents.filter((other) => other !== all && other.rows.length <= FEW_ROWS2)];
        const output = isBrief && all.rows.length > FEW_ROWS2 ? meeting(all, others) : all;
        if (types)
          return {
            input,
            rows: writer.given(rowsIn(output, model.relation.warehouse !== void 0), types, types, "")
          };
        const names = filled(output).filter((name) => !isBrief || needed.reads(relation, name));
        return {
          input,
          rows: projected(output, names.length > 0 ? names : output.columns.slice(0, 1).map(({ name }) => name))
        };
      });
      const yaml = unitTestYaml(this.nameFor(model), model, given, expected);
      if (yaml.split("\n").length > 3 * MOST_ROWS5 || (0, import_project_refusals_shared.hasJinja)(yaml)) continue;
      const test = this.testOf(model, given, expected);
      const passes = (await outcomeOf(this.context.head, test))?.status === "pass";
      if (passes && (await outcomeOnBase(this.context, test, model))?.status !== "pass") return yaml;
    }
    return void 0;
  }
  nameFor(model) {
    const taken = new Set([...this.context.head.compiler.project.nodes.values()].map(({ name: name2 }) => name2));
    const stem = `${model.name}_${this.effect.changed[0] ?? "rows"}`.replace(/\W/g, "_").slice(0, LONGEST_NAME - 5);
    let name = `${stem}_edge`;
    for (let count = 2; taken.has(name); count++) name = `${stem}_edge_${count}`;
    return name;
  }
  /** The test as the project would read it from the YAML. */
  testOf(model, given, expected) {
    const isWarehouse = model.relation.warehouse !== void 0;
    const inputs = given.map(({ input, rows }) => ({
      input,
      given: typeof rows === "string" ? { sql: rows } : { rows: rowsIn(rows, isWarehouse) }
    }));
    const { package: owner, fqn, path, location } = model;
    return {
      ...{ kind: "unit_test", id: "", name: "witness", package: owner, fqn, path, location, description: "" },
      ...{
        config: new import_jinja_access_shared.Dict(),
        references: [],
        parents: [model.id],
        inputs,
        expected: { rows: rowsIn(expected, isWarehouse) }
      },
      overrides: { macros: new import_jinja_access_shared.Dict([["is_incremental", false]]), vars: new import_jinja_access_shared.Dict(), envVars: new import_jinja_access_shared.Dict() }
    };
  }
  async parentsOf(model, step) {
    const { resolver } = this.context.head.compiler.project;
    const parents = /* @__PURE__ */ new Map();
    for (const input of model.references) {
      const node = input.to === "function" ? void 0 : resolver.find(input, model);
      if (!node || !("relation" in node) || parents.has(node)) continue;
      const relation = step.reads.get((0, import_run_warehouse_shared.sqlName)(node.relation));
      const found = node.kind === "model" && (0, import_project_nodes_shared.isEphemeral)(node) ? await this.inlined(node) : { relation: relation ?? await this.pipelines.relationOf("head", node) };
      if (!found?.relation) return void 0;
      parents.set(node, { ...found, relation: found.relation, input });
    }
    return [...parents.values()];
  }
  async inlined(model) {
    const { head, trees } = this.context;
    const { compiler, warehouse } = head;
    const compiled = await (0, import_run_session_shared.withSession)(warehouse.database, async (session) => {
      const scope = compiler.scopeOf(model, session);
      const sql = await compiler.compile(scope);
      return {
        sql: await session.toPostgres(sql),
        types: await (0, import_compile_context_unit_scope_shared.actualColumns)(sql, model, new import_compile_context_adapter_shared.Catalog(scope), session)
      };
    }).catch(import_database_refusals_shared.unlessFatal);
    const query = await trees.of(compiled?.sql);
    if (!compiled || !query) return void 0;
    const step = await this.pipelines.step("head", model, query);
    const columns = step.binding.output.columns.map(({ name, type }) => {
      const known = type === "unknown" ? "text" : type;
      return { name, type: known, bareType: known, remembered: null, notNull: false, labels: null };
    });
    return { relation: { ...step, columns }, types: compiled.types };
  }
  outputsOf(relations) {
    const { input, now } = this.witness;
    const filled = new Set([...input.values()].flat().flatMap((row) => [...row.keys()]));
    return withHarnesses(this.context.head.warehouse.database, async (connection) => {
      const harness = await Harness.open(connection, { relations, expressions: relations.map(rowsSql), filled, now });
      const [answer] = harness instanceof import_database_errors_shared.SqlError ? [] : await harness.run([{ input }]);
      return answer && !answer.error ? relations.map((relation, place) => outputOf2(relation, answer.values[place])) : void 0;
    });
  }
};
var LogicReview = class {
  constructor(context, origins) {
    this.context = context;
    this.pipelines = new Pipelines(context, origins);
    this.rules = new RuleReader(this.pipelines);
  }
  context;
  pipelines;
  rules;
  /** `renamed` has the base's name for each column that the head has under a new one. */
  async of(former, node, renamed) {
    try {
      const head = await this.pipelines.model("head", node);
      const base = withNames(await this.pipelines.model("base", former), renamed);
      const { tried, witness, coverage } = await this.search(base, head, former, node);
      return {
        tried,
        differs: witness !== void 0,
        finding: await (witness ? this.finding(witness, head, former, node) : unreachedEdit(this.context, former, node, { tried, coverage }))
      };
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      const search = { tried: 0, differs: false, obstacle: error.message };
      return { ...search, finding: await unreachedEdit(this.context, former, node, search) };
    }
  }
  async search(base, head, former, node) {
    const { compiler, warehouse } = this.context.head;
    const derived = unsharedInputs(base, head).find(
      (table) => table.node && table.node.kind !== "source" && !table.isKnown
    );
    if (derived)
      throw new Obstacle(`only one version reads \`${derived.label}\`, which cannot be built again from other rows`);
    const compared2 = comparedColumns(
      base,
      head,
      (0, import_findings_context_shared.settingsFor)({ ...this.context, notice: () => {
      } }, node).ignoredColumns
    );
    const focus = focusOnEdit(base, head, compared2);
    const relevant = relevanceOf(focus);
    const deciding = new Set(relevant.nodes.get(head));
    const coverage = new Coverage(base.query, head.query, (part) => deciding.has(part));
    const rules = await this.rules.of(head, base, relevant);
    const versions = { base, head, mixed: await this.mixed(base, former), compared: compared2, edited: focus.columns };
    return withHarnesses(warehouse.database, async (connection) => {
      let tried = 0;
      for (const clock of clocksFor(focus, rules, compiler.invocation.startedAt)) {
        const search = new Search(connection, { focus, relevant, rules, routines: this.pipelines.routines, clock });
        const witness = await new WitnessSearch(
          search,
          versions,
          coverage.watcher(search, this.pipelines, head)
        ).find();
        tried += search.tried;
        if (witness) return { witness, coverage, tried };
      }
      return { witness: void 0, coverage, tried };
    });
  }
  /** The base's SQL over the head's inputs, if those are others. What the head does differently from that is its own doing. */
  async mixed(base, former) {
    const reads = new Map(base.reads);
    for (const [parent, successor] of (0, import_findings_outputs_own_share_shared.successorsOf)(this.context, former)) {
      const name = (0, import_run_warehouse_shared.sqlName)(parent.relation);
      if (successor && reads.get(name)?.kind === "step") reads.set(name, await this.pipelines.model("head", successor));
    }
    return [...reads].some(([name, relation]) => base.reads.get(name) !== relation) ? { ...this.pipelines.over(reads, base), writtenNames: base.writtenNames } : void 0;
  }
  async finding(witness, head, former, node) {
    const { context } = this;
    const { project } = context.head.compiler;
    const effect = effectOf(witness, (0, import_findings_keys_shared.declaredKeys)(project, node));
    const covering = await coveringTest(context, node, effect.changed);
    const seeds = [...witness.input.keys()].filter(({ isKnown }) => isKnown).map(({ label }) => label);
    const missing = missingTests(witness);
    const sentences = [
      describeWitness(witness, effect),
      covering && `The unit test \`${(0, import_project_nodes_shared.displayName)(covering)}\` pins this.`,
      seeds.length > 0 && `It takes other rows than those in the seed${seeds.length > 1 ? "s" : ""} ${(0, import_findings_phrases_shared.quoted)(seeds)}.`,
      !covering && missing[0] && `If such rows cannot occur, add ${missing.slice(0, 2).join(" or ")}.`
    ];
    const unitTest = covering ? void 0 : await new UnitTestWriter(context, this.pipelines, witness, effect).write(node, head);
    const names = [...effect.changed, ...[...witness.unusual].map(({ column }) => column.name)];
    return {
      kind: "logic-changed",
      node: node.id,
      level: covering || seeds.length > 0 ? "info" : "warn",
      message: sentences.filter(Boolean).join(" "),
      location: (0, import_findings_places_column_text_shared.editedLine)(context, former, node, names),
      witness: { ...shownWitness(witness, effect), ...unitTest && { unit_test: unitTest } }
    };
  }
};
