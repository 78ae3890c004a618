import { exec } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { promisify } from "node:util";
import { load } from "js-yaml";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { elementsOf, render, textOf } from "../report/rendered.ts";
import { prepareStep, push } from "../support/action.ts";
import { bundled, cli, node, readJson } from "../support/gate.ts";
import { startGitHub } from "../support/github.ts";
import { startPostgres } from "../support/postgres.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";
import { blocksOf, example, filesIn, harmlessEdits, PAGES, read } from "./manual.ts";

const SECRET = "token-of-the-manual";

let server: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  server = await startPostgres();
  await server.query(`create schema app;
    create table app.accounts (id bigint, email text, country text, created_at timestamptz, deleted_at timestamptz);
    create schema billing;
    create table billing.subscriptions (id bigint, account_id bigint, plan_id int, seats int, status text)`);
});
afterAll(() => server.stop());

const withOurServer = (text) => text.replace(/postgres:\/\/\S+/g, server.url);
const commandsOf = (page) =>
  blocksOf(page).flatMap(({ language, text }) => (language === "sh" ? text.trim().split(/(?<!\\)\n/) : []));
const isOurs = (command) => command.startsWith("dbt-gate ");

/** Runs a line as a shell does with the CLI installed, and throws unless it succeeds. */
async function shell(cwd, command, variables = {}) {
  const env = { ...process.env, DBT_GATE_POSTGRES_URL: server.url, XDG_CACHE_HOME: makeFolder(), ...variables };
  const line = withOurServer(command).replace(/^dbt-gate/, `"${process.execPath}" "${bundled("cli.js")}"`);
  const { stdout, stderr } = await promisify(exec)(line, { cwd, env });
  return stdout + stderr;
}

/** A copy of an example, on a branch that changes it. */
function changedCopy(name, more = {}) {
  const files = example(name);
  const repository = makeRepository({ ...files, ".gitignore": "target\n", ...more });
  repository.branch("change", harmlessEdits(files));
  return repository;
}

/** Makes the manual's private package a repository on disk, whose path holds the secret as its address does. */
function withOurPackage(text) {
  if (!text.includes("git:")) return text;
  const [shared, folder] = [makeRepository({ "dbt_project.yml": "name: shared\n" }), makeFolder()];
  shared.git("tag", /revision: (\S+)/.exec(text)[1]);
  cpSync(shared.root, join(folder, SECRET + /@[^"]+/.exec(text)[0]), { recursive: true });
  return text.replaceAll("https://", `file://${folder}/`);
}

describe.each(PAGES)("%s", (page) => {
  const blocks = blocksOf(page);
  const files = blocks.filter(({ file }) => file);
  const commands = commandsOf(page);

  test("its links and pictures lead somewhere", () => {
    const { links, all } = render(read(page));
    const pictures = all("img").map(({ attrs }) => attrs.find(({ name }) => name === "src").value);
    const headingsOf = (path) =>
      elementsOf(render(read(path)).root)
        .filter(({ tagName }) => /^h\d$/.test(tagName))
        .map((heading) =>
          textOf(heading)
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .replaceAll(" ", "-"),
        );
    const isBroken = (link) => {
      const [file, anchor] = link.split("#");
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor !== undefined && !headingsOf(path).includes(anchor));
    };
    expect([...links, ...pictures].filter((link) => !/^\w+:/.test(link) && isBroken(link))).toEqual([]);
  });

  test("its YAML and SQL say which file they are, and the scripts that it names exist", () => {
    const isLoose = ({ language, file, isWorkflow }) => /yaml|sql/.test(language) && !file && !isWorkflow;
    expect(blocks.filter(isLoose)).toEqual([]);
    const named = (pattern) => [...read(page).matchAll(pattern)].map(([, name]) => name);
    expect(named(/\b(?:node|bash) ([\w./-]+\/[\w.-]+)/g).filter((path) => !existsSync(path))).toEqual([]);
    expect(Object.keys(readJson("package.json").scripts)).toEqual(expect.arrayContaining(named(/npm run (\w+)/g)));
  });

  test.runIf(files.length > 0 || commands.some(isOurs))("its files build and its commands succeed", async () => {
    const written = Object.fromEntries(files.map(({ file, text }) => [file, withOurPackage(text)]));
    const { root } = changedCopy(page.includes("source-data") ? "warehouse" : "shop", written);
    for (const command of [...(files.length > 0 ? ["dbt-gate build"] : []), ...commands.filter(isOurs)]) {
      const output = await shell(root, command, { DBT_ENV_SECRET_GIT_TOKEN: SECRET });
      expect(output, command).not.toMatch(/matches nothing|Note:|WARN/);
    }
  });
});

test("the demo's change is refused, for both of its bugs", async () => {
  const target = makeFolder();
  const env = { ...process.env, DBT_GATE_CLI: bundled("cli.js"), DBT_GATE_POSTGRES_URL: server.url };
  const { code, stdout } = await node(["examples/demo.mjs", "--target-path", target], { env });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/FAIL unique_orders_order_id.*sums to 100 times/s)]);
});

test.each([
  ["shop", []],
  ["warehouse", ["fixture", "generated", "generated"]],
  ["snowflake", ["fixture", "generated"]],
  ["bigquery", ["generated", "generated"]],
])("examples/%s passes, and every test sees rows", async (name, origins) => {
  const { report } = await cli(makeFolder(example(name)), ["check"]);
  expect([report.verdict, report.results.filter(({ vacuous }) => vacuous)]).toEqual(["pass", []]);
  expect(report.results.filter(({ status }) => !["success", "pass", "no-op"].includes(status))).toEqual([]);
  expect(report.sources.map(({ origin }) => origin).sort()).toEqual(origins);
});

test("the GitLab job leaves the files that it uploads", async () => {
  const { script, artifacts } = load(read("examples/gitlab-ci.yml"))["dbt-gate"];
  const repository = changedCopy("shop");
  const variables = {
    CI_MERGE_REQUEST_DIFF_BASE_SHA: repository.git("rev-parse", "main"),
    DBT_GATE_ENGINE: "pglite",
    DBT_GATE_POSTGRES_URL: "",
  };
  // The first line installs the CLI, which has tests of its own.
  for (const command of script.slice(1))
    expect(await shell(repository.root, command, variables)).toContain("the same logic");
  for (const path of [...artifacts.paths, artifacts.reports.junit])
    expect(existsSync(join(repository.root, path)), path).toBe(true);
});

describe("workflows", () => {
  const isGate = ({ uses }) => /^(\.\/|OWNER\/dbt-gate@v1)$/.test(uses);

  /** The inputs of a step, with GitHub's expressions filled in. */
  function inputsOf(step, values) {
    const known = { "github.server_url": "https://github.example", "github.repository": "acme/shop", ...values };
    const fill = (_, name) => ({ "github.run_id": 1, "inputs.select": "", ...known })[name] ?? expect.unreachable(name);
    const entries = Object.entries(step.with ?? {});
    return Object.fromEntries(entries.map(([name, text]) => [name, String(text).replace(/\$\{\{ (\S+) \}\}/g, fill)]));
  }

  /** Each job once for each value of its matrix, in the order in which they are written. */
  function runsOf(workflow) {
    return Object.values(load(workflow).jobs).flatMap(({ steps, strategy }) => {
      const [name, values = [""]] = Object.entries(strategy?.matrix ?? {})[0] ?? [];
      return values.map((value) => ({ steps, values: { [`matrix.${name}`]: value } }));
    });
  }

  async function runGate(origin, github, event, inputs, workspace) {
    expect(Object.keys(load(read("action.yml")).inputs)).toEqual(expect.arrayContaining(Object.keys(inputs)));
    const given = { ...inputs, "postgres-url": withOurServer(inputs["postgres-url"] ?? server.url) };
    const env = workspace && { GITHUB_WORKSPACE: workspace };
    const { step, options } = prepareStep(origin, github, { ...event, inputs: given, env });
    const { code, stdout } = await node([bundled("action.js")], { ...options, cwd: workspace ?? options.cwd });
    expect([code, step.outputs().verdict], stdout).toEqual([0, "pass"]);
    return Object.entries(step.outputs());
  }

  async function expectToComment(workflow) {
    const runs = runsOf(workflow);
    const folders = new Set(
      runs.map(({ steps, values }) => inputsOf(steps.find(isGate), values)["project-dir"] ?? "."),
    );
    const projects = [...folders].map((folder) => example(/warehouse/.test(folder) ? "warehouse" : "shop", folder));
    const files = Object.assign({}, ...projects);
    const [origin, github, artifacts] = [makeRepository(files), await startGitHub(), makeFolder()];
    const event = push(origin, github, harmlessEdits(files));
    for (const { steps, values } of runs) {
      const bare = steps.some(({ uses }) => uses.includes("checkout")) ? undefined : makeFolder();
      for (const step of steps) {
        const inputs = inputsOf(step, values);
        if (step.uses.includes("upload-artifact")) {
          const inside = extname(inputs.path) ? basename(inputs.path) : "";
          cpSync(inputs.path, join(artifacts, inputs.name ?? "", inside), { recursive: true });
        }
        if (step.uses.includes("download-artifact")) cpSync(artifacts, join(bare, inputs.path), { recursive: true });
        for (const [name, value] of isGate(step) ? await runGate(origin, github, event, inputs, bare) : [])
          values[`steps.${step.id}.outputs.${name}`] = value;
      }
    }
    const passed = expect.stringContaining("passed: the same logic");
    expect(github.comments.map(({ body }) => body)).toEqual([...folders].map(() => passed));
    return { artifacts, comments: github.comments };
  }

  test.each([
    ...PAGES.flatMap((page) => blocksOf(page).flatMap(({ isWorkflow, text }) => (isWorkflow ? [[page, text]] : []))),
    ...[...filesIn("examples/workflows"), ".github/workflows/examples.yml"].map((path) => [path, read(path)]),
  ])("%s leaves one comment for each project", async (_, workflow) => {
    await expectToComment(workflow);
  });

  test("so does the one that init writes, which uploads report.html and links to it", async () => {
    const { root } = makeRepository(example("warehouse", "warehouse"));
    await cli(root, ["init"]);
    const { artifacts, comments } = await expectToComment(read(join(root, ".github/workflows/dbt-gate.yml")));
    expect(read(join(artifacts, "report.html"))).toMatch(/^<!doctype html>/i);
    expect(comments[0].body).toContain("[full report](https://github.example/acme/shop/actions/runs/1#artifacts)");
  });
});
