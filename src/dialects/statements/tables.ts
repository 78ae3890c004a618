import { UnsupportedSql } from "../../sql/errors.ts";
import type { TableName } from "../../sql/tree.ts";
import type { WarehouseParser } from "../../sql/warehouse/parser.ts";
import { type Text, text } from "./text.ts";

/** The table that a name means, by the warehouse parser's rules for quotes and parts. */
export function tableNamed(parser: WarehouseParser, name: Text): TableName {
  const plain = name.read(parser.qualifiedName);
  if (plain) return plain;
  const written = text`select 1 from ${name}`;
  const query = written.read((sql) => parser.query(sql));
  const [table] = query.kind === "select" ? query.from : [];
  if (table?.kind === "table") return table;
  throw new UnsupportedSql("This name of a table cannot be translated.", name.originOf(0));
}
