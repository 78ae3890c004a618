import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import type { SystemUser } from "./protocol.ts";

/** Folders that hold one folder per version, with the pattern of their names. */
const VERSIONED_HOMES = [
  ["/usr/lib/postgresql", /^\d+$/],
  ["/usr", /^pgsql-\d+$/],
  ["/opt/homebrew/opt", /^postgresql(@\d+)?$/],
  ["/usr/local/opt", /^postgresql(@\d+)?$/],
] as const;

const OLDEST_VERSION = 13;

/** What a private cluster may see of our environment. By RUNNER_TRACKING_ID a runner finds what a job left running. */
const PASSED_VARIABLES = ["PATH", "RUNNER_TRACKING_ID", "TMPDIR", "TEMP", "TMP", "SystemRoot", "ComSpec"];

export function isWindows(): boolean {
  return process.platform === "win32";
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function scrubbedEnvironment(): NodeJS.ProcessEnv {
  const passed = Object.fromEntries(PASSED_VARIABLES.map((name) => [name, process.env[name]]));
  // Without TZ, initdb tries every zone that it knows against the system's.
  return { ...passed, TZ: "UTC", LC_ALL: "C" };
}

export function programIn(folder: string, name: string): string {
  return join(folder, isWindows() ? `${name}.exe` : name);
}

/** Postgres refuses to run as root. */
export function clusterUser(): SystemUser | undefined {
  if (!isRoot()) return undefined;
  const idOf = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

function othersCanEnter(folder: string): boolean {
  const open = (statSync(folder).mode & 0o001) !== 0;
  return open && (dirname(folder) === folder || othersCanEnter(dirname(folder)));
}

export function clusterCanEnter(folder: string): boolean {
  return existsSync(folder) && (!isRoot() || othersCanEnter(realpathSync(folder)));
}

function versionIn(name: string): number {
  return Number(/\d+$/.exec(name)?.[0] ?? Number.MAX_SAFE_INTEGER);
}

function* candidateFolders(): Generator<string> {
  const { PGBIN, PATH, CONDA_PREFIX } = process.env;
  if (PGBIN) yield PGBIN;
  yield* PATH?.split(delimiter) ?? [];
  if (CONDA_PREFIX) yield join(CONDA_PREFIX, isWindows() ? "Library/bin" : "bin");
  for (const [home, pattern] of VERSIONED_HOMES) {
    const names = existsSync(home) ? readdirSync(home) : [];
    yield* names
      .filter((name) => pattern.test(name) && versionIn(name) >= OLDEST_VERSION)
      .sort((a, b) => versionIn(b) - versionIn(a))
      .map((name) => join(home, name, "bin"));
  }
}

/** The folder of an installed server. A relative entry of PATH could lead into the pull request, so it is ignored. */
export function findBinaries(): string | undefined {
  for (const candidate of candidateFolders()) {
    if (!isAbsolute(candidate) || !existsSync(programIn(candidate, "initdb"))) continue;
    const folder = dirname(realpathSync(programIn(candidate, "initdb")));
    if (existsSync(programIn(folder, "postgres")) && clusterCanEnter(folder)) return folder;
  }
  return undefined;
}
