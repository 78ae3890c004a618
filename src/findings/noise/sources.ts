import { type Call, isBuiltIn, isQuery, isVolatile, nodesIn, type Query, type SqlNode } from "../../sql/index.ts";

/** What can make two runs of one query differ. A `function` is the user's own, which may read the clock or chance. */
export type NoiseKind = "clock" | "chance" | "order" | "function";

/** The built-in functions that read the clock, each with its type. */
export const CLOCKS: ReadonlyMap<string, string> = new Map([
  ["now", "timestamptz"],
  ["current_timestamp", "timestamptz"],
  ["transaction_timestamp", "timestamptz"],
  ["statement_timestamp", "timestamptz"],
  ["clock_timestamp", "timestamptz"],
  ["localtimestamp", "timestamp"],
  ["current_time", "timetz"],
  ["localtime", "time"],
  ["current_date", "date"],
  ["timeofday", "text"],
]);
/** Postgres's and uuid-ossp's makers of a new uuid, which `setseed` does not reach. */
export const UUID_MAKERS = [
  "gen_random_uuid",
  "uuidv4",
  "uuidv7",
  "uuid_generate_v1",
  "uuid_generate_v1mc",
  "uuid_generate_v4",
];
/** The functions that tell tied rows apart, beside the aggregates that make lists. */
const POSITIONAL = [
  "row_number",
  "ntile",
  "lag",
  "lead",
  "first_value",
  "last_value",
  "nth_value",
  "any_value",
  "xmlagg",
];

export const readsClock = (call: Call): boolean => CLOCKS.has(call.name) && isBuiltIn(call);
export const makesUuid = ({ name, args }: Call): boolean => UUID_MAKERS.includes(name) && args.length === 0;

/** Whether it is the time that a template wrote into the SQL during this run, or `'now'` in a cast. */
export function isWrittenTime(node: SqlNode): boolean {
  if (node.kind === "cast") return node.operand.kind === "literal" && node.operand.value.toLowerCase() === "now";
  if (node.kind !== "literal" || node.type !== "string" || node.value[13] !== ":") return false;
  const written = Date.parse(`${node.value.slice(0, 10)}T${node.value.slice(11, 19)}Z`);
  return written > performance.timeOrigin - 1000 && written <= Date.now();
}

function dependsOnOrder(node: SqlNode): boolean {
  if (isQuery(node))
    return Boolean(
      node.offset || (node.limit && !node.withTies) || (node.kind === "select" && node.distinctOn.length > 0),
    );
  if (node.kind === "subquery") return node.form === "array";
  if (node.kind !== "call") return false;
  return (
    POSITIONAL.includes(node.name) ||
    node.name.split("_").some((word) => word === "agg") ||
    node.over?.frame?.unit === "rows"
  );
}

/** The noise that one node adds. `immutable` has the names of the user's functions that can add none. */
export function noiseOf(node: SqlNode, immutable: ReadonlySet<string> = new Set()): NoiseKind | undefined {
  if (isWrittenTime(node)) return "clock";
  if (node.kind === "table") return node.sample && "chance";
  if (node.kind === "call") {
    if (readsClock(node) || (node.name === "age" && node.args.length === 1)) return "clock";
    if (isVolatile(node) || makesUuid(node)) return "chance";
    if (!isBuiltIn(node) && !immutable.has(node.name)) return "function";
  }
  return dependsOnOrder(node) ? "order" : undefined;
}

export function noiseIn(nodes: readonly SqlNode[], immutable?: ReadonlySet<string>): Set<NoiseKind> {
  return new Set(nodes.flatMap((node) => noiseOf(node, immutable) ?? []));
}

function sortKeyCount(query: Query): number {
  const keysOf = (node: SqlNode): readonly unknown[] => {
    if (isQuery(node)) return node.orderBy;
    if (node.kind === "subquery") return node.query.orderBy;
    return node.kind === "call"
      ? [node.orderBy ?? [], node.over?.partitionBy ?? [], node.over?.orderBy ?? []].flat()
      : [];
  };
  return nodesIn(query).filter(dependsOnOrder).flatMap(keysOf).length;
}

/** Whether the later query leaves more to the order of rows, as when a tie-break is dropped. */
export function losesSortKey(before: Query, after: Query): boolean {
  return nodesIn(after).some(dependsOnOrder) && sortKeyCount(after) < sortKeyCount(before);
}
