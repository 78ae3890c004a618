import { basename, dirname, extname } from "node:path";
import { UserError } from "../errors.ts";
import type { Changes, Former } from "./changes.ts";
import type { Git } from "./git.ts";
import { childOf, isInside } from "./paths.ts";
import type { Kind, Store } from "./store.ts";
import { checkTextSize, decodeText } from "./text.ts";

type Stored = Extract<Former, { blob: string }>;

const READ_AHEAD_FILE_BYTES = 2 ** 20;
const READ_AHEAD_TOTAL_BYTES = 64 * 2 ** 20;

/** The base: the work tree with its changes undone. Git is asked only when a changed file is read. */
export class OverlayStore implements Store {
  private readonly disk: Store;
  private readonly changes: Changes;
  /** For each folder that held a changed file, the names that lead to one. */
  private readonly formerNames = new Map<string, Set<string>>();
  private readonly sizes = new Map<string, number>();
  private readonly contents = new Map<string, Buffer>();
  private readonly texts = new Map<string, string>();

  constructor(disk: Store, root: string, changes: Changes) {
    this.disk = disk;
    this.changes = changes;
    for (const [changed, { kind }] of changes) {
      if (kind === "absent") continue;
      for (let path = changed; path !== root && isInside(root, path); path = dirname(path)) {
        const names = this.formerNames.get(dirname(path)) ?? new Set();
        this.formerNames.set(dirname(path), names.add(basename(path)));
      }
    }
  }

  kind(path: string): Kind | undefined {
    if (this.formerNames.has(path)) return "folder";
    const kind = this.changes.get(path)?.kind;
    if (kind === undefined) return this.isOnDisk(dirname(path)) ? this.disk.kind(path) : undefined;
    if (kind === "removed-submodule") return "folder";
    return kind === "absent" ? undefined : kind;
  }

  entries(folder: string): Map<string, Kind> {
    const entries = this.isOnDisk(folder) ? this.disk.entries(folder) : new Map<string, Kind>();
    const edited = [...entries.keys()].filter((name) => this.changes.has(childOf(folder, name)));
    for (const name of [...edited, ...(this.formerNames.get(folder) ?? [])]) {
      const kind = this.kind(childOf(folder, name));
      if (kind) entries.set(name, kind);
      else entries.delete(name);
    }
    return entries;
  }

  target(link: string): string {
    const stored = this.stored(link);
    return stored ? this.bytes(link, stored).toString() : this.disk.target(link);
  }

  text(path: string, shownAs: string): string {
    const stored = this.stored(path);
    if (!stored) return this.disk.text(path, shownAs);
    checkTextSize(this.size(path), shownAs);
    const text = this.texts.get(path) ?? decodeText(this.bytes(path, stored), shownAs);
    this.texts.set(path, text);
    return text;
  }

  stream(path: string): AsyncIterable<Uint8Array> {
    const stored = this.stored(path);
    return stored ? stored.git.stream(["cat-file", "blob", stored.blob]) : this.disk.stream(path);
  }

  size(path: string): number {
    const stored = this.stored(path);
    if (!stored) return this.disk.size(path);
    if (!this.sizes.has(stored.blob)) this.readAhead(stored.git, extname(path));
    const size = this.sizes.get(stored.blob);
    if (size === undefined) throw new Error("git lacks the base's version of it");
    return size;
  }

  origin(path: string): string {
    return this.changes.has(path) ? `base:${path}` : path;
  }

  private stored(path: string): Stored | undefined {
    const former = this.changes.get(path);
    return former && "blob" in former ? former : undefined;
  }

  /** A folder of the base may since have become a file or a link, which must not be looked into. */
  private isOnDisk(folder: string): boolean {
    if (this.changes.get(folder)?.kind === "removed-submodule") {
      throw new UserError(`The base's files cannot be read, as the submodule "${basename(folder)}" was removed.`);
    }
    if (!this.formerNames.has(folder)) return true;
    return (dirname(folder) === folder || this.isOnDisk(dirname(folder))) && this.disk.kind(folder) === "folder";
  }

  private bytes(path: string, { git, blob }: Stored): Buffer {
    this.size(path);
    return this.contents.get(blob) ?? git.runSync(["cat-file", "blob", blob]);
  }

  /** Whoever reads one changed model reads them all, so two processes serve every small file of a type. */
  private readAhead(git: Git, extension: string): void {
    const blobs = [...this.changes.keys()]
      .filter((path) => extname(path) === extension)
      .flatMap((path) => this.stored(path) ?? [])
      .flatMap((stored) => (stored.git === git ? `${stored.blob}\n` : []));
    const listing = git.runSync(["cat-file", "--batch-check"], blobs.join("")).toString();
    const small = new Map<string, number>();
    let total = 0;
    for (const [, blob = "", digits] of listing.matchAll(/^(\w+) blob (\d+)$/gm)) {
      const size = Number(digits);
      this.sizes.set(blob, size);
      if (size > READ_AHEAD_FILE_BYTES || total > READ_AHEAD_TOTAL_BYTES) continue;
      small.set(blob, size);
      total += size;
    }
    const output = git.runSync(["cat-file", "--batch"], [...small.keys()].map((blob) => `${blob}\n`).join(""));
    let offset = 0;
    for (const [blob, size] of small) {
      const start = output.indexOf("\n", offset) + 1;
      this.contents.set(blob, output.subarray(start, start + size));
      offset = start + size + 1;
    }
  }
}
