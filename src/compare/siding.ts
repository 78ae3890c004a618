import { qualifiedName, quoteName } from "../database/quoting.ts";
import type { Database } from "../database/types.ts";
import type { StoredRelation } from "../run/warehouse.ts";

/** Each move takes locks until its statement ends, and a server has only so many. */
const MOVES_AT_ONCE = 100;

/** A relation, or a function when it has `signature`. */
export interface Movable extends StoredRelation {
  readonly signature?: string;
}

function move({ signature }: Movable, name: string, schema: string): string {
  // A hook may have dropped a relation, by dropping what it reads.
  const what = signature === undefined ? `table if exists ${name}` : `function ${name}(${signature})`;
  return `alter ${what} set schema ${quoteName(schema)}`;
}

/** Schemas beside the project's, one for each of those, where relations wait. Views follow the tables that they read. */
export class Siding {
  private readonly schemas = new Map<string, string>();

  constructor(
    private readonly database: Database,
    private readonly prefix: string,
  ) {}

  nameOf({ schema, name }: StoredRelation): string {
    return qualifiedName(this.schemaFor(schema), name);
  }

  async moveIn(items: readonly Movable[]): Promise<void> {
    const schemas = [...new Set(items.map(({ schema }) => quoteName(this.schemaFor(schema))))];
    await this.run([
      ...schemas.map((schema) => `create schema if not exists ${schema}`),
      ...items.map((item) => move(item, qualifiedName(item.schema, item.name), this.schemaFor(item.schema))),
    ]);
  }

  moveOut(items: readonly Movable[]): Promise<void> {
    return this.run(items.map((item) => move(item, this.nameOf(item), item.schema)));
  }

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
