import { statusOf } from "./api.ts";
import type { GitHubEvent } from "./event.ts";
import type { Octokit } from "./octokit.ts";

export interface OwnComment {
  readonly id: number;
  /** The run that wrote it last. */
  readonly runId: number | undefined;
}

const WORKFLOW_BOT = "github-actions[bot]";

/** Keyed by folder, which is known even when the project does not parse. Encoded, it cannot close the HTML comment. */
function markerOf(directory: string): string {
  return `<!-- dbt-gate project=${encodeURIComponent(directory).replaceAll("-", "%2D")} `;
}

/** The invisible first line of a comment. */
export function stamp(directory: string, { runId }: GitHubEvent): string {
  return `${markerOf(directory)}run=${runId ?? ""} -->\n`;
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

/** Our comments on this project, oldest first. Anyone can paste the marker, so the author must match too. */
export async function findOwnComments(
  octokit: Octokit,
  issue: { readonly owner: string; readonly repo: string; readonly issue_number: number },
  directory: string,
): Promise<OwnComment[]> {
  const marker = markerOf(directory);
  const marked = await octokit.paginate(octokit.rest.issues.listComments, { ...issue, per_page: 100 }, ({ data }) =>
    data.filter(({ body }) => body?.startsWith(marker)),
  );
  if (marked.length === 0) return [];
  const authors = marked.map(({ user }) => user?.login);
  const login = await whoAmI(octokit, authors);
  return marked
    .filter(({ user }) => user?.login === login)
    .map(({ id, body = "" }) => ({
      id,
      runId: Number(/^run=(\d+)/.exec(body.slice(marker.length))?.[1]) || undefined,
    }));
}
