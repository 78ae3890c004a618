import { lstatSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { dropKeptDatabase } from "../database/index.ts";
import { STAMP_FILE } from "../docs/staleness.ts";
import { Git, isInside, outputDirectory, unlessGitFails } from "../files/index.ts";
import { relativePath } from "../files/paths.ts";
import { WRITTEN_FILE, WrittenFiles } from "../files/written.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import { withKeptLock } from "../runtime/lazy-database.ts";
import { openProject, targetPath } from "../runtime/paths.ts";
import { TOP_FILES } from "../runtime/target-folder.ts";
import type { TextOutput } from "./output.ts";

const OWN_FILES = ["report.json", "report.md", "report.html", "junit.xml", WRITTEN_FILE];

/** The plain files at or below `path`. No link is followed. */
function filesAt(path: string): string[] {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
  return stats?.isFile() ? [path] : [];
}

/** The artifacts that are still as we wrote them. */
function artifactsIn(target: string, ownFolder: string): string[] {
  const written = new WrittenFiles(ownFolder);
  return ["compiled", STAMP_FILE, ...TOP_FILES.keys()]
    .flatMap((name) => filesAt(join(target, name)))
    .filter((file) => written.has(relativePath(target, file), readFileSync(file)));
}

function reportsIn(ownFolder: string): string[] {
  return filesAt(ownFolder).filter(
    (file) =>
      OWN_FILES.includes(relativePath(ownFolder, file)) ||
      (dirname(file) === join(ownFolder, "failures") && file.endsWith(".csv")),
  );
}

async function trackedIn(folder: string): Promise<Set<string>> {
  const listing = await unlessGitFails(new Git(folder).run(["ls-files", "-z"]));
  return new Set(listing?.split("\0").map((path) => join(folder, path)));
}

/** Removes `folder` if it is empty, and so on up to `top`. */
function prune(folder: string, top: string): void {
  if (!isInside(top, folder) || !lstatSync(folder, { throwIfNoEntry: false }) || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  prune(dirname(folder), top);
}

/** Removes the kept database and the files that we wrote, unless they were edited or committed since. */
export async function clean(options: Options, host: Host): Promise<TextOutput> {
  const workTree = openProject(options, host);
  const target = outputDirectory(workTree, targetPath(options));
  const ownFolder = outputDirectory(workTree, targetPath(options, "dbt-gate"));
  const tracked = await trackedIn(isInside(workTree.root, target) ? workTree.root : target);
  await withKeptLock(ownFolder, host, async () => {
    await dropKeptDatabase(ownFolder, options.postgresUrl);
    const ours = [...artifactsIn(target, ownFolder), ...reportsIn(ownFolder)].filter((file) => !tracked.has(file));
    for (const file of ours) rmSync(file, { force: true });
    for (const folder of new Set([...ours.map(dirname), ownFolder])) prune(folder, target);
  });
  return { lines: options.quiet ? [] : ["The kept database and the output of dbt-gate are gone."] };
}
