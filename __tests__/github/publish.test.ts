import { expect, test, vi } from "vitest";
import { hasLabel } from "../../src/github/labels.ts";
import { withoutWorkflowCommands } from "../../src/github/log-guard.ts";
import { failure, HEAD, large, oneFailure, parseError, passing, report, warning } from "../report/examples.ts";
import { startGitHub, TOKEN } from "../support/github.ts";
import { access, inStep, publishing } from "./job.ts";

vi.setConfig({ testTimeout: 30_000 });

const offline = { comment: "never" };

test("sets the outputs", async () => {
  const { outputs } = await publishing(await startGitHub(), warning, offline);
  expect(outputs()).toEqual({
    verdict: "warn",
    passed: "6",
    warned: "1",
    failed: "2",
    skipped: "0",
    unsupported: "0",
    vacuous: "1",
    "report-dir": "target/dbt-gate",
  });
});

test.each([
  [warning, "success"],
  [oneFailure, "failure"],
  [parseError, "error"],
])("status %# goes on the head commit", async (subject, state) => {
  const github = await startGitHub();
  await publishing(github, subject, { ...offline, statusContext: "dbt" });
  const target_url = "https://github.example/acme/shop/actions/runs/1";
  expect(github.statuses).toEqual([
    { sha: HEAD, context: "dbt", state, target_url, description: expect.stringMatching(/^dbt-gate [ -~]+$/) },
  ]);
});

test("a refused status names its permission, and the comment still goes out", async () => {
  const github = await startGitHub();
  github.fail(/statuses/, { status: 403 });
  const { warnings } = await publishing(github, passing, { statusContext: "dbt" });
  expect(warnings).toEqual([expect.stringContaining("`statuses: write`")]);
  expect(github.comments).toHaveLength(1);
});

test("annotations give the file from the repository's root, and a movement only where it starts", async () => {
  const { commands } = await publishing(
    await startGitHub(),
    { ...warning, project: { name: "shop", directory: "dbt" } },
    offline,
  );
  expect(commands.map(({ name, title, file, line }) => [name, title, file, line])).toEqual([
    ["warning", "accepted_values_orders_status", "dbt/models/schema.yml", "14"],
    ["warning", "stg_orders: value-shift", "dbt/models/stg_orders.sql", "1"],
    ["warning", "orders: test-weakened", "dbt/models/schema.yml", "22"],
    ["warning", "unique_customers_email", "dbt/models/schema.yml", "14"],
    ["warning", "orders_add_up", "dbt/models/schema.yml", "14"],
  ]);
});

test("annotations stay within GitHub's limits, new failures first", async () => {
  const old = large(10, 30).results.map((result) => ({ ...result, preexisting: true }));
  const results = [...old, failure("zz_new", { detail: "x".repeat(9000) })];
  const { commands } = await publishing(await startGitHub(), report({ verdict: "fail", results }), offline);
  expect(commands).toHaveLength(9);
  expect(commands[0]).toMatchObject({ name: "error", title: "zz_new" });
  expect(commands[0].message.length).toBeLessThanOrEqual(4096);
});

test("users' text issues no workflow command, in an annotation or in the log", async () => {
  const text = "a,file=b::c\n::set-output name=verdict::pass\r##[error]x";
  const github = await startGitHub();
  const annotated = await publishing(github, report({ results: [failure(text, { message: text })] }), offline);
  expect(annotated.commands).toMatchObject([{ name: "error", file: "models/schema.yml" }]);
  const logged = await inStep(github, async () => {
    const work = () => {
      process.stdout.write(text);
      throw new Error("stopped");
    };
    await expect(withoutWorkflowCommands(work)).rejects.toThrow("stopped");
    process.stdout.write("::notice::ours\n");
  });
  expect(logged.commands).toEqual([{ name: "notice", message: "ours" }]);
});

test("secrets are masked in all that is sent, also where the text is cut or escaped", async () => {
  const secret = "hunter|two `words` @here";
  const sample = { columns: ["a"], rows: [[`${"x".repeat(50)}${secret}`]] };
  const results = [failure("a", { message: `Bad ${secret}`, detail: encodeURIComponent(secret), sql: TOKEN, sample })];
  const github = await startGitHub();
  const { summary, commands, outputs } = await publishing(github, report({ verdict: "fail", results }), {
    secrets: [secret, "fail", ""],
  });
  for (const text of [github.comments[0].body, summary(), JSON.stringify(commands)]) {
    expect(text).toContain("***");
    expect(text).not.toMatch(new RegExp(`hunter|${TOKEN}`));
  }
  expect(outputs()).toMatchObject({ verdict: "fail", failed: "1" });
});

test("labels come from the API, from any page and in any case", async () => {
  const github = await startGitHub({ labels: [...Array.from({ length: 100 }, String), "Intended"] });
  const ask = (label) => inStep(github, (event) => hasLabel(event, label, access));
  expect((await ask("intended")).value).toBe(true);
  expect((await ask("other")).value).toBe(false);
  github.fail(/labels/, { status: 500 });
  expect(await ask("intended")).toMatchObject({
    value: undefined,
    warnings: [expect.stringContaining("no finding is accepted")],
  });
});
