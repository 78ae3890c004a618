import { groupBy } from "../../group.ts";
import {
  type Binding,
  type Column,
  type ColumnSource,
  conjunctsOf,
  type Expression,
  type FromItem,
  type Join,
  type Query,
  type Range,
  type Select,
  type SetOperation,
} from "../../sql/index.ts";
import type { Language } from "../language.ts";
import type { SourceColumn } from "../schema/tables.ts";
import { compare } from "./comparisons.ts";
import type { ExpressionWalk, QueryWalk } from "./expressions.ts";
import { columnsInEqualities, equatedColumns, lookupsOf, rangesIn } from "./lookups.ts";
import { anyOf, gather, type Provenance, type RowHistory, UNTRACED } from "./provenance.ts";
import type { Recorder } from "./recorder.ts";

const MOST_WIDENING_JOINS = 3;

/** The provenance of a column of a source table or a model, by the id that the catalog gave the table. */
export type StoredColumns = (table: string, column: string) => Provenance | undefined;

/** Walks a bound query in the order that its values flow, and so has traced each column by the time that it is read. */
class Walk implements QueryWalk {
  private readonly expressions: ExpressionWalk;
  /** By source, as the binder copies a column when it settles its type. */
  private readonly traced = new Map<ColumnSource, Provenance>();
  private readonly lookups = new Map<Range, readonly (readonly SourceColumn[])[]>();
  /** For the right side of a left join, the source columns whose NULLs leave a row with no partner. */
  private readonly unmatchedWith = new Map<Range, readonly SourceColumn[]>();

  constructor(
    private readonly binding: Binding,
    private readonly recorder: Recorder,
    private readonly stored: StoredColumns,
    language: Language,
  ) {
    this.expressions = language.walkOf(binding, recorder, this);
  }

  column(column: Column | undefined): Provenance {
    if (!column) return UNTRACED;
    const { name, source } = column;
    if (source.kind === "stored") return this.stored(source.table, name) ?? UNTRACED;
    if (source.kind === "read") {
      const [inner, lookups] = [this.column(source.column), this.lookups.get(source.range)];
      const keys = this.unmatchedWith.get(source.range);
      const value = keys ? { ...inner, nullWith: [...new Set([...inner.nullWith, ...keys])] } : inner;
      return lookups ? { ...value, lookups: [...new Set([...(value.lookups ?? []), ...lookups])] } : value;
    }
    const known = this.traced.get(source);
    if (known) return known;
    if (source.kind === "computed") return this.expressions.columnOfCall(column);
    if (source.kind === "row") return this.row(source.range.columns);
    if (source.kind === "merged" && name === "") return this.row(source.columns);
    return source.kind === "merged" ? this.either(source.columns) : UNTRACED;
  }

  subquery(query: Query): Provenance {
    this.query(query);
    const { value, columns } = this.binding.relationOf(query);
    return this.column(value ?? columns[0]);
  }

  query(query: Query): void {
    for (const cte of query.ctes) this.query(cte.query);
    if (query.kind === "select") this.select(query);
    else if (query.kind === "set-operation") this.setOperation(query);
    else this.values(query);
  }

  private either(columns: readonly Column[]): Provenance {
    const values = columns.map((column) => this.column(column));
    return values.length > 1 ? anyOf(values) : (values[0] ?? UNTRACED);
  }

  /** A table's whole row, or that of `select as struct`. */
  private row(columns: readonly Column[]): Provenance {
    return { ...UNTRACED, fields: (field) => this.column(columns.find(({ name }) => name === field)) };
  }

  private values(query: Query): void {
    for (const { source } of this.binding.relationOf(query).columns) {
      const cells = source.kind === "computed" ? source.expressions.map((cell) => this.expressions.value(cell)) : [];
      this.recorder.unify(cells);
      this.traced.set(source, anyOf(cells));
    }
  }

  private setOperation(query: SetOperation): void {
    const { columns } = this.binding.relationOf(query);
    const [first, ...others] = query.operands;
    const valueIn = (operand: Query, place: number): Provenance => {
      const own = this.binding.relationOf(operand).columns;
      return this.column(query.byName ? own.find(({ name }) => name === columns[place]?.name) : own[place]);
    };
    if (!first) return;
    this.query(first);
    // The later operands of a recursive CTE read the first one's rows.
    for (const [place, { source }] of columns.entries()) this.traced.set(source, valueIn(first, place));
    for (const operand of others) this.query(operand);
    // Postgres refuses an operand with more or fewer columns, whose places therefore mean nothing.
    const operands = query.operands.filter(
      (one) => query.byName || this.binding.relationOf(one).columns.length === columns.length,
    );
    for (const [place, { source }] of columns.entries()) {
      const values = operands.map((operand) => valueIn(operand, place));
      this.recorder.unify(values);
      this.traced.set(source, anyOf(values));
    }
  }

  private select(select: Select): void {
    const { expressions, recorder } = this;
    const { from, where, distinct, distinctOn } = select;
    const isGrouped = select.groupBy.length > 0 || select.groupAll === true;
    for (const item of from) this.from(item);
    const outputs = this.outputsOf(select);
    for (const wildcard of this.binding.relationOf(select).wildcards) expressions.noteWildcard(wildcard);
    // Only the last filter of a test picks out bad rows.
    const keeps = recorder.isTest && select !== this.binding.query ? undefined : true;
    const filtered = expressions.condition(where, keeps).parts;
    expressions.condition(select.having, undefined);
    expressions.condition(select.qualify, undefined);
    for (const key of [...select.groupBy, ...select.orderBy.map(({ expression }) => expression)]) this.key(key);
    recorder.deduplicate(distinctOn.map((key) => this.key(key)));
    const isDistinct = distinct && distinctOn.length === 0;
    if (isDistinct) recorder.distinct([...outputs.values()]);

    const joins = isGrouped ? 0 : from.reduce((count, item) => count + this.joinsIn(item), from.length - 1);
    const history: RowHistory = {
      ...((joins > 0 || isGrouped) && { joins }),
      ...((distinct || isGrouped) && { lookups: undefined }),
      ...((from.length > 1 || from[0]?.kind === "join") && { joined: true }),
      ...((isGrouped || (isDistinct && outputs.size === 1)) && { regrouped: true }),
    };
    if (!where && Object.keys(history).length === 0) return;
    const notNull = this.notNullUnder(where);
    for (const [source, value] of outputs) {
      this.traced.set(source, {
        ...value,
        ...history,
        filtered: value.filtered?.length ? [...new Set([...filtered, ...value.filtered])] : filtered,
        nullWith: value.nullWith.filter((column) => !notNull.includes(column)),
      });
    }
  }

  /** A column that only `*` selects does not count as read. */
  private outputsOf(select: Select): Map<ColumnSource, Provenance> {
    const written = new Set(select.items.map(({ expression }) => expression));
    const outputs = new Map<ColumnSource, Provenance>();
    for (const { source } of this.binding.relationOf(select).columns) {
      if (source.kind !== "selected") continue;
      const { expression } = source;
      const passed = written.has(expression) ? undefined : this.binding.columnOf(expression);
      const value = passed ? this.column(passed) : this.expressions.value(expression);
      outputs.set(source, value);
      // A warehouse lets the later items and the clauses read it.
      this.traced.set(source, value);
    }
    return outputs;
  }

  /** A key of `group by`, `order by` or `distinct on`, which may be an output's name or place. */
  private key(key: Expression): Provenance {
    const column = this.binding.columnOf(key);
    return column?.source.kind === "selected" ? this.column(column) : this.expressions.value(key);
  }

  /** The source columns whose NULLs `where x is not null` takes out. */
  private notNullUnder(where: Expression | undefined): readonly SourceColumn[] {
    const tested = conjunctsOf(where).flatMap((part) =>
      part.kind === "is" && part.value === "null" && part.negated ? this.expressions.value(part.operand) : [],
    );
    return gather(tested, "carries");
  }

  private from(item: FromItem): void {
    if (item.kind === "join") this.join(item);
    else if (item.kind === "derived") this.query(item.query);
    else this.expressions.tableFunction(item);
  }

  private join(join: Join): void {
    this.from(join.left);
    this.from(join.right);
    const keys = this.binding.keysOf(join);
    for (const [one, other] of keys) compare(this.recorder, this.column(one), "=", this.column(other), true);
    this.expressions.condition(join.on, true);
    this.expressions.condition(join.match, true);

    const [left, right] = [rangesIn(join.left, this.binding), rangesIn(join.right, this.binding)];
    const equated = equatedColumns(join.on, this.binding);
    const isOnRight = ({ source }: Column): boolean => source.kind === "read" && right.includes(source.range);
    const leftKey = [...keys.map(([one]) => one), ...equated.filter((column) => !isOnRight(column))];
    const rightKey = [...keys.map(([, other]) => other), ...equated.filter(isOnRight)];
    this.narrow(join, left, right);
    if (join.type === "left") {
      const nullWith = gather(
        leftKey.map((column) => this.column(column)),
        "nullWith",
      );
      for (const range of right) this.unmatchedWith.set(range, nullWith);
    }
    if (leftKey.length !== rightKey.length) return;
    const [ofLeft, ofRight] = [this.lookupsBy(rightKey), this.lookupsBy(leftKey)];
    for (const range of left) this.addLookups(range, ofLeft);
    for (const range of right) this.addLookups(range, ofRight);
  }

  /** How many joins the item's rows have been through, in this query and in the models above it. */
  private joinsIn(item: FromItem): number {
    if (item.kind === "join") return this.joinsIn(item.left) + this.joinsIn(item.right) + 1;
    const columns = this.binding.rangeOf(item)?.columns ?? [];
    return Math.max(0, ...columns.map((column) => this.column(column).joins ?? 0));
  }

  /**
   * Each join multiplies the rows by the repeats of its key. So after the first, one with no key on its left meets one
   * row on its right, and so does any late one of a long chain.
   */
  private narrow(join: Join, left: readonly Range[], right: readonly Range[]): void {
    if (!this.recorder.onBase || this.recorder.isTest || this.joinsIn(join) < 2) return;
    const keys = this.binding.keysOf(join);
    const equated = columnsInEqualities(join.on, this.binding);
    const isOnRight = ({ source }: Column): boolean => source.kind === "read" && right.includes(source.range);
    const traced = (columns: readonly Column[]): Provenance[] => columns.map((column) => this.column(column));
    const own = traced([...keys.map(([, other]) => other), ...equated.filter(isOnRight)]);
    const other = traced([...keys.map(([one]) => one), ...equated.filter((column) => !isOnRight(column))]);
    const isLate = left.length > MOST_WIDENING_JOINS;
    if ([...own, ...(isLate ? [] : other)].some(({ regrouped, joins }) => regrouped && !joins)) return;
    const unless = isLate ? [] : gather(other, "carries");
    // The right side has one row for each key only if its own joins have not multiplied it.
    const inner = new Set(own.flatMap(({ lookups = [] }) => lookups));
    for (const columns of [...groupBy(gather(own, "carries"), ({ table }) => table).values(), ...inner])
      if (!columns[0]?.table.given) this.recorder.add(columns, { kind: "narrowed", unless });
  }

  private lookupsBy(key: readonly Column[]): (readonly SourceColumn[])[] {
    return lookupsOf(key.map((column) => this.column(column)));
  }

  private addLookups(range: Range, lookups: readonly (readonly SourceColumn[])[]): void {
    if (lookups.length > 0) this.lookups.set(range, [...new Set([...(this.lookups.get(range) ?? []), ...lookups])]);
  }
}

/** Records the facts of a bound query, and gives the provenance of each of its columns. */
export function walkQuery(
  binding: Binding,
  recorder: Recorder,
  stored: StoredColumns,
  language: Language,
): Provenance[] {
  const walk = new Walk(binding, recorder, stored, language);
  walk.query(binding.query);
  return binding.output.columns.map((column) => walk.column(column));
}
