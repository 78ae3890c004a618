import type { Options } from "../options/options.ts";
import { writeFailureFiles } from "../report/folder.ts";
import type { Report } from "../report/model.ts";
import { redactReport } from "../report/redact.ts";
import { secretsOf } from "../runtime/environment.ts";
import type { Host } from "../runtime/host.ts";
import { ownFolder } from "../runtime/paths.ts";
import { withRun } from "../runtime/with-run.ts";
import type { BuildCommand } from "./build-selection.ts";
import type { CommandOutput } from "./output.ts";

/** `build`, `run`, `test`, `seed`, `snapshot` and `source freshness`. The stages load while the database starts. */
export function build(command: BuildCommand, options: Options, host: Host): Promise<CommandOutput> {
  return withRun({ command: command.replace("source ", ""), warmsUp: true }, options, host, async (run) => {
    const { buildSelection } = await import("./build-selection.ts");
    const { workTree } = run;
    const writeFailures = (results: Report["results"]): Promise<void> =>
      writeFailureFiles(results, ownFolder(options, workTree), workTree.root);
    // A run that ends in an error must not leave an earlier one's failures either.
    await writeFailures([]);
    const report = await buildSelection(command, run);
    await writeFailures(redactReport(report, secretsOf(options, host.environment)).results);
    return { report };
  });
}
