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
  BIGNUMERIC: () => BIGNUMERIC,
  HUGE_INTEGER: () => HUGE_INTEGER,
  NULL: () => NULL,
  asLiteral: () => asLiteral,
  bitsOf: () => bitsOf,
  callSql: () => callSql,
  commonType: () => commonType,
  comparable: () => comparable,
  costOf: () => costOf,
  digitsOf: () => digitsOf,
  fieldNamed: () => fieldNamed,
  fieldsOf: () => fieldsOf,
  fill: () => fill,
  fits: () => fits,
  inComparisons: () => inComparisons,
  int: () => int,
  invalid: () => invalid,
  isFloatLiteral: () => isFloatLiteral,
  isUntyped: () => isUntyped,
  isWhole: () => isWhole,
  isWindow: () => isWindow,
  joinedInChunks: () => joinedInChunks,
  keyOf: () => keyOf,
  labelPlace: () => labelPlace,
  literal: () => literal,
  namesIn: () => namesIn,
  nullOf: () => nullOf,
  overloadOf: () => overloadOf,
  ownNodes: () => ownNodes,
  parameterList: () => parameterList,
  pick: () => pick,
  sortSql: () => sortSql,
  sortable: () => sortable,
  sortsByPrefix: () => sortsByPrefix,
  structOf: () => structOf,
  substituted: () => substituted,
  text: () => text,
  unionType: () => unionType,
  unpacked: () => unpacked,
  unsorted: () => unsorted,
  unsupported: () => unsupported,
  withAliases: () => withAliases,
  withInnerWindows: () => withInnerWindows
});
module.exports = stdin_exports;
var import_dialects_rules_routines_shared = require("./dialects-rules-routines.shared.js");
var import_sql_postgres_builtins_shared = require("./sql-postgres-builtins.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_dialects_types_shared = require("./dialects-types.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var HUGE_INTEGER = "decimal(39,0)";
var BIGNUMERIC = "decimal(76,38)";
var bitsOf = (type) => (0, import_dialects_types_shared.shapeOf)(type).precision ?? 64;
var fits = (digits, bits) => /^-?\d+$/.test(digits) && BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits);
var isWhole = ({ type }) => (0, import_dialects_types_shared.kindOf)(type) === "int" || type === HUGE_INTEGER;
function widestInteger(values, literalsYield = false) {
  if (values.some(({ type }) => type === HUGE_INTEGER)) return HUGE_INTEGER;
  const widest = (some) => Math.max(0, ...some.map(({ type }) => bitsOf(type)));
  const ofColumns = literalsYield ? widest(values.filter(({ constant }) => constant === void 0)) : 0;
  const yields = ofColumns > 0 && values.every(({ constant }) => constant === void 0 || fits(constant, ofColumns));
  const bits = yields ? ofColumns : widest(values);
  return bits === 64 ? "int" : `int(${bits})`;
}
var WIDEST = 38;
var INT_DIGITS = { 8: 3, 16: 5, 32: 10, 128: WIDEST };
function digitsOf({ type, constant }) {
  const { kind, precision, scale = 0 } = (0, import_dialects_types_shared.shapeOf)(type);
  if (kind === "int")
    return { precision: constant?.replace("-", "").length ?? INT_DIGITS[precision ?? 0] ?? 19, scale };
  return kind === "decimal" && precision !== void 0 ? { precision, scale } : void 0;
}
function widestDecimal({ dropsPlaces }, values) {
  if (values.some(
    ({ type }) => (0, import_dialects_types_shared.kindOf)(type) === "decimal" && type !== HUGE_INTEGER && ((0, import_dialects_types_shared.shapeOf)(type).precision ?? 0) > WIDEST
  ))
    return BIGNUMERIC;
  let [whole, scale] = [0, 0];
  for (const value of values) {
    const digits = digitsOf((0, import_dialects_types_shared.shapeOf)(value.type).precision ? { type: value.type } : value);
    if (!digits) return "decimal";
    [whole, scale] = [Math.max(whole, digits.precision - digits.scale), Math.max(scale, digits.scale)];
  }
  return (0, import_dialects_types_shared.decimalOf)(Math.min(WIDEST, whole + scale), dropsPlaces ? Math.min(scale, Math.max(0, WIDEST - whole)) : scale);
}
var isUntyped = ({ type }) => type === "null" || type === "unknown";
var isFloatLiteral = ({ type, constant }) => type === "float" && /^-?[\d.]+$/.test(constant ?? "");
function costOf(coercions, value, to) {
  if (isUntyped(value)) return 0;
  const [from, target] = [(0, import_dialects_types_shared.shapeOf)(value.type), (0, import_dialects_types_shared.shapeOf)(to)];
  if (from.kind !== target.kind) {
    const ofLiteral = from.kind === "text" && value.constant !== void 0 ? coercions.ofTextLiteral : [];
    const place = [...coercions.implicit[from.kind] ?? [], ...ofLiteral].indexOf(target.kind);
    return place < 0 ? void 0 : place + (from.kind === "text" || from.kind === "json" || target.kind === "text" ? 20 : 1);
  }
  if (target.parts.length === 0) return 0;
  if (from.parts.length !== target.parts.length) return void 0;
  const costs = from.parts.map(
    ({ type }, place) => costOf(coercions, { type, constant: "" }, target.parts[place]?.type ?? "")
  );
  return costs.includes(void 0) ? void 0 : Math.max(...costs);
}
function commonNested(coercions, first, values) {
  const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(first);
  const shapes = values.map(({ type }) => (0, import_dialects_types_shared.shapeOf)(type)).filter((shape) => shape.kind === kind);
  if (shapes.some((shape) => shape.parts.length !== parts.length)) return void 0;
  const merged = parts.map(({ name }, place) => {
    const own = shapes.map((shape) => ({ type: shape.parts[place]?.type ?? "null", constant: void 0 }));
    return { name, type: commonType(coercions, own) ?? commonType(coercions, own.map(asLiteral)) };
  });
  const isTyped = merged.every((part) => part.type !== void 0);
  return isTyped ? (0, import_dialects_types_shared.composed)(kind, merged) : void 0;
}
var inComparisons = (coercions) => coercions.dropsPlaces === "unless-compared" ? { ...coercions, dropsPlaces: void 0 } : coercions;
var asLiteral = ({ type }) => ({ type, constant: (0, import_dialects_types_shared.kindOf)(type) === "text" ? "" : void 0 });
function commonType(coercions, all) {
  const hasDecimal = all.some(({ type }) => (0, import_dialects_types_shared.kindOf)(type) === "decimal");
  const values = all.flatMap(
    (value) => isUntyped(value) ? [] : hasDecimal && isFloatLiteral(value) ? { type: "decimal" } : value
  );
  const [first] = values;
  if (!first) return all.some(({ type }) => type === "unknown") ? "unknown" : "null";
  if (values.every(({ type }) => type === first.type)) return first.type;
  if (values.every(isWhole)) return widestInteger(values, coercions.literalsYield);
  const { precedence, meetings = {} } = coercions;
  const kinds = [...new Set(values.map(({ type }) => (0, import_dialects_types_shared.kindOf)(type)))];
  kinds.sort((one, other) => precedence.indexOf(one) - precedence.indexOf(other));
  const met = meetings[kinds.join(" ")];
  if (met) return met;
  const kind = kinds.findLast((own) => values.every((value) => costOf(coercions, value, own) !== void 0));
  if (kind === "decimal") return widestDecimal(coercions, values);
  const isNarrow = values.every(({ type }) => type === "float(32)" || (0, import_dialects_types_shared.kindOf)(type) !== "float");
  if (kind === "float" && isNarrow && coercions.keepsNarrowFloats) return "float(32)";
  const widest = values.find(({ type }) => (0, import_dialects_types_shared.kindOf)(type) === kind)?.type;
  return widest && (0, import_dialects_types_shared.isNested)(widest) ? commonNested(coercions, widest, values) : kind;
}
function unionType(coercions, all) {
  const { implicit, inUnions, precedence } = coercions;
  if (!inUnions) return commonType(coercions, all);
  const wider = Object.entries(inUnions).map(([kind, more]) => [kind, [...implicit[kind] ?? [], ...more]]);
  return commonType(
    {
      ...coercions,
      implicit: { ...implicit, ...Object.fromEntries(wider) },
      ofTextLiteral: [],
      literalsYield: false,
      precedence: [...precedence.filter((kind) => kind !== "text"), "text"]
    },
    all
  );
}
var NULL = { sql: "null::text", type: "null" };
function literal(type, constant) {
  const stored = constant.replaceAll("\0", "\uFFFF");
  const isDigits = (0, import_dialects_types_shared.kindOf)(type) === "int" && /^\d+$/.test(constant);
  return { sql: `${isDigits ? constant : (0, import_sql_quoting_shared.quoteText)(stored)}::${(0, import_dialects_types_shared.storageOf)(type)}`, type, constant };
}
var text = (constant) => literal("text", constant);
var int = (constant) => literal("int", String(constant));
var nullOf = (type) => ({ sql: `null::${(0, import_dialects_types_shared.storageOf)(type)}`, type });
function unsupported({ name }) {
  throw new import_sql_errors_shared.UnsupportedSql(`This form of \`${name}\` is not translated.`);
}
function invalid(message) {
  throw new import_sql_errors_shared.InvalidSql(message, "22023");
}
function orderKey(type) {
  const { kind, parts } = (0, import_dialects_types_shared.shapeOf)(type);
  const keyOfPart = (sql, own) => comparable(
    (0, import_dialects_types_shared.shapeOf)(own).labels ? unpacked(sql, own) : { sql: `nullif(${sql}, 'null')`, type: (0, import_dialects_types_shared.isNested)(own) ? own : "json" }
  );
  const fields = parts.map((part, place) => keyOfPart(`$1 -> ${(0, import_sql_quoting_shared.quoteText)(keyOf(part, place))}`, part.type));
  const body = kind === "struct" ? `select ${joinedInChunks("jsonb_build_array", fields)}` : `declare rest jsonb := '[]'; begin
          for i in reverse jsonb_array_length($1) - 1 .. 0 loop
            rest := jsonb_build_array(${keyOfPart("$1 -> i", (0, import_dialects_types_shared.elementOf)(type))}, rest);
          end loop;
          return rest;
        end`;
  return (0, import_dialects_rules_routines_shared.routine)("order_key", "(jsonb) returns jsonb", body, "stable strict");
}
var labelPlace = (labels, sql) => `array_position(array[${labels.map(import_sql_quoting_shared.quoteText)}], ${sql})`;
var sortsByPrefix = (type) => (0, import_dialects_types_shared.kindOf)(type) === "zoned" || (0, import_dialects_types_shared.shapeOf)(type).labels !== void 0;
function sortable({ sql, type }) {
  const { labels } = (0, import_dialects_types_shared.shapeOf)(type);
  const digits = labels ? `lpad(coalesce(${labelPlace(labels, sql)}, 0)::text, 20, '0')` : `to_char(${sql}::timestamptz, 'YYYYMMDDHH24MISSUS')`;
  return { sql: `(${digits} || ${sql})`, type: "text" };
}
var unsorted = (sql) => `substr(${sql}, 21)`;
function comparable({ sql, type }) {
  if ((0, import_dialects_types_shared.kindOf)(type) === "struct" || (0, import_dialects_types_shared.kindOf)(type) === "array" && type !== "array<json>")
    return `${orderKey(type)}(${sql})`;
  if ((0, import_dialects_types_shared.shapeOf)(type).labels) return sortable({ sql, type }).sql;
  return (0, import_dialects_types_shared.kindOf)(type) === "zoned" ? `${sql}::timestamptz` : sql;
}
function sortSql(keys) {
  const written = keys.map(
    ({ value, descending, nullsFirst }) => (0, import_sql_postgres_builtins_shared.words)(
      comparable(value),
      descending && "desc",
      nullsFirst !== descending && `nulls ${nullsFirst ? "first" : "last"}`
    )
  );
  return written.join(", ");
}
function windowSql({ partitionBy, orderBy, frame }) {
  return (0, import_sql_postgres_builtins_shared.words)(
    partitionBy.length > 0 && `partition by ${partitionBy.map(comparable).join(", ")}`,
    orderBy.length > 0 && `order by ${sortSql(orderBy)}`,
    frame
  );
}
function unpacked(jsonb, type) {
  const storage = (0, import_dialects_types_shared.storageOf)(type);
  if ((0, import_dialects_types_shared.kindOf)(type) === "json") return { sql: `(${jsonb})`, type };
  return { sql: storage === "jsonb" ? `nullif(${jsonb}, 'null'::jsonb)` : `((${jsonb}) #>> '{}')::${storage}`, type };
}
function keyOf({ name }, place) {
  return name?.toLowerCase() ?? `_field_${place + 1}`;
}
function fieldsOf({ sql, type }) {
  return (0, import_dialects_types_shared.shapeOf)(type).parts.map((part, place) => ({
    ...unpacked(`${sql} -> ${(0, import_sql_quoting_shared.quoteText)(keyOf(part, place))}`, part.type),
    name: part.name
  }));
}
function joinedInChunks(build, pieces) {
  const chunks = Array.from(
    { length: Math.ceil(pieces.length / 50) || 1 },
    (_, at) => pieces.slice(at * 50, at * 50 + 50)
  );
  return `(${chunks.map((chunk) => `${build}(${chunk.join(", ")})`).join(" || ")})`;
}
function structOf(fields) {
  const pairs = fields.map((field, place) => `${(0, import_sql_quoting_shared.quoteText)(keyOf(field, place))}, ${field.sql}`);
  return { sql: joinedInChunks("jsonb_build_object", pairs), type: (0, import_dialects_types_shared.composed)("struct", fields) };
}
function fieldNamed(struct, name) {
  const field = fieldsOf(struct).find((own, place) => keyOf(own, place) === name);
  if (field) return field;
  throw new import_sql_errors_shared.InvalidSql(`The struct has no field \`${name}\`.`, "42703");
}
var SIGNATURE = /^(?:(aggregate|ordered|window|table) )?([^(]+)\((.*?)\)(?: -> (.+))?$/s;
var PARAMETER = /^(?:(\w+): )?(.+?)(\?|\.\.\.| = (.*))?$/s;
function defaultOf(written) {
  if (written === "null") return NULL;
  if (written.startsWith("'")) return text(written.slice(1, -1));
  return literal(written === "true" || written === "false" ? "bool" : "int", written);
}
function parameterOf(written) {
  const [, name, pattern = "", suffix, fallback] = PARAMETER.exec(written) ?? [];
  const repeats = suffix === "...";
  const isOptional = suffix !== void 0 && !repeats;
  return { name, pattern, isOptional, repeats, fallback: fallback === void 0 ? void 0 : defaultOf(fallback) };
}
function namesIn(signature) {
  const names = SIGNATURE.exec(signature)?.[2];
  if (names === void 0) throw new Error(`The signature ${signature} cannot be read.`);
  return names.startsWith("|") ? [names] : names.split("|");
}
function overloadOf(signature, rule) {
  const [, form = "scalar", , parameters = "", returns = "unknown"] = SIGNATURE.exec(signature) ?? [];
  return {
    form,
    names: namesIn(signature),
    parameters: (0, import_dialects_types_shared.splitList)(parameters).map(parameterOf),
    returns,
    rule
  };
}
function pick(rules, names) {
  const wanted = new Set(names.split(/\s+/));
  const kept = Object.entries(rules).flatMap(([signature, rule]) => {
    const all = namesIn(signature);
    const own = all.filter((name) => wanted.has(name));
    return own.length > 0 ? [[signature.replace(`${all.join("|")}(`, `${own.join("|")}(`), rule]] : [];
  });
  return Object.fromEntries(kept);
}
var ownNodes = (root) => (0, import_sql_walk_shared.nodesIn)(root, (node) => !(0, import_sql_walk_shared.isQuery)(node));
var isWindow = (node) => node.kind === "call" && node.over !== void 0;
function withAliases(root, select, binding) {
  const found = new Set(ownNodes(root));
  for (const node of found) {
    const source = binding.columnOf(node)?.source;
    if (source?.kind !== "selected" || source.select !== select) continue;
    for (const part of ownNodes(source.expression)) found.add(part);
  }
  return [...found];
}
function withInnerWindows(select, expressions, filtered) {
  const { binding, caller } = expressions;
  const { nestsWindows } = caller.dialect;
  const windowsIn = (part) => withAliases(part, select, binding).filter((node) => node !== part && isWindow(node));
  const hiddenIn = (node) => {
    if (node.kind === "quantified" && !(0, import_sql_walk_shared.isQuery)(node.right))
      return withAliases(node.right, select, binding).filter(isWindow);
    return node.kind === "lambda" || isWindow(node) && nestsWindows?.(node) ? windowsIn(node) : [];
  };
  const inner = [...select.items.map(({ expression }) => expression), ...select.qualify ? [select.qualify] : []].flatMap(ownNodes).flatMap(hiddenIn);
  if (inner.length === 0) return void 0;
  if (select.groupBy.length > 0 || select.groupAll)
    throw new import_sql_errors_shared.UnsupportedSql(
      "A window inside another, a lambda or `in` is not translated beside `group by`.",
      inner[0]?.at
    );
  const deep = inner.find((call) => windowsIn(call).length > 0);
  if (deep) throw new import_sql_errors_shared.UnsupportedSql("Windows that are nested three deep are not translated.", deep.at);
  const alias = expressions.names.fresh("w");
  const passed = [];
  const outside = (value) => ({
    type: value.type,
    sql: `${alias}.c${passed.push(`${value.sql} as c${passed.length + 1}`)}`
  });
  const from = filtered();
  for (const call of new Set(inner)) expressions.computed.set(call, outside(expressions.value(call)));
  for (const item of select.from.flatMap(import_sql_walk_shared.itemsIn))
    for (const column of binding.rangeOf(item)?.columns ?? [])
      expressions.columns.set(column, outside(expressions.ofColumn(column)));
  return `from (select ${passed.join(", ")} ${from}) ${alias}`;
}
var PLAIN = /^(\0\d+\0)*(\$\d+|[\w."]+|'[^']{0,40}')(::\w+(\(\d+,\d+\))?)?$/;
function closingBracket(text2, from) {
  for (let [at, depth] = [from, 1]; at < text2.length; at++) {
    if (text2[at] === "(") depth++;
    if (text2[at] === ")" && --depth === 0) return at;
  }
  throw new Error(`A bracket is open in the template ${text2}`);
}
function piecesOf(text2) {
  const mark = /@([a-z][\w.]*)\(/.exec(text2);
  if (!mark) return [text2];
  const start = mark.index + mark[0].length;
  const end = closingBracket(text2, start);
  const [, args = "", orderBy, where] = /^(.*?)(?: order by (.*?))?(?: where (.*))?$/s.exec(text2.slice(start, end)) ?? [];
  return [text2.slice(0, mark.index), { name: mark[1] ?? "", args, orderBy, where }, ...piecesOf(text2.slice(end + 1))];
}
var templates = /* @__PURE__ */ new Map();
function parsed(text2) {
  let template = templates.get(text2);
  if (!template) {
    const uses = [...text2.matchAll(/\$(\d+)/g)].map(([, place]) => Number(place) - 1);
    const repeated = uses.filter((place, at) => uses.indexOf(place) < at);
    template = { pieces: piecesOf(text2), repeated, hasQuery: /\bselect\b/.test(text2) };
    templates.set(text2, template);
  }
  return template;
}
function substituted(text2, values) {
  return text2.replace(/\$(\d+)/g, (_, place) => values[Number(place) - 1]?.sql ?? "null");
}
function markedSql({ name, args, orderBy, where }, values, clauses) {
  const order = orderBy ? substituted(orderBy, values) : args === "*" ? "" : sortSql(clauses.orderBy ?? []);
  const conditions = [where && `(${substituted(where, values)})`, clauses.filter?.sql].filter(Boolean);
  return (0, import_sql_postgres_builtins_shared.words)(
    `${name}(${(0, import_sql_postgres_builtins_shared.words)(clauses.distinct && "distinct", substituted(args, values), order && `order by ${order}`)})`,
    conditions.length > 0 && `filter (where ${conditions.join(" and ")})`,
    clauses.over && `over (${windowSql(clauses.over)})`
  );
}
function parameterList(values) {
  return `(${values.map(({ type }) => (0, import_dialects_types_shared.storageOf)(type)).join(", ")})`;
}
function callSql(name, values) {
  return `${name}(${values.map(({ sql }) => sql).join(", ")})`;
}
var MOST_ARGUMENTS = 100;
function fill(type, text2, values, clauses) {
  const { pieces, repeated, hasQuery } = parsed(text2);
  const storage = (0, import_dialects_types_shared.storageOf)(type);
  const isCostly = hasQuery || repeated.some((place) => !PLAIN.test(values[place]?.sql ?? ""));
  if (isCostly && pieces.length === 1 && values.length <= MOST_ARGUMENTS) {
    const body = substituted(
      text2,
      values.map((_, place) => ({ sql: `$${place + 1}` }))
    );
    const name = (0, import_dialects_rules_routines_shared.routine)("f", `${parameterList(values)} returns ${storage}`, `select (${body})::${storage}`);
    return { sql: `${callSql(name, values)}${(0, import_dialects_types_shared.kindOf)(type) === "decimal" ? `::${storage}` : ""}`, type };
  }
  const sql = pieces.map(
    (piece) => typeof piece === "string" ? substituted(piece, values) : markedSql(piece, values, clauses)
  );
  return { sql: type === "bool" ? `(${sql.join("")})` : `(${sql.join("")})::${storage}`, type };
}
