import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../group.ts";
import { memoized } from "../../memoized.ts";
import { hasCode } from "../../project/nodes.ts";
import type { Wildcard } from "../../sql/index.ts";
import type { Property } from "../facts/fact.ts";
import { snakeCase } from "../kinds.ts";
import { areAlike } from "../queries/bindings.ts";
import type { ParsedNode } from "../queries/parsed-node.ts";
import type { Alignment, ColumnUse, ColumnUses } from "./column-uses.ts";
import { type ColumnDefinition, type SourceTable, tableWith } from "./tables.ts";

interface FoundColumn extends ColumnDefinition {
  confirmed?: boolean;
  readonly readers: Set<string>;
  properties?: readonly Property[];
}

/** An open table, while its columns are being found. */
interface OpenTable {
  /** The words of its name, in the singular. */
  readonly words: readonly string[];
  columns: Map<string, FoundColumn>;
  /** The names that a model of the base has beside its `*`, which the table therefore lacks. */
  readonly lacks: Set<string>;
  /** The names that it is not to get by a guess. */
  readonly absent: readonly string[];
  /** The names that it had in the last pass, and has no longer. */
  readonly dropped: ReadonlySet<string>;
}

/** The guesses that have proved wrong, by the SQL name of the table. */
export type Absences = ReadonlyMap<string, readonly string[]>;

function opened({ label, columns }: SourceTable, absent: readonly string[] = []): OpenTable {
  const isDropped = ({ name, placedByGuess, isFiller }: ColumnDefinition): boolean =>
    Boolean(isFiller || (placedByGuess && absent.includes(name)));
  const known = columns.filter((column) => !isDropped(column));
  const words = snakeCase(label.split(".").at(-1) ?? "").split("_");
  return {
    words: words.filter(({ length }) => length > 2).map((word) => word.replace(/e?s$/, "")),
    columns: new Map(known.map((column) => [column.name, { ...column, readers: new Set(column.readers) }])),
    lacks: new Set(),
    absent,
    dropped: new Set(columns.filter(isDropped).map(({ name }) => name)),
  };
}

/** How well a column's name suits one of the tables, as `order_total` does `orders`. */
function affinity(tables: readonly OpenTable[], name: string): number {
  return Math.max(...tables.map(({ words }) => words.filter((word) => name.includes(word)).length));
}

const isWrittenIn = ({ node }: ParsedNode, name: string): boolean =>
  hasCode(node) && wordsIn(node.code.source).has(name.toLowerCase());

const wordsIn = memoized((template: string) => new Set(template.toLowerCase().match(/[\p{L}\d_$]+/gu)));

/** Gives each name that the nodes read to a table. */
class Placement {
  readonly tables: ReadonlyMap<string, OpenTable>;

  constructor(tables: readonly SourceTable[], absences: Absences) {
    const open = tables.filter(({ isOpen }) => isOpen);
    this.tables = new Map(open.map((table) => [table.name, opened(table, absences.get(table.name))]));
  }

  add({ parsed, uses, united, beside }: ColumnUses, guesses: boolean): void {
    for (const use of uses) this.place(use, parsed, guesses);
    for (const wildcard of united) this.unite(this.tablesOf(wildcard), parsed);
    if (!parsed.onBase) return;
    for (const { columns, lacks } of this.tablesOf(beside.tables))
      for (const name of beside.names) if (!columns.has(name)) lacks.add(name);
  }

  /** `union` matches columns by their place, so united tables get the same ones in the same order. */
  unite(tables: readonly OpenTable[], reader: ParsedNode): void {
    const all = groupBy(
      tables.flatMap(({ columns }) => [...columns.values()]),
      ({ name }) => name,
    );
    const names = [...all].map(([name, found]) => [name, found.every((one) => one.placedByGuess)] as const);
    for (const table of tables)
      table.columns = new Map(names.map(([name, isGuess]) => [name, this.read(table, name, reader, isGuess)]));
  }

  /** A table has as many columns as the select list that it is united with, and by the same names unless it has others. */
  align({ tables, names }: Alignment, reader: ParsedNode): void {
    for (const table of this.tablesOf(tables)) {
      const others = [...table.columns.keys()].filter((name) => !names.includes(name));
      const ordered = names.map((name, place) =>
        table.columns.has(name) ? name : (others.shift() ?? (name || `column_${place + 1}`)),
      );
      table.columns = new Map([...ordered, ...others].map((name) => [name, this.read(table, name, reader, false)]));
    }
  }

  tablesOf(wildcard: Wildcard): OpenTable[] {
    return wildcard.flatMap((name) => this.tables.get(name) ?? []);
  }

  private place({ name, candidates, mayBeElsewhere, expected }: ColumnUse, reader: ParsedNode, guesses: boolean): void {
    // A macro that lists no columns can write `""`, which no table may have.
    if (name === "") return;
    const choices = candidates.map((wildcard) => this.tablesOf(wildcard));
    // A template that lists a table's columns still names those of the last pass, which is no evidence for them.
    if (reader.introspects && !isWrittenIn(reader, name) && choices.flat().some(({ dropped }) => dropped.has(name)))
      return;
    const known = choices.find((tables) => tables.some(({ columns }) => columns.has(name)));
    const possible = known ? [known] : choices.filter((tables) => !tables.some(({ lacks }) => lacks.has(name)));
    const isGuess = !known && (mayBeElsewhere || new Set(possible.map(([first]) => first)).size > 1);
    if (isGuess && !guesses) return;
    const untried = isGuess
      ? possible.filter((tables) => !tables.some(({ absent }) => absent.includes(name)))
      : possible;
    const [best = []] = untried.sort((left, right) => affinity(right, name) - affinity(left, name));
    for (const table of best) {
      const column = this.read(table, name, reader, isGuess);
      if (expected)
        column.properties = [...(column.properties ?? []), { kind: "type", type: expected, strength: "expected" }];
    }
  }

  private read({ columns }: OpenTable, name: string, reader: ParsedNode, placedByGuess: boolean): FoundColumn {
    const column = columns.get(name) ?? { name, placedByGuess, readers: new Set() };
    columns.set(name, column);
    if (reader.onBase) column.confirmed = true;
    if (reader.onHead) column.readers.add(reader.node.id);
    return column;
  }
}

/** Placement changes nothing else of a column. */
const PLACED = ["name", "confirmed", "placedByGuess", "isFiller", "properties"] as const;

/** The very same table if its columns are as they were, so that what was found out about them still holds. */
function withColumns(table: SourceTable, columns: readonly ColumnDefinition[]): SourceTable {
  const isSame = (one: ColumnDefinition, other: ColumnDefinition): boolean =>
    PLACED.every((key) => one[key] === other[key]) && isDeepStrictEqual(one.readers, other.readers);
  return areAlike<ColumnDefinition>(table.columns, columns, isSame) ? table : tableWith(table, columns);
}

/**
 * The tables, with the columns that the nodes read from them. A name that several tables could have goes to the one
 * that is known to have it, and else, with `guesses`, to the one that its name suits best.
 */
export function withUsedColumns(
  tables: readonly SourceTable[],
  usesByNode: readonly ColumnUses[],
  absences: Absences,
  guesses: boolean,
): SourceTable[] {
  const placement = new Placement(tables, absences);
  for (const uses of usesByNode) placement.add(uses, false);
  for (const uses of usesByNode) placement.add(uses, guesses);
  for (const { aligned, parsed } of usesByNode) for (const alignment of aligned) placement.align(alignment, parsed);
  for (const { united, parsed } of usesByNode)
    for (const wildcard of united) placement.unite(placement.tablesOf(wildcard), parsed);
  return tables.map((table) => {
    const open = placement.tables.get(table.name);
    if (!open) return table;
    if (open.columns.size > 0) return withColumns(table, [...open.columns.values()]);
    // A table needs a column to have rows, and `dbt_utils.star` one to list.
    const name = open.lacks.has("id") || open.absent.includes("id") ? `${open.words.join("_").slice(-50)}_row` : "id";
    return withColumns(table, [{ name, confirmed: true, isFiller: true }]);
  });
}
