import { existsSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import { UserError } from "../errors.ts";
import { findProjects, openWorkTree, type WorkTree } from "../files/index.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "./host.ts";

/** As in dbt, a command also works from a folder inside the project. The search ends at the repository's root. */
function projectAround(folder: string): string | undefined {
  if (existsSync(join(folder, "dbt_project.yml"))) return folder;
  return existsSync(join(folder, ".git")) || dirname(folder) === folder ? undefined : projectAround(dirname(folder));
}

function nearestProject(inAction: boolean): string {
  const found = existsSync("dbt_project.yml") ? ["."] : findProjects(".");
  if (found.length < 2) return found[0] ?? (inAction ? undefined : projectAround(resolve())) ?? ".";
  throw new UserError(
    `There are several dbt projects here: ${found.map((folder) => `\`${folder}\``).join(", ")}. Choose one with \`project-dir\`.`,
  );
}

export function openProject(
  { projectDir }: Options,
  { inAction, environment }: Pick<Host, "inAction" | "environment">,
): WorkTree {
  return openWorkTree(projectDir ?? nearestProject(inAction), inAction ? environment.GITHUB_WORKSPACE : undefined);
}

/** `target-path` in dbt_project.yml is not read: the report must have a place even when that file does not parse. */
export function targetPath(options: Options, ...below: string[]): string {
  return posix.join(options.targetPath ?? "target", ...below);
}

export function projectFolder({ root, directory }: WorkTree): string {
  return join(root, directory);
}

/** Our reports, and the note of a kept database. */
export function ownFolder(options: Options, workTree: WorkTree): string {
  return resolve(projectFolder(workTree), targetPath(options, "dbt-gate"));
}
