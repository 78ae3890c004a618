import { DEFAULT_SCHEMA } from "../../compile/invocation.ts";
import type { Database } from "../../database/types.ts";
import { nodesIn, type Query, type StoredTable, storedType, type TableRef } from "../../sql/index.ts";
import { qualifiedName } from "../../sql/quoting.ts";
import { describeTables } from "../rows/tables.ts";

export const idOf = ({ schema = DEFAULT_SCHEMA, name }: TableRef): string => qualifiedName(schema, name);

export const tablesIn = (query: Query): TableRef[] => nodesIn(query).filter((node) => node.kind === "table");

/** The columns of the database's tables, each asked for once. */
export class Tables {
  private readonly known = new Map<string, StoredTable | undefined>();

  constructor(private readonly database: Database) {}

  async load(ids: readonly string[]): Promise<void> {
    const wanted = ids.filter((id) => !this.known.has(id));
    if (wanted.length === 0) return;
    const found = await this.database.withConnection((connection) => describeTables(connection, wanted));
    for (const id of wanted) {
      const columns = found.get(id)?.columns.map(({ name, bareType }) => ({ name, type: storedType(bareType) }));
      this.known.set(id, columns && { id, columns });
    }
  }

  get(id: string | undefined): StoredTable | undefined {
    return this.known.get(id ?? "");
  }
}
