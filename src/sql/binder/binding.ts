import type { SqlType } from "../postgres/types.ts";
import type {
  Call,
  ColumnRef,
  Cte,
  Expression,
  FromItem,
  Join,
  Lambda,
  Query,
  Select,
  Star,
  TableRef,
} from "../tree.ts";

/**
 * Stands for the columns that a relation has beyond those listed, as it selects `*` from tables whose columns are not
 * all known. It has the ids of those tables: several when they are united, and none when nothing is known of them.
 */
export type Wildcard = readonly string[];

/** A table or view, as the caller knows it. */
export interface StoredTable {
  /** The caller's name for it, which lineage gives back. */
  readonly id: string;
  /** `*` leaves out a hidden one, such as BigQuery's `_table_suffix`. */
  readonly columns: readonly Pick<Column, "name" | "type" | "isHidden">[];
  readonly wildcards?: readonly Wildcard[] | undefined;
}

export type Catalog = (table: TableRef) => StoredTable | undefined;

/** Where a column's values come from, one step back. */
export type ColumnSource =
  | { readonly kind: "stored"; readonly table: string }
  /** An item of a select list. `*` is written out, as a bound reference to each column. */
  | { readonly kind: "selected"; readonly select: Select; readonly expression: Expression }
  /** A column of a table, CTE or subquery, as one item of a `from` reads it. */
  | { readonly kind: "read"; readonly range: Range; readonly column: Column }
  /** Any one of several, as in a `union` or the `using` column of a full join. */
  | { readonly kind: "merged"; readonly columns: readonly Column[] }
  /** A column of `values` or of a table function. */
  | { readonly kind: "computed"; readonly expressions: readonly Expression[] }
  /** The whole row, as in `to_jsonb(orders)`. */
  | { readonly kind: "row"; readonly range: Range };

export interface Column {
  readonly name: string;
  readonly type: SqlType;
  readonly source: ColumnSource;
  /** The name as the SQL wrote it, where that differs. */
  readonly spelling?: string | undefined;
  readonly isHidden?: boolean | undefined;
}

export interface Relation {
  readonly columns: readonly Column[];
  readonly wildcards: readonly Wildcard[];
  /** What each row is, for a warehouse's `unnest` or `select as value`. The columns are its fields, or else itself. */
  readonly value?: Column | undefined;
}

/** One item of a `from`, and the columns that the query sees of it. */
export interface Range extends Relation {
  readonly item: FromItem;
  /** What qualifies its columns. */
  readonly name: string | undefined;
  /** What it reads, when that is a stored table or a CTE. */
  readonly table?: StoredTable | undefined;
  readonly cte?: Cte | undefined;
  /** The call of a warehouse's table function. In `from orders o, o.items` it is `unnest(o.items)`. */
  readonly call?: Expression | undefined;
}

export interface Unresolved {
  /** A `column` is in no relation that its place sees, and an `ambiguous` one in several. */
  readonly kind: "table" | "column" | "ambiguous";
  readonly name: string;
  /** The reference, or the join whose `using` names it. */
  readonly node: Expression | FromItem;
  /** The relations in which it was looked for. */
  readonly ranges: readonly Range[];
  /** Where a column may yet be. With none, Postgres refuses the query. */
  readonly wildcards: readonly Wildcard[];
}

/** What each name of one query stands for. Each look-up takes a node of that query's tree. */
export interface Binding {
  readonly query: Query;
  /** Whether the query is a warehouse's, and not Postgres's. */
  readonly isWarehouse: boolean;
  readonly output: Relation;
  readonly unresolved: readonly Unresolved[];
  relationOf(query: Query): Relation;
  /** Nothing for a join without an alias, which is only its sides. */
  rangeOf(item: FromItem): Range | undefined;
  /** The range that a qualified reference names, whether or not it is known to have the column. */
  qualifierOf(node: ColumnRef | Star): Range | undefined;
  /** What a reference means. In `order by`, `group by` and `distinct on`, a name or a number may mean an output. */
  columnOf(node: Expression): Column | undefined;
  /** The columns that `using` or `natural` equates. */
  keysOf(join: Join): readonly (readonly [left: Column, right: Column])[];
  typeOf(node: Expression): SqlType;
  /**
   * What a warehouse's node stands for, bound in its turn: a text for the `day` of `dateadd(day, …)`, field accesses
   * for the path `a.b.c`, and the call or struct with each `*` written out. Any other node stands for itself.
   */
  meaningOf(node: Expression): Expression;
  /** The value of unknown type whose fields a wildcard stands for, as in `select address.*`. */
  structBehind(wildcard: Wildcard): Expression | undefined;
  /** Whether it is a call of one of the warehouse's aggregates. */
  isWarehouseAggregate(call: Call): boolean;
  parametersOf(lambda: Lambda): readonly Column[];
}
