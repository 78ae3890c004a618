import { messageOf } from "../errors.ts";
import { flatten } from "../report/text.ts";
import { clip } from "../words.ts";
import type { GitHubEvent } from "./event.ts";
import type { ApiError, Octokit, Patience } from "./octokit.ts";

export interface Access {
  readonly token: string;
  readonly patience?: Patience;
}

/** Octokit takes long to load, and many runs send nothing. */
export async function connect({ apiUrl }: GitHubEvent, { token, patience }: Access): Promise<Octokit> {
  if (token === "") throw new Error("`github-token` is empty");
  const { createOctokit } = await import("./octokit.ts");
  return createOctokit(token, apiUrl, patience);
}

export function statusOf(error: unknown): number | undefined {
  return (error as ApiError).status;
}

/** Why a request failed and what to change, for one that needs the workflow permission `permission`. */
export function explain(error: unknown, { fromFork }: GitHubEvent, permission: string): string {
  const { status, response } = error as ApiError;
  const message = flatten(clip(messageOf(error), 200));
  if (status === undefined) return `${message}.`;
  if (!response) return `GitHub did not answer (${message}).`;
  if (status === 429 || /rate limit/i.test(message)) return "GitHub's rate limit is used up. Run the job again later.";
  if (status === 401) return "GitHub does not accept `github-token`.";
  if (status !== 403 && status !== 404) return `GitHub answered ${status} (${message}).`;
  if (fromFork) return "a pull request from a fork gets a read-only token.";
  return `GitHub answered ${status}. Add \`${permission}\` to the workflow's \`permissions\`.`;
}
