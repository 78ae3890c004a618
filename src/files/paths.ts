import { relative, sep } from "node:path";

/** Both paths are absolute and normalized. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function childOf(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

export function relativePath(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, "/");
}

/** Covers the other spellings that macOS and Windows take for `.git`. */
export function hasGitFolder(path: string): boolean {
  return /(^|[\\/])(\.git[. ]*(:[^\\/]*)?|git~1)([\\/]|$)/i.test(path);
}
