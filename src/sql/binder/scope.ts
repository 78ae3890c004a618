import { groupBy } from "../../group.ts";
import type { Cte } from "../tree.ts";
import type { Column, Range, Relation } from "./binding.ts";
import type { Precedence } from "./semantics.ts";

/** What some items of a `from` bring: the columns that `*` and bare names see, and the ranges that qualify names. */
export interface Namespace extends Relation {
  readonly ranges: readonly Range[];
}

export const NO_NAMES: Namespace = { ranges: [], columns: [], wildcards: [] };

export const UNKNOWN_RELATION: Relation = { columns: [], wildcards: [[]] };

export function combined(left: Namespace, right: Namespace): Namespace {
  if (left === NO_NAMES) return right;
  return {
    ranges: [...left.ranges, ...right.ranges],
    columns: [...left.columns, ...right.columns],
    wildcards: [...left.wildcards, ...right.wildcards],
  };
}

export interface VisibleCte {
  readonly cte: Cte;
  /** Binds it on first use, as a `with recursive` may name one that comes later. */
  relation(): Relation;
}

/** A select list's columns, as a clause of a warehouse's query sees them. */
export interface Aliases {
  readonly columns: readonly Column[];
  readonly precedence: Precedence;
  /** Whether the clause may read the input's column outside an aggregate. */
  isReadable(column: Column): boolean;
}

/** The names that one level of a query sees. */
export interface Scope {
  readonly names: Namespace;
  readonly aliases?: Aliases | undefined;
  readonly ctes?: ReadonlyMap<string, VisibleCte>;
  readonly outer: Scope | undefined;
}

const indexes = new WeakMap<readonly Column[], ReadonlyMap<string, Column[]>>();

export function columnsNamed({ columns }: Relation, name: string): readonly Column[] {
  const index = indexes.get(columns) ?? groupBy(columns, (column) => column.name);
  indexes.set(columns, index);
  return index.get(name) ?? [];
}

/** The innermost first. */
export function levelsOf(scope: Scope | undefined): Scope[] {
  const levels: Scope[] = [];
  for (let level = scope; level; level = level.outer) levels.push(level);
  return levels;
}

export function findCte(scope: Scope, name: string): VisibleCte | undefined {
  return levelsOf(scope)
    .find(({ ctes }) => ctes?.has(name))
    ?.ctes?.get(name);
}

/** `qualifier` may have the schema before the name, which tells two tables of one name apart. */
export function findRange(scope: Scope, qualifier: readonly string[]): Range | undefined {
  const [name, schema] = qualifier.toReversed();
  const isMeant = ({ item, name: own }: Range): boolean =>
    own === name && (schema === undefined || (item.kind === "table" && (item.schema ?? schema) === schema));
  for (const { names } of levelsOf(scope)) {
    const range = names.ranges.find(isMeant);
    if (range) return range;
  }
  return undefined;
}
