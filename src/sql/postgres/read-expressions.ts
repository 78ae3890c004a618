import type * as Pg from "libpg-query";
import type { Branch, Expression, GroupingSet, Index, Is, Literal, Opaque } from "../tree.ts";
import { longChain } from "./long-chains.ts";
import { expressions, itemsOf, namesIn, optional, type Reader, typeName } from "./parse-tree.ts";
import { bareCall, functionCall, keywordCall } from "./read-calls.ts";

function literal({ ival, fval, boolval, sval, bsval }: Pg.A_Const): Pick<Literal, "type" | "value"> {
  if (ival) return { type: "number", value: String(ival.ival ?? 0) };
  if (fval) return { type: "number", value: fval.fval ?? "0" };
  if (boolval) return { type: "boolean", value: String(boolval.boolval ?? false) };
  if (bsval) return { type: "bits", value: bsval.bsval ?? "" };
  return sval ? { type: "string", value: sval.sval ?? "" } : { type: "null", value: "null" };
}

function columnRef(reader: Reader, { fields = [], location }: Pg.ColumnRef): Expression {
  const [names, at] = [namesIn(fields), reader.at(location)];
  if (names.length < fields.length) return { kind: "star", at, qualifier: names };
  return { kind: "column", at, qualifier: names.slice(0, -1), name: names.at(-1) ?? "" };
}

function operation(reader: Reader, { kind = "AEXPR_OP", name, lexpr, rexpr, location }: Pg.A_Expr): Expression {
  const [operator = "", schema] = namesIn(name).reverse();
  const at = reader.at(location);
  if (!lexpr) return { kind: "operation", at, operator, schema, right: reader.expression(rexpr) };
  const left = reader.expression(lexpr);
  if (kind === "AEXPR_IN")
    return { kind: "in", at, operand: left, list: expressions(reader, itemsOf(rexpr)), negated: operator === "<>" };
  if (kind.includes("BETWEEN")) {
    const [low, high] = [reader.expression(itemsOf(rexpr)[0]), reader.expression(itemsOf(rexpr)[1])];
    const [negated, symmetric] = [kind.includes("NOT"), kind.endsWith("SYM")];
    return { kind: "between", at, operand: left, low, high, negated, symmetric };
  }
  const right = reader.expression(rexpr);
  switch (kind) {
    case "AEXPR_NULLIF":
      return { kind: "call", at, name: "nullif", form: "keyword", args: [left, right] };
    case "AEXPR_DISTINCT":
    case "AEXPR_NOT_DISTINCT":
      return { kind: "distinct-from", at, left, right, negated: kind === "AEXPR_NOT_DISTINCT" };
    case "AEXPR_OP_ANY":
    case "AEXPR_OP_ALL":
      return { kind: "quantified", at, left, operator, quantifier: kind === "AEXPR_OP_ANY" ? "any" : "all", right };
    default:
      return { kind: "operation", at, operator, schema, left, right };
  }
}

function connective(reader: Reader, { boolop, args = [], location }: Pg.BoolExpr): Expression {
  const at = reader.at(location);
  if (boolop === "NOT_EXPR") return { kind: "not", at, operand: reader.expression(args[0]) };
  return { kind: boolop === "OR_EXPR" ? "or" : "and", at, operands: expressions(reader, args) };
}

/** `test` is such as `IS_NOT_NULL`. */
function is(reader: Reader, test = "", { arg, location }: Pick<Pg.NullTest, "arg" | "location">): Is {
  const words = test.toLowerCase().split("_");
  const value = words.at(-1) as Is["value"];
  return { kind: "is", at: reader.at(location), operand: reader.expression(arg), value, negated: words[1] === "not" };
}

function subquery(reader: Reader, { subLinkType, testexpr, operName, subselect, location }: Pg.SubLink): Expression {
  const [at, query] = [reader.at(location), reader.query(subselect)];
  if (testexpr) {
    const [operator = "="] = namesIn(operName).reverse();
    const quantifier = subLinkType === "ALL_SUBLINK" ? "all" : "any";
    return { kind: "quantified", at, left: reader.expression(testexpr), operator, quantifier, right: query };
  }
  const form = subLinkType === "EXISTS_SUBLINK" ? "exists" : subLinkType === "ARRAY_SUBLINK" ? "array" : "scalar";
  return { kind: "subquery", at, form, query };
}

function caseOf(reader: Reader, { arg, args = [], defresult, location }: Pg.CaseExpr): Expression {
  const branches = args.flatMap((node): Branch[] => {
    if (!("CaseWhen" in node)) return [];
    const { expr, result, location } = node.CaseWhen;
    return [{ at: reader.at(location), when: reader.expression(expr), result: reader.expression(result) }];
  });
  const [operand, otherwise] = [optional(reader, arg), optional(reader, defresult)];
  return { kind: "case", at: reader.at(location), operand, branches, otherwise };
}

/** `a[1][2]` is one subscript of two dimensions, which `(a[1])[2]` is not. */
function indirection(reader: Reader, { arg, indirection: steps = [] }: Pg.A_Indirection): Expression {
  let operand = reader.expression(arg);
  let indices: Index[] | undefined;
  for (const step of steps) {
    if (!("A_Indices" in step)) {
      operand = { kind: "field", at: operand.at, operand, name: namesIn([step])[0] };
      indices = undefined;
      continue;
    }
    if (!indices) {
      indices = [];
      operand = { kind: "subscript", at: operand.at, operand, indices };
    }
    const { is_slice = false, lidx, uidx } = step.A_Indices;
    indices.push({ isSlice: is_slice, lower: optional(reader, lidx), upper: optional(reader, uidx) });
  }
  return operand;
}

function groupingSet(reader: Reader, { kind, content, location }: Pg.GroupingSet): Expression {
  const forms: Partial<Record<Pg.GroupingSetKind, GroupingSet["form"]>> = {
    GROUPING_SET_ROLLUP: "rollup",
    GROUPING_SET_CUBE: "cube",
    GROUPING_SET_SETS: "grouping sets",
  };
  const [form, at, items] = [kind && forms[kind], reader.at(location), expressions(reader, content)];
  return form ? { kind: "grouping-set", at, form, items } : { kind: "row", at, items };
}

/** The parser's nodes that are expressions wherever they stand. The others are parts of the syntax around them. */
const OPERANDS = ["ColumnRef", "A_Const", "A_Expr", "FuncCall", "TypeCast", "SubLink", "BoolExpr", "CaseExpr"];

export function opaque(reader: Reader, node: object): Opaque {
  const operands: Expression[] = [];
  const syntax = JSON.stringify(node, (key, value: unknown) => {
    if (key.endsWith("location")) return undefined;
    if (typeof value !== "object" || value === null) return value;
    if ("SelectStmt" in value)
      return operands.push({ kind: "subquery", form: "array", query: reader.query(value as Pg.Node) });
    return OPERANDS.some((tag) => tag in value) ? operands.push(reader.expression(value as Pg.Node)) : value;
  });
  const [{ location }] = Object.values(node) as [{ location?: number }];
  return { kind: "opaque", at: reader.at(location), syntax, operands };
}

export function readExpression(reader: Reader, node: Pg.Node): Expression {
  if ("ColumnRef" in node) return columnRef(reader, node.ColumnRef);
  if ("A_Const" in node) return { kind: "literal", at: reader.at(node.A_Const.location), ...literal(node.A_Const) };
  if ("A_Expr" in node) return longChain(reader, node.A_Expr) ?? operation(reader, node.A_Expr);
  if ("FuncCall" in node) return functionCall(reader, node.FuncCall);
  if ("TypeCast" in node) {
    const { arg, typeName: type, location } = node.TypeCast;
    return { kind: "cast", at: reader.at(location), operand: reader.expression(arg), type: typeName(reader, type) };
  }
  if ("BoolExpr" in node) return connective(reader, node.BoolExpr);
  if ("NullTest" in node) return is(reader, node.NullTest.nulltesttype, node.NullTest);
  if ("BooleanTest" in node) return is(reader, node.BooleanTest.booltesttype, node.BooleanTest);
  if ("CaseExpr" in node) return caseOf(reader, node.CaseExpr);
  if ("SubLink" in node) return subquery(reader, node.SubLink);
  if ("CoalesceExpr" in node) return keywordCall(reader, "coalesce", node.CoalesceExpr);
  if ("MinMaxExpr" in node)
    return keywordCall(reader, node.MinMaxExpr.op === "IS_LEAST" ? "least" : "greatest", node.MinMaxExpr);
  if ("GroupingFunc" in node) return keywordCall(reader, "grouping", node.GroupingFunc);
  if ("SQLValueFunction" in node) return bareCall(reader, node.SQLValueFunction);
  if ("A_ArrayExpr" in node) {
    const { elements, location } = node.A_ArrayExpr;
    return { kind: "array", at: reader.at(location), items: expressions(reader, elements) };
  }
  if ("RowExpr" in node)
    return { kind: "row", at: reader.at(node.RowExpr.location), items: expressions(reader, node.RowExpr.args) };
  if ("A_Indirection" in node) return indirection(reader, node.A_Indirection);
  if ("CollateClause" in node) {
    const { arg, collname, location } = node.CollateClause;
    return { kind: "collate", at: reader.at(location), operand: reader.expression(arg), collation: namesIn(collname) };
  }
  return "GroupingSet" in node ? groupingSet(reader, node.GroupingSet) : opaque(reader, node);
}
