import { expect, test, vi } from "vitest";
import { HEAD, large, oneFailure, passing, report, warning } from "../report/examples.ts";
import { startGitHub, WORKFLOW_BOT } from "../support/github.ts";
import { access, publishing } from "./job.ts";

vi.setConfig({ testTimeout: 30_000 });

const bodies = (github) => github.comments.map(({ body }) => body);
const sent = (github, pattern) => github.requests.filter((line) => pattern.test(line)).length;
const FAILED = expect.stringContaining("dbt-gate failed");
const PASSED = expect.stringContaining("dbt-gate passed");
const MARKER = "<!-- dbt-gate project=. run=1 -->\n";

test.each([WORKFLOW_BOT, "a-person", "our-app[bot]"])(
  "a failing push, then a fixed one, leave one comment by %s",
  async (login) => {
    const github = await startGitHub({ login, headSha: HEAD });
    await publishing(github, oneFailure);
    expect(bodies(github)).toEqual([FAILED]);
    await publishing(github, passing);
    expect(bodies(github)).toEqual([PASSED]);
    expect(github.comments[0].body).toContain(`[\`3f9c2ab\`](https://github.example/acme/shop/commit/${HEAD})`);
  },
);

test("finds comment 130 of 140, and leaves pasted markers alone", async () => {
  const github = await startGitHub();
  github.addComment(`${MARKER}pasted`, "stranger");
  github.addComment(`${MARKER}pasted`, "other[bot]");
  github.addComment(`> ${MARKER}quoted`, WORKFLOW_BOT);
  github.addComment(undefined, null);
  for (let number = 5; number <= 140; number++)
    github.addComment(number === 130 ? `${MARKER}old` : "chat", WORKFLOW_BOT);
  await publishing(github, passing);
  expect(github.comments).toHaveLength(140);
  expect(github.comments.filter(({ body }) => body?.includes("passed")).map(({ id }) => id)).toEqual([130]);
});

test("each project has a comment of its own", async () => {
  const github = await startGitHub();
  for (const directory of ["eu", "eu/north", "a --> b", "eu"])
    await publishing(github, { ...passing, project: { name: "", directory } });
  expect(bodies(github).map((body) => body.split("\n")[0].split("-->").length)).toEqual([2, 2, 2]);
});

test.each([
  ["on-failure", warning],
  ["always", report()],
])("with %s, no new comment is due, but an old one is brought up to date", async (comment, quiet) => {
  const github = await startGitHub();
  await publishing(github, quiet, { comment });
  expect(bodies(github)).toEqual([]);
  await publishing(github, oneFailure, { comment });
  await publishing(github, quiet, { comment });
  expect(bodies(github)).toEqual([PASSED]);
});

test("nothing is sent with `never`, without a pull request, or by a shard", async () => {
  const github = await startGitHub();
  await publishing(github, oneFailure, { comment: "never" });
  await publishing(github, oneFailure, {}, { event: "workflow_dispatch", payload: {} });
  await publishing(github, { ...passing, shard: { index: 1, count: 2 } }, { statusContext: "dbt" });
  expect(github.requests).toEqual([]);
});

test.each([HEAD, undefined])("an older run leaves a newer commit's comment (head: %s)", async (headSha) => {
  const github = await startGitHub({ headSha });
  await publishing(github, oneFailure, {}, { runId: 20 });
  const { warnings } = await publishing(github, passing, {}, { runId: 10, headSha: "d".repeat(40) });
  expect(bodies(github)).toEqual([FAILED]);
  expect(warnings).toEqual([]);
});

test("a comment that two runs doubled becomes one again", async () => {
  const github = await startGitHub();
  github.addComment(MARKER, WORKFLOW_BOT);
  github.addComment(MARKER, WORKFLOW_BOT);
  await publishing(github, passing);
  expect(bodies(github)).toEqual([PASSED]);
});

test("a comment that was deleted meanwhile is made anew", async () => {
  const github = await startGitHub();
  github.addComment(MARKER, WORKFLOW_BOT);
  github.fail(/^PATCH/, { status: 404 });
  await publishing(github, passing);
  expect(bodies(github).at(-1)).toEqual(PASSED);
});

test("two thousand failures are accepted", async () => {
  const github = await startGitHub();
  const { summary } = await publishing(github, large(1000, 2000));
  expect(bodies(github)).toEqual([FAILED]);
  expect(Buffer.byteLength(summary())).toBeLessThan(1024 * 1024);
});

test.each([{ status: 502, applied: true }, { silent: true, applied: true }, { status: 500 }])(
  "a POST that ends in %o leaves one comment",
  async (fault) => {
    const github = await startGitHub();
    github.fail(/^POST/, { ...fault, times: 1 });
    const { warnings } = await publishing(github, passing);
    expect(bodies(github)).toEqual([PASSED]);
    expect(warnings).toEqual([]);
  },
);

test.each([
  { status: 500 },
  { cut: true },
  { status: 429, headers: { "retry-after": "2" } },
  { status: 403, message: "You have exceeded a secondary rate limit" },
  { status: 403, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" } },
])("a list that ends in %o is asked for again", async (fault) => {
  const github = await startGitHub();
  github.addComment(MARKER, WORKFLOW_BOT);
  github.fail(/^GET.*comments/, { ...fault, times: 1 });
  await publishing(github, passing);
  expect(bodies(github)).toEqual([PASSED]);
});

test.each([
  [{ status: 401 }, 1, "does not accept `github-token`"],
  [{ status: 403 }, 1, "Add `pull-requests: write`"],
  [{ status: 404 }, 1, "Add `pull-requests: write`"],
  [{ status: 422 }, 1, "answered 422"],
  [{ status: 429, headers: { "retry-after": "3600" } }, 1, "rate limit"],
  [{ status: 429, headers: { "retry-after": "1" } }, 3, "rate limit"],
  [{ status: 500 }, 3, "answered 500"],
  [{ silent: true }, 3, "did not answer"],
])("%o is only a warning, after %i tries", async (fault, tries, advice) => {
  const github = await startGitHub();
  github.fail(/./, fault);
  const { warnings, outputs } = await publishing(github, passing);
  expect(warnings).toEqual([expect.stringContaining(advice)]);
  expect(sent(github, /./)).toBe(tries);
  expect(outputs().verdict).toBe("pass");
});

test("silence ends at the total limit", async () => {
  const github = await startGitHub();
  github.fail(/./, { silent: true });
  const { warnings } = await publishing(github, passing, {
    patience: { ...access.patience, request: 60_000, total: 300 },
  });
  expect(warnings).toEqual([expect.stringContaining("did not answer")]);
});

test("a fork's report goes to the job summary with a note", async () => {
  const github = await startGitHub({ readOnly: true });
  const { summary, outputs } = await publishing(github, passing, {}, { fork: true });
  expect(summary()).toMatch(/^### ✅ dbt-gate passed.*The comment was not posted: a pull request from a fork/s);
  expect(outputs().verdict).toBe("pass");
  expect(sent(github, /^POST/)).toBe(1);
});

test("an empty token is only a warning", async () => {
  const { warnings } = await publishing(await startGitHub(), passing, { token: "" });
  expect(warnings).toEqual(["The comment was not posted: `github-token` is empty."]);
});
