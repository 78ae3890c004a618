import { NO_CLAUSES } from "../select.ts";
import type { Expression, Select, SelectItem, SortKey } from "../tree.ts";
import { fingerprintOf, rewrite } from "../walk.ts";
import type { RawSelect } from "./library-tree.ts";
import { mend } from "./mend.ts";
import { itemOf } from "./nodes.ts";
import { indexOfClause } from "./outline.ts";
import { parseInParts } from "./parts.ts";
import { readSortKeys } from "./read-calls.ts";
import { readExpression, readOptional } from "./read-expressions.ts";
import { readFrom, withLateralView } from "./read-from.ts";
import { besideGenerator, withGeneratorView } from "./read-generators.ts";
import { hasHierarchy, readHierarchy } from "./read-hierarchy.ts";
import { withOuterJoins } from "./read-outer-signs.ts";
import { type Context, Reader, type Windows } from "./reader.ts";
import { endsEarly, refusal, syntaxError, unsupported } from "./refusal.ts";
import {
  group,
  hasPhrase,
  inBrackets,
  isName,
  joined,
  keyAt,
  keyword,
  type Read,
  splitAt,
  type Token,
  wordOf,
} from "./tokens.ts";

type Head = Pick<Select, "distinct" | "distinctOn" | "as" | "limit">;

/** What stands between `select` and the first item. */
function readHead(context: Context, tokens: readonly Token[]): Read<Head> {
  let head: Head = { distinct: false, distinctOn: [] };
  for (let next = 1; ; ) {
    const [key, after] = [keyAt(tokens, next), tokens[next + 1]];
    const take = (length: number, fields: Partial<Head>): void => {
      head = { ...head, ...fields };
      next += length;
    };
    const keys = hasPhrase(tokens, next, "distinct on") ? inBrackets(tokens[next + 2]) : undefined;
    const form = wordOf(after);
    if (keys) take(3, { distinct: true, distinctOn: readExpressions(context, keys) });
    else if (key === "distinct" || key === "all") take(1, { distinct: key === "distinct" });
    else if (key === "top" && after?.kind === "number") take(2, { limit: context.expression([after]) });
    else if (key === "as" && (form === "struct" || form === "value")) take(2, { as: form });
    else if (key === "with" && after?.key !== "(" && context.warehouse === "bigquery")
      throw unsupported("`select with`", tokens[next]?.at);
    else return [head, next];
  }
}

/** DuckDB's `name: value`. */
function withAliasesLast(items: readonly Token[], place: Token): Token[] {
  const parts = splitAt(items, ",").map((item) => {
    const [name, colon] = item;
    return isName(name) && colon?.key === ":" ? [...item.slice(2), keyword("as", colon), { ...name, key: "" }] : item;
  });
  return joined(parts, place);
}

function readItem(reader: Reader, raw: RawSelect["projection"][number]): SelectItem {
  if (raw.ExprWithAliases) throw unsupported("A list of aliases for one item", reader.at);
  const value = raw.UnnamedExpr ?? raw.ExprWithAlias?.expr;
  if (!value) throw reader.unreadable();
  const expression = readExpression(reader, value);
  const alias = raw.ExprWithAlias?.alias;
  if (!alias) return itemOf(reader.context, expression, undefined);
  const isString = reader.token(alias).kind === "string" && reader.context.warehouse === "duckdb";
  const name = isString ? reader.token(alias) : reader.nameToken(alias);
  if (expression.kind === "star") throw syntaxError(reader.context, name);
  return itemOf(reader.context, expression, name);
}

/** Spark's `select posexplode(a) as (p, v)` is a lateral view, whose columns take the item's place. */
function withGenerator(raw: RawSelect): RawSelect {
  const generator = raw.projection.find((item) => item.ExprWithAliases)?.ExprWithAliases;
  if (!generator) return raw;
  const { expr, aliases } = generator;
  const columns = aliases.map((Identifier) => ({ UnnamedExpr: { Identifier } }));
  const view = { lateral_view: expr, lateral_view_name: [], lateral_col_alias: aliases, outer: false };
  return {
    ...raw,
    projection: raw.projection.flatMap((item) => (item.ExprWithAliases === generator ? columns : [item])),
    lateral_views: [...raw.lateral_views, view],
  };
}

function readGroupBy(
  reader: Reader,
  { All, Expressions }: RawSelect["group_by"],
): Pick<Select, "groupBy" | "groupAll"> {
  if (All) return { groupBy: [], groupAll: true };
  const items = (Expressions?.[0] ?? []).map((key) => readExpression(reader, key));
  const [modifier] = Expressions?.[1] ?? [];
  if (modifier === undefined) return { groupBy: items };
  if (typeof modifier !== "string") return { groupBy: [readExpression(reader, modifier.GroupingSets)] };
  return { groupBy: [{ kind: "grouping-set", form: modifier === "Cube" ? "cube" : "rollup", items }] };
}

function parseSelect(context: Context, tokens: readonly Token[], outer?: Windows): Omit<Select, keyof Head> {
  const { leading, rest } = parseInParts(context, mend(context, tokens));
  const { query, lines } = rest;
  const raw = context.warehouse === "databricks" ? withGenerator(query.body.Select) : query.body.Select;
  const windows = new Map(outer);
  const reader = new Reader(context, lines, windows);
  for (const [name, definition] of raw.named_window) windows.set(reader.name(name), { definition, reader });
  reader.tokenOn(1);
  const items = [
    ...leading.map(({ item, lines: own }) => readItem(new Reader(context, own, windows), item)),
    ...raw.projection.slice(leading.length > 0 ? 1 : 0).map((item) => readItem(reader, item)),
  ];
  const tables = readFrom(reader, raw.from);
  const select: Omit<Select, keyof Head> = {
    kind: "select",
    ...NO_CLAUSES,
    items,
    from: raw.lateral_views.reduce((from, view) => withLateralView(reader, from, view), tables),
    where: readOptional(reader, raw.selection),
    ...readGroupBy(reader, raw.group_by),
    having: readOptional(reader, raw.having),
    qualify: readOptional(reader, raw.qualify),
    orderBy: readSortKeys(reader, query.order_by?.kind.Expressions ?? []),
    at: tokens[0]?.at,
  };
  if (raw === query.body.Select) return select;
  const columns = raw.lateral_views.at(-1)?.lateral_col_alias.map((column) => reader.name(column));
  return { ...select, items: besideGenerator(select, columns) };
}

/** `from t select a`, or `from t` alone. */
function withSelectFirst(tokens: readonly Token[], first: Token): readonly Token[] {
  const start = indexOfClause(tokens, 1);
  if (keyAt(tokens, start) !== "select") return [keyword("select", first), keyword("*", first), ...tokens];
  const end = indexOfClause(tokens, start + 1);
  return [...tokens.slice(start, end), ...tokens.slice(0, start), ...tokens.slice(end)];
}

/** Spark's `grouping_id()` is that of all the keys. */
function withGroupingKeys(select: Select): Select {
  if (!select.groupBy.some(({ kind }) => kind === "grouping-set")) return select;
  const keysIn = (key: Expression): Expression[] =>
    key.kind === "grouping-set" || key.kind === "row" ? key.items.flatMap(keysIn) : [key];
  const keys = [...new Map(select.groupBy.flatMap(keysIn).map((key) => [fingerprintOf(key), key])).values()];
  if (keys.some(({ kind }) => kind === "literal")) return select;
  // A subquery that has grouping sets has had its own calls filled in.
  return rewrite(select, (node) =>
    node.kind === "call" && node.name === "grouping_id" && node.args.length === 0
      ? { ...node, args: keys.map((key) => rewrite(key, (own) => ({ ...own }))) }
      : node,
  );
}

/** One `select`, up to the end of its `order by`. */
export function readSelect(context: Context, written: readonly Token[], first: Token): Select {
  if (hasHierarchy(context, written))
    return readHierarchy(context, written, (rest) => readSelect(context, rest, first));
  const tokens = first.key === "from" ? withSelectFirst(written, first) : written;
  const [head, start] = readHead(context, tokens);
  const end = indexOfClause(tokens, start);
  if (start === end) throw end < tokens.length ? syntaxError(context, tokens[end]) : endsEarly(context, tokens.at(-1));
  const list = tokens.slice(start, end);
  const items = context.warehouse === "duckdb" ? withAliasesLast(list, first) : list;
  const select = { ...parseSelect(context, [keyword("select", first), ...items, ...tokens.slice(end)]), ...head };
  if (context.warehouse === "databricks") return withGeneratorView(withGroupingKeys(select));
  const hasSigns = select.from.length > 1 && (context.warehouse === "snowflake" || context.warehouse === "redshift");
  return hasSigns ? withOuterJoins(select) : select;
}

/** A list of expressions with commas between them. */
export function readExpressions(context: Context, tokens: readonly Token[], windows?: Windows): Expression[] {
  const [first] = tokens;
  if (!first) throw endsEarly(context, undefined);
  // As a call's arguments they can have neither aliases nor clauses.
  const list: Token = {
    ...first,
    kind: "quoted",
    key: "",
    value: "list",
    items: undefined,
    path: undefined,
    meaning: undefined,
  };
  const [item] = parseSelect(context, [keyword("select", first), list, group("(", tokens, first)], windows).items;
  const call = item?.expression;
  if (call?.kind !== "call" || call.argNames || call.distinct || call.orderBy || call.limit)
    throw refusal(context, tokens, 0);
  return call.star ? [{ kind: "star", qualifier: [], at: first.at }] : [...call.args];
}

/** The tokens from `order by` on. */
export function readOrderBy(context: Context, tokens: readonly Token[], first: Token): readonly SortKey[] {
  return parseSelect(context, [keyword("select", first), keyword("*", first), ...tokens]).orderBy;
}
