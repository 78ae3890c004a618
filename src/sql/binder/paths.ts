import type { ColumnRef, Expression } from "../tree.ts";
import { columnsNamed, findRange, levelsOf, type Scope } from "./scope.ts";

/** A table's name has at most a database and a schema before it. */
const LONGEST_QUALIFIER = 3;

/** How many of the parts name a range: 1 in `orders.address.city`, and 0 in `address.city`. */
function qualifierLength(parts: readonly string[], scope: Scope): number {
  const [first = ""] = parts;
  const isColumn = levelsOf(scope).some(({ names }) => columnsNamed(names, first).length > 0);
  for (let length = 1; length < parts.length && length <= LONGEST_QUALIFIER; length++) {
    const range = findRange(scope, parts.slice(0, length));
    if (!range || (length > 1 && (isColumn || range.item.kind !== "table"))) continue;
    const hasIt = columnsNamed(range, parts[length] ?? "").length > 0 || range.wildcards.length > 0;
    if (hasIt || !(isColumn || range.value)) return length;
  }
  return 0;
}

/** `a.b.c` as a column and the fields that are read from it. Nothing when it is a plain column. */
export function pathOf({ qualifier, name, spelling, at }: ColumnRef, scope: Scope): Expression | undefined {
  if (qualifier.length === 0) return undefined;
  const parts = [...qualifier, name];
  const length = qualifierLength(parts, scope);
  if (length === qualifier.length) return undefined;
  let path: Expression = { kind: "column", qualifier: parts.slice(0, length), name: parts[length] ?? "", at };
  for (let place = length + 1; place < parts.length; place++)
    path = { kind: "field", operand: path, name: parts[place], spelling: spelling?.[place], at };
  return path;
}
