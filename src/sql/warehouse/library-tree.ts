// The part of the library's tree that mended SQL can give. Of an object with only optional fields, exactly one is set.

export interface Spanned {
  readonly span: { readonly start: { readonly line: number } };
}

export type RawName = readonly { readonly Identifier: Spanned }[];

interface RawLike {
  readonly negated: boolean;
  readonly expr: RawExpression;
  readonly pattern: RawExpression;
  readonly escape_char: RawExpression | null;
}

export interface RawExpression {
  readonly Identifier?: Spanned;
  readonly Value?: Spanned;
  readonly Nested?: RawExpression;
  readonly Tuple?: RawExpression[];
  readonly Array?: { elem: RawExpression[] };
  readonly Function?: RawCall;
  readonly Case?: {
    case_token: Spanned;
    operand: RawExpression | null;
    conditions: { condition: RawExpression; result: RawExpression }[];
    else_result: RawExpression | null;
  };
  readonly CompoundFieldAccess?: {
    root: RawExpression;
    access_chain: { Subscript?: { Index?: { index: RawExpression } } }[];
  };
  readonly UnaryOp?: { op: string; expr: RawExpression };
  readonly BinaryOp?: { left: RawExpression; op: string | { PGCustomBinaryOperator?: [string] }; right: RawExpression };
  readonly IsNull?: RawExpression;
  readonly IsNotNull?: RawExpression;
  readonly IsTrue?: RawExpression;
  readonly IsNotTrue?: RawExpression;
  readonly IsFalse?: RawExpression;
  readonly IsNotFalse?: RawExpression;
  readonly IsUnknown?: RawExpression;
  readonly IsNotUnknown?: RawExpression;
  readonly IsDistinctFrom?: [RawExpression, RawExpression];
  readonly IsNotDistinctFrom?: [RawExpression, RawExpression];
  readonly In?: { expr: RawExpression; target: { List?: RawExpression[]; Unnest?: RawExpression }; negated: boolean };
  readonly Between?: { expr: RawExpression; negated: boolean; low: RawExpression; high: RawExpression };
  readonly Like?: RawLike;
  readonly ILike?: RawLike;
  readonly SimilarTo?: RawLike;
  readonly Rollup?: RawExpression[][];
  readonly Cube?: RawExpression[][];
  readonly GroupingSets?: RawExpression[][];
}

export interface RawArgument {
  readonly Unnamed?: { Expr?: RawExpression };
  readonly Named?: { name: Spanned; arg: { Expr?: RawExpression } };
}

type NullTreatment = "IgnoreNulls" | "RespectNulls";

export interface RawCallClause {
  readonly IgnoreOrRespectNulls?: NullTreatment;
  readonly OrderBy?: RawSortKey[];
  readonly Limit?: RawExpression;
  readonly Having?: ["Min" | "Max", RawExpression];
}

export interface RawCall {
  readonly name: RawName;
  readonly parameters?: unknown;
  readonly args: { List?: { duplicate_treatment?: string | null; args: RawArgument[]; clauses?: RawCallClause[] } };
  readonly filter?: RawExpression | null;
  readonly null_treatment?: NullTreatment | null;
  readonly over?: RawWindow | null;
  readonly within_group?: RawSortKey[];
}

export interface RawSortKey {
  readonly expr: RawExpression;
  readonly options: { sort: unknown; nulls_first: boolean | null };
}

export type RawBound = "CurrentRow" | { Preceding?: RawExpression | null; Following?: RawExpression | null };

export interface RawWindow {
  readonly NamedWindow?: Spanned;
  readonly WindowSpec?: {
    window_name: Spanned | null;
    partition_by: RawExpression[];
    order_by: RawSortKey[];
    window_frame: { units: "Rows" | "Range" | "Groups"; start_bound: RawBound; end_bound: RawBound | null } | null;
  };
}

export interface RawAlias {
  readonly name: Spanned;
  readonly columns: { name: Spanned }[];
}

export interface RawItem {
  readonly expr: RawExpression;
  readonly alias?: Spanned | null;
}

export interface RawPivot {
  readonly table: RawTable;
  readonly aggregate_functions: RawItem[];
  readonly value_column: RawExpression[];
  readonly value_source: { List?: RawItem[] };
  readonly default_on_null: RawExpression | null;
  readonly alias: RawAlias | null;
}

export interface RawUnpivot {
  readonly table: RawTable;
  readonly value: RawExpression;
  readonly name: Spanned;
  readonly columns: RawItem[];
  readonly null_inclusion: string | null;
  readonly alias: RawAlias | null;
}

export interface RawTable {
  readonly Table?: {
    name: RawName;
    alias: RawAlias | null;
    args: { args: RawArgument[] } | null;
    with_ordinality: boolean;
  };
  readonly UNNEST?: {
    alias: RawAlias | null;
    array_exprs: RawExpression[];
    with_offset: boolean;
    with_offset_alias: Spanned | null;
    with_ordinality: boolean;
  };
  readonly NestedJoin?: { table_with_joins: RawJoins; alias: RawAlias | null };
  readonly Pivot?: RawPivot;
  readonly Unpivot?: RawUnpivot;
}

export interface RawConstraint {
  readonly On?: RawExpression;
  readonly Using?: RawName[];
  readonly match_condition?: RawExpression;
  readonly constraint?: RawConstraint | string;
}

export interface RawJoin {
  readonly relation: RawTable;
  readonly global: boolean;
  readonly join_operator: Readonly<Record<string, RawConstraint | string>>;
}

export interface RawJoins {
  readonly relation: RawTable;
  readonly joins: RawJoin[];
}

export interface RawLateralView {
  readonly lateral_view: RawExpression;
  readonly lateral_view_name: RawName;
  readonly lateral_col_alias: Spanned[];
  readonly outer: boolean;
}

export interface RawSelect {
  readonly projection: {
    UnnamedExpr?: RawExpression;
    ExprWithAlias?: RawItem;
    ExprWithAliases?: { expr: RawExpression; aliases: Spanned[] };
  }[];
  readonly from: RawJoins[];
  readonly lateral_views: RawLateralView[];
  readonly selection: RawExpression | null;
  readonly group_by: { All?: unknown; Expressions?: [RawExpression[], (string | { GroupingSets: RawExpression })[]] };
  readonly having: RawExpression | null;
  readonly named_window: [Spanned, RawWindow][];
  readonly qualify: RawExpression | null;
}

export interface RawQuery {
  readonly body: { Select: RawSelect };
  readonly order_by: { kind: { Expressions?: RawSortKey[] } } | null;
}
