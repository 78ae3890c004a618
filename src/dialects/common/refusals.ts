import type { Refusal } from "../dialect.ts";
import { kindOf } from "../types.ts";

export const distinctWindow: Refusal = (node) =>
  node.kind === "call" &&
  node.distinct &&
  node.over &&
  node.name !== "listagg" &&
  `has no \`${node.name}(distinct …)\` over a window.`;

/** `order by day range 7 preceding`. */
export const rangeOfDays: Refusal = (node, typeOf) => {
  if (node.kind !== "call" || node.over?.frame?.unit !== "range") return undefined;
  const { orderBy, frame } = node.over;
  return (
    orderBy.some(({ expression }) => typeOf(expression) === "date") &&
    [frame.start, frame.end].some(({ offset }) => offset && kindOf(typeOf(offset)) === "int") &&
    "cannot measure a `range` of dates by a number."
  );
};
