import type { Connection } from "../../database/types.ts";
import type { StoredRelation } from "../../run/warehouse.ts";
import { type Literal, type Query, rewrite, type SqlNode } from "../../sql/index.ts";
import { qualifiedName, quoteName, quoteText } from "../../sql/quoting.ts";
import type { Replayer } from "../replay.ts";
import { sqlReading } from "../trees.ts";
import { CLOCKS, isWrittenTime, makesUuid, readsClock, UUID_MAKERS } from "./sources.ts";

const SEEDED_UUID = "overlay(overlay(md5(random()::text) placing '4' from 13) placing '8' from 17)::uuid";

export interface StandIn {
  readonly name: string;
  readonly type: string;
  readonly volatility: "stable" | "volatile";
  /** The SQL of what it returns. */
  readonly value: string;
}

/** What replaces each function that reads the clock or makes a uuid. `time` is the SQL of the moment. */
export function standInsAt(time: string): StandIn[] {
  return [
    ...[...CLOCKS].map(([name, type]): StandIn => ({ name, type, volatility: "stable", value: `${time}::${type}` })),
    ...UUID_MAKERS.map((name): StandIn => ({ name, type: "uuid", volatility: "volatile", value: SEEDED_UUID })),
  ];
}

function standIns(schema: string, moment: Date): string[] {
  const define = ({ name, type, volatility, value }: StandIn): string =>
    `create function ${qualifiedName(schema, name)}() returns ${type} ${volatility} language sql as ${quoteText(`select ${value}`)}`;
  const time = `${quoteText(moment.toISOString())}::timestamptz`;
  return [`create schema ${schema}`, ...standInsAt(time).map(define)];
}

/** A call keeps its name, which its column may take. */
function pinned(node: SqlNode, schema: string, moment: Date): SqlNode {
  if (isWrittenTime(node)) {
    const time: Literal = { kind: "literal", type: "string", value: moment.toISOString() };
    return node.kind === "cast" ? { ...node, operand: time } : time;
  }
  if (node.kind === "table" && node.sample)
    return {
      ...node,
      sample: { ...node.sample, seed: node.sample.seed ?? { kind: "call", name: "random", args: [] } },
    };
  if (node.kind !== "call" || !(readsClock(node) || makesUuid(node))) return node;
  const [precision] = node.args;
  const call: SqlNode = { kind: "call", schema, name: node.name, args: [] };
  if (precision?.kind !== "literal") return call;
  const type = { name: CLOCKS.get(node.name) ?? "", modifiers: [precision.value], isArray: false };
  return { kind: "cast", operand: call, type };
}

/** One outcome of all that is left to chance: a time, a stream of random numbers, and an order for the rows of each table. */
export class Draw {
  private schema: Promise<string> | undefined;

  constructor(
    private readonly replayer: Replayer,
    private readonly moment: Date,
    /** The second draw has other numbers than the first, and the opposite order. */
    private readonly turn: "first" | "second",
  ) {}

  /** A table of what the query gives in this draw, unless it cannot run so. `inputs` stand in for tables that it reads. */
  async run(
    connection: Connection,
    query: Query,
    inputs: ReadonlyMap<string, StoredRelation>,
  ): Promise<StoredRelation | undefined> {
    this.schema ??= this.install(connection);
    const schema = await this.schema;
    const sql = sqlReading(
      rewrite(query, (node) => pinned(node, schema, this.moment)),
      inputs,
    );
    // Through the search path, the user's own functions call the stand-ins too.
    const path = `${quoteText(`${quoteName(schema)}, pg_catalog, `)} || current_setting('search_path')`;
    const setUp = `select set_config('search_path', ${path}, true), setseed(${this.turn === "first" ? 0.25 : 0.75})`;
    return sql === undefined ? undefined : this.replayer.table(connection, this.ordered(sql), setUp);
  }

  /** A table of the SQL's rows in this draw's order. */
  copy(connection: Connection, sql: string): Promise<StoredRelation | undefined> {
    return this.replayer.table(connection, this.ordered(sql));
  }

  /** A hash of the first column: no sort key agrees with it by luck, and a change to other columns leaves it be. */
  private ordered(sql: string): string {
    const text = `row(input.*)::text collate "C"`;
    const direction = this.turn === "first" ? "asc" : "desc";
    return `select * from (${sql}) input order by md5(rtrim(split_part(${text}, ',', 1), ')')) ${direction}, ${text} ${direction}`;
  }

  private async install(connection: Connection): Promise<string> {
    const schema = this.replayer.newSchema();
    await connection.query(standIns(schema, this.moment).join(";\n"));
    return schema;
  }
}
