import { type ColumnInputs, keyOf, type NodeColumn } from "../../lineage/columns.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import type { Judged } from "./moves.ts";

/** Where each of a node's moves starts: by column, and under `undefined` for its rows. */
type Starts = Map<string | undefined, Node>;

/** Tells, by lineage, in which model above a column's movement starts. Each node is recorded before its readers. */
export class ColumnOrigins {
  private readonly starts = new Map<string, Starts>();
  /** The nodes in which some movement starts. */
  private readonly origins = new Set<Node>();

  constructor(
    private readonly project: Project,
    private readonly lineage: () => Promise<ColumnInputs>,
    /** Whether the node is compared. One that is not, such as an ephemeral or a new model, passes movements on. */
    private readonly isCompared: (id: string) => boolean,
  ) {}

  record({ id }: Node, { column }: Judged, start: Node): void {
    const starts: Starts = this.starts.get(id) ?? new Map();
    if (!starts.has(column)) starts.set(column, start);
    this.starts.set(id, starts);
    this.origins.add(start);
  }

  /** Where a move that the node inherits starts. Nothing when there is only one place, or lineage does not tell. */
  async startOf(node: Node, { column }: Judged): Promise<Node | undefined> {
    if (this.origins.size < 2) return undefined;
    const inputs = await this.lineage();
    const parents = inputsOf(this.project, node).relations;
    const through = (columns: readonly NodeColumn[]): Node | undefined => this.firstStart(inputs, columns);
    if (column !== undefined) {
      const { values, filters, isResolved } = inputs.ofColumn({ table: node.id, name: column });
      // A column that is gone has no lineage, and went with the column of that name above.
      const start = through(
        isResolved ? [...values, ...filters] : parents.map(({ id }) => ({ table: id, name: column })),
      );
      if (start) return start;
    }
    const [ofRows] = parents.flatMap(({ id }) => this.starts.get(id)?.get(undefined) ?? []);
    const inlined = [node, ...inputsOf(this.project, node).ephemerals];
    return ofRows ?? through(inlined.flatMap(({ id }) => inputs.ofRows(id).filters));
  }

  private firstStart(inputs: ColumnInputs, columns: readonly NodeColumn[]): Node | undefined {
    const seen = new Set<string>();
    const pending = [...columns];
    for (const column of pending) {
      const start = this.starts.get(column.table)?.get(column.name);
      if (start) return start;
      if (this.isCompared(column.table) || seen.has(keyOf(column))) continue;
      seen.add(keyOf(column));
      const { values, filters } = inputs.ofColumn(column);
      pending.push(...values, ...filters);
    }
    return undefined;
  }
}
