import { quoteName } from "../../sql/quoting.ts";
import type { StoredRelation, Warehouse } from "../warehouse.ts";
import { IS_PROJECT_SCHEMA, listObjects, type SchemaObject } from "./objects.ts";
import { Stash } from "./stash.ts";

const EMPTY_SCHEMAS = `
  select nspname from pg_catalog.pg_namespace where ${IS_PROJECT_SCHEMA} and nspname <> 'public' and not exists (
    select from pg_catalog.pg_depend where refclassid = 'pg_namespace'::regclass and refobjid = pg_namespace.oid)`;

/** Lets base and head take turns under the real names, so that both see the same `this`, schemas and catalog. */
export class Turns {
  private readonly head: Stash;
  private readonly base: Stash;
  /** The base's objects, as its last turn left them. */
  baseObjects: readonly SchemaObject[] = [];

  constructor(
    private readonly warehouse: Warehouse,
    /** What stays in place for both sides. */
    private readonly isShared: (object: SchemaObject) => boolean,
  ) {
    [this.head, this.base] = [new Stash(warehouse.database), new Stash(warehouse.database)];
  }

  /** The SQL name of a relation of the base while the head is in place. */
  baseName(relation: StoredRelation): string {
    return this.base.nameOf(relation);
  }

  /** The SQL name of a relation of the head during the base's turn. */
  headName(relation: StoredRelation): string {
    return this.head.nameOf(relation);
  }

  async asBase<T>(work: () => Promise<T>): Promise<T> {
    const headObjects = await this.ownObjects();
    await this.head.put(headObjects);
    await this.base.restore(this.baseObjects);
    await this.warehouse.survey();
    const result = await work();
    this.baseObjects = await this.ownObjects();
    await this.base.put(this.baseObjects);
    await this.head.restore(headObjects);
    await this.head.drop();
    await this.warehouse.survey();
    return result;
  }

  /** Drops the schemas that the other side has vacated, as a hook or `create_schema` may expect to make them. */
  dropEmptySchemas(except: readonly string[]): Promise<void> {
    return this.warehouse.database.withConnection(async (connection) => {
      const empty = (await connection.query(EMPTY_SCHEMAS)).rows.map(([name]) => name ?? "");
      const names = empty.filter((name) => !except.includes(name)).map(quoteName);
      if (names.length > 0) await connection.query(`drop schema ${names}`);
    });
  }

  dropBase(): Promise<void> {
    return this.base.drop();
  }

  private async ownObjects(): Promise<SchemaObject[]> {
    return (await listObjects(this.warehouse.database)).filter((object) => !this.isShared(object));
  }
}
