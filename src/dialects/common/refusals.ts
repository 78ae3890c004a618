import type { Binding, Column } from "../../sql/binder/binding.ts";
import type { Call, Expression, Select, SqlNode } from "../../sql/tree.ts";
import { childrenOf, isQuery, isSameTree, itemsIn, nodesIn } from "../../sql/walk.ts";
import type { Refusal } from "../dialect.ts";
import { isWindow, ownNodes, withAliases } from "../translate/inner-windows.ts";
import { kindOf } from "../types.ts";

const repeatIn = (names: readonly string[]): string | undefined =>
  names.find((name, place) => names.indexOf(name) < place);

/** Whether the query itself gives the value its type. A table's column may have one that was only inferred. */
function isTypedHere(node: Expression, binding: Binding, seen = new Set<Column>()): boolean {
  const ofColumn = (column: Column): boolean => {
    const { source } = column;
    if (seen.has(column)) return true;
    seen.add(column);
    if (source.kind === "read") return ofColumn(source.column);
    if (source.kind === "merged") return source.columns.every(ofColumn);
    if (source.kind === "selected") return isTypedHere(source.expression, binding, seen);
    return source.kind === "computed" && source.expressions.every((part) => isTypedHere(part, binding, seen));
  };
  const own = binding.meaningOf(node);
  if (own.kind === "column") {
    const column = binding.columnOf(own);
    return column !== undefined && ofColumn(column);
  }
  const isPath = own.kind === "subscript" && own.indices.some(({ access }) => access === "path");
  if (own.kind === "cast" || isPath || (own.kind !== "call" && own.kind !== "case" && binding.typeOf(own) === "bool"))
    return true;
  return childrenOf(own).every((part) => !isQuery(part) && isTypedHere(part as Expression, binding, seen));
}

/** Whether the value has this kind of type, and surely has it in the warehouse too. */
export function isSurely(kind: string, node: Expression | undefined, binding: Binding): boolean {
  return node !== undefined && kindOf(binding.typeOf(node)) === kind && isTypedHere(node, binding);
}

export const orderedDistinctWindow: Refusal = (node) =>
  node.kind === "call" &&
  node.distinct &&
  Boolean(node.over?.orderBy.length) &&
  `has no \`${node.name}(distinct …)\` over a window with \`order by\`.`;

export const distinctWindow: Refusal = (node) =>
  node.kind === "call" &&
  node.distinct &&
  node.over &&
  node.name !== "listagg" &&
  `has no \`${node.name}(distinct …)\` over a window.`;

/** The sort keys of a window whose `range` reaches some way from the row, and how far. */
function measuredRange(node: SqlNode): { keys: Expression[]; offsets: Expression[] } | undefined {
  if (node.kind !== "call" || node.over?.frame?.unit !== "range") return undefined;
  const { orderBy, frame } = node.over;
  const offsets = [frame.start, frame.end].flatMap(({ offset }) => offset ?? []);
  return offsets.length > 0 ? { keys: orderBy.map(({ expression }) => expression), offsets } : undefined;
}

/** `order by day range 7 preceding`. */
export const rangeOfDays: Refusal = (node, { typeOf }) => {
  const range = measuredRange(node);
  return (
    range?.keys.some((key) => typeOf(key) === "date") &&
    range.offsets.some((offset) => kindOf(typeOf(offset)) === "int") &&
    "cannot measure a `range` of dates by a number."
  );
};

const rangeOfTexts: Refusal = (node, { typeOf }) => {
  const range = measuredRange(node);
  if (range && range.keys.length !== 1) return "needs exactly one `order by` key to measure a `range`.";
  return range?.keys.some((key) => kindOf(typeOf(key)) === "text") && "cannot measure a `range` of texts.";
};

/** A window is worked out after `where` and the groups, so they cannot read one, even by its alias. */
const earlyWindow: Refusal = (node, binding) => {
  if (node.kind !== "select") return undefined;
  const hasWindow = (part: Expression | undefined): boolean =>
    part !== undefined && withAliases(part, node, binding).some(isWindow);
  if (hasWindow(node.where)) return "has no window function in `where`. Use `qualify`, or a subquery.";
  if (hasWindow(node.having)) return "has no window function in `having`. Use `qualify`, or a subquery.";
  if (node.groupBy.some(hasWindow)) return "cannot group by a window function.";
  return node.from.flatMap(ownNodes).some(isWindow) && "has no window function in `from`.";
};

const idleQualify: Refusal = (node) =>
  node.kind === "select" &&
  node.qualify &&
  ![node.qualify, ...[...node.items, ...node.orderBy].map(({ expression }) => expression)]
    .flatMap(ownNodes)
    .some(isWindow) &&
  "needs a window function for `qualify`. Use `where` or `having`.";

const countOfNothing: Refusal = (node) =>
  node.kind === "call" && node.name === "count" && !node.star && node.args.length === 0 && "needs `count(*)`.";

export const repeatedCte: Refusal = (node) => {
  const name = isQuery(node) && repeatIn(node.ctes.map((cte) => cte.name));
  return name && `refuses two CTEs with the name \`${name}\`.`;
};

export const repeatedAlias: Refusal = (node) => {
  const tables = node.kind === "select" ? node.from.flatMap(itemsIn).filter(({ kind }) => kind === "table") : [];
  const name = repeatIn(tables.flatMap(({ alias }) => alias?.name ?? []));
  return name && `refuses two tables with the alias \`${name}\`.`;
};

/** The columns of `from` that the expressions read. */
function inputsOf(expressions: readonly Expression[], binding: Binding): Set<Column | undefined> {
  const columns = expressions.flatMap((root) =>
    nodesIn(binding.meaningOf(root)).map((node) => binding.columnOf(node as Expression)),
  );
  return new Set(columns.filter((column) => column?.source.kind === "read"));
}

function selectedOf(select: Select, binding: Binding): Expression[] {
  return binding
    .relationOf(select)
    .columns.flatMap(({ source }) => (source.kind === "selected" ? source.expression : []));
}

/** `select distinct a from t order by b`. */
export const unselectedOrder: Refusal = (node, binding) => {
  if (node.kind !== "select" || !node.distinct) return undefined;
  const stray = node.orderBy.find(({ expression }) => {
    const column = expression.kind === "column" ? binding.columnOf(expression) : undefined;
    if (column?.source.kind !== "read" || !node.from.flatMap(itemsIn).includes(column.source.range.item)) return false;
    // A key of `using` is selected under a column of its own.
    const isNamed = binding.relationOf(node).columns.some(({ name }) => name === column.name);
    return !isNamed && !inputsOf(selectedOf(node, binding), binding).has(column);
  });
  return stray && "sorts a `select distinct` only by what it selects.";
};

function isOrderedByArguments({ args, orderBy = [] }: Call): boolean {
  const nameOf = (node: Expression): Expression =>
    node.kind === "column" ? { kind: "column", qualifier: [], name: node.name } : node;
  // Two spellings of one expression cannot be told from two expressions, so only a column is judged.
  return orderBy.every(
    ({ expression }) => expression.kind !== "column" || args.some((arg) => isSameTree(nameOf(arg), nameOf(expression))),
  );
}

/** `string_agg(distinct a order by b)`. */
export const distinctOrder: Refusal = (node) =>
  node.kind === "call" &&
  node.distinct &&
  node.args[0]?.kind === "column" &&
  !isOrderedByArguments(node) &&
  `orders \`${node.name}(distinct …)\` only by its argument.`;

export const wideDecimal: Refusal = (node) =>
  node.kind === "cast" &&
  ["decimal", "numeric", "number"].includes(node.type.name) &&
  Number(node.type.modifiers[0]) > 38 &&
  "has no decimal of more than 38 digits.";

/** What all warehouses refuse. */
export const refusals = [rangeOfTexts, earlyWindow, idleQualify, wideDecimal];

/** What BigQuery and Databricks refuse. */
export const strictRefusals = [...refusals, countOfNothing, unselectedOrder];

/** Casts to other warehouses' types, by the name to use instead. A unit test casts its literals to what YAML names. */
export function foreignTypes(types: Readonly<Record<string, string>>): Refusal {
  const instead = new Map(
    Object.entries(types).flatMap(([own, names]) => names.split(", ").map((name) => [name, own] as const)),
  );
  return (node) =>
    node.kind === "cast" &&
    node.operand.kind !== "literal" &&
    instead.has(node.type.name) &&
    `has no type \`${node.type.name}\`. Use \`${instead.get(node.type.name)}\`.`;
}
