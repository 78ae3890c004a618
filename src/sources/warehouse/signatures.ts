import type { Caller } from "../../dialects/rules/caller.ts";
import { type Argument, instantiated, type Match } from "../../dialects/rules/overloads.ts";
import { isNested, kindOf, type Type } from "../../dialects/types.ts";
import { InvalidSql } from "../../sql/index.ts";
import { isMoment, isNumber, type Kind } from "../kinds.ts";
import { candidatesOf, familyOf } from "./kinds.ts";

/** What it costs that a column is converted: a number always makes a text, but not every text a number. */
const PRICE = { widened: 0, safe: 1, unsafe: 2, untranslated: 3 } as const;
const OPEN_TYPES: Readonly<Record<string, Type>> = { array: "array<unknown>", map: "map<unknown, unknown>" };

export interface ArgumentType {
  readonly type: Type;
  readonly name?: string | undefined;
  readonly literal?: string | undefined;
  readonly isLambda?: boolean;
}

/** What a call's overloads ask of one argument. */
export interface Demand {
  /** For an argument of unknown type: the kinds that would do. Absent where any would. */
  readonly prices?: ReadonlyMap<string, number> | undefined;
  /** What it is read as, if it is a text or a variant. */
  readonly content?: Kind | undefined;
  /** Whether the first overload takes a date there, as that of `date_add` does. */
  readonly isForDates?: boolean;
  /** Whether the result has its type, as that of `abs(x)` has. */
  readonly isFollowed?: boolean;
  /** The type variable that it shares with other arguments, as the branches of `iff` do. */
  readonly variable?: string | undefined;
}

export interface Signature {
  readonly demands: readonly Demand[];
  /** The types that the result can have. */
  readonly results: readonly Type[];
  /** The type variable that the result is, if it is one. */
  readonly variable?: string | undefined;
}

function areAlike(one: Type, other: Type): boolean {
  const families = [familyOf(one), familyOf(other)];
  return kindOf(one) === kindOf(other) || families.every(isNumber) || families.every(isMoment);
}

/** The price of a conversion that the warehouse makes by itself. */
export function priceOf(from: Type, to: Type): number {
  if (areAlike(from, to) || (from === "json" && isNested(to))) return PRICE.widened;
  return from === "json" || kindOf(from) === "text" ? PRICE.unsafe : PRICE.safe;
}

function argumentOf({ type, name, literal, isLambda }: ArgumentType): Argument {
  const value = { sql: "_", type, constant: literal };
  return { name, value: isLambda ? { ...value, apply: () => ({ sql: "_", type: "unknown" }) } : value };
}

/** One candidate in an argument's place. */
interface Attempt {
  readonly kind: string;
  /** The type that it is converted to. */
  readonly type: Type;
  /** Absent where the call is not translated. */
  readonly result: Type | undefined;
}

/** What a rule that takes a text reads it as, going by the other types that the function takes: `sum` a number. */
function contentBeside(direct: readonly Attempt[]): Kind | undefined {
  const text = direct.find(({ kind }) => kind === "text");
  const families = direct.map(({ kind }) => familyOf(kind));
  if (!text || familyOf(text.result ?? "text") === "text" || families.includes("boolean")) return undefined;
  return families.some(isMoment) ? "timestamp" : families.some(isNumber) ? "numeric" : undefined;
}

/** Reads from a warehouse's rule tables which types its functions and operators take, by trying each. */
export class Signatures {
  private readonly candidates: readonly string[];
  private readonly known = new Map<string, Signature | undefined>();

  constructor(private readonly caller: Caller) {
    this.candidates = candidatesOf(caller.dialect);
  }

  /** Nothing for a call that no overload fits. */
  of(name: string, types: readonly ArgumentType[]): Signature | undefined {
    const key = JSON.stringify([name, types]);
    if (!this.known.has(key)) this.known.set(key, this.read(name, types.map(argumentOf)));
    return this.known.get(key);
  }

  private best(name: string, args: readonly Argument[]): Match | undefined {
    const { overloads } = this.caller;
    return overloads.matches(overloads.named(name), args)[0];
  }

  /** A rule has the last word on its result, and may refuse what its signature lets in. */
  private resultOf(name: string, match: Match): Type | "refused" | undefined {
    const over = match.overload.form === "window" ? { partitionBy: [], orderBy: [] } : undefined;
    try {
      return this.caller.apply(name, match, { over }).type;
    } catch (error) {
      return error instanceof InvalidSql ? "refused" : undefined;
    }
  }

  private read(name: string, args: readonly Argument[]): Signature | undefined {
    const best = this.best(name, args);
    if (!best) return undefined;
    const isShared = (variable: string): boolean => best.args.filter(({ pattern }) => pattern === variable).length > 1;
    const shared = [...best.variables.keys()].filter(isShared);
    const results = new Set<Type>();
    const demands = args.map(({ value }, place): Demand => {
      const pattern = best.args.find((arg) => arg.value === value)?.pattern ?? "any";
      if (shared.includes(pattern)) return { variable: pattern };
      if (value.apply || value.constant !== undefined) return {};
      if (value.type === "unknown")
        return { ...this.demandOf(this.attempts(name, args, place), results), isForDates: pattern === "date" };
      const isConverted = ["text", "json"].includes(kindOf(value.type));
      return isConverted ? { content: this.demandOf(this.attempts(name, args, place), new Set()).content } : {};
    });
    const variable = shared.find((own) => own === best.overload.returns);
    const declared = instantiated(best.overload.returns, best.variables);
    return {
      demands,
      results: results.size > 0 ? [...results] : [declared.startsWith("$") ? "unknown" : declared],
      variable,
    };
  }

  private attempts(name: string, args: readonly Argument[], place: number): Attempt[] {
    const all = this.candidates.flatMap((kind) => {
      const value = { sql: "_", type: OPEN_TYPES[kind] ?? kind };
      const match = this.best(name, args.with(place, { name: args[place]?.name, value }));
      const type = match?.args.find((arg) => arg.value === value)?.type;
      return match && type !== undefined ? { kind, type, result: this.resultOf(name, match) } : [];
    });
    const taken = all.filter(({ result }) => result !== "refused");
    if (taken.some(({ result }) => result !== undefined)) return taken;
    // Something else about the call is at fault, such as a clause that was left out here.
    return all.map((attempt) => ({ ...attempt, result: "unknown" }));
  }

  /** Adds the results of the attempts that need no conversion to `results`. */
  private demandOf(attempts: readonly Attempt[], results: Set<Type>): Demand {
    const prices = new Map<string, number>(
      attempts.map(({ kind, type, result }) => [kind, result === undefined ? PRICE.untranslated : priceOf(kind, type)]),
    );
    const directOnes = (): Attempt[] => attempts.filter(({ kind }) => prices.get(kind) === PRICE.widened);
    const text = attempts.find(({ kind }) => kind === "text");
    const content = text && prices.get("text") === PRICE.unsafe ? familyOf(text.type) : contentBeside(directOnes());
    if (content)
      for (const kind of ["text", "json"]) if (prices.get(kind) === PRICE.widened) prices.set(kind, PRICE.unsafe);
    const direct = directOnes();
    for (const { result = "unknown" } of direct) results.add(result);
    const varies = new Set(direct.map(({ result = "" }) => kindOf(result))).size > 1;
    const isFollowed = varies && direct.every(({ kind, result = "" }) => areAlike(kind, result));
    return { prices: direct.length < this.candidates.length ? prices : undefined, content, isFollowed };
  }
}
