import { UserError } from "../errors.ts";
import type { Options } from "../options/options.ts";
import { displayName } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { writeCompiled, writeRunResults } from "../runtime/artifacts.ts";
import { compileNodes } from "../runtime/compile-nodes.ts";
import type { Host } from "../runtime/host.ts";
import { chooseAsDbt } from "../runtime/selection.ts";
import { withRun } from "../runtime/with-run.ts";
import { counted } from "../words.ts";
import type { TextOutput } from "./output.ts";

/** As in dbt, a template that does not compile means that the command could not be done. Our own limits do not. */
export function compile(options: Options, host: Host): Promise<TextOutput> {
  return withRun({ command: "compile" }, options, host, async (run) => {
    const project = await run.load();
    const { outcomes } = await compileNodes(run, project, await chooseAsDbt(run, project));
    for (const [id, { sql }] of outcomes) if (sql !== undefined) writeCompiled(run.target, nodeOf(project, id), sql);
    writeRunResults(run, project, outcomes);
    for (const [id, { status, message, location, unsupported }] of outcomes) {
      const node = nodeOf(project, id);
      if (unsupported)
        run.notice({
          message: `\`${displayName(node)}\` was not compiled. ${unsupported}`,
          location: location ?? node.location,
        });
      else if (status === "error")
        throw new UserError(`\`${displayName(node)}\` does not compile. ${message}`, location ?? node.location);
    }
    const written = [...outcomes.values()].filter(({ sql }) => sql !== undefined);
    const folder = run.target.shownPath("compiled");
    return { lines: [`Wrote the SQL of ${counted(written.length, "node")} to ${folder}.`], notices: run.notices };
  });
}
