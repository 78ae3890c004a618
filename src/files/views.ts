import { posix } from "node:path";
import type { Files } from "./types.ts";

/** The same files, seen from `directory`. Messages still name them from the project. */
export function within(files: Files, directory: string): Files {
  const outer = (path: string): string => posix.join(directory, path);
  return {
    list(folder) {
      const own = posix.join(".", folder, "/");
      const prefix = own === "./" ? "" : own;
      const listed = posix.join(outer(folder), "/");
      const length = listed === "./" ? 0 : listed.length;
      return files.list(outer(folder)).map((path) => prefix + path.slice(length));
    },
    folders: (folder) => files.folders(outer(folder)),
    has: (path) => files.has(outer(path)),
    text: (path) => files.text(outer(path)),
    stream: (path) => files.stream(outer(path)),
    size: (path) => files.size(outer(path)),
    origin: (path) => files.origin(outer(path)),
  };
}

/** The same files, but that `paths` are not found. */
export function without(files: Files, paths: ReadonlySet<string>): Files {
  return {
    ...within(files, "."),
    list: (folder) => files.list(folder).filter((path) => !paths.has(path)),
    has: (path) => !paths.has(path) && files.has(path),
  };
}
