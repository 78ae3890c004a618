// measure.mjs REPOSITORY PROJECT_DIR MUTATIONS REWRITES [FLAG...]: edits the models of a copy of the project one at a
// time, and prints a line of JSON for each edit that builds: whether any output changed, and what the gate said.
// It needs DBT_GATE_POSTGRES_URL, with a role that can read every database. DBT_GATE_CLI names another bundle.
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import pg from "pg";
import { mutationsOf, rewritesOf } from "./edits.mjs";

const [repository, projectDir, mutations, rewrites, ...flags] = process.argv.slice(2);
/** An edit that makes a cross join of large tables is left out, as the oracle holds all rows in memory. */
const MOST_ROWS = 200_000;
const bundle = resolve(process.env.DBT_GATE_CLI ?? "dist/cli.js");
const copy = mkdtempSync(join(tmpdir(), "dbt-gate-mutation-"));
const project = join(copy, projectDir);
const hash = (text) => createHash("sha256").update(text).digest("hex");
const gate = (...args) => spawnSync(process.execPath, [bundle, ...args], { cwd: project, encoding: "utf8" });
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: copy });
const plain = (command) =>
  gate(command, "--no-deps", "--keep-database", "--full-refresh", "--query-timeout", "5", ...flags);

/** The oracle shares nothing with the comparison: it fetches every row of a plain build, and sorts them here. */
async function dump(database) {
  const url = new URL(process.env.DBT_GATE_POSTGRES_URL);
  url.pathname = database;
  const client = new pg.Client({ connectionString: url.href, types: { getTypeParser: () => String } });
  await client.connect();
  try {
    const { rows: tables } = await client.query(`select format('%I.%I', table_schema, table_name) as name
      from information_schema.tables where table_schema not in ('pg_catalog', 'information_schema') order by 1`);
    const hashes = [];
    for (const { name } of tables) {
      const { fields, rows } = await client.query(`select * from ${name} limit ${MOST_ROWS}`);
      if (rows.length === MOST_ROWS) return undefined;
      const columns = fields.toSorted((left, right) => (left.name < right.name ? -1 : 1));
      const lines = rows.map((row) => JSON.stringify(columns.map((column) => row[column.name]))).sort();
      hashes.push(hash([name, columns.map((column) => `${column.name} ${column.dataTypeID}`), ...lines].join("\n")));
    }
    return hashes.join();
  } catch (error) {
    return `unreadable: ${error.message}`;
  } finally {
    await client.end();
  }
}

/** In an order that the seed fixes, one of each kind in turn. */
function candidates(editsOf) {
  const files = readdirSync(join(project, "models"), { recursive: true }).filter((file) => file.endsWith(".sql"));
  const edits = files
    .map((file) => join("models", file))
    .flatMap((file) => editsOf(readFileSync(join(project, file), "utf8")).map((edit) => ({ file, ...edit })))
    .map((edit) => ({ ...edit, lot: hash(`${process.env.SEED ?? 1} ${edit.sql}`) }))
    .sort((left, right) => (left.lot < right.lot ? -1 : 1));
  const turnOf = (edit) => edits.filter(({ kind }) => kind === edit.kind).indexOf(edit);
  return edits.toSorted((left, right) => turnOf(left) - turnOf(right));
}

function verdictOfGate() {
  gate("check", "--base", "HEAD", "--no-deps", "--fail-on", "never", "--target-path", "target/check", ...flags);
  const report = JSON.parse(readFileSync(join(project, "target/check/dbt-gate/report.json"), "utf8"));
  if (report.error) throw new Error(report.error.message);
  const findings = report.findings.filter(({ kind }) => kind !== "untested");
  const objects = ({ status, preexisting }) => ["fail", "warn", "error"].includes(status) && !preexisting;
  return {
    tests: report.results.some(objects),
    finding: ["warn", "info"].find((wanted) => findings.some(({ level }) => level === wanted)) ?? "none",
    said: findings.slice(0, 3).map(({ kind, message }) => `${kind}: ${message}`),
  };
}

try {
  cpSync(repository, copy, { recursive: true, filter: (path) => ![".git", "target"].includes(basename(path)) });
  writeFileSync(join(copy, ".gitignore"), "target\ndbt_packages\n");
  git("init", "-q");
  git("add", "-A");
  git("commit", "-qm", "Start");
  plain("seed");
  const first = plain("run");
  if (first.status !== 0) throw new Error(`The project does not build:\n${first.stdout}${first.stderr}`);
  const [database] = /dbt_gate_kept_\w+/.exec(gate("query", "select current_database()").stdout);
  const original = await dump(database);
  plain("run");
  if (original !== (await dump(database))) throw new Error("Two builds of the project differ, so there is no oracle.");

  for (const [set, editsOf, wanted] of [
    ["mutation", mutationsOf, mutations],
    ["rewrite", rewritesOf, rewrites],
  ]) {
    let left = Number(wanted);
    for (const { file, kind, line, sql } of candidates(editsOf)) {
      if (left === 0) break;
      writeFileSync(join(project, file), sql);
      const rows = plain("run").status === 0 ? await dump(database) : undefined;
      if (rows !== undefined) {
        const changesOutput = rows !== original;
        console.log(JSON.stringify({ set, kind, file, line, changesOutput, ...verdictOfGate() }));
        left--;
      }
      git("checkout", "-q", ".");
    }
  }
} finally {
  gate("clean");
  rmSync(copy, { recursive: true, force: true });
}
