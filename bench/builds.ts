import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { generateProject, inputCount, type Size } from "./generate.ts";
import { median, peakMemory, ratio, run, seconds } from "./measure.ts";
import { type Bench, dbt, emptyDatabase, fromCold, gate, psql, timeBareSql, timeDbt } from "./rivals.ts";

export type Table = AsyncGenerator<string[]>;

export function newProject({ scratch }: Bench, size: Size): string {
  const folder = mkdtempSync(join(scratch, "project-"));
  generateProject(folder, size);
  return folder;
}

function describe(size: Size): string {
  const counts = [size.models, size.models * 3, inputCount(size)]
    .map((count) => count.toLocaleString("en"))
    .join(" / ");
  return `${counts}${size.rows ? `, ${size.rows.toLocaleString("en")} seed rows` : ""}${size.shape === "layered" ? "" : `, ${size.shape}`}`;
}

async function* builds(bench: Bench, sizes: readonly Size[], withDbt: boolean): Table {
  yield ["models / tests / seeds", "dbt", "bare SQL", "dbt-gate", "memory", "times dbt's speed", "times the SQL"];
  for (const size of sizes) {
    const folder = newProject(bench, size);
    const command = gate(folder, ["build", "--postgres-url", bench.url]);
    const ours = await median(() => fromCold(command));
    const memory = await peakMemory(command);
    const bare = await timeBareSql(bench, folder);
    const theirs = withDbt ? await timeDbt(bench, folder) : undefined;
    yield [
      describe(size),
      seconds(theirs),
      seconds(bare),
      seconds(ours),
      `${memory} MB`,
      ratio(theirs, ours),
      ratio(ours, bare),
    ];
  }
}

const layered = (models: number, rows?: number): Size => ({ shape: "layered", models, rows });

export const sizes = (bench: Bench): Table =>
  builds(bench, [layered(10), layered(100), layered(1000), layered(10, 500_000)], true);

export const shapes = (bench: Bench): Table =>
  builds(
    bench,
    (["wide", "deep", "macro-heavy", "one-schema"] as const).map((shape) => ({ shape, models: 300 })),
    true,
  );

export const growth = (bench: Bench): Table =>
  builds(bench, [layered(1000, 500_000), layered(10_000, 5_000_000), { shape: "deep", models: 2000 }], false);

/** The generated SQL means the same in both dialects. */
export async function* translation(bench: Bench): Table {
  yield ["models / tests / seeds", "as Postgres", "as Snowflake", "times as long"];
  for (const size of [layered(100), layered(1000), layered(10, 500_000)]) {
    const folder = newProject(bench, size);
    const timeAs = (dialect: string): Promise<number> =>
      median(() => fromCold(gate(folder, ["build", "--postgres-url", bench.url, "--dialect", dialect])));
    const [plain, translated] = [await timeAs("postgres"), await timeAs("snowflake")];
    yield [describe(size), seconds(plain), seconds(translated), ratio(translated, plain)];
  }
}

/**
 * `$PROJECTS` has a NAME.json for each project, with its `project_dir`, an optional `setup_sql` and the `args` of its
 * `runs`, which share one database. `$CHECKOUTS/NAME` is its repository, with the packages installed.
 */
export async function* publicProjects(bench: Bench): Table {
  const { PROJECTS, CHECKOUTS = "." } = process.env;
  yield ["project", "commands", "dbt", "dbt-gate", "times dbt's speed"];
  for (const file of PROJECTS ? readdirSync(PROJECTS) : []) {
    const { project_dir, setup_sql, runs } = JSON.parse(readFileSync(join(PROJECTS ?? "", file), "utf8"));
    const cwd = join(CHECKOUTS, basename(file, ".json"), project_dir);
    const commands: string[][] = runs.map(({ args }: { args: string[] }) => args);
    // dbt builds each on Postgres, whatever it was written for.
    const flags = ["--no-deps", "--dialect", "postgres", "--postgres-url", bench.url];
    if (commands.length > 1) flags.push("--keep-database");
    const ours = await median(async () => {
      let total = 0;
      for (const [index, args] of commands.entries()) {
        const setup = index === 0 && setup_sql ? ["--setup-sql", setup_sql] : [];
        total += (await run({ ...gate(cwd, [...args, ...flags, ...setup]), mayFail: true })).seconds;
      }
      await run(gate(cwd, ["clean", "--postgres-url", bench.url]));
      return total;
    });
    let theirs: number | undefined;
    const url = await emptyDatabase(bench);
    if (setup_sql) await run(psql(url, ["-f", setup_sql], cwd));
    for (const [index, args] of commands.entries()) {
      const command = dbt(bench, cwd, args);
      if (!command) continue;
      const lenient = { ...command, mayFail: true };
      theirs = (theirs ?? 0) + (index === 0 ? await fromCold(lenient) : (await run(lenient)).seconds);
    }
    yield [
      basename(file, ".json"),
      commands.map(([name]) => name).join(", "),
      seconds(theirs),
      seconds(ours),
      ratio(theirs, ours),
    ];
  }
}
