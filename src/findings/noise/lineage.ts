import type { Connection } from "../../database/types.ts";
import { storedTables } from "../../lineage/stored-tables.ts";
import { bind, type Catalog, type Dependencies, Lineage, nodesIn, type Query } from "../../sql/index.ts";
import { tableName } from "../trees.ts";
import { type NoiseKind, noiseIn } from "./sources.ts";

/** The noise that feeds an output. */
export interface NoiseMap {
  /** What has a say in which rows there are, and so in every column. */
  readonly ofRows: ReadonlySet<NoiseKind>;
  /** What has a say in the column's value in a given row. Nothing for a column that the query does not give. */
  ofValues(name: string): ReadonlySet<NoiseKind> | undefined;
}

const NONE: ReadonlySet<NoiseKind> = new Set();
export const NO_NOISE: NoiseMap = { ofRows: NONE, ofValues: () => NONE };

export function feeding(noise: NoiseMap, name: string): NoiseKind[] {
  return [...noise.ofRows, ...(noise.ofValues(name) ?? [])];
}

/** The tables that the query reads, as they are in place. The id of each is its SQL name. */
export async function catalogOf(connection: Connection, query: Query): Promise<Catalog> {
  const names = nodesIn(query).flatMap((node) => (node.kind === "table" ? tableName(node) : []));
  const tables = await storedTables(connection, names);
  return (table) => tables.get(tableName(table));
}

/** Follows noise from the query's own calls and clauses, and from its `inputs`, to its output. */
export function traceNoise(
  query: Query,
  catalog: Catalog,
  inputs: ReadonlyMap<string, NoiseMap>,
  immutable: ReadonlySet<string>,
): NoiseMap {
  const binding = bind(query, catalog);
  const lineage = new Lineage(binding);
  const kindsOn = ({ nodes, values, filters }: Dependencies): Set<NoiseKind> =>
    new Set([
      ...noiseIn(nodes, immutable),
      ...[...values, ...filters].flatMap(({ table, name }) => [...(inputs.get(table)?.ofValues(name) ?? [])]),
      ...nodes.flatMap((node) => (node.kind === "table" ? [...(inputs.get(tableName(node))?.ofRows ?? [])] : [])),
    ]);
  const columns = new Map(binding.output.columns.map((column) => [column.name, column]));
  const known = new Map<string, ReadonlySet<NoiseKind>>();
  return {
    ofRows: kindsOn(lineage.ofRows()),
    ofValues(name) {
      const column = columns.get(name);
      if (column && !known.has(name)) known.set(name, kindsOn(lineage.ofColumn(column)));
      return known.get(name);
    },
  };
}
