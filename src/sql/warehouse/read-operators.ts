import type { Expression, Is, Query } from "../tree.ts";
import type { RawExpression } from "./library-tree.ts";
import { callOf, negatedIf } from "./nodes.ts";
import type { Link } from "./precedence.ts";
import { readExpression, readOperand } from "./read-expressions.ts";
import type { Reader } from "./reader.ts";
import { unsupported } from "./refusal.ts";

const NATIVE = new Map(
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
    Not: "not",
  }),
);
const LEVELS = new Map(
  Object.entries({ "<>": "=", "<=": "<", ">": "<", ">=": "<", rlike: "like", glob: "like", "at time zone": "at" }),
);
const TESTS = [
  ["IsNull", "null", false],
  ["IsNotNull", "null", true],
  ["IsTrue", "true", false],
  ["IsNotTrue", "true", true],
  ["IsFalse", "false", false],
  ["IsNotFalse", "false", true],
  ["IsUnknown", "unknown", false],
  ["IsNotUnknown", "unknown", true],
] as const satisfies readonly (readonly [keyof RawExpression, Is["value"], boolean])[];

const queryIn = (list: readonly Expression[]): Query | undefined =>
  list.length === 1 && list[0]?.kind === "subquery" && list[0].form === "scalar" ? list[0].query : undefined;

/** The library reads the `any (…)` after an operator as a call. */
function quantifierOf(right: Expression): { quantifier: "any" | "all"; list: readonly Expression[] } | undefined {
  if (right.kind !== "call" || right.schema || !["any", "some", "all"].includes(right.name)) return undefined;
  return { quantifier: right.name === "all" ? "all" : "any", list: right.args };
}

function connect(
  kind: "and" | "or",
  at: number,
  made: WeakSet<Expression>,
): (left: Expression, right: Expression) => Expression {
  return (left, right) => {
    // Copying the operands for each one more would take quadratic time.
    if (left.kind === kind && made.has(left)) {
      (left.operands as Expression[]).push(right);
      return left;
    }
    const node: Expression = { kind, operands: [left, right], at };
    made.add(node);
    return node;
  };
}

function operate(reader: Reader, operator: string, at: number, left: Expression, right: Expression): Expression {
  if (operator === "<=>" && reader.context.warehouse === "databricks")
    return { kind: "distinct-from", left, right, negated: true, at };
  if (operator === "collate" && right.kind === "literal")
    return { kind: "collate", operand: left, collation: [right.value], at };
  if (operator === "in") return callOf("contains", [right, left], at);
  const { quantifier, list = [] } = quantifierOf(right) ?? {};
  const [first] = list;
  if (!quantifier || !first) return { kind: "operation", operator, left, right, at };
  if (list.length === 1) return { kind: "quantified", left, operator, quantifier, right: queryIn(list) ?? first, at };
  const operands = list.map((item): Expression => ({ kind: "operation", operator, left, right: item, at }));
  return { kind: quantifier === "any" ? "or" : "and", operands, at };
}

function infix(reader: Reader, name: string, at: number, made: WeakSet<Expression>): Link {
  if (name === "and" || name === "or") return { role: "infix", level: name, apply: connect(name, at, made) };
  if (name.startsWith("prefix ")) return prefix(name.slice("prefix ".length), at);
  const negation =
    ["not ", "!"].find((start) => name.startsWith(start) && (start !== "!" || name.startsWith("!~~"))) ?? "";
  const operator = name.slice(negation.length);
  const apply = (left: Expression, right: Expression): Expression =>
    negatedIf(negation !== "", operate(reader, operator, at, left, right));
  return { role: "infix", level: LEVELS.get(operator) ?? operator, apply };
}

function prefix(operator: string, at: number): Link {
  if (operator === "not") return { role: "prefix", level: "not", apply: (operand) => ({ kind: "not", operand, at }) };
  const apply = (right: Expression): Expression =>
    operator === "-" && right.kind === "literal" && right.type === "number" && !right.value.startsWith("-")
      ? { ...right, value: `-${right.value}`, at }
      : { kind: "operation", operator, right, at };
  return { role: "prefix", level: "sign", apply };
}

function addLike(reader: Reader, raw: RawExpression, add: (raw: RawExpression) => void, chain: Link[]): boolean {
  const like = raw.Like ?? raw.ILike ?? raw.SimilarTo;
  if (!like) return false;
  const [name, operator] = raw.Like ? ["like", "~~"] : raw.ILike ? ["ilike", "~~*"] : ["similar", "similar to"];
  add(like.expr);
  const at = reader.find(name);
  let escapeCharacter: Expression | undefined;
  const match = (left: Expression, right: Expression): Expression =>
    escapeCharacter
      ? callOf(name, [left, right, escapeCharacter], at)
      : { kind: "operation", operator, left, right, at };
  const apply = (left: Expression, right: Expression): Expression => {
    const { quantifier, list } = quantifierOf(right) ?? {};
    if (!list) return negatedIf(like.negated, match(left, right));
    // Snowflake's `not like any` does not exist. Elsewhere it is true if any `not like` is.
    const isSet =
      queryIn(list) !== undefined || (["duckdb", "redshift"].includes(reader.context.warehouse) && list.length === 1);
    if (isSet && escapeCharacter) throw unsupported("`like any` with a query and `escape`", at);
    if (isSet && right.kind === "call") {
      const opposite = { ...right, name: quantifier === "any" ? "all" : "any" };
      return negatedIf(like.negated, operate(reader, operator, at, left, like.negated ? opposite : right));
    }
    const operands = list.map((pattern) => negatedIf(like.negated, match(left, pattern)));
    return operands.length === 1 && operands[0]
      ? operands[0]
      : { kind: quantifier === "any" ? "or" : "and", operands, at };
  };
  chain.push({ role: "infix", level: "like", apply });
  add(like.pattern);
  if (like.escape_char) escapeCharacter = readExpression(reader, like.escape_char);
  if (escapeCharacter && raw.SimilarTo) throw unsupported("`similar to` with `escape`", at);
  return true;
}

function membership(reader: Reader, { target, negated }: NonNullable<RawExpression["In"]>): Link {
  const at = reader.find("in");
  const list = (target.List ?? []).map((item) => readExpression(reader, item));
  const right = target.Unnest ? readExpression(reader, target.Unnest) : queryIn(list);
  if (!right && list.length === 0) throw reader.unreadable();
  const apply = (left: Expression): Expression =>
    right
      ? negatedIf(negated, { kind: "quantified", left, operator: "=", quantifier: "any", right, at })
      : { kind: "in", operand: left, list, negated, at };
  return { role: "postfix", level: "in", apply };
}

/** The operands and operators of an expression that are not within brackets, as they were written. */
export function chainOf(reader: Reader, root: RawExpression): Link[] {
  const chain: Link[] = [];
  const made = new WeakSet<Expression>();
  const add = (raw: RawExpression): void => {
    const distinct = raw.IsDistinctFrom ?? raw.IsNotDistinctFrom;
    const test = TESTS.find(([tag]) => raw[tag]);
    const name = raw.Identifier ?? raw.Function?.name[0]?.Identifier;
    if (name && reader.token(name).meaning?.isPiece) {
      const piece = raw.Function?.args.List?.args[0]?.Unnamed?.Expr;
      if (piece) add(piece);
    } else if (raw.BinaryOp) {
      const { left, op, right } = raw.BinaryOp;
      add(left);
      const token = typeof op === "string" ? undefined : reader.tokenOn(Number(op.PGCustomBinaryOperator?.[0]) + 1);
      const operator = token?.meaning?.operator ?? NATIVE.get(String(op));
      if (!operator) throw reader.unreadable();
      chain.push(
        infix(reader, operator, token?.at ?? reader.find(operator, operator === "<>" ? "!=" : operator), made),
      );
      add(right);
    } else if (raw.UnaryOp) {
      const operator = NATIVE.get(raw.UnaryOp.op);
      if (!operator) throw reader.unreadable();
      chain.push(prefix(operator, reader.find(operator)));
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
        apply: (left, right) => ({ kind: "distinct-from", left, right, negated, at }),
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
        apply: (operand, high) => ({ kind: "between", operand, low, high, negated, symmetric: false, at }),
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
