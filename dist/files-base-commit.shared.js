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
  findBase: () => findBase,
  gitCredential: () => gitCredential,
  headCommit: () => headCommit,
  isTracked: () => isTracked,
  outputDirectory: () => outputDirectory,
  within: () => within,
  without: () => without,
  writeOutput: () => writeOutput,
  writing: () => writing
});
module.exports = stdin_exports;
var import_group_shared = require("./group.shared.js");
var import_files_git_shared = require("./files-git.shared.js");
var import_files_text_shared = require("./files-text.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_promises = require("node:timers/promises");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_path5 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path6 = require("node:path");
var import_node_path7 = require("node:path");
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
    if (!(0, import_files_git_shared.isCommitId)(sha)) throw new import_files_git_shared.GitError("the repository has no commits");
    return { sha, parents: header.match(/(?<=^parent )\w+/gm) ?? [] };
  }
  local(revision) {
    return this.git.ask(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  }
  /** The commit of the first of `refs` that the remote has. */
  async remote(refs) {
    await this.authorize();
    const names = refs.flatMap((ref) => [`${ref}^{}`, ref]);
    const lines2 = (await this.git.run(["ls-remote", "origin", ...names])).split("\n").map((line) => line.split("	"));
    return names.map((name) => lines2.find(([, ref]) => ref === name)?.[0]).find(import_files_git_shared.isCommitId);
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
    if (!base) throw new import_files_git_shared.GitError(`HEAD and ${right.slice(0, 12)} have no commit in common`);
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
    return (0, import_node_fs.existsSync)(file) ? (0, import_node_fs.readFileSync)(file, "latin1").split("\n").filter(import_files_git_shared.isCommitId) : [];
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
        const isBusy = error instanceof import_files_git_shared.GitError && /shallow\.lock|shallow file has changed/.test(error.message);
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
    this.git = new import_files_git_shared.Git(git.root, { ...git.options, env });
  }
};
var NothingNew = class extends import_files_git_shared.GitError {
};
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
  for (const candidate of [tip, request.fallbackSha].filter(import_files_git_shared.isCommitId)) {
    const base = await history.mergeBase(head.sha, await history.ensure(candidate));
    if (base !== head.sha) return base;
  }
  const reason = `the checked-out commit holds nothing that is known to be new to ${request.branch}`;
  throw request.fallbackSha === void 0 ? new NothingNew(reason) : new import_files_git_shared.GitError(reason);
}
function checked(sha) {
  if (!(0, import_files_git_shared.isCommitId)(sha)) throw new import_files_git_shared.GitError("no earlier commit is known");
  return sha;
}
async function tipOf(history, branch) {
  const name = branch.replace(/^refs\/heads\//, "");
  const tip = await (0, import_files_git_shared.unlessGitFails)(history.remote([`refs/heads/${name}`]));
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
    start = (0, import_files_git_shared.isCommitId)(name) ? name : await history.remote([`refs/heads/${bare}`, `refs/tags/${name}`, name]);
    if (start) await history.ensure(start);
  }
  return start && history.deepenUntil([start], () => history.local(start + ref.slice(name.length)));
}
function unknownRef(ref) {
  return new import_errors_shared.UserError(`The base "${ref}" names no commit. Give a branch, tag or commit, such as "main".`);
}
var ABSENT = { kind: "absent" };
var LEFT_OUT = { kind: "left-out" };
var ENTRY = /:(\d+) (\d+) (\w+) (\w+) [^\0]*\0([^\0]*)\0/g;
var MODES = { absent: "000000", link: "120000", submodule: import_files_git_shared.SUBMODULE_MODE };
var DIFF = ["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-ext-diff", "--ignore-submodules=none"];
async function changesSince(history, commit) {
  const [untracked, diff] = await allFinished(
    history.git.run(["ls-files", "-z", "--others", "--exclude-standard"]),
    diffAgainst(history, commit)
  );
  await history.authorize();
  const { git } = history;
  const changes = /* @__PURE__ */ new Map();
  for (const path of untracked.split("\0")) {
    const isBorrowed = path.split("/").some((name) => import_files_git_shared.PACKAGE_FOLDERS.includes(name));
    if (path && !isBorrowed) changes.set((0, import_node_path3.join)(git.root, path.replace(/\/$/, "")), ABSENT);
  }
  for (const [, before, after, blob = "", blobNow, name = ""] of diff.matchAll(ENTRY)) {
    const path = (0, import_node_path3.join)(git.root, name);
    const proof = after === MODES.submodule ? (0, import_node_path3.join)(path, ".git") : path;
    if (after !== MODES.absent && !(0, import_node_fs3.lstatSync)(proof, { throwIfNoEntry: false })) changes.set(path, LEFT_OUT);
    else if (before === MODES.absent) changes.set(path, { kind: "absent", blobNow });
    else if (before !== MODES.submodule)
      changes.set(path, { kind: before === MODES.link ? "link" : "file", git, blob });
    else if (after !== MODES.submodule) changes.set(path, { kind: "lost-submodule", why: "was removed" });
    else
      for (const [inner, former] of await changesInSubmodule(path, blob, git.options.signal))
        changes.set(inner, former);
  }
  return changes;
}
async function changesInSubmodule(path, commit, signal) {
  try {
    return await changesSince(new History(new import_files_git_shared.Git(path, { signal })), commit);
  } catch (error) {
    if (!(error instanceof import_files_git_shared.GitError)) throw error;
    return /* @__PURE__ */ new Map([[path, { kind: "lost-submodule", why: `lacks its former commit: ${error.message}` }]]);
  }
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
var LARGEST_POINTER_BYTES = 1024;
var CONVERSIONS = ["filter", "working-tree-encoding"];
var Blobs = class {
  /** `ids` has the blob of each absolute path. */
  constructor(git, ids) {
    this.git = git;
    this.ids = ids;
  }
  git;
  ids;
  sizes = /* @__PURE__ */ new Map();
  contents = /* @__PURE__ */ new Map();
  /** The paths that have a conversion, and their content once it is read. */
  converted = /* @__PURE__ */ new Map();
  size(path) {
    return this.held(path)?.length ?? this.storedSize(path);
  }
  bytes(path) {
    return this.held(path) ?? this.stored(path);
  }
  async *stream(path) {
    const held = this.held(path);
    if (held) yield held;
    else yield* this.git.stream(["cat-file", "blob", this.idOf(path)]);
  }
  /** The bytes without any conversion, as a link's target needs them. */
  stored(path) {
    this.storedSize(path);
    return this.contents.get(this.idOf(path)) ?? this.git.runSync(["cat-file", "blob", this.idOf(path)]);
  }
  idOf(path) {
    return this.ids.get(path) ?? "";
  }
  storedSize(path) {
    if (!this.sizes.has(path)) this.readAhead((0, import_node_path5.extname)(path));
    const size = this.sizes.get(path);
    if (size === void 0) throw new Error("git lacks the base's version of it, and could not fetch it");
    return size;
  }
  /** The content, unless it is a large blob that needs no conversion. */
  held(path) {
    this.storedSize(path);
    const small = this.contents.get(this.idOf(path));
    if (!this.converted.has(path) && !(small && (0, import_files_git_shared.isLfsPointer)(small))) return small;
    const content = this.converted.get(path) ?? this.convert(path);
    this.converted.set(path, content);
    return content;
  }
  convert(path) {
    const name = (0, import_files_git_shared.relativePath)(this.git.root, path);
    const filtered = this.git.runSync(["cat-file", "--filters", `--path=${name}`, this.idOf(path)]);
    const content = (0, import_files_git_shared.isLfsPointer)(filtered) ? this.git.runSync(["lfs", "smudge", "--", name], `${filtered}`) : filtered;
    if ((0, import_files_git_shared.isLfsPointer)(content)) throw new Error("Git LFS did not fetch the base's version of it");
    return content;
  }
  /** Whoever reads one changed model reads them all, so three processes serve every small file of a type. */
  readAhead(extension) {
    const paths = [...this.ids.keys()].filter((path) => (0, import_node_path5.extname)(path) === extension);
    const listing = this.git.runSync(["cat-file", "--batch-check"], lines(paths.map((path) => this.idOf(path))));
    const answers = listing.toString().split("\n");
    const small = /* @__PURE__ */ new Map();
    let total = 0;
    for (const [index, path] of paths.entries()) {
      const [id = "", type, digits] = answers[index]?.split(" ") ?? [];
      if (type !== "blob") continue;
      const size = Number(digits);
      this.sizes.set(path, size);
      if (size > (total > READ_AHEAD_TOTAL_BYTES ? LARGEST_POINTER_BYTES : READ_AHEAD_FILE_BYTES)) continue;
      small.set(id, size);
      total += size;
    }
    const output = this.git.runSync(["cat-file", "--batch"], lines([...small.keys()]));
    let offset = 0;
    for (const [id, size] of small) {
      const start = output.indexOf("\n", offset) + 1;
      this.contents.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
    this.findConverted(paths);
  }
  findConverted(paths) {
    const byName = new Map(paths.map((path) => [(0, import_files_git_shared.relativePath)(this.git.root, path), path]));
    const listing = this.git.runSync(["check-attr", "-z", "--stdin", ...CONVERSIONS], [...byName.keys()].join("\0"));
    for (const [, name = "", value] of listing.toString().matchAll(/([^\0]*)\0[^\0]*\0([^\0]*)\0/g)) {
      const path = byName.get(name);
      if (path && value !== "unspecified" && !this.converted.has(path)) this.converted.set(path, void 0);
    }
  }
};
function lines(items) {
  return items.map((item) => `${item}
`).join("");
}
var OverlayStore = class {
  disk;
  changes;
  /** For each folder that held a changed file, the names that lead to one. */
  formerNames = /* @__PURE__ */ new Map();
  /** Where each changed file's former content is. */
  blobs = /* @__PURE__ */ new Map();
  texts = /* @__PURE__ */ new Map();
  constructor(disk, root, changes) {
    this.disk = disk;
    this.changes = changes;
    for (const [changed, { kind }] of changes) {
      if (kind === "absent" || kind === "left-out") continue;
      for (let path = changed; path !== root && (0, import_files_git_shared.isInside)(root, path); path = (0, import_node_path4.dirname)(path)) {
        const names = this.formerNames.get((0, import_node_path4.dirname)(path)) ?? /* @__PURE__ */ new Set();
        this.formerNames.set((0, import_node_path4.dirname)(path), names.add((0, import_node_path4.basename)(path)));
      }
    }
    const stored = [...changes].flatMap(([path, former]) => "blob" in former ? { path, ...former } : []);
    for (const [git, files] of (0, import_group_shared.groupBy)(stored, (file) => file.git)) {
      const blobs = new Blobs(git, new Map(files.map(({ path, blob }) => [path, blob])));
      for (const { path } of files) this.blobs.set(path, blobs);
    }
  }
  kind(path) {
    if (this.formerNames.has(path)) return "folder";
    const kind = this.changes.get(path)?.kind;
    if (kind === void 0) return this.isOnDisk((0, import_node_path4.dirname)(path)) ? this.disk.kind(path) : void 0;
    if (kind === "lost-submodule") return "folder";
    return kind === "absent" || kind === "left-out" ? void 0 : kind;
  }
  entries(folder) {
    const entries = this.isOnDisk(folder) ? this.disk.entries(folder) : /* @__PURE__ */ new Map();
    const edited = [...entries.keys()].filter((name) => this.changes.has((0, import_files_git_shared.childOf)(folder, name)));
    for (const name of [...edited, ...this.formerNames.get(folder) ?? []]) {
      const kind = this.kind((0, import_files_git_shared.childOf)(folder, name));
      if (kind) entries.set(name, kind);
      else entries.delete(name);
    }
    return entries;
  }
  target(link) {
    return this.blobs.get(link)?.stored(link).toString() ?? this.disk.target(link);
  }
  text(path, shownAs) {
    const blobs = this.blobs.get(path);
    if (!blobs) return this.disk.text(path, shownAs);
    (0, import_files_text_shared.checkTextSize)(blobs.size(path), shownAs);
    const text = this.texts.get(path) ?? (0, import_files_text_shared.decodeText)(blobs.bytes(path), shownAs);
    this.texts.set(path, text);
    return text;
  }
  stream(path) {
    return (this.blobs.get(path) ?? this.disk).stream(path);
  }
  size(path) {
    return (this.blobs.get(path) ?? this.disk).size(path);
  }
  origin(path) {
    const former = this.changes.get(path);
    if (!former) return path;
    return "movedTo" in former && former.movedTo || `base:${path}`;
  }
  /** A folder of the base may since have become a file or a link, which must not be looked into. */
  isOnDisk(folder) {
    const former = this.changes.get(folder);
    if (former?.kind === "lost-submodule") {
      throw new import_errors_shared.UserError(`The base's files cannot be read, as the submodule "${(0, import_node_path4.basename)(folder)}" ${former.why}.`);
    }
    if (!this.formerNames.has(folder)) return true;
    return ((0, import_node_path4.dirname)(folder) === folder || this.isOnDisk((0, import_node_path4.dirname)(folder))) && this.disk.kind(folder) === "folder";
  }
};
var ADVICE = "Give the job `contents: read`, or set `fetch-depth: 0` on actions/checkout.";
async function filesOfBase(workTree, changes) {
  const { root, directory, inRepository } = workTree;
  const disk = workTree instanceof import_files_git_shared.Tree ? workTree.store : new import_files_git_shared.DiskStore();
  const inPlace = new import_files_git_shared.Tree(workTree, new OverlayStore(disk, root, changes));
  if (inPlace.has("dbt_project.yml") || !workTree.has("dbt_project.yml")) return inPlace;
  const { formerDirectory, withMoves } = await __loadChunk("./files-moved-project.js");
  const former = formerDirectory(workTree, inPlace, changes);
  if (former === void 0) return inPlace;
  const moved = withMoves(changes, (0, import_node_path2.join)(root, former), (0, import_node_path2.join)(root, directory));
  return new import_files_git_shared.Tree({ root, directory: former, inRepository }, new OverlayStore(disk, root, moved));
}
async function findBase(workTree, request, token, signal) {
  const { root, directory, inRepository } = workTree;
  if (!inRepository) {
    return {
      missing: "The project is not in a git repository. Check it out with git 2.18 or newer installed.",
      isDue: true
    };
  }
  const history = new History(new import_files_git_shared.Git(root, { signal }), token);
  try {
    const commit = baseCommit(history, request);
    const changes = await changesSince(history, commit);
    const project = (0, import_node_path2.join)(root, directory);
    const changed = /* @__PURE__ */ new Set();
    const leftOut = [];
    for (const [path, { kind }] of changes) {
      const name = (0, import_files_git_shared.relativePath)(project, path);
      changed.add(name);
      if (kind === "left-out") leftOut.push(name);
      if (kind === "absent" && isFolder(path)) for (const file of workTree.list(name)) changed.add(file);
    }
    const files = await filesOfBase(workTree, changes).catch(
      (error) => error instanceof import_errors_shared.UserError ? error : Promise.reject(error)
    );
    if (files instanceof import_errors_shared.UserError) return { missing: files.message, isDue: true };
    return { commit: await commit, files, changed, leftOut };
  } catch (error) {
    if (error instanceof NothingNew) return { missing: error.message, isDue: false };
    if (!(error instanceof import_files_git_shared.GitError)) throw error;
    return { missing: `The base commit could not be found: ${error.message}. ${ADVICE}`, isDue: true };
  }
}
function isFolder(path) {
  return (0, import_node_fs2.lstatSync)(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
async function headCommit({ root, inRepository }) {
  return inRepository ? new History(new import_files_git_shared.Git(root)).local("HEAD") : void 0;
}
async function isTracked(workTree, paths) {
  if (paths.length === 0) return true;
  const { root, directory, inRepository } = workTree;
  const files = paths.map((path) => (0, import_node_path2.resolve)(root, directory, path));
  if (!inRepository || !files.every(import_node_fs2.existsSync)) return false;
  const listing = await (0, import_files_git_shared.unlessGitFails)(new import_files_git_shared.Git(root).run(["ls-files", "-z", "--recurse-submodules"]));
  const tracked = new Set(listing?.split("\0"));
  return files.every((file) => tracked.has((0, import_files_git_shared.relativePath)(root, import_node_fs2.realpathSync.native(file))));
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
  if ((0, import_files_git_shared.hasGitFolder)((0, import_node_path6.basename)(path))) throw refusal(path, "leads into .git");
  const file = (0, import_node_path6.join)(outputDirectory(workTree, (0, import_node_path6.dirname)(path)), (0, import_node_path6.basename)(path));
  writing(path, () => {
    if ((0, import_node_fs4.lstatSync)(file, { throwIfNoEntry: false })?.isSymbolicLink()) (0, import_node_fs4.unlinkSync)(file);
    (0, import_node_fs4.writeFileSync)(file, content);
  });
}
function prepare({ root, directory, inRepository }, path) {
  const folder = (0, import_node_path6.resolve)(root, directory, path);
  if ((0, import_files_git_shared.isInside)(root, folder)) {
    if ((0, import_files_git_shared.hasGitFolder)(folder.slice(root.length))) throw refusal(path, "leads into .git");
    for (let step = folder; step !== root; step = (0, import_node_path6.dirname)(step)) {
      if ((0, import_node_fs4.lstatSync)(step, { throwIfNoEntry: false })?.isSymbolicLink()) throw refusal(path, "leads through a link");
    }
  } else if (!(0, import_node_path6.isAbsolute)(path)) {
    throw refusal(path, `leads outside the ${inRepository ? "repository" : "project"}`);
  }
  (0, import_node_fs4.mkdirSync)(folder, { recursive: true });
  return folder;
}
function refusal(path, reason) {
  return new import_errors_shared.UserError(`Nothing is written to "${path}", as it ${reason}. Use an ordinary folder in the project.`);
}
function writing(path, write) {
  try {
    return write();
  } catch (error) {
    if (error instanceof import_errors_shared.UserError) throw error;
    throw new import_errors_shared.UserError(`"${path}" cannot be written: ${(0, import_errors_shared.messageOf)(error)}`, void 0, { cause: error });
  }
}
function within(files, directory) {
  const outer = (path) => import_node_path7.posix.join(directory, path);
  return {
    list(folder) {
      const own = import_node_path7.posix.join(".", folder, "/");
      const prefix = own === "./" ? "" : own;
      const listed = import_node_path7.posix.join(outer(folder), "/");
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
function without(files, paths) {
  return {
    ...within(files, "."),
    list: (folder) => files.list(folder).filter((path) => !paths.has(path)),
    has: (path) => !paths.has(path) && files.has(path)
  };
}
