import type { WarehouseName } from "../../sql/dialect.ts";
import { qualifiedName, quoteName } from "../../sql/quoting.ts";
import { storedTable } from "../../sql/stored-names.ts";
import type { TableName } from "../../sql/tree.ts";

/** What the names of tables mean in one session. */
export class Names {
  /** The SQL names of temporary tables that have a schema. Postgres's have none, so these are plain ones until the end. */
  readonly sessionTables = new Set<string>();
  /** The schema of bare names, after `use schema`. */
  defaultSchema: string | undefined;
  private readonly temporaries = new Set<string>();

  constructor(private readonly warehouse: WarehouseName) {}

  get hasTemporaries(): boolean {
    return this.temporaries.size > 0;
  }

  /** Nothing for a bare name that Postgres is to look up. */
  schemaOf(table: TableName): string | undefined {
    const { schema } = storedTable(this.warehouse, table);
    return schema ?? (this.temporaries.has(table.name) ? undefined : this.defaultSchema);
  }

  sqlOf(table: TableName): string {
    const schema = this.schemaOf(table);
    return schema === undefined ? quoteName(table.name) : qualifiedName(schema, table.name);
  }

  addTemporary(table: TableName): { sql: string; isTemporary: boolean } {
    const isTemporary = table.schema === undefined && table.database === undefined;
    if (isTemporary) this.temporaries.add(table.name);
    else this.sessionTables.add(this.sqlOf(table));
    return { sql: isTemporary ? `pg_temp.${quoteName(table.name)}` : this.sqlOf(table), isTemporary };
  }
}
