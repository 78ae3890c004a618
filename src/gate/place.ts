import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { UserError } from "../errors.ts";
import { findProjects, openWorkTree, type WorkTree } from "../files/index.ts";
import type { Host } from "./host.ts";
import type { Options } from "./options.ts";

function onlyProjectBelow(): string {
  const found = existsSync("dbt_project.yml") ? ["."] : findProjects(".");
  if (found.length < 2) return found[0] ?? ".";
  throw new UserError(
    `There are several dbt projects here: ${found.map((folder) => `\`${folder}\``).join(", ")}. Choose one with \`project-dir\`.`,
  );
}

export function openProject({ projectDir }: Options, { inAction, environment }: Host): WorkTree {
  return openWorkTree(projectDir ?? onlyProjectBelow(), inAction ? environment.GITHUB_WORKSPACE : undefined);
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
