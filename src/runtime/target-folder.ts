import { lstatSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { UserError } from "../errors.ts";
import { outputDirectory, writeOutput, writing } from "../files/output.ts";
import type { WorkTree } from "../files/types.ts";
import { WrittenFiles } from "../files/written.ts";

const ARTIFACT = /"dbt_schema_version"/;

/** Our files with everyday names, each with what tells one that dbt or dbt-gate made from a web site's. */
export const TOP_FILES: ReadonlyMap<string, RegExp> = new Map([
  ["run_results.json", ARTIFACT],
  ["sources.json", ARTIFACT],
  ["manifest.json", ARTIFACT],
  ["catalog.json", ARTIFACT],
  ["index.html", /<script type="application\/json" id="data">\{"docs":|<title>dbt Docs<\/title>/],
]);

const notes = new WeakMap<WorkTree, WrittenFiles>();

/** Throws if writing `name` would destroy a file of the user's. `target` itself is for output alone, as in dbt. */
export function checkReplaceable(workTree: WorkTree, target: string, name: string): void {
  const mark = TOP_FILES.get(name);
  if (!mark || posix.join(target, ".") === "target") return;
  const file = join(outputDirectory(workTree, target), name);
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats || (stats.isFile() && (stats.size === 0 || mark.test(readFileSync(file, "utf8"))))) return;
  throw new UserError(
    `\`${posix.join(target, name)}\` was not made by dbt or dbt-gate, so it is not overwritten. ` +
      "Move it, or choose another `--target-path`.",
  );
}

/** Writes a file below the target folder, and notes it for `clean`. */
export function writeTarget(workTree: WorkTree, target: string, path: string, content: string): void {
  checkReplaceable(workTree, target, path);
  writeOutput(workTree, posix.join(target, path), content);
  const ownFolder = posix.join(target, "dbt-gate");
  writing(ownFolder, () => {
    const written = notes.get(workTree) ?? new WrittenFiles(outputDirectory(workTree, ownFolder));
    notes.set(workTree, written);
    written.add(path, content);
  });
}
