import { groupBy } from "../../group.ts";
import { clip, counted, number } from "../../words.ts";
import { OUTCOME_WORDS, outcomeOf } from "../counts.ts";
import type { Result } from "../model.ts";
import { otherFindings } from "../movements.ts";
import { describeKind, describeOrigin, listNames, repeatCommand } from "../sentences.ts";
import { byUrgency, isTest, weightOf } from "../triage.ts";
import { type Context, foldedList, place } from "./context.ts";
import { findingLine } from "./findings.ts";
import type { Section } from "./fit.ts";
import { blocks, bullets, code, fence, folded, prose, table } from "./syntax.ts";

const SQL_LENGTH = 3000;
const MOST_QUERIES = 10;
const COMMAND_LENGTH = 2000;

function vacuousSections(context: Context): Section[] {
  const { vacuous } = context.lists;
  return foldedList(context, {
    priority: "extras",
    title: `${counted(vacuous.length, "test")} saw no rows, and so checked nothing`,
    items: vacuous,
    body: (shown) => bullets(shown.map(({ name, location }) => `${code(name)} · ${place(context, location)}`)),
  });
}

function noteSections(context: Context): Section[] {
  const notes = [
    ...otherFindings(context.report).filter((finding) => weightOf(finding) === 0),
    ...context.report.notices,
  ];
  const line = (note: (typeof notes)[number]): string => {
    if ("kind" in note) return findingLine(context, note);
    return `ℹ️ ${prose(note.message)}${note.location ? ` · ${place(context, note.location)}` : ""}`;
  };
  const title = counted(notes.length, "note");
  return foldedList(context, { priority: "extras", title, items: notes, body: (shown) => bullets(shown.map(line)) });
}

function sqlSections(context: Context): Section[] {
  const { failures, warnings, advisory, preexisting } = context.lists;
  const query = ({ name, sql = "" }: Result): string => blocks(code(name), fence(clip(sql.trim(), SQL_LENGTH), "sql"));
  return foldedList(context, {
    priority: "extras",
    title: "The SQL",
    items: [...failures, ...warnings, ...advisory, ...preexisting].filter(({ sql }) => sql),
    most: MOST_QUERIES,
    body: (shown) => blocks(...shown.map(query)),
  });
}

function skippedSections(context: Context): Section[] {
  const { skipped } = context.lists;
  const line = ([behind, results]: [string | undefined, Result[]]): string => {
    const cause = behind === undefined ? "Not reached" : `Behind ${code(context.nameOf(behind))}`;
    return `${cause}: ${prose(listNames(results.map(({ name }) => name)))}`;
  };
  return foldedList(context, {
    priority: "extras",
    title: `${number(skipped.length)} skipped`,
    items: [...groupBy(skipped, (result) => result.skipped_behind)],
    body: (shown) => bullets(shown.map(line)),
  });
}

function sourceSections(context: Context): Section[] {
  return foldedList(context, {
    priority: "extras",
    title: "Where the source rows came from",
    items: context.report.sources,
    body: (shown) =>
      table(
        ["Table", "Rows"],
        shown.map((source) => [code(source.name), prose(describeOrigin(source))]),
      ),
  });
}

function ranSections(context: Context): Section[] {
  const ran = context.report.results.filter(({ status }) => status !== "skipped" && status !== "no-op");
  const row = (result: Result): string[] => {
    const outcome = result.status === "success" ? "built" : OUTCOME_WORDS[outcomeOf(result) ?? "passed"];
    return [code(result.name), `${describeKind(result.kind)} ${outcome}`, prose(result.reason)];
  };
  return foldedList(context, {
    priority: "passes",
    title: `What ran, and why (${number(ran.length)})`,
    items: ran.sort((left, right) => Number(isTest(left)) - Number(isTest(right)) || byUrgency(left, right)),
    body: (shown) => table(["Node", "Outcome", "Why it ran"], shown.map(row)),
  });
}

function repeatSections({ report }: Context): Section[] {
  const command = repeatCommand(report);
  // Half a command would do something else.
  if (command.length > COMMAND_LENGTH) return [];
  const markdown = folded("Repeat this run locally", fence(command, "sh"));
  return [{ priority: "details", items: 1, render: (shown) => (shown > 0 ? markdown : "") }];
}

/** The folded end of the comment. */
export function appendixSections(context: Context): Section[] {
  const parts = [
    vacuousSections,
    noteSections,
    sqlSections,
    skippedSections,
    sourceSections,
    ranSections,
    repeatSections,
  ];
  return parts.flatMap((part) => part(context));
}
