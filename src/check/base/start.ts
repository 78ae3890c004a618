import { unlessFatal } from "../../database/refusals.ts";
import { isTracked } from "../../files/index.ts";
import type { Files, WorkTree } from "../../files/types.ts";
import { isBuilt } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { copyTableSql } from "../../run/base/copy-table.ts";
import { sqlName, type Warehouse } from "../../run/warehouse.ts";
import type { Reporter } from "../../runtime/host.ts";
import { RunFailed } from "../../runtime/problem.ts";
import { setupFiles } from "../../runtime/setup.ts";
import { runSetupScript } from "../../runtime/setup-script.ts";
import type { FixtureLoader } from "../../sources/fixtures/loader.ts";
import type { LoadedSources } from "../../sources/load.ts";
import { sourcesFeeding } from "../../sources/needs.ts";

export interface SetupScript {
  readonly files: Files;
  readonly path: string;
}

/** The base's own version of `setup-sql`. An untracked dump serves both sides, as does a script that the change first brings. */
export async function baseSetupScripts(
  patterns: readonly string[],
  workTree: WorkTree,
  files: Files,
): Promise<SetupScript[]> {
  const scripts: SetupScript[] = [];
  for (const pattern of patterns) {
    const own = await setupFiles([pattern], workTree, files).catch(unlessFatal);
    const found = own?.map((path) => ({ files, path })) ?? [];
    for (const path of await setupFiles([pattern], workTree))
      if (!own || !(own.includes(path) || (await isTracked(workTree, [path])))) found.push({ files: workTree, path });
    scripts.push(...found.sort((left, right) => (left.path < right.path ? -1 : 1)));
  }
  return scripts;
}

export async function setupDiffers(
  patterns: readonly string[],
  workTree: WorkTree,
  ofBase: readonly SetupScript[],
): Promise<boolean> {
  const ofHead = (await setupFiles(patterns, workTree)).map((path) => workTree.origin(path));
  return ofHead.join() !== ofBase.map(({ files, path }) => files.origin(path)).join();
}

/** A change may well mend a script that fails. The base's models then fail, which the report says. */
export async function runBaseSetup(
  reporter: Reporter,
  { database }: Warehouse,
  scripts: readonly SetupScript[],
): Promise<void> {
  for (const { files, path } of scripts) {
    await runSetupScript(database, files, path).catch((error: unknown) => {
      if (!(error instanceof RunFailed)) unlessFatal(error);
      reporter.notice({ message: `The base's \`${path}\` does not run to its end.` });
    });
  }
}

export interface BaseSources {
  readonly base: Project;
  /** What the head's sources were given. */
  readonly loaded: LoadedSources;
  readonly fixtures: FixtureLoader;
  readonly warehouse: Warehouse;
}

/** Loads the base's sources anew, as the head's hooks may have written to the head's. */
export async function loadBaseSources(
  { base, loaded: { generated }, fixtures, warehouse }: BaseSources,
  due: ReadonlySet<string>,
  headTable: (name: string) => string | undefined,
): Promise<void> {
  const { database } = warehouse;
  const built = new Set([...base.nodes.values()].filter(isBuilt).map(({ relation }) => sqlName(relation)));
  for (const source of sourcesFeeding(base, due)) {
    const name = sqlName(source.relation);
    if (warehouse.mayHold(source.relation) || built.has(name)) continue;
    const [rows, ofHead] = [generated?.tables.get(name), headTable(name)];
    await warehouse.createSchemasFor([source.relation]);
    if (base.fixtures.has(source.id)) {
      await fixtures.load(base, [source]).catch(unlessFatal);
    } else if (generated && rows) {
      const { loadGenerated } = await import("../../sources/generate.ts");
      const only = { ...generated, tables: new Map([[name, rows]]) };
      await database.withConnection((connection) => loadGenerated(connection, only)).catch(unlessFatal);
    } else if (ofHead !== undefined) {
      // The change is the first to give this source rows.
      await database.withConnection((connection) => connection.query(copyTableSql(ofHead, name))).catch(unlessFatal);
    }
    warehouse.add(source.relation);
  }
}
