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
  DAY: () => DAY,
  Keys: () => Keys,
  connected: () => connected,
  createTableSql: () => createTableSql,
  declarationsOf: () => declarationsOf,
  declaredKind: () => declaredKind,
  isInferred: () => isInferred,
  isUniqueTest: () => isUniqueTest,
  kindOf: () => kindOf,
  magnitude: () => magnitude,
  memberOf: () => memberOf,
  memoized: () => memoized,
  needsNoSql: () => needsNoSql,
  sqlTypeOf: () => sqlTypeOf,
  tableWith: () => tableWith
});
module.exports = stdin_exports;
var import_project_config_shared = require("./project-config.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_run_warehouse_shared = require("./run-warehouse.shared.js");
var import_project_nodes_shared = require("./project-nodes.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
function memoized(compute) {
  const known = /* @__PURE__ */ new Map();
  return (input) => {
    if (!known.has(input)) known.set(input, compute(input));
    return known.get(input);
  };
}
function tableWith(table, definitions) {
  const columns = [];
  const made = { ...table, columns };
  for (const definition of definitions)
    columns.push({ ...definition, table: made, label: `${table.label}.${definition.name}` });
  return made;
}
var members = /* @__PURE__ */ new WeakMap();
function memberOf(owner, key, separator = "") {
  const known = members.get(owner) ?? /* @__PURE__ */ new Map();
  const id = JSON.stringify([key, separator]);
  const [name, label] = [`${owner.name}.${key}`, `${owner.label}.${key}`];
  const member = known.get(id) ?? { table: owner.table, name, label, declaredType: "text", isMember: true };
  members.set(owner, known.set(id, member));
  return member;
}
var isInferred = ({ declaredType }) => declaredType === void 0;
function declaredKind({ declaredType }) {
  return declaredType === void 0 ? void 0 : (0, import_sources_kinds_shared.kindOfType)(declaredType) ?? "text";
}
function connected(start, next) {
  const found = /* @__PURE__ */ new Set([start]);
  for (const known of found) for (const other of next(known)) found.add(other);
  return [...found];
}
var DAY = 864e5;
function magnitude(literal) {
  if (!(0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(literal))) return literal.trim() === "" ? Number.NaN : Number(literal);
  return Date.parse(literal.length > 10 ? `${literal.slice(0, 19).replace(" ", "T")}Z` : literal);
}
var KEY_TESTS = ["unique", "expect_column_values_to_be_unique"];
var COMBINATION_TESTS = ["unique_combination_of_columns", "expect_compound_columns_to_be_unique"];
var NOT_NULL_TESTS = ["not_null", "expect_column_values_to_not_be_null"];
var VALUE_TESTS = ["accepted_values", "expect_column_values_to_be_in_set"];
var RANGE_TESTS = ["accepted_range", "expect_column_values_to_be_between"];
var MARGIN = 0.01;
var isUniqueTest = ({ generic }) => [...KEY_TESTS, ...COMBINATION_TESTS].includes(generic?.name ?? "");
var needsNoSql = ({ generic, config }, parser) => !config.has("where") && ["unique", "not_null", "accepted_values", "relationships"].includes(generic?.name ?? "") && parser.expression(generic?.column ?? "")?.kind === "column";
var literalOf = (value) => typeof value === "boolean" ? String(value) : (0, import_jinja_access_shared.str)(value);
var relationOf = (node) => node && (0, import_project_nodes_shared.hasRelation)(node) ? (0, import_run_warehouse_shared.sqlName)(node.relation) : void 0;
function written(node, sql, parser) {
  return { relation: relationOf(node), expression: typeof sql === "string" ? parser.expression(sql) : void 0 };
}
function named(node, name) {
  const expression = { kind: "column", qualifier: [], name: (0, import_sources_declared_types_shared.storedColumn)({ name, quote: false }) };
  return { relation: relationOf(node), expression };
}
function boundsOf(given, parser) {
  const margin = given.get("inclusive") === false || given.get("strictly") === true ? MARGIN : 0;
  const magnitudeOf = (key) => {
    const expression = parser.expression((0, import_jinja_access_shared.str)(given.get(key) ?? ""));
    const value = expression?.kind === "cast" ? expression.operand : expression;
    return value?.kind === "literal" ? magnitude(value.value) : Number.NaN;
  };
  return [
    { side: "least", bound: magnitudeOf("min_value") + margin },
    { side: "most", bound: magnitudeOf("max_value") - margin }
  ];
}
function ofTest(test, { project, parser, reach }) {
  const subject = project.nodes.get(test.attachedTo ?? "");
  if (!subject || !test.generic) return [];
  const { name, column, arguments: given } = test.generic;
  const listOf = (...keys) => keys.flatMap((key) => (0, import_project_config_shared.asList)(given.get(key)));
  const ruleOf = () => {
    if (isUniqueTest(test)) return { kind: "unique", isOnSource: subject.kind === "source" };
    if (NOT_NULL_TESTS.includes(name)) return { kind: "not-null" };
    if (RANGE_TESTS.includes(name)) return { kind: "range", bounds: boundsOf(given, parser) };
    if (name.startsWith("relationships")) {
      const target = project.nodes.get(test.parents.find((id) => id !== subject.id) ?? subject.id);
      return { kind: "relationship", target: written(target, given.get("field"), parser) };
    }
    const listed = VALUE_TESTS.includes(name) ? listOf("values", "value_set") : [];
    const values = listed.filter((value) => value !== null).map(literalOf);
    const areKnown = values.length > 0 && !values.some((value) => value.includes("{{"));
    return areKnown ? { kind: "accepted-values", values } : { kind: "exists" };
  };
  const tested = COMBINATION_TESTS.includes(name) ? listOf("combination_of_columns", "column_list") : [column];
  return [{ ...ruleOf(), columns: tested.map((sql) => written(subject, sql, parser)), reach }];
}
function ofContract(model) {
  return model.columns.flatMap(({ name, dataType, constraints }) => {
    const type = (0, import_sources_kinds_shared.kindOfType)(dataType ?? "");
    const has = (...types) => constraints.some((rule) => types.includes((0, import_jinja_access_shared.str)(rule.get("type") ?? "")));
    const rules = [type ? { kind: "type", type, strength: "contract" } : { kind: "exists" }];
    if (has("not_null", "primary_key")) rules.push({ kind: "not-null" });
    if (has("unique", "primary_key")) rules.push({ kind: "unique" });
    return rules.map((rule) => ({ ...rule, columns: [named(model, name)], reach: "all" }));
  });
}
function ofSettings(node, { parser, reach }) {
  const columnsIn = (key2) => (0, import_project_config_shared.configList)(node, key2).map((sql) => written(node, sql, parser));
  const [moments, key] = [[...columnsIn("event_time"), ...columnsIn("updated_at")], columnsIn("unique_key")];
  const declarations = [
    { kind: "type", type: "timestamp", strength: "needed", columns: moments, reach: "all" },
    { kind: "not-null", columns: moments, reach: "all" },
    { kind: "not-null", columns: key, reach }
  ];
  if (node.kind === "snapshot" || (0, import_project_config_shared.configText)(node, "incremental_strategy") === "merge")
    declarations.push({ kind: "unique", columns: key, reach });
  return declarations.filter(({ columns }) => columns.length > 0);
}
function ruleOfCell(value) {
  if (value === null) return { kind: "exists" };
  const type = value instanceof import_jinja_access_shared.Dict ? "jsonb" : (0, import_sources_kinds_shared.kindOfLiteral)(literalOf(value));
  if (type === "text") return { kind: "type", type, strength: "needed" };
  return { kind: "type", type: type === "integer" ? "numeric" : type, strength: "hint" };
}
function ofUnitTest(test, { project }) {
  return test.inputs.flatMap(({ input, given }) => {
    if (input === "this" || !("rows" in given)) return [];
    const subject = project.nodes.get(project.resolver.find(input, test)?.id ?? "");
    const byRule = /* @__PURE__ */ new Map();
    for (const [name, value] of given.rows.flatMap((row) => row.entries())) {
      const rule = ruleOfCell(value);
      byRule.set(JSON.stringify([(0, import_jinja_access_shared.str)(name), rule]), { ...rule, columns: [named(subject, (0, import_jinja_access_shared.str)(name))], reach: "all" });
    }
    return [...byRule.values()];
  });
}
function declarationsOf(node, context) {
  if (node.kind === "unit_test") return ofUnitTest(node, context);
  if (node.kind === "test") return ofTest(node, context);
  return [...ofSettings(node, context), ...context.onBase && (0, import_project_config_shared.hasContract)(node) ? ofContract(node) : []];
}
function kindOf({ inferred }, column) {
  return declaredKind(column) ?? inferred.get(column) ?? "text";
}
var sqlTypeOf = (schema, column) => column.declaredType ?? kindOf(schema, column);
function createTableSql(schema, { name, columns }) {
  const definitions = columns.map((column) => `${(0, import_sql_quoting_shared.quoteName)(column.name)} ${sqlTypeOf(schema, column)}`);
  return `create table ${name} (${definitions.join(", ")})`;
}
function isNamedAsKey({ name, table }) {
  const [, thing] = /^(.*?)_?(?:id|key|uuid)$/.exec((0, import_sources_kinds_shared.snakeCase)(name)) ?? [];
  if (thing === void 0) return false;
  if (thing === "") return true;
  const own = (0, import_sources_kinds_shared.snakeCase)(table.label.split(".").at(-1) ?? "");
  const plurals = [thing, `${thing}s`, `${thing}es`, thing.replace(/y$/, "ies")];
  const isOfTable = plurals.some((word) => own === word || own.endsWith(`_${word}`));
  return isOfTable && !table.columns.some((column) => column.name === "id");
}
var Keys = class {
  constructor(constraints) {
    this.constraints = constraints;
  }
  constraints;
  /** Whether no two rows get the same value: because a test says so, or by the column's name. */
  isKey = memoized((column) => {
    const { key, links } = this.constraints.of(column);
    return key.unique || isNamedAsKey(column) && !links.parent && !key.deduplicated && !this.isPartOfKey(column);
  });
  /** The column and all that a chain of joins leads to. */
  joinedWith = memoized(
    (column) => connected(column, (one) => this.constraints.of(one).links.joined)
  );
  /** The generated or given column that this one takes its values from, so that joins on it find rows. */
  leaderOf = memoized((column) => {
    const { joined, parent } = this.constraints.of(column).links;
    const served = joined.find((other) => this.leadsItsParent(other, column));
    if (served) return served;
    if (parent) return this.leadsItsParent(column, parent) ? void 0 : parent;
    const group = this.joinedWith(column);
    const parents = new Set(group.map((member) => this.parentOf(member)));
    const rank = (member) => (this.parentOf(member) ? 0 : 16) + (parents.has(member) ? 8 : 0) + (this.isKey(member) ? 4 : 0) + (member.table.given || this.constraints.of(member).domain.accepted ? 2 : 0) + (isNamedAsKey(member) ? 1 : 0);
    const [leader] = group.toSorted((left, right) => rank(right) - rank(left) || (left.label < right.label ? -1 : 1));
    return leader === column ? void 0 : leader;
  });
  parentOf(column) {
    return column && this.constraints.of(column).links.parent;
  }
  isPartOfKey(column) {
    return this.constraints.ofTable(column.table).uniqueSets.some((set) => set.includes(column));
  }
  /** Whether the last row has the second one's value again, for SQL that expects rows that are alike. */
  repeatsInLastRow(column) {
    const { key, format } = this.constraints.of(column);
    const { hasTwins } = this.constraints.ofTable(column.table);
    if (hasTwins === false || this.isKey(column) || format.members.size > 0) return false;
    if (this.parentOf(this.leaderOf(column)) === column) return false;
    return key.deduplicatedJointly || hasTwins === true && !key.deduplicated && !this.isPartOfKey(column);
  }
  /** Where each key must be among another column's repeating values, as each order has items, the key leads. */
  leadsItsParent(child, parent) {
    const { key, links } = this.constraints.of(child);
    return links.parent === parent && key.unique && !this.isKey(parent) && !parent.table.given;
  }
};
