import { posix } from "node:path";
import { projectFlag } from "./flags.ts";
import { type Folder, type Package, shownPath } from "./package.ts";

const IGNORE_FILE = ".dbtignore";
/** What may follow `.sql` or `.md` under the flag `allow_jinja_file_extensions`. */
export const JINJA_EXTENSION = /(?<=\.(?:sql|md))\.(?:j2|jinja2?)$/i;

export interface FoundFile {
  readonly owner: Package;
  /** From the package's root. */
  readonly path: string;
  /** From the root project, for messages. */
  readonly shown: string;
  /** The folders between the configured one and the file. */
  readonly directories: readonly string[];
  readonly stem: string;
  readonly extension: string;
  /** Of SQL that is in no file. */
  readonly text?: string;
}

/** Lists a package's files of one kind, such as the `.sql` files in its model folders. */
export type Finder = (folders: readonly Folder[], ...extensions: string[]) => FoundFile[];

async function ignoreRule(owner: Package): Promise<(path: string) => boolean> {
  if (!owner.files.has(IGNORE_FILE)) return () => false;
  const { default: ignore } = await import("ignore");
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(owner.files.text(IGNORE_FILE));
  return (path) => rules.ignores(path);
}

/** The flags of `root` hold for its packages too. */
export async function finderOf(owner: Package, root: Package = owner): Promise<Finder> {
  const allowsJinjaExtensions = projectFlag(root, "allow_jinja_file_extensions");
  const isIgnored = await ignoreRule(owner);
  const listings = new Map<string, FoundFile[]>();

  function list(folder: string): FoundFile[] {
    return owner.files.list(folder).flatMap((path) => {
      const directories = (folder === "." ? path : path.slice(folder.length + 1)).split("/");
      const fileName = directories.pop() ?? "";
      const { name, ext } = posix.parse(allowsJinjaExtensions ? fileName.replace(JINJA_EXTENSION, "") : fileName);
      // Editors leave files such as `.#orders.sql` and `~orders.sql`, which dbt passes over.
      if (/^[.#~]/.test(name) || isIgnored(path)) return [];
      return { owner, path, shown: shownPath(owner, path), directories, stem: name, extension: ext.toLowerCase() };
    });
  }

  return (folders, ...extensions) => {
    const found = new Map<string, FoundFile>();
    for (const folder of folders.flatMap((kind) => owner.folders[kind])) {
      const listing = listings.get(folder) ?? list(folder);
      listings.set(folder, listing);
      for (const file of listing) {
        if (extensions.includes(file.extension) && !found.has(file.path)) found.set(file.path, file);
      }
    }
    return [...found.values()];
  };
}

export const EVERY_FOLDER: readonly Folder[] = ["model", "seed", "snapshot", "analysis", "macro", "test", "function"];
