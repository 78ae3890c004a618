import { CommanderError } from "commander";
import type { Answer } from "./cli/commands.ts";
import { parseCommandLine } from "./cli/program.ts";
import { cancellation } from "./gate/host.ts";
import { problemOf } from "./gate/problem.ts";
import { renderProblem } from "./report/terminal/problem.ts";
import { createProgressView } from "./report/terminal/progress.ts";
import { renderTerminal } from "./report/terminal/report.ts";
import { printable } from "./report/text.ts";

const EXIT = { passed: 0, failed: 1, notRun: 2 };

function show(answer: Answer): number {
  if ("report" in answer) {
    const { report } = answer;
    process.stdout.write(renderTerminal(report));
    return report.error ? EXIT.notRun : report.verdict === "fail" ? EXIT.failed : EXIT.passed;
  }
  for (const { message } of answer.notices ?? []) process.stderr.write(`${printable(message)}\n`);
  process.stdout.write(answer.lines.map((line) => `${printable(line)}\n`).join(""));
  return EXIT.passed;
}

async function main(): Promise<number> {
  const request = parseCommandLine(process.argv.slice(2));
  if (!request) return EXIT.notRun;
  const { command, options, args } = request;
  const view = createProgressView(process.stderr, options);
  const host = { inAction: false, environment: process.env, signal: cancellation(), onProgress: view.update };
  return show(await command.run(options, host, args).finally(view.close));
}

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => {});
process.exitCode = await main().catch((error: unknown) => {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.notRun;
  process.stderr.write(renderProblem(problemOf(error)));
  return EXIT.notRun;
});
