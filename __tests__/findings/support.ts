import { checkChange } from "../support/gate.ts";

export const TABLE = "{{ config(materialized='table') }}\n";
export const series = (columns, rows = 200) => `select ${columns} from generate_series(1, ${rows}) as numbers (n)`;
export const keyed = (model, column = "id") =>
  `models: [{name: ${model}, columns: [{name: ${column}, data_tests: [unique]}]}]`;

const nameOf = (id) => id.split(".")[2];

/** Checks a change, and gives its findings but `untested` as "level kind node", with their messages beside them. */
export async function findingsOf(files, edits, flags = [], env = {}) {
  const run = await checkChange(files, edits, flags, env);
  if (run.report?.error) return { ...run, found: [run.report.error.message], messages: [], findings: [] };
  const findings = run.report.findings.filter(({ kind }) => kind !== "untested");
  return {
    ...run,
    findings,
    found: findings.map(({ level, kind, node }) => `${level} ${kind} ${nameOf(node)}`),
    messages: findings.map(({ message }) => message),
    notices: run.report.notices.map(({ message }) => message),
    comparisons: Object.fromEntries(run.report.comparisons.map((comparison) => [nameOf(comparison.node), comparison])),
  };
}

/** Edits many models in one run. `cases` has each one's SQL before and after; the result has each one's findings. */
export async function editModels(cases, files = {}, flags = []) {
  const side = (index) =>
    Object.fromEntries(Object.entries(cases).map(([name, sql]) => [`models/${name}.sql`, sql[index]]));
  const run = await findingsOf({ ...files, ...side(0) }, side(1), flags);
  const said = (name) =>
    run.findings
      .filter(({ node }) => nameOf(node) === name)
      .map(({ level, kind, message }) => `${level} ${kind}: ${message}`);
  return { ...run, said: Object.fromEntries(Object.keys(cases).map((name) => [name, said(name)])) };
}
