import type { Binding, Range } from "../binder/binding.ts";
import type { FromItem, Query, Select, SelectItem } from "../tree.ts";
import { itemsIn } from "../walk.ts";

/** The one range that the query only passes on, as `select * from orders` does. */
export function passedOn(binding: Binding, query: Query): Range | undefined {
  if (query.kind !== "select") return undefined;
  const { from, items, where, groupBy, having, distinct, orderBy, limit, offset, otherClauses } = query;
  const [item, other] = from;
  const range = item && !other ? binding.rangeOf(item) : undefined;
  const clauses = [where, having, distinct, limit, offset, otherClauses, query.qualify, query.groupAll, query.as];
  const hasClauses = clauses.some(Boolean) || groupBy.length + orderBy.length > 0;
  if (!range || range.value || hasClauses || item?.alias?.columns.length) return undefined;
  if (item?.kind === "derived" && item.reshape) return undefined;
  const only = items.length === 1 ? items[0]?.expression : undefined;
  // In a subquery, `o.*` may be an outer query's.
  if (only?.kind === "star" && !only.options)
    return only.qualifier.length === 0 || binding.qualifierOf(only) === range ? range : undefined;
  const { columns, wildcards } = binding.relationOf(query);
  const isSame = columns.every(({ name, spelling, source }, place) => {
    const input = range.columns[place];
    const isNamedAlike = input?.name === name && input.spelling === spelling;
    return source.kind === "selected" && binding.columnOf(source.expression) === input && isNamedAlike;
  });
  return isSame && columns.length === range.columns.length && range.wildcards.length + wildcards.length === 0
    ? range
    : undefined;
}

/** Whether each column that the select sees can be written as `range.column`, so that `*` and `using` can go. */
export function canQualifyAll(binding: Binding, select: Select): boolean {
  const isPlain = (item: FromItem): boolean => {
    if (item.kind === "join") {
      const keys = binding.keysOf(item);
      const merges =
        keys.length > 0 && (item.type === "full" || keys.some(([left, right]) => left.type !== right.type));
      return !item.alias && item.usingAlias === undefined && !merges;
    }
    const range = binding.rangeOf(item);
    const names = new Set(range?.columns.map(({ name }) => name));
    return range?.wildcards.length === 0 && names.size === range.columns.length;
  };
  return select.from.flatMap(itemsIn).every(isPlain) && binding.relationOf(select).wildcards.length === 0;
}

export function selectsBareLiteral(query: Query): boolean {
  const isBare = ({ expression }: SelectItem): boolean =>
    expression.kind === "literal" && (expression.type === "string" || expression.type === "null");
  return query.kind === "select" && query.items.some(isBare);
}
