import { SqlError } from "../database/errors.ts";
import type { Connection, Database } from "../database/types.ts";
import type { StoredRelation } from "../run/warehouse.ts";
import { qualifiedName } from "../sql/quoting.ts";

export const nameOf = ({ schema, name }: StoredRelation): string => qualifiedName(schema, name);

/** Runs compiled SQL again, into relations that last until the comparison ends. */
export class Replayer {
  private readonly schemas: string[] = [];

  /** A table with the query's rows, unless Postgres refuses. `setUp` runs first, in the same transaction. */
  async table(connection: Connection, sql: string, setUp = ""): Promise<StoredRelation | undefined> {
    const schema = this.newSchema();
    try {
      // Statistics that arrive at a time of their own could change a plan, and with it the order of rows.
      await connection.query(
        `create schema ${schema}; ${setUp}; create table ${schema}.rows with (autovacuum_enabled = false) as (\n${sql}\n)`,
      );
      return { schema, name: "rows" };
    } catch (error) {
      if (error instanceof SqlError) return undefined;
      throw error;
    }
  }

  /** A view of the SQL, which stands in for an ephemeral model. */
  async view(connection: Connection, sql: string): Promise<StoredRelation> {
    const schema = this.newSchema();
    await connection.query(`create schema ${schema}; create view ${schema}.rows as (\n${sql}\n)`);
    return { schema, name: "rows" };
  }

  /** The name for a schema that goes when the rest does. */
  newSchema(): string {
    const schema = `dbt_gate_work_${this.schemas.length + 1}`;
    this.schemas.push(schema);
    return schema;
  }

  async remove(database: Database): Promise<void> {
    for (const schema of this.schemas)
      await database.withConnection((connection) => connection.query(`drop schema if exists ${schema} cascade`));
  }
}
