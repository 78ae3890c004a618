import { posix } from "node:path";
import { UserError } from "../errors.ts";
import { type Files, within } from "../files/index.ts";
import { Dict, repr, str } from "../jinja/index.ts";
import { type Entry, entryError, PROJECT_FILE, projectName, readEntries, readListing } from "./entries.ts";
import type { FoundPackage, Settings } from "./types.ts";

export const LOCK_FILE = "package-lock.yml";
/** Left in the install path by `deps`. It holds the `declarations` that were installed. */
export const RECEIPT_FILE = ".dbt-gate-installed";

/** The entries of the project, or of a package whose files are in the repository. */
export function entriesIn(files: Files, directory: string, settings: Settings): Entry[] {
  const listing = readListing(within(files, directory), directory);
  const { base } = settings;
  if (listing.items.length === 0) return [];
  if (base === undefined || base === "unknown") return readEntries(listing, settings, () => base === undefined);
  const known = new Set(unlessBroken(() => readListing(within(base, directory), directory).items.map(repr)));
  return readEntries(listing, settings, (item) => known.has(repr(item)));
}

/** The other version's faults are not this one's to report. */
function unlessBroken<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function packageAt(files: Files, directory: string, settings: Settings): FoundPackage | undefined {
  const own = within(files, directory);
  return own.has(PROJECT_FILE) ? { name: projectName(own, directory, settings), files: own, directory } : undefined;
}

/** As in dbt, the path starts at the root project even in the list of another package. */
export function localPackage(files: Files, entry: Entry, settings: Settings): FoundPackage | undefined {
  const directory = posix.join(entry.source.replaceAll("\\", "/"), ".").replace(/(?<=.)\/$/, "");
  try {
    return packageAt(files, directory, settings);
  } catch (error) {
    const isOutside = error instanceof UserError && error.location?.line === undefined;
    throw isOutside ? entryError(entry, `cannot be read. ${error.message.replace(/\.$/, "")}`) : error;
  }
}

export function installedPackages(files: Files, settings: Settings): FoundPackage[] {
  const { installPath, mode } = settings;
  // An install path outside the repository cannot be read, but the cache can serve in its place.
  const folders = mode === "as-is" ? files.folders(installPath) : unlessBroken(() => files.folders(installPath));
  return (folders ?? [])
    .filter((name) => !name.startsWith("__"))
    .flatMap((name) => packageAt(files, posix.join(installPath, name), settings) ?? []);
}

export function lockText(files: Files): string {
  return files.has(LOCK_FILE) ? files.text(LOCK_FILE) : "";
}

/** All that the repository says about its packages, unrendered. Equal texts resolve to the same packages. */
export function declarations(files: Files, lock = lockText(files)): string {
  const lines: string[] = [];
  const directories = new Set(["."]);
  for (const directory of directories) {
    for (const item of unlessBroken(() => readListing(within(files, directory), directory).items) ?? []) {
      if (item instanceof Dict && item.has("local")) directories.add(posix.normalize(str(item.get("local") ?? "")));
      else lines.push(repr(item));
    }
  }
  return `${lines.sort().join("\n")}\n${lock}`;
}
