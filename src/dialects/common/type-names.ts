import { DIALECT_TITLES, type WarehouseName } from "../../sql/dialect.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import type { TypeName } from "../../sql/tree.ts";
import { arrayOf, composed, decimalOf, shapeOf, type Type } from "../types.ts";
import { HUGE_INTEGER } from "../widths.ts";

/** Each type with its names, which commas part. The first is the one that the warehouse's catalog gives. */
export type TypeTable = Readonly<Record<Type, string>>;

export interface TypeNames {
  typeOf(name: TypeName): Type;
  nameOf(type: Type): string;
}

interface Options {
  /** Whether a text longer than its type's length is cut or refused. */
  readonly limitsText?: boolean;
  /** Whether arrays and objects hold variants, whatever their type says. */
  readonly isUntyped?: boolean;
  /** The type of a name that the table lacks. */
  other?(name: TypeName): Type | undefined;
  nested?(kind: string, parts: readonly string[]): string;
}

const angled = (kind: string, parts: readonly string[]): string => `${kind.toUpperCase()}<${parts.join(", ")}>`;

export function typeNames(
  warehouse: WarehouseName,
  table: TypeTable,
  { limitsText, isUntyped, other, nested = angled }: Options = {},
): TypeNames {
  // A name that several types have in the catalog stands for the first of them.
  const types = new Map(
    Object.entries(table)
      .toReversed()
      .flatMap(([type, names]) => names.split(", ").map((name) => [name.toLowerCase(), type] as const)),
  );
  const typeOf = (written: TypeName): Type => {
    const { name, parts, modifiers, isArray } = written;
    if (isArray) return arrayOf(typeOf({ ...written, isArray: false }));
    if (parts && !(isUntyped && types.has(name)))
      return composed(
        name,
        parts.map((part) => ({ name: part.name, type: typeOf(part.type) })),
      );
    const type = types.get(name);
    const own = type === undefined ? other?.(written) : undefined;
    if (own !== undefined) return own;
    if (type === undefined)
      throw new UnsupportedSql(`\`${name}\` is not among the ${DIALECT_TITLES[warehouse]} types that are translated.`);
    const [precision, scale = 0] = modifiers.map(Number).filter(Number.isInteger);
    if (precision === undefined) return type;
    if (shapeOf(type).kind === "decimal") return decimalOf(precision, scale);
    return shapeOf(type).kind === "text" && limitsText ? `text(${precision})` : type;
  };
  const nameOf = (type: Type): string => {
    const { kind, precision, scale, labels, parts } = shapeOf(type);
    if (labels) return `ENUM(${labels.map((label) => `'${label.replaceAll("'", "''")}'`).join(", ")})`;
    const own = (table[type] ?? Object.entries(table).find(([known]) => shapeOf(known).kind === kind)?.[1])?.split(
      ", ",
    )[0];
    if (parts.length > 0 && !(isUntyped && own))
      return nested(
        kind,
        parts.map((part) => [part.name, nameOf(part.type)].filter(Boolean).join(" ")),
      );
    const name = own ?? kind.toUpperCase();
    return kind === "decimal" && precision !== undefined && type !== HUGE_INTEGER
      ? `${name}(${precision},${scale})`
      : name;
  };
  return { typeOf, nameOf };
}
