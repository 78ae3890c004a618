import { lstatSync } from "node:fs";
import { join } from "node:path";
import { Git, GitError } from "./git.ts";
import { History } from "./history.ts";
import { PACKAGE_FOLDERS, SUBMODULE_MODE } from "./work-tree.ts";

/** What the base has where the work tree differs. */
export type Former =
  | { readonly kind: "absent"; readonly blobNow?: string }
  | { readonly kind: "file" | "link"; readonly git: Git; readonly blob: string; readonly movedTo?: string }
  | { readonly kind: "lost-submodule"; readonly why: string }
  /** The head's version is not checked out, so the base does without its own too. */
  | { readonly kind: "left-out" };

/** By absolute path. */
export type Changes = Map<string, Former>;

const ABSENT: Former = { kind: "absent" };
const LEFT_OUT: Former = { kind: "left-out" };
const ENTRY = /:(\d+) (\d+) (\w+) (\w+) [^\0]*\0([^\0]*)\0/g;
const MODES = { absent: "000000", link: "120000", submodule: SUBMODULE_MODE };
const DIFF = ["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-ext-diff", "--ignore-submodules=none"];

/** How the work tree differs from `commit`, which may be worked out while the untracked files are listed. */
export async function changesSince(history: History, commit: string | Promise<string>): Promise<Changes> {
  const [untracked, diff] = await allFinished(
    history.git.run(["ls-files", "-z", "--others", "--exclude-standard"]),
    diffAgainst(history, commit),
  );
  // A partial clone and Git LFS fetch a file only when it is read.
  await history.authorize();
  const { git } = history;
  const changes: Changes = new Map();
  for (const path of untracked.split("\0")) {
    const isBorrowed = path.split("/").some((name) => PACKAGE_FOLDERS.includes(name));
    if (path && !isBorrowed) changes.set(join(git.root, path.replace(/\/$/, "")), ABSENT);
  }
  for (const [, before, after, blob = "", blobNow, name = ""] of diff.matchAll(ENTRY)) {
    const path = join(git.root, name);
    const proof = after === MODES.submodule ? join(path, ".git") : path;
    if (after !== MODES.absent && !lstatSync(proof, { throwIfNoEntry: false })) changes.set(path, LEFT_OUT);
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

/** A submodule whose former commit cannot be had matters only to a project that reads it. */
async function changesInSubmodule(path: string, commit: string, signal: AbortSignal | undefined): Promise<Changes> {
  try {
    // Without the token, since the pull request chooses where a submodule comes from.
    return await changesSince(new History(new Git(path, { signal })), commit);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return new Map([[path, { kind: "lost-submodule", why: `lacks its former commit: ${error.message}` }]]);
  }
}

async function diffAgainst(history: History, commit: string | Promise<string>): Promise<string> {
  const sha = await commit;
  const args = [...DIFF, sha, "--"];
  const diff = await history.git.ask(args);
  if (diff !== undefined) return diff;
  await history.ensure(sha);
  return history.git.run(args);
}

/** Unlike `Promise.all`, leaves no git running after a failure, and prefers the second one's reason. */
async function allFinished(first: Promise<string>, second: Promise<string>): Promise<[string, string]> {
  await Promise.allSettled([first, second]);
  const result = await second;
  return [await first, result];
}
