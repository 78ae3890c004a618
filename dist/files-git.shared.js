"use strict";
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
  DiskStore: () => DiskStore,
  FOREIGN_FOLDERS: () => FOREIGN_FOLDERS,
  Git: () => Git,
  GitError: () => GitError,
  PACKAGE_FOLDERS: () => PACKAGE_FOLDERS,
  SUBMODULE_MODE: () => SUBMODULE_MODE,
  Tree: () => Tree,
  childOf: () => childOf,
  entriesOrNone: () => entriesOrNone,
  findProjects: () => findProjects,
  hasGitFolder: () => hasGitFolder,
  isCommitId: () => isCommitId,
  isInside: () => isInside,
  isLfsPointer: () => isLfsPointer,
  openFolder: () => openFolder,
  openWorkTree: () => openWorkTree,
  relativePath: () => relativePath,
  unlessGitFails: () => unlessGitFails,
  withoutCredentials: () => withoutCredentials
});
module.exports = stdin_exports;
var import_files_text_shared = require("./files-text.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_fs = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path4 = require("node:path");
var GitError = class extends Error {
};
var TIME_LIMIT_SECONDS = 120;
var SETTINGS = [
  "core.fsmonitor=false",
  "diff.autoRefreshIndex=true",
  "gc.auto=0",
  "maintenance.auto=false",
  "http.lowSpeedLimit=1",
  "http.lowSpeedTime=15"
];
var WITHHELD = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$|INPUT_|ACTIONS_)/;
var Git = class {
  root;
  options;
  flags;
  launch;
  constructor(root, options = {}) {
    this.root = root;
    this.options = options;
    const settings = [...SETTINGS, `safe.directory=${root.replaceAll("\\", "/")}`];
    this.flags = ["-C", root, "--literal-pathspecs", ...settings.flatMap((setting) => ["-c", setting])];
    const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
    const env = { ...inherited, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env };
    this.launch = { cwd: (0, import_node_path.dirname)(process.execPath), env, windowsHide: true };
  }
  run(args, input = "") {
    const { signal } = this.options;
    const options = { ...this.launch, signal, maxBuffer: Infinity, timeout: TIME_LIMIT_SECONDS * 1e3 };
    return new Promise((resolve2, reject) => {
      const child = (0, import_node_child_process.execFile)("git", [...this.flags, ...args], options, (error, stdout, stderr) => {
        if (!error) resolve2(stdout);
        else if (signal?.aborted) reject(signal.reason);
        else if (error.code === "ENOENT") reject(new GitError("git is not installed"));
        else reject(new GitError(error.killed ? `git gave no answer in ${TIME_LIMIT_SECONDS} s` : reasonIn(stderr)));
      });
      child.stdin?.on("error", () => {
      }).end(input);
    });
  }
  /** The trimmed output, or nothing where git's failure is an answer. */
  async ask(args) {
    return (await unlessGitFails(this.run(args)))?.trim();
  }
  runSync(args, input = "") {
    const limits = { maxBuffer: Infinity, timeout: TIME_LIMIT_SECONDS * 1e3 };
    const { status, stdout, stderr } = (0, import_node_child_process.spawnSync)("git", [...this.flags, ...args], { ...this.launch, ...limits, input });
    if (status !== 0) throw new GitError(reasonIn(stderr?.toString() ?? ""));
    return stdout;
  }
  async *stream(args) {
    const child = (0, import_node_child_process.spawn)("git", [...this.flags, ...args], { ...this.launch, stdio: ["ignore", "pipe", "ignore"] });
    const closed = (0, import_node_events.once)(child, "close").catch(() => [void 0]);
    try {
      yield* child.stdout;
      const [status] = await closed;
      if (status !== 0) throw new GitError(`git ${args[0]} failed`);
    } finally {
      child.kill();
    }
  }
};
async function unlessGitFails(attempt) {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof GitError) return void 0;
    throw error;
  }
}
function isCommitId(text) {
  return /^(?!0+$)([0-9a-f]{40}|[0-9a-f]{64})$/i.test(text ?? "");
}
function withoutCredentials(text) {
  return text.replace(/(?<=:\/\/)[^/\s]*@/g, "***@");
}
function reasonIn(stderr) {
  const line = /^(?:fatal: |error: |(?=Error ))(.+)/m.exec(stderr)?.[1] ?? stderr.trim().split("\n", 1)[0];
  return withoutCredentials(line?.replace(/\.$/, "") || "git failed");
}
function isInside(folder, path) {
  return path === folder || path.startsWith(folder.endsWith(import_node_path2.sep) ? folder : folder + import_node_path2.sep);
}
function childOf(folder, name) {
  return folder.endsWith(import_node_path2.sep) ? folder + name : folder + import_node_path2.sep + name;
}
function relativePath(from, to) {
  return (0, import_node_path2.relative)(from, to).replaceAll(import_node_path2.sep, "/");
}
function hasGitFolder(path) {
  return /(^|[\\/])(\.git[. ]*(:[^\\/]*)?|git~1)([\\/]|$)/i.test(path);
}
function kindOf(entry) {
  if (entry?.isFile()) return "file";
  if (entry?.isDirectory()) return "folder";
  return entry?.isSymbolicLink() ? "link" : void 0;
}
var DiskStore = class {
  texts = /* @__PURE__ */ new Map();
  kind(path) {
    return kindOf((0, import_node_fs2.lstatSync)(path, { throwIfNoEntry: false }));
  }
  entries(folder) {
    const entries = /* @__PURE__ */ new Map();
    for (const entry of (0, import_node_fs2.readdirSync)(folder, { withFileTypes: true })) {
      const kind = kindOf(entry);
      if (kind) entries.set(entry.name, kind);
    }
    return entries;
  }
  target(link) {
    return (0, import_node_fs2.readlinkSync)(link);
  }
  text(path, shownAs) {
    let text = this.texts.get(path);
    if (text === void 0) {
      (0, import_files_text_shared.checkTextSize)(this.size(path), shownAs);
      text = (0, import_files_text_shared.decodeText)((0, import_node_fs2.readFileSync)(path), shownAs);
      this.texts.set(path, text);
    }
    return text;
  }
  stream(path) {
    return (0, import_node_fs2.createReadStream)(path);
  }
  size(path) {
    return (0, import_node_fs2.lstatSync)(path).size;
  }
  origin(path) {
    return path;
  }
};
var POINTER_START = "version https://git-lfs.github.com/spec/";
function isLfsPointer(start) {
  return Buffer.from(start.slice(0, POINTER_START.length)).toString() === POINTER_START;
}
var MAX_LINKS = 40;
var SEPARATORS = import_node_path4.sep === "/" ? "/" : /[\\/]/;
var Tree = class {
  root;
  directory;
  inRepository;
  store;
  project;
  knownFolders = /* @__PURE__ */ new Set();
  knownFiles = /* @__PURE__ */ new Map();
  constructor(bounds, store) {
    this.root = bounds.root;
    this.directory = bounds.directory;
    this.inRepository = bounds.inRepository;
    this.store = store;
    this.project = (0, import_node_path4.join)(bounds.root, bounds.directory);
  }
  list(directory) {
    const files = [];
    const visit = (folder, prefix2) => {
      for (const [name, kind2] of this.store.entries(folder)) {
        if (hasGitFolder(name)) continue;
        if (kind2 === "folder") visit(childOf(folder, name), `${prefix2}${name}/`);
        else if (kind2 === "file" || this.follow(folder, name).kind === "file") files.push(prefix2 + name);
        if (kind2 === "file") this.knownFiles.set(prefix2 + name, childOf(folder, name));
      }
    };
    const { path, kind } = this.find(directory);
    const prefix = import_node_path4.posix.join(".", directory, "/");
    if (kind === "folder") reading(directory, () => visit(path, prefix === "./" ? "" : prefix));
    return files.sort();
  }
  folders(directory) {
    const { path, kind } = this.find(directory);
    if (kind !== "folder") return [];
    const isFolder = ([name, entryKind]) => !hasGitFolder(name) && (entryKind === "link" ? this.follow(path, name).kind : entryKind) === "folder";
    return reading(directory, () => [...this.store.entries(path)].filter(isFolder)).map(([name]) => name).sort();
  }
  has(path) {
    return this.knownFiles.has(path) || this.find(path).kind === "file";
  }
  text(path) {
    const text = reading(path, () => this.store.text(this.file(path), path));
    if (isLfsPointer(text)) throw notFetched(path);
    return text;
  }
  async *stream(path) {
    try {
      let isFirst = true;
      for await (const chunk of this.store.stream(this.file(path))) {
        if (isFirst && isLfsPointer(chunk)) throw notFetched(path);
        isFirst = false;
        yield chunk;
      }
    } catch (error) {
      throw unreadable(path, error);
    }
  }
  size(path) {
    return reading(path, () => this.store.size(this.file(path)));
  }
  origin(path) {
    return this.store.origin(this.knownFiles.get(path) ?? this.find(path).path);
  }
  file(path) {
    const known = this.knownFiles.get(path);
    if (known !== void 0) return known;
    const place = this.find(path);
    if (place.kind === "folder") throw new import_errors_shared.UserError("This is a folder, not a file.", { file: path });
    if (place.kind === void 0) throw new import_errors_shared.UserError("The file does not exist.", { file: path });
    return place.path;
  }
  find(path) {
    const absolute = (0, import_node_path4.resolve)(this.project, path);
    const start = isInside(this.root, absolute) ? this.root : (0, import_node_path4.parse)(absolute).root;
    const place = reading(path, () => this.follow(start, absolute.slice(start.length)));
    const inside = isInside(this.root, place.path);
    if (hasGitFolder(inside ? place.path.slice(this.root.length) : place.path)) {
      throw new import_errors_shared.UserError("The path leads into .git, which a project may not read.", { file: path });
    }
    if (inside || !this.inRepository && (start !== this.root || this.isInProject(place.path))) return place;
    const subject = place.linked ? "A link on this path" : "The path";
    const bound = this.inRepository ? "repository" : "project";
    throw new import_errors_shared.UserError(`${subject} leads outside the ${bound}. Keep the files inside it.`, { file: path });
  }
  isInProject(path) {
    for (let folder = path; folder !== (0, import_node_path4.dirname)(folder); folder = (0, import_node_path4.dirname)(folder)) {
      const { root } = (0, import_node_path4.parse)(folder);
      if (this.follow(root, childOf(folder, "dbt_project.yml").slice(root.length)).kind === "file") return true;
    }
    return false;
  }
  follow(folder, route) {
    const steps = route.split(SEPARATORS).reverse();
    let path = folder;
    let kind = "folder";
    let links = 0;
    for (let step = steps.pop(); step !== void 0; step = steps.pop()) {
      if (step === "" || step === ".") continue;
      if (kind !== "folder") return { path: (0, import_node_path4.join)(path, step, ...steps.reverse()), kind: void 0, linked: links > 0 };
      path = step === ".." ? (0, import_node_path4.dirname)(path) : childOf(path, step);
      kind = this.knownFolders.has(path) ? "folder" : this.store.kind(path);
      if (kind === "folder") this.knownFolders.add(path);
      if (kind !== "link") continue;
      if (++links > MAX_LINKS) break;
      const target = this.store.target(path);
      const { root } = (0, import_node_path4.parse)(target);
      steps.push(...target.slice(root.length).split(SEPARATORS).reverse());
      path = (0, import_node_path4.isAbsolute)(target) ? (0, import_node_path4.resolve)(path, root) : (0, import_node_path4.dirname)(path);
      kind = "folder";
    }
    return { path, kind: kind === "link" ? void 0 : kind, linked: links > 0 };
  }
};
function reading(path, read) {
  try {
    return read();
  } catch (error) {
    throw unreadable(path, error);
  }
}
function notFetched(file) {
  const advice = "Set `lfs: true` on the checkout step, or run `git lfs pull`.";
  return new import_errors_shared.UserError(`The file is only a pointer to Git LFS. ${advice}`, { file });
}
function unreadable(file, error) {
  if (error instanceof import_errors_shared.UserError) return error;
  return new import_errors_shared.UserError(`The path cannot be read: ${(0, import_errors_shared.messageOf)(error)}`, { file }, { cause: error });
}
var PACKAGE_FOLDERS = ["dbt_packages", "dbt_modules"];
var SUBMODULE_MODE = "160000";
var FOREIGN_FOLDERS = /* @__PURE__ */ new Set([
  ...PACKAGE_FOLDERS,
  "node_modules",
  "site-packages",
  "target"
]);
function openWorkTree(projectDir, checkout) {
  if (!(0, import_node_fs.existsSync)(projectDir) || !(0, import_node_fs.statSync)(projectDir).isDirectory()) {
    throw new import_errors_shared.UserError(`The folder "${projectDir}" does not exist. Set project-dir to the one with dbt_project.yml.`);
  }
  const project = import_node_fs.realpathSync.native(projectDir);
  const bound = checkout && (0, import_node_fs.existsSync)(checkout) ? import_node_fs.realpathSync.native(checkout) : void 0;
  const repository = outermostOf(repositoryOf(project)) ?? (bound && isInside(bound, project) ? bound : void 0);
  const root = repository ?? project;
  const bounds = { root, directory: relativePath(root, project), inRepository: repository !== void 0 };
  return new Tree(bounds, new DiskStore());
}
function openFolder(root, directory = "") {
  return new Tree({ root: import_node_fs.realpathSync.native(root), directory, inRepository: true }, new DiskStore());
}
function repositoryOf(folder) {
  if ((0, import_node_fs.existsSync)((0, import_node_path3.join)(folder, ".git"))) return folder;
  return (0, import_node_path3.dirname)(folder) === folder ? void 0 : repositoryOf((0, import_node_path3.dirname)(folder));
}
function outermostOf(repository) {
  if (repository === void 0 || isInside(repository, import_node_fs.realpathSync.native("."))) return repository;
  const outer = repositoryOf((0, import_node_path3.dirname)(repository));
  if (outer === void 0 || outer === repository || !(0, import_node_fs.existsSync)((0, import_node_path3.join)(outer, ".gitmodules"))) return repository;
  const entry = new Git(outer).runSync(["ls-files", "--stage", "--", relativePath(outer, repository)]).toString();
  return entry.startsWith(SUBMODULE_MODE) ? outermostOf(outer) : repository;
}
function findProjects(dir) {
  const found = [];
  const visit = (folder) => {
    for (const entry of entriesOrNone(folder)) {
      if (entry.name === "dbt_project.yml") found.push(relativePath(dir, folder) || ".");
      const isOwn = !entry.name.startsWith(".") && !FOREIGN_FOLDERS.has(entry.name);
      if (isOwn && entry.isDirectory()) visit((0, import_node_path3.join)(folder, entry.name));
    }
  };
  visit(dir);
  return found.sort();
}
function entriesOrNone(folder) {
  try {
    return (0, import_node_fs.readdirSync)(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
