import { scanBlocks } from "../jinja/index.ts";
import { EVERY_FOLDER, type Finder } from "./discovery.ts";

/** The text of `{% docs %}` blocks, by package and then by name. */
export type Docs = ReadonlyMap<string, ReadonlyMap<string, string>>;

export function readDocs(find: Finder): Map<string, string> {
  const blocks = find(EVERY_FOLDER, ".md").flatMap(({ owner, path, shown }) => {
    const text = owner.files.text(path);
    return text.includes("enddocs") ? scanBlocks(text, shown, ["docs"]) : [];
  });
  return new Map(blocks.map((block) => [block.name, block.body]));
}
