import { randomUUID } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DatabaseUnavailable, planDatabase } from "../../src/database/index.ts";
import { connect } from "../../src/database/session/connect.ts";
import { cellOf, errorOf, open, openForTest, optionsFor, run, SLOW, scratchFolder, startHolder } from "./helpers.ts";

afterEach(() => vi.unstubAllEnvs());

function environmentOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/environ`, "utf8");
  } catch {
    return "";
  }
}

/** Gives the runs of this test a temporary folder and a tracking id of their own. */
function watch() {
  const [folder, id] = [scratchFolder(), randomUUID()];
  vi.stubEnv("TMPDIR", folder);
  vi.stubEnv("RUNNER_TRACKING_ID", id);
  const processes = () => readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && environmentOf(pid).includes(id));
  const cluster = () => join(folder, readdirSync(folder)[0]);
  const server = () => Number.parseInt(readFileSync(join(cluster(), "data", "postmaster.pid"), "utf8"), 10);
  return { processes, cluster, server, leftovers: () => [...readdirSync(folder), ...processes()] };
}

describe.runIf(process.platform === "linux")("the local engine", SLOW, () => {
  test("admits only us, sees no secret, and leaves nothing", async () => {
    const { processes, cluster, leftovers } = watch();
    for (const name of ["INPUT_GITHUB-TOKEN", "PGPASSWORD", "PGUSER", "PGOPTIONS", "PGDATA"])
      vi.stubEnv(name, "hunter2");
    vi.stubEnv("PGSSLMODE", "require");
    const database = await open("auto");
    expect([database.engine, await cellOf(database, "show listen_addresses")]).toEqual(["local", ""]);
    expect(statSync(cluster()).mode & 0o777).toBe(0o700);
    expect(processes().length).toBeGreaterThan(0);
    expect(processes().map(environmentOf).join()).not.toContain("hunter2");
    const stranger = { host: cluster(), user: "dbt_gate", password: "guess", ssl: false, options: " " };
    expect((await errorOf(connect(stranger, { millisecondsFor: () => 0 }))).code).toBe("28P01");
    await database.close();
    expect(leftovers()).toEqual([]);
  });

  test("starts while the event loop is blocked", async () => {
    const { server } = watch();
    const opening = openForTest("local");
    const hasStarted = () => {
      try {
        return server() > 0;
      } catch {
        return false;
      }
    };
    const deadline = Date.now() + 20_000;
    while (!hasStarted() && Date.now() < deadline) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    expect(hasStarted()).toBe(true);
    await opening;
  });

  test("leaves nothing when aborted during initdb", async () => {
    const { cluster, leftovers } = watch();
    const controller = new AbortController();
    const opening = errorOf(open("auto", { signal: controller.signal }));
    await expect.poll(() => readdirSync(join(cluster(), "data")), { interval: 5, timeout: 20_000 }).toContain("base");
    controller.abort();
    expect(await opening).toBeInstanceOf(DatabaseUnavailable);
    expect(leftovers()).toEqual([]);
  });

  test("leaves nothing when the run is killed outright", async () => {
    const { leftovers } = watch();
    (await startHolder(optionsFor("local"))).kill("SIGKILL");
    await expect.poll(leftovers, { timeout: 10_000 }).toEqual([]);
  });

  test("fails soon, and leaves nothing, when Postgres is killed", async () => {
    const { server, leftovers } = watch();
    const database = await open("local");
    const running = errorOf(run(database, "do 'begin loop end loop; end'"));
    await cellOf(database, "select 1");
    process.kill(server(), "SIGKILL");
    expect(await running).toBeInstanceOf(DatabaseUnavailable);
    await database.close();
    expect(leftovers()).toEqual([]);
  });

  test("holds the locks of thousands of tables at once", async () => {
    const database = await openForTest("local");
    await run(
      database,
      "do $$ begin for n in 1..7000 loop execute format('create view v%s as select', n); end loop; end $$",
    );
    expect(await cellOf(database, "select count(*) from pg_views where schemaname = 'public'")).toBe("7000");
  });

  test("works when the temporary folder is too deep for a socket, or closed to others", async () => {
    const closed = scratchFolder();
    const deep = join(scratchFolder(), "d".repeat(100));
    chmodSync(closed, 0o700);
    mkdirSync(deep);
    for (const folder of [closed, deep]) {
      vi.stubEnv("TMPDIR", folder);
      expect(await cellOf(await openForTest("local"), "select 1")).toBe("1");
    }
  });

  test("shows why an installation does not start, and auto then takes pglite", async () => {
    const broken = scratchFolder();
    for (const name of ["initdb", "postgres"]) {
      writeFileSync(join(broken, name), "#!/bin/sh\necho 'a library is missing' >&2; exit 1", { mode: 0o755 });
    }
    const { leftovers } = watch();
    vi.stubEnv("PGBIN", broken);
    expect((await errorOf(open("local"))).message).toContain("a library is missing");
    expect(leftovers()).toEqual([]);
    expect(planDatabase(optionsFor("auto")).engine).toBe("local");
    expect((await openForTest("auto")).engine).toBe("pglite");
  });
});
