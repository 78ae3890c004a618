import { isAbsolute, posix, relative } from "node:path";
import { discreet } from "../database/discreet.ts";
import { type Database, qualifiedName } from "../database/index.ts";
import { UserError } from "../errors.ts";
import { isTracked } from "../files/index.ts";
import type { Files, WorkTree } from "../files/types.ts";
import type { Options } from "../options/options.ts";
import { listRelations, Warehouse } from "../run/warehouse.ts";
import type { DialectName } from "../sql/dialect.ts";
import type { Reporter } from "./host.ts";
import type { LazyDatabase } from "./lazy-database.ts";
import { projectFolder } from "./paths.ts";
import { keepsOutsideRows, runSetupScript } from "./setup-script.ts";

/** The files that `setup-sql` names, from the project's folder. A pattern is tried there first, and then from where the command runs. */
export async function setupFiles(
  patterns: readonly string[],
  workTree: WorkTree,
  files: Files = workTree,
): Promise<string[]> {
  if (patterns.length === 0) return [];
  const { default: picomatch } = await import("picomatch");
  const matching = (pattern: string): string[] => {
    const { isGlob, base } = picomatch.scan(pattern);
    if (!isGlob) return files.has(pattern) ? [pattern] : [];
    return files.list(base || ".").filter((path) => picomatch.isMatch(path, pattern));
  };
  return patterns.flatMap((given) => {
    const inProject = isAbsolute(given) ? [] : matching(posix.normalize(given));
    const found =
      inProject.length > 0 ? inProject : matching(relative(projectFolder(workTree), given).replaceAll("\\", "/"));
    if (found.length > 0) return found;
    throw new UserError(
      `\`setup-sql\` names \`${given}\`, which matches no file. Give a path from the project's folder.`,
    );
  });
}

async function clonedTables(database: Database): Promise<Set<string>> {
  return new Set((await listRelations(database)).map(({ schema, name }) => qualifiedName(schema, name)));
}

/** The database, whose sessions take the SQL of the dialect. */
export async function speaking(dialect: DialectName, database: Database): Promise<Database> {
  if (dialect === "postgres") return database;
  return (await import("../run/translation/database.ts")).translating(database, dialect);
}

/** The run's database, with `setup-sql` loaded into it when it is new. */
export async function openWarehouse(
  { setupSql, templateDatabase, keepDatabase, showValues }: Options,
  workTree: WorkTree,
  lazy: LazyDatabase,
  reporter: Reporter,
  dialect: DialectName,
): Promise<Warehouse> {
  const files = await setupFiles(setupSql, workTree);
  // The translator loads while the database starts. Whoever needs it meets any error again.
  if (dialect !== "postgres")
    import("../dialects/index.ts").then(({ loadTranslator }) => loadTranslator(dialect)).catch(() => {});
  const isClone = templateDatabase !== undefined;
  const [opened, isCommitted] = await Promise.all([lazy.open(), !isClone && isTracked(workTree, files)]);
  const hasOutsideRows = keepDatabase ? await keepsOutsideRows(opened, lazy.name, !isCommitted) : !isCommitted;
  const database = await speaking(dialect, hasOutsideRows && !showValues ? discreet(opened) : opened);
  const warehouse = new Warehouse(database, isClone ? await clonedTables(database) : undefined);
  if (!database.reused) {
    for (const file of files) {
      reporter.stage(`Running ${file}`);
      for (const notice of await runSetupScript(database, workTree, file)) reporter.notice(notice);
    }
  } else if (files.length > 0) {
    reporter.notice({
      message: "`setup-sql` was not run again, as the kept database is not new. Run `dbt-gate clean` to start afresh.",
    });
  }
  if (isClone || database.reused || files.length > 0) await warehouse.survey();
  return warehouse;
}
