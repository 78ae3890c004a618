import { Dict, dumpJson, str, type Value } from "../../jinja/index.ts";
import { PyDate, PyDateTime } from "../../jinja/modules/index.ts";
import type { WarehouseName } from "../../sql/dialect.ts";

const NESTED_TYPES = ["array", "struct", "map"];

export function textIn(warehouse: WarehouseName, value: string): string {
  if (warehouse === "duckdb") return `'${value.replaceAll("'", "''")}'`;
  return `'${value.replaceAll("\\", "\\\\").replaceAll("'", "\\'").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}'`;
}

function literalOf(warehouse: WarehouseName, cell: Value): string {
  if (typeof cell === "string" || cell instanceof PyDate || cell instanceof PyDateTime)
    return textIn(warehouse, str(cell));
  if (Array.isArray(cell)) {
    const items = cell.map((item) => literalOf(warehouse, item)).join(", ");
    return warehouse === "databricks" ? `array(${items})` : `[${items}]`;
  }
  if (!(cell instanceof Dict)) return cell === null ? "null" : str(cell);
  const fields = cell.entries().map(([name, value]) => {
    const sql = literalOf(warehouse, value);
    return warehouse === "duckdb" ? `${textIn(warehouse, str(name))}: ${sql}` : `${sql} as \`${str(name)}\``;
  });
  return warehouse === "duckdb" ? `{${fields.join(", ")}}` : `struct(${fields.join(", ")})`;
}

/** A cell of a unit test's row as a value of the column's type, read as the warehouse's adapter reads it. */
export function typedCellIn(warehouse: WarehouseName, cell: Value, type: string): string {
  const lower = type.toLowerCase();
  const isCollection = Array.isArray(cell) || cell instanceof Dict;
  const isNested = NESTED_TYPES.some((kind) => lower.startsWith(kind));
  const cast = (sql: string): string => `cast(${sql} as ${lower.startsWith("varchar(") ? "varchar" : type})`;
  if (warehouse === "redshift" && isCollection) return `json_parse(${textIn(warehouse, dumpJson(cell))})`;
  if (warehouse === "snowflake" && isCollection) return cast(`parse_json(${textIn(warehouse, dumpJson(cell))})`);
  if (warehouse === "bigquery" && lower === "json" && cell !== null)
    return `parse_json(${textIn(warehouse, typeof cell === "string" ? cell : dumpJson(cell))})`;
  // There the text for an array or a struct is SQL, such as `struct(1 as id)`.
  const takesSql = isNested && (warehouse === "bigquery" || warehouse === "databricks");
  if (takesSql && typeof cell === "string") return cast(cell);
  if (takesSql && warehouse === "bigquery" && Array.isArray(cell) && cell.length > 0) {
    const element = type.slice("array<".length, -1);
    return `[${cell.map((item) => typedCellIn(warehouse, item, element)).join(", ")}]`;
  }
  return cast(literalOf(warehouse, cell));
}
