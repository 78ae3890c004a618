import type { Type } from "../dialects/types.ts";
import type { Value } from "../jinja/index.ts";
import type { RelationNode } from "../project/nodes.ts";
import type { CellType } from "./context/cell-type.ts";
import type { Column } from "./context/column.ts";

/** How an adapter's `Column` reads and writes types. The lists hold `dtype`s in lower case. */
export interface ColumnStyle {
  readonly className: string;
  readonly quoteMark: string;
  /** What `translate_type` gives, by the label in upper case. */
  readonly aliases: Readonly<Record<string, string>>;
  readonly strings: readonly string[];
  readonly decimals: readonly string[];
  readonly floats: readonly string[];
  readonly integers: readonly string[];
  /** The size of a string column that has none. */
  readonly unlimitedSize: number;
  /** Whether sizes stand apart from the `dtype`, which is then `NUMBER` and not `NUMBER(38,0)`. */
  readonly splitsSizes: boolean;
  /** Whether `numeric_type` leaves the precision and scale out. */
  readonly dropsPrecision?: boolean;
  /** A stored column, where its type's name does not say all. */
  describe?(name: string, type: Type, nameOf: (type: Type) => string): Column;
}

/** All in which dbt's adapters differ for a template, but for the names of relations. */
export interface AdapterTraits {
  /** What `target` has besides its name, type, database, schema and threads. */
  target(database: string, schema: string): Record<string, Value>;
  /** Sources of macros that hide the built-in ones. The first that has a macro wins. */
  readonly macros: readonly string[];
  readonly columns: ColumnStyle;
  /** The type of a seed's column, by what agate takes its cells for. */
  readonly seedTypes: Readonly<Record<CellType, string>>;
  readonly strategies: readonly string[];
  /** The types of constraint that refuse a row. */
  readonly constraints: readonly string[];
  /** The adapter's own materializations, each with the built-in one that leaves the same rows, if one does. */
  readonly materializations: Readonly<Record<string, string | null>>;
  /** Whether each statement commits by itself, so that a materialization need not call `adapter.commit()`. */
  readonly autocommits?: boolean;
  /** What `adapter` has besides the methods of all adapters. */
  readonly members: Readonly<Record<string, Value>>;
  /** A node's SQL as a query that needs no statement before it. `self` gives the node's relation. */
  standalone?(sql: string, node: RelationNode, self: () => string): string;
}

export const POSTGRES_ADAPTER: AdapterTraits = {
  target: (database) => ({
    dbname: database,
    host: "localhost",
    port: 5432,
    // The role has the name of its database, so a hook can grant to it.
    user: database,
    role: null,
    search_path: null,
  }),
  macros: [],
  columns: {
    className: "PostgresColumn",
    quoteMark: '"',
    aliases: { STRING: "TEXT" },
    strings: ["text", "character varying", "character", "varchar"],
    decimals: ["numeric", "decimal"],
    floats: ["real", "float4", "float", "double precision", "float8", "double"],
    integers: "smallint integer bigint smallserial serial bigserial int2 int4 int8 serial2 serial4 serial8".split(" "),
    unlimitedSize: 256,
    splitsSizes: true,
  },
  seedTypes: {
    Text: "text",
    Integer: "integer",
    Number: "float8",
    Boolean: "boolean",
    Date: "date",
    DateTime: "timestamp without time zone",
  },
  strategies: ["append", "delete+insert", "merge", "microbatch"],
  constraints: ["not_null", "unique", "primary_key", "foreign_key", "check", "custom"],
  materializations: {},
  members: {},
};
