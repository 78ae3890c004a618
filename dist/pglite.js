"use strict";
const __loadChunk = async (path) => require(path);
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_database_limits_shared = require("./database-limits.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_worker_threads = require("node:worker_threads");
var import_promises = require("node:fs/promises");
var import_node_util = require("node:util");
var import_node_zlib = require("node:zlib");
function* filesUnder(files, folder) {
  yield [folder, null];
  for (const name of files.readdir(folder).sort()) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    if (files.isDir(files.stat(path).mode)) yield* filesUnder(files, path);
    else yield [path, files.readFile(path)];
  }
}
function pack(contents) {
  const entries = contents.map(([path, bytes]) => [path, bytes?.length ?? null]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(entries)}
`), ...contents.flatMap(([, bytes]) => bytes ?? [])]);
}
function unpack(archive, files) {
  let offset = archive.indexOf("\n") + 1;
  for (const [path, size] of JSON.parse(archive.toString("utf8", 0, offset))) {
    if (size === null) {
      files.mkdirTree(path, 448);
    } else {
      const bytes = new Uint8Array(archive.buffer, archive.byteOffset + offset, size);
      files.writeFile(path, bytes, { canOwn: true });
      offset += size;
    }
  }
}
var BOOTSTRAP_SUPERUSER = 10;
var MARK = 1592651789;
var NEARBY_WORDS = 16;
async function giveUpSuperuser(database, postgres) {
  await database.exec(`set session authorization ${import_database_settings_shared.PRIVATE_NAME}`);
  const role = postgres.GetUserId();
  const words = new Int32Array(database.Module.wasmMemory.buffer);
  postgres.SetUserIdAndSecContext(MARK, 0);
  const nearby = words.subarray(words.indexOf(MARK) - NEARBY_WORDS).subarray(0, 2 * NEARBY_WORDS);
  postgres.SetUserIdAndSecContext(role, 0);
  nearby[nearby.indexOf(BOOTSTRAP_SUPERUSER)] = role;
  const refusal = await database.exec("set session authorization postgres").catch((error) => error);
  if (refusal.code !== "42501") throw new Error("it could not give up the superuser's rights");
}
var SERVER_SETTINGS = {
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
  log_min_messages: "fatal"
};
var ALLOW_CATALOG_CHANGES = "-O";
async function readAsset(name) {
  return (0, import_node_util.promisify)(import_node_zlib.brotliDecompress)(await (0, import_promises.readFile)((0, import_database_locations_shared.assetPath)(name)), { chunkSize: 2 ** 24 });
}
async function compile() {
  return WebAssembly.compile(await (0, import_promises.readFile)((0, import_database_locations_shared.pgliteWasmPath)()));
}
async function save(archive, path) {
  const partial = `${path}.${process.pid}`;
  await (0, import_promises.writeFile)(partial, archive);
  await (0, import_promises.rename)(partial, path);
}
async function boot({ keptFile, reused }) {
  const archives = Promise.all([
    keptFile && reused ? (0, import_promises.readFile)(keptFile) : readAsset("pglite-cluster.br"),
    readAsset("pglite-extensions.br")
  ]);
  const [{ PGlite, MemoryFS }, pgliteWasmModule] = await Promise.all([__loadChunk("./electric-sql-pglite-dist-index.js"), compile()]);
  let postgres;
  const keepExports = {
    name: "exports",
    setup: async (_database, options) => {
      const instantiateWasm = (imports, receive) => {
        const instance = new WebAssembly.Instance(pgliteWasmModule, imports);
        postgres = instance.exports;
        receive(instance, pgliteWasmModule);
      };
      return { emscriptenOpts: { ...options, instantiateWasm } };
    }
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
    database: import_database_settings_shared.PRIVATE_NAME,
    extensions: { keepExports },
    startParams: [
      ...PGlite.defaultStartParams.filter((argument) => argument !== ALLOW_CATALOG_CHANGES),
      ...(0, import_database_settings_shared.settingArguments)(SERVER_SETTINGS),
      ...(0, import_database_settings_shared.sessionArguments)()
    ]
  });
  database._initArrayTypes = async () => {
  };
  await database.waitReady;
  await giveUpSuperuser(database, postgres);
  return { database, postgres };
}
var STATEMENT_FAILED = 100;
var LARGEST_WRITE = 2 ** 20;
var ShutDown = class extends Error {
};
function cancel({ database, postgres }) {
  const words = new Int32Array(database.Module.wasmMemory.buffer);
  const latch = words[postgres.MyLatch.value / 4] ?? 0;
  for (const flag of [postgres.QueryCancelPending.value, postgres.InterruptPending.value, latch]) words[flag / 4] = 1;
}
function plugIn(booted, channel) {
  const module = booted.database.Module;
  let answerBytes = 0;
  let unread = new Uint8Array();
  const heap = () => new Uint8Array(module.wasmMemory.buffer);
  const read = (address, room) => {
    const bytes = unread.length > 0 ? unread : (0, import_database_locations_shared.receiveBlocking)(channel);
    if (bytes === null) throw new ShutDown();
    answerBytes = 0;
    heap().set(bytes.subarray(0, room), address);
    unread = bytes.subarray(room);
    return bytes.length - unread.length;
  };
  const write = (address, length) => {
    const written = Math.min(length, LARGEST_WRITE);
    const bytes = heap().slice(address, address + written);
    channel.port.postMessage(bytes, [bytes.buffer]);
    answerBytes += written;
    if (answerBytes > import_database_limits_shared.MAX_RESULT_BYTES) cancel(booted);
    return written;
  };
  module._pgl_set_rw_cbs(module.addFunction(read, "ipi"), module.addFunction(write, "ipi"));
}
function serve({ database: { Module: module } }) {
  const stack = module.stackSave();
  for (; ; ) {
    try {
      module._PostgresMainLoopOnce();
    } catch (error) {
      module.stackRestore(stack);
      if (error instanceof ShutDown) return;
      const { status, message } = error;
      if (status !== STATEMENT_FAILED) throw new Error(message);
      module._PostgresMainLongJmp();
    }
    module._PostgresSendReadyForQueryIfNecessary();
    module._pgl_pq_flush();
  }
}
async function main(data) {
  const booted = await boot(data);
  Object.assign(globalThis, { [import_database_locations_shared.CANCEL_FUNCTION]: () => cancel(booted) });
  const startup = (0, import_database_locations_shared.receiveBlocking)(data);
  if (startup) {
    data.port.postMessage(new Uint8Array(await booted.database.execProtocolRaw(startup)));
    plugIn(booted, data);
    serve(booted);
  }
  await booted.database.close();
}
void main(import_node_worker_threads.workerData);
