import type { Dialect } from "../../dialects/dialect.ts";
import { decimalOf, isNested, shapeOf, type Type } from "../../dialects/types.ts";
import { memoized } from "../../memoized.ts";
import type { Kind } from "../kinds.ts";

const KINDS: Readonly<Record<string, Kind>> = {
  ...{ bool: "boolean", int: "integer", decimal: "numeric", float: "numeric", text: "text", bytes: "text" },
  ...{ date: "date", time: "time", timestamp: "timestamp", instant: "timestamp", zoned: "timestamp" },
  ...{ interval: "interval", json: "jsonb", jsontext: "jsonb", uuid: "uuid" },
};

/** The family of values that is made for a warehouse's type. */
export function familyOf(type: Type): Kind | undefined {
  const { kind, precision, scale = 0 } = shapeOf(type);
  if (kind === "decimal" && precision !== undefined && scale === 0) return "integer";
  return isNested(type) ? "jsonb" : KINDS[kind];
}

/** A `tinyint` ends at 127, and the usual values go beyond that. This leaves some room for arithmetic. */
export const TINY_INTEGER = [
  { kind: "allowed", side: "least", bound: -60, filtered: [] },
  { kind: "allowed", side: "most", bound: 60, filtered: [] },
] as const;

/** Snowflake and Redshift keep all that is nested in one type, `variant` or `super`. */
export const hasStructs = ({ name }: Dialect): boolean => name !== "snowflake" && name !== "redshift";

const named = (dialect: Dialect, name: string): Type => dialect.typeOf({ name, modifiers: [], isArray: false });

/** The kinds of type that a source column may be given. Where nothing else decides, the earlier one wins. */
export const candidatesOf = memoized((dialect: Dialect): readonly string[] => {
  const moments = new Set([shapeOf(named(dialect, "timestamp")).kind, "timestamp", "instant", "date"]);
  const nested = hasStructs(dialect) ? ["array", "struct", "map"] : [];
  const variant = dialect.name === "duckdb" ? [] : ["json"];
  return ["text", "decimal", "int", "float", ...moments, "bool", ...variant, ...nested, "time", "bytes", "geography"];
});

/** The candidates that suit a family, the best first. */
export function suiting(dialect: Dialect, family: Kind): string[] {
  const moments = candidatesOf(dialect).filter((kind) => familyOf(kind) === "timestamp");
  const byFamily: Partial<Record<Kind, string[]>> = {
    ...{ integer: ["int", "decimal", "float"], numeric: ["decimal", "float", "int"], boolean: ["bool"] },
    ...{ date: ["date", ...moments], timestamp: [...moments, "date"], time: ["time"] },
    ...{ jsonb: hasStructs(dialect) ? ["text", "json"] : ["json"], "text[]": ["array", "json"] },
  };
  return byFamily[family] ?? ["text"];
}

/** The whole type for a kind that is not nested. A plain `numeric` has no fraction on most warehouses. */
export function wholeType(dialect: Dialect, kind: string): Type {
  if (kind !== "decimal") return kind;
  const own = named(dialect, "numeric");
  return familyOf(own) === "numeric" ? own : decimalOf(18, 2);
}
