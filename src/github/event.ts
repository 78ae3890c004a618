import { readFileSync } from "node:fs";
import { messageOf, UserError } from "../errors.ts";
import type { BaseRequest } from "../files/types.ts";

export type EventBase = Exclude<BaseRequest, { kind: "merge-base" }> | { readonly kind: "none"; readonly why: string };

export interface GitHubEvent {
  /** Such as `pull_request` or `merge_group`. */
  readonly name: string;
  readonly repository: { readonly owner: string; readonly repo: string };
  readonly pullRequest: number | undefined;
  /** The commit that people see as checked: a pull request's head, not its merge commit. */
  readonly headSha: string;
  /** The commit that merges that head into its base, where GitHub has made one. */
  readonly mergeSha: string | undefined;
  /** Whether the event runs with secrets whoever wrote the code, and checks out the default branch unless told. */
  readonly isPrivileged: boolean;
  /** Whether the event is the opening of a pull request. */
  readonly isOpening: boolean;
  /** The label whose setting is the event. */
  readonly addedLabel: string | undefined;
  /** The pull request's description when the event was sent. */
  readonly description: string | undefined;
  /** A re-run gets the payload of the first run. */
  readonly isRerun: boolean;
  readonly fromFork: boolean;
  readonly base: EventBase;
  /** Grows with each new run; a re-run keeps its own. */
  readonly runId: number | undefined;
  readonly serverUrl: string;
  readonly apiUrl: string;
}

type Environment = Readonly<Record<string, string | undefined>>;

interface Repository {
  readonly full_name?: string;
  readonly default_branch?: string;
}

export interface PullRequest {
  readonly number: number;
  readonly body?: string | null;
  readonly head: { readonly sha: string; readonly repo?: Repository | null };
  readonly base: { readonly sha: string; readonly ref: string };
  /** Until this is true, `merge_commit_sha` may be that of an earlier head. */
  readonly mergeable?: boolean | null;
  readonly merge_commit_sha?: string | null;
}

/** The parts of GitHub's payloads that are read here. A repository is `null` once its fork has been deleted. */
interface Payload {
  readonly repository?: Repository;
  readonly action?: string;
  readonly label?: { readonly name: string };
  readonly pull_request?: PullRequest;
  readonly issue?: { readonly number: number; readonly pull_request?: object };
  readonly merge_group?: { readonly base_sha: string; readonly base_ref: string };
  readonly workflow_run?: { readonly head_sha: string; readonly head_repository?: Repository | null };
  readonly before?: string;
}

const PRIVILEGED_EVENTS = ["pull_request_target", "workflow_run"];

function required(environment: Environment, name: string): string {
  const value = environment[name];
  if (!value) throw new UserError(`\`${name}\` is not set. Outside GitHub Actions, run \`dbt-gate check\`.`);
  return value;
}

function readPayload(path: string | undefined): Payload {
  try {
    return (path && JSON.parse(readFileSync(path, "utf8"))) || {};
  } catch (cause) {
    throw new UserError(`The event in \`GITHUB_EVENT_PATH\` cannot be read: ${messageOf(cause)}`, undefined, { cause });
  }
}

function baseOfPush({ before, repository }: Payload, ref: string | undefined): EventBase {
  const branch = repository?.default_branch;
  // Compared with the push before it, a broken branch would turn green on any unrelated commit.
  if (branch && ref?.startsWith("refs/heads/") && ref !== `refs/heads/${branch}`) return { kind: "branch-tip", branch };
  if (before && !/^0+$/.test(before)) return { kind: "commit", sha: before };
  return { kind: "none", why: "this push made a new branch or tag, so there is no earlier commit to compare with" };
}

function baseOf(name: string, payload: Payload, sha: string, ref: string | undefined): EventBase {
  const { pull_request: pull, merge_group: group } = payload;
  if (pull) {
    const target = { branch: pull.base.ref, fallbackSha: pull.base.sha };
    // On these, the run's commit is the default branch's tip, whose parents say nothing.
    return name === "pull_request_target" || name === "issue_comment"
      ? { kind: "branch-tip", ...target }
      : { kind: "merge-parent", mergeSha: sha, ...target };
  }
  // `base_sha` may be another entry of the queue, which can land with this one although it failed.
  if (group)
    return { kind: "branch-tip", branch: group.base_ref.replace(/^refs\/heads\//, ""), fallbackSha: group.base_sha };
  if (name === "push") return baseOfPush(payload, ref);
  return { kind: "none", why: `a \`${name}\` run has no base to compare with` };
}

/**
 * Reads what started this run. It refuses a fork's code on an event that has the repository's secrets. `commentedOn` is
 * the pull request of an `issue_comment`.
 */
export function readEvent(environment: Environment = process.env, commentedOn?: PullRequest): GitHubEvent {
  const name = required(environment, "GITHUB_EVENT_NAME");
  const fullName = required(environment, "GITHUB_REPOSITORY");
  const sha = required(environment, "GITHUB_SHA");
  const payload = { pull_request: commentedOn, ...readPayload(environment.GITHUB_EVENT_PATH) };
  const { pull_request: pull, workflow_run: run, issue, action } = payload;
  const origin = pull?.head.repo ?? run?.head_repository;
  const privileged = PRIVILEGED_EVENTS.includes(name) || commentedOn !== undefined;
  const fromFork = (privileged || pull !== undefined) && origin?.full_name?.toLowerCase() !== fullName.toLowerCase();
  if (privileged && fromFork) {
    throw new UserError(
      `dbt-gate does not run a fork's code on \`${name}\`, where that code would sit beside this repository's secrets. Run it on \`pull_request\` instead.`,
    );
  }
  const listedMerge = (pull?.mergeable && pull.merge_commit_sha) || undefined;
  const [owner = "", repo = ""] = fullName.split("/");
  return {
    name,
    repository: { owner, repo },
    pullRequest: pull?.number ?? (issue?.pull_request && issue.number),
    headSha: pull?.head.sha ?? run?.head_sha ?? sha,
    mergeSha: privileged ? listedMerge : sha,
    isPrivileged: privileged,
    isOpening: action === "opened",
    addedLabel: action === "labeled" ? payload.label?.name : undefined,
    description: pull?.body ?? undefined,
    isRerun: Number(environment.GITHUB_RUN_ATTEMPT) > 1,
    fromFork,
    base: baseOf(name, payload, sha, environment.GITHUB_REF),
    runId: Number(environment.GITHUB_RUN_ID) || undefined,
    serverUrl: environment.GITHUB_SERVER_URL || "https://github.com",
    apiUrl: environment.GITHUB_API_URL || "https://api.github.com",
  };
}

/** Refuses to judge a change by a checkout that does not hold it, which would always pass. */
export async function verifyCheckout(
  { name, headSha, mergeSha, isPrivileged }: GitHubEvent,
  checkedOut: () => Promise<string | undefined>,
): Promise<void> {
  if (!isPrivileged) return;
  const commit = await checkedOut();
  if (commit !== undefined && (commit === headSha || commit === mergeSha)) return;
  throw new UserError(
    `On \`${name}\` the checkout does not hold the commit \`${headSha}\` that is to be checked. Run dbt-gate on \`pull_request\`, or give that commit to the checkout step as \`ref\`.`,
  );
}
