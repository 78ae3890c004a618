import type { SqlType } from "../../sql/index.ts";
import { functionsNamed, type Signature } from "../../sql/postgres/overloads.ts";
import { isMoment, isNumber, type Kind, kindOfType } from "../kinds.ts";

/** What a built-in function takes and gives, where all its everyday overloads agree. */
export interface KindSignature {
  readonly takes: readonly (Kind | undefined)[];
  readonly gives: Kind | undefined;
}

/** The types that a column is not taken to have where another would do: `sum(x)` is of numbers, not of intervals. */
const RARE_KINDS: readonly (Kind | undefined)[] = [undefined, "interval", "time", "inet", "macaddr", "point"];

const isAnyType = (type: SqlType): boolean => type.startsWith("any") && !type.endsWith("range");
const isEveryday = (type: SqlType): boolean => isAnyType(type) || !RARE_KINDS.includes(kindOfType(type));

function kindOfParameter(type: SqlType): Kind | undefined {
  return type === "anyarray" || type === "anycompatiblearray" ? "text[]" : kindOfType(type);
}

function commonKind(kinds: readonly (Kind | undefined)[]): Kind | undefined {
  if (kinds.every((kind) => kind === kinds[0])) return kinds[0];
  if (kinds.every(isNumber)) return "numeric";
  return kinds.every(isMoment) ? "timestamp" : undefined;
}

function summarize(name: string, count: number): KindSignature {
  const fits = ({ parameters, required, traits }: Signature): boolean =>
    count >= required && (count <= parameters.length || traits.includes("variadic"));
  const all = functionsNamed(name).filter(fits);
  const everyday = all.filter(({ parameters }) => parameters.every(isEveryday));
  const overloads = everyday.length > 0 ? everyday : all;
  const takes = Array.from({ length: count }, (_, place) =>
    commonKind(overloads.map(({ parameters }) => kindOfParameter(parameters[place] ?? parameters.at(-1) ?? ""))),
  );
  return { takes, gives: commonKind(overloads.map(({ returns }) => kindOfType(returns))) };
}

const summaries = new Map<string, KindSignature>();

export function kindSignatureOf(name: string, count: number): KindSignature {
  const key = `${name}/${count}`;
  const signature = summaries.get(key) ?? summarize(name, count);
  summaries.set(key, signature);
  return signature;
}
