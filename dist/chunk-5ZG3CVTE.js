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
  Git: () => Git,
  GitError: () => GitError,
  PACKAGE_FOLDERS: () => PACKAGE_FOLDERS,
  findBase: () => findBase,
  findProjects: () => findProjects,
  gitCredential: () => gitCredential,
  headCommit: () => headCommit,
  isCommitId: () => isCommitId,
  isInside: () => isInside,
  isTracked: () => isTracked,
  openFolder: () => openFolder,
  openWorkTree: () => openWorkTree,
  outputDirectory: () => outputDirectory,
  unlessGitFails: () => unlessGitFails,
  within: () => within,
  withoutCredentials: () => withoutCredentials,
  writeOutput: () => writeOutput
});
module.exports = stdin_exports;
var import_chunk_OGUEMIMN = require("./chunk-OGUEMIMN.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_fs2 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_buffer = require("node:buffer");
var import_node_path5 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path6 = require("node:path");
var import_node_fs5 = require("node:fs");
var import_node_path7 = require("node:path");
var import_node_path8 = require("node:path");
var import_node_fs6 = require("node:fs");
var import_node_path9 = require("node:path");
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
    this.launch = { cwd: (0, import_node_path2.dirname)(process.execPath), env, windowsHide: true };
  }
  run(args, input = "") {
    const { signal } = this.options;
    const options = { ...this.launch, signal, maxBuffer: Infinity, timeout: TIME_LIMIT_SECONDS * 1e3 };
    return new Promise((resolve5, reject) => {
      const child = (0, import_node_child_process.execFile)("git", [...this.flags, ...args], options, (error, stdout, stderr) => {
        if (!error) resolve5(stdout);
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
    return (0, import_node_child_process.execFileSync)("git", [...this.flags, ...args], { ...this.launch, ...limits, input, stdio: "pipe" });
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
  const line = /^(?:fatal|error): (.+)/m.exec(stderr)?.[1] ?? stderr.trim().split("\n", 1)[0];
  return withoutCredentials(line?.replace(/\.$/, "") || "git failed");
}
var DEPTHS = [64, 1024, 2 ** 31 - 1];
var LOCK_RETRIES = 20;
function gitCredential(token) {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}
var History = class {
  /** Once `authorize` has run, this carries the token, which a partial clone needs for reading files too. */
  git;
  token;
  constructor(git, token) {
    this.git = git;
    this.token = token;
  }
  /** Read from the object itself, which names its parents even where a shallow clone hides them. */
  async head() {
    const [header = ""] = (await this.git.run(["cat-file", "--batch"], "HEAD\n")).split("\n\n", 1);
    const [sha] = header.split(" ", 1);
    if (!isCommitId(sha)) throw new GitError("the repository has no commits");
    return { sha, parents: header.match(/(?<=^parent )\w+/gm) ?? [] };
  }
  local(revision) {
    return this.git.ask(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  }
  /** The commit of the first of `refs` that the remote has. */
  async remote(refs) {
    await this.authorize();
    const names = refs.flatMap((ref) => [`${ref}^{}`, ref]);
    const lines = (await this.git.run(["ls-remote", "origin", ...names])).split("\n").map((line) => line.split("	"));
    return names.map((name) => lines.find(([, ref]) => ref === name)?.[0]).find(isCommitId);
  }
  async ensure(sha) {
    if (await this.local(sha)) return sha;
    await this.fetch((await this.cutCommits()).length > 0 ? ["--depth=1"] : [], [sha]);
    return sha;
  }
  async mergeBase(left, right) {
    const base = await this.deepenUntil([left, right], async (cuts) => {
      const found = await this.git.ask(["merge-base", left, right]);
      return found && (await this.cutsBelow([left, right, `^${found}`], cuts)).length === 0 ? found : void 0;
    });
    if (!base) throw new GitError(`HEAD and ${right.slice(0, 12)} have no commit in common`);
    return base;
  }
  /** Fetches ever more of the history below `tips` until `attempt` has an answer or nothing is left. */
  async deepenUntil(tips, attempt) {
    for (const depth of DEPTHS) {
      const cuts = await this.cutCommits();
      const answer = await attempt(cuts);
      const wanted = answer ? [] : await this.cutsBelow(tips, cuts);
      if (wanted.length === 0) return answer;
      await this.fetch([`--depth=${depth}`], wanted);
    }
    return attempt(await this.cutCommits());
  }
  /** The commits whose parents a shallow clone lacks. */
  async cutCommits() {
    const file = (0, import_node_path.resolve)(this.git.root, (await this.git.run(["rev-parse", "--git-path", "shallow"])).trim());
    return (0, import_node_fs.existsSync)(file) ? (0, import_node_fs.readFileSync)(file, "latin1").split("\n").filter(isCommitId) : [];
  }
  async cutsBelow(revisions, cuts) {
    if (cuts.length === 0) return [];
    const roots = await this.git.run(["rev-list", "--max-parents=0", ...revisions, "--"]);
    return cuts.filter((sha) => roots.includes(sha));
  }
  async fetch(flags, commits) {
    await this.authorize();
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...flags, "origin", ...commits];
    for (let retries = LOCK_RETRIES; ; retries--) {
      try {
        await this.git.run(args);
        return;
      } catch (error) {
        const isBusy = error instanceof GitError && /shallow\.lock|shallow file has changed/.test(error.message);
        if (!isBusy || retries === 0) throw error;
        await (0, import_promises.setTimeout)(100 + Math.random() * 200);
      }
    }
  }
  /** Adds the token unless the checkout kept its own: GitHub refuses a request with two. */
  async authorize() {
    const { token, git } = this;
    this.token = void 0;
    if (!token) return;
    const url = await git.ask(["remote", "get-url", "origin"]) ?? "";
    if (!/^https?:/.test(url) || !URL.canParse(url)) return;
    const { origin, username } = new URL(url);
    if (username || !`${process.env.GITHUB_SERVER_URL ?? origin}/`.startsWith(`${origin}/`)) return;
    if (await git.ask(["config", "--get-urlmatch", "http.extraheader", url])) return;
    const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    const env = {
      GIT_CONFIG_COUNT: String(index + 1),
      [`GIT_CONFIG_KEY_${index}`]: `http.${origin}/.extraheader`,
      [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${gitCredential(token)}`
    };
    this.git = new Git(git.root, { ...git.options, env });
  }
};
function isInside(folder, path) {
  return path === folder || path.startsWith(folder.endsWith(import_node_path3.sep) ? folder : folder + import_node_path3.sep);
}
function childOf(folder, name) {
  return folder.endsWith(import_node_path3.sep) ? folder + name : folder + import_node_path3.sep + name;
}
function relativePath(from, to) {
  return (0, import_node_path3.relative)(from, to).replaceAll(import_node_path3.sep, "/");
}
function hasGitFolder(path) {
  return /(^|[\\/])(\.git[. ]*(:[^\\/]*)?|git~1)([\\/]|$)/i.test(path);
}
var MAX_TEXT_MEGABYTES = 32;
function checkTextSize(size, file) {
  if (size <= MAX_TEXT_MEGABYTES * 2 ** 20) return;
  throw new import_chunk_OGUEMIMN.UserError(`The file is larger than the limit of ${MAX_TEXT_MEGABYTES} MB. Split it up.`, { file });
}
function decodeText(bytes, file) {
  if (isUtf16(bytes)) throw new import_chunk_OGUEMIMN.UserError("The file is saved as UTF-16. Save it as UTF-8.", { file, line: 1 });
  if (!(0, import_node_buffer.isUtf8)(bytes)) {
    const line = 1 + bytes.toString("latin1").split("\n").findIndex(isInvalid);
    const cause = "it may be saved as Windows-1252 or Latin-1";
    throw new import_chunk_OGUEMIMN.UserError(`The file is not valid UTF-8: ${cause}. Save it as UTF-8.`, { file, line });
  }
  return bytes.toString("utf8", bytes[0] === 239 && bytes[1] === 187 && bytes[2] === 191 ? 3 : 0);
}
function isInvalid(latin1Line) {
  return !(0, import_node_buffer.isUtf8)(Buffer.from(latin1Line, "latin1"));
}
function isUtf16(bytes) {
  if (bytes.length < 2) return false;
  const start = bytes.readUInt16BE();
  return start === 65534 || start === 65279 || bytes[0] === 0 !== (bytes[1] === 0);
}
function kindOf(entry) {
  if (entry?.isFile()) return "file";
  if (entry?.isDirectory()) return "folder";
  return entry?.isSymbolicLink() ? "link" : void 0;
}
var DiskStore = class {
  texts = /* @__PURE__ */ new Map();
  kind(path) {
    return kindOf((0, import_node_fs3.lstatSync)(path, { throwIfNoEntry: false }));
  }
  entries(folder) {
    const entries = /* @__PURE__ */ new Map();
    for (const entry of (0, import_node_fs3.readdirSync)(folder, { withFileTypes: true })) {
      const kind = kindOf(entry);
      if (kind) entries.set(entry.name, kind);
    }
    return entries;
  }
  target(link) {
    return (0, import_node_fs3.readlinkSync)(link);
  }
  text(path, shownAs) {
    let text = this.texts.get(path);
    if (text === void 0) {
      checkTextSize(this.size(path), shownAs);
      text = decodeText((0, import_node_fs3.readFileSync)(path), shownAs);
      this.texts.set(path, text);
    }
    return text;
  }
  stream(path) {
    return (0, import_node_fs3.createReadStream)(path);
  }
  size(path) {
    return (0, import_node_fs3.lstatSync)(path).size;
  }
  origin(path) {
    return path;
  }
};
var MAX_LINKS = 40;
var SEPARATORS = import_node_path5.sep === "/" ? "/" : /[\\/]/;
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
    this.project = (0, import_node_path5.join)(bounds.root, bounds.directory);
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
    const prefix = import_node_path5.posix.join(".", directory, "/");
    if (kind === "folder") reading(directory, () => visit(path, prefix === "./" ? "" : prefix));
    return files.sort();
  }
  folders(directory) {
    const { path, kind } = this.find(directory);
    if (kind !== "folder") return [];
    const isFolder2 = ([name, entryKind]) => !hasGitFolder(name) && (entryKind === "link" ? this.follow(path, name).kind : entryKind) === "folder";
    return reading(directory, () => [...this.store.entries(path)].filter(isFolder2)).map(([name]) => name).sort();
  }
  has(path) {
    return this.knownFiles.has(path) || this.find(path).kind === "file";
  }
  text(path) {
    return reading(path, () => this.store.text(this.file(path), path));
  }
  async *stream(path) {
    try {
      yield* this.store.stream(this.file(path));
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
    if (place.kind === "folder") throw new import_chunk_OGUEMIMN.UserError("This is a folder, not a file.", { file: path });
    if (place.kind === void 0) throw new import_chunk_OGUEMIMN.UserError("The file does not exist.", { file: path });
    return place.path;
  }
  find(path) {
    const absolute = (0, import_node_path5.resolve)(this.project, path);
    const start = isInside(this.root, absolute) ? this.root : (0, import_node_path5.parse)(absolute).root;
    const place = reading(path, () => this.follow(start, absolute.slice(start.length)));
    const inside = isInside(this.root, place.path);
    if (hasGitFolder(inside ? place.path.slice(this.root.length) : place.path)) {
      throw new import_chunk_OGUEMIMN.UserError("The path leads into .git, which a project may not read.", { file: path });
    }
    if (inside || !this.inRepository && (start !== this.root || this.isInProject(place.path))) return place;
    const subject = place.linked ? "A link on this path" : "The path";
    const bound = this.inRepository ? "repository" : "project";
    throw new import_chunk_OGUEMIMN.UserError(`${subject} leads outside the ${bound}. Keep the files inside it.`, { file: path });
  }
  isInProject(path) {
    for (let folder = path; folder !== (0, import_node_path5.dirname)(folder); folder = (0, import_node_path5.dirname)(folder)) {
      const { root } = (0, import_node_path5.parse)(folder);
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
      if (kind !== "folder") return { path: (0, import_node_path5.join)(path, step, ...steps.reverse()), kind: void 0, linked: links > 0 };
      path = step === ".." ? (0, import_node_path5.dirname)(path) : childOf(path, step);
      kind = this.knownFolders.has(path) ? "folder" : this.store.kind(path);
      if (kind === "folder") this.knownFolders.add(path);
      if (kind !== "link") continue;
      if (++links > MAX_LINKS) break;
      const target = this.store.target(path);
      const { root } = (0, import_node_path5.parse)(target);
      steps.push(...target.slice(root.length).split(SEPARATORS).reverse());
      path = (0, import_node_path5.isAbsolute)(target) ? (0, import_node_path5.resolve)(path, root) : (0, import_node_path5.dirname)(path);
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
function unreadable(file, error) {
  if (error instanceof import_chunk_OGUEMIMN.UserError) return error;
  return new import_chunk_OGUEMIMN.UserError(`The path cannot be read: ${(0, import_chunk_OGUEMIMN.messageOf)(error)}`, { file }, { cause: error });
}
function within(files, directory) {
  const outer = (path) => import_node_path5.posix.join(directory, path);
  return {
    list(folder) {
      const own = import_node_path5.posix.join(".", folder, "/");
      const prefix = own === "./" ? "" : own;
      const listed = import_node_path5.posix.join(outer(folder), "/");
      const length = listed === "./" ? 0 : listed.length;
      return files.list(outer(folder)).map((path) => prefix + path.slice(length));
    },
    folders: (folder) => files.folders(outer(folder)),
    has: (path) => files.has(outer(path)),
    text: (path) => files.text(outer(path)),
    stream: (path) => files.stream(outer(path)),
    size: (path) => files.size(outer(path)),
    origin: (path) => files.origin(outer(path))
  };
}
var PACKAGE_FOLDERS = ["dbt_packages", "dbt_modules"];
var FOREIGN_FOLDERS = /* @__PURE__ */ new Set([...PACKAGE_FOLDERS, "node_modules", "site-packages", "target"]);
function openWorkTree(projectDir, checkout) {
  if (!(0, import_node_fs2.existsSync)(projectDir) || !(0, import_node_fs2.statSync)(projectDir).isDirectory()) {
    throw new import_chunk_OGUEMIMN.UserError(`The folder "${projectDir}" does not exist. Set project-dir to the one with dbt_project.yml.`);
  }
  const project = import_node_fs2.realpathSync.native(projectDir);
  const bound = checkout && (0, import_node_fs2.existsSync)(checkout) ? import_node_fs2.realpathSync.native(checkout) : void 0;
  const repository = repositoryOf(project) ?? (bound && isInside(bound, project) ? bound : void 0);
  const root = repository ?? project;
  const bounds = { root, directory: relativePath(root, project), inRepository: repository !== void 0 };
  return new Tree(bounds, new DiskStore());
}
function openFolder(root, directory = "") {
  return new Tree({ root: import_node_fs2.realpathSync.native(root), directory, inRepository: true }, new DiskStore());
}
function repositoryOf(folder) {
  if ((0, import_node_fs2.existsSync)((0, import_node_path4.join)(folder, ".git"))) return folder;
  return (0, import_node_path4.dirname)(folder) === folder ? void 0 : repositoryOf((0, import_node_path4.dirname)(folder));
}
function findProjects(dir) {
  const found = [];
  const visit = (folder) => {
    for (const entry of entriesOrNone(folder)) {
      if (entry.name === "dbt_project.yml") found.push(relativePath(dir, folder) || ".");
      const isOwn = !entry.name.startsWith(".") && !FOREIGN_FOLDERS.has(entry.name);
      if (isOwn && entry.isDirectory()) visit((0, import_node_path4.join)(folder, entry.name));
    }
  };
  visit(dir);
  return found.sort();
}
function entriesOrNone(folder) {
  try {
    return (0, import_node_fs2.readdirSync)(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
async function baseCommit(history, request) {
  if (request.kind === "merge-base") return forkPoint(history, request.ref);
  if (request.kind === "commit") return checked(request.sha);
  const head = await history.head();
  const [parent] = head.parents;
  if (request.kind === "merge-parent" && head.sha === request.mergeSha && head.parents.length === 2 && parent) {
    return parent;
  }
  const tip = await tipOf(history, request.branch);
  if (request.kind === "branch-tip" && (!tip || tip === request.fallbackSha)) return checked(request.fallbackSha);
  for (const candidate of [tip, request.fallbackSha].filter(isCommitId)) {
    const base = await history.mergeBase(head.sha, await history.ensure(candidate));
    if (base !== head.sha) return base;
  }
  throw new GitError(`the checked-out commit holds nothing that is known to be new to ${request.branch}`);
}
function checked(sha) {
  if (!isCommitId(sha)) throw new GitError("no earlier commit is known");
  return sha;
}
async function tipOf(history, branch) {
  const name = branch.replace(/^refs\/heads\//, "");
  const tip = await unlessGitFails(history.remote([`refs/heads/${name}`]));
  return tip ?? history.local(`refs/remotes/origin/${name}`);
}
async function forkPoint(history, ref) {
  if (/^[-^]|^$|\0/.test(ref)) throw unknownRef(ref);
  const [found, cuts] = await Promise.all([history.git.ask(["merge-base", "HEAD", ref]), history.cutCommits()]);
  if (found && cuts.length === 0) return found;
  const head = await history.head();
  const tip = await history.local(ref) ?? await fetchRef(history, ref, cuts.length > 0);
  if (!tip) throw unknownRef(ref);
  return history.mergeBase(head.sha, tip);
}
async function fetchRef(history, ref, isShallow) {
  const name = ref.replace(/[~^].*/s, "");
  const bare = name.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, "");
  let start = await history.local(name) ?? await history.local(`refs/remotes/origin/${bare}`);
  if (!start && isShallow) {
    start = isCommitId(name) ? name : await history.remote([`refs/heads/${bare}`, `refs/tags/${name}`, name]);
    if (start) await history.ensure(start);
  }
  return start && history.deepenUntil([start], () => history.local(start + ref.slice(name.length)));
}
function unknownRef(ref) {
  return new import_chunk_OGUEMIMN.UserError(`The base "${ref}" names no commit. Give a branch, tag or commit, such as "main".`);
}
var ABSENT = { kind: "absent" };
var MODES = { absent: "000000", link: "120000", submodule: "160000" };
var DIFF = ["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-ext-diff", "--ignore-submodules=none"];
async function changesSince(history, commit) {
  const [untracked, diff] = await allFinished(
    history.git.run(["ls-files", "-z", "--others", "--exclude-standard"]),
    diffAgainst(history, commit)
  );
  const { git } = history;
  const changes = /* @__PURE__ */ new Map();
  for (const path of untracked.split("\0")) {
    const isBorrowed = path.split("/").some((name) => PACKAGE_FOLDERS.includes(name));
    if (path && !isBorrowed) changes.set((0, import_node_path7.join)(git.root, path.replace(/\/$/, "")), ABSENT);
  }
  for (const [, before, after, id = "", name = ""] of diff.matchAll(/:(\d+) (\d+) (\w+) [^\0]*\0([^\0]*)\0/g)) {
    const path = (0, import_node_path7.join)(git.root, name);
    if (before === MODES.absent) changes.set(path, ABSENT);
    else if (before !== MODES.submodule)
      changes.set(path, { kind: before === MODES.link ? "link" : "file", git, blob: id });
    else if (after !== MODES.submodule) changes.set(path, { kind: "removed-submodule" });
    else if ((0, import_node_fs5.existsSync)((0, import_node_path7.join)(path, ".git"))) {
      const submodule = new History(new Git(path, { signal: git.options.signal }));
      for (const [inner, former] of await changesSince(submodule, id)) changes.set(inner, former);
    }
  }
  return changes;
}
async function diffAgainst(history, commit) {
  const sha = await commit;
  const args = [...DIFF, sha, "--"];
  const diff = await history.git.ask(args);
  if (diff !== void 0) return diff;
  await history.ensure(sha);
  return history.git.run(args);
}
async function allFinished(first, second) {
  await Promise.allSettled([first, second]);
  const result = await second;
  return [await first, result];
}
var READ_AHEAD_FILE_BYTES = 2 ** 20;
var READ_AHEAD_TOTAL_BYTES = 64 * 2 ** 20;
var OverlayStore = class {
  disk;
  changes;
  /** For each folder that held a changed file, the names that lead to one. */
  formerNames = /* @__PURE__ */ new Map();
  sizes = /* @__PURE__ */ new Map();
  contents = /* @__PURE__ */ new Map();
  texts = /* @__PURE__ */ new Map();
  constructor(disk, root, changes) {
    this.disk = disk;
    this.changes = changes;
    for (const [changed, { kind }] of changes) {
      if (kind === "absent") continue;
      for (let path = changed; path !== root && isInside(root, path); path = (0, import_node_path8.dirname)(path)) {
        const names = this.formerNames.get((0, import_node_path8.dirname)(path)) ?? /* @__PURE__ */ new Set();
        this.formerNames.set((0, import_node_path8.dirname)(path), names.add((0, import_node_path8.basename)(path)));
      }
    }
  }
  kind(path) {
    if (this.formerNames.has(path)) return "folder";
    const kind = this.changes.get(path)?.kind;
    if (kind === void 0) return this.isOnDisk((0, import_node_path8.dirname)(path)) ? this.disk.kind(path) : void 0;
    if (kind === "removed-submodule") return "folder";
    return kind === "absent" ? void 0 : kind;
  }
  entries(folder) {
    const entries = this.isOnDisk(folder) ? this.disk.entries(folder) : /* @__PURE__ */ new Map();
    const edited = [...entries.keys()].filter((name) => this.changes.has(childOf(folder, name)));
    for (const name of [...edited, ...this.formerNames.get(folder) ?? []]) {
      const kind = this.kind(childOf(folder, name));
      if (kind) entries.set(name, kind);
      else entries.delete(name);
    }
    return entries;
  }
  target(link) {
    const stored = this.stored(link);
    return stored ? this.bytes(link, stored).toString() : this.disk.target(link);
  }
  text(path, shownAs) {
    const stored = this.stored(path);
    if (!stored) return this.disk.text(path, shownAs);
    checkTextSize(this.size(path), shownAs);
    const text = this.texts.get(path) ?? decodeText(this.bytes(path, stored), shownAs);
    this.texts.set(path, text);
    return text;
  }
  stream(path) {
    const stored = this.stored(path);
    return stored ? stored.git.stream(["cat-file", "blob", stored.blob]) : this.disk.stream(path);
  }
  size(path) {
    const stored = this.stored(path);
    if (!stored) return this.disk.size(path);
    if (!this.sizes.has(stored.blob)) this.readAhead(stored.git, (0, import_node_path8.extname)(path));
    const size = this.sizes.get(stored.blob);
    if (size === void 0) throw new Error("git lacks the base's version of it");
    return size;
  }
  origin(path) {
    return this.changes.has(path) ? `base:${path}` : path;
  }
  stored(path) {
    const former = this.changes.get(path);
    return former && "blob" in former ? former : void 0;
  }
  /** A folder of the base may since have become a file or a link, which must not be looked into. */
  isOnDisk(folder) {
    if (this.changes.get(folder)?.kind === "removed-submodule") {
      throw new import_chunk_OGUEMIMN.UserError(`The base's files cannot be read, as the submodule "${(0, import_node_path8.basename)(folder)}" was removed.`);
    }
    if (!this.formerNames.has(folder)) return true;
    return ((0, import_node_path8.dirname)(folder) === folder || this.isOnDisk((0, import_node_path8.dirname)(folder))) && this.disk.kind(folder) === "folder";
  }
  bytes(path, { git, blob }) {
    this.size(path);
    return this.contents.get(blob) ?? git.runSync(["cat-file", "blob", blob]);
  }
  /** Whoever reads one changed model reads them all, so two processes serve every small file of a type. */
  readAhead(git, extension) {
    const blobs = [...this.changes.keys()].filter((path) => (0, import_node_path8.extname)(path) === extension).flatMap((path) => this.stored(path) ?? []).flatMap((stored) => stored.git === git ? `${stored.blob}
` : []);
    const listing = git.runSync(["cat-file", "--batch-check"], blobs.join("")).toString();
    const small = /* @__PURE__ */ new Map();
    let total = 0;
    for (const [, blob = "", digits] of listing.matchAll(/^(\w+) blob (\d+)$/gm)) {
      const size = Number(digits);
      this.sizes.set(blob, size);
      if (size > READ_AHEAD_FILE_BYTES || total > READ_AHEAD_TOTAL_BYTES) continue;
      small.set(blob, size);
      total += size;
    }
    const output = git.runSync(["cat-file", "--batch"], [...small.keys()].map((blob) => `${blob}
`).join(""));
    let offset = 0;
    for (const [blob, size] of small) {
      const start = output.indexOf("\n", offset) + 1;
      this.contents.set(blob, output.subarray(start, start + size));
      offset = start + size + 1;
    }
  }
};
var ADVICE = "Give the job `contents: read`, or set `fetch-depth: 0` on actions/checkout.";
async function findBase(workTree, request, token, signal) {
  const { root, directory, inRepository } = workTree;
  if (!inRepository) {
    return { missing: "The project is not in a git repository. Check it out with git 2.18 or newer installed." };
  }
  const history = new History(new Git(root, { signal }), token);
  try {
    const commit = baseCommit(history, request);
    const changes = await changesSince(history, commit);
    const disk = workTree instanceof Tree ? workTree.store : new DiskStore();
    const project = (0, import_node_path6.join)(root, directory);
    const changed = /* @__PURE__ */ new Set();
    for (const [path, { kind }] of changes) {
      const name = relativePath(project, path);
      changed.add(name);
      if (kind === "absent" && isFolder(path)) for (const file of workTree.list(name)) changed.add(file);
    }
    return { commit: await commit, files: new Tree(workTree, new OverlayStore(disk, root, changes)), changed };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return { missing: `The base commit could not be found: ${error.message}. ${ADVICE}` };
  }
}
function isFolder(path) {
  return (0, import_node_fs4.lstatSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
async function headCommit({ root, inRepository }) {
  return inRepository ? new History(new Git(root)).local("HEAD") : void 0;
}
async function isTracked(workTree, paths) {
  if (paths.length === 0) return true;
  const { root, directory, inRepository } = workTree;
  const files = paths.map((path) => (0, import_node_path6.resolve)(root, directory, path));
  if (!inRepository || !files.every(import_node_fs4.existsSync)) return false;
  const listing = await unlessGitFails(new Git(root).run(["ls-files", "-z", "--recurse-submodules"]));
  const tracked = new Set(listing?.split("\0"));
  return files.every((file) => tracked.has(relativePath(root, import_node_fs4.realpathSync.native(file))));
}
var preparedFolders = /* @__PURE__ */ new WeakMap();
function outputDirectory(workTree, path) {
  const prepared = preparedFolders.get(workTree) ?? /* @__PURE__ */ new Map();
  preparedFolders.set(workTree, prepared);
  const folder = prepared.get(path) ?? writing(path, () => prepare(workTree, path));
  prepared.set(path, folder);
  return folder;
}
function writeOutput(workTree, path, content) {
  if (hasGitFolder((0, import_node_path9.basename)(path))) throw refusal(path, "leads into .git");
  const file = (0, import_node_path9.join)(outputDirectory(workTree, (0, import_node_path9.dirname)(path)), (0, import_node_path9.basename)(path));
  writing(path, () => {
    if ((0, import_node_fs6.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink()) (0, import_node_fs6.unlinkSync)(file);
    (0, import_node_fs6.writeFileSync)(file, content);
  });
}
function prepare({ root, directory, inRepository }, path) {
  const folder = (0, import_node_path9.resolve)(root, directory, path);
  if (isInside(root, folder)) {
    if (hasGitFolder(folder.slice(root.length))) throw refusal(path, "leads into .git");
    for (let step = folder; step !== root; step = (0, import_node_path9.dirname)(step)) {
      if ((0, import_node_fs6.lstatSync)(step, { throwIfNoEntry: false })?.isSymbolicLink()) throw refusal(path, "leads through a link");
    }
  } else if (!(0, import_node_path9.isAbsolute)(path)) {
    throw refusal(path, `leads outside the ${inRepository ? "repository" : "project"}`);
  }
  (0, import_node_fs6.mkdirSync)(folder, { recursive: true });
  return folder;
}
function refusal(path, reason) {
  return new import_chunk_OGUEMIMN.UserError(`Nothing is written to "${path}", as it ${reason}. Use an ordinary folder in the project.`);
}
function writing(path, write) {
  try {
    return write();
  } catch (error) {
    if (error instanceof import_chunk_OGUEMIMN.UserError) throw error;
    throw new import_chunk_OGUEMIMN.UserError(`"${path}" cannot be written: ${(0, import_chunk_OGUEMIMN.messageOf)(error)}`, void 0, { cause: error });
  }
}
