import { displayName, type Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Edit } from "../report/model.ts";
import { type Binding, Definitions } from "../sql/index.ts";
import type { BoundProject } from "./bound-project.ts";
import { type ColumnInputs, labelOf } from "./columns.ts";
import { readersOf } from "./readers.ts";
import { downstreamOf } from "./trace.ts";

/** Each trace walks all that lies below a model, and a change to a macro can edit every model. */
const MOST_TRACED = 25;

type Touched = Pick<Edit, "columns" | "rows">;

/** `renames` has the base's id of each node that the head has under a new one. */
export function touchedBy(before: Binding, after: Binding, renames: ReadonlyMap<string, string>): Touched {
  const [was, now] = [new Definitions(before), new Definitions(after, renames)];
  const earlier = new Map(before.output.columns.map((column) => [column.name, was.ofColumn(column)]));
  const later = new Map(after.output.columns.map((column) => [column.name, now.ofColumn(column)]));
  const names = [...new Set([...later.keys(), ...earlier.keys()])];
  return {
    columns: names.filter((name) => earlier.get(name) !== later.get(name)),
    rows: was.ofRows() !== now.ofRows(),
  };
}

function reachOf(head: ColumnInputs, id: string, { columns, rows }: Touched): NonNullable<Edit["reaches"]> {
  const { project } = head.bound;
  const reach = downstreamOf(head, id, columns, rows);
  const readers = readersOf(head, reach, id, false);
  const named = (kind: Node["kind"]): string[] => readers.filter((node) => node.kind === kind).map(displayName);
  return {
    columns: reach.values.map((column) => labelOf(project, column)),
    rows_of: [...reach.rows].filter((other) => other !== id).map((other) => displayName(nodeOf(project, other))),
    exposures: named("exposure"),
    metrics: named("metric"),
  };
}

/** Which columns the edit to each of these models touches, and what those reach. A mere rewording is left out. */
export function editsOf(
  head: ColumnInputs,
  base: BoundProject,
  edited: readonly string[],
  renames: ReadonlyMap<string, string>,
): Edit[] {
  const edits = edited.flatMap((node) => {
    const [before, after] = [base.bindingOf(renames.get(node) ?? node), head.bound.bindingOf(node)];
    const touched = before && after && touchedBy(before, after, renames);
    return touched && (touched.rows || touched.columns.length > 0) ? { node, ...touched } : [];
  });
  return edits.map((edit, place) =>
    place < MOST_TRACED ? { ...edit, reaches: reachOf(head, edit.node, edit) } : edit,
  );
}
