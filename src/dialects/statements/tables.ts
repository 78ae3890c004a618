import { UnsupportedSql } from "../../sql/errors.ts";
import type { Query, TableRef } from "../../sql/tree.ts";
import { type Text, text } from "./text.ts";

/** The table that a name means, by the warehouse parser's rules for quotes and parts. */
export function tableNamed(parser: { query(sql: string): Query }, name: Text): TableRef {
  const written = text`select 1 from ${name}`;
  const query = written.read((sql) => parser.query(sql));
  const [table] = query.kind === "select" ? query.from : [];
  if (table?.kind === "table") return table;
  throw new UnsupportedSql("This name of a table cannot be translated.", name.originOf(0));
}
