// action.yml and the tables of the manual follow the one table of options. `npm test -- -u` writes them again.
import { markdownTable } from "markdown-table";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/commands/index.ts";
import { flagName, OPTION_SPECS } from "../../src/options/options.ts";
import { configSchema } from "../../src/options/schema.ts";

const OUTPUTS = {
  verdict: "pass, warn or fail.",
  passed: "How many nodes were built or passed over some rows.",
  warned: "How many tests warned.",
  failed: "How many nodes failed, whether or not they block.",
  skipped: "How many nodes were skipped behind a failure.",
  vacuous: "How many tests passed over no rows.",
  "report-dir": "The folder with report.json, report.md, report.html and junit.xml.",
};

const code = (text) => `\`${text}\``;

function described({ type, about }) {
  return type.choices ? `${about} ${type.shape === "list" ? "Any" : "One"} of ${type.choices.join(", ")}.` : about;
}

const defaultOf = ({ type }) => (type.shape === "list" ? "" : String(type.fallback ?? ""));

test("action.yml has every input and output", async () => {
  // An input has no default here, because one would hide its DBT_GATE_ variable.
  const inputs = OPTION_SPECS.filter(([, { only }]) => only !== "cli").flatMap(([name, spec]) => [
    `  ${flagName(name)}:`,
    `    description: ${JSON.stringify(described(spec) + (defaultOf(spec) && ` The default is ${defaultOf(spec)}.`))}`,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is an expression of GitHub's
    ...(name === "githubToken" ? ["    default: ${{ github.token }}"] : []),
  ]);
  const lines = [
    "name: dbt-gate",
    "description: Builds and tests the dbt models that a pull request changes on a throwaway Postgres, and says what moved.",
    "branding:",
    "  icon: check-circle",
    "  color: orange",
    "inputs:",
    ...inputs,
    "outputs:",
    ...Object.entries(OUTPUTS).flatMap(([name, about]) => [`  ${name}:`, `    description: ${about}`]),
    "runs:",
    "  using: node24",
    "  main: dist/action.js",
  ];
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../../action.yml");
});

test("the published schema has every option of the file", async () => {
  await expect(`${JSON.stringify(configSchema(), null, 2)}\n`).toMatchFileSnapshot("../../dbt-gate.schema.json");
});

test("the manual has every command, option and output", async () => {
  const table = (rows) => markdownTable(rows, { alignDelimiters: false });
  const place = { cli: "CLI", action: "Action" };
  const page = `# Commands, inputs and flags

## Commands

The Action runs \`check\`. The CLI has these, and \`dbt-gate COMMAND --help\` lists the flags of each.

${table([["Command", "What it does"], ...COMMANDS.map(({ name, argument, about }) => [code(`${name} ${argument ?? ""}`.trim()), about])])}

| Exit code | Meaning |
| - | - |
| 0 | The verdict is \`pass\` or \`warn\`. |
| 1 | The gate or a node failed. |
| 2 | The run could not be made: wrong usage, a project that does not parse, or no database. |

## Options

Each option is an input of the Action (\`fail-on: warn\`), a flag of the CLI (\`--fail-on warn\`) and a variable
(\`DBT_GATE_FAIL_ON=warn\`). An input or flag wins over the variable, and both over
[\`dbt-gate.yml\`](releases.md#dbt-gateyml). Spaces around a value, the letter case of a choice
and backslashes in a path do not matter.

${table([
  ["Option", "Only in", "Default", "What it does"],
  ...OPTION_SPECS.map(([name, spec]) => [
    [flagName(name), ...(spec.short ? [`-${spec.short}`] : [])].map(code).join(", "),
    place[spec.only] ?? "",
    defaultOf(spec) && code(defaultOf(spec)),
    described(spec).replaceAll("*", "\\*"),
  ]),
])}

## Outputs of the Action

${table([["Output", "Value"], ...Object.entries(OUTPUTS).map(([name, about]) => [code(name), about])])}
`;
  await expect(page).toMatchFileSnapshot("../../docs/options.md");
});
