import { error, warning } from "@actions/core";
import type { Location } from "../errors.ts";
import { locationsOf, namesOf } from "../report/lineage.ts";
import type { Report } from "../report/model.ts";
import { repositoryPath } from "../report/repository-path.ts";
import { describeTrouble } from "../report/sentences.ts";
import { printable, printableLines } from "../report/text.ts";
import { byWeight, leadingFindings, triage } from "../report/triage.ts";
import { clip } from "../words.ts";

interface Annotation {
  readonly blocks?: boolean;
  readonly title: string;
  readonly message: string;
  readonly location?: Location;
}

/** GitHub shows ten of a level. The step's own failure takes one error, and requests that fail take three warnings. */
const MOST = { error: 9, warning: 7 };
const MESSAGE_LENGTH = 4000;
const TITLE_LENGTH = 200;

function annotationsOf(report: Report): Annotation[] {
  const nameOf = namesOf(report);
  const { failures, warnings, advisory, preexisting } = triage(report);
  const ofResults = (results: Report["results"]): Annotation[] =>
    results.map((result) => ({
      blocks: result.blocks,
      title: result.name,
      message: [describeTrouble(result), result.detail].filter(Boolean).join("\n"),
      location: result.location,
    }));
  const findings = leadingFindings(report);
  const locationOf = locationsOf(report);
  return [
    ...(report.error ? [{ ...report.error, blocks: true, title: "dbt-gate could not run" }] : []),
    ...ofResults([...failures, ...warnings]),
    ...findings.sort(byWeight).map((finding) => ({
      ...finding,
      title: `${nameOf(finding.node)}: ${finding.kind}`,
      location: finding.location ?? locationOf(finding.node),
    })),
    ...ofResults([...preexisting, ...advisory]),
  ];
}

/** Marks the lines at fault: errors for what blocks and warnings for the rest, new failures first. */
export function annotate(report: Report): void {
  const room = { ...MOST };
  for (const { blocks, title, message, location } of annotationsOf(report)) {
    if (room[blocks ? "error" : "warning"]-- <= 0) continue;
    const file = location && repositoryPath(report, location);
    const send = blocks ? error : warning;
    send(clip(printableLines(message).join("\n"), MESSAGE_LENGTH), {
      title: clip(printable(title), TITLE_LENGTH),
      ...(file && { file: printable(file), startLine: location.line }),
    });
  }
}
