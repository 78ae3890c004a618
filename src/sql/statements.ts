import type { ColumnDefinition, Query, TableRef } from "./tree.ts";

/** What a statement does. Each kind but `other` is the plain form, with no option that it has no property for. */
export type Action =
  | { readonly kind: "query"; readonly query: Query }
  | { readonly kind: "create-table"; readonly table: TableRef; readonly columns: readonly ColumnDefinition[] }
  | { readonly kind: "create-table-as" | "create-view"; readonly table: TableRef; readonly query: Query }
  | { readonly kind: "create-schema"; readonly name: string; readonly ifNotExists: boolean }
  /** `copy … from stdin`. With no columns listed, it fills all. */
  | { readonly kind: "copy"; readonly table: TableRef; readonly columns: readonly string[] }
  | { readonly kind: "analyze"; readonly tables: readonly TableRef[] }
  | { readonly kind: "begin" | "commit" }
  /** A grant, a revoke or a change of owner, with the roles that it names. */
  | { readonly kind: "privileges"; readonly roles: readonly string[] }
  /** `name` is the parser's, in words, such as "create trig statement". */
  | { readonly kind: "other"; readonly name: string };

export type Statement = Action & { readonly text: string };

/** Also true for a query that the tree cannot hold. */
export function isSelect(statement: Statement): boolean {
  return statement.kind === "query" || (statement.kind === "other" && statement.name === "select statement");
}
