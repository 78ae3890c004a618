// Shows the gate on a bad pull request: node examples/demo.mjs [FLAGS]
// It works on a copy of examples/shop in a new git repository, and needs nothing but Node and git.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const cli = process.env.DBT_GATE_CLI ?? join(here, "../dist/cli.js");
const reports = join(here, "shop/target");
const copy = mkdtempSync(join(tmpdir(), "dbt-gate-demo-"));
process.on("exit", () => rmSync(copy, { recursive: true, force: true }));

function git(...args) {
  const identity = ["-c", "user.name=demo", "-c", "user.email=demo@example.com", "-c", "commit.gpgsign=false"];
  execFileSync("git", [...identity, ...args], { cwd: copy, stdio: "pipe" });
}

function edit(file, before, after) {
  writeFileSync(join(copy, file), readFileSync(join(copy, file), "utf8").replace(before, after));
}

cpSync(join(here, "shop"), copy, { recursive: true, filter: (path) => path !== reports });
git("init");
git("add", ".");
git("commit", "-m", "The shop");

console.log("The change has two bugs. One breaks a test, and no test sees the other:");
console.log("  models/staging/paid_per_order.sql  also groups by payment method, so orders repeat");
console.log("  macros/money.sql                   no longer divides cents by 100\n");
edit("models/staging/paid_per_order.sql", "group by order_id", "group by order_id, method");
edit("macros/money.sql", "/ 100.0", "/ 1.0");

const args = [cli, "check", "--base", "HEAD", "--target-path", reports, ...process.argv.slice(2)];
const { status } = spawnSync(process.execPath, args, { cwd: copy, stdio: "inherit" });
console.log(
  `\nThe gate's exit code was ${status}. The comment and the full report are in ${join(reports, "dbt-gate")}`,
);
// The demo has worked when the gate has refused the change.
process.exitCode = status === 1 ? 0 : 1;
