import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres } from "./postgres.ts";

/** Builds one bundle, away from any node_modules, and starts one server for all tests. */
export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "dbt-gate-bundle-"));
  chmodSync(folder, 0o755);
  execFileSync(process.execPath, [".ci/bundle.mjs", join(folder, "dist")], { stdio: "inherit" });
  const server = await startPostgres({ max_connections: 200 });
  provide("bundle", join(folder, "dist"));
  provide("postgresUrl", server.url);
  return async () => {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
