import {
  type Binding,
  type Column,
  type Cte,
  type Expression,
  type FromItem,
  isAggregate,
  type Join,
  nodesIn,
  type Query,
  type Range,
  type Select,
  type TableRef,
} from "../../sql/index.ts";
import { allow, refuse, refuseNode } from "./allow-list.ts";
import { columnName, type Evaluator, type Output, whereClause } from "./evaluator.ts";
import { condition, expectComparable, expression, integerOf, type Scope, type Written } from "./expressions.ts";
import type { Relation } from "./values.ts";

/** The rows of a `from` clause. The binder's columns are in the order of the relation's. */
interface Source {
  readonly relation: Relation;
  readonly ranges: readonly Range[];
}

/** Where a query's rows go: to the caller, or into more SQL. */
export type Place = "outer" | "inner";

/** pg-mem joins by trying every pair. */
const MOST_PAIRS = 1_000_000;
/** With this many, a row always fits in one of Postgres's pages. */
export const MOST_COLUMNS = 200;

/** What a `select` without `from` reads. */
const ONE_ROW: Source = { relation: { columns: [{ name: "", type: "integer" }], rows: [[1]] }, ranges: [] };

/** The columns of a source as pg-mem names them, after `prefix`. */
function columnsOf({ relation, ranges }: Source, prefix = ""): [Column | undefined, Output][] {
  const bound = ranges.flatMap(({ columns }) => columns);
  return relation.columns.map((column, place) => [bound[place], { ...column, sql: prefix + columnName(place) }]);
}

/** Postgres may give any of the rows, which is harmless only where nothing is computed from them. */
function limited(relation: Relation, node: Expression, place: Place): Relation {
  const limit = integerOf(node) ?? -1;
  if (limit < 0) refuse("this LIMIT");
  const chooses =
    limit > 0 && limit < relation.rows.length && new Set(relation.rows.map((row) => JSON.stringify(row))).size > 1;
  if (chooses && place === "inner") refuse("which rows a LIMIT keeps");
  return { ...relation, rows: relation.rows.slice(0, limit) };
}

/** Works out a bound query, one flat `select` at a time. */
export class QueryRunner {
  private readonly ctes = new Map<Cte | undefined, Relation>();

  constructor(
    private readonly binding: Binding,
    private readonly evaluator: Evaluator,
    private readonly lookUp: (table: TableRef) => Relation,
  ) {}

  run(query: Query, place: Place): Relation {
    if (query.kind !== "select") refuseNode(query);
    const { ctes, items, from, where, groupBy, having, limit } = query;
    allow(query, "ctes", "items", "from", "where", "groupBy", "having", "limit");
    if (new Set(ctes.map(({ name }) => name)).size < ctes.length) refuse("two WITH queries of one name");
    for (const cte of ctes) this.ctes.set(cte, this.run(allow(cte, "name", "query", "materialized").query, "inner"));
    if (from.length > 1) refuse("a join by comma");
    const source = from[0] ? this.source(from[0]) : ONE_ROW;
    const columns = columnsOf(source);
    const scope = this.scopeOf(columns);
    const { evaluator } = this;
    const rest = `from ${evaluator.tableOf(source.relation)} ${whereClause(where && condition(where, scope))}`;
    const counts = items.some((item) => nodesIn(item.expression).some(isAggregate));
    const everything = columns.map(([, output]) => output);
    const result =
      counts || having || groupBy.length > 0
        ? this.grouped(query, scope, where ? evaluator.select(everything, rest) : source.relation)
        : evaluator.select(this.outputsOf(query, scope), rest);
    return limit ? limited(result, limit, place) : result;
  }

  private scopeOf(columns: readonly [Column | undefined, Written][]): Scope {
    const written = new Map(columns.filter(([bound]) => bound));
    const columnOf = (node: Expression | undefined): Written => {
      if (node?.kind !== "column") refuse("anything but a column in this place");
      if (node.qualifier.length > 1) refuse("a column named with its schema");
      return written.get(this.binding.columnOf(node)) ?? refuse("a missing or ambiguous column");
    };
    return { columnOf, read: ({ sql }) => sql, count: () => refuse("count() in this place") };
  }

  private source(item: FromItem): Source {
    if (item.kind === "join") return this.join(item);
    const range = this.binding.rangeOf(item);
    if (!range || item.kind === "table-function") refuseNode(item);
    if (item.alias) allow(item.alias, "name");
    if (item.kind === "table") {
      allow(item, "database", "schema", "name", "only", "alias");
      return { relation: this.ctes.get(range.cte) ?? this.lookUp(item), ranges: [range] };
    }
    if (!item.alias) refuse("a subquery without an alias");
    return { relation: this.run(allow(item, "query", "alias").query, "inner"), ranges: [range] };
  }

  private join(node: Join): Source {
    const { type, on } = allow(node, "type", "left", "right", "on");
    const [left, right] = [this.source(node.left), this.source(node.right)];
    if (type !== "inner" && type !== "left") refuse("a right or full join");
    if (left.relation.rows.length * right.relation.rows.length > MOST_PAIRS) refuse("a join of this many rows");
    const ranges = [...left.ranges, ...right.ranges];
    if (new Set(ranges.map(({ name }) => name)).size < ranges.length) refuse("two relations of one name");
    if (on?.kind !== "operation" || on.operator !== "=" || on.schema)
      refuse("a join on anything but two equal columns");
    const columns = [...columnsOf(left, "l."), ...columnsOf(right, "r.")];
    const { columnOf } = this.scopeOf(columns);
    const [one, other] = [columnOf(on.left), columnOf(on.right)];
    expectComparable(one.type, other.type);
    if (one.sql[0] === other.sql[0]) refuse("a join on two columns of one side");
    const { evaluator } = this;
    const from = `from ${evaluator.tableOf(left.relation)} l ${type} join ${evaluator.tableOf(right.relation)} r`;
    const outputs = columns.map(([, output]) => output);
    return { relation: evaluator.select(outputs, `${from} on ${one.sql} = ${other.sql}`), ranges };
  }

  private outputsOf(select: Select, scope: Scope): Output[] {
    for (const { expression: item } of select.items) {
      if (item.kind === "field") refuseNode(item);
      if (item.kind === "star" && select.from.length === 0) refuse("`*` of no table");
    }
    const outputs = this.binding
      .relationOf(select)
      .columns.flatMap(({ name, source }) =>
        source.kind === "selected" ? { ...expression(source.expression, scope), name } : [],
      );
    return outputs.length > 0 && outputs.length <= MOST_COLUMNS ? outputs : refuse(`${outputs.length} columns`);
  }

  /** pg-mem ignores `having`, so the groups become a table of their own, which is then filtered. */
  private grouped(select: Select, ungrouped: Scope, rows: Relation): Relation {
    const keyOf = (node: Expression): Written => {
      const { source } = (node.kind === "literal" && this.binding.columnOf(node)) || {};
      return ungrouped.columnOf(source?.kind === "selected" ? source.expression : node);
    };
    const keys = [...new Set(select.groupBy.map(keyOf))];
    const columns: Output[] = keys.map((key) => ({ ...key, name: "" }));
    const count = (counted: Written | undefined): string => {
      const sql = `count(${counted?.sql ?? "*"})`;
      if (!columns.some((column) => column.sql === sql)) columns.push({ name: "", type: "bigint", sql });
      return columnName(columns.findIndex((column) => column.sql === sql));
    };
    const read = (column: Written): string =>
      keys.includes(column) ? columnName(keys.indexOf(column)) : refuse("an ungrouped column");
    const scope = { ...ungrouped, read, count };
    // Without a count, pg-mem would not make the one group of no rows.
    count(undefined);
    const outputs = this.outputsOf(select, scope);
    const having = select.having && condition(select.having, scope);
    const { evaluator } = this;
    const groupBy = keys.length > 0 ? `group by ${keys.map(({ sql }) => sql).join(", ")}` : "";
    const groups = evaluator.select(columns, `from ${evaluator.tableOf(rows)} ${groupBy}`);
    return evaluator.select(outputs, `from ${evaluator.tableOf(groups)} ${whereClause(having)}`);
  }
}
