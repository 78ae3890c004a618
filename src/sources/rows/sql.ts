import type { Row } from "../../database/types.ts";
import { quoteText } from "../../sql/quoting.ts";

export type Rows = readonly Row[];

export function areSameRows(rows: Rows, others: Rows | undefined): boolean {
  return (
    rows.length === others?.length && rows.every((row, at) => row.every((cell, place) => cell === others[at]?.[place]))
  );
}

/** The rows as they stand after `values`. */
export function tuplesOf(rows: Rows): string {
  return rows
    .map((row) => `  (${row.map((cell) => (cell === null ? "null" : quoteText(cell))).join(", ")})`)
    .join(",\n");
}
