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
  excusesFor: () => excusesFor
});
module.exports = stdin_exports;
var import_chunk_3M34LN2Y = require("./chunk-3M34LN2Y.js");
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_25JCC3DK = require("./chunk-25JCC3DK.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_QQUHW3FT = require("./chunk-QQUHW3FT.js");
var import_chunk_SUSZBKUX = require("./chunk-SUSZBKUX.js");
var import_chunk_TZ22K3BH = require("./chunk-TZ22K3BH.js");
var import_chunk_NIWUI43H = require("./chunk-NIWUI43H.js");
var import_chunk_NBHXOLBO = require("./chunk-NBHXOLBO.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_chunk_75QCMCYK = require("./chunk-75QCMCYK.js");
var MOST_NAMED = 3;
function some(texts) {
  const more = texts.length - MOST_NAMED;
  return texts.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
var labels = (fields) => some(fields.map(({ label }) => `\`${label}\``));
var fixturesFor = (sources) => some(sources.map((source) => `\`${(0, import_chunk_QQUHW3FT.fixtureStem)(source)}.csv\``));
var assumedTypes = (fields) => some(fields.map((field) => `\`${field.label}\` is ${(0, import_chunk_3M34LN2Y.sqlTypeOf)(field)}`));
function assumptionBehind(test, tested, keys) {
  const made = (fields) => [...new Set(fields)].filter(({ table }) => !table.given);
  const repeating = made([...keys, ...tested]).filter((field) => !(0, import_chunk_3M34LN2Y.isKey)(field));
  const nullable = made(tested).filter((field) => !field.notNull && !(0, import_chunk_3M34LN2Y.isKey)(field));
  const free = made(tested).filter(({ accepted }) => !accepted);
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
    const refusal = this.generated.refusals.get(node.id);
    const insight = this.generated.insights.get(node.id);
    const isForeseen = refusal?.code === sqlState;
    const isOld = base?.status === "error" && base.message === head.message;
    const keepsRules = this.plan.changes.get(node.id)?.aspects.every((aspect) => aspect === "body") ?? true;
    if (BROKEN_CONSTRAINT.test(sqlState) && base?.status === "success" && keepsRules)
      return { message: `${head.message} ${assumptionBehind(void 0, [], [])}, or give ${this.remedy}.` };
    const dividesByZero = this.above.some(({ id }) => this.generated.insights.get(id)?.reading.dividesByZero);
    if (sqlState === INVALID_PATTERN || sqlState === DIVISION_BY_ZERO && dividesByZero) return void 0;
    if (DEPENDS_ON_ROWS.test(sqlState) && !isForeseen)
      return { advisory: `The error depends on the values, which are generated. Give ${this.remedy} to check this.` };
    const read = this.fieldsAbove().filter(({ isInferred }) => isInferred);
    const suspects = isForeseen ? refusal.suspects : TYPE_ERROR.test(sqlState) ? read : [];
    if (suspects.length > 0) {
      return {
        advisory: `No type is declared, so it was assumed that ${assumedTypes(suspects)}. Declare the \`data_type\` on the source, or give ${this.remedy}.`
      };
    }
    const isAssumed = ({ name, placedByGuess, confirmed, table }) => !table.given && (placedByGuess || !confirmed && sqlState !== "42703") && head.message?.includes(`\`${name}\``) === true;
    const isDoubtful = COLUMN_ERROR.test(sqlState) && (read.some(isAssumed) || isOld && insight?.reading.readsOpenTable);
    const introspects = this.above.some(({ id }) => this.generated.insights.get(id)?.introspects);
    if (isDoubtful || introspects && (isOld || !this.plan.base)) {
      return {
        advisory: `The columns of the generated tables were worked out from the SQL, perhaps wrongly. List them on the source, or give ${this.remedy}.`
      };
    }
    return void 0;
  }
  ofTest(test, head, base) {
    const tested = (0, import_chunk_3M34LN2Y.gather)(this.generated.insights.get(test.id)?.tested ?? [], "parts");
    const keys = [...this.generated.insights.get(test.attachedTo ?? "")?.reading.joinKeys ?? []];
    const assumed = `${assumptionBehind(test.generic?.name, tested, keys)}, or give ${this.remedy}.`;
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
    const isNew = ({ id, kind }) => kind === "model" && this.plan.changes.get(id)?.aspects.includes("new") === true;
    const subject = this.above.find(({ id }) => id === test.attachedTo);
    if (!subject || !isNew(subject) || !(0, import_chunk_3M34LN2Y.isUniqueTest)(test) || !this.generated.insights.get(subject.id)?.compiled)
      return false;
    const newKeys = this.above.filter(isNew).flatMap(({ id }) => [...this.generated.insights.get(id)?.reading.joinKeys ?? []]);
    const isFiltered = this.generated.insights.get(test.id)?.tested.some(({ filtered = [] }) => filtered.length > 0);
    if (newKeys.length === 0 && isFiltered) return false;
    const relied = [...keys, ...newKeys, ...tested];
    return relied.length > 0 && relied.every(({ declaredKey, table }) => declaredKey || table.given);
  }
  fieldsAbove() {
    return [...new Set(this.above.flatMap(({ id }) => [...this.generated.insights.get(id)?.reading.fields ?? []]))];
  }
};
function excusesFor(plan, { origins, generated }) {
  return (node, head, base) => {
    const above = (0, import_chunk_25JCC3DK.feeding)(plan.head, [node.id]);
    const from = (origin) => above.filter(({ id }) => origins.get(id)?.origin === origin);
    const sources = from("generated");
    const [aged] = [...from("fixture"), ...sources];
    if (aged && asksForRecentRows(node) && (node.kind === "source" ? head.freshness : head.status !== "error")) {
      const rows = sources.includes(aged) ? "are generated" : "come from a fixture, which ages";
      return {
        advisory: `The rows of \`${(0, import_chunk_NIWUI43H.displayName)(aged)}\` ${rows}, so they say nothing of how recent the real ones are.`
      };
    }
    if (!generated || sources.length === 0) return void 0;
    const blame = new Blame(plan, generated, above, sources);
    if (head.status === "error" || head.status === "runtime error") return blame.ofError(node, head, base);
    return node.kind === "test" ? blame.ofTest(node, head, base) : void 0;
  };
}
