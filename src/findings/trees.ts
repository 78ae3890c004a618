import { DEFAULT_SCHEMA } from "../compile/invocation.ts";
import { emit, loadParser, type Query, rewrite, type SqlNode, type TableRef, UnreadableSql } from "../sql/index.ts";
import { qualifiedName } from "../sql/quoting.ts";

/** Parses each text once. The parser loads with the first. */
export class Trees {
  private readonly known = new Map<string, Query | undefined>();

  /** Nothing for SQL that the tree cannot hold. */
  async of(sql: string | undefined): Promise<Query | undefined> {
    if (sql === undefined) return undefined;
    const parser = await loadParser();
    if (!this.known.has(sql)) this.known.set(sql, parser.query(sql));
    return this.known.get(sql);
  }
}

/** In the form that `sqlName` gives. */
export function tableName({ schema = DEFAULT_SCHEMA, name }: Pick<TableRef, "schema" | "name">): string {
  return qualifiedName(schema, name);
}

type Redirects = ReadonlyMap<string, Pick<TableRef, "schema" | "name">>;

/** The query with other tables for some that it names in full, as `ref()` does. */
export function reading(query: Query, tables: Redirects): Query {
  return rewrite(query, (node): SqlNode => {
    if (node.kind === "table" && node.schema !== undefined) {
      const other = tables.get(tableName(node));
      const alias = node.alias ?? { name: node.name, columns: [] };
      return other ? { ...node, ...other, database: undefined, alias } : node;
    }
    if (node.kind !== "column" && node.kind !== "star") return node;
    // `public.orders.id` becomes `orders.id`, which the alias above answers to.
    const [name = "", schema] = node.qualifier.toReversed();
    return schema !== undefined && tables.has(tableName({ schema, name })) ? { ...node, qualifier: [name] } : node;
  });
}

/** The SQL of that query. Nothing when it cannot be written. */
export function sqlReading(query: Query, tables: Redirects): string | undefined {
  try {
    return emit(reading(query, tables));
  } catch (error) {
    if (error instanceof UnreadableSql) return undefined;
    throw error;
  }
}
