import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { MissingSettings, type RequiredSetting } from "../compile/required-settings.ts";
import { describeLocation, UserError } from "../errors.ts";
import { openWorkTree, writeOutput } from "../files/index.ts";
import type { Options } from "../options/options.ts";
import { FIXTURES_FOLDER } from "../project/fixtures.ts";
import { displayName } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import type { Host } from "../runtime/host.ts";
import { withRun } from "../runtime/with-run.ts";
import { counted } from "../words.ts";
import { aboutReach } from "./init-reach.ts";
import type { TextOutput } from "./output.ts";

const WORKFLOW_FILE = ".github/workflows/dbt-gate.yml";
const NAMES_SHOWN = 20;

function workflowFor(action: string, directory: string): string {
  const projectDir = directory === "" ? "" : `          project-dir: ${JSON.stringify(directory)}\n`;
  return `name: dbt-gate

# No \`paths\` filter: a required check that never starts blocks the merge.
on:
  pull_request:
    # A line in the description accepts a finding, so an edit runs the check again.
    types: [opened, synchronize, reopened, edited]
  merge_group:
  workflow_dispatch:
    inputs:
      select:
        description: Nodes to run, in dbt's selection syntax. Empty runs the whole suite.

permissions:
  contents: read
  pull-requests: write

jobs:
  dbt-gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: gate
        uses: ${action}
        with:
${projectDir}          select: \${{ inputs.select }}
          report-url: \${{ github.server_url }}/\${{ github.repository }}/actions/runs/\${{ github.run_id }}#artifacts
      # Not zipped, so that the comment's "full report" opens in a browser. A failed upload blocks no merge.
      - if: \${{ !cancelled() && steps.gate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        continue-on-error: true
        with:
          path: \${{ steps.gate.outputs.report-dir }}/report.html
          archive: false
`;
}

function aboutSources({ nodes, fixtures }: Project): string[] {
  const sources = [...nodes.values()].filter((node) => node.kind === "source");
  const generated = sources.filter((source) => !source.seed && !fixtures.has(source.id)).map(displayName);
  if (generated.length === 0) return sources.length === 0 ? [] : ["Every source table has a seed or a fixture."];
  return [
    `${counted(generated.length, "source table")} will get generated rows:`,
    ...generated.slice(0, NAMES_SHOWN).map((name) => `  ${name}`),
    ...(generated.length > NAMES_SHOWN ? [`  and ${generated.length - NAMES_SHOWN} more`] : []),
    `To choose their rows yourself, run \`dbt-gate fixtures\` and edit the files in ${FIXTURES_FOLDER}/.`,
  ];
}

/** What the workflow must give, whether or not this shell has it. */
function aboutSettings(settings: readonly RequiredSetting[]): string[] {
  const [variables = [], vars = []] = ["env_var", "var"].map((kind) => settings.filter((one) => one.kind === kind));
  const listed = (some: readonly RequiredSetting[]): string[] =>
    some.map(({ name, location }) => `  ${name}${location ? ` (${describeLocation(location)})` : ""}`);
  const lines: string[] = [];
  if (variables.length > 0) {
    lines.push(
      `The project needs ${counted(variables.length, "environment variable")}. Set each under \`env\` in the workflow; a made-up value will often do:`,
      ...listed(variables),
    );
  }
  const withheld = variables.map(({ name }) => name).filter((name) => !name.startsWith("DBT_"));
  if (withheld.length > 0) lines.push(`Templates may read those only with \`allow-env: ${withheld.join(" ")}\`.`);
  if (vars.length > 0)
    lines.push(`The project needs ${counted(vars.length, "var")}. Give each in the \`vars\` input:`, ...listed(vars));
  return lines;
}

function aboutProject(project: Project | undefined, place: string): string {
  if (!project) return `Found a project in ${place}. It cannot be read until it has the settings below.`;
  const models = [...project.nodes.values()].filter((node) => node.kind === "model");
  return `Found the project ${project.root.name} in ${place}, with ${counted(models.length, "model")}.`;
}

/** Writes the workflow at the top of the repository, unless there is one. */
export function init(options: Options, host: Host): Promise<TextOutput> {
  if (!/^[\w./@-]+$/.test(options.action))
    throw new UserError("`action` must be as it stands after `uses:`, such as acme/dbt-gate@v1.");
  return withRun({ command: "parse" }, options, host, async (run) => {
    const project = await run.load().catch((error: unknown) => {
      if (error instanceof MissingSettings) return undefined;
      throw error;
    });
    const { root, directory, inRepository } = run.workTree;
    const shown = relative(".", join(root, WORKFLOW_FILE));
    const exists = existsSync(join(root, WORKFLOW_FILE));
    if (!exists) writeOutput(openWorkTree(root), WORKFLOW_FILE, workflowFor(options.action, directory));
    const lines = [
      aboutProject(project, directory || (inRepository ? "the repository's root" : "this folder")),
      exists ? `${shown} exists already, and was left as it is.` : `Wrote ${shown}.`,
      ...(!exists && options.action.startsWith("OWNER/")
        ? ["In it, replace OWNER with the account that hosts dbt-gate."]
        : []),
      ...aboutSettings(run.required.list(project?.nodes)),
      ...(project ? [...aboutSources(project), ...(await aboutReach(options, host))] : []),
      ...(inRepository ? [] : ["This is no git repository yet. GitHub reads .github/ only at a repository's root."]),
      "Commit the workflow. After its first run, make the check `dbt-gate` required in the branch's rules.",
    ];
    return { lines, notices: run.notices };
  });
}
