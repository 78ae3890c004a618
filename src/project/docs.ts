import { UserError } from "../errors.ts";
import { scanBlocks } from "../jinja/index.ts";
import type { Finder } from "./discovery.ts";
import { type Refusals, STRICT } from "./refusals.ts";

/** The text of `{% docs %}` blocks, by package and then by name. */
export type Docs = ReadonlyMap<string, ReadonlyMap<string, string>>;

export function readDocs(find: Finder, refusals: Refusals = STRICT): Map<string, string> {
  const blocks = refusals.each(find(["docs"], ".md"), ({ owner, path, shown }) => {
    const text = owner.files.text(path);
    return /\{%[-+]?\s*docs\b/.test(text) ? scanBlocks(text, shown, ["docs"]) : [];
  });
  const docs = new Map<string, string>();
  for (const { name, body, file, line } of blocks) {
    if (docs.has(name))
      refusals.add(new UserError(`There are two docs blocks named \`${name}\`. Rename or remove one.`, { file, line }));
    docs.set(name, body);
  }
  return docs;
}
