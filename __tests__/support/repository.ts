import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

/** By path: the content, a link's target, or null to delete. */
export type Edits = Record<string, string | Uint8Array | { link: string } | null>;

/** A temporary folder that is removed when the running test ends. */
export function makeFolder(files: Edits = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "dbt-gate-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, edits: Edits) {
  for (const [name, content] of Object.entries(edits)) {
    const path = join(folder, name);
    rmSync(path, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === "object" && "link" in content) symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
}

const SETTINGS = [
  "user.name=Test",
  "user.email=test@example.com",
  "commit.gpgsign=false",
  "protocol.file.allow=always",
];

export class Repository {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  get url() {
    return pathToFileURL(this.root).href;
  }

  git(...args: string[]) {
    const settings = SETTINGS.flatMap((setting) => ["-c", setting]);
    return execFileSync("git", [...settings, ...args], { cwd: this.root, encoding: "utf8", stdio: "pipe" }).trim();
  }

  write(edits: Edits) {
    writeFiles(this.root, edits);
  }

  /** Commits the edits and whatever else has changed, and returns the commit's id. */
  commit(edits: Edits = {}, message = "Edit") {
    this.write(edits);
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", message);
    return this.git("rev-parse", "HEAD");
  }

  /** Commits the edits on a new branch, and stays on it. */
  branch(name: string, edits: Edits = {}) {
    this.git("checkout", "-qb", name);
    return this.commit(edits);
  }

  /** Makes the commit that GitHub tests for a pull request from `head` into `base`, and leaves `base` checked out. */
  testMerge(head: string, base = "main") {
    this.git("checkout", "-q", "--detach", base);
    this.git("merge", "-q", "--no-ff", "-m", "Merge", head);
    const sha = this.git("rev-parse", "HEAD");
    this.git("update-ref", "refs/pull/1/merge", sha);
    this.git("checkout", "-q", base);
    return sha;
  }

  /** What actions/checkout leaves by default: one commit, a detached HEAD and no branches. */
  shallowClone(sha: string) {
    const clone = new Repository(makeFolder());
    clone.git("init", "-q");
    clone.git("remote", "add", "origin", this.url);
    clone.git("fetch", "-q", "--no-tags", "--depth=1", "origin", sha);
    clone.git("checkout", "-q", "--detach", sha);
    return clone;
  }
}

/** A repository with the files committed on `main`, removed when the running test ends. */
export function makeRepository(files: Edits = {}) {
  const repository = new Repository(makeFolder());
  repository.git("init", "-qb", "main");
  repository.commit(files, "Start");
  return repository;
}
