import { clip, counted } from "../../words.ts";
import { sourceExcerpt } from "../excerpt.ts";
import { hasBase } from "../headline.ts";
import type { Problem, Result } from "../model.ts";
import { describeTrouble } from "../sentences.ts";
import { type Context, foldedList, place, sampleTable, topic } from "./context.ts";
import type { Section } from "./fit.ts";
import { type Block, blocks, code, fence, prose, table } from "./syntax.ts";

const DETAIL_LENGTH = 800;
const ERROR_LENGTH = 3000;

function evidence(problem: Omit<Problem, "message">, detail: string | undefined): Block {
  const text = blocks(detail?.trim(), sourceExcerpt(problem).join("\n"));
  return text && fence(text, "text");
}

function tell(context: Context, result: Result): string {
  const icon = result.blocks ? "❌" : "⚠️";
  return blocks(
    `${icon} **${code(result.name)}** · ${place(context, result.location)}\\\n${prose(describeTrouble(result)) || "Failed."}`,
    evidence(result, result.detail && clip(result.detail, DETAIL_LENGTH)),
    sampleTable(result.sample, result.failures),
  );
}

function list(context: Context, results: readonly Result[]): string {
  const rows = results.map((result) => [
    code(result.name),
    prose(describeTrouble(result)),
    place(context, result.location),
  ]);
  return table(["Node", "Problem", "Where"], rows);
}

function troubles(context: Context, title: string, items: readonly Result[], open: number): Section[] {
  return topic(context, {
    priority: items[0]?.blocks ? "failures" : "details",
    title,
    items,
    open,
    tell: (result) => tell(context, result),
    list: (results) => list(context, results),
  });
}

/** Why the run could not be made. */
export function errorSections(context: Context): Section[] {
  const { error } = context.report;
  if (!error) return [];
  const [first = "", ...rest] = error.message.trim().split("\n");
  const where = error.location && `**${place(context, error.location)}**`;
  const render = (shown: number): string =>
    shown === 0
      ? blocks(where, prose(clip(error.message, 200)))
      : blocks(where, prose(first), evidence(error, clip(rest.join("\n"), ERROR_LENGTH)));
  return [{ priority: "failures", items: 1, render }];
}

export function failureSections(context: Context): Section[] {
  const { failures, warnings, preexisting } = context.lists;
  // These are why the gate is red, so they cannot hide in a fold.
  const blocking = preexisting.filter(({ blocks }) => blocks);
  return [
    ...troubles(context, hasBase(context.report) ? "New failures" : "Failures", failures, failures.length > 5 ? 3 : 5),
    ...troubles(context, "Failing on the base too (`fail-on: new-error` lets these pass)", blocking, 2),
    ...troubles(context, "Warnings", warnings, 3),
  ];
}

/** Failures that are not the change's fault, and do not block it. */
export function excusedSections(context: Context): Section[] {
  const { advisory, preexisting, unsupported } = context.lists;
  const old = preexisting.filter(({ blocks }) => !blocks);
  return [
    ...troubles(context, "Advisory failures, which do not block", advisory, 2),
    ...foldedList(context, {
      priority: "lists",
      title: `${counted(old.length, "failure")} that the base has too, not blocking`,
      items: old,
      body: (results) => list(context, results),
    }),
    ...foldedList(context, {
      priority: "lists",
      title: `${counted(unsupported.length, "node")} that dbt-gate cannot run, not blocking`,
      items: unsupported,
      body: (results) => list(context, results),
    }),
  ];
}
