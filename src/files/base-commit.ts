import { UserError } from "../errors.ts";
import { GitError, isCommitId, unlessGitFails } from "./git.ts";
import type { History } from "./history.ts";
import type { BaseRequest } from "./types.ts";

/** A branch was pushed that holds no commit of its own, so no comparison is due. */
export class NothingNew extends GitError {}

/** The commit that `request` stands for. It may still have to be fetched. */
export async function baseCommit(history: History, request: BaseRequest): Promise<string> {
  if (request.kind === "merge-base") return forkPoint(history, request.ref);
  if (request.kind === "commit") return checked(request.sha);
  const head = await history.head();
  const [parent] = head.parents;
  if (request.kind === "merge-parent" && head.sha === request.mergeSha && head.parents.length === 2 && parent) {
    return parent;
  }
  const tip = await tipOf(history, request.branch);
  if (request.kind === "branch-tip" && (!tip || tip === request.fallbackSha)) return checked(request.fallbackSha);
  // In a run repeated after the merge, the branch holds HEAD and a comparison with it would be empty.
  for (const candidate of [tip, request.fallbackSha].filter(isCommitId)) {
    const base = await history.mergeBase(head.sha, await history.ensure(candidate));
    if (base !== head.sha) return base;
  }
  const reason = `the checked-out commit holds nothing that is known to be new to ${request.branch}`;
  throw request.fallbackSha === undefined ? new NothingNew(reason) : new GitError(reason);
}

function checked(sha: string | undefined): string {
  if (!isCommitId(sha)) throw new GitError("no earlier commit is known");
  return sha;
}

/** The remote is asked first, as a reused checkout may remember an old tip. */
async function tipOf(history: History, branch: string): Promise<string | undefined> {
  const name = branch.replace(/^refs\/heads\//, "");
  const tip = await unlessGitFails(history.remote([`refs/heads/${name}`]));
  return tip ?? history.local(`refs/remotes/origin/${name}`);
}

async function forkPoint(history: History, ref: string): Promise<string> {
  if (/^[-^]|^$|\0/.test(ref)) throw unknownRef(ref);
  const [found, cuts] = await Promise.all([history.git.ask(["merge-base", "HEAD", ref]), history.cutCommits()]);
  if (found && cuts.length === 0) return found;
  const head = await history.head();
  const tip = (await history.local(ref)) ?? (await fetchRef(history, ref, cuts.length > 0));
  if (!tip) throw unknownRef(ref);
  return history.mergeBase(head.sha, tip);
}

/** A checkout for CI has few local branches, and a shallow one lacks the remote's too. */
async function fetchRef(history: History, ref: string, isShallow: boolean): Promise<string | undefined> {
  const name = ref.replace(/[~^].*/s, "");
  const bare = name.replace(/^(refs\/heads|(refs\/remotes\/)?origin)\//, "");
  let start = (await history.local(name)) ?? (await history.local(`refs/remotes/origin/${bare}`));
  if (!start && isShallow) {
    start = isCommitId(name) ? name : await history.remote([`refs/heads/${bare}`, `refs/tags/${name}`, name]);
    if (start) await history.ensure(start);
  }
  return start && history.deepenUntil([start], () => history.local(start + ref.slice(name.length)));
}

function unknownRef(ref: string): UserError {
  return new UserError(`The base "${ref}" names no commit. Give a branch, tag or commit, such as "main".`);
}
