import type { Call, Expression, TableRef, TypeName } from "../../sql/tree.ts";
import type { Value } from "../rules/rule.ts";
import type { Type } from "../types.ts";

export interface TypedColumn {
  readonly name: string;
  readonly type: Type;
}

/** A table or view in Postgres. */
export interface Table {
  readonly id: string;
  /** Its name as Postgres's SQL, or a query in brackets. */
  readonly sql: string;
  readonly columns: readonly StoredColumn[];
}

export interface StoredColumn extends TypedColumn {
  /** Its Postgres type, as `format_type` gives it. A column of another type than its storage is read through a cast. */
  readonly stored?: string | undefined;
  /** `*` leaves it out, as it does BigQuery's `_table_suffix`. */
  readonly isHidden?: boolean | undefined;
}

/** A SQL function of the project's own, whose body is written out in each call. */
export interface ProjectFunction {
  /** One without a type takes any. */
  readonly parameters: readonly { readonly name: string; readonly type?: TypeName | undefined }[];
  readonly returns?: TypeName | undefined;
  readonly body: Expression;
}

/** What a statement's names can mean. */
export interface Environment {
  catalog(table: TableRef): Table | undefined;
  functions?(call: Call): ProjectFunction | undefined;
  /** Names that stand for a value everywhere, such as a script's variables. */
  readonly variables?: ReadonlyMap<string, Value> | undefined;
}
