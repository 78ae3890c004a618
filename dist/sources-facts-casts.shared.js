"use strict";
const __loadChunk = async (path) => require(path);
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
  ExpressionWalk: () => ExpressionWalk,
  byName: () => byName,
  cast: () => cast,
  castTo: () => castTo,
  evaluate: () => evaluate,
  inputsBy: () => inputsBy,
  isNeededOnBase: () => isNeededOnBase,
  kindOfGroup: () => kindOfGroup,
  languageOf: () => languageOf,
  loadLanguage: () => loadLanguage,
  meaningOf: () => meaningOf,
  recordZone: () => recordZone,
  resultOf: () => resultOf,
  traceCall: () => traceCall,
  typeGroupsOf: () => typeGroupsOf,
  typeReaderOf: () => typeReaderOf
});
module.exports = stdin_exports;
var import_sources_facts_fact_shared = require("./sources-facts-fact.shared.js");
var import_lineage_grammar_shared = require("./lineage-grammar.shared.js");
var import_sources_facts_comparisons_shared = require("./sources-facts-comparisons.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var import_sources_declared_types_shared = require("./sources-declared-types.shared.js");
var import_memoized_shared = require("./memoized.shared.js");
var import_sql_binder_bind_shared = require("./sql-binder-bind.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_group_shared = require("./group.shared.js");
var import_node_crypto = require("node:crypto");
var kindOfTypeName = ({ name, isArray }) => isArray ? "text[]" : (0, import_sources_kinds_shared.kindOfType)(name);
function castTo(recorder, value, kind) {
  if (kind === void 0 || kind === "text") return (0, import_sources_facts_comparisons_shared.converted)(value, kind);
  const { typedBy, carries, derived } = value;
  recorder.vote(kind === "uuid" ? [...typedBy, ...carries] : typedBy, kind, "cast");
  if ((0, import_sources_kinds_shared.isNumber)(kind)) recorder.vote((0, import_sources_facts_comparisons_shared.derivedAs)(value, "difference"), "date", "decisive");
  if (kind === "time") recorder.add([...typedBy, ...carries], { kind: "time-of-day" });
  if (value.kind === void 0 || value.kind === "text" || (0, import_sources_kinds_shared.isJson)(value.kind) && (0, import_sources_kinds_shared.isScalar)(kind))
    recorder.convert(value, { kind: "cast", content: kind });
  return (0, import_sources_facts_comparisons_shared.converted)(derived?.as === "tail" && (0, import_sources_kinds_shared.isNumber)(kind) ? { ...value, carries: derived.from } : value, kind);
}
function cast(recorder, value, type) {
  const kind = kindOfTypeName(type);
  const [size, scale = 0] = type.modifiers.map(Number);
  if (size && kind === "text") recorder.add(value.carries, { kind: "longest", length: size });
  if (size && kind === "numeric") {
    const bound = 10 ** (size - scale) - 10 ** -Math.min(scale, 2);
    recorder.add(value.carries, { kind: "allowed", side: "most", bound, filtered: [] });
  }
  return castTo(recorder, value, kind);
}
var FUNCTIONS = {
  concat: (...texts) => texts.join(""),
  concat_ws: (separator, ...texts) => texts.join(separator),
  md5: (text) => (0, import_node_crypto.createHash)("md5").update(text).digest("hex"),
  lpad: (text, length, fill = " ") => text.padStart(Math.min(Number(length), 255), fill),
  left: (text, length) => text.slice(0, Number(length)),
  right: (text, length) => text.slice(-Number(length))
};
var isKeyFunction = (name) => Object.hasOwn(FUNCTIONS, name);
function formulaOf(call, values) {
  if (!isKeyFunction(call)) return void 0;
  const args = values.flatMap(({ formula, carries, literal }) => formula ?? carries[0] ?? literal ?? []);
  if (args.length === 0 || args.length < values.length) return void 0;
  const columns = values.flatMap(({ formula, carries }) => formula?.columns ?? carries.slice(0, 1));
  return { call, args, columns: [...new Set(columns)] };
}
function evaluate({ call, args }, cellOf) {
  const texts = args.map((arg) => {
    if (typeof arg === "string") return arg;
    return "call" in arg ? evaluate(arg, cellOf) : cellOf(arg);
  });
  const apply = FUNCTIONS[call];
  return apply(...texts);
}
var matchOfLike = (pattern) => pattern.replace(/\\(.)|[%_]/g, (mark, escaped) => escaped ?? (mark === "_" ? "_" : ""));
var fromSimilar = (pattern) => pattern.replace(/\\.|\[[^\]]*\]|[%_.]/g, (piece) => ({ "%": ".*", _: ".", ".": "\\." })[piece] ?? piece);
function roleOf({ role }, keeps) {
  if (role !== "model") return role === "obeyed test" && keeps === false ? "rule" : void 0;
  if (keeps === void 0) return "seen";
  return keeps ? "kept" : "dropped";
}
function recordPattern(recorder, subject, pattern, keeps) {
  recorder.need(subject, "text");
  const role = roleOf(recorder, keeps);
  if (pattern !== void 0 && role) recorder.add(subject.carries, { kind: "pattern", pattern, role });
}
function recordLike(recorder, subject, pattern, keeps) {
  recorder.need(subject, "text");
  if (pattern === void 0) return;
  (0, import_sources_facts_comparisons_shared.recordValue)(recorder, subject, matchOfLike(pattern), keeps);
  if (!recorder.isTest) return;
  const pieces = pattern.split("%").map((piece) => matchOfLike(piece).replace(/\W/g, "\\$&"));
  recordPattern(recorder, subject, pieces.join("[a-z]{4}"), keeps);
}
var arrayOf = (texts) => `{${texts.map((text) => JSON.stringify(text)).join()}}`;
var MOST_PIECES = 20;
var TAIL_DIGITS = 4;
var MOST_DIGITS = 255;
var ZONES = ["UTC", "Europe/Paris", "America/New_York"];
var resultOf = ({ name, args, gives }) => ({
  ...(0, import_sources_facts_comparisons_shared.computed)(args, gives),
  formula: formulaOf(name, args)
});
var deriving = (as) => (_, { carries }, call) => ({ ...resultOf(call), derived: { as, from: carries } });
var tidying = (of) => (recorder, text, { args }) => {
  recorder.need(text, "text");
  if (of && args.length === 1) recorder.add(text.carries, { kind: "cleaned", of });
  return (0, import_sources_facts_comparisons_shared.converted)(text, "text");
};
var parsing = (kind) => (recorder, text, { args: [, template] }) => {
  if (template) {
    recorder.convert(text, { kind: "parsed", content: kind, template: template.literal, perSecond: 1 });
    return (0, import_sources_facts_comparisons_shared.converted)(text, kind);
  }
  const { columns, factor } = (0, import_sources_facts_comparisons_shared.scaled)(text, 1);
  recorder.add(columns, { kind: "parsed", content: "integer", template: "epoch", perSecond: 1 / factor });
  return (0, import_sources_facts_comparisons_shared.computed)([text], kind);
};
var splitPart = (recorder, whole, { args: [, delimiter, place] }) => {
  const [result, separator, index] = [(0, import_sources_facts_comparisons_shared.computed)([whole], "text"), delimiter?.literal, Number(place?.literal)];
  if (!separator || !(index >= 1 && index <= MOST_PIECES)) return result;
  for (let piece = 1; piece <= Math.max(index, 2); piece++)
    recorder.add(whole.carries, { kind: "member", key: String(piece), separator });
  return { ...result, carries: whole.carries.map((column) => (0, import_sources_schema_tables_shared.memberOf)(column, String(index), separator)) };
};
var extracting = (recorder, whole, call) => {
  const [, pattern = import_sources_facts_comparisons_shared.UNTRACED] = call.args;
  if (!pattern.kind && !recorder.isTest) {
    recordPattern(recorder, whole, pattern.literal, true);
    recorder.add(whole.carries, { kind: "extracted" });
  }
  return resultOf(call);
};
var substring = (recorder, whole, call) => {
  const [, start = import_sources_facts_comparisons_shared.UNTRACED, length] = call.args;
  if (!start.kind && call.name === "substring") return extracting(recorder, whole, call);
  if (start.kind !== "integer" || !(Number(start.literal) > 1)) return resultOf(call);
  const count = Math.min(Number(start.literal) - 1 + (Number(length?.literal) || TAIL_DIGITS), MOST_DIGITS);
  recorder.add(whole.carries, { kind: "digits", count });
  return deriving("tail")(recorder, whole, call);
};
var ofTimeUnit = (recorder, { literal }, call) => {
  const [unit = "", moment = import_sources_facts_comparisons_shared.UNTRACED] = [literal?.toLowerCase(), call.args[1]];
  if (/^(hour|minute|second)/.test(unit)) recorder.add(moment.typedBy, { kind: "time-of-day" });
  recorder.vote((0, import_sources_facts_comparisons_shared.derivedAs)(moment, "difference"), "timestamp", "decisive");
  if (call.name === "date_trunc") return unit === "day" ? (0, import_sources_facts_comparisons_shared.converted)(moment, "timestamp") : resultOf(call);
  return unit === "year" ? deriving("year")(recorder, moment, call) : resultOf(call);
};
var nullIf = (recorder, value, { args: [, placeholder = import_sources_facts_comparisons_shared.UNTRACED] }) => {
  const { kind, literal, at } = placeholder;
  recorder.suspect([at], [value, placeholder]);
  if (!kind && literal !== void 0) recorder.need(value, "text");
  else recorder.unify([value, placeholder]);
  if (literal !== void 0 && !recorder.isTest) recorder.add(value.carries, { kind: "placeholder", value: literal });
  return { ...value, literal: void 0, isGuarded: Number(literal) === 0 };
};
var coalesce = (recorder, { carries }, { args }) => {
  recorder.unify(args);
  return { ...(0, import_sources_facts_comparisons_shared.anyOf)(args), carries, nullWith: args.at(-1)?.nullWith ?? [] };
};
var extreme = (recorder, first, { name, args }) => {
  if (name === "least") for (const cap of args.slice(1)) (0, import_sources_facts_comparisons_shared.compare)(recorder, first, ">", cap, void 0);
  recorder.unify(args);
  return { ...(0, import_sources_facts_comparisons_shared.anyOf)(args), carries: [] };
};
var series = (recorder, _, { args }) => {
  const ends = args.slice(0, 2);
  recorder.unify(ends);
  recorder.add((0, import_sources_facts_comparisons_shared.gather)(ends, "parts"), { kind: "on-calendar" });
  return { ...(0, import_sources_facts_comparisons_shared.computed)([], (0, import_sources_facts_comparisons_shared.anyOf)(ends).kind), isSeries: true };
};
var toChar = (recorder, value, call) => {
  const template = call.args[1]?.literal ?? "";
  recorder.need(value, /[90]/.test(template) && !/YY|MM|DD/i.test(template) ? "numeric" : "timestamp");
  return resultOf(call);
};
var regexpLike = (recorder, text, call) => {
  recordPattern(recorder, text, call.args[1]?.literal, call.keeps);
  return resultOf(call);
};
function recordZone(recorder, zone) {
  recorder.add((0, import_sources_facts_comparisons_shared.heldBy)(zone), { kind: "named", values: ZONES });
}
var age = (recorder, later, call) => {
  recorder.order(call.args[1] ?? import_sources_facts_comparisons_shared.UNTRACED, later);
  return resultOf(call);
};
var addsUpDifferences = (name, value) => (name === "sum" || name === "avg") && (0, import_sources_facts_comparisons_shared.derivedAs)(value, "difference").length > 0;
var HANDLERS = {
  "lower upper initcap": tidying("case"),
  "btrim ltrim rtrim": tidying("spaces"),
  "replace regexp_replace translate unaccent": tidying(),
  "round trunc floor ceil ceiling abs": (_, number) => ({ ...(0, import_sources_facts_comparisons_shared.converted)(number, "numeric"), suspects: number.suspects }),
  "min max any_value lag lead first_value last_value nth_value": (_, value) => ({
    ...value,
    literal: void 0,
    regrouped: true
  }),
  "sum avg": (_, number, call) => addsUpDifferences(call.name, number) ? { ...(0, import_sources_facts_comparisons_shared.computed)([number]), derived: number.derived } : { ...resultOf(call), scale: (0, import_sources_facts_comparisons_shared.scaled)(number) },
  "count concat concat_ws": (_, __, call) => ({ ...resultOf(call), nullWith: [] }),
  "length char_length character_length": deriving("length"),
  "left right": deriving("affix"),
  "substring substr": substring,
  "regexp_match regexp_matches regexp_substr": extracting,
  regexp_like: regexpLike,
  similar_to_escape: (_, { literal }) => ({ ...import_sources_facts_comparisons_shared.UNTRACED, literal: literal && fromSimilar(literal) }),
  split_part: splitPart,
  to_char: toChar,
  to_number: parsing("numeric"),
  to_date: parsing("date"),
  to_timestamp: parsing("timestamp"),
  date: (recorder, value) => castTo(recorder, value, "date"),
  "date_trunc date_part extract": ofTimeUnit,
  timezone: (recorder, first, { args: [, moment] }) => {
    if (moment) recordZone(recorder, first);
    return (0, import_sources_facts_comparisons_shared.converted)(moment ?? first, "timestamp");
  },
  "row_number seq1 seq2 seq4 seq8": (_, __, call) => ({ ...resultOf(call), isSeries: true }),
  age,
  current_date: () => ({ ...import_sources_facts_comparisons_shared.UNTRACED, kind: "date", isNow: true }),
  "now current_timestamp localtimestamp": () => ({ ...import_sources_facts_comparisons_shared.UNTRACED, kind: "timestamp", isNow: true }),
  unnest: (_, __, { args, gives = "text" }) => (0, import_sources_facts_comparisons_shared.computed)(args, gives),
  generate_series: series,
  nullif: nullIf,
  coalesce,
  "least greatest": extreme
};
function byName(table) {
  return new Map(Object.entries(table).flatMap(([names, entry]) => names.split(" ").map((name) => [name, entry])));
}
var BY_NAME = byName(HANDLERS);
function traceCall(recorder, call) {
  const { name, args } = call;
  return BY_NAME.get(name)?.(recorder, args[0] ?? import_sources_facts_comparisons_shared.UNTRACED, call) ?? (0, import_sources_facts_comparisons_shared.jsonCall)(recorder, name, args) ?? resultOf(call);
}
function likelyKind({ kind, typedBy: [column] }, assumed) {
  return kind ?? (column && assumed(column));
}
function meaningOf({ left, operator, right }, assumed) {
  const [one, other] = [likelyKind(left, assumed), likelyKind(right, assumed)];
  if (one === "interval" || other === "interval") return one === other ? "intervals" : "moment and interval";
  if (operator === "-" && ((0, import_sources_kinds_shared.isMoment)(other) || (0, import_sources_kinds_shared.isMoment)(one) && !(0, import_sources_kinds_shared.isNumber)(other))) return "difference of moments";
  return (0, import_sources_kinds_shared.isMoment)(one) ? "date and days" : "numbers";
}
function add(recorder, addition) {
  const { left, right } = addition;
  const sides = [left, right];
  const typedBy = (0, import_sources_facts_comparisons_shared.gather)(sides, "typedBy");
  const meaning = meaningOf(addition, recorder.assumedKind);
  const leftKind = likelyKind(left, recorder.assumedKind);
  recorder.add(typedBy, { kind: "addition", meaning, ...addition });
  switch (meaning) {
    case "intervals":
      return (0, import_sources_facts_comparisons_shared.computed)(sides, "interval");
    case "moment and interval":
      recorder.need(leftKind === "interval" ? right : left, "timestamp");
      return (0, import_sources_facts_comparisons_shared.computed)(sides, "timestamp");
    case "difference of moments":
      recorder.vote(typedBy, leftKind === "timestamp" ? "timestamp" : "date", "cast");
      recorder.order(right, left);
      return { ...(0, import_sources_facts_comparisons_shared.computed)(sides), derived: { as: "difference", from: typedBy } };
    case "date and days":
      if (right.literal === void 0 || right.kind) recorder.need(left, "date", true);
      recorder.need(right, "integer", true);
      return (0, import_sources_facts_comparisons_shared.computed)(sides, left.kind);
    case "numbers":
      for (const side of sides) recorder.need(side, "numeric", true);
      return (0, import_sources_facts_comparisons_shared.computed)(sides, typedBy.length > 0 || sides.some(({ kind }) => (0, import_sources_kinds_shared.isNumber)(kind)) ? "numeric" : void 0);
  }
}
function scaleOf(left, operator, right) {
  if (operator === "/") return right.literal === void 0 ? void 0 : (0, import_sources_facts_comparisons_shared.scaled)(left, 1 / Number(right.literal));
  if (operator !== "*") return void 0;
  const [number, factor] = left.literal === void 0 ? [left, right.literal] : [right, left.literal];
  return (0, import_sources_facts_comparisons_shared.scaled)(number, factor === void 0 ? void 0 : Number(factor));
}
function multiply(recorder, left, operator, right) {
  const sides = [left, right];
  for (const side of sides) recorder.need(side, "numeric");
  if (operator === "/" || operator === "%") {
    if (Number(right.literal) === 0) recorder.dividesByZero = true;
    if (!right.isGuarded) recorder.add([...right.carries, ...right.typedBy], { kind: "divisor" });
    if (!right.isGuarded && right.carries.length === 0) recorder.risk(right);
  }
  if (sides.some(({ kind }) => kind === "interval")) return (0, import_sources_facts_comparisons_shared.computed)(sides, "interval");
  return { ...(0, import_sources_facts_comparisons_shared.computed)(sides, "numeric"), scale: scaleOf(left, operator, right) };
}
function operate(recorder, left, operator, right) {
  const sides = [left, right];
  if (operator === "+" || operator === "-") return add(recorder, { left, operator, right });
  if (["*", "/", "%", "^"].includes(operator)) return multiply(recorder, left, operator, right);
  if (import_sources_facts_comparisons_shared.JSON_OPERATORS.includes(operator)) return (0, import_sources_facts_comparisons_shared.jsonOperation)(recorder, left, operator, right);
  if (operator !== "||") return (0, import_sources_facts_comparisons_shared.computed)(sides);
  const whole = sides.find(({ kind }) => (0, import_sources_kinds_shared.isJson)(kind) || kind === "text[]")?.kind;
  return whole ? (0, import_sources_facts_comparisons_shared.computed)(sides, whole) : { ...(0, import_sources_facts_comparisons_shared.computed)(sides, "text"), formula: formulaOf("concat", sides) };
}
var RARE_KINDS = [void 0, "interval", "time", "inet", "macaddr", "point"];
var isAnyType = (type) => type.startsWith("any") && !type.endsWith("range");
var isEveryday = (type) => isAnyType(type) || !RARE_KINDS.includes((0, import_sources_kinds_shared.kindOfType)(type));
function kindOfParameter(type) {
  return type === "anyarray" || type === "anycompatiblearray" ? "text[]" : (0, import_sources_kinds_shared.kindOfType)(type);
}
function commonKind(kinds) {
  if (kinds.every((kind) => kind === kinds[0])) return kinds[0];
  if (kinds.every(import_sources_kinds_shared.isNumber)) return "numeric";
  return kinds.every(import_sources_kinds_shared.isMoment) ? "timestamp" : void 0;
}
function summarize(name, count) {
  const fits = ({ parameters, required, traits }) => count >= required && (count <= parameters.length || traits.includes("variadic"));
  const all = (0, import_sql_binder_bind_shared.functionsNamed)(name).filter(fits);
  const everyday = all.filter(({ parameters }) => parameters.every(isEveryday));
  const overloads = everyday.length > 0 ? everyday : all;
  const takes = Array.from(
    { length: count },
    (_, place) => commonKind(overloads.map(({ parameters }) => kindOfParameter(parameters[place] ?? parameters.at(-1) ?? "")))
  );
  return { takes, gives: commonKind(overloads.map(({ returns }) => (0, import_sources_kinds_shared.kindOfType)(returns))) };
}
var summaries = /* @__PURE__ */ new Map();
function kindSignatureOf(name, count) {
  const key = `${name}/${count}`;
  const signature = summaries.get(key) ?? summarize(name, count);
  summaries.set(key, signature);
  return signature;
}
var SOME_BOOLEAN = { ...import_sources_facts_comparisons_shared.UNTRACED, kind: "boolean" };
var isNull = (node) => node?.kind === "literal" && node.type === "null";
function mayGiveSeveralRows(query) {
  if (query.limit) return false;
  if (query.kind !== "select" || query.groupBy.length > 0) return true;
  return !query.items.some(({ expression }) => (0, import_sql_walk_shared.nodesIn)(expression).some(import_sql_binder_bind_shared.isAggregate));
}
function ofLiteral({ type, value: literal }) {
  if (type === "number") return { ...import_sources_facts_comparisons_shared.UNTRACED, kind: /^-?\d+$/.test(literal) ? "integer" : "numeric", literal };
  if (type === "boolean") return { ...SOME_BOOLEAN, literal };
  return type === "string" ? { ...import_sources_facts_comparisons_shared.UNTRACED, literal } : import_sources_facts_comparisons_shared.UNTRACED;
}
var ExpressionWalk = class {
  constructor(binding, recorder, queries) {
    this.binding = binding;
    this.recorder = recorder;
    this.queries = queries;
  }
  binding;
  recorder;
  queries;
  tableCalls = /* @__PURE__ */ new Map();
  value(node, keeps) {
    const value = this.trace(node, keeps);
    for (const column of value.parts) this.recorder.reads.add(column);
    return { ...value, at: node.at };
  }
  condition(node, keeps) {
    if (!node) return import_sources_facts_comparisons_shared.UNTRACED;
    const value = this.value(node, keeps);
    this.recorder.need(value, "boolean");
    this.recorder.suspect([value.at], [value]);
    (0, import_sources_facts_comparisons_shared.recordValue)(this.recorder, value, String(keeps ?? true), keeps === void 0 ? void 0 : true);
    return value;
  }
  /** Walks the calls of an item of `from`. */
  tableFunction(item) {
    if (item.kind !== "table-function") return;
    for (const { call, columns } of item.calls) {
      const value = this.value(call);
      if (!columns) this.tableCalls.set(call, value);
    }
  }
  /** A wildcard of the select list, which in a warehouse may stand for the fields of a struct: `select address.*`. */
  noteWildcard(_) {
  }
  /** A column that a table function gives. */
  columnOfCall({ name, source }) {
    const [call] = source.kind === "computed" ? source.expressions : [];
    const value = call && this.tableCalls.get(call);
    if (!value || name === "ordinality") return import_sources_facts_comparisons_shared.UNTRACED;
    return name === "key" && value.key ? value.key : value;
  }
  all(nodes) {
    return nodes.map((node) => this.value(node));
  }
  trace(node, keeps) {
    switch (node.kind) {
      case "column":
        return this.queries.column(this.binding.columnOf(node));
      case "literal":
        return ofLiteral(node);
      case "cast": {
        const operand = this.value(node.operand);
        this.recorder.suspect([node.at], [operand]);
        if (operand.literal !== void 0) this.recorder.suspect([operand.at], []);
        return cast(this.recorder, operand, node.type);
      }
      case "operation":
        return this.operation(node, node.left, node.operator, [node.right], keeps);
      case "in":
        return this.operation(node, node.operand, node.negated ? "<>" : "=", node.list, keeps);
      case "distinct-from":
        return this.operation(node, node.left, "=", [node.right], node.negated ? keeps : (0, import_sources_facts_comparisons_shared.opposite)(keeps));
      case "between":
        return this.between(node, keeps);
      case "quantified":
        return this.quantified(node, keeps);
      case "and":
      case "or":
        return this.connective(node, keeps);
      case "not":
        return (0, import_sources_facts_comparisons_shared.computed)([this.condition(node.operand, (0, import_sources_facts_comparisons_shared.opposite)(keeps))], "boolean");
      case "is":
        return this.is(node, keeps);
      case "call":
        return this.call(node, keeps);
      case "case":
        return this.case(node);
      case "subquery":
        return this.subquery(node);
      case "array": {
        const items = this.all(node.items);
        const texts = items.flatMap(({ kind, literal }) => kind || literal === void 0 ? [] : literal);
        return texts.length < items.length ? (0, import_sources_facts_comparisons_shared.computed)(items) : { ...import_sources_facts_comparisons_shared.UNTRACED, kind: "text[]", literal: arrayOf(texts) };
      }
      default:
        return (0, import_sources_facts_comparisons_shared.computed)(this.all((0, import_sql_walk_shared.childrenOf)(node)));
    }
  }
  /** The operands of an operator, any of which may be to blame for a type error at it. */
  operands({ at }, left, others) {
    const rights = this.all(others);
    this.recorder.suspect([at, ...others.map((other) => other.at)], [left, ...rights]);
    return rights;
  }
  /** `left <operator> right` for each of `others`, as `x in (1, 2)` has several. */
  operation(node, first, operator, others, keeps) {
    const { recorder } = this;
    const left = first ? this.value(first) : (0, import_sources_facts_comparisons_shared.computed)([], "integer");
    const rights = this.operands(node, left, others);
    const [right = import_sources_facts_comparisons_shared.UNTRACED] = rights;
    if ((0, import_sources_facts_comparisons_shared.isComparison)(operator)) for (const item of rights) (0, import_sources_facts_comparisons_shared.compare)(recorder, left, operator, item, keeps);
    else if (operator.startsWith("~") || operator.startsWith("!~")) {
      const record = operator.includes("~~") ? recordLike : recordPattern;
      for (const { literal } of rights)
        record(recorder, left, literal, operator.startsWith("!") ? (0, import_sources_facts_comparisons_shared.opposite)(keeps) : keeps);
    } else if (operator === "@>" || operator === "&&") (0, import_sources_facts_comparisons_shared.recordContains)(recorder, left, right, keeps);
    else if (operator === "<@") (0, import_sources_facts_comparisons_shared.recordContains)(recorder, right, left, keeps);
    else return this.operate(node, left, operator, right);
    return (0, import_sources_facts_comparisons_shared.computed)([left, ...rights], "boolean");
  }
  operate(_, left, operator, right) {
    return operate(this.recorder, left, operator, right);
  }
  between(node, keeps) {
    const subject = this.value(node.operand);
    const [low = import_sources_facts_comparisons_shared.UNTRACED, high = import_sources_facts_comparisons_shared.UNTRACED] = this.operands(node, subject, [node.low, node.high]);
    const keepsInside = node.negated ? (0, import_sources_facts_comparisons_shared.opposite)(keeps) : keeps;
    const bounding = keepsInside === !this.recorder.isTest ? keepsInside : void 0;
    (0, import_sources_facts_comparisons_shared.compare)(this.recorder, subject, ">=", low, bounding);
    (0, import_sources_facts_comparisons_shared.compare)(this.recorder, subject, "<=", high, bounding);
    return (0, import_sources_facts_comparisons_shared.computed)([subject, low, high], "boolean");
  }
  quantified(node, keeps) {
    const { left, operator, right } = node;
    if (right.kind === "array") return this.operation(node, left, operator, right.items, keeps);
    if ((0, import_sql_walk_shared.isQuery)(right)) {
      const [column, subject2] = [this.queries.subquery(right), this.value(left)];
      this.recorder.suspect([node.at], [subject2, column]);
      (0, import_sources_facts_comparisons_shared.compare)(this.recorder, subject2, "=", column, keeps !== void 0);
      return SOME_BOOLEAN;
    }
    const subject = this.value(left);
    const [array = import_sources_facts_comparisons_shared.UNTRACED] = this.operands(node, subject, [right]);
    this.recorder.need(array, "text[]");
    if (subject.literal !== void 0 && operator === "=")
      (0, import_sources_facts_comparisons_shared.recordValue)(this.recorder, array, arrayOf([subject.literal]), keeps);
    return (0, import_sources_facts_comparisons_shared.computed)([subject, array], "boolean");
  }
  connective({ kind, operands }, keeps) {
    const isNoRule = this.recorder.isTest && kind === (keeps ? "and" : "or");
    const values = operands.map((operand) => this.condition(operand, isNoRule ? void 0 : keeps));
    return (0, import_sources_facts_comparisons_shared.computed)(values, "boolean");
  }
  is({ operand, value, negated }, keeps) {
    const keepsMatches = negated ? (0, import_sources_facts_comparisons_shared.opposite)(keeps) : keeps;
    if (value === "null") (0, import_sources_facts_comparisons_shared.recordValue)(this.recorder, this.value(operand), null, keepsMatches);
    else this.condition(operand, value === "true" ? keepsMatches : (0, import_sources_facts_comparisons_shared.opposite)(keepsMatches));
    return SOME_BOOLEAN;
  }
  /** Walks the clauses of a call, and gives its sort keys. */
  clausesOf(node, args) {
    const { recorder } = this;
    const { name, orderBy = [], over } = node;
    if (node.distinct) recorder.distinct(args);
    this.condition(node.filter, void 0);
    const ordered = this.all(orderBy.map(({ expression }) => expression));
    const partition = this.all(over?.partitionBy ?? []);
    const [sortKey = import_sources_facts_comparisons_shared.UNTRACED] = this.all(over?.orderBy.map(({ expression }) => expression) ?? []);
    const { unit, start, end } = over?.frame ?? {};
    if (unit === "range" && [start?.offset, end?.offset].some((offset) => offset?.kind === "literal" && offset.type === "number"))
      this.needNumber(sortKey);
    if (name === "row_number") recorder.deduplicate(partition);
    if (!node.form || name === "nullif") recorder.suspect([node.at], [...args, ...ordered]);
    return ordered;
  }
  needNumber(value) {
    this.recorder.need(value, "numeric");
  }
  call(node, keeps) {
    const { recorder } = this;
    const { name } = node;
    const args = this.all(node.args);
    const ordered = this.clausesOf(node, args);
    const inputs = node.withinGroup ? [...args, ...ordered] : args;
    const { takes, gives } = kindSignatureOf(name, inputs.length);
    for (const [place, input] of inputs.entries()) {
      const kind = takes[place];
      if (kind && !node.argNames?.[place] && !(0, import_sources_kinds_shared.kindOfType)(name) && !addsUpDifferences(name, input))
        recorder.need(input, kind);
    }
    return traceCall(recorder, { name, args, gives: gives ?? (0, import_sources_kinds_shared.kindOfType)(this.binding.typeOf(node)), keeps });
  }
  case({ operand, branches, otherwise }) {
    const subject = operand && this.value(operand);
    const results = branches.map(({ when, result, at }) => {
      if (subject) {
        (0, import_sources_facts_comparisons_shared.compare)(this.recorder, subject, "=", this.value(when), void 0);
        this.recorder.suspect([at], [subject]);
      } else this.condition(when, void 0);
      return this.value(result);
    });
    const fallback = otherwise && this.value(otherwise);
    if (fallback) results.push(fallback);
    this.recorder.unify(results);
    const written = [...branches.map(({ result }) => result), otherwise];
    const values = results.filter((_, place) => !isNull(written[place]));
    const carries = values.length === 1 ? (0, import_sources_facts_comparisons_shared.gather)(values, "carries") : [];
    return { ...(0, import_sources_facts_comparisons_shared.anyOf)(results), carries, nullWith: fallback?.nullWith ?? [] };
  }
  subquery({ form, query }) {
    const first = this.queries.subquery(query);
    if (form !== "scalar") return form === "exists" ? SOME_BOOLEAN : import_sources_facts_comparisons_shared.UNTRACED;
    if (mayGiveSeveralRows(query)) for (const column of first.filtered ?? []) this.recorder.selectors.add(column);
    return { ...first, carries: [], regrouped: true };
  }
};
var WEIGHT = { hint: 1, cast: 10, needed: 1e3, neededOnBase: 1e6 };
function weightOf({ strength, onBase }) {
  const needed = onBase ? WEIGHT.neededOnBase : WEIGHT.needed;
  switch (strength) {
    case "hint":
    case "cast":
      return WEIGHT[strength];
    case "declared":
      return WEIGHT.needed;
    case "needed":
      return needed;
    case "decisive":
      return needed + 1;
    default:
      return WEIGHT.neededOnBase + 2;
  }
}
var isNeededOnBase = ({ votes }) => votes.some(([, weight]) => weight >= WEIGHT.neededOnBase);
function typeGroupsOf(all, facts) {
  const peers = /* @__PURE__ */ new Map();
  for (const { columns } of (0, import_sources_facts_fact_shared.factsOf)(facts, "same-type")) {
    const [first, ...others] = columns;
    for (const other of others) {
      (0, import_group_shared.addTo)(peers, first, other);
      (0, import_group_shared.addTo)(peers, other, first);
    }
  }
  const votes = (0, import_sources_facts_fact_shared.factsByColumn)((0, import_sources_facts_fact_shared.factsOf)(facts, "type").filter(({ strength }) => strength !== "contract"));
  const timed = new Set((0, import_sources_facts_fact_shared.factsOf)(facts, "time-of-day").flatMap(({ columns }) => columns));
  const groups = /* @__PURE__ */ new Map();
  for (const column of all.filter(import_sources_schema_tables_shared.isInferred)) {
    if (groups.has(column)) continue;
    const columns = (0, import_sources_schema_tables_shared.connected)(column, (one) => peers.get(one) ?? []);
    const group = {
      columns,
      votes: columns.flatMap((one) => votes.get(one) ?? []).map((vote) => [vote.type, weightOf(vote)]),
      hasTime: columns.some((one) => timed.has(one))
    };
    for (const member of columns.filter(import_sources_schema_tables_shared.isInferred)) groups.set(member, group);
  }
  return groups;
}
function kindOfGroup({ columns, votes, hasTime }) {
  const declared = columns.map(import_sources_schema_tables_shared.declaredKind).find((kind) => kind !== void 0);
  const all = declared ? [...votes, [declared, WEIGHT.neededOnBase - 1]] : votes;
  const named = columns.map(({ name }) => (0, import_sources_kinds_shared.kindOfName)(name)).sort();
  const [best, weight = 0] = all.toSorted(([left, more], [right, less]) => less - more || (left < right ? -1 : 1))[0] ?? [];
  if (best === void 0) return named.find((kind) => kind !== "text") ?? "text";
  if (declared) return best;
  if (best === "numeric" && (named.includes("integer") || votes.some(([kind]) => kind === "integer"))) return "integer";
  if (!(0, import_sources_kinds_shared.isMoment)(best)) return best;
  if (hasTime || weight <= WEIGHT.cast && named.every((kind) => kind === "timestamp")) return "timestamp";
  return named.includes("date") ? "date" : best;
}
function inferTypes(tables, facts) {
  const inferred = /* @__PURE__ */ new Map();
  for (const group of new Set(typeGroupsOf((0, import_sources_schema_tables_shared.columnsIn)(tables), facts).values())) {
    const kind = kindOfGroup(group);
    for (const column of group.columns.filter(import_sources_schema_tables_shared.isInferred)) inferred.set(column, kind);
  }
  const decisive = (0, import_sources_facts_fact_shared.factsOf)(facts, "type").filter(({ strength, onBase }) => strength === "decisive" && onBase);
  const timed = new Set((0, import_sources_facts_fact_shared.factsOf)(facts, "time-of-day").flatMap(({ columns }) => columns));
  for (const [column, votes] of (0, import_sources_facts_fact_shared.factsByColumn)(decisive)) {
    const [kind, other] = new Set(votes.map(({ type }) => type));
    if (kind && !other && (0, import_sources_kinds_shared.isMoment)(inferred.get(column)) && !timed.has(column)) inferred.set(column, kind);
  }
  const contracts = (0, import_sources_facts_fact_shared.factsOf)(facts, "type").filter(({ strength }) => strength === "contract");
  for (const { columns, type } of contracts.reverse())
    for (const column of columns.filter(import_sources_schema_tables_shared.isInferred)) inferred.set(column, type);
  const contracted = /* @__PURE__ */ new Map();
  const settled = new Set(contracts.flatMap(({ columns }) => columns));
  for (const { columns, dataType, onBase } of (0, import_sources_facts_fact_shared.factsOf)(facts, "stored").reverse())
    for (const column of columns) if (onBase || !settled.has(column)) contracted.set(column, dataType);
  return { tables, inferred, contracted };
}
function inputsBy(sqlNameOf) {
  return (0, import_memoized_shared.memoized)((query) => [...new Set((0, import_sql_walk_shared.storedTablesIn)(query).map(sqlNameOf))]);
}
function postgresLanguage(parser) {
  const sqlNameOf = ({ schema = "public", name }) => (0, import_sql_quoting_shared.qualifiedName)(schema, name);
  return {
    parser,
    bind: (query, catalog) => (0, import_sql_binder_bind_shared.bind)(query, catalog),
    sqlNameOf,
    inputsOf: inputsBy(sqlNameOf),
    columnName: import_sources_declared_types_shared.storedColumn,
    boundType: ({ declaredType }) => (0, import_sql_binder_bind_shared.storedType)(declaredType ?? import_sql_binder_bind_shared.UNKNOWN),
    kindOfTypeName,
    kindOfDataType: import_sources_kinds_shared.kindOfType,
    walkOf: (binding, recorder, queries) => new ExpressionWalk(binding, recorder, queries),
    inferTypes
  };
}
async function loadLanguage(dialect, grammar = (0, import_lineage_grammar_shared.loadGrammar)(dialect)) {
  if (dialect === "postgres") return postgresLanguage(await grammar);
  const { loadWarehouseLanguage } = await __loadChunk("./sources-warehouse-language.js");
  return loadWarehouseLanguage(dialect, grammar);
}
var languages = /* @__PURE__ */ new WeakMap();
function languageOf(compiler) {
  const load = (grammar) => loadLanguage(compiler.project.dialect, grammar);
  return (0, import_memoized_shared.memoized)(load, languages)((0, import_lineage_grammar_shared.grammarOf)(compiler));
}
function typeReaderOf({ warehouse }, connection) {
  if (warehouse) return async (dataType) => warehouse.declared(warehouse.typeNamed(dataType));
  const types = new import_sources_declared_types_shared.DeclaredTypes(connection);
  return async (dataType) => ({ declaredType: await types.of({ dataType }) });
}
