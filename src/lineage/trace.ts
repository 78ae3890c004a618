import { hasRelation, isTest } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import { type ColumnInputs, keyOf, type NodeColumn } from "./columns.ts";

/** Columns at any distance, in one direction. */
export interface Trace {
  /** Linked by values all the way. */
  readonly values: readonly NodeColumn[];
  /** The others, which a filter, join or grouping on the way links. */
  readonly filters: readonly NodeColumn[];
  /** The nodes on the way whose SQL could not be followed in full. */
  readonly unresolved: readonly string[];
}

export interface Reach extends Trace {
  /** The nodes whose rows, and not only their values, may differ. */
  readonly rows: ReadonlySet<string>;
  /** Whether the column is one of the start's, or is reached in either way. */
  has(column: NodeColumn): boolean;
}

class ColumnSet {
  private readonly columns = new Map<string, NodeColumn>();

  constructor(columns: Iterable<NodeColumn> = []) {
    this.add(columns);
  }

  readonly has = (column: NodeColumn): boolean => this.columns.has(keyOf(column));

  add(columns: Iterable<NodeColumn>): void {
    for (const column of columns) if (!this.has(column)) this.columns.set(keyOf(column), column);
  }

  /** Also gives those that are added meanwhile. */
  values(): Iterable<NodeColumn> {
    return this.columns.values();
  }

  without(other: ColumnSet): NodeColumn[] {
    return [...this.values()].filter((column) => !other.has(column));
  }
}

/** Where a column comes from. */
export function upstreamOf(inputs: ColumnInputs, start: NodeColumn): Trace {
  const { project } = inputs.bound;
  const values = new ColumnSet([start]);
  for (const column of values.values()) values.add(inputs.ofColumn(column).values);
  const all = new ColumnSet(values.values());
  const unresolved = new Set<string>();
  // The rows of every model above decide the rows here, whichever of its columns are read.
  for (const id of project.graph.withAncestors([start.table])) {
    if (!isRelation(inputs, id)) continue;
    const { filters, isResolved } = inputs.ofRows(id);
    all.add(filters);
    if (!isResolved) unresolved.add(id);
  }
  for (const column of all.values()) {
    const own = inputs.ofColumn(column);
    all.add([...own.values, ...own.filters]);
    if (!own.isResolved) unresolved.add(column.table);
  }
  return { values: values.without(new ColumnSet([start])), filters: all.without(values), unresolved: [...unresolved] };
}

function isRelation({ bound }: ColumnInputs, id: string): boolean {
  const node = nodeOf(bound.project, id);
  return hasRelation(node) && !isTest(node) && !["function", "analysis", "operation"].includes(node.kind);
}

/** What these columns of a node feed. With `withRows`, its rows may differ too. */
export function downstreamOf(inputs: ColumnInputs, id: string, names: readonly string[], withRows = false): Reach {
  const { project } = inputs.bound;
  const start = new ColumnSet(names.map((name) => ({ table: id, name })));
  const values = new ColumnSet(start.values());
  const all = new ColumnSet([...start.values(), ...(withRows ? inputs.columnsOf(id) : [])]);
  const rows = new Set(withRows ? [id] : []);
  const unresolved: string[] = [];
  const { buildGraph } = project;
  const below = buildGraph.withDescendants([id]);
  const reached = new Set([id]);
  for (const child of [...project.nodes.keys()].filter(
    (one) => below.has(one) && one !== id && isRelation(inputs, one),
  )) {
    const parents = buildGraph.parentsOf(child);
    if (!parents.some((parent) => reached.has(parent))) continue;
    const ofRows = inputs.ofRows(child);
    if (!ofRows.isResolved || ofRows.filters.some(all.has) || parents.some((parent) => rows.has(parent)))
      rows.add(child);
    let isResolved = ofRows.isResolved;
    for (const column of inputs.columnsOf(child)) {
      const own = inputs.ofColumn(column);
      isResolved &&= own.isResolved;
      if (own.values.some(values.has)) values.add([column]);
      if (!rows.has(child) && own.isResolved && !own.values.some(all.has) && !own.filters.some(all.has)) continue;
      all.add([column]);
      reached.add(child);
    }
    if (rows.has(child)) reached.add(child);
    if (!isResolved) unresolved.push(child);
  }
  const filters = all.without(values).filter(({ table }) => table !== id);
  return { values: values.without(start), filters, unresolved, rows, has: all.has };
}
