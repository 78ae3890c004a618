import { isAbsolute, posix, relative } from "node:path";
import { discreet } from "../database/discreet.ts";
import { qualifiedName } from "../database/index.ts";
import { UserError } from "../errors.ts";
import { isTracked } from "../files/index.ts";
import type { Files } from "../files/types.ts";
import { Warehouse } from "../run/warehouse.ts";
import { projectFolder } from "./paths.ts";
import type { Run } from "./run.ts";
import { keepsOutsideRows, runSetupScript } from "./setup-script.ts";

/** The files that `setup-sql` names, from the project's folder. A pattern is tried there first, and then from where the command runs. */
export async function setupFiles(
  { options, workTree }: Pick<Run, "options" | "workTree">,
  files: Files = workTree,
): Promise<string[]> {
  if (options.setupSql.length === 0) return [];
  const { default: picomatch } = await import("picomatch");
  const matching = (pattern: string): string[] => {
    const { isGlob, base } = picomatch.scan(pattern);
    if (!isGlob) return files.has(pattern) ? [pattern] : [];
    return files.list(base || ".").filter((path) => picomatch.isMatch(path, pattern));
  };
  return options.setupSql.flatMap((given) => {
    const inProject = isAbsolute(given) ? [] : matching(posix.normalize(given));
    const found =
      inProject.length > 0 ? inProject : matching(relative(projectFolder(workTree), given).replaceAll("\\", "/"));
    if (found.length > 0) return found;
    throw new UserError(
      `\`setup-sql\` names \`${given}\`, which matches no file. Give a path from the project's folder.`,
    );
  });
}

const cloned = new WeakMap<Warehouse, ReadonlySet<string>>();

/** Whether the table of this SQL name came with the template database. */
export function wasCloned(warehouse: Warehouse, table: string): boolean {
  return cloned.get(warehouse)?.has(table) ?? false;
}

async function hasOutsideRows({ options, workTree }: Run, files: readonly string[]): Promise<boolean> {
  return options.templateDatabase !== undefined || !(await isTracked(workTree, files));
}

/** The run's database, with `setup-sql` loaded into it when it is new. */
export async function openWarehouse(run: Run): Promise<Warehouse> {
  const files = await setupFiles(run);
  const [opened, getsOutsideRows] = await Promise.all([run.lease.open(), hasOutsideRows(run, files)]);
  const isOutside = run.options.keepDatabase
    ? await keepsOutsideRows(opened, run.lease.name, getsOutsideRows)
    : getsOutsideRows;
  run.withholdsValues = isOutside && !run.options.showValues;
  const database = run.withholdsValues ? discreet(opened) : opened;
  const warehouse = new Warehouse(database);
  if (run.options.templateDatabase !== undefined)
    cloned.set(warehouse, new Set((await warehouse.survey()).map(({ schema, name }) => qualifiedName(schema, name))));
  if (database.reused && files.length > 0) {
    run.notice({
      message: "`setup-sql` was not run again, as the kept database is not new. Run `dbt-gate clean` to start afresh.",
    });
  }
  for (const file of database.reused ? [] : files) {
    run.stage(`Running ${file}`);
    for (const notice of await runSetupScript(database, run.workTree, file)) run.notice(notice);
  }
  if (database.reused || files.length > 0) await warehouse.survey();
  return warehouse;
}
