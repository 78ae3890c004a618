import type { DocsFacts, DocsNode } from "../../docs-model.ts";
import type { Entries } from "../entries.ts";
import type { Content } from "../types.ts";
import type { ColumnGraph } from "./column-graph.ts";
import type { Markdown } from "./markdown.ts";

/** What every view of the documentation draws on. */
export interface Docs {
  readonly nodes: ReadonlyMap<string, DocsNode>;
  readonly entries: Entries;
  readonly markdown: Markdown;
  /** Made on first use, as it holds every column of the project. */
  columnGraph(): ColumnGraph;
}

export function mapFacts(pairs: DocsFacts | undefined, render: (text: string) => Content): Record<string, Content> {
  return Object.fromEntries(Object.entries(pairs ?? {}).map(([name, text]) => [name, render(text)]));
}
