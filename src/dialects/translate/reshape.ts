import type { Binding, Column } from "../../sql/binder/binding.ts";
import { shortened, storedIdentifier, swappedCase, type WarehouseName } from "../../sql/dialect.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import type {
  Call,
  ColumnRef,
  DerivedTable,
  Expression,
  FromItem,
  Literal,
  Pivot,
  Query,
  Select,
  SelectItem,
  Unpivot,
} from "../../sql/tree.ts";
import { nodesIn, rewrite } from "../../sql/walk.ts";

const [INPUT, CELLS] = ["_input", "_cells"];

export function selectOf(items: readonly SelectItem[], from: readonly FromItem[], more: Partial<Select> = {}): Select {
  return {
    kind: "select",
    ctes: [],
    recursive: false,
    orderBy: [],
    distinct: false,
    distinctOn: [],
    groupBy: [],
    items,
    from,
    ...more,
  };
}

function allBut(except: readonly string[], qualifier: readonly string[]): SelectItem {
  return {
    expression: { kind: "star", qualifier, options: { except: [...new Set(except)], replace: [], rename: [] } },
  };
}

const unqualified = (node: Expression): Expression =>
  rewrite(node, (own) => (own.kind === "column" ? { ...own, qualifier: [], spelling: undefined } : own));

/** What a value of a pivot with no alias calls its column. */
function labelOf({ expression, alias }: SelectItem, warehouse: WarehouseName, hasPrefix: boolean): string {
  if (alias !== undefined) return alias;
  const value = expression.kind === "cast" ? expression.operand : expression;
  if (value.kind === "column") return value.name;
  if (value.kind !== "literal")
    throw new UnsupportedSql("A value of `pivot` that is no literal needs an alias to be translated.", value.at);
  if (warehouse === "snowflake")
    return storedIdentifier(warehouse, value.type === "string" ? `'${value.value}'` : value.value.toUpperCase(), true);
  const isNumber = warehouse === "bigquery" && value.type === "number";
  return isNumber
    ? `${hasPrefix ? "" : "_"}${value.value.replace("-", "minus_").replace(".", "_point_")}`
    : value.value.toLowerCase();
}

/** Spark leaves a cell with no rows NULL, even that of a count. */
function nullWithoutRows(cell: Expression, filter: Expression): Expression {
  if (cell.kind !== "call" || !["count", "count_if", "approx_count_distinct"].includes(cell.name)) return cell;
  return { kind: "case", branches: [{ when: { kind: "call", name: "bool_or", args: [filter] }, result: cell }] };
}

function pivoted(
  input: DerivedTable,
  pivot: Pivot,
  warehouse: WarehouseName,
  isAggregate: (call: Call) => boolean,
): Select {
  const { aggregates, key, values, otherwise } = pivot;
  const cells = values.flatMap((value) =>
    aggregates.map(({ expression, alias }): SelectItem => {
      const filter: Expression = { kind: "distinct-from", left: key, right: value.expression, negated: true };
      const cell = rewrite(expression, (node) =>
        node.kind === "call" && isAggregate(node) ? { ...node, filter } : node,
      );
      const label = labelOf(value, warehouse, alias !== undefined);
      const isSuffixed = alias !== undefined && !(warehouse === "databricks" && aggregates.length === 1);
      const name = !isSuffixed ? label : warehouse === "bigquery" ? `${alias}_${label}` : `${label}_${alias}`;
      const filled: Expression = otherwise
        ? { kind: "call", name: "coalesce", args: [cell, otherwise] }
        : warehouse === "databricks"
          ? nullWithoutRows(cell, filter)
          : cell;
      return { expression: unqualified(filled), alias: shortened(name) };
    }),
  );
  const used = [key, ...aggregates.map(({ expression }) => expression)].flatMap((part) => nodesIn(part));
  return selectOf(
    [
      allBut(
        used.flatMap((node) => (node.kind === "column" ? node.name : [])),
        [],
      ),
      ...cells,
    ],
    [input],
    { groupAll: true },
  );
}

function unpivoted(input: DerivedTable, unpivot: Unpivot, warehouse: WarehouseName): Select {
  const { valueColumns, nameColumn, groups, includeNulls } = unpivot;
  const columnOf = (table: string, name: string, at?: number): ColumnRef => ({
    kind: "column",
    qualifier: [table],
    name,
    at,
  });
  const spelled = ({ name, spelling }: ColumnRef): string =>
    warehouse === "snowflake" ? swappedCase(name) : warehouse === "redshift" ? name : (spelling?.at(-1) ?? name);
  const rows = groups.map(({ columns, label }) => [
    label ?? ({ kind: "literal", type: "string", value: columns.map(spelled).join("_") } satisfies Literal),
    ...columns.map(({ name, at }) => columnOf(INPUT, name, at)),
  ]);
  const query = { kind: "values", rows, ctes: [], recursive: false, orderBy: [] } as const;
  const cells: DerivedTable = {
    kind: "derived",
    query,
    lateral: true,
    alias: { name: CELLS, columns: [nameColumn, ...valueColumns] },
  };
  const added = warehouse === "bigquery" ? [...valueColumns, nameColumn] : [nameColumn, ...valueColumns];
  const present = valueColumns.map(
    (name): Expression => ({ kind: "is", operand: columnOf(CELLS, name), value: "null", negated: true }),
  );
  const items = [
    allBut(
      groups.flatMap(({ columns }) => columns.map(({ name }) => name)),
      [INPUT],
    ),
    ...added.map((name) => ({ expression: columnOf(CELLS, name) })),
  ];
  return selectOf(items, [input, cells], { where: includeNulls ? undefined : { kind: "or", operands: present } });
}

/** An `unpivot` with a picker, as the query whose columns are those that it picks. Nothing for any other item. */
export function pickedBy({ reshape, ...input }: DerivedTable): Select | undefined {
  const picker = reshape?.form === "unpivot" ? reshape.picker : undefined;
  return picker && selectOf([{ expression: picker }], [input]);
}

/** Whether the name comes from a table, which does not remember its case. */
function hasStoredName({ name, source }: Column, binding: Binding): boolean {
  if (source.kind === "stored") return name !== name.toUpperCase();
  const inner =
    source.kind === "read"
      ? source.column
      : source.kind === "selected"
        ? binding.columnOf(source.expression)
        : source.kind === "merged" && source.columns[0];
  return Boolean(inner && inner.name === name && hasStoredName(inner, binding));
}

/** The `unpivot` of the columns that its picker stands for, which `probe` selects. */
export function withPicked(item: DerivedTable, probe: Query, binding: Binding): DerivedTable {
  const { reshape, at } = item;
  if (reshape?.form !== "unpivot") return item;
  const unknown: Expression = { kind: "opaque", syntax: "unpivot … on columns(…) of a table", operands: [], at };
  const groups = binding.relationOf(probe).columns.map((column) => {
    const { name, spelling = name } = column;
    const reference: ColumnRef = { kind: "column", qualifier: [], name, spelling: [spelling], at };
    return { columns: [reference], label: hasStoredName(column, binding) ? unknown : undefined };
  });
  return { ...item, reshape: { ...reshape, groups, picker: undefined } };
}

/** A `pivot` as a grouped query, and an `unpivot` as a join with `values`. */
export function reshaped(
  item: DerivedTable,
  warehouse: WarehouseName,
  isAggregate: (call: Call) => boolean,
): DerivedTable {
  const { reshape, ...plain } = item;
  if (!reshape) return item;
  const input: DerivedTable = { ...plain, alias: { name: INPUT, columns: [] } };
  return {
    ...plain,
    query:
      reshape.form === "pivot" ? pivoted(input, reshape, warehouse, isAggregate) : unpivoted(input, reshape, warehouse),
  };
}
