import { readFile, rename, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliDecompress } from "node:zlib";
import type { Extension, PGlite } from "@electric-sql/pglite";
import { assetPath, pgliteWasmPath } from "../locations.ts";
import { PRIVATE_NAME, sessionArguments, settingArguments } from "../settings.ts";
import { filesUnder, pack, unpack } from "./archive.ts";
import type { ThreadData } from "./channel.ts";
import { giveUpSuperuser, type UserFunctions } from "./privileges.ts";

/** Variables are exported as their addresses. */
export interface PostgresExports extends UserFunctions {
  /** Points to a structure that starts with the flag which ends a sleep. */
  readonly MyLatch: WebAssembly.Global;
  readonly InterruptPending: WebAssembly.Global;
  readonly QueryCancelPending: WebAssembly.Global;
}

export interface Booted {
  readonly database: PGlite;
  readonly postgres: PostgresExports;
}

const SERVER_SETTINGS = {
  shared_buffers: "64MB",
  max_connections: "4",
  superuser_reserved_connections: "0",
  autovacuum_worker_slots: "1",
  max_locks_per_transaction: "8192",
  full_page_writes: "off",
  wal_level: "minimal",
  max_wal_senders: "0",
  max_wal_size: "64MB",
  min_wal_size: "2MB",
  wal_init_zero: "off",
  log_min_messages: "fatal",
};

/** PGlite's default, which lets any role alter the system catalogs. */
const ALLOW_CATALOG_CHANGES = "-O";

async function readAsset(name: string): Promise<Buffer> {
  // One large chunk is unpacked in one go on another thread, with no need of this one.
  return promisify(brotliDecompress)(await readFile(assetPath(name)), { chunkSize: 2 ** 24 });
}

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(pgliteWasmPath()));
}

async function save(archive: Buffer, path: string): Promise<void> {
  const partial = `${path}.${process.pid}`;
  await writeFile(partial, archive);
  await rename(partial, path);
}

/** Starts Postgres on a ready-made data directory. It has no file system but its own, in memory. */
export async function boot({ keptFile, reused }: ThreadData): Promise<Booted> {
  const archives = Promise.all([
    keptFile && reused ? readFile(keptFile) : readAsset("pglite-cluster.br"),
    readAsset("pglite-extensions.br"),
  ]);
  const [{ PGlite, MemoryFS }, pgliteWasmModule] = await Promise.all([import("@electric-sql/pglite"), compile()]);

  let postgres: unknown;
  const keepExports: Extension = {
    name: "exports",
    setup: async (_database, options) => {
      const instantiateWasm = (imports: WebAssembly.Imports, receive: (...parts: unknown[]) => void): void => {
        const instance = new WebAssembly.Instance(pgliteWasmModule, imports);
        postgres = instance.exports;
        receive(instance, pgliteWasmModule);
      };
      return { emscriptenOpts: { ...options, instantiateWasm } };
    },
  };

  const fs = new MemoryFS();
  fs.initialSyncFs = async () => {
    for (const archive of await archives) unpack(archive, database.Module.FS);
  };
  fs.closeFs = async () => {
    if (keptFile) await save(pack([...filesUnder(database.Module.FS, PGlite.paths.PGDATA)]), keptFile);
  };
  const database = new PGlite({
    fs,
    pgliteWasmModule,
    database: PRIVATE_NAME,
    extensions: { keepExports },
    startParams: [
      ...PGlite.defaultStartParams.filter((argument) => argument !== ALLOW_CATALOG_CHANGES),
      ...settingArguments(SERVER_SETTINGS),
      ...sessionArguments(),
    ],
  });
  // PGlite's first query is for its own conversion of arrays, which we never use.
  database._initArrayTypes = async () => {};
  await database.waitReady;
  await giveUpSuperuser(database, postgres as PostgresExports);
  return { database, postgres: postgres as PostgresExports };
}
