import type { Alias, Cte, Expression, FromItem, Join, Query, Select, TableFunction, TableRef } from "../tree.ts";
import { isQuery } from "../walk.ts";
import { ExpressionEmitter, emitName, emitType, words } from "./emit-expressions.ts";

const expressions = new ExpressionEmitter(emitQuery);

function nameList(names: readonly string[]): string | false {
  return names.length > 0 && `(${names.map((name) => emitName(name)).join(", ")})`;
}

function aliasOf(alias: Alias | undefined): string | undefined {
  return alias && words("as", emitName(alias.name), nameList(alias.columns));
}

function table({ database, schema, name, only, alias, sample }: TableRef): string {
  return words(
    only && "only",
    emitName(database, schema, name),
    aliasOf(alias),
    sample && `tablesample ${emitName(sample.method)} (${expressions.list(sample.args)})`,
    sample?.seed && `repeatable (${expressions.emit(sample.seed)})`,
  );
}

function tableFunction({ calls, ordinality, alias }: TableFunction): string {
  const written = calls.map(({ call, columns }) => {
    const defined = columns?.map(({ name, type }) => `${emitName(name)} ${emitType(type)}`);
    return words(expressions.emit(call), defined && `as (${defined.join(", ")})`);
  });
  const isPlain = calls.length === 1 && !calls[0]?.columns;
  return words(
    isPlain ? written[0] : `rows from (${written.join(", ")})`,
    ordinality && "with ordinality",
    aliasOf(alias),
  );
}

function join({ type, left, right, on, using, usingAlias, alias }: Join): string {
  const written = words(
    fromItem(left),
    using === "natural" && "natural",
    on || using ? type : "cross",
    "join",
    right.kind === "join" && !right.alias ? `(${fromItem(right)})` : fromItem(right),
    on && `on ${expressions.emit(on)}`,
    typeof using === "object" && `using ${nameList(using)}`,
    usingAlias !== undefined && `as ${emitName(usingAlias)}`,
  );
  return alias ? `(${written}) ${aliasOf(alias)}` : written;
}

function fromItem(item: FromItem): string {
  if (item.kind === "derived")
    return words(item.lateral && "lateral", `(${emitQuery(item.query)})`, aliasOf(item.alias));
  if (item.kind === "table") return table(item);
  return item.kind === "join" ? join(item) : tableFunction(item);
}

function select({ distinct, distinctOn, items, from, where, groupBy, groupDistinct, having }: Select): string {
  const list = items.map(({ expression, alias }) =>
    words(expressions.emit(expression), alias !== undefined && `as ${emitName(alias)}`),
  );
  return words(
    "select",
    distinct && "distinct",
    distinctOn.length > 0 && `on (${expressions.list(distinctOn)})`,
    list.join(", "),
    from.length > 0 && `from ${from.map(fromItem).join(", ")}`,
    where && `where ${expressions.emit(where)}`,
    groupBy.length > 0 && words("group by", groupDistinct && "distinct", expressions.groupingKeys(groupBy)),
    having && `having ${expressions.emit(having)}`,
  );
}

function body(query: Query): string {
  if (query.kind === "select") return select(query);
  if (query.kind === "values") return `values ${query.rows.map((row) => `(${expressions.list(row)})`).join(", ")}`;
  return query.operands
    .map((operand) => `(${emitQuery(operand)})`)
    .join(` ${words(query.operator, query.all && "all")} `);
}

function cte({ name, columns, materialized, query }: Cte): string {
  const hint = materialized !== undefined && (materialized ? "materialized" : "not materialized");
  return words(emitName(name), nameList(columns), "as", hint, `(${emitQuery(query)})`);
}

function emitQuery(query: Query): string {
  const { ctes, recursive, limit, withTies, offset } = query;
  return words(
    ctes.length > 0 && words("with", recursive && "recursive", ctes.map(cte).join(", ")),
    body(query),
    expressions.orderBy(query.orderBy),
    offset && `offset ${expressions.emit(offset)}`,
    limit &&
      (withTies ? `fetch first (${expressions.emit(limit)}) rows with ties` : `limit ${expressions.emit(limit)}`),
    query.otherClauses && expressions.emit(query.otherClauses),
  );
}

/** The tree as SQL for Postgres, on one line. Throws `UnreadableSql` when it holds an `opaque` node. */
export function emit(node: Query | Expression): string {
  return isQuery(node) ? emitQuery(node) : expressions.emit(node);
}
