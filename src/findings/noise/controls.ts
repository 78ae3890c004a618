import type { Connection } from "../../database/types.ts";
import type { StoredRelation } from "../../run/warehouse.ts";
import { nodesIn, type Query } from "../../sql/index.ts";
import { nameOf, type Replayer } from "../replay.ts";
import { areAlike } from "../rows/measure.ts";
import { describeTable, narrowed, type Table } from "../rows/tables.ts";
import { tableName } from "../trees.ts";
import { Draw } from "./draw.ts";
import { readUserFunctions } from "./functions.ts";
import { catalogOf, feeding, traceNoise } from "./lineage.ts";

/** Runs a query in two opposite draws, on the tables that are in place, to see what noise really moves. */
export class Controls {
  constructor(
    private readonly replayer: Replayer,
    private readonly startedAt: Date,
  ) {}

  /** The columns that differ from run to run, or `"rows"` when even the number of rows does. */
  async unsteady(connection: Connection, query: Query): Promise<readonly string[] | "rows"> {
    const catalog = await catalogOf(connection, query);
    const noise = traceNoise(query, catalog, new Map(), (await readUserFunctions(connection)).immutable);
    // Two draws may miss a rare event, such as `random() < 0.01`.
    if (noise.ofRows.has("chance")) return "rows";
    const tables = nodesIn(query).flatMap((node) =>
      node.kind === "table" && node.schema && catalog(node) ? tableName(node) : [],
    );
    const early = await this.run(connection, new Draw(this.replayer, this.startedAt, "first"), query, tables);
    const late = early && (await this.run(connection, new Draw(this.replayer, new Date(), "second"), query, tables));
    if (!early || !late) return [];
    const agreeOn = (names: readonly string[]): Promise<boolean> =>
      areAlike(
        connection,
        narrowed(early, (name) => names.includes(name)),
        late,
      );
    const names = early.columns.map(({ name }) => name);
    const candidates = names.filter((name) => !feeding(noise, name).includes("chance"));
    if (await agreeOn(candidates)) return names.filter((name) => !candidates.includes(name));
    if (!(await agreeOn([]))) return "rows";
    // A row number has the same values in both, but beside other rows. Coming last, it is the one to go.
    const isFed = (name: string): number => Number(Boolean(noise.ofValues(name)?.size));
    const steady: string[] = [];
    for (const name of candidates.sort((left, right) => isFed(left) - isFed(right)))
      if (await agreeOn([...steady, name])) steady.push(name);
    return names.filter((name) => !steady.includes(name));
  }

  private async run(
    connection: Connection,
    draw: Draw,
    query: Query,
    tables: readonly string[],
  ): Promise<Table | undefined> {
    const inputs = new Map<string, StoredRelation>();
    for (const table of new Set(tables)) {
      const copy = await draw.copy(connection, `table ${table}`);
      if (copy) inputs.set(table, copy);
    }
    const result = await draw.run(connection, query, inputs);
    return result && describeTable(connection, nameOf(result));
  }
}
