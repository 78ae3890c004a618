import * as core from "@actions/core";
import { gitCredential, headCommit, openWorkTree } from "./files/index.ts";
import { type Checked, check } from "./gate/check.ts";
import { secretsOf } from "./gate/environment.ts";
import { cancellation, type Host } from "./gate/host.ts";
import { flagName, OPTIONS, type OptionName, type Options, readOptions } from "./gate/options.ts";
import { problemOf } from "./gate/problem.ts";
import { type GitHubEvent, readEvent, verifyCheckout } from "./github/event.ts";
import { hasLabel } from "./github/labels.ts";
import { withoutWorkflowCommands } from "./github/log-guard.ts";
import { publish, publishRefusal } from "./github/publish.ts";
import { headline } from "./report/headline.ts";
import { redacting } from "./report/redact.ts";
import { createProgressView } from "./report/terminal/progress.ts";
import { renderTerminal } from "./report/terminal/report.ts";

function input(name: OptionName): string[] {
  const spec = OPTIONS[name];
  return "only" in spec && spec.only === "cli" ? [] : [core.getInput(flagName(name))];
}

async function acceptance(
  event: GitHubEvent,
  { acceptLabel, githubToken: token = "" }: Options,
): Promise<Host["findings"]> {
  // A merge queue has no labels, and its pull requests have been accepted already.
  if (event.name === "merge_group") return { block: false };
  return acceptLabel && (await hasLabel(event, acceptLabel, { token }))
    ? { block: false, label: acceptLabel }
    : { block: true };
}

async function reportOf(options: Options, host: Host): Promise<Checked> {
  return options.merge.length > 0
    ? (await import("./gate/merge.ts")).merge(options.merge, options)
    : check(options, host);
}

async function main(): Promise<void> {
  const options = readOptions(input, process.env);
  const secrets = secretsOf(options, process.env);
  for (const secret of secrets) core.setSecret(secret);
  if (options.githubToken) core.setSecret(gitCredential(options.githubToken));
  const event = readEvent();
  await verifyCheckout(event, () => headCommit(openWorkTree(".")));
  const view = createProgressView(redacting(process.stdout, secrets));
  const findings = await acceptance(event, options);
  const host = {
    inAction: true,
    environment: process.env,
    signal: cancellation(),
    base: event.base,
    findings,
    onProgress: view.update,
  };
  const { report, directory } = await withoutWorkflowCommands(async () => {
    const checked = await reportOf(options, host).finally(view.close);
    process.stdout.write(renderTerminal(checked.report));
    return checked;
  });
  const { githubToken: token = "", comment, statusContext, reportUrl } = options;
  if (!host.signal.aborted)
    await publish(report, event, { token, comment, statusContext, reportUrl, secrets, reportDirectory: directory });
  if (report.verdict === "fail") core.setFailed(headline(report));
}

main().catch((error: unknown) => {
  const { message } = problemOf(error);
  publishRefusal(message);
  core.setFailed(message);
});
