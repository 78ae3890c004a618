import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { UserError } from "../../src/errors.ts";
import { renderFailureFiles } from "../../src/report/failure-csv.ts";
import { writeReportFiles } from "../../src/report/files.ts";
import { renderJunit } from "../../src/report/junit.ts";
import { failure, oneFailure, parseError, passing, warning } from "./examples.ts";

function workspace() {
  const root = mkdtempSync(join(tmpdir(), "dbt-gate-report-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const outside = join(root, "outside");
  mkdirSync(outside);
  writeFileSync(join(outside, "precious"), "untouched");
  const link = (path, target) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(target, join(root, path));
  };
  const contents = () => readdirSync(outside).map((name) => readFileSync(join(outside, name), "utf8"));
  return { project: join(root, "project"), directory: join(root, "project/target/dbt-gate"), outside, link, contents };
}

test("writes every file, and removes the failing rows of an earlier run", async () => {
  const { directory } = workspace();
  await writeReportFiles(oneFailure, directory);
  expect(readdirSync(directory).sort()).toEqual(["failures", "junit.xml", "report.html", "report.json", "report.md"]);
  expect(JSON.parse(readFileSync(join(directory, "report.json"), "utf8"))).toEqual(oneFailure);
  expect(readFileSync(join(directory, "failures/unique_orders_order_id.csv"), "utf8")).toBe(
    "order_id,n_records\n1004,2\n1017,3\n,2\n",
  );
  await writeReportFiles(passing, directory);
  expect(readdirSync(join(directory, "failures"))).toEqual([]);
});

test.each([
  ["dbt-gate", ""],
  ["dbt-gate/failures", ""],
  ["dbt-gate/report.json", "precious"],
  ["dbt-gate/report.html", "missing"],
  ["dbt-gate/failures/unique_orders_order_id.csv", "precious"],
])("replaces a link at %s", async (path, target) => {
  const { directory, outside, link, contents } = workspace();
  link(`project/target/${path}`, join(outside, target));
  await writeReportFiles(oneFailure, directory);
  expect(contents()).toEqual(["untouched"]);
  expect(readdirSync(join(directory, "failures"))).toHaveLength(1);
});

test("refuses a link on the way to its folder", async () => {
  const { project, directory, outside, link, contents } = workspace();
  link("project/target", outside);
  await expect(writeReportFiles(passing, directory)).rejects.toThrow(UserError);
  await expect(writeReportFiles(passing, join(project, "target/a/b/dbt-gate"), project)).rejects.toThrow(
    "`target` is a symbolic link",
  );
  expect(contents()).toEqual(["untouched"]);
});

test("no cell is a formula, while numbers, NULL and empty text stay themselves", () => {
  const rows = [
    ["=1+1", "+1"],
    ["-1+1", "@a"],
    ["-5", "-0.5"],
    ["a;=1", "x\ry"],
    ["", null],
  ];
  const [csv] = renderFailureFiles([failure("a", { sample: { columns: ["=a", "b"], rows } })]).values();
  expect(csv).toBe(`'=a,b\n'=1+1,'+1\n'-1+1,'@a\n-5,-0.5\n"a;=1","x\ry"\n"",\n`);
  expect(parse(csv)).toHaveLength(6);
});

test("file names are safe and distinct on every system", () => {
  const names = ["../up", "Same", "same", "same-2", "NUL", "", `${"x".repeat(300)}a`, `${"x".repeat(300)}b`];
  const files = renderFailureFiles(names.map((name, index) => failure(name, { id: `test.${index}` })));
  const long = "x".repeat(100);
  expect([...files.keys()]).toEqual(
    ["___up", "Same", "same-2", "same_2", "NUL_", "_", long, `${long}-2`].map((name) => `${name}.csv`),
  );
});

test("JUnit gives places from the repository's root, and counts that add up", () => {
  const xml = renderJunit({ ...oneFailure, project: { name: "shop", directory: "dbt" } });
  expect(xml).toContain('<testsuites name="dbt-gate" tests="6" failures="1" errors="0" skipped="2" time="1.420">');
  expect(xml).toMatch(
    /name="unique_orders_order_id" file="dbt\/models\/schema.yml" line="14".*\n *<failure message="3 `order_id`/,
  );
});

test("JUnit is never green for a failed gate", () => {
  expect(renderJunit(parseError)).toContain('<error message="`orders` refers to');
  expect(renderJunit({ ...passing, verdict: "fail" })).toContain('errors="1"');
  const findings = [{ ...warning.findings[0], blocks: true }];
  expect(renderJunit({ ...passing, verdict: "fail", findings })).toContain('failures="1" errors="0"');
});
