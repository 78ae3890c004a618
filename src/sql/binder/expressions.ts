import { type SqlType, UNKNOWN } from "../postgres/types.ts";
import { type PartTypes, typeOfExpression } from "../postgres/typing.ts";
import type { ColumnRef, Expression, Query, Star } from "../tree.ts";
import { childrenOf, isQuery } from "../walk.ts";
import type { Column, Range, Relation, Unresolved } from "./binding.ts";
import { columnsNamed, findRange, levelsOf, type Scope } from "./scope.ts";

function wholeRow(range: Range): Column {
  const [only, other] = range.columns;
  // A function that returns a plain value has that value for its row.
  if (range.item.kind === "table-function" && only && !other) return only;
  return { name: range.name ?? "", type: UNKNOWN, source: { kind: "row", range } };
}

/** Resolves the names in expressions, and gives each expression its type. */
export class ExpressionBinder implements PartTypes {
  readonly columns = new Map<Expression, Column>();
  readonly qualifiers = new Map<ColumnRef | Star, Range>();
  readonly unresolved: Unresolved[] = [];
  private readonly types = new Map<Expression | Query, SqlType>();

  constructor(private readonly bindQuery: (query: Query, outer: Scope) => Relation) {}

  readonly of = (node: Expression): SqlType => this.types.get(node) ?? UNKNOWN;
  readonly ofFirstColumn = (query: Query): SqlType => this.types.get(query) ?? UNKNOWN;

  bind(node: Expression, scope: Scope): SqlType {
    if (node.kind === "column") return this.point(node, this.resolve(node, scope));
    if (node.kind === "star") {
      const range = this.rangeOf(node, scope);
      return this.point(node, range && wholeRow(range));
    }
    for (const child of childrenOf(node)) {
      if (isQuery(child)) this.types.set(child, this.bindQuery(child, scope).columns[0]?.type ?? UNKNOWN);
      else this.bind(child as Expression, scope);
    }
    const type = typeOfExpression(node, this);
    this.types.set(node, type);
    return type;
  }

  /** Records that the node stands for the column. */
  point(node: Expression, column: Column | undefined): SqlType {
    if (!column) return UNKNOWN;
    this.columns.set(node, column);
    this.types.set(node, column.type);
    return column.type;
  }

  rangeOf(node: ColumnRef | Star, scope: Scope): Range | undefined {
    const range = findRange(scope, node.qualifier);
    if (range) this.qualifiers.set(node, range);
    else this.unresolved.push({ kind: "table", name: node.qualifier.join("."), node, ranges: [], wildcards: [] });
    return range;
  }

  /** The one column of this name. Where there is none or several, that is recorded against `node`. */
  pick(relation: Relation, ranges: readonly Range[], name: string, node: Unresolved["node"]): Column | undefined {
    const [column, other] = columnsNamed(relation, name);
    if (!column) this.unresolved.push({ kind: "column", name, node, ranges, wildcards: relation.wildcards });
    if (other) this.unresolved.push({ kind: "ambiguous", name, node, ranges, wildcards: [] });
    return column;
  }

  private resolve(node: ColumnRef, scope: Scope): Column | undefined {
    if (node.qualifier.length > 0) {
      const range = this.rangeOf(node, scope);
      return range && this.pick(range, [range], node.name, node);
    }
    const levels = levelsOf(scope).map(({ names }) => names);
    const has = (relation: Relation): boolean => columnsNamed(relation, node.name).length > 0;
    // An inner level that may have the column hides an outer one that does.
    const nearest = levels.find((names) => has(names) || names.wildcards.length > 0);
    const range = nearest && has(nearest) ? undefined : findRange(scope, [node.name]);
    if (range) return wholeRow(range);
    const searched = nearest?.ranges ?? levels.flatMap(({ ranges }) => ranges);
    return this.pick(nearest ?? scope.names, searched, node.name, node);
  }
}
