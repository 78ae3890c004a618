import type { Value } from "../jinja/index.ts";
import type { Node } from "./nodes.ts";

export function withConfig<Kind extends Node>(node: Kind, key: string, value: Value): Kind {
  const config = node.config.copy();
  config.set(key, value);
  return { ...node, config };
}
