import { markdownTable } from "markdown-table";
import type { QueryResult } from "../database/types.ts";
import { counted } from "../words.ts";

export function queryLines({ columns, rows, command, rowCount }: QueryResult): string[] {
  if (columns.length === 0) return [`${command} ${rowCount ?? ""}`.trim()];
  const cells = rows.map((row) => row.map((cell) => cell?.replaceAll("\n", "\\n") ?? "NULL"));
  return [...markdownTable([columns.map((column) => column.name), ...cells]).split("\n"), counted(rows.length, "row")];
}
