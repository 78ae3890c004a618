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
  Profiler: () => Profiler
});
module.exports = stdin_exports;
var import_findings_rows_keys_shared = require("./findings-rows-keys.shared.js");
var import_findings_keys_shared = require("./findings-keys.shared.js");
var import_findings_rows_layout_shared = require("./findings-rows-layout.shared.js");
var import_findings_context_shared = require("./findings-context.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_lineage_columns_shared = require("./lineage-columns.shared.js");
var import_lineage_bound_project_shared = require("./lineage-bound-project.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_compile_context_deferred_dict_shared = require("./compile-context-deferred-dict.shared.js");
var import_project_package_shared = require("./project-package.shared.js");
var import_project_refusals_shared = require("./project-refusals.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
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
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_jinja_modules_arguments_shared = require("./jinja-modules-arguments.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_js_yaml_dist_js_yaml_shared = require("./js-yaml-dist-js-yaml.shared.js");
var import_words_shared = require("./words.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var MOST_VALUES = 8;
var LONGEST_VALUE = 60;
var MOST_COPIED = 250;
var MOST_GRAIN_CANDIDATES = 8;
var asText = (name) => `${(0, import_sql_quoting_shared.quoteName)(name)}::text collate "C"`;
function measuresOf(column, table, showsValues) {
  const [name, text, family] = [(0, import_sql_quoting_shared.quoteName)(column.name), asText(column.name), (0, import_findings_rows_layout_shared.familyOf)(column)];
  const counts = [`count(*) - count(${text})`, `count(distinct ${text})`];
  if (!showsValues) return counts;
  const commonest = `select json_agg(array[left(value, ${LONGEST_VALUE}), held::text] order by held desc, value) from (
    select ${text} as value, count(*) as held from ${table.sql} where ${text} is not null
    group by 1 order by 2 desc, 1 limit ${MOST_VALUES}) commonest`;
  const hasOrder = (0, import_findings_rows_layout_shared.isNumber)({ family }) || family === "moment";
  return [...counts, commonest, ...hasOrder ? [`min(${name})`, `max(${name})`] : []];
}
async function copied(connection, view) {
  if (view.columns.length > MOST_COPIED) return view;
  const list = view.columns.map(({ name }) => (0, import_sql_quoting_shared.quoteName)(name));
  await connection.query(`create temp table dbt_gate_profiled as select ${list} from ${view.sql}`);
  return { ...view, sql: "pg_temp.dbt_gate_profiled" };
}
async function measureColumns(connection, table, showsValues) {
  const { columns } = table;
  const cells = columns.map((column) => (0, import_findings_rows_tables_shared.packed)(measuresOf(column, table, showsValues)));
  const [rows, ...row] = await (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${["count(*)", ...cells]} from ${table.sql}`);
  const measured = columns.map((column, index) => {
    const [nulls, distinct, commonest, least, greatest] = (0, import_findings_rows_tables_shared.unpacked)(row[index]);
    const pairs = JSON.parse(commonest ?? "[]");
    return {
      column,
      name: column.name,
      type: column.type,
      nulls: Number(nulls),
      distinct: Number(distinct),
      ...least != null && greatest != null && { range: { least, greatest } },
      values: pairs.map(([value, count]) => ({ value, rows: Number(count) }))
    };
  });
  return { rows: Number(rows), columns: measured };
}
async function repeatsOf(connection, table, keys) {
  if (keys.length === 0) return [];
  const counts = keys.map((key) => key.length === 1 ? key.map(asText).join() : `row(${key.map(asText)})::text`).map((value) => `count(${value}) - count(distinct ${value})`);
  const [cell] = await (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${(0, import_findings_rows_tables_shared.packed)(counts)} from ${table}`);
  return (0, import_findings_rows_tables_shared.unpacked)(cell).map(Number);
}
async function grainOf(connection, table, columns, likely) {
  const filled = columns.filter(({ nulls }) => nulls === 0);
  const isDimension = ({ column }) => ["moment", "label"].includes((0, import_findings_rows_layout_shared.familyOf)(column));
  const names = (listed) => listed.map(({ name }) => name);
  const ids = names(filled.filter(import_findings_rows_keys_shared.isNamedLikeKey));
  const all = [.../* @__PURE__ */ new Set([...ids, ...names(filled.filter(isDimension))])];
  const few = all.slice(0, MOST_GRAIN_CANDIDATES);
  const keys = [
    ...likely,
    ...few.map((name) => [name]),
    ...few.flatMap((name, place) => few.slice(place + 1).map((other) => [name, other])),
    ...few.length > 2 ? [few] : []
  ];
  return keys[(await repeatsOf(connection, table.sql, keys)).indexOf(0)];
}
var joinsIn = ({ from }) => from.flatMap(import_sql_walk_shared.itemsIn).filter((item) => item.kind === "join");
function firstItem({ from: [first] }) {
  let item = first;
  while (item?.kind === "join") item = item.type === "right" ? item.right : item.left;
  return item;
}
var isKeyed = ({ on, using, form, right }) => form === void 0 && (using !== void 0 || on !== void 0 && on.kind !== "literal") && right.kind !== "table-function";
function copyOf(bound, id, name) {
  let [leads, isJoined] = [true, false];
  let binding = bound.queriesOf(id)[0];
  let column = binding?.output.columns.find((one) => one.name === name);
  let select;
  for (const seen = /* @__PURE__ */ new Set(); binding && column && !seen.has(column); ) {
    seen.add(column);
    const { source, name: own } = column;
    if (source.kind === "stored") {
      if (!(0, import_project_nodes_shared.isEphemeral)((0, import_project_project_shared.nodeOf)(bound.project, source.table))) return { table: source.table, name: own, leads, isJoined };
      binding = bound.queriesOf(source.table)[0];
      column = binding?.output.columns.find((one) => one.name === own);
    } else if (source.kind === "selected") {
      select = source.select;
      if (select.distinct || (0, import_sql_definitions_shared.groupKeysOf)(select, binding).length > 0) return void 0;
      isJoined ||= joinsIn(select).some(isKeyed);
      const { expression } = source;
      column = binding.columnOf(binding.meaningOf(expression.kind === "cast" ? expression.operand : expression));
    } else if (source.kind === "read") {
      leads &&= select !== void 0 && firstItem(select) === source.range.item;
      column = source.column;
    } else if (source.kind === "merged" && source.columns.length === 1) column = source.columns[0];
    else return void 0;
  }
  return void 0;
}
function groupedBy(bound, id) {
  const [binding] = bound.queriesOf(id);
  if (binding?.query.kind !== "select") return [];
  const keys = (0, import_sql_definitions_shared.groupKeysOf)(binding.query, binding).map((key) => binding.columnOf(key));
  const names = binding.output.columns.flatMap((column) => {
    const read = column.source.kind === "selected" && binding.columnOf(column.source.expression);
    return keys.includes(column) || read && keys.includes(read) ? column.name : [];
  });
  return names.length === keys.length ? names : [];
}
var plain = (name) => name.replace(/["`]/g, "").toLowerCase();
var withArguments = (test, given) => import_jinja_access_shared.Dict.of({ [test]: import_jinja_access_shared.Dict.of({ arguments: import_jinja_access_shared.Dict.of(given) }) });
function presentTests(project, model) {
  const tests = project.graph.childrenOf(model.id).flatMap((id) => {
    const test = project.nodes.get(id);
    if (test?.kind !== "test" || test.attachedTo !== model.id || !test.generic) return [];
    return `${test.generic.name} ${plain((0, import_jinja_access_shared.str)(test.generic.arguments.get("column_name") ?? ""))}`;
  });
  const constraints = model.columns.flatMap(
    ({ name, constraints: constraints2 }) => constraints2.map((one) => `${(0, import_jinja_access_shared.str)(one.get("type") ?? "").replace("primary_key", "not_null")} ${plain(name)}`)
  );
  return /* @__PURE__ */ new Set([...tests, ...constraints]);
}
function isListable({ column, name, distinct, nulls, values }, rows) {
  if ((0, import_findings_rows_layout_shared.familyOf)(column) !== "label" || column.bareType === "boolean" || (0, import_findings_rows_keys_shared.isNamedLikeKey)({ name })) return false;
  const isSafe = ({ value }) => value.length < LONGEST_VALUE && !(0, import_project_refusals_shared.hasJinja)(value) && !new RegExp("['\\\\]|\\p{C}", "u").test(value);
  const isFew = distinct > 1 && distinct <= MOST_VALUES && 2 * distinct <= rows - nulls;
  return isFew && values.length === distinct && values.every(isSafe);
}
function suggestTests(project, model, observed) {
  const { rows, references, hasRealValues } = observed;
  if (rows < 2) return void 0;
  const present = presentTests(project, model);
  const grain = observed.grain ?? [];
  const lacksKey = (0, import_findings_keys_shared.declaredKeys)(project, model).length === 0;
  const isBare = (name) => /^[a-z_][a-z\d_]*$/.test(name);
  const columns = observed.columns.flatMap((column) => {
    const { name, nulls, values } = column;
    const reference = references.get(name);
    const holding = [
      ["unique", lacksKey && grain.join() === name && "unique"],
      ["not_null", nulls === 0 && "not_null"],
      [
        "accepted_values",
        hasRealValues && isListable(column, rows) && withArguments("accepted_values", { values: values.map(({ value }) => value).sort() })
      ],
      ["relationships", reference && isBare(reference.field) && withArguments("relationships", reference)]
    ];
    const data_tests = holding.flatMap(
      ([test, entry2]) => entry2 && !present.has(`${test} ${plain(name)}`) ? [entry2] : []
    );
    if (data_tests.length === 0 || (0, import_project_refusals_shared.hasJinja)(name)) return [];
    return import_jinja_access_shared.Dict.of(
      isBare(name) ? { name, data_tests } : { name: (0, import_sql_stored_names_shared.shownName)(project.dialect, name), quote: true, data_tests }
    );
  });
  const isCompound = lacksKey && grain.length > 1 && grain.every(isBare) && project.packages.has("dbt_utils");
  if (columns.length === 0 && !isCompound) return void 0;
  const tests = {
    ...isCompound && {
      data_tests: [withArguments("dbt_utils.unique_combination_of_columns", { combination_of_columns: [...grain] })]
    },
    ...columns.length > 0 && { columns }
  };
  const entry = model.version == null ? tests : { versions: [import_jinja_access_shared.Dict.of({ v: model.version, ...tests })] };
  return (0, import_jinja_modules_arguments_shared.dumpYaml)(import_jinja_access_shared.Dict.of({ models: [import_jinja_access_shared.Dict.of({ name: model.name, ...entry })] }), {
    indentLists: true,
    sortKeys: false
  });
}
var VALUES_SHOWN = 3;
var FARTHEST_REFERENCE = 4;
function referenceTo(node) {
  if (node.kind === "source") return `source(${(0, import_jinja_access_shared.repr)(node.sourceName)}, ${(0, import_jinja_access_shared.repr)(node.name)})`;
  const version = node.kind === "model" && node.version != null && (0, import_jinja_access_shared.str)(node.version) !== (0, import_jinja_access_shared.str)(node.latestVersion ?? null);
  return `ref(${(0, import_jinja_access_shared.repr)(node.name)}${version ? `, v=${(0, import_jinja_access_shared.repr)(node.version ?? null)}` : ""})`;
}
var Profiler = class {
  constructor(context, inputs, onGeneratedRows) {
    this.context = context;
    this.inputs = inputs;
    this.onGeneratedRows = onGeneratedRows;
    this.project = context.head.compiler.project;
  }
  context;
  inputs;
  onGeneratedRows;
  profiles = [];
  findings = [];
  /** Each new column that is all NULL, with the finding where that starts. */
  blank = /* @__PURE__ */ new Map();
  project;
  /** A view that cannot be read has a finding of its own. */
  async add(novelty) {
    const { database } = this.context.head.warehouse;
    const refusal = await (0, import_database_refusals_shared.orRefusal)((0, import_findings_context_shared.withScratch)(database, (connection) => this.read(connection, novelty)));
    if (refusal instanceof import_database_errors_shared.SqlError)
      this.context.notice({
        message: `\`${(0, import_project_nodes_shared.displayName)(novelty.model)}\` has no profile, as its rows could not be read.`
      });
  }
  async read(connection, { model, columns: names }) {
    const built = await (0, import_findings_rows_tables_shared.describeTable)(connection, (0, import_run_warehouse_shared.sqlName)(model.relation));
    const wanted = (0, import_findings_rows_tables_shared.narrowed)(built, (name) => names === "all" || names.has(name));
    if (wanted.columns.length === 0) return;
    const table = (0, import_project_nodes_shared.isView)(model) ? await copied(connection, wanted) : wanted;
    const { rows, columns } = await measureColumns(connection, table, this.context.showsValues);
    const { ignoredColumns } = (0, import_findings_context_shared.settingsFor)(this.context, model);
    for (const { name, nulls } of columns)
      if (rows > 0 && nulls === rows && !ignoredColumns.has(name.toLowerCase()))
        await this.tellBlank(connection, model, name, rows);
    const grain = names === "all" && rows > 1 ? await this.checkGrain(connection, model, table, columns, rows) : void 0;
    const isGenerated = this.onGeneratedRows.has(model.id);
    const references = await this.referencesOf(connection, model, columns, grain);
    const isOwn = model.package === this.project.root.name;
    const observed = { rows, columns, grain, references, hasRealValues: !isGenerated };
    this.profiles.push({
      node: model.id,
      is_new_model: names === "all",
      rows,
      grain,
      columns: columns.map((column) => this.shown(column)),
      suggested_tests: isOwn ? suggestTests(this.project, model, observed) : void 0,
      ...isGenerated && { on_generated_rows: true }
    });
  }
  shown({ column, values, ...profile }) {
    const commonest = values.filter(({ rows }) => rows > 1).slice(0, VALUES_SHOWN);
    const type = (0, import_run_translation_type_names_shared.typeNameIn)(this.context.head.warehouse.database, column);
    return { ...profile, type, ...commonest.length > 0 && { commonest } };
  }
  /** The stored columns that a column's values come from. */
  storedInputs(start) {
    const [pending, stored] = [/* @__PURE__ */ new Map([[(0, import_lineage_columns_shared.keyOf)(start), start]]), /* @__PURE__ */ new Map()];
    for (const column of pending.values())
      for (const input of this.inputs.ofColumn(column).values)
        ((0, import_project_nodes_shared.isEphemeral)((0, import_project_project_shared.nodeOf)(this.project, input.table)) ? pending : stored).set((0, import_lineage_columns_shared.keyOf)(input), input);
    return [...stored.values()];
  }
  tableOf(id) {
    const node = (0, import_project_project_shared.nodeOf)(this.project, id);
    return (0, import_project_nodes_shared.hasRelation)(node) ? (0, import_run_warehouse_shared.sqlName)(node.relation) : "";
  }
  /** It warns only where the model's own SQL is the cause, and not the rows that it was given. */
  async tellBlank(connection, model, name, rows) {
    const column = { table: model.id, name };
    const inputs = this.storedInputs(column);
    const above = inputs.map((input) => this.blank.get((0, import_lineage_columns_shared.keyOf)(input))).find(Boolean);
    const isConstant = inputs.length === 0 && this.inputs.ofColumn(column).isResolved;
    const blanks = inputs.map(
      (input) => `not exists (select from ${this.tableOf(input.table)} where ${asText(input.name)} is not null)`
    );
    const [readsBlank] = await (0, import_findings_rows_tables_shared.firstRow)(connection, `select ${["false", ...blanks].join(" or ")}`);
    const excuse = isConstant && " Its SQL reads no column." || readsBlank === "t" && " So is a column that it reads." || this.onGeneratedRows.has(model.id) && " The generated rows above it may be why." || "";
    const finding = {
      kind: "null-rate",
      node: model.id,
      level: above?.level ?? (excuse ? "info" : "warn"),
      message: `The new column \`${name}\` is NULL in all ${(0, import_words_shared.counted)(rows, "row")}.${above ? "" : excuse}`,
      location: model.location,
      column: name,
      ...above && { starts_at: above.starts_at ?? above.node }
    };
    this.blank.set((0, import_lineage_columns_shared.keyOf)(column), finding);
    this.findings.push(finding);
  }
  /** A table's declared keys, or else its first column, if that is named like one. */
  keysOf(node) {
    const stored = this.inputs.columnsOf(node.id).map(({ name }) => name);
    const find = (written) => stored.filter((name) => name.toLowerCase() === written.replace(/["`]/g, "").toLowerCase()).slice(0, 1);
    const declared = (0, import_findings_keys_shared.declaredKeys)(this.project, node).flatMap((key) => {
      const found = key.flatMap(find);
      return found.length === key.length ? [found] : [];
    });
    const guess = stored.slice(0, 1).filter((name) => (0, import_findings_rows_keys_shared.isNamedLikeKey)({ name }));
    return declared.length > 0 || guess.length === 0 ? declared : [guess];
  }
  /** The keys of the tables above that hold there, and that the model copies whole. */
  async parentKeys(connection, model, columns) {
    const copies = columns.flatMap(({ name }) => {
      const copy = copyOf(this.inputs.bound, model.id, name);
      return copy && copy.table !== model.id ? { name, copy } : [];
    });
    const found = [];
    for (const id of new Set(copies.map(({ copy }) => copy.table))) {
      const parent = (0, import_project_project_shared.nodeOf)(this.project, id);
      for (const key of this.keysOf(parent)) {
        const own = key.flatMap((name) => copies.find(({ copy }) => copy.table === id && copy.name === name) ?? []);
        if (own.length < key.length || (await repeatsOf(connection, this.tableOf(id), [key]))[0] !== 0) continue;
        found.push({ parent, columns: own.map(({ name }) => name), copies: own.map(({ copy }) => copy) });
      }
    }
    return found;
  }
  /** Finds a new model's grain. A join that repeats the first table's rows warns, unless the model has a finer key. */
  async checkGrain(connection, model, table, columns, rows) {
    const parents = await this.parentKeys(connection, model, columns);
    const own = (0, import_findings_keys_shared.declaredKeys)(this.project, model).length > 0 ? this.keysOf(model) : [];
    const keys = [...own, ...parents.map((key) => key.columns)];
    const repeats = await repeatsOf(connection, table.sql, keys);
    const lead = parents.find(({ copies }) => copies.every(({ leads, isJoined }) => leads && isJoined));
    const repeated = lead && !repeats.includes(0) && repeats[keys.indexOf(lead.columns)];
    if (repeated) {
      const isGenerated = this.onGeneratedRows.has(model.id);
      const advice = isGenerated ? "The generated rows may be why." : "If that is meant, test the key that it has.";
      this.findings.push({
        kind: "fan-out",
        node: model.id,
        level: isGenerated ? "info" : "warn",
        message: `${(0, import_findings_phrases_shared.quoted)(lead.columns)} is unique in \`${(0, import_project_nodes_shared.displayName)(lead.parent)}\`, and a join repeats it in ${(0, import_findings_phrases_shared.rowsOf)(repeated, rows)}. ${advice}`,
        location: model.location
      });
    }
    const grouped = groupedBy(this.inputs.bound, model.id);
    return grainOf(connection, table, columns, [...keys, ...grouped.length > 0 ? [grouped] : []]);
  }
  /** An id that has the name of a key in a model above, and only values of that key. */
  async referencesOf(connection, model, columns, grain) {
    const ids = columns.filter(
      (one) => (0, import_findings_rows_keys_shared.isNamedLikeKey)(one) && one.name !== "id" && one.distinct > 0 && grain?.join() !== one.name
    );
    const references = /* @__PURE__ */ new Map();
    if (ids.length === 0) return references;
    const { outcomes } = this.context.head;
    const above = [...this.project.graph.withAncestors(model.parents, FARTHEST_REFERENCE)].map((id) => (0, import_project_project_shared.nodeOf)(this.project, id)).filter((node) => outcomes.get(node.id)?.status === "success" && !(0, import_project_nodes_shared.isEphemeral)(node));
    for (const { name } of ids) {
      const owner = above.find(
        (node) => (0, import_findings_keys_shared.declaredKeys)(this.project, node).some((key) => key.join().toLowerCase() === name) && this.inputs.columnsOf(node.id).some((column) => column.name === name)
      );
      if (!owner) continue;
      const values = (id) => `select ${asText(name)} from ${this.tableOf(id)} where ${asText(name)} is not null`;
      const [holds] = await (0, import_findings_rows_tables_shared.firstRow)(connection, `select not exists (${values(model.id)} except ${values(owner.id)})`);
      if (holds === "t") references.set(name, { to: referenceTo(owner), field: name });
    }
    return references;
  }
};
