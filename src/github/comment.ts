import { setTimeout as sleep } from "node:timers/promises";
import { COMMENT_CHARACTERS, renderComment } from "../report/markdown/comment.ts";
import type { Links } from "../report/markdown/context.ts";
import type { Report } from "../report/model.ts";
import { touchesNoNode } from "../report/triage.ts";
import { type Access, connect, statusOf } from "./api.ts";
import type { GitHubEvent } from "./event.ts";
import type { Octokit } from "./octokit.ts";
import { findOwnComments, type OwnComment, stamp } from "./own-comments.ts";

export type CommentMode = "always" | "on-failure" | "never";

const TRIES = 2;

/** The pull request's head now; nothing if GitHub will not say at once, as the comment can do without. */
async function currentHead(octokit: Octokit, event: GitHubEvent, pull_number: number): Promise<string | undefined> {
  return octokit.rest.pulls
    .get({ ...event.repository, pull_number, request: { retries: 0 } })
    .then(({ data }) => data.head.sha)
    .catch(() => undefined);
}

function isOutdated({ headSha, runId }: GitHubEvent, head: string | undefined, own: readonly OwnComment[]): boolean {
  if (head !== undefined) return head !== headSha;
  return runId !== undefined && own.some((comment) => (comment.runId ?? 0) > runId);
}

/** Whether the comment was still there to be edited. */
async function edit(octokit: Octokit, { repository }: GitHubEvent, id: number, body: string): Promise<boolean> {
  try {
    await octokit.rest.issues.updateComment({ ...repository, comment_id: id, body });
    return true;
  } catch (error) {
    if (statusOf(error) === 404) return false;
    throw error;
  }
}

/**
 * Keeps the project's one comment up to date. An earlier comment is edited even when no new one is due, so that it
 * never shows a failure that is gone.
 */
export async function syncComment(
  report: Report,
  event: GitHubEvent,
  links: Links,
  settings: Access & { readonly comment: CommentMode },
): Promise<"done" | "outdated"> {
  if (settings.comment === "never" || event.pullRequest === undefined) return "done";
  const marker = stamp(report, event);
  const body = marker + renderComment(report, links, COMMENT_CHARACTERS - marker.length);
  const isDue = settings.comment === "always" ? !touchesNoNode(report) : report.verdict === "fail";
  const issue = { ...event.repository, issue_number: event.pullRequest };
  const octokit = await connect(event, settings);

  for (let tries = 1; ; tries++) {
    const own = await findOwnComments(octokit, event, report);
    if (own.length === 0 && !isDue) return "done";
    if (isOutdated(event, await currentHead(octokit, event, event.pullRequest), own)) return "outdated";
    const [first, ...doubles] = own;
    if (first && (await edit(octokit, event, first.id, body))) {
      // Two runs that start together can each create one. If one stays, the next run tries again.
      await Promise.allSettled(
        doubles.map(({ id }) => octokit.rest.issues.deleteComment({ ...event.repository, comment_id: id })),
      );
      return "done";
    }
    if (!isDue) return "done";
    try {
      // A POST that failed may still have made the comment, so it is repeated only after another look.
      await octokit.rest.issues.createComment({ ...issue, body, request: { retries: 0 } });
      return "done";
    } catch (error) {
      if (tries === TRIES || (statusOf(error) ?? 0) < 500) throw error;
      await sleep(settings.patience?.second ?? 1000);
    }
  }
}
