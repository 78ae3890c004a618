import { type CellType, INTEGER, NUMBER } from "../run/seeds/cell-types.ts";

const SMALL_INTEGER = /^-?(?:0|[1-9]\d{0,8})$/;
const PLAIN_DECIMAL = /^-?(?:0|[1-9]\d*)\.\d+$/;
const INFINITY = /^\s*[+-]?inf(?:inity)?\s*$/i;
/** 1,234.5: commas come only between groups of three digits, before the point. */
const GROUPED = /^[^\d.,]*[1-9]\d{0,2}(?:,\d{3})+(?![\d,])[^,]*$/;
const IP_ADDRESS = /^\d+(?:\.\d+){3}$/;

/** Whether a number would lose a part of the cell: the zero of 01067, the plus of a phone number, or the _ of 2024_01. */
export const isCode = (cell: string): boolean => /^\s*(?:[+-]?0\d|\+\d{7,}\s*$|\d+_)/.test(cell);

function withPoint(cell: string): string | undefined {
  if (isCode(cell) || (cell.includes(",") && !GROUPED.test(cell))) return undefined;
  if (INFINITY.test(cell)) return cell;
  // Spreadsheets group digits with no-break spaces, and write a minus sign of their own.
  return NUMBER.read(cell.replace(/[\u00a0\u202f]/g, "").replace("\u2212", "-"));
}

function withComma(cell: string): string | undefined {
  return IP_ADDRESS.test(cell) ? undefined : withPoint(cell.replace(/[.,]/g, (mark) => (mark === "," ? "." : ",")));
}

export const readPointNumber: CellType["read"] = (cell) =>
  SMALL_INTEGER.test(cell) || PLAIN_DECIMAL.test(cell) ? cell : withPoint(cell);

export const readCommaNumber: CellType["read"] = (cell) => (SMALL_INTEGER.test(cell) ? cell : withComma(cell));

/** The types for numbers that `read` takes, narrowest first. */
export function numberTypes(read: CellType["read"]): CellType[] {
  const whole = (sqlType: string, bits?: number): CellType => ({
    sqlType,
    read(cell) {
      if (SMALL_INTEGER.test(cell)) return cell;
      const digits = INTEGER.read(read(cell) ?? "");
      if (digits === undefined || digits === "NaN") return undefined;
      return bits === undefined || BigInt.asIntN(bits, BigInt(digits)) === BigInt(digits) ? digits : undefined;
    },
  });
  return [whole("integer", 32), whole("bigint", 64), whole("numeric"), { sqlType: NUMBER.sqlType, read }];
}
