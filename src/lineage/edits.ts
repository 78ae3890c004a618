import { displayName, type Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { joinReaches } from "../report/lineage.ts";
import type { Edit } from "../report/model.ts";
import { type Binding, Definitions } from "../sql/index.ts";
import type { BoundProject } from "./bound-project.ts";
import { ColumnInputs, keyOf, labelOf } from "./columns.ts";
import { readersOf } from "./readers.ts";
import { downstreamOf } from "./trace.ts";

/** Each trace walks all that lies below a model, and a change to a macro can edit every model. */
const MOST_TRACED = 25;

type Reaches = NonNullable<Edit["reaches"]>;
type Touched = Omit<Edit, "reaches">;

/** `renames` has the base's id of each node that the head has under a new one. */
function touchedBy(before: Binding, after: Binding, renames: ReadonlyMap<string, string>): Omit<Touched, "node"> {
  const [was, now] = [new Definitions(before), new Definitions(after, renames)];
  const earlier = new Map(before.output.columns.map((column) => [column.name, was.ofColumn(column)]));
  const later = new Map(after.output.columns.map((column) => [column.name, now.ofColumn(column)]));
  const names = [...new Set([...later.keys(), ...earlier.keys()])];
  return {
    columns: names.filter((name) => earlier.get(name) !== later.get(name)),
    rows: was.ofRows() !== now.ofRows(),
  };
}

/** What the edit to a model touches, on its first run or on later ones. Nothing for a mere rewording. */
export function editOf(
  head: BoundProject,
  base: BoundProject,
  node: string,
  renames: ReadonlyMap<string, string>,
): Touched | undefined {
  const before = base.queriesOf(renames.get(node) ?? node);
  const runs = head.queriesOf(node).flatMap((after, run) => {
    const earlier = before[run];
    return earlier ? touchedBy(earlier, after, renames) : [];
  });
  const columns = [...new Set(runs.flatMap((run) => run.columns))];
  const rows = runs.some((run) => run.rows);
  return rows || columns.length > 0 ? { node, columns, rows } : undefined;
}

/** What the touched columns and rows reach in one version of the project. */
function reachOf(inputs: ColumnInputs, { node: id, columns, rows }: Touched): Reaches {
  const { project } = inputs.bound;
  const reach = downstreamOf(inputs, id, columns, rows);
  const flowing = new Set([...columns.map((name) => ({ table: id, name })), ...reach.values].map(keyOf));
  const readers = readersOf(inputs, reach, id, false);
  const named = (kind: Node["kind"]): string[] => readers.filter((node) => node.kind === kind).map(displayName);
  return {
    columns: reach.values.map((column) => labelOf(project, column)),
    flows: reach.values.flatMap((to) =>
      inputs
        .ofColumn(to)
        .values.filter((from) => flowing.has(keyOf(from)))
        .map((from) => [labelOf(project, from), labelOf(project, to)] as const),
    ),
    rows_of: [...reach.rows].filter((other) => other !== id).map((other) => displayName(nodeOf(project, other))),
    exposures: named("exposure"),
    metrics: named("metric"),
  };
}

/** Adds what each edit reaches. Only the base can tell where a column that is gone used to flow, as through a `*`. */
export async function withReaches(
  edits: readonly Touched[],
  head: ColumnInputs,
  bindBase: () => Promise<BoundProject>,
  renames: ReadonlyMap<string, string>,
): Promise<Edit[]> {
  const traced: Edit[] = [];
  let base: ColumnInputs | undefined;
  for (const edit of edits.slice(0, MOST_TRACED)) {
    let reaches = reachOf(head, edit);
    const kept = new Set(head.columnsOf(edit.node).map(({ name }) => name));
    const gone = edit.columns.filter((name) => !kept.has(name));
    if (gone.length > 0) {
      base ??= new ColumnInputs(await bindBase());
      const node = renames.get(edit.node) ?? edit.node;
      reaches = joinReaches([reaches, reachOf(base, { node, columns: gone, rows: false })]);
    }
    traced.push({ ...edit, reaches });
  }
  return [...traced, ...edits.slice(MOST_TRACED)];
}
