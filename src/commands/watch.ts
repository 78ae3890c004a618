import { resolve } from "node:path";
import { Standby } from "../database/standby.ts";
import { UserError } from "../errors.ts";
import type { WorkTree } from "../files/types.ts";
import { ProjectWatcher } from "../files/watch.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import { withDatabase } from "../runtime/lazy-database.ts";
import { openProject, ownFolder, projectFolder, targetPath } from "../runtime/paths.ts";

/** What makes one run of a watch differ from a run by itself. */
export type Rerun = Pick<Host, "planDatabase" | "startedAt">;

interface Watched {
  /** Runs the command and prints its output. */
  run(rerun: Rerun): Promise<void>;
  onIdle(): void;
}

/** A first run that finds no change loads no stage and plans no database, and would leave both to the first save. */
async function prepare(options: Options, host: Host, workTree: WorkTree): Promise<void> {
  await import("../check/check-project.ts");
  await (await import("../sql/index.ts")).loadParser();
  if (options.keepDatabase) return;
  await withDatabase(options, host, workTree, async () => {}).catch((error: unknown) => {
    // The run that needs a database tells what is wrong.
    if (!(error instanceof UserError)) throw error;
  });
}

/** Runs the command now and after each edit, until the host's signal aborts. */
export async function watch(options: Options, host: Omit<Host, "onProgress">, watched: Watched): Promise<void> {
  const workTree = openProject(options, host);
  const root = projectFolder(workTree);
  const outputs = [targetPath(options), targetPath(options, "compiled"), ownFolder(options, workTree)];
  const watcher = new ProjectWatcher(
    root,
    outputs.map((path) => resolve(root, path)),
  );
  const standby = new Standby();
  try {
    await prepare(options, { ...host, planDatabase: standby.plan, onProgress: () => {} }, workTree);
    while (!host.signal.aborted) {
      await watched.run({ planDatabase: standby.plan, startedAt: performance.now() });
      if (host.signal.aborted) break;
      standby.refill();
      watched.onIdle();
      await watcher.nextEdit(host.signal);
    }
  } finally {
    watcher.close();
    await standby.close();
  }
}
