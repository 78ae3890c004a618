import { UserError } from "../errors.ts";
import { scanBlocks } from "../jinja/index.ts";
import type { Finder } from "./discovery.ts";

/** The text of `{% docs %}` blocks, by package and then by name. */
export type Docs = ReadonlyMap<string, ReadonlyMap<string, string>>;

export function readDocs(find: Finder): Map<string, string> {
  const blocks = find(["docs"], ".md").flatMap(({ owner, path, shown }) => {
    const text = owner.files.text(path);
    return /\{%[-+]?\s*docs\b/.test(text) ? scanBlocks(text, shown, ["docs"]) : [];
  });
  const docs = new Map<string, string>();
  for (const { name, body, file, line } of blocks) {
    if (docs.has(name))
      throw new UserError(`There are two docs blocks named \`${name}\`. Rename or remove one.`, { file, line });
    docs.set(name, body);
  }
  return docs;
}
