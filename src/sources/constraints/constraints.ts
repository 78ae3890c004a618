import { addTo } from "../../group.ts";
import { memoized } from "../../memoized.ts";
import { type Fact, factsByColumn } from "../facts/fact.ts";
import type { SourceColumn, SourceTable } from "../schema/tables.ts";
import { type Domain, domainOf } from "./domain.ts";
import { type Filters, filtersOf } from "./filters.ts";
import { type Format, formatOf } from "./format.ts";
import { type Key, keyOf, type TableKeys, tableKeysOf } from "./keys.ts";
import { type Links, linksOf, orderOfMoments } from "./links.ts";

export interface ColumnConstraints {
  readonly domain: Domain;
  readonly format: Format;
  readonly key: Key;
  readonly links: Links;
  readonly filters: Filters;
}

/** What the project's tests and SQL ask of the rows of the source tables. */
export interface Constraints {
  of(column: SourceColumn): ColumnConstraints;
  ofTable(table: SourceTable): TableKeys;
}

const OF_TYPES: readonly Fact["kind"][] = ["type", "same-type", "meets", "taken", "addition"];

export function inferConstraints(facts: readonly Fact[]): Constraints {
  const ofValues = facts.filter(({ kind }) => !OF_TYPES.includes(kind));
  const byColumn = factsByColumn(ofValues);
  const byTable = new Map<SourceTable, Fact[]>();
  for (const fact of ofValues)
    for (const table of new Set(fact.columns.map((column) => column.table))) addTo(byTable, table, fact);
  const follows = orderOfMoments(ofValues);
  const about = (column: SourceColumn): readonly Fact[] => byColumn.get(column) ?? [];
  return {
    of: memoized((column) => {
      const own = about(column);
      const filters = filtersOf(own);
      return {
        domain: domainOf(column, own, filters),
        format: formatOf(column, own),
        key: keyOf(column, about),
        links: linksOf(own, follows.get(column) ?? []),
        filters,
      };
    }),
    ofTable: memoized((table) => tableKeysOf(byTable.get(table) ?? [], about)),
  };
}
