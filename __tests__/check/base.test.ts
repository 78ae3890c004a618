import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runAction } from "../support/action.ts";
import { checkChange, cli, PROJECT, readJson } from "../support/gate.ts";
import { startGitHub } from "../support/github.ts";
import { makeFolder, makeRepository, Repository } from "../support/repository.ts";

const orders = (filter) => ({ "models/orders.sql": `select id from {{ ref('raw_orders') }} where ${filter}` });
const SEED = "seeds/raw_orders.csv";
const SHOP = { ...PROJECT, [SEED]: "id\n1\n2\n3\n4\n", ...orders("true") };
const HALVED = orders("id > 2");
const STRICT = ["--block-on", "row-count"];
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

async function check(root, flags = STRICT, folder = ".") {
  await cli(root, ["check", "--base", "HEAD~1", "--project-dir", folder, ...flags]);
  return readJson(join(root, folder, "target/dbt-gate/report.json"));
}

/** The verdict, and the findings that warn or block. */
const essence = ({ verdict, findings }) => [
  verdict,
  ...new Set(
    findings
      .filter(({ level, blocks }) => blocks || level === "warn")
      .filter(({ kind }) => kind === "unchecked" || kind === "row-count")
      .map(({ kind, node }) => `${kind} ${node.split(".").at(-1)}`),
  ),
];
const COMPARED = ["fail", "row-count orders"];
const MISSED = ["fail", "unchecked shop"];

function changed(files, edits) {
  const repository = makeRepository(files);
  repository.commit(edits);
  return repository;
}

describe("a base that is due but missing", () => {
  test("warns, and fails whoever asked for findings to block", async () => {
    const root = makeFolder(SHOP);
    expect(essence(await check(root, []))).toEqual(["warn", "unchecked shop"]);
    for (const flag of ["--block-on=row-count", "--block-on=test-removed", "--fail-on=warn"])
      expect(essence(await check(root, [flag]))).toEqual(MISSED);
    expect((await cli(root, ["check", ...STRICT])).report.verdict).toBe("pass");
  });

  test("is a commit that cannot be fetched, but not a dispatch or a branch with nothing new", async () => {
    const [origin, github] = [makeRepository(SHOP), await startGitHub()];
    const run = async (event, ref, payload) => {
      const step = { event, ref, payload, sha: origin.git("rev-parse", "HEAD"), inputs: { "block-on": "row-count" } };
      return essence((await runAction(origin, github, step)).report);
    };
    expect(await run("push", "refs/heads/main", { before: "f".repeat(40) })).toEqual(MISSED);
    expect(await run("push", "refs/heads/new", { repository: { default_branch: "main" } })).toEqual(["pass"]);
    expect(await run("workflow_dispatch", "refs/heads/main", {})).toEqual(["pass"]);
  });
});

describe("a broken base", () => {
  test("is compared but for the SQL files that do not parse", async () => {
    const broken = { "models/stray.sql": "{% if %}", "models/below.sql": "select * from {{ ref('stray') }}" };
    const { report } = await checkChange({ ...SHOP, ...broken }, { ...HALVED, "models/stray.sql": "select 1 as id" });
    expect(essence(report)).toEqual(["warn", "row-count orders", "unchecked shop"]);
    expect(report.comparisons.map(({ node }) => node)).not.toContain("model.shop.below");
  });

  test("is not compared when its YAML does not parse", async () => {
    const { report } = await checkChange({ ...SHOP, "models/a.yml": "[" }, { ...HALVED, "models/a.yml": null }, STRICT);
    expect(essence(report)).toEqual(MISSED);
  });

  test("may be mended by default, but holds up block-on", async () => {
    const below = { "models/below.sql": "select * from {{ ref('orders') }}" };
    const { root } = changed({ ...SHOP, ...below, ...orders("nothing") }, HALVED);
    expect(essence(await check(root, []))).toEqual(["pass"]);
    expect(essence(await check(root))).toEqual(["fail", "unchecked orders"]);
  });
});

describe("a project that moved", () => {
  const OTHER = { "dbt_project.yml": "name: other\n", "models/other.sql": "select 1 as id" };

  test("is found by its name, and only what else changed runs", async () => {
    const files = { ...SHOP, "seeds/idle.csv": "id\n1\n" };
    const { root } = changed(
      { ...inFolder("a", files), ...inFolder("b", OTHER) },
      { a: null, b: null, ...inFolder("c", OTHER), ...inFolder("d/e", { ...files, ...HALVED }) },
    );
    const report = await check(root, STRICT, "d/e");
    expect([essence(report), report.results.map(({ name }) => name)]).toEqual([COMPARED, ["orders", "raw_orders"]]);
    expect(await check(root, STRICT, "c")).toMatchObject({ verdict: "pass", results: [] });
  });

  test("is found under a new name, at the root", async () => {
    const { root } = changed(inFolder("a", SHOP), { a: null, ...SHOP, ...HALVED, "dbt_project.yml": "name: store\n" });
    expect(essence(await check(root))).toEqual(COMPARED);
  });

  test("is not taken for the base of a new one, and is not guessed", async () => {
    const { root } = changed(inFolder("a", OTHER), { a: null, ...inFolder("b", OTHER), ...inFolder("c", SHOP) });
    expect(await check(root, STRICT, "c")).toMatchObject({ verdict: "pass", scope: { kind: "all" } });
    const twins = changed({ ...inFolder("a", SHOP), ...inFolder("b", SHOP) }, { a: null, b: null, ...SHOP });
    expect(essence(await check(twins.root))).toEqual(MISSED);
  });
});

describe("a file that git stores in another form", () => {
  const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 9\n`;

  test("is read through its filter, and is missed when that fails", async () => {
    const repository = makeRepository({ ".gitattributes": "*.csv filter=coded\n" });
    const settings = { clean: "base64", smudge: "base64 -d", required: "true" };
    for (const [name, value] of Object.entries(settings)) repository.git("config", `filter.coded.${name}`, value);
    repository.commit(SHOP);
    repository.commit({ [SEED]: "id\n1\n2\n3\n4\n5\n", ...HALVED });
    const report = await check(repository.root);
    expect([essence(report), report.fixed, report.comparisons[0].rows]).toEqual([COMPARED, [], { base: 4, head: 3 }]);
    repository.git("config", "filter.coded.smudge", "false");
    expect(essence(await check(repository.root))).toEqual(MISSED);
  });

  test("is never loaded as an LFS pointer", async () => {
    const before = await checkChange({ ...SHOP, [SEED]: POINTER }, { [SEED]: SHOP[SEED] }, STRICT);
    expect([essence(before.report), before.report.fixed]).toEqual([MISSED, []]);
    const now = await checkChange(SHOP, { [SEED]: POINTER });
    expect([now.report.verdict, now.output]).toEqual(["fail", expect.stringContaining("lfs: true")]);
  });
});

describe("a project in a submodule", () => {
  function bumped() {
    const [inner, outer] = [makeRepository(SHOP), makeRepository()];
    outer.git("submodule", "add", inner.url, "dbt");
    outer.commit();
    inner.commit(HALVED);
    inner.commit({ "README.md": "Shop" });
    outer.git("submodule", "update", "--remote");
    outer.commit();
    const clone = new Repository(makeFolder());
    clone.git("clone", "-q", outer.url, ".");
    clone.git("submodule", "update", "--init", "--depth=1");
    return { inner, root: clone.root };
  }

  test("is compared with the commit that the outer base records", async () => {
    expect(essence(await check(bumped().root, STRICT, "dbt"))).toEqual(COMPARED);
  });

  test("is missed when that commit cannot be fetched", async () => {
    const { inner, root } = bumped();
    rmSync(inner.root, { recursive: true });
    expect(essence(await check(root, STRICT, "dbt"))).toEqual(MISSED);
  });
});

describe("a sparse, partial clone", () => {
  const cloneOf = (edits) =>
    sparseCloneOf(changed({ ...SHOP, "models/far/away.sql": "select 1 as id", "app/query.sql": "select 1" }, edits));

  function sparseCloneOf(origin) {
    origin.git("config", "uploadpack.allowFilter", "true");
    const clone = new Repository(makeFolder());
    clone.git("clone", "-q", "--filter=blob:none", "--sparse", origin.url, ".");
    clone.git("sparse-checkout", "set", "--no-cone", "/dbt_project.yml", "/seeds", "/models/*.sql");
    return { origin, root: clone.root };
  }

  test("fetches the base's files, or misses them", async () => {
    expect(essence(await check(cloneOf({ ...HALVED, "app/query.sql": "select 2" }).root))).toEqual(COMPARED);
    for (const edits of [HALVED, { [SEED]: "id\n1\n" }]) {
      const { origin, root } = cloneOf(edits);
      rmSync(origin.root, { recursive: true });
      expect(essence(await check(root))).toEqual(MISSED);
    }
  });

  test("misses a seed that git cannot give in a project with refused parts too", async () => {
    const origin = changed({ ...SHOP, "models/orphan.sql": "select * from {{ ref('gone') }}" }, { [SEED]: "id\n1\n" });
    const { root } = sparseCloneOf(origin);
    rmSync(origin.root, { recursive: true });
    const { findings, fixed } = await check(root);
    expect([fixed, findings.map(({ message }) => message).join()]).toEqual([
      [],
      expect.stringContaining("the base cannot be read"),
    ]);
  });

  test.each(["models/far/away.sql", "models/far/new.sql", "macros/new.sql"])("cannot check %s", async (path) => {
    const report = await check(cloneOf({ [path]: "select 2 as id" }).root);
    expect([essence(report), report.findings[0].message]).toEqual([MISSED, expect.stringContaining(path)]);
  });
});
