// What users run from day to day, through the CLI and the Action.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { newProject, type Table } from "./builds.ts";
import { modelPath } from "./generate.ts";
import { type Command, median, ratio, run, seconds } from "./measure.ts";
import { type Bench, DIST, fromCold, gate, timeBareSql, timeDbt } from "./rivals.ts";

function commit(cwd: string): string {
  const git = (...args: string[]): string =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], {
      cwd,
      encoding: "utf8",
    }).trim();
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Edit");
  return git("rev-parse", "HEAD");
}

/** A GitHub that has no comments and accepts all. */
async function startGitHub(): Promise<string> {
  const server = createServer(({ method, url }, response) => {
    const body = method === "GET" && url?.includes("/comments") ? "[]" : '{"id": 1, "head": {}}';
    response.writeHead(200, { "content-type": "application/json" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function action({ scratch }: Bench, cwd: string, github: string, base: string, head: string): Command {
  const repo = { full_name: "bench/bench" };
  const event = {
    repository: repo,
    pull_request: { number: 1, head: { sha: head, repo }, base: { sha: base, ref: "main" } },
  };
  const file = (name: string, text = ""): string => {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  };
  const env = {
    "INPUT_GITHUB-TOKEN": "token-of-the-benchmark",
    INPUT_BASE: base,
    GITHUB_API_URL: github,
    GITHUB_REPOSITORY: repo.full_name,
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event)),
    GITHUB_SHA: head,
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary"),
  };
  return { program: process.execPath, args: [join(DIST, "action.js")], cwd, env };
}

export async function* uses(bench: Bench): Table {
  const row = async (name: string, command: Command, yardstick = "", length?: number): Promise<string[]> => {
    const time = await median(() => fromCold(command));
    return [name, seconds(time), yardstick && `${yardstick}: ${seconds(length)}`, length ? ratio(time, length) : ""];
  };
  const onServer = ["--postgres-url", bench.url];
  const large = newProject(bench, { shape: "layered", models: 1000 });
  await run(gate(large, ["build", ...onServer]));
  const bare = await timeBareSql(bench, large);
  const nodeStart = await median(async () => (await run({ program: process.execPath, args: ["-e", ""] })).seconds);
  const github = await startGitHub();
  yield ["run, on 1,000 models unless it says", "time", "yardstick", "times the yardstick"];

  const edits = [
    ["no dbt file changed", "README.md", "A line.\n", "a bare node start", nodeStart],
    ["one model changed, `local`", modelPath(401), "  and a.id <> 7\n", "bare SQL of the project", bare],
  ] as const;
  let base = commit(large);
  for (const [name, path, text, yardstick, length] of edits) {
    appendFileSync(join(large, path), text);
    const head = commit(large);
    yield await row(`\`check\`, ${name}`, gate(large, ["check", "--base", base]), yardstick, length);
    yield await row(`the Action, ${name}`, action(bench, large, github, base, head), yardstick, length);
    base = head;
  }
  for (const command of ["ls", "compile", "docs generate"])
    yield await row(`\`${command}\``, gate(large, [...command.split(" "), ...onServer]));
  const sourced = newProject(bench, { shape: "sources", models: 1000 });
  yield await row("`check` of all, on 200 generated sources", gate(sourced, ["check", ...onServer]));

  const tall = newProject(bench, { shape: "layered", models: 10, rows: 500_000 });
  const build = await median(() => fromCold(gate(tall, ["build", ...onServer])));
  const [before, first] = [commit(tall), join(tall, modelPath(0))];
  writeFileSync(first, readFileSync(first, "utf8").replace("a.amount", "a.amount * 100"));
  const check = gate(tall, ["check", "--base", before, ...onServer]);
  yield await row("`check` of 10 models, where five of 250,000 rows all move", check, "their `build`", build);
}

export async function* engines(bench: Bench): Table {
  yield ["`build` from cold", "10 models", "100 models", "times dbt's speed at 100"];
  const [small, medium] = [
    newProject(bench, { shape: "layered", models: 10 }),
    newProject(bench, { shape: "layered", models: 100 }),
  ];
  const theirs = await timeDbt(bench, medium);
  for (const engine of ["server", "local", "pglite"]) {
    const args = ["build", "--engine", engine, ...(engine === "server" ? ["--postgres-url", bench.url] : [])];
    const [first, second] = [
      await median(() => fromCold(gate(small, args))),
      await median(() => fromCold(gate(medium, args))),
    ];
    yield [`\`${engine}\``, seconds(first), seconds(second), ratio(theirs, second)];
  }
}
