// Snowflake converts nearly any type to any other. These are the places where it does not.

import type { Expression } from "../../sql/tree.ts";
import { wordSet } from "../../sql/warehouse/tokens.ts";
import {
  distinctOrder,
  foreignTypes,
  isSurely,
  orderedDistinctWindow,
  rangeOfDays,
  repeatedAlias,
  strictRefusals,
} from "../common/refusals.ts";
import type { Refusal } from "../dialect.ts";
import { kindOf } from "../types.ts";

const TRIES = wordSet(
  `try_to_number try_to_decimal try_to_numeric try_to_double try_to_boolean try_to_date try_to_time try_to_timestamp
  try_to_timestamp_ntz try_to_timestamp_ltz try_to_timestamp_tz`,
);
/** Their last argument is a date or a time. */
const READS_PART = wordSet(
  "date_trunc date_part extract year quarter month week day dayofweek dayofyear hour minute second",
);
/** By function, the place of the argument that must be a variant. */
const TAKES_VARIANT = new Map(
  Object.entries({ flatten: 0, get: 0, get_path: 0, array_size: 0, array_contains: 0, object_agg: 1 }),
);

const ofCall: Refusal = (node, binding) => {
  if (node.kind !== "call" || node.schema) return undefined;
  const { name, args, argNames, over } = node;
  const is = (arg: Expression | undefined, kind: string): boolean => isSurely(kind, arg, binding);
  if (TRIES.has(name) && is(args[0], "json")) return `has no \`${name}\` of a VARIANT. Cast it to a string first.`;
  if (READS_PART.has(name) && is(args.at(-1), "text"))
    return `has no \`${name}\` of a VARCHAR. Cast it to a date or a timestamp.`;
  const place = argNames?.includes("input") ? argNames.indexOf("input") : TAKES_VARIANT.get(name);
  if (TAKES_VARIANT.has(name) && is(args[place ?? 0], "text"))
    return `needs a VARIANT for \`${name}\`, not a VARCHAR. Use \`parse_json\` or \`::variant\`.`;
  if ((name === "sum" || name === "avg") && is(args[0], "bool"))
    return `has no \`${name}\` of a BOOLEAN. Use \`count_if\`, or cast it.`;
  if (name === "coalesce" && args.length === 1 && !node.star && args[0]?.kind !== "star")
    return "needs two arguments for `coalesce`.";
  return (
    over?.frame &&
    over.orderBy.length === 0 &&
    (over.frame.start.offset || over.frame.end.offset) &&
    "needs `order by` for a window's frame."
  );
};

const ofOperand: Refusal = (node, binding) => {
  if (node.kind === "cast")
    return (
      node.safe &&
      isSurely("json", node.operand, binding) &&
      !["json", "array", "map", "text"].includes(kindOf(binding.typeOf(node))) &&
      "has no `try_cast` of a VARIANT. Cast it to a string first."
    );
  if (node.kind === "subscript")
    return isSurely("text", node.operand, binding) && "reads no path or subscript of a VARCHAR. Use `parse_json`.";
  if (node.kind !== "operation" || !["+", "-", "*", "/"].includes(node.operator)) return undefined;
  return (
    [node.left, node.right].some((operand) => isSurely("bool", operand, binding)) &&
    `has no \`${node.operator}\` of a BOOLEAN. Cast it to a number.`
  );
};

const ofForeignType = foreignTypes({ integer: "int64", float: "float64", binary: "bytes, bytea", variant: "jsonb" });

export const refusals = [
  ...strictRefusals,
  rangeOfDays,
  repeatedAlias,
  distinctOrder,
  orderedDistinctWindow,
  ofCall,
  ofOperand,
  ofForeignType,
];
