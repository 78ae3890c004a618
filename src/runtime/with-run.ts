import { loadAdapter } from "../dialects/adapters.ts";
import type { DialectChoice } from "../dialects/detect/index.ts";
import type { Files, WorkTree } from "../files/types.ts";
import type { Options } from "../options/options.ts";
import type { Host } from "./host.ts";
import { withDatabase } from "./lazy-database.ts";
import { openProject } from "./paths.ts";
import { problemOf, RunFailed } from "./problem.ts";
import type { Run } from "./run.ts";

export interface RunRequest {
  /** dbt's name for the command, which templates can read. */
  readonly command: string;
  /** Starts the database at once, so that it comes up while the stages load and the project is read. */
  readonly warmsUp?: boolean;
  /** Discards what a kept database holds. */
  readonly startsAnew?: boolean;
  /** The base of a check, which decides the dialect. */
  readonly base?: Files | undefined;
}

export async function chooseDialect(
  { dialect }: Options,
  workTree: WorkTree,
  base: Files | undefined,
): Promise<DialectChoice> {
  if (dialect !== "auto") return { dialect };
  return (await import("../dialects/detect/index.ts")).detectDialect(workTree, base);
}

/** Calls `work` with a run of the project. An error leaves with the line of the file that it points at. */
export async function withRunIn<T>(
  workTree: WorkTree,
  { command, warmsUp, startsAnew, base }: RunRequest,
  options: Options,
  host: Host,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  try {
    return await withDatabase({ ...options, startsAnew }, host, workTree, async (database) => {
      if (warmsUp) database.warmUp();
      const { Run } = await import("./run.ts");
      const choice = await chooseDialect(options, workTree, base);
      if (choice.dialect === "duckdb")
        (await import("../dialects/duckdb/project-types.ts")).declareProjectTypes(workTree);
      const run = new Run(command, options, host, workTree, database, choice, await loadAdapter(choice.dialect));
      return work(run).finally(() => run.target.close());
    });
  } catch (error) {
    throw new RunFailed(problemOf(error, workTree));
  }
}

export function withRun<T>(
  request: RunRequest,
  options: Options,
  host: Host,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  return withRunIn(openProject(options, host), request, options, host, work);
}
