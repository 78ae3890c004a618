import { expect, test } from "vitest";
import { push, runAction } from "../support/action.ts";
import { startGitHub, TOKEN } from "../support/github.ts";
import { makeRepository } from "../support/repository.ts";

const inFolder = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`warehouse/${path}`, text]));
const SHOP = inFolder({
  "dbt_project.yml": "name: shop\n",
  "seeds/raw_orders.csv": "id,total\n1,10\n2,20\n",
  "models/orders.sql": "select id, total from {{ ref('raw_orders') }}",
  "models/totals.sql": "select sum(total) as total from {{ ref('orders') }}",
  "models/regions.sql": "select 'north' as region",
  "models/schema.yml":
    "models:\n  - name: orders\n    columns:\n      - name: id\n        data_tests:\n          - unique\n",
});
const BROKEN = inFolder({ "models/orders.sql": "select 1 as id, total from {{ ref('raw_orders') }}" });
const FIXED = inFolder({ "models/orders.sql": "select o.id, o.total from {{ ref('raw_orders') }} o" });
const names = ({ report }) => report.results.map((result) => result.name).sort();
const AFFECTED = ["orders", "raw_orders", "totals", "unique_orders_id"];

async function start() {
  return [makeRepository({ ...SHOP, "README.md": "Shop\n" }), await startGitHub()];
}

test("a failing push and then a fixed one leave one comment", async () => {
  const [origin, github] = await start();
  const inputs = { "status-context": "data" };
  const failing = await runAction(origin, github, { ...push(origin, github, BROKEN), inputs });
  expect(failing.code).toBe(1);
  expect(failing.outputs).toMatchObject({ verdict: "fail", failed: "1", skipped: "1" });
  expect(failing.commands).toContainEqual(
    expect.objectContaining({ name: "error", file: "warehouse/models/schema.yml", line: "6" }),
  );
  expect(failing.commands).toContainEqual({ name: "add-mask", message: btoa(`x-access-token:${TOKEN}`) });
  expect(github.comments).toHaveLength(1);
  for (const text of [github.comments[0].body, failing.summary]) expect(text).toContain("value appears more than once");

  const fixed = await runAction(origin, github, { ...push(origin, github, FIXED), inputs, runId: 2 });
  expect([fixed.code, fixed.outputs.verdict, names(fixed)]).toEqual([0, "pass", AFFECTED]);
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).not.toContain("more than once");
  expect(github.statuses.map(({ state }) => state)).toEqual(["failure", "success"]);
  expect(github.statuses[1].sha).toBe(github.headSha);
});

test.each([
  [BROKEN, 1],
  [FIXED, 0],
])("a fork's refused comment leaves the verdict alone", async (edits, code) => {
  const [origin, github] = await start();
  github.readOnly = true;
  const run = await runAction(origin, github, push(origin, github, edits, { fork: true }));
  expect([run.code, github.comments]).toEqual([code, []]);
  expect(run.summary).toContain("The comment was not posted");
});

test("what main gained after the branch left it is no part of the change", async () => {
  const [origin, github] = await start();
  push(origin, github, FIXED);
  origin.commit(inFolder({ "models/regions.sql": "select 'south' as region" }));
  const run = await runAction(origin, github, push(origin, github, {}));
  expect([run.outputs.verdict, names(run)]).toEqual(["pass", AFFECTED]);
});

test("a pull request that touches no dbt file starts no database and gets no comment", async () => {
  const [origin, github] = await start();
  const run = await runAction(origin, github, push(origin, github, { "README.md": "A shop\n" }));
  expect([run.code, run.report.engine, run.report.results, github.comments]).toEqual([0, null, [], []]);
});

test("a dispatch runs everything, or what it selects", async () => {
  const [origin, github] = await start();
  const event = { event: "workflow_dispatch", sha: origin.git("rev-parse", "HEAD"), ref: "refs/heads/main" };
  expect(names(await runAction(origin, github, event))).toEqual([...AFFECTED, "regions"].sort());
  expect(names(await runAction(origin, github, { ...event, inputs: { select: " regions " } }))).toEqual(["regions"]);
  expect(github.comments).toEqual([]);
});

test("a merge queue and a push check what they bring", async () => {
  const [origin, github] = await start();
  const before = origin.git("rev-parse", "HEAD");
  const { sha } = push(origin, github, BROKEN);
  const group = { merge_group: { base_sha: before, base_ref: "refs/heads/main" } };
  const queued = await runAction(origin, github, { event: "merge_group", sha, payload: group });
  const pushed = await runAction(origin, github, { event: "push", sha, ref: "refs/heads/main", payload: { before } });
  for (const run of [queued, pushed]) expect([run.code, names(run)]).toEqual([1, AFFECTED]);
});

test.each([
  [{ "models/orders.sql": "select 1\n{% if %}" }, ["models/orders.sql:2"]],
  [{ "models/orders.sql": null }, ["`totals`", "ref('orders')"]],
  [{ "macros/unused.sql": "{% macro unused() %}\n{{ 1 + }}{% endmacro %}" }, ["macros/unused.sql:2"]],
])("a project that does not parse fails whatever fail-on says, and the comment says where", async (edits, texts) => {
  const [origin, github] = await start();
  const run = await runAction(origin, github, {
    ...push(origin, github, inFolder(edits)),
    inputs: { "fail-on": "never" },
  });
  expect([run.code, run.outputs.verdict]).toEqual([1, "fail"]);
  for (const text of texts) expect(github.comments[0].body).toContain(text);
});

test.each([
  ["never", BROKEN, 0],
  ["on-failure", FIXED, 0],
  [" On-Failure ", BROKEN, 1],
])("comment: %s", async (comment, edits, count) => {
  const [origin, github] = await start();
  await runAction(origin, github, {
    ...push(origin, github, edits),
    inputs: { comment, "project-dir": ".\\warehouse\\" },
  });
  expect(github.comments).toHaveLength(count);
});

test("a wrong input fails the step and names the choices", async () => {
  const [origin, github] = await start();
  const run = await runAction(origin, github, { ...push(origin, github, FIXED), inputs: { "fail-on": "eror" } });
  expect([run.code, run.outputs.verdict]).toEqual([1, "fail"]);
  expect(run.commands.at(-1).message).toContain("Did you mean `error`?");
  expect(run.summary).toMatch(/could not start.*Did you mean `error`\?/s);
});

test("a base that git cannot fetch runs everything, and says so", async () => {
  const [origin, github] = await start();
  const sha = origin.commit(BROKEN);
  const run = await runAction(origin, github, {
    event: "push",
    sha,
    ref: "refs/heads/main",
    payload: { before: "f".repeat(40) },
  });
  expect([run.code, run.report.scope.kind, names(run)]).toEqual([1, "all", [...AFFECTED, "regions"].sort()]);
  expect(run.report.scope.why_all).toBeTruthy();
});

test("a label accepts findings, and a merge queue is not blocked by them", async () => {
  const [origin, github] = await start();
  const before = origin.git("rev-parse", "HEAD");
  const event = push(
    origin,
    github,
    inFolder({ "models/orders.sql": "select id, total * 100 as total from {{ ref('raw_orders') }}" }),
  );
  const inputs = { "block-on": "value-shift", "accept-label": "data-change" };
  expect((await runAction(origin, github, { ...event, inputs })).outputs.verdict).toBe("fail");
  github.labels = ["data-change"];
  expect((await runAction(origin, github, { ...event, inputs, runId: 2 })).outputs.verdict).toBe("warn");
  expect(github.comments[0].body).toContain("data-change");
  github.labels = [];
  const payload = { merge_group: { base_sha: before, base_ref: "refs/heads/main" } };
  expect(
    (await runAction(origin, github, { event: "merge_group", sha: event.sha, payload, inputs })).outputs.verdict,
  ).toBe("warn");
});
