/** The parts of a Report that say what a release breaks, brings and needs. */

/** Something outside the project's models that relies on a node. */
export interface Hit {
  /** `public` is a model that other projects may `ref()`, and `grant` a role that it is granted to. */
  readonly kind: "exposure" | "metric" | "semantic_model" | "saved_query" | "public" | "grant";
  readonly name: string;
  /** An exposure's owner. */
  readonly owner?: string;
}

/** What a new model holds, or the new columns of an old one. */
export interface Profile {
  readonly node: string;
  readonly is_new_model: boolean;
  readonly rows: number;
  /** Columns that tell the rows at hand apart. Absent when none were found. */
  readonly grain?: readonly string[];
  readonly columns: readonly ColumnProfile[];
  /** The tests that hold on the rows at hand and are missing, as an entry of a schema file. */
  readonly suggested_tests?: string;
  /** Some of the rows above it are made up. */
  readonly on_generated_rows?: true;
}

/** Where values are withheld, it has counts alone. */
export interface ColumnProfile {
  readonly name: string;
  readonly type: string;
  readonly nulls: number;
  readonly distinct: number;
  /** Of a number, date or time. */
  readonly range?: { readonly least: string; readonly greatest: string };
  /** A few values that repeat, the commonest first. */
  readonly commonest?: readonly { readonly value: string; readonly rows: number }[];
}

/** What must be done in the warehouse when the change is merged. */
export interface Release {
  /** The one command that does all of `full_refresh`. */
  readonly command?: string;
  readonly full_refresh: readonly Refresh[];
  readonly migrations: readonly { readonly node: string; readonly message: string }[];
  /** Tables and views that nothing builds any more. dbt never drops them. */
  readonly left_behind: readonly { readonly node: string; readonly relation: string }[];
}

export interface Refresh {
  readonly node: string;
  /** Selects that node alone. */
  readonly selector: string;
  /** `change` needs it itself, `child` is incremental and lies below one that does, and `input` must be built on the way. */
  readonly reason: "change" | "child" | "input";
}

/** The ids that are accepted, and where they were given. */
export interface Acceptance {
  readonly by: "description" | "review" | "option";
  readonly ids: readonly string[];
}
