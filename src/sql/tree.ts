/** Names in the tree are as the database stores them: without quotes, and folded where they had none. */
interface Placed {
  /** The offset in the SQL's text that an error about this node points at. An operator's is that of its sign. */
  readonly at?: number | undefined;
}

export interface TypeName {
  readonly schema?: string | undefined;
  readonly name: string;
  /** The 10 and 2 of `numeric(10, 2)`. */
  readonly modifiers: readonly string[];
  readonly isArray: boolean;
  /** What a warehouse's `array`, `map` or `struct` holds. Only a struct's parts have names, which are as written. */
  readonly parts?: readonly { readonly name?: string | undefined; readonly type: TypeName }[] | undefined;
}

export interface ColumnRef extends Placed {
  readonly kind: "column";
  /** What stands before the name: `["public", "orders"]` for `public.orders.id`. */
  readonly qualifier: readonly string[];
  readonly name: string;
  /** The qualifier and the name as written, where that differs. A warehouse's `a.b` may be the JSON key `b` of `a`. */
  readonly spelling?: readonly string[] | undefined;
}

export interface Star extends Placed {
  readonly kind: "star";
  readonly qualifier: readonly string[];
  readonly options?: StarOptions | undefined;
}

/** `* except (a) replace (b + 1 as b) rename (c as d) ilike '%id'`. */
export interface StarOptions {
  readonly except: readonly string[];
  readonly replace: readonly SelectItem[];
  readonly rename: readonly (readonly [from: string, to: string])[];
  readonly like?: string | undefined;
}

export interface Literal extends Placed {
  readonly kind: "literal";
  /** The value of `bytes` is in hexadecimal. */
  readonly type: "null" | "boolean" | "number" | "string" | "bits" | "bytes";
  readonly value: string;
}

export interface Cast extends Placed {
  readonly kind: "cast";
  readonly operand: Expression;
  readonly type: TypeName;
  /** `try_cast` or `safe_cast`. */
  readonly safe?: boolean | undefined;
  /** Spark's `3L`, which counts as a literal. */
  readonly isSuffix?: boolean | undefined;
}

/** `like` is `~~`, `ilike` is `~~*`, and `!=` is `<>`. */
export interface Operation extends Placed {
  readonly kind: "operation";
  readonly operator: string;
  readonly schema?: string | undefined;
  /** Absent for a prefix operator. */
  readonly left?: Expression | undefined;
  readonly right: Expression;
}

export interface Connective extends Placed {
  readonly kind: "and" | "or";
  readonly operands: readonly Expression[];
}

export interface Not extends Placed {
  readonly kind: "not";
  readonly operand: Expression;
}

export interface Is extends Placed {
  readonly kind: "is";
  readonly operand: Expression;
  readonly value: "null" | "true" | "false" | "unknown";
  readonly negated: boolean;
}

export interface DistinctFrom extends Placed {
  readonly kind: "distinct-from";
  readonly left: Expression;
  readonly right: Expression;
  readonly negated: boolean;
}

export interface InList extends Placed {
  readonly kind: "in";
  readonly operand: Expression;
  readonly list: readonly Expression[];
  readonly negated: boolean;
}

export interface Between extends Placed {
  readonly kind: "between";
  readonly operand: Expression;
  readonly low: Expression;
  readonly high: Expression;
  readonly negated: boolean;
  readonly symmetric: boolean;
}

/** `a = any (array)` or `a > all (query)`. `a in (query)` is `a = any (query)`. */
export interface Quantified extends Placed {
  readonly kind: "quantified";
  readonly left: Expression;
  readonly operator: string;
  readonly quantifier: "any" | "all";
  readonly right: Expression | Query;
}

export interface Subquery extends Placed {
  readonly kind: "subquery";
  readonly form: "scalar" | "exists" | "array";
  readonly query: Query;
}

export interface Branch extends Placed {
  readonly when: Expression;
  readonly result: Expression;
}

export interface Case extends Placed {
  readonly kind: "case";
  readonly operand?: Expression | undefined;
  readonly branches: readonly Branch[];
  readonly otherwise?: Expression | undefined;
}

export interface Call extends Placed {
  readonly kind: "call";
  readonly schema?: string | undefined;
  readonly name: string;
  /** A `keyword` such as `coalesce` is part of the grammar, and a `bare` one such as `current_date` needs no brackets. */
  readonly form?: "keyword" | "bare" | undefined;
  readonly args: readonly Expression[];
  /** By position, the `days` of `days => 1`. */
  readonly argNames?: readonly (string | undefined)[] | undefined;
  /** `count(*)`. */
  readonly star?: boolean | undefined;
  readonly distinct?: boolean | undefined;
  /** Whether the last argument is an array that stands for many. */
  readonly variadic?: boolean | undefined;
  readonly orderBy?: readonly SortKey[] | undefined;
  readonly withinGroup?: boolean | undefined;
  readonly filter?: Expression | undefined;
  readonly over?: Window | undefined;
  /** False for `respect nulls`. */
  readonly ignoreNulls?: boolean | undefined;
  /** `array_agg(x limit 1)`. */
  readonly limit?: Expression | undefined;
  /** `any_value(x having max y)` keeps the rows that come first by this key. */
  readonly having?: SortKey | undefined;
  /** BigQuery's `safe.` before the name. */
  readonly safe?: boolean | undefined;
}

/** `x -> x + 1`, as an argument. */
export interface Lambda extends Placed {
  readonly kind: "lambda";
  readonly parameters: readonly string[];
  readonly body: Expression;
}

/** `struct(1 as a, b)`, or DuckDB's `{'a': 1}`. */
export interface Struct extends Placed {
  readonly kind: "struct";
  readonly items: readonly SelectItem[];
}

export interface Constructor extends Placed {
  readonly kind: "array" | "row";
  readonly items: readonly Expression[];
}

export interface Index {
  /** Only a slice has `lower`, and either of its ends may be open. */
  readonly isSlice: boolean;
  readonly lower?: Expression | undefined;
  readonly upper?: Expression | undefined;
  /** BigQuery's `[offset(1)]` and its kin. Each step of `v:a.b[0]` is a `path`, with a literal for its key. */
  readonly access?: "offset" | "ordinal" | "safe_offset" | "safe_ordinal" | "path" | undefined;
}

export interface Subscript extends Placed {
  readonly kind: "subscript";
  readonly operand: Expression;
  readonly indices: readonly Index[];
}

/** `(address).city`, or `(address).*` when it has no name. */
export interface FieldAccess extends Placed {
  readonly kind: "field";
  readonly operand: Expression;
  readonly name?: string | undefined;
  /** The name as written, where that differs. */
  readonly spelling?: string | undefined;
  readonly options?: StarOptions | undefined;
}

export interface Collate extends Placed {
  readonly kind: "collate";
  readonly operand: Expression;
  readonly collation: readonly string[];
}

/** Only in `group by`. The empty set `()` is a row with no items. */
export interface GroupingSet extends Placed {
  readonly kind: "grouping-set";
  readonly form: "rollup" | "cube" | "grouping sets";
  readonly items: readonly Expression[];
}

/** Syntax that the tree has no node for, such as XML's. Its columns are still bound, but it cannot be emitted. */
export interface Opaque extends Placed {
  readonly kind: "opaque";
  /** The same for the same syntax around the operands. */
  readonly syntax: string;
  readonly operands: readonly Expression[];
}

export type Expression =
  | ColumnRef
  | Star
  | Literal
  | Cast
  | Operation
  | Connective
  | Not
  | Is
  | DistinctFrom
  | InList
  | Between
  | Quantified
  | Subquery
  | Case
  | Call
  | Constructor
  | Lambda
  | Struct
  | Subscript
  | FieldAccess
  | Collate
  | GroupingSet
  | Opaque;

export interface SortKey {
  readonly expression: Expression;
  readonly descending: boolean;
  /** Also set where the SQL leaves it to the dialect. */
  readonly nullsFirst: boolean;
}

export interface FrameBound {
  readonly side: "preceding" | "current row" | "following";
  /** Absent when the frame is unbounded on that side. */
  readonly offset?: Expression | undefined;
}

export interface Frame {
  readonly unit: "rows" | "range" | "groups";
  readonly start: FrameBound;
  readonly end: FrameBound;
  readonly exclude?: "current row" | "group" | "ties" | undefined;
}

/** A named window is written out where it is used. */
export interface Window {
  readonly partitionBy: readonly Expression[];
  readonly orderBy: readonly SortKey[];
  readonly frame?: Frame | undefined;
}

export interface Alias {
  readonly name: string;
  readonly columns: readonly string[];
}

export interface TableSample {
  readonly method: string;
  readonly args: readonly Expression[];
  readonly seed?: Expression | undefined;
}

export type TableName = Pick<TableRef, "database" | "schema" | "name">;

/** A table, a view or a CTE. */
export interface TableRef extends Placed {
  readonly kind: "table";
  readonly database?: string | undefined;
  readonly schema?: string | undefined;
  readonly name: string;
  readonly only?: boolean | undefined;
  readonly alias?: Alias | undefined;
  readonly sample?: TableSample | undefined;
}

export interface DerivedTable extends Placed {
  readonly kind: "derived";
  readonly query: Query;
  readonly lateral: boolean;
  /** It applies to the query's rows, and the alias to its result. `t pivot (…)` has the query `select * from t`. */
  readonly reshape?: Pivot | Unpivot | undefined;
  readonly alias?: Alias | undefined;
}

export interface Pivot {
  readonly form: "pivot";
  readonly aggregates: readonly SelectItem[];
  readonly key: Expression;
  readonly values: readonly SelectItem[];
  /** Snowflake's `default on null`. */
  readonly otherwise?: Expression | undefined;
}

export interface Unpivot {
  readonly form: "unpivot";
  readonly valueColumns: readonly string[];
  readonly nameColumn: string;
  /** Each gives one row of every input row. Without a label, its columns' names are one. */
  readonly groups: readonly { readonly columns: readonly ColumnRef[]; readonly label?: Expression | undefined }[];
  readonly includeNulls: boolean;
  /** DuckDB's `columns(…)` or `*`, which makes a group of each column that it picks. */
  readonly picker?: Expression | undefined;
}

export interface ColumnDefinition {
  readonly name: string;
  readonly type: TypeName;
}

export interface TableCall {
  readonly call: Expression;
  /** The columns of a function that returns `record`. */
  readonly columns?: readonly ColumnDefinition[] | undefined;
}

/** Several calls stand side by side, as in `rows from`. */
export interface TableFunction extends Placed {
  readonly kind: "table-function";
  readonly calls: readonly TableCall[];
  readonly ordinality: boolean;
  /** The column that counts from 0, as in `with offset as n` or Redshift's `at n`. */
  readonly offsetName?: string | undefined;
  readonly alias?: Alias | undefined;
}

/** A cross join is an inner one with no condition. */
export interface Join extends Placed {
  readonly kind: "join";
  readonly type: "inner" | "left" | "right" | "full";
  readonly left: FromItem;
  readonly right: FromItem;
  readonly on?: Expression | undefined;
  readonly using?: readonly string[] | "natural" | undefined;
  /** The `u` of `using (id) as u`. */
  readonly usingAlias?: string | undefined;
  /** A `semi` or `anti` join gives the left side's columns alone. An `asof` one takes the nearest row by `match`. */
  readonly form?: "semi" | "anti" | "asof" | undefined;
  readonly match?: Expression | undefined;
  readonly alias?: Alias | undefined;
}

export type FromItem = TableRef | DerivedTable | TableFunction | Join;

export interface Cte extends Placed {
  readonly name: string;
  readonly columns: readonly string[];
  readonly query: Query;
  /** The columns that `search` and `cycle` add. The clauses themselves are among the query's `otherClauses`. */
  readonly addedColumns?: readonly string[] | undefined;
  readonly materialized?: boolean | undefined;
}

interface Clauses extends Placed {
  readonly ctes: readonly Cte[];
  readonly recursive: boolean;
  readonly orderBy: readonly SortKey[];
  readonly limit?: Expression | undefined;
  readonly withTies?: boolean | undefined;
  readonly offset?: Expression | undefined;
  /** Those that the tree has no place for, such as `for update` or a window that is never used. */
  readonly otherClauses?: Opaque | undefined;
}

export interface SelectItem extends Placed {
  readonly expression: Expression;
  readonly alias?: string | undefined;
  /** The alias as written, where that differs. */
  readonly spelling?: string | undefined;
}

export interface Select extends Clauses {
  readonly kind: "select";
  /** Also true with `distinctOn`. */
  readonly distinct: boolean;
  readonly distinctOn: readonly Expression[];
  readonly items: readonly SelectItem[];
  readonly from: readonly FromItem[];
  readonly where?: Expression | undefined;
  readonly groupBy: readonly Expression[];
  /** `group by distinct`, which drops repeated grouping sets. */
  readonly groupDistinct?: boolean | undefined;
  /** `group by all`. */
  readonly groupAll?: boolean | undefined;
  readonly having?: Expression | undefined;
  readonly qualify?: Expression | undefined;
  /** BigQuery's `select as struct` and `select as value`. */
  readonly as?: "struct" | "value" | undefined;
}

/** A chain of one operator is one node, which applies from the left. */
export interface SetOperation extends Clauses {
  readonly kind: "set-operation";
  readonly operator: "union" | "intersect" | "except";
  readonly all: boolean;
  /** `union by name`, and which columns it keeps: those of any operand, of all, of the first, or the same in each. */
  readonly byName?: "full" | "inner" | "left" | "strict" | undefined;
  readonly operands: readonly Query[];
}

export interface Values extends Clauses {
  readonly kind: "values";
  readonly rows: readonly (readonly Expression[])[];
}

export type Query = Select | SetOperation | Values;

export type SqlNode = Expression | FromItem | Query;

/** SQL that cannot be parsed, that the tree cannot hold, or a tree that cannot be written as SQL. */
export class UnreadableSql extends Error {}
