import { accessSync, constants, lstatSync, mkdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import { UserError } from "./errors.ts";

/** A folder of this user's, and no link. */
export function isOwnFolder(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() === true && stats.uid === (process.getuid?.() ?? stats.uid);
}

function temporaryCache(): string {
  return join(tmpdir(), `dbt-gate-cache-${process.getuid?.() ?? "user"}`);
}

/** Anyone can make a folder in the temporary one, and fill it for us. */
function isTrusted(folder: string): boolean {
  return folder !== temporaryCache() || isOwnFolder(folder);
}

function candidates(): string[] {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  // A relative one is invalid, and could lead into the pull request.
  const homes = [XDG_CACHE_HOME ?? "", LOCALAPPDATA ?? "", join(homedir(), ".cache")].filter(isAbsolute);
  return [...homes.map((home) => join(home, "dbt-gate")), temporaryCache()];
}

/** The folders in which earlier runs may have left something, best first. */
export function cacheFolders(): string[] {
  return candidates().filter(isTrusted);
}

function canWrite(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o711 });
    accessSync(folder, constants.W_OK);
    return isTrusted(folder);
  } catch {
    return false;
  }
}

/** Makes and gives the best of those folders that can be written, and that `suits`. */
export function writableCacheFolder(suits: (folder: string) => boolean = () => true): string {
  const folder = candidates().find((candidate) => canWrite(candidate) && suits(candidate));
  if (folder !== undefined) return folder;
  throw new UserError("There is no cache folder to write to. Set XDG_CACHE_HOME to a folder that can be written.");
}
