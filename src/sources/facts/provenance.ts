import type { Type } from "../../dialects/types.ts";
import { isNumber, type Kind } from "../kinds.ts";
import { declaredKind, isInferred, type SourceColumn } from "../schema/tables.ts";
import type { Formula } from "./formulas.ts";

type Columns = readonly SourceColumn[];

/** What happened to a value's rows on the way from the source tables. */
export interface RowHistory {
  /** The columns that a `where` has filtered on. */
  readonly filtered?: Columns | undefined;
  /** The keys that the rows were joined to by equality alone. The rows repeat unless those are unique. */
  readonly lookups?: readonly Columns[] | undefined;
  readonly joined?: boolean | undefined;
  /** How many joins they have been through since they were last grouped. */
  readonly joins?: number | undefined;
  readonly regrouped?: boolean | undefined;
}

/** How a value follows from columns: `x - y` of moments, `extract(year from x)`, `length(x)`, `left(x, 2)`, `substr(x, 3)`. */
export type Derivation = "difference" | "year" | "length" | "affix" | "tail";

/** A number that is `factor` times the columns. It is `rough` when it only grows with them, as a sum does. */
export interface Scale {
  readonly columns: Columns;
  readonly factor: number;
  readonly rough: boolean;
}

/** How the value of an expression comes from the source columns. */
export interface Provenance extends RowHistory {
  /** Its type, when that does not hang on an inferred one. */
  readonly kind?: Kind | undefined;
  /** In a warehouse's SQL, its whole type. That is `unknown` where it hangs on an inferred one. */
  readonly type?: Type | undefined;
  /** The fields of a struct or row that the SQL puts together, and the element of such an array. */
  readonly fields?: ((name: string) => Provenance | undefined) | undefined;
  readonly element?: Provenance | undefined;
  /** The columns whose type it has: `x` and `y` in `coalesce(x, y)`. */
  readonly typedBy: Columns;
  /** The columns whose inferred types decide its own, and may be to blame for a type error. */
  readonly suspects: Columns;
  /** The columns whose values it passes on, apart from type, letter case and padding: `x` in `lower(x)`. */
  readonly carries: Columns;
  /** The columns that may give it its text, where those are more than it carries: `x` and `y` in `coalesce(x, y)`. */
  readonly holds?: Columns | undefined;
  /** The columns that it is computed from. */
  readonly parts: Columns;
  /** The columns whose NULL makes it NULL. */
  readonly nullWith: Columns;
  readonly literal?: string | undefined;
  readonly derived?: { readonly as: Derivation; readonly from: Columns } | undefined;
  readonly formula?: Formula | undefined;
  readonly scale?: Scale | undefined;
  /** The `key` of `jsonb_each`, where this is its `value`. */
  readonly key?: Provenance;
  /** Whether `nullif` has taken its zeros out. */
  readonly isGuarded?: boolean;
  /** Whether it is the present time or day. */
  readonly isNow?: boolean;
  /** Whether it counts up row by row with no source behind it, as the days of a calendar do. */
  readonly isSeries?: boolean | undefined;
  /** Its offset in the SQL. */
  readonly at?: number | undefined;
}

const NONE: Columns = [];

/** A value that has nothing to do with the source columns, as far as is known. */
export const UNTRACED: Provenance = { typedBy: NONE, suspects: NONE, carries: NONE, parts: NONE, nullWith: NONE };

export function ofColumn(column: SourceColumn): Provenance {
  const own = [column];
  const suspects = isInferred(column) ? own : NONE;
  const type = column.warehouseType;
  return { kind: declaredKind(column), type, typedBy: own, suspects, carries: own, parts: own, nullWith: own };
}

type ColumnList = "typedBy" | "suspects" | "carries" | "parts" | "nullWith";

export function gather(values: readonly Provenance[], list: ColumnList): Columns {
  const lists = values.map((value) => value[list]).filter(({ length }) => length > 0);
  return lists.length > 1 ? [...new Set(lists.flat())] : (lists[0] ?? NONE);
}

export const heldBy = ({ holds, carries }: Provenance): Columns => (holds?.length ? holds : carries);

export const derivedAs = ({ derived }: Provenance, as: Derivation): Columns =>
  derived?.as === as ? derived.from : NONE;

/** A new value that is worked out from others. */
export function computed(values: readonly Provenance[], kind?: Kind): Provenance {
  return {
    kind,
    typedBy: NONE,
    suspects: kind === undefined || isNumber(kind) ? gather(values, "suspects") : NONE,
    carries: NONE,
    parts: gather(values, "parts"),
    nullWith: gather(values, "nullWith"),
    joined: values.some(({ joined }) => joined),
    regrouped: values.some(({ regrouped }) => regrouped),
    isSeries: values.some(({ isSeries }) => isSeries),
  };
}

/** A value that is any one of several, as a column of a `union` is. */
export function anyOf(values: readonly Provenance[]): Provenance {
  const typedBy = gather(values, "typedBy");
  const subtracted = [...new Set(values.flatMap((value) => derivedAs(value, "difference")))];
  const isText = typedBy.length === 0 && values.every(({ literal }) => literal !== undefined);
  const kind = values.find((value) => value.kind)?.kind ?? (isText ? "text" : undefined);
  return {
    ...computed(values, kind),
    typedBy,
    suspects: gather(values, "suspects"),
    carries: gather(values, "carries"),
    holds: [...new Set(values.flatMap(heldBy))],
    ...(subtracted.length > 0 && { derived: { as: "difference", from: subtracted } }),
    ...partsOfAny(values),
  };
}

function partsOfAny(values: readonly Provenance[]): Pick<Provenance, "type" | "fields" | "element"> | undefined {
  if (values.every(({ type }) => type === undefined)) return undefined;
  const either = (parts: Provenance[]): Provenance | undefined => (parts.length > 1 ? anyOf(parts) : parts[0]);
  const types = new Set(values.map(({ type }) => type).filter((type) => type !== "null"));
  const structs = values.flatMap(({ fields }) => fields ?? []);
  return {
    type: types.has("unknown") ? "unknown" : types.size === 1 ? [...types][0] : undefined,
    fields: structs.length > 0 ? (name) => either(structs.flatMap((fields) => fields(name) ?? [])) : undefined,
    element: either(values.flatMap(({ element }) => element ?? [])),
  };
}

/** The same value as another type. */
export function converted(value: Provenance, kind: Kind | undefined): Provenance {
  return { ...value, kind, type: undefined, typedBy: NONE, suspects: NONE };
}

/** The scale of `factor` times the value. With no factor, it is rough. */
export function scaled({ scale, carries }: Provenance, factor?: number): Scale {
  const own = scale ?? { columns: carries, factor: 1, rough: false };
  return { columns: own.columns, factor: own.factor * (factor ?? 1), rough: own.rough || factor === undefined };
}
