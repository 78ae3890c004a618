import { lstatSync, readFileSync } from "node:fs";
import { join, posix, relative, resolve } from "node:path";
import { UserError } from "../errors.ts";
import { outputDirectory, writeOutput, writing } from "../files/output.ts";
import type { WorkTree } from "../files/types.ts";
import { fingerprintOf, WrittenFiles } from "../files/written.ts";
import { projectFolder } from "./paths.ts";

export const DOCS_PAGE = "index.html";

const ARTIFACT = /"dbt_schema_version"/;

/** Our files with everyday names, each with a pattern that matches only when dbt or dbt-gate made the file. */
export const TOP_FILES: ReadonlyMap<string, RegExp> = new Map([
  ["run_results.json", ARTIFACT],
  ["sources.json", ARTIFACT],
  ["manifest.json", ARTIFACT],
  ["catalog.json", ARTIFACT],
  [DOCS_PAGE, /<script type="application\/json" id="data">\{"docs":|<title>dbt Docs<\/title>/],
]);

/** The folder that dbt's artifacts and the compiled SQL go to. */
export class TargetFolder {
  private readonly written = new Set<string>();

  constructor(
    private readonly workTree: WorkTree,
    private readonly path: string,
  ) {}

  /** Throws if writing `name` would destroy a file of the user's. `target` itself is for output alone, as in dbt. */
  checkReplaceable(name: string): void {
    const mark = TOP_FILES.get(name);
    if (!mark || posix.join(this.path, ".") === "target") return;
    const file = join(outputDirectory(this.workTree, this.path), name);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats || (stats.isFile() && (stats.size === 0 || mark.test(readFileSync(file, "utf8"))))) return;
    throw new UserError(
      `\`${posix.join(this.path, name)}\` was not made by dbt or dbt-gate, so it is not overwritten. ` +
        "Move it, or choose another `--target-path`.",
    );
  }

  write(name: string, content: string): void {
    this.checkReplaceable(name);
    writeOutput(this.workTree, `${this.path}/${name}`, content);
    this.written.add(fingerprintOf(name, content));
  }

  /** Notes for `clean` all that was written. What a killed run wrote is not noted, and so is spared. */
  close(): void {
    if (this.written.size === 0) return;
    const ownFolder = posix.join(this.path, "dbt-gate");
    writing(ownFolder, () => new WrittenFiles(outputDirectory(this.workTree, ownFolder)).add(this.written));
  }

  /** The path of `name` from where the command runs. */
  shownPath(name: string): string {
    return relative(".", resolve(projectFolder(this.workTree), this.path, name));
  }
}
