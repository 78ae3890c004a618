import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { dropKeptDatabase, hasKeptDatabase, OutsideAllowList, planDatabase } from "../../src/database/index.ts";
import { claimDataFolder, keptOrNew } from "../../src/database/kept.ts";
import { startPostgres } from "../support/postgres.ts";
import { cellOf, errorOf, open, optionsFor, REAL_ENGINES, SLOW, scratchFolder } from "./helpers.ts";

const server = await startPostgres();
afterAll(() => server.stop());

function keepFolder() {
  const keepIn = join(scratchFolder(), "target", "dbt-gate");
  onTestFinished(() => dropKeptDatabase(keepIn, server.url));
  return keepIn;
}

/** One run, which gives whether it found a database and how many runs that has seen. */
async function visit(engine, keepIn, startsAnew) {
  const database = await open(engine, { postgresUrl: server.url, keepIn, startsAnew });
  const sql = `create extension if not exists citext; create unlogged table if not exists visits (who citext);
    insert into visits values ('me'); select count(*) from visits where who = 'ME'`;
  return [database.reused, await cellOf(database, sql).finally(() => database.close())];
}

describe("a kept database", SLOW, () => {
  test.each(REAL_ENGINES)("on %s is reused until it is dropped", async (engine) => {
    const keepIn = keepFolder();
    expect(hasKeptDatabase(keepIn)).toBe(false);
    expect(await visit(engine, keepIn)).toEqual([false, "1"]);
    expect(await visit(engine, keepIn)).toEqual([true, "2"]);
    expect(await visit(engine, undefined)).toEqual([false, "1"]);
    expect(await visit(engine, keepIn)).toEqual([true, "3"]);
    expect(await visit(engine, keepIn, true)).toEqual([false, "1"]);
    expect(hasKeptDatabase(keepIn)).toBe(true);
    const data = claimDataFolder(keptOrNew(keepIn));
    expect(existsSync(join(data, "data", "postmaster.pid"))).toBe(false);

    await dropKeptDatabase(keepIn, server.url);
    expect([hasKeptDatabase(keepIn), existsSync(data), await server.leftovers()]).toEqual([false, false, []]);
  });

  test("on a server keeps its name, stores no password, admits nobody between runs and needs the URL to go", async () => {
    const keepIn = keepFolder();
    await visit("server", keepIn);
    const { name } = planDatabase(optionsFor("server", { postgresUrl: server.url, keepIn }));
    expect(await server.query(`select rolcanlogin from pg_roles where rolname = '${name}'`)).toEqual([
      { rolcanlogin: false },
    ]);
    expect(readdirSync(keepIn).map((file) => readFileSync(join(keepIn, file), "utf8"))).toEqual([
      expect.stringMatching(/^[0-9a-f]{32} server\n$/),
    ]);
    expect((await errorOf(dropKeptDatabase(keepIn))).message).toContain("--postgres-url");
    expect(await server.leftovers()).toEqual([name, name]);
  });

  test.each(REAL_ENGINES)("on %s is out of reach of a state file copied from its folder", async (engine) => {
    const [original, copy] = [keepFolder(), keepFolder()];
    await visit(engine, original);
    cpSync(original, copy, { recursive: true });
    expect(await visit(engine, copy)).toEqual([false, "1"]);
    await dropKeptDatabase(copy, server.url);
    expect(await visit(engine, original)).toEqual([true, "2"]);
  });

  test("ignores a state file that is a link or names something", async () => {
    const keepIn = scratchFolder();
    const [state, other] = [join(keepIn, "kept-database"), join(scratchFolder(), "other")];
    writeFileSync(state, "postgres server\n");
    expect(hasKeptDatabase(keepIn)).toBe(false);
    rmSync(state);
    writeFileSync(other, "untouched");
    symlinkSync(other, state);
    expect(await visit("server", keepIn)).toEqual([false, "1"]);
    await dropKeptDatabase(keepIn, server.url);
    expect(readFileSync(other, "utf8")).toBe("untouched");
  });

  test("whose state file was deleted goes when the next one is made, and others stay", () => {
    const [forgotten, remembered, next] = [keepFolder(), keepFolder(), keepFolder()];
    const folders = [forgotten, remembered].map((keepIn) => claimDataFolder(keptOrNew(keepIn)));
    rmSync(forgotten, { recursive: true });
    claimDataFolder(keptOrNew(next));
    expect(folders.map(existsSync)).toEqual([false, true]);
  });

  test.each(["local", "server"])("on %s is opened only when the run before has closed it", async (engine) => {
    const keepIn = keepFolder();
    const first = await open(engine, { postgresUrl: server.url, keepIn });
    const second = visit(engine, keepIn);
    await cellOf(first, "select pg_sleep(1); create table visits as select 'ME' as who; select 1");
    await first.close();
    expect(await second).toEqual([true, "1"]);
  });

  test("lives in XDG_CACHE_HOME, or in the temporary folder when no cache can be written", async () => {
    onTestFinished(() => vi.unstubAllEnvs());
    const [cache, temporary] = [scratchFolder(), scratchFolder()];
    vi.stubEnv("XDG_CACHE_HOME", cache);
    expect(dirname(claimDataFolder(keptOrNew(keepFolder())))).toBe(join(cache, "dbt-gate"));

    // Not even root can make a folder below a file.
    writeFileSync(join(cache, "file"), "");
    for (const name of ["XDG_CACHE_HOME", "HOME"]) vi.stubEnv(name, join(cache, "file"));
    vi.stubEnv("TMPDIR", temporary);
    const keepIn = keepFolder();
    expect([await visit("local", keepIn), await visit("local", keepIn)].map(([reused]) => reused)).toEqual([
      false,
      true,
    ]);
    expect(dirname(dirname(claimDataFolder(keptOrNew(keepIn))))).toBe(temporary);
  });

  test("is beyond pg-mem", async () => {
    expect(await errorOf(open("pg-mem", { keepIn: keepFolder() }))).toBeInstanceOf(OutsideAllowList);
  });
});
