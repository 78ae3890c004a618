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
  watch: () => watch2
});
module.exports = stdin_exports;
var import_runtime_lazy_database_shared = require("./runtime-lazy-database.shared.js");
var import_database_guardian_handle_shared = require("./database-guardian-handle.shared.js");
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_sql_quoting_shared = require("./sql-quoting.shared.js");
var import_cache_folder_shared = require("./cache-folder.shared.js");
var import_runtime_paths_shared = require("./runtime-paths.shared.js");
var import_files_base_commit_shared = require("./files-base-commit.shared.js");
var import_group_shared = require("./group.shared.js");
var import_database_session_faults_shared = require("./database-session-faults.shared.js");
var import_database_locations_shared = require("./database-locations.shared.js");
var import_database_settings_shared = require("./database-settings.shared.js");
var import_database_errors_shared = require("./database-errors.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_path = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path2 = require("node:path");
var import_promises = require("node:timers/promises");
var settingsOf = ({ signal, onFallback, startsAnew, ...settings }) => JSON.stringify(settings);
var Standby = class {
  spare;
  /** The options of the last run that planned one. */
  wanted;
  closing = Promise.resolve();
  /** As `planDatabase`, but a run waits neither for the start of its database nor for its removal. */
  plan = (options) => {
    if (options.keepIn !== void 0) return (0, import_database_guardian_handle_shared.planDatabase)(options);
    if (this.spare && settingsOf(this.spare.options) !== settingsOf(options)) this.discardSpare();
    const { spare } = this;
    const plan = spare?.plan ?? (0, import_database_guardian_handle_shared.planDatabase)(options);
    this.wanted = options;
    const open = async () => {
      this.spare = void 0;
      const database = await (spare?.opening.catch(() => plan.open()) ?? plan.open());
      return {
        engine: database.engine,
        concurrency: database.concurrency,
        reused: database.reused,
        limitTime: (seconds, later) => database.limitTime?.(seconds, later),
        withConnection: (work) => database.withConnection(work),
        close: async () => this.closeLater(database.close())
      };
    };
    return { ...plan, open };
  };
  /** Starts the next run's database. Call it between runs, when the cores are free. */
  refill() {
    const options = this.wanted;
    if (this.spare || !options) return;
    const plan = (0, import_database_guardian_handle_shared.planDatabase)(options);
    this.spare = { options, plan, opening: plan.open() };
    this.spare.opening.catch(() => {
    });
  }
  /** Rejects if a database could not be removed. */
  async close() {
    this.discardSpare();
    await this.closing;
  }
  discardSpare() {
    const opened = this.spare?.opening.catch(() => void 0);
    if (opened) this.closeLater(opened.then((database) => database?.close()));
    this.spare = void 0;
    this.wanted = void 0;
  }
  closeLater(closed) {
    const earlier = this.closing;
    this.closing = closed.finally(() => earlier);
    this.closing.catch(() => {
    });
  }
};
var INPUT = /^(\.env|\.dbtignore|[^.#~].*\.(sql|ya?ml|csv|md|py|js|j2|jinja2?))$/i;
var SETTLE_MILLISECONDS = 30;
var ProjectWatcher = class {
  constructor(root, outputs) {
    this.root = root;
    this.outputs = outputs;
    this.rewatch();
  }
  root;
  outputs;
  watchers = /* @__PURE__ */ new Map();
  edits = 0;
  wake = () => {
  };
  /** Returns once a file was edited since the last call, or the signal aborts. */
  async nextEdit(signal) {
    const stop = () => this.wake();
    signal.addEventListener("abort", stop);
    if (this.edits === 0 && !signal.aborted)
      await new Promise((resolve2) => {
        this.wake = resolve2;
      });
    signal.removeEventListener("abort", stop);
    while (this.edits > 0 && !signal.aborted) {
      this.edits = 0;
      await (0, import_promises.setTimeout)(SETTLE_MILLISECONDS);
    }
    if (!signal.aborted) this.rewatch();
  }
  close() {
    for (const watcher of this.watchers.values()) watcher.close();
    this.watchers.clear();
  }
  isOwn(parent, name) {
    const path = (0, import_node_path2.join)(parent, name);
    const isForeign = import_files_git_shared.FOREIGN_FOLDERS.has(name) && (parent === this.root || name !== "target");
    return !name.startsWith(".") && !isForeign && !this.outputs.includes(path) && !(0, import_node_fs.existsSync)((0, import_node_path2.join)(path, "pyvenv.cfg"));
  }
  foldersIn(parent) {
    const folders = (0, import_files_git_shared.entriesOrNone)(parent).filter((entry) => entry.isDirectory() && this.isOwn(parent, entry.name));
    return folders.map(({ name }) => (0, import_node_path2.join)(parent, name));
  }
  /** A folder that was removed and made again has the same name, but needs a new watcher. */
  rewatch() {
    this.close();
    const due = /* @__PURE__ */ new Set([this.root]);
    for (const folder of due) {
      const watcher = this.watchFolder(folder);
      if (watcher) this.watchers.set(folder, watcher);
      for (const inner of this.foldersIn(folder)) due.add(inner);
    }
  }
  watchFolder(folder) {
    const onEvent = (_, name) => {
      const path = (0, import_node_path2.join)(folder, name ?? "");
      if (!INPUT.test(name ?? "") && !this.watchers.has(path) && !this.foldersIn(folder).includes(path)) return;
      this.edits++;
      this.wake();
    };
    try {
      return (0, import_node_fs.watch)(folder, onEvent).on("error", () => {
      });
    } catch (error) {
      if (["ENOENT", "EACCES"].includes(error.code ?? "")) return void 0;
      this.close();
      throw new import_errors_shared.UserError(`The project's files cannot be watched: ${(0, import_errors_shared.messageOf)(error)}.`, void 0, { cause: error });
    }
  }
};
async function prepare(options, host, workTree) {
  await __loadChunk("./check-check-project.js");
  await (await __loadChunk("./sql-index.js")).loadParser();
  if (options.keepDatabase) return;
  await (0, import_runtime_lazy_database_shared.withDatabase)(options, host, workTree, async () => {
  }).catch((error) => {
    if (!(error instanceof import_errors_shared.UserError)) throw error;
  });
}
async function watch2(options, host, watched) {
  const workTree = (0, import_runtime_paths_shared.openProject)(options, host);
  const root = (0, import_runtime_paths_shared.projectFolder)(workTree);
  const outputs = [(0, import_runtime_paths_shared.targetPath)(options), (0, import_runtime_paths_shared.targetPath)(options, "compiled"), (0, import_runtime_paths_shared.ownFolder)(options, workTree)];
  const watcher = new ProjectWatcher(
    root,
    outputs.map((path) => (0, import_node_path.resolve)(root, path))
  );
  const standby = new Standby();
  try {
    await prepare(options, { ...host, planDatabase: standby.plan, onProgress: () => {
    } }, workTree);
    while (!host.signal.aborted) {
      await watched.run({ planDatabase: standby.plan, startedAt: performance.now() });
      if (host.signal.aborted) break;
      standby.refill();
      watched.onIdle();
      await watcher.nextEdit(host.signal);
    }
  } finally {
    watcher.close();
    await standby.close();
  }
}
