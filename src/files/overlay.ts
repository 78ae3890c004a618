import { basename, dirname } from "node:path";
import { UserError } from "../errors.ts";
import { groupBy } from "../group.ts";
import { Blobs } from "./blobs.ts";
import type { Changes } from "./changes.ts";
import { childOf, isInside } from "./paths.ts";
import type { Kind, Store } from "./store.ts";
import { checkTextSize, decodeText } from "./text.ts";

/** The base: the work tree with its changes undone. */
export class OverlayStore implements Store {
  private readonly disk: Store;
  private readonly changes: Changes;
  /** For each folder that held a changed file, the names that lead to one. */
  private readonly formerNames = new Map<string, Set<string>>();
  /** Where each changed file's former content is. */
  private readonly blobs = new Map<string, Blobs>();
  private readonly texts = new Map<string, string>();

  constructor(disk: Store, root: string, changes: Changes) {
    this.disk = disk;
    this.changes = changes;
    for (const [changed, { kind }] of changes) {
      if (kind === "absent" || kind === "left-out") continue;
      for (let path = changed; path !== root && isInside(root, path); path = dirname(path)) {
        const names = this.formerNames.get(dirname(path)) ?? new Set();
        this.formerNames.set(dirname(path), names.add(basename(path)));
      }
    }
    const stored = [...changes].flatMap(([path, former]) => ("blob" in former ? { path, ...former } : []));
    for (const [git, files] of groupBy(stored, (file) => file.git)) {
      const blobs = new Blobs(git, new Map(files.map(({ path, blob }) => [path, blob])));
      for (const { path } of files) this.blobs.set(path, blobs);
    }
  }

  kind(path: string): Kind | undefined {
    if (this.formerNames.has(path)) return "folder";
    const kind = this.changes.get(path)?.kind;
    if (kind === undefined) return this.isOnDisk(dirname(path)) ? this.disk.kind(path) : undefined;
    if (kind === "lost-submodule") return "folder";
    return kind === "absent" || kind === "left-out" ? undefined : kind;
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
    return this.blobs.get(link)?.stored(link).toString() ?? this.disk.target(link);
  }

  text(path: string, shownAs: string): string {
    const blobs = this.blobs.get(path);
    if (!blobs) return this.disk.text(path, shownAs);
    checkTextSize(blobs.size(path), shownAs);
    const text = this.texts.get(path) ?? decodeText(blobs.bytes(path), shownAs);
    this.texts.set(path, text);
    return text;
  }

  stream(path: string): AsyncIterable<Uint8Array> {
    return (this.blobs.get(path) ?? this.disk).stream(path);
  }

  size(path: string): number {
    return (this.blobs.get(path) ?? this.disk).size(path);
  }

  origin(path: string): string {
    const former = this.changes.get(path);
    if (!former) return path;
    return ("movedTo" in former && former.movedTo) || `base:${path}`;
  }

  /** A folder of the base may since have become a file or a link, which must not be looked into. */
  private isOnDisk(folder: string): boolean {
    const former = this.changes.get(folder);
    if (former?.kind === "lost-submodule") {
      throw new UserError(`The base's files cannot be read, as the submodule "${basename(folder)}" ${former.why}.`);
    }
    if (!this.formerNames.has(folder)) return true;
    return (dirname(folder) === folder || this.isOnDisk(dirname(folder))) && this.disk.kind(folder) === "folder";
  }
}
