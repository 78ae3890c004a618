import { randomUUID } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import { hasRows } from "./excerpt.ts";
import type { Report } from "./model.ts";

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

function makeDirectory(directory: string, root: string): void {
  for (
    let parent = dirname(directory);
    parent.startsWith(join(root, sep)) && parent !== root;
    parent = dirname(parent)
  ) {
    if (isLink(parent)) throw new Error(`\`${relative(root, parent)}\` is a symbolic link`);
  }
  if (isLink(directory)) rmSync(directory, { recursive: true });
  mkdirSync(directory, { recursive: true });
}

/** What lies at the path may be a link from the repository, so it is replaced, never opened. */
export function replaceFile(path: string, text: string): void {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(temporary, text, { flag: "wx" });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export async function replaceFailures(results: Report["results"], directory: string): Promise<void> {
  if (isLink(directory)) rmSync(directory, { force: true });
  const earlier = existsSync(directory) ? readdirSync(directory).filter((name) => name.endsWith(".csv")) : [];
  for (const name of earlier) rmSync(join(directory, name), { force: true });
  if (!results.some(({ sample }) => hasRows(sample))) return;
  const { renderFailureFiles } = await import("./failure-csv.ts");
  mkdirSync(directory, { recursive: true });
  for (const [name, text] of renderFailureFiles(results)) replaceFile(join(directory, name), text);
}

export async function writingIn(directory: string, root: string, write: () => Promise<void>): Promise<void> {
  try {
    makeDirectory(resolve(directory), resolve(root));
    await write();
  } catch (error) {
    const message = `The report cannot be written: ${messageOf(error)}. Choose another folder with \`--target-path\`.`;
    throw new UserError(message, undefined, { cause: error });
  }
}

/** Writes only the failing rows, in place of those of any earlier run. */
export async function writeFailureFiles(results: Report["results"], directory: string, root: string): Promise<void> {
  const failures = join(directory, "failures");
  if (!existsSync(failures) && !results.some(({ sample }) => hasRows(sample))) return;
  await writingIn(directory, root, () => replaceFailures(results, failures));
}
