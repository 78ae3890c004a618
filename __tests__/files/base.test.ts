import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { findBase, headCommit, isTracked, openWorkTree } from "../../src/files/index.ts";
import { makeFolder, makeRepository, Repository } from "../support/repository.ts";

vi.setConfig({ testTimeout: 30_000 });
afterEach(() => vi.unstubAllEnvs());

const MAIN = { kind: "merge-base", ref: "main" };
const baseOf = (repository, request = MAIN, token = undefined) =>
  findBase(openWorkTree(repository.root), request, token);
const summary = (base) => (base.missing ? base : { commit: base.commit, changed: [...base.changed].sort() });
const contents = (files) => Object.fromEntries(files.list(".").map((path) => [path, files.text(path)]));

/** The branch edits a.sql, and main has since edited b.sql. */
function pullRequest() {
  const origin = makeRepository({ "a.sql": "a", "b.sql": "b" });
  const fork = origin.commit({ "c.sql": "c" });
  const head = origin.branch("change", { "a.sql": "a2" });
  origin.git("checkout", "-q", "main");
  const tip = origin.commit({ "b.sql": "b2" });
  const merge = origin.testMerge("change");
  const request = { kind: "merge-parent", mergeSha: merge, fallbackSha: fork, branch: "main" };
  return { origin, fork, head, tip, merge, request };
}

describe("the base's files", () => {
  test("undo renames and uncommitted work, and borrow untracked inputs", async () => {
    const repository = makeRepository({ ".gitignore": "*.dump", "p/old/a.sql": "a", "p/b.sql": "b", "x é.md": "x" });
    repository.branch("change", { "p/old": null, "p/new/a.sql": "a", "x é.md": "y" });
    repository.write({ "p/b.sql": "b2", "p/c.sql": "c", "p/rows.dump": "r", "p/dbt_packages/u/m.sql": "m" });
    const status = repository.git("status", "--short");
    const tree = openWorkTree(join(repository.root, "p"));
    const { files, changed } = await findBase(tree, MAIN);
    expect([...changed].sort()).toEqual(["../x é.md", "b.sql", "c.sql", "new/a.sql", "old/a.sql"]);
    expect(contents(files)).toEqual({ "old/a.sql": "a", "b.sql": "b", "rows.dump": "r", "dbt_packages/u/m.sql": "m" });
    expect([await text(files.stream("b.sql")), files.size("b.sql"), files.has("c.sql")]).toEqual(["b", 1, false]);
    expect(repository.git("status", "--short")).toBe(status);
  });

  test("are reached through links, old and unchanged", async () => {
    const repository = makeRepository({ "m/a.sql": "a", "m/b.sql": "b", same: { link: "m" }, l: { link: "m/b.sql" } });
    repository.branch("change", { "m/a.sql": "a2", l: { link: "m/a.sql" } });
    const tree = openWorkTree(repository.root);
    const { files } = await findBase(tree, MAIN);
    expect([files.text("same/a.sql"), files.text("l")]).toEqual(["a", "b"]);
    const isSame = (path) => files.origin(path) === tree.origin(path);
    expect(["same/a.sql", "same/b.sql", "l"].map(isSame)).toEqual([false, true, false]);
  });

  test("include those of submodules", async () => {
    const shared = makeRepository({ "m.sql": "1", "n.sql": "n" });
    const repository = makeRepository();
    repository.git("submodule", "add", shared.url, "shared");
    repository.commit();
    new Repository(join(repository.root, "shared")).commit({ "m.sql": "2" });
    repository.branch("change");
    repository.git("submodule", "add", shared.url, "added");
    const { files, changed } = await baseOf(repository);
    expect([...changed]).toEqual(expect.arrayContaining(["shared/m.sql", "added/m.sql"]));
    expect(changed.has("shared/n.sql")).toBe(false);
    expect([files.text("shared/m.sql"), files.list("added")]).toEqual(["1", []]);
    repository.git("rm", "-qf", "shared");
    const removed = await baseOf(repository);
    expect(() => removed.files.list("shared")).toThrow("was removed");
  });

  test("equal the commit's, whatever was edited", async () => {
    const path = fc.array(fc.constantFrom("a", "b"), { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
    const isLeaf = (name, names) => !names.some((other) => other.startsWith(`${name}/`));
    const version = fc
      .dictionary(path, fc.constantFrom("", "1", "2"))
      .map((files) => Object.fromEntries(Object.entries(files).filter(([name]) => isLeaf(name, Object.keys(files)))));
    const property = fc.asyncProperty(version, version, fc.boolean(), async (before, after, isCommitted) => {
      const repository = makeRepository(before);
      repository.write({ a: null, b: null });
      repository.write(after);
      if (isCommitted) repository.branch("change");
      const { files, changed } = await baseOf(repository);
      expect(contents(files)).toEqual(before);
      const differing = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
      expect([...changed].sort()).toEqual(differing.sort());
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe("the base commit", () => {
  test("is the merge base, by any name for the branch", async () => {
    const { origin, fork, head } = pullRequest();
    const expected = { commit: fork, changed: ["a.sql"] };
    origin.git("checkout", "-q", "change");
    expect(summary(await baseOf(origin))).toEqual(expected);
    for (const ref of ["main", "origin/main", "HEAD~1", fork]) {
      expect(summary(await baseOf(origin.shallowClone(head), { kind: "merge-base", ref }))).toEqual(expected);
    }
  });

  test("is the merge commit's first parent in a depth-1 clone, though main moved on", async () => {
    const { origin, tip, merge, request } = pullRequest();
    origin.commit({ "c.sql": "c2" });
    const clone = origin.shallowClone(merge);
    const bases = await Promise.all([baseOf(clone, request), baseOf(clone, request)]);
    for (const base of bases) expect(summary(base)).toEqual({ commit: tip, changed: ["a.sql"] });
    expect(await headCommit(openWorkTree(clone.root))).toBe(merge);
  });

  test("is the merge base when the head is checked out, also after the merge", async () => {
    const { origin, fork, head, merge, request } = pullRequest();
    expect(summary(await baseOf(origin.shallowClone(head), request))).toEqual({ commit: fork, changed: ["a.sql"] });
    origin.git("merge", "-q", merge);
    expect(summary(await baseOf(origin.shallowClone(head), request))).toEqual({ commit: fork, changed: ["a.sql"] });
  });

  test("is found far below the head", async () => {
    const { origin, fork, request } = pullRequest();
    origin.git("checkout", "-q", "change");
    for (let count = 0; count < 70; count++) origin.git("commit", "-q", "--allow-empty", "-m", "More");
    expect((await baseOf(origin.shallowClone(origin.git("rev-parse", "HEAD")), request)).commit).toBe(fork);
  });

  test("covers every entry of a merge queue", async () => {
    const origin = makeRepository();
    const tip = origin.commit();
    const ahead = origin.branch("queue", { "a.sql": "a" });
    const clone = origin.shallowClone(origin.commit({ "b.sql": "b" }));
    const base = await baseOf(clone, { kind: "branch-tip", branch: "refs/heads/main", fallbackSha: ahead });
    expect(summary(base)).toEqual({ commit: tip, changed: ["a.sql", "b.sql"] });
  });

  test("is fetched into a full clone without making it shallow", async () => {
    const origin = makeRepository();
    const clone = new Repository(makeFolder());
    clone.git("clone", "-q", origin.url, ".");
    const sha = origin.commit({ "a.sql": "a" });
    expect(summary(await baseOf(clone, { kind: "commit", sha }))).toEqual({ commit: sha, changed: ["a.sql"] });
    expect(clone.git("rev-parse", "--is-shallow-repository")).toBe("false");
  });

  test("is missing, with advice, when it cannot be had", async () => {
    const { origin, merge, fork, request } = pullRequest();
    const clone = origin.shallowClone(merge);
    clone.git("remote", "set-url", "origin", join(origin.root, "gone"));
    for (const asked of [request, MAIN, { kind: "commit", sha: "0".repeat(40) }, { kind: "commit", sha: "--all" }]) {
      expect((await baseOf(clone, asked)).missing).toContain("fetch-depth: 0");
    }
    expect((await baseOf(origin.shallowClone(fork), request)).missing).toContain("holds nothing");
    expect((await baseOf({ root: makeFolder() })).missing).toContain("not in a git repository");
  });

  test.each(["mian", "--all", "", "HEAD~9"])("cannot be %j", async (ref) => {
    await expect(baseOf(makeRepository(), { kind: "merge-base", ref })).rejects.toThrow("names no commit");
  });

  test("is found in a checkout that belongs to another user", async () => {
    const repository = makeRepository();
    const sha = repository.commit();
    vi.stubEnv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
    expect((await baseOf(repository)).commit).toBe(sha);
  });

  test("is fetched with one authorization, and only from the token's server", async () => {
    const seen = [];
    const server = createServer((request, response) => {
      seen.push(request.headersDistinct.authorization);
      response.writeHead(403).end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}`;
    const repository = makeRepository();
    repository.git("remote", "add", "origin", `${url}/shop`);
    const fetchFrom = (serverUrl) => {
      vi.stubEnv("GITHUB_SERVER_URL", serverUrl);
      return baseOf(repository, { kind: "commit", sha: "1".repeat(40) }, "token");
    };
    await fetchFrom(url);
    await fetchFrom("https://github.example");
    repository.git("config", `http.${url}/.extraheader`, "AUTHORIZATION: kept");
    await fetchFrom(url);
    expect(seen).toEqual([[`basic ${btoa("x-access-token:token")}`], undefined, ["kept"]]);
  });
});

test("isTracked looks behind links", async () => {
  const repository = makeRepository({ "a.sql": "a", "link.sql": { link: "dump.sql" } });
  repository.write({ "dump.sql": "d" });
  const tree = openWorkTree(repository.root);
  const cases = [["a.sql"], ["a.sql", "dump.sql"], ["link.sql"], [makeFolder()]];
  expect(await Promise.all(cases.map((paths) => isTracked(tree, paths)))).toEqual([true, false, false, false]);
});
