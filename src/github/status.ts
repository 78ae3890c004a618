import { headline } from "../report/headline.ts";
import type { Report } from "../report/model.ts";
import { clip } from "../words.ts";
import { type Access, connect } from "./api.ts";
import type { GitHubEvent } from "./event.ts";

const DESCRIPTION_LENGTH = 140;

/** The status goes on the head: one on the merge commit would be judged in place of all the head's checks. */
export async function setStatus(
  report: Report,
  event: GitHubEvent,
  runUrl: string | undefined,
  settings: Access & { readonly statusContext?: string },
): Promise<void> {
  if (!settings.statusContext) return;
  const failure = report.error ? "error" : "failure";
  const octokit = await connect(event, settings);
  await octokit.rest.repos.createCommitStatus({
    ...event.repository,
    sha: event.headSha,
    context: settings.statusContext,
    state: report.verdict === "fail" ? failure : "success",
    description: clip(headline(report), DESCRIPTION_LENGTH),
    target_url: runUrl,
  });
}
