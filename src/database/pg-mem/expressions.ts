// Checks types as Postgres does, or more strictly, and writes each expression afresh for pg-mem.
import type { Call, Expression, InList, Literal, Operation } from "../../sql/index.ts";
import { allow, refuse, refuseNode } from "./allow-list.ts";
import { type ColumnType, fromText, TYPES } from "./values.ts";

/** An expression as pg-mem gets it. */
export interface Written {
  readonly sql: string;
  readonly type: ColumnType;
}

export interface Scope {
  /** The column in pg-mem that a reference means. Anything else is refused. */
  columnOf(node: Expression | undefined): Written;
  /** Both differ once rows are grouped. */
  read(column: Written): string;
  count(column: Written | undefined): string;
}

/** pg-mem's own AND, OR and NOT mishandle NULL, so `Evaluator` registers these. */
export const LOGIC = { and: "both_hold", or: "either_holds", not: "negated" } as const;

const EQUALITIES = ["=", "<>"];
const ORDERINGS = ["<", "<=", ">", ">="];
/** pg-mem's parser and evaluator both recurse, and slow down, on nested calls. */
const MOST_TERMS = 50;

export function expectComparable(left: ColumnType, right: ColumnType): void {
  const numbers = TYPES[left].storedAs === "integer" && TYPES[right].storedAs === "integer";
  if (left !== right && !numbers) refuse(`comparing ${left} with ${right}`);
}

export function integerOf(node: Expression): number | undefined {
  const value = node.kind === "literal" && node.type === "number" ? Number(node.value) : Number.NaN;
  return node.kind === "literal" && String(value | 0) === node.value ? value : undefined;
}

/** Quoted text takes the type of what it is compared with. */
function constant(node: Literal, textType: ColumnType): Written {
  if (node.type === "number")
    return { sql: `(${integerOf(node) ?? refuse("a decimal or very large number")})`, type: "integer" };
  if (node.type === "boolean") return { sql: node.value, type: "boolean" };
  if (node.type !== "string") refuse(node.type === "null" ? "a bare NULL" : "a string of bits");
  const value = fromText(node.value, textType);
  // In hex, so that pg-mem's reading of quotes and its guessing of types play no part.
  const sql = typeof value === "string" ? `from_hex('x${Buffer.from(value).toString("hex")}')` : `(${value})`;
  return { sql, type: textType };
}

function joined(name: string, terms: readonly string[]): string {
  if (terms.length > MOST_TERMS) refuse(`a list of more than ${MOST_TERMS} terms`);
  return terms.reduce((left, right) => `${name}(${left}, ${right})`);
}

function compared(left: Written, operator: string, rightNode: Expression, scope: Scope): string {
  const right = rightNode.kind === "literal" ? constant(rightNode, left.type) : expression(rightNode, scope);
  expectComparable(left.type, right.type);
  const ordered = ORDERINGS.includes(operator) && left.type !== "text" && left.type !== "boolean";
  if (!ordered && !EQUALITIES.includes(operator)) refuse(`the operator ${operator} on ${left.type}`);
  return `(${left.sql} ${operator} ${right.sql})`;
}

function comparison(node: Operation, scope: Scope): string {
  const { left, operator, right } = allow(node, "left", "operator", "right");
  return compared(expression(left ?? refuse(`this use of ${operator}`), scope), operator, right, scope);
}

function inList({ operand, list, negated }: InList, scope: Scope): string {
  // The left side is repeated for each item, so it must not be able to grow.
  if (operand.kind !== "column") refuse("IN on anything but a column");
  const terms = list.map((item) => compared(expression(operand, scope), negated ? "<>" : "=", item, scope));
  return joined(negated ? LOGIC.and : LOGIC.or, terms);
}

function count(node: Call, scope: Scope): string {
  if (node.name !== "count") refuse(`the function ${node.name}()`);
  const { star, args } = allow(node, "name", "star", "args");
  if (args.length > 1) refuse("count() of several values");
  return scope.count(star ? undefined : scope.columnOf(args[0]));
}

function predicate(node: Expression, scope: Scope): string {
  switch (node.kind) {
    case "operation":
      return comparison(node, scope);
    case "in":
      return inList(node, scope);
    case "and":
    case "or":
      return joined(
        LOGIC[node.kind],
        node.operands.map((term) => condition(term, scope)),
      );
    case "not":
      return `${LOGIC.not}(${condition(node.operand, scope)})`;
    case "is":
      if (node.value !== "null") refuse(`IS ${node.value.toUpperCase()}`);
      return `(${expression(node.operand, scope).sql} is ${node.negated ? "not " : ""}null)`;
    default:
      return refuseNode(node);
  }
}

export function expression(node: Expression, scope: Scope): Written {
  if (node.kind === "literal") return constant(node, "text");
  if (node.kind === "call") return { sql: count(node, scope), type: "bigint" };
  if (node.kind !== "column") return { sql: predicate(node, scope), type: "boolean" };
  const column = scope.columnOf(node);
  return { sql: scope.read(column), type: column.type };
}

export function condition(node: Expression, scope: Scope): string {
  const { sql, type } = expression(node, scope);
  return type === "boolean" ? sql : refuse(`a condition of type ${type}`);
}
