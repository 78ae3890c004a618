import type { Finder, FoundFile } from "./discovery.ts";
import type { SqlNode } from "./nodes.ts";
import type { Package } from "./package.ts";
import type { Project } from "./project.ts";

/** dbt's name for the node. */
const NAME = "inline_query";
const PLACE = "<inline>";

/** Also finds SQL from the command line, as one more analysis of the package. */
export function withInline(find: Finder, owner: Package, text: string): Finder {
  const file: FoundFile = { owner, path: PLACE, shown: PLACE, directories: [], stem: NAME, extension: ".sql", text };
  return (folders, ...extensions) => {
    const found = find(folders, ...extensions);
    return folders.join() === "analysis" && extensions.includes(".sql") ? [...found, file] : found;
  };
}

export function inlineNodeOf({ nodes, disabled }: Project): SqlNode {
  const node = [...nodes.values(), ...disabled].find(({ path }) => path === PLACE);
  if (node?.kind !== "analysis") throw new Error("The project was read without inline SQL.");
  return node;
}
