import type { Binding, Column, Range } from "./binder/binding.ts";
import { groupKeysOf, setCallsOf } from "./lineage.ts";
import { Simplifier } from "./normal-form/simplify.ts";
import type { Expression, FromItem, Query, Select } from "./tree.ts";
import { conjunctsOf, fingerprintOf, isQuery, itemsIn, mapChildren, nodesIn } from "./walk.ts";

/** Stands for a part of the query by its fingerprint, so that a definition stays small however often it is used. */
function named(...parts: readonly unknown[]): Expression {
  return { kind: "column", qualifier: [], name: fingerprintOf(parts) };
}

const asSet = (parts: readonly Expression[]): string[] => [...new Set(parts.map(fingerprintOf))].sort();

/**
 * How a query works out each column, and its rows, from the tables that it reads. Aliases, CTEs and the layout leave no
 * trace, so two versions can be compared column by column. That says what an edit is about, and is no proof of equal
 * output: a filter that moves past a window function has the same definition.
 */
export class Definitions {
  private readonly known = new Map<Column | Query, Expression>();
  private readonly rules = new Map<Query, readonly Expression[]>();
  /** For an item of a `from`, the ranges of that whole `from`. */
  private readonly siblings = new Map<FromItem, readonly Range[]>();
  private readonly simplifier: Simplifier;
  private readonly given = new Map<Range, ReadonlySet<string>>();

  constructor(
    private readonly binding: Binding,
    /** The ids that renamed tables have in the other version. */
    private readonly renames: ReadonlyMap<string, string> = new Map(),
    /** The name that a table's column has in the other version. */
    private readonly formerName: (table: string, name: string) => string = (_, name) => name,
  ) {
    this.simplifier = new Simplifier(binding.isWarehouse);
    for (const select of nodesIn(binding.query).filter((node) => node.kind === "select")) {
      const tables = select.from.flatMap(itemsIn).filter(({ kind }) => kind !== "join");
      const ranges = tables.flatMap((item) => binding.rangeOf(item) ?? []);
      for (const item of tables) this.siblings.set(item, ranges);
    }
    // Each CTE before its readers, as a long chain of them would overflow the stack.
    for (const { query } of binding.query.ctes) this.subquery(query);
  }

  ofColumn(column: Column): string {
    return fingerprintOf(this.column(column));
  }

  /** With all that it reads of CTEs and subqueries written out. */
  expressionOf(column: Column): Expression {
    return this.column(column);
  }

  /** The tables, joins, filters, groups and limits. */
  ofRows(): string {
    return fingerprintOf(asSet(this.rows(this.binding.query)));
  }

  private column(column: Column): Expression {
    const known = this.known.get(column);
    if (known) return known;
    // A recursive CTE's column meets itself.
    this.known.set(column, named("recursion"));
    const definition = this.define(column);
    this.known.set(column, definition);
    return definition;
  }

  private define({ name, source }: Column): Expression {
    switch (source.kind) {
      case "stored":
        return named(this.renames.get(source.table) ?? source.table, this.formerName(source.table, name));
      case "selected":
        return this.expression(source.expression);
      case "read":
        return this.read(source.range, source.column);
      case "merged": {
        const inputs = source.columns.map((column) => this.column(column));
        return inputs.length === 1 && inputs[0] ? inputs[0] : named(inputs);
      }
      case "computed":
        return named(source.expressions.map((expression) => this.expression(expression)));
      case "row":
        return named(source.range.columns.map((column) => [column.name, this.column(column)]));
    }
  }

  /** Two items of a `from` may give the same column of one table, as in a self-join. Their order tells them apart. */
  private read(range: Range, column: Column): Expression {
    const definition = this.column(column);
    const siblings = this.siblings.get(range.item) ?? [];
    const twins = siblings
      .slice(0, siblings.indexOf(range))
      .filter((earlier) => this.givenBy(earlier).has(fingerprintOf(definition)));
    return twins.length === 0 ? definition : named(definition, twins.length);
  }

  private givenBy(range: Range): ReadonlySet<string> {
    const given =
      this.given.get(range) ??
      new Set(range.columns.flatMap(({ source }) => (source.kind === "read" ? this.ofColumn(source.column) : [])));
    this.given.set(range, given);
    return given;
  }

  private expression(written: Expression): Expression {
    const node = this.binding.meaningOf(written);
    const column = this.binding.columnOf(node);
    if (column) return this.simplifier.typing.typed(this.column(column), column.type);
    if (node.kind === "column") return named(node.name);
    const inlined = mapChildren(node, (child) =>
      isQuery(child) ? this.subquery(child) : this.expression(child as Expression),
    );
    return this.simplifier.simplify(inlined, this.binding.typeOf(node));
  }

  private subquery(query: Query): Expression {
    return named(this.columnsOf(query), asSet(this.rows(query)));
  }

  private columnsOf(query: Query): Expression[] {
    return this.binding.relationOf(query).columns.map((column) => this.column(column));
  }

  private rows(query: Query): readonly Expression[] {
    const known = this.rules.get(query);
    if (known) return known;
    this.rules.set(query, []);
    const { limit, offset, withTies, orderBy } = query;
    const picks = limit || offset || (query.kind === "select" && query.distinctOn.length > 0);
    const picking = mapChildren({ limit, offset, withTies, orderBy }, (part) => this.expression(part as Expression));
    const rules = [
      ...this.rowsOfBody(query),
      ...(picks ? [named(picking)] : []),
      ...this.conditions(query.otherClauses),
    ];
    const distinct = [...new Map(rules.map((rule) => [fingerprintOf(rule), rule])).values()];
    this.rules.set(query, distinct);
    return distinct;
  }

  private rowsOfBody(query: Query): Expression[] {
    if (query.kind === "select") return this.rowsOfSelect(query);
    if (query.kind === "values") return [named("values", query.rows.length)];
    const operands = query.operands.map((operand) => fingerprintOf(asSet(this.rows(operand))));
    const comparesRows = query.operator !== "union" || !query.all;
    const compared = comparesRows ? query.operands.map((operand) => this.columnsOf(operand)) : [];
    return [named(query.operator, query.all, query.operator === "except" ? operands : operands.sort(), compared)];
  }

  private rowsOfSelect(select: Select): Expression[] {
    const { from, where, having, qualify, distinct, distinctOn } = select;
    const groupBy = groupKeysOf(select, this.binding);
    const keys = (nodes: readonly Expression[]): string[] => asSet(nodes.map((node) => this.expression(node)));
    return [
      ...from.flatMap((item) => this.rowsOfItem(item)),
      ...this.conditions(where),
      ...this.conditions(having),
      ...this.conditions(qualify),
      ...(groupBy.length > 0 ? [named("group", keys(groupBy))] : []),
      ...(distinct
        ? [named("distinct", distinctOn.length > 0 ? keys(distinctOn) : asSet(this.columnsOf(select)))]
        : []),
      ...setCallsOf(select).map((call) => this.expression(call)),
    ];
  }

  private conditions(condition: Expression | undefined): Expression[] {
    const parts = conjunctsOf(condition && this.expression(condition));
    return parts.filter((part) => part.kind !== "literal" || part.value !== "true");
  }

  private rowsOfItem(item: FromItem): readonly Expression[] {
    if (item.kind === "derived") return this.rows(item.query);
    if (item.kind === "table-function") return item.calls.map(({ call }) => this.expression(call));
    if (item.kind === "table") {
      const { cte, table } = this.binding.rangeOf(item) ?? {};
      const id = table?.id ?? item.name;
      return cte ? this.rows(cte.query) : [named(this.renames.get(id) ?? id, item.sample)];
    }
    const keys = this.binding
      .keysOf(item)
      .map(([left, right]) => this.simplifier.equality(this.column(left), this.column(right)));
    const on = [...this.conditions(item.on), ...keys];
    const [left, right] = [this.rowsOfItem(item.left), this.rowsOfItem(item.right)];
    if (item.form) return [...left, named(item.form, asSet(right), asSet([...on, ...this.conditions(item.match)]))];
    if (item.type === "inner") return [...left, ...right, ...on];
    const [kept, optional] = item.type === "right" ? [right, left] : [left, right];
    return [...kept, named(item.type === "full", asSet(optional), asSet(on))];
  }
}
