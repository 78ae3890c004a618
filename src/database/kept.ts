// The repository's author can write the state file, so it holds no name or path: only a token, from which
// and its own place the name is hashed. The data lives outside the repository, where they cannot write.
import { createHash, randomBytes } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { cacheFolders, isOwnFolder, writableCacheFolder } from "../cache-folder.ts";
import { UserError } from "../errors.ts";
import { clusterCanEnter, isRoot } from "./guardian/system.ts";

const STATE_FILE = "kept-database";
const STATE = /^([0-9a-f]{32})( server)?\n$/;
const NAME = /^dbt_gate_kept_[0-9a-f]{20}$/;
/** In a data folder: the path of the folder that remembers it. */
const OWNER_FILE = "kept-for";
/** Where version 1.0 kept root's data. */
const ROOT_HOME = "/var/tmp";

export interface Kept {
  readonly keepIn: string;
  readonly token: string;
  /** Of the database on a server, and of the data folder otherwise. */
  readonly name: string;
  readonly onServer: boolean;
}

function keptOf(folder: string, token: string, onServer: boolean): Kept {
  const keepIn = resolve(folder);
  const hash = createHash("sha256").update(`${token} ${keepIn}`).digest("hex");
  return { keepIn, token, onServer, name: `dbt_gate_kept_${hash.slice(0, 20)}` };
}

function readKept(keepIn: string): Kept | undefined {
  const path = join(keepIn, STATE_FILE);
  const stats = existsSync(path) ? lstatSync(path) : undefined;
  if (!stats?.isFile() || stats.size > 100) return undefined;
  const [, token, server] = STATE.exec(readFileSync(path, "utf8")) ?? [];
  return token === undefined ? undefined : keptOf(keepIn, token, server !== undefined);
}

export function keptOrNew(keepIn: string): Kept {
  return readKept(keepIn) ?? keptOf(keepIn, randomBytes(16).toString("hex"), false);
}

export function remember({ keepIn, token, onServer }: Kept): void {
  const stored = readKept(keepIn);
  // While the file is being replaced, another project's run would take the data for forgotten.
  if (stored?.token === token && stored.onServer === onServer) return;
  const path = join(keepIn, STATE_FILE);
  mkdirSync(keepIn, { recursive: true });
  // Never written through a link.
  rmSync(path, { force: true });
  writeFileSync(path, `${token}${onServer ? " server" : ""}\n`, { flag: "wx" });
}

function dataHomes(): string[] {
  return [...cacheFolders(), ...(isRoot() ? [ROOT_HOME] : [])].filter(existsSync);
}

function removeData(folder: string): void {
  if (isOwnFolder(folder)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Data whose state file has gone, as with `rm -r target`, could never be reached again. */
function removeForgottenData(home: string): void {
  for (const name of readdirSync(home).filter((entry) => NAME.test(entry))) {
    const ownerFile = join(home, name, OWNER_FILE);
    if (!isOwnFolder(join(home, name)) || !existsSync(ownerFile)) continue;
    const keepIn = readFileSync(ownerFile, "utf8");
    if (keepIn !== "" && readKept(keepIn)?.name !== name) removeData(join(home, name));
  }
}

function makeDataFolder({ name, keepIn }: Kept): string {
  const home = writableCacheFolder(clusterCanEnter);
  const folder = join(home, name);
  removeForgottenData(home);
  mkdirSync(folder, { mode: isRoot() ? 0o711 : 0o700 });
  writeFileSync(join(folder, OWNER_FILE), keepIn);
  return folder;
}

function dataFoldersOf({ name }: Kept): string[] {
  return dataHomes().map((home) => join(home, name));
}

/** Remembers the database, and gives the folder for a private engine's data. */
export function claimDataFolder(kept: Kept, startsAnew = false): string {
  remember(kept);
  if (startsAnew) for (const folder of dataFoldersOf(kept)) removeData(folder);
  const folder = dataFoldersOf(kept).find(existsSync) ?? makeDataFolder(kept);
  if (!isOwnFolder(folder)) throw new UserError(`${folder} belongs to another user. Run \`dbt-gate clean\`.`);
  return folder;
}

export function hasKeptDatabase(keepIn: string): boolean {
  return readKept(keepIn) !== undefined;
}

export async function dropKeptDatabase(keepIn: string, postgresUrl?: string): Promise<void> {
  const kept = readKept(keepIn);
  if (!kept) return;
  for (const folder of dataFoldersOf(kept)) removeData(folder);
  if (kept.onServer) {
    if (!postgresUrl) throw new UserError(`The database ${kept.name} is kept on a server. Give its --postgres-url.`);
    const { ServerDatabase } = await import("./guardian/server.ts");
    await new ServerDatabase({ engine: "server", url: postgresUrl, name: kept.name, keep: true }).discard();
  }
  rmSync(join(keepIn, STATE_FILE), { force: true });
}
