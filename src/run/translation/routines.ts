import type { Connection } from "../../database/types.ts";
import { ROUTINE_SCHEMA, type Routine } from "../../dialects/rules/routines.ts";

/** Any number that no other advisory lock has. */
const LOCK = 7_240_315_866;

/** Puts the routines that translated SQL needs into the database, through one connection. */
export class Installer {
  /** Those that the open transaction made, which go again if it is rolled back. */
  private readonly uncommitted = new Set<string>();

  constructor(
    private readonly connection: Connection,
    /** The names of those that every connection can see. */
    private readonly installed: Set<string>,
    private readonly isInTransaction: () => boolean,
  ) {}

  async install(routines: readonly Routine[]): Promise<void> {
    const missing = routines.filter(({ name }) => !this.installed.has(name) && !this.uncommitted.has(name));
    if (missing.length === 0) return;
    const isInTransaction = this.isInTransaction();
    // Two transactions that make the same object would collide, so the second waits and then replaces it.
    await this.connection.query(
      [
        ...(isInTransaction ? [] : ["set transaction read write"]),
        `select pg_catalog.pg_advisory_xact_lock(${LOCK})`,
        // Only a new lock on a table makes Postgres look at what others committed during the wait.
        "select from pg_catalog.pg_conversion limit 0",
        `create schema if not exists ${ROUTINE_SCHEMA}`,
        ...missing.map(({ definition }) => definition),
      ].join(";\n"),
    );
    for (const { name } of missing) (isInTransaction ? this.uncommitted : this.installed).add(name);
  }

  endTransaction(isCommitted: boolean): void {
    if (isCommitted) for (const name of this.uncommitted) this.installed.add(name);
    this.uncommitted.clear();
  }
}
