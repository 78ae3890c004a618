"use strict";
const __loadChunk = async (path) => require(path);
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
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
  loadWarehouseParser: () => loadWarehouseParser
});
module.exports = stdin_exports;
var import_sql_warehouse_refusal_shared = require("./sql-warehouse-refusal.shared.js");
var import_sql_walk_shared = require("./sql-walk.shared.js");
var import_sql_warehouse_keywords_shared = require("./sql-warehouse-keywords.shared.js");
var import_sql_warehouse_tokens_shared = require("./sql-warehouse-tokens.shared.js");
var import_sql_select_shared = require("./sql-select.shared.js");
var import_group_shared = require("./group.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_sql_errors_shared = require("./sql-errors.shared.js");
var DEEPEST_NESTING = 400;
var LINK = 0.4;
var nestedTooDeeply = (at = 0) => (0, import_sql_warehouse_refusal_shared.unsupported)("SQL that is nested this deeply", at);
function withinDepth(root) {
  const pending = [[root, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, depth] = next;
    if (depth > DEEPEST_NESTING) throw nestedTooDeeply(node.at);
    if (node.kind === "column" || node.kind === "literal") continue;
    for (const child of (0, import_sql_walk_shared.childrenOf)(node))
      pending.push([child, depth + (node.kind === "operation" && child === node.left ? LINK : 1)]);
  }
  return root;
}
var SET_OPERATORS = (0, import_sql_warehouse_tokens_shared.wordSet)("union intersect except minus");
var AFTER_SET_OPERATOR = (0, import_sql_warehouse_tokens_shared.wordSet)("all distinct select with values from by");
var AFTER_OPERAND = (0, import_sql_warehouse_tokens_shared.wordSet)("order limit offset fetch full left inner outer");
var CLAUSES = (0, import_sql_warehouse_tokens_shared.wordSet)("from where having qualify select");
function isQuery2(source, tokens) {
  const [first, second] = [(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, 0), (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, 1)];
  if (first === "select" || first === "with") return first === "select" || second !== "(";
  if (first === "values") return second === "(" || source.warehouse === "databricks" && (0, import_sql_warehouse_keywords_shared.startsOperand)(tokens[1]);
  if (first === "from") return source.warehouse !== "snowflake" && source.warehouse !== "redshift";
  if (first === "pivot" || first === "unpivot") return source.warehouse === "duckdb" && (0, import_sql_warehouse_keywords_shared.startsOperand)(tokens[1]);
  const inner = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[0]);
  const goesOn = SET_OPERATORS.has(second) || AFTER_OPERAND.has(second) && !tokens.some((token) => token.key === "join");
  return inner !== void 0 && (tokens.length === 1 || goesOn) && isQuery2(source, inner);
}
function isSetOperator(source, tokens, index) {
  const key = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index);
  if (!SET_OPERATORS.has(key)) return false;
  if (import_sql_warehouse_keywords_shared.RESERVED.has(key)) return true;
  const inner = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index + 1]);
  return inner ? isQuery2(source, inner) : AFTER_SET_OPERATOR.has((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1)) && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 1) !== ",";
}
function startsLimit(tokens, index) {
  const [key, before2, after2] = [(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index), tokens[index - 1], tokens[index + 1]];
  if (key === "fetch") return after2?.kind === "number" || after2?.key === "first" || after2?.key === "next";
  if (key !== "limit" && key !== "offset") return false;
  const followsClause = index === 0 || (0, import_sql_warehouse_keywords_shared.endsOperand)(before2) || before2?.key === "all" || before2?.key === "*";
  return followsClause && (0, import_sql_warehouse_keywords_shared.startsOperand)(after2) && (key === "limit" || after2?.kind !== "word" || after2.key === "null");
}
function startsClause(tokens, index) {
  const key = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index);
  if (key === "from")
    return !(0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index - 2, "is distinct") && !(0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index - 2, "not distinct");
  if (key === "group" || key === "order") return (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "by";
  return CLAUSES.has(key) || key === "window" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 2) === "as";
}
function indexOfClause(tokens, from) {
  let index = from;
  while (index < tokens.length && !startsClause(tokens, index)) index++;
  return index;
}
function endOfCase(tokens, start) {
  for (let index = start, depth = 0; index < tokens.length; index++) {
    if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index) === "case") depth++;
    else if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index) === "end" && (0, import_sql_warehouse_keywords_shared.endsOperand)(tokens[index - 1]) && --depth === 0) return index;
  }
  return -1;
}
function splitAlias(tokens) {
  const last = tokens.at(-1);
  if (!(0, import_sql_warehouse_tokens_shared.isName)(last)) return [tokens, void 0];
  if (tokens.at(-2)?.key === "as") return [tokens.slice(0, -2), last];
  return [tokens, void 0];
}
function joinDashes({ warehouse, sql }, tokens, start) {
  const first = tokens[start];
  if (warehouse !== "bigquery" || first?.kind !== "word") return [first, start + 1];
  let [end, next] = [first.end, start + 1];
  for (let token = tokens[next]; token?.at === end && (token.key === "-" || token.kind === "number" || (0, import_sql_warehouse_tokens_shared.wordOf)(token)); token = tokens[++next])
    end = token.end;
  return [next > start + 1 ? { ...first, key: "", value: sql.slice(first.at, end), end } : first, next];
}
var WAREHOUSE_OF = {
  bq: "bigquery",
  sf: "snowflake",
  dbx: "databricks",
  rs: "redshift",
  duck: "duckdb"
};
var NO_ALIASES = {
  bigquery: (0, import_sql_warehouse_tokens_shared.wordSet)(
    `all and any array asc at between by case cast collate contains create cross cube current default define desc distinct else
    end enum escape except exclude exists extract false fetch following for full group grouping groups hash having if ignore in
    inner intersect interval into is join lateral left like limit lookup merge natural new no not null nulls of on or order outer
    over partition preceding proto range recursive respect right rollup rows set some struct tablesample then to treat true
    unbounded union unnest using when where window within`
  ),
  snowflake: (0, import_sql_warehouse_tokens_shared.wordSet)(
    `all alter and any between by check column connect create current delete distinct drop else exists for grant group having in
    increment insert intersect into is like minus not null of on or order qualify revoke row rows sample set some start table
    tablesample then to trigger union unique update values whenever where`
  )
};
var PICKS_ROW = (0, import_sql_warehouse_tokens_shared.wordSet)("first_value last_value nth_value lag lead");
function form(phrase, lackedBy, words, isAt = () => true) {
  return {
    key: phrase.split(" ")[0] ?? "",
    lackedBy: lackedBy.split(" ").flatMap((short) => WAREHOUSE_OF[short] ?? []),
    isAt: (place) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(place.tokens, place.index, phrase) && isAt(place),
    words
  };
}
var before = ({ tokens, index }, count = 1) => (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - count);
var after = ({ tokens, index }, count = 1) => tokens[index + count];
var followsOperand = ({ tokens, index }) => (0, import_sql_warehouse_keywords_shared.endsOperand)(tokens[index - 1]);
var isInCall = ({ source, tokens, owner }) => owner !== "" && !isQuery2(source, tokens);
var isLimit = ({ tokens, index }) => startsLimit(tokens, index);
function beforeQuery(place) {
  return isQuery2(place.source, (0, import_sql_warehouse_tokens_shared.inBrackets)(after(place)) ?? []);
}
var knownOperators = /* @__PURE__ */ new WeakMap();
function setOperators({ source, tokens }) {
  const indexes = knownOperators.get(tokens) ?? (tokens.some(({ key }) => key === "|>") ? [] : tokens.flatMap((_, index) => isSetOperator(source, tokens, index) ? [index] : []));
  knownOperators.set(tokens, indexes);
  return indexes;
}
var beforeSetOperator = (place) => (setOperators(place).at(-1) ?? -1) > place.index;
function mixesSetOperators(place) {
  const { tokens, index } = place;
  const all = setOperators(place);
  const spelling = (at) => `${(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, at)} ${(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, at + 1)}`;
  return all[0] === index && all.some((at) => spelling(at) !== spelling(index));
}
function namesColumns(place) {
  const { source, tokens, index } = place;
  const name2 = tokens[index - 1];
  if (!(0, import_sql_warehouse_tokens_shared.isName)(name2) || !(0, import_sql_warehouse_keywords_shared.endsOperand)(name2) || !tokens[index]?.items?.every((item) => (0, import_sql_warehouse_tokens_shared.isName)(item) || item.key === ","))
    return false;
  const ofCte = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, 0) === "with" && after(place)?.key === "as" && ["with", "recursive", ","].includes(before(place, 2));
  if (ofCte) return isQuery2(source, (0, import_sql_warehouse_tokens_shared.inBrackets)(after(place, 2)) ?? []);
  if (before(place, 2) === "as") return isQuery2(source, (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index - 3]) ?? []);
  const isAlias = !["pivot", "unpivot", "except", "over", "replace"].includes(name2.key);
  return isAlias && ["from", "join"].includes(before(place, 3)) && isQuery2(source, (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index - 2]) ?? []);
}
var FORMS = [
  form("::", "bq", "`::`. Use `cast`"),
  form("==", "bq sf rs", "`==`. Use `=`"),
  form("safe_cast (", "sf dbx rs duck", "`safe_cast`. Use `try_cast`"),
  form("try_cast (", "bq", "`try_cast`. Use `safe_cast`"),
  form("distinct on (", "bq sf dbx rs", "`distinct on`. Use `row_number()`"),
  form("top", "bq dbx duck", "`top`. Use `limit`", (at) => before(at) === "select" && after(at)?.kind === "number"),
  form("fetch", "bq dbx", "`fetch`. Use `limit`", isLimit),
  form("offset", "bq", "`offset` without `limit`", (at) => {
    return after(at)?.kind === "number" && isLimit(at) && !at.tokens.some(({ key }) => key === "limit");
  }),
  form("exclude (", "bq dbx", "`* exclude`. Use `* except`", (at) => before(at) === "*"),
  form("except (", "sf duck", "`* except`. Use `* exclude`", (at) => before(at) === "*" && !beforeQuery(at)),
  form("filter (", "bq sf rs", "`filter` clause. Put a `case` in the aggregate's argument", (at) => {
    return (0, import_sql_warehouse_tokens_shared.keyAt)(after(at)?.items ?? [], 0) === "where";
  }),
  form("within group", "bq", "`within group`. Put `order by` in the aggregate's brackets"),
  form("within group", "duck", "`within group` for this aggregate. Put `order by` in its brackets", (at) => {
    return ["listagg", "string_agg", "array_agg"].includes(before(at, 2));
  }),
  form("order by", "sf dbx rs", "`order by` among an aggregate's arguments. Use `within group (order by \u2026)`", (at) => {
    return isInCall(at) && ["listagg", "string_agg", "array_agg", "collect_list"].includes(at.owner);
  }),
  form("order by all", "bq", "`order by all`"),
  form("order by", "bq dbx rs duck", "`order by` before a set operator. Put that query in brackets", beforeSetOperator),
  form("limit", "bq dbx rs duck", "`limit` before a set operator. Put that query in brackets", (at) => {
    return isLimit(at) && beforeSetOperator(at);
  }),
  ...["union", "intersect", "except"].map(
    (operator2) => form(operator2, "bq", "mix of set operators without brackets", mixesSetOperators)
  ),
  ...["intersect", "except"].map((operator2) => form(`${operator2} all`, "sf rs", `\`${operator2} all\``)),
  form("minus select", "bq duck", "`minus`. Use `except distinct`"),
  ...["any", "some", "all"].map(
    (word) => form(`${word} (`, "bq dbx", `\`${word}\` of a subquery. Use \`in\` or \`exists\``, (at) => {
      return ["=", "<>", "!=", "<", "<=", ">", ">="].includes(before(at)) && beforeQuery(at);
    })
  ),
  form(
    "natural",
    "bq",
    "natural join. Use `using`",
    (at) => [1, 2, 3].some((count) => after(at, count)?.key === "join")
  ),
  ...["semi", "anti"].map((word) => form(`left ${word} join`, "bq duck", `\`left ${word} join\`. Use \`exists\``)),
  form("lateral (", "bq rs", "`lateral`"),
  form(
    "values (",
    "bq",
    "`values` in a query. Use `union all` or `unnest`",
    (at) => at.index === 0 || before(at) === "from"
  ),
  form("(", "bq", "list of column names after a table's name. Name them in its query", namesColumns),
  form("groups between", "bq sf dbx rs", "`groups` frame", (at) => at.owner === "over" && followsOperand(at)),
  form("ignore nulls over", "bq duck", "`ignore nulls` after a function's brackets. Put it inside them"),
  form("ignore nulls", "dbx", "`ignore nulls` inside this function's brackets. Put it after them", (at) => {
    return isInCall(at) && PICKS_ROW.has(at.owner) && !after(at, 2) && before(at) !== "(";
  }),
  form("from", "bq", "`from` in this function. Use commas", (at) => {
    return isInCall(at) && ["substring", "substr", "trim"].includes(at.owner) && startsClause(at.tokens, at.index);
  }),
  form(
    "from",
    "bq dbx",
    "date part in quotes",
    (at) => at.owner === "extract" && at.index === 1 && at.tokens[0]?.kind === "string"
  )
];
var FORMS_BY_KEY = (0, import_group_shared.groupBy)(FORMS, ({ key }) => key);
function refuse({ warehouse }, token, words) {
  throw new import_sql_errors_shared.InvalidSql(`syntax error: ${import_sql_dialect_titles_shared.DIALECT_TITLES[warehouse]} ${words}`, "42601", token.at);
}
function refuseForeignSyntax(source, tokens, owner = "") {
  const reserved = NO_ALIASES[source.warehouse];
  for (const [index, token] of tokens.entries()) {
    for (const { lackedBy, isAt, words } of FORMS_BY_KEY.get(token.key) ?? [])
      if (lackedBy.includes(source.warehouse) && isAt({ source, tokens, index, owner }))
        refuse(source, token, `has no ${words}`);
    const isAlias = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 1) === "as" && [",", "from"].includes((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1));
    if (isAlias && reserved?.has((0, import_sql_warehouse_tokens_shared.wordOf)(token))) refuse(source, token, `reserves \`${token.value}\`. Quote it`);
    if (token.items) refuseForeignSyntax(source, token.items, (0, import_sql_warehouse_tokens_shared.wordOf)(tokens[index - 1]));
  }
}
var MOST_OPERATORS = 600;
var LONGEST_KEPT_SHAPE = 400;
var Layout = class {
  texts = [];
  lines = [];
  places = [];
  /** Gives the most operators that may stand above one operand. */
  write(tokens) {
    let [deepest, operators, inner] = [0, 0, 0];
    for (const [index, token] of tokens.entries()) {
      const text2 = textOf(tokens, index, this.lines.length);
      this.add(text2, token, { tokens, index });
      if (token.items) {
        inner = Math.max(inner, this.write(token.items));
        this.add(token.key === "[" ? "]" : ")", token, { tokens: token.items, index: token.items.length });
      } else if (RESTARTS.has(text2)) [operators, inner] = [0, 0];
      else if (text2 !== "x" && text2 !== "0") operators++;
      deepest = Math.max(deepest, operators + inner);
    }
    return deepest;
  }
  add(text2, token, place) {
    this.texts.push(text2);
    this.lines.push(token);
    this.places.push(place);
  }
};
var RESTARTS = /* @__PURE__ */ new Set([",", "when", "join"]);
function textOf(tokens, index, line) {
  const token = tokens[index];
  if (token?.meaning?.operator) return `operator(${line})`;
  if (token?.kind === "symbol" || token?.kind === "group") return token.key;
  if (token?.kind === "number" && tokens[index - 1]?.key !== "as") return "0";
  return token?.kind === "word" && (0, import_sql_warehouse_keywords_shared.isKeyword)(tokens, index) ? token.key : "x";
}
function lineOf(message) {
  const [, place] = message.split(" at Line: ");
  return place === void 0 ? void 0 : Number.parseInt(place, 10);
}
var loading;
function loadRawParser() {
  loading ??= __loadChunk("./guanmingchiu-sqlparser-ts-dist-index.js").then(async ({ init, Parser }) => {
    await init();
    const trees = /* @__PURE__ */ new Map();
    const treeOf = (shape) => {
      const tree = trees.get(shape) ?? JSON.parse(Parser.parseToJson(shape, "generic"))[0].Query;
      if (shape.length <= LONGEST_KEPT_SHAPE) trees.set(shape, tree);
      return tree;
    };
    return (source, tokens) => {
      const layout = new Layout();
      const tooDeep = () => (0, import_sql_warehouse_refusal_shared.unsupported)("An expression that is nested this deeply", tokens[0]?.at);
      if (layout.write(tokens) > MOST_OPERATORS) throw tooDeep();
      try {
        return { query: treeOf(layout.texts.join("\n")), lines: layout.lines };
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        if (message.includes("recursion limit")) throw tooDeep();
        const place = layout.places[(lineOf(message) ?? 0) - 1] ?? { tokens, index: tokens.length };
        throw (0, import_sql_warehouse_refusal_shared.refusal)(source, place.tokens, place.index);
      }
    };
  });
  return loading;
}
var ORDERS = {
  snowflake: "or, and, not, is, = < like in between, other, + - ||, * / %, sign, at collate",
  bigquery: "or, and, not, = < like in between is, |, ^, &, << >>, other, + -, * / ||, sign, at collate",
  databricks: "or, and, not, like in between is, = < <=>, |, ^, &, << >> >>>, other, + - ||, * / % div, sign, at collate",
  redshift: "or, and, not, =, <, like, between, in, is, other, + -, * / %, ^, sign, at collate",
  duckdb: "or, and, not, is, = <, like in between, other, + -, * / % //, ^ **, at, collate, sign"
};
var LEVELS = new Map(
  Object.entries(ORDERS).map(([warehouse, order]) => [
    warehouse,
    new Map(order.split(", ").flatMap((level, index) => level.split(" ").map((name2) => [name2, index])))
  ])
);
function associate(warehouse, chain) {
  const levels = LEVELS.get(warehouse);
  const levelOf = (name2) => levels?.get(name2) ?? levels?.get("other") ?? 0;
  const operands = [];
  const waiting = [];
  const reduce = (level) => {
    for (let top = waiting.at(-1); top && levelOf(top.level) >= level; top = waiting.at(-1)) {
      waiting.pop();
      const right = operands.pop();
      const left = top.role === "infix" ? operands.pop() : right;
      if (left && right) operands.push(top.apply(left, right));
    }
  };
  for (const link of chain) {
    if (link.role === "infix" || link.role === "postfix") reduce(levelOf(link.level));
    if (link.role === "operand") operands.push(link.value);
    else if (link.role === "postfix") operands.push(...operands.splice(-1).map(link.apply));
    else waiting.push(link);
  }
  reduce(0);
  return operands[0];
}
var NATIVE = new Map(
  Object.entries({
    Plus: "+",
    Minus: "-",
    Multiply: "*",
    Divide: "/",
    Eq: "=",
    NotEq: "<>",
    Lt: "<",
    LtEq: "<=",
    Gt: ">",
    GtEq: ">=",
    And: "and",
    Or: "or",
    Not: "not"
  })
);
var LEVELS2 = new Map(
  Object.entries({ "<>": "=", "<=": "<", ">": "<", ">=": "<", rlike: "like", glob: "like", "at time zone": "at" })
);
var TESTS = [
  ["IsNull", "null", false],
  ["IsNotNull", "null", true],
  ["IsTrue", "true", false],
  ["IsNotTrue", "true", true],
  ["IsFalse", "false", false],
  ["IsNotFalse", "false", true],
  ["IsUnknown", "unknown", false],
  ["IsNotUnknown", "unknown", true]
];
var queryIn = (list) => list.length === 1 && list[0]?.kind === "subquery" && list[0].form === "scalar" ? list[0].query : void 0;
function quantifierOf(right) {
  if (right.kind !== "call" || right.schema || !["any", "some", "all"].includes(right.name)) return void 0;
  return { quantifier: right.name === "all" ? "all" : "any", list: right.args };
}
function connect(kind, at, made) {
  return (left, right) => {
    if (left.kind === kind && made.has(left)) {
      left.operands.push(right);
      return left;
    }
    const node = { kind, operands: [left, right], at };
    made.add(node);
    return node;
  };
}
function operate(reader, operator2, at, left, right) {
  if (operator2 === "<=>" && reader.context.warehouse === "databricks")
    return { kind: "distinct-from", left, right, negated: true, at };
  if (operator2 === "collate" && right.kind === "literal")
    return { kind: "collate", operand: left, collation: [right.value], at };
  if (operator2 === "in") return (0, import_sql_warehouse_keywords_shared.callOf)("contains", [right, left], at);
  const { quantifier, list = [] } = quantifierOf(right) ?? {};
  const [first] = list;
  if (!quantifier || !first) return { kind: "operation", operator: operator2, left, right, at };
  if (list.length === 1) return { kind: "quantified", left, operator: operator2, quantifier, right: queryIn(list) ?? first, at };
  const operands = list.map((item) => ({ kind: "operation", operator: operator2, left, right: item, at }));
  return { kind: quantifier === "any" ? "or" : "and", operands, at };
}
function infix(reader, name2, at, made) {
  if (name2 === "and" || name2 === "or") return { role: "infix", level: name2, apply: connect(name2, at, made) };
  if (name2.startsWith("prefix ")) return prefix(name2.slice("prefix ".length), at);
  const negation = ["not ", "!"].find((start) => name2.startsWith(start) && (start !== "!" || name2.startsWith("!~~"))) ?? "";
  const operator2 = name2.slice(negation.length);
  const apply = (left, right) => (0, import_sql_warehouse_keywords_shared.negatedIf)(negation !== "", operate(reader, operator2, at, left, right));
  return { role: "infix", level: LEVELS2.get(operator2) ?? operator2, apply };
}
function prefix(operator2, at) {
  if (operator2 === "not") return { role: "prefix", level: "not", apply: (operand) => ({ kind: "not", operand, at }) };
  const apply = (right) => operator2 === "-" && right.kind === "literal" && right.type === "number" && !right.value.startsWith("-") ? { ...right, value: `-${right.value}`, at } : { kind: "operation", operator: operator2, right, at };
  return { role: "prefix", level: "sign", apply };
}
function addLike(reader, raw, add, chain) {
  const like = raw.Like ?? raw.ILike ?? raw.SimilarTo;
  if (!like) return false;
  const [name2, operator2] = raw.Like ? ["like", "~~"] : raw.ILike ? ["ilike", "~~*"] : ["similar", "similar to"];
  add(like.expr);
  const at = reader.find(name2);
  let escapeCharacter;
  const match = (left, right) => escapeCharacter ? (0, import_sql_warehouse_keywords_shared.callOf)(name2, [left, right, escapeCharacter], at) : { kind: "operation", operator: operator2, left, right, at };
  const apply = (left, right) => {
    const { quantifier, list } = quantifierOf(right) ?? {};
    if (!list) return (0, import_sql_warehouse_keywords_shared.negatedIf)(like.negated, match(left, right));
    const isSet = queryIn(list) !== void 0 || ["duckdb", "redshift"].includes(reader.context.warehouse) && list.length === 1;
    if (isSet && escapeCharacter) throw (0, import_sql_warehouse_refusal_shared.unsupported)("`like any` with a query and `escape`", at);
    if (isSet && right.kind === "call") {
      const opposite = { ...right, name: quantifier === "any" ? "all" : "any" };
      return (0, import_sql_warehouse_keywords_shared.negatedIf)(like.negated, operate(reader, operator2, at, left, like.negated ? opposite : right));
    }
    const operands = list.map((pattern) => (0, import_sql_warehouse_keywords_shared.negatedIf)(like.negated, match(left, pattern)));
    return operands.length === 1 && operands[0] ? operands[0] : { kind: quantifier === "any" ? "or" : "and", operands, at };
  };
  chain.push({ role: "infix", level: "like", apply });
  add(like.pattern);
  if (like.escape_char) escapeCharacter = readExpression(reader, like.escape_char);
  if (escapeCharacter && raw.SimilarTo) throw (0, import_sql_warehouse_refusal_shared.unsupported)("`similar to` with `escape`", at);
  return true;
}
function membership(reader, { target, negated }) {
  const at = reader.find("in");
  const list = (target.List ?? []).map((item) => readExpression(reader, item));
  const right = target.Unnest ? readExpression(reader, target.Unnest) : queryIn(list);
  if (!right && list.length === 0) throw reader.unreadable();
  const apply = (left) => right ? (0, import_sql_warehouse_keywords_shared.negatedIf)(negated, { kind: "quantified", left, operator: "=", quantifier: "any", right, at }) : { kind: "in", operand: left, list, negated, at };
  return { role: "postfix", level: "in", apply };
}
function chainOf(reader, root) {
  const chain = [];
  const made = /* @__PURE__ */ new WeakSet();
  const add = (raw) => {
    const distinct = raw.IsDistinctFrom ?? raw.IsNotDistinctFrom;
    const test = TESTS.find(([tag]) => raw[tag]);
    const name2 = raw.Identifier ?? raw.Function?.name[0]?.Identifier;
    if (name2 && reader.token(name2).meaning?.isPiece) {
      const piece = raw.Function?.args.List?.args[0]?.Unnamed?.Expr;
      if (piece) add(piece);
    } else if (raw.BinaryOp) {
      const { left, op, right } = raw.BinaryOp;
      add(left);
      const token = typeof op === "string" ? void 0 : reader.tokenOn(Number(op.PGCustomBinaryOperator?.[0]) + 1);
      const operator2 = token?.meaning?.operator ?? NATIVE.get(String(op));
      if (!operator2) throw reader.unreadable();
      chain.push(
        infix(reader, operator2, token?.at ?? reader.find(operator2, operator2 === "<>" ? "!=" : operator2), made)
      );
      add(right);
    } else if (raw.UnaryOp) {
      const operator2 = NATIVE.get(raw.UnaryOp.op);
      if (!operator2) throw reader.unreadable();
      chain.push(prefix(operator2, reader.find(operator2)));
      add(raw.UnaryOp.expr);
    } else if (test) {
      const [tag, value, negated] = test;
      add(raw[tag] ?? {});
      const at = reader.find("is");
      chain.push({ role: "postfix", level: "is", apply: (operand) => ({ kind: "is", operand, value, negated, at }) });
    } else if (distinct) {
      add(distinct[0]);
      const [at, negated] = [reader.find("is"), !raw.IsDistinctFrom];
      chain.push({
        role: "infix",
        level: "is",
        apply: (left, right) => ({ kind: "distinct-from", left, right, negated, at })
      });
      add(distinct[1]);
    } else if (raw.Between) {
      const { expr, negated } = raw.Between;
      add(expr);
      const at = reader.find("between");
      const low = readExpression(reader, raw.Between.low);
      chain.push({
        role: "infix",
        level: "between",
        apply: (operand, high) => ({ kind: "between", operand, low, high, negated, symmetric: false, at })
      });
      add(raw.Between.high);
    } else if (raw.In) {
      add(raw.In.expr);
      chain.push(membership(reader, raw.In));
    } else if (!addLike(reader, raw, add, chain)) chain.push({ role: "operand", value: readOperand(reader, raw) });
  };
  add(root);
  return chain;
}
var CLOCKS = "current_date current_time current_timestamp";
var BARE = {
  snowflake: (0, import_sql_warehouse_tokens_shared.wordSet)(`${CLOCKS} localtime localtimestamp current_user`),
  bigquery: (0, import_sql_warehouse_tokens_shared.wordSet)(`${CLOCKS} current_datetime`),
  databricks: (0, import_sql_warehouse_tokens_shared.wordSet)(`${CLOCKS} current_user session_user`),
  redshift: (0, import_sql_warehouse_tokens_shared.wordSet)(
    `${CLOCKS} localtime localtimestamp sysdate current_user current_user_id current_aws_account session_user user current_schema`
  ),
  duckdb: (0, import_sql_warehouse_tokens_shared.wordSet)(
    `${CLOCKS} localtime localtimestamp current_user session_user current_schema current_catalog current_role`
  )
};
var SUFFIX_TYPES = Object.entries({
  bd: "decimal",
  y: "tinyint",
  s: "smallint",
  l: "bigint",
  f: "float",
  d: "double"
});
function readNumber({ value, at }) {
  const [suffix = "", name2] = SUFFIX_TYPES.find(([ending]) => value.endsWith(ending)) ?? [];
  const operand = {
    kind: "literal",
    type: "number",
    value: value.slice(0, value.length - suffix.length),
    at
  };
  if (name2 === "decimal") return asDecimal(operand.value, at);
  return name2 ? { kind: "cast", operand, type: (0, import_sql_warehouse_refusal_shared.typeNamed)(name2), isSuffix: true, at } : operand;
}
function asDecimal(value, at) {
  const operand = { kind: "literal", type: "number", value, at };
  if (value.toLowerCase().includes("e")) throw (0, import_sql_warehouse_refusal_shared.unsupported)("A decimal literal with an exponent", at);
  const [whole = "", fraction = ""] = value.split(".");
  const digits = Math.max(BigInt(whole + fraction).toString().length, fraction.length);
  return {
    kind: "cast",
    operand,
    type: { ...(0, import_sql_warehouse_refusal_shared.typeNamed)("decimal"), modifiers: [String(digits), String(fraction.length)] },
    at
  };
}
function readToken(reader, token) {
  const { context } = reader;
  const { kind, key, value, at, meaning } = token;
  if (meaning?.query) return { kind: "subquery", form: "scalar", query: context.query(meaning.query), at };
  if (meaning?.expression) return context.expression(meaning.expression, reader.windows);
  if (meaning?.build) return meaning.build([]);
  if (kind === "number") return readNumber(token);
  if (kind === "string" || kind === "bytes") return { kind: "literal", type: kind, value, at };
  if (kind === "parameter" && value.startsWith("$")) return (0, import_sql_warehouse_keywords_shared.columnOf)(context, [{ ...token, kind: "word" }]);
  if (kind === "parameter") return { kind: "opaque", syntax: value.toLowerCase(), operands: [], at };
  if (key === "?") throw (0, import_sql_warehouse_refusal_shared.unsupported)("A bind parameter", at);
  if (key === "null") return { ...import_sql_warehouse_keywords_shared.NULL, at };
  if (key === "true" || key === "false") return { kind: "literal", type: "boolean", value: key, at };
  if (import_sql_warehouse_keywords_shared.RESERVED.has(key) || kind === "symbol" || kind === "mark") throw (0, import_sql_warehouse_refusal_shared.syntaxError)(context, token);
  if (BARE[context.warehouse].has(key)) return { ...(0, import_sql_warehouse_keywords_shared.callOf)(key, [], at), form: "bare" };
  return (0, import_sql_warehouse_keywords_shared.columnOf)(context, token.path ?? [token]);
}
function readAccess(reader, { root, access_chain }) {
  let operand = readExpression(reader, root);
  for (const step of access_chain) {
    const index = step.Subscript?.Index?.index;
    const name2 = index?.Identifier ?? index?.Function?.name[0]?.Identifier;
    const apply = name2 && reader.token(name2).meaning?.apply;
    if (!apply) throw reader.unreadable();
    operand = apply(operand, readArguments(reader, index?.Function?.args.List?.args ?? []).args);
  }
  return operand;
}
function readGroupingSet(reader, form2, sets) {
  const items = sets.map((set) => {
    const row = set.map((item) => readExpression(reader, item));
    return row.length === 1 && row[0] ? row[0] : { kind: "row", items: row };
  });
  return { kind: "grouping-set", form: form2, items, at: items[0]?.at };
}
var readOptional = (reader, raw) => raw ? readExpression(reader, raw) : void 0;
function readOperand(reader, raw) {
  const single = raw.Identifier ?? raw.Value;
  if (single) return readToken(reader, reader.token(single));
  if (raw.Nested) return readExpression(reader, raw.Nested);
  if (raw.Function) return readCall(reader, raw.Function);
  if (raw.CompoundFieldAccess) return readAccess(reader, raw.CompoundFieldAccess);
  if (raw.Tuple) {
    const items = raw.Tuple.map((item) => readExpression(reader, item));
    return { kind: "row", items, at: items[0]?.at };
  }
  if (raw.Case) {
    const { at } = reader.token(raw.Case.case_token);
    const operand = readOptional(reader, raw.Case.operand);
    const branches = raw.Case.conditions.map(({ condition, result }) => ({
      at: reader.find("when"),
      when: readExpression(reader, condition),
      result: readExpression(reader, result)
    }));
    return { kind: "case", operand, branches, otherwise: readOptional(reader, raw.Case.else_result), at };
  }
  if (raw.Rollup) return readGroupingSet(reader, "rollup", raw.Rollup);
  if (raw.Cube) return readGroupingSet(reader, "cube", raw.Cube);
  if (raw.GroupingSets) return readGroupingSet(reader, "grouping sets", raw.GroupingSets);
  throw reader.unreadable();
}
function readExpression(reader, raw) {
  const expression = associate(reader.context.warehouse, chainOf(reader, raw));
  if (!expression) throw reader.unreadable();
  return expression;
}
var UNITS = { Rows: "rows", Range: "range", Groups: "groups" };
function nullsComeFirst(warehouse, descending) {
  if (warehouse === "duckdb") return false;
  return warehouse === "bigquery" || warehouse === "databricks" ? !descending : descending;
}
function readSortKeys(reader, keys) {
  return keys.map(({ expr, options }) => {
    const descending = options.sort === "Desc";
    const expression = readExpression(reader, expr);
    return {
      expression,
      descending,
      nullsFirst: options.nulls_first ?? nullsComeFirst(reader.context.warehouse, descending)
    };
  });
}
function readBound(reader, bound) {
  if (bound === "CurrentRow") return { side: "current row" };
  return {
    side: "Preceding" in bound ? "preceding" : "following",
    offset: readOptional(reader, bound.Preceding ?? bound.Following)
  };
}
function namedWindow(reader, raw, seen) {
  const name2 = reader.name(raw);
  const named = reader.windows.get(name2);
  if (!named || seen.includes(name2)) throw new import_sql_errors_shared.InvalidSql(`window "${name2}" does not exist`, "42704", reader.at);
  const window = readWindow(named.reader, named.definition, [...seen, name2]);
  reader.token(raw);
  return window;
}
function readWindow(reader, { NamedWindow, WindowSpec }, seen = []) {
  const name2 = NamedWindow ?? WindowSpec?.window_name;
  const base = name2 ? namedWindow(reader, name2, seen) : void 0;
  const frame = WindowSpec?.window_frame;
  const keys = WindowSpec?.partition_by ?? [];
  const exclude = keys[0]?.Identifier && reader.token(keys[0].Identifier).meaning?.exclude;
  return {
    partitionBy: [
      ...base?.partitionBy ?? [],
      ...keys.slice(exclude ? 1 : 0).map((key) => readExpression(reader, key))
    ],
    orderBy: [...base?.orderBy ?? [], ...readSortKeys(reader, WindowSpec?.order_by ?? [])],
    frame: frame ? {
      unit: UNITS[frame.units],
      start: readBound(reader, frame.start_bound),
      end: readBound(reader, frame.end_bound ?? "CurrentRow"),
      ...exclude && { exclude }
    } : base?.frame
  };
}
function readArguments(reader, raw) {
  const argNames = [];
  const args = raw.map(({ Named, Unnamed }) => {
    argNames.push(Named && reader.token(Named.name).value.toLowerCase());
    const value = (Named?.arg ?? Unnamed)?.Expr;
    if (!value) throw reader.unreadable();
    return readExpression(reader, value);
  });
  return argNames.some((name2) => name2 !== void 0) ? { args, argNames } : { args };
}
function readClause(reader, clause) {
  if (clause.IgnoreOrRespectNulls) return { ignoreNulls: clause.IgnoreOrRespectNulls === "IgnoreNulls" };
  if (clause.OrderBy) return { orderBy: readSortKeys(reader, clause.OrderBy) };
  if (clause.Limit) return { limit: readExpression(reader, clause.Limit) };
  if (!clause.Having) throw reader.unreadable();
  const [extreme, key] = clause.Having;
  return { having: { expression: readExpression(reader, key), descending: extreme === "Max", nullsFirst: false } };
}
function readCall(reader, raw) {
  const { context } = reader;
  const [first] = raw.name;
  const list = raw.args.List;
  if (!first || !list) throw reader.unreadable();
  const token = reader.token(first.Identifier);
  const { at } = token;
  if (token.meaning?.build) return token.meaning.build(readArguments(reader, list.args).args);
  if (!(0, import_sql_warehouse_tokens_shared.isName)(token) || import_sql_warehouse_keywords_shared.RESERVED.has(token.key) || (raw.parameters ?? "None") !== "None")
    throw (0, import_sql_warehouse_refusal_shared.syntaxError)(context, token);
  const path = (token.path ?? [token]).map((part) => part.value.toLowerCase());
  const safe = context.warehouse === "bigquery" && path.length > 1 && path[0] === "safe";
  const name2 = path.at(-1) ?? "";
  const schema = token.path?.slice(safe ? 1 : 0, -1).map((part) => (0, import_sql_warehouse_tokens_shared.stored)(context, part)).join(".");
  const { args, argNames } = readArguments(reader, list.args);
  const only = args.length === 1 ? args[0] : void 0;
  const takesQuery = name2 === "exists" || name2 === "array" && context.warehouse !== "databricks" && context.warehouse !== "redshift";
  if (only?.kind === "subquery" && takesQuery) return { ...only, form: name2, at };
  if (name2 === "row" && context.warehouse === "duckdb") return { kind: "row", items: args, at };
  const star = only?.kind === "star" && only.qualifier.length === 0 && !only.options && !argNames;
  let call = { kind: "call", ...schema && { schema }, name: name2, args: star ? [] : args, at };
  const add = (fields) => {
    call = { ...call, ...fields };
  };
  if (argNames) add({ argNames });
  if (star) add({ star });
  if (safe) add({ safe });
  if (list.duplicate_treatment === "Distinct") add({ distinct: true });
  for (const clause of list.clauses ?? []) add(readClause(reader, clause));
  if (raw.within_group?.length) add({ orderBy: readSortKeys(reader, raw.within_group), withinGroup: true });
  if (raw.filter) add({ filter: readExpression(reader, raw.filter) });
  if (raw.null_treatment) add({ ignoreNulls: raw.null_treatment === "IgnoreNulls" });
  if (raw.over) add({ over: readWindow(reader, raw.over) });
  return call;
}
var JOINS = {
  Join: { type: "inner" },
  Inner: { type: "inner" },
  CrossJoin: { type: "inner" },
  Left: { type: "left" },
  LeftOuter: { type: "left" },
  Right: { type: "right" },
  RightOuter: { type: "right" },
  FullOuter: { type: "full" },
  Semi: { type: "inner", form: "semi" },
  LeftSemi: { type: "inner", form: "semi" },
  Anti: { type: "inner", form: "anti" },
  LeftAnti: { type: "inner", form: "anti" },
  // Snowflake's keeps a left row that has no match.
  AsOf: { type: "left", form: "asof" }
};
var TRUE = { kind: "literal", type: "boolean", value: "true" };
function readAlias(reader, raw) {
  return raw ? { name: reader.name(raw.name), columns: raw.columns.map((column2) => reader.name(column2.name)) } : void 0;
}
var tableFunction = (call, fields) => ({
  kind: "table-function",
  calls: [{ call }],
  ordinality: false,
  at: call.at,
  ...fields
});
function sampleOf(query, sample) {
  const name2 = "_sampled";
  return { ...(0, import_sql_warehouse_keywords_shared.selectAllFrom)({ kind: "table", name: name2, sample, at: query.at }), ctes: [{ name: name2, columns: [], query }] };
}
function partsOfName(source, path) {
  const [name2 = "", schema, database, more] = path.map((part) => (0, import_sql_warehouse_tokens_shared.stored)(source, part)).reverse();
  return { name: name2, schema, database, more };
}
function readNamed(reader, raw) {
  const { context } = reader;
  const [first] = raw.name;
  if (!first) throw reader.unreadable();
  const token = reader.token(first.Identifier);
  const { at, meaning } = token;
  if (raw.args) {
    const call = readCall(reader, { name: raw.name, args: { List: raw.args } });
    return tableFunction(call, { ordinality: raw.with_ordinality, alias: readAlias(reader, raw.alias) });
  }
  const alias = readAlias(reader, raw.alias);
  const sample = meaning?.sample && { method: meaning.sample.method, args: [readToken(reader, meaning.sample.size)] };
  if (meaning?.query) {
    const query = context.query(meaning.query);
    return {
      kind: "derived",
      query: sample ? sampleOf(query, sample) : query,
      lateral: meaning.lateral === true,
      alias,
      at
    };
  }
  if (token.kind === "parameter") throw (0, import_sql_warehouse_refusal_shared.unsupported)("A variable in place of a table", at);
  if (!token.path) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(context, token);
  const position = raw.alias?.columns.find((column2) => reader.token(column2.name).meaning?.isPosition);
  const offsetName = position && reader.name(position.name);
  const { name: name2, schema, database, more } = partsOfName(context, token.path);
  if (name2 === "dual" && schema === void 0 && context.warehouse === "snowflake")
    return { kind: "derived", query: { kind: "values", ...import_sql_select_shared.NO_CLAUSES, rows: [[import_sql_warehouse_keywords_shared.NULL]] }, lateral: false, alias, at };
  if (more === void 0 && !offsetName)
    return { kind: "table", database, schema, name: name2, alias, ...sample && { sample }, at };
  if (schema === "information_schema")
    return { kind: "table", database: `${more}.${database}`, schema, name: name2, alias, at };
  return tableFunction((0, import_sql_warehouse_keywords_shared.callOf)("unnest", [(0, import_sql_warehouse_keywords_shared.columnOf)(context, token.path)], at), {
    offsetName,
    alias: { name: alias?.name ?? name2, columns: [] }
  });
}
function readItem(reader, { expr, alias }) {
  return (0, import_sql_warehouse_keywords_shared.itemOf)(reader.context, readExpression(reader, expr), alias ? reader.token(alias) : void 0);
}
function readPivot(reader, raw) {
  const aggregates = raw.aggregate_functions.map(
    ({ expr, alias }) => readItem(reader, { expr: expr.Function?.args.List?.args[0]?.Unnamed?.Expr ?? {}, alias })
  );
  const keys = raw.value_column.map((key2) => readExpression(reader, key2));
  const values = raw.value_source.List?.map((item) => readItem(reader, item));
  if (!values || values.some(({ expression }) => expression.kind === "subquery"))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A `pivot` whose columns depend on the data", reader.at);
  const key = keys.length === 1 && keys[0] ? keys[0] : { kind: "row", items: keys };
  return { form: "pivot", aggregates, key, values, otherwise: readOptional(reader, raw.default_on_null) };
}
function readLabel(reader, token) {
  const isFolded = token.kind === "word" && reader.context.warehouse === "snowflake";
  const label = (0, import_sql_warehouse_tokens_shared.isName)(token) ? (0, import_sql_warehouse_keywords_shared.stringLiteral)(isFolded ? token.value.toUpperCase() : token.value, token.at) : readToken(reader, token);
  if (label.kind !== "literal") throw reader.unreadable();
  return label;
}
function readUnpivot(reader, raw) {
  const columnsIn = (expression) => (expression.kind === "row" ? expression.items : [expression]).map((item) => {
    if (item.kind !== "column") throw (0, import_sql_warehouse_refusal_shared.unsupported)("An expression in `unpivot`", item.at);
    return item;
  });
  const valueColumns = columnsIn(readExpression(reader, raw.value)).map((column2) => column2.name);
  const nameColumn = reader.name(raw.name);
  const includeNulls = raw.null_inclusion === "IncludeNulls";
  const groups = [];
  for (const { expr, alias } of raw.columns) {
    const written = readExpression(reader, expr);
    const picks = written.kind === "star" || written.kind === "call" && written.name === "columns";
    if (picks && raw.columns.length === 1 && reader.context.warehouse === "duckdb")
      return { form: "unpivot", valueColumns, nameColumn, groups, includeNulls, picker: written };
    groups.push({ columns: columnsIn(written), ...alias && { label: readLabel(reader, reader.token(alias)) } });
  }
  return { form: "unpivot", valueColumns, nameColumn, groups, includeNulls };
}
function readTable(reader, raw) {
  if (raw.Table) return readNamed(reader, raw.Table);
  if (raw.UNNEST) {
    const { array_exprs, alias, with_offset, with_offset_alias, with_ordinality } = raw.UNNEST;
    const at = reader.find("unnest");
    const call = (0, import_sql_warehouse_keywords_shared.callOf)(
      "unnest",
      array_exprs.map((array) => readExpression(reader, array)),
      at
    );
    const offsetName = with_offset_alias ? reader.name(with_offset_alias) : with_offset ? "offset" : void 0;
    return tableFunction(call, { ordinality: with_ordinality, offsetName, alias: readAlias(reader, alias) });
  }
  if (raw.NestedJoin) {
    const item = readJoins(reader, raw.NestedJoin.table_with_joins);
    return { ...item, alias: readAlias(reader, raw.NestedJoin.alias) ?? item.alias };
  }
  const reshaped = raw.Pivot ?? raw.Unpivot;
  if (!reshaped) throw reader.unreadable();
  const input = readTable(reader, reshaped.table);
  const reshape = raw.Pivot ? readPivot(reader, raw.Pivot) : raw.Unpivot && readUnpivot(reader, raw.Unpivot);
  return {
    kind: "derived",
    query: (0, import_sql_warehouse_keywords_shared.selectAllFrom)(input),
    lateral: false,
    reshape,
    alias: readAlias(reader, reshaped.alias),
    at: input.at
  };
}
function asAsof(join) {
  const conditions = join.on?.kind === "and" ? join.on.operands : join.on ? [join.on] : [];
  const match = conditions.find(
    (condition) => condition.kind === "operation" && ["<", "<=", ">", ">="].includes(condition.operator)
  );
  if (!match) throw (0, import_sql_warehouse_refusal_shared.unsupported)("`asof join` without an inequality in `on`", join.at);
  const operands = conditions.filter((condition) => condition !== match);
  return { ...join, form: "asof", match, on: operands.length > 1 ? { kind: "and", operands } : operands[0] };
}
function needsCondition({ context: { warehouse, sql } }, right) {
  if (warehouse === "duckdb") return true;
  if (right.kind !== "table" || warehouse !== "bigquery") return false;
  const isQuoted = sql[right.at ?? 0] === "`";
  return right.schema === void 0 || right.database !== void 0 && isQuoted;
}
function readJoin(reader, left, raw) {
  const at = reader.find("join");
  const right = readTable(reader, raw.relation);
  const [name2 = "", details] = Object.entries(raw.join_operator)[0] ?? [];
  const kind = JOINS[name2];
  if (!kind) throw reader.unreadable();
  const fieldsOf = (value) => typeof value === "object" ? value : {};
  const match = readOptional(reader, fieldsOf(details).match_condition);
  const constraint = fieldsOf(details).constraint ?? details;
  const { On, Using } = fieldsOf(constraint);
  const using = constraint === "Natural" ? "natural" : Using?.flat().map((column2) => reader.name(column2.Identifier));
  const join = {
    kind: "join",
    ...kind,
    left,
    right,
    on: readOptional(reader, On),
    using,
    ...match && { match },
    at
  };
  if (raw.global) return asAsof(join);
  if (name2 !== "CrossJoin" && !join.on && !using && needsCondition(reader, right))
    throw new import_sql_errors_shared.InvalidSql("syntax error: this `join` needs `on` or `using`", "42601", at);
  return join.on || using || match || join.type === "inner" ? join : { ...join, on: TRUE };
}
function readJoins(reader, { relation, joins }) {
  return joins.reduce((left, join) => readJoin(reader, left, join), readTable(reader, relation));
}
var crossed = (left, right) => ({ kind: "join", type: "inner", left, right });
function reachesPastComma({ context: { warehouse } }, joins) {
  if (warehouse === "bigquery" || warehouse === "databricks") return true;
  return warehouse === "snowflake" && joins.every(({ type, using }) => !using && (type === "inner" || type === "left"));
}
function readFrom(reader, items) {
  const from = [];
  for (const raw of items) {
    const item = readJoins(reader, raw);
    const joins = [];
    let first = item;
    for (; first.kind === "join" && joins.length < raw.joins.length; first = first.left) joins.unshift(first);
    if (joins.length === 0 || !reachesPastComma(reader, joins)) from.push(item);
    else {
      const start = [...from.splice(0), first].reduce(crossed);
      from.push(joins.reduce((left, join) => ({ ...join, left }), start));
    }
  }
  return from;
}
function withLateralView(reader, from, view) {
  const call = readExpression(reader, view.lateral_view);
  const [name2] = view.lateral_view_name;
  const alias = {
    name: name2 ? reader.name(name2.Identifier) : "_generator",
    columns: view.lateral_col_alias.map((column2) => reader.name(column2))
  };
  const right = tableFunction(call, { alias });
  if (from.length === 0) return [right];
  const left = from.reduce(crossed);
  return [{ kind: "join", type: view.outer ? "left" : "inner", left, right, on: TRUE, at: call.at }];
}
var JOIN_WORDS = (0, import_sql_warehouse_tokens_shared.wordSet)("join inner left right full cross natural semi anti");
var SET_OPERATORS2 = (0, import_sql_warehouse_tokens_shared.wordSet)("union intersect except");
var Step = class {
  constructor(tokens, first, before2) {
    this.tokens = tokens;
    this.first = first;
    this.before = before2;
    this.rest = tokens.slice(1);
  }
  tokens;
  first;
  before;
  rest;
  words(text2) {
    return text2.split(" ").map((key) => ({ ...(0, import_sql_warehouse_tokens_shared.keyword)(key, this.first), kind: /\w/.test(key) ? "word" : "symbol" }));
  }
  bracketed(tokens) {
    return (0, import_sql_warehouse_tokens_shared.group)("(", tokens, this.first);
  }
  /** The rows so far, as a query. */
  query(items = this.words("*"), { from, added = [], where, order = [] } = this.before) {
    const filter = where ? [...this.words("where"), ...where] : [];
    return [...this.words("select"), ...items, ...added, ...this.words("from"), ...from, ...filter, ...order];
  }
  /** The rows so far, with none of these parts left open. */
  without(...parts) {
    return parts.some((part) => this.before[part]) ? this.closed(this.query()) : this.before;
  }
  closed(query) {
    return { from: [this.bracketed(query)] };
  }
  selecting(items, after2 = []) {
    return this.closed([...this.query(items, this.without("added", "order")), ...after2]);
  }
  starWith(option, items) {
    return this.selecting([...this.words(`* ${option}`), this.bracketed(items)]);
  }
  aggregate() {
    const { rest, first } = this;
    const split = rest.findIndex((_, index) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(rest, index, "group by"));
    if (rest.some(({ key }) => ["order", "asc", "desc", "rollup", "cube", "sets"].includes(key)))
      throw (0, import_sql_warehouse_refusal_shared.unsupported)("`|> aggregate` with an order or grouping sets", first.at);
    if (split < 0) return this.selecting(rest);
    const keys = (0, import_sql_warehouse_tokens_shared.splitAt)(rest.slice(split + 2), ",");
    const places = keys.map((_, place) => [{ ...(0, import_sql_warehouse_tokens_shared.keyword)("", first), kind: "number", value: `${place + 1}` }]);
    const items = (0, import_sql_warehouse_tokens_shared.joined)([...keys, ...(0, import_sql_warehouse_tokens_shared.splitAt)(rest.slice(0, split), ",")], first);
    return this.selecting(items, [...this.words("group by"), ...(0, import_sql_warehouse_tokens_shared.joined)(places, first)]);
  }
  applied() {
    const { tokens, first, rest } = this;
    if (JOIN_WORDS.has(first.key)) return { from: [...this.without("added", "where", "order").from, ...tokens] };
    if (SET_OPERATORS2.has(first.key)) {
      const start = rest.findIndex(({ key }) => key === "(");
      const others = (0, import_sql_warehouse_tokens_shared.splitAt)(rest.slice(start), ",").flatMap((other) => [first, ...rest.slice(0, start), ...other]);
      return this.closed([this.bracketed(this.query()), ...others]);
    }
    switch (first.key) {
      case "where": {
        const { where, ...open } = this.without("added");
        const earlier = where ? [this.bracketed(where), ...this.words("and")] : [];
        return { ...open, where: [...earlier, this.bracketed(rest)] };
      }
      case "extend":
      case "window":
        return { ...this.without("added", "order"), added: [...this.words(","), ...rest] };
      case "order":
        return { ...this.before, order: tokens };
      case "limit":
        return this.closed([...this.query(), ...tokens]);
      case "select":
        return this.selecting(rest);
      case "distinct":
        return this.selecting([first, ...this.words("*")]);
      case "aggregate":
        return this.aggregate();
      case "drop":
        return this.starWith("except", rest);
      case "set": {
        const pairs = (0, import_sql_warehouse_tokens_shared.splitAt)(rest, ",").map((pair) => [...pair.slice(2), ...this.words("as"), ...pair.slice(0, 1)]);
        return this.starWith("replace", (0, import_sql_warehouse_tokens_shared.joined)(pairs, first));
      }
      case "rename": {
        const pairs = (0, import_sql_warehouse_tokens_shared.splitAt)(rest, ",").map(
          (pair) => splitAlias(pair)[1] ? pair : pair.toSpliced(1, 0, ...this.words("as"))
        );
        return this.starWith("rename", (0, import_sql_warehouse_tokens_shared.joined)(pairs, first));
      }
      case "as":
      case "pivot":
      case "unpivot":
        return { from: [this.bracketed(this.query()), ...tokens] };
      default:
        throw (0, import_sql_warehouse_refusal_shared.unsupported)(`The pipe operator \`|> ${first.value}\``, first.at);
    }
  }
};
function withoutPipes(context, tokens, pipe) {
  const [start = [], ...steps] = (0, import_sql_warehouse_tokens_shared.splitAt)(tokens, "|>");
  const isFromAlone = (0, import_sql_warehouse_tokens_shared.keyAt)(start, 0) === "from" && !start.some((_, index) => index > 0 && startsClause(start, index));
  let pipeline = { from: isFromAlone ? start.slice(1) : [(0, import_sql_warehouse_tokens_shared.group)("(", start, pipe)] };
  for (const step of steps) {
    if (!step[0]) throw (0, import_sql_warehouse_refusal_shared.endsEarly)(context, pipe);
    pipeline = new Step(step, step[0], pipeline).applied();
  }
  return new Step([], pipe, pipeline).query();
}
var Cursor = class {
  constructor(source, tokens) {
    this.source = source;
    this.tokens = tokens;
  }
  source;
  tokens;
  index = 0;
  /** Passes the phrase if it comes next. */
  has(phrase) {
    if (!(0, import_sql_warehouse_tokens_shared.hasPhrase)(this.tokens, this.index, phrase)) return false;
    this.index += phrase.split(" ").length;
    return true;
  }
  expect(phrase) {
    if (!this.has(phrase)) throw this.refusal();
  }
  end() {
    if (this.index < this.tokens.length) throw this.refusal();
  }
  /** At least one token, up to the first of the phrases or the end. */
  someUntil(...phrases) {
    const { tokens, index: start } = this;
    if (start >= tokens.length) throw this.refusal();
    do
      this.index++;
    while (this.index < tokens.length && !phrases.some((phrase) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, this.index, phrase)));
    return tokens.slice(start, this.index);
  }
  refusal() {
    const next = this.tokens[this.index];
    return next ? (0, import_sql_warehouse_refusal_shared.unreadable)(this.source, next.at) : (0, import_sql_warehouse_refusal_shared.endsEarly)(this.source, this.tokens.at(-1));
  }
};
var EXCLUSIONS = ["current row", "group", "ties", "no others"];
var OPENINGS = ["partition", "order", "rows", "range", "groups"];
function withMarkedExclusion({ warehouse }, items) {
  if (warehouse !== "duckdb") return items;
  const index = items.findLastIndex((item) => (0, import_sql_warehouse_tokens_shared.wordOf)(item) === "exclude");
  const token = items[index];
  if (!token || !["preceding", "following", "row"].includes((0, import_sql_warehouse_tokens_shared.wordOf)(items[index - 1]))) return items;
  const exclude = EXCLUSIONS.find(
    (phrase) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(items, index + 1, phrase) && index + 1 + phrase.split(" ").length === items.length
  );
  if (!exclude) return items;
  const window = items.slice(0, index);
  if (exclude === "no others") return window;
  const start = OPENINGS.includes((0, import_sql_warehouse_tokens_shared.wordOf)(items[0])) ? 0 : 1;
  const key = (0, import_sql_warehouse_tokens_shared.mark)({ exclude }, token);
  return (0, import_sql_warehouse_tokens_shared.hasPhrase)(items, start, "partition by") ? window.toSpliced(start + 2, 0, key, (0, import_sql_warehouse_tokens_shared.keyword)(",", token)) : window.toSpliced(start, 0, (0, import_sql_warehouse_tokens_shared.keyword)("partition", token), (0, import_sql_warehouse_tokens_shared.keyword)("by", token), key);
}
var TAKES_LAMBDA = (0, import_sql_warehouse_tokens_shared.wordSet)(
  "list_transform array_transform list_apply array_apply apply list_filter array_filter filter list_reduce array_reduce reduce columns"
);
var TRIMS = /* @__PURE__ */ new Map([
  ["leading", "ltrim"],
  ["trailing", "rtrim"],
  ["both", "trim"]
]);
function plainCall(mender, name2, args, value = name2.value) {
  return [{ ...name2, key: "", value }, (0, import_sql_warehouse_tokens_shared.group)("(", (0, import_sql_warehouse_tokens_shared.joined)(args.map(mender.inner), name2), name2)];
}
function cutAt(items, ...keys) {
  const cuts = keys.map(
    (key) => items.findIndex((item, index) => item.key === key && (key !== "from" || startsClause(items, index)))
  );
  const starts = [-1, ...cuts.filter((cut) => cut >= 0)];
  return starts.map((start) => {
    const ends = starts.filter((other) => other > start);
    return items.slice(start + 1, Math.min(items.length, ...ends));
  });
}
function cutAtZone(items) {
  const zone = items.findLastIndex((item, index) => item.key === "at" && (0, import_sql_warehouse_tokens_shared.hasPhrase)(items, index, "at time zone"));
  return zone < 0 ? [items] : [items.slice(0, zone), items.slice(zone + 3)];
}
var cast = ({ source, inner }, name2, items) => {
  const as = (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "as");
  if (as < 0 && (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ",") > 0)
    throw (0, import_sql_warehouse_refusal_shared.syntaxError)(source, items[(0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ",")], "write cast(value as type)");
  if (as < 0) throw (0, import_sql_warehouse_refusal_shared.refusal)(source, items, items.length);
  if (as === items.length - 1) throw (0, import_sql_warehouse_refusal_shared.endsEarly)(source, items[as]);
  const format = source.warehouse === "bigquery" ? items.findLastIndex((item, index) => index > as + 1 && item.key === "format" && !(0, import_sql_warehouse_tokens_shared.isName)(items[index + 1])) : -1;
  const type = (0, import_sql_warehouse_refusal_shared.wholeType)(source, items.slice(as + 1, format < 0 ? void 0 : format));
  const safe = name2.key === "cast" ? {} : { safe: true };
  const build = ([operand = import_sql_warehouse_keywords_shared.NULL, ...rest]) => format < 0 ? { kind: "cast", operand, type, ...safe, at: name2.at } : { ...(0, import_sql_warehouse_keywords_shared.callOf)("cast_format", [operand, { kind: "cast", operand: import_sql_warehouse_keywords_shared.NULL, type }, ...rest], name2.at), ...safe };
  if (as === 0) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(source, items[0]);
  return (0, import_sql_warehouse_tokens_shared.marked)(
    { build },
    [items.slice(0, as), ...format < 0 ? [] : cutAtZone(items.slice(format + 1))].map(inner),
    name2
  );
};
var convert = ({ source, inner }, name2, items) => {
  const [written, value, ...rest] = (0, import_sql_warehouse_refusal_shared.splitDefinitions)(items);
  if (source.warehouse !== "redshift" || !written || !value || rest.length > 0) return void 0;
  const type = (0, import_sql_warehouse_refusal_shared.wholeType)(source, written);
  return (0, import_sql_warehouse_tokens_shared.marked)({ build: ([operand = import_sql_warehouse_keywords_shared.NULL]) => ({ kind: "cast", operand, type, at: name2.at }) }, [inner(value)], name2);
};
var extract = (mender, name2, items) => {
  const from = (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "from");
  const cut = from < 0 ? (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ",") : from;
  const [part, argument] = items.slice(0, Math.max(cut, 0));
  if (!part) return void 0;
  const weekday = (0, import_sql_warehouse_tokens_shared.inBrackets)(argument)?.[0];
  const unit = (weekday ? `${part.value}(${weekday.value})` : part.value).toLowerCase();
  const rest = items.slice(cut + 1);
  return plainCall(mender, name2, [
    [(0, import_sql_warehouse_tokens_shared.text)(unit, part)],
    ...mender.source.warehouse === "bigquery" ? cutAtZone(rest) : [rest]
  ]);
};
var substring = (mender, name2, items) => {
  const args = cutAt(items, "from", "for");
  if (args.length === 1) return void 0;
  if ((0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "from") < 0) args.splice(1, 0, [{ ...(0, import_sql_warehouse_tokens_shared.text)("1", name2), kind: "number" }]);
  return plainCall(mender, name2, args);
};
var trim = (mender, name2, items) => {
  const side = items.length > 1 && (0, import_sql_warehouse_tokens_shared.keyAt)(items, 1) !== "," ? TRIMS.get((0, import_sql_warehouse_tokens_shared.keyAt)(items, 0)) : void 0;
  const args = cutAt(items.slice(side ? 1 : 0), "from");
  if (!side && args.length === 1) return void 0;
  const given = args.filter((arg) => arg.length > 0);
  return plainCall(mender, name2, mender.source.warehouse === "databricks" ? given : given.reverse(), side);
};
var withKeywords = (...keys) => (mender, name2, items) => {
  const args = cutAt(items, ...keys);
  return args.length > 1 && (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ",") < 0 ? plainCall(mender, name2, args) : void 0;
};
var withVariables = ({ source, inner }, name2, items) => {
  const parts = (0, import_sql_warehouse_tokens_shared.splitAt)(items, ",");
  const names = parts.slice(0, -1).flatMap(([own, as]) => (0, import_sql_warehouse_tokens_shared.isName)(own) && as?.key === "as" ? (0, import_sql_warehouse_tokens_shared.stored)(source, own) : []);
  if (source.warehouse !== "bigquery" || names.length === 0 || names.length < parts.length - 1) return void 0;
  const writeOut = (body, value, place) => (0, import_sql_walk_shared.rewrite)(body, (node) => {
    if (node.kind !== "column" || (node.qualifier[0] ?? node.name) !== names[place]) return node;
    if (node.qualifier.length > 0) throw (0, import_sql_warehouse_refusal_shared.unsupported)("A field of a `with` expression's variable", node.at);
    return (0, import_sql_walk_shared.rewrite)(value, (own) => ({ ...own }));
  });
  const build = (args) => {
    if (args.some((arg) => (0, import_sql_walk_shared.nodesIn)(arg).some((node) => node.kind === "select")))
      throw (0, import_sql_warehouse_refusal_shared.unsupported)("A subquery in a `with` expression", name2.at);
    return args.slice(0, -1).reduceRight(writeOut, args.at(-1) ?? import_sql_warehouse_keywords_shared.NULL);
  };
  return (0, import_sql_warehouse_tokens_shared.marked)(
    { build },
    parts.map((part, place) => inner(place < names.length ? part.slice(2) : part)),
    name2
  );
};
var SPECIAL_CALLS = new Map(
  Object.entries({
    cast,
    try_cast: cast,
    safe_cast: cast,
    convert,
    with: withVariables,
    extract,
    date_part: (mender, name2, items) => items[1]?.key === "from" ? extract(mender, name2, items) : void 0,
    substring,
    substr: substring,
    trim,
    position: withKeywords("in"),
    overlay: withKeywords("placing", "from", "for"),
    // Snowflake has these operators as functions too.
    ...Object.fromEntries(
      ["like", "ilike"].map(
        (key) => [key, (mender, name2, items) => plainCall(mender, name2, [items])]
      )
    )
  })
);
function mendSpecialCall(mender, name2, items) {
  return SPECIAL_CALLS.get(name2.key)?.(mender, name2, items);
}
function lambdaAt({ source }, name2, items, start) {
  const first = items[start];
  if (source.warehouse === "duckdb" && first?.key === "lambda" && (0, import_sql_warehouse_tokens_shared.isName)(items[start + 1])) {
    const colon = (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ":", start);
    return colon < 0 ? void 0 : [items.slice(start + 1, colon).filter(import_sql_warehouse_tokens_shared.isName), colon + 1];
  }
  if (!first || source.warehouse === "duckdb" && !TAKES_LAMBDA.has(name2)) return void 0;
  const arrow = [1, 2, 3].find((offset) => (0, import_sql_warehouse_tokens_shared.keyAt)(items, start + offset) === "->");
  if (!arrow || arrow > 1 && (0, import_sql_warehouse_tokens_shared.wordOf)(items[start + 1]) === "") return void 0;
  const parameters = (0, import_sql_warehouse_tokens_shared.splitAt)((0, import_sql_warehouse_tokens_shared.inBrackets)(first) ?? [first], ",").map(([parameter]) => parameter);
  const isJson = source.warehouse === "duckdb" && start === 0 && (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ",") > 0;
  return parameters.every(import_sql_warehouse_tokens_shared.isName) && !isJson ? [parameters, start + arrow + 1] : void 0;
}
function mendArguments(mender, name2, items) {
  const { source, inner } = mender;
  if (isQuery2(source, items)) return inner(items);
  if (name2 === "over") return inner(withMarkedExclusion(source, items));
  if (source.warehouse === "duckdb" && name2 !== "group" && (0, import_sql_warehouse_tokens_shared.hasPhrase)(items, 0, "order by"))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)(`\`order by\` as the argument of \`${name2}\``, items[0]?.at);
  const grouping = source.warehouse === "bigquery" && items.find((_, index) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(items, index, "group by"));
  if (grouping) throw (0, import_sql_warehouse_refusal_shared.unsupported)("`group by` inside an aggregate", grouping.at);
  const having = (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "having");
  if (having >= 0 && items.some(({ key }, index) => index > having && (key === "order" || key === "limit")))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("`having` beside `order by` or `limit` in an aggregate", items[having]?.at);
  const args = [];
  for (let index = 0, token = items[0]; token; token = items[index]) {
    const lambda = index === 0 || (0, import_sql_warehouse_tokens_shared.keyAt)(items, index - 1) === "," ? lambdaAt(mender, name2, items, index) : void 0;
    if (!lambda) {
      args.push(token);
      index++;
      continue;
    }
    const [names, start] = lambda;
    const comma = (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ",", start);
    const { at } = token;
    index = comma < 0 ? items.length : comma;
    const parameters = names.map((parameter) => (0, import_sql_warehouse_tokens_shared.stored)(source, parameter));
    args.push(
      ...(0, import_sql_warehouse_tokens_shared.marked)(
        { build: ([body = import_sql_warehouse_keywords_shared.NULL]) => ({ kind: "lambda", parameters, body, at }) },
        [items.slice(start, index)],
        token
      )
    );
  }
  return withOwnNullTreatment(mender, inner(args));
}
function withOwnNullTreatment({ source }, args) {
  const index = args.findIndex(
    ({ key }, position) => (key === "ignore" || key === "respect") && (0, import_sql_warehouse_tokens_shared.keyAt)(args, position + 1) === "nulls" && (0, import_sql_warehouse_tokens_shared.keyAt)(args, position + 2) !== "over"
  );
  const token = args[index];
  if (!token || source.warehouse === "databricks" || (0, import_sql_warehouse_tokens_shared.keyAt)(args, index - 1) !== "(") return args;
  return args.toSpliced(index, 0, (0, import_sql_warehouse_tokens_shared.group)("[", (0, import_sql_warehouse_tokens_shared.marked)({ apply: (operand) => operand }, [], token), token));
}
var ACCESSES = ["offset", "ordinal", "safe_offset", "safe_ordinal"];
function postfix(apply, args, place) {
  return (0, import_sql_warehouse_tokens_shared.group)("[", (0, import_sql_warehouse_tokens_shared.marked)({ apply }, args, place), place);
}
var castTo = (type, place, safe = false) => postfix((operand) => ({ kind: "cast", operand, type, ...safe && { safe }, at: place.at }), [], place);
var subscript = (operand, index, at) => ({
  kind: "subscript",
  operand,
  indices: [index],
  at
});
var pathKey = (key) => postfix(
  (operand) => subscript(operand, { isSlice: false, upper: (0, import_sql_warehouse_keywords_shared.stringLiteral)(key.value, key.at), access: "path" }, key.at),
  [],
  key
);
var mendCast = ({ source, tokens, out }, token, index) => {
  if (!(0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1))) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(source, token);
  const [type, next] = (0, import_sql_warehouse_refusal_shared.readType)(source, tokens, index + 1);
  out.push(castTo(type, token, token.key === "?::"));
  return next;
};
var mendJsonPath = ({ source, tokens, out, inner }, token, index) => {
  if (source.warehouse !== "snowflake" && source.warehouse !== "databricks") return void 0;
  if (!(0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1))) throw (0, import_sql_warehouse_refusal_shared.unsupported)("A bind parameter", token.at);
  let next = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "[" ? index + 1 : index;
  for (let step = tokens[next]; step; step = tokens[next]) {
    const key = tokens[next + 1];
    if (step.key === "[" && step.items) {
      const { at, items } = step;
      if ((0, import_sql_warehouse_tokens_shared.keyAt)(items, 0) === "*") throw (0, import_sql_warehouse_refusal_shared.unsupported)("`[*]` in a JSON path", at);
      const access = source.warehouse === "databricks" && items[0]?.kind === "string" ? {} : { access: "path" };
      out.push(
        postfix(
          (operand, [upper]) => subscript(operand, { isSlice: false, upper, ...access }, at),
          [inner(items)],
          step
        )
      );
      next++;
    } else if ((step.key === ":" || step.key === ".") && (0, import_sql_warehouse_tokens_shared.isName)(key)) {
      out.push(pathKey(key));
      next += 2;
    } else break;
  }
  if (next === index) throw (0, import_sql_warehouse_refusal_shared.refusal)(source, tokens, index + 1);
  return next;
};
function mendSubscript({ source, inner }, token) {
  const items = token.items ?? [];
  if (items.length === 0) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(source, token);
  const isDuckDb = source.warehouse === "duckdb";
  const bounds = isDuckDb ? (0, import_sql_warehouse_tokens_shared.splitAt)(items, ":") : [items];
  if (bounds.length > 2 || isDuckDb && (0, import_sql_warehouse_tokens_shared.keyAt)(items, 0) === "::") throw (0, import_sql_warehouse_refusal_shared.unsupported)("A slice with a step", token.at);
  if (bounds.length === 2) {
    const [hasLower, hasUpper] = bounds.map((bound) => bound.length > 0);
    const slice = (args) => ({
      isSlice: true,
      lower: hasLower ? args[0] : void 0,
      upper: hasUpper ? args.at(-1) : void 0
    });
    return postfix(
      (operand, args) => subscript(operand, slice(args), token.at),
      bounds.filter((bound) => bound.length > 0).map(inner),
      token
    );
  }
  const wrapped2 = items.length === 2 && source.warehouse === "bigquery" ? (0, import_sql_warehouse_tokens_shared.inBrackets)(items[1]) : void 0;
  const access = wrapped2 && ACCESSES.find((name2) => name2 === (0, import_sql_warehouse_tokens_shared.keyAt)(items, 0));
  const index = inner(access ? items.slice(1) : items);
  return postfix(
    (operand, [upper]) => subscript(operand, { isSlice: false, upper, ...access && { access } }, token.at),
    [index],
    token
  );
}
function readStarOptions({ source, tokens, inner }, start) {
  const except = [];
  const rename = [];
  const replaced = [];
  const args = [];
  const nameIn = (part) => {
    const [path, end] = (0, import_sql_warehouse_tokens_shared.readPath)(part, 0);
    const name2 = path.at(-1);
    if (!name2 || end < part.length) throw (0, import_sql_warehouse_refusal_shared.refusal)(source, part, end);
    if (path.length > 1 && source.warehouse === "databricks")
      throw (0, import_sql_warehouse_refusal_shared.unsupported)("`* except` with a qualified name", name2.at);
    return (0, import_sql_warehouse_tokens_shared.stored)(source, name2);
  };
  let like;
  let next = start;
  for (let value = tokens[next + 1]; value; value = tokens[next + 1]) {
    const option = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next);
    const length = value.items || !(option === "rename" || option === "replace") ? 1 : (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next + 2) === "as" ? 3 : 2;
    const parts = (0, import_sql_warehouse_refusal_shared.splitDefinitions)((0, import_sql_warehouse_tokens_shared.inBrackets)(value) ?? tokens.slice(next + 1, next + 1 + length)).filter(
      (part) => part.length > 0
    );
    if (option === "ilike" && value.kind === "string") like = value.value;
    else if (source.warehouse === "duckdb" && ["like", "not", "glob", "similar"].includes(option))
      throw (0, import_sql_warehouse_refusal_shared.unsupported)("A pattern after `*`", value.at);
    else if (option === "except" || option === "exclude") except.push(...parts.map(nameIn));
    else if (option === "rename")
      rename.push(...parts.map((part) => [nameIn(part.slice(0, 1)), nameIn(part.slice(-1))]));
    else if (option === "replace") {
      for (const part of parts) {
        const [expression, alias] = splitAlias(part);
        args.push(inner(alias ? expression : part.slice(0, -1)));
        replaced.push(alias ?? part.at(-1));
      }
    } else break;
    next += 1 + length;
  }
  const options = (values) => {
    const replace = replaced.map((name2, index) => (0, import_sql_warehouse_keywords_shared.itemOf)(source, values[index] ?? import_sql_warehouse_keywords_shared.NULL, name2));
    return next === start ? {} : { options: { except, replace, rename, like } };
  };
  return [{ args, options }, next];
}
var mendStar = (mender, token, index) => {
  const before2 = mender.out.at(-1);
  if ((0, import_sql_warehouse_keywords_shared.endsOperand)(before2)) return void 0;
  if (before2?.kind === "symbol" && !["select", ",", "=>"].includes(before2.key)) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(mender.source, token);
  const [{ args, options }, next] = readStarOptions(mender, index + 1);
  mender.out.push(
    ...(0, import_sql_warehouse_tokens_shared.marked)({ build: (values) => ({ kind: "star", qualifier: [], ...options(values), at: token.at }) }, args, token)
  );
  return next;
};
var mendDot = (mender, token, index) => {
  const { source, tokens, out } = mender;
  const member = tokens[index + 1];
  if (!(0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1))) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(source, token);
  if (member?.key === "*") {
    const [{ args: args2, options }, next] = readStarOptions(mender, index + 2);
    const all = (operand, values) => operand.kind === "column" ? { kind: "star", qualifier: [...operand.qualifier, operand.name], ...options(values), at: operand.at } : { kind: "field", operand, ...options(values), at: token.at };
    out.push(postfix(all, args2, token));
    return next;
  }
  if (!(0, import_sql_warehouse_tokens_shared.isName)(member)) throw (0, import_sql_warehouse_refusal_shared.refusal)(source, tokens, index + 1);
  const args = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index + 2]);
  if (args) {
    const method = member.value.toLowerCase();
    const values = args.length > 0 ? [mendArguments(mender, method, args)] : [];
    out.push(postfix((operand, rest) => (0, import_sql_warehouse_keywords_shared.callOf)(method, [operand, ...rest], member.at), values, member));
    return index + 3;
  }
  const name2 = (0, import_sql_warehouse_tokens_shared.stored)(source, member);
  const spelling = name2 === member.value ? {} : { spelling: member.value };
  out.push(postfix((operand) => ({ kind: "field", operand, name: name2, ...spelling, at: member.at }), [], member));
  return index + 2;
};
var METHODS = (0, import_sql_warehouse_tokens_shared.wordSet)("bernoulli row system block reservoir");
var UNITS2 = /* @__PURE__ */ new Map([
  ["rows", "rows"],
  ["percent", "percent"],
  ["%", "percent"]
]);
function readSize({ warehouse }, tokens, start) {
  const size = tokens[start];
  if (size?.kind !== "number") return void 0;
  const unit = UNITS2.get((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, start + 1));
  return [{ method: unit ?? (warehouse === "duckdb" ? "rows" : "percent"), size }, start + (unit ? 2 : 1)];
}
function readSample(source, tokens, start) {
  const at = METHODS.has((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, start)) ? start + 1 : start;
  const items = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[at]);
  const [sample, end = 0] = (items ? readSize(source, items, 0) : readSize(source, tokens, at)) ?? [];
  if (!sample || items && end < items.length) return void 0;
  const next = items ? at + 1 : METHODS.has((0, import_sql_warehouse_tokens_shared.keyAt)(tokens[end]?.items ?? [], 0)) ? end + 1 : end;
  return [sample, (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next, "seed (") || (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next, "repeatable (") ? next + 2 : next];
}
var isTable = (token) => Boolean(token?.path ?? token?.meaning?.query);
var mendTableSample = (mender, token, index) => {
  const { source, tokens, out } = mender;
  const isSnowflakes = token.key === "sample" && source.warehouse === "snowflake";
  if (token.key !== "tablesample" && !isSnowflakes) return void 0;
  const aliasLength = (0, import_sql_warehouse_tokens_shared.keyAt)(out, out.length - 2) === "as" ? 2 : isTable(out.at(-1)) ? 0 : 1;
  return sampled(mender, token, out.length - 1 - aliasLength, readSample(source, tokens, index + 1));
};
var mendUsingSample = (mender, token, index) => {
  const { source, tokens, out } = mender;
  if (token.key !== "using" || !(0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "using sample")) return void 0;
  const start = out.findLastIndex(({ key }, place) => key === "from" && (0, import_sql_warehouse_tokens_shared.keyAt)(out, place - 1) !== "distinct") + 1;
  const end = out.findIndex(({ key }, place) => place > start && (key === "where" || key === "group"));
  if (out.slice(start, end < 0 ? void 0 : end).some(({ key }) => key === "," || key === "join"))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A sample of a join", token.at);
  return sampled(mender, token, start, readSample(source, tokens, index + 2));
};
function sampled({ out }, token, place, read) {
  const table = out[place];
  if (!read || !table || !isTable(table) || (0, import_sql_warehouse_tokens_shared.keyAt)(out, place + 1) === "(")
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("This form of sampling", token.at);
  out[place] = { ...table, meaning: { ...table.meaning, sample: read[0] } };
  return read[1];
}
var UNSUPPORTED = [
  ["connect by", "`connect by`"],
  ["start with", "`connect by`"],
  ["match_recognize (", "`match_recognize`"],
  ["for system_time", "Time travel"],
  ["for system time", "Time travel"],
  ["version as of", "Time travel"],
  ["timestamp as of", "Time travel"],
  ["at (", "Time travel"],
  ["before (", "Time travel"],
  ["changes (", "`changes`"],
  ["positional join", "`positional join`"],
  ["for update", "`for update`"]
];
function identifierIn(source, tokens, index) {
  const [name2, items] = [tokens[index], (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index + 1])];
  const key = (0, import_sql_warehouse_tokens_shared.wordOf)(name2);
  if (!name2 || !items || key !== "identifier" && key !== "table") return void 0;
  if (source.warehouse !== "snowflake" && source.warehouse !== "databricks") return void 0;
  const [value] = items;
  if (value?.kind !== "string" || items.length > 1) {
    if (key === "table") return void 0;
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("`identifier` with anything but a string", name2.at);
  }
  const inner = (0, import_sql_warehouse_keywords_shared.tokenize)({ ...source, sql: value.value });
  const [parts, end] = (0, import_sql_warehouse_tokens_shared.readPath)(inner, 0);
  if (end === 0 || end < inner.length)
    throw (0, import_sql_warehouse_refusal_shared.unsupported)(`The name ${JSON.stringify(value.value)} in \`${key}\``, value.at);
  const path = parts.map((part) => ({ ...part, key: "", at: value.at, end: value.end }));
  return { ...name2, key: "", path };
}
var subquery = (query, lateral, place) => (0, import_sql_warehouse_tokens_shared.mark)({ query, lateral }, place);
function mendObjectRows({ tokens, out, inner }, token, index) {
  const as = (0, import_sql_warehouse_tokens_shared.indexOfKey)(tokens, "as", index);
  const [value, key] = [tokens[as + 1], (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, as + 2) === "at" ? tokens[as + 3] : void 0];
  if (as < 0 || !(0, import_sql_warehouse_tokens_shared.isName)(value) || !(0, import_sql_warehouse_tokens_shared.isName)(key)) throw (0, import_sql_warehouse_refusal_shared.unsupported)("This form of `unpivot`", token.at);
  const name2 = (own) => ({ ...token, key: "", value: own });
  const columns = [value, key].map((own) => [{ ...own, key: "" }]);
  out.push(name2("object rows"), (0, import_sql_warehouse_tokens_shared.group)("(", inner(tokens.slice(index + 1, as)), token));
  out.push(name2(`_unpivot_${index}`), (0, import_sql_warehouse_tokens_shared.group)("(", (0, import_sql_warehouse_tokens_shared.joined)(columns, token), token));
  return as + 4;
}
function mendTable(mender, token, index, mendJoins) {
  const { source, tokens, out, inner } = mender;
  const add = (next2, ...added) => {
    out.push(...added);
    return next2;
  };
  const [items, following] = [(0, import_sql_warehouse_tokens_shared.inBrackets)(token), (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index + 1])];
  const named = identifierIn(source, tokens, index);
  if (named) return add(index + 2, named);
  if (items && isQuery2(source, items))
    return add(index + 1, subquery(items, (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 1) === "lateral", token));
  if (items) return add(index + 1, { ...token, items: mendJoins(items) });
  if (token.key === "lateral") return index + 1;
  if (token.key === "dynamic_table_refresh_boundary" && following) return add(index + 2, ...mendJoins(following));
  if (token.key === "table" && following && !isQuery2(source, following) && (0, import_sql_warehouse_tokens_shared.indexOfKey)(following, "over") >= 0)
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A table function with `over`", token.at);
  const isQuotedName = token.kind === "string" && source.warehouse === "duckdb" && !token.value.includes(".") && !token.value.includes("/");
  if (isQuotedName) return add(index + 1, { ...token, kind: "quoted", path: [{ ...token, kind: "quoted" }] });
  if (token.key === "table" && following)
    return add(index + 2, ...isQuery2(source, following) ? [subquery(following, false, token)] : mendJoins(following));
  if (token.key === "values" && isQuery2(source, tokens.slice(index, index + 2))) {
    let end = index + 2;
    while ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, end) === "," && (following ? (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, end + 1) === "(" : tokens[end + 1]?.kind !== "word"))
      end += 2;
    return add(end, subquery(tokens.slice(index, end), false, token));
  }
  if (token.kind === "string" || token.key === "@") throw (0, import_sql_warehouse_refusal_shared.unsupported)("Reading from a file or a stage", token.at);
  if (token.key === "unpivot" && source.warehouse === "redshift") return mendObjectRows(mender, token, index);
  if ((0, import_sql_warehouse_tokens_shared.wordOf)(token) === "semantic_view" && following) throw (0, import_sql_warehouse_refusal_shared.unsupported)("`semantic_view`", token.at);
  if (token.key === "unnest" && following) return void 0;
  const [first, afterFirst] = joinDashes(source, tokens, index);
  if (!(0, import_sql_warehouse_tokens_shared.isName)(first) || !(0, import_sql_warehouse_keywords_shared.endsOperand)(first)) return void 0;
  const [path, length] = (0, import_sql_warehouse_tokens_shared.readPath)([first, ...tokens.slice(afterFirst, afterFirst + 20)], 0);
  const next = afterFirst + length - 1;
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "@") throw (0, import_sql_warehouse_refusal_shared.unsupported)("Time travel", token.at);
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "[" || (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === ":")
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A path with a subscript in `from`", token.at);
  const args = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[next]);
  if (args?.some((arg, position) => (arg.key === "table" || arg.key === "model") && (0, import_sql_warehouse_tokens_shared.isName)(args[position + 1])))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)(`The table function \`${path.map((part) => part.value).join(".")}\``, token.at);
  const offset = [0, 1, 2].find((length2) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next + length2, "with offset"));
  const last = path.at(-1);
  if (offset !== void 0 && last && !args && (offset < 2 || (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "as")) {
    const unnest = [
      { ...(0, import_sql_warehouse_tokens_shared.keyword)("unnest", token), kind: "word" },
      (0, import_sql_warehouse_tokens_shared.group)("(", [{ ...first, key: "", path }], token)
    ];
    return add(next, ...unnest, ...offset === 0 ? [{ ...last, key: "" }] : []);
  }
  out.push({ ...first, key: "", path });
  return args ? add(next + 1, (0, import_sql_warehouse_tokens_shared.group)("(", inner(args), token)) : next;
}
function mendPivot({ inner }, items, place) {
  const end = Math.max(0, (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "for"));
  const values = items[(0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "in", end) + 1]?.items ?? [];
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(values, 0) === "any") throw (0, import_sql_warehouse_refusal_shared.unsupported)("A `pivot` whose columns depend on the data", place.at);
  if (items.some((_, index) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(items, index, "group by")))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("`group by` inside the brackets of `pivot`", place.at);
  if (items.filter(({ key }, index) => key === "in" && index > end).length > 1)
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A `pivot` on several lists", place.at);
  const aggregates = (0, import_sql_warehouse_tokens_shared.splitAt)(items.slice(0, end), ",").map((item) => {
    const [aggregate, alias] = item.length === 3 && (0, import_sql_warehouse_tokens_shared.isName)(item[2]) ? [item.slice(0, 2), item[2]] : splitAlias(item);
    return [...(0, import_sql_warehouse_tokens_shared.marked)({}, [inner(aggregate)], place), ...alias ? [(0, import_sql_warehouse_tokens_shared.keyword)("as", alias), { ...alias, key: "" }] : []];
  });
  return (0, import_sql_warehouse_tokens_shared.group)("(", [...(0, import_sql_warehouse_tokens_shared.joined)(aggregates, place), ...inner(items.slice(end))], place);
}
var mendJoin = (mender, token, index) => {
  const { source, tokens, out } = mender;
  const pivot = token.key === "pivot" ? (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index + 1]) : void 0;
  if (pivot) {
    out.push(token, mendPivot(mender, pivot, token));
    return index + 2;
  }
  if (token.key === "" || token.kind !== "word") return void 0;
  const keys = token.key === "using" && source.warehouse === "snowflake" ? (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index + 1]) : void 0;
  if (keys?.some(({ key }) => key === ".")) {
    const names = (0, import_sql_warehouse_tokens_shared.splitAt)(keys, ",").map((path) => path.slice(-1));
    out.push(token, (0, import_sql_warehouse_tokens_shared.group)("(", (0, import_sql_warehouse_tokens_shared.joined)(names, token), token));
    return index + 2;
  }
  if (token.key === "as" && source.warehouse === "databricks" && out.at(-1)?.key === "(" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "(") {
    out.push(token, { ...token, key: "", value: `_table_${index}` });
    return index + 1;
  }
  const afterSample = (0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1)) ? mendTableSample(mender, token, index) : void 0;
  if (afterSample !== void 0) return afterSample;
  const refused = (0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1)) && UNSUPPORTED.find(([phrase]) => phrase.startsWith(token.key) && (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, phrase));
  if (refused) throw (0, import_sql_warehouse_refusal_shared.unsupported)(refused[1], token.at);
  if (source.warehouse === "databricks" && (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "cross join")) return index + 1;
  if ((0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "directed join")) return index + 1;
  const isDuckDbAsof = source.warehouse === "duckdb" && token.key === "asof";
  const isPosition = source.warehouse === "redshift" && token.key === "at" && (0, import_sql_warehouse_tokens_shared.isName)(tokens[index + 1]) && // Before a path has its alias, `at` is that alias.
  (out.at(-2)?.key === "as" || (out.at(-2)?.path?.length ?? 0) > 1) && !(0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "at time zone");
  const position = isPosition ? tokens[index + 1] : void 0;
  if (position) {
    out.push((0, import_sql_warehouse_tokens_shared.group)("(", [{ ...position, key: "", meaning: { isPosition } }], token));
    return index + 2;
  }
  if (!isDuckDbAsof) return void 0;
  out.push((0, import_sql_warehouse_tokens_shared.keyword)("global", token));
  return index + 1;
};
var UNITS3 = (0, import_sql_warehouse_tokens_shared.wordSet)(
  "year quarter month week day hour minute second millisecond microsecond nanosecond decade century centurie millennium millennia"
);
var LITERAL_TYPES = (0, import_sql_warehouse_tokens_shared.wordSet)(
  `date time timetz timestamp timestamptz timestamp_ntz timestamp_ltz timestamp_tz timestamp_s timestamp_ms timestamp_ns datetime json numeric bignumeric decimal bigdecimal
  range uuid blob bool boolean int integer bigint double float real text varchar char`
);
var isUnit = (key) => UNITS3.has(key) || key.endsWith("s") && UNITS3.has(key.slice(0, -1));
function readUnit(tokens, start) {
  const after2 = (index) => index + ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "(" ? 2 : 1);
  const next = after2(start);
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) !== "to" || !isUnit((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next + 1))) return [(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, start), next];
  return [`${(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, start)} to ${(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next + 1)}`, after2(next + 1)];
}
function indexOfUnit(tokens, start) {
  for (let index = start; index < tokens.length; index++) {
    const key = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index);
    if (index > start && isUnit(key) && (0, import_sql_warehouse_keywords_shared.endsOperand)(tokens[index - 1])) return index;
    if (key === "case") index = Math.max(index, endOfCase(tokens, index));
    else if (key === "," || import_sql_warehouse_keywords_shared.RESERVED.has(key)) break;
  }
  return -1;
}
var mendInterval = ({ source, tokens, out, inner }, token, index) => {
  const value = tokens[index + 1];
  const interval = (amount, ...unit) => (0, import_sql_warehouse_tokens_shared.marked)(
    {
      build: (args) => (0, import_sql_warehouse_keywords_shared.callOf)("interval", [...args, ...unit.map((name2) => (0, import_sql_warehouse_keywords_shared.stringLiteral)(name2, token.at))], token.at)
    },
    [inner(amount)],
    token
  );
  if (value?.kind === "string" && !isUnit((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 2))) {
    out.push(...interval([value]));
    return index + 2;
  }
  const terms = [];
  let next = index + 1;
  const goesOn = () => {
    const amount = next + Number((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "-");
    return source.warehouse === "databricks" && ["number", "string"].includes(tokens[amount]?.kind ?? "") && isUnit((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, amount + 1));
  };
  do {
    const unitIndex = indexOfUnit(tokens, next);
    if (unitIndex < 0) return void 0;
    const [unit, end] = readUnit(tokens, unitIndex);
    terms.push((0, import_sql_warehouse_tokens_shared.keyword)("+", token), ...interval(tokens.slice(next, unitIndex), unit));
    next = end;
  } while (goesOn());
  out.push(...terms.length > 3 ? [(0, import_sql_warehouse_tokens_shared.group)("(", terms.slice(1), token)] : terms.slice(1));
  return next;
};
var mendTypedLiteral = ({ source, tokens, out }, token, index) => {
  if (!LITERAL_TYPES.has(token.key)) return void 0;
  const after2 = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1);
  const mayGoOn = ["with", "without", "precision"].includes(after2) || token.key === "range" && after2 === "<" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 3) === ">";
  if (tokens[index + 1]?.kind !== "string" && !mayGoOn) return void 0;
  const [type, next] = (0, import_sql_warehouse_refusal_shared.readType)(source, tokens, index);
  const value = tokens[next];
  if (value?.kind !== "string") return void 0;
  out.push(value, castTo(type, token));
  return next + 1;
};
function structOf({ source }, names, values, place) {
  const build = (args) => ({
    kind: "struct",
    items: args.map((value, index) => (0, import_sql_warehouse_keywords_shared.itemOf)(source, value, names[index])),
    at: place.at
  });
  return (0, import_sql_warehouse_tokens_shared.marked)({ build }, values, place);
}
var mendStruct = (mender, token, index) => {
  const { source, tokens, out, inner } = mender;
  const isTyped = source.warehouse === "bigquery" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1).startsWith("<");
  const [type, next] = isTyped ? (0, import_sql_warehouse_refusal_shared.readType)(source, tokens, index) : [void 0, index + 1];
  const items = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[next]);
  if (!items) return void 0;
  const fields = (0, import_sql_warehouse_refusal_shared.splitDefinitions)(items).map(splitAlias);
  out.push(
    ...structOf(
      mender,
      fields.map(([, name2]) => name2),
      fields.map(([value]) => inner(value)),
      token
    )
  );
  if (type) out.push(castTo(type, token));
  return next + 1;
};
function mendComprehension({ source, inner }, items, place) {
  const loop = (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "for");
  const within = (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "in", loop);
  if (within < 0) throw (0, import_sql_warehouse_refusal_shared.refusal)(source, items, loop);
  const condition = items.findIndex(
    (item, index) => index > within + 1 && item.key === "if" && (0, import_sql_warehouse_keywords_shared.endsOperand)(items[index - 1])
  );
  const parameters = items.slice(loop + 1, within).filter(import_sql_warehouse_tokens_shared.isName).map((name2) => (0, import_sql_warehouse_tokens_shared.stored)(source, name2));
  if (condition >= 0 && parameters.length > 1)
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A list comprehension with both an index and a condition", place.at);
  const rest = condition < 0 ? [items.slice(within + 1)] : [items.slice(within + 1, condition), items.slice(condition + 1)];
  const each = (name2, list, body) => (0, import_sql_warehouse_keywords_shared.callOf)(name2, [list, { kind: "lambda", parameters, body, at: place.at }], place.at);
  const build = ([body = import_sql_warehouse_keywords_shared.NULL, list = import_sql_warehouse_keywords_shared.NULL, test]) => each("list_transform", test ? each("list_filter", list, test) : list, body);
  return (0, import_sql_warehouse_tokens_shared.marked)({ build }, [items.slice(0, loop), ...rest].map(inner), place);
}
function mendList(mender, token) {
  const items = token.items ?? [];
  if ((0, import_sql_warehouse_tokens_shared.indexOfKey)(items, "for") > 0) return mendComprehension(mender, items, token);
  return (0, import_sql_warehouse_tokens_shared.marked)(
    { build: (args) => ({ kind: "array", items: args, at: token.at }) },
    items.length > 0 ? [mender.inner(items)] : [],
    token
  );
}
var mendArray = (mender, token, index) => {
  const { source, tokens, out } = mender;
  const isTyped = source.warehouse === "bigquery" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "<";
  const [type, next] = isTyped ? (0, import_sql_warehouse_refusal_shared.readType)(source, tokens, index) : [void 0, index + 1];
  const list = tokens[next];
  if (list?.key !== "[") return void 0;
  out.push(...mendList(mender, list));
  if (type) out.push(castTo(type, token));
  return next + 1;
};
function entriesOf({ source }, braces) {
  const parts = (0, import_sql_warehouse_tokens_shared.splitAt)(braces.items ?? [], ",");
  if (source.warehouse === "duckdb" && parts.at(-1)?.length === 0) parts.pop();
  return parts.map((part) => {
    const colon = (0, import_sql_warehouse_tokens_shared.indexOfKey)(part, ":");
    if (colon > 0) return [part.slice(0, colon), part.slice(colon + 1)];
    throw part[0]?.key === "{" || part.length === 0 ? (0, import_sql_warehouse_refusal_shared.syntaxError)(source, braces) : (0, import_sql_warehouse_refusal_shared.unsupported)("This use of `{\u2026}`", braces.at);
  });
}
function mendBraces(mender, token) {
  const { source, inner } = mender;
  const items = token.items ?? [];
  const construct = (args) => [
    { ...token, kind: "word", key: "", value: "object_construct", items: void 0 },
    (0, import_sql_warehouse_tokens_shared.group)(
      "(",
      args.flatMap((arg, index) => [...index > 0 ? [(0, import_sql_warehouse_tokens_shared.keyword)(",", token)] : [], ...inner(arg)]),
      token
    )
  ];
  if (source.warehouse === "snowflake" && ((0, import_sql_warehouse_tokens_shared.keyAt)(items, 0) === "*" || (0, import_sql_warehouse_tokens_shared.keyAt)(items, 2) === "*") && (0, import_sql_warehouse_tokens_shared.indexOfKey)(items, ":") < 0)
    return construct([items]);
  const entries = entriesOf(mender, token);
  if (source.warehouse === "snowflake") return construct(entries.flat());
  return structOf(
    mender,
    entries.map(([key]) => key[0]),
    entries.map(([, value]) => inner(value)),
    token
  );
}
var mendMap = (mender, token, index) => {
  const braces = mender.tokens[index + 1];
  if (braces?.key !== "{") return void 0;
  const side = (args, parity) => ({
    kind: "array",
    items: args.filter((_, position) => position % 2 === parity),
    at: braces.at
  });
  const build = (args) => (0, import_sql_warehouse_keywords_shared.callOf)("map", [side(args, 0), side(args, 1)], token.at);
  mender.out.push(...(0, import_sql_warehouse_tokens_shared.marked)({ build }, entriesOf(mender, braces).flat().map(mender.inner), token));
  return index + 2;
};
function takesCondition({ warehouse }, tokens, index) {
  const isNatural = [1, 2, 3].some((back) => (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - back) === "natural");
  return !isNatural && ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 1) !== "cross" || warehouse === "databricks");
}
function withJoinsBracketed(source, tokens) {
  if (tokens.filter(({ key }) => key === "join").length < 2) return tokens;
  const out = [];
  const open = [];
  for (const [index, token] of tokens.entries()) {
    const isCondition = token.key === "on" || token.key === "using" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "(";
    const start = isCondition ? open.pop() : void 0;
    const right = start === void 0 ? [] : out.slice(start);
    if (right[0] && right.some(({ key }) => key === "join"))
      out.splice(-right.length, right.length, (0, import_sql_warehouse_tokens_shared.group)("(", right, right[0]));
    out.push(token);
    if (token.key === "," || token.key === "where") open.length = 0;
    if (token.key === "join" && takesCondition(source, tokens, index)) open.push(out.length);
  }
  return out;
}
var SIGNS = (0, import_sql_warehouse_tokens_shared.wordSet)("|| % & | ^ # << >> >>> <=> ~ ~* !~ !~* ~~ ~~* !~~ !~~* ~~~ // ** -> ->> <-> @> <@ && ^@");
var PREFIXES = (0, import_sql_warehouse_tokens_shared.wordSet)("~ @ |/ ||/");
var WORDS = {
  snowflake: ["rlike", "regexp"],
  bigquery: [],
  databricks: ["rlike", "regexp", "div"],
  redshift: [],
  duckdb: ["glob"]
};
var RESPELLED = /* @__PURE__ */ new Map([
  ["==", "="],
  [":=", "=>"]
]);
var operator = (name2, place) => ({
  ...(0, import_sql_warehouse_tokens_shared.keyword)(name2, place),
  meaning: { operator: name2 }
});
var mendOperator = ({ source, tokens, out }, token, index) => {
  const { key } = token;
  const { warehouse } = source;
  const follows = (0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1));
  const add = (length, ...added) => {
    out.push(...added);
    return index + length;
  };
  const respelled = RESPELLED.get(key);
  if (respelled) return add(1, (0, import_sql_warehouse_tokens_shared.keyword)(respelled, token));
  if (!follows && key === "!" && warehouse === "databricks") return add(1, (0, import_sql_warehouse_tokens_shared.keyword)("not", token));
  if (!follows && key === "#" && warehouse === "duckdb")
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A column by its place, as in `#1`,", token.at);
  if (!follows)
    return PREFIXES.has(key) ? add(1, (0, import_sql_warehouse_tokens_shared.mark)({ isPiece: true }, token), operator(`prefix ${key}`, token)) : void 0;
  if (SIGNS.has(key)) return add(1, operator(key, token));
  const negates = key === "not";
  const word = negates ? (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) : key;
  if (WORDS[warehouse].includes(word) && (0, import_sql_warehouse_keywords_shared.startsOperand)(tokens[index + (negates ? 2 : 1)]))
    return add(negates ? 2 : 1, operator(`${negates ? "not " : ""}${word === "regexp" ? "rlike" : word}`, token));
  if (key === "at" && (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "at time zone")) return add(3, operator("at time zone", token));
  if (key === "collate" && (0, import_sql_warehouse_keywords_shared.startsOperand)(tokens[index + 1])) {
    const [path, next] = (0, import_sql_warehouse_tokens_shared.readPath)(tokens, index + 1);
    const name2 = path.map((part) => part.value).join(".") || (tokens[index + 1]?.value ?? "");
    return add(Math.max(next - index, 2), operator("collate", token), (0, import_sql_warehouse_tokens_shared.text)(name2, token));
  }
  if (warehouse !== "duckdb" && warehouse !== "redshift") return void 0;
  if (key === "isnull" || key === "notnull")
    return add(
      1,
      ...(key === "isnull" ? ["is", "null"] : ["is", "not", "null"]).map((part) => ({
        ...(0, import_sql_warehouse_tokens_shared.keyword)(part, token),
        kind: "word"
      }))
    );
  if (key === "in" && warehouse === "duckdb" && ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "[" || (0, import_sql_warehouse_tokens_shared.isName)(tokens[index + 1])))
    return add(1, operator("in", token));
  if (negates && word === "in" && warehouse === "duckdb" && ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 2) === "[" || (0, import_sql_warehouse_tokens_shared.isName)(tokens[index + 2])))
    return add(2, operator("not in", token));
  if (key === "!") throw (0, import_sql_warehouse_refusal_shared.unsupported)("The factorial operator `!`", token.at);
  return void 0;
};
var PIECE_LENGTH = 40;
var CHAIN_OPERATORS = (0, import_sql_warehouse_tokens_shared.wordSet)("or and || + - *");
var CHAIN_ENDS = (0, import_sql_warehouse_tokens_shared.wordSet)(
  ", when then else as on using join asc desc nulls limit => rows range groups ignore respect"
);
function inPieces(tokens) {
  if (tokens.length < PIECE_LENGTH * 4) return tokens;
  const out = [];
  const chains = [{ start: -1, operators: 0, betweens: 0 }];
  let isCut = false;
  for (const [index, token] of tokens.entries()) {
    const follows = (0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1));
    if (token.key === "end" && follows && chains.length > 1) chains.pop();
    const chain = chains.at(-1) ?? { start: -1, operators: 0, betweens: 0 };
    if (token.key === "case") chains.push({ start: -1, operators: 0, betweens: 0 });
    else if (CHAIN_ENDS.has(token.key) || startsClause(tokens, index))
      Object.assign(chain, { start: -1, operators: 0 });
    else if (token.key === "between") chain.betweens++;
    else if (token.key === "and" && chain.betweens > 0) chain.betweens--;
    else if (follows && chain.betweens === 0 && CHAIN_OPERATORS.has(token.key)) {
      if (++chain.operators > PIECE_LENGTH) {
        const piece = out.splice(chain.start);
        out.push(...(0, import_sql_warehouse_tokens_shared.marked)({ isPiece: true }, [piece], token));
        Object.assign(chain, { start: -1, operators: 0 });
        isCut = true;
      }
      if (chain.start < 0) chain.start = out.length + 1;
    }
    out.push(token);
  }
  return isCut ? inPieces(out) : out;
}
var OUTER_SIGN = "(+)";
var partsOf = (condition) => (0, import_sql_walk_shared.nodesIn)(condition, (node) => !(0, import_sql_walk_shared.isQuery)(node));
var signedColumn = (node) => node.kind === "call" && node.name === OUTER_SIGN ? node.args[0] : void 0;
var tableOf = (node) => node.kind === "column" ? node.qualifier.at(-1) : void 0;
var nameOf = (item) => item.alias?.name ?? (item.kind === "table" ? item.name : void 0);
var allOf = (operands) => operands.length > 1 ? { kind: "and", operands, at: operands[0]?.at } : operands[0];
function withOuterJoins(select) {
  const refuse2 = () => {
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("This use of the outer join sign `(+)`", select.where?.at);
  };
  const conditions = /* @__PURE__ */ new Map();
  const filters = [];
  for (const condition of (0, import_sql_walk_shared.conjunctsOf)(select.where)) {
    const parts = partsOf(condition);
    const signed = parts.flatMap((node) => signedColumn(node) ?? []);
    if (signed.length === 0) {
      filters.push(condition);
      continue;
    }
    const columns = parts.filter((node) => node.kind === "column");
    const [name2] = signed.map(tableOf);
    const isPlain = columns.every((own) => tableOf(own) && tableOf(own) === name2 === signed.includes(own));
    const item = isPlain && select.from.find((own) => nameOf(own) === name2) || refuse2();
    const plain = (0, import_sql_walk_shared.rewrite)(condition, (node) => signedColumn(node) ?? node);
    conditions.set(item, [...conditions.get(item) ?? [], plain]);
  }
  if (conditions.size === 0) return select;
  if (select.from.some(({ kind }) => kind === "join")) refuse2();
  const waiting = [...select.from];
  const isReady = (item) => {
    const read = (conditions.get(item) ?? []).flatMap(partsOf).map(tableOf);
    return !waiting.some((other) => other !== item && read.includes(nameOf(other) ?? ""));
  };
  const hasStar = select.items.some(import_sql_warehouse_keywords_shared.isBareStar);
  let joined2;
  while (waiting.length > 0) {
    const place = waiting.findIndex((item) => isReady(item) && (joined2 || !conditions.has(item)));
    const [right] = place < 0 || place > 0 && hasStar ? refuse2() : waiting.splice(place, 1);
    if (!right) break;
    const on = allOf(conditions.get(right) ?? []);
    joined2 = joined2 ? { kind: "join", type: on ? "left" : "inner", left: joined2, right, on, at: right.at } : right;
  }
  return { ...select, from: joined2 ? [joined2] : [], where: allOf(filters) };
}
var DEEPEST = 10;
var SCHEMAS = ["main", "pg_catalog", "system"];
var mendGroup = (mender, token, index) => {
  const { source, out, inner } = mender;
  if (token.key === "{") out.push(...mendBraces(mender, token));
  else if (token.key === "[")
    out.push(...(0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1)) ? [mendSubscript(mender, token)] : mendList(mender, token));
  else out.push({ ...token, items: inner(withMarkedExclusion(source, token.items ?? [])) });
  return index + 1;
};
var mendFromFirst = ({ tokens }, token, index) => {
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 2) !== "nth_value" || !["over", "ignore", "respect"].includes((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 2)))
    return void 0;
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "last") throw (0, import_sql_warehouse_refusal_shared.unsupported)("`nth_value \u2026 from last`", token.at);
  return index + 2;
};
var mendFilter = ({ tokens, out, inner }, token, index) => {
  const items = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[index + 1]);
  if (!items || out.at(-1)?.key !== "(" || (0, import_sql_warehouse_tokens_shared.keyAt)(items, 0) === "where") return void 0;
  out.push(token, (0, import_sql_warehouse_tokens_shared.group)("(", [(0, import_sql_warehouse_tokens_shared.keyword)("where", token), ...inner(items)], token));
  return index + 2;
};
var mendApproximate = ({ tokens }, _, index) => (0, import_sql_warehouse_tokens_shared.isName)(tokens[index + 1]) && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) !== "from" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 2) === "(" ? index + 1 : void 0;
var mendOrderByAll = ({ tokens, out }, token, index) => {
  if (!(0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index - 2, "order by all")) return void 0;
  out.push((0, import_sql_warehouse_tokens_shared.mark)({ build: () => ({ kind: "star", qualifier: [], at: token.at }) }, token));
  return index + 1;
};
var BY_KEY = new Map(
  Object.entries({
    "(": mendGroup,
    "[": mendGroup,
    "{": mendGroup,
    "::": mendCast,
    "?::": mendCast,
    ":": mendJsonPath,
    ".": mendDot,
    "*": mendStar,
    interval: mendInterval,
    struct: mendStruct,
    array: mendArray,
    map: mendMap,
    from: mendFromFirst,
    filter: mendFilter,
    all: mendOrderByAll,
    approximate: mendApproximate
  })
);
var mendName = (mender, token, index) => {
  const { source, tokens, out } = mender;
  if (!(0, import_sql_warehouse_tokens_shared.isName)(token)) return void 0;
  const named = token.key === "identifier" ? identifierIn(source, tokens, index) : void 0;
  const [path, next] = named?.path ? [named.path, index + 2] : (0, import_sql_warehouse_tokens_shared.readPath)(tokens, index);
  const brackets = tokens[next];
  const items = (0, import_sql_warehouse_tokens_shared.inBrackets)(brackets);
  if (items?.length === 1 && (0, import_sql_warehouse_tokens_shared.keyAt)(items, 0) === "+") {
    out.push((0, import_sql_warehouse_tokens_shared.mark)({ build: () => (0, import_sql_warehouse_keywords_shared.callOf)(OUTER_SIGN, [(0, import_sql_warehouse_keywords_shared.columnOf)(source, path)], token.at) }, token));
    return next + 1;
  }
  const isOperator = (token.key === "like" || token.key === "ilike") && ((0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1)) || out.at(-1)?.key === "not" && (0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-2)));
  const special = items && !isOperator ? mendSpecialCall(mender, token, items) : void 0;
  if (special) {
    out.push(...special);
    return next + 1;
  }
  if (import_sql_warehouse_keywords_shared.RESERVED.has(token.key)) return void 0;
  const isMethod = items && source.warehouse === "duckdb" && path.length > 1 && !SCHEMAS.includes(path.at(-2)?.value.toLowerCase() ?? "");
  if (isMethod) {
    out.push({ ...token, path: path.slice(0, -1) });
    return next - 2;
  }
  out.push(path.length > 1 || named ? { ...token, key: "", path } : token);
  if (!items || !brackets) return next;
  out.push({ ...brackets, items: mendArguments(mender, path.at(-1)?.value.toLowerCase() ?? "", items) });
  return next + 1;
};
function allowsTrailingComma({ warehouse }, clause) {
  if (warehouse === "snowflake") return clause === "select" || clause === "from";
  return warehouse === "duckdb" || clause === "select" && warehouse === "bigquery";
}
function mendTokens(source, written, depth, start) {
  const tokens = withJoinsBracketed(source, written);
  const out = [];
  let cases = 0;
  const inner = (items) => {
    const [first] = items;
    if (first && isQuery2(source, items)) return [(0, import_sql_warehouse_tokens_shared.mark)({ query: items }, first)];
    return [...mendTokens(source, items, depth + cases + 1, "")];
  };
  const mender = { source, tokens, out, inner };
  const mendJoins = (items) => mendTokens(source, items, depth + 1, "from");
  let clause = start;
  const lift = (_, token, index) => {
    if (depth + cases < DEEPEST || (0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1)) || out.at(-1)?.key === "in") return void 0;
    const isCall = (0, import_sql_warehouse_tokens_shared.isName)(token) && !(0, import_sql_warehouse_keywords_shared.isKeyword)(tokens, index) && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "(" && !(0, import_sql_warehouse_tokens_shared.isName)(tokens[index + 2]);
    const isBracketed = token.key === "(" && !token.items?.some((item) => item.key === ",") && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) !== "->";
    const end = token.key === "case" ? endOfCase(tokens, index) : isCall ? index + 1 : isBracketed ? index : -1;
    if (end < 0 || ["any", "all", "some"].includes(token.key)) return void 0;
    out.push((0, import_sql_warehouse_tokens_shared.mark)({ expression: tokens.slice(index, end + 1) }, token));
    return end + 1;
  };
  const mendComma = (_, token, index) => {
    if (token.key !== "," || index < tokens.length - 1 && !startsClause(tokens, index + 1)) return void 0;
    if (allowsTrailingComma(source, clause) && (0, import_sql_warehouse_keywords_shared.endsOperand)(out.at(-1))) return index + 1;
    const next = tokens[index + 1];
    throw next ? (0, import_sql_warehouse_refusal_shared.syntaxError)(source, next, "remove the comma before it") : (0, import_sql_warehouse_refusal_shared.endsEarly)(source, token);
  };
  const mendAt = (_, token, index) => {
    if (token.kind === "symbol" && token.key === ";") throw (0, import_sql_warehouse_refusal_shared.syntaxError)(source, token);
    if (clause === "from") {
      const before2 = out.at(-1)?.key;
      const isTable2 = before2 === void 0 || before2 === "join" || before2 === "from" && startsClause(out, out.length - 1) || before2 === ",";
      const next = isTable2 ? mendTable(mender, token, index, mendJoins) : mendJoin(mender, token, index);
      if (next !== void 0) return next;
    }
    const lacksTableAlias = clause === "lateral view" && token.key === "as" && out.at(-1)?.key === "(";
    if (lacksTableAlias) out.push({ ...token, key: "", value: `_view_${index}` });
    if (clause !== "" && (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "connect by")) throw (0, import_sql_warehouse_refusal_shared.unsupported)("`connect by`", token.at);
    return mendUsingSample(mender, token, index) ?? lift(mender, token, index) ?? mendComma(mender, token, index) ?? BY_KEY.get(token.key)?.(mender, token, index) ?? mendOperator(mender, token, index) ?? mendTypedLiteral(mender, token, index) ?? mendName(mender, token, index);
  };
  for (let index = 0, token = tokens[0]; token; token = tokens[index]) {
    const next = mendAt(mender, token, index);
    if (next === void 0) out.push(token);
    if (out.at(-1) === token) {
      if (depth === 0 && startsClause(tokens, index)) clause = token.key;
      if (token.key === "case") cases++;
      if (token.key === "end" && cases > 0) cases--;
      if (token.key === "view" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 1) === "lateral") clause = "lateral view";
    }
    index = next ?? index + 1;
  }
  return inPieces(out);
}
var mend = (source, tokens) => mendTokens(source, tokens, 0, "");
var LONGEST_WHOLE = 24;
function parseInParts(context, tokens) {
  const whole = () => ({ leading: [], rest: context.parse(context, tokens) });
  const [select] = tokens;
  if (!select || tokens.length <= LONGEST_WHOLE) return whole();
  const star = (0, import_sql_warehouse_tokens_shared.keyword)("*", select);
  const leading = [];
  let start = 1;
  for (let index = 1, end = indexOfClause(tokens, 1); index < end; index++) {
    if (tokens[index]?.key !== ",") continue;
    const before2 = leading.length > 0 ? [select, star] : [select];
    const { query, lines } = context.parse(context, [...before2, ...tokens.slice(start, index + 1), star]);
    const item = query.body.Select.projection.at(-2);
    if (!item || item.ExprWithAliases) return whole();
    leading.push({ item, lines });
    start = index;
  }
  return leading.length > 0 ? { leading, rest: context.parse(context, [select, star, ...tokens.slice(start)]) } : whole();
}
var OF_SEVERAL_COLUMNS = (0, import_sql_warehouse_tokens_shared.wordSet)("posexplode posexplode_outer inline inline_outer json_tuple stack");
var EXPLODES = (0, import_sql_warehouse_tokens_shared.wordSet)("explode explode_outer");
var AGGREGATES = (0, import_sql_warehouse_tokens_shared.wordSet)(
  "collect_list collect_set array_agg min max sum count avg first last any_value min_by max_by"
);
var MAP_MAKERS = (0, import_sql_warehouse_tokens_shared.wordSet)("map str_to_map from_json map_from_arrays map_from_entries");
var VIEW = "_generator";
var ELEMENT = "_element";
var callsIn = (root) => (0, import_sql_walk_shared.nodesIn)(root, (node) => !(0, import_sql_walk_shared.isQuery)(node)).filter((node) => node.kind === "call");
var isGrouped = ({ items, groupBy: groupBy2, groupAll, having }) => Boolean(groupBy2.length > 0 || groupAll || having) || items.some(({ expression }) => callsIn(expression).some(({ name: name2, over }) => AGGREGATES.has(name2) && !over));
function besideGenerator(select, columns) {
  if (isGrouped(select)) throw (0, import_sql_warehouse_refusal_shared.unsupported)("This generator in a query with groups", select.at);
  return select.items.map((item) => {
    const { expression: star } = item;
    if (star.kind !== "star" || !(0, import_sql_warehouse_keywords_shared.isBareStar)(item)) return item;
    if (!columns) throw (0, import_sql_warehouse_refusal_shared.unsupported)("A generator without aliases beside `*`", select.at);
    const { except = [], replace = [], rename = [] } = star.options ?? {};
    return { ...item, expression: { ...star, options: { except: [...except, ...columns], replace, rename } } };
  });
}
function needsView({ expression, alias }, select) {
  if (expression.kind !== "call") return false;
  if (!EXPLODES.has(expression.name)) return alias === void 0 && OF_SEVERAL_COLUMNS.has(expression.name);
  if (select.qualify || select.items.some((item) => callsIn(item.expression).some(({ over }) => over))) return true;
  const isPlain = (item) => !(0, import_sql_warehouse_keywords_shared.isBareStar)(item) && callsIn(item.expression).every((call) => call === expression || MAP_MAKERS.has(call.name));
  return alias === void 0 && !isGrouped(select) && select.items.every(isPlain);
}
function withGeneratorView(select) {
  const generator = select.items.find((item) => needsView(item, select));
  if (!generator) return select;
  const { expression: call, alias } = generator;
  const { at } = call;
  const columns = alias === void 0 ? void 0 : [ELEMENT];
  const view = {
    kind: "table-function",
    calls: [{ call }],
    ordinality: false,
    alias: { name: VIEW, columns: columns ?? [] },
    at
  };
  const expression = columns ? { kind: "column", qualifier: [VIEW], name: ELEMENT, at } : { kind: "star", qualifier: [VIEW], at };
  const items = besideGenerator(select, columns).map((item) => item === generator ? { ...item, expression } : item);
  return { ...select, from: [...select.from, view], items };
}
var [TREE, PARENT] = ["_tree", "_parent"];
var ONE = { kind: "literal", type: "number", value: "1" };
var startsHierarchy = (tokens, index) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "connect by") || (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "start with");
var hasHierarchy = ({ warehouse }, tokens) => (warehouse === "snowflake" || warehouse === "redshift") && tokens.some((_, index) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, index, "connect by"));
function asCalls(tokens) {
  const out = [];
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    out.push(token.items ? { ...token, items: asCalls(token.items) } : token);
    const end = ["prior", "connect_by_root"].includes(token.key) ? (0, import_sql_warehouse_tokens_shared.readPath)(tokens, index + 1)[1] : 0;
    if (end <= index + 1) continue;
    out.push((0, import_sql_warehouse_tokens_shared.group)("(", tokens.slice(index + 1, end), token));
    index = end - 1;
  }
  return out;
}
function splitClauses(tokens) {
  const [rest, conditions] = [[], /* @__PURE__ */ new Map()];
  let open = rest;
  for (let index = 0, token = tokens[0]; token; token = tokens[++index]) {
    if (startsHierarchy(tokens, index)) {
      open = [];
      conditions.set((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index++), open);
      continue;
    }
    if (startsClause(tokens, index)) open = rest;
    open.push(token);
  }
  return [rest, conditions];
}
var column = (name2, ...qualifier) => ({ kind: "column", qualifier, name: name2 });
var copied = (node) => (0, import_sql_walk_shared.rewrite)(node, (own) => own);
var operation = (left, operator2, right) => ({
  kind: "operation",
  operator: operator2,
  left,
  right
});
var Carried = class {
  columns = [];
  add(ofRoot, ofChild) {
    const name2 = `_carried_${this.columns.length}`;
    this.columns.push({ name: name2, ofRoot, ofChild: ofChild(column(name2, PARENT)) });
    return name2;
  }
  items(side) {
    return this.columns.map((own) => ({ expression: copied(own[side]), alias: own.name }));
  }
};
function readHierarchy(context, tokens, read) {
  const [rest, conditions] = splitClauses(asCalls(tokens));
  const select = read(rest);
  const [table, other] = select.from;
  const name2 = table?.alias?.name ?? (table?.kind === "table" ? table.name : "_node");
  if (!table || other || table.kind === "join") throw (0, import_sql_warehouse_refusal_shared.unsupported)("`connect by` over a join", select.at);
  const source = () => copied({ ...table, alias: { name: name2, columns: table.alias?.columns ?? [] } });
  const carried = new Carried();
  const level = carried.add(ONE, (inParent) => operation(inParent, "+", ONE));
  const isLevel = (node) => node.kind === "column" && node.name === "level" && !node.qualifier[0];
  const connection = (0, import_sql_walk_shared.rewrite)(context.expression(conditions.get("connect") ?? []), (node) => {
    if (isLevel(node)) return operation(column(level, PARENT), "+", ONE);
    const key = node.kind === "call" && node.name === "prior" ? node.args[0] : void 0;
    return key ? column(
      carried.add(key, () => key),
      PARENT
    ) : node;
  });
  const start = conditions.get("start");
  const items = select.items.map((item) => isLevel(item.expression) ? { alias: "level", ...item } : item);
  const reader = (0, import_sql_walk_shared.rewrite)({ ...select, items, from: [] }, (node) => {
    if (isLevel(node)) return column(level);
    const [value, separator = (0, import_sql_warehouse_keywords_shared.stringLiteral)("")] = node.kind === "call" ? node.args : [];
    if (node.kind !== "call" || !value) return node;
    if (node.name === "connect_by_root") return column(carried.add(value, (inParent) => inParent));
    if (node.name !== "sys_connect_by_path") return node;
    const step = (0, import_sql_warehouse_keywords_shared.callOf)("concat", [separator, value]);
    return column(carried.add(step, (inParent) => operation(inParent, "||", step)));
  });
  const except = carried.columns.map((own) => own.name);
  const rowsOf = (side, from, where) => ({
    ...(0, import_sql_warehouse_keywords_shared.selectAllFrom)(table),
    items: [{ expression: { kind: "star", qualifier: [name2] } }, ...carried.items(side)],
    from,
    where
  });
  const parents = {
    ...(0, import_sql_warehouse_keywords_shared.selectAllFrom)({ kind: "table", name: TREE }),
    items: except.map((own) => ({ expression: column(own) }))
  };
  const parent = { kind: "derived", query: parents, lateral: false, alias: { name: PARENT, columns: [] } };
  const operands = [
    rowsOf("ofRoot", [source()], start && context.expression(start)),
    rowsOf("ofChild", [source(), parent], connection)
  ];
  const tree = {
    ...(0, import_sql_warehouse_keywords_shared.selectAllFrom)({ kind: "table", name: TREE }),
    recursive: true,
    ctes: [
      {
        name: TREE,
        columns: [],
        query: { kind: "set-operation", ...import_sql_select_shared.NO_CLAUSES, operator: "union", all: true, operands }
      }
    ]
  };
  const hidden = ({ expression, ...item }) => {
    if (expression.kind !== "star") return { ...item, expression };
    const options = { replace: [], rename: [], ...expression.options };
    return { expression: { ...expression, options: { ...options, except: [...options.except ?? [], ...except] } } };
  };
  return {
    ...reader,
    items: reader.items.map(hidden),
    from: [{ kind: "derived", query: tree, lateral: false, alias: { name: name2, columns: [] }, at: table.at }]
  };
}
var Reader = class {
  constructor(context, lines, windows) {
    this.context = context;
    this.lines = lines;
    this.windows = windows;
  }
  context;
  lines;
  windows;
  /** The line of the last token that was read. An operator has no span, so it is looked for from there. */
  line = 0;
  get at() {
    return this.lines[Math.max(0, this.line - 1)]?.at ?? 0;
  }
  tokenOn(line) {
    const token = this.lines[line - 1];
    if (!token) throw this.unreadable();
    this.line = line;
    return token;
  }
  token({ span }) {
    return this.tokenOn(span.start.line);
  }
  /** The offset of the next token with one of these keys. */
  find(...keys) {
    for (let index = this.line; index < this.lines.length; index++) {
      if (keys.includes(this.lines[index]?.key ?? "")) return this.tokenOn(index + 1).at;
    }
    return this.at;
  }
  /** The library takes literals and reserved words for names, as it sees neither. */
  nameToken(raw) {
    const token = this.token(raw);
    if (!(0, import_sql_warehouse_tokens_shared.isName)(token) || token.path || import_sql_warehouse_keywords_shared.RESERVED.has(token.key)) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(this.context, token);
    return token;
  }
  name(raw) {
    return (0, import_sql_warehouse_tokens_shared.stored)(this.context, this.nameToken(raw));
  }
  unreadable() {
    return (0, import_sql_warehouse_refusal_shared.unreadable)(this.context, this.at);
  }
};
function readHead(context, tokens) {
  let head = { distinct: false, distinctOn: [] };
  for (let next = 1; ; ) {
    const [key, after2] = [(0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next), tokens[next + 1]];
    const take = (length, fields) => {
      head = { ...head, ...fields };
      next += length;
    };
    const keys = (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next, "distinct on") ? (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[next + 2]) : void 0;
    const form2 = (0, import_sql_warehouse_tokens_shared.wordOf)(after2);
    if (keys) take(3, { distinct: true, distinctOn: readExpressions(context, keys) });
    else if (key === "distinct" || key === "all") take(1, { distinct: key === "distinct" });
    else if (key === "top" && after2?.kind === "number") take(2, { limit: context.expression([after2]) });
    else if (key === "as" && (form2 === "struct" || form2 === "value")) take(2, { as: form2 });
    else if (key === "with" && after2?.key !== "(" && context.warehouse === "bigquery")
      throw (0, import_sql_warehouse_refusal_shared.unsupported)("`select with`", tokens[next]?.at);
    else return [head, next];
  }
}
function withAliasesLast(items, place) {
  const parts = (0, import_sql_warehouse_tokens_shared.splitAt)(items, ",").map((item) => {
    const [name2, colon] = item;
    return (0, import_sql_warehouse_tokens_shared.isName)(name2) && colon?.key === ":" ? [...item.slice(2), (0, import_sql_warehouse_tokens_shared.keyword)("as", colon), { ...name2, key: "" }] : item;
  });
  return (0, import_sql_warehouse_tokens_shared.joined)(parts, place);
}
function readItem2(reader, raw) {
  if (raw.ExprWithAliases) throw (0, import_sql_warehouse_refusal_shared.unsupported)("A list of aliases for one item", reader.at);
  const value = raw.UnnamedExpr ?? raw.ExprWithAlias?.expr;
  if (!value) throw reader.unreadable();
  const expression = readExpression(reader, value);
  const alias = raw.ExprWithAlias?.alias;
  if (!alias) return (0, import_sql_warehouse_keywords_shared.itemOf)(reader.context, expression, void 0);
  const isString = reader.token(alias).kind === "string" && reader.context.warehouse === "duckdb";
  const name2 = isString ? reader.token(alias) : reader.nameToken(alias);
  if (expression.kind === "star") throw (0, import_sql_warehouse_refusal_shared.syntaxError)(reader.context, name2);
  return (0, import_sql_warehouse_keywords_shared.itemOf)(reader.context, expression, name2);
}
function withGenerator(raw) {
  const generator = raw.projection.find((item) => item.ExprWithAliases)?.ExprWithAliases;
  if (!generator) return raw;
  const { expr, aliases } = generator;
  const columns = aliases.map((Identifier) => ({ UnnamedExpr: { Identifier } }));
  const view = { lateral_view: expr, lateral_view_name: [], lateral_col_alias: aliases, outer: false };
  return {
    ...raw,
    projection: raw.projection.flatMap((item) => item.ExprWithAliases === generator ? columns : [item]),
    lateral_views: [...raw.lateral_views, view]
  };
}
function readGroupBy(reader, { All, Expressions }) {
  if (All) return { groupBy: [], groupAll: true };
  const items = (Expressions?.[0] ?? []).map((key) => readExpression(reader, key));
  const [modifier] = Expressions?.[1] ?? [];
  if (modifier === void 0) return { groupBy: items };
  if (typeof modifier !== "string") return { groupBy: [readExpression(reader, modifier.GroupingSets)] };
  return { groupBy: [{ kind: "grouping-set", form: modifier === "Cube" ? "cube" : "rollup", items }] };
}
function parseSelect(context, tokens, outer) {
  const { leading, rest } = parseInParts(context, mend(context, tokens));
  const { query, lines } = rest;
  const raw = context.warehouse === "databricks" ? withGenerator(query.body.Select) : query.body.Select;
  const windows = new Map(outer);
  const reader = new Reader(context, lines, windows);
  for (const [name2, definition] of raw.named_window) windows.set(reader.name(name2), { definition, reader });
  reader.tokenOn(1);
  const items = [
    ...leading.map(({ item, lines: own }) => readItem2(new Reader(context, own, windows), item)),
    ...raw.projection.slice(leading.length > 0 ? 1 : 0).map((item) => readItem2(reader, item))
  ];
  const tables = readFrom(reader, raw.from);
  const select = {
    kind: "select",
    ...import_sql_select_shared.NO_CLAUSES,
    items,
    from: raw.lateral_views.reduce((from, view) => withLateralView(reader, from, view), tables),
    where: readOptional(reader, raw.selection),
    ...readGroupBy(reader, raw.group_by),
    having: readOptional(reader, raw.having),
    qualify: readOptional(reader, raw.qualify),
    orderBy: readSortKeys(reader, query.order_by?.kind.Expressions ?? []),
    at: tokens[0]?.at
  };
  if (raw === query.body.Select) return select;
  const columns = raw.lateral_views.at(-1)?.lateral_col_alias.map((column2) => reader.name(column2));
  return { ...select, items: besideGenerator(select, columns) };
}
function withSelectFirst(tokens, first) {
  const start = indexOfClause(tokens, 1);
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, start) !== "select") return [(0, import_sql_warehouse_tokens_shared.keyword)("select", first), (0, import_sql_warehouse_tokens_shared.keyword)("*", first), ...tokens];
  const end = indexOfClause(tokens, start + 1);
  return [...tokens.slice(start, end), ...tokens.slice(0, start), ...tokens.slice(end)];
}
function withGroupingKeys(select) {
  if (!select.groupBy.some(({ kind }) => kind === "grouping-set")) return select;
  const keysIn = (key) => key.kind === "grouping-set" || key.kind === "row" ? key.items.flatMap(keysIn) : [key];
  const keys = [...new Map(select.groupBy.flatMap(keysIn).map((key) => [(0, import_sql_walk_shared.fingerprintOf)(key), key])).values()];
  if (keys.some(({ kind }) => kind === "literal")) return select;
  return (0, import_sql_walk_shared.rewrite)(
    select,
    (node) => node.kind === "call" && node.name === "grouping_id" && node.args.length === 0 ? { ...node, args: keys.map((key) => (0, import_sql_walk_shared.rewrite)(key, (own) => ({ ...own }))) } : node
  );
}
function readSelect(context, written, first) {
  if (hasHierarchy(context, written))
    return readHierarchy(context, written, (rest) => readSelect(context, rest, first));
  const tokens = first.key === "from" ? withSelectFirst(written, first) : written;
  const [head, start] = readHead(context, tokens);
  const end = indexOfClause(tokens, start);
  if (start === end) throw end < tokens.length ? (0, import_sql_warehouse_refusal_shared.syntaxError)(context, tokens[end]) : (0, import_sql_warehouse_refusal_shared.endsEarly)(context, tokens.at(-1));
  const list = tokens.slice(start, end);
  const items = context.warehouse === "duckdb" ? withAliasesLast(list, first) : list;
  const select = { ...parseSelect(context, [(0, import_sql_warehouse_tokens_shared.keyword)("select", first), ...items, ...tokens.slice(end)]), ...head };
  if (context.warehouse === "databricks") return withGeneratorView(withGroupingKeys(select));
  const hasSigns = select.from.length > 1 && (context.warehouse === "snowflake" || context.warehouse === "redshift");
  return hasSigns ? withOuterJoins(select) : select;
}
function readExpressions(context, tokens, windows) {
  const [first] = tokens;
  if (!first) throw (0, import_sql_warehouse_refusal_shared.endsEarly)(context, void 0);
  const list = {
    ...first,
    kind: "quoted",
    key: "",
    value: "list",
    items: void 0,
    path: void 0,
    meaning: void 0
  };
  const [item] = parseSelect(context, [(0, import_sql_warehouse_tokens_shared.keyword)("select", first), list, (0, import_sql_warehouse_tokens_shared.group)("(", tokens, first)], windows).items;
  const call = item?.expression;
  if (call?.kind !== "call" || call.argNames || call.distinct || call.orderBy || call.limit)
    throw (0, import_sql_warehouse_refusal_shared.refusal)(context, tokens, 0);
  return call.star ? [{ kind: "star", qualifier: [], at: first.at }] : [...call.args];
}
function readOrderBy(context, tokens, first) {
  return parseSelect(context, [(0, import_sql_warehouse_tokens_shared.keyword)("select", first), (0, import_sql_warehouse_tokens_shared.keyword)("*", first), ...tokens]).orderBy;
}
var name = (value, place) => ({ ...(0, import_sql_warehouse_tokens_shared.text)(value, place), kind: "word" });
function narrowed(context, select, groupBy2) {
  const [table] = select.from;
  if (table?.kind !== "derived" || table.reshape?.form !== "pivot" || table.query.kind !== "select") return select;
  const { key, aggregates } = table.reshape;
  const used = [key, ...aggregates.map((item) => item.expression)].flatMap((node) => (0, import_sql_walk_shared.nodesIn)(node));
  const columns = [...readExpressions(context, groupBy2), ...used].filter(
    (node) => node.kind === "column"
  );
  const items = [
    ...new Map(columns.map((column2) => [column2.name, { expression: { ...column2 }, at: column2.at }])).values()
  ];
  return { ...select, from: [{ ...table, query: { ...table.query, items } }] };
}
function readPivotStatement(context, tokens, first) {
  const cursor = new Cursor(context, tokens);
  const word = (key) => ({ ...(0, import_sql_warehouse_tokens_shared.keyword)(key, first), kind: "word" });
  cursor.expect(first.key);
  const from = [word("from"), ...cursor.someUntil("on", "using")];
  const select = (items) => readSelect(context, [...from, word(first.key), (0, import_sql_warehouse_tokens_shared.group)("(", items, first)], word("from"));
  cursor.expect("on");
  const on = cursor.someUntil("using", "group by", "into");
  if (first.key === "unpivot") {
    const label = cursor.has("into name") ? cursor.someUntil("value", "values") : [name("name", first)];
    const value = cursor.has("value") ? cursor.someUntil() : [name("value", first)];
    cursor.end();
    return select([...value, word("for"), ...label, word("in"), (0, import_sql_warehouse_tokens_shared.group)("(", on, first)]);
  }
  if (on.at(-2)?.key !== "in" || on.some((token) => token.key === ","))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("A `pivot` whose columns depend on the data", first.at);
  const using = cursor.has("using") ? cursor.someUntil("group by") : [name("count", first), (0, import_sql_warehouse_tokens_shared.group)("(", [(0, import_sql_warehouse_tokens_shared.keyword)("*", first)], first)];
  const pivoted = select([...using, word("for"), ...on]);
  return cursor.has("group by") ? narrowed(context, pivoted, cursor.someUntil()) : pivoted;
}
var BY_NAME_MODES = /* @__PURE__ */ new Map([
  ["full", "full"],
  ["outer", "full"],
  ["left", "left"],
  ["inner", "inner"]
]);
function readNames(context, tokens) {
  return (0, import_sql_warehouse_tokens_shared.splitAt)(tokens, ",").map((part) => {
    const [name2] = part;
    if (!(0, import_sql_warehouse_tokens_shared.isName)(name2) || part.length > 1) throw (0, import_sql_warehouse_refusal_shared.refusal)(context, part, (0, import_sql_warehouse_tokens_shared.isName)(name2) ? 1 : 0);
    return (0, import_sql_warehouse_tokens_shared.stored)(context, name2);
  });
}
function readCte(context, tokens, start) {
  const name2 = tokens[start];
  if (!(0, import_sql_warehouse_tokens_shared.isName)(name2) || import_sql_warehouse_keywords_shared.RESERVED.has(name2.key))
    throw name2 ? (0, import_sql_warehouse_refusal_shared.syntaxError)(context, name2) : (0, import_sql_warehouse_refusal_shared.endsEarly)(context, tokens.at(-1));
  const isOptionalAs = context.warehouse === "databricks" || context.warehouse === "snowflake";
  const columns = ["as", "(", "using"].includes((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, start + 2)) && (0, import_sql_warehouse_tokens_shared.keyAt)((0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[start + 1]) ?? [], 0) !== "select" ? (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[start + 1]) : void 0;
  let next = start + (columns ? 2 : 1);
  if ((0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next, "using key")) throw (0, import_sql_warehouse_refusal_shared.unsupported)("`using key`", name2.at);
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "as") next++;
  else if (!isOptionalAs) throw (0, import_sql_warehouse_refusal_shared.refusal)(context, tokens, next);
  if ((0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next, "procedure")) throw (0, import_sql_warehouse_refusal_shared.unsupported)("An anonymous procedure", name2.at);
  if ((0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next, "not materialized")) next++;
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === "materialized") next++;
  const body = (0, import_sql_warehouse_tokens_shared.inBrackets)(tokens[next]);
  if (!body) throw (0, import_sql_warehouse_refusal_shared.refusal)(context, tokens, next);
  if (body.length === 0) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(context, tokens[next], "the brackets hold no query");
  return [
    {
      name: (0, import_sql_warehouse_tokens_shared.stored)(context, name2),
      columns: readNames(context, columns ?? []),
      query: readQuery(context, body),
      at: name2.at
    },
    next + 1
  ];
}
function readWith(context, tokens) {
  const recursive = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, 1) === "recursive" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, 2) !== "as";
  const ctes = [];
  let next = recursive ? 1 : 0;
  do {
    const isTrailing = ctes.length > 0 && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next + 1) === "select";
    if (isTrailing && (context.warehouse === "snowflake" || context.warehouse === "duckdb"))
      return [{ ctes, recursive }, next + 1];
    const [cte, end] = readCte(context, tokens, next + 1);
    ctes.push(cte);
    next = end;
  } while ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next) === ",");
  return [{ ctes, recursive }, next];
}
function readValues(context, tokens, first) {
  const hasAlias = tokens.some(
    (token, index) => token.key === "as" || (0, import_sql_warehouse_tokens_shared.isName)(token) && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index - 1) === "("
  );
  if (hasAlias && (context.warehouse === "databricks" || context.warehouse === "snowflake"))
    return readSelect(context, [(0, import_sql_warehouse_tokens_shared.keyword)("from", first), ...tokens], (0, import_sql_warehouse_tokens_shared.keyword)("from", first));
  if (tokens.length === 1) throw (0, import_sql_warehouse_refusal_shared.endsEarly)(context, first);
  const rows = readExpressions(context, tokens.slice(1)).map((row) => row.kind === "row" ? row.items : [row]);
  return { kind: "values", ...import_sql_select_shared.NO_CLAUSES, rows, at: first.at };
}
function readOperand2(context, tokens, before2) {
  const [first, second] = tokens;
  if (!first) throw (0, import_sql_warehouse_refusal_shared.endsEarly)(context, before2);
  const inner = (0, import_sql_warehouse_tokens_shared.inBrackets)(first);
  if (inner && second) throw (0, import_sql_warehouse_refusal_shared.refusal)(context, tokens, 1);
  if (inner) return inner.length > 0 ? readQuery(context, inner) : readOperand2(context, inner, first);
  const readsFromFirst = context.warehouse === "duckdb" || context.warehouse === "databricks" || context.warehouse === "bigquery";
  if (first.key === "select" || first.key === "from" && readsFromFirst) return readSelect(context, tokens, first);
  if (first.key === "values") return readValues(context, tokens, first);
  if (first.key === "with" && before2 && context.warehouse === "snowflake") return readQuery(context, tokens);
  if (first.key === "table" && (0, import_sql_warehouse_tokens_shared.isName)(second) && tokens.length === 2)
    return (0, import_sql_warehouse_keywords_shared.selectAllFrom)({ kind: "table", name: (0, import_sql_warehouse_tokens_shared.stored)(context, second), at: second.at });
  if ((first.key === "pivot" || first.key === "unpivot") && context.warehouse === "duckdb")
    return readPivotStatement(context, tokens, first);
  if (["summarize", "describe", "show"].includes(first.key))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)(`The \`${first.key}\` statement as a query`, first.at);
  throw (0, import_sql_warehouse_refusal_shared.refusal)(context, tokens, 0);
}
function readOperator(context, tokens, index, mode) {
  const key = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index);
  const quantifier = (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1);
  const isQuantified = quantifier === "all" || quantifier === "distinct";
  if (!isQuantified && context.warehouse === "bigquery")
    throw (0, import_sql_warehouse_refusal_shared.syntaxError)(context, tokens[index], "add `all` or `distinct` after it");
  let next = index + (isQuantified ? 2 : 1);
  const [phrase, usual] = [
    ["by name", context.warehouse === "bigquery" ? "strict" : "full"],
    ["strict corresponding", "strict"],
    ["corresponding", "inner"]
  ].find(([words]) => (0, import_sql_warehouse_tokens_shared.hasPhrase)(tokens, next, words)) ?? [];
  next += phrase?.split(" ").length ?? 0;
  if (phrase && ["on", "by"].includes((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, next)))
    throw (0, import_sql_warehouse_refusal_shared.unsupported)(`\`${phrase}\` with a list of columns`, tokens[next]?.at);
  const operator2 = key === "union" || key === "intersect" ? key : "except";
  return [
    { operator: operator2, all: quantifier === "all", ...usual && { byName: mode ?? usual }, at: tokens[index]?.at },
    next
  ];
}
function combine(operands, operators, applies) {
  const [queries, rest] = [operands.slice(0, 1), []];
  let open;
  for (const [index, operator2] of operators.entries()) {
    const right = operands.slice(index + 1, index + 2);
    if (!applies(operator2)) {
      rest.push(operator2);
      queries.push(...right);
      open = void 0;
    } else if (open?.operator === operator2.operator && open.all === operator2.all && open.byName === operator2.byName)
      open.operands.push(...right);
    else {
      open = { kind: "set-operation", ...import_sql_select_shared.NO_CLAUSES, ...operator2, operands: [...queries.splice(-1), ...right] };
      queries.push(open);
    }
  }
  return [queries, rest];
}
function readSetOperations(context, tokens, cuts) {
  const operands = [];
  const operators = [];
  let start = 0;
  for (const cut of cuts) {
    let end = cut;
    while (context.warehouse === "bigquery" && BY_NAME_MODES.has((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, end - 1))) end--;
    operands.push(readOperand2(context, tokens.slice(start, end), tokens[start - 1] ?? tokens[cut]));
    const [operator2, next] = readOperator(context, tokens, cut, BY_NAME_MODES.get((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, end)));
    operators.push(operator2);
    start = next;
  }
  operands.push(readOperand2(context, tokens.slice(start), tokens[start - 1]));
  const [queries, rest] = combine(operands, operators, ({ operator: operator2 }) => operator2 === "intersect");
  return combine(queries, rest, () => true)[0][0];
}
function readLimits(context, tokens) {
  const starts = tokens.flatMap((_, index) => index === 0 || startsLimit(tokens, index) ? [index] : []);
  let limits = {};
  for (const [position, start] of starts.entries()) {
    const [first, ...rest] = tokens.slice(start, starts[position + 1]);
    if (rest.some(({ key }) => key === "percent") || rest.at(-1)?.key === "%")
      throw (0, import_sql_warehouse_refusal_shared.unsupported)("A limit in percent", first?.at);
    const count = rest.filter(({ key }) => !["first", "next", "row", "rows", "only", "with", "ties"].includes(key));
    const isNone = count.length === 1 && (["all", "null"].includes((0, import_sql_warehouse_tokens_shared.keyAt)(count, 0)) || count[0]?.kind === "string" && count[0].value === "");
    if (isNone) continue;
    const value = count.length > 0 ? context.expression(count) : { kind: "literal", type: "number", value: "1" };
    limits = {
      ...limits,
      [first?.key === "offset" ? "offset" : "limit"]: value,
      ...rest.at(-1)?.key === "ties" && { withTies: true }
    };
  }
  return limits;
}
var arrangesRows = (context, tokens, index) => context.warehouse === "databricks" && ["distribute", "cluster", "sort"].includes((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index)) && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "by";
function readBody(context, tokens, before2) {
  const pipe = tokens.find((token) => token.key === "|>" || token.key === "->>" && context.warehouse === "snowflake");
  const hasPipes = context.warehouse === "bigquery" || context.warehouse === "databricks";
  if (pipe && hasPipes) return readBody(context, withoutPipes(context, tokens, pipe), before2);
  if (pipe) throw (0, import_sql_warehouse_refusal_shared.unsupported)(`The pipe operator \`${pipe.key}\``, pipe.at);
  const cuts = tokens.flatMap((_, index) => isSetOperator(context, tokens, index) ? [index] : []);
  const find = (test, end2) => {
    for (let index = (cuts.at(-1) ?? 0) + 1; index < end2; index++) if (test(index)) return index;
    return end2;
  };
  const limit = find((index) => startsLimit(tokens, index), tokens.length);
  const end = find((index) => arrangesRows(context, tokens, index), limit);
  if (end < limit && limit < tokens.length)
    throw (0, import_sql_warehouse_refusal_shared.unsupported)("`limit` after `sort by` or `cluster by`", tokens[end]?.at);
  const isPlain = cuts.length === 0 && ["select", "from"].includes((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, 0));
  const order = isPlain ? end : find((index) => (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index) === "order" && (0, import_sql_warehouse_tokens_shared.keyAt)(tokens, index + 1) === "by", end);
  const body = tokens.slice(0, order);
  const query = cuts.length > 0 && readSetOperations(context, body, cuts) || readOperand2(context, body, before2);
  const sorts = order < end ? tokens[order] : void 0;
  const clauses = {
    ...sorts && { orderBy: readOrderBy(context, tokens.slice(order, end), sorts) },
    ...readLimits(context, tokens.slice(limit))
  };
  const isLimited = query.limit !== void 0 || query.offset !== void 0;
  return { ...isLimited && Object.keys(clauses).length > 0 ? (0, import_sql_warehouse_keywords_shared.wrapped)(query) : query, ...clauses };
}
function readQuery(context, tokens) {
  if ((0, import_sql_warehouse_tokens_shared.keyAt)(tokens, 0) !== "with") return readBody(context, tokens, void 0);
  const [clause, next] = readWith(context, tokens);
  const query = readBody(context, tokens.slice(next), tokens[next - 1]);
  return { ...query.ctes.length > 0 ? (0, import_sql_warehouse_keywords_shared.wrapped)(query) : query, ...clause };
}
function onlyQuery(context, tokens) {
  const [first = [], ...rest] = (0, import_sql_warehouse_tokens_shared.splitAt)(tokens, ";").filter((statement) => statement.length > 0);
  if (rest.length > 0) throw (0, import_sql_warehouse_refusal_shared.unsupported)("More than one statement in place of a query", rest[0]?.[0]?.at);
  return withinDepth(readQuery(context, first));
}
function qualifiedName(context, tokens) {
  const [path, end] = (0, import_sql_warehouse_tokens_shared.readPath)(tokens, 0);
  const { more, ...name2 } = partsOfName(context, path);
  return end === tokens.length && name2.schema !== void 0 && more === void 0 ? name2 : void 0;
}
function contextOf(warehouse, parse, sql) {
  const context = {
    warehouse,
    sql,
    parse,
    query: (tokens) => readQuery(context, tokens),
    expression(tokens, windows) {
      const [expression, second] = readExpressions(context, tokens, windows);
      if (!expression || second) throw (0, import_sql_warehouse_refusal_shared.syntaxError)(context, tokens[(0, import_sql_warehouse_tokens_shared.indexOfKey)(tokens, ",")]);
      return expression;
    }
  };
  return context;
}
async function loadWarehouseParser(warehouse) {
  const parse = await loadRawParser();
  const reading = (read) => (sql) => {
    const context = contextOf(warehouse, parse, sql);
    try {
      const tokens = (0, import_sql_warehouse_keywords_shared.tokenize)(context);
      refuseForeignSyntax(context, tokens);
      return read(context, tokens);
    } catch (error) {
      throw error instanceof RangeError ? nestedTooDeeply() : error;
    }
  };
  return {
    query: reading(onlyQuery),
    expression: reading((context, tokens) => withinDepth(context.expression(tokens))),
    type: reading(import_sql_warehouse_refusal_shared.wholeType),
    qualifiedName: reading(qualifiedName)
  };
}
