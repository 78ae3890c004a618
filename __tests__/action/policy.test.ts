import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { push, runAction } from "../support/action.ts";
import { cli, PROJECT } from "../support/gate.ts";
import { startGitHub } from "../support/github.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const rows = (name, count) => ({ [`models/${name}.sql`]: `select n from generate_series(1, ${count}) n` });
const start = async () => [
  makeRepository({ ...PROJECT, ...rows("orders", 10), ...rows("visits", 10) }),
  await startGitHub(),
];
const as = (event, action, label = undefined) => ({
  ...event,
  payload: { ...event.payload, action, label: label && { name: label } },
});
const blocked = ({ report }) => [
  ...new Set(report.findings.filter(({ blocks }) => blocks).map(({ node }) => node.split(".").at(-1))),
];
const STRICT = { "block-on": "row-count", "accept-label": "intended" };

describe("the label", () => {
  async function labelled(inputs = STRICT) {
    const [origin, github] = await start();
    const run = (event) => runAction(origin, github, { ...event, inputs });
    const event = push(origin, github, rows("orders", 5));
    github.labels = ["intended"];
    expect((await run(as(event, "labeled", "Intended"))).outputs.verdict).toBe("warn");
    return { origin, github, event, run, pushed: (edits) => as(push(origin, github, edits), "synchronize") };
  }

  test("accepts its findings on later commits, and no others until it is set again", async () => {
    const { github, run, pushed } = await labelled();
    expect((await run(pushed({ "README.md": "Shop" }))).report.accepted_by_label).toBe("intended");
    const later = pushed(rows("visits", 5));
    for (const event of [later, later, as(later, "labeled", "other"), as(later, "reopened")])
      expect(blocked(await run(event))).toEqual(["visits"]);
    expect(github.comments[0].body).toContain("set it again");
    expect((await run(as(later, "labeled", "intended"))).code).toBe(0);
    expect(github.comments[0].body).not.toContain("set it again");
    expect(blocked(await run(pushed(rows("orders", 4))))).toEqual(["orders"]);
  });

  test("is not widened by another's comment, a broken push or a failed request", async () => {
    const { github, run, pushed } = await labelled();
    expect((await run(pushed({ "models/visits.sql": "{% if %}" }))).code).toBe(1);
    const later = pushed(rows("visits", 5));
    github.comments.unshift({
      id: 99,
      user: { login: "author" },
      body: `<!-- dbt-gate project=. run=1 reviewed=${github.headSha} -->\n`,
    });
    github.fail(/labels/, { status: 403, times: 1 });
    expect(blocked(await run(later))).toEqual(["orders", "visits"]);
    expect(blocked(await run(later))).toEqual(["visits"]);
  });

  test("accepts on its own run where no comment can be kept, and not once it is removed", async () => {
    const { github, event, run, pushed } = await labelled({ ...STRICT, comment: "never" });
    expect((await run(pushed(rows("visits", 5)))).code).toBe(1);
    github.labels = [];
    expect((await run(as(event, "labeled", "intended"))).code).toBe(1);
  });

  test("does not accept a later commit that its run checks out", async () => {
    const { origin, github, event } = await labelled();
    const { sha } = push(origin, github, rows("visits", 5));
    const old = { ...as(event, "labeled", "intended"), sha, env: { GITHUB_SHA: event.sha }, inputs: STRICT };
    expect(blocked(await runAction(origin, github, old))).toEqual(["visits"]);
  });
});

describe("merge", () => {
  async function shards(origin, github, event, inputs = {}) {
    const reports = makeFolder();
    for (const index of [1, 2]) {
      const { outputs } = await runAction(origin, github, { ...event, inputs: { ...inputs, shard: `${index}/2` } });
      cpSync(outputs["report-dir"], join(reports, String(index)), { recursive: true });
    }
    return reports;
  }
  const verdictOf = async (reports, ...flags) => (await cli(makeFolder(), ["merge", reports, ...flags])).report.verdict;

  test("judges by its own policy, with the label's and the merge queue's leave", async () => {
    const [origin, github] = await start();
    const event = push(origin, github, rows("orders", 5));
    const merge = await shards(origin, github, event);
    expect(await verdictOf(merge)).toBe("warn");
    expect(await verdictOf(merge, "--block-on", "fan-out")).toBe("warn");
    for (const flag of ["--block-on=row-count", "--fail-on=warn", "--min-coverage=50"])
      expect(await verdictOf(merge, flag)).toBe("fail");

    const codeOn = async (given) => (await runAction(origin, github, { ...given, inputs: { ...STRICT, merge } })).code;
    expect(await codeOn(event)).toBe(1);
    github.labels = ["intended"];
    expect(await codeOn(as(event, "labeled", "intended"))).toBe(0);
    expect(await codeOn({ event: "merge_group", sha: event.sha })).toBe(0);
  });

  test("keeps what the shards decided, unless it is told to be stricter", async () => {
    const [origin, github] = await start();
    const event = push(origin, github, { "tests/broken.sql": "select 1" });
    const lenient = await shards(origin, github, event, { "fail-on": "never" });
    expect([await verdictOf(lenient), await verdictOf(lenient, "--fail-on", "error")]).toEqual(["warn", "fail"]);
    expect(await verdictOf(await shards(origin, github, event), "--fail-on", "never")).toBe("fail");
  });

  test("records the label for shards that read it", async () => {
    const [origin, github] = await start();
    const blockedOn = async (event) => {
      const merge = await shards(origin, github, event, { ...STRICT, target: "prod" });
      return blocked(await runAction(origin, github, { ...event, inputs: { merge, "block-on": "row-count" } }));
    };
    github.labels = ["intended"];
    expect(await blockedOn(as(push(origin, github, rows("orders", 5)), "labeled", "intended"))).toEqual([]);
    expect(await blockedOn(as(push(origin, github, rows("visits", 5)), "synchronize"))).toEqual(["visits"]);
  });
});

describe("on issue_comment", () => {
  async function commented(options) {
    const [origin, github] = await start();
    const main = origin.git("rev-parse", "main");
    const { sha, payload } = push(origin, github, rows("orders", 5), options);
    github.pull = { ...payload.pull_request, mergeable: true, merge_commit_sha: sha };
    const run = (checkedOut, issue = { number: 7, pull_request: {} }) =>
      runAction(origin, github, {
        event: "issue_comment",
        sha: checkedOut,
        env: { GITHUB_SHA: main },
        payload: { action: "created", issue },
      });
    return { github, main, merge: sha, run };
  }

  test("the pull request's head or merge commit is compared with its base, and no other", async () => {
    const { github, main, merge, run } = await commented();
    for (const commit of [github.headSha, merge])
      expect((await run(commit)).report).toMatchObject({ verdict: "warn", scope: { base_commit: main } });
    expect(github.comments).toHaveLength(1);
    expect((await run(main)).summary).toContain("does not hold the commit");
    expect((await run(main, { number: 8 })).outputs.verdict).toBe("pass");
  });

  test("a fork is refused, and so is a pull request of which GitHub says nothing", async () => {
    const { github, run } = await commented({ fork: true });
    const refusal = (text) => ({ code: 1, report: undefined, summary: expect.stringContaining(text) });
    expect(await run(github.headSha)).toMatchObject(refusal("does not run a fork"));
    github.fail(/pulls/, { status: 403 });
    expect(await run(github.headSha)).toMatchObject(refusal("pull-requests: read"));
  });
});

test("each job of a matrix keeps its own comment, which names it and shows no var", async () => {
  const [origin, github] = await start();
  const event = push(origin, github, rows("orders", 5));
  const jobs = [{ target: "prod" }, { vars: "{key: hunter2}" }, { vars: "{key: hunter3}" }, { select: "orders" }, {}];
  for (const inputs of [...jobs, jobs[1], {}]) await runAction(origin, github, { ...event, inputs });
  expect(github.comments.map(({ body }) => /· (\w+ `\W?\w)/.exec(body.split("\n")[3])?.[1])).toEqual([
    "target `p",
    expect.stringMatching(/^vars `#/),
    expect.stringMatching(/^vars `#/),
    "select `o",
    undefined,
  ]);
  expect(JSON.stringify(github.comments)).not.toContain("hunter");
});
