import type { InputTable } from "../relations.ts";
import type { Field } from "../space.ts";
import type { Datum, Family } from "./data.ts";
import { evaluated } from "./evaluate.ts";

/**
 * - `variable`: a cell, whether a table has its row, or a free choice such as the operand of a union.
 * - `sample`: a cell of a seed. Its argument picks the row.
 * - `case`: conditions and results in turn, then the `else`.
 * - `member`: the part of JSON under the key `value`. `item`: the item of an array that the look-up `name` finds.
 * - `group`: what rests on other rows too, as an aggregate, a window or `distinct` does. Its first argument is its value.
 */
export type Op =
  | ("literal" | "variable" | "sample")
  | ("and" | "or" | "not" | "is-null" | "compare" | "like" | "case")
  | ("arithmetic" | "call" | "member" | "item" | "group");

/** One of the rows that are made up for a table. */
export interface MadeRow {
  readonly table: InputTable;
  readonly place: number;
}

/** How rows meet in a group. */
export interface Contest {
  /** The condition on which a row takes part. */
  readonly rows: Term;
  readonly keys: readonly Term[];
  readonly order: readonly Term[];
  /** Whether its value is a count or a rank. */
  readonly isCount?: boolean;
  /** How many rows away a window looks, as in `lag(fee, 7)` or `rows 6 preceding`. */
  readonly span?: number;
  /** The argument of a count. */
  readonly counted?: { readonly term: Term; readonly isDistinct: boolean } | undefined;
}

/** How Postgres is asked for the value of a call that steering does not know. */
export interface Question {
  sqlFor(values: readonly Datum[]): string;
  /** By the JSON of the arguments. */
  readonly answers: Map<string, Datum>;
}

interface Parts {
  readonly op: Op;
  /** Tells apart those with one `op` and the same arguments, as a function's name does. */
  readonly name: string;
  readonly args: readonly Term[];
  readonly family: Family;
  /** Of a literal. A variable starts with it, and a sample has a list of them. */
  readonly value?: Datum;
  /** Of a free choice: how many there are. */
  readonly choices?: number;
  readonly field?: Field | undefined;
  /** The row that it is a cell of. Without a field, it says whether that row is there. */
  readonly row?: MadeRow;
  readonly contest?: Contest;
  readonly question?: Question | undefined;
}

/** An expression over one row of each input table, through all the queries between. */
export interface Term extends Parts {
  readonly id: number;
  readonly isConstant: boolean;
  /** The terms that have it as an argument. */
  readonly users: Term[];
}

/** The terms and all inside them. */
export function termsIn(roots: readonly Term[]): Term[] {
  const all = new Set(roots);
  for (const { args } of all) for (const arg of args) all.add(arg);
  return [...all];
}

/** Whether the argument of a `case` at that place is a result, and not a condition. */
export const isResult = ({ args }: Term, place: number): boolean => place % 2 === 1 || place === args.length - 1;

/** Those of them whose values flow into the terms, and not only decide a `case` or a group. */
export function valuesIn(roots: readonly Term[]): Set<Term> {
  const all = new Set(roots);
  for (const term of all)
    for (const [place, arg] of term.args.entries())
      if (term.op === "case" ? isResult(term, place) : term.op !== "group" || place === 0) all.add(arg);
  return all;
}

export const operandsOf = (op: "and" | "or", term: Term): readonly Term[] => (term.op === op ? term.args : [term]);

/** Makes each term once, so that all that two versions of a model share is the same object. */
export class Terms {
  private readonly known = new Map<string, Term>();

  make(parts: Parts): Term {
    const { op, name, args, family } = parts;
    const key = `${op} ${family} ${args.map(({ id }) => id)} ${name}`;
    const known = this.known.get(key);
    if (known) return known;
    const isConstant = op !== "variable" && op !== "group" && args.every((arg) => arg.isConstant);
    const term: Term = { ...parts, id: this.known.size, isConstant, users: [] };
    const value = isConstant && op !== "literal" ? evaluated(term, (arg) => arg.value) : undefined;
    if (value !== undefined) return this.literal(value, family);
    for (const arg of args) arg.users.push(term);
    this.known.set(key, term);
    return term;
  }

  literal(value: Datum, family: Family = typeof value === "number" ? "number" : "boolean"): Term {
    return this.make({ op: "literal", name: `${JSON.stringify(value)}`, args: [], family, value });
  }

  variable(name: string, family: Family, more: Pick<Parts, "value" | "choices" | "field" | "row"> = {}): Term {
    return this.make({ op: "variable", name, args: [], family, ...more });
  }

  call(name: string, family: Family, args: readonly Term[], question?: Question): Term {
    return this.make({ op: "call", name, args, family, question });
  }

  as(family: Family, term: Term): Term {
    if (term.family === family) return term;
    // JSON that is written out and read again is the same.
    const [inner] = term.op === "call" && term.name === "cast" ? term.args : [];
    return family === "json" && inner?.family === "json" ? inner : this.call("cast", family, [term]);
  }

  connective(op: "and" | "or", terms: readonly Term[]): Term {
    const neutral = this.literal(op === "and");
    const all = terms.flatMap((term) => operandsOf(op, this.as("boolean", term)));
    const deciding = this.literal(op === "or");
    if (all.includes(deciding)) return deciding;
    const args = [...new Set(all)].filter((term) => term !== neutral);
    return args.length > 1 ? this.make({ op, name: "", args, family: "boolean" }) : (args[0] ?? neutral);
  }

  and(...terms: Term[]): Term {
    return this.connective("and", terms);
  }

  not(term: Term, isNegated = true): Term {
    return isNegated ? this.make({ op: "not", name: "", args: [this.as("boolean", term)], family: "boolean" }) : term;
  }

  isNull(term: Term): Term {
    return this.make({ op: "is-null", name: "", args: [term], family: "boolean" });
  }

  /** Takes any of SQL's six operators. */
  compare(operator: string, left: Term, right: Term): Term {
    if (operator === "<>") return this.not(this.compare("=", left, right));
    if (operator.startsWith(">")) return this.compare(operator.replace(">", "<"), right, left);
    if (isNullLiteral(left) || isNullLiteral(right)) return this.literal(null);
    const families = [left.family, right.family];
    const family = (["moment", "number", "boolean"] as const).find((one) => families.includes(one)) ?? "text";
    const args = [left, right].map((side) => this.as(family, side));
    return this.make({ op: "compare", name: operator, args, family: "boolean" });
  }

  arithmetic(name: string, left: Term, right: Term): Term {
    const moments = [left, right].filter(({ family }) => family === "moment");
    // A moment that is stored as a number is scaled on its way to a timestamp.
    if (moments[0] && (name === "*" || name === "/")) return moments[0];
    const args = [left, right].map((side) => (side.family === "moment" ? side : this.as("number", side)));
    return this.make({ op: "arithmetic", name, args, family: moments.length === 1 ? "moment" : "number" });
  }

  cases(branches: readonly (readonly [when: Term, result: Term])[], otherwise = this.literal(null)): Term {
    const possible = branches.filter(([when]) => when.op !== "literal" || when.value === true);
    const [first] = possible;
    if (!first || first[0].op === "literal") return first?.[1] ?? otherwise;
    const results = [...possible.map(([, result]) => result), otherwise];
    const { family } =
      results.find(({ isConstant }) => !isConstant) ?? results.find((one) => !isNullLiteral(one)) ?? otherwise;
    const args = possible.flatMap(([when, result]) => [this.as("boolean", when), this.as(family, result)]);
    return this.make({ op: "case", name: "", args: [...args, this.as(family, otherwise)], family });
  }

  /** The value where the condition holds, and else NULL. */
  provided(condition: Term, value: Term): Term {
    return this.cases([[condition, value]]);
  }

  isTrue(term: Term): Term {
    return this.cases([[term, this.literal(true)]], this.literal(false));
  }

  coalesce(terms: readonly Term[]): Term {
    const branches = terms.slice(0, -1).map((term) => [this.not(this.isNull(term)), term] as const);
    return this.cases(branches, terms.at(-1));
  }

  group(name: string, value: Term, contest: Contest): Term {
    const { keys, order } = contest;
    const args = [value, ...keys, ...order];
    return this.make({ op: "group", name: `${name} ${keys.length}`, args, family: value.family, contest });
  }

  member(whole: Term, key: string | number): Term {
    // A list of one row's value stands for that value.
    if (whole.op === "group") return whole;
    const args = [this.as("json", whole)];
    return this.make({ op: "member", name: JSON.stringify(key), args, family: "json", value: key });
  }
}

const isNullLiteral = ({ op, value }: Term): boolean => op === "literal" && value === null;
