import type { Dialect } from "../../dialects/dialect.ts";
import { isNested, type Type } from "../../dialects/types.ts";
import { memoized } from "../../memoized.ts";
import { type Fact, factsByColumn, factsOf } from "../facts/fact.ts";
import { partOf } from "../schema/parts.ts";
import type { Schema } from "../schema/schema.ts";
import { columnsIn, isInferred, type SourceColumn, type SourceTable } from "../schema/tables.ts";
import { type TypeGroup, typeGroupsOf } from "../schema/types.ts";
import { rankedTypes } from "./choice.ts";
import { DEEPEST, type Peers, WarehouseTypes } from "./schema.ts";

/** The groups of columns and parts that must have one type. Structs of one type have the same fields, which do too. */
function groupsOf(tables: readonly SourceTable[], facts: readonly Fact[]): Map<TypeGroup, string[]> {
  const parts = factsOf(facts, "part");
  const read = factsByColumn(parts);
  const all = new Set([
    ...columnsIn(tables),
    ...parts.flatMap(({ columns, key }) => columns.map((one) => partOf(one, key))),
  ]);
  const known = facts.filter(({ kind }) => kind === "type" || kind === "same-type" || kind === "time-of-day");
  for (let depth = 0; ; depth++) {
    const groups = typeGroupsOf([...all], known);
    const keys = new Map<TypeGroup, string[]>();
    const count = known.length;
    for (const group of new Set(groups.values())) {
      const own = [...new Set(group.columns.flatMap((column) => read.get(column) ?? []).map(({ key }) => key))];
      keys.set(group, own);
      for (const key of own) {
        const columns = group.columns.map((column) => partOf(column, key));
        const together = new Set(columns.filter(isInferred).map((column) => groups.get(column)));
        if (together.size <= 1 && !together.has(undefined)) continue;
        for (const column of columns) all.add(column);
        known.push({ kind: "same-type", columns, onBase: true });
      }
    }
    if (known.length === count || depth === DEEPEST) return keys;
  }
}

/** The tables, with a warehouse's type for each column that declares none. */
export function inferWarehouseTypes(dialect: Dialect, tables: readonly SourceTable[], facts: readonly Fact[]): Schema {
  const demands = factsByColumn(facts.filter(({ kind }) => kind === "meets" || kind === "taken" || kind === "part"));
  const rankedFor = memoized((group: TypeGroup) =>
    rankedTypes(dialect, group, [...new Set(group.columns.flatMap((column) => demands.get(column) ?? []))]),
  );
  const peers = new Map<SourceColumn, Peers>();
  for (const [group, keys] of groupsOf(tables, facts)) {
    const columns = group.columns.filter(isInferred);
    const entry = { columns, keys, ranked: () => rankedFor(group) };
    for (const column of columns) peers.set(column, entry);
  }
  // A warehouse joins a text to a number, so columns that meet may have contracts that differ. A column's first counts.
  const contracted = new Map<SourceColumn, Type>();
  for (const { columns, type, isExact, onBase } of factsOf(facts, "meets").reverse())
    if (isExact && onBase && !isNested(type))
      for (const column of columns.filter(isInferred)) contracted.set(column, type);
  const differing = [...contracted].filter(([column, type]) => peers.get(column)?.ranked()[0] !== type);
  return { tables, inferred: new Map(), warehouse: new WarehouseTypes(dialect, peers, new Map(differing)) };
}
