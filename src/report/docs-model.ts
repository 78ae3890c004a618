/** A project's documentation, as plain JSON. */
export interface ProjectDocs {
  readonly name: string;
  /** Markdown for the first page: the project's `__overview__` block. */
  readonly overview?: string;
  readonly generated_at: string;
  readonly nodes: readonly DocsNode[];
}

export interface DocsNode {
  /** dbt's unique_id. */
  readonly id: string;
  /** For a source, `source.table`. */
  readonly name: string;
  readonly kind: "model" | "source" | "seed" | "snapshot" | "exposure";
  /** Markdown, with its `doc()` blocks filled in. */
  readonly description?: string;
  readonly file?: string;
  readonly materialized?: string;
  /** Such as `public.orders`. */
  readonly relation?: string;
  readonly tags?: readonly string[];
  readonly owner?: string;
  /** Where an exposure can be seen. */
  readonly url?: string;
  readonly columns: readonly DocsColumn[];
  /** The names of the tests that belong to no single column. */
  readonly tests: readonly string[];
  /** As written. */
  readonly raw_sql?: string;
  /** As compiled. */
  readonly sql?: string;
  /** The ids of the nodes that it reads. */
  readonly parents: readonly string[];
}

export interface DocsColumn {
  readonly name: string;
  /** The type in the database, or else the declared one. */
  readonly type?: string;
  /** Markdown. */
  readonly description?: string;
  /** Short names, such as `not_null`. */
  readonly tests: readonly string[];
}
