import type { Database } from "../../database/types.ts";
import { isTranslating } from "../session.ts";

/** Of a row of `pg_attribute`: the warehouse's type, where one of our domains remembers it. */
export const REMEMBERED_TYPE = `case when starts_with(pg_catalog.format_type(atttypid, null), 'dbt_gate.')
  then pg_catalog.obj_description(atttypid, 'pg_type') end`;

export interface StoredType {
  /** As `format_type` gives it. */
  readonly type: string;
  readonly remembered?: string | null | undefined;
}

/** A column's type as the project's warehouse spells it. */
export function typeNameIn(database: Database, column: StoredType): string {
  return isTranslating(database) ? database.typeNameOf(column) : column.type;
}
