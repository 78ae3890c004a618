import type { Node as SqlNode } from "libpg-query";
import { isMoment, isNumber, type Kind, kindOfLiteral } from "../kinds.ts";
import { type Field, type Formula, kindOf, type Table, WEIGHT } from "../table.ts";

/** What an expression has to do with the columns of source tables. */
export interface Term {
  /** Its type, when that does not hang on an inferred one. */
  readonly kind?: Kind | undefined;
  /** The columns whose type it has. */
  readonly typedBy: readonly Field[];
  /** The columns whose types decide its own. */
  readonly suspects: readonly Field[];
  /** The columns whose values it passes on, apart from type, letter case and padding. */
  readonly carries: readonly Field[];
  /** The columns that it is computed from, and those of them whose NULL makes it NULL. */
  readonly parts: readonly Field[];
  readonly nullWith: readonly Field[];
  /** The columns that a `where` on the way has filtered on. */
  readonly filtered?: readonly Field[];
  readonly literal?: string | undefined;
  /** The moments that it is the difference of, or the year of. */
  readonly between?: readonly Field[];
  readonly yearOf?: readonly Field[];
  /** The texts that it is the length of. */
  readonly lengthOf?: readonly Field[];
  /** The texts that it is the start or the end of. */
  readonly cutFrom?: readonly Field[];
  /** The texts that it is cut out of, after their start. */
  readonly tailOf?: readonly Field[];
  /** How it is put together, when it is a text made of columns and literals. */
  readonly formula?: Formula | undefined;
  /** The numbers that it is a multiple of. It is `rough` when it only grows with them, as a sum does. */
  readonly scale?: { readonly fields: readonly Field[]; readonly factor: number; readonly rough: boolean } | undefined;
  /** The key, where it is the value of an entry of a JSON object. */
  readonly key?: Term;
  /** Whether `nullif` has taken its zeros out. */
  readonly isGuarded?: boolean;
  /** The keys that its rows were joined to by equality alone. Its rows repeat unless those are unique. */
  readonly lookups?: readonly (readonly Field[])[] | undefined;
  /** Whether it is the present time or day. */
  readonly isNow?: boolean;
  /** Whether its rows went through a join, or were grouped, on the way. */
  readonly joined?: boolean;
  readonly regrouped?: boolean;
  /** Where it starts in the SQL. */
  readonly at?: number | undefined;
}

export const OPAQUE: Term = { typedBy: [], suspects: [], carries: [], parts: [], nullWith: [] };

export function termOf(field: Field): Term {
  const own = [field];
  const type = field.isInferred ? { typedBy: own, suspects: own } : { typedBy: own, suspects: [], kind: kindOf(field) };
  return { ...type, carries: own, parts: own, nullWith: own };
}

type FieldList = "typedBy" | "suspects" | "carries" | "parts" | "nullWith";

export function gather(terms: readonly Term[], list: FieldList): Field[] {
  return [...new Set(terms.flatMap((term) => term[list]))];
}

/** A new value that is worked out from the terms. */
export function computed(terms: readonly Term[], kind?: Kind): Term {
  return {
    ...OPAQUE,
    kind,
    suspects: kind === undefined || isNumber(kind) ? gather(terms, "suspects") : [],
    parts: gather(terms, "parts"),
    nullWith: gather(terms, "nullWith"),
    joined: terms.some((term) => term.joined),
    regrouped: terms.some((term) => term.regrouped),
  };
}

/** The same value as another type. */
export function converted(term: Term, kind: Kind | undefined): Term {
  return { ...term, kind, typedBy: [], suspects: [] };
}

/** A number that is `factor` times the term, or that only grows with it when the factor is not known. */
export function scaled({ scale, carries }: Term, factor?: number): Term["scale"] {
  const own = scale ?? { fields: carries, factor: 1, rough: false };
  return { fields: own.fields, factor: own.factor * (factor ?? 1), rough: own.rough || factor === undefined };
}

/** The columns of a query. It also has every other column of its `open` tables, as it selects their `*`. */
export interface Shape {
  readonly columns: readonly (readonly [name: string, term: Term])[];
  readonly open: readonly Opening[];
  /** Whether it may have columns that cannot be known. */
  readonly partial?: boolean;
}

export interface Opening extends Pick<Term, "joined" | "regrouped" | "lookups"> {
  /** Several, when their `*` are united. */
  readonly tables: readonly Table[];
}

export const UNKNOWN_SHAPE: Shape = { columns: [], open: [], partial: true };

export const namesIn = (nodes: readonly SqlNode[] | undefined): string[] =>
  (nodes ?? []).map((node) => ("String" in node ? (node.String.sval ?? "") : "*"));

/** What one node's SQL shows, beyond what it adds to the fields. */
export class Reading {
  /** By offset in the SQL: the inferred columns that a type error there could be due to. */
  readonly suspects = new Map<number, Field[]>();
  readonly joinKeys = new Set<Field>();
  readonly fields = new Set<Field>();
  /** Whether it names a column that only the SQL says exists. */
  readsOpenTable = false;
  dividesByZero = false;

  constructor(
    readonly id: string,
    readonly side: { readonly base: boolean; readonly head: boolean },
    /** A test selects bad rows. Rows keep within the bounds of one that is `binding`, and take no notice of any other. */
    readonly test: "binding" | "ignored" | undefined,
    /** Whether a column that several tables could have is given to one of them. */
    readonly guesses: boolean,
  ) {}

  read(field: Field): Term {
    field.confirmed ||= this.side.base;
    if (this.side.head) field.readers.add(this.id);
    this.readsOpenTable = true;
    return termOf(field);
  }

  suspect(at: number | undefined, terms: readonly Term[]): void {
    if (at !== undefined) this.suspects.set(at, [...(this.suspects.get(at) ?? []), ...gather(terms, "suspects")]);
  }

  /** The SQL picks one row for each value of the key, and so expects repeats. */
  deduplicate(key: readonly Term[]): void {
    for (const field of key.flatMap(({ lookups = [] }) => lookups.flat())) field.fansOut = true;
    for (const field of gather(key, "carries")) {
      if (key.length === 1) field.deduplicated = true;
      else
        field.deduplicatedJointly ||=
          this.side.base && !this.test && !key.some(({ joined, regrouped }) => joined || regrouped);
    }
  }

  /** A model takes distinct values because rows repeat, and a test to show that they do not. */
  distinct(terms: readonly Term[]): void {
    for (const { table } of gather(terms, "parts")) {
      if (!this.test) table.hasTwins ??= true;
      else if (this.test === "binding") table.hasTwins = false;
    }
  }

  /** The SQL only runs if the term has this kind. */
  need(term: Term | undefined, kind: Kind): void {
    const weight = this.side.base ? WEIGHT.neededOnBase : WEIGHT.needed;
    for (const field of term?.typedBy ?? []) field.vote(kind, weight);
    for (const field of term?.between ?? []) field.vote(isNumber(kind) ? "date" : "timestamp", weight + 1);
  }

  /** The terms must have one type. Gives a term that is any one of them. */
  unite(terms: readonly Term[]): Term {
    const kind = terms.find((term) => term.kind)?.kind;
    const typedBy = gather(terms, "typedBy");
    for (const term of terms) {
      this.suspect(term.at, terms);
      if (kind && !term.kind) this.need(term, isNumber(kind) ? "numeric" : isMoment(kind) ? "timestamp" : kind);
      if (!term.kind && term.literal !== undefined) this.fitLiteral(typedBy, term.literal);
    }
    const [first, ...others] = typedBy;
    for (const other of others) {
      first?.peers.add(other);
      if (first) other.peers.add(first);
    }
    const isText = typedBy.length === 0 && terms.every((term) => term.literal !== undefined);
    return {
      ...computed(terms, kind ?? (isText ? "text" : undefined)),
      typedBy,
      suspects: gather(terms, "suspects"),
      carries: gather(terms, "carries"),
    };
  }

  /** A quoted literal takes the column's type, so only one that is plainly text settles anything. */
  private fitLiteral(fields: readonly Field[], literal: string): void {
    const kind = kindOfLiteral(literal);
    if (kind === "text") this.need({ ...OPAQUE, typedBy: fields }, kind);
    else for (const field of fields) field.vote(isMoment(kind) || kind === "jsonb" ? kind : "text", WEIGHT.hint);
  }
}

export function order(earlier: Term, later: Term): void {
  for (const field of later.carries)
    for (const other of earlier.carries)
      if (other.table === field.table && !other.follows.has(field)) field.follows.add(other);
}

export function join(left: Field, right: Field): void {
  if (left === right) return;
  left.joined.add(right);
  right.joined.add(left);
}
