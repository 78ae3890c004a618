import { createHash } from "node:crypto";
import type { Connection } from "../database/types.ts";
import type { Expression, WarehouseName } from "../sql/index.ts";
import type { NodeSession } from "./session.ts";

const POSTGRES_DRAWS = ["random", "tablesample", "uuidv4", "uuid_generate_v4"];
const WAREHOUSE_DRAWS = ["rand", "sample", "uuid", "uniform", "shuffle"];

/** A quick look that spares other SQL the parser and a seed. It errs towards yes. */
export function mayDraw(sql: string, warehouse?: WarehouseName): boolean {
  const text = sql.toLowerCase();
  return (warehouse ? WAREHOUSE_DRAWS : POSTGRES_DRAWS).some((word) => text.includes(word));
}

const UUID_MAKERS = ["gen_random_uuid", "uuidv4", "uuid_generate_v4"];

/** The SQL with a seed for each `tablesample`, and with UUIDs from `random()`: `setseed` reaches neither. */
async function seedable(sql: string, seed: number): Promise<string> {
  const { emit, isSameTree, loadParser, nodesIn, rewrite } = await import("../sql/index.ts");
  const parser = await loadParser();
  const query = parser.query(sql);
  if (!query || nodesIn(query).some(({ kind }) => kind === "opaque")) return sql;
  const repeatable: Expression = { kind: "literal", type: "number", value: String(seed) };
  const seeded = rewrite(query, (node) => {
    if (node.kind === "table" && node.sample)
      return { ...node, sample: { ...node.sample, seed: node.sample.seed ?? repeatable } };
    const makesUuid = node.kind === "call" && UUID_MAKERS.includes(node.name);
    return (makesUuid && parser.expression("md5(random()::text)::uuid")) || node;
  });
  return isSameTree(query, seeded) ? sql : emit(seeded);
}

const seedOf = (name: string): number => createHash("sha256").update(name).digest().readUInt16BE();

/** Does the work with the random numbers that belong to the name. */
export async function withSeed<T>(connection: Connection, name: string, work: () => Promise<T>): Promise<T> {
  await connection.query(`select setseed(${seedOf(name) / 2 ** 16})`);
  try {
    return await work();
  } finally {
    // Models that use the connection later must not all draw the same numbers. A failed transaction refuses this.
    await connection.query(`select setseed(${Math.random()})`).catch(() => {});
  }
}

/** Runs a test's SQL with the same draw of chance each time, so that one commit always gets one result. */
export async function withOneDraw<T>(
  { connection, warehouse }: NodeSession,
  test: { readonly name: string; readonly sql: string },
  work: (sql: string) => Promise<T>,
): Promise<T> {
  if (!mayDraw(test.sql, warehouse)) return work(test.sql);
  // A translation takes all its chance from `random()`.
  const sql = warehouse ? test.sql : await seedable(test.sql, seedOf(test.name));
  return withSeed(connection, test.name, () => work(sql));
}
