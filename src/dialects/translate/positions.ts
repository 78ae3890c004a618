import type { Value } from "../rules/rule.ts";

// Translated SQL is put together as text, so each part carries its offset in the user's SQL between two NULs, which
// no other text in it can have.

export function marked(value: Value, at: number | undefined): Value {
  return at === undefined || value.constant !== undefined ? value : { ...value, sql: `\0${at}\0${value.sql}` };
}

export function unmarked(sql: string): string {
  return sql
    .split("\0")
    .filter((_, place) => place % 2 === 0)
    .join("");
}

export interface Positioned {
  readonly sql: string;
  /** The offset in the user's SQL of what stands at this offset in `sql`. */
  offsetOf(position: number): number | undefined;
}

export function positioned(markedSql: string): Positioned {
  const marks: [position: number, offset: number][] = [];
  let sql = "";
  for (const [place, piece] of markedSql.split("\0").entries()) {
    if (place % 2 === 0) sql += piece;
    else marks.push([sql.length, Number(piece)]);
  }
  return { sql, offsetOf: (position) => (marks.findLast(([own]) => own <= position) ?? marks[0])?.[1] };
}
