import { UserError } from "../errors.ts";
import type { Node } from "./nodes.ts";
import type { Package } from "./package.ts";

export const FIXTURES_FOLDER = "fixtures";

/** Where a node's fixture would be, without the extension. */
export function fixtureStem(node: Node): string | undefined {
  if (node.kind === "source") return `${FIXTURES_FOLDER}/${node.sourceName}/${node.name}`;
  return node.kind === "model" ? `${FIXTURES_FOLDER}/${node.id.split(".").slice(2).join("_")}` : undefined;
}

/** The path of each source table's or model's fixture, by id. Letter case does not count, as on most laptops. */
export function findFixtures(root: Package, nodes: Iterable<Node>): Map<string, string> {
  const byStem = new Map<string, string>();
  for (const path of root.files.list(FIXTURES_FOLDER)) {
    const stem = /^(.*)\.(?:csv|sql)$/.exec(path.toLowerCase())?.[1];
    if (stem === undefined) continue;
    if (byStem.has(stem))
      throw new UserError(`${byStem.get(stem)} gives rows for the same table. Keep one of the two.`, { file: path });
    byStem.set(stem, path);
  }
  const fixtures = new Map<string, string>();
  if (byStem.size === 0) return fixtures;
  for (const node of nodes) {
    const path = byStem.get(fixtureStem(node)?.toLowerCase() ?? "");
    if (path !== undefined) fixtures.set(node.id, path);
  }
  return fixtures;
}
