import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

export const read = (path) => readFileSync(path, "utf8");
export const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);
export const PAGES = ["README.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))];

/** A page's fenced blocks. One that starts with a file's name as a comment has that `file`. */
export function blocksOf(page) {
  return [...read(page).matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, text]) => ({
    language,
    text,
    file: /^(?:#|--) (\S+\.\w+)\n/.exec(text)?.[1],
    isWorkflow: /^jobs:/m.test(text),
  }));
}

/** The files of a project in examples/, by their path below `folder`. */
export function example(name, folder = ".") {
  const home = join("examples", name);
  const paths = readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(home, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith("target"));
  return Object.fromEntries(paths.map((path) => [join(folder, path), read(join(home, path))]));
}

/** A change to every staging model that leaves its rows alone. */
export function harmlessEdits(files) {
  const staging = Object.entries(files).filter(([path]) => /stg_\w+\.sql$/.test(path));
  return Object.fromEntries(staging.map(([path, text]) => [path, `-- Edited.\n${text}`]));
}
