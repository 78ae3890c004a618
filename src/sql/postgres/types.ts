import type { Literal, TypeName } from "../tree.ts";
import builtins from "./builtins.json" with { type: "json" };

/** A type as `format_type` spells it, without its length or precision: `integer`, `character varying[]`. */
export type SqlType = string;

/** The type of what the binder cannot work out. */
export const UNKNOWN: SqlType = "unknown";
/** A quoted literal or NULL, which takes the type that its place asks for. */
export const UNTYPED: SqlType = "untyped";

const byInnerName = new Map(Object.entries(builtins.types));
const traits = new Map(
  [...byInnerName.values()].map(([name, category, preferred]) => [
    name,
    { category, isPreferred: preferred === "true" },
  ]),
);
const implicitCasts = new Map<string, readonly string[]>(Object.entries(builtins.implicitCasts));

export const isArray = (type: SqlType): boolean => type.endsWith("[]");
export const elementOf = (type: SqlType): SqlType => (isArray(type) ? type.slice(0, -2) : UNKNOWN);
export const categoryOf = (type: SqlType): string | undefined => (isArray(type) ? "A" : traits.get(type)?.category);
export const isPreferred = (type: SqlType): boolean => traits.get(type)?.isPreferred ?? false;

/** The type of a value that nothing more will say anything of. */
export const settled = (type: SqlType): SqlType => (type === UNTYPED ? "text" : type);

export function arrayOf(type: SqlType): SqlType {
  return type === UNKNOWN || isArray(type) ? type : `${settled(type)}[]`;
}

/** A type of the user's own may be a domain over any other, so it is unknown. */
export function typeNamed({ schema = "pg_catalog", name, isArray }: TypeName): SqlType {
  const type = (schema === "pg_catalog" && byInnerName.get(name)?.[0]) || UNKNOWN;
  return isArray ? arrayOf(type) : type;
}

/** The type of a stored column, from the name that the database gives it. */
export function storedType(name: string): SqlType {
  return traits.has(isArray(name) ? elementOf(name) : name) ? name : UNKNOWN;
}

export function typeOfLiteral({ type, value }: Literal): SqlType {
  if (type === "boolean") return "boolean";
  if (type === "bits") return "bit";
  if (type !== "number") return UNTYPED;
  if (!/^-?\d+$/.test(value)) return "numeric";
  const fits = (bits: number): boolean => BigInt.asIntN(bits, BigInt(value)) === BigInt(value);
  return fits(32) ? "integer" : fits(64) ? "bigint" : "numeric";
}

export function convertsImplicitly(from: SqlType, to: SqlType): boolean {
  if (from === to || from === UNTYPED || from === UNKNOWN) return true;
  if (isArray(from) && isArray(to)) return convertsImplicitly(elementOf(from), elementOf(to));
  return implicitCasts.get(from)?.includes(to) ?? false;
}

/** The one type that the branches of a `case`, a `coalesce` or a `union` get. */
export function commonType(types: readonly SqlType[]): SqlType {
  const [first = "text", ...others] = types.filter((type) => type !== UNTYPED);
  let common = first;
  for (const type of others) {
    if (type === UNKNOWN || categoryOf(type) !== categoryOf(common)) return UNKNOWN;
    if (!isPreferred(common) && convertsImplicitly(common, type) && !convertsImplicitly(type, common)) common = type;
  }
  return common;
}
