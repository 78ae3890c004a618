import { appendFileSync } from "node:fs";
import * as core from "@actions/core";
import { messageOf } from "../errors.ts";
import { countResults } from "../report/counts.ts";
import { renderComment } from "../report/markdown/comment.ts";
import type { Links } from "../report/markdown/context.ts";
import { blocks, prose } from "../report/markdown/syntax.ts";
import type { Report } from "../report/model.ts";
import { redactor, redactReport } from "../report/redact.ts";
import { annotate } from "./annotations.ts";
import { type Access, explain } from "./api.ts";
import { type CommentMode, syncComment } from "./comment.ts";
import type { GitHubEvent } from "./event.ts";
import { setStatus } from "./status.ts";

export interface PublishSettings extends Access {
  readonly comment: CommentMode;
  /** The name of the commit status; none is set without it. */
  readonly statusContext?: string;
  /** The value of the `report-dir` output. */
  readonly reportDirectory: string;
  /** Where the workflow uploads `report.html`, if it does. */
  readonly reportUrl?: string;
  /** Masked in all that is sent, as the token is. */
  readonly secrets?: readonly string[];
}

/** A summary over 1 MiB is dropped whole, and a character takes up to three bytes. */
const SUMMARY_CHARACTERS = 300_000;

function linksOf({ scope }: Report, event: GitHubEvent, { reportUrl }: PublishSettings): Links {
  const home = `${event.serverUrl}/${event.repository.owner}/${event.repository.repo}`;
  return {
    // Line numbers are those of the commit that ran, which for a pull request is the merge commit.
    files: `${home}/blob/${scope.head_commit ?? event.headSha}`,
    commit: { sha: event.headSha, url: `${home}/commit/${event.headSha}` },
    run: event.runId === undefined ? undefined : `${home}/actions/runs/${event.runId}`,
    report: reportUrl || undefined,
  };
}

function setOutputs({ verdict, results }: Report, { reportDirectory }: PublishSettings): void {
  const outputs = { verdict, ...countResults(results), "report-dir": reportDirectory };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** Sends the comment and the status, and returns what went wrong. */
async function send(report: Report, event: GitHubEvent, links: Links, settings: PublishSettings): Promise<string[]> {
  const [comment, status] = await Promise.allSettled([
    syncComment(report, event, links, settings),
    setStatus(report, event, links.run, settings),
  ]);
  if (comment.status === "fulfilled" && comment.value === "outdated") {
    core.info("The pull request has a newer commit, so the comment is left to that commit's run.");
  }
  const problems: string[] = [];
  if (comment.status === "rejected") {
    problems.push(`The comment was not posted: ${explain(comment.reason, event, "pull-requests: write")}`);
  }
  if (status.status === "rejected") {
    problems.push(`The commit status was not set: ${explain(status.reason, event, "statuses: write")}`);
  }
  return problems;
}

function writeSummary(markdown: string): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (!path) return;
  try {
    appendFileSync(path, `${markdown}\n`);
  } catch (error) {
    core.warning(`The job summary was not written: ${messageOf(error)}`);
  }
}

/**
 * Tells GitHub of a report: outputs, annotations, comment, commit status and job summary. Whatever GitHub refuses is
 * a warning. The exit code is left to the caller.
 */
export async function publish(original: Report, event: GitHubEvent, settings: PublishSettings): Promise<void> {
  const secrets = [settings.token, ...(settings.secrets ?? [])];
  const report = redactReport(original, secrets);
  const links = linksOf(report, event, settings);
  setOutputs(report, settings);
  annotate(report);
  // A shard knows only its part. The merged report speaks for the pull request.
  const problems = report.shard ? [] : (await send(report, event, links, settings)).map(redactor(secrets));
  for (const problem of problems) core.warning(problem);
  const notes = problems.map((problem) => `> [!NOTE]\n> ${prose(problem)}`);
  writeSummary(blocks(renderComment(report, links, SUMMARY_CHARACTERS), ...notes));
}

/** Tells of a run that ended before it had a report, such as one with a wrong input. */
export function publishRefusal(message: string): void {
  core.setOutput("verdict", "fail");
  writeSummary(blocks("### ❌ dbt-gate could not start", prose(message)));
}
