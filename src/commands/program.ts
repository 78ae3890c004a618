import { Command, Option } from "commander";
import { version } from "../../package.json";
import {
  flagName,
  OPTION_SPECS,
  type OptionName,
  type OptionSpec,
  type Options,
  readOptions,
} from "../options/options.ts";
import { COMMANDS, type CommandSpec } from "./index.ts";

export interface CommandLine {
  readonly command: CommandSpec;
  readonly options: Options;
  readonly args: readonly string[];
}

function optionOf(name: OptionName, { type, about, short }: OptionSpec): Option {
  const value = { flag: "", value: " <value>", list: " <values...>" }[type.shape];
  const choices = type.choices ? ` [${type.choices.join(", ")}]` : "";
  const fallback = type.shape === "value" && type.fallback !== undefined ? ` (default: ${type.fallback})` : "";
  const option = new Option(`${short ? `-${short}, ` : ""}--${flagName(name)}${value}`, about + choices + fallback);
  // To commander, `--no-deps` would switch off an option named `deps`.
  option.negate = false;
  return option;
}

/** Every command accepts all flags, and its help lists those in `shown`. */
function addFlags(command: Command, shown: readonly OptionName[]): void {
  for (const [name, spec] of OPTION_SPECS)
    if (spec.only !== "action") command.addOption(optionOf(name, spec).hideHelp(!shown.includes(name)));
}

function aboutGroup(group: string): string {
  const members = COMMANDS.filter(({ name }) => name.startsWith(`${group} `));
  return members.map(({ name, about }) => `${name}: ${about}`).join("\n");
}

/** What to add to a usage error, for those who type what they would to dbt. */
function hintFor({ name }: CommandSpec, argv: readonly string[]): string {
  if (argv.some((word) => /^--profiles?\b/.test(word))) return "No profile is read: each run makes its own database.";
  if (argv.some((word) => /^--(state|defer)\b/.test(word))) return "No manifest is needed: compare with --base BRANCH.";
  if (argv.some((word) => /^(-m|--models?)$/.test(word))) return "Choose nodes with --select.";
  return `\`dbt-gate ${name} --help\` lists what it takes.`;
}

/** The command and its options. On `--help`, `--version` or a usage error, commander prints and throws. */
export function parseCommandLine(argv: readonly string[]): CommandLine | undefined {
  let parsed: CommandLine | undefined;
  const program = new Command("dbt-gate")
    .description(
      "Builds and tests a dbt project on a throwaway Postgres. Each flag can also be a variable, such as DBT_GATE_ENGINE.",
    )
    .version(version)
    .showHelpAfterError("`dbt-gate --help` lists the commands.")
    .exitOverride();
  for (const command of COMMANDS) {
    const [first = "", second] = command.name.split(" ");
    const group = (): Command =>
      program.commands.find((known) => known.name() === first) ?? program.command(first).description(aboutGroup(first));
    const own = (second === undefined ? program.command(first) : group().command(second)).description(command.about);
    own.showHelpAfterError(hintFor(command, argv));
    if (command.alias) own.alias(command.alias);
    if (command.argument) own.argument(command.argument);
    // Only the command that was typed needs its flags, and making them all is slow.
    if (argv.includes(first) || argv.includes(command.alias ?? first)) addFlags(own, command.flags);
    own.action(() => {
      const given = own.opts<Partial<Record<OptionName, string | string[] | true>>>();
      parsed = {
        command,
        options: readOptions((name) => [given[name] ?? []].flat().map(String), process.env),
        args: own.args,
      };
    });
  }
  program.parse(argv, { from: "user" });
  return parsed;
}
