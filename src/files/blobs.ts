import { extname } from "node:path";
import type { Git } from "./git.ts";
import { isLfsPointer } from "./lfs.ts";
import { relativePath } from "./paths.ts";

const READ_AHEAD_FILE_BYTES = 2 ** 20;
const READ_AHEAD_TOTAL_BYTES = 64 * 2 ** 20;
const LARGEST_POINTER_BYTES = 1024;
/** The attributes under which a checkout writes other content than git stores. */
const CONVERSIONS = ["filter", "working-tree-encoding"];

/** Former files of one repository, as a checkout would write them. Git is asked only when one is read. */
export class Blobs {
  private readonly sizes = new Map<string, number>();
  private readonly contents = new Map<string, Buffer>();
  /** The paths that have a conversion, and their content once it is read. */
  private readonly converted = new Map<string, Buffer | undefined>();

  /** `ids` has the blob of each absolute path. */
  constructor(
    private readonly git: Git,
    private readonly ids: ReadonlyMap<string, string>,
  ) {}

  size(path: string): number {
    return this.held(path)?.length ?? this.storedSize(path);
  }

  bytes(path: string): Buffer {
    return this.held(path) ?? this.stored(path);
  }

  async *stream(path: string): AsyncIterable<Uint8Array> {
    const held = this.held(path);
    if (held) yield held;
    else yield* this.git.stream(["cat-file", "blob", this.idOf(path)]);
  }

  /** The bytes without any conversion, as a link's target needs them. */
  stored(path: string): Buffer {
    this.storedSize(path);
    return this.contents.get(this.idOf(path)) ?? this.git.runSync(["cat-file", "blob", this.idOf(path)]);
  }

  private idOf(path: string): string {
    return this.ids.get(path) ?? "";
  }

  private storedSize(path: string): number {
    if (!this.sizes.has(path)) this.readAhead(extname(path));
    const size = this.sizes.get(path);
    if (size === undefined) throw new Error("git lacks the base's version of it, and could not fetch it");
    return size;
  }

  /** The content, unless it is a large blob that needs no conversion. */
  private held(path: string): Buffer | undefined {
    this.storedSize(path);
    const small = this.contents.get(this.idOf(path));
    if (!this.converted.has(path) && !(small && isLfsPointer(small))) return small;
    const content = this.converted.get(path) ?? this.convert(path);
    this.converted.set(path, content);
    return content;
  }

  private convert(path: string): Buffer {
    const name = relativePath(this.git.root, path);
    const filtered = this.git.runSync(["cat-file", "--filters", `--path=${name}`, this.idOf(path)]);
    // The attributes are the head's, which may have taken the file out of LFS.
    const content = isLfsPointer(filtered) ? this.git.runSync(["lfs", "smudge", "--", name], `${filtered}`) : filtered;
    if (isLfsPointer(content)) throw new Error("Git LFS did not fetch the base's version of it");
    return content;
  }

  /** Whoever reads one changed model reads them all, so three processes serve every small file of a type. */
  private readAhead(extension: string): void {
    const paths = [...this.ids.keys()].filter((path) => extname(path) === extension);
    const listing = this.git.runSync(["cat-file", "--batch-check"], lines(paths.map((path) => this.idOf(path))));
    const answers = listing.toString().split("\n");
    const small = new Map<string, number>();
    let total = 0;
    for (const [index, path] of paths.entries()) {
      const [id = "", type, digits] = answers[index]?.split(" ") ?? [];
      if (type !== "blob") continue;
      const size = Number(digits);
      this.sizes.set(path, size);
      if (size > (total > READ_AHEAD_TOTAL_BYTES ? LARGEST_POINTER_BYTES : READ_AHEAD_FILE_BYTES)) continue;
      small.set(id, size);
      total += size;
    }
    const output = this.git.runSync(["cat-file", "--batch"], lines([...small.keys()]));
    let offset = 0;
    for (const [id, size] of small) {
      const start = output.indexOf("\n", offset) + 1;
      this.contents.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
    this.findConverted(paths);
  }

  private findConverted(paths: readonly string[]): void {
    const byName = new Map(paths.map((path) => [relativePath(this.git.root, path), path]));
    const listing = this.git.runSync(["check-attr", "-z", "--stdin", ...CONVERSIONS], [...byName.keys()].join("\0"));
    for (const [, name = "", value] of listing.toString().matchAll(/([^\0]*)\0[^\0]*\0([^\0]*)\0/g)) {
      const path = byName.get(name);
      if (path && value !== "unspecified" && !this.converted.has(path)) this.converted.set(path, undefined);
    }
  }
}

function lines(items: readonly string[]): string {
  return items.map((item) => `${item}\n`).join("");
}
