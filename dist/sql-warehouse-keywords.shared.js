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
  NULL: () => NULL,
  RESERVED: () => RESERVED,
  callOf: () => callOf,
  columnOf: () => columnOf,
  endsOperand: () => endsOperand,
  isBareStar: () => isBareStar,
  isKeyword: () => isKeyword,
  itemOf: () => itemOf,
  negatedIf: () => negatedIf,
  selectAllFrom: () => selectAllFrom,
  startsOperand: () => startsOperand,
  stringLiteral: () => stringLiteral,
  tokenize: () => tokenize,
  wrapped: () => wrapped
});
module.exports = stdin_exports;
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var RESERVED = (0, import_sql_warehouse_tokens_shared.wordSet)(
  "select from where having join on using as and or not in is like ilike between case when then else distinct union intersect with for"
);
var LEADING = /* @__PURE__ */ new Set([...RESERVED, ...(0, import_sql_warehouse_tokens_shared.wordSet)("by all qualify rlike regexp escape lateral")]);
var ALWAYS = /* @__PURE__ */ new Set([...RESERVED, ...(0, import_sql_warehouse_tokens_shared.wordSet)("null true false")]);
var PAIRS = new Set(
  `group by, order by, partition by, nulls first, nulls last, ignore nulls, respect nulls, within group, similar to,
  inner join, left join, right join, full join, cross join, outer join, left outer, right outer, full outer, semi join, anti join,
  left semi, left anti, asof join, natural join, natural inner, natural left, natural right, natural full, match_condition (,
  is unknown, by all, all (, over (, filter (, unnest (, pivot (, unpivot (, unpivot include, unpivot exclude,
  include nulls, exclude nulls, default on, with offset, with ordinality, with rollup, with cube, rollup (, cube (,
  grouping sets, lateral view, view outer, current row, unbounded preceding, unbounded following, rows between, range between,
  groups between, rows unbounded, range unbounded, groups unbounded, rows current, range current, having max, having min`.split(",").map((pair) => pair.trim())
);
var TRAILING = (0, import_sql_warehouse_tokens_shared.wordSet)("end asc desc over preceding following");
var INFIX = (0, import_sql_warehouse_tokens_shared.wordSet)("qualify escape limit");
function endsOperand(token) {
  return token !== void 0 && token.kind !== "symbol" && !LEADING.has(token.key);
}
function startsOperand(token) {
  if (token === void 0) return false;
  if (token.kind === "symbol") return token.key === "-" || token.key === "+";
  return !RESERVED.has(token.key) || token.key === "not" || token.key === "case";
}
function isKeyword(tokens, index) {
  const key = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index);
  if (key === "") return false;
  if (ALWAYS.has(key)) return true;
  const [before, after] = [tokens[index - 1], tokens[index + 1]];
  if (key === "all" && before?.key !== "by") return index === 0 && startsOperand(after);
  if (PAIRS.has(`${before?.key} ${key}`) || PAIRS.has(`${key} ${after?.key}`)) return true;
  const followsOperand = endsOperand(before) || before?.key === "all" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 2) === "by";
  if (key === "window") return (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 2) === "as" && followsOperand;
  if (key === "rows" || key === "range" || key === "groups")
    return (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 2) === "preceding" || (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 3) === "preceding" && after?.kind === "mark";
  return followsOperand && (TRAILING.has(key) || INFIX.has(key) && startsOperand(after));
}
var NULL = { kind: "literal", type: "null", value: "null" };
var stringLiteral = (value, at) => ({ kind: "literal", type: "string", value, at });
var callOf = (name, args, at) => ({
  kind: "call",
  name,
  args,
  at
});
var negatedIf = (negated, operand) => negated ? { kind: "not", operand, at: operand.at } : operand;
function columnOf(source, path) {
  const names = path.map((part) => (0, import_sql_warehouse_tokens_shared.stored)(source, part));
  const spelling = path.map((part) => part.value);
  const differs = names.some((name, index) => name !== spelling[index]);
  return {
    kind: "column",
    qualifier: names.slice(0, -1),
    name: names.at(-1) ?? "",
    ...differs && { spelling },
    at: path[0]?.at
  };
}
function itemOf(source, expression, name) {
  if (!name) return { expression, at: expression.at };
  const alias = (0, import_sql_warehouse_tokens_shared.stored)(source, name);
  return { expression, alias, ...alias !== name.value && { spelling: name.value }, at: expression.at };
}
function selectAllFrom(from) {
  return { ...(0, import_sql_select_shared.selectOf)([{ kind: "star", qualifier: [], at: from.at }], [from]), at: from.at };
}
var wrapped = (query) => selectAllFrom({ kind: "derived", query, lateral: false, alias: { name: "_query", columns: [] }, at: query.at });
var isBareStar = ({ expression }) => expression.kind === "star" && expression.qualifier.length === 0;
var CONTROLS = { b: "\b", n: "\n", r: "\r", t: "	" };
var ESCAPES = {
  snowflake: { letters: { ...CONTROLS, f: "\f", 0: "\0" }, hexadecimal: { x: 2, u: 4 }, fewestOctalDigits: 3 },
  bigquery: {
    letters: { ...CONTROLS, a: "\x07", f: "\f", v: "\v", "\\": "\\", "?": "?", '"': '"', "'": "'", "`": "`" },
    hexadecimal: { x: 2, X: 2, u: 4, U: 8 },
    fewestOctalDigits: 3
  },
  databricks: {
    letters: { ...CONTROLS, 0: "\0", Z: "", "%": "\\%", _: "\\_" },
    hexadecimal: { u: 4, U: 8 },
    fewestOctalDigits: 3
  },
  redshift: { letters: { ...CONTROLS, f: "\f" }, hexadecimal: {}, fewestOctalDigits: 1 },
  duckdb: { letters: { ...CONTROLS, f: "\f" }, hexadecimal: { x: 2, u: 4, U: 8 }, fewestOctalDigits: 1 }
};
var LAST_CODE_POINT = 1114111;
function digitsAt(body, start, most, radix) {
  let end = start;
  while (end < start + most && !Number.isNaN(Number.parseInt(body[end] ?? "", radix))) end++;
  return body.slice(start, end);
}
function numericEscape(body, start, escapes) {
  const octal = digitsAt(body, start, 3, 8);
  if (octal.length >= escapes.fewestOctalDigits) return [Number.parseInt(octal, 8), octal.length];
  const length = escapes.hexadecimal[body[start] ?? ""];
  if (length === void 0) return void 0;
  const digits = digitsAt(body, start + 1, length, 16);
  const code = Number.parseInt(digits, 16);
  return digits.length === length && code <= LAST_CODE_POINT ? [code, length + 1] : void 0;
}
function unescaped(warehouse, body, at) {
  const escapes = ESCAPES[warehouse];
  let value = "";
  let from = 0;
  for (let slash = body.indexOf("\\"); slash >= 0; slash = body.indexOf("\\", from)) {
    const letter = body[slash + 1] ?? "";
    const numeric = numericEscape(body, slash + 1, escapes);
    const known = numeric ? String.fromCodePoint(numeric[0]) : escapes.letters[letter];
    if (known === void 0 && warehouse === "bigquery") {
      const advice = "Double the backslash, or write a raw string: r'\u2026'";
      throw new import_sql_errors_shared.InvalidSql(`illegal escape sequence \\${letter}. ${advice}`, "42601", at + slash);
    }
    value += body.slice(from, slash) + (known ?? letter);
    from = slash + 1 + (numeric?.[1] ?? 1);
  }
  return value + body.slice(from);
}
function bytesOf(body, isRaw, at) {
  const bytes = Buffer.from(body).toString("latin1");
  return Buffer.from(isRaw ? bytes : unescaped("bigquery", bytes, at), "latin1").toString("hex");
}
var POSTGRES_OPERATORS = ["!~~*", "!~~", "~~*", "!~*", "||/", "~~", "!~", "~*", "|/"];
var DUCKDB_OPERATORS = ["~~~", "->>", "<->", "<=>", "**", "//", "@>", "<@", "&&", "^@", ":="];
var OPERATORS = ["::", "||", "<=", ">=", "<>", "!=", "==", "=>", "->", "<<", ">>"];
var STANDARD = { nameQuote: '"', dollarQuotes: true, doublesQuotes: true };
var SPELLINGS = {
  snowflake: { ...STANDARD, lineComment: "//", stringPrefixes: (0, import_sql_warehouse_tokens_shared.wordSet)("x"), operators: ["->>", "**", ":="] },
  bigquery: { nameQuote: "`", lineComment: "#", stringPrefixes: (0, import_sql_warehouse_tokens_shared.wordSet)("r b rb br"), operators: ["|>"] },
  databricks: {
    nameQuote: "`",
    nestsComments: true,
    dollarQuotes: true,
    stringPrefixes: (0, import_sql_warehouse_tokens_shared.wordSet)("r x"),
    operators: ["<=>", ">>>", "?::", "|>"]
  },
  redshift: { ...STANDARD, nestsComments: true, stringPrefixes: (0, import_sql_warehouse_tokens_shared.wordSet)("e n"), operators: POSTGRES_OPERATORS },
  duckdb: {
    ...STANDARD,
    nestsComments: true,
    stringPrefixes: (0, import_sql_warehouse_tokens_shared.wordSet)("e n"),
    operators: [...DUCKDB_OPERATORS, ...POSTGRES_OPERATORS]
  }
};
var CLOSERS = { "(": ")", "[": "]", "{": "}" };
var SPACES = "\xA0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000\uFEFF";
var KEYWORDS_AFTER_AS = (0, import_sql_warehouse_tokens_shared.wordSet)("select with from values not materialized");
var NUMBER_SUFFIXES = (0, import_sql_warehouse_tokens_shared.wordSet)("y s l f d bd");
var isDigit = (char = "") => char >= "0" && char <= "9";
var isLetter = (char = "") => char >= "a" && char <= "z" || char >= "A" && char <= "Z" || char === "_" || char > "\x7F" && !SPACES.includes(char);
function withDoubledQuote(token) {
  const { value, at } = token;
  return { ...token, meaning: { build: () => callOf("doubled quote", [stringLiteral(value, at)], at) } };
}
var Lexer = class {
  sql;
  warehouse;
  spelling;
  operators;
  open = [];
  tokens = [];
  at = 0;
  constructor({ sql, warehouse }) {
    this.sql = sql;
    this.warehouse = warehouse;
    this.spelling = SPELLINGS[warehouse];
    this.operators = [...this.spelling.operators, ...OPERATORS];
  }
  read() {
    while (this.at < this.sql.length) this.step(this.sql[this.at] ?? "");
    const unclosed = this.open.at(-1);
    if (unclosed) this.fail(`this "${unclosed.key}" is never closed`, unclosed.at);
    return this.finished();
  }
  /** Spark reserves so little that `from` names a column where no clause can start. */
  finished() {
    const { tokens } = this;
    if (this.warehouse !== "databricks") return tokens;
    return tokens.map(
      (token, index) => token.key === "from" && !endsOperand(tokens[index - 1]) && !startsOperand(tokens[index + 1]) ? { ...token, key: "" } : token
    );
  }
  step(char) {
    const { sql, at, spelling } = this;
    if (char <= " " || char > "\x7F" && SPACES.includes(char)) this.at++;
    else if (isLetter(char) || char === "#" && this.warehouse === "redshift" && isLetter(sql[at + 1])) this.word();
    else if (isDigit(char) || char === "." && isDigit(sql[at + 1]) && !this.followsName()) this.number();
    else if (char === spelling.nameQuote) this.quotedName(char);
    else if (char === "'" || char === '"') this.string("");
    else if (sql.startsWith("--", at) || sql.startsWith(spelling.lineComment ?? "--", at)) this.lineComment();
    else if (sql.startsWith("/*", at)) this.blockComment();
    else if (char === "$") this.dollar();
    else if (char === "@" && this.warehouse === "bigquery") this.parameter(sql[at + 1] === "@" ? 2 : 1);
    else if ("([{".includes(char)) this.enter(char);
    else if (")]}".includes(char)) this.leave(char);
    else {
      const symbol = this.operators.find((operator) => sql.startsWith(operator, at)) ?? char;
      this.add("symbol", symbol, at + symbol.length, symbol);
    }
  }
  fail(problem, at = this.at) {
    throw new import_sql_errors_shared.InvalidSql(`syntax error: ${problem}`, "42601", at);
  }
  add(kind, value, end, key = "") {
    this.tokens.push({ kind, key, value, at: this.at, end });
    this.at = end;
  }
  skip(from, belongs) {
    let end = from;
    while (end < this.sql.length && belongs(this.sql[end])) end++;
    return end;
  }
  endOfWord(from) {
    return this.skip(from, (char) => isLetter(char) || isDigit(char) || char === "$");
  }
  followsName() {
    const last = this.tokens.at(-1);
    return (0, import_sql_warehouse_tokens_shared.isName)(last) && last.end === this.at && last.key === "";
  }
  /** Any word is a name beside a dot, after `as`, and after the colon of a JSON path. */
  isPlainName(word, end) {
    const before = this.tokens.at(-1)?.key;
    if (before === "." || this.sql[end] === ".") return true;
    if (before === "as") return !KEYWORDS_AFTER_AS.has(word);
    const followsObjectKey = this.open.at(-1)?.key === "{" && this.tokens.at(-2)?.kind === "string";
    return before === ":" && this.warehouse !== "duckdb" && !followsObjectKey;
  }
  word() {
    const end = this.endOfWord(this.at + 1);
    const value = this.sql.slice(this.at, end);
    const word = value.toLowerCase();
    const next = this.sql[end];
    const opensString = next === "'" || next === '"' && this.spelling.nameQuote !== '"';
    if (opensString && this.spelling.stringPrefixes.has(word)) this.string(word);
    else this.add("word", value, end, this.isPlainName(word, end) ? "" : word);
  }
  number() {
    const { sql, at } = this;
    const digits = (from) => this.skip(from, (char) => isDigit(char) || char === "_" && this.warehouse === "duckdb");
    const exponent = (from) => {
      const first = from + ("+-".includes(sql[from + 1] ?? " ") ? 2 : 1);
      return sql[from]?.toLowerCase() === "e" && isDigit(sql[first]) ? digits(first) : from;
    };
    const wordEnd = this.endOfWord(at);
    const word = sql.slice(at, wordEnd);
    if (word.toLowerCase().startsWith("0x") && !Number.isNaN(Number(word))) {
      this.add("number", BigInt(word).toString(), wordEnd);
      return;
    }
    let end = digits(at);
    if (sql[end] === "." && (exponent(end + 1) > end + 1 || !(isLetter(sql[end + 1]) || sql[end + 1] === "`")))
      end = digits(end + 1);
    end = exponent(end);
    const suffix = sql.slice(end, this.endOfWord(end)).toLowerCase();
    const isSpark = this.warehouse === "databricks";
    if (this.tokens.at(-1)?.key === ".") this.add("word", word, wordEnd);
    else if (isSpark && NUMBER_SUFFIXES.has(suffix))
      this.add("number", sql.slice(at, end) + suffix, end + suffix.length);
    else if (isSpark && wordEnd > end) this.add("word", word, wordEnd);
    else this.add("number", sql.slice(at, end).replaceAll("_", ""), end);
  }
  /** The pieces between `start` and the closing quote, cut at each doubled quote, and the offset after it. */
  quoted(start, quote, escapes, doubles) {
    const pieces = [];
    for (let at = start, from = start; at < this.sql.length; at++) {
      if (escapes && this.sql[at] === "\\") at++;
      else if (this.sql.startsWith(quote, at)) {
        pieces.push(this.sql.slice(from, at));
        if (!doubles || this.sql[at + 1] !== quote) return [pieces, at + quote.length];
        from = ++at + 1;
      }
    }
    return this.fail(`this ${quote} is never closed`);
  }
  quotedName(quote) {
    const isBigQuery = this.warehouse === "bigquery";
    const [pieces, end] = this.quoted(this.at + 1, quote, isBigQuery, !isBigQuery);
    const name = pieces.join(quote);
    const parts = isBigQuery ? unescaped("bigquery", name, this.at + 1).split(".") : [name];
    for (const [index, value] of parts.entries()) {
      if (index > 0) this.tokens.push({ kind: "symbol", key: ".", value: ".", at: this.at, end });
      this.tokens.push({ kind: "quoted", key: "", value, at: this.at, end });
    }
    this.at = end;
  }
  string(prefix) {
    const { sql, warehouse } = this;
    const char = sql[this.at + prefix.length] ?? "";
    const isBigQuery = warehouse === "bigquery";
    const quote = isBigQuery && sql.startsWith(char.repeat(3), this.at + prefix.length) ? char.repeat(3) : char;
    const start = this.at + prefix.length + quote.length;
    const isRaw = prefix.includes("r") || warehouse === "duckdb" && prefix !== "e";
    const [pieces, end] = this.quoted(start, quote, !isRaw || isBigQuery, this.spelling.doublesQuotes === true);
    const body = pieces.join(quote);
    if (isBigQuery && quote === char && body.includes("\n")) this.fail(`this ${quote} is not closed on its line`);
    if (prefix === "x") this.literal("bytes", body.toLowerCase().padStart(body.length + body.length % 2, "0"), end);
    else if (prefix.includes("b")) this.literal("bytes", bytesOf(body, isRaw, start), end);
    else
      this.literal("string", isRaw ? body : pieces.map((piece) => unescaped(warehouse, piece, start)).join(quote), end);
  }
  /** Two literals side by side are one: anywhere in BigQuery and Spark, and over a line break in the heirs of Postgres. */
  literal(kind, value, end) {
    const last = this.tokens.at(-1);
    if (last?.kind === kind && this.warehouse !== "snowflake") {
      const gap = this.sql.slice(last.end, this.at);
      if (gap === "" && this.warehouse === "bigquery") this.fail("a quote in a string is written \\', not ''");
      if (!this.spelling.doublesQuotes || gap.includes("\n")) {
        const joined = { ...last, value: last.value + value, end };
        const isDoubled = gap === "" && this.sql[last.end - 1] === this.sql[this.at];
        this.tokens[this.tokens.length - 1] = isDoubled || last.meaning ? withDoubledQuote(joined) : joined;
        this.at = end;
        return;
      }
    }
    this.add(kind, value, end);
  }
  dollar() {
    const { sql, at } = this;
    const hasTags = this.warehouse !== "snowflake";
    const tagEnd = hasTags ? this.skip(at + 1, (char) => isLetter(char) || isDigit(char)) : at + 1;
    if (this.spelling.dollarQuotes && sql[tagEnd] === "$") {
      const [[body = ""], end] = this.quoted(tagEnd + 1, sql.slice(at, tagEnd + 1), false, false);
      this.add("string", body, end);
    } else if (!hasTags && isDigit(sql[at + 1])) this.word();
    else this.parameter(1);
  }
  parameter(signs) {
    const end = this.endOfWord(this.at + signs);
    this.add("parameter", this.sql.slice(this.at, end), end);
  }
  lineComment() {
    this.at = this.skip(this.at, (char) => char !== "\n" && char !== "\r");
  }
  blockComment() {
    let depth = 1;
    let at = this.at + 2;
    while (depth > 0) {
      if (at >= this.sql.length) this.fail("this comment is never closed");
      const opens = this.spelling.nestsComments && this.sql.startsWith("/*", at);
      const change = opens ? 1 : this.sql.startsWith("*/", at) ? -1 : 0;
      depth += change;
      at += change === 0 ? 1 : 2;
    }
    this.at = at;
  }
  enter(key) {
    this.open.push({ key, at: this.at++, outer: this.tokens });
    this.tokens = [];
  }
  leave(closer) {
    const opened = this.open.pop();
    if (!opened) this.fail(`this "${closer}" closes nothing`);
    const { key, at, outer } = opened;
    if (CLOSERS[key] !== closer) this.fail(`this "${key}" is closed by "${closer}"`, at);
    outer.push({ kind: "group", key, value: key, at, end: ++this.at, items: this.finished() });
    this.tokens = outer;
  }
};
var tokenize = (source) => new Lexer(source).read();
