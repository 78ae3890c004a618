import { CommanderError } from "commander";
import { redacting } from "../report/redact.ts";
import { isInteractive, type Output } from "../report/terminal/colors.ts";
import { renderProblem } from "../report/terminal/problem.ts";
import { createProgressView } from "../report/terminal/progress.ts";
import { renderTerminal } from "../report/terminal/report.ts";
import { printable } from "../report/text.ts";
import { withConfigFile } from "../runtime/configured.ts";
import { secretsOf } from "../runtime/environment.ts";
import { cancellation } from "../runtime/host.ts";
import { problemOf } from "../runtime/problem.ts";
import type { CommandOutput } from "./output.ts";
import { parseCommandLine } from "./program.ts";
import type { Rerun } from "./watch.ts";

const EXIT = { passed: 0, failed: 1, notRun: 2 };
const CLEAR_SCREEN = "\u001b[2J\u001b[H";

function show(output: CommandOutput, stdout: Output, stderr: Output): number {
  if ("report" in output) {
    const { report } = output;
    stdout.write(renderTerminal(report));
    return report.error ? EXIT.notRun : report.verdict === "fail" ? EXIT.failed : EXIT.passed;
  }
  for (const { message } of output.notices ?? []) stderr.write(`${printable(message)}\n`);
  stdout.write(output.lines.map((line) => `${printable(line)}\n`).join(""));
  return EXIT.passed;
}

function refuse(error: unknown, stderr: Output): number {
  stderr.write(renderProblem(problemOf(error)));
  return EXIT.notRun;
}

async function main(): Promise<number> {
  const commandLine = parseCommandLine(process.argv.slice(2));
  if (!commandLine) return EXIT.notRun;
  const { command, options: given, args } = commandLine;
  const options = command.judges ? given : await withConfigFile(given, { inAction: false, environment: process.env });
  const secrets = secretsOf(options, process.env);
  const [stdout, stderr] = [redacting(process.stdout, secrets), redacting(process.stderr, secrets)];
  const host = { inAction: false, environment: process.env, signal: cancellation() };
  const runOnce = (rerun?: Rerun): Promise<number> => {
    const view = createProgressView(stderr, options);
    return command
      .run(options, { ...host, ...rerun, onProgress: view.update }, args)
      .finally(view.close)
      .then(
        (output) => show(output, stdout, stderr),
        (error: unknown) => refuse(error, stderr),
      );
  };
  if (!options.watch || !command.flags.includes("watch")) return runOnce();

  let code = EXIT.notRun;
  await (await import("./watch.ts")).watch(options, host, {
    async run(rerun) {
      if (isInteractive(stdout)) stdout.write(CLEAR_SCREEN);
      code = await runOnce(rerun);
    },
    onIdle: () => stderr.write("\nWatching for edits. Ctrl-C ends it.\n"),
  });
  return code;
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => {});
void main()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.notRun;
    return refuse(error, process.stderr);
  })
  .then((code) => {
    process.exitCode = code;
  });
