// Snowflake converts nearly any type to any other. These are places where its docs say that it does not.
import { refusals as common, distinctOrder, isSurely } from "../common/refusals.ts";
import type { Refusal } from "../dialect.ts";
import { isNested, kindOf } from "../types.ts";

const needsVariant = (name: string): string =>
  `needs a VARIANT for \`${name}\`, not a VARCHAR. Use \`parse_json\` or \`::variant\`.`;

const ofCall: Refusal = (node, binding) => {
  if (node.kind !== "call" || node.schema) return undefined;
  const { name, args, argNames, over } = node;
  const [first, second] = args;
  const input = args[Math.max(0, argNames?.indexOf("input") ?? 0)];
  if ((name === "flatten" || name === "get_path") && isSurely("text", input, binding)) return needsVariant(name);
  // A structured array, which a cast or a table may give, takes a value of its own type.
  const isSemiStructured =
    second?.kind === "array" || (second?.kind === "call" && ["array_construct", "split"].includes(second.name));
  if (name === "array_contains" && isSemiStructured && isSurely("text", first, binding)) return needsVariant(name);
  if (name === "sum" && isSurely("bool", first, binding))
    return "has no `sum` of a BOOLEAN. Use `count_if`, or cast it.";
  if (name === "coalesce" && args.length === 1 && first?.kind !== "star") return "needs two arguments for `coalesce`.";
  const isMeasured = over?.frame?.start.offset ?? over?.frame?.end.offset;
  return isMeasured && over?.orderBy.length === 0 && "needs `order by` for a window's frame.";
};

const ofOperand: Refusal = (node, binding) => {
  if (node.kind === "cast" && node.safe) {
    const type = binding.typeOf(node);
    const isParsed = !isNested(type) && !["json", "text"].includes(kindOf(type));
    return (
      isParsed &&
      isSurely("json", node.operand, binding) &&
      "has no `try_cast` of a VARIANT. Cast it to a string first."
    );
  }
  if (node.kind === "subscript")
    return isSurely("text", node.operand, binding) && "reads no path or subscript of a VARCHAR. Use `parse_json`.";
  if (node.kind !== "operation" || !["+", "-", "*", "/"].includes(node.operator)) return undefined;
  return (
    [node.left, node.right].some((operand) => isSurely("bool", operand, binding)) &&
    `has no \`${node.operator}\` of a BOOLEAN. Cast it to a number.`
  );
};

export const refusals = [...common, distinctOrder, ofCall, ofOperand];
