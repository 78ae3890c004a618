"use strict";
const __loadChunk = async (path) => require(path);
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  withDatabase: () => withDatabase,
  withKeptLock: () => withKeptLock
});
module.exports = stdin_exports;
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
async function withEngine(options, host, workTree, work, whyNotPgMem) {
  const plan = (host.planDatabase ?? import_database_guardian_handle_shared.planDatabase)({
    engine: whyNotPgMem === void 0 ? options.engine : "auto",
    postgresUrl: options.postgresUrl,
    templateDatabase: options.templateDatabase,
    threads: options.threads,
    queryTimeoutSeconds: options.queryTimeout,
    keepIn: options.keepDatabase ? (0, import_runtime_paths_shared.ownFolder)(options, workTree) : void 0,
    startsAnew: options.startsAnew,
    signal: host.signal,
    onFallback: (text) => host.onProgress({ kind: "log", text })
  });
  let opening;
  let engine;
  const start = () => {
    opening ??= plan.open();
    return opening;
  };
  const lazy = {
    name: plan.name,
    whyNotPgMem,
    get engine() {
      return engine;
    },
    // Whoever needs the database meets the error again.
    warmUp: () => void start().catch(() => {
    }),
    async open() {
      const database = await start();
      engine = database.engine;
      return database;
    }
  };
  try {
    return await work(lazy);
  } finally {
    await (await opening?.catch(() => void 0))?.close();
  }
}
async function withKeptLock(keepIn, host, work) {
  const { lock } = await __loadChunk("./database-lock.js");
  const text = "Waiting for another run that uses the kept database";
  const unlock = await lock(keepIn, host.signal, () => host.onProgress({ kind: "stage", text }));
  return work().finally(unlock);
}
async function withDatabase(options, host, workTree, work) {
  const withEitherEngine = async () => {
    try {
      return await withEngine(options, host, workTree, work);
    } catch (error) {
      if (!(error instanceof import_database_errors_shared.OutsideAllowList)) throw error;
      return withEngine(options, host, workTree, work, error.message);
    }
  };
  return options.keepDatabase ? withKeptLock((0, import_runtime_paths_shared.ownFolder)(options, workTree), host, withEitherEngine) : withEitherEngine();
}
