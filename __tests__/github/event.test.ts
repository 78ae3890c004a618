import { expect, test } from "vitest";
import { UserError } from "../../src/errors.ts";
import { readEvent, verifyCheckout } from "../../src/github/event.ts";
import { pullRequestPayload, REPOSITORY, runnerStep } from "../support/github.ts";

const [sha, headSha, baseSha] = ["a", "b", "c"].map((digit) => digit.repeat(40));
const read = (event, payload, ref = undefined) => readEvent(runnerStep({ event, payload, sha, ref }).env);
const pull = (fork) => pullRequestPayload({ headSha, baseSha, fork });
const repository = { default_branch: "main" };

test("a pull request is compared with its merge commit's parent, and known by its head", () => {
  expect(read("pull_request", pull(true))).toMatchObject({
    repository: { owner: "acme", repo: "shop" },
    pullRequest: 7,
    headSha,
    fromFork: true,
    base: { kind: "merge-parent", mergeSha: sha, fallbackSha: baseSha, branch: "main" },
  });
  expect(read("pull_request", pull(false)).fromFork).toBe(false);
});

test("a merge group is compared with the branch that it lands on", () => {
  expect(read("merge_group", { merge_group: { base_sha: baseSha, base_ref: "refs/heads/release/1" } })).toMatchObject({
    pullRequest: undefined,
    headSha: sha,
    base: { kind: "branch-tip", branch: "release/1", fallbackSha: baseSha },
  });
});

test.each([
  ["refs/heads/main", baseSha, { kind: "commit", sha: baseSha }],
  ["refs/heads/topic", baseSha, { kind: "branch-tip", branch: "main" }],
  ["refs/heads/topic", "0".repeat(40), { kind: "branch-tip", branch: "main" }],
  ["refs/tags/v1", "0".repeat(40), { kind: "none", why: expect.stringContaining("new branch or tag") }],
])("a push to %s after %s", (ref, before, base) => {
  expect(read("push", { before, repository }, ref).base).toEqual(base);
});

test("a dispatch has no base", () => {
  expect(read("workflow_dispatch", { inputs: null }).base).toEqual({
    kind: "none",
    why: expect.stringContaining("workflow_dispatch"),
  });
});

test.each([
  ["pull_request_target", pull(true)],
  ["pull_request_target", { pull_request: { ...pull(true).pull_request, head: { sha: headSha, repo: null } } }],
  ["workflow_run", { workflow_run: { head_sha: headSha, head_repository: { full_name: "stranger/shop" } } }],
  ["workflow_run", {}],
])("a fork's code is refused on %s", (event, payload) => {
  expect(() => read(event, payload)).toThrow(/does not run a fork's code.*`pull_request`/);
});

test.each([
  ["pull_request_target", pull(false)],
  ["workflow_run", { workflow_run: { head_sha: headSha, head_repository: { full_name: REPOSITORY } } }],
])("the repository's own code runs on %s, if it is what was checked out", async (name, payload) => {
  const event = read(name, payload);
  await expect(verifyCheckout(event, async () => headSha)).resolves.toBeUndefined();
  await expect(verifyCheckout(event, async () => sha)).rejects.toThrow(UserError);
});

test("a missing variable or event file is named", () => {
  expect(() => readEvent({})).toThrow("`GITHUB_EVENT_NAME` is not set");
  const { env } = runnerStep({ sha });
  expect(() => readEvent({ ...env, GITHUB_EVENT_PATH: `${env.GITHUB_EVENT_PATH}.gone` })).toThrow(
    /GITHUB_EVENT_PATH.*cannot be read/,
  );
});
