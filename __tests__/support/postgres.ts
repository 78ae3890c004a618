import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { clusterUser, findBinaries, programIn } from "../../src/database/guardian/system.ts";
import { connect } from "../../src/database/session/connect.ts";

/** The folder of the installed Postgres programs, if there is one: `describe.skipIf(!binaries)`. */
export const binaries = findBinaries();

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a throwaway Postgres on loopback that asks for passwords. `settings` go to the server, as in
 * `{ max_connections: 20 }`. Call `stop()` when done.
 */
export async function startPostgres(settings = {}) {
  if (!binaries) throw new Error("These tests need Postgres: install it, or set PGBIN.");
  const user = clusterUser();
  const folder = mkdtempSync(join(tmpdir(), "test-postgres-"));
  const data = join(folder, "data");
  const password = "s3cret-of-the-test-server";
  writeFileSync(join(folder, "password"), password);
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, TZ: "UTC", LC_ALL: "C" } };
  const flags = ["-U", "postgres", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "--no-sync"];
  execFileSync(programIn(binaries, "initdb"), ["-D", data, ...flags], { ...options, stdio: "pipe" });

  const port = await freePort();
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", fsync: "off", ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  const server = spawn(programIn(binaries, "postgres"), ["-D", data, ...args], { ...options, stdio: "ignore" });
  const exited = once(server, "exit");
  const kill = () => server.kill("SIGQUIT");
  process.once("exit", kill);

  const urlOf = (database, login = `postgres:${password}`) => `postgres://${login}@127.0.0.1:${port}/${database}`;

  /** Runs SQL as the superuser, and gives the rows of its last statement as objects. */
  async function query(sql, database = "postgres") {
    const client = await connect({ connectionString: urlOf(database) }, { millisecondsFor: () => 10_000 });
    try {
      return [await client.query(sql)].flat().at(-1).rows;
    } finally {
      await client.end();
    }
  }

  await query("select 1");
  return {
    url: urlOf("postgres"),
    urlOf,
    port,
    password,
    /** The data folder. */
    data,
    query,
    /** The names of the databases and roles that runs have left on the server. */
    async leftovers() {
      const rows = await query(`select datname as name from pg_database where datname like 'dbt\\_gate%'
        union all select rolname from pg_roles where rolname like 'dbt\\_gate%'`);
      return rows.map((row) => row.name);
    },
    /** Ends the server at once, as a crash would, and removes it. Safe to call twice. */
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
