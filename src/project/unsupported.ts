import { posix } from "node:path";
import type { Problem } from "../errors.ts";
import { str, truthy } from "../jinja/index.ts";
import { counted } from "../words.ts";
import { configDict } from "./config.ts";
import { projectFlag } from "./flags.ts";
import { displayName, type Node } from "./nodes.ts";
import type { Package } from "./package.ts";

/** A file that some version of dbt uses, and that gives no node here. */
export interface UnsupportedFile {
  readonly path: string;
  /** A noun, such as "JavaScript function". */
  readonly kind: string;
}

const CHECK = "dbt 2.0 check";

export function findUnsupportedFiles({ files, folders, settings }: Package): UnsupportedFile[] {
  const taken = Object.values(folders).flat();
  const configured = (key: string, ...usual: string[]): string[] =>
    (settings.texts(key) ?? usual).map((path) => posix.join(path, ".")).filter((path) => !taken.includes(path));
  const kinds: [kind: string, folders: readonly string[], extension: RegExp][] = [
    ["JSON seed", folders.seed, /\.(nd)?jsonl?$/i],
    ["Parquet seed", folders.seed, /\.parquet$/i],
    ["JavaScript function", folders.function, /\.js$/i],
    ["Python function", folders.function, /\.py$/i],
    [CHECK, configured("check-paths", "checks"), /\.sql$/i],
    ["OSI semantic model", configured("osi-paths", "osi", "OSI"), /\.(json|ya?ml)$/i],
  ];
  return kinds.flatMap(([kind, within, extension]) =>
    within
      .flatMap((folder) => files.list(folder).filter((path) => extension.test(path)))
      .map((path) => ({ path, kind })),
  );
}

function hasPointer(root: Package, node: Node): boolean {
  if (node.kind !== "model" || node.version == null || str(node.version) !== str(node.latestVersion ?? null))
    return false;
  const enabled = configDict(node, "latest_version_pointer").get("enabled");
  return truthy(enabled ?? projectFlag(root, "latest_version_pointer_enabled_by_default"));
}

/** What `dbt build` would do in this project, and dbt-gate does not. */
export function unsupportedNotices(root: Package, files: readonly UnsupportedFile[], nodes: Iterable<Node>): Problem[] {
  const notices = [...nodes]
    .filter((node) => hasPointer(root, node))
    .map(
      (node): Problem => ({
        message: `dbt also makes a view that points to \`${displayName(node)}\` (\`latest_version_pointer\`). It is not made here, so read the model with ref().`,
        location: node.location,
      }),
    );
  const checks = files.filter(({ kind }) => kind === CHECK);
  if (checks[0]) {
    const message = `${counted(checks.length, CHECK)} on the project's metadata did not run, and may still stop \`dbt build\`.`;
    notices.push({ message, location: { file: checks[0].path } });
  }
  return notices;
}
