import type { BoundProject, BoundQuery } from "../../lineage/bound-project.ts";
import { isEphemeral } from "../../project/nodes.ts";
import { type Column, type Expression, nodesIn } from "../../sql/index.ts";
import { linesOf } from "./edited-lines.ts";

/** The whole lines that the expression spans. */
function linesAround(sql: string, expression: Expression): string {
  const offsets = nodesIn(expression).flatMap((node) => ("at" in node ? (node.at ?? []) : []));
  if (offsets.length === 0) return "";
  const sorted = offsets.sort((left, right) => left - right);
  const end = sql.indexOf("\n", sorted.at(-1));
  return sql.slice(sql.lastIndexOf("\n", sorted[0]) + 1, end < 0 ? undefined : end);
}

/** The lines of compiled SQL that work out a model's column, or all its columns, through CTEs and ephemeral models. */
export function columnText(bound: BoundProject, id: string, name?: string): string {
  const texts = new Set<string>();
  const due = new Map<Column, BoundQuery>();
  const addOutputs = (table: string, wanted: string | undefined): void => {
    for (const query of bound.queriesOf(table))
      for (const column of query.output.columns) if ((wanted ?? column.name) === column.name) due.set(column, query);
  };
  addOutputs(id, name);
  for (const [column, query] of due) {
    const { source } = column;
    const table = source.kind === "stored" && bound.project.nodes.get(source.table);
    if (table && isEphemeral(table)) addOutputs(table.id, column.name);
    if (source.kind === "read") due.set(source.column, query);
    if (source.kind === "merged") for (const one of source.columns) due.set(one, query);
    if (source.kind !== "selected") continue;
    texts.add(linesAround(query.sql, source.expression));
    for (const node of nodesIn(source.expression)) {
      const read = node.kind === "column" && query.columnOf(node);
      if (read) due.set(read, query);
    }
  }
  return linesOf([...texts].join("\n")).join("\n");
}
