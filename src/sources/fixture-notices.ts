import { isNull } from "../run/seeds/cell-types.ts";
import { type ColumnReadings, DAY_FIRST, DECIMAL_COMMA, DECIMAL_POINT, MONTH_FIRST } from "./fixture-columns.ts";
import { isCode } from "./fixture-numbers.ts";
import { isMoment, kindOfName, kindOfType } from "./kinds.ts";

const SHORT_YEAR = /^\s*\d\d?([-/.])\d\d?\1\d\d(?:\s|$)/;
const TOTAL = /^(?:(?:grand )?totals?:?|sum:?)$/i;
/** Days since 1900, from 1982 to 2064. */
const SERIAL_DATE = /^[345]\d{4}(?:[.,]\d+)?$/;
const USUAL = [
  { notation: DECIMAL_POINT, noun: "number" },
  { notation: DECIMAL_COMMA, noun: "number" },
  { notation: MONTH_FIRST, noun: "date" },
  { notation: DAY_FIRST, noun: "date" },
];

/** A last row that looks like no data. It is loaded all the same, as it may be. */
export function totalsRow([first = ""]: readonly string[]): string | undefined {
  if (!TOTAL.test(first.trim())) return undefined;
  return "The last row looks like a total, but is loaded as data. If it is one, remove it.";
}

/** The cell that keeps a column from a type that its author seems to have meant. */
export function oddCell(
  { name, declaredType, notations }: ColumnReadings,
  cells: readonly string[],
): { index: number; message: string } | undefined {
  const given = cells.filter((cell) => !isNull(cell));
  const at = (cell: string, message: string): { index: number; message: string } => ({
    index: cells.indexOf(cell),
    message: `In \`${name}\`, \`${cell}\` ${message}`,
  });
  const [first] = given;
  if (first === undefined || (declaredType && !isMoment(kindOfType(declaredType)))) return undefined;
  if (!declaredType && isMoment(kindOfName(name)) && given.every((cell) => SERIAL_DATE.test(cell)))
    return at(
      first,
      "looks like a spreadsheet's serial date, but is read as a number. Write dates as 2024-01-31, or declare the `data_type`.",
    );
  if (notations.length > 0) return undefined;
  if (given.every((cell) => SHORT_YEAR.test(cell))) {
    const outcome = declaredType ? "is read with the month first" : "the column stays text";
    return at(first, `does not show which part is the year, so ${outcome}. Write dates as 2024-01-31.`);
  }
  if (declaredType) return undefined;
  for (const { notation, noun } of USUAL) {
    const odd = given.filter((cell) => notation.types.at(-1)?.read(cell) === undefined);
    if (noun === "number" && odd.some(isCode)) continue;
    if (odd[0] !== undefined && odd.length * 2 < given.length)
      return at(
        odd[0],
        `is no ${noun} like the others, so the column is text. Correct it, or declare the \`data_type\`.`,
      );
  }
  return undefined;
}
