import { createReadStream, type Dirent, lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { checkTextSize, decodeText } from "./text.ts";

export type Kind = "file" | "folder" | "link";

/** One version of the file system, by absolute path. It follows no links and checks no bounds. */
export interface Store {
  kind(path: string): Kind | undefined;
  entries(folder: string): Map<string, Kind>;
  target(link: string): string;
  /** `shownAs` names the file in messages. */
  text(path: string, shownAs: string): string;
  stream(path: string): AsyncIterable<Uint8Array>;
  size(path: string): number;
  origin(path: string): string;
}

/** Pipes and devices have no kind, as reading one may never end. */
function kindOf(entry: Dirent | Stats | undefined): Kind | undefined {
  if (entry?.isFile()) return "file";
  if (entry?.isDirectory()) return "folder";
  return entry?.isSymbolicLink() ? "link" : undefined;
}

export class DiskStore implements Store {
  private readonly texts = new Map<string, string>();

  kind(path: string): Kind | undefined {
    return kindOf(lstatSync(path, { throwIfNoEntry: false }));
  }

  entries(folder: string): Map<string, Kind> {
    const entries = new Map<string, Kind>();
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const kind = kindOf(entry);
      if (kind) entries.set(entry.name, kind);
    }
    return entries;
  }

  target(link: string): string {
    return readlinkSync(link);
  }

  text(path: string, shownAs: string): string {
    let text = this.texts.get(path);
    if (text === undefined) {
      checkTextSize(this.size(path), shownAs);
      text = decodeText(readFileSync(path), shownAs);
      this.texts.set(path, text);
    }
    return text;
  }

  stream(path: string): AsyncIterable<Uint8Array> {
    return createReadStream(path);
  }

  size(path: string): number {
    return lstatSync(path).size;
  }

  origin(path: string): string {
    return path;
  }
}
