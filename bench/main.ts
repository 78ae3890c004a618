// Prints the tables of docs/speed.md: npm run bench -- [TABLE...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres } from "../__tests__/support/postgres.ts";
import { growth, publicProjects, shapes, sizes, translation } from "./builds.ts";
import { engines, uses } from "./uses.ts";

const TABLES = { sizes, shapes, translation, public: publicProjects, uses, engines, growth };

const wanted = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "dbt-gate-bench-"));
const server = process.env.POSTGRES_URL ? undefined : await startPostgres();
try {
  for (const [name, table] of Object.entries(TABLES)) {
    if (!(wanted.length === 0 ? ["sizes"] : wanted).some((word) => word === name || word === "all")) continue;
    let isHeader = true;
    for await (const cells of table({ scratch, url: process.env.POSTGRES_URL ?? server?.url ?? "" })) {
      console.log(`${isHeader ? "\n" : ""}| ${cells.join(" | ")} |`);
      if (isHeader) console.log(`|${" - |".repeat(cells.length)}`);
      isHeader = false;
    }
  }
} finally {
  await server?.stop();
  rmSync(scratch, { recursive: true, force: true });
}
