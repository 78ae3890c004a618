import { createHash } from "node:crypto";
import type { Report, Reviewed } from "../report/model.ts";
import { statusOf } from "./api.ts";
import type { GitHubEvent } from "./event.ts";
import type { Octokit } from "./octokit.ts";

export interface OwnComment {
  readonly id: number;
  /** The run that wrote it last. */
  readonly runId: number | undefined;
  readonly reviewed: Reviewed | undefined;
}

const WORKFLOW_BOT = "github-actions[bot]";

const STAMP_FIELDS = /^run=(\d*)(?: reviewed=([\da-f,]+))? -->/;
/** The comment has to hold them, beside the report. */
const MOST_DIGESTS = 500;

/**
 * Keyed by folder and options, which are known even when the project does not parse, and tell the jobs of a matrix
 * apart. Encoded, they cannot close the HTML comment.
 */
function markerOf({ project, variant }: Report): string {
  const job = variant ? `job=${createHash("sha256").update(JSON.stringify(variant)).digest("hex").slice(0, 16)} ` : "";
  return `<!-- dbt-gate project=${encodeURIComponent(project.directory).replaceAll("-", "%2D")} ${job}`;
}

/** The invisible first line of a comment. It holds nothing that a pull request can word. */
export function stamp(report: Report, { runId }: GitHubEvent): string {
  const { reviewed } = report;
  const record = reviewed
    ? ` reviewed=${[reviewed.commit, ...reviewed.findings.slice(0, MOST_DIGESTS)].join(",")}`
    : "";
  return `${markerOf(report)}run=${runId ?? ""}${record} -->\n`;
}

function readStamp(fields: string): Omit<OwnComment, "id"> {
  const [, runId, record] = STAMP_FIELDS.exec(fields) ?? [];
  const [commit, ...findings] = record?.split(",") ?? [];
  return { runId: Number(runId) || undefined, reviewed: commit ? { commit, findings } : undefined };
}

async function whoAmI(octokit: Octokit, authors: readonly (string | undefined)[]): Promise<string> {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    // The tokens of workflows and Apps have no user.
    if (statusOf(error) !== 403 && statusOf(error) !== 404) throw error;
  }
  if (!authors.some((author) => author?.endsWith("[bot]") && author !== WORKFLOW_BOT)) return WORKFLOW_BOT;
  return octokit.graphql<{ viewer: { login: string } }>("{ viewer { login } }").then(
    ({ viewer }) => viewer.login.replace(/(\[bot\])?$/, "[bot]"),
    () => WORKFLOW_BOT,
  );
}

/** Our comments on this report's job, oldest first. Anyone can paste the marker, so the author must match too. */
export async function findOwnComments(
  octokit: Octokit,
  { repository, pullRequest }: GitHubEvent,
  report: Report,
): Promise<OwnComment[]> {
  if (pullRequest === undefined) return [];
  const marker = markerOf(report);
  const issue = { ...repository, issue_number: pullRequest, per_page: 100 };
  const marked = await octokit.paginate(octokit.rest.issues.listComments, issue, ({ data }) =>
    data.filter(({ body }) => body?.startsWith(`${marker}run=`)),
  );
  if (marked.length === 0) return [];
  const authors = marked.map(({ user }) => user?.login);
  const login = await whoAmI(octokit, authors);
  return marked
    .filter(({ user }) => user?.login === login)
    .map(({ id, body = "" }) => ({ id, ...readStamp(body.slice(marker.length)) }));
}
