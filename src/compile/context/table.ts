import {
  builtin,
  compare,
  Dict,
  PyObject,
  repr,
  str,
  TemplateError,
  Tuple,
  toList,
  truthy,
  type Value,
  variadic,
} from "../../jinja/index.ts";
import { asList } from "../../project/config.ts";
import { type CellType, cellTypeObject } from "./cell-type.ts";

/** agate's row, column and list of columns: a tuple whose items also have names. */
class NamedItems extends Tuple {
  constructor(
    items: readonly Value[],
    private readonly names: readonly string[] | undefined,
    override readonly typeName: string,
    private readonly extras: Readonly<Record<string, Value>> = {},
  ) {
    super(items);
  }

  override item(key: Value): Value | undefined {
    return typeof key === "string" ? this.items[this.names?.indexOf(key) ?? -1] : super.item(key);
  }

  private pairs(): [Value, Value][] {
    return this.names?.map((name, index) => [name, this.items[index] ?? null]) ?? [];
  }

  override attribute(name: string): Value | undefined {
    switch (name) {
      case "values":
        return builtin(name, [], () => new Tuple(this.items));
      case "keys":
        return builtin(name, [], () => (this.names ? new Tuple(this.names) : null));
      case "items":
        return builtin(name, [], () => new Tuple(this.pairs().map((pair) => new Tuple(pair))));
      case "dict":
        return builtin(name, [], () => new Dict(this.pairs()));
      case "get":
        return builtin(name, ["key", "default?"], (key = null, fallback) =>
          this.item(key) === undefined ? fallback : this.item(key),
        );
      default:
        return Object.hasOwn(this.extras, name) ? this.extras[name] : undefined;
    }
  }

  override toRepr(): string {
    const shown = [...this.items.slice(0, 5).map(repr), ...(this.items.length > 5 ? ["..."] : [])];
    return `<agate.${this.typeName}: (${shown.join(", ")})>`;
  }
}

export interface TableColumn {
  readonly name: string;
  readonly type: CellType;
}

function distinct<T>(items: readonly T[], keyOf: (item: T) => Value): T[] {
  const seen = new Dict();
  return items.filter((item) => !seen.has(keyOf(item)) && (seen.set(keyOf(item), true) ?? true));
}

function nullLast(cell: Value): Value {
  return cell === null ? [1] : [0, cell];
}

/** The table that `run_query` gives: the part of agate's that works without Python functions as arguments. */
export class Table extends PyObject {
  readonly typeName = "Table";
  private rowObjects: NamedItems | undefined;

  constructor(
    readonly columns: readonly TableColumn[],
    readonly rows: readonly (readonly Value[])[],
  ) {
    super();
  }

  private get names(): string[] {
    return this.columns.map((column) => column.name);
  }

  private get rowSequence(): NamedItems {
    const { names } = this;
    this.rowObjects ??= new NamedItems(
      this.rows.map((row) => new NamedItems(row, names, "Row")),
      undefined,
      "MappedSequence",
    );
    return this.rowObjects;
  }

  private columnObject({ name, type }: TableColumn, index: number): Value {
    const cells = this.rows.map((row) => row[index] ?? null);
    const present = (): Value[] => cells.filter((cell) => cell !== null);
    return new NamedItems(cells, undefined, "Column", {
      name,
      index,
      data_type: cellTypeObject(type),
      values_distinct: builtin("values_distinct", [], () => new Tuple(distinct(cells, (cell) => cell))),
      values_without_nulls: builtin("values_without_nulls", [], () => new Tuple(present())),
      values_sorted: builtin("values_sorted", [], () =>
        cells.toSorted((left, right) => compare(nullLast(left), nullLast(right))),
      ),
      values_without_nulls_sorted: builtin("values_without_nulls_sorted", [], () => present().sort(compare)),
    });
  }

  private indexes(key: Value | undefined): number[] {
    return (key instanceof Tuple ? key.items : asList(key)).map((name) => {
      const index = typeof name === "number" ? name : this.names.indexOf(str(name));
      if (this.columns[index]) return index;
      throw new TemplateError(`The result has no column ${repr(name)}. Its columns are ${this.names.join(", ")}.`);
    });
  }

  private keyOf(key: Value | undefined): (row: readonly Value[]) => Value {
    const indexes = key === undefined ? [...this.columns.keys()] : this.indexes(key);
    return (row) => new Tuple(indexes.map((index) => row[index] ?? null));
  }

  private keeping(indexes: readonly number[]): Table {
    const rows = this.rows.map((row) => indexes.map((index) => row[index] ?? null));
    return new Table(
      indexes.flatMap((index) => this.columns[index] ?? []),
      rows,
    );
  }

  private renamed(names: Value = null): Table {
    const listed = names === null || names instanceof Dict ? [] : toList(names);
    const columns = this.columns.map(({ name, type }, index) => ({
      name: str((names instanceof Dict ? names.get(name) : listed[index]) ?? name),
      type,
    }));
    return new Table(columns, this.rows);
  }

  private groupedBy(key: Value | undefined): Value {
    const [index = 0] = this.indexes(key);
    const keys = distinct(this.rows, (row) => row[index] ?? null).map((row) => str(row[index] ?? null));
    const tables = keys.map(
      (name) =>
        new Table(
          this.columns,
          this.rows.filter((row) => str(row[index] ?? null) === name),
        ),
    );
    return new NamedItems(tables, keys, "TableSet");
  }

  override attribute(name: string): Value | undefined {
    switch (name) {
      case "rows":
        return this.rowSequence;
      case "columns":
        return new NamedItems(
          this.columns.map((column, index) => this.columnObject(column, index)),
          this.names,
          "MappedSequence",
        );
      case "row_names":
        return null;
      case "merge":
        return builtin(name, ["tables"], (tables = []) => {
          const rows = toList(tables).flatMap((table) => (table instanceof Table ? table.rows : []));
          return new Table(this.columns, rows);
        });
      case "column_names":
        return new Tuple(this.names);
      case "column_types":
        return new Tuple(this.columns.map(({ type }) => cellTypeObject(type)));
      case "select":
        return builtin(name, ["key"], (key) => this.keeping(this.indexes(key)));
      case "exclude":
        return builtin(name, ["key"], (key) =>
          this.keeping([...this.columns.keys()].filter((index) => !this.indexes(key).includes(index))),
        );
      case "rename":
        return builtin(name, ["column_names?", "row_names?"], (names) => this.renamed(names));
      case "limit":
        return builtin(name, ["start_or_stop", "stop?"], (first, stop) => {
          const rows =
            stop === undefined ? this.rows.slice(0, Number(first)) : this.rows.slice(Number(first), Number(stop));
          return new Table(this.columns, rows);
        });
      case "distinct":
        return builtin(name, ["key?"], (key) => new Table(this.columns, distinct(this.rows, this.keyOf(key))));
      case "order_by":
        return builtin(name, ["key", "reverse?"], (key, reverse = false) => {
          const [indexes, sign] = [this.indexes(key), truthy(reverse) ? -1 : 1];
          const keyOf = (row: readonly Value[]): Value => indexes.map((index) => nullLast(row[index] ?? null));
          return new Table(
            this.columns,
            this.rows.toSorted((left, right) => sign * compare(keyOf(left), keyOf(right))),
          );
        });
      case "group_by":
        return builtin(name, ["key"], (key) => this.groupedBy(key));
      // These write to dbt's console. Here rows stay out of the log.
      case "print_table":
      case "print_csv":
      case "print_json":
      case "print_structure":
        return variadic(name, () => null);
      default:
        return undefined;
    }
  }

  override item(key: Value): Value | undefined {
    return this.rowSequence.item(key);
  }

  override iterate(): Iterable<Value> {
    return this.rowSequence.items;
  }

  override size(): number {
    return this.rows.length;
  }
}

export const EMPTY_TABLE = new Table([], []);
