import { UserError } from "../errors.ts";
import type { WorkTree } from "../files/types.ts";
import { CONFIG_FILE, type Options, withSettings } from "../options/options.ts";
import type { Host } from "./host.ts";
import { openProject } from "./paths.ts";
import { problemOf, RunFailed } from "./problem.ts";

/** The options with those of the work tree's `dbt-gate.yml`, for a command that judges no change. */
export async function withConfigFile(given: Options, host: Pick<Host, "inAction" | "environment">): Promise<Options> {
  let workTree: WorkTree;
  try {
    workTree = openProject(given, host);
  } catch (error) {
    // A command that needs a project says itself what is wrong.
    if (error instanceof UserError) return given;
    throw error;
  }
  if (!workTree.has(CONFIG_FILE)) return given;
  const { settings, errors } = (await import("../options/config-file.ts")).readConfigFile(workTree);
  if (errors[0]) throw new RunFailed(problemOf(errors[0], workTree));
  // With a base, `build` would build only what changed.
  const { base: _, ...others } = settings;
  return withSettings(given, others, host.inAction);
}
