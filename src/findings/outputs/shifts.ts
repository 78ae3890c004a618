import type { Figure, MOVEMENT_KINDS } from "../../report/model.ts";
import { counted } from "../../words.ts";
import { againstBefore, figure, percent, quotedValues, rowsOf } from "../phrases.ts";
import { isNumber } from "../rows/layout.ts";
import type { Measurement, Shift } from "../rows/measure.ts";
import type { Profile } from "../rows/profile.ts";

/** One thing that moved, before it is known whose doing that is. */
export interface Move {
  readonly kind: (typeof MOVEMENT_KINDS)[number];
  readonly column?: string;
  /** As a share of what there was, to hold against the threshold. */
  readonly size: number;
  readonly message: string;
  /** Set when it only follows from rows that came or went, and so is not worth telling unless it is large. */
  readonly isSideEffect?: boolean;
  /** Set for a lost column or grain, which edited rows may explain but do not excuse. */
  readonly breaksReaders?: boolean;
}

/** Rows that come or go move every sum and share a little. From this size on, that is worth telling. */
export const NOTABLE = 0.01;

type Rows = Measurement["rows"];
type Aspect = Pick<Move, "size" | "message">;

/** A change from nothing, or from or to NaN, is as large as can be. */
export function shareOf(part: number, whole: number): number {
  if (part === 0) return 0;
  const share = Math.abs(part / whole);
  return Number.isNaN(share) ? Infinity : share;
}

/** The sum of an amount, or the average of a rate, on the base and on the head. */
function totalsOf({ role, before, after }: Shift, rows: Rows): [string | null, string | null] {
  const mean = ({ sum, nulls }: Profile, count: number): string | null =>
    sum && String(Number((Number(sum) / (count - nulls)).toPrecision(6)));
  return role === "rate" ? [mean(before, rows.before), mean(after, rows.after)] : [before.sum, after.sum];
}

function totalAspect(shift: Shift, rows: Rows, showsValues: boolean): Aspect[] {
  const [before, after] = totalsOf(shift, rows);
  const [was, now] = [Number(before), Number(after)];
  if (before === after || Math.abs(now - was) <= 1e-9 * shift.before.mass) return [];
  const ratio = againstBefore(was, now);
  const figures = `${figure(after)}, against ${figure(before)} on the base`;
  const words = showsValues ? [ratio, figures].filter(Boolean).join(": ") : (ratio ?? "something else than it did");
  const verb = shift.role === "rate" ? "averages" : "sums to";
  return [{ size: shareOf(now - was, was), message: `\`${shift.column.name}\` ${verb} ${words}.` }];
}

function rangeAspect({ column, before, after }: Shift, showsValues: boolean): Aspect[] {
  const isMoment = column.family === "moment";
  const read = (text: string | null): number => (isMoment ? Date.parse(text ?? "") : Number(text));
  const [low, high] = [read(before.least), read(before.greatest)];
  const moves = [
    before.least === after.least ? 0 : Math.abs(read(after.least) - low),
    before.greatest === after.greatest ? 0 : Math.abs(read(after.greatest) - high),
  ];
  const size = shareOf(Math.max(...moves), isMoment ? high - low : Math.max(Math.abs(low), Math.abs(high)));
  if (size < 1e-9) return [];
  const show = isMoment ? String : figure;
  const ranges = `${show(after.least)} to ${show(after.greatest)}, against ${show(before.least)} to ${show(before.greatest)}`;
  const message = showsValues
    ? `\`${column.name}\` runs from ${ranges} on the base.`
    : `The lowest or highest \`${column.name}\` is another than on the base.`;
  return [{ size, message }];
}

function categoryAspect({ column, categories }: Shift, rows: Rows, showsValues: boolean): Aspect[] {
  const [gained, lost] = [
    categories.filter(({ before }) => before === 0),
    categories.filter(({ after }) => after === 0),
  ];
  if (gained.length + lost.length === 0) return [];
  const show = (found: typeof categories): string =>
    showsValues ? quotedValues(found.map(({ value }) => value)) : counted(found.length, "value");
  const rowsIn = (found: typeof categories): number => found.reduce((sum, one) => sum + one.before + one.after, 0);
  const parts = [
    lost.length > 0 && `loses ${show(lost)} (${counted(rowsIn(lost), "row")})`,
    gained.length > 0 && `gains ${show(gained)} (${counted(rowsIn(gained), "row")})`,
  ];
  return [
    {
      size: Math.max(shareOf(rowsIn(lost), rows.before), shareOf(rowsIn(gained), rows.after)),
      message: `\`${column.name}\` ${parts.filter(Boolean).join(" and ")}.`,
    },
  ];
}

/** Whether the numbers are years, or months or days such as 202403 and 20240331. A percentage of one means nothing. */
function isCalendar({ least, greatest }: Profile): boolean {
  return [least, greatest].every((text) => /^(19|20|21|99)(\d\d){1,3}$/.test(text ?? ""));
}

/** The larger of the mean change of a row and the change against the total, so that no outlier hides the rest. */
function amountSize({ distance, relativeDistance, before }: Shift, rows: Rows): number {
  return Math.max(Number.isFinite(before.mass) ? shareOf(distance, before.mass) : 0, relativeDistance / rows.before);
}

/** The most telling first. */
function aspectsOf(shift: Shift, rows: Rows, showsValues: boolean): Aspect[] {
  const { column, changed, before, role } = shift;
  const isAmount = isNumber(column) && role !== "identifier";
  const message = `\`${column.name}\` changes in ${rowsOf(changed, rows.before)}.`;
  const size = isAmount && !isCalendar(before) ? amountSize(shift, rows) : changed / rows.before;
  const cells = changed === 0 ? [] : [{ message, size }];
  if (isAmount) return [...totalAspect(shift, rows, showsValues), ...cells, ...rangeAspect(shift, showsValues)];
  if (column.family === "moment") return changed > 0 ? cells : rangeAspect(shift, showsValues);
  return [...categoryAspect(shift, rows, showsValues), ...cells];
}

export function valueMove(shift: Shift, rows: Rows, threshold: number, showsValues: boolean): Move[] {
  const { column, changed, before, after } = shift;
  // A column with no values on one side has a null rate to tell, and no more.
  if (before.nulls === rows.before || after.nulls === rows.after) return [];
  const aspects = aspectsOf(shift, rows, showsValues);
  const reaching = (least: number): Aspect | undefined => aspects.find(({ size }) => size >= least);
  const told = reaching(Math.max(threshold, NOTABLE)) ?? reaching(threshold) ?? aspects[0];
  return told ? [{ kind: "value-shift", column: column.name, ...told, isSideEffect: changed === 0 }] : [];
}

export function nullMove({ column, before, after, flipped }: Shift, rows: Rows): Move[] {
  if (rows.before === 0 || rows.after === 0) return [];
  const [was, now] = [before.nulls / rows.before, after.nulls / rows.after];
  const size = Math.max(Math.abs(now - was), flipped / rows.before);
  if (size === 0) return [];
  const message =
    was === now
      ? `\`${column.name}\` is NULL in other rows than on the base: ${rowsOf(flipped, rows.before)} differ.`
      : `\`${column.name}\` is NULL in ${rowsOf(after.nulls, rows.after)}, against ${percent(was)} on the base.`;
  return [{ kind: "null-rate", column: column.name, size, message, isSideEffect: flipped === 0 }];
}

export function figuresOf(shift: Shift, rows: Rows, showsValues: boolean): Figure[] {
  const { column, role, before, after } = shift;
  const show = (text: string | null): string | null => (isNumber(column) && text !== null ? figure(text) : text);
  const values = [
    [role === "rate" ? "average" : "sum", ...totalsOf(shift, rows)],
    ["minimum", before.least, after.least],
    ["maximum", before.greatest, after.greatest],
  ] as const;
  return [
    { column: column.name, measure: "NULLs", base: String(before.nulls), head: String(after.nulls) },
    ...(showsValues && role !== "identifier" ? values : []).map(([measure, base, head]) => ({
      column: column.name,
      measure,
      base: show(base),
      head: show(head),
    })),
  ].filter(({ base, head }) => base !== head);
}
