import type { Database } from "../../database/types.ts";
import { qualifiedName, quoteName, quoteText } from "../../sql/quoting.ts";
import type { StoredRelation } from "../warehouse.ts";
import { isRelation, type SchemaObject } from "./objects.ts";

/** Each move takes locks until its statement ends, and a server has only so many. */
const MOVES_AT_ONCE = 100;

type Movable = StoredRelation | SchemaObject;

let stashes = 0;

function move(item: Movable, from: string, to: string): string {
  // A hook may have dropped an object, by dropping what it rests on.
  if (!("address" in item) || isRelation(item))
    return `alter table if exists ${qualifiedName(from, item.name)} set schema ${quoteName(to)}`;
  // A function is named by its parameters' types, which may have moved too, so Postgres spells the name.
  const statement = `format('alter %s %s set schema %I', replace(type, ' object', ''), identity, ${quoteText(to)})`;
  const lookUp = `select ${statement} from pg_catalog.pg_depend, pg_catalog.pg_identify_object(classid, objid, 0)
    where (classid, objid) = ${item.address} and refclassid = 'pg_namespace'::regclass and deptype = 'n'`;
  return `do ${quoteText(`begin execute coalesce((${lookUp}), 'select'); end`)}`;
}

/** Schemas beside the project's, one for each of those, where objects wait. A view keeps reading what it was made with. */
export class Stash {
  private readonly schemas = new Map<string, string>();
  private readonly prefix = `dbt_gate_stash_${++stashes}`;

  constructor(private readonly database: Database) {}

  nameOf({ schema, name }: StoredRelation): string {
    return qualifiedName(this.schemaFor(schema), name);
  }

  /** Makes room for these, so that they can also be created right here. */
  reserve(items: readonly StoredRelation[]): Promise<void> {
    return this.run(creating(items.map(({ schema }) => this.schemaFor(schema))));
  }

  put(items: readonly Movable[]): Promise<void> {
    return this.run([
      ...creating(items.map(({ schema }) => this.schemaFor(schema))),
      ...items.map((item) => move(item, item.schema, this.schemaFor(item.schema))),
    ]);
  }

  restore(items: readonly Movable[]): Promise<void> {
    return this.run([
      ...creating(items.map(({ schema }) => schema)),
      ...items.map((item) => move(item, this.schemaFor(item.schema), item.schema)),
    ]);
  }

  /** Drops the stash with all that is still in it. */
  drop(): Promise<void> {
    return this.run([...this.schemas.values()].map((schema) => `drop schema if exists ${quoteName(schema)} cascade`));
  }

  private schemaFor(schema: string): string {
    const known = this.schemas.get(schema) ?? `${this.prefix}_${this.schemas.size + 1}`;
    this.schemas.set(schema, known);
    return known;
  }

  private async run(statements: readonly string[]): Promise<void> {
    for (let start = 0; start < statements.length; start += MOVES_AT_ONCE) {
      await this.database.withConnection((connection) =>
        connection.query(statements.slice(start, start + MOVES_AT_ONCE).join(";\n")),
      );
    }
  }
}

function creating(schemas: readonly string[]): string[] {
  return [...new Set(schemas)].map((schema) => `create schema if not exists ${quoteName(schema)}`);
}
