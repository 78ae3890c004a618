import { builtin, PyObject, repr, str, TemplateError, type Value } from "../../jinja/index.ts";
import type { ColumnStyle } from "../adapter-traits.ts";
import { columnClass, numericType, stringType } from "./column-class.ts";

export interface ColumnDetails {
  readonly charSize?: Value | undefined;
  readonly precision?: Value | undefined;
  readonly scale?: Value | undefined;
  /** A BigQuery struct's. */
  readonly fields?: readonly Column[];
  /** Whether it is a BigQuery array of its type. */
  readonly isRepeated?: boolean;
}

/** dbt's `Column`. */
export class Column extends PyObject {
  readonly typeName: string;
  readonly charSize: Value;
  readonly precision: Value;
  readonly scale: Value;

  constructor(
    private readonly style: ColumnStyle,
    readonly name: string,
    readonly type: string,
    private readonly details: ColumnDetails = {},
  ) {
    super();
    this.typeName = style.className;
    this.charSize = details.charSize ?? null;
    this.precision = details.precision ?? null;
    this.scale = details.scale ?? null;
  }

  /** The type in lower case, without its sizes or parts. */
  private get bareType(): string {
    return this.type.toLowerCase().replace(/[(<].*/s, "");
  }

  private isOneOf(types: readonly string[]): boolean {
    return types.includes(this.style.splitsSizes ? this.type.toLowerCase() : this.bareType);
  }

  get quoted(): string {
    const mark = this.style.quoteMark;
    return mark + this.name.replaceAll(mark, mark + mark) + mark;
  }

  get stringSize(): number {
    if (!this.isOneOf(this.style.strings))
      throw new TemplateError(`string_size() was called on \`${this.name}\`, which is not text.`);
    return this.type === "text" || this.charSize === null ? this.style.unlimitedSize : Number(str(this.charSize));
  }

  get dataType(): string {
    const { style, details } = this;
    if (!style.splitsSizes) {
      const fields = details.fields?.map(({ quoted, dataType }) => `${quoted} ${dataType}`).join(", ");
      const element = fields ? `STRUCT<${fields}>` : this.type;
      return details.isRepeated ? `ARRAY<${element}>` : element;
    }
    if (this.isOneOf(["text"]) || (this.type === "character varying" && this.charSize === null)) return this.type;
    if (this.isOneOf(style.strings)) return stringType(this.stringSize);
    return this.isOneOf(style.decimals) ? numericType(style, this.type, this.precision, this.scale) : this.type;
  }

  /** One name for all the widths and lengths of a type. */
  private get family(): string {
    const { strings, decimals, floats, integers } = this.style;
    return [strings, decimals, floats, integers].find((types) => types.includes(this.bareType))?.[0] ?? this.bareType;
  }

  canExpandTo(other: Value | undefined): boolean {
    const { strings } = this.style;
    return (
      other instanceof Column && this.isOneOf(strings) && other.isOneOf(strings) && other.stringSize > this.stringSize
    );
  }

  /** The columns that are no structs, by their paths. */
  private flattened(name = this.name): Column[] {
    const { fields = [] } = this.details;
    if (fields.length === 0) return [new Column(this.style, name, this.type, this.details)];
    return fields.flatMap((field) => field.flattened(`${name}.${field.name}`));
  }

  override attribute(name: string): Value | undefined {
    const { strings, decimals, floats, integers } = this.style;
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
        return this.quoted;
      case "data_type":
      case "expanded_data_type":
        return this.dataType;
      case "dbt_gate_family":
        return this.family;
      case "fields":
        return this.details.fields && [...this.details.fields];
      case "mode":
        return this.details.fields && (this.details.isRepeated ? "REPEATED" : "NULLABLE");
      case "flatten":
        return builtin(name, [], () => this.flattened());
      case "is_string":
        return isOneOf(strings);
      case "is_numeric":
        return isOneOf(decimals);
      case "is_float":
        return isOneOf(floats);
      case "is_integer":
        return isOneOf(integers);
      case "is_number":
        return isOneOf([...decimals, ...floats, ...integers]);
      case "is_array":
      case "is_object":
      case "is_map":
        return isOneOf([name.slice("is_".length)]);
      case "string_size":
        return builtin(name, [], () => this.stringSize);
      case "can_expand_to":
        return builtin(name, ["other_column"], (other) => this.canExpandTo(other));
      case "literal":
        return builtin(name, ["value"], (value = null) =>
          this.style.splitsSizes ? `${str(value)}::${this.dataType}` : `cast(${str(value)} as ${this.dataType})`,
        );
      default:
        return columnClass(this.style).attribute(name);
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
