import type { Row } from "../../database/types.ts";
import { quoteText } from "../../sql/quoting.ts";

export type Rows = readonly Row[];

/** The rows as they stand after `values`. */
export function tuplesOf(rows: Rows): string {
  return rows
    .map((row) => `  (${row.map((cell) => (cell === null ? "null" : quoteText(cell))).join(", ")})`)
    .join(",\n");
}
