import type { Expression } from "../tree.ts";
import type { Column, Range } from "./binding.ts";

/** The functions whose result is one of the values of their first argument, or an array of those. */
const PICKS = /^(array_agg|any_value|first|last|(min|max)_by|arg_(min|max)|first_value|last_value|lag|lead)$/;

/**
 * The range whose whole row the value is, as in `array_agg(orders limit 1)[offset(0)]`. A row has no type while its
 * range has columns that are not known, so only this tells whose fields are read from it.
 */
export function rowBehind(node: Expression, columnOf: (node: Expression) => Column | undefined): Range | undefined {
  if (node.kind === "subscript") return rowBehind(node.operand, columnOf);
  if (node.kind === "call")
    return node.args[0] && PICKS.test(node.name) ? rowBehind(node.args[0], columnOf) : undefined;
  let source = columnOf(node)?.source;
  while (source?.kind === "read") source = source.column.source;
  if (source?.kind === "selected") return rowBehind(source.expression, columnOf);
  return source?.kind === "row" ? source.range : undefined;
}
