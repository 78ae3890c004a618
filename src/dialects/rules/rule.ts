import type { Type } from "../types.ts";

/** A translated expression. Its SQL can stand anywhere without brackets, and has exactly the storage of its type. */
export interface Value {
  readonly sql: string;
  readonly type: Type;
  /** A literal's text, or a date part's word in lower case. */
  readonly constant?: string | undefined;
  /** The texts of a list of literals, such as `['a', 'b']`. */
  readonly constants?: readonly string[] | undefined;
  /** A column's or field's name as the warehouse spells it. */
  readonly name?: string | undefined;
  /** What a variant was cast from in the same `select`, as its storage tells no date from a text. */
  readonly held?: Value | undefined;
  /** A lambda's body for these parameters. */
  readonly apply?: ((parameters: readonly Value[]) => Value) | undefined;
}

export interface SortValue {
  readonly value: Value;
  readonly descending: boolean;
  readonly nullsFirst: boolean;
}

export interface WindowSql {
  readonly partitionBy: readonly Value[];
  readonly orderBy: readonly SortValue[];
  /** Such as `rows between 1 preceding and current row`. */
  readonly frame?: string | undefined;
}

/** What a call has besides its arguments. */
export interface Clauses {
  readonly star?: boolean | undefined;
  readonly distinct?: boolean | undefined;
  /** From inside the brackets or from `within group`. */
  readonly orderBy?: readonly SortValue[] | undefined;
  readonly filter?: Value | undefined;
  readonly over?: WindowSql | undefined;
  readonly ignoreNulls?: boolean | undefined;
  readonly limit?: Value | undefined;
  readonly having?: SortValue | undefined;
}

/** One call, as a rule that is a function sees it. */
export interface Call extends Clauses {
  readonly name: string;
  /** Converted to the parameters' types, with defaults filled in. An optional one that is not given is absent. */
  readonly args: readonly Value[];
  /** The signature's result. For a cast, the whole type that is asked for. */
  readonly returns: Type;
  /** The argument at a place that the signature requires. */
  arg(place: number): Value;
  /** The text of a literal argument. For any other, the call is unsupported. */
  constant(place: number): string;
  /** Fills a template, with the call's own arguments if none are given. The template must hold no text of the user's. */
  value(type: Type, template: string, ...values: Value[]): Value;
  /** The same call with other clauses, for `value` to put on `@name(…)`. */
  with(clauses: Clauses): Call;
  /** Another function or operator of the same warehouse. */
  call(name: string, ...args: Value[]): Value;
  /** Another aggregate of the same warehouse, with this call's clauses and these. */
  aggregate(name: string, clauses: Clauses, ...args: Value[]): Value;
  cast(value: Value, type: Type): Value;
  /** The type as the warehouse spells it. */
  nameOf(type: Type): string;
  /** The type that a text names in the warehouse's own words, such as `array<string>`. */
  typeOf(written: string): Type;
  /** The values in the one type that the warehouse gives them together. */
  unify(values: readonly Value[]): Value[];
  /** NULL where `build` would fail on a row. It gets stand-ins for the values, and must use no others. */
  attempt(values: readonly Value[], build: (values: Value[]) => Value): Value;
}

/**
 * A template of Postgres's SQL, or a function that chooses one. In a template:
 * - `$1` is an argument, and `$*` is all that a `...` parameter took, with commas between them.
 * - `@sum($1)` is a call that gets the `distinct`, `order by`, `filter` and `over` of the user's call. It may have
 *   conditions of its own, as in `@count(* where $1)` or `@array_agg($1 order by $2 where $2 is not null)`.
 * The result is cast to the storage of its type. A template with a subquery, or one that repeats an argument, becomes
 * a function in the database, so that each argument is written and evaluated once.
 */
export type Rule = string | ((call: Call) => Value);

/**
 * Rules by signature: `[form ]name[|alias](parameter, …)[ -> result]`. An operator's name is its sign.
 * - A parameter is `[name: ]type`, and then `?`, `...` (one or more) or ` = default`.
 *   `named: any...` takes all named arguments, as values of those names.
 * - A type is a kind (`decimal`, `struct`), a whole type (`array<text>`), `number` (any of the three, unconverted),
 *   `any`, `part` (a date part, as a word or a text), or `lambda<T, U>` (its parameters, then its result).
 *   `other` is as `any` for a rule that converts the value itself, but no source column is inferred to be one.
 *   `only<text>` is that kind, and nothing that would convert to it.
 *   A capital letter is the one type that all its uses convert to.
 * - A result may also be `$1`, that argument's type.
 * - The form is `aggregate`, `ordered` (an aggregate whose template is plain Postgres, as Postgres has no window form
 *   of it), `window`, or `table`. A table's template is a query. It gives `columns<name type, …>`, or for a plain
 *   result, as `unnest` has, two columns: the value and its place from 0.
 * - `as uuid(text)` follows a cast to a type of that name, which has fewer values than the type that holds it.
 * - `cast(text) -> date` is a cast, explicit or not. `[]`, `[offset]`, `[path]`, `[:]` (a slice) and `.` are accessors,
 *   and `[…]` is the array constructor.
 * A call of a listed name that fits none of its signatures is an error, so list them all, with `unsupported` as the
 * rule of those that are not translated.
 */
export type Rules = Readonly<Record<string, Rule>>;
