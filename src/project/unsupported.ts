import { posix } from "node:path";
import type { Problem } from "../errors.ts";
import { counted } from "../words.ts";
import type { Package } from "./package.ts";

/** A file that some version of dbt uses, and that gives no node here. */
export interface UnsupportedFile {
  readonly path: string;
  /** A noun, such as "JSON seed". */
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
    [CHECK, configured("check-paths", "checks"), /\.sql$/i],
    ["OSI semantic model", configured("osi-paths", "osi", "OSI"), /\.(json|ya?ml)$/i],
  ];
  return kinds.flatMap(([kind, within, extension]) =>
    within
      .flatMap((folder) => files.list(folder).filter((path) => extension.test(path)))
      .map((path) => ({ path, kind })),
  );
}

/** What `dbt build` would do in this project, and dbt-gate does not. */
export function unsupportedNotices(files: readonly UnsupportedFile[]): Problem[] {
  const checks = files.filter(({ kind }) => kind === CHECK);
  if (!checks[0]) return [];
  const message = `${counted(checks.length, CHECK)} on the project's metadata did not run, and may still stop \`dbt build\`.`;
  return [{ message, location: { file: checks[0].path } }];
}
