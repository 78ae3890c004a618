import { type CellType, momentOf, PLAIN_DAY } from "../run/seeds/cell-types.ts";

export type DateOrder = "day-first" | "month-first";

const MONTHS = "january february march april may june july august september october november december".split(" ");

const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})/;
const DAY_AND_NAME = /^(\d\d?)[- ]([a-z]{3,9})\.?[- ](\d{4})/i;
const NAME_AND_DAY = /^([a-z]{3,9})\.? (\d\d?),? (\d{4})/i;
const TIME = /^(?:T|,?\s+)(\d\d?):(\d\d)(?::(\d\d)(\.\d+)?)?(?:\s*([ap])m)?\s*(Z|UTC|[+-]\d\d(?::?\d\d){0,2})?$/i;
/** Most cells need no rewriting. By detail. */
const PLAIN_TIME = String.raw`${PLAIN_DAY} (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?`;
const PLAIN = [PLAIN_DAY, PLAIN_TIME, String.raw`${PLAIN_TIME}\+00`].map((pattern) => new RegExp(`^${pattern}$`));
const ENDLESS = /^-?infinity$/;

const monthOf = (name = ""): string => String(MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1);

/** The text of the date that starts the cell, then its year, month and day. */
function dateParts(cell: string, order: DateOrder): (string | undefined)[] | undefined {
  let found = YEAR_FIRST.exec(cell);
  if (found) return [found[0], found[1], found[3], found[4]];
  found = YEAR_LAST.exec(cell);
  // Nobody writes the month first with dots.
  if (found && (order === "day-first" || found[2] === ".")) return [found[0], found[4], found[3], found[1]];
  if (found) return [found[0], found[4], found[1], found[3]];
  found = DAY_AND_NAME.exec(cell);
  if (found) return [found[0], found[3], monthOf(found[2]), found[1]];
  found = NAME_AND_DAY.exec(cell);
  return found ? [found[0], found[3], monthOf(found[1]), found[2]] : undefined;
}

const DETAILS = ["date", "timestamp without time zone", "timestamp with time zone"] as const;

/** The cell in ISO form, if a type with this much detail holds all that it says. */
function readMoment(cell: string, order: DateOrder, detail: number): string | undefined {
  if (PLAIN[detail]?.test(cell) || ENDLESS.test(cell)) return cell;
  const [written, ...date] = dateParts(cell, order) ?? [];
  if (written === undefined) return undefined;
  if (written === cell) return momentOf(date)?.toISOString().slice(0, 10);
  const [, hour, minute, second, fraction = "", half, zone = ""] = TIME.exec(cell.slice(written.length)) ?? [];
  if (hour === undefined || detail < (zone ? 2 : 1) || (half && Number(hour) > 12)) return undefined;
  const hours = half ? String((Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0)) : hour;
  const moment = momentOf([...date, hours, minute, second]);
  return moment && `${moment.toISOString().slice(0, 19)}${fraction}${zone}`;
}

/** The types for dates and times in this order, narrowest first. */
export function momentTypes(order: DateOrder): CellType[] {
  return DETAILS.map((sqlType, detail) => ({ sqlType, read: (cell) => readMoment(cell.trim(), order, detail) }));
}
