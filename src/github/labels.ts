import { warning } from "@actions/core";
import { redactor } from "../report/redact.ts";
import { type Access, connect, explain } from "./api.ts";
import type { GitHubEvent } from "./event.ts";

/**
 * Whether the pull request has the label now; a re-run's payload has the labels of the first run. If GitHub does not
 * say, that is a warning and there is no answer.
 */
export async function hasLabel(event: GitHubEvent, label: string, access: Access): Promise<boolean | undefined> {
  if (event.pullRequest === undefined || label === "") return false;
  try {
    const octokit = await connect(event, access);
    const issue = { ...event.repository, issue_number: event.pullRequest, per_page: 100 };
    const labels = await octokit.paginate(octokit.rest.issues.listLabelsOnIssue, issue);
    return labels.some(({ name }) => name.toLowerCase() === label.toLowerCase());
  } catch (error) {
    const why = explain(error, event, "pull-requests: read");
    warning(redactor([access.token])(`The labels were not read, so no finding is accepted: ${why}`));
    return undefined;
  }
}
