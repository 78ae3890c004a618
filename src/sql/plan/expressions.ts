import type { Binding, Column } from "../binder/binding.ts";
import { truth } from "../normal-form/conditions.ts";
import type { Simplifier } from "../normal-form/simplify.ts";
import { UNKNOWN } from "../postgres/types.ts";
import { type Expression, type Quantified, type Query, type SqlNode, UnreadableSql } from "../tree.ts";
import { childrenOf, fingerprintOf, isQuery, mapChildren } from "../walk.ts";
import { computedBy, filtered, type Names, type Plan, type Terms } from "./plan.ts";

/** A chain of CTEs that each use a column twice doubles its size with each link. The query's own nodes come on top. */
const MOST_NODES = 10_000;

const sizes = new WeakMap<SqlNode, number>();

function sizeOf(node: SqlNode): number {
  const size = sizes.get(node) ?? childrenOf(node).reduce((sum, child) => sum + sizeOf(child), 1);
  sizes.set(node, size);
  return size;
}

/** Writes a query's expressions out in terms of its plan's inputs. */
export class ExpressionPlanner {
  /** The value of each column that is in sight. A CTE's are set anew each time that it is read. */
  readonly values = new Map<Column, Expression>();
  /** The input that works out each aggregate, window function or set. */
  readonly owners = new Map<SqlNode, string>();

  constructor(
    private readonly binding: Binding,
    private readonly terms: Terms,
    private readonly simplifier: Simplifier,
    private readonly planQuery: (query: Query, names: Names) => Plan,
  ) {}

  plan(node: Expression, names: Names): Expression {
    const type = this.binding.typeOf(node);
    const planned = this.unowned(this.binding.meaningOf(node), names);
    const owner = this.owners.get(node);
    const value = owner === undefined ? planned : computedBy(owner, planned);
    if (sizeOf(value) > MOST_NODES && sizeOf(value) > MOST_NODES + sizeOf(this.binding.query))
      throw new UnreadableSql("An expression is too large when it is written out.");
    if (type !== UNKNOWN && value.kind !== "literal") this.terms.types.set(fingerprintOf(value), type);
    return this.simplifier.typing.typed(value, type);
  }

  valueOf(column: Column, names: Names): Expression {
    const { source } = column;
    if (source.kind === "selected") return this.plan(source.expression, names);
    if (source.kind === "row")
      return { kind: "opaque", syntax: "row", operands: source.range.columns.map((one) => this.valueOf(one, names)) };
    const known = this.values.get(column);
    if (known) return known;
    if (source.kind !== "merged") throw new UnreadableSql(`The column ${column.name} is not in sight.`);
    const args = source.columns.map((one) => this.valueOf(one, names));
    return args[0] && args.length === 1 ? args[0] : { kind: "call", name: "coalesce", form: "keyword", args };
  }

  private unowned(node: Expression, names: Names): Expression {
    const column = this.binding.columnOf(node);
    if (column) return this.valueOf(column, names);
    if (node.kind === "column" || node.kind === "star" || node.kind === "grouping-set")
      throw new UnreadableSql(`A ${node.kind} has no one value.`);
    if (node.kind === "quantified" && isQuery(node.right)) return this.quantified(node, node.right, names);
    if (node.kind !== "subquery")
      return this.simplifier.simplify(mapChildren(node, (child) => this.plan(child as Expression, names)));
    const plan = this.planQuery(node.query, names.inner());
    return node.form === "exists"
      ? this.terms.exists(plan.block, names.taken)
      : this.terms.subquery(node.form, plan, names.taken);
  }

  /** `a in (query)` is true if a row matches, else NULL if one might, and else false. `all` is its mirror image. */
  private quantified({ left, operator, quantifier }: Quantified, query: Query, names: Names): Expression {
    const value = this.plan(left, names);
    const { block, outputs } = this.planQuery(query, names.inner());
    const [only] = outputs;
    const right: Expression = only && value.kind !== "row" ? only : { kind: "row", items: outputs };
    const { simplifier } = this;
    const comparison = simplifier.simplify({ kind: "operation", operator, left: value, right });
    const isAny = quantifier === "any";
    const decides = isAny ? comparison : simplifier.negate(comparison);
    const might: Expression = { kind: "is", operand: decides, value: "false", negated: true };
    const some = (condition: Expression): Expression => this.terms.exists(filtered(block, [condition]), names.taken);
    return {
      kind: "case",
      branches: [
        { when: some(decides), result: truth(isAny) },
        { when: some(might), result: { kind: "literal", type: "null", value: "null" } },
      ],
      otherwise: truth(!isAny),
    };
  }
}
