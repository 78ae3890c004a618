import type { RowSample } from "./model.ts";

/** A project's documentation, as plain JSON. */
export interface ProjectDocs {
  readonly name: string;
  /** Markdown for the first page: the project's `__overview__` block. */
  readonly overview?: string;
  /** The same for a package's page, by its name: the block `__NAME__`. */
  readonly package_overviews?: Readonly<Record<string, string>>;
  readonly generated_at: string;
  readonly nodes: readonly DocsNode[];
  /** The images that descriptions show, as `data:` URLs, by their path in their package. */
  readonly images?: Readonly<Record<string, string>>;
}

export type DocsKind =
  | "model"
  | "source"
  | "seed"
  | "snapshot"
  | "exposure"
  | "metric"
  | "semantic_model"
  | "saved_query"
  | "analysis"
  | "function"
  | "macro";

/** Settings by name. A value is a sentence in which code stands between backticks. */
export type DocsFacts = Readonly<Record<string, string>>;

export interface DocsNode {
  /** dbt's unique_id. */
  readonly id: string;
  /** For a source, `source.table`. */
  readonly name: string;
  readonly kind: DocsKind;
  /** The ids of the nodes that it reads. */
  readonly parents: readonly string[];
  /** It has `docs: {show: false}`, so only its place in the graph is told. */
  readonly hidden?: true;
  readonly package?: string;
  /** Markdown, with its `doc()` blocks filled in. */
  readonly description?: string;
  readonly file?: string;
  readonly materialized?: string;
  readonly schema?: string;
  /** Such as `public.orders`. */
  readonly relation?: string;
  readonly tags?: readonly string[];
  readonly owner?: { readonly name?: string; readonly email?: string };
  /** Where an exposure can be seen. */
  readonly url?: string;
  /** Its `docs.node_color`. */
  readonly color?: string;
  readonly facts?: DocsFacts;
  readonly meta?: DocsFacts;
  /** Markdown on the source that a table belongs to. */
  readonly source_description?: string;
  /** The ids of all versions of a model. */
  readonly versions?: readonly string[];
  /** The ids of the project's macros that it calls. */
  readonly macros?: readonly string[];
  /** A macro's arguments, or a semantic model's entities, dimensions and measures. */
  readonly parts?: readonly DocsPart[];
  readonly columns: readonly DocsColumn[];
  /** Why the columns or their types may be incomplete. */
  readonly caveat?: string;
  /** The columns of its parents that filter, join or group its rows. */
  readonly filters?: readonly ColumnKey[];
  readonly tests: readonly DocsTest[];
  readonly language?: string;
  /** As written. */
  readonly raw_sql?: string;
  /** As compiled. */
  readonly sql?: string;
}

export type ColumnKey = readonly [node: string, column: string];

export interface DocsColumn {
  readonly name: string;
  readonly type?: string;
  /** Absent when the type follows from the project's SQL, seeds and real tables. */
  readonly type_basis?: "declared" | "guessed";
  /** The `data_type`, where it is spelt otherwise than `type`. */
  readonly declared_type?: string;
  /** The YAML lists it, and the SQL does not select it. */
  readonly missing?: true;
  /** Markdown. */
  readonly description?: string;
  readonly tags?: readonly string[];
  readonly meta?: DocsFacts;
  readonly constraints?: readonly string[];
  /** The columns that its values come from, one step back. */
  readonly inputs?: readonly ColumnKey[];
  /** Its SQL could not be followed in full, so it may have more inputs. */
  readonly unresolved?: true;
}

export interface DocsPart {
  readonly name: string;
  /** Such as `argument` or `measure`. */
  readonly role: string;
  readonly type?: string;
  readonly expression?: string;
  /** Markdown. */
  readonly description?: string;
}

export interface DocsTest {
  readonly name: string;
  readonly kind: "generic" | "singular" | "unit";
  /** The generic test that it calls, such as `dbt_utils.recency`. */
  readonly calls?: string;
  readonly column?: string;
  /** Markdown. */
  readonly description?: string;
  /** Its arguments, and the config that it sets, such as `severity`. */
  readonly settings: DocsFacts;
  readonly file: string;
  /** The ids of the other nodes that it reads. */
  readonly reads?: readonly string[];
  readonly sql?: string;
  /** A unit test's inputs and expected output. */
  readonly tables?: readonly { readonly title: string; readonly rows?: RowSample; readonly sql?: string }[];
}
