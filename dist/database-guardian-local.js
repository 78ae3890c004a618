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
  LocalCluster: () => LocalCluster
});
module.exports = stdin_exports;
var import_database_guardian_cluster_settings_shared = require("./database-guardian-cluster-settings.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_crypto = require("node:crypto");
var import_node_events = require("node:events");
var import_node_fs = require("node:fs");
var import_promises = require("node:fs/promises");
var import_node_net = require("node:net");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_node_child_process = require("node:child_process");
var KEPT_CHARACTERS = 2e3;
var Program = class {
  /** Whether it succeeded. */
  exited;
  /** Resolves when its children have ended too: they share its error stream. */
  gone;
  child;
  output = "";
  constructor(path, args, cwd, user) {
    this.child = (0, import_node_child_process.spawn)(path, args, {
      cwd,
      ...user,
      detached: !(0, import_database_guardian_system_shared.isWindows)(),
      windowsHide: true,
      stdio: ["ignore", "ignore", "pipe"]
    });
    this.child.stderr?.on("data", (chunk) => this.note(String(chunk)));
    this.gone = new Promise((resolve) => this.child.once("close", resolve));
    this.exited = new Promise((resolve) => {
      this.child.once("exit", (code) => resolve(code === 0));
      this.child.once("error", (error) => {
        this.note(error.message);
        resolve(false);
      });
    });
  }
  /** The end of what it wrote to its error stream. */
  get complaint() {
    return this.output.trim().replaceAll(/\s+/g, " ");
  }
  signal(name) {
    this.child.kill(name);
  }
  /** Ends it together with the children in its process group. */
  interrupt() {
    const { pid, exitCode, signalCode } = this.child;
    if (pid === void 0 || exitCode !== null || signalCode !== null) return;
    process.kill((0, import_database_guardian_system_shared.isWindows)() ? pid : -pid, "SIGTERM");
  }
  note(text) {
    this.output = (this.output + text).slice(-KEPT_CHARACTERS);
  }
};
var SUPERUSER = "dbt_gate_guardian";
var START_MILLISECONDS = 3e4;
var STRAGGLER_MILLISECONDS = 2e3;
var LONGEST_TEMPORARY_FOLDER = 68;
function temporaryFolder() {
  const folder = (0, import_node_os.tmpdir)();
  const usable = Buffer.byteLength(folder) <= LONGEST_TEMPORARY_FOLDER && (0, import_database_guardian_system_shared.clusterCanEnter)(folder);
  return usable || (0, import_database_guardian_system_shared.isWindows)() ? folder : "/tmp";
}
async function freePort() {
  const server = (0, import_node_net.createServer)().listen(0, "127.0.0.1");
  await (0, import_node_events.once)(server, "listening");
  const { port } = server.address();
  await (0, import_node_events.once)(server.close(), "close");
  return port;
}
function remove(path) {
  return (0, import_promises.rm)(path, { recursive: true, force: true, maxRetries: 10 });
}
var LocalCluster = class {
  job;
  onLost;
  user = (0, import_database_guardian_system_shared.clusterUser)();
  /** Holds the socket, and the cluster unless it is kept. */
  scratch = this.own((0, import_node_fs.mkdtempSync)((0, import_node_path.join)(temporaryFolder(), "dbt-gate-")));
  home;
  data;
  /** Written last, so that it also marks a kept cluster as whole. */
  passwordFile;
  server;
  admin;
  constructor(job, onLost) {
    this.job = job;
    this.onLost = onLost;
    this.home = job.keptFolder ?? this.scratch;
    this.data = (0, import_node_path.join)(this.home, "data");
    this.passwordFile = (0, import_node_path.join)(this.home, "password");
  }
  async start(signal) {
    const reused = (0, import_node_fs.existsSync)(this.passwordFile);
    const adminPassword = reused ? (0, import_node_fs.readFileSync)(this.passwordFile, "utf8") : (0, import_node_crypto.randomBytes)(24).toString("hex");
    const password = (0, import_node_crypto.randomBytes)(24).toString("hex");
    try {
      const [, { Admin }] = await Promise.all([reused || this.initialize(adminPassword, signal), __loadChunk("./database-guardian-admin.js")]);
      const address = await this.launch();
      this.admin = new Admin({ ...address, user: SUPERUSER, password: adminPassword, database: "template1" });
      await this.waitUntilReady(this.admin, signal);
      await this.admin.query(
        `${reused ? "alter" : "create"} role ${import_database_settings_shared.PRIVATE_NAME} login password '${(0, import_database_guardian_cluster_settings_shared.verifierOf)(password)}'`
      );
      if (!reused) await this.adoptDatabase(this.admin);
      (0, import_node_fs.writeFileSync)(this.passwordFile, adminPassword, { mode: 384 });
      return { login: { ...address, user: import_database_settings_shared.PRIVATE_NAME, password, database: import_database_settings_shared.PRIVATE_NAME }, reused };
    } catch (error) {
      const advice = reused ? "Run `dbt-gate clean` to start afresh." : "";
      const reason = this.server?.complaint || (0, import_database_session_faults_shared.reasonOf)(error);
      throw new import_errors_shared.UserError(`Could not start Postgres from ${this.job.binaries}: ${reason} ${advice}`.trim());
    }
  }
  async signalSession(action, processId) {
    await this.admin?.signalSession(action, processId, import_database_settings_shared.PRIVATE_NAME);
  }
  async stop() {
    const { server } = this;
    const keep = this.job.keptFolder !== void 0;
    if (server) {
      if ((0, import_database_guardian_system_shared.isWindows)()) await this.run("pg_ctl", ["stop", "-D", this.data, "-m", keep ? "fast" : "immediate"]).exited;
      else server.signal(keep ? "SIGINT" : "SIGQUIT");
      await server.exited;
      await Promise.race([server.gone, new Promise((resolve) => setTimeout(resolve, STRAGGLER_MILLISECONDS))]);
    }
    await remove(this.scratch);
  }
  own(path) {
    if (this.user) (0, import_node_fs.chownSync)(path, this.user.uid, this.user.gid);
    return path;
  }
  run(name, args) {
    return new Program((0, import_database_guardian_system_shared.programIn)(this.job.binaries, name), args, this.scratch, this.user);
  }
  async initialize(password, signal) {
    const firstPassword = (0, import_node_path.join)(this.scratch, "first-password");
    (0, import_node_fs.writeFileSync)(firstPassword, password, { mode: 384 });
    if ((0, import_node_fs.existsSync)(this.data)) await remove(this.data);
    (0, import_node_fs.mkdirSync)(this.data, { mode: 448 });
    this.own(this.data);
    const args = ["-D", this.data, "-U", SUPERUSER, "-A", "scram-sha-256", `--pwfile=${this.own(firstPassword)}`];
    args.push("--no-sync", "--wal-segsize=2", "--encoding=UTF8", "--locale=C");
    let complaint = "";
    for (const locale of import_database_settings_shared.CASE_LOCALES) {
      signal.throwIfAborted();
      const initdb = this.run("initdb", [...args, `--lc-ctype=${locale}`]);
      const interrupt = () => initdb.interrupt();
      signal.addEventListener("abort", interrupt);
      await initdb.gone;
      signal.removeEventListener("abort", interrupt);
      if (await initdb.exited) return;
      complaint = initdb.complaint;
      if (!complaint.includes("locale")) break;
    }
    throw new Error(complaint);
  }
  get version() {
    return Number.parseInt((0, import_node_fs.readFileSync)((0, import_node_path.join)(this.data, "PG_VERSION"), "utf8"), 10);
  }
  async launch() {
    const address = (0, import_database_guardian_system_shared.isWindows)() ? { host: "127.0.0.1", port: await freePort() } : { host: this.scratch, port: 5432 };
    const configuration = (0, import_database_guardian_cluster_settings_shared.configurationOf)({ ...address, version: this.version, threads: this.job.threads });
    (0, import_node_fs.writeFileSync)((0, import_node_path.join)(this.data, "postgresql.conf"), configuration);
    this.server = (0, import_database_guardian_system_shared.isWindows)() ? this.run("pg_ctl", ["start", "--no-wait", "-D", this.data]) : this.run("postgres", ["-D", this.data]);
    return { ...address, ssl: false, sslnegotiation: "postgres" };
  }
  async waitUntilReady(admin, signal) {
    let ended = false;
    void this.server?.exited.then((succeeded) => {
      ended = !((0, import_database_guardian_system_shared.isWindows)() && succeeded);
    });
    await admin.open(
      (code) => ended || code === import_database_session_faults_shared.WRONG_PASSWORD || code === import_database_session_faults_shared.NOT_ADMITTED ? 0 : START_MILLISECONDS,
      signal
    );
    if (!(0, import_database_guardian_system_shared.isWindows)()) void this.server?.exited.then(() => this.onLost("The private Postgres ended during the run."));
  }
  /** Renaming the database that initdb made is quicker than creating one. */
  async adoptDatabase(admin) {
    await admin.query(`alter database postgres rename to ${import_database_settings_shared.PRIVATE_NAME};
      alter database ${import_database_settings_shared.PRIVATE_NAME} owner to ${import_database_settings_shared.PRIVATE_NAME}; revoke all on database template1 from public`);
    if (this.version < 15) await admin.handOver(import_database_settings_shared.PRIVATE_NAME);
  }
};
