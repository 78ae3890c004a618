import { info, warning } from "@actions/core";
import { redactor } from "../report/redact.ts";
import { type Access, connect, explain } from "./api.ts";
import type { GitHubEvent } from "./event.ts";

const ACCEPTING_LINE = /^ {0,3}(?:[-*+] +(?:\[[xX]\] +)?)?`?dbt-gate: *accept\b(.*)$/i;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;
const MOST_IDS = 1000;

/** The ids on a text's `dbt-gate: accept` lines. What a reviewer cannot see, or sees as a quote or an example, does not count. */
export function idsIn(markdown: string): string[] {
  const ids = new Set<string>();
  let fence: string | undefined;
  for (const line of markdown.replace(/<!--[\s\S]*?(?:-->|$)/g, "").split(/\r?\n/)) {
    const mark = FENCE.exec(line)?.[1];
    if (mark && (fence === undefined || mark.startsWith(fence))) fence = fence === undefined ? mark : undefined;
    const words = fence === undefined ? ACCEPTING_LINE.exec(line)?.[1] : undefined;
    // A reason may follow the ids.
    for (const word of words
      ?.toLowerCase()
      .split(/[\s,;.:`]+/)
      .filter(Boolean) ?? []) {
      if (!/^[\da-f]{10}$/.test(word)) break;
      ids.add(word);
    }
  }
  return [...ids].slice(0, MOST_IDS);
}

/** Reads the description as it is now; a re-run's payload has that of the first run. */
export async function idsInDescription(event: GitHubEvent, pull_number: number, access: Access): Promise<string[]> {
  try {
    const octokit = await connect(event, access);
    const { body = event.description } = (await octokit.rest.pulls.get({ ...event.repository, pull_number })).data;
    return idsIn(body ?? "");
  } catch (error) {
    const ids = idsIn(event.description ?? "");
    if (!event.isRerun || ids.length === 0) return ids;
    const why = explain(error, event, "pull-requests: read");
    warning(redactor([access.token])(`The description was not read, so it accepts no finding: ${why}`));
    return [];
  }
}

/** Reads the approvals that still stand, of those who may write to the repository. GitHub lets no author approve. */
export async function idsInReviews(event: GitHubEvent, pull_number: number, access: Access): Promise<string[]> {
  try {
    const octokit = await connect(event, access);
    const pull = { ...event.repository, pull_number, per_page: 100 };
    const byReviewer = new Map<string, string[]>();
    for (const { user, state, body } of await octokit.paginate(octokit.rest.pulls.listReviews, pull)) {
      if (user && state === "APPROVED")
        byReviewer.set(user.login, [...(byReviewer.get(user.login) ?? []), ...idsIn(body ?? "")]);
      if (user && state === "CHANGES_REQUESTED") byReviewer.delete(user.login);
    }
    const accepted: string[] = [];
    for (const [username, ids] of byReviewer) {
      if (ids.length === 0) continue;
      const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...event.repository, username });
      if (["admin", "write"].includes(data.permission)) accepted.push(...ids);
    }
    return accepted;
  } catch (error) {
    const why = explain(error, event, "pull-requests: read");
    info(redactor([access.token])(`The reviews were not read, so they accept no finding: ${why}`));
    return [];
  }
}
