import type { Column, Range } from "../../sql/binder/binding.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import { emitName, words } from "../../sql/postgres/emit-expressions.ts";
import type { Cte, Expression, FromItem, Join, Query, TableRef } from "../../sql/tree.ts";
import { conjunctsOf, itemsIn, nodesIn } from "../../sql/walk.ts";
import type { Value } from "../rules/rule.ts";
import { comparable, fieldsOf } from "../rules/values.ts";
import { isStoredAs, kindOf, shapeOf, storageOf } from "../types.ts";
import type { StoredColumn, Table } from "./environment.ts";
import { type ExpressionTranslator, placed } from "./expressions.ts";
import { columnsOf, type Rows, rowValue } from "./rows.ts";

/** What `from` asks of the translator of queries. */
export interface Queries {
  rowsOf(query: Query): Rows;
  /** Its `sql` is the CTE's name. */
  cteOf(cte: Cte): Rows;
}

function read({ name, type, stored }: StoredColumn, alias: string): Value {
  const sql = `${alias}.${emitName(name)}`;
  if (isStoredAs(type, stored)) return { sql, type };
  return { sql: stored?.endsWith("[]") ? `to_jsonb(${sql})` : `${sql}::${storageOf(type)}`, type };
}

/** Translates the items of a `from`, and gives their columns values. */
export class FromTranslator {
  constructor(
    private readonly expressions: ExpressionTranslator,
    private readonly queries: Queries,
  ) {}

  item(item: FromItem): string {
    return placed(item, () => {
      if (item.kind === "join") return this.join(item);
      const range = this.expressions.binding.rangeOf(item);
      if (!range) throw new UnsupportedSql("This item of `from` is not translated.");
      const alias = this.expressions.names.fresh(range.name ?? "t");
      if (range.call) return this.tableFunction(range, range.call, alias);
      if (item.kind === "table") return this.table(item, range, alias);
      if (item.kind !== "derived") throw new UnsupportedSql("This table function is not translated.");
      const rows = this.queries.rowsOf(item.query);
      this.readRows(range, rows, alias);
      const isLateral = item.lateral || this.expressions.caller.dialect.names.lateralUnasked;
      return words(isLateral && "lateral", `(${rows.sql})`, alias);
    });
  }

  private give(columns: readonly Column[], values: readonly Value[]): void {
    for (const [place, column] of columns.entries()) {
      const value = values[place];
      if (value) this.expressions.columns.set(column, value);
    }
  }

  private readRows(range: Range, rows: Rows, alias: string): void {
    const isSpread = rows.as === "value" && range.value && !range.columns.includes(range.value);
    this.give(range.columns, isSpread ? fieldsOf(rowValue(rows, alias)) : columnsOf(rows, alias));
    if (range.value) this.give([range.value], [rowValue(rows, alias)]);
  }

  private table(item: TableRef, range: Range, alias: string): string {
    const place = item.at === undefined ? "" : `\0${item.at}\0`;
    if (range.cte) {
      const rows = this.queries.cteOf(range.cte);
      this.readRows(range, rows, alias);
      return `${place}${this.sampled(rows.sql, item)} ${alias}`;
    }
    const table = range.table as Table | undefined;
    this.give(range.columns, table?.columns.map((column) => read(column, alias)) ?? []);
    return `${place}${this.sampled(table?.sql ?? "", item)} ${alias}`;
  }

  /** Any rows may be drawn. The first ones are the same for base and head, and a share is rounded up to keep some. */
  private sampled(table: string, { sample }: TableRef): string {
    const [size] = sample?.args.map(this.expressions.value) ?? [];
    if (!size) return table;
    const count =
      sample?.method === "rows" ? size.sql : `(select ceil(count(*) * ${size.sql} / 100.0) from ${table} s)`;
    return `(select * from ${table} s limit ${count})`;
  }

  private tableFunction(range: Range, call: Expression, alias: string): string {
    const { sql: rows, type } = this.expressions.table(call);
    const types = kindOf(type) === "columns" ? shapeOf(type).parts.map((part) => part.type) : [type, "int"];
    const isNumbered = !range.value && range.item.kind === "table-function" && range.item.ordinality;
    const sql = isNumbered ? `select *, row_number() over () from (${rows}) n` : rows;
    if (isNumbered) types.push("int");
    const values = types.map((own, place) => ({ sql: `${alias}.c${place + 1}::${storageOf(own)}`, type: own }));
    const [value, offset] = values;
    if (range.value && value && offset) {
      const counted =
        range.item.kind === "table-function" && range.item.ordinality && range.item.offsetName === undefined;
      const own = range.columns.includes(range.value) ? [value] : fieldsOf(value);
      this.give(range.columns, [...own, counted ? { ...offset, sql: `(${offset.sql} + 1)` } : offset]);
      this.give([range.value], [value]);
    } else this.give(range.columns, values);
    const labels = types.map((_, place) => `c${place + 1}`).join(", ");
    return words(`lateral (${sql})`, alias, labels && `(${labels})`);
  }

  private join(join: Join): string {
    const { expressions } = this;
    if (join.alias) throw new UnsupportedSql("An alias for a whole join is not translated.");
    const left = this.item(join.left);
    const right = join.right.kind === "join" ? `(${this.item(join.right)})` : this.item(join.right);
    const keys = expressions.binding
      .keysOf(join)
      .map((pair) => expressions.caller.call("=", ...pair.map((key) => expressions.ofColumn(key))).sql);
    const on =
      [...keys, ...[join.on, join.match].flatMap((part) => (part ? expressions.condition(part) : []))].join(" and ") ||
      "true";
    if (join.form === "semi" || join.form === "anti")
      return `${left} cross join lateral (select where ${join.form === "anti" ? "not " : ""}exists (select from ${right} where ${on})) ${expressions.names.fresh("s")}`;
    if (join.type === "full" && keys.length === 0) return `${left} full join ${right} on ${on}${this.hashKey(join)}`;
    if (join.form !== "asof") return `${left} ${join.type} join ${right} on ${on}`;
    return `${left} ${join.type} join lateral (select * from ${right} where ${on} order by ${this.nearness(join)} limit 1) ${this.aliasOf(join.right, right)} on true`;
  }

  private rangesIn(side: FromItem): Range[] {
    return itemsIn(side).flatMap((item) => this.expressions.binding.rangeOf(item) ?? []);
  }

  private reads(expression: Expression, side: FromItem): boolean {
    const ranges = this.rangesIn(side);
    return nodesIn(expression).some((node) => {
      const source = node.kind === "column" ? this.expressions.binding.columnOf(node)?.source : undefined;
      return source?.kind === "read" && ranges.includes(source.range);
    });
  }

  /** Postgres runs a full join only with an equality of its sides, so one without gets one that always holds. */
  private hashKey({ on, left, right }: Join): string {
    const sideOf = (part: Expression): number => Number(this.reads(part, left)) - Number(this.reads(part, right));
    const isKey = (part: Expression): boolean =>
      part.kind === "operation" &&
      part.operator === "=" &&
      part.left !== undefined &&
      sideOf(part.left) * sideOf(part.right) === -1;
    const columns = [left, right].flatMap((side) => this.rangesIn(side)[0]?.columns[0] ?? []);
    if (columns.length < 2 || conjunctsOf(on).some(isKey)) return "";
    return ` and ${columns.map((column) => `0 * num_nulls(${this.expressions.ofColumn(column).sql})`).join(" = ")}`;
  }

  private aliasOf(item: FromItem, sql: string): string {
    if (item.kind !== "table" && item.kind !== "derived")
      throw new UnsupportedSql("An `asof` join is translated only with a table or subquery.");
    return /(\w+|"(?:[^"]|"")*")$/.exec(sql)?.[0] ?? "";
  }

  /** Sorts the right side's rows that satisfy an `asof` join's inequality, the nearest first. */
  private nearness({ match, on, right }: Join): string {
    const { expressions } = this;
    const condition = match ?? on;
    const inequality = (condition ? nodesIn(condition) : []).find(
      (node) => node.kind === "operation" && /^[<>]=?$/.test(node.operator),
    );
    if (inequality?.kind !== "operation" || !inequality.left)
      throw new UnsupportedSql("An `asof` join is translated only with an inequality.");
    const isLeftOperand = this.reads(inequality.left, right);
    const descending = inequality.operator.startsWith("<") === isLeftOperand;
    return words(
      comparable(expressions.value(isLeftOperand ? inequality.left : inequality.right)),
      descending && "desc",
    );
  }
}
