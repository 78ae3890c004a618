import { children, type Node, type Template } from "../syntax/tree.ts";
import type { Value } from "../values.ts";

/** Whether a template chooses between values, and the constants that it may choose by. */
export interface Choices {
  readonly chooses: boolean;
  readonly constants: readonly Value[];
}

const CHOOSING: readonly Node["kind"][] = ["if", "conditional", "compare", "test", "and", "or", "unary", "dict"];

const withDescendants = (node: Node): Node[] => [node, ...children(node).flatMap(withDescendants)];

export function choicesOf({ body }: Template): Choices {
  const nodes = body.flatMap(withDescendants);
  return {
    chooses: nodes.some(({ kind }) => CHOOSING.includes(kind)),
    constants: nodes.flatMap((node) => (node.kind === "constant" ? [node.value] : [])),
  };
}
