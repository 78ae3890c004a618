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
  reviewTests: () => reviewTests
});
module.exports = stdin_exports;
var import_findings_tests_loosening_shared = require("./findings-tests-loosening.shared.js");
var import_findings_tests_tables_shared = require("./findings-tests-tables.shared.js");
var import_findings_tests_findings_shared = require("./findings-tests-findings.shared.js");
var import_findings_rows_tables_shared = require("./findings-rows-tables.shared.js");
var import_run_data_test_shared = require("./run-data-test.shared.js");
var import_run_plain_forms_shared = require("./run-plain-forms.shared.js");
var import_compile_context_unit_scope_shared = require("./compile-context-unit-scope.shared.js");
var import_run_explain_error_shared = require("./run-explain-error.shared.js");
var import_project_inputs_shared = require("./project-inputs.shared.js");
var import_database_refusals_shared = require("./database-refusals.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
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
var import_compile_invocation_shared = require("./compile-invocation.shared.js");
var import_run_translation_blanks_shared = require("./run-translation-blanks.shared.js");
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
var import_run_outcome_shared = require("./run-outcome.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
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
function withConfig(node, key, value) {
  const config = node.config.copy();
  config.set(key, value);
  return { ...node, config };
}
function editOfList(key, was, now) {
  const lacking = (items, others) => items.filter((item) => !others.has(item));
  const [come, gone] = [lacking(now, new Set(was)), lacking(was, new Set(now))];
  if (come.length + gone.length === 0) return was.join() === now.join() ? [] : [`\`${key}\` has another order`];
  return [
    ...come.length > 0 ? [`\`${key}\` now has ${(0, import_findings_phrases_shared.quotedValues)(come)}`] : [],
    ...gone.length > 0 ? [`\`${key}\` no longer has ${(0, import_findings_phrases_shared.quotedValues)(gone)}`] : []
  ];
}
function editOf(key, was = null, now = null) {
  if (Array.isArray(was) && Array.isArray(now)) return editOfList(key, (0, import_project_config_shared.asList)(was).map(import_jinja_access_shared.str), (0, import_project_config_shared.asList)(now).map(import_jinja_access_shared.str));
  if ((0, import_jinja_access_shared.str)(was) === (0, import_jinja_access_shared.str)(now)) return [];
  if (now === null) return [`it no longer has a \`${key}\``];
  if (was === null) return [`it has a new \`${key}\`, ${(0, import_findings_phrases_shared.quotedValues)([(0, import_jinja_access_shared.str)(now)])}`];
  return [`\`${key}\` is now ${(0, import_findings_phrases_shared.quotedValues)([(0, import_jinja_access_shared.str)(now)])}, and was ${(0, import_findings_phrases_shared.quotedValues)([(0, import_jinja_access_shared.str)(was)])}`];
}
function editedArguments(before, after) {
  const keys = new Set([before, after].flatMap(({ given }) => given.keys().map(import_jinja_access_shared.str)));
  keys.delete("model");
  const editOfArgument = (key) => {
    const [was, now] = [before.given.get(key), after.given.get(key)];
    if (!(was instanceof import_compile_context_deferred_dict_shared.Relation && now instanceof import_compile_context_deferred_dict_shared.Relation)) return editOf(key, was, now);
    const [one, other] = [before, after].map(({ test }) => test.generic?.arguments.get(key));
    return was.render() === now.render() ? [] : editOf(key, one, other);
  };
  return [
    ...editOf("where", before.test.config.get("where"), after.test.config.get("where")),
    ...[...keys].flatMap(editOfArgument)
  ];
}
var UNPROVEN = "it could not be shown to find all that it did";
var unproven = (edits) => [...edits, UNPROVEN].map((how) => ({ how, isCertain: false }));
function isOnlyReconfigured(before, after) {
  const isSameCode = after.generic !== void 0 || before.code.source === after.code.source;
  return isSameCode && (before.id !== after.id || (0, import_jinja_access_shared.repr)(before.config) !== (0, import_jinja_access_shared.repr)(after.config));
}
var EditJudge = class _EditJudge {
  constructor(parser, queries) {
    this.parser = parser;
    this.queries = queries;
    this.thresholds = new import_findings_tests_loosening_shared.Thresholds(parser);
  }
  parser;
  queries;
  thresholds;
  static async load(tables, baseTables) {
    return new _EditJudge(await (0, import_sql_definitions_shared.loadParser)(), new import_findings_tests_loosening_shared.QueryComparer(tables, baseTables));
  }
  ofSettings(before, after) {
    const [was, now] = [before, after].map(({ frame = "" }) => this.parser.query(frame));
    const isSameFrame = !before.frame || !after.frame || before.frame === after.frame || was && (0, import_sql_walk_shared.isSameTree)(was, now);
    return [
      ...this.thresholds.loosenings(before.test, after.test),
      ...isSameFrame ? [] : [{ how: "`get_test_sql` works out its result in another way", isCertain: false }]
    ];
  }
  async ofQuery(before, after) {
    const edits = editedArguments(before, after);
    if (after.readsRows && !before.readsRows) return unproven([...edits, "its SQL is now written from the data"]);
    if (before.sql === after.sql && before.sql !== void 0 && !before.readsRows && edits.length === 0) return [];
    const [was, now] = [before, after].map(({ sql, postgresSql }) => (0, import_findings_tests_loosening_shared.readTestQuery)(this.parser, sql, postgresSql));
    if (!was || !now) return before.sql === after.sql && edits.length === 0 ? [] : unproven(edits);
    const { finds, readsTables, clauses } = await this.queries.compare(was, now, this.thresholds.demandOf(after.test));
    if (finds === "as much") {
      const isDecidedInJinja = before.readsRows && !readsTables;
      const isEdited = edits.length > 0 || !isOnlyReconfigured(before.test, after.test);
      return isDecidedInJinja && isEdited ? unproven(edits.length > 0 ? edits : ["its template is edited"]) : [];
    }
    const place = clauses.length > 0 ? ` in ${(0, import_findings_phrases_shared.quoted)(clauses)}` : "";
    if (finds === "unknown") return unproven(edits.length > 0 ? edits : [`its SQL is edited${place}`]);
    return (edits.length > 0 ? edits : [`its SQL is narrower${place}`]).map((how) => ({ how, isCertain: true }));
  }
};
var BOOLEANS = /* @__PURE__ */ new Map([
  ["t", "true"],
  ["f", "false"]
]);
function cellOf(value) {
  if (value === null) return null;
  const text = (0, import_jinja_access_shared.str)(value).toLowerCase();
  const isNumber = text.trim() !== "" && text.length <= 15 && Number.isFinite(Number(text));
  return isNumber ? String(Number(text)) : BOOLEANS.get(text) ?? text;
}
async function casesOf(database, given) {
  if ("rows" in given)
    return given.rows.map(
      (row) => new Map(row.entries().map(([name, cell]) => [(0, import_jinja_access_shared.str)(name).toLowerCase(), cellOf(cell)]))
    );
  const result = await (0, import_run_session_shared.withSession)(database, (session) => session.send(`select * from (
${given.sql}
) given`)).catch(
    import_database_refusals_shared.unlessFatal
  );
  return (result?.rows ?? []).map(
    (row) => new Map(result?.columns.map(({ name }, place) => [name.toLowerCase(), cellOf(row[place] ?? null)]))
  );
}
var columnsOf = (cases) => [...new Set(cases.flatMap((row) => [...row.keys()]))];
function successorsOf(before, after, stored) {
  const [was, now] = [columnsOf(before), columnsOf(after)];
  const come = now.filter((name) => !was.includes(name));
  const gone = was.filter((name) => !(stored ?? now).includes(name));
  return new Map(gone.map((name, place) => [name, come[place] ?? null]));
}
function followed(cells, successors) {
  return cells.flatMap(([name, cell]) => {
    const successor = successors.get(name.toLowerCase());
    return successor === null ? [] : [[successor ?? name, cell]];
  });
}
function casesFollowing(cases, successors) {
  return cases.map((row) => new Map(followed([...row], successors)));
}
function rowsFollowing(given, columns, successors, dialect) {
  if (successors.size === 0) return given;
  if ("sql" in given) {
    const kept = followed(
      columns.map((name) => [name, name]),
      successors
    );
    const list = kept.map(([now, was]) => `${(0, import_sql_stored_names_shared.quoteStored)(dialect, was)} as ${(0, import_sql_stored_names_shared.quoteStored)(dialect, now)}`);
    return { sql: `select ${list.join(", ")} from (
${given.sql}
) given` };
  }
  const cellsOf = (row) => row.entries().map(([name, cell]) => [(0, import_jinja_access_shared.str)(name), cell]);
  return { rows: given.rows.map((row) => new import_jinja_access_shared.Dict(followed(cellsOf(row), successors))) };
}
function countLost(cases, others) {
  const free = new Set(others);
  const keeps = (row, other) => [...row].every(([name, cell]) => cell === (other.get(name) ?? null));
  const takesPartner = (row) => {
    for (const other of free) if (keeps(row, other)) return free.delete(other);
    return false;
  };
  return cases.toSorted((left, right) => right.size - left.size).filter((row) => !takesPartner(row)).length;
}
function definitionOf({ inputs, expected, overrides }) {
  const textOf = (given2) => "sql" in given2 ? given2.sql : (0, import_jinja_access_shared.repr)([...given2.rows]);
  const given = inputs.map(({ input, given: given2 }) => [input, textOf(given2)]);
  return JSON.stringify([given, textOf(expected), Object.values(overrides).map((values) => (0, import_jinja_access_shared.repr)(values))]);
}
function inputOf({ input }, test, project) {
  return input === "this" ? project.nodes.get(test.parents[0] ?? "") : project.resolver.find(input, test);
}
function otherOverrides(before, after) {
  return ["macros", "vars", "envVars"].flatMap(
    (group) => before.overrides[group].entries().flatMap(([name, was]) => {
      const now = after.overrides[group].get(name) ?? (name === "is_incremental" ? false : was);
      return (0, import_jinja_access_shared.str)(now) === (0, import_jinja_access_shared.str)(was) ? [] : [(0, import_jinja_access_shared.str)(name)];
    })
  );
}
var UnitTestReview = class {
  constructor(head, base, renames) {
    this.head = head;
    this.base = base;
    this.renames = renames;
  }
  head;
  base;
  renames;
  async review(before, after, { passes, failedOnBase }) {
    if (definitionOf(before) === definitionOf(after)) return [];
    const { project } = this.head.compiler;
    const model = (0, import_project_project_shared.nodeOf)(project, after.parents[0] ?? "");
    const tests = project.graph.childrenOf(model.id).map((id) => (0, import_project_project_shared.nodeOf)(project, id)).filter((node) => node.kind === "unit_test");
    const expected = await this.followed(before.expected, after.expected, model);
    const losses = await this.lostExpectations(expected.cases, tests);
    const inputs = [];
    for (const input of after.inputs) {
      const node = inputOf(input, after, project);
      const formerId = node && (this.renames.get(node.id) ?? node.id);
      const earlier = before.inputs.find((one) => inputOf(one, before, this.base)?.id === formerId);
      const given = node && earlier && await this.followed(earlier.given, input.given, node);
      inputs.push({ ...input, given: given?.rows ?? input.given });
      if (node && given) losses.push(...await this.lostInputs(given.cases, node, tests));
    }
    const overrides = otherOverrides(before, after);
    if (overrides.length > 0) losses.push(`it overrides ${(0, import_findings_phrases_shared.quoted)(overrides)} in another way`);
    const ways = losses.map((how) => ({ how, isCertain: false }));
    if (!passes || failedOnBase && ways.length === 0) return (0, import_findings_tests_findings_shared.weakeningOf)(after, ways);
    const outcome = await this.head.runNode({ ...after, inputs, expected: expected.rows, overrides: before.overrides });
    if (!(0, import_run_outcome_shared.isFailure)(outcome)) return (0, import_findings_tests_findings_shared.weakeningOf)(after, ways, " The base's version passes on the head's model.");
    if (outcome.status === "error")
      return (0, import_findings_tests_findings_shared.weakeningOf)(after, [
        ...ways,
        { how: "the base's version cannot run on the head's model", isCertain: false }
      ]);
    const rewritten = { how: "it is rewritten, and passes where the base's version fails", isCertain: true };
    return (0, import_findings_tests_findings_shared.weakeningOf)(after, [rewritten, ...ways], ` Under the base's version, ${outcome.message}`);
  }
  async followed(before, after, node) {
    const { database } = this.head.warehouse;
    const [was, now] = [await casesOf(database, before), await casesOf(database, after)];
    const keepsColumns = columnsOf(was).every((name) => columnsOf(now).includes(name));
    const successors = successorsOf(was, now, keepsColumns ? void 0 : await this.storedColumns(node));
    return {
      rows: rowsFollowing(before, columnsOf(was), successors, this.head.compiler.invocation.dialect),
      cases: casesFollowing(was, successors)
    };
  }
  async storedColumns(node) {
    const { compiler, warehouse } = this.head;
    if (!(0, import_project_nodes_shared.hasRelation)(node)) return void 0;
    const result = await (0, import_run_session_shared.withSession)(warehouse.database, async (session) => {
      const rows = (0, import_project_nodes_shared.isEphemeral)(node) ? `(
${await session.toPostgres(await compiler.compile(compiler.scopeOf(node, session)))}
)` : (0, import_run_warehouse_shared.sqlName)(node.relation);
      return session.connection.query(`select * from ${rows} stored limit 0`);
    }).catch(import_database_refusals_shared.unlessFatal);
    return result?.columns.map(({ name }) => name.toLowerCase());
  }
  async pooled(given) {
    return (await Promise.all(given.map((rows) => casesOf(this.head.warehouse.database, rows)))).flat();
  }
  async lostExpectations(cases, tests) {
    const kept = await this.pooled(tests.map(({ expected }) => expected));
    const names = columnsOf(kept);
    const columns = kept.length === 0 ? [] : columnsOf(cases).filter((name) => !names.includes(name));
    if (columns.length > 0) return [`it no longer expects anything of ${(0, import_findings_phrases_shared.quoted)(columns)}`];
    const lost = countLost(cases, kept);
    return lost > 0 ? [`it lacks ${(0, import_words_shared.counted)(lost, "row")} that it expected`] : [];
  }
  async lostInputs(cases, node, tests) {
    const { project } = this.head.compiler;
    const inputs = tests.flatMap((test) => test.inputs.filter((input) => inputOf(input, test, project) === node));
    const kept = await this.pooled(inputs.map(({ given }) => given));
    const lost = countLost(
      casesFollowing(cases, kept.length > 0 ? successorsOf(cases, [], columnsOf(kept)) : /* @__PURE__ */ new Map()),
      kept
    );
    return lost > 0 ? [`it lacks ${(0, import_words_shared.counted)(lost, "row")} that it gave for \`${(0, import_project_nodes_shared.displayName)(node)}\``] : [];
  }
};
async function landed(head, replayer, node) {
  if (!(0, import_project_nodes_shared.hasRelation)(node) || !(0, import_project_nodes_shared.isEphemeral)(node)) return node;
  const view = await (0, import_run_session_shared.withSession)(
    head.warehouse.database,
    async (session) => replayer.view(
      session.connection,
      await session.toPostgres(await head.compiler.compile(head.compiler.scopeOf(node, session)))
    )
  ).catch(import_database_refusals_shared.unlessFatal);
  const relation = view ? { ...node.relation, schema: view.schema, identifier: view.name } : node.relation;
  return { ...withConfig(node, "materialized", "view"), relation };
}
function runnerOn(head, project, standIns) {
  const nodes = new Map(project.nodes);
  for (const [id, now] of standIns) {
    const own = nodes.get(id);
    if (own && (0, import_project_nodes_shared.hasRelation)(own) && (0, import_project_nodes_shared.hasRelation)(now))
      nodes.set(id, { ...own, relation: now.relation, config: now.config });
  }
  const resolver = new import_compile_context_adapter_shared.Resolver(nodes.values(), project.root);
  const compiler = new import_compile_absent_macros_shared.Compiler(
    { ...project, nodes, resolver },
    (0, import_compile_invocation_shared.silenced)(head.compiler.invocation),
    head.compiler.templates,
    { mayExist: head.compiler.mayExist }
  );
  return new import_run_data_test_shared.Runner(compiler, head.warehouse, { failFast: false, samples: false, vacuity: false });
}
async function versionOf({ compiler, warehouse }, test) {
  const written = test.generic?.arguments ?? new import_jinja_access_shared.Dict();
  const version = await (0, import_run_session_shared.withSession)(warehouse.database, async (session) => {
    const scope = compiler.scopeOf(test, session);
    const sql = await compiler.compile(scope);
    const frame = (0, import_jinja_access_shared.str)(await scope.call("get_test_sql", "select 1", "count(*)", "> 1", "> 2", null));
    const given = test.generic && !session.readRows ? scope.lookup(import_compile_context_adapter_shared.TEST_ARGUMENTS) : void 0;
    const postgresSql = await session.toPostgres(sql).catch(import_database_refusals_shared.unlessFatal);
    return {
      test,
      given: given instanceof import_jinja_access_shared.Dict ? given : written,
      sql,
      postgresSql,
      frame,
      readsRows: session.readRows
    };
  }).catch(import_database_refusals_shared.unlessFatal);
  return version ?? { test, given: written };
}
var MOST_CANDIDATES = 12;
function isMilder(now, before) {
  if (!now || !(0, import_run_outcome_shared.isFailureOrWarning)(before) || before.status === "error") return false;
  return now.status === "pass" || now.status === "warn" && (0, import_run_outcome_shared.isFailure)(before);
}
var DataTestReview = class _DataTestReview {
  constructor(builds, runners, judge) {
    this.builds = builds;
    this.runners = runners;
    this.judge = judge;
  }
  builds;
  runners;
  judge;
  versions = /* @__PURE__ */ new Map();
  /** The new tests that stand for an old one on a renamed column. */
  successors = /* @__PURE__ */ new Set();
  static async open(builds, base, pairs) {
    const { head, renames, replayer } = builds;
    const { project } = head.compiler;
    const [inHead, inBase, baseTables] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
    for (const id of new Set(pairs.flatMap(({ reads, after }) => [...reads, ...after?.parents ?? []]))) {
      const [node, formerId] = [await landed(head, replayer, (0, import_project_project_shared.nodeOf)(project, id)), renames.get(id) ?? id];
      const table = builds.base?.tableOf(formerId);
      inHead.set(id, node);
      inBase.set(formerId, node);
      if (table && (0, import_project_nodes_shared.hasRelation)(node)) baseTables.set((0, import_run_warehouse_shared.sqlName)(node.relation), table);
    }
    const runners = { base: runnerOn(head, base, inBase), head: runnerOn(head, project, inHead) };
    return new _DataTestReview(builds, runners, await EditJudge.load(new import_findings_tests_tables_shared.Tables(head.warehouse.database), baseTables));
  }
  async review(pair, before, after) {
    const { head, base } = this.builds;
    const isMissing = (id) => (head.outcomes.get(id)?.status ?? "success") !== "success" && !id.startsWith("source.");
    const outcome = pair.reads.some(isMissing) ? void 0 : await this.runners.base.runNode(withConfig(before, "store_failures", false));
    const was = await versionOf(this.runners.base, before);
    if (!after)
      return await this.isReplaced(was, pair, outcome) ? [] : [(0, import_findings_tests_findings_shared.removalOf)(head.compiler.project, pair, outcome)];
    const [now, result] = [await this.versionOf(after), head.outcomes.get(after.id)];
    const wasBroken = outcome?.status === "error" && base?.runner.outcomes.get(before.id)?.status === "error";
    const ofQuery = wasBroken || result?.status === "error" ? [] : await this.judge.ofQuery(was, now);
    const ways = [...this.judge.ofSettings(was, now), ...ofQuery];
    if (ways.length > 0 && await this.isReplaced(was, pair, outcome)) return [];
    const isShown = isMilder(result, outcome) && ![was, now].some(({ sql = "" }) => (0, import_run_data_test_shared.mayDraw)(sql));
    if (isShown && !ways.some(({ isCertain }) => isCertain))
      ways.push({ how: "it lets rows through that it did not", isCertain: true });
    return (0, import_findings_tests_findings_shared.weakeningOf)(after, ways, (0, import_findings_tests_findings_shared.wouldHave)(before, outcome));
  }
  /** Whether a new test on the same models finds all that this one did. */
  async isReplaced(was, { newTests }, outcome) {
    const followsRename = outcome?.sqlState === import_findings_tests_findings_shared.UNDEFINED_COLUMN;
    const likeness = ({ generic }) => Number(generic?.name === was.test.generic?.name) + Number(generic?.column === was.test.generic?.column);
    const candidates = newTests.filter((test) => !followsRename || !this.successors.has(test)).sort((left, right) => likeness(right) - likeness(left));
    for (const test of candidates.slice(0, MOST_CANDIDATES)) {
      const now = await this.versionOf(test);
      if (this.judge.ofSettings(was, now).length > 0 || (await this.judge.ofQuery(was, now)).length > 0) continue;
      if (followsRename) this.successors.add(test);
      return true;
    }
    return false;
  }
  async versionOf(test) {
    const version = this.versions.get(test) ?? await versionOf(this.runners.head, test);
    this.versions.set(test, version);
    return version;
  }
};
async function reviewTests(builds, base, pairs) {
  const { head, renames } = builds;
  const { project } = head.compiler;
  const ofData = pairs.filter(({ before }) => before.kind === "test");
  const dataTests = ofData.length > 0 ? await DataTestReview.open(builds, base, ofData) : void 0;
  const unitTests = new UnitTestReview(runnerOn(head, project, /* @__PURE__ */ new Map()), base, renames);
  const findings = [];
  for (const pair of pairs) {
    const { before, after } = pair;
    if (before.kind === "test" && dataTests)
      findings.push(...await dataTests.review(pair, before, after?.kind === "test" ? after : void 0));
    else if (before.kind === "unit_test" && after?.kind === "unit_test") {
      const passes = head.outcomes.get(after.id)?.status === "pass";
      const failedOnBase = builds.base?.runner.outcomes.get(before.id)?.status === "fail";
      findings.push(...await unitTests.review(before, after, { passes, failedOnBase }));
    } else findings.push((0, import_findings_tests_findings_shared.removalOf)(project, pair));
  }
  return findings;
}
