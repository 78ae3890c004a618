import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { Git, GitError, isCommitId } from "./git.ts";

const DEPTHS = [64, 1024, 2 ** 31 - 1];
const LOCK_RETRIES = 20;

export interface Commit {
  readonly sha: string;
  readonly parents: readonly string[];
}

/** The form in which git sends a token. A mask of the token itself does not cover it. */
export function gitCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

/** A repository's commits. What a shallow clone lacks is fetched from `origin`, without moving any ref. */
export class History {
  /** Once `authorize` has run, this carries the token, which a partial clone needs for reading files too. */
  git: Git;
  private token: string | undefined;

  constructor(git: Git, token?: string) {
    this.git = git;
    this.token = token;
  }

  /** Read from the object itself, which names its parents even where a shallow clone hides them. */
  async head(): Promise<Commit> {
    const [header = ""] = (await this.git.run(["cat-file", "--batch"], "HEAD\n")).split("\n\n", 1);
    const [sha] = header.split(" ", 1);
    if (!isCommitId(sha)) throw new GitError("the repository has no commits");
    return { sha, parents: header.match(/(?<=^parent )\w+/gm) ?? [] };
  }

  local(revision: string): Promise<string | undefined> {
    return this.git.ask(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
  }

  /** The commit of the first of `refs` that the remote has. */
  async remote(refs: readonly string[]): Promise<string | undefined> {
    await this.authorize();
    const names = refs.flatMap((ref) => [`${ref}^{}`, ref]);
    const lines = (await this.git.run(["ls-remote", "origin", ...names])).split("\n").map((line) => line.split("\t"));
    return names.map((name) => lines.find(([, ref]) => ref === name)?.[0]).find(isCommitId);
  }

  async ensure(sha: string): Promise<string> {
    if (await this.local(sha)) return sha;
    // A depth would make a full clone shallow.
    await this.fetch((await this.cutCommits()).length > 0 ? ["--depth=1"] : [], [sha]);
    return sha;
  }

  async mergeBase(left: string, right: string): Promise<string> {
    const base = await this.deepenUntil([left, right], async (cuts) => {
      const found = await this.git.ask(["merge-base", left, right]);
      // A cut above the commit that was found may hide a newer common ancestor.
      return found && (await this.cutsBelow([left, right, `^${found}`], cuts)).length === 0 ? found : undefined;
    });
    if (!base) throw new GitError(`HEAD and ${right.slice(0, 12)} have no commit in common`);
    return base;
  }

  /** Fetches ever more of the history below `tips` until `attempt` has an answer or nothing is left. */
  async deepenUntil(
    tips: readonly string[],
    attempt: (cuts: readonly string[]) => Promise<string | undefined>,
  ): Promise<string | undefined> {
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
  async cutCommits(): Promise<string[]> {
    const file = resolve(this.git.root, (await this.git.run(["rev-parse", "--git-path", "shallow"])).trim());
    return existsSync(file) ? readFileSync(file, "latin1").split("\n").filter(isCommitId) : [];
  }

  private async cutsBelow(revisions: readonly string[], cuts: readonly string[]): Promise<string[]> {
    if (cuts.length === 0) return [];
    const roots = await this.git.run(["rev-list", "--max-parents=0", ...revisions, "--"]);
    return cuts.filter((sha) => roots.includes(sha));
  }

  private async fetch(flags: readonly string[], commits: readonly string[]): Promise<void> {
    await this.authorize();
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...flags, "origin", ...commits];
    for (let retries = LOCK_RETRIES; ; retries--) {
      try {
        await this.git.run(args);
        return;
      } catch (error) {
        // Runs for several projects may share one checkout.
        const isBusy = error instanceof GitError && /shallow\.lock|shallow file has changed/.test(error.message);
        if (!isBusy || retries === 0) throw error;
        await delay(100 + Math.random() * 200);
      }
    }
  }

  /** Adds the token unless the checkout kept its own: GitHub refuses a request with two. */
  async authorize(): Promise<void> {
    const { token, git } = this;
    this.token = undefined;
    if (!token) return;
    const url = (await git.ask(["remote", "get-url", "origin"])) ?? "";
    if (!/^https?:/.test(url) || !URL.canParse(url)) return;
    const { origin, username } = new URL(url);
    if (username || !`${process.env.GITHUB_SERVER_URL ?? origin}/`.startsWith(`${origin}/`)) return;
    if (await git.ask(["config", "--get-urlmatch", "http.extraheader", url])) return;
    // In the environment, as other users can read a process's arguments.
    const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    const env = {
      GIT_CONFIG_COUNT: String(index + 1),
      [`GIT_CONFIG_KEY_${index}`]: `http.${origin}/.extraheader`,
      [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${gitCredential(token)}`,
    };
    this.git = new Git(git.root, { ...git.options, env });
  }
}
