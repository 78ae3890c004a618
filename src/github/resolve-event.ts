import { UserError } from "../errors.ts";
import { redactor } from "../report/redact.ts";
import { type Access, connect, explain } from "./api.ts";
import { type GitHubEvent, type PullRequest, readEvent } from "./event.ts";

async function askForPullRequest(event: GitHubEvent, pull_number: number, access: Access): Promise<PullRequest> {
  try {
    const octokit = await connect(event, access);
    return (await octokit.rest.pulls.get({ ...event.repository, pull_number })).data;
  } catch (cause) {
    const why = redactor([access.token])(explain(cause, event, "pull-requests: read"));
    const message = `On \`${event.name}\` dbt-gate must know that the pull request is not a fork's, and cannot tell: ${why}`;
    throw new UserError(message, undefined, { cause });
  }
}

/** What started this run. The event of a comment names its pull request by number alone, so GitHub is asked for it. */
export async function resolveEvent(access: Access): Promise<GitHubEvent> {
  const event = readEvent();
  if (event.name !== "issue_comment" || event.pullRequest === undefined) return event;
  return readEvent(process.env, await askForPullRequest(event, event.pullRequest, access));
}
