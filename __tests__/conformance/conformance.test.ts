// Each case is a small project. Its expected.json holds what dbt Core gave for it on Postgres.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { cli, readJson } from "../support/gate.ts";
import { makeFolder } from "../support/repository.ts";

const CASES = fileURLToPath(new URL("cases", import.meta.url));

function outcomes(entries, isShown) {
  const describe = (id, { status, failures }) =>
    id.startsWith("test.") && /pass|warn|fail/.test(status) ? `${status} ${failures ?? 0}` : status;
  const shown = entries.filter(([id]) => !id.startsWith("operation.") && isShown(id));
  return Object.fromEntries(shown.map(([id, result]) => [id, describe(id, result)]));
}

test.each(readdirSync(CASES))("dbt's answer on %s", async (name) => {
  const root = makeFolder();
  cpSync(join(CASES, name), root, { recursive: true });
  const { runs, setup_sql, env } = readJson(join(root, "expected.json"));
  for (const { args, exit, message_has = [], selected, freshness, results } of runs) {
    rmSync(join(root, "target"), { recursive: true, force: true });
    const run = await cli(root, [...args, "--no-deps", ...(setup_sql ? ["--setup-sql", setup_sql] : [])], env);
    expect(run.code, run.output).toBe(exit);
    for (const text of message_has) expect(run.output).toContain(text);
    if (selected) expect(run.stdout.split("\n").filter(Boolean).sort()).toEqual(selected.toSorted());
    if (freshness) {
      const checked = readJson(join(root, "target/sources.json")).results;
      expect(Object.fromEntries(checked.map(({ unique_id, status }) => [unique_id, status]))).toEqual(freshness);
    }
    if (!results) continue;
    // A new database also gets the ancestors that a command needs, which dbt takes to be there.
    const isDue = (id) => id in results || args[0] === "build" || !/^(model|seed|snapshot)\./.test(id);
    const ran = run.results.map((result) => [result.unique_id, result]);
    expect(outcomes(ran, isDue)).toEqual(outcomes(Object.entries(results), isDue));
  }
});
