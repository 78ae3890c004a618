import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { basename, isAbsolute, join, posix, relative } from "node:path";
import { UserError } from "../errors.ts";
import { type Files, isInside, outputDirectory, PACKAGE_FOLDERS, type WorkTree, writeOutput } from "../files/index.ts";
import { type Entry, entryError, field, identityOf, PROJECT_FILE } from "./entries.ts";
import { hashOf, isLockFor, type Lock, lockFileText } from "./lock.ts";
import { declarations, LOCK_FILE, lockText, RECEIPT_FILE } from "./project-files.ts";
import { type Resolution, resolve } from "./resolver.ts";
import type { ResolvedPackages, Settings } from "./types.ts";

type Package = Resolution["packages"][number];

function isWorkTree(files: Files): files is WorkTree {
  return "root" in files;
}

/** The `deps` command. Nothing is changed until every package has been fetched. */
export async function install(
  files: Files,
  listed: readonly Entry[],
  lock: Lock,
  settings: Settings,
): Promise<ResolvedPackages> {
  if (!isWorkTree(files)) throw new Error("Packages can be installed only into a work tree.");
  if (listed.length === 0) return { packages: [], missing: [], notices: ["The project lists no packages."] };
  const { installPath } = settings;
  const resolution = await resolve(files, listed, lock, settings);
  const packages = resolution.packages.map((found) => ({ ...found, folderName: folderNameOf(found) }));
  const folder = installFolder(files, installPath);
  const sources = packages.filter(({ entry }) => entry.kind === "local").map((local) => local.files.origin("."));
  clear(
    folder,
    packages.map(({ folderName }) => folderName),
    sources,
  );

  for (const { entry, files: own, folderName } of packages) {
    const place = join(folder, folderName);
    if (entry.kind !== "local") {
      for (const path of own.list("."))
        writeOutput(files, posix.join(installPath, folderName, path), readFileSync(own.origin(path)));
    } else if (!existsSync(place)) {
      // On Windows only a junction can be made without special rights.
      symlinkSync(relative(folder, own.origin(".")), place, "junction");
    }
  }
  const isLocked = isLockFor(lock, listed) && packages.every(({ entry }) => lock.pins.has(identityOf(entry)));
  const pins = packages.map(({ entry, folderName, version }) => ({ entry, name: folderName, version }));
  const text = isLocked ? lockText(files) : lockFileText(pins, hashOf(listed));
  if (!isLocked) writeOutput(files, LOCK_FILE, text);
  writeOutput(files, posix.join(installPath, RECEIPT_FILE), declarations(files, text));
  return resolution;
}

function folderNameOf({ entry, name }: Package): string {
  const given = entry.kind === "tarball" ? (field(entry, "name") ?? name) : name;
  if (given === name || /^\w[\w.-]*$/.test(given)) return given;
  throw entryError(entry, "needs a `name` of letters, digits, - and _");
}

/** The path comes from the project's files, so it is not trusted even when it is absolute. */
function installFolder(workTree: WorkTree, installPath: string): string {
  const folder = isAbsolute(installPath) ? undefined : outputDirectory(workTree, installPath);
  if (folder && !isInside(folder, workTree.origin("."))) return folder;
  const message = "`packages-install-path` must be a relative path to a folder of its own, such as dbt_packages.";
  throw new UserError(message, { file: PROJECT_FILE });
}

/** dbt empties the folder, whatever it is. This removes only packages, and outside dbt_packages only those it replaces. */
function clear(folder: string, names: readonly string[], localSources: readonly string[]): void {
  const isForPackages = PACKAGE_FOLDERS.includes(basename(folder));
  rmSync(join(folder, RECEIPT_FILE), { force: true });
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const isLink = lstatSync(path).isSymbolicLink();
    const isPackage = isLink || existsSync(join(path, PROJECT_FILE));
    const isDue = names.includes(name) || (isForPackages && isPackage);
    if (!isDue || localSources.some((source) => isInside(path, source))) continue;
    if (!isPackage && !isForPackages) throw new UserError(`"${path}" is in the way of a package. Move it.`);
    rmSync(path, { recursive: true, force: true });
  }
}
