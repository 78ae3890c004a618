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
  Keys: () => Keys,
  keyOf: () => keyOf,
  tableKeysOf: () => tableKeysOf
});
module.exports = stdin_exports;
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var has = (facts, ...kinds) => facts.some(({ kind }) => kinds.includes(kind));
function isNamedAsKey({ name, table }) {
  const [, thing] = /^(.*?)_?(?:id|key|uuid)$/.exec((0, import_sources_kinds_shared.snakeCase)(name)) ?? [];
  if (thing === void 0) return false;
  if (thing === "") return true;
  const own = (0, import_sources_kinds_shared.snakeCase)(table.label.split(".").at(-1) ?? "");
  const plurals = [thing, `${thing}s`, `${thing}es`, thing.replace(/y$/, "ies")];
  const isOfTable = plurals.some((word) => own === word || own.endsWith(`_${word}`));
  return isOfTable && !table.columns.some((column) => column.name === "id");
}
function isUniqueLookup(fact, about) {
  if (fact.kind === "narrowed") {
    const isKey = (column) => isNamedAsKey(column) || has(about(column), "unique", "referenced");
    const isFew = (column) => has(about(column), "accepted", "wanted", "named", "allowed");
    if (fact.unless.some(isKey) || fact.columns.every(isFew)) return false;
  } else if (fact.kind !== "looked-up") return false;
  return !fact.columns.some((column) => has((0, import_sources_facts_fact_shared.knownTo)(fact, about(column)), "deduplicated", "fans-out"));
}
function keyOf(column, about) {
  const facts = about(column);
  const tests = (0, import_sources_facts_fact_shared.factsOf)(facts, "unique");
  const isTested = tests.some((test) => test.isOnSource || !has((0, import_sources_facts_fact_shared.knownTo)(test, facts), "deduplicated"));
  return {
    unique: isTested || facts.some((fact) => fact.columns.length === 1 && isUniqueLookup(fact, about)),
    firstSerial: tests.find(({ firstSerial }) => firstSerial > 0)?.firstSerial ?? 0,
    isDeclared: has(facts, "unique", "references", "referenced"),
    deduplicated: has(facts, "deduplicated"),
    deduplicatedJointly: (0, import_sources_facts_fact_shared.factsOf)(facts, "deduplicated-jointly").some(({ onBase }) => onBase)
  };
}
function tableKeysOf(facts, about) {
  const uniqueSets = [];
  for (const fact of facts) {
    const { kind, columns } = fact;
    const isKey = kind === "unique-together" || columns.length > 1 && isUniqueLookup(fact, about);
    if (isKey && !uniqueSets.some((known) => known.every((column) => columns.includes(column))))
      uniqueSets.push(columns);
  }
  const twins = (0, import_sources_facts_fact_shared.factsOf)(facts, "twins");
  return {
    uniqueSets,
    isOnCalendar: has(facts, "on-calendar"),
    hasTwins: twins.length > 0 ? twins.every(({ exist }) => exist) : void 0
  };
}
var Keys = class {
  constructor(constraints) {
    this.constraints = constraints;
  }
  constraints;
  firsts = /* @__PURE__ */ new Map();
  /** Whether no two rows get the same value: because a test says so, or by the column's name. */
  isKey = (0, import_memoized_shared.memoized)((column) => {
    const { key, links } = this.constraints.of(column);
    return key.unique || isNamedAsKey(column) && !links.parent && !key.deduplicated && !this.isPartOfKey(column);
  });
  /** The column and all that a chain of joins leads to. */
  joinedWith = (0, import_memoized_shared.memoized)(
    (column) => (0, import_sources_schema_tables_shared.connected)(column, (one) => this.constraints.of(one).links.joined)
  );
  /** The generated or given column that this one takes its values from, so that joins on it find rows. */
  leaderOf = (0, import_memoized_shared.memoized)((column) => {
    const { joined, parent } = this.constraints.of(column).links;
    const served = joined.find((other) => this.leadsItsParent(other, column));
    if (served) return served;
    if (parent) return this.leadsItsParent(column, parent) ? void 0 : parent;
    const leader = this.firstOfJoined(column);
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
  /** The best leader among the columns that are joined with this one. A group can span hundreds of tables. */
  firstOfJoined(column) {
    if (this.firsts.has(column)) return this.firsts.get(column);
    const group = this.joinedWith(column);
    const parents = new Set(group.map((member) => this.parentOf(member)));
    const rank = (0, import_memoized_shared.memoized)(
      (member) => (this.parentOf(member) ? 0 : 16) + (parents.has(member) ? 8 : 0) + (this.isKey(member) ? 4 : 0) + (member.table.given || this.constraints.of(member).domain.accepted ? 2 : 0) + (isNamedAsKey(member) ? 1 : 0)
    );
    const [first] = group.toSorted((left, right) => rank(right) - rank(left) || (left.label < right.label ? -1 : 1));
    for (const member of group) this.firsts.set(member, first);
    return first;
  }
  /** Where each key must be among another column's repeating values, as each order has items, the key leads. */
  leadsItsParent(child, parent) {
    const { key, links } = this.constraints.of(child);
    return links.parent === parent && key.unique && !this.isKey(parent) && !parent.table.given;
  }
};
