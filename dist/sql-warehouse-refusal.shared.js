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
  endsEarly: () => endsEarly,
  readType: () => readType,
  refusal: () => refusal,
  splitDefinitions: () => splitDefinitions,
  syntaxError: () => syntaxError,
  typeNamed: () => typeNamed,
  unreadable: () => unreadable,
  unsupported: () => unsupported,
  wholeType: () => wholeType
});
module.exports = stdin_exports;
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var RARE_WORDS = (0, import_sql_warehouse_tokens_shared.wordSet)(
  `aggregate anonymization any apply asof asymmetric at before both changes cluster collate columns connect connect_by_root contains
  corresponding cycle define differential_privacy directed distribute escape exclude export extend fetch filter final flatten for glob
  graph_table grouping identifier ignore include interval into isnull keep lambda lateral leading limit match match_condition match_recognize
  materialized measures member ml model nocycle normalized notnull nulls of offset only operator ordinality over overflow overlaps pattern
  percent pivot positional prior qualify recursive repeatable replace resample respect sample search semantic_view separator sets similar
  sort stream struct symmetric system_time table tablesample ties top trailing transform try unnest unpivot values variadic window
  within without zone`
);
var COMMON_SIGNS = (0, import_sql_warehouse_tokens_shared.wordSet)(", . ; = <> != < > <= >= + - * / % || :: ( [");
var AFTER_NAME = (0, import_sql_warehouse_tokens_shared.wordSet)(", as = <> != < > <= >= :: . from");
var WORDS_BEFORE = 3;
var QUOTE_LENGTH = 40;
function quote({ sql }, from, to = sql.length) {
  const [line = ""] = sql.slice(from, Math.min(to, from + QUOTE_LENGTH)).split("\n");
  return line.trim();
}
function unsupported(construct, at) {
  return new import_sql_errors_shared.UnsupportedSql(`${construct} is not supported.`, at);
}
function unreadable(source, at) {
  return unsupported(`The ${import_sql_dialect_titles_shared.DIALECT_TITLES[source.warehouse]} syntax at "${quote(source, at)}"`, at);
}
function syntaxError(source, token, advice = "") {
  const end = token?.kind === "group" ? token.at + 1 : token?.end;
  const place = token ? `at or near "${quote(source, token.at, end)}"` : "at end of input";
  return new import_sql_errors_shared.InvalidSql(
    `syntax error ${place}${advice && `: ${advice}`}`,
    "42601",
    token?.at ?? source.sql.trimEnd().length
  );
}
function endsEarly(source, last) {
  if (!last) return syntaxError(source, void 0);
  return new import_sql_errors_shared.InvalidSql(
    `syntax error: something is missing after "${quote(source, last.at, last.end)}"`,
    "42601",
    last.at
  );
}
function isRare(tokens, index) {
  const token = tokens[index];
  if (!token || token.key === "") return token?.kind === "parameter";
  if (token.kind === "symbol" && !COMMON_SIGNS.has(token.key)) return token.key < "a" || token.key > "{";
  return RARE_WORDS.has(token.key) && !AFTER_NAME.has((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1));
}
function refusal(source, tokens, index) {
  const token = tokens[index];
  for (let near = index; near >= Math.max(0, index - WORDS_BEFORE); near--) {
    if (near < index && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, near) === ",") break;
    if (isRare(tokens, near)) return unreadable(source, tokens[near]?.at ?? 0);
  }
  return token ? syntaxError(source, token) : endsEarly(source, tokens.at(-1));
}
var ZONES = ["with time zone", "without time zone", "with local time zone"];
var UNITS = ["year", "month", "day", "hour", "minute", "second"];
var SPANS = UNITS.flatMap((from, index) => [...UNITS.slice(index + 1).map((to) => `${from} to ${to}`), from]);
var VARYING = ["varying"];
var ENDINGS = new Map(
  Object.entries({
    double: ["precision"],
    character: VARYING,
    char: VARYING,
    nchar: VARYING,
    binary: VARYING,
    bit: VARYING,
    national: ["character varying", "character"],
    timestamp: ZONES,
    time: ZONES,
    interval: SPANS,
    any: ["type"]
  })
);
var CONTAINERS = ["array", "struct", "map", "object", "row", "range", "union", "table"];
var typeNamed = (name) => ({ name, modifiers: [], isArray: false });
function readAngles(source, tokens, start) {
  const inner = [];
  let depth = 0;
  for (let index = start, token = tokens[index]; token; token = tokens[++index]) {
    for (const key of token.key.startsWith(">>") || token.key === "<>" ? token.key : [token.key]) {
      depth += Number(key === "<") - Number(key === ">");
      if (depth === 0) return [inner.slice(1), index + 1];
      inner.push({ ...token, key });
    }
  }
  throw refusal(source, tokens, tokens.length);
}
function splitDefinitions(tokens) {
  const parts = tokens.length > 0 ? [[]] : [];
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.key === "<" && CONTAINERS.includes((0, import_sql_warehouse_tokens_shared.wordOf)(tokens[index - 1]))) depth++;
    if (token.key.startsWith(">")) depth = Math.max(0, depth - token.key.length);
    if (token.key === "," && depth === 0) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
function readPart(source, tokens, mayBeNamed) {
  const [first, second] = tokens;
  if (!mayBeNamed || !first || !((0, import_sql_warehouse_tokens_shared.isName)(second) || second?.key === ":"))
    return { type: readType(source, tokens, 0)[0] };
  return { name: first.value, type: readType(source, tokens, second.key === ":" ? 2 : 1)[0] };
}
function readEnding(tokens, name, start) {
  const ending = ENDINGS.get(name)?.find((phrase) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, start, phrase));
  return ending ? [`${name} ${ending}`, start + ending.split(" ").length] : [name, start];
}
function readElementType(source, tokens, start) {
  const [path, afterPath] = (0, import_sql_warehouse_tokens_shared.readPath)(
    source.warehouse === "snowflake" ? tokens.slice(start, start + 1) : tokens.slice(start, start + 5),
    0
  );
  const last = path.at(-1);
  if (!last || import_sql_warehouse_keywords_shared.RESERVED.has(last.key) && last.key !== "union") throw refusal(source, tokens, start);
  const [name, next] = readEnding(tokens, last.value.toLowerCase(), start + afterPath);
  const type = { ...typeNamed(name), ...path.length > 1 && { schema: path.at(-2)?.value.toLowerCase() } };
  const bracketed = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[next]);
  const hasAngles = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "<" || (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "<>";
  if (CONTAINERS.includes(name) && (bracketed || hasAngles)) {
    const [inner, end2] = bracketed ? [bracketed, next + 1] : readAngles(source, tokens, next);
    const mayBeNamed = name !== "array" && name !== "map";
    const parts = splitDefinitions(inner).map((part) => readPart(source, part, mayBeNamed));
    return [{ ...type, name: name === "row" ? "struct" : name, parts }, end2];
  }
  if (!bracketed) return [type, next];
  const modifiers = (0, import_sql_warehouse_tokens_shared.splitAt)(bracketed, ",").map(
    (part) => part[0]?.key === "-" ? `-${part[1]?.value}` : (0, import_sql_warehouse_tokens_shared.wordOf)(part[0]) || (part[0]?.value ?? "")
  );
  const [fullName, end] = readEnding(tokens, name, next + 1);
  return [{ ...type, name: fullName, modifiers }, end];
}
function readType(source, tokens, start) {
  let [type, next] = readElementType(source, tokens, start);
  const isArray = () => source.warehouse === "duckdb" ? (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "[" || (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "array" : source.warehouse === "redshift" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "[" && tokens[next]?.items?.length === 0;
  while (isArray()) {
    type = { ...typeNamed("array"), parts: [{ type }] };
    next++;
  }
  return [type, next];
}
function wholeType(source, tokens) {
  const [type, next] = readType(source, tokens, 0);
  if ((0, import_sql_warehouse_tokens_shared.wordOf)(tokens[next + 1]) === "fields") throw unreadable(source, tokens[next]?.at ?? 0);
  if (next < tokens.length) throw refusal(source, tokens, next);
  return type;
}
