import {
  builtin,
  callValue,
  type Eventual,
  type Kwargs,
  PyModule,
  str,
  TemplateError,
  type Value,
} from "../../jinja/index.ts";
import type { ColumnStyle } from "../adapter-traits.ts";
import { Column } from "./column.ts";

export function numericType(style: ColumnStyle, type: string, precision: Value, scale: Value): string {
  if (style.dropsPrecision || precision === null || scale === null) return type;
  return `${type}(${str(precision)},${str(scale)})`;
}

export const stringType = (size: Value): string => `character varying(${str(size)})`;

export function translateType({ aliases }: ColumnStyle, type: string): string {
  return aliases[type.toUpperCase()] ?? type;
}

/** A column of a type such as `numeric(10, 2)`. */
export function describedColumn(style: ColumnStyle, name: string, description: string): Column {
  if (!style.splitsSizes || /^(?:array|object|map|vector)\b/i.test(description))
    return new Column(style, name, description);
  const [, type = description, sizes] = /^([^(]+)(?:\(([^)]+)\))?/.exec(description) ?? [];
  const [first = null, second] = sizes?.split(",").map(Number) ?? [];
  if (Number.isNaN(first) || Number.isNaN(second))
    throw new TemplateError(`\`${description}\` is not a data type that dbt can read.`);
  return new Column(
    style,
    name,
    type,
    second === undefined ? { charSize: first } : { precision: first, scale: second },
  );
}

class ColumnClass extends PyModule {
  constructor(private readonly style: ColumnStyle) {
    super("Column", {
      translate_type: builtin("translate_type", ["dtype"], (type = null) => translateType(style, str(type))),
      create: builtin(
        "create",
        ["name", "label_or_dtype"],
        (name = null, type = null) => new Column(style, str(name), translateType(style, str(type))),
      ),
      from_description: builtin("from_description", ["name", "raw_data_type"], (name = null, type = null) =>
        describedColumn(style, str(name), str(type)),
      ),
      string_type: builtin("string_type", ["size"], (size = null) => stringType(size)),
      numeric_type: builtin(
        "numeric_type",
        ["dtype", "precision", "scale"],
        (type = null, precision = null, scale = null) => numericType(style, str(type), precision, scale),
      ),
    });
  }

  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    const parameters = ["column", "dtype", "char_size?", "numeric_precision?", "numeric_scale?"];
    const construct = builtin(
      "Column",
      parameters,
      (name = null, type = null, charSize, precision, scale) =>
        new Column(this.style, str(name), str(type), { charSize, precision, scale }),
    );
    return callValue(construct, args, kwargs);
  }
}

const classes = new WeakMap<ColumnStyle, ColumnClass>();

/** `api.Column`. */
export function columnClass(style: ColumnStyle): PyModule {
  const found = classes.get(style) ?? new ColumnClass(style);
  classes.set(style, found);
  return found;
}
