// The three ways to run a project on one server: dbt-gate, dbt, and the bare SQL in psql.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { SEED_COLUMNS } from "./generate.ts";
import { type Command, median, run } from "./measure.ts";

export interface Bench {
  readonly scratch: string;
  readonly url: string;
}

export const DIST = resolve(process.env.DIST ?? "dist");
const DATABASE = "dbt_gate_bench";

export function gate(cwd: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Command {
  return { program: process.execPath, args: [join(DIST, "cli.js"), ...args], cwd, env };
}

/** With no output of an earlier run in place. */
export async function fromCold(command: Command): Promise<number> {
  rmSync(join(command.cwd ?? ".", "target"), { recursive: true, force: true });
  return (await run(command)).seconds;
}

export function psql(url: string, args: readonly string[], cwd?: string): Command {
  return { program: "psql", args: [url, "-qX", "-v", "ON_ERROR_STOP=1", ...args], cwd };
}

/** dbt and psql get their empty database for nothing. dbt-gate's times include making and dropping its own. */
export async function emptyDatabase({ url }: Bench): Promise<string> {
  await run(psql(url, ["-c", `drop database if exists ${DATABASE}`, "-c", `create database ${DATABASE}`]));
  return Object.assign(new URL(url), { pathname: DATABASE }).href;
}

/** dbt on four threads, when `$DBT` names its executable. */
export function dbt({ url, scratch }: Bench, cwd: string, args: readonly string[]): Command | undefined {
  if (!process.env.DBT) return undefined;
  const { hostname: host, port, username: user, password } = new URL(url);
  const output = {
    type: "postgres",
    host,
    port: Number(port),
    user,
    password,
    dbname: DATABASE,
    schema: "public",
    threads: 4,
  };
  writeFileSync(join(scratch, "profiles.yml"), JSON.stringify({ bench: { target: "ci", outputs: { ci: output } } }));
  const env = {
    DBT_PROFILES_DIR: scratch,
    DBT_PROFILE: "bench",
    DBT_VERSION_CHECK: "false",
    DO_NOT_TRACK: "1",
    DBT_SEND_ANONYMOUS_USAGE_STATS: "false",
  };
  return { program: process.env.DBT, args, cwd, env };
}

export async function timeDbt(bench: Bench, cwd: string): Promise<number | undefined> {
  const command = dbt(bench, cwd, ["build"]);
  return command && median(() => emptyDatabase(bench).then(() => fromCold(command)));
}

/** The statements of the last dbt-gate build of a generated project, on one connection, with seeds by COPY. */
export async function timeBareSql(bench: Bench, cwd: string): Promise<number> {
  const { results } = JSON.parse(readFileSync(join(cwd, "target/run_results.json"), "utf8"));
  const statements = results.map(
    ({ unique_id: id, compiled_code: sql }: { unique_id: string; compiled_code: string }) => {
      const [kind, , name] = id.split(".");
      if (kind === "seed")
        return `create table ${name} (${SEED_COLUMNS});\n\\copy ${name} from 'seeds/${name}.csv' csv header`;
      if (kind === "test") return `select count(*), count(*) != 0, count(*) != 0 from (${sql}) test;`;
      // Only the tables' templates start with a config() call, which leaves an empty line.
      return `create ${sql.startsWith("\n") ? "table" : "view"} ${name} as (${sql});`;
    },
  );
  const script = join(bench.scratch, "bare.sql");
  writeFileSync(script, statements.join("\n").replace(/"dbt_gate\w*"\./g, ""));
  return median(async () => (await run(psql(await emptyDatabase(bench), ["-f", script], cwd))).seconds);
}
