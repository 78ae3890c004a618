import {
  type Binding,
  type Column,
  conjunctsOf,
  type Expression,
  type FromItem,
  nodesIn,
  type Range,
} from "../../sql/index.ts";
import type { SourceColumn } from "../schema/tables.ts";
import { gather, type Provenance } from "./provenance.ts";

/** The ranges of a `from` item, which has several when it is a join. */
export function rangesIn(item: FromItem, binding: Binding): Range[] {
  if (item.kind === "join") return [...rangesIn(item.left, binding), ...rangesIn(item.right, binding)];
  const range = binding.rangeOf(item);
  return range ? [range] : [];
}

/** The columns of a condition that has only equalities such as `a.x = b.y::text`. Any other condition gives none. */
export function equatedColumns(condition: Expression | undefined, binding: Binding): Column[] {
  const columnIn = (node: Expression | undefined): Column | undefined =>
    node?.kind === "cast" ? columnIn(node.operand) : node && binding.columnOf(node);
  const columns = conjunctsOf(condition).flatMap((part) =>
    part.kind === "operation" && part.operator === "=" ? [columnIn(part.left), columnIn(part.right)] : [undefined],
  );
  return columns.every((column) => column !== undefined) ? columns : [];
}

/** The columns in the equalities of a condition, whatever else it has: `x` and `y` in `upper(x) = y and z > 0`. */
export function columnsInEqualities(condition: Expression | undefined, binding: Binding): Column[] {
  return conjunctsOf(condition)
    .filter((part) => part.kind === "operation" && part.operator === "=")
    .flatMap((part) => nodesIn(part))
    .flatMap((node) => (node.kind === "column" && binding.columnOf(node)) || []);
}

/** The source keys that a row looks up when it is joined to `key`: those columns, and what their own rows look up. */
export function lookupsOf(key: readonly Provenance[]): (readonly SourceColumn[])[] {
  const columns = gather(key, "carries");
  const isOfOneTable = new Set(columns.map(({ table }) => table)).size === 1;
  if (!isOfOneTable || key.some(({ regrouped, carries }) => regrouped || carries.length !== 1)) return [];
  return [columns, ...key.flatMap(({ lookups = [] }) => lookups)];
}
