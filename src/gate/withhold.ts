import { isTracked } from "../files/index.ts";
import type { Run } from "./run.ts";
import { setupFiles } from "./setup.ts";

/** Whether rows come from outside the repository, so that no value of theirs may be shown. */
export async function withholdsValues(run: Run): Promise<boolean> {
  const { showValues, templateDatabase } = run.options;
  return !showValues && (templateDatabase !== undefined || !(await isTracked(run.workTree, await setupFiles(run))));
}
