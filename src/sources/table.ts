import { isMoment, type Kind, kindOfName, kindOfType } from "./kinds.ts";

/** How much one sign of a column's type counts. What the base needs outweighs what a change does with it. */
export const WEIGHT = { hint: 1, cast: 10, needed: 1000, neededOnBase: 1_000_000 } as const;

/** The key of the member that stands for the items of a JSON array. */
export const ITEM = "[]";
/** The keys of the members that stand for the entries of a JSON object whose keys the SQL does not name. */
export const ENTRY = { key: "{key}", value: "{value}" } as const;

/** Whether a test demands a pattern, a filter keeps or drops its matches, or the SQL only looks for it. */
export type PatternRole = "rule" | "kept" | "dropped" | "seen";

/** A text that the SQL puts together from columns. */
export interface Formula {
  readonly fields: readonly Field[];
  of(cellOf: (field: Field) => string): string;
}

/** Bounds on numbers, or on moments as milliseconds. */
export class Range {
  least = -Infinity;
  most = Infinity;

  narrow(side: "least" | "most", bound: number): void {
    if (side === "least" && bound <= this.most) this.least = Math.max(this.least, bound);
    if (side === "most" && bound >= this.least) this.most = Math.min(this.most, bound);
  }

  holds(value: number): boolean {
    return value >= this.least && value <= this.most;
  }
}

/** All that is known of one column, or of one member of a JSON column. */
export class Field {
  /** From the YAML, or from the table when its rows are given. */
  declaredType: string | undefined;
  /** The kind that Postgres accepted after it refused the inferred one. */
  correctedKind: Kind | undefined;
  /** What a text column must hold to survive its casts, and in which `to_date` format. */
  content: Kind | undefined;
  format: string | undefined;
  /** What stands between its members, when they are the pieces of `split_part` and not JSON. */
  separator: string | undefined;
  /** The most characters that its casts keep. */
  longest = Infinity;
  /** How long a number in it must be for `substring` to find digits. */
  digits = 0;
  /** The regular expressions that the SQL holds it against. */
  readonly patterns = new Map<string, PatternRole>();
  /** Whether a pattern takes a part out of it, so that a cast is of that part alone. */
  isExtracted = false;
  /** The computed key that it is joined to. */
  formula: Formula | undefined;
  /** How many of its units make a second, where it counts the time since 1970. */
  perSecond = 1;
  readonly votes = new Map<Kind, number>();
  readonly members = new Map<string, Field>();

  /** Whether the YAML lists it or the base reads it. */
  confirmed = false;
  /** Whether the SQL left open which of several tables has it. */
  placedByGuess = false;
  /** The head's nodes that name it. */
  readonly readers = new Set<string>();

  unique = false;
  /** Where its keys start, so that they differ from those of a table that it is united with. */
  firstSerial = 0;
  notNull = false;
  accepted: readonly string[] | undefined;
  readonly allowed = new Range();
  /** The column that a `relationships` test ties it to. */
  parent: Field | undefined;
  /** Whether a `unique` or `relationships` test says what kind of key it is. */
  declaredKey = false;
  /** Whether the SQL picks one row for each of its values, and so expects repeats. */
  deduplicated = false;
  /** The same, for each of its values together with those of other columns. */
  deduplicatedJointly = false;
  /** Whether the SQL picks one row after it has joined on this column, and so expects several matches. */
  fansOut = false;
  isDivisor = false;
  /** The values that the base's SQL takes out of it with `nullif`, and so expects. */
  readonly placeholders = new Set<string>();
  /** What the SQL cleans up in it, and so expects to be untidy. */
  readonly untidy = new Set<"case" | "spaces">();
  /** Whether the SQL reads its time of day, which a date does not have. */
  hasTime = false;
  /** Where a filter against the clock needs it to be, when the past will not do. */
  due: "today" | "ahead" | undefined;
  /** The moments of its own row that it must not come before. */
  readonly follows = new Set<Field>();

  /** The values that filters keep, those that they drop, and the others that the SQL names. `null` is NULL. */
  readonly wanted = new Set<string | null>();
  readonly unwanted = new Set<string | null>();
  readonly mentioned = new Set<string>();
  readonly kept = new Range();

  /** The columns that must have its type, and those of them whose values it must meet. */
  readonly peers = new Set<Field>();
  readonly joined = new Set<Field>();

  constructor(
    readonly table: Table,
    readonly name: string,
  ) {}

  get label(): string {
    return `${this.table.label}.${this.name}`;
  }

  get isInferred(): boolean {
    return this.declaredType === undefined;
  }

  vote(kind: Kind, weight: number): void {
    this.votes.set(kind, Math.max(this.votes.get(kind) ?? 0, weight));
  }

  member(key: string): Field {
    const member = this.members.get(key) ?? new Field(this.table, `${this.name}.${key}`);
    member.declaredType = "text";
    this.members.set(key, member);
    return member;
  }
}

/** The field and all that a chain of `next` leads to. */
export function connected(field: Field, next: (field: Field) => Iterable<Field>): Field[] {
  const found = new Set([field]);
  for (const known of found) for (const other of next(known)) found.add(other);
  return [...found];
}

export const peersOf = (field: Field): Field[] => connected(field, ({ peers }) => peers);

/** The kind with the strongest evidence among the columns that must share a type. */
export function kindOf(field: Field): Kind {
  if (field.declaredType !== undefined) return kindOfType(field.declaredType) ?? "text";
  if (field.correctedKind) return field.correctedKind;
  const group = peersOf(field);
  const fixed = group.find(({ isInferred }) => !isInferred);
  const votes = group.flatMap((peer) => [...peer.votes]);
  if (fixed) votes.push([kindOf(fixed), WEIGHT.neededOnBase - 1]);
  const named = group.map(({ name }) => kindOfName(name)).sort();
  const [best, weight = 0] =
    votes.sort(([left, more], [right, less]) => less - more || (left < right ? -1 : 1))[0] ?? [];
  if (best === undefined) return named.find((kind) => kind !== "text") ?? "text";
  // Most uses only say "a number" or "a moment", and the name says which.
  if (fixed) return best;
  if (best === "numeric" && (named.includes("integer") || votes.some(([kind]) => kind === "integer"))) return "integer";
  if (!isMoment(best)) return best;
  // A cast to a date does not say that there was no time of day to cut off.
  const hasTime =
    group.some((peer) => peer.hasTime) || (weight <= WEIGHT.cast && named.every((kind) => kind === "timestamp"));
  return hasTime ? "timestamp" : named.includes("date") ? "date" : best;
}

export const sqlTypeOf = (field: Field): string => field.declaredType ?? kindOf(field);

/** A table that models read: one to generate, or one whose rows are given. */
export class Table {
  readonly fields = new Map<string, Field>();
  /** Names that a model adds beside `*`, which the table therefore cannot have. */
  readonly excluded = new Set<string>();
  /** Columns that are unique together. */
  readonly uniqueSets: Field[][] = [];
  /** Whether the SQL takes the distinct values of its columns, and so expects rows that are alike, or tests for them. */
  hasTwins: boolean | undefined;

  constructor(
    /** Its name in SQL. */
    readonly name: string,
    readonly label: string,
    /** Reads one column of a table whose rows are given. */
    readonly given?: (column: string) => Promise<readonly (string | null)[]>,
  ) {}

  field(name: string): Field {
    const field = this.fields.get(name) ?? new Field(this, name);
    this.fields.set(name, field);
    return field;
  }
}
