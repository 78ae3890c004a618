import type { Expression, FromItem, Query, SelectItem, TableRef, TypeName } from "../tree.ts";

export interface TableColumn {
  readonly name: string;
  /** Absent where a query gives the type. */
  readonly type?: TypeName | undefined;
  readonly notNull?: boolean | undefined;
  readonly default?: Expression | undefined;
  /** `identity` or `autoincrement`. */
  readonly isIdentity?: boolean | undefined;
}

export interface Assignment {
  readonly column: string;
  readonly value: Expression;
}

export interface MergeClause {
  readonly when: "matched" | "not matched" | "not matched by source";
  readonly condition?: Expression | undefined;
  readonly action: "update" | "insert" | "delete" | "nothing";
  /** An `insert` without a list of columns has only `values`. `update set *`, `insert *` and `insert row` have neither. */
  readonly assignments?: readonly Assignment[] | undefined;
  readonly values?: readonly Expression[] | undefined;
}

export type TableChange =
  | { readonly action: "add-column"; readonly column: TableColumn; readonly ifNotExists: boolean }
  | { readonly action: "drop-column"; readonly name: string; readonly ifExists: boolean }
  | { readonly action: "rename-column"; readonly name: string; readonly to: string }
  | { readonly action: "retype-column"; readonly name: string; readonly type: TypeName }
  | { readonly action: "rename" | "swap"; readonly to: TableRef };

interface Creation {
  readonly orReplace: boolean;
  readonly ifNotExists: boolean;
  readonly temporary: boolean;
}

type Ctes = Pick<Query, "ctes" | "recursive">;

export type StatementBody =
  | { readonly kind: "query"; readonly query: Query }
  | (Creation & {
      readonly kind: "create-table" | "create-view";
      readonly table: TableRef;
      readonly columns: readonly TableColumn[];
      readonly query?: Query | undefined;
      /** `like` copies the columns, and `clone` the rows too. */
      readonly copy?: { readonly table: TableRef; readonly withRows: boolean } | undefined;
    })
  | {
      readonly kind: "create-schema";
      readonly database?: string | undefined;
      readonly name: string;
      readonly ifNotExists: boolean;
    }
  | (Creation & {
      readonly kind: "create-function";
      readonly schema?: string | undefined;
      /** In lower case, as a call's is. */
      readonly name: string;
      /** Without a type it takes any. Redshift's have no names, and are `$1` and so on. */
      readonly parameters: readonly {
        readonly name: string;
        readonly type?: TypeName | undefined;
        readonly default?: Expression | undefined;
      }[];
      /** A table is the type `table`, with `parts`. */
      readonly returns?: TypeName | undefined;
      readonly language: string;
      /** Only for the language `sql`. A body that is a query is a scalar subquery. */
      readonly body?: Expression | undefined;
      readonly returnsTable: boolean;
    })
  | {
      readonly kind: "insert";
      readonly table: TableRef;
      readonly columns: readonly string[];
      readonly query: Query;
      readonly overwrite: boolean;
      readonly byName: boolean;
      /** Databricks's `replace where`. */
      readonly replaceWhere?: Expression | undefined;
    }
  | (Ctes & {
      readonly kind: "update";
      readonly table: TableRef;
      readonly assignments: readonly Assignment[];
      readonly from: readonly FromItem[];
      readonly where?: Expression | undefined;
    })
  | (Ctes & {
      readonly kind: "delete";
      readonly table: TableRef;
      readonly using: readonly FromItem[];
      readonly where?: Expression | undefined;
    })
  | (Ctes & {
      readonly kind: "merge";
      readonly table: TableRef;
      readonly source: FromItem;
      readonly on: Expression;
      readonly clauses: readonly MergeClause[];
    })
  | { readonly kind: "truncate"; readonly table: TableRef; readonly ifExists: boolean }
  /** A schema's name is in `name`, and its database in `schema`. */
  | {
      readonly kind: "drop";
      readonly object: "table" | "view" | "schema" | "function";
      readonly names: readonly TableRef[];
      readonly ifExists: boolean;
      readonly cascade: boolean;
    }
  | {
      readonly kind: "alter-table";
      readonly table: TableRef;
      readonly ifExists: boolean;
      readonly changes: readonly TableChange[];
    }
  /** Each item's alias is a variable. Snowflake's `$name` in an expression is an `opaque` node with that text as its syntax. */
  | {
      readonly kind: "set" | "declare";
      readonly variables: readonly SelectItem[];
      readonly type?: TypeName | undefined;
    }
  | { readonly kind: "transaction"; readonly action: "begin" | "commit" | "rollback" }
  | { readonly kind: "describe"; readonly table: TableRef }
  /** `storage` only tunes or guards storage. `name` is the first words, such as `alter session` or `show tables`. */
  | { readonly kind: "show" | "storage" | "other"; readonly name: string };

/** `at` and `end` are its offsets in the text, without the semicolon. */
export type WarehouseStatement = StatementBody & { readonly at: number; readonly end: number };
