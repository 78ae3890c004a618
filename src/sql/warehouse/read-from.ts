import { InvalidSql } from "../errors.ts";
import { NO_CLAUSES } from "../select.ts";
import type {
  Alias,
  ColumnRef,
  Expression,
  FromItem,
  Join,
  Literal,
  Pivot,
  Query,
  SelectItem,
  TableFunction,
  TableName,
  TableSample,
  Unpivot,
} from "../tree.ts";
import type {
  RawAlias,
  RawConstraint,
  RawItem,
  RawJoin,
  RawJoins,
  RawLateralView,
  RawPivot,
  RawTable,
  RawUnpivot,
} from "./library-tree.ts";
import { callOf, columnOf, itemOf, NULL, selectAllFrom, stringLiteral } from "./nodes.ts";
import { readCall } from "./read-calls.ts";
import { readExpression, readOptional, readToken } from "./read-expressions.ts";
import type { Reader } from "./reader.ts";
import { syntaxError, unsupported } from "./refusal.ts";
import { isName, type Source, stored, type Token } from "./tokens.ts";

const JOINS: Readonly<Record<string, Pick<Join, "type" | "form">>> = {
  Join: { type: "inner" },
  Inner: { type: "inner" },
  CrossJoin: { type: "inner" },
  Left: { type: "left" },
  LeftOuter: { type: "left" },
  Right: { type: "right" },
  RightOuter: { type: "right" },
  FullOuter: { type: "full" },
  Semi: { type: "inner", form: "semi" },
  LeftSemi: { type: "inner", form: "semi" },
  Anti: { type: "inner", form: "anti" },
  LeftAnti: { type: "inner", form: "anti" },
  // Snowflake's keeps a left row that has no match.
  AsOf: { type: "left", form: "asof" },
};
const TRUE: Expression = { kind: "literal", type: "boolean", value: "true" };

function readAlias(reader: Reader, raw: RawAlias | null): Alias | undefined {
  return raw
    ? { name: reader.name(raw.name), columns: raw.columns.map((column) => reader.name(column.name)) }
    : undefined;
}

const tableFunction = (call: Expression, fields: Partial<TableFunction>): TableFunction => ({
  kind: "table-function",
  calls: [{ call }],
  ordinality: false,
  at: call.at,
  ...fields,
});

/** Only a table or a CTE has a sample in the tree. */
function sampleOf(query: Query, sample: TableSample): Query {
  const name = "_sampled";
  return { ...selectAllFrom({ kind: "table", name, sample, at: query.at }), ctes: [{ name, columns: [], query }] };
}

/** `more` is the part before a database's name. */
export function partsOfName(source: Source, path: readonly Token[]): TableName & { readonly more: string | undefined } {
  const [name = "", schema, database, more] = path.map((part) => stored(source, part)).reverse();
  return { name, schema, database, more };
}

function readNamed(reader: Reader, raw: NonNullable<RawTable["Table"]>): FromItem {
  const { context } = reader;
  const [first] = raw.name;
  if (!first) throw reader.unreadable();
  const token = reader.token(first.Identifier);
  const { at, meaning } = token;
  if (raw.args) {
    const call = readCall(reader, { name: raw.name, args: { List: raw.args } });
    return tableFunction(call, { ordinality: raw.with_ordinality, alias: readAlias(reader, raw.alias) });
  }
  const alias = readAlias(reader, raw.alias);
  const sample = meaning?.sample && { method: meaning.sample.method, args: [readToken(reader, meaning.sample.size)] };
  if (meaning?.query) {
    const query = context.query(meaning.query);
    return {
      kind: "derived",
      query: sample ? sampleOf(query, sample) : query,
      lateral: meaning.lateral === true,
      alias,
      at,
    };
  }
  if (token.kind === "parameter") throw unsupported("A variable in place of a table", at);
  if (!token.path) throw syntaxError(context, token);
  const position = raw.alias?.columns.find((column) => reader.token(column.name).meaning?.isPosition);
  const offsetName = position && reader.name(position.name);
  const { name, schema, database, more } = partsOfName(context, token.path);
  if (name === "dual" && schema === undefined && context.warehouse === "snowflake")
    return { kind: "derived", query: { kind: "values", ...NO_CLAUSES, rows: [[NULL]] }, lateral: false, alias, at };
  if (more === undefined && !offsetName)
    return { kind: "table", database, schema, name, alias, ...(sample && { sample }), at };
  if (schema === "information_schema")
    return { kind: "table", database: `${more}.${database}`, schema, name, alias, at };
  return tableFunction(callOf("unnest", [columnOf(context, token.path)], at), {
    offsetName,
    alias: { name: alias?.name ?? name, columns: [] },
  });
}

/** A pivot's names may be strings. */
function readItem(reader: Reader, { expr, alias }: RawItem): SelectItem {
  return itemOf(reader.context, readExpression(reader, expr), alias ? reader.token(alias) : undefined);
}

function readPivot(reader: Reader, raw: RawPivot): Pivot {
  const aggregates = raw.aggregate_functions.map(({ expr, alias }) =>
    readItem(reader, { expr: expr.Function?.args.List?.args[0]?.Unnamed?.Expr ?? {}, alias }),
  );
  const keys = raw.value_column.map((key) => readExpression(reader, key));
  const values = raw.value_source.List?.map((item) => readItem(reader, item));
  if (!values || values.some(({ expression }) => expression.kind === "subquery"))
    throw unsupported("A `pivot` whose columns depend on the data", reader.at);
  const key: Expression = keys.length === 1 && keys[0] ? keys[0] : { kind: "row", items: keys };
  return { form: "pivot", aggregates, key, values, otherwise: readOptional(reader, raw.default_on_null) };
}

function readLabel(reader: Reader, token: Token): Literal {
  const isFolded = token.kind === "word" && reader.context.warehouse === "snowflake";
  const label = isName(token)
    ? stringLiteral(isFolded ? token.value.toUpperCase() : token.value, token.at)
    : readToken(reader, token);
  if (label.kind !== "literal") throw reader.unreadable();
  return label;
}

function readUnpivot(reader: Reader, raw: RawUnpivot): Unpivot {
  const columnsIn = (expression: Expression): ColumnRef[] =>
    (expression.kind === "row" ? expression.items : [expression]).map((item) => {
      if (item.kind !== "column") throw unsupported("An expression in `unpivot`", item.at);
      return item;
    });
  const valueColumns = columnsIn(readExpression(reader, raw.value)).map((column) => column.name);
  const nameColumn = reader.name(raw.name);
  const includeNulls = raw.null_inclusion === "IncludeNulls";
  const groups: Unpivot["groups"][number][] = [];
  for (const { expr, alias } of raw.columns) {
    const written = readExpression(reader, expr);
    const picks = written.kind === "star" || (written.kind === "call" && written.name === "columns");
    if (picks && raw.columns.length === 1 && reader.context.warehouse === "duckdb")
      return { form: "unpivot", valueColumns, nameColumn, groups, includeNulls, picker: written };
    groups.push({ columns: columnsIn(written), ...(alias && { label: readLabel(reader, reader.token(alias)) }) });
  }
  return { form: "unpivot", valueColumns, nameColumn, groups, includeNulls };
}

function readTable(reader: Reader, raw: RawTable): FromItem {
  if (raw.Table) return readNamed(reader, raw.Table);
  if (raw.UNNEST) {
    const { array_exprs, alias, with_offset, with_offset_alias, with_ordinality } = raw.UNNEST;
    const at = reader.find("unnest");
    const call = callOf(
      "unnest",
      array_exprs.map((array) => readExpression(reader, array)),
      at,
    );
    const offsetName = with_offset_alias ? reader.name(with_offset_alias) : with_offset ? "offset" : undefined;
    return tableFunction(call, { ordinality: with_ordinality, offsetName, alias: readAlias(reader, alias) });
  }
  if (raw.NestedJoin) {
    const item = readJoins(reader, raw.NestedJoin.table_with_joins);
    return { ...item, alias: readAlias(reader, raw.NestedJoin.alias) ?? item.alias };
  }
  const reshaped = raw.Pivot ?? raw.Unpivot;
  if (!reshaped) throw reader.unreadable();
  const input = readTable(reader, reshaped.table);
  const reshape = raw.Pivot ? readPivot(reader, raw.Pivot) : raw.Unpivot && readUnpivot(reader, raw.Unpivot);
  return {
    kind: "derived",
    query: selectAllFrom(input),
    lateral: false,
    reshape,
    alias: readAlias(reader, reshaped.alias),
    at: input.at,
  };
}

/** DuckDB's `asof join` has its inequality among the other conditions. */
function asAsof(join: Join): Join {
  const conditions = join.on?.kind === "and" ? join.on.operands : join.on ? [join.on] : [];
  const match = conditions.find(
    (condition) => condition.kind === "operation" && ["<", "<=", ">", ">="].includes(condition.operator),
  );
  if (!match) throw unsupported("`asof join` without an inequality in `on`", join.at);
  const operands = conditions.filter((condition) => condition !== match);
  return { ...join, form: "asof", match, on: operands.length > 1 ? { kind: "and", operands } : operands[0] };
}

/** BigQuery joins without a condition only with an array, which `t.items` may be. */
function needsCondition({ context: { warehouse, sql } }: Reader, right: FromItem): boolean {
  if (warehouse === "duckdb") return true;
  if (right.kind !== "table" || warehouse !== "bigquery") return false;
  const isQuoted = sql[right.at ?? 0] === "`";
  return right.schema === undefined || (right.database !== undefined && isQuoted);
}

function readJoin(reader: Reader, left: FromItem, raw: RawJoin): Join {
  const at = reader.find("join");
  const right = readTable(reader, raw.relation);
  const [name = "", details] = Object.entries(raw.join_operator)[0] ?? [];
  const kind = JOINS[name];
  if (!kind) throw reader.unreadable();
  const fieldsOf = (value: RawConstraint | string | undefined): RawConstraint =>
    typeof value === "object" ? value : {};
  const match = readOptional(reader, fieldsOf(details).match_condition);
  const constraint = fieldsOf(details).constraint ?? details;
  const { On, Using } = fieldsOf(constraint);
  const using = constraint === "Natural" ? "natural" : Using?.flat().map((column) => reader.name(column.Identifier));
  const join: Join = {
    kind: "join",
    ...kind,
    left,
    right,
    on: readOptional(reader, On),
    using,
    ...(match && { match }),
    at,
  };
  if (raw.global) return asAsof(join);
  if (name !== "CrossJoin" && !join.on && !using && needsCondition(reader, right))
    throw new InvalidSql("syntax error: this `join` needs `on` or `using`", "42601", at);
  return join.on || using || match || join.type === "inner" ? join : { ...join, on: TRUE };
}

function readJoins(reader: Reader, { relation, joins }: RawJoins): FromItem {
  return joins.reduce<FromItem>((left, join) => readJoin(reader, left, join), readTable(reader, relation));
}

const crossed = (left: FromItem, right: FromItem): Join => ({ kind: "join", type: "inner", left, right });

/** Whether the joins apply to all that stands before their comma too, where Postgres's bind more tightly. */
function reachesPastComma({ context: { warehouse } }: Reader, joins: readonly Join[]): boolean {
  if (warehouse === "bigquery" || warehouse === "databricks") return true;
  // With these, the two readings differ only in the names that a condition sees.
  return warehouse === "snowflake" && joins.every(({ type, using }) => !using && (type === "inner" || type === "left"));
}

/** The items of a `from`. */
export function readFrom(reader: Reader, items: readonly RawJoins[]): FromItem[] {
  const from: FromItem[] = [];
  for (const raw of items) {
    const item = readJoins(reader, raw);
    const joins: Join[] = [];
    let first = item;
    for (; first.kind === "join" && joins.length < raw.joins.length; first = first.left) joins.unshift(first);
    if (joins.length === 0 || !reachesPastComma(reader, joins)) from.push(item);
    else {
      const start = [...from.splice(0), first].reduce(crossed);
      from.push(joins.reduce<FromItem>((left, join) => ({ ...join, left }), start));
    }
  }
  return from;
}

/** Spark's lateral view applies to all that stands before it. */
export function withLateralView(reader: Reader, from: readonly FromItem[], view: RawLateralView): FromItem[] {
  const call = readExpression(reader, view.lateral_view);
  const [name] = view.lateral_view_name;
  const alias = {
    name: name ? reader.name(name.Identifier) : "_generator",
    columns: view.lateral_col_alias.map((column) => reader.name(column)),
  };
  const right = tableFunction(call, { alias });
  if (from.length === 0) return [right];
  const left = from.reduce(crossed);
  return [{ kind: "join", type: view.outer ? "left" : "inner", left, right, on: TRUE, at: call.at }];
}
