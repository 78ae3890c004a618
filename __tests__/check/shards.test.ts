import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Graph } from "../../src/project/graph.ts";
import { splitIntoShards } from "../../src/select/shards.ts";
import { push, runAction } from "../support/action.ts";
import { cli, PROJECT, readJson } from "../support/gate.ts";
import { startGitHub } from "../support/github.ts";
import { design, edit, edited, filesOf, runs } from "../support/random-projects.ts";
import { makeFolder, makeRepository } from "../support/repository.ts";

const INDEXES = [1, 2, 3];

async function runShards(root, flags) {
  const reports = makeFolder();
  const shard = (index) =>
    cli(root, ["check", ...flags, "--shard", `${index}/3`, "--target-path", join(reports, `part-${index}`)]);
  await Promise.all(INDEXES.map(shard));
  return reports;
}

test("separate chains make even shards that share nothing", () => {
  const ids = Array.from({ length: 600 }, (_, index) => `chain ${index % 12} step ${index}`);
  const order = new Graph(new Map(ids.map((id, index) => [id, index < 12 ? [] : [ids[index - 12]]])));
  expect(splitIntoShards(order, new Set(ids), 4).map((part) => part.size)).toEqual([150, 150, 150, 150]);
});

test("merged shards give the report of the whole run", { timeout: 0 }, async () => {
  const essence = ({ code, report }) => ({
    code,
    verdict: report.verdict,
    results: report.results.map(({ id, status, failures, preexisting, blocks }) => [
      id,
      status,
      failures,
      preexisting,
      blocks,
    ]),
    findings: report.findings.map((finding) => JSON.stringify(finding)).sort(),
    coverage: report.coverage,
  });
  const property = fc.asyncProperty(design, fc.array(edit, { minLength: 3, maxLength: 6 }), async (before, edits) => {
    const repository = makeRepository({ ...filesOf(before), ".gitignore": "target\n" });
    repository.commit(filesOf(edited(before, edits)));
    const whole = await cli(repository.root, ["check", "--base", "HEAD~1"]);
    const reports = await runShards(repository.root, ["--base", "HEAD~1"]);
    expect(essence(await cli(makeFolder(), ["merge", reports]))).toEqual(essence(whole));
  });
  await fc.assert(property, runs(5));
});

test("a shard that is missing, cut short or of another commit fails", async () => {
  const repository = makeRepository({ ...PROJECT, "models/a.sql": "select 1 as id", "models/b.sql": "select 2 as id" });
  const reports = await runShards(repository.root, []);
  const merge = () => cli(makeFolder(), ["merge", reports]);
  expect((await merge()).report.results).toHaveLength(2);
  const last = join(reports, "part-3/dbt-gate/report.json");
  const stored = readJson(last);
  const spoilers = {
    "not shards of one run": () =>
      writeFileSync(last, JSON.stringify({ ...stored, scope: { ...stored.scope, head_commit: "0" } })),
    "cut short": () => writeFileSync(last, "{"),
    "shard 3/3": () => rmSync(last),
    "no report.json": () => rmSync(reports, { recursive: true }),
  };
  for (const [text, spoil] of Object.entries(spoilers)) {
    spoil();
    const { code, report } = await merge();
    expect([code, report.verdict, report.error.message]).toEqual([2, "fail", expect.stringContaining(text)]);
  }
});

test("in the Action, shards are silent and the merge comments", async () => {
  const [origin, github, reports] = [makeRepository(PROJECT), await startGitHub(), makeFolder()];
  const event = push(origin, github, { "models/fine.sql": "select 1 as id", "tests/broken.sql": "select 1" });
  for (const index of [1, 2]) {
    const { outputs } = await runAction(origin, github, { ...event, inputs: { shard: `${index}/2` } });
    cpSync(outputs["report-dir"], join(reports, String(index)), { recursive: true });
  }
  expect(github.comments).toEqual([]);
  const merged = await runAction(origin, github, { ...event, inputs: { merge: reports } });
  expect([merged.code, merged.outputs.failed, merged.outputs.passed, github.comments.length]).toEqual([1, "1", "1", 1]);
});

test("a stored report of version 1 opens whole", async () => {
  const path = join(import.meta.dirname, "report-v1.json");
  const { report } = await cli(makeFolder(), ["merge", path]);
  for (const [key, value] of Object.entries(readJson(path))) {
    expect([key, report[key]]).toEqual([key, Array.isArray(value) ? expect.arrayContaining(value) : value]);
  }
});
