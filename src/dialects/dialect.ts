import type { Binding } from "../sql/binder/binding.ts";
import type { NameRules } from "../sql/binder/semantics.ts";
import type { WarehouseName } from "../sql/dialect.ts";
import type { Call, Expression, SqlNode, TypeName } from "../sql/tree.ts";
import type { Rules } from "./rules/rule.ts";
import type { Type } from "./types.ts";

/** The conversions that a warehouse makes without a cast. All keys and entries are kinds of type. */
export interface Coercions {
  /** What each kind converts to, the likeliest first. */
  readonly implicit: Readonly<Record<string, readonly string[]>>;
  /** What a text converts to besides, when it is a literal. */
  readonly ofTextLiteral: readonly string[];
  /** Of two kinds that meet in a comparison, `case` or `union`, the later one wins. */
  readonly precedence: readonly string[];
  /** Pairs, in the order of `precedence`, that meet in a third type. */
  readonly meetings?: Readonly<Record<string, Type>>;
  /** What each kind converts to besides in a `union`, where a text then wins over any other kind. */
  readonly inUnions?: Readonly<Record<string, readonly string[]>>;
  /** The kinds that are cast to a boolean besides where they stand as a condition. */
  readonly inConditions?: readonly string[];
  /** Whether a float of 32 bits keeps its width beside an exact number. */
  readonly keepsNarrowFloats?: boolean;
  /** Whether an integer literal takes the type of a narrower integer beside it. */
  readonly literalsYield?: boolean;
  /** Where two decimals that do not fit in one give up places rather than whole digits. */
  readonly dropsPlaces?: "always" | "unless-compared" | undefined;
  /** What a NULL is when nothing gives it a type. */
  readonly ofNull: Type;
}

/** Why the warehouse refuses a node that Postgres would run, as a sentence that goes on from the warehouse's name. */
export type Refusal = (node: SqlNode, binding: Binding) => string | false | undefined;

/** All that the translator knows of one warehouse's SQL. */
export interface Dialect {
  readonly name: WarehouseName;
  readonly names: NameRules;
  readonly coercions: Coercions;
  /** Functions, operators and casts. Of overloads that fit equally well, the first wins. */
  readonly rules: readonly Rules[];
  readonly refusals: readonly Refusal[];
  /** Other warehouses' operators and functions that no team can have defined here, each with what to use instead. */
  readonly lacks?: Readonly<Record<string, string>>;
  /** Whether this window function may read another. */
  nestsWindows?(call: Call): boolean;
  /** Whether `(a, b) = (c, d)` compares two structs, in which NULL equals NULL. */
  readonly comparesRowsWhole?: boolean;
  /** Throws `UnsupportedSql` for a name that it does not know. */
  typeOf(name: TypeName): Type;
  /** The type as the warehouse's catalog spells it. */
  nameOf(type: Type): string;
  /** The type of a number such as `1.50`. */
  readonly fractions: "decimal" | "float";
  /** The types that a whole number such as `1` may have, of which it gets the first that holds it. `int` by default. */
  readonly wholes?: readonly Type[];
  /** The name of a column with no alias, after columns with these names. */
  unnamed(node: Expression, before: readonly string[]): string;
  /** The name of a struct's field that is given none. */
  unnamedField?(place: number): string;
  /** Whether a CTE that nothing reads may have errors. */
  readonly skipsUnusedCtes?: boolean;
}
