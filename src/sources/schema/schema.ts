import { quoteName } from "../../sql/quoting.ts";
import type { Kind } from "../kinds.ts";
import { declaredKind, type SourceColumn, type SourceTable } from "./tables.ts";

/** The source tables, with all their columns and a type for each. */
export interface Schema {
  readonly tables: readonly SourceTable[];
  /** The types of the columns that declare none. */
  readonly inferred: ReadonlyMap<SourceColumn, Kind>;
}

export function kindOf({ inferred }: Schema, column: SourceColumn): Kind {
  return declaredKind(column) ?? inferred.get(column) ?? "text";
}

export const sqlTypeOf = (schema: Schema, column: SourceColumn): string =>
  column.declaredType ?? kindOf(schema, column);

export function createTableSql(schema: Schema, { name, columns }: SourceTable): string {
  const definitions = columns.map((column) => `${quoteName(column.name)} ${sqlTypeOf(schema, column)}`);
  return `create table ${name} (${definitions.join(", ")})`;
}
