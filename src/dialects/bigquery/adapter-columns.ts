import type { ColumnStyle } from "../../compile/adapter-traits.ts";
import { Column } from "../../compile/context/column.ts";
import { groupBy } from "../../group.ts";
import { Dict, str } from "../../jinja/index.ts";
import { elementOf, kindOf, shapeOf, type Type } from "../types.ts";

/** BigQuery's API calls a struct a `RECORD`, and gives an array as its element in the mode `REPEATED`. */
function describe(name: string, type: Type, nameOf: (type: Type) => string): Column {
  const isRepeated = kindOf(type) === "array";
  const element = isRepeated ? elementOf(type) : type;
  const { kind, parts } = shapeOf(element);
  const fields = parts.map((part, index) => describe(part.name ?? `_field_${index + 1}`, part.type, nameOf));
  const dtype = { struct: "RECORD", bool: "BOOLEAN" }[kind] ?? nameOf(element).replace(/\(.*/, "");
  return new Column(COLUMNS, name, dtype, { fields, isRepeated });
}

export const COLUMNS: ColumnStyle = {
  className: "BigQueryColumn",
  quoteMark: "`",
  aliases: { TEXT: "STRING", FLOAT: "FLOAT64", INTEGER: "INT64" },
  strings: ["string"],
  decimals: ["numeric"],
  floats: ["float64"],
  integers: ["int64"],
  unlimitedSize: 256,
  splitsSizes: false,
  dropsPrecision: true,
  describe,
};

/** The columns of a table whose YAML names a struct's fields, as `address.city`, among its columns. */
export function nestedColumns(columns: Dict): Dict {
  const groups = groupBy(columns.entries(), ([name]) => str(name).split(".")[0] ?? "");
  return new Dict(
    [...groups].map(([name, members]) => {
      const own = columns.get(name);
      const column = new Dict([...(own instanceof Dict ? own.entries() : []), ["name", name]]);
      const inner = members.filter(([path]) => path !== name);
      if (inner.length === 0) return [name, column];
      const fields = nestedColumns(new Dict(inner.map(([path, field]) => [str(path).slice(name.length + 1), field])));
      const typeOf = (field: unknown): string => (field instanceof Dict ? str(field.get("data_type") ?? "") : "");
      const struct = `struct<${fields
        .entries()
        .map(([key, field]) => `\`${str(key)}\` ${typeOf(field)}`)
        .join(", ")}>`;
      column.set("data_type", /^array/i.test(typeOf(column)) ? `array<${struct}>` : struct);
      return [name, column];
    }),
  );
}
