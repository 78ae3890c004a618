import type { Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import { withRun } from "../runtime/with-run.ts";
import type { BuildCommand } from "./build-selection.ts";
import type { CommandOutput } from "./output.ts";

/** `build`, `run`, `test`, `seed`, `snapshot` and `source freshness`. The stages load while the database starts. */
export function build(command: BuildCommand, options: Options, host: Host): Promise<CommandOutput> {
  return withRun({ command: command.replace("source ", ""), warmsUp: true }, options, host, async (run) => {
    const { buildSelection } = await import("./build-selection.ts");
    return { report: await buildSelection(command, run) };
  });
}
