import { groupBy } from "../group.ts";
import { compareText } from "../words.ts";
import { outcomeOf } from "./counts.ts";
import { headline } from "./headline.ts";
import { namesOf } from "./lineage.ts";
import type { Report, Result } from "./model.ts";
import { describeTrouble } from "./sentences.ts";
import { escapeMarkup, flatten, printableLines } from "./text.ts";
import { weightOf } from "./triage.ts";

interface TestCase {
  readonly suite: string;
  readonly name: string;
  readonly seconds?: number;
  readonly file?: string;
  readonly line?: number;
  /** JUnit has no warnings, so a warning is a pass with output. */
  readonly note?: { readonly tag: "failure" | "error" | "skipped" | "system-out"; readonly text: string };
}

function noteOf(result: Result, nameOf: (id: string) => string): TestCase["note"] {
  const outcome = outcomeOf(result);
  if (outcome === "passed") return undefined;
  if (outcome === "vacuous") return { tag: "system-out", text: "It passed over no rows." };
  if (outcome === "unsupported") return { tag: "skipped", text: describeTrouble(result) };
  if (outcome === "skipped") {
    const behind = result.skipped_behind;
    return { tag: "skipped", text: behind === undefined ? "Skipped." : `Skipped behind \`${nameOf(behind)}\`.` };
  }
  const text = [describeTrouble(result), result.detail, result.sql].filter(Boolean).join("\n\n");
  if (outcome === "warned") return { tag: result.blocks ? "failure" : "system-out", text };
  return { tag: result.status === "fail" ? "failure" : "error", text };
}

function casesOf(report: Report): TestCase[] {
  const nameOf = namesOf(report);
  const results = report.results.filter(outcomeOf).sort((left, right) => compareText(left.id, right.id));
  const cases: TestCase[] = [
    ...results.map((result) => ({
      suite: result.kind,
      name: result.name,
      seconds: result.seconds,
      ...result.location,
      note: noteOf(result, nameOf),
    })),
    ...report.findings.filter(weightOf).map((finding) => ({
      suite: "finding",
      name: `${nameOf(finding.node)}: ${finding.message}`,
      ...finding.location,
      note: { tag: finding.blocks ? ("failure" as const) : ("system-out" as const), text: finding.message },
    })),
  ];
  // A failed gate must never read as green, also when no single node is to blame.
  const showsFailure = cases.some(({ note }) => note?.tag === "failure" || note?.tag === "error");
  if (report.error || (report.verdict === "fail" && !showsFailure)) {
    const text = report.error?.message ?? headline(report);
    cases.push({ suite: "gate", name: "verdict", ...report.error?.location, note: { tag: "error", text } });
  }
  return cases;
}

function attribute(name: string, value: string | number | undefined): string {
  return value === undefined ? "" : ` ${name}="${escapeMarkup(flatten(String(value)))}"`;
}

function totals(cases: readonly TestCase[], seconds: number): string {
  const count = (tag: string): number => cases.filter(({ note }) => note?.tag === tag).length;
  const counts = `failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  return ` tests="${cases.length}" ${counts} time="${seconds.toFixed(3)}"`;
}

function renderCase({ name, seconds = 0, file, line, note }: TestCase, suite: string, root: string): string {
  const place = attribute("file", file && root + file) + attribute("line", line);
  const open = `    <testcase${suite}${attribute("name", name)}${place} time="${seconds.toFixed(3)}"`;
  if (!note) return `${open}/>`;
  const lines = printableLines(note.text);
  const message = note.tag === "system-out" ? "" : attribute("message", lines[0]);
  return `${open}>\n      <${note.tag}${message}>${escapeMarkup(lines.join("\n"))}</${note.tag}>\n    </testcase>`;
}

/** One suite for each kind of node, and one for findings. Files are given from the repository's root. */
export function renderJunit(report: Report): string {
  const { name: project, directory } = report.project;
  const root = directory === "." ? "" : `${directory}/`;
  const cases = casesOf(report);
  const suites = [...groupBy(cases, ({ suite }) => suite)].flatMap(([kind, members]) => {
    const name = `${project || "dbt"}.${kind}`;
    const classname = attribute("classname", name);
    const seconds = members.reduce((sum, member) => sum + (member.seconds ?? 0), 0);
    return [
      `  <testsuite${attribute("name", name)}${totals(members, seconds)}>`,
      members.map((member) => renderCase(member, classname, root)).join("\n"),
      "  </testsuite>",
    ];
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="dbt-gate"${totals(cases, report.seconds)}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}
