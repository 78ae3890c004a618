import type { Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import { withRun } from "../runtime/with-run.ts";
import type { TextOutput } from "./output.ts";

export function deps(options: Options, host: Host): Promise<TextOutput> {
  return withRun({ command: "deps" }, options, host, async (run) => {
    const { installed } = await run.packagesOf(run.workTree, "install");
    return { lines: installed.map(({ name, directory }) => `${name} is in ${directory}`), notices: run.notices };
  });
}
