import { isMoment, isNumber, isScalar, type Kind, kindOfLiteral } from "../kinds.ts";
import type { Role } from "../queries/parsed-node.ts";
import type { SourceColumn } from "../schema/tables.ts";
import type { Fact, Property, Strength } from "./fact.ts";
import { derivedAs, gather, heldBy, type Provenance } from "./provenance.ts";

/** The inferred columns that a type error at one of these offsets in the SQL could be due to. */
export interface Suspects {
  readonly places: readonly (number | undefined)[];
  readonly columns: readonly SourceColumn[];
  /** All the columns whose types the values there have, declared ones too. */
  readonly inputs: readonly SourceColumn[];
}

/** Takes down what the walk of one node finds. The walk never reads it back. */
export class Recorder {
  readonly facts: Fact[] = [];
  readonly suspects: Suspects[] = [];
  readonly reads = new Set<SourceColumn>();
  readonly joinKeys = new Set<SourceColumn>();
  /** For each operation that can fail on a value, the columns behind that value. */
  readonly hazards: (readonly SourceColumn[])[] = [];
  /** The columns by which a scalar subquery picks its one row. */
  readonly selectors = new Set<SourceColumn>();
  dividesByZero = false;
  /** Whether it hands on a `*` of a struct's fields, or reads from one that another node handed on. */
  sharesStructs = false;

  constructor(
    readonly role: Role,
    readonly onBase: boolean,
    /** The types to assume where an operator has several meanings. */
    readonly assumedKind: (column: SourceColumn) => Kind,
  ) {}

  get isTest(): boolean {
    return this.role !== "model";
  }

  add(columns: readonly SourceColumn[], property: Property): void {
    if (columns.length > 0) this.facts.push({ ...property, columns, onBase: this.onBase });
  }

  vote(columns: readonly SourceColumn[], type: Kind, strength: Strength, isTentative = false): void {
    if (columns.length > 0)
      this.facts.push({ kind: "type", type, strength, isTentative, columns, onBase: this.onBase });
  }

  /** The SQL only runs if the value has this type. */
  need(value: Provenance, type: Kind, isTentative = false): void {
    this.vote(value.typedBy, type, "needed", isTentative);
    // `x - y` is a number of dates, and an interval of timestamps.
    this.vote(derivedAs(value, "difference"), isNumber(type) ? "date" : "timestamp", "decisive", isTentative);
  }

  /** The SQL fails on some values of this one. */
  risk({ parts, carries }: Provenance): void {
    const columns = [...new Set([...carries, ...parts])];
    if (columns.length > 0) this.hazards.push(columns);
  }

  /** A text is read as another type, so the columns that it comes from must have that form. */
  convert(text: Provenance, format: Property): void {
    const held = heldBy(text);
    const inputs = text.kind ? text.parts : text.typedBy;
    // Pieces that are put together each have a form of their own, which a rehearsal finds.
    this.add(
      held.length > 0 ? held : text.formula && format.kind === "parsed" && inputs.length > 1 ? [] : inputs,
      format,
    );
    this.risk(text);
  }

  /** The values must have one type. */
  unify(values: readonly Provenance[]): void {
    const kind = values.find((value) => value.kind)?.kind;
    const typedBy = gather(values, "typedBy");
    const places = values.map(({ at }) => at);
    this.suspect(places, values);
    for (const value of values) {
      if (value.kind) continue;
      if (kind) this.need(value, isNumber(kind) ? "numeric" : isMoment(kind) ? "timestamp" : kind);
      if (value.literal !== undefined && typedBy.length > 0) this.fitLiteral(typedBy, value.literal);
    }
    if (typedBy.length > 1) this.add(typedBy, { kind: "same-type" });
    if (values.some((value) => value.isSeries && isMoment(value.kind)))
      this.add(gather(values, "parts"), { kind: "on-calendar" });
    for (const value of values) this.meet(value, values, typedBy);
  }

  suspect(places: Suspects["places"], values: readonly Provenance[]): void {
    this.suspects.push({ places, columns: gather(values, "suspects"), inputs: gather(values, "typedBy") });
  }

  join(one: SourceColumn, other: SourceColumn): void {
    if (one === other) return;
    this.add([one], { kind: "joined", other });
    this.add([other], { kind: "joined", other: one });
  }

  /** Within a row, the one moment comes before the other. */
  order(first: Provenance, second: Provenance): void {
    for (const earlier of first.carries) {
      const later = second.carries.filter((column) => column.table === earlier.table && column !== earlier);
      this.add(later, { kind: "follows", earlier });
    }
  }

  /** The SQL picks one row for each value of the key, and so expects repeats. */
  deduplicate(key: readonly Provenance[]): void {
    const lookedUp = key.flatMap(({ lookups = [] }) => lookups.flat());
    this.add(lookedUp, { kind: "fans-out" });
    const isOfSourceRows = !key.some(({ joined, regrouped }) => joined || regrouped);
    if (key.length === 1) this.add(gather(key, "carries"), { kind: "deduplicated" });
    else if (isOfSourceRows && !this.isTest) this.add(gather(key, "carries"), { kind: "deduplicated-jointly" });
  }

  /** The SQL takes the distinct values. */
  distinct(values: readonly Provenance[]): void {
    if (this.role !== "ignored test") this.add(gather(values, "parts"), { kind: "twins", exist: !this.isTest });
  }

  /** A warehouse converts a text or a variant to the type of the value that it meets, if it converts at all. */
  private meet(
    { type, kind, literal }: Provenance,
    all: readonly Provenance[],
    typedBy: readonly SourceColumn[],
  ): void {
    if (type === undefined || type === "unknown" || type === "null") return;
    this.add(typedBy, { kind: "meets", type, literal });
    if (kind === undefined || !isScalar(kind)) return;
    for (const other of all) {
      if (other.kind !== undefined && isScalar(other.kind)) continue;
      this.add(heldBy(other), { kind: "cast", content: isNumber(kind) ? "numeric" : kind });
      if (other.kind !== undefined) this.risk(other);
    }
  }

  /** A quoted literal takes the column's type, so only one that is plainly text settles anything. */
  private fitLiteral(columns: readonly SourceColumn[], literal: string): void {
    const kind = kindOfLiteral(literal);
    if (kind === "text") this.vote(columns, kind, "needed");
    else this.vote(columns, isMoment(kind) || kind === "jsonb" ? kind : "text", "hint");
  }
}
