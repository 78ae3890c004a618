import { join } from "node:path";
import { inject } from "vitest";
import { bundled, node, readJson } from "./gate.ts";
import { commandsIn, pullRequestPayload, runnerStep, TOKEN } from "./github.ts";

/** What the runner starts a step with: a depth-1 clone of `sha`, its variables and the inputs. */
export function prepareStep(origin, github, { inputs = {}, env = {}, ...event }) {
  const { root } = origin.shallowClone(event.sha);
  const step = runnerStep({ apiUrl: github.url, ...event });
  const given = { "github-token": TOKEN, "postgres-url": inject("postgresUrl"), ...inputs };
  const variables = Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  const { PATH, HOME, PGBIN } = process.env;
  const environment = {
    PATH,
    HOME,
    PGBIN,
    GITHUB_WORKSPACE: root,
    ...step.env,
    ...Object.fromEntries(variables),
    ...env,
  };
  return { root, step, options: { cwd: root, env: environment } };
}

/** Runs the built action as the runner does. */
export async function runAction(origin, github, event) {
  const { root, step, options } = prepareStep(origin, github, event);
  const run = await node([bundled("action.js")], options);
  const outputs = step.outputs();
  const report = outputs["report-dir"] && readJson(join(outputs["report-dir"], "report.json"));
  return { ...run, root, outputs, report, summary: step.summary(), commands: commandsIn(run.stdout) };
}

/** Pushes edits to the pull request's branch, and gives the event that GitHub sends. */
export function push(origin, github, edits, { fork = false } = {}) {
  const exists = origin.git("branch", "--list", "change") !== "";
  origin.git("checkout", "-q", ...(exists ? [] : ["-b"]), "change");
  const headSha = origin.commit(edits);
  const sha = origin.testMerge("change");
  github.headSha = headSha;
  return { sha, payload: pullRequestPayload({ headSha, baseSha: origin.git("rev-parse", "main"), fork }) };
}
