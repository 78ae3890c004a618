import { loadTranslator } from "../../dialects/index.ts";
import { readColumns } from "../../run/translation/catalog.ts";
import { type WarehouseName, warehouseOf } from "../../sql/dialect.ts";
import { qualifiedName, quoteName } from "../../sql/quoting.ts";
import { HOME_DATABASE, homeSchema, shownName } from "../../sql/stored-names.ts";
import type { Invocation, Session } from "../invocation.ts";
import type { Column } from "./column.ts";
import { describedColumn } from "./column-class.ts";
import type { Relation } from "./relation.ts";

// What Postgres stores, as the warehouse's catalog would describe it.

const inPostgres = (session: Session): Pick<Session, "query"> => ({
  query: (sql) => session.stored?.(sql) ?? session.query(sql),
});

export async function storedColumns(
  { dialect, adapter }: Invocation,
  session: Session,
  relation: Relation,
): Promise<Column[]> {
  const warehouse = warehouseOf(dialect);
  if (!warehouse) return [];
  const { schema, name } = relation.stored;
  const table = schema ? qualifiedName(schema, name) : quoteName(name);
  const [{ dialect: types }, tables] = await Promise.all([
    loadTranslator(warehouse),
    readColumns(inPostgres(session), [table]),
  ]);
  const style = adapter.columns;
  return (tables.get(table) ?? []).map(({ name, type }) => {
    const shown = shownName(dialect, name);
    return (
      style.describe?.(shown, type, (part) => types.nameOf(part)) ?? describedColumn(style, shown, types.nameOf(type))
    );
  });
}

export async function storedSchemas(
  warehouse: WarehouseName,
  session: Session,
  database: string | null,
): Promise<string[]> {
  const { rows } = await inPostgres(session).query(
    "select nspname::text from pg_catalog.pg_namespace where nspname !~ '^pg_' order by 1",
  );
  const wanted = (database ?? HOME_DATABASE).replace(/["`]/g, "").toLowerCase();
  return rows.flatMap(([stored]) => {
    const [schema = "", owner = HOME_DATABASE] = (stored ?? "").split(".").reverse();
    if (owner.toLowerCase() !== wanted) return [];
    return shownName(warehouse, stored === "public" ? homeSchema(warehouse) : schema);
  });
}
