import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolders, writableCacheFolder } from "../cache-folder.ts";
import { messageOf, UserError } from "../errors.ts";

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

/** Folders that never change once they appear. Each is built aside and then renamed, so runs can share the cache. */
export class Cache {
  private writable: string | undefined;

  constructor(private readonly directory: string | undefined) {}

  private get root(): string {
    this.writable ??= this.directory ?? join(writableCacheFolder(), "packages");
    return this.writable;
  }

  /** A cache that cannot be written, as in an image, is still read. */
  private existing(name: string): string | undefined {
    const roots = this.directory ? [this.directory] : cacheFolders().map((folder) => join(folder, "packages"));
    return roots.map((root) => join(root, name)).find(existsSync);
  }

  find(key: string): string | undefined {
    return this.existing(digest(key));
  }

  /** `fill` writes into an empty folder and returns the key to keep it under. */
  async add(fill: (folder: string) => Promise<string>): Promise<string> {
    const draft = this.draft();
    try {
      const folder = join(this.root, digest(await fill(draft)));
      try {
        renameSync(draft, folder);
      } catch (error) {
        // Another run may have been quicker.
        if (!existsSync(folder)) throw error;
      }
      return folder;
    } finally {
      rmSync(draft, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** The last answer to a question whose answer may change, such as the newest version in a range. */
  recall(question: string): string | undefined {
    const file = this.existing(`${digest(question)}.txt`);
    return file && readFileSync(file, "utf8");
  }

  remember(question: string, answer: string): void {
    if (this.recall(question) === answer) return;
    const draft = this.draft();
    try {
      writeFileSync(join(draft, "answer"), answer);
      renameSync(join(draft, "answer"), join(this.root, `${digest(question)}.txt`));
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }

  private draft(): string {
    const { root } = this;
    try {
      mkdirSync(root, { recursive: true, mode: 0o700 });
      return mkdtempSync(join(root, "draft-"));
    } catch (error) {
      const advice = "Set XDG_CACHE_HOME to a folder that can be written.";
      throw new UserError(`The package cache cannot be written: ${messageOf(error)}. ${advice}`);
    }
  }
}
