import type { OptionName, Options } from "../options/options.ts";
import type { Host } from "../runtime/host.ts";
import type { BuildCommand } from "./build-selection.ts";
import type { CommandOutput } from "./output.ts";

export interface CommandSpec {
  /** As typed, such as `source freshness`. */
  readonly name: string;
  readonly alias?: string;
  readonly argument?: string;
  readonly about: string;
  /** The flags that `--help` shows. Every command accepts them all, so that one list of flags serves a whole script. */
  readonly flags: readonly OptionName[];
  /** It judges a change, which must not choose its own options, so it does not get the work tree's `dbt-gate.yml`. */
  readonly judges?: true;
  /** Each command loads only the code that it needs. */
  run(options: Options, host: Host, args: readonly string[]): Promise<CommandOutput>;
}

const PLACE: readonly OptionName[] = ["projectDir", "targetPath"];
const READING: readonly OptionName[] = [...PLACE, "dialect", "vars", "target", "noDeps", "quiet"];
const SELECTING: readonly OptionName[] = [...READING, "select", "exclude", "selector", "indirectSelection", "base"];
const DATABASE: readonly OptionName[] = [
  "engine",
  "postgresUrl",
  "templateDatabase",
  "setupSql",
  "threads",
  "queryTimeout",
  "keepDatabase",
];
const RUNNING: readonly OptionName[] = [...SELECTING, ...DATABASE, "storeFailures", "failFast", "warnError"];

function asInDbt(name: BuildCommand, about: string): CommandSpec {
  return {
    name,
    about,
    flags: [...RUNNING, "resourceType", "fullRefresh", "generateSources"],
    run: async (options, host) => (await import("./build.ts")).build(name, options, host),
  };
}

export const COMMANDS: readonly CommandSpec[] = [
  {
    name: "check",
    about: "The gate: build and test what changed since --base, or everything without it.",
    flags: [...RUNNING, "freshness", "failOn", "blockOn", "accept", "minCoverage", "showValues", "shard", "watch"],
    judges: true,
    run: async (options, host) => (await import("../check/check.ts")).check(options, host),
  },
  asInDbt("build", "Build seeds, models and snapshots, and test each before its children."),
  asInDbt("run", "Build models."),
  asInDbt("test", "Run data tests and unit tests."),
  asInDbt("seed", "Load seeds."),
  asInDbt("snapshot", "Take snapshots."),
  asInDbt("source freshness", "Check how old the newest row of each source is."),
  {
    name: "show",
    about: "Print the first rows of the selected nodes, or of --inline SQL. What they read is built first.",
    flags: [...READING, "select", "exclude", "selector", "inline", "limit", "output", ...DATABASE, "generateSources"],
    run: async (options, host) => (await import("./show.ts")).show(options, host),
  },
  {
    name: "ls",
    alias: "list",
    about: "List the selected nodes.",
    flags: [...SELECTING, "resourceType", "output"],
    run: async (options, host) => (await import("./list.ts")).list(options, host),
  },
  {
    name: "lineage",
    argument: "<model.column>",
    about: "Show where a column comes from, and the columns, tests, metrics and exposures that it feeds.",
    flags: [...READING, ...DATABASE, "output", "showValues"],
    run: async (options, host, [column = ""]) => (await import("./lineage.ts")).lineage(column, options, host),
  },
  {
    name: "compile",
    about: "Write each node's SQL to target/compiled.",
    flags: [...SELECTING, ...DATABASE],
    run: async (options, host) => (await import("./compile.ts")).compile(options, host),
  },
  {
    name: "deps",
    about: "Install the project's packages, and write package-lock.yml.",
    flags: READING,
    run: async (options, host) => (await import("./deps.ts")).deps(options, host),
  },
  {
    name: "docs generate",
    about: "Write the project's documentation page, manifest.json and catalog.json.",
    flags: [...SELECTING, ...DATABASE],
    run: async (options, host) => (await import("./docs-generate.ts")).generateDocs(options, host),
  },
  {
    name: "docs serve",
    about: "Serve that page on this machine alone, and generate it again after an edit.",
    flags: [...SELECTING, ...DATABASE, "port"],
    run: async (options, host) => (await import("./docs-serve.ts")).serveDocs(options, host),
  },
  {
    name: "init",
    about: "Write the GitHub workflow, and say how much of the project can be checked.",
    flags: [...READING, "engine", "postgresUrl", "setupSql", "action"],
    run: async (options, host) => (await import("./init.ts")).init(options, host),
  },
  {
    name: "merge",
    argument: "<reports...>",
    about: "Join the reports of shards, given as files or folders, into one report and verdict.",
    flags: [...PLACE, "failOn", "blockOn", "accept", "minCoverage"],
    judges: true,
    run: async (options, host, paths) => (await import("./merge.ts")).merge(paths, options, host),
  },
  {
    name: "fixtures",
    about: "Write the generated rows of source tables to fixtures/, to edit. No file is overwritten.",
    flags: [...READING, "select", "exclude", "selector", "engine", "postgresUrl", "setupSql", "from"],
    run: async (options, host) => (await import("./fixtures.ts")).writeFixtures(options, host),
  },
  {
    name: "query",
    argument: "<sql>",
    about: "Run SQL on the database that --keep-database kept. It may use ref() and macros.",
    flags: [...READING, "engine", "postgresUrl"],
    run: async (options, host, [sql = ""]) => (await import("./query.ts")).query(sql, options, host),
  },
  {
    name: "clean",
    about: "Remove the kept database and the output in target.",
    flags: [...PLACE, "postgresUrl"],
    run: async (options, host) => (await import("./clean.ts")).clean(options, host),
  },
];
