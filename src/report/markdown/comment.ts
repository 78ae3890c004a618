import { headline, lacksCoverage } from "../headline.ts";
import { locationsOf, namesOf } from "../lineage.ts";
import type { Report, Verdict } from "../model.ts";
import * as say from "../sentences.ts";
import { touchesNoNode, triage } from "../triage.ts";
import { acceptanceSections } from "./acceptance.ts";
import { appendixSections } from "./appendix.ts";
import type { Context, Links } from "./context.ts";
import { editSections } from "./edits.ts";
import { blockingSections, movementSections, uncheckedSections, warningSections } from "./findings.ts";
import { fitSections, fixed, type Section } from "./fit.ts";
import { graphSections } from "./graph.ts";
import { keyFigureSections } from "./key-figures.ts";
import { profileSections } from "./profiles.ts";
import { breakingSections, releaseSections } from "./release.ts";
import { blocks, code, link, prose } from "./syntax.ts";
import { errorSections, excusedSections, failureSections } from "./troubles.ts";

/** GitHub refuses a comment of more than 65,536. */
export const COMMENT_CHARACTERS = 65_000;
const CHARACTERS_IN_A_ROW = 200;
const ICONS: Readonly<Record<Verdict, string>> = { pass: "✅", warn: "⚠️", fail: "❌" };

function figures({ report }: Context): string {
  const { name, directory } = report.project;
  const variant = say.describeVariant(report).map(prose);
  // A time by itself would say nothing.
  if (report.error && report.results.length === 0)
    return [directory !== "." && `In ${code(directory)}`, ...variant].filter(Boolean).join(" · ");
  const project = [name && code(name), directory !== "." && `in ${code(directory)}`].filter(Boolean).join(" ");
  const counts = say.describeResults(report).map((count) => `**${count}**`);
  return [...counts, project, ...variant, prose(say.describeTime(report))].filter(Boolean).join(" · ");
}

/** Sentences that stand by themselves, each after its icon. */
function remarks(lines: readonly (readonly [icon: string, sentence: string | false | undefined])[]): Section {
  const said = lines.flatMap(([icon, sentence]) => (sentence ? [`${icon} ${prose(sentence)}`] : []));
  const render = (shown: number): string =>
    blocks(said.slice(0, shown).join("\\\n"), shown < said.length && "_Some remarks are left out._");
  return { priority: "details", items: said.length, render };
}

function footer({ report, links }: Context): Section {
  const { base_commit: base, head_commit } = report.scope;
  const head = links.commit?.sha ?? head_commit;
  const commits = [
    head && `Commit ${link(code(head.slice(0, 7)), links.commit?.url)}`,
    base && `base ${code(base.slice(0, 7))}`,
  ];
  const parts = [...commits, links.report && link("full report", links.report), links.run && link("log", links.run)];
  const line = parts.filter(Boolean).join(" · ");
  return fixed(line && `<sub>${line}</sub>`);
}

function sectionsOf(context: Context): Section[] {
  const { report, nameOf } = context;
  return [
    remarks([
      ["❌", lacksCoverage(report) && say.describeCoverage(report)],
      ["🏷️", say.describeAcceptance(report)],
    ]),
    ...errorSections(context),
    ...failureSections(context),
    ...breakingSections(context),
    ...blockingSections(context),
    ...keyFigureSections(context),
    ...movementSections(context),
    ...warningSections(context),
    ...acceptanceSections(context),
    ...releaseSections(context),
    ...uncheckedSections(context),
    ...excusedSections(context),
    remarks([
      ["🔧", say.describeFixed(report)],
      ["🟰", say.describeEvidence(report, nameOf)],
      ["ℹ️", say.describeScope(report)],
      ["🧭", say.describeReach(report)],
      ["🎲", say.describeGeneratedRows(report)],
      ["🔒", say.describeWithholding(report)],
      ["🧪", !lacksCoverage(report) && say.describeCoverage(report)],
    ]),
    ...profileSections(context),
    ...editSections(context),
    ...graphSections(report),
    ...(touchesNoNode(report) && report.notices.length === 0 ? [] : appendixSections(context)),
    footer(context),
  ];
}

/** The report as GitHub's Markdown, in at most `maxCharacters`. Passes give way first, and the verdict last. */
export function renderComment(report: Report, links: Links = {}, maxCharacters: number = COMMENT_CHARACTERS): string {
  const lists = triage(report);
  const longestList = Math.ceil(maxCharacters / CHARACTERS_IN_A_ROW);
  const context = { report, lists, links, nameOf: namesOf(report), locationOf: locationsOf(report), longestList };
  const verdict = `### ${ICONS[report.verdict]} ${headline(report, lists)}`;
  const top = blocks(verdict, figures(context));
  const apology = "_The rest is left out for length._";
  return (
    fitSections([fixed(top), ...sectionsOf(context)], maxCharacters) ??
    [blocks(top, apology), blocks(verdict, apology)].find(({ length }) => length <= maxCharacters) ??
    verdict.slice(0, Math.max(0, maxCharacters))
  );
}
