import { runProject } from "../../support/gate.ts";

export const withHooks = (sql, ...hooks) =>
  `{{ config(materialized='table', post_hook=${JSON.stringify(hooks)}) }}\n${sql}`;

/** Builds the models, and gives each result by name and each model's rows as sorted text, such as `1,a 2,`. */
export async function buildModels(dialect, models, files = {}, env = {}) {
  const written = Object.entries(models).flatMap(([name, sql]) => [
    [`models/${name}.sql`, sql],
    [`tests/rows_of_${name}.sql`, `{{ config(severity='warn') }} select * from {{ ref('${name}') }}`],
  ]);
  const run = await runProject({ ...Object.fromEntries(written), ...files }, ["check", "--dialect", dialect], env);
  if (!run.report || run.report.error) throw new Error(run.output);
  const results = Object.fromEntries(run.report.results.map((result) => [result.name, result]));
  const rowsOf = (name) =>
    results[name].message ?? (results[`rows_of_${name}`].sample?.rows ?? []).map(String).sort().join(" ");
  return { ...run, results, rows: Object.fromEntries(Object.keys(models).map((name) => [name, rowsOf(name)])) };
}
