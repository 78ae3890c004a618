import Papa from "papaparse";

/** Where a CSV fixture's table starts, and what separates its cells. */
export interface Layout {
  readonly delimiter: string;
  /** How many rows stand above the header. */
  readonly preamble: number;
  /** Whether a space follows each separator. */
  readonly isSpaced: boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLED_LINES = 50;
const BARE_NAMES = /^\w+(?:,\w+)*$/;

export const isBlank = (cell: string): boolean => cell.trim() === "";

const isName = (cell: string): boolean => /\p{L}/u.test(cell);
/** A number or a date. A year can name a column. */
const isValue = (cell: string): boolean => !isBlank(cell) && !isName(cell) && !/^\s*(?:#|(?:19|20)\d\d)\s*$/.test(cell);

/** Spreadsheets pad a row with empty cells, and some programs end each line with a separator. */
export function unpadded(record: string[]): string[] {
  const width = record.findLastIndex((cell) => !isBlank(cell)) + 1;
  return width === record.length ? record : record.slice(0, width);
}

const hasDelimiter = (line: string): boolean => DELIMITERS.some((mark) => line.includes(mark));
const hasDigit = (line: string): boolean => /\d/.test(line);

/** The lines that tell the separator: not a title, which has none to show, nor values below a header that is plain. */
function tellingLines(lines: readonly string[]): readonly string[] {
  const [first = "", second = "", ...rest] = lines.slice(lines.findIndex((line) => !isBlank(line)));
  // One word can be a title, or the header of a column of lists. Names above numbers settle that.
  const isAboveHeader = !hasDelimiter(first) && hasDelimiter(second) && !hasDigit(second) && rest.some(hasDigit);
  if (BARE_NAMES.test(first) && !isBlank(second) && !isAboveHeader) return [first];
  return lines.slice(lines.findIndex(hasDelimiter));
}

/**
 * The index of the header: the first row, unless that is a title. A title is narrower than the header, and has one
 * cell a row or an empty row below it. A row of data that is too wide by mistake stays data, and is refused later.
 */
function headerIndex(rows: readonly (readonly string[])[]): number {
  let header = rows.findIndex((row) => row.length > 0);
  for (const [index, row] of rows.entries()) {
    const width = rows[header]?.length ?? 0;
    if (row.length <= width) continue;
    const isTypical = rows.slice(index + 1).some(({ length }) => length > width);
    const isSetApart = width === 1 || rows[index - 1]?.length === 0;
    if (!isSetApart || !isTypical || !row.some(isName) || row.some(isValue)) break;
    header = index;
  }
  return header;
}

export function layoutOf(start: string): Layout {
  const lines = start.split(/\r\n?|\n/, SAMPLED_LINES);
  const { delimiter } = Papa.parse(tellingLines(lines).join("\n"), {
    delimitersToGuess: DELIMITERS,
    skipEmptyLines: "greedy",
  }).meta;
  const rows = Papa.parse<string[]>(lines.join("\n"), { delimiter }).data.map(unpadded);
  const preamble = Math.max(0, headerIndex(rows));
  const later = rows[preamble]?.slice(1) ?? [];
  return { delimiter, preamble, isSpaced: later.length > 0 && later.every((name) => name.startsWith(" ")) };
}
