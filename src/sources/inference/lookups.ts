import type { Node as SqlNode } from "libpg-query";
import { gather, namesIn, type Shape, type Term } from "./terms.ts";

function columnPath(node: SqlNode | undefined): string[] {
  if (node && "TypeCast" in node) return columnPath(node.TypeCast.arg);
  return node && "ColumnRef" in node ? namesIn(node.ColumnRef.fields) : [];
}

/** The columns of a condition that has only equalities such as `a.x = b.y`. */
export function equated(node: SqlNode | undefined): string[][] | undefined {
  if (node && "BoolExpr" in node && node.BoolExpr.boolop === "AND_EXPR") {
    const parts = (node.BoolExpr.args ?? []).map(equated);
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  const { kind, name, lexpr, rexpr } = node && "A_Expr" in node ? node.A_Expr : {};
  const sides = [lexpr, rexpr].map(columnPath);
  const isEquality = kind === "AEXPR_OP" && namesIn(name)[0] === "=";
  return isEquality && sides.every(({ length }) => length === 2) ? sides : undefined;
}

/** Notes that each row of the shape meets the rows that have its values in `key`. */
export function lookingUp(shape: Shape, key: readonly Term[]): Shape {
  const fields = gather(key, "carries");
  const isOfOneTable = new Set(fields.map(({ table }) => table)).size === 1;
  if (!isOfOneTable || key.some(({ regrouped, carries }) => regrouped || carries.length !== 1)) return shape;
  const met = [fields, ...key.flatMap(({ lookups = [] }) => lookups)];
  const add = <Path extends Pick<Term, "lookups">>(path: Path): Path => ({
    ...path,
    lookups: [...new Set([...(path.lookups ?? []), ...met])],
  });
  return { ...shape, columns: shape.columns.map(([name, term]) => [name, add(term)]), open: shape.open.map(add) };
}
