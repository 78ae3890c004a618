import { existsSync, type FSWatcher, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UserError } from "../errors.ts";
import { entriesOrNone, FOREIGN_FOLDERS } from "./work-tree.ts";

/** What a project is read from. A log that the output goes to, or an editor's swap file, must start no run. */
const INPUT = /^(\.env|\.dbtignore|[^.#~].*\.(sql|ya?ml|csv|md|py|js|j2|jinja2?))$/i;
/** An editor's save and a checkout are each several events. */
const SETTLE_MILLISECONDS = 30;

/**
 * Hears of edits to a project's files. Each folder is watched by itself, as a recursive watch would also take in
 * virtual environments and installed packages.
 */
export class ProjectWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private edits = 0;
  private wake = (): void => {};

  constructor(
    private readonly root: string,
    /** The folders that a run writes to. */
    private readonly outputs: readonly string[],
  ) {
    this.rewatch();
  }

  /** Returns once a file was edited since the last call, or the signal aborts. */
  async nextEdit(signal: AbortSignal): Promise<void> {
    const stop = (): void => this.wake();
    signal.addEventListener("abort", stop);
    if (this.edits === 0 && !signal.aborted)
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    signal.removeEventListener("abort", stop);
    while (this.edits > 0 && !signal.aborted) {
      this.edits = 0;
      await sleep(SETTLE_MILLISECONDS);
    }
    if (!signal.aborted) this.rewatch();
  }

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
    this.watchers.clear();
  }

  private isOwn(parent: string, name: string): boolean {
    const path = join(parent, name);
    const isForeign = FOREIGN_FOLDERS.has(name) && (parent === this.root || name !== "target");
    return !name.startsWith(".") && !isForeign && !this.outputs.includes(path) && !existsSync(join(path, "pyvenv.cfg"));
  }

  private foldersIn(parent: string): string[] {
    const folders = entriesOrNone(parent).filter((entry) => entry.isDirectory() && this.isOwn(parent, entry.name));
    return folders.map(({ name }) => join(parent, name));
  }

  /** A folder that was removed and made again has the same name, but needs a new watcher. */
  private rewatch(): void {
    this.close();
    const due = new Set([this.root]);
    for (const folder of due) {
      const watcher = this.watchFolder(folder);
      if (watcher) this.watchers.set(folder, watcher);
      for (const inner of this.foldersIn(folder)) due.add(inner);
    }
  }

  private watchFolder(folder: string): FSWatcher | undefined {
    const onEvent = (_: string, name: string | null): void => {
      const path = join(folder, name ?? "");
      if (!INPUT.test(name ?? "") && !this.watchers.has(path) && !this.foldersIn(folder).includes(path)) return;
      this.edits++;
      this.wake();
    };
    try {
      return watch(folder, onEvent).on("error", () => {});
    } catch (error) {
      if (["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) return undefined;
      this.close();
      throw new UserError(`The project's files cannot be watched: ${messageOf(error)}.`, undefined, { cause: error });
    }
  }
}
