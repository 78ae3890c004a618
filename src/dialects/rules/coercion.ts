import type { Coercions } from "../dialect.ts";
import { composed, decimalOf, isNested, kindOf, shapeOf, type Type } from "../types.ts";
import { BIGNUMERIC, HUGE_INTEGER, isWhole, widestInteger } from "../widths.ts";
import type { Value } from "./rule.ts";

export type Typed = Pick<Value, "type" | "constant">;

const WIDEST = 38;
const INT_DIGITS: Readonly<Record<number, number>> = { 8: 3, 16: 5, 32: 10, 128: WIDEST };

/** An exact number's digits and places. Nothing for a decimal whose scale is not fixed. */
export function digitsOf({ type, constant }: Typed): { precision: number; scale: number } | undefined {
  const { kind, precision, scale = 0 } = shapeOf(type);
  if (kind === "int")
    return { precision: constant?.replace("-", "").length ?? INT_DIGITS[precision ?? 0] ?? 19, scale };
  return kind === "decimal" && precision !== undefined ? { precision, scale } : undefined;
}

/** The decimal that holds each of the numbers. */
function widestDecimal({ dropsPlaces }: Coercions, values: readonly Typed[]): Type {
  if (
    values.some(
      ({ type }) => kindOf(type) === "decimal" && type !== HUGE_INTEGER && (shapeOf(type).precision ?? 0) > WIDEST,
    )
  )
    return BIGNUMERIC;
  let [whole, scale] = [0, 0];
  for (const value of values) {
    // A literal that has a width counts with all its digits.
    const digits = digitsOf(shapeOf(value.type).precision ? { type: value.type } : value);
    if (!digits) return "decimal";
    [whole, scale] = [Math.max(whole, digits.precision - digits.scale), Math.max(scale, digits.scale)];
  }
  return decimalOf(Math.min(WIDEST, whole + scale), dropsPlaces ? Math.min(scale, Math.max(0, WIDEST - whole)) : scale);
}

export const isUntyped = ({ type }: Typed): boolean => type === "null" || type === "unknown";

export const isFloatLiteral = ({ type, constant }: Typed): boolean =>
  type === "float" && /^-?[\d.]+$/.test(constant ?? "");

/** How far the value is from the type, which may be a bare kind. Nothing when only a cast converts it. */
export function costOf(coercions: Coercions, value: Typed, to: Type): number | undefined {
  if (isUntyped(value)) return 0;
  const [from, target] = [shapeOf(value.type), shapeOf(to)];
  if (from.kind !== target.kind) {
    const ofLiteral = from.kind === "text" && value.constant !== undefined ? coercions.ofTextLiteral : [];
    const place = [...(coercions.implicit[from.kind] ?? []), ...ofLiteral].indexOf(target.kind);
    // Reading a text or a variant as something else is the last resort.
    return place < 0
      ? undefined
      : place + (from.kind === "text" || from.kind === "json" || target.kind === "text" ? 20 : 1);
  }
  if (target.parts.length === 0) return 0;
  if (from.parts.length !== target.parts.length) return undefined;
  // The parts may have been literals, as in `['2024-01-01']`.
  const costs = from.parts.map(({ type }, place) =>
    costOf(coercions, { type, constant: "" }, target.parts[place]?.type ?? ""),
  );
  return costs.includes(undefined) ? undefined : Math.max(...(costs as number[]));
}

function commonNested(coercions: Coercions, first: Type, values: readonly Typed[]): Type | undefined {
  const { kind, parts } = shapeOf(first);
  const shapes = values.map(({ type }) => shapeOf(type)).filter((shape) => shape.kind === kind);
  if (shapes.some((shape) => shape.parts.length !== parts.length)) return undefined;
  const merged = parts.map(({ name }, place) => {
    const own = shapes.map((shape) => ({ type: shape.parts[place]?.type ?? "null", constant: undefined }));
    return { name, type: commonType(coercions, own) ?? commonType(coercions, own.map(asLiteral)) };
  });
  const isTyped = merged.every((part): part is { name: string | undefined; type: Type } => part.type !== undefined);
  return isTyped ? composed(kind, merged) : undefined;
}

/** The conversions of values that are only compared. */
export const inComparisons = (coercions: Coercions): Coercions =>
  coercions.dropsPlaces === "unless-compared" ? { ...coercions, dropsPlaces: undefined } : coercions;

/** A text that converts as a literal would. */
export const asLiteral = ({ type }: Typed): Typed => ({ type, constant: kindOf(type) === "text" ? "" : undefined });

/** The one type of the branches of a `case` or the sides of a comparison. Nothing when they have none. */
export function commonType(coercions: Coercions, all: readonly Typed[]): Type | undefined {
  // BigQuery's `1.5` is a float, but a decimal beside one.
  const hasDecimal = all.some(({ type }) => kindOf(type) === "decimal");
  const values = all.flatMap((value) =>
    isUntyped(value) ? [] : hasDecimal && isFloatLiteral(value) ? { type: "decimal" } : value,
  );
  const [first] = values;
  if (!first) return all.some(({ type }) => type === "unknown") ? "unknown" : "null";
  if (values.every(({ type }) => type === first.type)) return first.type;
  if (values.every(isWhole)) return widestInteger(values, coercions.literalsYield);
  const { precedence, meetings = {} } = coercions;
  const kinds = [...new Set(values.map(({ type }) => kindOf(type)))];
  kinds.sort((one, other) => precedence.indexOf(one) - precedence.indexOf(other));
  const met = meetings[kinds.join(" ")];
  if (met) return met;
  const kind = kinds.findLast((own) => values.every((value) => costOf(coercions, value, own) !== undefined));
  if (kind === "decimal") return widestDecimal(coercions, values);
  const isNarrow = values.every(({ type }) => type === "float(32)" || kindOf(type) !== "float");
  if (kind === "float" && isNarrow && coercions.keepsNarrowFloats) return "float(32)";
  const widest = values.find(({ type }) => kindOf(type) === kind)?.type;
  return widest && isNested(widest) ? commonNested(coercions, widest, values) : kind;
}

/** The type of a column of a `union`. Nothing when its operands have none in common. */
export function unionType(coercions: Coercions, all: readonly Typed[]): Type | undefined {
  const { implicit, inUnions, precedence } = coercions;
  if (!inUnions) return commonType(coercions, all);
  const wider = Object.entries(inUnions).map(([kind, more]) => [kind, [...(implicit[kind] ?? []), ...more]]);
  return commonType(
    {
      ...coercions,
      implicit: { ...implicit, ...Object.fromEntries(wider) },
      ofTextLiteral: [],
      literalsYield: false,
      precedence: [...precedence.filter((kind) => kind !== "text"), "text"],
    },
    all,
  );
}
