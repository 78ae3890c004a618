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
  advisoriesFor: () => advisoriesFor
});
module.exports = stdin_exports;
var import_findings_same_error_shared = require("./findings-same-error.shared.js");
var import_sources_constraints_keys_shared = require("./sources-constraints-keys.shared.js");
var import_sources_queries_declarations_shared = require("./sources-queries-declarations.shared.js");
var import_sources_schema_schema_shared = require("./sources-schema-schema.shared.js");
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_sources_needs_shared = require("./sources-needs.shared.js");
var import_project_fixtures_shared = require("./project-fixtures.shared.js");
var import_project_graph_shared = require("./project-graph.shared.js");
var import_project_project_shared = require("./project-project.shared.js");
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_sql_stored_names_shared = require("./sql-stored-names.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_lexer_shared = require("./sql-lexer.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var MOST_NAMED = 3;
function some(texts) {
  const more = texts.length - MOST_NAMED;
  return texts.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
var labels = (columns) => some(columns.map(({ label }) => `\`${label}\``));
var fixturesFor = (sources) => some(sources.map((source) => `\`${(0, import_project_fixtures_shared.fixtureStem)(source)}.csv\``));
var assumedTypes = (schema, columns) => some(columns.map((column) => `\`${column.label}\` is ${(0, import_sources_schema_schema_shared.shownTypeOf)(schema, column)}`));
function assumptionBehind(constraints, test, tested, keys) {
  const { isKey } = new import_sources_constraints_keys_shared.Keys(constraints);
  const made = (columns) => [...new Set(columns)].filter(({ table }) => !table.given);
  const repeating = made([...keys, ...tested]).filter((column) => !isKey(column));
  const nullable = made(tested).filter((column) => !constraints.of(column).domain.notNull && !isKey(column));
  const free = made(tested).filter((column) => !constraints.of(column).domain.accepted);
  if (test?.includes("unique") && repeating.length > 0)
    return `The generated rows assume that values of ${labels(repeating)} can repeat. If they cannot, add a \`unique\` test there`;
  if (test?.includes("null") && nullable.length > 0)
    return `The generated rows assume that ${labels(nullable)} can be NULL. If not, add a \`not_null\` test there`;
  if (test === "accepted_values" && free.length > 0)
    return `The generated rows assume that ${labels(free)} can hold any value. If not, add an \`accepted_values\` test there`;
  return "The generated rows assume that a column with no test can repeat, be NULL or have no match. If that is wrong, add a `unique`, `not_null` or `relationships` test to the source";
}
var DEPENDS_ON_ROWS = /^(21|22|23|54|57014|P0)/;
var DIVISION_BY_ZERO = "22012";
var INVALID_PATTERN = "2201B";
var BROKEN_CONSTRAINT = /^23/;
var TYPE_ERROR = /^(42883|42804|42846|42725|42P18|0A000)$/;
var COLUMN_ERROR = /^4270[123]$/;
var UNDEFINED_COLUMN = "42703";
var EMPTY_LISTS = ["select from", "select distinct from", "select ,"];
var asksForRecentRows = (node) => node.kind === "source" || node.kind === "test" && /recen(cy|t_data)/.test(node.generic?.name ?? "");
var Blame = class {
  constructor(plan, generated, above, sources) {
    this.plan = plan;
    this.generated = generated;
    this.above = above;
    this.remedy = `real rows in ${fixturesFor(sources)}`;
  }
  plan;
  generated;
  above;
  remedy;
  ofError(node, head, base) {
    const { sqlState = "" } = head;
    const { schema, constraints, refusals, nodes } = this.generated;
    const refusal = refusals.get(node.id);
    const factsAbove = this.above.flatMap(({ id }) => nodes.get(id) ?? []);
    const isForeseen = refusal?.code === sqlState;
    const isOld = base?.status === "error" && (0, import_findings_same_error_shared.isSameError)(head, base);
    const keepsRules = this.plan.changes.get(node.id)?.aspects.every((aspect) => aspect === "body") ?? true;
    if (BROKEN_CONSTRAINT.test(sqlState) && base?.status === "success" && keepsRules)
      return {
        message: `${head.message} ${assumptionBehind(constraints, void 0, [], [])}, or give ${this.remedy}.`
      };
    const dividesByZero = factsAbove.some((facts) => facts.dividesByZero);
    if (sqlState === INVALID_PATTERN || sqlState === DIVISION_BY_ZERO && dividesByZero) return void 0;
    if (DEPENDS_ON_ROWS.test(sqlState) && !isForeseen)
      return { advisory: `The error depends on the values, which are generated. Give ${this.remedy} to check this.` };
    const read = [...new Set(factsAbove.flatMap(({ reads }) => reads))].filter(import_sources_schema_tables_shared.isInferred);
    const suspects = isForeseen ? refusal.suspects : TYPE_ERROR.test(sqlState) ? read : [];
    if (suspects.length > 0) {
      return {
        advisory: `No type is declared, so it was assumed that ${assumedTypes(schema, suspects)}. Declare the \`data_type\` on the source, or give ${this.remedy}.`
      };
    }
    const isAssumed = ({ name, placedByGuess, confirmed, table }) => !table.given && (placedByGuess || !confirmed && sqlState !== UNDEFINED_COLUMN) && head.message?.includes(`\`${name}\``) === true;
    const readsOpenTable = schema.tables.some(({ columns }) => columns.some(({ readers }) => readers?.has(node.id)));
    const isDoubtful = COLUMN_ERROR.test(sqlState) && !this.lostItsColumn(node, head, base) && (read.some(isAssumed) || isOld && readsOpenTable);
    const introspects = factsAbove.some(({ parsed }) => parsed.introspects);
    const listsNothing = nodes.get(node.id)?.parsed.introspects && (0, import_sql_lexer_shared.hasPhrase)(head.sql ?? "", EMPTY_LISTS);
    if (isDoubtful || listsNothing || introspects && (isOld || !this.plan.base)) {
      return {
        advisory: `The columns of the generated tables were worked out from the SQL, perhaps wrongly. List them on the source, or give ${this.remedy}.`
      };
    }
    return void 0;
  }
  /** Whether the base found a column in the node's only input, which the change edits. No other table can have it. */
  lostItsColumn(node, head, base) {
    if (head.sqlState !== UNDEFINED_COLUMN || !base || base.status === "error" || base.status === "skipped")
      return false;
    const [input, other] = node.parents;
    return input !== void 0 && !other && this.plan.changes.has(input) && !this.plan.changes.has(node.id);
  }
  ofTest(test, head, base) {
    const { constraints, nodes } = this.generated;
    const tested = nodes.get(test.id)?.tested.columns ?? [];
    const keys = nodes.get(test.attachedTo ?? "")?.joinKeys ?? [];
    const assumed = `${assumptionBehind(constraints, test.generic?.name, tested, keys)}, or give ${this.remedy}.`;
    const isSame = base !== void 0 && (!this.plan.changes.has(test.id) || base.sql === head.sql);
    const isCounted = base?.status === "pass" || base?.status === "warn" || base?.status === "fail";
    const isWorse = isSame && isCounted && Math.abs(head.failures ?? 0) > Math.abs(base.failures ?? 0);
    if (isWorse || this.breaksDeclaredGrain(test, tested, keys)) return { message: `${head.message} ${assumed}` };
    if (!this.plan.base) return { advisory: `It ran on generated rows, with no base to compare with. ${assumed}` };
    if (isSame && isCounted) return { advisory: `The base fails as much on the same generated rows. ${assumed}` };
    const lack = isSame ? "could not run it" : "does not have this test";
    return { advisory: `It ran on generated rows, and the base ${lack}, so only real data can judge it. ${assumed}` };
  }
  /** Whether a new model repeats a key although tests say what each column that it joins on is. */
  breaksDeclaredGrain(test, tested, keys) {
    const { constraints, nodes } = this.generated;
    const isNew = ({ id, kind }) => kind === "model" && this.plan.changes.get(id)?.aspects.includes("new") === true;
    const subject = this.above.find(({ id }) => id === test.attachedTo);
    if (!subject || !isNew(subject) || !(0, import_sources_queries_declarations_shared.isUniqueTest)(test) || nodes.get(subject.id)?.parsed.sql === void 0)
      return false;
    const newKeys = this.above.filter(isNew).flatMap(({ id }) => nodes.get(id)?.joinKeys ?? []);
    if (newKeys.length === 0 && nodes.get(test.id)?.tested.isFiltered) return false;
    const relied = [...keys, ...newKeys, ...tested];
    return relied.length > 0 && relied.every((column) => column.table.given || constraints.of(column).key.isDeclared);
  }
};
function advisoriesFor(plan, { origins, generated }, standIns) {
  return (node, head, base) => {
    const above = (0, import_sources_needs_shared.feeding)(plan.head, [node.id]);
    const ids = new Set(above.map(({ id }) => id));
    const from = (origin) => above.filter(({ id }) => origins.get(id)?.origin === origin);
    const read = standIns.filter(
      ({ source, readers }) => readers ? readers.some((id) => ids.has(id)) : source.id !== node.id && ids.has(source.id)
    );
    const madeUp = [
      ...read.map((table) => ({
        generated: table.generated,
        node: plan.head.nodes.get(table.source.id) ?? table.source
      })),
      ...from("generated").flatMap((source) => generated ? { generated, node: source } : [])
    ];
    const [aged] = [...from("fixture"), ...madeUp.map((table) => table.node)];
    if (aged && asksForRecentRows(node) && (node.kind === "source" ? head.freshness : head.status !== "error")) {
      const rows = origins.get(aged.id)?.origin === "fixture" ? "come from a fixture, which ages" : "are generated";
      return {
        advisory: `The rows of \`${(0, import_project_nodes_shared.displayName)(aged)}\` ${rows}, so they say nothing of how recent the real ones are.`
      };
    }
    const isError = head.status === "error" || head.status === "runtime error";
    const subject = madeUp.find((table) => table.node.kind !== "source" && node.parents.includes(table.node.id));
    if (subject && node.kind === "test" && !isError)
      return { advisory: `It tests stand-in rows, as \`${(0, import_project_nodes_shared.displayName)(subject.node)}\` did not build here.` };
    const verdicts = [...(0, import_group_shared.groupBy)(madeUp, (table) => table.generated)].map(([rows, tables]) => {
      const blame = new Blame(
        plan,
        rows,
        above,
        tables.map((table) => table.node)
      );
      if (isError) return blame.ofError(node, head, base);
      return node.kind === "test" ? blame.ofTest(node, head, base) : void 0;
    });
    return verdicts.find((verdict) => verdict?.advisory) ?? verdicts.find(Boolean);
  };
}
