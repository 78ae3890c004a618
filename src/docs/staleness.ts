import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import * as z from "zod/mini";
import { UserError } from "../errors.ts";
import type { WorkTree } from "../files/types.ts";
import { FIXTURES_FOLDER } from "../project/fixtures.ts";
import { packagesInstallPath, shownPath } from "../project/package.ts";
import type { Project } from "../project/project.ts";
import { projectFolder } from "../runtime/paths.ts";
import { assetFolders } from "./images.ts";

/** In the target folder: what the documentation page was made from. */
export const STAMP_FILE = "dbt-gate/docs-inputs.json";

const STAMP = z.object({ folders: z.array(z.string()), files: z.array(z.string()), digest: z.string() });
type Inputs = Omit<z.infer<typeof STAMP>, "digest">;

const SETTINGS_FILE = /\.ya?ml$|^\.env$|^\.dbtignore$/;

function statesOf(workTree: WorkTree, { folders, files }: Inputs, target: string): [path: string, changed: number][] {
  const root = projectFolder(workTree);
  const paths = [
    ...readdirSync(root).filter((name) => SETTINGS_FILE.test(name)),
    ...files,
    ...folders.flatMap((folder) => workTree.list(folder)).filter((path) => !path.startsWith(posix.join(target, "/"))),
  ];
  // Unlike `mtime`, this also moves when an older file is copied or moved into place.
  return paths.map((path) => [path, statSync(join(root, path), { throwIfNoEntry: false })?.ctimeMs ?? 0]);
}

const digestOf = (states: unknown): string => createHash("sha256").update(JSON.stringify(states)).digest("hex");

/** `readAt` is when the project began to be read. A file that was saved since leaves the page stale from the start. */
export function stampOf(workTree: WorkTree, project: Project, files: string[], target: string, readAt: number): string {
  // Installed packages change only with the root's list of them, but a local one is edited like the project.
  const isInstalled = (directory: string): boolean => directory.startsWith(`${packagesInstallPath(project.root)}/`);
  const edited = [...project.packages.values()].filter(({ directory }) => !isInstalled(directory));
  const folders = edited.flatMap((owner) =>
    [...Object.values(owner.folders).flat(), ...assetFolders(owner)].map((folder) => shownPath(owner, folder)),
  );
  const inputs = { folders: [...new Set([...folders, FIXTURES_FOLDER])], files };
  const states = statesOf(workTree, inputs, target);
  return JSON.stringify({ ...inputs, digest: states.some(([, changed]) => changed > readAt) ? "" : digestOf(states) });
}

/** Whether a file of the project was added, edited or removed since the page was made. */
export function isStale(workTree: WorkTree, target: string, stamp: string | undefined): boolean {
  try {
    const { digest, ...inputs } = STAMP.parse(JSON.parse(stamp ?? ""));
    return digest !== digestOf(statesOf(workTree, inputs, target));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof z.core.$ZodError || error instanceof UserError) return true;
    throw error;
  }
}
