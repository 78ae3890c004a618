import * as core from "@actions/core";
import { type CheckResult, check } from "./check/check.ts";
import { gitCredential, headCommit, openWorkTree } from "./files/index.ts";
import { acceptance } from "./github/acceptance.ts";
import { type GitHubEvent, verifyCheckout } from "./github/event.ts";
import { withoutWorkflowCommands } from "./github/log-guard.ts";
import { publish, publishRefusal } from "./github/publish.ts";
import { resolveEvent } from "./github/resolve-event.ts";
import { flagName, OPTIONS, type OptionName, type Options, readOptions } from "./options/options.ts";
import { headline } from "./report/headline.ts";
import { redacting } from "./report/redact.ts";
import { createProgressView } from "./report/terminal/progress.ts";
import { renderTerminal } from "./report/terminal/report.ts";
import { secretsOf } from "./runtime/environment.ts";
import { cancellation, type Host } from "./runtime/host.ts";
import { problemOf } from "./runtime/problem.ts";

function input(name: OptionName): string[] {
  const spec = OPTIONS[name];
  return "only" in spec && spec.only === "cli" ? [] : [core.getInput(flagName(name))];
}

async function reportOf(options: Options, host: Host, event: GitHubEvent): Promise<CheckResult> {
  if (options.merge.length === 0) {
    await verifyCheckout(event, () => headCommit(openWorkTree(".")));
    return check(options, host);
  }
  // The merge job needs no checkout: the reports say what the shards had.
  const merged = await (await import("./commands/merge.ts")).merge(options.merge, options, host);
  if (!merged.report.error) await verifyCheckout(event, async () => merged.report.scope.head_commit);
  return merged;
}

async function main(): Promise<void> {
  const options = readOptions(input, process.env);
  const secrets = secretsOf(options, process.env);
  for (const secret of secrets) core.setSecret(secret);
  if (options.githubToken) core.setSecret(gitCredential(options.githubToken));
  const token = options.githubToken ?? "";
  const event = await resolveEvent({ token });
  const view = createProgressView(redacting(process.stdout, secrets));
  const host = {
    inAction: true,
    environment: process.env,
    signal: cancellation(),
    base: event.base,
    accept: acceptance(event, { token }),
    onProgress: view.update,
  };
  const {
    report,
    directory,
    options: configured,
  } = await withoutWorkflowCommands(async () => {
    const checked = await reportOf(options, host, event).finally(view.close);
    process.stdout.write(renderTerminal(checked.report));
    return checked;
  });
  const { comment, statusContext, reportUrl } = configured;
  if (!host.signal.aborted)
    await publish(report, event, { token, comment, statusContext, reportUrl, secrets, reportDirectory: directory });
  if (report.verdict === "fail") core.setFailed(headline(report));
}

main().catch((error: unknown) => {
  const { message } = problemOf(error);
  publishRefusal(message);
  core.setFailed(message);
});
