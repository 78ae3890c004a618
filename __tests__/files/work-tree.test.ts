import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { findProjects, openWorkTree, outputDirectory, within, writeOutput } from "../../src/files/index.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

describe("reading", () => {
  test("lists and reads from a project in a subfolder", async () => {
    const { root } = makeRepository({
      "dbt/models/b.sql": "b",
      "dbt/models/a/c.sql": "\uFEFFx\r\ny\r",
      "dump.sql": "d",
    });
    const tree = openWorkTree(join(root, "dbt"));
    expect(tree).toMatchObject({ root, directory: "dbt", inRepository: true });
    for (const spelling of ["models", "./models/", "."]) {
      expect(tree.list(spelling)).toEqual(["models/a/c.sql", "models/b.sql"]);
    }
    expect([tree.list("none"), tree.list("models/b.sql/x"), tree.folders("..")]).toEqual([[], [], ["dbt"]]);
    expect([tree.has("models/b.sql"), tree.has("models"), tree.has("x")]).toEqual([true, false, false]);
    expect(tree.text("models/a/c.sql")).toBe("x\r\ny\r");
    expect([await text(tree.stream("../dump.sql")), tree.size("../dump.sql")]).toEqual(["d", 1]);
    expect(within(tree, "..").list("dbt/models/a")).toEqual(["dbt/models/a/c.sql"]);
    expect(within(tree, "models").list(".")).toEqual(["a/c.sql", "b.sql"]);
  });

  test("follows links that stay inside, but like dbt lists no linked folder below the top", () => {
    const { root } = makeRepository({
      "macros/m.sql": "m",
      "it/dbt_packages/x": { link: "../.." },
      "it/models/file.sql": { link: "../../macros/m.sql" },
      "it/models/folder": { link: "../../macros" },
      "it/models/loop": { link: "loop" },
    });
    const tree = openWorkTree(join(root, "it"));
    expect(tree.folders("dbt_packages")).toEqual(["x"]);
    expect(tree.list("dbt_packages/x/macros")).toEqual(["dbt_packages/x/macros/m.sql"]);
    expect(tree.list("models")).toEqual(["models/file.sql"]);
    expect(tree.text("models/file.sql")).toBe("m");
  });

  test("refuses what leads outside the repository or into .git", () => {
    const outside = makeFolder({ "secret.csv": "s", "dbt_project.yml": "" });
    const { root } = makeRepository({
      "a.csv": { link: join(outside, "secret.csv") },
      seeds: { link: outside },
      config: { link: ".git/config" },
    });
    const tree = openWorkTree(root);
    for (const path of ["a.csv", "seeds/secret.csv", "../x", join(outside, "secret.csv")]) {
      expect(() => tree.text(path)).toThrow("outside the repository");
    }
    expect(() => tree.list("seeds")).toThrow("outside the repository");
    for (const path of ["config", ".git/config", ".GIT/config"]) expect(() => tree.text(path)).toThrow("into .git");
    expect(tree.list(".")).toEqual(["a.csv", "config"]);
  });

  test("without a repository, reads beside the project and through links to packages only", () => {
    const folder = makeFolder({
      "dump.sql": "d",
      "shared/dbt_project.yml": "p",
      "app/dbt_packages/shared": { link: "../../shared" },
      "app/seeds/a.csv": { link: "../../dump.sql" },
    });
    const tree = openWorkTree(join(folder, "app"));
    expect([tree.text("../dump.sql"), tree.text("dbt_packages/shared/dbt_project.yml")]).toEqual(["d", "p"]);
    expect(() => tree.text("seeds/a.csv")).toThrow("outside the project");
    expect(() => openWorkTree(join(folder, "app"), folder).has("../../x")).toThrow("outside the repository");
  });

  test.each([
    [Buffer.from("a\nb\ncaf\xe9\n", "latin1"), "Windows-1252", 3],
    [Buffer.from("\uFEFFselect", "utf16le"), "UTF-16", 1],
    [Buffer.from("select", "utf16le"), "UTF-16", 1],
  ])("names the cause of text that is not UTF-8 (%#)", (bytes, cause, line) => {
    const tree = openWorkTree(makeFolder({ "a.sql": bytes }));
    const expected = { message: expect.stringContaining(cause), location: { file: "a.sql", line } };
    expect(() => tree.text("a.sql")).toThrow(expect.objectContaining(expected));
  });

  test("refuses a huge text and a missing folder", () => {
    const folder = makeFolder({ "a.sql": "" });
    truncateSync(join(folder, "a.sql"), 2 ** 26);
    expect(() => openWorkTree(folder).text("a.sql")).toThrow("limit of 32 MB");
    expect(() => openWorkTree(join(folder, "none"))).toThrow("does not exist");
  });
});

test("findProjects skips installed packages", () => {
  const folders = ["a", "b/c", "a/dbt_packages/x", "node_modules/y", ".venv/z"];
  const folder = makeFolder(Object.fromEntries(folders.map((name) => [`${name}/dbt_project.yml`, ""])));
  expect([findProjects(folder), findProjects(join(folder, "a"))]).toEqual([["a", "b/c"], ["."]]);
});

describe("writing", () => {
  test("creates folders, and replaces a link without touching its target", () => {
    const outside = makeFolder({ kept: "kept" });
    const { root } = makeRepository({ "target/link.json": { link: join(outside, "kept") } });
    const tree = openWorkTree(root);
    for (const path of ["target/a/b.sql", "target/link.json"]) {
      writeOutput(tree, path, "new");
      expect(readFileSync(join(root, path), "utf8")).toBe("new");
    }
    expect(readFileSync(join(outside, "kept"), "utf8")).toBe("kept");
  });

  test("leaves the repository only by an absolute path", () => {
    const outside = makeFolder();
    const { root } = makeRepository({ target: { link: outside } });
    const tree = openWorkTree(root);
    expect(() => writeOutput(tree, "target/a/b", "")).toThrow("through a link");
    expect(() => writeOutput(tree, join(root, "target/a/b"), "")).toThrow("through a link");
    expect(() => writeOutput(tree, "../b", "")).toThrow("outside the repository");
    expect(() => writeOutput(tree, ".git/hooks/b", "")).toThrow("into .git");
    expect(existsSync(join(outside, "a"))).toBe(false);
    expect(existsSync(outputDirectory(tree, join(outside, "a")))).toBe(true);
  });
});
