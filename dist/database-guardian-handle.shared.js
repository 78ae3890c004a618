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
  ScriptFailed: () => ScriptFailed,
  dropKeptDatabase: () => dropKeptDatabase,
  hasKeptDatabase: () => hasKeptDatabase,
  planDatabase: () => planDatabase,
  runScript: () => runScript
});
module.exports = stdin_exports;
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_crypto2 = require("node:crypto");
var import_node_child_process = require("node:child_process");
var import_node_path2 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");
var import_node_worker_threads = require("node:worker_threads");
var STATE_FILE = "kept-database";
var STATE = /^([0-9a-f]{32})( server)?\n$/;
var NAME = /^dbt_gate_kept_[0-9a-f]{20}$/;
var OWNER_FILE = "kept-for";
var ROOT_HOME = "/var/tmp";
function keptOf(folder, token, onServer) {
  const keepIn = (0, import_node_path.resolve)(folder);
  const hash = (0, import_node_crypto.createHash)("sha256").update(`${token} ${keepIn}`).digest("hex");
  return { keepIn, token, onServer, name: `dbt_gate_kept_${hash.slice(0, 20)}` };
}
function readKept(keepIn) {
  const path = (0, import_node_path.join)(keepIn, STATE_FILE);
  const stats = (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.lstatSync)(path) : void 0;
  if (!stats?.isFile() || stats.size > 100) return void 0;
  const [, token, server] = STATE.exec((0, import_node_fs.readFileSync)(path, "utf8")) ?? [];
  return token === void 0 ? void 0 : keptOf(keepIn, token, server !== void 0);
}
function keptOrNew(keepIn) {
  return readKept(keepIn) ?? keptOf(keepIn, (0, import_node_crypto.randomBytes)(16).toString("hex"), false);
}
function remember({ keepIn, token, onServer }) {
  const stored = readKept(keepIn);
  if (stored?.token === token && stored.onServer === onServer) return;
  const path = (0, import_node_path.join)(keepIn, STATE_FILE);
  (0, import_node_fs.mkdirSync)(keepIn, { recursive: true });
  (0, import_node_fs.rmSync)(path, { force: true });
  (0, import_node_fs.writeFileSync)(path, `${token}${onServer ? " server" : ""}
`, { flag: "wx" });
}
function dataHomes() {
  return [...(0, import_cache_folder_shared.cacheFolders)(), ...(0, import_database_guardian_system_shared.isRoot)() ? [ROOT_HOME] : []].filter(import_node_fs.existsSync);
}
function removeData(folder) {
  if ((0, import_cache_folder_shared.isOwnFolder)(folder)) (0, import_node_fs.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
}
function removeForgottenData(home) {
  for (const name of (0, import_node_fs.readdirSync)(home).filter((entry) => NAME.test(entry))) {
    const ownerFile = (0, import_node_path.join)(home, name, OWNER_FILE);
    if (!(0, import_cache_folder_shared.isOwnFolder)((0, import_node_path.join)(home, name)) || !(0, import_node_fs.existsSync)(ownerFile)) continue;
    const keepIn = (0, import_node_fs.readFileSync)(ownerFile, "utf8");
    if (keepIn !== "" && readKept(keepIn)?.name !== name) removeData((0, import_node_path.join)(home, name));
  }
}
function makeDataFolder({ name, keepIn }) {
  const home = (0, import_cache_folder_shared.writableCacheFolder)(import_database_guardian_system_shared.clusterCanEnter);
  const folder = (0, import_node_path.join)(home, name);
  removeForgottenData(home);
  (0, import_node_fs.mkdirSync)(folder, { mode: (0, import_database_guardian_system_shared.isRoot)() ? 457 : 448 });
  (0, import_node_fs.writeFileSync)((0, import_node_path.join)(folder, OWNER_FILE), keepIn);
  return folder;
}
function dataFoldersOf({ name }) {
  return dataHomes().map((home) => (0, import_node_path.join)(home, name));
}
function claimDataFolder(kept, startsAnew = false) {
  remember(kept);
  if (startsAnew) for (const folder2 of dataFoldersOf(kept)) removeData(folder2);
  const folder = dataFoldersOf(kept).find(import_node_fs.existsSync) ?? makeDataFolder(kept);
  if (!(0, import_cache_folder_shared.isOwnFolder)(folder)) throw new import_errors_shared.UserError(`${folder} belongs to another user. Run \`dbt-gate clean\`.`);
  return folder;
}
function hasKeptDatabase(keepIn) {
  return readKept(keepIn) !== void 0;
}
async function dropKeptDatabase(keepIn, postgresUrl) {
  const kept = readKept(keepIn);
  if (!kept) return;
  for (const folder of dataFoldersOf(kept)) removeData(folder);
  if (kept.onServer) {
    if (!postgresUrl) throw new import_errors_shared.UserError(`The database ${kept.name} is kept on a server. Give its --postgres-url.`);
    const { ServerDatabase } = await __loadChunk("./database-guardian-server.js");
    await new ServerDatabase({ engine: "server", url: postgresUrl, name: kept.name, keep: true }).discard();
  }
  (0, import_node_fs.rmSync)((0, import_node_path.join)(keepIn, STATE_FILE), { force: true });
}
var HURRIED_MILLISECONDS = 4e3;
var ANSWER_MILLISECONDS = 1e4;
function environmentFor(job) {
  if (job.engine === "local") return (0, import_database_guardian_system_shared.scrubbedEnvironment)();
  const encrypted = job.url.includes("ssl") || process.env.PGSSLMODE || process.env.PGSSLROOTCERT;
  return { ...process.env, NODE_OPTIONS: void 0, ...!encrypted && { NODE_EXTRA_CA_CERTS: void 0 } };
}
var Guardian = class {
  lost;
  child;
  ended;
  waiting = /* @__PURE__ */ new Map();
  job;
  requests = 0;
  constructor(job) {
    this.job = job;
    this.child = (0, import_node_child_process.spawn)(process.execPath, (0, import_database_locations_shared.commandOf)("guardian"), {
      cwd: job.engine === "local" ? (0, import_node_path2.dirname)(process.execPath) : void 0,
      env: environmentFor(job),
      detached: true,
      windowsHide: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"]
    });
    this.ended = new Promise((resolve2) => {
      const end = () => resolve2({ error: "The process that looks after the database has ended." });
      this.child.on("close", end).on("error", end);
    });
    this.lost = new Promise((resolve2) => {
      this.child.on("message", (reply) => (reply.id ? this.waiting.get(reply.id) : resolve2)?.(reply));
      void this.ended.then(resolve2);
    }).then(({ error }) => new import_database_errors_shared.DatabaseUnavailable(String(error)));
  }
  /** The request leaves at once, so the work goes on while our event loop is blocked. */
  async start(signal) {
    let onAbort = () => {
    };
    try {
      const aborted = new Promise((_, reject) => {
        onAbort = () => reject((0, import_database_session_faults_shared.cancelled)());
        signal?.addEventListener("abort", onAbort);
      });
      return await Promise.race([this.ask({ kind: "start", job: this.job }), aborted]);
    } catch (error) {
      await this.stop(true).catch(() => {
      });
      throw error;
    } finally {
      signal?.removeEventListener("abort", onAbort);
    }
  }
  async signalSession(kind, processId) {
    await this.ask({ kind, processId }, ANSWER_MILLISECONDS);
  }
  async stop(hurry) {
    try {
      await this.ask({ kind: "stop" }, hurry ? HURRIED_MILLISECONDS : void 0);
      await this.ended;
    } finally {
      this.child.unref();
      this.child.channel?.unref();
    }
  }
  async ask(request, milliseconds) {
    const envelope = { id: ++this.requests, request };
    let timer;
    const answered = new Promise((resolve2) => {
      this.waiting.set(envelope.id, resolve2);
      this.child.send(envelope, () => {
      });
      const giveUp = () => resolve2({ error: "The database has stopped answering." });
      if (milliseconds) timer = setTimeout(giveUp, milliseconds).unref();
    });
    const { provision, error } = await Promise.race([answered, this.ended]);
    clearTimeout(timer);
    this.waiting.delete(envelope.id);
    if (error !== void 0) throw new import_database_errors_shared.DatabaseUnavailable(error);
    return provision;
  }
};
async function openGuarded(job, options) {
  const guardian = new Guardian(job);
  const [{ login, reused }, { openPool }, { parseServerUrl }] = await Promise.all([
    guardian.start(options.signal),
    __loadChunk("./database-session-pool.js"),
    __loadChunk("./database-server-url.js")
  ]);
  const given = job.engine === "server" ? parseServerUrl(job.url) : {};
  const settings = [given.options ?? [], (0, import_database_settings_shared.sessionArguments)()].flat().join(" ");
  return openPool(
    {
      engine: job.engine,
      concurrency: options.threads,
      reused,
      clientConfig: { ...given, ...login, application_name: "dbt-gate", options: settings },
      lost: guardian.lost,
      cancel: (processId) => guardian.signalSession("cancel", processId),
      terminate: (processId) => guardian.signalSession("terminate", processId),
      stop: (hurry) => guardian.stop(hurry)
    },
    options
  );
}
var STACK_MEGABYTES = 128;
var SAVE_MILLISECONDS = 6e4;
var MEMORY_CHECK_MILLISECONDS = 500;
var SHARE_OF_MEMORY = 0.75;
async function evaluateIn(worker, expression) {
  const { Session } = await __loadChunk("node:inspector");
  const session = new Session();
  const message = JSON.stringify({ id: 1, method: "Runtime.evaluate", params: { expression } });
  session.connect();
  await new Promise((resolve2) => {
    worker.once("exit", resolve2);
    session.on("NodeWorker.receivedMessageFromWorker", () => resolve2(worker.off("exit", resolve2)));
    session.on("NodeWorker.attachedToWorker", ({ params: { sessionId, workerInfo } }) => {
      if (workerInfo.title.includes(nameOf(worker)))
        session.post("NodeWorker.sendMessageToWorker", { sessionId, message });
    });
    session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
  });
  session.disconnect();
}
function nameOf(worker) {
  return `[worker ${worker.threadId}]`;
}
function whenMemoryRunsOut(worker, report) {
  const limit = SHARE_OF_MEMORY * Math.min((0, import_node_os.totalmem)(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  const check = () => {
    if (process.memoryUsage.rss() > limit)
      report("it ran out of memory. Use the local or server engine for this much data");
  };
  const timer = setInterval(check, MEMORY_CHECK_MILLISECONDS).unref();
  worker.once("exit", () => clearInterval(timer));
}
function startThread(keptFolder) {
  const keptFile = keptFolder && (0, import_node_path3.join)(keptFolder, "pglite");
  const reused = keptFile !== void 0 && (0, import_node_fs2.existsSync)(keptFile);
  const { port1, port2 } = new import_node_worker_threads.MessageChannel();
  const channel = { port: port1, bell: new Int32Array(new SharedArrayBuffer(4)) };
  const [script, ...argv] = (0, import_database_locations_shared.commandOf)("pglite");
  const worker = new import_node_worker_threads.Worker(script, {
    argv,
    execArgv: [],
    env: {},
    workerData: { ...channel, port: port2, keptFile, reused },
    transferList: [port2],
    resourceLimits: { stackSizeMb: STACK_MEGABYTES }
  });
  const exited = new Promise((resolve2) => worker.once("exit", resolve2));
  const lost = new Promise((resolve2) => {
    worker.on(
      "error",
      (error) => resolve2((0, import_errors_shared.messageOf)(error) + (reused ? ". If this repeats, run `dbt-gate clean`" : ""))
    );
    void exited.then(() => resolve2("its thread has stopped"));
    whenMemoryRunsOut(worker, resolve2);
  }).then((reason) => new import_database_errors_shared.DatabaseUnavailable(`PGlite ended: ${reason}.`));
  const cancel = () => evaluateIn(worker, `${import_database_locations_shared.CANCEL_FUNCTION}()`);
  return {
    engine: "pglite",
    concurrency: 1,
    reused,
    clientConfig: {
      stream: () => new import_database_locations_shared.ChannelSocket(channel),
      user: import_database_settings_shared.PRIVATE_NAME,
      database: import_database_settings_shared.PRIVATE_NAME,
      ssl: false,
      sslnegotiation: "postgres",
      connectionTimeoutMillis: 0
    },
    lost,
    cancel,
    async terminate() {
      await worker.terminate();
      throw new import_database_errors_shared.DatabaseUnavailable("A query went past the limit on its time or size, and ending it ended PGlite too.");
    },
    async stop(hurry) {
      if (!keptFile || hurry) return void await worker.terminate();
      (0, import_database_locations_shared.send)(channel, null);
      const timer = setTimeout(() => worker.terminate(), SAVE_MILLISECONDS);
      const status = await exited;
      clearTimeout(timer);
      if (status !== 0) throw await lost;
    }
  };
}
async function openPglite(keptFolder, options) {
  const backend = startThread(keptFolder);
  const { openPool } = await __loadChunk("./database-session-pool.js");
  return openPool(backend, options);
}
function planServer(options, kept) {
  const { postgresUrl: url, templateDatabase: template, startsAnew } = options;
  if (!url) throw new import_errors_shared.UserError("The server engine needs postgres-url.");
  const name = kept?.name ?? `${import_database_settings_shared.PRIVATE_NAME}_${(0, import_node_crypto2.randomBytes)(10).toString("hex")}`;
  const open = () => {
    if (kept) remember({ ...kept, onServer: true });
    return openGuarded({ engine: "server", url, name, template, keep: kept !== void 0, startsAnew }, options);
  };
  return { engine: "server", name, open };
}
function planLocal(options, kept, binaries) {
  const { threads } = options;
  const open = () => openGuarded(
    { engine: "local", binaries, threads, keptFolder: kept && claimDataFolder(kept, options.startsAnew) },
    options
  );
  return { engine: "local", name: import_database_settings_shared.PRIVATE_NAME, open };
}
function planPglite(options, kept) {
  return {
    engine: "pglite",
    name: import_database_settings_shared.PRIVATE_NAME,
    open: () => openPglite(kept && claimDataFolder(kept, options.startsAnew), options)
  };
}
function orPglite(local, options) {
  const open = () => local.open().catch((error) => {
    if (options.signal?.aborted || options.keepIn !== void 0) throw error;
    options.onFallback?.(`PGlite is used instead of the installed Postgres. ${(0, import_errors_shared.messageOf)(error)}`);
    return openPglite(void 0, options);
  });
  return { ...local, open };
}
function choose(options) {
  const { engine, postgresUrl, templateDatabase, keepIn } = options;
  const kept = keepIn === void 0 ? void 0 : keptOrNew(keepIn);
  if (engine === "server" || engine === "auto" && postgresUrl) return planServer(options, kept);
  if (templateDatabase !== void 0) {
    throw new import_errors_shared.UserError("template-database names a database on a server: it needs postgres-url and the server engine.");
  }
  if (engine === "pglite") return planPglite(options, kept);
  if (engine === "pg-mem") {
    return { engine, name: import_database_settings_shared.PRIVATE_NAME, open: async () => (await __loadChunk("./database-pg-mem-open.js")).openPgMem(options) };
  }
  const binaries = (0, import_database_guardian_system_shared.findBinaries)();
  if (engine === "auto")
    return binaries ? orPglite(planLocal(options, kept, binaries), options) : planPglite(options, kept);
  if (binaries) return planLocal(options, kept, binaries);
  throw new import_database_errors_shared.DatabaseUnavailable(
    "The local engine found no Postgres. Install version 13 or newer, set PGBIN to the folder of its initdb, or use the pglite engine."
  );
}
function planDatabase(options) {
  const plan = choose(options);
  const open = async () => {
    if (options.signal?.aborted) throw (0, import_database_session_faults_shared.cancelled)();
    return plan.open();
  };
  return { ...plan, open };
}
var ScriptFailed = class extends import_errors_shared.UserError {
  /** As far as the script came. One of them may be what the statement needed. */
  leftOut;
  constructor({ message, location, cause }, leftOut) {
    super(message, location, { cause });
    this.leftOut = leftOut;
  }
};
async function runScript(connection, chunks, file) {
  const [{ ScriptReader }, { ScriptRunner }, { Executor }] = await Promise.all([
    __loadChunk("./database-script-reader.js"),
    __loadChunk("./database-script-runner.js"),
    __loadChunk("./database-script-executor.js")
  ]);
  const reader = new ScriptReader(chunks, file);
  const executor = new Executor(connection, reader);
  try {
    await new ScriptRunner(connection, reader, executor).run();
    return { skipped: executor.skipped, leftOut: [...executor.leftOut] };
  } catch (error) {
    const isRefusal = error instanceof import_errors_shared.UserError && error.cause instanceof import_database_errors_shared.SqlError;
    throw isRefusal ? new ScriptFailed(error, [...executor.leftOut]) : error;
  } finally {
    await reader.close();
    await connection.reset();
  }
}
