// The target folder may hold files of dbt's or of the user's under the very names that we write. So we note each of
// ours by a fingerprint of its path and content. The note holds no path, so a forged one leads nowhere.
import { createHash } from "node:crypto";
import { appendFileSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

export const WRITTEN_FILE = "written";

export function fingerprintOf(path: string, content: string | Uint8Array): string {
  return createHash("sha256").update(`${path}\0`).update(content).digest("hex").slice(0, 32);
}

/** The files that we wrote into a target folder, by their paths from there. */
export class WrittenFiles {
  private readonly file: string;
  private readonly fingerprints: ReadonlySet<string>;

  constructor(ownFolder: string) {
    this.file = join(ownFolder, WRITTEN_FILE);
    const stats = lstatSync(this.file, { throwIfNoEntry: false });
    // Never read or written through a link.
    if (stats?.isSymbolicLink()) rmSync(this.file);
    this.fingerprints = new Set(stats?.isFile() ? readFileSync(this.file, "utf8").split("\n") : []);
  }

  /** Appends, so that runs at the same time lose none of each other's. */
  add(fingerprints: Iterable<string>): void {
    const lines = [...fingerprints].filter((one) => !this.fingerprints.has(one)).map((one) => `${one}\n`);
    appendFileSync(this.file, lines.join(""));
  }

  has(path: string, content: Uint8Array): boolean {
    return this.fingerprints.has(fingerprintOf(path, content));
  }
}
