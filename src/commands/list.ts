import { nodeView } from "../compile/context/node-view.ts";
import { Dict, dumpJson } from "../jinja/index.ts";
import type { Options } from "../options/options.ts";
import { displayName, type Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Host } from "../runtime/host.ts";
import { chooseAsDbt } from "../runtime/selection.ts";
import { withRun } from "../runtime/with-run.ts";
import type { TextOutput } from "./output.ts";

const JSON_KEYS =
  "name resource_type package_name original_file_path unique_id alias source_name config tags depends_on".split(" ");
const NAMED_BY_KIND: readonly Node["kind"][] = [
  "source",
  "exposure",
  "metric",
  "semantic_model",
  "saved_query",
  "unit_test",
];

const SHOW: Readonly<Record<Options["output"], (node: Node, database: string) => string>> = {
  selector: (node) => {
    const version = node.kind === "unit_test" ? node.id.slice(node.id.lastIndexOf(node.name) + node.name.length) : "";
    return NAMED_BY_KIND.includes(node.kind)
      ? `${node.kind}:${node.package}.${displayName(node)}${version}`
      : node.fqn.join(".");
  },
  name: displayName,
  path: (node) => node.path,
  json: (node, database) =>
    dumpJson(
      new Dict(
        nodeView(node, database)
          .entries()
          .filter(([key]) => JSON_KEYS.includes(String(key))),
      ),
    ),
};

export function list(options: Options, host: Host): Promise<TextOutput> {
  return withRun({ command: "list" }, options, host, async (run) => {
    const project = await run.load();
    const lines = [...(await chooseAsDbt(run, project))]
      .sort()
      .map((id) => nodeOf(project, id))
      .filter(({ kind }) => kind !== "operation" && (kind !== "analysis" || options.resourceType.length > 0))
      .map((node) => SHOW[options.output](node, run.invocation.database));
    return { lines, notices: run.notices };
  });
}
