import type { TableRef } from "../../sql/index.ts";
import { qualifiedName } from "../../sql/quoting.ts";
import { PRIVATE_NAME } from "../settings.ts";
import { refuse } from "./allow-list.ts";
import { MOST_COLUMNS } from "./select.ts";
import type { Relation } from "./values.ts";

export interface Entry {
  relation: Relation;
  /** A view's rows are computed once, so neither it nor what it reads may change afterwards. */
  frozen: boolean;
}

const SYSTEM_COLUMNS = new Set(["tableoid", "xmin", "cmin", "xmax", "cmax", "ctid"]);

/** The schemas, tables and views under their real names. Whatever Postgres would refuse is outside the allow-list. */
export class Catalog {
  private readonly schemas = new Set(["public"]);
  private readonly entries = new Map<string, Entry>();

  addSchema(name: string, mayExist: boolean): void {
    if (/^(pg_|information_schema$)/.test(name) || (this.schemas.has(name) && !mayExist))
      refuse("creating this schema");
    this.schemas.add(name);
  }

  add(name: TableRef, entry: Entry): void {
    const names = new Set(entry.relation.columns.map((column) => column.name));
    if (names.size < entry.relation.columns.length || [...names].some((column) => SYSTEM_COLUMNS.has(column))) {
      refuse("a repeated or reserved column name");
    }
    if (names.size === 0 || names.size > MOST_COLUMNS) refuse(`${names.size} columns`);
    if (this.entries.has(this.keyOf(name))) refuse("creating a relation that exists");
    this.entries.set(this.keyOf(name), entry);
  }

  get(name: TableRef): Entry {
    return this.entries.get(this.keyOf(name)) ?? refuse(`the missing relation ${this.keyOf(name)}`);
  }

  private keyOf({ database = PRIVATE_NAME, schema = "public", name }: TableRef): string {
    if (database !== PRIVATE_NAME) refuse("another database");
    // A bare name is looked up in the system catalog first.
    if (!this.schemas.has(schema) || name.startsWith("pg_")) refuse("system catalogs and missing schemas");
    return qualifiedName(schema, name);
  }
}
