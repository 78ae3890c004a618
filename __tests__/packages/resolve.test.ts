import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { UserError } from "../../src/errors.ts";
import { findBase, openWorkTree } from "../../src/files/index.ts";
import { resolvePackages } from "../../src/packages/index.ts";
import { makeArchive, startHub } from "../support/hub.ts";
import { makeFolder, makeRepository, writeFiles } from "../support/repository.ts";

const SECRET = "s3cr3t-t0ken";
const TOKEN = "{{ env_var('DBT_ENV_SECRET_TOKEN') }}";
const list = (...packages) => JSON.stringify({ packages });
const versions = ({ packages }) => Object.fromEntries(packages.map(({ name, version }) => [name, version]));
const releases = (name, ...numbers) => numbers.map((version) => ({ name, version }));
const A = { package: "acme/a", version: [">=1.0.0", "<2.0.0"] };

function render(text, isUnchanged) {
  if (!isUnchanged && text.includes(TOKEN)) throw new UserError("The secret is withheld.");
  return text.replace(TOKEN, SECRET);
}

async function setUp(published = releases("acme/a", "1.0.0", "1.1.0")) {
  const hub = await startHub(published);
  const cacheDirectory = makeFolder();
  const resolve = (project, settings = {}) => {
    const files = typeof project === "string" ? openWorkTree(project) : project;
    return resolvePackages(files, { mode: "auto", render, hubUrl: hub.url, cacheDirectory, ...settings });
  };
  const resolveList = (...entries) => resolve(makeFolder({ "packages.yml": list(...entries) }));
  return { hub, cacheDirectory, resolve, resolveList };
}

async function baseOf({ root }) {
  return (await findBase(openWorkTree(root), { kind: "merge-base", ref: "main" })).files;
}

describe("the hub", () => {
  test.each([
    [{ version: "1.0.0" }, "1.0.0"],
    [{ version: [">1.0.0", "<=1.9.0"] }, "1.9.0"],
    [{ version: ">=1.0.0" }, "1.10.0"],
    [{ version: ">=1.0.0", install_prerelease: true }, "2.0.0-b1"],
    [{ version: [">=1.0.0", "<2.0.0"], install_prerelease: true }, "1.10.0"],
    [{ version: ">=2.0.0a1" }, "2.0.0-b1"],
    [{ version: ">=3.0.0" }, "3.0.0"],
  ])("gives %j the version %s", async (range, expected) => {
    const tooNew = { name: "acme/a", version: "3.0.0", requireDbtVersion: [">=2.0.0"] };
    const { resolveList } = await setUp([...releases("acme/a", "1.0.0", "1.10.0", "1.9.0", "2.0.0-b1"), tooNew]);
    const { packages } = await resolveList({ package: "acme/a", ...range });
    expect(packages).toMatchObject([{ name: "a", version: expected, directory: "dbt_packages/a" }]);
    expect(packages[0].files.text("macros/version.sql")).toContain(expected);
  });

  test("narrows a range by what other packages need, through a cycle, and reports a conflict", async () => {
    const b = { package: "acme/b", version: "1.0.0" };
    const { resolveList } = await setUp([
      { name: "acme/a", version: "1.0.0", packages: [b] },
      { name: "acme/a", version: "1.1.0", packages: [b] },
      { name: "acme/b", version: "1.0.0", packages: [{ package: "acme/a", version: "<1.1.0" }], movedTo: "new/b" },
    ]);
    const resolved = await resolveList(A);
    expect(versions(resolved)).toEqual({ a: "1.0.0", b: "1.0.0" });
    expect(resolved.notices).toEqual([expect.stringContaining("moved to `new/b`")]);
    await expect(resolveList({ ...A, version: "1.1.0" })).rejects.toThrow("`<1.1.0` in dbt_packages/b/packages.yml");
  });

  test("that is down is survived by the cache, and is else an error", async () => {
    const { hub, resolveList } = await setUp();
    await resolveList(A);
    hub.fault = 503;
    const resolved = await resolveList(A);
    expect([versions(resolved), resolved.notices]).toEqual([{ a: "1.1.0" }, [expect.stringContaining("answered 503")]]);
    await expect(resolveList({ ...A, version: "1.0.0" })).rejects.toThrow("the package hub answered 503");
  });

  test("that is silent is given up on, or left at once on cancellation", { timeout: 20_000 }, async () => {
    const { hub, resolve, cacheDirectory } = await setUp();
    hub.fault = "silent";
    const project = makeFolder({ "packages.yml": list(A) });
    await expect(resolve(project, { signal: AbortSignal.timeout(200) })).rejects.toMatchObject({
      name: "TimeoutError",
    });
    await expect(resolve(project)).rejects.toThrow("was silent for 8 s");
    expect(readdirSync(cacheDirectory)).toEqual([]);
  });

  test("serves concurrent runs through one cache", async () => {
    const { resolveList, cacheDirectory } = await setUp();
    const results = await Promise.all(Array.from({ length: 8 }, () => resolveList(A)));
    expect(new Set(results.map(({ packages }) => packages[0].files.origin("dbt_project.yml"))).size).toBe(1);
    expect(readdirSync(cacheDirectory)).toHaveLength(2);
  });
});

describe("deps", () => {
  test("installs, writes dbt's lock file, and is then obeyed without the network", async () => {
    const { hub, resolve } = await setUp();
    const project = makeFolder({
      "dependencies.yml": list(A, { local: "shared" }),
      "shared/dbt_project.yml": "name: common",
      "dbt_packages/old/dbt_project.yml": "name: old",
    });
    await resolve(project, { mode: "install" });
    expect(readdirSync(join(project, "dbt_packages")).sort()).toEqual([".dbt-gate-installed", "a", "common"]);
    // What dbt Core 1.11 writes for the same list.
    expect(readFileSync(join(project, "package-lock.yml"), "utf8")).toBe(
      "packages:\n  - name: a\n    package: acme/a\n    version: 1.1.0\n  - local: shared\n    name: common\nsha1_hash: 9345b7ff9a21fbf7f243b4cd1629611f1dc8bada\n",
    );
    hub.publish({ name: "acme/a", version: "1.2.0" });
    hub.requests.length = 0;
    const installed = await resolve(project);
    expect(installed.packages[0].files.origin(".")).toBe(join(project, "dbt_packages/a"));
    writeFiles(project, { dbt_packages: null });
    expect([versions(await resolve(project)), hub.requests]).toEqual([{ a: "1.1.0", common: undefined }, []]);
  });

  test("obeys the lock file of dbt 2.0, and leaves it alone", async () => {
    const { resolve } = await setUp();
    const hash = createHash("sha1").update('{"package":"acme/a","version":[">=1.0.0","<2.0.0"]}').digest("hex");
    const lock = `packages:\n- package: acme/a\n  name: a\n  version: 1.0.0\nsha1_hash: ${hash}\n`;
    const project = makeFolder({ "packages.yml": list(A), "package-lock.yml": lock });
    const resolved = await resolve(project);
    expect([versions(resolved), resolved.notices]).toEqual([{ a: "1.0.0" }, []]);
    await resolve(project, { mode: "install" });
    expect(readFileSync(join(project, "package-lock.yml"), "utf8")).toBe(lock);
  });

  test("leaves a stale lock file and an outdated install unused", async () => {
    const { resolve } = await setUp();
    const project = makeFolder({ "packages.yml": list(A) });
    await resolve(project, { mode: "install" });
    writeFiles(project, { "packages.yml": list({ ...A, version: "1.0.0" }) });
    const resolved = await resolve(project);
    expect([versions(resolved), resolved.notices]).toEqual([
      { a: "1.0.0" },
      [expect.stringContaining("does not match")],
    ]);
    await resolve(project, { mode: "install" });
    expect(readFileSync(join(project, "package-lock.yml"), "utf8")).toContain("version: 1.0.0");
  });

  test("deletes nothing of the user's, whatever the install path", async () => {
    const { resolve } = await setUp();
    const { root } = makeRepository({ "p/packages.yml": list(A), "p/models/a/m.sql": "m" });
    for (const installPath of [".", "..", "../..", "models", makeFolder()]) {
      await expect(resolve(join(root, "p"), { mode: "install", installPath })).rejects.toThrow(UserError);
    }
    expect(existsSync(join(root, "p/models/a/m.sql"))).toBe(true);
  });
});

describe("what is installed", () => {
  const installed = {
    "dbt_packages/a/dbt_project.yml": "name: a",
    "dbt_packages/x/dbt_project.yml": "name: 'other' # x",
  };

  test.each(["auto", "as-is"])("is used in the mode %s, with local packages in place", async (mode) => {
    const { hub, resolve } = await setUp();
    const packages = list(A, { git: `${hub.url}unlike-its-name.git` }, { local: "../" });
    const folder = makeFolder({ "dbt_project.yml": "name: parent", "it/packages.yml": packages });
    writeFiles(join(folder, "it"), {
      ...installed,
      "dbt_packages/parent": { link: "../.." },
      "dbt_packages/junk/a": "",
    });
    const resolved = await resolve(join(folder, "it"), { mode });
    expect(resolved.packages.map(({ name, directory }) => `${name} ${directory}`)).toEqual([
      "a dbt_packages/a",
      "parent ..",
      "other dbt_packages/x",
    ]);
    expect(hub.requests).toEqual([]);
  });

  test("is not trusted on either side of a pull request that changes a version", async () => {
    const { hub, resolve } = await setUp();
    const repository = makeRepository({ "packages.yml": list({ ...A, version: "1.0.0" }) });
    repository.write({ ...installed, "packages.yml": list({ ...A, version: "1.1.0" }) });
    const [head, base] = [openWorkTree(repository.root), await baseOf(repository)];
    hub.fault = 404;
    expect((await resolve(head, { base })).notices).toEqual([expect.stringContaining("may be another version")]);
    hub.fault = undefined;
    const sides = [await resolve(base, { head }), await resolve(head, { base })];
    expect(sides.map(({ packages }) => packages[0].files.text("macros/version.sql"))).toEqual([
      expect.stringContaining("1.0.0"),
      expect.stringContaining("1.1.0"),
    ]);
  });

  test("must hold every listed package but dbt_utils", async () => {
    const { hub, resolve } = await setUp();
    await expect(resolve(makeFolder({ "packages.yml": list(A) }), { mode: "as-is" })).rejects.toThrow(
      "is not in dbt_packages",
    );
    const project = makeFolder({ "packages.yml": list({ package: "dbt-labs/dbt_utils", version: "1.3.0" }) });
    hub.fault = 404;
    for (const mode of ["as-is", "auto"]) {
      expect(await resolve(project, { mode })).toMatchObject({
        packages: [{ name: "dbt_utils", version: "stand-in" }],
        missing: [{ name: "dbt_utils" }],
        notices: [expect.stringContaining("Stand-ins")],
      });
    }
    await expect(resolve(project, { mode: "install" })).rejects.toThrow("answered 404");
  });
});

describe("git", () => {
  test("gives a tag, a branch or a short id, from a subdirectory, with what it needs", async () => {
    const { resolveList } = await setUp();
    const origin = makeRepository();
    const first = origin.commit({ "pkg/dbt_project.yml": "name: g", "pkg/packages.yml": list(A) });
    origin.git("tag", "-am", "One", "v1");
    const second = origin.commit({ "pkg/packages.yml": null });
    const at = (revision) => resolveList({ git: origin.url, subdirectory: "pkg", revision });
    for (const revision of ["v1", first.slice(0, 8), first])
      expect(versions(await at(revision))).toEqual({ g: first, a: "1.1.0" });
    const moving = await at(undefined);
    expect([versions(moving), moving.notices]).toEqual([{ g: second }, [expect.stringContaining("follows HEAD")]]);
    await expect(at("v9")).rejects.toThrow("git could not fetch it");
  });

  test.each([
    [{ git: "--upload-pack=true" }, "not the URL"],
    [{ git: "ext::true" }, "not the URL"],
    [{ git: "repo", revision: "--all" }, "no branch, tag or commit"],
    [{ git: "repo", subdirectory: "a/../.." }, "outside its repository"],
  ])("refuses %j", async (entry, message) => {
    await expect((await setUp()).resolveList(entry)).rejects.toThrow(message);
  });

  test("does not let a pull request name a repository on this machine", async () => {
    const { resolve } = await setUp();
    const project = makeFolder({ "packages.yml": list({ git: makeRepository().url }) });
    await expect(resolve(project, { base: "unknown" })).rejects.toThrow("may not add");
  });
});

describe("a tarball", () => {
  const good = { "top/dbt_project.yml": "name: t", "top/m.sql": "m" };

  test("is followed through a redirect, keeping only the links that stay inside", async () => {
    const { hub, resolveList } = await setUp();
    const links = { "top/in.sql": { link: "m.sql" }, "top/out.sql": { link: join(makeFolder({ s: "s" }), "s") } };
    hub.routes.set("/t.tgz", "/moved").set("/moved", makeArchive({ ...good, ...links }));
    const { packages } = await resolveList({ tarball: `${hub.url}t.tgz`, name: "t" });
    expect(packages[0].files.list(".")).toEqual(["dbt_project.yml", "in.sql", "m.sql"]);
  });

  test.each([
    ["leads outside", makeArchive({ ...good, "top/../../../x": "x" })],
    ["exactly one folder", makeArchive({ ...good, "second/x": "x" })],
    ["damaged", makeArchive(good).subarray(0, 60)],
    ["damaged", gzipSync(makeArchive(good))],
    ["cannot be unpacked", Buffer.from("<html>".repeat(200))],
    ["limit of 256 MB", Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20))))],
  ])("is refused: %s", async (message, archive) => {
    const { hub, resolveList, cacheDirectory } = await setUp();
    hub.routes.set("/t.tgz", archive);
    await expect(resolveList({ tarball: `${hub.url}t.tgz`, name: "t" })).rejects.toThrow(message);
    expect(readdirSync(cacheDirectory)).toEqual([]);
  });

  test("gets a secret only through an unchanged entry, and shows it nowhere", async () => {
    const { hub, resolve } = await setUp();
    hub.routes.set("/t.tgz", makeArchive(good));
    const entry = (path) => ({ tarball: hub.url.replace("//", `//me:${TOKEN}@`) + path, name: "t" });
    const repository = makeRepository({ "packages.yml": list(entry("t.tgz")) });
    await resolve(repository.root, { mode: "install", base: await baseOf(repository) });
    expect(hub.authorizations).toEqual([`Basic ${btoa(`me:${SECRET}`)}`]);
    for (const file of ["package-lock.yml", "dbt_packages/.dbt-gate-installed"]) {
      expect(readFileSync(join(repository.root, file), "utf8")).not.toContain(SECRET);
    }
    repository.write({ "packages.yml": list(entry("other")) });
    await expect(resolve(repository.root, { base: await baseOf(repository) })).rejects.toThrow("withheld");
    for (const item of [entry("other"), { git: hub.url + TOKEN }]) {
      const error = await resolve(makeFolder({ "packages.yml": list(item) })).catch((thrown) => thrown);
      expect(error.message).toContain("could not be fetched");
      expect(error.message).not.toContain(SECRET);
    }
  });
});

test.each([
  ["packages:\n  - local: x\n  - version: 1.0.0", 3, "needs one of"],
  ["packages:\n  - package: acme/a", 2, "needs a `version`"],
  ["packages:\n  - package: ../a\n    version: 1.0.0", 2, "owner/name"],
  ["packages:\n  - package: acme/a\n    version: 1.0", 2, "Write `1.2.3`"],
  ["packages:\n  - package: acme/none\n    version: 1.0.0", 2, "answered 404"],
  ["packages:\n  - local: nowhere", 2, "has no dbt_project.yml"],
  ["packages:\n  - local: ../..", 2, "outside the repository"],
  ["packages:\n  - private: acme", 2, "owner/name"],
  ["packages:\n  - {private: acme/a, provider: forge}", 2, "one of github, gitlab"],
  ["package:\n  - local: x", 1, "list under `packages:`"],
])("locates the fault in %j", async (text, line, words) => {
  const attempt = (await setUp()).resolve(makeRepository({ "packages.yml": text }).root);
  await expect(attempt).rejects.toMatchObject({
    message: expect.stringContaining(words),
    location: { file: "packages.yml", line },
  });
});
