"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all2) => {
  for (var name in all2)
    __defProp(target, name, { get: all2[name], enumerable: true });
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
  QueryComparer: () => QueryComparer,
  Thresholds: () => Thresholds,
  readTestQuery: () => readTestQuery
});
module.exports = stdin_exports;
var import_findings_tests_tables_shared = require("./findings-tests-tables.shared.js");
var import_findings_phrases_shared = require("./findings-phrases.shared.js");
var import_project_config_shared = require("./project-config.shared.js");
var import_decimal_js_decimal_shared = require("./decimal-js-decimal.shared.js");
var import_sql_definitions_shared = require("./sql-definitions.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
function joined(kind, given) {
  const neutral = kind === "all";
  if (given.includes(!neutral)) return !neutral;
  const parts = given.flatMap((part) => {
    if (typeof part === "boolean") return [];
    return part.kind === kind ? part.parts : part;
  });
  return parts.length > 1 ? { kind, parts } : parts[0] ?? neutral;
}
var all = (parts) => joined("all", parts);
var any = (parts) => joined("any", parts);
var OPPOSITE = { "=": "<>", "<>": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
function isComparator(operator) {
  return Object.hasOwn(OPPOSITE, operator);
}
function not(formula) {
  if (typeof formula === "boolean") return !formula;
  if (formula.kind === "flag") return { ...formula, value: !formula.value };
  if (formula.kind === "bound") return { ...formula, comparator: OPPOSITE[formula.comparator] };
  return { kind: formula.kind === "all" ? "any" : "all", parts: formula.parts.map(not) };
}
function compares(value, comparator, limit) {
  const order = value.comparedTo(limit);
  return order === 0 ? comparator.includes("=") : comparator.includes(order < 0 ? "<" : ">");
}
var TooHard = class extends Error {
};
var Budget = class {
  constructor(left) {
    this.left = left;
  }
  left;
  spend(steps = 1) {
    this.left -= steps;
    if (this.left < 0) throw new TooHard();
  }
};
var Decimal2 = import_decimal_js_decimal_shared.Decimal.clone({ precision: 100 });
var MIRRORED = { "=": "=", "<>": "<>", "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
var WHOLE_TYPES = ["smallint", "integer", "bigint", "date"];
var DAY = 86400;
var SECONDS = { second: 1, minute: 60, hour: 3600, day: DAY, week: 7 * DAY };
var isMoment = (type) => type === "date" || type.startsWith("timestamp");
var isQuantity = (type) => (0, import_sql_binder_bind_shared.categoryOf)(type) === "N" || isMoment(type) || type === "interval";
function quantityOf(text, type) {
  if ((0, import_sql_binder_bind_shared.categoryOf)(type) === "N") return /^-?\d+$/.test(text) ? new Decimal2(text) : void 0;
  if (type === "interval") {
    const [, count, unit = ""] = /^(-?\d+) *([a-z]+?)s?$/.exec(text.toLowerCase()) ?? [];
    return count && Object.hasOwn(SECONDS, unit) ? new Decimal2(count).times(SECONDS[unit] ?? 0).div(DAY) : void 0;
  }
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d(?::\d\d)?))?$/.exec(text) ?? [];
  const moment = Date.parse(`${day}T${type !== "date" && time || "00:00"}Z`);
  return isMoment(type) && !Number.isNaN(moment) ? new Decimal2(moment).div(DAY * 1e3) : void 0;
}
var constantSum = (constant) => constant && { terms: [], constant };
function scaled({ terms, constant }, by) {
  return { terms: terms.map(([term, factor]) => [term, factor.times(by)]), constant: constant.times(by) };
}
function added(left, right) {
  return { terms: [...left.terms, ...right.terms], constant: left.constant.plus(right.constant) };
}
function sumOfCast({ operand, type: name }, typeOf) {
  const type = (0, import_sql_binder_bind_shared.typeNamed)(name);
  if (name.modifiers.length > 0) return void 0;
  if (operand.kind === "literal" && operand.type === "string") return constantSum(quantityOf(operand.value, type));
  if (operand.kind === "literal" && operand.type === "number" && type === "numeric") return sumOf(operand, typeOf);
  return type.startsWith("timestamp") && isMoment(typeOf(operand)) ? sumOf(operand, typeOf) : void 0;
}
function sumOfOperation({ operator, schema, left, right }, typeOf) {
  const isOperand = (node) => node.kind === "literal" ? node.type === "number" : isQuantity(typeOf(node));
  if (schema !== void 0 || !isOperand(right) || left && !isOperand(left)) return void 0;
  const first = left ? sumOf(left, typeOf) : { terms: [], constant: new Decimal2(0) };
  const second = sumOf(right, typeOf);
  if (operator === "+" || operator === "-") return added(first, scaled(second, operator === "+" ? 1 : -1));
  if (operator !== "*") return void 0;
  if (first.terms.length === 0) return scaled(second, first.constant);
  return second.terms.length === 0 ? scaled(first, second.constant) : void 0;
}
function sumOf(node, typeOf, asked = "text") {
  let sum;
  if (node.kind === "cast") sum = sumOfCast(node, typeOf);
  else if (node.kind === "operation") sum = sumOfOperation(node, typeOf);
  else if (node.kind === "literal" && node.type === "number") sum = constantSum(new Decimal2(node.value));
  else if (node.kind === "literal" && node.type === "string") sum = constantSum(quantityOf(node.value, asked));
  return sum ?? { terms: [[node, new Decimal2(1)]], constant: new Decimal2(0) };
}
function boundOf(left, comparator, right, typeOf) {
  const difference = added(sumOf(left, typeOf, typeOf(right)), scaled(sumOf(right, typeOf, typeOf(left)), -1));
  const factors = /* @__PURE__ */ new Map();
  for (const [term, factor] of difference.terms)
    factors.set((0, import_sql_walk_shared.fingerprintOf)(term), factor.plus(factors.get((0, import_sql_walk_shared.fingerprintOf)(term)) ?? 0));
  const terms = [...factors].filter(([, factor]) => !factor.isZero()).sort(([one], [other]) => one < other ? -1 : 1);
  const unit = terms[0]?.[1];
  if (!unit) return compares(difference.constant, comparator, new Decimal2(0));
  return {
    kind: "bound",
    key: terms.map(([term, factor]) => `${factor.div(unit)} * ${term}`).join(" + "),
    comparator: unit.isNegative() ? MIRRORED[comparator] : comparator,
    limit: difference.constant.negated().div(unit),
    isWhole: difference.terms.every(([term]) => WHOLE_TYPES.includes(typeOf(term))) && terms.every(([, factor]) => factor.div(unit).isInteger())
  };
}
var NULL = { kind: "literal", type: "null", value: "null" };
var STRICT = ["+", "-", "*", "/", "%"];
var TEXT_TYPES = ["text", "character varying"];
var isRow = ({ kind }) => kind === "row" || kind === "star";
var Encoder = class {
  constructor(facts, budget) {
    this.facts = facts;
    this.budget = budget;
  }
  facts;
  budget;
  /** A number for each text, so that different texts are different values. */
  texts = /* @__PURE__ */ new Map();
  /** Says that the condition has this value. When it is NULL, it has neither. */
  gives(node, value) {
    this.budget.spend();
    const key = `true ${(0, import_sql_walk_shared.fingerprintOf)(node)}`;
    return this.meaning(node, value) ?? all([not(this.nullFlag(node)), { kind: "flag", key, value, condition: node }]);
  }
  meaning(node, value) {
    const whether = (formula) => value ? formula : not(formula);
    switch (node.kind) {
      case "literal":
        return node.type === "boolean" ? node.value === String(value) : node.type === "null" ? false : void 0;
      case "not":
        return this.gives(node.operand, !value);
      case "and":
      case "or":
        return (node.kind === "and" === value ? all : any)(node.operands.map((part) => this.gives(part, value)));
      case "is":
        return isRow(node.operand) ? void 0 : whether(node.negated ? not(this.is(node)) : this.is(node));
      case "distinct-from": {
        const { left, right, negated } = node;
        if (isRow(left) || isRow(right)) return void 0;
        const same = any([all([this.isNull(left), this.isNull(right)]), this.comparison(left, "=", right)]);
        return whether(negated ? same : not(same));
      }
      case "in": {
        if (isRow(node.operand)) return void 0;
        const isAmong = value !== node.negated;
        return (isAmong ? any : all)(
          node.list.map((item) => this.comparison(node.operand, isAmong ? "=" : "<>", item))
        );
      }
      case "quantified": {
        const { left, operator, quantifier, right } = node;
        if (right.kind !== "array" || right.items.some(({ kind }) => kind === "array")) return void 0;
        const operands = right.items.map((item) => ({ kind: "operation", operator, left, right: item }));
        return this.gives({ kind: quantifier === "any" ? "or" : "and", operands }, value);
      }
      case "operation":
        return this.operation(node, value);
      default:
        return this.byBranch(node, (result) => this.gives(result, value));
    }
  }
  is({ operand, value }) {
    return value === "null" || value === "unknown" ? this.isNull(operand) : this.gives(operand, value === "true");
  }
  operation({ left, operator, right, schema }, value) {
    if (!left || schema !== void 0 || isRow(left) || isRow(right)) return void 0;
    if (isComparator(operator)) return this.comparison(left, value ? operator : OPPOSITE[operator], right);
    const match = operator.replace("!~", "~");
    if (!["~", "~*", "~~", "~~*"].includes(match)) return void 0;
    const key = `true ${(0, import_sql_walk_shared.fingerprintOf)([left, match, right])}`;
    const isMatch = value === (match === operator);
    return all([not(this.isNull(left)), not(this.isNull(right)), { kind: "flag", key, value: isMatch }]);
  }
  /** For a `case` or a `coalesce`, says `ofResult` of whichever result is picked. */
  byBranch(node, ofResult) {
    const pick = (otherwise, [guard, result]) => {
      this.budget.spend(100);
      return any([all([guard, ofResult(result)]), all([not(guard), otherwise])]);
    };
    if (node.kind === "case" && !node.operand) {
      const branches = node.branches.map(({ when, result }) => [this.gives(when, true), result]);
      return branches.reduceRight(pick, ofResult(node.otherwise ?? NULL));
    }
    if (node.kind !== "call" || node.form !== "keyword" || node.name !== "coalesce") return void 0;
    return node.args.map((arg) => [not(this.isNull(arg)), arg]).reduceRight(pick, ofResult(NULL));
  }
  /** Says that the comparison is true. */
  comparison(left, comparator, right) {
    this.budget.spend();
    return this.byBranch(left, (result) => this.comparison(result, comparator, right)) ?? this.byBranch(right, (result) => this.comparison(left, comparator, result)) ?? all([not(this.isNull(left)), not(this.isNull(right)), this.bound(left, comparator, right)]);
  }
  bound(left, comparator, right) {
    const { typeOf } = this.facts;
    const isText = right.kind === "literal" && right.type === "string" && TEXT_TYPES.includes(typeOf(left));
    if (!isText || comparator !== "=" && comparator !== "<>") return boundOf(left, comparator, right, typeOf);
    const limit = this.texts.get(right.value) ?? new import_decimal_js_decimal_shared.Decimal(this.texts.size);
    this.texts.set(right.value, limit);
    return { kind: "bound", key: `text ${(0, import_sql_walk_shared.fingerprintOf)(left)}`, comparator, limit, isWhole: false };
  }
  isNull(node) {
    if (node.kind === "literal") return node.type === "null";
    if (node.kind === "cast" && !this.facts.typeOf(node.operand).startsWith("json")) return this.isNull(node.operand);
    if (node.kind === "operation" && node.schema === void 0 && STRICT.includes(node.operator))
      return any([node.left ? this.isNull(node.left) : false, this.isNull(node.right)]);
    const picked = this.byBranch(node, (result) => this.isNull(result));
    if (picked !== void 0) return picked;
    const [isTrue, isFalse] = [this.meaning(node, true), this.meaning(node, false)];
    return isTrue === void 0 || isFalse === void 0 ? this.nullFlag(node) : not(any([isTrue, isFalse]));
  }
  nullFlag(node) {
    return !this.facts.isNeverNull?.(node) && { kind: "flag", key: `null ${(0, import_sql_walk_shared.fingerprintOf)(node)}`, value: true };
  }
};
function hasValue(bounds) {
  const fits = (value) => bounds.every(({ comparator, limit }) => compares(value, comparator, limit));
  const limitsOf = (sign) => bounds.filter(({ comparator }) => comparator === "=" || comparator !== "<>" && comparator.startsWith(sign)).map(({ limit }) => limit);
  const [low, high] = [import_decimal_js_decimal_shared.Decimal.max(-Infinity, ...limitsOf(">")), import_decimal_js_decimal_shared.Decimal.min(Infinity, ...limitsOf("<"))];
  if (!low.isFinite() || !high.isFinite()) return true;
  if (!bounds.every(({ isWhole }) => isWhole)) return low.lessThan(high) || fits(low);
  if (high.minus(low).greaterThan(bounds.length + 1)) return true;
  for (let value = low.ceil(), left = bounds.length + 2; left > 0; value = value.plus(1), left--)
    if (fits(value)) return true;
  return false;
}
var Solver = class {
  constructor(budget, entails) {
    this.budget = budget;
    this.entails = entails;
  }
  budget;
  entails;
  isSatisfiable(formulas, assumed = []) {
    const atoms = [...assumed];
    const choices = [];
    const pending = [...formulas];
    for (const formula of pending) {
      if (formula === false) return false;
      if (formula === true) continue;
      if (formula.kind === "flag" || formula.kind === "bound") {
        if (this.contradicts(formula, atoms)) return false;
        atoms.push(formula);
      } else if (formula.kind === "all") pending.push(...formula.parts);
      else choices.push(formula.parts);
    }
    const open = choices.map((options) => options.filter((option) => !this.contradicts(option, atoms)));
    const [fewest, ...others] = open.sort((left, right) => left.length - right.length);
    const rest = others.map((parts) => ({ kind: "any", parts }));
    return fewest === void 0 || fewest.some((option) => this.isSatisfiable([option, ...rest], atoms));
  }
  /** Whether the formula is false at first sight, with no search. */
  contradicts(formula, atoms) {
    if (typeof formula === "boolean") return !formula;
    this.budget.spend(1 + atoms.length);
    switch (formula.kind) {
      case "all":
        return formula.parts.some((part) => this.contradicts(part, atoms));
      case "any":
        return formula.parts.every((part) => this.contradicts(part, atoms));
      case "flag":
        return atoms.some((atom) => atom.kind === "flag" && this.clash(formula, atom));
      case "bound":
        return !hasValue([formula, ...atoms.filter((atom) => atom.key === formula.key)]);
    }
  }
  clash(one, other) {
    if (one.value === other.value) return false;
    if (one.key === other.key) return true;
    const [held, denied] = one.value ? [one.condition, other.condition] : [other.condition, one.condition];
    return held !== void 0 && denied !== void 0 && this.entails(held, denied);
  }
};
var MOST_STEPS = 4e6;
function implies(narrow, wide, facts) {
  const [given = [], wanted = []] = [narrow, wide].map((conditions) => conditions.map(import_sql_definitions_shared.simplify).flatMap(import_sql_walk_shared.conjunctsOf));
  const known = new Set(given.map(import_sql_walk_shared.fingerprintOf));
  const open = wanted.filter((condition) => !known.has((0, import_sql_walk_shared.fingerprintOf)(condition)));
  if (open.length === 0) return true;
  const budget = new Budget(MOST_STEPS);
  const encoder = new Encoder(facts, budget);
  const solver = new Solver(budget, (one, other) => facts.entails?.(one, other) ?? false);
  try {
    const premise = all(given.map((condition) => encoder.gives(condition, true)));
    return open.every((condition) => !solver.isSatisfiable([premise, not(encoder.gives(condition, true))]));
  } catch (error) {
    if (error instanceof TooHard) return false;
    throw error;
  }
}
var GROUPING_TESTS = ["unique", "accepted_values"];
var setting = (test, key) => (0, import_project_config_shared.configText)(test, key) ?? "";
var canFail = (test) => setting(test, "severity").toLowerCase() === "error";
var failing = (test) => canFail(test) ? `failures ${setting(test, "error_if")}
` : "false";
var troubled = (test) => `(${failing(test)}) or (failures ${setting(test, "warn_if")}
)`;
var Thresholds = class {
  constructor(parser) {
    this.parser = parser;
  }
  parser;
  /** Each way in which the head's settings let more through. */
  loosenings(before, after) {
    const looser = (key, results) => {
      const [was, now] = [setting(before, key), setting(after, key)];
      if (was === now || this.follows(before, results(before), results(after))) return [];
      return [{ how: `\`${key}\` is now ${(0, import_findings_phrases_shared.quotedValues)([now])}, and was ${(0, import_findings_phrases_shared.quotedValues)([was])}`, isCertain: true }];
    };
    const isDemoted = canFail(before) && !canFail(after);
    return [
      ...isDemoted ? [{ how: "its severity is now `warn`", isCertain: true }] : looser("error_if", failing),
      ...looser("warn_if", troubled),
      ...this.otherCalculation(before, after),
      ...this.lowerLimit(before, after)
    ];
  }
  demandOf(test) {
    const calculation = this.parser.expression(setting(test, "fail_calc"));
    const columns = (calculation ? (0, import_sql_walk_shared.nodesIn)(calculation) : []).flatMap(
      (node) => node.kind === "column" ? node.name : []
    );
    const results = [troubled(test), ...canFail(test) ? [failing(test)] : []];
    const grows = results.every((result) => this.follows(test, "failures > 1e12", result));
    const isCount = this.countsRows(test);
    return {
      counts: !isCount || !results.every((result) => this.follows(test, "failures > 0", result)),
      columns: isCount ? [] : columns,
      isExact: !isCount || !grows || results.some((result) => this.follows(test, "failures = 0", result))
    };
  }
  follows(test, one, other) {
    const range = this.countsRows(test) ? "failures >= 0" : "true";
    const [known, narrow, wide] = [range, one, other].map((sql) => this.parser.expression(sql));
    return !!known && !!narrow && !!wide && implies([known, narrow], [wide], { typeOf: () => "bigint" });
  }
  calculates(test, sql) {
    const [own, other] = [setting(test, "fail_calc"), sql].map((text) => this.parser.expression(text));
    return !!own && !!other && (0, import_sql_walk_shared.isSameTree)((0, import_sql_definitions_shared.simplify)(own), (0, import_sql_definitions_shared.simplify)(other));
  }
  countsRows(test) {
    return this.calculates(test, "count(*)") || this.calculates(test, "coalesce(count(*), 0)");
  }
  otherCalculation(before, after) {
    const now = setting(after, "fail_calc");
    const sumsGroups = GROUPING_TESTS.includes(after.generic?.name ?? "") && ["sum(n_records)", "coalesce(sum(n_records), 0)"].some((sql) => this.calculates(after, sql));
    const isHarmless = now === setting(before, "fail_calc") || this.calculates(before, now) || this.countsRows(before) && (sumsGroups || this.countsRows(after)) || !this.demandOf(after).counts;
    return isHarmless ? [] : [{ how: `its \`fail_calc\` is now ${(0, import_findings_phrases_shared.quotedValues)([now])}`, isCertain: false }];
  }
  /** A test that fails at its first row loses nothing by stopping later. */
  lowerLimit(before, after) {
    const [was = Infinity, now = Infinity] = [before, after].map(
      (test) => Number((0, import_project_config_shared.configText)(test, "limit") ?? Infinity)
    );
    if (setting(before, "limit") === setting(after, "limit") || now >= was) return [];
    if (now > 0 && !this.demandOf(after).counts) return [];
    return [{ how: `it counts no more than ${setting(after, "limit")} rows`, isCertain: true }];
  }
};
var without = (items, gone) => items.filter((item) => item !== gone);
function withAntiJoins(block, need, terms, facts) {
  for (const outer of block.outers) {
    const names = (0, import_sql_definitions_shared.namesIn)(outer);
    const asksForNoPartner = (part) => part.kind === "is" && part.value === "null" && !part.negated && part.operand.kind === "column" && (0, import_sql_definitions_shared.valuesOf)(names, part).length > 0 && implies(outer.where, [{ ...part, negated: true }], facts);
    const test = block.where.find(asksForNoPartner);
    if (!test) continue;
    const rest = { ...block, outers: without(block.outers, outer), where: without(block.where, test) };
    if ((0, import_sql_definitions_shared.valuesOf)(names, [need.uses, rest]).length > 0) continue;
    const where = [
      ...rest.where,
      { kind: "not", operand: terms.exists({ ...outer, name: void 0 }, (0, import_sql_definitions_shared.namesIn)(rest)) }
    ];
    return withAntiJoins({ ...rest, where }, need, terms, facts);
  }
  return block;
}
function branchesOf(block, { uses, counts }) {
  const [input, other] = block.inputs;
  const isBare = !other && block.outers.length + block.where.length === 0 && !counts;
  if (!isBare || input?.step !== "combine" || input.operator !== "union") return [block];
  return (0, import_sql_definitions_shared.valuesOf)([input.name], uses).length > 0 ? [block] : input.operands.map((operand) => operand.block);
}
function withoutStep(block, accepts) {
  for (const input of block.inputs) {
    const givesSubset = "block" in input && (input.step !== "group" || input.keys.length > 0);
    if (givesSubset && accepts(input)) return (0, import_sql_definitions_shared.product)({ ...block, inputs: without(block.inputs, input) }, input.block);
  }
  return void 0;
}
function aligned(narrow, wide, need) {
  const isIn = ({ inputs }, { name }) => inputs.some((input) => input.name === name);
  const isIdle = (input) => (input.step === "window" || input.step === "group" && !need.counts && !isIn(narrow, input)) && (0, import_sql_definitions_shared.valuesOf)([input.name], [need.uses, { ...wide, inputs: without(wide.inputs, input) }]).length === 0;
  const plainer = withoutStep(wide, isIdle);
  if (plainer) return aligned(narrow, plainer, need);
  const inner = wide.outers.find(({ inputs }) => inputs.some((input) => isIn(narrow, input)));
  if (inner) return aligned(narrow, (0, import_sql_definitions_shared.product)({ ...wide, outers: without(wide.outers, inner) }, inner), need);
  const wider = withoutStep(narrow, (input) => !isIn(wide, input));
  return wider ? aligned(wider, wide, need) : [narrow, wide];
}
var MONOTONE = {
  count: [">", ">="],
  max: [">", ">="],
  min: ["<", "<="]
};
function isMonotone(condition, group) {
  if (condition.kind !== "operation" || condition.right.kind !== "literal") return false;
  const { left, operator } = condition;
  const [call] = left?.kind === "opaque" && left.syntax === group ? left.operands : [];
  return call?.kind === "call" && MONOTONE[call.name]?.includes(operator) === true;
}
function isSubset(some, others) {
  return some.every((one) => others.some((other) => (0, import_sql_walk_shared.isSameTree)(one, other)));
}
var using = (need, ...parts) => ({ ...need, uses: [need.uses, parts] });
var Prover = class {
  constructor(terms) {
    this.terms = terms;
  }
  terms;
  entailments = /* @__PURE__ */ new Map();
  facts = {
    typeOf: (node) => this.terms.types.get((0, import_sql_walk_shared.fingerprintOf)(node)) ?? import_sql_binder_bind_shared.UNKNOWN,
    isNeverNull: (node) => this.terms.searchedBy(node) !== void 0,
    entails: (one, other) => this.entails(one, other)
  };
  plans(narrow, wide, places, counts) {
    const uses = places.map(([, place]) => wide.outputs[place]);
    const agree = places.every(([place], index) => uses[index] && (0, import_sql_walk_shared.isSameTree)(narrow.outputs[place], uses[index]));
    return agree && this.blocks(narrow.block, wide.block, { uses, counts });
  }
  entails(one, other) {
    const [narrow, wide] = [this.terms.searchedBy(one), this.terms.searchedBy(other)];
    if (!narrow || !wide) return false;
    const key = (0, import_sql_walk_shared.fingerprintOf)([one, other]);
    const known = this.entailments.get(key) ?? this.blocks(narrow, wide, { uses: [], counts: false });
    this.entailments.set(key, known);
    return known;
  }
  blocks(narrow, wide, need) {
    if ((0, import_sql_walk_shared.isSameTree)(narrow, wide) || this.products(narrow, wide, need)) return true;
    const [some, others] = [branchesOf(narrow, need), branchesOf(wide, need)];
    const isUnion = some.length + others.length > 2;
    return isUnion && some.every((one) => others.some((other) => this.blocks(one, other, need)));
  }
  sameRows(one, other, { uses }) {
    return this.blocks(one, other, { uses, counts: true }) && this.blocks(other, one, { uses, counts: true });
  }
  products(before, after, need) {
    const reshaped = (block) => withAntiJoins(block, need, this.terms, this.facts);
    const [narrow, wide] = aligned(reshaped(before), reshaped(after), need);
    if (need.counts && narrow.inputs.length > wide.inputs.length) return false;
    const hasPartner = (input) => {
      const partner = narrow.inputs.find(({ name }) => name === input.name);
      const where = wide.where.filter((condition) => !isMonotone(condition, input.name));
      const others = wide.inputs.filter((other) => other !== input);
      return partner !== void 0 && this.inputs(partner, input, using(need, where, wide.outers, others), wide.where);
    };
    return wide.inputs.every(hasPartner) && this.outers(narrow, wide, (0, import_sql_definitions_shared.namesIn)(before), need) && implies(narrow.where, wide.where, this.facts);
  }
  /** A left join loses no row, so one matters only for the values that it gives and the rows that it multiplies. */
  outers(narrow, wide, narrowNames, need) {
    const around = (outer) => using(
      need,
      wide.where,
      wide.inputs,
      wide.outers.filter((other) => other !== outer)
    );
    const isSame = (one, outer) => (0, import_sql_walk_shared.isSameTree)((0, import_sql_definitions_shared.namesIn)(one), (0, import_sql_definitions_shared.namesIn)(outer)) && this.sameRows(one, outer, around(outer));
    const matched = wide.outers.filter((outer) => narrow.outers.some((one) => isSame(one, outer)));
    const isHarmless = (outer) => {
      const names = (0, import_sql_definitions_shared.namesIn)(outer);
      const isNew = !names.some((name) => narrowNames.includes(name));
      return (0, import_sql_definitions_shared.valuesOf)(names, (isNew ? need : around(outer)).uses).length === 0;
    };
    return (!need.counts || matched.length >= narrow.outers.length) && wide.outers.every((outer) => matched.includes(outer) || isHarmless(outer));
  }
  /** `where` is that of the wider block. `need` leaves out its conditions that more rows in a group keep true. */
  inputs(narrow, wide, need, where) {
    if (narrow.step === "group" && wide.step === "group") return this.groups(narrow, wide, need, where);
    if (narrow.step === "window" && wide.step === "window") return this.sameRows(narrow.block, wide.block, need);
    if (narrow.step === "pick" && wide.step === "pick") return this.picks(narrow, wide, need);
    if (narrow.step === "combine" && wide.step === "combine") return this.combinations(narrow, wide, need);
    return (0, import_sql_walk_shared.isSameTree)(narrow, wide);
  }
  groups(narrow, wide, need, where) {
    const inner = using(need, where, wide.keys, narrow.keys);
    const [isCoarser, isFiner] = [isSubset(wide.keys, narrow.keys), isSubset(narrow.keys, wide.keys)];
    if ((0, import_sql_definitions_shared.valuesOf)([wide.name], need.uses).length > 0)
      return isCoarser && isFiner && this.sameRows(narrow.block, wide.block, inner);
    const aggregates = (0, import_sql_definitions_shared.valuesOf)([wide.name], where).length > 0;
    const keepsGroups = isCoarser ? isFiner || !need.counts : isFiner && !aggregates && narrow.keys.length > 0;
    return keepsGroups && this.blocks(narrow.block, wide.block, { ...inner, counts: aggregates });
  }
  picks(narrow, wide, need) {
    const [few, many] = [narrow.limit, wide.limit].map(
      (limit) => limit?.kind === "literal" && limit.type === "number" ? Number(limit.value) : Number.NaN
    );
    const takesMore = !wide.limit || (0, import_sql_walk_shared.isSameTree)(narrow.limit, wide.limit) || Number(few) <= Number(many);
    return takesMore && (0, import_sql_walk_shared.isSameTree)(narrow.order, wide.order) && this.sameRows(narrow.block, wide.block, using(need, wide.order));
  }
  combinations(narrow, wide, need) {
    const { operator, name } = wide;
    if (narrow.operator !== operator) return false;
    const widths = [narrow, wide].map(({ operands }) => operands[0]?.outputs.length ?? 0);
    const isSum = operator === "union" && (!need.counts || narrow.all && wide.all);
    const used = (0, import_sql_definitions_shared.valuesOf)([name], need.uses).map((value) => value.kind === "column" ? Number(value.name) : -1);
    const places = (isSum ? used : [...Array(Math.max(...widths)).keys()]).map((place) => [place, place]);
    const counts = operator === "union" ? need.counts : wide.all;
    const isWithin = (one, other) => this.plans(one, other, places, counts);
    if (operator === "union") {
      const free = new Set(wide.operands);
      const takesPartner = (operand) => {
        const partner = [...free].find((other) => isWithin(operand, other));
        return partner !== void 0 && (!counts || free.delete(partner));
      };
      return (wide.all || !narrow.all || !counts) && narrow.operands.every(takesPartner);
    }
    const holds = (one, place) => {
      const other = wide.operands[place];
      if (!other) return false;
      if (operator === "full join") return this.sameRows(one.block, other.block, using(need, wide.operands.slice(2)));
      return operator === "except" && place > 0 ? isWithin(other, one) : isWithin(one, other);
    };
    return narrow.all === wide.all && narrow.operands.length === wide.operands.length && narrow.operands.every(holds);
  }
};
function isContained(narrow, wide, { counts, columns }) {
  const terms = new import_sql_definitions_shared.Terms();
  const placeIn = ({ output }, name) => output.columns.findIndex((one) => one.name === name);
  const places = columns.map((name) => [placeIn(narrow, name), placeIn(wide, name)]);
  try {
    return new Prover(terms).plans((0, import_sql_definitions_shared.planOf)(narrow, terms), (0, import_sql_definitions_shared.planOf)(wide, terms), places, counts);
  } catch (error) {
    if (error instanceof import_sql_postgres_builtins_shared.UnreadableSql) return (0, import_sql_walk_shared.isSameTree)((0, import_sql_definitions_shared.normalize)(narrow), (0, import_sql_definitions_shared.normalize)(wide));
    throw error;
  }
}
var MOST_RENAMINGS = 24;
var CLAUSES = {
  from: "from",
  on: "on",
  where: "where",
  groupBy: "group by",
  having: "having",
  limit: "limit",
  offset: "offset"
};
var namesIn2 = (query) => new Set((0, import_sql_walk_shared.nodesIn)(query).flatMap((node) => node.kind === "column" ? node.name : []));
var unionBranches = (query) => (0, import_sql_walk_shared.nodesIn)(query).flatMap((node) => node.kind === "set-operation" && node.operator === "union" ? node.operands : []).length;
function renamings([first, ...rest], come) {
  if (first === void 0) return [/* @__PURE__ */ new Map()];
  const found = [];
  for (const name of come) {
    if (found.length >= MOST_RENAMINGS || rest.length >= come.length) break;
    const left = come.filter((other) => other !== name);
    found.push(...renamings(rest, left).map((others) => new Map([[name, first], ...others])));
  }
  return found;
}
function clausesOf(before, after) {
  const paths = (0, import_sql_definitions_shared.differences)((0, import_sql_definitions_shared.normalize)(before), (0, import_sql_definitions_shared.normalize)(after)).map(({ path }) => path);
  return [...new Set(paths.flatMap((path) => path.flatMap((key) => CLAUSES[key] ?? []).slice(-1)))];
}
var QueryComparer = class {
  constructor(tables, baseTables) {
    this.tables = tables;
    this.baseTables = baseTables;
  }
  tables;
  baseTables;
  async compare(before, after, demand) {
    const ids = [before, after].flatMap(import_findings_tests_tables_shared.tablesIn).map(import_findings_tests_tables_shared.idOf);
    await this.tables.load([...ids, ...ids.flatMap((id) => this.baseTables.get(id) ?? [])]);
    const [plain, now] = [this.bound(before), this.bound(after)];
    const gone = new Set(plain.unresolved.flatMap(({ kind, name }) => kind === "column" ? name : []));
    const renamed = renamings([...gone], this.newColumns(before, after)).map((names) => this.bound(before, names));
    const versions = renamed.length > 0 ? renamed : [plain];
    const keeps = (was) => isContained(was, now, demand) && (!demand.isExact || isContained(now, was, demand));
    const readsTables = (0, import_findings_tests_tables_shared.tablesIn)(before).some((table) => plain.rangeOf(table)?.cte === void 0);
    if (versions.some(keeps)) return { finds: "as much", readsTables, clauses: [] };
    const mayBeSplit = unionBranches(after) > unionBranches(before);
    const isNarrower = !demand.isExact && !mayBeSplit && versions.some((was) => isContained(now, was, demand));
    return { finds: isNarrower ? "less" : "unknown", readsTables, clauses: clausesOf(plain, now) };
  }
  /** The columns that only the head's query names, and that the base's tables are not known to have had. */
  newColumns(before, after) {
    const namesOf = (table) => table?.columns.map(({ name }) => name) ?? [];
    const added2 = (0, import_findings_tests_tables_shared.tablesIn)(after).flatMap((table) => {
      const earlier = new Set(namesOf(this.tables.get(this.baseTables.get((0, import_findings_tests_tables_shared.idOf)(table)))));
      return namesOf(this.tables.get((0, import_findings_tests_tables_shared.idOf)(table))).filter((name) => !earlier.has(name));
    });
    const [known, isAdded] = [namesIn2(before), new Set(added2)];
    return [...namesIn2(after)].filter((name) => isAdded.has(name) && !known.has(name));
  }
  bound(query, former = /* @__PURE__ */ new Map()) {
    return (0, import_sql_binder_bind_shared.bind)(query, (reference) => {
      const table = this.tables.get((0, import_findings_tests_tables_shared.idOf)(reference));
      const columns = table?.columns.map(({ name, type }) => ({ name: former.get(name) ?? name, type }));
      return table && columns && { ...table, columns };
    });
  }
};
function bare(node) {
  if (node.kind !== "cast" || node.operand.kind !== "literal" || node.type.isArray) return node;
  const { operand, type } = node;
  const places = operand.value.split(".")[1]?.length ?? 0;
  if (type.name === "text") return operand.type === "string" ? operand : node;
  const scale = type.name === "int8" ? 0 : type.name === "numeric" ? Number(type.modifiers[1] ?? places) : -1;
  const isExact = operand.type !== "null" && /^-?[\d.]+$/.test(operand.value) && places <= scale;
  if (type.name === "numeric" && places === 0 && isExact) return { ...node, type: { ...type, modifiers: [] } };
  return isExact ? { ...operand, type: "number" } : node;
}
function readTestQuery(parser, sql, postgresSql = "") {
  const query = parser.query(postgresSql);
  return query && postgresSql !== sql ? (0, import_sql_walk_shared.rewrite)(query, bare) : query;
}
