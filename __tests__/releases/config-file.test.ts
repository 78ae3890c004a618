import fc from "fast-check";
import { expect, test } from "vitest";
import { readConfigFile } from "../../src/options/config-file.ts";
import { configSchema } from "../../src/options/schema.ts";
import { trustedSettings } from "../../src/options/trust.ts";
import { FINDING_KINDS } from "../../src/report/model.ts";
import { checkChange, cli, runProject } from "../support/gate.ts";

const read = (text) => readConfigFile({ has: () => true, text: () => text });
const rows = (count) => ({ "models/visits.sql": `select n from generate_series(1, ${count}) n` });

test("a command takes its options from the file, under flags and variables", async () => {
  const files = {
    "dbt-gate.yml": "vars: {site: north, days: [1, 2]}\ntarget: nightly\nbase: main\n",
    "models/site.sql": "select 1 as {{ var('site') }}_{{ target.name }}_{{ var('days') | sum }}",
  };
  const { root, results } = await runProject(files);
  expect(results[0].compiled_code).toContain("north_nightly_3");
  expect((await cli(root, ["build", "--target", "dev"])).results[0].compiled_code).toContain("north_dev_3");
  expect((await cli(root, ["build"], { DBT_GATE_TARGET: "qa" })).results[0].compiled_code).toContain("north_qa_3");
  expect((await cli(root, ["check"])).report.scope.base_commit).toBeDefined();
});

test("a change cannot loosen its own check, and is told that it loosens later ones", async () => {
  const { code, report } = await checkChange(
    { ...rows(4), "dbt-gate.yml": "block-on: row-count\n" },
    { ...rows(2), "dbt-gate.yml": "fail-on: never\nexclude: visits\n" },
  );
  expect(code).toBe(1);
  expect(report.findings.find(({ kind }) => kind === "row-count").blocks).toBe(true);
  expect(report.findings.at(-1)).toMatchObject({
    kind: "test-weakened",
    message: expect.stringContaining("`exclude`, `fail-on` and `block-on`"),
  });
});

test("a change may tighten its own check, and mend a file that the base has wrong", async () => {
  const { code, report } = await checkChange(
    { ...rows(4), "dbt-gate.yml": "fail_on: warn\n" },
    { ...rows(2), "dbt-gate.yml": "fail-on: warn\n" },
  );
  expect([code, report.error]).toEqual([1, undefined]);
  expect(report.notices[0].message).toContain("The base's `dbt-gate.yml:1` is not used");
});

test("a mistake in the head's file stops the run at its line", async () => {
  const { code, report } = await checkChange(rows(4), { "dbt-gate.yml": "threads: 2\nblok-on: fan-out\n" });
  expect(code).toBe(2);
  expect(report.error).toMatchObject({
    message: "There is no option `blok-on`. Did you mean `block-on`?",
    location: { file: "dbt-gate.yml", line: 2 },
  });
});

test.each([
  ["failOn: warn", "Did you mean `fail-on`?"],
  ["FAIL_ON: warn", "Did you mean `fail-on`?"],
  ["fail-on: warm", "Did you mean `warn`?"],
  ["postgres-url: postgres://me:hunter2@db/x", "may hold a secret"],
  ["github-token: hunter2", "may hold a secret"],
  ["accept: [0123456789]", "belongs to one change"],
  ["threads: [1, 2]", "one plain value"],
  ["select: [{tag: x}]", "a list of plain values"],
  ["target-path: ../..", "inside the project"],
  ["target-path: /etc", "inside the project"],
  ["- fail-on: warn", "a mapping of options"],
])("%s is refused", (text, words) => {
  const { settings, errors } = read(text);
  expect([settings, errors[0].message]).toEqual([{}, expect.stringContaining(words)]);
  expect(errors[0].message).not.toContain("hunter2");
});

test("the file takes every default and choice that the schema gives", () => {
  for (const [key, { default: fallback, enum: choices = [], items }] of Object.entries(configSchema().properties))
    for (const value of [fallback ?? null, ...choices, ...(items?.enum ? [items.enum] : [])])
      expect(read(JSON.stringify({ [key]: value })).errors, key).toEqual([]);
});

test("no file of the head makes a check laxer than the base's does", () => {
  const order = ["never", "new-error", "error", "warn"];
  const settings = fc.record(
    {
      failOn: fc.constantFrom(...order),
      blockOn: fc.subarray([...FINDING_KINDS]),
      minCoverage: fc.integer({ min: 0, max: 100 }),
      exclude: fc.subarray(["a", "b"]),
      vars: fc.constantFrom("a: 1", "a: 2"),
      showValues: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const holds = (base, head) => {
    const used = trustedSettings(base, head, false).settings;
    expect(order.indexOf(used.failOn ?? "error")).toBeGreaterThanOrEqual(order.indexOf(base.failOn ?? "error"));
    expect(used.blockOn ?? []).toEqual(expect.arrayContaining(base.blockOn ?? []));
    expect(used.minCoverage ?? 0).toBeGreaterThanOrEqual(base.minCoverage ?? 0);
    for (const name of ["exclude", "vars", "showValues"]) expect(used[name]).toEqual(base[name]);
  };
  fc.assert(fc.property(settings, settings, holds), { seed: 1 });
});
