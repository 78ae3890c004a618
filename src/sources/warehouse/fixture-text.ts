import type { Dialect } from "../../dialects/dialect.ts";
import { isNested, kindOf, shapeOf, type Type } from "../../dialects/types.ts";
import { swappedCase } from "../../sql/index.ts";
import { quoteIn } from "../../sql/stored-names.ts";
import type { Rows } from "../rows/sql.ts";
import { partTypesOf } from "../schema/parts.ts";
import type { SourceTable } from "../schema/tables.ts";
import type { WarehouseTypes } from "./schema.ts";

/** Writes generated rows in a warehouse's SQL. */
class FixtureWriter {
  constructor(private readonly dialect: Dialect) {}

  name(stored: string): string {
    const { name } = this.dialect;
    return quoteIn(name, name === "snowflake" ? swappedCase(stored) : stored);
  }

  cell(cell: string | null, type: Type): string {
    return this.value(cell !== null && (isNested(type) || type === "json") ? JSON.parse(cell) : cell, type, cell);
  }

  private text(value: string): string {
    return this.dialect.name === "duckdb"
      ? `'${value.replaceAll("'", "''")}'`
      : `'${value.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
  }

  private value(value: unknown, type: Type, written: string | null = JSON.stringify(value)): string {
    const { name } = this.dialect;
    const cast = (sql: string): string => `cast(${sql} as ${this.dialect.nameOf(type)})`;
    if (value === null || value === undefined || type === "geography") return cast("null");
    if (type === "json") {
      const json = this.text(written ?? "null");
      return name === "duckdb" ? cast(json) : `${name === "redshift" ? "json_parse" : "parse_json"}(${json})`;
    }
    if (isNested(type)) return this.nested(value as object, type, cast);
    if (type === "bool" || (type === "int" && name === "bigquery")) return String(value);
    return type === "text" ? this.text(String(value)) : cast(this.text(String(value)));
  }

  private nested(value: object, type: Type, cast: (sql: string) => string): string {
    const { name } = this.dialect;
    const [first = "text", second = "text"] = shapeOf(type).parts.map((part) => part.type);
    const list = (items: string[]): string =>
      name === "databricks" ? `array(${items.join(", ")})` : `[${items.join(", ")}]`;
    if (name === "snowflake") return cast(`parse_json(${this.text(JSON.stringify(value))})`);
    if (kindOf(type) === "array") {
      const items = Object.values(value).map((item) => this.value(item, first));
      return items.length > 0 ? list(items) : cast(list([]));
    }
    if (kindOf(type) === "map") {
      const [keys, values] = [
        Object.keys(value).map((key) => this.value(key, first)),
        Object.values(value).map((item) => this.value(item, second)),
      ];
      return cast(`${name === "databricks" ? "map_from_arrays" : "map"}(${list(keys)}, ${list(values)})`);
    }
    const fields = [...partTypesOf(type)].map(([key, own]) => [key, this.value(Reflect.get(value, key), own)] as const);
    if (name === "duckdb") return `{${fields.map(([key, sql]) => `${this.text(key)}: ${sql}`).join(", ")}}`;
    return `struct(${fields.map(([key, sql]) => `${sql} as ${this.name(key)}`).join(", ")})`;
  }
}

export function fixtureSql(types: WarehouseTypes, { columns }: SourceTable, rows: Rows): string {
  const writer = new FixtureWriter(types.dialect);
  const [first = [], ...others] = rows.map((row) =>
    columns.map((column, place) => writer.cell(row[place] ?? null, types.typeOf(column))),
  );
  const named = columns.map(({ name }, place) => `  ${first[place]} as ${writer.name(name)}`);
  return `${[`select\n${named.join(",\n")}`, ...others.map((row) => `select ${row.join(", ")}`)].join("\nunion all ")}\n`;
}
