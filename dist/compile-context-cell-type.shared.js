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
  EMPTY_TABLE: () => EMPTY_TABLE,
  Response: () => Response,
  Table: () => Table,
  storedResultView: () => storedResultView
});
module.exports = stdin_exports;
var import_project_config_shared = require("./project-config.shared.js");
var import_jinja_access_shared = require("./jinja-access.shared.js");
function csvValue(type, cell) {
  if (cell === null) return null;
  const isoformat = type.startsWith("Date") ? (0, import_jinja_access_shared.getAttribute)(cell, "isoformat") : void 0;
  return isoformat ? (0, import_jinja_access_shared.callValue)(isoformat, []) : (0, import_jinja_access_shared.str)(cell);
}
function jsonValue(type, cell) {
  if (cell === null || type === "Integer" || type === "Boolean") return cell;
  return type === "Number" ? new import_jinja_access_shared.Float(Number((0, import_jinja_access_shared.str)(cell))) : csvValue(type, cell);
}
function cellTypeObject(type) {
  return new import_jinja_access_shared.PyModule(type, {
    csvify: (0, import_jinja_access_shared.builtin)("csvify", ["d"], (cell = null) => csvValue(type, cell)),
    jsonify: (0, import_jinja_access_shared.builtin)("jsonify", ["d"], (cell = null) => jsonValue(type, cell))
  });
}
var NamedItems = class extends import_jinja_access_shared.Tuple {
  constructor(items, names, typeName, extras = {}) {
    super(items);
    this.names = names;
    this.typeName = typeName;
    this.extras = extras;
  }
  names;
  typeName;
  extras;
  item(key) {
    return typeof key === "string" ? this.items[this.names?.indexOf(key) ?? -1] : super.item(key);
  }
  pairs() {
    return this.names?.map((name, index) => [name, this.items[index] ?? null]) ?? [];
  }
  attribute(name) {
    switch (name) {
      case "values":
        return (0, import_jinja_access_shared.builtin)(name, [], () => new import_jinja_access_shared.Tuple(this.items));
      case "keys":
        return (0, import_jinja_access_shared.builtin)(name, [], () => this.names ? new import_jinja_access_shared.Tuple(this.names) : null);
      case "items":
        return (0, import_jinja_access_shared.builtin)(name, [], () => new import_jinja_access_shared.Tuple(this.pairs().map((pair) => new import_jinja_access_shared.Tuple(pair))));
      case "dict":
        return (0, import_jinja_access_shared.builtin)(name, [], () => new import_jinja_access_shared.Dict(this.pairs()));
      case "get":
        return (0, import_jinja_access_shared.builtin)(
          name,
          ["key", "default?"],
          (key = null, fallback) => this.item(key) === void 0 ? fallback : this.item(key)
        );
      default:
        return Object.hasOwn(this.extras, name) ? this.extras[name] : void 0;
    }
  }
  toRepr() {
    const shown = [...this.items.slice(0, 5).map(import_jinja_access_shared.repr), ...this.items.length > 5 ? ["..."] : []];
    return `<agate.${this.typeName}: (${shown.join(", ")})>`;
  }
};
function distinct(items, keyOf) {
  const seen = new import_jinja_access_shared.Dict();
  return items.filter((item) => !seen.has(keyOf(item)) && (seen.set(keyOf(item), true) ?? true));
}
function nullLast(cell) {
  return cell === null ? [1] : [0, cell];
}
var Table = class _Table extends import_jinja_access_shared.PyObject {
  constructor(columns, rows) {
    super();
    this.columns = columns;
    this.rows = rows;
  }
  columns;
  rows;
  typeName = "Table";
  rowObjects;
  get names() {
    return this.columns.map((column) => column.name);
  }
  get rowSequence() {
    const { names } = this;
    this.rowObjects ??= new NamedItems(
      this.rows.map((row) => new NamedItems(row, names, "Row")),
      void 0,
      "MappedSequence"
    );
    return this.rowObjects;
  }
  columnObject({ name, type }, index) {
    const cells = this.rows.map((row) => row[index] ?? null);
    const present = () => cells.filter((cell) => cell !== null);
    return new NamedItems(cells, void 0, "Column", {
      name,
      index,
      data_type: cellTypeObject(type),
      values_distinct: (0, import_jinja_access_shared.builtin)("values_distinct", [], () => new import_jinja_access_shared.Tuple(distinct(cells, (cell) => cell))),
      values_without_nulls: (0, import_jinja_access_shared.builtin)("values_without_nulls", [], () => new import_jinja_access_shared.Tuple(present())),
      values_sorted: (0, import_jinja_access_shared.builtin)(
        "values_sorted",
        [],
        () => cells.toSorted((left, right) => (0, import_jinja_access_shared.compare)(nullLast(left), nullLast(right)))
      ),
      values_without_nulls_sorted: (0, import_jinja_access_shared.builtin)("values_without_nulls_sorted", [], () => present().sort(import_jinja_access_shared.compare))
    });
  }
  indexes(key) {
    return (key instanceof import_jinja_access_shared.Tuple ? key.items : (0, import_project_config_shared.asList)(key)).map((name) => {
      const index = typeof name === "number" ? name : this.names.indexOf((0, import_jinja_access_shared.str)(name));
      if (this.columns[index]) return index;
      throw new import_jinja_access_shared.TemplateError(`The result has no column ${(0, import_jinja_access_shared.repr)(name)}. Its columns are ${this.names.join(", ")}.`);
    });
  }
  keyOf(key) {
    const indexes = key === void 0 ? [...this.columns.keys()] : this.indexes(key);
    return (row) => new import_jinja_access_shared.Tuple(indexes.map((index) => row[index] ?? null));
  }
  keeping(indexes) {
    const rows = this.rows.map((row) => indexes.map((index) => row[index] ?? null));
    return new _Table(
      indexes.flatMap((index) => this.columns[index] ?? []),
      rows
    );
  }
  renamed(names = null) {
    const listed = names === null || names instanceof import_jinja_access_shared.Dict ? [] : (0, import_jinja_access_shared.toList)(names);
    const columns = this.columns.map(({ name, type }, index) => ({
      name: (0, import_jinja_access_shared.str)((names instanceof import_jinja_access_shared.Dict ? names.get(name) : listed[index]) ?? name),
      type
    }));
    return new _Table(columns, this.rows);
  }
  groupedBy(key) {
    const [index = 0] = this.indexes(key);
    const keys = distinct(this.rows, (row) => row[index] ?? null).map((row) => (0, import_jinja_access_shared.str)(row[index] ?? null));
    const tables = keys.map(
      (name) => new _Table(
        this.columns,
        this.rows.filter((row) => (0, import_jinja_access_shared.str)(row[index] ?? null) === name)
      )
    );
    return new NamedItems(tables, keys, "TableSet");
  }
  attribute(name) {
    switch (name) {
      case "rows":
        return this.rowSequence;
      case "columns":
        return new NamedItems(
          this.columns.map((column, index) => this.columnObject(column, index)),
          this.names,
          "MappedSequence"
        );
      case "row_names":
        return null;
      case "merge":
        return (0, import_jinja_access_shared.builtin)(name, ["tables"], (tables = []) => {
          const rows = (0, import_jinja_access_shared.toList)(tables).flatMap((table) => table instanceof _Table ? table.rows : []);
          return new _Table(this.columns, rows);
        });
      case "column_names":
        return new import_jinja_access_shared.Tuple(this.names);
      case "column_types":
        return new import_jinja_access_shared.Tuple(this.columns.map(({ type }) => cellTypeObject(type)));
      case "select":
        return (0, import_jinja_access_shared.builtin)(name, ["key"], (key) => this.keeping(this.indexes(key)));
      case "exclude":
        return (0, import_jinja_access_shared.builtin)(
          name,
          ["key"],
          (key) => this.keeping([...this.columns.keys()].filter((index) => !this.indexes(key).includes(index)))
        );
      case "rename":
        return (0, import_jinja_access_shared.builtin)(name, ["column_names?", "row_names?"], (names) => this.renamed(names));
      case "limit":
        return (0, import_jinja_access_shared.builtin)(name, ["start_or_stop", "stop?"], (first, stop) => {
          const rows = stop === void 0 ? this.rows.slice(0, Number(first)) : this.rows.slice(Number(first), Number(stop));
          return new _Table(this.columns, rows);
        });
      case "distinct":
        return (0, import_jinja_access_shared.builtin)(name, ["key?"], (key) => new _Table(this.columns, distinct(this.rows, this.keyOf(key))));
      case "order_by":
        return (0, import_jinja_access_shared.builtin)(name, ["key", "reverse?"], (key, reverse = false) => {
          const [indexes, sign] = [this.indexes(key), (0, import_jinja_access_shared.truthy)(reverse) ? -1 : 1];
          const keyOf = (row) => indexes.map((index) => nullLast(row[index] ?? null));
          return new _Table(
            this.columns,
            this.rows.toSorted((left, right) => sign * (0, import_jinja_access_shared.compare)(keyOf(left), keyOf(right)))
          );
        });
      case "group_by":
        return (0, import_jinja_access_shared.builtin)(name, ["key"], (key) => this.groupedBy(key));
      // These write to dbt's console. Here rows stay out of the log.
      case "print_table":
      case "print_csv":
      case "print_json":
      case "print_structure":
        return (0, import_jinja_access_shared.variadic)(name, () => null);
      default:
        return void 0;
    }
  }
  item(key) {
    return this.rowSequence.item(key);
  }
  iterate() {
    return this.rowSequence.items;
  }
  size() {
    return this.rows.length;
  }
};
var EMPTY_TABLE = new Table([], []);
var Response = class _Response extends import_jinja_access_shared.PyModule {
  constructor(message, code, rowsAffected) {
    const fields = { _message: message, code, rows_affected: rowsAffected };
    super("AdapterResponse", { ...fields, to_dict: (0, import_jinja_access_shared.builtin)("to_dict", ["omit_none?"], () => import_jinja_access_shared.Dict.of(fields)) });
    this.message = message;
    this.code = code;
    this.rowsAffected = rowsAffected;
  }
  message;
  code;
  rowsAffected;
  static of({ command, rowCount }) {
    return new _Response(rowCount === null ? command : `${command} ${rowCount}`, command, rowCount ?? -1);
  }
  toStr() {
    return this.message;
  }
};
function storedResultView({ response, table }) {
  return import_jinja_access_shared.Dict.of({ response, data: table.rows.map((row) => new import_jinja_access_shared.Tuple(row)), table });
}
