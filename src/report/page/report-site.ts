import { groupBy } from "../../group.ts";
import { compareText, number } from "../../words.ts";
import { outcomeOf, rankOf } from "../counts.ts";
import { sourceExcerpt } from "../excerpt.ts";
import { headline } from "../headline.ts";
import { namesOf, outcomesOf, testsOf } from "../lineage.ts";
import type { Comparison, Finding, Problem, Report, Result, RowSample } from "../model.ts";
import * as say from "../sentences.ts";
import { duration } from "../text.ts";
import { byWeight, isTest, triage, weightOf } from "../triage.ts";
import { html } from "./dom.ts";
import { facts, mark, nodeLink, paragraph, place, preformatted, section, sentence, table } from "./parts.ts";
import type { Content, Entry, Site } from "./types.ts";

type NameOf = (id: string) => string;

function entriesOf(report: Report): Entry[] {
  const outcomes = outcomesOf(report);
  const results = new Map(report.results.map((result) => [result.id, result]));
  const nameOf = namesOf(report);
  const nodes = new Map<string, Entry>();
  // A finding may be about a node that is gone, such as a removed test.
  for (const { node: id } of report.findings) {
    nodes.set(id, { id, name: nameOf(id), kind: /^(unit_)?test\./.test(id) ? "test" : "model", parents: [] });
  }
  for (const { id, name, kind } of report.results) nodes.set(id, { id, name, kind, parents: [] });
  for (const node of report.lineage) nodes.set(node.id, node);
  return [...nodes.values()]
    .map((node) => ({
      ...node,
      outcome: outcomes.get(node.id),
      keywords: results.get(node.id)?.location.file,
      drawnAs: isTest(node) ? (results.get(node.id)?.attached_to ?? node.parents[0]) : undefined,
    }))
    .sort(
      (left, right) =>
        rankOf(left.outcome) - rankOf(right.outcome) ||
        Number(isTest(left)) - Number(isTest(right)) ||
        compareText(left.name, right.name),
    );
}

function troubleOf(result: Result): string | undefined {
  const outcome = outcomeOf(result);
  if (outcome === "vacuous") return "It passed over no rows, which proves nothing.";
  return outcome === "failed" || outcome === "warned" || outcome === "unsupported"
    ? say.describeTrouble(result)
    : undefined;
}

function resultTable(results: readonly Result[]): Content {
  const rows = results.map((result) => [
    [mark(outcomeOf(result)), nodeLink(result.id, result.name)],
    sentence(troubleOf(result) ?? result.status),
    place(result.location),
  ]);
  return table(["Node", "Result", "Where"], rows);
}

function findingTable(findings: readonly Finding[], nameOf: NameOf): Content {
  const rows = findings
    .toSorted((left, right) => byWeight(left, right) || Number("starts_at" in left) - Number("starts_at" in right))
    .map((finding) => [
      [
        mark(([undefined, "warned", "failed"] as const)[weightOf(finding)]),
        nodeLink(finding.node, nameOf(finding.node)),
      ],
      [
        sentence(finding.message),
        finding.starts_at !== undefined && [
          " (starts at ",
          nodeLink(finding.starts_at, nameOf(finding.starts_at)),
          ")",
        ],
      ],
      finding.kind,
    ]);
  return table(["Node", "Finding", "Kind"], rows);
}

function rowTable(sample: RowSample | undefined): Content {
  return sample && table(sample.columns, sample.rows, "data");
}

function problemView(problem: Problem): Content {
  const where = problem.location && [" ", place(problem.location)];
  return [
    html("p", { class: "lines" }, sentence(problem.message), where),
    preformatted(sourceExcerpt(problem).join("\n")),
  ];
}

function comparisonView(comparison: Comparison): Content {
  const figures = comparison.figures.map(({ column, measure, base, head }) => [column, measure, base, head]);
  return [
    paragraph(say.describeComparison(comparison)),
    table(["Column", "Figure", "Base", "Head"], figures, "data"),
    rowTable(comparison.by_key?.sample),
  ];
}

function resultView(result: Result, nameOf: NameOf): Content {
  const behind = result.skipped_behind;
  const notes = [result.status, result.blocks && "blocks the merge", result.preexisting && "the base has it too"];
  return [
    paragraph(troubleOf(result)),
    preformatted(result.detail),
    preformatted(sourceExcerpt(result).join("\n")),
    facts({
      Status: notes.filter(Boolean).join(", "),
      "Skipped behind": behind !== undefined && nodeLink(behind, nameOf(behind)),
      Reason: sentence(result.reason),
      File: place(result.location),
      Time: result.status !== "skipped" && duration(result.seconds),
    }),
    section(`Failing rows (${number(result.sample?.rows.length ?? 0)} shown)`, rowTable(result.sample)),
  ];
}

function overview(report: Report, nameOf: NameOf): Content {
  const lists = triage(report);
  const origins = report.sources.map((source) => [source.name, sentence(say.describeOrigin(source))]);
  const remarks = [
    say.describeAcceptance,
    say.describeFixed,
    say.describeScope,
    say.describeReach,
    say.describeWithholding,
  ];
  return [
    section("Why the run could not be made", report.error && problemView(report.error)),
    remarks.map((describe) => paragraph(describe(report))),
    paragraph(say.describeEvidence(report, nameOf)),
    section("Failures", resultTable(lists.failures)),
    section("Warnings", resultTable(lists.warnings)),
    section("Findings", findingTable(report.findings, nameOf)),
    section("Advisory failures", resultTable(lists.advisory)),
    section("Failing on the base too", resultTable(lists.preexisting)),
    section("Cannot run here", resultTable(lists.unsupported)),
    section("Saw no rows", resultTable(lists.vacuous)),
    section("Notes", report.notices.map(problemView)),
    section("Source rows", table(["Table", "Rows"], origins)),
    section("Coverage", paragraph(say.describeCoverage(report))),
    section("Repeat this run", preformatted(say.repeatCommand(report))),
  ];
}

export function reportSite(report: Report): Site {
  const nameOf = namesOf(report);
  const tests = testsOf(report);
  const findings = groupBy(report.findings, ({ node }) => node);
  const commit = report.scope.head_commit?.slice(0, 7);
  const figures = [...say.describeResults(report), report.project.name, commit, say.describeTime(report)];

  const details = ({ id }: Entry): Content => {
    const result = report.results.find((candidate) => candidate.id === id);
    const comparison = report.comparisons.find(({ node }) => node === id);
    const source = report.sources.find((candidate) => candidate.id === id);
    const own = tests.get(id)?.toSorted((left, right) => rankOf(outcomeOf(left)) - rankOf(outcomeOf(right)));
    return [
      result ? resultView(result, nameOf) : !source && paragraph("This node did not run."),
      source && facts({ Rows: sentence(say.describeOrigin(source)) }),
      section("Findings", findingTable(findings.get(id) ?? [], nameOf)),
      section("Base against head", comparison && comparisonView(comparison)),
      section("Tests", resultTable(own ?? [])),
      section("Compiled SQL", preformatted(result?.sql)),
    ];
  };
  return {
    title: headline(report),
    subtitle: figures.filter(Boolean).join(" · "),
    verdict: report.verdict,
    entries: entriesOf(report),
    overview: () => overview(report, nameOf),
    details,
  };
}
