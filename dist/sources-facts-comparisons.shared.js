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
  ENTRY: () => ENTRY,
  ITEM: () => ITEM,
  JSON_OPERATORS: () => JSON_OPERATORS,
  UNTRACED: () => UNTRACED,
  anyOf: () => anyOf,
  compare: () => compare,
  computed: () => computed,
  converted: () => converted,
  derivedAs: () => derivedAs,
  gather: () => gather,
  heldBy: () => heldBy,
  isComparison: () => isComparison,
  jsonCall: () => jsonCall,
  jsonOperation: () => jsonOperation,
  memberAt: () => memberAt,
  ofColumn: () => ofColumn,
  opposite: () => opposite,
  recordAllowed: () => recordAllowed,
  recordContains: () => recordContains,
  recordValue: () => recordValue,
  scaled: () => scaled
});
module.exports = stdin_exports;
var import_sources_magnitude_shared = require("./sources-magnitude.shared.js");
var import_sources_schema_tables_shared = require("./sources-schema-tables.shared.js");
var import_sources_kinds_shared = require("./sources-kinds.shared.js");
var NONE = [];
var UNTRACED = { typedBy: NONE, suspects: NONE, carries: NONE, parts: NONE, nullWith: NONE };
function ofColumn(column) {
  const own = [column];
  const suspects = (0, import_sources_schema_tables_shared.isInferred)(column) ? own : NONE;
  const type = column.warehouseType;
  return { kind: (0, import_sources_schema_tables_shared.declaredKind)(column), type, typedBy: own, suspects, carries: own, parts: own, nullWith: own };
}
function gather(values, list) {
  const lists = values.map((value) => value[list]).filter(({ length }) => length > 0);
  return lists.length > 1 ? [...new Set(lists.flat())] : lists[0] ?? NONE;
}
var heldBy = ({ holds, carries }) => holds?.length ? holds : carries;
var derivedAs = ({ derived }, as) => derived?.as === as ? derived.from : NONE;
function computed(values, kind) {
  return {
    kind,
    typedBy: NONE,
    suspects: kind === void 0 || (0, import_sources_kinds_shared.isNumber)(kind) ? gather(values, "suspects") : NONE,
    carries: NONE,
    parts: gather(values, "parts"),
    nullWith: gather(values, "nullWith"),
    joined: values.some(({ joined }) => joined),
    regrouped: values.some(({ regrouped }) => regrouped),
    isSeries: values.some(({ isSeries }) => isSeries)
  };
}
function anyOf(values) {
  const typedBy = gather(values, "typedBy");
  const subtracted = [...new Set(values.flatMap((value) => derivedAs(value, "difference")))];
  const isText = typedBy.length === 0 && values.every(({ literal }) => literal !== void 0);
  const kind = values.find((value) => value.kind)?.kind ?? (isText ? "text" : void 0);
  return {
    ...computed(values, kind),
    typedBy,
    suspects: gather(values, "suspects"),
    carries: gather(values, "carries"),
    holds: [...new Set(values.flatMap(heldBy))],
    ...subtracted.length > 0 && { derived: { as: "difference", from: subtracted } },
    ...partsOfAny(values)
  };
}
function partsOfAny(values) {
  if (values.every(({ type }) => type === void 0)) return void 0;
  const either = (parts) => parts.length > 1 ? anyOf(parts) : parts[0];
  const types = new Set(values.map(({ type }) => type).filter((type) => type !== "null"));
  const structs = values.flatMap(({ fields }) => fields ?? []);
  return {
    type: types.has("unknown") ? "unknown" : types.size === 1 ? [...types][0] : void 0,
    fields: structs.length > 0 ? (name) => either(structs.flatMap((fields) => fields(name) ?? [])) : void 0,
    element: either(values.flatMap(({ element }) => element ?? []))
  };
}
function converted(value, kind) {
  return { ...value, kind, type: void 0, typedBy: NONE, suspects: NONE };
}
function scaled({ scale, carries }, factor) {
  const own = scale ?? { columns: carries, factor: 1, rough: false };
  return { columns: own.columns, factor: own.factor * (factor ?? 1), rough: own.rough || factor === void 0 };
}
var opposite = (keeps) => keeps === void 0 ? void 0 : !keeps;
var MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };
var NEGATED = { "<>": "=", "<": ">=", "<=": ">" };
var SHORTEST_TEXT = 5;
var isComparison = (operator) => operator in MIRRORED || ["=", "<>"].includes(operator);
function recordValue(recorder, subject, value, keeps) {
  if (recorder.isTest) return;
  const columns = subject.derived?.as === "affix" ? subject.derived.from : subject.carries;
  if (keeps !== void 0) recorder.add(columns, { kind: keeps ? "wanted" : "unwanted", value });
  else if (value !== null) recorder.add(columns, { kind: "mentioned", value });
}
function recordAllowed(recorder, subject, { side, bound }) {
  if (Number.isNaN(bound)) return;
  const { carries, scale, filtered = [] } = subject;
  if (scale && !scale.rough && scale.factor > 0)
    recorder.add(scale.columns, { kind: "allowed", side, bound: bound / scale.factor, filtered });
  recorder.add(carries, { kind: "allowed", side, bound, filtered });
}
function boundOf(operator, literal, holds, gap) {
  const isStrict = operator.endsWith("=") !== holds;
  const step = isStrict ? (0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(literal)) ? import_sources_magnitude_shared.DAY : gap : 0;
  if (operator.startsWith(">") === holds) return { side: "least", bound: (0, import_sources_magnitude_shared.magnitude)(literal) + step };
  return { side: "most", bound: (0, import_sources_magnitude_shared.magnitude)(literal) - step };
}
function recordKept(recorder, columns, operator, literal, keeps = true) {
  const { side, bound } = boundOf(operator, literal, keeps, 1);
  if (Number.isNaN(bound)) return;
  recorder.add(columns, { kind: "kept", side, bound });
  if (!(0, import_sources_kinds_shared.isMoment)((0, import_sources_kinds_shared.kindOfLiteral)(literal)))
    recorder.add(columns, { kind: "mentioned", value: String(side === "least" ? bound - 1 : bound + 1) });
}
function recordLength(recorder, subject, operator, length, keeps) {
  const { role, isTest } = recorder;
  if (keeps === void 0 || role === "ignored test") return;
  const asked = keeps === isTest ? NEGATED[operator] : operator;
  if (asked !== "=" && !(asked?.startsWith(">") && length >= SHORTEST_TEXT)) return;
  const pattern = `\\d{${length + Number(asked === ">")}}`;
  recorder.add(derivedAs(subject, "length"), { kind: "pattern", pattern, role: isTest ? "rule" : "kept" });
}
function compareWithLiteral(recorder, subject, operator, literal, keeps) {
  recordLength(recorder, subject, operator, Number(literal), keeps);
  const isOrdering = operator in MIRRORED;
  if (recorder.isTest) {
    if (recorder.role === "obeyed test" && isOrdering && keeps !== void 0)
      recordAllowed(recorder, subject, boundOf(operator, literal, !keeps, 0.01));
    return;
  }
  if (!isOrdering) {
    if (keeps && operator === "=" && subject.derived?.as === "year") {
      recordKept(recorder, subject.derived.from, ">=", `${literal}-01-01`);
      recordKept(recorder, subject.derived.from, "<=", `${literal}-12-31`);
    }
    recordValue(recorder, subject, literal, operator === "=" ? keeps : opposite(keeps));
    return;
  }
  const { scale } = subject;
  if (scale && scale.factor > 0) {
    const unscaled = Number((Number(literal) / scale.factor).toFixed(2));
    if (Number.isFinite(unscaled))
      compareWithLiteral(recorder, { ...UNTRACED, carries: scale.columns }, operator, String(unscaled), keeps);
  }
  recordValue(recorder, subject, literal, void 0);
  if (keeps !== void 0) recordKept(recorder, subject.carries, operator, literal, keeps);
  else if (operator === ">" && Number(literal) > 0)
    recordValue(recorder, subject, String(Number(literal) + 1), void 0);
}
function compareWithClock(recorder, { carries }, operator) {
  if (operator === "=") recorder.add(carries, { kind: "due", when: "today" });
  if (operator.startsWith(">")) recorder.add(carries, { kind: "due", when: "ahead" });
}
function recordComputed(recorder, { carries }, { formula }) {
  if (!formula || formula.columns.length === 0) return;
  const others = carries.filter((column) => !formula.columns.includes(column));
  recorder.add(others, { kind: "computed", formula });
}
function recordJoin(recorder, left, right) {
  for (const one of left.carries) for (const other of right.carries) recorder.join(one, other);
  recordComputed(recorder, left, right);
  recordComputed(recorder, right, left);
  const areSurrogates = left.carries.length + right.carries.length === 0 && left.kind === "text";
  if (areSurrogates && left.parts.length === right.parts.length)
    for (const [place, one] of left.parts.entries()) recorder.join(one, right.parts[place] ?? one);
  if (left.parts.length > 0 && right.parts.length > 0)
    for (const column of [...left.parts, ...right.parts]) recorder.joinKeys.add(column);
}
function compare(recorder, left, operator, right, keeps) {
  const mirrored = MIRRORED[operator] ?? operator;
  recorder.unify([left, right]);
  if (keeps && !recorder.isTest) {
    if (right.isNow) compareWithClock(recorder, left, operator);
    if (left.isNow) compareWithClock(recorder, right, mirrored);
  }
  if (right.literal !== void 0) compareWithLiteral(recorder, left, operator, right.literal, keeps);
  else if (left.literal !== void 0) compareWithLiteral(recorder, right, mirrored, left.literal, keeps);
  else if (operator === "=" && keeps) recordJoin(recorder, left, right);
  else if (operator in MIRRORED && keeps !== void 0 && recorder.role !== "ignored test") {
    const holds = keeps !== recorder.isTest;
    if (operator.startsWith("<") === holds) recorder.order(left, right);
    else recorder.order(right, left);
  }
}
var ITEM = "[]";
var ENTRY = { key: "{key}", value: "{value}" };
var JSON_OPERATORS = ["->", "->>", "#>", "#>>", "?"];
function membersOf(recorder, owners, key) {
  recorder.add(owners, { kind: "member", key });
  return owners.map((owner) => (0, import_sources_schema_tables_shared.memberOf)(owner, key));
}
function memberAt(recorder, whole, path, kind) {
  let members = whole.carries;
  for (const key of path) members = membersOf(recorder, members, /^-?\d+$/.test(key) ? ITEM : key);
  const value = computed([whole], kind);
  return { ...value, carries: members, parts: members, nullWith: [.../* @__PURE__ */ new Set([...value.nullWith, ...members])] };
}
function jsonOperation(recorder, whole, operator, right) {
  const key = right.literal ?? "key";
  const path = operator.startsWith("#") ? key.replace(/[{}" ]/g, "").split(",").filter(Boolean) : [key];
  recorder.vote(whole.typedBy, "jsonb", "needed");
  const member = memberAt(recorder, whole, path, operator.endsWith(">>") ? "text" : "jsonb");
  return operator === "?" ? computed([whole, right], "boolean") : member;
}
function jsonCall(recorder, name, args) {
  const [, family, action] = /^(jsonb?)_(extract_path|array_elements|array_length|each|object_keys)/.exec(name) ?? [];
  if (action === void 0) return void 0;
  const [whole = UNTRACED, ...keys] = args;
  const type = family === "json" ? "json" : "jsonb";
  const kind = name.endsWith("_text") ? "text" : type;
  recorder.need(whole, type);
  if (action === "each" || action === "object_keys") {
    const key = memberAt(recorder, whole, [ENTRY.key], "text");
    const value = memberAt(recorder, whole, [ENTRY.value], kind);
    return action === "each" ? { ...value, key } : key;
  }
  const path = action === "extract_path" ? keys.map(({ literal }) => literal ?? "key") : [ITEM];
  const member = memberAt(recorder, whole, path, kind);
  return action === "array_length" ? computed([whole], "integer") : member;
}
function recordContained(recorder, columns, value, keeps) {
  if (value === null) return;
  if (typeof value === "object") {
    for (const [key, inner] of Object.entries(value))
      recordContained(recorder, membersOf(recorder, columns, Array.isArray(value) ? ITEM : key), inner, keeps);
    return;
  }
  if (typeof value !== "string")
    recorder.add(columns, { kind: "json-scalar", content: typeof value === "number" ? "numeric" : "boolean" });
  recordValue(recorder, { ...UNTRACED, carries: columns }, String(value), keeps);
}
function asJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
function recordContains(recorder, whole, part, keeps) {
  recorder.unify([whole, { ...part, literal: void 0 }]);
  if (part.literal === void 0) return;
  const json = part.kind === "text[]" ? void 0 : asJson(part.literal);
  if (json !== void 0) {
    recorder.need(whole, "jsonb");
    recordContained(recorder, whole.carries, json, keeps);
  } else if (part.literal.startsWith("{")) {
    recorder.need(whole, "text[]");
    recordValue(recorder, whole, part.literal, keeps);
  }
}
