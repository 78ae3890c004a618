import { snakeCase } from "../kinds.ts";
import type { Table } from "../table.ts";
import { OPAQUE, type Opening, type Reading, type Shape, type Term } from "./terms.ts";

export interface Range {
  readonly alias: string;
  readonly shape: Shape;
}

function readOpen({ tables, ...path }: Opening, name: string, reading: Reading): Term {
  return { ...reading.unite(tables.map((table) => reading.read(table.field(name)))), ...path };
}

const listed = (shape: Shape, name: string): Term | undefined => shape.columns.find(([own]) => own === name)?.[1];

/** How well a column's name suits a table, such as `order_total` for `orders`. */
function affinity(table: Table, name: string): number {
  const words = snakeCase(table.label.split(".").at(-1) ?? "").split("_");
  return words.filter((word) => word.length > 2 && name.includes(word.replace(/e?s$/, ""))).length;
}

/** A column that one of the shapes is known to have. */
function knownColumn(shapes: readonly Shape[], name: string, reading: Reading): Term | undefined {
  for (const shape of shapes) {
    const term = listed(shape, name);
    if (term) return term;
  }
  const opening = shapes
    .flatMap(({ open }) => open)
    .find(({ tables }) => tables.some(({ fields }) => fields.has(name)));
  return opening && readOpen(opening, name, reading);
}

/** The column of that name. One that no shape lists must be of a table whose `*` they select. */
export function columnOf(shapes: readonly Shape[], name: string, reading: Reading): Term | undefined {
  const known = knownColumn(shapes, name, reading);
  if (known) return known;
  const score = ({ tables }: Opening): number => Math.max(...tables.map((table) => affinity(table, name)));
  const candidates = shapes
    .flatMap(({ open }) => open)
    .filter(({ tables }) => !tables.some(({ excluded }) => excluded.has(name)))
    .sort((left, right) => score(right) - score(left));
  const [best] = candidates;
  const isGuess = new Set(candidates.map(({ tables }) => tables[0])).size > 1 || shapes.some(({ partial }) => partial);
  if (!best || (isGuess && !reading.guesses)) return undefined;
  const term = readOpen(best, name, reading);
  for (const field of term.carries) field.placedByGuess = isGuess;
  return term;
}

/** The names that one level of a query can see. */
export class Scope {
  readonly ranges: Range[] = [];
  readonly ctes = new Map<string, Shape>();
  /** The columns of `using`, which `*` has only once. */
  readonly merged = new Map<string, Term>();

  constructor(
    readonly reading: Reading,
    readonly outer?: Scope,
  ) {}

  get shapes(): Shape[] {
    return this.ranges.map(({ shape }) => shape);
  }

  cte(name: string): Shape | undefined {
    return this.ctes.get(name) ?? this.outer?.cte(name);
  }

  range(alias: string): Shape | undefined {
    return this.ranges.find((range) => range.alias === alias)?.shape ?? this.outer?.range(alias);
  }

  column(path: readonly string[]): Term {
    const [name = "", alias] = path.toReversed();
    if (name === "*") return OPAQUE;
    if (alias !== undefined) {
      const shape = this.range(alias);
      return (shape && columnOf([shape], name, this.reading)) ?? OPAQUE;
    }
    // A bare alias is the whole row.
    return this.known(name) ?? (this.range(name) ? OPAQUE : this.assumed(name));
  }

  /** An inner query's own tables come first, even where only an outer one is known to have the name. */
  private known(name: string): Term | undefined {
    const own = this.merged.get(name) ?? knownColumn(this.shapes, name, this.reading);
    return own ?? (this.shapes.some(({ open }) => open.length > 0) ? undefined : this.outer?.known(name));
  }

  private assumed(name: string): Term {
    return columnOf(this.shapes, name, this.reading) ?? this.outer?.assumed(name) ?? OPAQUE;
  }
}
