"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  Column: () => Column,
  columnClass: () => columnClass,
  describedColumn: () => describedColumn,
  translateType: () => translateType
});
module.exports = stdin_exports;
var import_jinja_access_shared = require("./jinja-access.shared.js");
var Column = class _Column extends import_jinja_access_shared.PyObject {
  constructor(style, name, type, details = {}) {
    super();
    this.style = style;
    this.name = name;
    this.type = type;
    this.details = details;
    this.typeName = style.className;
    this.charSize = details.charSize ?? null;
    this.precision = details.precision ?? null;
    this.scale = details.scale ?? null;
  }
  style;
  name;
  type;
  details;
  typeName;
  charSize;
  precision;
  scale;
  /** The type in lower case, without its sizes or parts. */
  get bareType() {
    return this.type.toLowerCase().replace(/[(<].*/s, "");
  }
  isOneOf(types) {
    return types.includes(this.style.splitsSizes ? this.type.toLowerCase() : this.bareType);
  }
  get quoted() {
    const mark = this.style.quoteMark;
    return mark + this.name.replaceAll(mark, mark + mark) + mark;
  }
  get stringSize() {
    if (!this.isOneOf(this.style.strings))
      throw new import_jinja_access_shared.TemplateError(`string_size() was called on \`${this.name}\`, which is not text.`);
    return this.type === "text" || this.charSize === null ? this.style.unlimitedSize : Number((0, import_jinja_access_shared.str)(this.charSize));
  }
  get dataType() {
    const { style, details } = this;
    if (!style.splitsSizes) {
      const fields = details.fields?.map(({ quoted, dataType }) => `${quoted} ${dataType}`).join(", ");
      const element = fields ? `STRUCT<${fields}>` : this.type;
      return details.isRepeated ? `ARRAY<${element}>` : element;
    }
    if (this.isOneOf(["text"]) || this.type === "character varying" && this.charSize === null) return this.type;
    if (this.isOneOf(style.strings)) return stringType(this.stringSize);
    return this.isOneOf(style.decimals) ? numericType(style, this.type, this.precision, this.scale) : this.type;
  }
  /** One name for all the widths and lengths of a type. */
  get family() {
    const { strings, decimals, floats, integers } = this.style;
    return [strings, decimals, floats, integers].find((types) => types.includes(this.bareType))?.[0] ?? this.bareType;
  }
  canExpandTo(other) {
    const { strings } = this.style;
    return other instanceof _Column && this.isOneOf(strings) && other.isOneOf(strings) && other.stringSize > this.stringSize;
  }
  /** The columns that are no structs, by their paths. */
  flattened(name = this.name) {
    const { fields = [] } = this.details;
    if (fields.length === 0) return [new _Column(this.style, name, this.type, this.details)];
    return fields.flatMap((field) => field.flattened(`${name}.${field.name}`));
  }
  attribute(name) {
    const { strings, decimals, floats, integers } = this.style;
    const isOneOf = (types) => (0, import_jinja_access_shared.builtin)(name, [], () => this.isOneOf(types));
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
        return (0, import_jinja_access_shared.builtin)(name, [], () => this.flattened());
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
        return (0, import_jinja_access_shared.builtin)(name, [], () => this.stringSize);
      case "can_expand_to":
        return (0, import_jinja_access_shared.builtin)(name, ["other_column"], (other) => this.canExpandTo(other));
      case "literal":
        return (0, import_jinja_access_shared.builtin)(
          name,
          ["value"],
          (value = null) => this.style.splitsSizes ? `${(0, import_jinja_access_shared.str)(value)}::${this.dataType}` : `cast(${(0, import_jinja_access_shared.str)(value)} as ${this.dataType})`
        );
      default:
        return columnClass(this.style).attribute(name);
    }
  }
  equals(other) {
    return other instanceof _Column && other.toRepr() === this.toRepr();
  }
  toRepr() {
    const sizes = `char_size=${(0, import_jinja_access_shared.repr)(this.charSize)}, numeric_precision=${(0, import_jinja_access_shared.repr)(this.precision)}, numeric_scale=${(0, import_jinja_access_shared.repr)(this.scale)}`;
    return `${this.typeName}(column=${(0, import_jinja_access_shared.repr)(this.name)}, dtype=${(0, import_jinja_access_shared.repr)(this.type)}, ${sizes})`;
  }
};
function numericType(style, type, precision, scale) {
  if (style.dropsPrecision || precision === null || scale === null) return type;
  return `${type}(${(0, import_jinja_access_shared.str)(precision)},${(0, import_jinja_access_shared.str)(scale)})`;
}
var stringType = (size) => `character varying(${(0, import_jinja_access_shared.str)(size)})`;
function translateType({ aliases }, type) {
  return aliases[type.toUpperCase()] ?? type;
}
function describedColumn(style, name, description) {
  if (!style.splitsSizes || /^(?:array|object|map|vector)\b/i.test(description))
    return new Column(style, name, description);
  const [, type = description, sizes] = /^([^(]+)(?:\(([^)]+)\))?/.exec(description) ?? [];
  const [first = null, second] = sizes?.split(",").map(Number) ?? [];
  if (Number.isNaN(first) || Number.isNaN(second))
    throw new import_jinja_access_shared.TemplateError(`\`${description}\` is not a data type that dbt can read.`);
  return new Column(
    style,
    name,
    type,
    second === void 0 ? { charSize: first } : { precision: first, scale: second }
  );
}
var ColumnClass = class extends import_jinja_access_shared.PyModule {
  constructor(style) {
    super("Column", {
      translate_type: (0, import_jinja_access_shared.builtin)("translate_type", ["dtype"], (type = null) => translateType(style, (0, import_jinja_access_shared.str)(type))),
      create: (0, import_jinja_access_shared.builtin)(
        "create",
        ["name", "label_or_dtype"],
        (name = null, type = null) => new Column(style, (0, import_jinja_access_shared.str)(name), translateType(style, (0, import_jinja_access_shared.str)(type)))
      ),
      from_description: (0, import_jinja_access_shared.builtin)(
        "from_description",
        ["name", "raw_data_type"],
        (name = null, type = null) => describedColumn(style, (0, import_jinja_access_shared.str)(name), (0, import_jinja_access_shared.str)(type))
      ),
      string_type: (0, import_jinja_access_shared.builtin)("string_type", ["size"], (size = null) => stringType(size)),
      numeric_type: (0, import_jinja_access_shared.builtin)(
        "numeric_type",
        ["dtype", "precision", "scale"],
        (type = null, precision = null, scale = null) => numericType(style, (0, import_jinja_access_shared.str)(type), precision, scale)
      )
    });
    this.style = style;
  }
  style;
  call(args, kwargs) {
    const parameters = ["column", "dtype", "char_size?", "numeric_precision?", "numeric_scale?"];
    const construct = (0, import_jinja_access_shared.builtin)(
      "Column",
      parameters,
      (name = null, type = null, charSize, precision, scale) => new Column(this.style, (0, import_jinja_access_shared.str)(name), (0, import_jinja_access_shared.str)(type), { charSize, precision, scale })
    );
    return (0, import_jinja_access_shared.callValue)(construct, args, kwargs);
  }
};
var classes = /* @__PURE__ */ new WeakMap();
function columnClass(style) {
  const found = classes.get(style) ?? new ColumnClass(style);
  classes.set(style, found);
  return found;
}
