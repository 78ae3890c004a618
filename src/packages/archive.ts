import { mkdirSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { gunzipSync } from "node:zlib";
import { type ReadEntry, UnpackSync } from "tar";
import { messageOf } from "../errors.ts";
import { Unavailable } from "./types.ts";

const MAX_MEGABYTES = 256;
const MAX_ENTRIES = 50_000;

function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function leadsOutside(path: string): boolean {
  return /^(\.\.(\/|$)|\/|[a-z]:)/i.test(posix.normalize(path.replaceAll("\\", "/")));
}

function inflate(archive: Buffer): Buffer {
  try {
    const tar = isGzip(archive) ? gunzipSync(archive, { maxOutputLength: MAX_MEGABYTES * 2 ** 20 }) : archive;
    // The library would inflate a second layer, with no limit.
    if (!isGzip(tar)) return tar;
  } catch (error) {
    if (error instanceof RangeError) throw new Unavailable(`it unpacks to more than the limit of ${MAX_MEGABYTES} MB`);
  }
  throw new Unavailable("its archive is damaged");
}

/** Unpacks files, folders and the links that stay inside. */
export function unpack(archive: Buffer, folder: string): void {
  let problem: string | undefined;
  let count = 0;
  const accepts = (path: string, { type, linkpath = "" }: ReadEntry): boolean => {
    if (leadsOutside(path)) problem ??= "a path in its archive leads outside it";
    if (++count > MAX_ENTRIES) problem ??= `its archive has more than the limit of ${MAX_ENTRIES} files`;
    if (problem) return false;
    if (type === "SymbolicLink") return !posix.isAbsolute(linkpath) && !leadsOutside(posix.join(path, "..", linkpath));
    return type === "Link" ? !leadsOutside(linkpath) : /File$|Directory/.test(type);
  };
  mkdirSync(folder);
  const tar = inflate(archive);
  try {
    const unpacker = new UnpackSync({
      cwd: folder,
      strict: true,
      brotli: false,
      zstd: false,
      preserveOwner: false,
      filter: (path, entry) => accepts(path, entry as ReadEntry),
    });
    unpacker.end(tar);
  } catch (error) {
    problem ??= `its archive cannot be unpacked (${messageOf(error)})`;
  }
  if (problem) throw new Unavailable(problem);
}

/** The one folder at the top of an archive, which holds the package. */
export function topFolder(folder: string): string {
  const folders = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  if (folders.length !== 1 || !folders[0]) throw new Unavailable("its archive does not hold exactly one folder");
  return folders[0].name;
}
