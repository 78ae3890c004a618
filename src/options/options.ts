import { FINDING_KINDS } from "../report/model.ts";
import { WAREHOUSES } from "../sql/dialect.ts";
import * as type from "./types.ts";

export interface OptionSpec<T = unknown> {
  readonly type: type.OptionType<T>;
  readonly about: string;
  readonly short?: string;
  /** Where the option exists, when that is not in both. */
  readonly only?: "cli" | "action";
  /** Why `dbt-gate.yml` cannot hold it, if it cannot. */
  readonly notInFile?: string;
  /** When a check takes it from the head's `dbt-gate.yml`. All others could loosen the gate, and are read from the base. */
  readonly fromHead?: "always" | "new-project";
}

export const CONFIG_FILE = "dbt-gate.yml";
const SECRET = "it may hold a secret. Give it as an input, flag or variable";
const PER_RUN = "it belongs to one run. Give it as an input, flag or variable";

const RESOURCE_TYPES =
  "model seed snapshot test unit_test source exposure analysis function metric semantic_model saved_query default all".split(
    " ",
  );

/** Every flag and input, by its name in camel case. `action.yml`, `--help`, the schema and the manual follow this table. */
export const OPTIONS = {
  projectDir: {
    notInFile: "the file is found by it",
    type: type.path(undefined),
    about:
      "The folder that holds dbt_project.yml. The default is the one project in, below or around the current folder.",
  },
  base: {
    type: type.text(undefined),
    about: "The branch or commit to compare with. The Action takes it from the event.",
  },
  select: { type: type.selectors, short: "s", about: "Run only these nodes, in dbt's selection syntax." },
  exclude: { type: type.selectors, about: "Leave these nodes out." },
  selector: { type: type.text(undefined), about: "Run the nodes of this entry in selectors.yml." },
  indirectSelection: {
    type: type.choice(["eager", "cautious", "buildable", "empty"], "eager"),
    about: "Which tests come along with the selected nodes.",
  },
  resourceType: { type: type.choices(RESOURCE_TYPES), only: "cli", about: "Keep only these kinds of node." },
  output: {
    fromHead: "always",
    type: type.choice(["selector", "name", "path", "json"], "selector"),
    only: "cli",
    about: "How ls shows a node. For lineage and show, json.",
  },
  inline: {
    notInFile: PER_RUN,
    type: type.text(undefined),
    only: "cli",
    about: "For show: SQL to run in place of a node. It may use ref() and macros.",
  },
  limit: {
    fromHead: "always",
    type: type.number(-1, 1_000_000, 5),
    only: "cli",
    about: "How many rows show prints. With -1, all.",
  },
  dialect: {
    fromHead: "new-project",
    type: type.choice(["auto", "postgres", ...WAREHOUSES], "auto"),
    about: "The warehouse that the project is written for. Its SQL is translated to Postgres.",
  },
  vars: { type: type.mapping, fromHead: "new-project", about: "Values for var(), as a YAML mapping." },
  target: {
    type: type.text("ci"),
    short: "t",
    fromHead: "new-project",
    about: "The value of target.name. No profile is read.",
  },
  targetPath: {
    type: type.path(undefined),
    about: "Where output goes, from the project's folder. The default is target.",
  },
  threads: { type: type.number(1, 64, 4), fromHead: "always", about: "How many connections work at once." },
  storeFailures: { type: type.flag, about: "Keep the failing rows of every test in the database." },
  fullRefresh: {
    fromHead: "always",
    type: type.flag,
    short: "f",
    only: "cli",
    about: "Rebuild incremental models and seeds in a kept database.",
  },
  failFast: { type: type.flag, short: "x", about: "Skip all that is left after the first failure." },
  warnError: { type: type.flag, about: "Turn the warnings of tests and templates into failures." },
  quiet: { type: type.flag, short: "q", fromHead: "always", only: "cli", about: "Print only results and errors." },
  engine: {
    type: type.choice(["auto", "server", "local", "pglite", "pg-mem"], "auto"),
    about: "Which Postgres runs the project.",
  },
  postgresUrl: {
    type: type.text(undefined),
    notInFile: SECRET,
    about: "A server on which to make the throwaway database.",
  },
  templateDatabase: { type: type.text(undefined), about: "A database on that server to clone, for its source tables." },
  setupSql: {
    type: type.paths,
    fromHead: "new-project",
    about: "SQL files or globs, one a line, that run first. Plain pg_dump output works.",
  },
  generateSources: {
    fromHead: "always",
    type: type.flag,
    only: "cli",
    about: "Generate rows for source tables that have none, as check always does.",
  },
  from: {
    notInFile: SECRET,
    type: type.text(undefined),
    only: "cli",
    about:
      "For fixtures: dbt's catalog.json, or the URL of a Postgres database, to take column names and types from. No row is read.",
  },
  freshness: { type: type.flag, about: "Check the freshness of the sources that the run reads." },
  queryTimeout: { type: type.number(1, 86_400, 300), about: "The seconds that one statement may take." },
  failOn: { type: type.choice(["error", "warn", "new-error", "never"], "error"), about: "What fails the gate." },
  blockOn: { type: type.choices(FINDING_KINDS), about: "Kinds of finding that fail the gate too." },
  accept: {
    type: type.names,
    only: "cli",
    notInFile: "it belongs to one change. Give the ids in its description, or as a flag",
    about: "The ids of findings that are meant, and so do not fail the gate.",
  },
  minCoverage: {
    type: type.number(0, 100, undefined),
    about: "Fail when a smaller percentage of the models has a test.",
  },
  showValues: { type: type.flag, about: "Show values in reports even when rows came from outside the repository." },
  shard: {
    type: type.shard,
    notInFile: PER_RUN,
    about: "Run one part of the selection, such as 2/4, for merge to join.",
  },
  noDeps: { type: type.flag, fromHead: "new-project", about: "Use dbt_packages as it is, and fetch nothing." },
  keepDatabase: {
    fromHead: "always",
    type: type.flag,
    only: "cli",
    about: "Keep the database, and reuse it in the next run with this flag.",
  },
  watch: {
    notInFile: PER_RUN,
    type: type.flag,
    only: "cli",
    about: "Run check again whenever a file of the project is saved.",
  },
  port: {
    type: type.number(0, 65_535, 8080),
    fromHead: "always",
    only: "cli",
    about: "The port on which docs serve listens.",
  },
  action: {
    type: type.text("OWNER/dbt-gate@v1"),
    fromHead: "always",
    only: "cli",
    about: "What init writes after uses: in the workflow.",
  },
  allowEnv: {
    type: type.names,
    only: "action",
    about: "Environment variables that env_var() may read, besides DBT_*.",
  },
  githubToken: {
    notInFile: SECRET,
    type: type.text(undefined),
    only: "action",
    about: "The token for the comment, the status and a missing base commit.",
  },
  comment: {
    type: type.choice(["always", "on-failure", "never"], "always"),
    only: "action",
    about: "When to comment on the pull request.",
  },
  statusContext: { type: type.text(undefined), only: "action", about: "Also set a commit status of this name." },
  acceptLabel: {
    type: type.text(undefined),
    only: "action",
    about: "A label that accepts the findings that the pull request has when it is set.",
  },
  acceptBy: {
    type: type.choice(["author", "reviewer", "nobody"], "author"),
    only: "action",
    about: "Who may accept a finding by its id: the description's author, or only a reviewer who approves.",
  },
  merge: {
    notInFile: PER_RUN,
    type: type.paths,
    only: "action",
    about: "Run nothing, and join the shards' reports in these folders into one comment and verdict.",
  },
  reportUrl: {
    type: type.text(undefined),
    only: "action",
    about: "Where the workflow publishes report.html, for the comment's link.",
  },
} as const satisfies Record<string, OptionSpec>;

export type OptionName = keyof typeof OPTIONS;
export type Options = { readonly [Name in OptionName]: (typeof OPTIONS)[Name]["type"]["fallback"] } & {
  /** The options that were set, even if to their default. */
  readonly stated: ReadonlySet<OptionName>;
};

/** What `dbt-gate.yml` sets. */
export type Settings = Partial<Omit<Options, "stated">>;

export const OPTION_SPECS = Object.entries(OPTIONS) as [OptionName, OptionSpec][];

export function flagName(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** `given` has the flags or inputs. Each option can also be a variable, such as `DBT_GATE_ENGINE`. */
export function readOptions(given: (name: OptionName) => readonly string[], environment: NodeJS.ProcessEnv): Options {
  const present = (texts: readonly string[]): string[] => texts.map((text) => text.trim()).filter(Boolean);
  const stated = new Set<OptionName>();
  const entries = OPTION_SPECS.map(
    ([
      name,
      {
        type: { fallback, read },
      },
    ]) => {
      const variable = `DBT_GATE_${flagName(name).replaceAll("-", "_").toUpperCase()}`;
      const [own, fromVariable] = [present(given(name)), present([environment[variable] ?? ""])];
      if (own.length + fromVariable.length > 0) stated.add(name);
      if (own.length > 0) return [name, read(own, flagName(name))];
      return [name, fromVariable.length > 0 ? read(fromVariable, variable) : fallback];
    },
  );
  return { ...Object.fromEntries(entries), stated } as Options;
}

/** An input, flag or variable wins over the file. The Action and the CLI each leave out what only the other has. */
export function withSettings(options: Options, settings: Settings, inAction: boolean): Options {
  const names = OPTION_SPECS.filter(
    ([name, { only }]) => name in settings && !options.stated.has(name) && only !== (inAction ? "cli" : "action"),
  ).map(([name]) => name);
  const values = Object.fromEntries(names.map((name) => [name, settings[name]]));
  return { ...options, ...values, stated: new Set([...options.stated, ...names]) };
}
