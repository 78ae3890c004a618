import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { bundled, cli, PROJECT, readJson } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";

test("docs serve generates the page when there is none and after each edit, and only then", async () => {
  const repository = makeRepository({
    ...PROJECT,
    "models/a.sql": "select 1 as first_name",
    "models/b.sql": "select 1 as gone_soon",
  });
  const { root } = repository;
  const env = { ...process.env, DBT_GATE_POSTGRES_URL: inject("postgresUrl") };
  const server = spawn(process.execPath, [bundled("cli.js"), "docs", "serve", "--port", "0"], { cwd: root, env });
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data")));
  const load = async () => (await fetch(address)).text();
  const written = () => statSync(join(root, "target/index.html")).mtimeMs;

  const first = written();
  expect([await load(), written()]).toEqual([expect.stringContaining("first_name"), first]);
  repository.write({ "models/a.sql": "select 1 as later_name" });
  expect(await Promise.all([load(), load()])).toEqual(Array(2).fill(expect.stringContaining("later_name")));
  repository.write({ "models/a.sql": "select * from {{ ref('absent') }}" });
  expect(await load()).toMatch(/^[^<]*absent[^<]*reload/);
  repository.write({ "models/a.sql": "select 1 as later_name", "models/b.sql": null });
  expect(await load()).toMatch(/^<!doctype(?!.*gone_soon)/s);
}, 120_000);

test("with a kept database, docs have today's columns and the kept rows stay", async () => {
  const model = (column) => ({ "models/log.sql": `{{ config(materialized='incremental') }} select 1 as ${column}` });
  const repository = makeRepository({ ...PROJECT, ...model("earlier") });
  const { root } = repository;
  onTestFinished(() => cli(root, ["clean"]));
  await cli(root, ["build", "--keep-database"]);
  repository.write(model("later"));
  await cli(root, ["docs", "generate", "--keep-database"]);
  expect(Object.keys(readJson(join(root, "target/catalog.json")).nodes["model.shop.log"].columns)).toEqual(["later"]);
  expect((await cli(root, ["query", "select * from log"])).stdout).toContain("earlier");
}, 120_000);
