import { addTo } from "../../../group.ts";
import type { ColumnKey, DocsColumn, DocsNode } from "../../docs-model.ts";
import { childrenOf, type Edges } from "../../lineage.ts";

export interface PlacedColumn {
  readonly id: string;
  readonly node: DocsNode;
  readonly column: DocsColumn;
  readonly parents: readonly string[];
}

export const columnId = (key: ColumnKey): string => key.join("\0");

/** Which columns' values flow into which, through the whole project. */
export class ColumnGraph {
  readonly parents: Edges;
  readonly children: Edges;
  /** The ids of the nodes whose rows a column filters, joins or groups. */
  readonly filtered = new Map<string, string[]>();
  private readonly columns: ReadonlyMap<string, PlacedColumn>;

  constructor(nodes: readonly DocsNode[]) {
    const all = nodes.flatMap((node) =>
      node.columns.map((column) => ({
        id: columnId([node.id, column.name]),
        node,
        column,
        parents: (column.inputs ?? []).map(columnId),
      })),
    );
    this.columns = new Map(all.map((placed) => [placed.id, placed]));
    this.parents = new Map(all.map(({ id, parents }) => [id, parents]));
    this.children = childrenOf(all);
    for (const { id, filters = [] } of nodes) for (const key of filters) addTo(this.filtered, columnId(key), id);
  }

  of(ids: Iterable<string> = []): PlacedColumn[] {
    return [...ids].flatMap((id) => this.columns.get(id) ?? []);
  }
}
