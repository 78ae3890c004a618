import { clip, counted } from "../words.ts";
import type { Problem, RowSample } from "./model.ts";
import { printable, printableLines } from "./text.ts";

const LINE_WIDTH = 120;
const SAMPLE = { rows: 5, columns: 8, cellWidth: 60 };
const KEPT_ROWS = 100;

function visible(text: string): string {
  return printableLines(text).join(" ");
}

/** The line of a problem after its number, and under it a caret where the column is known. */
export function sourceExcerpt({ location, source_line: line }: Omit<Problem, "message">): string[] {
  if (!line?.trim()) return [];
  const gutter = String(location?.line ?? "");
  const at = Math.max(0, (location?.column ?? 1) - 1);
  const start = Math.max(0, at - LINE_WIDTH / 2);
  const lead = start > 0 ? "…" : "";
  const shown = `${gutter} | ${lead}${visible(clip(line.slice(start), LINE_WIDTH))}`;
  if (location?.column === undefined) return [shown];
  const indent = [...(lead + visible(line.slice(start, at)))].length;
  return [shown, `${" ".repeat(gutter.length)} | ${" ".repeat(indent)}^`];
}

/** As much of a sample as can be taken in at a glance. */
export interface SampleExcerpt extends RowSample {
  /** What is missing, such as "12 more rows"; empty when nothing is. */
  readonly omitted: string;
}

/** `failures` counts rows only where the sample was cut: a test with `fail_calc` may count something else. */
export function sampleExcerpt({ columns, rows }: RowSample, failures: number | null = null): SampleExcerpt {
  const cell = (value: string): string => printable(clip(value, SAMPLE.cellWidth));
  const shownColumns = columns.slice(0, SAMPLE.columns).map(cell);
  const shownRows = rows.slice(0, SAMPLE.rows);
  const totalRows = rows.length >= KEPT_ROWS ? Math.max(failures ?? 0, rows.length) : rows.length;
  const moreRows = totalRows - shownRows.length;
  const moreColumns = columns.length - shownColumns.length;
  return {
    columns: shownColumns,
    rows: shownRows.map((row) => shownColumns.map((_, index) => (row[index] == null ? null : cell(row[index])))),
    omitted: [moreRows > 0 && counted(moreRows, "more row"), moreColumns > 0 && counted(moreColumns, "more column")]
      .filter(Boolean)
      .join(" and "),
  };
}

export function hasRows(sample: RowSample | undefined): sample is RowSample {
  return sample !== undefined && sample.rows.length > 0 && sample.columns.length > 0;
}
