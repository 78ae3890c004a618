"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  CONFIG_FILE: () => CONFIG_FILE,
  OPTIONS: () => OPTIONS,
  OPTION_SPECS: () => OPTION_SPECS,
  flagName: () => flagName,
  readOptions: () => readOptions,
  withSettings: () => withSettings
});
module.exports = stdin_exports;
var import_report_model_shared = require("./report-model.shared.js");
var import_suggest_shared = require("./suggest.shared.js");
var import_sql_dialect_titles_shared = require("./sql-dialect-titles.shared.js");
var import_errors_shared = require("./errors.shared.js");
var TEXT = { type: "string" };
var oneOrMany = (items) => ({ type: ["array", "string"], items });
function single(fallback, read) {
  return { shape: "value", schema: TEXT, fallback, read: (texts, name) => read(texts.at(-1) ?? "", name) };
}
function list(separator, read) {
  const split = (text2) => text2.split(separator).map((part) => part.trim()).filter(Boolean);
  return {
    shape: "list",
    schema: oneOrMany(TEXT),
    fallback: [],
    read: (texts, name) => texts.flatMap(split).map((part) => read(part, name))
  };
}
function pick(choices2, text2, name) {
  const choice2 = choices2.find((known) => known === text2.toLowerCase());
  if (choice2 !== void 0) return choice2;
  throw new import_errors_shared.UserError(
    `\`${name}\` cannot be \`${text2}\`.${(0, import_suggest_shared.didYouMean)(text2.toLowerCase(), choices2)} It takes ${choices2.join(", ")}.`
  );
}
function cleanPath(text2) {
  return text2.replace(/^"(.*)"$/, "$1").replaceAll("\\", "/");
}
var flag = {
  ...single(
    false,
    (text2, name) => ["true", "yes", "1"].includes(pick(["true", "false", "yes", "no", "1", "0"], text2, name))
  ),
  shape: "flag",
  schema: { type: "boolean" }
};
function text(fallback) {
  return single(fallback, (given) => given);
}
function path(fallback) {
  return single(fallback, cleanPath);
}
function choice(choices2, fallback) {
  return { ...single(fallback, (given, name) => pick(choices2, given, name)), choices: choices2, schema: { enum: choices2 } };
}
function choices(known) {
  return {
    ...list(/[\s,]+/, (given, name) => pick(known, given, name)),
    choices: known,
    schema: oneOrMany({ enum: known })
  };
}
function number(least, most, fallback) {
  const type = single(fallback, (given, name) => {
    const value = Number(given.replace(/%$/, ""));
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new import_errors_shared.UserError(`\`${name}\` must be a whole number from ${least} to ${most}, but it is \`${given}\`.`);
  });
  return { ...type, schema: { type: "integer", minimum: least, maximum: most } };
}
var mapping = { ...text(void 0), schema: { type: "object" } };
var selectors = list(/\s+/, (given) => given);
var names = list(/[\s,]+/, (given) => given);
var paths = list(/\n/, cleanPath);
var shard = single(void 0, (given, name) => {
  const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(given)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new import_errors_shared.UserError(`\`${name}\` must be a part and the number of parts, such as 2/4, but it is \`${given}\`.`);
});
var CONFIG_FILE = "dbt-gate.yml";
var SECRET = "it may hold a secret. Give it as an input, flag or variable";
var PER_RUN = "it belongs to one run. Give it as an input, flag or variable";
var RESOURCE_TYPES = "model seed snapshot test unit_test source exposure analysis function metric semantic_model saved_query default all".split(
  " "
);
var OPTIONS = {
  projectDir: {
    notInFile: "the file is found by it",
    type: path(void 0),
    about: "The folder that holds dbt_project.yml. The default is the one project in, below or around the current folder."
  },
  base: {
    type: text(void 0),
    about: "The branch or commit to compare with. The Action takes it from the event."
  },
  select: { type: selectors, short: "s", about: "Run only these nodes, in dbt's selection syntax." },
  exclude: { type: selectors, about: "Leave these nodes out." },
  selector: { type: text(void 0), about: "Run the nodes of this entry in selectors.yml." },
  indirectSelection: {
    type: choice(["eager", "cautious", "buildable", "empty"], "eager"),
    about: "Which tests come along with the selected nodes."
  },
  resourceType: { type: choices(RESOURCE_TYPES), only: "cli", about: "Keep only these kinds of node." },
  output: {
    fromHead: "always",
    type: choice(["selector", "name", "path", "json"], "selector"),
    only: "cli",
    about: "How ls shows a node. For lineage and show, json."
  },
  inline: {
    notInFile: PER_RUN,
    type: text(void 0),
    only: "cli",
    about: "For show: SQL to run in place of a node. It may use ref() and macros."
  },
  limit: {
    fromHead: "always",
    type: number(-1, 1e6, 5),
    only: "cli",
    about: "How many rows show prints. With -1, all."
  },
  dialect: {
    fromHead: "new-project",
    type: choice(["auto", "postgres", ...import_sql_dialect_titles_shared.WAREHOUSES], "auto"),
    about: "The warehouse that the project is written for. Its SQL is translated to Postgres."
  },
  vars: { type: mapping, fromHead: "new-project", about: "Values for var(), as a YAML mapping." },
  target: {
    type: text("ci"),
    short: "t",
    fromHead: "new-project",
    about: "The value of target.name. No profile is read."
  },
  targetPath: {
    type: path(void 0),
    about: "Where output goes, from the project's folder. The default is target."
  },
  threads: { type: number(1, 64, 4), fromHead: "always", about: "How many connections work at once." },
  storeFailures: { type: flag, about: "Keep the failing rows of every test in the database." },
  fullRefresh: {
    fromHead: "always",
    type: flag,
    short: "f",
    only: "cli",
    about: "Rebuild incremental models and seeds in a kept database."
  },
  failFast: { type: flag, short: "x", about: "Skip all that is left after the first failure." },
  warnError: { type: flag, about: "Turn the warnings of tests and templates into failures." },
  quiet: { type: flag, short: "q", fromHead: "always", only: "cli", about: "Print only results and errors." },
  engine: {
    type: choice(["auto", "server", "local", "pglite", "pg-mem"], "auto"),
    about: "Which Postgres runs the project."
  },
  postgresUrl: {
    type: text(void 0),
    notInFile: SECRET,
    about: "A server on which to make the throwaway database."
  },
  templateDatabase: { type: text(void 0), about: "A database on that server to clone, for its source tables." },
  setupSql: {
    type: paths,
    fromHead: "new-project",
    about: "SQL files or globs, one a line, that run first. Plain pg_dump output works."
  },
  generateSources: {
    fromHead: "always",
    type: flag,
    only: "cli",
    about: "Generate rows for source tables that have none, as check always does."
  },
  from: {
    notInFile: SECRET,
    type: text(void 0),
    only: "cli",
    about: "For fixtures: dbt's catalog.json, or the URL of a Postgres database, to take column names and types from. No row is read."
  },
  freshness: { type: flag, about: "Check the freshness of the sources that the run reads." },
  queryTimeout: { type: number(1, 86400, 300), about: "The seconds that one statement may take." },
  failOn: { type: choice(["error", "warn", "new-error", "never"], "error"), about: "What fails the gate." },
  blockOn: { type: choices(import_report_model_shared.FINDING_KINDS), about: "Kinds of finding that fail the gate too." },
  accept: {
    type: names,
    only: "cli",
    notInFile: "it belongs to one change. Give the ids in its description, or as a flag",
    about: "The ids of findings that are meant, and so do not fail the gate."
  },
  minCoverage: {
    type: number(0, 100, void 0),
    about: "Fail when a smaller percentage of the models has a test."
  },
  showValues: { type: flag, about: "Show values in reports even when rows came from outside the repository." },
  shard: {
    type: shard,
    notInFile: PER_RUN,
    about: "Run one part of the selection, such as 2/4, for merge to join."
  },
  noDeps: { type: flag, fromHead: "new-project", about: "Use dbt_packages as it is, and fetch nothing." },
  keepDatabase: {
    fromHead: "always",
    type: flag,
    only: "cli",
    about: "Keep the database, and reuse it in the next run with this flag."
  },
  watch: {
    notInFile: PER_RUN,
    type: flag,
    only: "cli",
    about: "Run check again whenever a file of the project is saved."
  },
  port: {
    type: number(0, 65535, 8080),
    fromHead: "always",
    only: "cli",
    about: "The port on which docs serve listens."
  },
  action: {
    type: text("OWNER/dbt-gate@v1"),
    fromHead: "always",
    only: "cli",
    about: "What init writes after uses: in the workflow."
  },
  allowEnv: {
    type: names,
    only: "action",
    about: "Environment variables that env_var() may read, besides DBT_*."
  },
  githubToken: {
    notInFile: SECRET,
    type: text(void 0),
    only: "action",
    about: "The token for the comment, the status and a missing base commit."
  },
  comment: {
    type: choice(["always", "on-failure", "never"], "always"),
    only: "action",
    about: "When to comment on the pull request."
  },
  statusContext: { type: text(void 0), only: "action", about: "Also set a commit status of this name." },
  acceptLabel: {
    type: text(void 0),
    only: "action",
    about: "A label that accepts the findings that the pull request has when it is set."
  },
  acceptBy: {
    type: choice(["author", "reviewer", "nobody"], "author"),
    only: "action",
    about: "Who may accept a finding by its id: the description's author, or only a reviewer who approves."
  },
  merge: {
    notInFile: PER_RUN,
    type: paths,
    only: "action",
    about: "Run nothing, and join the shards' reports in these folders into one comment and verdict."
  },
  reportUrl: {
    type: text(void 0),
    only: "action",
    about: "Where the workflow publishes report.html, for the comment's link."
  }
};
var OPTION_SPECS = Object.entries(OPTIONS);
function flagName(name) {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
function readOptions(given, environment) {
  const present = (texts) => texts.map((text2) => text2.trim()).filter(Boolean);
  const stated = /* @__PURE__ */ new Set();
  const entries = OPTION_SPECS.map(
    ([
      name,
      {
        type: { fallback, read }
      }
    ]) => {
      const variable = `DBT_GATE_${flagName(name).replaceAll("-", "_").toUpperCase()}`;
      const [own, fromVariable] = [present(given(name)), present([environment[variable] ?? ""])];
      if (own.length + fromVariable.length > 0) stated.add(name);
      if (own.length > 0) return [name, read(own, flagName(name))];
      return [name, fromVariable.length > 0 ? read(fromVariable, variable) : fallback];
    }
  );
  return { ...Object.fromEntries(entries), stated };
}
function withSettings(options, settings, inAction) {
  const names2 = OPTION_SPECS.filter(
    ([name, { only }]) => name in settings && !options.stated.has(name) && only !== (inAction ? "cli" : "action")
  ).map(([name]) => name);
  const values = Object.fromEntries(names2.map((name) => [name, settings[name]]));
  return { ...options, ...values, stated: /* @__PURE__ */ new Set([...options.stated, ...names2]) };
}
