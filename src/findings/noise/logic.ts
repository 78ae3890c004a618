import { createHash } from "node:crypto";
import {
  type Binding,
  bind,
  type Catalog,
  type Column,
  type Expression,
  fingerprintOf,
  isAggregate,
  isBuiltIn,
  isQuery,
  isRoutine,
  nodesIn,
  normalize,
  type Query,
  returnsSet,
  rewrite,
  type SqlNode,
} from "../../sql/index.ts";
import { fingerprintWith } from "../../sql/walk.ts";

const hashOf = (...parts: unknown[]): string => createHash("sha256").update(JSON.stringify(parts)).digest("base64");
const picksRows = (query: Query): boolean =>
  Boolean(query.limit || query.offset || (query.kind === "select" && query.distinctOn.length > 0));
const unsorted = (query: Query): Query => (picksRows(query) ? query : { ...query, orderBy: [] });

/** The query without the sorts of its CTEs and `from` items. What the sorted one gives, this one may give too. */
export function withoutInnerSorts(query: Query): Query {
  return rewrite(query, (node) => {
    if (node.kind === "derived") return { ...node, query: unsorted(node.query) };
    return isQuery(node) ? { ...node, ctes: node.ctes.map((cte) => ({ ...cte, query: unsorted(cte.query) })) } : node;
  });
}

/** Fingerprints of how a query works out its rows and each of its columns, whatever its other columns are. */
export class Logic {
  private readonly binding: Binding;
  private readonly known = new Map<Column | SqlNode, string>();

  /** `functions` is a fingerprint of the user's functions. */
  constructor(
    query: Query,
    catalog: Catalog,
    private readonly functions: string,
  ) {
    this.binding = bind(normalize(bind(unsorted(query), catalog)), catalog);
  }

  ofRows(): string {
    const { query, unresolved } = this.binding;
    // A name that is not bound may be any column, so then all of them count.
    return unresolved.length > 0 ? hashOf(fingerprintOf(query), this.functions) : this.rows(query);
  }

  ofColumn(name: string): string | undefined {
    const column = this.output(name);
    return column && this.column(column);
  }

  /** Only for a column such as `random()`, which each row works out by itself, whichever rows there are. */
  ofStandalone(name: string): string | undefined {
    const expression = this.originOf(this.output(name));
    const looksAround = (node: SqlNode): boolean =>
      isQuery(node) ||
      isAggregate(node) ||
      node.kind === "column" ||
      node.kind === "star" ||
      (node.kind === "call" && Boolean(node.over));
    return expression && !nodesIn(expression).some(looksAround) ? this.node(expression) : undefined;
  }

  private output(name: string): Column | undefined {
    return this.binding.output.columns.find((column) => column.name === name);
  }

  /** The expression that a column only passes on. A join may repeat it or make it NULL, and so ends the search. */
  private originOf(column: Column | undefined): Expression | undefined {
    const source = column?.source;
    if (source?.kind === "read") return this.originOf(source.column);
    if (source?.kind !== "selected") return undefined;
    const [item, other] = source.select.from;
    const passed = item?.kind !== "join" && !other ? this.binding.columnOf(source.expression) : undefined;
    return passed ? this.originOf(passed) : source.expression;
  }

  private once(subject: Column | SqlNode, find: () => string): string {
    const known = this.known.get(subject);
    if (known !== undefined) return known;
    // A recursive CTE meets itself.
    this.known.set(subject, "name" in subject ? `${subject.name}` : subject.kind);
    const found = find();
    this.known.set(subject, found);
    return found;
  }

  private readonly column = (column: Column): string =>
    this.once(column, () => {
      const { source, name } = column;
      switch (source.kind) {
        case "stored":
          return hashOf(source.table, name);
        case "selected":
          return this.node(source.expression);
        case "read":
          return hashOf(source.range.name, this.column(source.column));
        case "merged":
          return hashOf(source.columns.map(this.column));
        case "computed":
          return hashOf(name, source.expressions.map(this.node));
        case "row":
          return hashOf(source.range.columns.map((part) => [part.name, this.column(part)]));
      }
    });

  private readonly node = (node: SqlNode): string => {
    if (isQuery(node)) return hashOf(this.rows(node), this.binding.relationOf(node).columns.map(this.column));
    if (node.kind === "derived") return hashOf(node.alias?.name, node.lateral, this.rows(node.query));
    if (node.kind === "star") return fingerprintOf(this.binding.query);
    const own = (): string => fingerprintWith(node, this.node);
    if (node.kind === "table") {
      const { cte, table } = this.binding.rangeOf(node) ?? {};
      return cte ? hashOf(node.alias?.name, this.rows(cte.query)) : hashOf(own(), table?.id);
    }
    if (node.kind === "join") return hashOf(own(), this.binding.keysOf(node).flat().map(this.column));
    if (node.kind === "table-function") return own();
    const column = this.binding.columnOf(node);
    if (column) return this.column(column);
    return node.kind === "call" && !isBuiltIn(node) && !isRoutine(node) ? hashOf(own(), this.functions) : own();
  };

  private rows(query: Query): string {
    return this.once(query, () => {
      if (query.kind === "values") return fingerprintWith({ ...query, ctes: [] }, this.node);
      if (query.kind === "set-operation") {
        const ofOperand = query.operator === "union" && query.all ? (operand: Query) => this.rows(operand) : this.node;
        return hashOf(fingerprintWith({ ...query, ctes: [], operands: [] }, this.node), query.operands.map(ofOperand));
      }
      const calls = query.items.flatMap(({ expression }) => nodesIn(expression, (node) => !isQuery(node)));
      const compared = query.distinct && query.distinctOn.length === 0 ? this.binding.relationOf(query).columns : [];
      return hashOf(
        fingerprintWith({ ...query, ctes: [], items: [] }, this.node),
        calls.some(isAggregate),
        calls.filter(returnsSet).map(this.node),
        compared.map(this.column).sort(),
      );
    });
  }
}
