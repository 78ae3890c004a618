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
  columnsSql: () => columnsSql,
  generate: () => generate,
  loadGenerated: () => loadGenerated,
  tuplesOf: () => tuplesOf
});
module.exports = stdin_exports;
var import_chunk_7RNUB4F6 = require("./chunk-7RNUB4F6.js");
var import_chunk_QGBWKARV = require("./chunk-QGBWKARV.js");
var import_chunk_X6SY7RJN = require("./chunk-X6SY7RJN.js");
var import_chunk_SDUBCSIA = require("./chunk-SDUBCSIA.js");
var import_chunk_P7M4Q4LS = require("./chunk-P7M4Q4LS.js");
var import_chunk_2MJZAUN6 = require("./chunk-2MJZAUN6.js");
var import_chunk_PNFXG6OY = require("./chunk-PNFXG6OY.js");
var import_chunk_Y77MKDC3 = require("./chunk-Y77MKDC3.js");
var import_chunk_WR5VF5DI = require("./chunk-WR5VF5DI.js");
var import_chunk_3LGNZDZE = require("./chunk-3LGNZDZE.js");
var import_chunk_QTSMBU5Z = require("./chunk-QTSMBU5Z.js");
var import_chunk_UUUYE3JJ = require("./chunk-UUUYE3JJ.js");
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
function createTableSql({ name, fields }) {
  const columns = [...fields.values()].map((field) => `${(0, import_chunk_QTSMBU5Z.quoteName)(field.name)} ${(0, import_chunk_QGBWKARV.sqlTypeOf)(field)}`);
  return `create table ${name} (${columns.join(", ")})`;
}
var Draft = class {
  constructor(connection, parse, schemas, tables) {
    this.connection = connection;
    this.parse = parse;
    this.schemas = schemas;
    this.tables = tables;
  }
  connection;
  parse;
  schemas;
  tables;
  /** How many statements templates have sent. */
  questions = 0;
  isOpen = false;
  waiting = [];
  /** The transaction starts only if the work needs it. */
  async during(work) {
    this.isOpen = false;
    this.waiting = [
      ...[...this.schemas].map((schema) => `create schema if not exists ${(0, import_chunk_QTSMBU5Z.quoteName)(schema)}`),
      ...this.tables.map(createTableSql)
    ];
    try {
      return await work();
    } finally {
      if (this.isOpen) await this.connection.query("rollback");
    }
  }
  /** Adds a view, in time for the next question. */
  promise(name, sql) {
    this.waiting.push(`create view ${name} as ${sql}
`);
  }
  async catchUp() {
    if (!this.isOpen) await this.connection.query("begin");
    this.isOpen = true;
    for (const sql of this.waiting.splice(0)) await this.attempt(sql);
  }
  /** Gives Postgres's refusal, if there is one, with the offset in bytes of the place in `sql` that it points at. */
  async view(name, sql) {
    await this.catchUp();
    const start = name === void 0 ? "explain " : `create view ${name} as `;
    const error = await this.attempt(`${start}${sql}
`);
    if (!error) return void 0;
    const { position, sql: sent } = error.fields;
    const before = position === void 0 ? void 0 : [...sent].slice(0, position - 1).join("");
    return {
      error,
      at: before === void 0 ? void 0 : Buffer.byteLength(before.slice(sent.indexOf(start) + start.length))
    };
  }
  async hasFunction(name) {
    const { rows } = await this.connection.query(`select 1 from pg_catalog.pg_proc where proname = ${(0, import_chunk_QTSMBU5Z.quoteText)(name)}`);
    return rows.length > 0;
  }
  /** A template may only read here, as anything else could end the transaction. */
  async query(sql) {
    this.questions++;
    if (!this.parse(sql).every(({ stmt }) => stmt && "SelectStmt" in stmt))
      throw new import_chunk_OGUEMIMN.UserError("Only a `select` can run while source columns are inferred.");
    await this.catchUp();
    await this.connection.query("savepoint question");
    try {
      return await this.connection.query(sql);
    } finally {
      await this.connection.query("rollback to question; release question");
    }
  }
  async begin() {
  }
  async commit() {
  }
  async attempt(sql) {
    try {
      await this.connection.query(`savepoint attempt; ${sql}; release attempt`);
      return void 0;
    } catch (error) {
      if (!(error instanceof import_chunk_UUUYE3JJ.SqlError)) throw error;
      await this.connection.query("rollback to attempt; release attempt");
      return error;
    }
  }
};
var SIGNATURES = [
  ["lower upper initcap btrim ltrim rtrim trim replace regexp_replace translate unaccent", ["text"], "kept"],
  ["left right lpad rpad repeat substr", ["text", "integer"], "text"],
  ["substring split_part md5 reverse overlay string_agg", ["text"], "text"],
  ["length char_length character_length octet_length ascii", ["text"], "integer"],
  ["position strpos", ["text", "text"], "integer"],
  ["starts_with regexp_like", ["text"], "boolean"],
  ["string_to_array regexp_split_to_array regexp_match regexp_matches", ["text"], "text[]"],
  ["concat concat_ws format to_char", [], "text"],
  ["sum avg stddev stddev_pop stddev_samp variance var_pop var_samp sqrt ln log exp sign", ["numeric"], "numeric"],
  ["round trunc floor ceil ceiling abs", ["numeric"], "kept"],
  ["power pow mod div corr covar_pop regr_slope atan2", ["numeric", "numeric"], "numeric"],
  ["radians degrees sin cos tan asin acos width_bucket", ["numeric"], "numeric"],
  ["count row_number rank dense_rank ntile", [], "integer"],
  ["min max any_value lag lead first_value last_value nth_value", [], "same"],
  ["bool_or bool_and every", ["boolean"], "boolean"],
  ["date_trunc", [void 0, "timestamp"], "timestamp"],
  ["timezone", [void 0, "timestamp"], "timestamp"],
  ["date_part extract", [void 0, "timestamp"], "numeric"],
  ["age", ["timestamp", "timestamp"], "interval"],
  ["now clock_timestamp statement_timestamp", [], "timestamp"],
  ["make_date", ["integer", "integer", "integer"], "date"],
  ["make_interval", [], "interval"],
  ["array_length cardinality", ["text[]"], "integer"],
  ["array_to_string unnest", ["text[]"], "text"]
];
var MOST_PIECES = 20;
var BY_NAME = new Map(SIGNATURES.flatMap((signature) => signature[0].split(" ").map((name) => [name, signature])));
function cast(term, kind) {
  if (kind === void 0 || kind === "text") return (0, import_chunk_QGBWKARV.converted)(term, kind);
  for (const field of term.typedBy) field.vote(kind, import_chunk_QGBWKARV.WEIGHT.cast);
  if (term.kind === void 0 || term.kind === "text") {
    for (const field of term.carries.length > 0 || !term.kind ? term.carries : term.parts)
      if (field.content !== "integer") field.content = kind;
  }
  return (0, import_chunk_QGBWKARV.converted)(term, kind);
}
function jsonMember(reading, term, path, kind) {
  for (const field of term.typedBy) if (!field.votes.has("json")) reading.need((0, import_chunk_QGBWKARV.termOf)(field), "jsonb");
  const members = term.carries.map(
    (field) => path.reduce((owner, key) => owner.member(/^-?\d+$/.test(key) ? import_chunk_QGBWKARV.ITEM : key), field)
  );
  const value = (0, import_chunk_QGBWKARV.computed)([term], kind);
  return { ...value, carries: members, parts: members, nullWith: [...value.nullWith, ...members] };
}
function piece(whole, { literal: separator }, place) {
  const result = (0, import_chunk_QGBWKARV.computed)([whole], "text");
  const index = Number(place?.literal);
  if (!separator || !(index >= 1 && index <= MOST_PIECES)) return result;
  const fields = whole.carries.filter(
    (field) => (field.separator ?? separator) === separator && (field.separator || field.members.size === 0)
  );
  for (const field of fields) {
    field.separator = separator;
    for (let earlier = 1; earlier <= Math.max(index, 2); earlier++) field.member(String(earlier));
  }
  return { ...result, carries: fields.map((field) => field.member(String(index))) };
}
function jsonCall(reading, name, [first = import_chunk_QGBWKARV.OPAQUE, ...rest]) {
  const [, family, action] = /^(jsonb?)_(extract_path|array_elements|array_length|each|object_keys|typeof)/.exec(name) ?? [];
  if (action === void 0) return void 0;
  const kind = family === "json" ? "json" : "jsonb";
  reading.need(first, kind);
  const path = action.startsWith("array") ? ["0"] : rest.map(({ literal }) => literal ?? "key");
  const member = jsonMember(reading, first, path, name.endsWith("_text") ? "text" : kind);
  if (action === "array_length") return (0, import_chunk_QGBWKARV.computed)([first], "integer");
  return action === "extract_path" || action === "array_elements" ? member : (0, import_chunk_QGBWKARV.computed)([first]);
}
function parsingCall(reading, name, [first = import_chunk_QGBWKARV.OPAQUE, format]) {
  if (name === "date") return cast(first, "date");
  const kind = { to_date: "date", to_timestamp: "timestamp", to_number: "numeric" }[name];
  if (kind === void 0) return void 0;
  reading.need(first, format ? "text" : "numeric");
  for (const field of first.carries) {
    field.content = kind;
    field.format = format ? format.literal : "epoch";
  }
  return format ? (0, import_chunk_QGBWKARV.converted)(first, kind) : (0, import_chunk_QGBWKARV.computed)([first], kind);
}
function call(reading, name, args) {
  const special = jsonCall(reading, name, args) ?? parsingCall(reading, name, args);
  if (special) return special;
  const [first = import_chunk_QGBWKARV.OPAQUE, second = import_chunk_QGBWKARV.OPAQUE] = args;
  if (name === "generate_series") return (0, import_chunk_QGBWKARV.computed)([], reading.unite(args.slice(0, 2)).kind);
  const [, takes = [], gives] = BY_NAME.get(name) ?? [];
  for (const [index, kind] of takes.entries()) if (kind) reading.need(args[index], kind);
  if (name === "to_char")
    reading.need(
      first,
      /[90]/.test(second.literal ?? "") && !/YY|MM|DD/i.test(second.literal ?? "") ? "numeric" : "timestamp"
    );
  if (/^(hour|minute|second)/i.test(first.literal ?? "")) for (const field of second.typedBy) field.hasTime = true;
  const cleans = /^(lower|upper|initcap)$/.test(name) ? "case" : /^[blr]?trim$/.test(name) ? "spaces" : void 0;
  if (cleans && args.length === 1) for (const field of first.carries) field.untidy.add(cleans);
  if (name === "split_part") return piece(first, second, args[2]);
  if (gives === "same") return { ...first, literal: void 0, regrouped: true };
  if (gives === "kept") return { ...(0, import_chunk_QGBWKARV.converted)(first, takes[0]), suspects: (0, import_chunk_QGBWKARV.isNumber)(takes[0]) ? first.suspects : [] };
  if (name === "timezone" || name === "date_trunc" && first.literal === "day") return (0, import_chunk_QGBWKARV.converted)(second, gives);
  if (name === "age") (0, import_chunk_QGBWKARV.order)(second, first);
  const result = (0, import_chunk_QGBWKARV.computed)(args, gives);
  if (name === "now") return { ...result, isNow: true };
  if (name === "left" || name === "right") return { ...result, cutFrom: first.carries };
  if (name === "count" || name.startsWith("concat")) return { ...result, nullWith: [] };
  return gives === "numeric" && first.literal?.toLowerCase() === "year" ? { ...result, yearOf: second.carries } : result;
}
var likelyKind = ({ kind, typedBy: [field] }) => kind ?? (field && (0, import_chunk_QGBWKARV.kindOf)(field));
function sum(reading, left, operator, right) {
  const sides = [left, right];
  const [leftKind, rightKind] = sides.map(likelyKind);
  if (rightKind === "interval" || leftKind === "interval") {
    if (leftKind === rightKind) return (0, import_chunk_QGBWKARV.computed)(sides, "interval");
    reading.need(rightKind === "interval" ? left : right, "timestamp");
    return (0, import_chunk_QGBWKARV.computed)(sides, "timestamp");
  }
  if (operator === "-" && ((0, import_chunk_QGBWKARV.isMoment)(rightKind) || (0, import_chunk_QGBWKARV.isMoment)(leftKind) && !(0, import_chunk_QGBWKARV.isNumber)(rightKind))) {
    for (const field of (0, import_chunk_QGBWKARV.gather)(sides, "typedBy"))
      field.vote((0, import_chunk_QGBWKARV.isMoment)(leftKind) ? leftKind ?? "date" : "date", import_chunk_QGBWKARV.WEIGHT.cast);
    (0, import_chunk_QGBWKARV.order)(right, left);
    return { ...(0, import_chunk_QGBWKARV.computed)(sides), between: (0, import_chunk_QGBWKARV.gather)(sides, "typedBy") };
  }
  if ((0, import_chunk_QGBWKARV.isMoment)(leftKind)) {
    if (right.literal === void 0 || right.kind) reading.need(left, "date");
    reading.need(right, "integer");
    return (0, import_chunk_QGBWKARV.computed)(sides, left.kind);
  }
  for (const side of sides) reading.need(side, "numeric");
  return (0, import_chunk_QGBWKARV.computed)(sides, sides.some((side) => side.typedBy.length > 0 || (0, import_chunk_QGBWKARV.isNumber)(side.kind)) ? "numeric" : void 0);
}
function product(reading, left, operator, right) {
  const sides = [left, right];
  for (const side of sides) reading.need(side, "numeric");
  if (operator === "/" || operator === "%") for (const field of right.typedBy) field.isDivisor = true;
  return (0, import_chunk_QGBWKARV.computed)(sides, sides.some(({ kind }) => kind === "interval") ? "interval" : "numeric");
}
function operate(reading, left, operator, right) {
  const sides = [left, right];
  if (operator === "+" || operator === "-") return sum(reading, left, operator, right);
  if (["*", "/", "%", "^"].includes(operator)) return product(reading, left, operator, right);
  if (["->", "->>", "#>", "#>>", "?"].includes(operator)) {
    const key = right.literal ?? "key";
    const path = operator.startsWith("#") ? key.replace(/[{}" ]/g, "").split(",").filter(Boolean) : [key];
    const member = jsonMember(reading, left, path, operator.endsWith(">>") ? "text" : "jsonb");
    return operator === "?" ? (0, import_chunk_QGBWKARV.computed)(sides, "boolean") : member;
  }
  if (operator === "||") {
    const whole = sides.find(({ kind }) => (0, import_chunk_QGBWKARV.isJson)(kind) || kind === "text[]")?.kind;
    return (0, import_chunk_QGBWKARV.computed)(sides, whole ?? "text");
  }
  if (!/^!?~/.test(operator)) return (0, import_chunk_QGBWKARV.computed)(sides);
  reading.need(left, "text");
  return (0, import_chunk_QGBWKARV.computed)(sides, "boolean");
}
function constant({ ival, fval, boolval, sval }) {
  if (ival) return { ...import_chunk_QGBWKARV.OPAQUE, kind: "integer", literal: String(ival.ival ?? 0) };
  if (fval) return { ...import_chunk_QGBWKARV.OPAQUE, kind: "numeric", literal: fval.fval };
  if (boolval) return { ...import_chunk_QGBWKARV.OPAQUE, kind: "boolean", literal: String(boolval.boolval ?? false) };
  return { ...import_chunk_QGBWKARV.OPAQUE, literal: sval && (sval.sval ?? "") };
}
function itemsOf(node) {
  if (node && "List" in node) return node.List.items ?? [];
  if (node && "A_ArrayExpr" in node) return node.A_ArrayExpr.elements ?? [];
  return node ? [node] : [];
}
function kindOfCast({ typeName }) {
  return typeName?.arrayBounds ? "text[]" : (0, import_chunk_QGBWKARV.kindOfType)((0, import_chunk_QGBWKARV.namesIn)(typeName?.names).at(-1) ?? "");
}
var Expressions = class {
  constructor(scope, subquery) {
    this.scope = scope;
    this.subquery = subquery;
    this.reading = scope.reading;
  }
  scope;
  subquery;
  reading;
  term(node, keeps) {
    if (!node) return import_chunk_QGBWKARV.OPAQUE;
    const at = Object.values(node)[0].location;
    const term = this.evaluate(node, keeps, at);
    for (const field of term.parts) this.reading.fields.add(field);
    return { ...term, at };
  }
  condition(node, keeps) {
    const term = this.term(node, keeps);
    this.reading.need(term, "boolean");
    this.reading.suspect(term.at, [term]);
    (0, import_chunk_QGBWKARV.noteValue)(this.reading, term, String(keeps ?? true), keeps === void 0 ? void 0 : true);
    return term;
  }
  all(nodes) {
    return (nodes ?? []).map((node) => this.term(node));
  }
  evaluate(node, keeps, at) {
    const { reading } = this;
    if ("ColumnRef" in node) return this.scope.column((0, import_chunk_QGBWKARV.namesIn)(node.ColumnRef.fields));
    if ("A_Const" in node) return constant(node.A_Const);
    if ("TypeCast" in node) return this.typeCast(node.TypeCast, at);
    if ("A_Expr" in node) return this.operation(node.A_Expr, keeps);
    if ("FuncCall" in node) return this.functionCall(node.FuncCall);
    if ("CaseExpr" in node) return this.choice(node.CaseExpr);
    if ("SubLink" in node) return this.subLink(node.SubLink, keeps);
    if ("BoolExpr" in node) {
      const { boolop } = node.BoolExpr;
      const isNoRule = reading.test && boolop === (keeps ? "AND_EXPR" : "OR_EXPR");
      const inner = boolop === "NOT_EXPR" ? (0, import_chunk_QGBWKARV.opposite)(keeps) : isNoRule ? void 0 : keeps;
      return (0, import_chunk_QGBWKARV.computed)(
        (node.BoolExpr.args ?? []).map((arg) => this.condition(arg, inner)),
        "boolean"
      );
    }
    if ("NullTest" in node) {
      const { arg, nulltesttype } = node.NullTest;
      (0, import_chunk_QGBWKARV.noteValue)(reading, this.term(arg), null, nulltesttype === "IS_NULL" ? keeps : (0, import_chunk_QGBWKARV.opposite)(keeps));
      return (0, import_chunk_QGBWKARV.computed)([], "boolean");
    }
    if ("BooleanTest" in node) {
      const { arg, booltesttype } = node.BooleanTest;
      this.condition(arg, booltesttype === "IS_TRUE" || booltesttype === "IS_NOT_FALSE" ? keeps : (0, import_chunk_QGBWKARV.opposite)(keeps));
      return (0, import_chunk_QGBWKARV.computed)([], "boolean");
    }
    if ("CoalesceExpr" in node) {
      const args = this.all(node.CoalesceExpr.args);
      return { ...reading.unite(args), carries: args[0]?.carries ?? [], nullWith: args.at(-1)?.nullWith ?? [] };
    }
    if ("MinMaxExpr" in node) return { ...reading.unite(this.all(node.MinMaxExpr.args)), carries: [] };
    if ("SQLValueFunction" in node) {
      const { op = "" } = node.SQLValueFunction;
      const kind = op.endsWith("DATE") ? "date" : op.includes("TIMESTAMP") ? "timestamp" : void 0;
      return { ...(0, import_chunk_QGBWKARV.computed)([], kind), isNow: kind !== void 0 };
    }
    return (0, import_chunk_QGBWKARV.computed)(this.within(Object.values(node)[0]));
  }
  /** Any other syntax says nothing of types, but the columns in it must exist. */
  within(value) {
    if (typeof value !== "object" || value === null) return [];
    return Object.values(value).flatMap((child) => {
      const isNode = typeof child === "object" && child !== null && /^[A-Z]/.test(Object.keys(child)[0] ?? "");
      return isNode ? this.term(child) : this.within(child);
    });
  }
  typeCast(node, at) {
    const [inner, kind] = [this.term(node.arg), kindOfCast(node)];
    this.reading.suspect(at, [inner]);
    if (inner.literal !== void 0) this.reading.suspect(inner.at, []);
    const [size, scale] = this.all(node.typeName?.typmods).map(({ literal }) => Number(literal));
    for (const field of size === void 0 ? [] : inner.carries) {
      if (kind === "text") field.longest = Math.min(field.longest, size ?? Infinity);
      if (kind === "numeric")
        field.allowed.narrow("most", 10 ** ((size ?? 0) - (scale ?? 0)) - 10 ** -Math.min(scale ?? 0, 2));
    }
    return cast(inner, kind);
  }
  operation({ kind = "AEXPR_OP", name, lexpr, rexpr, location }, keeps) {
    const { reading } = this;
    const operator = (0, import_chunk_QGBWKARV.namesIn)(name).at(-1) ?? "";
    const left = lexpr ? this.term(lexpr) : (0, import_chunk_QGBWKARV.computed)([], "integer");
    const rights = this.all(kind === "AEXPR_OP" && rexpr ? [rexpr] : itemsOf(rexpr));
    const [right = import_chunk_QGBWKARV.OPAQUE, upper = import_chunk_QGBWKARV.OPAQUE] = rights;
    for (const at of [location, ...rights.map((term) => term.at)]) reading.suspect(at, [left, ...rights]);
    if (kind === "AEXPR_NULLIF") {
      if (right.kind || right.literal === void 0) reading.unite([left, right]);
      else reading.need(left, "text");
      return { ...left, literal: void 0 };
    }
    if (kind.includes("BETWEEN")) {
      const isTrue = kind.includes("NOT") ? (0, import_chunk_QGBWKARV.opposite)(keeps) : keeps;
      const inside = isTrue === !reading.test ? isTrue : void 0;
      (0, import_chunk_QGBWKARV.compare)(reading, left, ">=", right, inside);
      (0, import_chunk_QGBWKARV.compare)(reading, left, "<=", upper, inside);
    } else if (kind.includes("LIKE")) {
      reading.need(left, "text");
      if (right.literal !== void 0)
        (0, import_chunk_QGBWKARV.noteValue)(reading, left, (0, import_chunk_QGBWKARV.matchOf)(right.literal), operator.startsWith("!") ? (0, import_chunk_QGBWKARV.opposite)(keeps) : keeps);
    } else if (kind.startsWith("AEXPR_OP_") && rexpr && !("A_ArrayExpr" in rexpr)) reading.need(right, "text[]");
    else if ((0, import_chunk_QGBWKARV.isComparison)(operator)) {
      for (const item of rights)
        (0, import_chunk_QGBWKARV.compare)(reading, left, operator, item, kind === "AEXPR_DISTINCT" ? (0, import_chunk_QGBWKARV.opposite)(keeps) : keeps);
    } else return operate(reading, left, operator, right);
    return (0, import_chunk_QGBWKARV.computed)([left, ...rights], "boolean");
  }
  functionCall({ funcname, args, agg_filter, agg_order, agg_within_group, over, location }) {
    const name = (0, import_chunk_QGBWKARV.namesIn)(funcname).at(-1) ?? "";
    const terms = this.all(args);
    this.condition(agg_filter, void 0);
    const ordered = this.within(agg_order);
    if (agg_within_group && name === "percentile_cont") for (const term of ordered) this.reading.need(term, "numeric");
    const partition = this.all(over?.partitionClause);
    this.within(over?.orderClause);
    if (name === "row_number" && partition.length === 1)
      for (const field of (0, import_chunk_QGBWKARV.gather)(partition, "carries")) field.deduplicated = true;
    this.reading.suspect(location, [...terms, ...ordered]);
    return call(this.reading, name, terms);
  }
  choice({ arg, args = [], defresult }) {
    const subject = arg && this.term(arg);
    const results = args.flatMap((branch) => {
      if (!("CaseWhen" in branch)) return [];
      const { expr, result, location } = branch.CaseWhen;
      if (subject) {
        (0, import_chunk_QGBWKARV.compare)(this.reading, subject, "=", this.term(expr), void 0);
        this.reading.suspect(location, [subject]);
      } else this.condition(expr, void 0);
      return this.term(result);
    });
    const otherwise = defresult ? [this.term(defresult)] : [];
    return { ...this.reading.unite([...results, ...otherwise]), carries: [], nullWith: (0, import_chunk_QGBWKARV.gather)(otherwise, "nullWith") };
  }
  subLink({ subLinkType, testexpr, subselect, location }, keeps) {
    const shape = subselect && "SelectStmt" in subselect ? this.subquery(subselect.SelectStmt, this.scope) : void 0;
    const first = shape?.columns[0]?.[1] ?? import_chunk_QGBWKARV.OPAQUE;
    if (subLinkType === "EXPR_SUBLINK") return { ...first, carries: [], regrouped: true };
    if (testexpr) {
      const tested = this.term(testexpr);
      this.reading.suspect(location, [tested, first]);
      (0, import_chunk_QGBWKARV.compare)(this.reading, tested, "=", first, keeps !== void 0);
    }
    return (0, import_chunk_QGBWKARV.converted)(import_chunk_QGBWKARV.OPAQUE, subLinkType === "ARRAY_SUBLINK" ? void 0 : "boolean");
  }
};
function impliedName(node) {
  if (node && "ColumnRef" in node) return (0, import_chunk_QGBWKARV.namesIn)(node.ColumnRef.fields).at(-1) ?? "";
  if (node && "TypeCast" in node) return impliedName(node.TypeCast.arg);
  if (node && "FuncCall" in node) return (0, import_chunk_QGBWKARV.namesIn)(node.FuncCall.funcname).at(-1) ?? "";
  return node && "CoalesceExpr" in node ? "coalesce" : "?column?";
}
function renamed(shape, names) {
  const given = (0, import_chunk_QGBWKARV.namesIn)(names).map((name, index) => [name, shape.columns[index]?.[1] ?? import_chunk_QGBWKARV.OPAQUE]);
  return { ...shape, columns: [...given, ...shape.columns.slice(given.length)] };
}
function marked(shape, path) {
  return {
    ...shape,
    columns: shape.columns.map(([name, term]) => [name, { ...term, ...path }]),
    open: shape.open.map((opening) => ({ ...opening, ...path }))
  };
}
function requiredNotNull(node) {
  if (node && "BoolExpr" in node && node.BoolExpr.boolop === "AND_EXPR")
    return (node.BoolExpr.args ?? []).flatMap(requiredNotNull);
  return node && "NullTest" in node && node.NullTest.nulltesttype === "IS_NOT_NULL" ? itemsOf(node.NullTest.arg) : [];
}
var Queries = class {
  constructor(reading, relations, introspects) {
    this.reading = reading;
    this.relations = relations;
    this.introspects = introspects;
  }
  reading;
  relations;
  introspects;
  select = (select, outer) => {
    const scope = new import_chunk_QGBWKARV.Scope(this.reading, outer);
    for (const node of select.withClause?.ctes ?? []) {
      if (!("CommonTableExpr" in node)) continue;
      const { ctename = "", ctequery, aliascolnames } = node.CommonTableExpr;
      const query = ctequery && "SelectStmt" in ctequery ? ctequery.SelectStmt : {};
      if (select.withClause?.recursive && query.larg)
        scope.ctes.set(ctename, renamed(this.select(query.larg, scope), aliascolnames));
      scope.ctes.set(ctename, renamed(this.select(query, scope), aliascolnames));
    }
    if (select.larg && select.rarg) return this.union(this.select(select.larg, scope), this.select(select.rarg, scope));
    const expressions = new Expressions(scope, this.select);
    if (!select.valuesLists) return this.plainSelect(select, scope, expressions);
    const rows = select.valuesLists.map((row) => itemsOf(row).map((cell) => expressions.term(cell)));
    const columns = (rows[0] ?? []).map(
      (_, index) => [`column${index + 1}`, this.reading.unite(rows.map((row) => row[index] ?? import_chunk_QGBWKARV.OPAQUE))]
    );
    return { columns, open: [] };
  };
  union(left, right) {
    const columns = left.columns.map(
      ([name, term], index) => [name, this.reading.unite([term, right.columns[index]?.[1] ?? import_chunk_QGBWKARV.OPAQUE])]
    );
    const open = left.open.map((opening, index) => ({
      ...opening,
      tables: [.../* @__PURE__ */ new Set([...opening.tables, ...right.open[index]?.tables ?? []])]
    }));
    for (const { tables } of open)
      for (const name of new Set(tables.flatMap(({ fields }) => [...fields.keys()])))
        (0, import_chunk_QGBWKARV.columnOf)([{ columns: [], open: [{ tables }] }], name, this.reading);
    return { ...left, columns, open };
  }
  plainSelect(select, scope, expressions) {
    for (const item of select.fromClause ?? []) this.from(item, scope, expressions);
    const targets = (select.targetList ?? []).flatMap(
      (node) => "ResTarget" in node ? this.target(node.ResTarget, scope, expressions) : []
    );
    const keeps = this.reading.test && scope.outer ? void 0 : true;
    const filtered = expressions.condition(select.whereClause, keeps).parts;
    expressions.condition(select.havingClause, void 0);
    expressions.within(select.windowClause);
    const sifted = (0, import_chunk_QGBWKARV.gather)(
      requiredNotNull(select.whereClause).map((node) => expressions.term(node)),
      "carries"
    );
    const columns = targets.flatMap((target) => target.columns).map(
      ([name, term]) => [
        name,
        {
          ...term,
          filtered: [...filtered, ...term.filtered ?? []],
          nullWith: term.nullWith.filter((field) => !sifted.includes(field))
        }
      ]
    );
    const keys = [...select.groupClause ?? [], ...select.sortClause ?? [], ...select.distinctClause ?? []];
    for (const key of keys) {
      const node = "SortBy" in key ? key.SortBy.node : key;
      const isOutput = node && "ColumnRef" in node && columns.some(([name]) => name === (0, import_chunk_QGBWKARV.namesIn)(node.ColumnRef.fields).join());
      if (node && !isOutput && Object.keys(node).length > 0) expressions.term(node);
    }
    const shape = {
      columns,
      open: targets.flatMap(({ open }) => open),
      partial: targets.some(({ partial }) => partial)
    };
    const [picked, ...alsoPicked] = select.distinctClause ?? [];
    const isDistinct = picked !== void 0 && columns.length === 1;
    if (picked && "ColumnRef" in picked && alsoPicked.length === 0) {
      const name = (0, import_chunk_QGBWKARV.namesIn)(picked.ColumnRef.fields).join();
      const key = columns.find(([own]) => own === name)?.[1] ?? expressions.term(picked);
      for (const field of key.carries) field.deduplicated = true;
    }
    return marked(shape, {
      ...scope.ranges.length > 1 && { joined: true },
      ...(select.groupClause || isDistinct) && { regrouped: true }
    });
  }
  target({ name, val }, scope, expressions) {
    const path = val && "ColumnRef" in val ? (0, import_chunk_QGBWKARV.namesIn)(val.ColumnRef.fields) : [];
    if (path.at(-1) === "*") {
      if (path.length > 1) return scope.range(path.at(-2) ?? "") ?? import_chunk_QGBWKARV.UNKNOWN_SHAPE;
      const { shapes, merged } = scope;
      return {
        columns: [...merged, ...shapes.flatMap(({ columns }) => columns).filter(([own]) => !merged.has(own))],
        open: shapes.flatMap(({ open }) => open),
        partial: shapes.some(({ partial }) => partial)
      };
    }
    const filler = this.introspects && name !== void 0 ? this.filler(name, val, scope) : void 0;
    return { columns: [[name ?? impliedName(val), filler ?? expressions.term(val)]], open: [] };
  }
  /** `cast(null as TYPE) as name` stands for a column that the table is expected to have. */
  filler(name, node, scope) {
    if (!node || !("TypeCast" in node)) return void 0;
    const { arg } = node.TypeCast;
    const kind = kindOfCast(node.TypeCast);
    const term = kind && arg && "A_Const" in arg && arg.A_Const.isnull ? scope.column([name]) : void 0;
    if (kind) for (const field of term?.typedBy ?? []) field.vote(kind, import_chunk_QGBWKARV.WEIGHT.neededOnBase + 2);
    return term;
  }
  from(node, scope, expressions) {
    const add = (shape, alias, name = "") => void scope.ranges.push({ alias: alias?.aliasname ?? name, shape: renamed(shape, alias?.colnames) });
    if (!node) return;
    if ("JoinExpr" in node) this.join(node.JoinExpr, scope, expressions);
    else if ("RangeVar" in node) {
      const { schemaname, relname = "", alias } = node.RangeVar;
      const cte = schemaname === void 0 ? scope.cte(relname) : void 0;
      add(cte ?? this.relations.get((0, import_chunk_QTSMBU5Z.qualifiedName)(schemaname ?? "public", relname)) ?? import_chunk_QGBWKARV.UNKNOWN_SHAPE, alias, relname);
    } else if ("RangeSubselect" in node) {
      const { subquery, alias, lateral } = node.RangeSubselect;
      const visible = new import_chunk_QGBWKARV.Scope(this.reading, scope.outer);
      for (const cte of scope.ctes) visible.ctes.set(...cte);
      add(
        this.select(subquery && "SelectStmt" in subquery ? subquery.SelectStmt : {}, lateral ? scope : visible),
        alias
      );
    } else if ("RangeFunction" in node) add(this.setOf(node.RangeFunction, expressions), node.RangeFunction.alias);
    else add(import_chunk_QGBWKARV.UNKNOWN_SHAPE, void 0);
  }
  setOf({ functions, alias, coldeflist = [], ordinality }, expressions) {
    const [called] = itemsOf(functions?.[0]);
    const [term, name] = [expressions.term(called), impliedName(called)];
    const defined = coldeflist.flatMap((node) => "ColumnDef" in node ? node.ColumnDef.colname ?? [] : []);
    const own = name.includes("_each") ? ["key", "value"] : [alias?.aliasname ?? name, ...name.startsWith("json") ? ["value"] : []];
    const names = [...defined.length > 0 ? defined : own, ...ordinality ? ["ordinality"] : []];
    return { columns: names.map((column) => [column, own.includes(column) ? term : import_chunk_QGBWKARV.OPAQUE]), open: [] };
  }
  join({ larg, rarg, usingClause, quals }, scope, expressions) {
    const start = scope.ranges.length;
    this.from(larg, scope, expressions);
    const middle = scope.ranges.length;
    this.from(rarg, scope, expressions);
    const { shapes } = scope;
    for (const name of (0, import_chunk_QGBWKARV.namesIn)(usingClause)) {
      const left = scope.merged.get(name) ?? (0, import_chunk_QGBWKARV.columnOf)(shapes.slice(start, middle), name, this.reading);
      const right = (0, import_chunk_QGBWKARV.columnOf)(shapes.slice(middle), name, this.reading);
      (0, import_chunk_QGBWKARV.compare)(this.reading, left ?? import_chunk_QGBWKARV.OPAQUE, "=", right ?? import_chunk_QGBWKARV.OPAQUE, true);
      if (left) scope.merged.set(name, left);
    }
    expressions.condition(quals, true);
  }
};
var SNAPSHOT_COLUMNS = ["dbt_scd_id", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_is_deleted"];
function shapeOfTable(table) {
  if (!table.given) return { columns: [], open: [{ tables: [table] }] };
  return { columns: [...table.fields].map(([name, field]) => [name, (0, import_chunk_QGBWKARV.termOf)(field)]), open: [] };
}
function isNearSource(project, { attachedTo }) {
  const subject = project.nodes.get(attachedTo ?? "");
  if (!subject) return false;
  return /^(stg|base|src)_/.test(subject.name) || [subject.id, ...subject.parents].some((id) => (0, import_chunk_PNFXG6OY.nodeOf)(project, id).kind === "source");
}
function draftSql(node, { sql }) {
  if (node.kind !== "snapshot") return sql;
  const moments = SNAPSHOT_COLUMNS.slice(1, -1).map((name) => `localtimestamp as ${name}`);
  return `select *, ''::text as dbt_scd_id, ${moments.join(", ")} from (${sql}
) snapshot`;
}
var Survey = class {
  constructor(versions, tables, parse, draft) {
    this.versions = versions;
    this.tables = tables;
    this.parse = parse;
    this.draft = draft;
  }
  versions;
  tables;
  parse;
  draft;
  insights = /* @__PURE__ */ new Map();
  compiled = /* @__PURE__ */ new Map();
  asking = /* @__PURE__ */ new Set();
  get introspects() {
    return this.asking.size > 0;
  }
  /** One reading of both versions. The base goes first, as what it says of a column counts for more. */
  async pass(guesses) {
    const { base, head } = this.versions;
    for (const node of this.asking) this.compiled.delete(node);
    for (const version of base ? [base, head] : [head]) await this.draft.during(() => this.readAll(version, guesses));
  }
  async readAll(version, guesses) {
    const { head, affected } = this.versions;
    const relations = new Map([...this.tables].map(([name, table]) => [name, shapeOfTable(table)]));
    const { project } = version.compiler;
    const shapeOf = (id) => {
      const node = project.nodes.get(id ?? "");
      return node && (0, import_chunk_P7M4Q4LS.hasRelation)(node) ? relations.get((0, import_chunk_7RNUB4F6.sqlName)(node.relation)) : void 0;
    };
    const tests = version.nodes.filter((node) => node.kind === "test" || node.kind === "unit_test");
    for (const node of [...version.nodes.filter(({ kind }) => kind === "model" || kind === "snapshot"), ...tests]) {
      const side = { base: version !== head || !this.versions.base, head: version === head };
      const reading = new import_chunk_QGBWKARV.Reading(
        node.id,
        side,
        node.kind === "test" ? this.forceOf(node, project, side.base) : void 0,
        guesses
      );
      if (node.kind === "unit_test") {
        for (const { input, given } of node.inputs)
          if (input !== "this") (0, import_chunk_QGBWKARV.fitUnitRows)(given, shapeOf(project.resolver.find(input, node)?.id), reading);
      }
      if (node.kind !== "model" && node.kind !== "snapshot" && node.kind !== "test") continue;
      const twin = affected.has(node.id) ? void 0 : head.compiler.project.nodes.get(node.id);
      const subject = twin ?? node;
      const isSkipped = node.kind === "test" ? (0, import_chunk_QGBWKARV.speaksForItself)(node) : project.fixtures.has(node.id);
      const compiled = isSkipped ? void 0 : await this.compile(twin ? head.compiler : version.compiler, subject);
      const introspects = this.asking.has(subject);
      const queries = new Queries(reading, relations, introspects);
      const [first, later] = compiled?.queries ?? [];
      const shape = first && queries.select(first);
      if (node.kind !== "test" && !isSkipped) {
        const parents = introspects ? node.parents.flatMap((id) => shapeOf(id)?.open ?? []) : [];
        relations.set((0, import_chunk_7RNUB4F6.sqlName)(node.relation), this.outputOf(node, shape, parents, reading));
        if (later) queries.select(later);
        if (compiled && !(0, import_chunk_P7M4Q4LS.isEphemeral)(node)) this.draft.promise((0, import_chunk_7RNUB4F6.sqlName)(node.relation), draftSql(node, compiled));
      }
      const tested = node.kind === "test" ? this.obeyTest(node, project, reading, shapeOf) : [];
      if (side.head) this.insights.set(node.id, { reading, compiled, introspects, tested });
    }
  }
  isNew({ id }) {
    return !this.versions.base?.compiler.project.nodes.has(id);
  }
  forceOf(test, project, isOnBase) {
    return isOnBase || this.isNew(test) && isNearSource(project, test) ? "binding" : "ignored";
  }
  /** A model that lists its parents' columns has any that they turn out to have. */
  outputOf(node, shape, parents, reading) {
    if (!shape) return { columns: [], open: parents, partial: true };
    if (reading.side.base) {
      for (const table of shape.open.flatMap(({ tables }) => tables))
        for (const [name] of shape.columns) if (!table.fields.has(name)) table.excluded.add(name);
    }
    const open = [...shape.open, ...parents];
    (0, import_chunk_QGBWKARV.obeySettings)(node, { ...shape, open }, reading);
    if (reading.side.base && (0, import_chunk_Y77MKDC3.hasContract)(node)) (0, import_chunk_QGBWKARV.obeyContract)(node, shape, reading);
    if (node.kind !== "snapshot") return { ...shape, open };
    return { ...shape, open, columns: [...shape.columns, ...SNAPSHOT_COLUMNS.map((name) => [name, import_chunk_QGBWKARV.OPAQUE])] };
  }
  obeyTest(test, project, reading, shapeOf) {
    const subject = project.nodes.get(test.attachedTo ?? "");
    if (!subject) return [];
    const binds = (field, term) => reading.side.base || (this.isNew(test) ? isNearSource(project, test) && !term.joined : !field.confirmed);
    return (0, import_chunk_QGBWKARV.obey)(test, {
      reading,
      subject: shapeOf(subject.id),
      target: shapeOf(test.parents.find((id) => id !== subject.id) ?? subject.id),
      isOnSource: subject.kind === "source",
      binds
    });
  }
  async compile(compiler, node) {
    if (this.compiled.has(node)) return this.compiled.get(node);
    const asked = this.draft.questions;
    const first = await this.render(compiler, node, false);
    if (this.draft.questions > asked) this.asking.add(node);
    const later = (0, import_chunk_Y77MKDC3.configText)(node, "materialized") === "incremental" ? await this.render(compiler, node, true) : void 0;
    const compiled = first && { sql: first.sql, queries: later ? [first.query, later.query] : [first.query] };
    this.compiled.set(node, compiled);
    return compiled;
  }
  /** A node that does not compile or parse teaches nothing here, and fails when it runs. */
  async render(compiler, node, isIncremental) {
    try {
      const scope = compiler.scopeOf(node, this.draft);
      scope.define(
        "is_incremental",
        (0, import_chunk_WR5VF5DI.builtin)("is_incremental", [], () => isIncremental)
      );
      const sql = await compiler.compile(scope);
      const [only, ...others] = this.parse(sql);
      return only?.stmt && "SelectStmt" in only.stmt && others.length === 0 ? { sql, query: only.stmt.SelectStmt } : void 0;
    } catch (error) {
      if (error instanceof import_chunk_UUUYE3JJ.SqlError || error instanceof import_chunk_OGUEMIMN.UserError && !(error instanceof import_chunk_UUUYE3JJ.DatabaseUnavailable))
        return void 0;
      throw error;
    }
  }
};
var MOST_TRIALS = 60;
var ALTERNATIVES = ["numeric", "integer", "timestamp", "date", "text", "boolean", "jsonb"];
var TYPE_ERRORS = ["42883", "42804", "42846", "42725", "42P18", "22P02", "22007"];
function refusalsOf({ draft, insights }, nodes) {
  return draft.during(async () => {
    const refusals = /* @__PURE__ */ new Map();
    for (const node of nodes) {
      const { compiled, reading } = insights.get(node.id) ?? {};
      if (!compiled || !reading || !("relation" in node)) continue;
      const name = node.kind === "test" || (0, import_chunk_P7M4Q4LS.isEphemeral)(node) ? void 0 : (0, import_chunk_7RNUB4F6.sqlName)(node.relation);
      const refused = await draft.view(name, draftSql(node, compiled));
      if (!refused) continue;
      const { at, error } = refused;
      const missing = /^function (?:\w+\.)?(\w+)\(/.exec(error.message)?.[1];
      const isOfType = TYPE_ERRORS.includes(error.fields.code) && (missing === void 0 || await draft.hasFunction(missing));
      const involved = isOfType ? reading.suspects.get(at ?? -1) ?? reading.fields : [];
      const suspects = [...new Set(involved)].filter(({ isInferred }) => isInferred);
      refusals.set(node.id, { code: error.fields.code, message: error.message, at, suspects });
    }
    return refusals;
  });
}
var isNeededOnBase = (field) => (0, import_chunk_QGBWKARV.peersOf)(field).some(({ votes }) => [...votes.values()].some((weight) => weight >= import_chunk_QGBWKARV.WEIGHT.neededOnBase));
function retype(field, kind) {
  for (const peer of (0, import_chunk_QGBWKARV.peersOf)(field)) peer.correctedKind = kind;
}
async function correctTypes(trial) {
  let refusals = await refusalsOf(trial, trial.nodes);
  let trials = 0;
  async function mend(id, field) {
    const [current, corrected] = [(0, import_chunk_QGBWKARV.kindOf)(field), field.correctedKind];
    for (const kind of ALTERNATIVES.filter((other) => other !== current)) {
      if (trials++ >= MOST_TRIALS) break;
      retype(field, kind);
      const upToIt = trial.nodes.slice(0, trial.nodes.findIndex((node) => node.id === id) + 1);
      const isNoWorse = (found) => [...found.keys()].every((other) => refusals.has(other));
      const early = await refusalsOf(trial, upToIt);
      const left = early.get(id);
      if (!isNoWorse(early) || left?.suspects.includes(field) || left && left.at === refusals.get(id)?.at) continue;
      const all = await refusalsOf(trial, trial.nodes);
      if (!isNoWorse(all)) continue;
      refusals = all;
      return true;
    }
    retype(field, corrected);
    return false;
  }
  for (const { id } of trial.nodes) {
    const tried = /* @__PURE__ */ new Set();
    const next = () => refusals.get(id)?.suspects.find((field) => !tried.has(field) && !(trial.changed.has(id) && isNeededOnBase(field)));
    for (let field = next(); field; field = next()) {
      tried.add(field);
      await mend(id, field);
    }
  }
  return refusals;
}
var HOUR = 36e5;
var DAY = 24 * HOUR;
var AGES = [0.01, 0.5, 1, 1, 3, 6, 8, 13, 20, 29, 31, 45, 61, 89, 91, 200, 364, 366, 500, 800, 1200, 1900, 2600];
var EARLY = /start|creat|begin|open|order|first|from|sign|purchase|pickup/;
var LATE = /(^|_)end|updat|modif|clos|deliver|complet|finish|return|cancel|delet|expir|last|_to$|load|sync|drop/;
var WORDS = ["amber", "birch", "cedar", "delta", "ember", "fjord", "grove"];
function draw(...words) {
  let hash = 2166136261;
  for (const character of words.join(" ")) hash = Math.imul(hash ^ character.charCodeAt(0), 16777619);
  hash = Math.imul(hash ^ hash >>> 16, 2246822507);
  return (hash ^ hash >>> 13) >>> 0;
}
function contentOf(field) {
  const kind = (0, import_chunk_QGBWKARV.kindOf)(field);
  if (kind !== "text") return kind;
  if (field.members.size > 0 && field.separator === void 0) return "jsonb";
  const named = field.content === void 0 && field.mentioned.size + field.wanted.size === 0 && (0, import_chunk_QGBWKARV.kindOfName)(field.name);
  return field.content ?? (named && named !== "boolean" ? named : "text");
}
function within({ least, most }, value, step) {
  if (value >= least && value <= most) return value;
  const steps = Math.min(Math.floor((most - least) / step) + 1, 997);
  const offset = Math.abs(Math.round(value / step)) % steps * step;
  return value < least ? Math.ceil(least / step) * step + offset : Math.floor(most / step) * step - offset;
}
function formatMoment(moment, kind, format) {
  const iso = new Date(moment).toISOString();
  if (format === void 0) return kind === "date" ? iso.slice(0, 10) : iso.slice(0, 19).replace("T", " ");
  const [year = "", month, day, hour = "", minute, second] = iso.split(/\D/);
  const monthName = new Date(moment).toLocaleString("en-US", { month: "long", timeZone: "UTC" });
  const dayName = new Date(moment).toLocaleString("en-US", { weekday: "long", timeZone: "UTC" });
  const hour12 = String(Number(hour) % 12 || 12).padStart(2, "0");
  const half = Number(hour) < 12 ? "AM" : "PM";
  const pieces = {
    ...{
      YYYY: year,
      YY: year.slice(2),
      MONTH: monthName,
      MON: monthName.slice(0, 3),
      MM: month,
      DD: day,
      DAY: dayName,
      DY: dayName.slice(0, 3)
    },
    ...{ HH24: hour, HH12: hour12, HH: hour12, MI: minute, SS: second, MS: "000", US: "000000", AM: half, PM: half }
  };
  return format.replace(
    /"([^"]*)"|FM|YYYY|YY|MONTH|MON|MM|DAY|DY|DD|HH24|HH12|HH|MI|SS|MS|US|AM|PM/gi,
    (piece2, quoted) => quoted ?? pieces[piece2.toUpperCase()] ?? ""
  );
}
function ageShare(field) {
  const earlier = (0, import_chunk_QGBWKARV.connected)(field, ({ follows }) => follows);
  const byName = (name) => LATE.test(name) ? 0.5 : EARLY.test(name) ? 1 : 0.75;
  return Math.min(...earlier.map(({ name }) => byName((0, import_chunk_QGBWKARV.snakeCase)(name)))) * 0.9 ** (earlier.length - 1);
}
var Values = class {
  now;
  constructor(clock) {
    this.now = Math.floor(clock.getTime() / HOUR) * HOUR;
  }
  of(field, kind, wish) {
    const pick = wish.serial ?? draw(field.label, wish.row) % 9973;
    if ((0, import_chunk_QGBWKARV.isMoment)(kind))
      return formatMoment(
        this.moment(field, wish),
        kind,
        field.format === "epoch" || (0, import_chunk_QGBWKARV.kindOf)(field) !== "text" ? void 0 : field.format
      );
    if ((0, import_chunk_QGBWKARV.isJson)(kind)) return JSON.stringify({ value: pick });
    switch (kind) {
      case "integer":
      case "numeric":
        return this.number(field, kind, wish, pick);
      case "boolean":
        return String(pick % 2 === 0);
      case "uuid":
        return `00000000-0000-4000-8000-${String(pick + 1).padStart(12, "0")}`;
      case "time":
        return formatMoment(pick * 1861e3, kind, "HH24:MI:SS");
      case "interval":
        return `${pick % 97 + 1} hours`;
      case "text[]":
        return `{${pick % 7 + 1},${pick % 5 + 8}}`;
      default:
        return text(field, wish, pick);
    }
  }
  moment(field, { row, serial, passes }) {
    const name = (0, import_chunk_QGBWKARV.snakeCase)(field.name);
    const years = /birth|dob/.test(name) ? 19 + row % 50 : 0;
    const age = (serial ?? (AGES[row % AGES.length] ?? 0) * ageShare(field)) + years * 365;
    const span = Math.round(age * DAY / 1e3) * 1e3;
    const isDue = passes && row % 2 === 0;
    if (isDue && field.due === "today" && serial === void 0) return this.now;
    const moment = isDue && field.due === "ahead" ? this.now + DAY + span : this.now - span;
    return within(field.allowed, passes ? within(field.kept, moment, DAY) : moment, DAY);
  }
  number(field, kind, wish, pick) {
    const name = (0, import_chunk_QGBWKARV.snakeCase)(field.name);
    if (field.format === "epoch") return String(this.moment(field, wish) / 1e3);
    if (/^(YYYY|MM|DD)+$/i.test(field.format ?? ""))
      return formatMoment(this.moment(field, wish), "date", field.format);
    const step = kind === "integer" || field.content === "integer" || wish.serial !== void 0 ? 1 : 0.01;
    const usual = () => {
      if (/(^|_)year$/.test(name)) return new Date(this.now).getUTCFullYear() - pick % 3;
      if (step === 1) return 1 + pick % 12 * (/cents|amount|price|total|cost/.test(name) ? 175 : 1);
      return /rate|ratio|pct|percent|discount|share/.test(name) ? (1 + pick % 19) / 20 : 1.25 + pick % 23 * 3.75;
    };
    const value = wish.serial === void 0 ? usual() : wish.serial + 1;
    const bounded = within(field.allowed, wish.passes ? within(field.kept, value, step) : value, step);
    return String(Number(bounded.toFixed(2)));
  }
};
function untidied({ untidy }, value) {
  const cased = untidy.has("case") ? value.replace(/./, (first) => first.toUpperCase()) : value;
  return untidy.has("spaces") ? ` ${cased} ` : cased;
}
function text(field, { serial, passes }, pick) {
  const name = (0, import_chunk_QGBWKARV.snakeCase)(field.name);
  const word = `${WORDS[pick % WORDS.length]}${serial === void 0 ? "" : serial + 1}`;
  const tidy = name.includes("email") ? `${word}@example.com` : name.endsWith("name") ? `${word} ${WORDS[pick % 3]}` : word;
  const whole = passes ? tidy : untidied(field, tidy);
  const declared = (0, import_chunk_QGBWKARV.kindOfType)(field.declaredType ?? "") === "text" && /\((\d+)\)/.exec(field.declaredType ?? "")?.[1];
  const longest = Math.min(
    field.longest,
    declared ? Number(declared) : /^char(acter)?$/i.test(field.declaredType ?? "") ? 1 : Infinity
  );
  return whole.length <= longest ? whole : (serial ?? pick % 7).toString(36).padStart(Math.min(longest, 3), "a").slice(-longest);
}
var ROWS = 40;
var PASSING_ROWS = 24;
var CHILDLESS = 4;
var MOST_REDRAWS = 200;
var distinct = (cells) => [...new Set(cells)].filter((cell) => cell !== null);
var Generator = class _Generator {
  values;
  columns = /* @__PURE__ */ new Map();
  sizes = /* @__PURE__ */ new Map();
  constructor(clock) {
    this.values = new Values(clock);
  }
  /** Reads the given columns that the tables are joined to. */
  static async for(tables, clock) {
    const generator = new _Generator(clock);
    const fields = tables.flatMap((table) => [...table.fields.values()]);
    const all = fields.flatMap((field) => (0, import_chunk_QGBWKARV.connected)(field, ({ members }) => members.values()));
    for (const field of new Set(all.flatMap(import_chunk_QGBWKARV.joinedWith))) {
      if (field.table.given) generator.columns.set(field, await field.table.given(field.name));
    }
    return generator;
  }
  rowsOf(table) {
    const columns = [...table.fields.values()].map((field) => this.columnOf(field));
    return Array.from({ length: this.sizeOf(table) }, (_, row) => columns.map((column) => column[row] ?? null));
  }
  /** The values that a key must have, as rows that are given refer to them. */
  required(field) {
    const given = (0, import_chunk_QGBWKARV.joinedWith)(field).filter(({ table }) => table.given);
    const kind = (0, import_chunk_QGBWKARV.kindOf)(field);
    return distinct(given.flatMap((other) => this.columns.get(other) ?? [])).filter((value) => (0, import_chunk_QGBWKARV.fits)(value, kind));
  }
  sizeOf(table) {
    const known = this.sizes.get(table);
    if (known !== void 0) return known;
    this.sizes.set(table, ROWS);
    const keys = [...table.fields.values()].filter(import_chunk_QGBWKARV.isKey);
    const least = Math.max(ROWS, ...keys.map((key) => this.required(key).length + CHILDLESS));
    const limits = keys.map((key) => {
      const { parent, accepted, allowed } = key;
      if (parent && !(0, import_chunk_QGBWKARV.leaderOf)(key)) return PASSING_ROWS;
      if (!parent) return accepted?.length ?? Math.floor(allowed.most - allowed.least) + 1;
      return parent.table.given ? distinct(this.columnOf(parent)).length : this.sizeOf(parent.table);
    });
    this.sizes.set(table, Math.min(least, ...limits.filter((limit) => limit > 0)));
    return this.sizeOf(table);
  }
  columnOf(field) {
    const known = this.columns.get(field);
    if (known) return known;
    this.columns.set(field, []);
    const cellAt = this.cellsOf(field);
    const partners = field.table.uniqueSets.filter((set) => (set.findLast((member) => !(0, import_chunk_QGBWKARV.leaderOf)(member) && !member.accepted) ?? set.at(-1)) === field).map((set) => set.filter((member) => member !== field).map((member) => this.columnOf(member)));
    const seen = /* @__PURE__ */ new Set();
    const column = Array.from({ length: this.sizeOf(field.table) }, (_, row) => {
      const marks = (cell2) => partners.map((others, set) => JSON.stringify([set, cell2, others.map((other) => other[row])]));
      let cell = this.isNull(field, row) ? null : cellAt(row, 0);
      for (let redraw = 1; redraw < MOST_REDRAWS && marks(cell).some((mark) => seen.has(mark)); redraw++)
        cell = cellAt(row, redraw);
      for (const mark of marks(cell)) seen.add(mark);
      return cell;
    });
    this.columns.set(field, column);
    return column;
  }
  isNull(field, row) {
    if (field.declaredType !== void 0 && (0, import_chunk_QGBWKARV.kindOfType)(field.declaredType) === void 0) return true;
    if (field.notNull || (0, import_chunk_QGBWKARV.isKey)(field) || field.table.uniqueSets.some((set) => set.includes(field))) return false;
    if (row >= PASSING_ROWS) return (row + draw(field.label)) % 5 === 0;
    const isWanted = field.wanted.has(null) && field.joined.size === 0;
    return isWanted && (field.wanted.size + field.unwanted.size === 1 || row % 2 === 0);
  }
  cellsOf(field) {
    const kind = contentOf(field);
    const { members, separator } = field;
    if (members.size > 0 && separator === void 0) return (row) => this.json(field, row);
    const isFree = !(0, import_chunk_QGBWKARV.isKey)(field) && field.joined.size + field.wanted.size === 0 && !field.accepted && !field.content;
    if (separator !== void 0 && isFree)
      return (row) => [...members.values()].map((piece2) => this.columnOf(piece2).slice(row).find(Boolean) ?? "1").join(separator);
    const leader = (0, import_chunk_QGBWKARV.leaderOf)(field);
    const stored = (0, import_chunk_QGBWKARV.kindOf)(field);
    const offered = (leader ? this.columnOf(leader) : []).filter(
      (cell) => cell !== null && (0, import_chunk_QGBWKARV.fits)(cell, stored) && (field.accepted?.includes(cell) ?? true)
    );
    if ((0, import_chunk_QGBWKARV.isKey)(field)) return this.keys(field, kind, distinct(offered));
    if (!leader || offered.length === 0) return this.ownCells(field, kind);
    if (leader.table === field.table && (0, import_chunk_QGBWKARV.isKey)(leader))
      return (row) => row === 0 && !field.notNull ? null : offered[Math.floor(Math.max(row - 1, 0) / 3)] ?? null;
    if (leader.parent === field) return (row) => offered[row % offered.length] ?? null;
    const salt = (0, import_chunk_QGBWKARV.isKey)(leader) ? field.label : field.table.label;
    const reach = Math.max(1, offered.length - Math.min(CHILDLESS, Math.ceil(offered.length / 4)));
    return (row, redraw) => {
      const span = row < PASSING_ROWS && redraw === 0 ? Math.min(reach, PASSING_ROWS / 2) : reach;
      return offered[(redraw === 0 && row < 8 ? Math.max(0, row - 2) : draw(salt, row, redraw)) % span] ?? null;
    };
  }
  keys(field, kind, offered) {
    const size = this.sizeOf(field.table);
    const met = field.parent ? offered : offered.slice(0, Math.max(1, size - CHILDLESS));
    const listed = field.accepted ?? [...this.required(field), ...met, ...this.usable(field, kind, field.wanted)];
    const keys = new Set(field.parent && met.length > 0 ? met : listed);
    for (let serial = offered.length; keys.size < size && serial < offered.length + size * 4; serial++)
      keys.add(this.values.of(field, kind, { row: serial, serial: serial + field.firstSerial, passes: true }));
    const cells = [...keys];
    return (row) => cells[row] ?? null;
  }
  /** The literals of the SQL that the column can hold. */
  usable(field, kind, literals) {
    const isMeasured = (0, import_chunk_QGBWKARV.isNumber)(kind) || (0, import_chunk_QGBWKARV.isMoment)(kind);
    const longest = Number(/char.*\((\d+)\)/i.exec(field.declaredType ?? "")?.[1] ?? Infinity);
    return distinct([...literals]).filter((value) => (0, import_chunk_QGBWKARV.fits)(value, field.content === "integer" ? "integer" : kind) && value.length <= longest).filter((value) => !(isMeasured && (field.format !== void 0 || !field.allowed.holds((0, import_chunk_QGBWKARV.magnitude)(value))))).filter((value) => (field.accepted?.includes(value) ?? true) && !(field.isDivisor && Number(value) === 0)).sort();
  }
  ownCells(field, kind) {
    const group = (0, import_chunk_QGBWKARV.joinedWith)(field);
    const literals = (of) => this.usable(
      field,
      kind,
      group.flatMap((member) => [...of(member)])
    );
    const [wanted, unwanted] = [literals((member) => member.wanted), literals((member) => member.unwanted)];
    const mentioned = [...literals((member) => member.mentioned), ...this.required(field).slice(0, ROWS)];
    const accepted = field.accepted?.filter((value) => (0, import_chunk_QGBWKARV.fits)(value, (0, import_chunk_QGBWKARV.kindOf)(field))) ?? [];
    const listed = accepted.length > 0 ? accepted : kind === "boolean" ? ["true", "false"] : void 0;
    const isMeasured = (0, import_chunk_QGBWKARV.isNumber)(kind) || (0, import_chunk_QGBWKARV.isMoment)(kind);
    const passes = (value) => !unwanted.includes(value) && (!isMeasured || field.kept.holds((0, import_chunk_QGBWKARV.magnitude)(value)));
    const passing = wanted.length > 0 ? wanted : (listed ?? mentioned).filter(passes);
    const others = listed ?? [...unwanted, ...mentioned, ...wanted];
    const isClosed = listed !== void 0;
    const turn = draw(field.label);
    return (row, redraw) => {
      const isPassing = row < PASSING_ROWS && redraw === 0;
      const choices = isPassing && (passing.length > 0 || !isClosed) ? passing : others;
      const isListed = isClosed || isPassing && wanted.length > 0 || redraw === 0 && row % (isMeasured ? 4 : 3) === 1 || !isMeasured && row % 3 === 0 && redraw === 0;
      const index = isClosed && row < choices.length ? row + turn + redraw : draw(turn, row, redraw);
      if (isListed && choices.length > 0) return choices[index % choices.length] ?? null;
      if (field.deduplicated && !(0, import_chunk_QGBWKARV.isMoment)(kind))
        return this.values.of(field, kind, { row, serial: row % 32, passes: true });
      return this.values.of(field, kind, { row, serial: redraw > 0 ? redraw : void 0, passes: isPassing });
    };
  }
  json(field, row) {
    const written = (member, at) => {
      const cell = this.columnOf(member)[at] ?? null;
      const kind = contentOf(member);
      const isBare = (0, import_chunk_QGBWKARV.isJson)(kind) || ((0, import_chunk_QGBWKARV.isNumber)(kind) || kind === "boolean") && cell !== null && (0, import_chunk_QGBWKARV.fits)(cell, kind);
      return cell !== null && isBare ? cell : JSON.stringify(cell);
    };
    const item = field.members.get(import_chunk_QGBWKARV.ITEM);
    const isThere = (member, at) => this.columnOf(member)[at] != null;
    if (item) {
      const rows = (row % 2 === 0 ? [row] : [row, row - 1]).filter((at) => isThere(item, at));
      return `[${rows.map((at) => written(item, at)).join(", ")}]`;
    }
    const members = [...field.members].filter(([, member]) => isThere(member, row));
    return `{${members.map(([key, member]) => `${JSON.stringify(key)}: ${written(member, row)}`).join(", ")}}`;
  }
};
function tuplesOf(rows) {
  return rows.map((row) => `  (${row.map((cell) => cell === null ? "null" : (0, import_chunk_QTSMBU5Z.quoteText)(cell)).join(", ")})`).join(",\n");
}
var MOST_GIVEN_VALUES = 5e3;
var columnsSql = (table) => `
  select attname, pg_catalog.format_type(atttypid, atttypmod) from pg_catalog.pg_attribute
  where attrelid = pg_catalog.to_regclass(${(0, import_chunk_QTSMBU5Z.quoteText)(table)}) and attnum > 0 and not attisdropped order by attnum`;
async function valuesIn(connection, table, column) {
  const { rows } = await connection.query(`select ${(0, import_chunk_QTSMBU5Z.quoteName)(column)}::text from ${table} limit ${MOST_GIVEN_VALUES}`);
  return rows.map(([value = null]) => value);
}
async function storedTable(connection, node) {
  const name = (0, import_chunk_7RNUB4F6.sqlName)(node.relation);
  const table = new import_chunk_QGBWKARV.Table(name, (0, import_chunk_P7M4Q4LS.displayName)(node), (column) => valuesIn(connection, name, column));
  for (const [column, type] of (await connection.query(columnsSql(name))).rows)
    table.field(column ?? "").declaredType = type ?? "text";
  return table;
}
async function csvTable(connection, project, seed) {
  const isFault = (error) => error instanceof import_chunk_UUUYE3JJ.SqlError || error instanceof import_chunk_OGUEMIMN.UserError;
  const quotesNames = seed.config.get("quote_columns") !== false;
  let csv;
  const table = new import_chunk_QGBWKARV.Table((0, import_chunk_7RNUB4F6.sqlName)(seed.relation), seed.name, async (column) => {
    const copy = "pg_temp.dbt_gate_seed";
    try {
      await connection.query(`begin; ${csv?.createSql(copy)}`);
      await csv?.copyInto(connection, copy);
      return await valuesIn(connection, copy, column);
    } catch (error) {
      if (isFault(error)) return [];
      throw error;
    } finally {
      await connection.query("rollback");
    }
  });
  try {
    csv = await (0, import_chunk_2MJZAUN6.readCsvTable)({
      files: (0, import_chunk_PNFXG6OY.packageOf)(project, seed).files,
      path: seed.path,
      shown: seed.location.file,
      delimiter: (0, import_chunk_Y77MKDC3.configText)(seed, "delimiter") ?? ",",
      declaredTypes: new Map(
        (0, import_chunk_Y77MKDC3.configDict)(seed, "column_types").entries().map(([name, type]) => [(0, import_chunk_WR5VF5DI.str)(name), (0, import_chunk_WR5VF5DI.str)(type)])
      ),
      quotesNames
    });
  } catch (error) {
    if (!isFault(error)) throw error;
  }
  for (const { name, sqlType } of csv?.columns ?? [])
    table.field(quotesNames ? name : name.toLowerCase()).declaredType = sqlType;
  return table;
}
async function declare(table, source, types) {
  for (const column of source.columns) {
    const field = table.field((0, import_chunk_X6SY7RJN.storedColumn)(column));
    field.confirmed = true;
    field.declaredType ??= await types.of(column);
  }
  for (const setting of [source.loadedAtField, (0, import_chunk_Y77MKDC3.configText)(source, "event_time")]) {
    const [, name, isCast] = /^(\w+|".*")(::.*)?$/.exec(setting ?? "") ?? [];
    if (name === void 0) continue;
    const field = table.field((0, import_chunk_X6SY7RJN.storedColumn)({ name, quote: false }));
    field.confirmed = true;
    field.hasTime ||= setting === source.loadedAtField;
    field.content = "timestamp";
    field.vote("timestamp", isCast ? import_chunk_QGBWKARV.WEIGHT.cast : import_chunk_QGBWKARV.WEIGHT.needed);
  }
}
var MOST_PASSES = 6;
function versionOf(project, { head, sources }) {
  const names = new Set(sources.map(({ relation }) => (0, import_chunk_7RNUB4F6.sqlName)(relation)));
  const nodes = [...project.nodes.values()];
  const own = nodes.filter((node) => node.kind === "source" && names.has((0, import_chunk_7RNUB4F6.sqlName)(node.relation)));
  const { buildGraph } = project;
  const involved = buildGraph.withAncestors(buildGraph.withDescendants(own.map(({ id }) => id)));
  const isInvolved = ({ id, kind, parents }) => involved.has(id) || kind === "test" && parents.every((parent) => involved.has(parent));
  const compiler = new import_chunk_SDUBCSIA.Compiler(project, { ...head.invocation, log: () => {
  }, notice: () => {
  } }, head.templates);
  compiler.mayExist = () => false;
  return { compiler, nodes: nodes.filter(isInvolved) };
}
async function tablesOf(connection, versions, { warehouse, layouts }) {
  const tables = /* @__PURE__ */ new Map();
  const types = new import_chunk_X6SY7RJN.DeclaredTypes(connection);
  for (const { compiler, nodes } of versions) {
    for (const node of nodes.toSorted((left, right) => Number(right.kind === "seed") - Number(left.kind === "seed"))) {
      if (node.kind !== "source" && node.kind !== "seed") continue;
      const name = (0, import_chunk_7RNUB4F6.sqlName)(node.relation);
      const make = () => {
        if (node.kind === "seed") return csvTable(connection, compiler.project, node);
        return warehouse.mayHold(node.relation) ? storedTable(connection, node) : new import_chunk_QGBWKARV.Table(name, (0, import_chunk_P7M4Q4LS.displayName)(node));
      };
      const table = tables.get(name) ?? await make();
      tables.set(name, table);
      const layout = layouts?.get(name);
      for (const [column, dataType] of layout ?? [])
        table.field(column).declaredType = await types.of({ dataType }) ?? "text";
      if (node.kind === "source" && !table.given && !layout) await declare(table, node, types);
    }
  }
  return tables;
}
async function generate(connection, request) {
  const { affected, changed, due, sources, layouts } = request;
  const head = versionOf(request.head.project, request);
  const base = request.base && versionOf(request.base, request);
  const versions = base ? [head, base] : [head];
  const [parse, tables] = await Promise.all([(0, import_chunk_3LGNZDZE.loadSqlParser)(), tablesOf(connection, versions, request)]);
  const relations = versions.flatMap(({ nodes }) => nodes).filter(import_chunk_P7M4Q4LS.hasRelation).filter(({ kind }) => kind !== "test");
  const draft = new Draft(connection, parse, new Set(relations.map(({ relation }) => (0, import_chunk_P7M4Q4LS.storedName)(relation).schema)), [
    ...tables.values()
  ]);
  const survey = new Survey({ head, base, affected }, tables, parse, draft);
  const fields = () => [...tables.values()].reduce((count, table) => count + table.fields.size, 0);
  await survey.pass(false);
  for (let pass = 1, known = -1; pass < MOST_PASSES && known !== fields(); pass++) {
    known = fields();
    for (const table of survey.introspects ? tables.values() : [])
      if (table.fields.size === 0) table.field("id").confirmed = true;
    await survey.pass(true);
  }
  const { insights } = survey;
  const needed = request.head.project.buildGraph.withAncestors(due);
  const refusals = await correctTypes({
    draft,
    insights,
    changed,
    nodes: head.nodes.filter(({ id }) => needed.has(id))
  });
  const wanted = [...new Set(sources.flatMap(({ relation }) => tables.get((0, import_chunk_7RNUB4F6.sqlName)(relation)) ?? []))];
  for (const { name, fields: own } of wanted) {
    for (const field of layouts?.has(name) ? own.values() : []) if (field.isInferred) own.delete(field.name);
  }
  for (const table of wanted) if (table.fields.size === 0) table.field("id");
  const generator = await Generator.for(wanted, request.head.invocation.startedAt);
  return {
    tables: new Map(wanted.map((table) => [table.name, { table, rows: generator.rowsOf(table) }])),
    insights,
    refusals
  };
}
async function acceptedRows(connection, table, rows) {
  const refused = /* @__PURE__ */ new Set();
  for (const [index, field] of [...table.fields.values()].entries()) {
    const cells = tuplesOf(rows.map((row) => [row[index] ?? null]));
    if (await isRefused(connection, `begin; insert into ${table.name} (${(0, import_chunk_QTSMBU5Z.quoteName)(field.name)}) values ${cells}`))
      refused.add(index);
    await connection.query("rollback");
  }
  return rows.map((row) => row.map((cell, index) => refused.has(index) ? null : cell));
}
function isRefused(connection, sql) {
  return connection.query(sql).then(
    () => false,
    (error) => error instanceof import_chunk_UUUYE3JJ.SqlError || Promise.reject(error)
  );
}
async function loadGenerated(connection, { tables }) {
  for (const { table, rows } of tables.values()) {
    const insert = (given) => `insert into ${table.name} values ${tuplesOf(given)}`;
    await connection.query(createTableSql(table));
    if (await isRefused(connection, insert(rows)))
      await connection.query(insert(await acceptedRows(connection, table, rows)));
  }
}
