import { addTo } from "../../group.ts";
import { type Fact, type FactOf, factsByColumn, factsOf } from "../facts/fact.ts";
import { isMoment, type Kind, kindOfName } from "../kinds.ts";
import type { Schema } from "./schema.ts";
import { columnsIn, connected, declaredKind, isInferred, type SourceColumn, type SourceTable } from "./tables.ts";

/** How much one sign of a column's type counts. What the base needs outweighs what a change does with it. */
const WEIGHT = { hint: 1, cast: 10, needed: 1000, neededOnBase: 1_000_000 } as const;

function weightOf({ strength, onBase }: FactOf<"type">): number {
  const needed = onBase ? WEIGHT.neededOnBase : WEIGHT.needed;
  switch (strength) {
    case "hint":
    case "cast":
      return WEIGHT[strength];
    case "declared":
      return WEIGHT.needed;
    case "needed":
      return needed;
    case "decisive":
      return needed + 1;
    default:
      return WEIGHT.neededOnBase + 2;
  }
}

/** Columns that must have one type, and the facts about it. */
export interface TypeGroup {
  readonly columns: readonly SourceColumn[];
  readonly votes: readonly (readonly [type: Kind, weight: number])[];
  /** Whether the SQL reads a time of day, which a date does not have. */
  readonly hasTime: boolean;
}

export const isNeededOnBase = ({ votes }: TypeGroup): boolean =>
  votes.some(([, weight]) => weight >= WEIGHT.neededOnBase);

/** The group of each of the columns whose type is to be inferred. */
export function typeGroupsOf(all: readonly SourceColumn[], facts: readonly Fact[]): Map<SourceColumn, TypeGroup> {
  const peers = new Map<SourceColumn, SourceColumn[]>();
  for (const { columns } of factsOf(facts, "same-type")) {
    const [first, ...others] = columns as [SourceColumn, ...SourceColumn[]];
    for (const other of others) {
      addTo(peers, first, other);
      addTo(peers, other, first);
    }
  }
  const votes = factsByColumn(factsOf(facts, "type").filter(({ strength }) => strength !== "contract"));
  const timed = new Set(factsOf(facts, "time-of-day").flatMap(({ columns }) => columns));
  const groups = new Map<SourceColumn, TypeGroup>();
  for (const column of all.filter(isInferred)) {
    if (groups.has(column)) continue;
    const columns = connected(column, (one) => peers.get(one) ?? []);
    const group: TypeGroup = {
      columns,
      votes: columns.flatMap((one) => votes.get(one) ?? []).map((vote) => [vote.type, weightOf(vote)]),
      hasTime: columns.some((one) => timed.has(one)),
    };
    for (const member of columns.filter(isInferred)) groups.set(member, group);
  }
  return groups;
}

/** The type with the strongest evidence, or else the one that the columns' names suggest. */
export function kindOfGroup({ columns, votes, hasTime }: TypeGroup): Kind {
  const declared = columns.map(declaredKind).find((kind) => kind !== undefined);
  const all = declared ? [...votes, [declared, WEIGHT.neededOnBase - 1] as const] : votes;
  const named = columns.map(({ name }) => kindOfName(name)).sort();
  const [best, weight = 0] =
    all.toSorted(([left, more], [right, less]) => less - more || (left < right ? -1 : 1))[0] ?? [];
  if (best === undefined) return named.find((kind) => kind !== "text") ?? "text";
  if (declared) return best;
  // Most uses only say "a number" or "a moment", and the name says which.
  if (best === "numeric" && (named.includes("integer") || votes.some(([kind]) => kind === "integer"))) return "integer";
  if (!isMoment(best)) return best;
  // A cast to a date does not say that there was no time of day to cut off.
  if (hasTime || (weight <= WEIGHT.cast && named.every((kind) => kind === "timestamp"))) return "timestamp";
  return named.includes("date") ? "date" : best;
}

/** The tables, with a type for each column that declares none. */
export function inferTypes(tables: readonly SourceTable[], facts: readonly Fact[]): Schema {
  const inferred = new Map<SourceColumn, Kind>();
  for (const group of new Set(typeGroupsOf(columnsIn(tables), facts).values())) {
    const kind = kindOfGroup(group);
    for (const column of group.columns.filter(isInferred)) inferred.set(column, kind);
  }
  // Dates and timestamps compare, so a column that must be the one need not have its group's type.
  const decisive = factsOf(facts, "type").filter(({ strength, onBase }) => strength === "decisive" && onBase);
  const timed = new Set(factsOf(facts, "time-of-day").flatMap(({ columns }) => columns));
  for (const [column, votes] of factsByColumn(decisive)) {
    const [kind, other] = new Set(votes.map(({ type }) => type));
    if (kind && !other && isMoment(inferred.get(column)) && !timed.has(column)) inferred.set(column, kind);
  }
  // A contract settles the type. Of two, the first counts.
  const contracts = factsOf(facts, "type").filter(({ strength }) => strength === "contract");
  for (const { columns, type } of contracts.reverse())
    for (const column of columns.filter(isInferred)) inferred.set(column, type);
  const contracted = new Map<SourceColumn, string>();
  const settled = new Set(contracts.flatMap(({ columns }) => columns));
  for (const { columns, dataType, onBase } of factsOf(facts, "stored").reverse())
    for (const column of columns) if (onBase || !settled.has(column)) contracted.set(column, dataType);
  return { tables, inferred, contracted };
}
