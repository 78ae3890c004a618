// Checks names and types as Postgres does, or more strictly, and writes each expression afresh for pg-mem.
import type { A_Const, A_Expr, BoolExpr, ColumnRef, FuncCall, Node } from "libpg-query";
import { allow, nameOf, refuse, refuseNode } from "./allow-list.ts";
import { type Column, type ColumnType, fromText, TYPES } from "./values.ts";

export interface Expression {
  /** For pg-mem. */
  readonly sql: string;
  readonly type: ColumnType;
}

/** A column in reach, under the name or alias of its relation. */
export interface Field extends Column {
  readonly relation: string;
  /** Its name in pg-mem. */
  readonly sql: string;
}

export interface Scope {
  readonly fields: readonly Field[];
  /** Both differ once rows are grouped. */
  read(field: Field): string;
  count(field: Field | undefined): string;
}

/** pg-mem's own AND, OR and NOT mishandle NULL, so `Evaluator` registers these. */
export const LOGIC = { AND_EXPR: "both_hold", OR_EXPR: "either_holds", NOT_EXPR: "negated" } as const;

const EQUALITIES = ["=", "<>"];
const ORDERINGS = ["<", "<=", ">", ">="];
/** pg-mem's parser and evaluator both recurse, and slow down, on nested calls. */
const MOST_TERMS = 50;

export function plainScope(fields: readonly Field[]): Scope {
  return { fields, read: ({ sql }) => sql, count: () => refuse("count() in this place") };
}

export function isStar({ fields = [] }: ColumnRef): boolean {
  return "A_Star" in (fields.at(-1) ?? {});
}

/** The columns that `name`, `relation.name`, `*` or `relation.*` stands for. */
export function fieldsFor(reference: ColumnRef, fields: readonly Field[]): Field[] {
  const [last, qualifier, ...more] = (allow(reference, { fields: true }).fields ?? []).toReversed();
  if (more.length > 0) refuse("a column named with its schema");
  const inReach = qualifier ? fields.filter(({ relation }) => relation === nameOf(qualifier)) : fields;
  const found = isStar(reference) ? [...inReach] : inReach.filter(({ name }) => name === nameOf(last));
  if (found.length === 0 || (found.length > 1 && !isStar(reference))) refuse("a missing or ambiguous column");
  return found;
}

export function fieldOf(node: Node | undefined, fields: readonly Field[]): Field {
  if (!node || !("ColumnRef" in node) || isStar(node.ColumnRef)) refuse("anything but a column in this place");
  return fieldsFor(node.ColumnRef, fields)[0] as Field;
}

export function expectComparable(left: ColumnType, right: ColumnType): void {
  const numbers = TYPES[left].storedAs === "integer" && TYPES[right].storedAs === "integer";
  if (left !== right && !numbers) refuse(`comparing ${left} with ${right}`);
}

/** Quoted text takes the type of what it is compared with. */
function constant(node: A_Const, textType: ColumnType): Expression {
  const { ival, boolval, sval } = allow(node, { ival: true, boolval: true, sval: true });
  if (ival) return { sql: `(${ival.ival ?? 0})`, type: "integer" };
  if (boolval) return { sql: String(boolval.boolval ?? false), type: "boolean" };
  const value = fromText(sval?.sval ?? "", textType);
  // In hex, so that pg-mem's reading of quotes and its guessing of types play no part.
  const sql = typeof value === "string" ? `from_hex('x${Buffer.from(value).toString("hex")}')` : `(${value})`;
  return { sql, type: textType };
}

function joined(name: string, terms: readonly string[]): string {
  if (terms.length > MOST_TERMS) refuse(`a list of more than ${MOST_TERMS} terms`);
  return terms.reduce((left, right) => `${name}(${left}, ${right})`);
}

function compared(left: Expression, operator: string, rightNode: Node | undefined, scope: Scope): string {
  const right =
    rightNode && "A_Const" in rightNode ? constant(rightNode.A_Const, left.type) : expression(rightNode, scope);
  expectComparable(left.type, right.type);
  const ordered = ORDERINGS.includes(operator) && left.type !== "text" && left.type !== "boolean";
  if (!ordered && !EQUALITIES.includes(operator)) refuse(`the operator ${operator} on ${left.type}`);
  return `(${left.sql} ${operator} ${right.sql})`;
}

function comparison(node: A_Expr, scope: Scope): string {
  const { kind, name = [], lexpr, rexpr } = allow(node, { kind: true, name: true, lexpr: true, rexpr: true });
  const operator = name.map(nameOf).join(".");
  if (!lexpr || (kind !== "AEXPR_OP" && kind !== "AEXPR_IN")) refuse(`this use of ${operator}`);
  const left = expression(lexpr, scope);
  if (kind === "AEXPR_OP") return compared(left, operator, rexpr, scope);
  // The left side is repeated for each item, so it must not be able to grow.
  if (!("ColumnRef" in lexpr) || !rexpr || !("List" in rexpr)) refuse("IN on anything but a column");
  const terms = (rexpr.List.items ?? []).map((item) => compared(left, operator, item, scope));
  return joined(operator === "=" ? LOGIC.OR_EXPR : LOGIC.AND_EXPR, terms);
}

function logic(node: BoolExpr, scope: Scope): string {
  const { boolop = "AND_EXPR", args = [] } = allow(node, { boolop: true, args: true });
  const terms = args.map((term) => condition(term, scope));
  return boolop === "NOT_EXPR" ? `${LOGIC.NOT_EXPR}(${terms[0]})` : joined(LOGIC[boolop], terms);
}

function count(node: FuncCall, scope: Scope): string {
  const name = (node.funcname ?? []).map(nameOf).join(".");
  if (name !== "count") refuse(`the function ${name}()`);
  const { agg_star, args = [] } = allow(node, { funcname: true, agg_star: true, args: true, funcformat: true });
  if (args.length > 1) refuse("count() of several values");
  return scope.count(agg_star ? undefined : fieldOf(args[0], scope.fields));
}

export function expression(node: Node | undefined, scope: Scope): Expression {
  if (!node) refuseNode(node);
  if ("A_Const" in node) return constant(node.A_Const, "text");
  if ("A_Expr" in node) return { sql: comparison(node.A_Expr, scope), type: "boolean" };
  if ("BoolExpr" in node) return { sql: logic(node.BoolExpr, scope), type: "boolean" };
  if ("FuncCall" in node) return { sql: count(node.FuncCall, scope), type: "bigint" };
  if ("NullTest" in node) {
    const { arg, nulltesttype } = allow(node.NullTest, { arg: true, nulltesttype: true });
    const test = nulltesttype === "IS_NULL" ? "is null" : "is not null";
    return { sql: `(${expression(arg, scope).sql} ${test})`, type: "boolean" };
  }
  if (!("ColumnRef" in node)) refuseNode(node);
  const field = fieldOf(node, scope.fields);
  return { sql: scope.read(field), type: field.type };
}

export function condition(node: Node, scope: Scope): string {
  const { sql, type } = expression(node, scope);
  return type === "boolean" ? sql : refuse(`a condition of type ${type}`);
}
