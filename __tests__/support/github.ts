import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const REPOSITORY = "acme/shop";
export const TOKEN = "token-of-the-workflow";
export const WORKFLOW_BOT = "github-actions[bot]";

const REFUSED = [403, { message: "Resource not accessible by integration" }];
const NOT_FOUND = [404, { message: "Not Found" }];
const INVALID = [422, { message: "Validation Failed" }];

function pageOf(items, url) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const page = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", String(page + 1));
  return [
    200,
    items.slice((page - 1) * size, page * size),
    page * size < items.length ? { link: `<${next}>; rel="next"` } : {},
  ];
}

/** The status, body and headers that GitHub would answer with. */
function answer(github, method, url, body) {
  const route = `${method} ${url.pathname.replace(`/repos/${REPOSITORY}`, "").replace(/\/(\d+|[\da-f]{40})(?=\/|$)/, "/N")}`;
  const last = url.pathname.split("/").at(-1);
  const comment = github.comments.find(({ id }) => id === Number(last));
  if (route === "POST /graphql") return [200, { data: { viewer: { login: github.login } } }];
  const member = /^GET \/collaborators\/([^/]+)\/permission$/.exec(route)?.[1];
  if (member) return [200, { permission: github.writers.includes(member) ? "write" : "read" }];
  if (method !== "GET" && github.readOnly) return REFUSED;
  if ([...(body.body ?? "")].length > 65_536 || body.description?.length > 140) return INVALID;
  switch (route) {
    case "GET /user":
      return github.login.endsWith("[bot]") ? REFUSED : [200, { login: github.login }];
    case "GET /pulls/N":
      return github.headSha
        ? [200, { number: Number(last), head: { sha: github.headSha }, ...github.pull }]
        : NOT_FOUND;
    case "GET /pulls/N/reviews":
      return pageOf(github.reviews, url);
    case "GET /issues/N/labels":
      return pageOf(
        github.labels.map((name) => ({ name })),
        url,
      );
    case "GET /issues/N/comments":
      return pageOf(github.comments, url);
    case "POST /issues/N/comments":
      return [201, github.addComment(body.body, github.login)];
    case "PATCH /issues/comments/N":
      return comment ? [200, Object.assign(comment, { body: body.body })] : NOT_FOUND;
    case "DELETE /issues/comments/N":
      github.comments = github.comments.filter((other) => other !== comment);
      return comment ? [204] : NOT_FOUND;
    case "POST /statuses/N":
      github.statuses.push({ sha: last, ...body });
      return [201, body];
    default:
      return NOT_FOUND;
  }
}

/**
 * A GitHub with one pull request, on loopback, until the test ends. It runs in this process, so a child that calls it
 * must be awaited, not run with `spawnSync`. Set `headSha`, `labels`, `login` or `readOnly` here or later.
 */
export async function startGitHub(state = {}) {
  const faults = [];
  let lastId = 0;
  const github = {
    url: "",
    headSha: undefined,
    /** More fields of the pull request. */
    pull: {},
    login: WORKFLOW_BOT,
    readOnly: false,
    labels: [],
    reviews: [],
    writers: [],
    comments: [],
    statuses: [],
    /** Such as `POST /repos/acme/shop/issues/7/comments`. */
    requests: [],
    addComment(body, login) {
      github.comments.push({ id: ++lastId, body, user: login ? { login } : null });
      return github.comments.at(-1);
    },
    /**
     * Spoils the requests that match `pattern`, `times` times: with a `status` (and `message`, `headers`), with
     * `silent`, or with a body that is `cut` off. With `applied`, the request takes effect all the same.
     */
    fail(pattern, fault) {
      faults.push({ pattern, times: Number.POSITIVE_INFINITY, ...fault });
    },
    ...state,
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, github.url);
    const body = JSON.parse((await text(request).catch(() => "")) || "{}");
    const line = `${request.method} ${url.pathname}`;
    github.requests.push(line);
    const send = (status, data, headers = {}) =>
      response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(data));
    if (request.headers.authorization !== `token ${TOKEN}`) return send(401, { message: "Bad credentials" });
    const fault = faults.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (!fault) return send(...answer(github, request.method, url, body));
    fault.times--;
    if (fault.applied) answer(github, request.method, url, body);
    if (fault.cut) response.writeHead(200, { "content-type": "application/json" }).write("[");
    else if (!fault.silent) send(fault.status, { message: fault.message ?? "Something went wrong" }, fault.headers);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  github.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return github;
}

export function pullRequestPayload({ headSha, baseSha, branch = "main", fork = false }) {
  return {
    repository: { full_name: REPOSITORY, default_branch: "main" },
    pull_request: {
      number: 7,
      head: { sha: headSha, repo: { full_name: fork ? "stranger/shop" : REPOSITORY } },
      base: { sha: baseSha, ref: branch, repo: { full_name: REPOSITORY } },
    },
  };
}

/** The variables and files that the runner gives a step, and readers for what the step leaves in them. */
export function runnerStep({
  apiUrl,
  event = "pull_request",
  payload = {},
  sha,
  ref = "refs/pull/7/merge",
  runId = 1,
}) {
  const directory = mkdtempSync(join(tmpdir(), "dbt-gate-step-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  const file = (name, content = "") => {
    writeFileSync(join(directory, name), content);
    return join(directory, name);
  };
  const env = {
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: apiUrl,
    GITHUB_SERVER_URL: "https://github.example",
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(payload)),
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
    GITHUB_RUN_ID: String(runId),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary"),
  };
  return {
    env,
    summary: () => readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"),
    outputs() {
      const entries = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^(.+)<<(.+)\r?\n([\s\S]*?)\r?\n\2/gm);
      return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
    },
  };
}

/** The workflow commands that the runner would obey in a log, in both of its syntaxes. */
export function commandsIn(log) {
  const commands = [];
  let resumeToken = "";
  for (const line of log.split(/\r\n|\r|\n/)) {
    const match = /^\s*::([\w-]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/.exec(line);
    if (!match) continue;
    const [, name, properties, message] = match;
    if (resumeToken) resumeToken = name === resumeToken ? "" : resumeToken;
    else if (name === "stop-commands") resumeToken = message;
    else {
      const pairs = properties
        .split(",")
        .filter(Boolean)
        .map((pair) => pair.split(/=(.*)/, 2).map(decodeURIComponent));
      commands.push({
        name,
        ...Object.fromEntries(pairs),
        message: message.replace(/%(0A|0D|25)/g, decodeURIComponent),
      });
    }
  }
  return commands;
}
