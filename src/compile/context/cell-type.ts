import {
  builtin,
  callValue,
  type Eventual,
  Float,
  getAttribute,
  PyModule,
  str,
  type Value,
} from "../../jinja/index.ts";

/** agate's name for a column's type, such as `Text` or `Number`. */
export type CellType = "Text" | "Integer" | "Number" | "Boolean" | "Date" | "DateTime";

function csvValue(type: CellType, cell: Value): Eventual<Value> {
  if (cell === null) return null;
  const isoformat = type.startsWith("Date") ? getAttribute(cell, "isoformat") : undefined;
  return isoformat ? callValue(isoformat, []) : str(cell);
}

function jsonValue(type: CellType, cell: Value): Eventual<Value> {
  if (cell === null || type === "Integer" || type === "Boolean") return cell;
  return type === "Number" ? new Float(Number(str(cell))) : csvValue(type, cell);
}

/** A column's `data_type`, with which packages make its values fit for `tojson()`. */
export function cellTypeObject(type: CellType): Value {
  return new PyModule(type, {
    csvify: builtin("csvify", ["d"], (cell = null) => csvValue(type, cell)),
    jsonify: builtin("jsonify", ["d"], (cell = null) => jsonValue(type, cell)),
  });
}
