import { clip, counted, grouped, number, someOf } from "../words.ts";

const NAMES_SHOWN = 4;
const LONGEST_VALUE = 40;

export function quoted(names: readonly string[]): string {
  return someOf(names, NAMES_SHOWN, (name) => `\`${name}\``);
}

export function quotedValues(values: readonly string[]): string {
  return quoted(values.map((value) => clip(value.replaceAll("`", "'"), LONGEST_VALUE) || "''"));
}

export function percent(share: number): string {
  const value = share * 100;
  if (value > 0 && value < 0.01) return "less than 0.01%";
  // Rounded down, so that a movement just under a threshold never reads as the threshold.
  const scale = value < 1 ? 100 : value < 10 ? 10 : 1;
  return `${number(Math.floor(value * scale + 1e-9) / scale)}%`;
}

/** "3 of 60 rows (5%)". */
export function rowsOf(part: number, whole: number): string {
  return `${number(part)} of ${counted(whole, "row")} (${percent(whole === 0 ? 0 : part / whole)})`;
}

/** A number from the database, without the digits that nobody reads. */
export function figure(text: string | null): string {
  if (text === null) return "nothing";
  const value = Number(text);
  if (!Number.isFinite(value) || !text.includes(".")) return Number.isSafeInteger(value) ? number(value) : text;
  const [whole = "", places] = String(Number(value.toPrecision(12))).split(".");
  return [grouped(whole), ...(places ? [places] : [])].join(".");
}

/** "100 times what it did", "12% less than it did". Nothing when the two have no ratio worth telling. */
export function againstBefore(before: number, after: number): string | undefined {
  const ratio = after / before;
  if (!Number.isFinite(ratio) || ratio <= 0) return undefined;
  if (ratio >= 2) return `${number(Number(ratio.toPrecision(3)))} times what it did`;
  if (ratio <= 0.1) return `1/${number(Number((1 / ratio).toPrecision(3)))} of what it did`;
  return `${percent(Math.abs(ratio - 1))} ${after > before ? "more" : "less"} than it did`;
}
