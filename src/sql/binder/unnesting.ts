import type { Expression, SelectItem } from "../tree.ts";
import type { ExpressionBinder } from "./expressions.ts";
import type { Scope } from "./scope.ts";
import type { WrittenOut } from "./stars.ts";

/** DuckDB's `unnest(a_struct)` and `unnest(a_list, recursive := true)`, as a column for each field. Nothing for other items. */
export function unnestedFields(item: SelectItem, scope: Scope, binder: ExpressionBinder): WrittenOut | undefined {
  const { expression: call } = item;
  const { warehouse } = binder.semantics;
  if (!warehouse?.names.unnestsStructs || call.kind !== "call" || call.name !== "unnest") return undefined;
  const [value, flag, more] = call.args;
  const isFlag = flag?.kind === "literal" && flag.type === "boolean" && call.argNames?.[1] === "recursive";
  if (!value || more || (flag && !isFlag)) return undefined;
  const isRecursive = isFlag && flag.value === "true";
  const { at } = call;
  const bound = <Node extends Expression>(node: Node): Node => binder.adopt(node, binder.bind(node, scope));
  const applied = (name: string, arg: Expression): Expression => bound({ kind: "call", name, args: [arg], at });
  const elementOf = (node: Expression): string | undefined => warehouse.elementOf(binder.of(node));

  const fieldsOf = (operand: Expression): SelectItem[] | undefined =>
    warehouse.fieldsOf(binder.of(operand))?.flatMap(({ name: spelling, type }) => {
      const name = spelling.toLowerCase();
      const expression = binder.adopt<Expression>({ kind: "field", operand, name, at }, type);
      return (isRecursive && fieldsOf(expression)) || { expression, alias: name, spelling };
    });

  let list = bound(value);
  if (elementOf(list) === undefined) return { items: fieldsOf(list) ?? [item], wildcards: [] };
  while (isRecursive && warehouse.elementOf(elementOf(list) ?? "")) list = applied("flatten", list);
  const expression = applied("unnest", list);
  return { items: (isRecursive && fieldsOf(expression)) || [{ ...item, expression }], wildcards: [] };
}
