import { describeLeftBehind, describeRefresh } from "../release-sentences.ts";
import { byWeight, weightOf } from "../triage.ts";
import { type Context, leftOut, topic } from "./context.ts";
import { findingLine } from "./findings.ts";
import type { Section } from "./fit.ts";
import { blocks, bullets, code, fence, prose } from "./syntax.ts";

const COMMAND_LENGTH = 4000;
const MIGRATIONS_SHOWN = 5;

export function breakingSections(context: Context): Section[] {
  const items = context.report.findings.filter((finding) => finding.kind === "breaking-change" && weightOf(finding));
  return topic(context, {
    priority: items.some(({ blocks }) => blocks) ? "failures" : "details",
    title: "What it breaks",
    items: items.sort(byWeight),
    open: 5,
    tell: (finding) => findingLine(context, finding, "\\\n"),
    list: (findings) => bullets(findings.map((finding) => findingLine(context, finding))),
  });
}

export function releaseSections(context: Context): Section[] {
  const { release } = context.report;
  if (!release) return [];
  const { command, migrations } = release;
  const left = describeLeftBehind(release);
  const shown = migrations.slice(0, MIGRATIONS_SHOWN);
  const steps = [
    shown.length > 0 &&
      blocks(
        bullets(shown.map(({ node, message }) => `**${code(context.nameOf(node))}**: ${prose(message)}`)),
        leftOut(context, migrations.length - shown.length),
      ),
    command &&
      blocks(
        prose(describeRefresh(release, context.nameOf)),
        // Half a command would do something else.
        command.length > COMMAND_LENGTH ? "The command is `release.command` in `report.json`." : fence(command, "sh"),
      ),
    left && prose(left),
  ].filter(Boolean);
  const render = (count: number): string =>
    blocks("#### To release", ...steps.slice(0, count), leftOut(context, steps.length - count));
  return [{ priority: "details", items: steps.length, render }];
}
