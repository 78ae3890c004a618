import type { Database } from "../../database/types.ts";
import { memoized } from "../../memoized.ts";
import { inputsOf } from "../../project/inputs.ts";
import type { Node, RelationNode } from "../../project/nodes.ts";
import { isMicrobatch } from "../../run/materializations/microbatch.ts";
import { type StoredRelation, sqlName } from "../../run/warehouse.ts";
import type { Catalog, Query } from "../../sql/index.ts";
import { quoteName } from "../../sql/quoting.ts";
import { nameOf } from "../replay.ts";
import { describeTable, type Table, withoutClock } from "../rows/tables.ts";
import type { Draw } from "./draw.ts";
import type { UserFunctions } from "./functions.ts";
import { catalogOf, NO_NOISE, type NoiseMap, traceNoise } from "./lineage.ts";
import type { NoiseReach } from "./reach.ts";
import type { NoiseKind } from "./sources.ts";

/** A node's query on one side, and what it gives in the draw. */
export interface PinnedQuery {
  readonly query: Query;
  readonly catalog: Catalog;
  readonly functions: UserFunctions;
  readonly noise: NoiseMap;
  /** Absent when the query cannot run again. */
  readonly table: Table | undefined;
}

export interface Pinning {
  readonly database: Database;
  readonly draw: Draw;
  readonly startedAt: Date;
  /** The inputs that both sides share, by id. */
  readonly shared: Map<string, Promise<StoredRelation | undefined>>;
}

/** One side's noisy nodes, built again in one draw, each when it is first asked for. The side must be in place then. */
export class PinnedBuild {
  private readonly inputs = new Map<string, Promise<StoredRelation | undefined>>();

  constructor(
    private readonly pinning: Pinning,
    private readonly reach: NoiseReach,
    private readonly functions: UserFunctions,
  ) {}

  /** Nothing when the tree cannot hold the node's SQL. */
  async of(node: Node): Promise<PinnedQuery | undefined> {
    const [traced, replay] = [await this.trace(node), await this.replay(node)];
    return traced && { ...traced, table: replay && (await this.describe(nameOf(replay))) };
  }

  /** The table that the node's readers read in the draw. */
  inputOf(node: RelationNode): Promise<StoredRelation | undefined> {
    const { database, draw, startedAt, shared } = this.pinning;
    const isShared = this.reach.side.isShared(node);
    const make = async (): Promise<StoredRelation | undefined> => {
      const kinds = await this.reach.of(node);
      const replay = (isShared ? kinds.has("chance") : kinds.size > 0) ? await this.replay(node) : undefined;
      const built = await this.describe(sqlName(node.relation));
      // A snapshot or a hook adds columns that the query does not give.
      if (replay && (await this.describe(nameOf(replay))).columns.length === built.columns.length) return replay;
      const values = built.columns.map((column) => `${withoutClock(column, startedAt)} as ${quoteName(column.name)}`);
      return database.withConnection((connection) => draw.copy(connection, `select ${values} from ${built.sql}`));
    };
    return memoized<string, Promise<StoredRelation | undefined>>(make, isShared ? shared : this.inputs)(node.id);
  }

  private describe(name: string): Promise<Table> {
    return this.pinning.database.withConnection((connection) => describeTable(connection, name));
  }

  private parentsOf(node: Node): RelationNode[] {
    return inputsOf(this.reach.side.project, node).relations.filter(({ kind }) => kind !== "function");
  }

  private readonly replay = memoized(async (node: Node): Promise<StoredRelation | undefined> => {
    const { database, draw } = this.pinning;
    const query = await this.reach.side.queryOf(node);
    // A microbatch model's SQL is only its last batch.
    if (!query || isMicrobatch(node)) return undefined;
    const inputs = new Map<string, StoredRelation>();
    for (const parent of this.parentsOf(node)) {
      const input = await this.inputOf(parent);
      if (input) inputs.set(sqlName(parent.relation), input);
    }
    return database.withConnection((connection) => draw.run(connection, query, inputs));
  });

  private readonly trace = memoized(async (node: Node): Promise<Omit<PinnedQuery, "table"> | undefined> => {
    const { functions } = this;
    const query = await this.reach.side.queryOf(node);
    if (!query) return undefined;
    const inputs = new Map<string, NoiseMap>();
    for (const parent of this.parentsOf(node)) inputs.set(sqlName(parent.relation), await this.passedOn(parent));
    const catalog = await this.pinning.database.withConnection((connection) => catalogOf(connection, query));
    return { query, catalog, functions, noise: traceNoise(query, catalog, inputs, functions.immutable) };
  });

  /** The node's noise as its readers get it. What a function gave is then only a value, like any that chance gives. */
  private async passedOn(node: Node): Promise<NoiseMap> {
    const reaching = await this.reach.of(node);
    const noise = reaching.size > 0 ? (await this.trace(node))?.noise : undefined;
    if (!noise) return NO_NOISE;
    const passed = (kinds: Iterable<NoiseKind>): Set<NoiseKind> =>
      new Set([...kinds].filter((kind) => reaching.has(kind)).map((kind) => (kind === "function" ? "chance" : kind)));
    return { ofRows: passed(noise.ofRows), ofValues: (name) => passed(noise.ofValues(name) ?? reaching) };
  }
}
