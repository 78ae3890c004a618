import type { Database } from "../../database/types.ts";
import type { Finding } from "../../report/model.ts";
import { isTranslating } from "../../run/session.ts";
import { typeNameIn } from "../../run/translation/type-names.ts";
import { counted, number } from "../../words.ts";
import { percent, quoted, rowsOf } from "../phrases.ts";
import type { Delta, Measurement, Shift } from "../rows/measure.ts";
import type { Column, Table } from "../rows/tables.ts";
import type { Settings } from "../settings.ts";
import { type Move, NOTABLE, nullMove, shareOf, valueMove } from "./shifts.ts";

export interface Judged
  extends Pick<Move, "kind" | "column" | "message" | "breaksReaders">,
    Pick<Finding, "level" | "former_column"> {}

/** No reader can tell text from a varchar that it replaces. */
function onlyDropsLimit(before: Column, after: Column): boolean {
  const texts = ["text", "character varying"];
  return texts.includes(before.bareType) && texts.includes(after.type);
}

export function columnAdded(name: string): Judged {
  return { kind: "column-added", column: name, level: "info", message: `The column \`${name}\` is new.` };
}

export interface ColumnRename {
  readonly from: string;
  readonly to: string;
  /** Whether its SQL differs in more than the name. */
  readonly isEdited: boolean;
}

export function columnRenamed({ from, to, isEdited }: ColumnRename): Judged {
  const message = `The column \`${from}\` is now named \`${to}\`${isEdited ? ", and is worked out in another way" : ""}. Its values are compared across the rename.`;
  return { kind: "column-renamed", column: to, former_column: from, level: "warn", message, breaksReaders: true };
}

/** Whether each table has a column that the other lacks. */
export function mayHaveRenames(before: Table, after: Table): boolean {
  const [was, now] = [before, after].map(({ columns }) => columns.map(({ name }) => name));
  const all = new Set([was, now].flat()).size;
  return all > before.columns.length && all > after.columns.length;
}

export function shapeMoves(before: Table, after: Table, database: Database): Judged[] {
  const [was, now] = [before, after].map(({ columns }) => new Map(columns.map((column) => [column.name, column])));
  const removed = before.columns
    .filter(({ name }) => !now?.has(name))
    .map(
      ({ name }): Judged => ({
        kind: "column-removed",
        column: name,
        level: "warn",
        message: `The column \`${name}\` is gone.`,
        breaksReaders: true,
      }),
    );
  const others = after.columns.flatMap((column): Judged[] => {
    const { name } = column;
    const earlier = was?.get(name);
    if (!earlier) return [columnAdded(name)];
    const [oldType, type] = [earlier, column].map((one) => typeNameIn(database, one));
    if (oldType === type) return [];
    const message = `\`${name}\` is now \`${type}\`, and was \`${oldType}\`.`;
    // A warehouse works out the digits of a result by itself, so a harmless edit may change them.
    const isDigits = isTranslating(database) && oldType?.split("(")[0] === type?.split("(")[0] && !column.remembered;
    const level = isDigits || onlyDropsLimit(earlier, column) ? "info" : "warn";
    return [{ kind: "column-retyped", column: name, level, message }];
  });
  return [...removed, ...others];
}

function countMove({ before, after }: Measurement["rows"], { byKey }: Delta): Move[] {
  if (before !== after) {
    const size = shareOf(after - before, before);
    const by = before === 0 ? "" : `: ${percent(size)} ${after > before ? "more" : "fewer"}`;
    const message = `It has ${counted(after, "row")}, against ${number(before)} on the base${by}.`;
    return [{ kind: "row-count", size: Math.max(size, shareOf(byKey?.removed ?? 0, before)), message }];
  }
  if (!byKey || byKey.removed === 0) return [];
  const message = `By ${quoted(byKey.key)}, ${rowsOf(byKey.removed, before)} gave way to as many others.`;
  return [{ kind: "row-count", size: byKey.removed / before, message }];
}

function deltaMoves(rows: Measurement["rows"], delta: Delta, settings: Settings, showsValues: boolean): Move[] {
  const { fanOut, regrouped, shifts } = delta;
  const moves = countMove(rows, delta);
  if (fanOut) {
    const message = `${quoted(fanOut.key)} was unique, and now repeats in ${rowsOf(fanOut.repeats, rows.after)}.`;
    moves.unshift({
      kind: "fan-out",
      size: shareOf(fanOut.repeats, rows.before),
      message,
      breaksReaders: fanOut.isGrain,
    });
  }
  if (regrouped > 0) {
    const message = `The columns hold the same values, but put together differently in ${rowsOf(regrouped, rows.before)}.`;
    moves.push({ kind: "value-shift", size: regrouped / rows.before, message });
  }
  const threshold = settings.thresholdOf("value-shift");
  // A renumbering says less than any amount.
  const isLabel = ({ role }: Shift): number => Number(role === "identifier");
  const ofColumns = shifts
    .toSorted((left, right) => isLabel(left) - isLabel(right))
    .flatMap((shift) => [...nullMove(shift, rows), ...valueMove(shift, rows, threshold, showsValues)]);
  // A report shows only the first few, and when rows come or go, every column's share of NULLs moves a little.
  const rank = ({ isSideEffect, kind }: Move): number => (isSideEffect ? (kind === "null-rate" ? 2 : 1) : 0);
  return [...moves, ...ofColumns.toSorted((left, right) => rank(left) - rank(right))];
}

/** What moved in the rows, each at the level that its size earns. */
export function rowMoves(measurement: Measurement, settings: Settings, showsValues: boolean): Judged[] {
  const { rows, delta } = measurement;
  if (!delta) return [];
  const moves = deltaMoves(rows, delta, settings, showsValues);
  // A share such as 1 - 0.99 must not miss its threshold by a rounding error.
  const warns = ({ kind, size }: Move): boolean => size > 0 && size * (1 + 1e-9) >= settings.thresholdOf(kind);
  const told = moves.filter((move) => !move.isSideEffect || (warns(move) && move.size >= NOTABLE));
  if (told.length === 0) {
    const changed = Math.max(delta.gone, delta.come);
    const message = `Values change in ${rowsOf(changed, rows.before)}.`;
    told.push({ kind: "value-shift", size: shareOf(changed, rows.before), message });
  }
  return told.map((move) => ({ ...move, level: warns(move) ? "warn" : "info" }));
}
