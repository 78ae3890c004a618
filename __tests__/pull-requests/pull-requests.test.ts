// Each scenario is a change to a small project, with the model-labelled verdict and findings that it must get.
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { cli, readJson } from "../support/gate.ts";
import { makeRepository } from "../support/repository.ts";

const CASES = fileURLToPath(new URL("cases", import.meta.url));

function apply(repository, edits = []) {
  for (const edit of edits) {
    const path = join(repository.root, edit.file);
    if (edit.move_to) {
      const target = join(repository.root, edit.move_to);
      mkdirSync(dirname(target), { recursive: true });
      renameSync(path, target);
    } else if (edit.replace === undefined) {
      repository.write({
        [edit.file]: edit.write_base64 ? Buffer.from(edit.write_base64, "base64") : (edit.write ?? null),
      });
    } else {
      const text = readFileSync(path, "utf8");
      expect(text).toContain(edit.replace);
      repository.write({ [edit.file]: text.replace(edit.replace, () => edit.by) });
    }
  }
}

async function check({ project, base, edits, untracked, flags = [], project_dir = "." }) {
  const repository = makeRepository();
  if (project) cpSync(join(CASES, project), repository.root, { recursive: true });
  for (const step of [base, edits]) {
    apply(repository, step);
    repository.commit();
  }
  apply(repository, untracked);
  const run = await cli(repository.root, ["check", "--base", "HEAD~1", ...flags]);
  const read = (name) => readFileSync(join(repository.root, project_dir, "target/dbt-gate", name), "utf8");
  return { ...run, read, report: JSON.parse(read("report.json")) };
}

/** A generic test is named by the start of its name. */
const isNamed = (id, name) => id.split(".")[2] === name || (id.startsWith("test.") && id.includes(`.${name}_`));

/** What some result of each node that a scenario lists under the key must be like. */
const RESULTS = {
  ran: ({ status }) => ["success", "pass", "warn"].includes(status),
  failed: ({ status }) => ["fail", "error"].includes(status),
  skipped: ({ status }) => status === "skipped",
  preexisting: ({ preexisting }) => preexisting,
  vacuous: ({ status, vacuous }) => status === "pass" && vacuous,
  not_vacuous: ({ status, vacuous }) => status === "pass" && !vacuous,
};

function expectOutcome(wanted, { report, code, output, read }) {
  if (wanted.verdict) expect([wanted.verdict].flat(), output).toContain(report.verdict);
  expect(code !== 0).toBe(report.verdict === "fail");
  if (wanted.engine) expect(report.engine).toBe(wanted.engine);
  if (wanted.nothing_runs) expect(report.results).toEqual([]);

  const resultsOf = (name) => report.results.filter(({ id }) => isNamed(id, name));
  for (const [key, holds] of Object.entries(RESULTS))
    for (const name of wanted[key] ?? []) expect(resultsOf(name).some(holds), `${name}: ${key}\n${output}`).toBe(true);
  for (const name of wanted.not_ran ?? []) expect(resultsOf(name)).toEqual([]);

  const kindsOn = (name, level) =>
    report.findings
      .filter((found) => isNamed(found.node, name) && found.level === (level ?? found.level))
      .map(({ kind }) => kind);
  for (const { node, level, kind } of wanted.findings ?? [])
    expect(
      kindsOn(node, level).filter((own) => [kind].flat().includes(own)),
      output,
    ).not.toEqual([]);
  for (const name of wanted.shown_to_differ ?? [])
    expect(
      kindsOn(name, "warn").filter((kind) => kind !== "unchecked"),
      output,
    ).not.toEqual([]);
  if (wanted.no_findings) expect(report.findings.filter(({ level }) => level === "warn")).toEqual([]);

  for (const text of wanted.comment_has ?? []) expect(read("report.md")).toContain(text);
  const written = ["report.json", "report.md", "report.html", "junit.xml"].map(read);
  for (const text of wanted.output_lacks ?? []) expect([output, ...written].join().includes(text), text).toBe(false);
}

describe.each(readdirSync(CASES).filter((name) => name.endsWith(".json")))("%s", (file) => {
  const { project, scenarios } = readJson(join(CASES, file));
  test.each(scenarios.map((scenario) => [scenario.name, scenario]))("%s", async (_, scenario) => {
    expectOutcome(scenario.expect, await check({ project, ...scenario }));
  });
});
