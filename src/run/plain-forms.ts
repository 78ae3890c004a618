import { configText } from "../project/config.ts";
import type { Node } from "../project/nodes.ts";
import { hookTemplates } from "./side-effects.ts";

/** What a node can be built without, so that its query still runs. */
export type Part = "hooks" | "materialization";

const PLAIN_MATERIALIZATIONS = ["view", "table", "ephemeral", "seed", "snapshot", "incremental"];

export function without(node: Node, parts: readonly Part[]): Node {
  const config = node.config.copy();
  if (parts.includes("hooks")) for (const key of ["pre-hook", "post-hook", "sql_header"]) config.delete(key);
  if (parts.includes("materialization")) config.set("materialized", "table");
  return { ...node, config };
}

/** The parts to try a failed node without, the fewest first. */
export function partsToSpare(node: Node): Part[][] {
  const hooks: Part[] = hookTemplates(node).length > 0 ? ["hooks"] : [];
  const isCustom = !PLAIN_MATERIALIZATIONS.includes(configText(node, "materialized") ?? "view");
  const materialization: Part[] = node.kind === "model" && isCustom ? ["materialization"] : [];
  const singly = [hooks, materialization].filter(({ length }) => length > 0);
  return singly.length > 1 ? [...singly, singly.flat()] : singly;
}
