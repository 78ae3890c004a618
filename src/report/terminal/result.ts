import { describeLocation } from "../../errors.ts";
import { clip } from "../../words.ts";
import { outcomeOf } from "../counts.ts";
import { hasRows, type SampleExcerpt, sampleExcerpt } from "../excerpt.ts";
import type { Result } from "../model.ts";
import { describeTrouble } from "../sentences.ts";
import { printable, printableLines } from "../text.ts";
import type { Colors } from "./colors.ts";
import { excerptLines, indent } from "./problem.ts";

const DETAIL_LENGTH = 4000;

function tableLines({ columns, rows, omitted }: SampleExcerpt, colors: Colors): string[] {
  const cells = [columns, ...rows].map((row) => row.map((cell) => cell ?? "NULL"));
  const widths = columns.map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
  const [head = "", ...body] = cells.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return [colors.dim(head), ...body, ...(omitted ? [colors.dim(`… and ${omitted}`)] : [])];
}

/** A node that failed or warned: its name, place and cause, and on request some of its rows. */
export function troubleLines(result: Result, colors: Colors, withRows: boolean): string[] {
  const paint = outcomeOf(result) === "failed" && result.advisory === undefined ? colors.red : colors.yellow;
  const label = colors.bold(paint(outcomeOf(result) === "unsupported" ? "UNSUPPORTED" : result.status.toUpperCase()));
  const place = colors.cyan(printable(describeLocation(result.location)));
  const { detail, sample, failures } = result;
  return [
    `${label} ${colors.bold(printable(result.name))}  ${place}`,
    ...indent([
      ...printableLines(describeTrouble(result)),
      ...(detail ? printableLines(clip(detail, DETAIL_LENGTH)) : []),
      ...excerptLines(result, colors),
      ...(withRows && hasRows(sample) ? indent(tableLines(sampleExcerpt(sample, failures), colors)) : []),
    ]),
  ];
}
