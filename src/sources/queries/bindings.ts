import type { Binding, Catalog, Column, Query, StoredTable, TableRef, Wildcard } from "../../sql/index.ts";
import type { Language } from "../language.ts";

interface Known {
  readonly binding: Binding;
  /** What the binder asked the catalog, and its answers. */
  readonly reads: readonly (readonly [TableRef, StoredTable | undefined])[];
}

/** Each pass binds a query for base and head, to the open tables and to the tables with their columns. */
const MOST_KEPT = 4;

export function areAlike<T>(one: readonly T[], other: readonly T[], isSame: (left: T, right: T) => boolean): boolean {
  return one === other || (one.length === other.length && one.every((item, place) => isSame(item, other[place] as T)));
}

/** One that names no table may stand for a struct's fields, and is known by its identity alone. */
const isSameWildcard = (one: Wildcard, other: Wildcard): boolean =>
  one === other || (one.length > 0 && areAlike(one, other, Object.is));

const isSameColumn = (one: Omit<Column, "source">, other: Omit<Column, "source">): boolean =>
  one.name === other.name &&
  one.type === other.type &&
  one.spelling === other.spelling &&
  one.isHidden === other.isHidden;

function isSameTable(one: StoredTable | undefined, other: StoredTable | undefined): boolean {
  if (!one || !other) return one === other;
  return (
    one.id === other.id &&
    areAlike(one.columns, other.columns, isSameColumn) &&
    areAlike(one.wildcards ?? [], other.wildcards ?? [], isSameWildcard)
  );
}

/** Binds a query anew only when a table that it reads has changed. From one pass of the inference to the next, few do. */
export class Bindings {
  private readonly known = new WeakMap<object, Known[]>();

  constructor(readonly language: Language) {}

  /** `key` stands for a query that is put together anew for each call. */
  of(query: Query, catalog: Catalog, key: object = query): Binding {
    const earlier = this.known.get(key) ?? [];
    const latest =
      earlier.find(({ reads }) => reads.every(([name, table]) => isSameTable(catalog(name), table))) ??
      this.bind(query, catalog);
    this.known.set(key, [latest, ...earlier.filter((one) => one !== latest)].slice(0, MOST_KEPT));
    return latest.binding;
  }

  private bind(query: Query, catalog: Catalog): Known {
    const reads: [TableRef, StoredTable | undefined][] = [];
    const binding = this.language.bind(query, (name) => {
      const table = catalog(name);
      reads.push([name, table]);
      return table;
    });
    return { binding, reads };
  }
}
