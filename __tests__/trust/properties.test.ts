import fc from "fast-check";
import { expect, test } from "vitest";
import { cli, runProject } from "../support/gate.ts";
import { design, edit, edited, filesOf, plainDesign, runs } from "../support/random-projects.ts";
import { makeRepository } from "../support/repository.ts";

const outcomes = ({ report }) =>
  new Map(report.results.map(({ id, status, failures }) => [id, `${status} ${failures}`]));

test("the changed-only run reports every new failure of the full run", { timeout: 0 }, async () => {
  let newFailures = 0;
  const property = fc.asyncProperty(design, fc.array(edit, { minLength: 1, maxLength: 3 }), async (before, edits) => {
    const repository = makeRepository({ ...filesOf(before), ".gitignore": "target\n" });
    // With this, no failing test hides what is below it.
    const check = async (...flags) => outcomes(await cli(repository.root, ["check", "--fail-on", "never", ...flags]));
    const base = await check();
    repository.commit(filesOf(edited(before, edits)));
    const [full, changedOnly] = [await check(), await check("--base", "HEAD~1")];
    for (const [id, outcome] of full) {
      if (!/^(fail|error|warn)/.test(outcome) || base.get(id) === outcome) continue;
      newFailures++;
      expect([id, changedOnly.get(id)]).toEqual([id, outcome]);
    }
  });
  await fc.assert(property, runs(12));
  expect(newFailures).toBeGreaterThan(0);
});

test.each([
  [["server", "local", "pglite"], design],
  [["server", "pg-mem"], plainDesign],
])("the engines %j agree", { timeout: 0 }, async (engines, designs) => {
  const property = fc.asyncProperty(designs, async (given) => {
    const all = await Promise.all(engines.map((engine) => runProject(filesOf(given), ["check", "--engine", engine])));
    // A run that pg-mem handed over to Postgres would agree for nothing.
    expect(all.map(({ report }) => report.engine)).toEqual(engines);
    expect(all[0].report.results.length).toBeGreaterThan(7);
    for (const other of all.slice(1)) expect(outcomes(other)).toEqual(outcomes(all[0]));
  });
  await fc.assert(property, runs(3));
});
