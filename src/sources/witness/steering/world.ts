import { type Datum, isSame } from "./data.ts";
import { evaluated } from "./evaluate.ts";
import type { Term } from "./terms.ts";

/** What a term's value is to be like. */
export interface Want {
  holds(datum: Datum): boolean;
  /** A value that may hold, or `undefined` where any ordinary one may. Each call may give another. */
  example(): Datum;
  /** Whether it stays right when other values change. A variable goes on obeying those that do. */
  readonly isFirm: boolean;
  /** Whether ordinary values are not worth trying. */
  readonly isUnusual?: boolean;
}

export type Goal = readonly [term: Term, want: Want];

interface Setting {
  readonly value: Datum;
  /** When it was set. */
  readonly time: number;

  /** Of a value that is only assumed: the arguments for which it is. */
  readonly args?: readonly Datum[] | undefined;
}

/** The values of all terms for one row of each table, with a way to take changes back. */
export class World {
  /** Terms that may be given any value, because one row cannot tell what they are. */
  readonly freed = new Set<Term>();
  private readonly settings = new Map<Term, Setting>();
  private readonly cache = new Map<Term, { readonly value: Datum; readonly time: number }>();
  private readonly wants = new Map<Term, readonly Want[]>();
  /** What undoes each change. */
  private readonly trail: (() => void)[] = [];

  /** `initial` gives a variable's first value. */
  constructor(private readonly initial: (variable: Term) => Datum) {}

  /** A world with the same values, of which nothing is wanted yet. */
  continued(): World {
    const next = new World(this.initial);
    for (const [term, setting] of this.settings)
      if (!this.freed.has(term)) next.settings.set(term, { ...setting, time: 0 });
    return next;
  }

  readonly datumOf = (term: Term): Datum => this.entryOf(term).value;

  /** When the last of the variables that it rests on was set. */
  timeOf(term: Term): number {
    return this.entryOf(term).time;
  }

  wantsOf(term: Term): readonly Want[] {
    return this.wants.get(term) ?? [];
  }

  note(term: Term, want: Want): void {
    const earlier = this.wantsOf(term);
    if (earlier.includes(want)) return;
    this.wants.set(term, [...earlier, want]);
    this.trail.push(() => this.wants.set(term, earlier));
  }

  /** The terms that were set or assumed. */
  get changed(): Term[] {
    return [...this.settings.keys()];
  }

  /** Any term but a variable keeps the value only while its arguments keep theirs. */
  set(term: Term, value: Datum): true {
    const args = term.op === "variable" || this.freed.has(term) ? undefined : term.args.map(this.datumOf);
    const earlier = this.settings.get(term);
    this.trail.push(() => {
      if (earlier) this.settings.set(term, earlier);
      else this.settings.delete(term);
      this.forget(term);
    });
    this.settings.set(term, { value, time: this.trail.length, args });
    this.forget(term);
    return true;
  }

  /** Takes back all that the move changed, unless it gives `true`. */
  attempt(move: () => boolean): boolean {
    const { length } = this.trail;
    if (move()) return true;
    for (const undo of this.trail.splice(length).reverse()) undo();
    return false;
  }

  /** What the `result` would be if the term had that value. */
  supposing(term: Term, value: Datum, result: Term): Datum {
    let datum: Datum;
    this.attempt(() => {
      this.set(term, value);
      datum = this.datumOf(result);
      return false;
    });
    return datum;
  }

  private entryOf(term: Term): { readonly value: Datum; readonly time: number } {
    const known = this.cache.get(term);
    if (known) return known;
    let time = 0;
    const read = (arg: Term): Datum => {
      const entry = this.entryOf(arg);
      time = Math.max(time, entry.time);
      return entry.value;
    };
    const setting = this.settings.get(term);
    const isSet =
      setting && (!setting.args || term.args.every((arg, place) => isSame(read(arg), setting.args?.[place])));
    const entry = isSet
      ? setting
      : { value: term.op === "variable" ? this.initial(term) : evaluated(term, read), time };
    this.cache.set(term, entry);
    return entry;
  }

  private forget(term: Term): void {
    if (this.cache.delete(term)) for (const user of term.users) this.forget(user);
  }
}

export const equalTo = (value: Datum, isFirm = true): Want => ({
  holds: (datum) => isSame(datum, value),
  example: () => value,
  isFirm,
});

/** Any value but that one and NULL. */
export const otherThan = (value: Datum, isFirm = false): Want => ({
  holds: (datum) => datum !== null && !isSame(datum, value),
  example: () => (typeof value === "boolean" ? !value : undefined),
  isFirm,
});

export const [TRUE, NULL] = [equalTo(true), equalTo(null)];
/** Both want any value but NULL. A value that is not known counts only as given. */
export const [GIVEN, KNOWN] = [otherThan(null, true), otherThan(null, true)];
export const NOT_TRUE: Want = { holds: (datum) => datum !== true, example: () => false, isFirm: true };
