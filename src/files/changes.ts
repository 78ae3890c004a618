import { existsSync } from "node:fs";
import { join } from "node:path";
import { Git } from "./git.ts";
import { History } from "./history.ts";
import { PACKAGE_FOLDERS } from "./work-tree.ts";

/** What the base has where the work tree differs. */
export type Former =
  | { readonly kind: "absent" }
  | { readonly kind: "file" | "link"; readonly git: Git; readonly blob: string }
  | { readonly kind: "removed-submodule" };

/** By absolute path. */
export type Changes = Map<string, Former>;

const ABSENT: Former = { kind: "absent" };
const MODES = { absent: "000000", link: "120000", submodule: "160000" };
const DIFF = ["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-ext-diff", "--ignore-submodules=none"];

/** How the work tree differs from `commit`, which may be worked out while the untracked files are listed. */
export async function changesSince(history: History, commit: string | Promise<string>): Promise<Changes> {
  const [untracked, diff] = await allFinished(
    history.git.run(["ls-files", "-z", "--others", "--exclude-standard"]),
    diffAgainst(history, commit),
  );
  const { git } = history;
  const changes: Changes = new Map();
  for (const path of untracked.split("\0")) {
    const isBorrowed = path.split("/").some((name) => PACKAGE_FOLDERS.includes(name));
    if (path && !isBorrowed) changes.set(join(git.root, path.replace(/\/$/, "")), ABSENT);
  }
  for (const [, before, after, id = "", name = ""] of diff.matchAll(/:(\d+) (\d+) (\w+) [^\0]*\0([^\0]*)\0/g)) {
    const path = join(git.root, name);
    if (before === MODES.absent) changes.set(path, ABSENT);
    else if (before !== MODES.submodule)
      changes.set(path, { kind: before === MODES.link ? "link" : "file", git, blob: id });
    else if (after !== MODES.submodule) changes.set(path, { kind: "removed-submodule" });
    else if (existsSync(join(path, ".git"))) {
      // Without the token, since the pull request chooses where a submodule comes from.
      const submodule = new History(new Git(path, { signal: git.options.signal }));
      for (const [inner, former] of await changesSince(submodule, id)) changes.set(inner, former);
    }
  }
  return changes;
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
