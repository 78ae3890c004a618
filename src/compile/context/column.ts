import {
  builtin,
  callValue,
  type Eventual,
  type Kwargs,
  PyModule,
  PyObject,
  repr,
  str,
  TemplateError,
  type Value,
} from "../../jinja/index.ts";
import { quoteName } from "../../sql/quoting.ts";

const STRINGS = ["text", "character varying", "character", "varchar"];
const DECIMALS = ["numeric", "decimal"];
const FLOATS = ["real", "float4", "float", "double precision", "float8", "double"];
const INTEGERS = "smallint integer bigint smallserial serial bigserial int2 int4 int8 serial2 serial4 serial8".split(
  " ",
);
/** What dbt takes the size of a string column to be when it has none. */
const UNLIMITED_SIZE = 256;

function numericType(type: string, precision: Value, scale: Value): string {
  return precision === null || scale === null ? type : `${type}(${str(precision)},${str(scale)})`;
}

const stringType = (size: Value): string => `character varying(${str(size)})`;
export const COLUMN_TYPE_ALIASES: ReadonlyMap<string, string> = new Map([["STRING", "TEXT"]]);
const translateType = (type: string): string => COLUMN_TYPE_ALIASES.get(type.toUpperCase()) ?? type;

/** dbt's `Column`. */
export class Column extends PyObject {
  readonly typeName = "PostgresColumn";

  constructor(
    readonly name: string,
    readonly type: string,
    readonly charSize: Value = null,
    readonly precision: Value = null,
    readonly scale: Value = null,
  ) {
    super();
  }

  private isOneOf(types: readonly string[]): boolean {
    return types.includes(this.type.toLowerCase());
  }

  get stringSize(): number {
    if (!this.isOneOf(STRINGS))
      throw new TemplateError(`string_size() was called on \`${this.name}\`, which is not text.`);
    return this.type === "text" || this.charSize === null ? UNLIMITED_SIZE : Number(str(this.charSize));
  }

  get dataType(): string {
    if (this.isOneOf(["text"]) || (this.isOneOf(["character varying"]) && this.charSize === null)) return this.type;
    if (this.isOneOf(STRINGS)) return stringType(this.stringSize);
    return this.isOneOf(DECIMALS) ? numericType(this.type, this.precision, this.scale) : this.type;
  }

  canExpandTo(other: Value | undefined): boolean {
    return (
      other instanceof Column && this.isOneOf(STRINGS) && other.isOneOf(STRINGS) && other.stringSize > this.stringSize
    );
  }

  override attribute(name: string): Value | undefined {
    const isOneOf = (types: readonly string[]): Value => builtin(name, [], () => this.isOneOf(types));
    switch (name) {
      case "name":
      case "column":
        return this.name;
      case "dtype":
        return this.type;
      case "char_size":
        return this.charSize;
      case "numeric_precision":
        return this.precision;
      case "numeric_scale":
        return this.scale;
      case "quoted":
        return quoteName(this.name);
      case "data_type":
      case "expanded_data_type":
        return this.dataType;
      case "is_string":
        return isOneOf(STRINGS);
      case "is_numeric":
        return isOneOf(DECIMALS);
      case "is_float":
        return isOneOf(FLOATS);
      case "is_integer":
        return isOneOf(INTEGERS);
      case "is_number":
        return isOneOf([...DECIMALS, ...FLOATS, ...INTEGERS]);
      case "string_size":
        return builtin(name, [], () => this.stringSize);
      case "can_expand_to":
        return builtin(name, ["other_column"], (other) => this.canExpandTo(other));
      case "literal":
        return builtin(name, ["value"], (value) => `${str(value ?? null)}::${this.dataType}`);
      default:
        return COLUMN_CLASS.attribute(name);
    }
  }

  override equals(other: Value): boolean {
    return other instanceof Column && other.toRepr() === this.toRepr();
  }

  override toRepr(): string {
    const sizes = `char_size=${repr(this.charSize)}, numeric_precision=${repr(this.precision)}, numeric_scale=${repr(this.scale)}`;
    return `${this.typeName}(column=${repr(this.name)}, dtype=${repr(this.type)}, ${sizes})`;
  }
}

function fromDescription(name: string, description: string): Column {
  const [, type = description, sizes] = /^([^(]+)(?:\(([^)]+)\))?/.exec(description) ?? [];
  const [first = null, second] = sizes?.split(",").map(Number) ?? [];
  if (Number.isNaN(first) || Number.isNaN(second))
    throw new TemplateError(`\`${description}\` is not a data type that dbt can read.`);
  return second === undefined ? new Column(name, type, first) : new Column(name, type, null, first, second);
}

class ColumnClass extends PyModule {
  override call(args: Value[], kwargs: Kwargs): Eventual<Value> {
    const parameters = ["column", "dtype", "char_size?", "numeric_precision?", "numeric_scale?"];
    const construct = builtin(
      "Column",
      parameters,
      (name = null, type = null, ...sizes) => new Column(str(name), str(type), ...sizes),
    );
    return callValue(construct, args, kwargs);
  }
}

/** `api.Column`. */
export const COLUMN_CLASS = new ColumnClass("Column", {
  translate_type: builtin("translate_type", ["dtype"], (type = null) => translateType(str(type))),
  create: builtin(
    "create",
    ["name", "label_or_dtype"],
    (name = null, type = null) => new Column(str(name), translateType(str(type))),
  ),
  from_description: builtin("from_description", ["name", "raw_data_type"], (name = null, type = null) =>
    fromDescription(str(name), str(type)),
  ),
  string_type: builtin("string_type", ["size"], (size = null) => stringType(size)),
  numeric_type: builtin(
    "numeric_type",
    ["dtype", "precision", "scale"],
    (type = null, precision = null, scale = null) => numericType(str(type), precision, scale),
  ),
});
