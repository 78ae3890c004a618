import { onTestFinished, vi } from "vitest";
import { readEvent } from "../../src/github/event.ts";
import { publish } from "../../src/github/publish.ts";
import { BASE, HEAD } from "../report/examples.ts";
import { commandsIn, pullRequestPayload, runnerStep, TOKEN } from "../support/github.ts";

export const access = { token: TOKEN, patience: { request: 1500, total: 10_000, second: 20 } };

/** Runs `work` with the event of a pull request on `github`, and returns what the runner would be left with. */
export async function inStep(github, work, { fork = false, headSha = HEAD, ...options } = {}) {
  const payload = pullRequestPayload({ headSha, baseSha: BASE, fork });
  const step = runnerStep({ apiUrl: github.url, payload, sha: "e".repeat(40), ...options });
  for (const [name, value] of Object.entries(step.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const stdout = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    const value = await work(readEvent());
    const commands = commandsIn(stdout.mock.calls.map(([text]) => text).join(""));
    const warnings = commands.filter(({ name, title }) => name === "warning" && !title).map(({ message }) => message);
    return { ...step, value, commands, warnings };
  } finally {
    stdout.mockRestore();
  }
}

export function publishing(github, report, settings = {}, options = {}) {
  const all = { ...access, comment: "always", reportDirectory: "target/dbt-gate", ...settings };
  return inStep(github, (event) => publish(report, event, all), options);
}
