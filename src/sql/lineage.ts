import type { Binding, Column } from "./binder/binding.ts";
import { returnsSet } from "./postgres/typing.ts";
import type { Call, Expression, FromItem, Query, Select, SqlNode } from "./tree.ts";
import { childrenOf, isQuery, nodesIn } from "./walk.ts";

/** A column of a table that the query reads. `table` is the id that the catalog gave. */
export interface InputColumn {
  readonly table: string;
  readonly name: string;
}

export interface Dependencies {
  /** The columns that values flow from, also through a `case` condition or a window's keys. */
  readonly values: readonly InputColumn[];
  /** The other columns that matter: those that only filter, join, group or pick rows. */
  readonly filters: readonly InputColumn[];
  /** The expressions, `from` items and queries on the way, in which to look for such as `random()` or a `limit`. */
  readonly nodes: readonly SqlNode[];
}

/** A column's or an expression's value, or the rows of a query or a `from` item. */
type Subject = Column | SqlNode;

/** What a subject directly depends on. */
interface Step {
  readonly values?: readonly Subject[];
  readonly filters?: readonly Subject[];
}

const isColumn = (subject: Subject): subject is Column => "source" in subject;

/** The calls in a select list that make several rows of one, such as `unnest`. */
export function setCallsOf({ items }: Select): Call[] {
  const nodes = items.flatMap(({ expression }) => nodesIn(expression, (node) => !isQuery(node)));
  return nodes.filter((node) => node.kind === "call").filter(returnsSet);
}

/** The keys of a `group by`. Those of `group by all` are the items that rest on no aggregate or window. */
export function groupKeysOf(select: Select, binding: Binding): readonly Expression[] {
  if (!select.groupAll) return select.groupBy;
  const summarizes = (expression: Expression): boolean =>
    nodesIn(expression, (node) => !isQuery(node)).some((node) => {
      if (node.kind === "call") return node.over !== undefined || binding.isWarehouseAggregate(node);
      const source = node.kind === "column" ? binding.columnOf(node)?.source : undefined;
      return source?.kind === "selected" && source.select === select && summarizes(source.expression);
    });
  return binding
    .relationOf(select)
    .columns.flatMap(({ source }) =>
      source.kind === "selected" && !summarizes(source.expression) ? source.expression : [],
    );
}

/** Traces the output of one bound query back to the tables that it reads. */
export class Lineage {
  private readonly steps = new Map<Subject, Step>();

  constructor(private readonly binding: Binding) {}

  /** What decides a column's value in a given row. Which rows there are, and so what an aggregate sees, is `ofRows`. */
  ofColumn(column: Column): Dependencies {
    return this.trace({ values: [column] });
  }

  /** What decides which rows a query has. All its columns are `filters`. */
  ofRows(query: Query = this.binding.query): Dependencies {
    return this.trace({ filters: [query] });
  }

  /** The ids of the stored tables that an item of a `from` reads, through any CTEs and subqueries. */
  tablesOf(item: FromItem): string[] {
    const { nodes } = this.trace({ filters: [item] });
    return nodes.flatMap((node) => (node.kind === "table" && this.binding.rangeOf(node)?.table?.id) || []);
  }

  private trace(start: Step): Dependencies {
    const values = new Set(start.values);
    const filters = new Set(start.filters);
    for (const subject of values) {
      const step = this.stepOf(subject);
      for (const next of step.values ?? []) values.add(next);
      for (const next of step.filters ?? []) filters.add(next);
    }
    for (const subject of filters) {
      const step = this.stepOf(subject);
      for (const next of [...(step.values ?? []), ...(step.filters ?? [])]) filters.add(next);
    }
    const inputs = (subjects: readonly Subject[]): InputColumn[] =>
      subjects.flatMap((one) =>
        isColumn(one) && one.source.kind === "stored" ? { table: one.source.table, name: one.name } : [],
      );
    const onlyFilters = [...filters].filter((subject) => !values.has(subject));
    return {
      values: inputs([...values]),
      filters: inputs(onlyFilters),
      nodes: [...values, ...onlyFilters].filter((subject): subject is SqlNode => !isColumn(subject)),
    };
  }

  private stepOf(subject: Subject): Step {
    const step = this.steps.get(subject) ?? (isColumn(subject) ? this.columnStep(subject) : this.nodeStep(subject));
    this.steps.set(subject, step);
    return step;
  }

  private columnStep({ source }: Column): Step {
    switch (source.kind) {
      case "stored":
        return {};
      case "selected":
        return { values: [source.expression] };
      case "read":
        return { values: [source.column] };
      case "merged":
        return { values: source.columns };
      case "computed":
        return { values: source.expressions };
      case "row":
        return { values: source.range.columns };
    }
  }

  private nodeStep(node: SqlNode): Step {
    if (isQuery(node)) {
      // A clause such as `cycle` may compare any of the columns.
      const compared = node.otherClauses ? [node.otherClauses, ...this.binding.relationOf(node).columns] : [];
      return { filters: [...this.rowsOfQuery(node), ...compared] };
    }
    if (node.kind === "table" || node.kind === "derived" || node.kind === "table-function" || node.kind === "join")
      return { filters: this.rowsOfItem(node) };
    const meaning = this.binding.meaningOf(node);
    if (meaning !== node) return { values: [meaning] };
    const column = this.binding.columnOf(node);
    if (column) return { values: [column] };
    const children = childrenOf(node);
    const queries = children.filter(isQuery);
    const filters: Subject[] = node.kind === "call" && node.filter ? [node.filter] : queries;
    const isExists = node.kind === "subquery" && node.form === "exists";
    const results = isExists ? [] : queries.flatMap((query) => this.binding.relationOf(query).columns);
    return { values: [...children.filter((child) => !filters.includes(child)), ...results], filters };
  }

  private rowsOfItem(item: FromItem): Subject[] {
    const cte = this.binding.rangeOf(item)?.cte;
    const keys = item.kind === "join" ? this.binding.keysOf(item).flat() : [];
    return [...childrenOf(item), ...keys, ...(cte ? [cte.query] : [])];
  }

  private rowsOfQuery(query: Query): Subject[] {
    const counts = [query.limit, query.offset].filter((count) => count !== undefined);
    const picksFirst = counts.length > 0 || (query.kind === "select" && query.distinctOn.length > 0);
    const picking = [...counts, ...(picksFirst ? query.orderBy.map(({ expression }) => expression) : [])];
    if (query.kind === "values") return picking;
    if (query.kind === "select") return [...picking, ...this.rowsOfSelect(query)];
    const comparesRows = query.operator !== "union" || !query.all;
    const compared = comparesRows ? query.operands.flatMap((operand) => this.binding.relationOf(operand).columns) : [];
    return [...picking, ...query.operands, ...compared];
  }

  private rowsOfSelect(select: Select): Subject[] {
    const { from, where, having, qualify, distinct, distinctOn } = select;
    const compared = distinct && distinctOn.length === 0 ? this.binding.relationOf(select).columns : distinctOn;
    return [
      ...from,
      ...[where, having, qualify].filter((part) => part !== undefined),
      ...groupKeysOf(select, this.binding),
      ...compared,
      ...setCallsOf(select),
    ];
  }
}
