import type { Binding, Range } from "../binder/binding.ts";
import { groupKeysOf } from "../lineage.ts";
import { sorted, truthOf } from "../normal-form/conditions.ts";
import { Simplifier } from "../normal-form/simplify.ts";
import { isNull } from "../normal-form/typing.ts";
import { UNTYPED } from "../postgres/types.ts";
import { isAggregate, returnsSet } from "../postgres/typing.ts";
import {
  type Expression,
  type FromItem,
  type Join,
  type Query,
  type Select,
  type SetOperation,
  type SqlNode,
  UnreadableSql,
  type Values,
} from "../tree.ts";
import { childrenOf, conjunctsOf, fingerprintOf, isQuery, isSameTree, itemsIn, mapChildren, nodesIn } from "../walk.ts";
import { checkExact, type Exactness, settled, unsettled } from "./exact.ts";
import { ExpressionPlanner } from "./expressions.ts";
import {
  type Block,
  blockOf,
  columnAt,
  computedBy,
  filtered,
  Names,
  NO_INPUTS,
  namesIn,
  type Plan,
  product,
  type Terms,
} from "./plan.ts";

/** A CTE is written out wherever it is read, so a chain of them could double with each link. */
const MOST_QUERIES = 300;

/** Whether a condition is the same for all rows of a group, so that it may as well be asked of the group. */
function followsFrom(keys: readonly Expression[], node: SqlNode): boolean {
  if (keys.some((key) => isSameTree(key, node))) return true;
  return node.kind !== "column" && node.kind !== "opaque" && childrenOf(node).every((part) => followsFrom(keys, part));
}

/** The first table under a block. A step is named after it, so that the order of a query's joins does not matter. */
function rootOf({ inputs }: Block): string {
  return inputs.map((input) => ("block" in input ? rootOf(input.block) : input.name)).sort()[0] ?? "nothing";
}

/** Where only its being true counts, `a in (query)` is its first `exists`. */
function unlessUnknown(condition: Expression): Expression {
  if (condition.kind !== "case" || condition.operand || truthOf(condition.otherwise) !== false) return condition;
  const [first, ...others] = condition.branches;
  return first && truthOf(first.result) && others.every(({ result }) => isNull(result)) ? first.when : condition;
}

/** Databricks's functions that give a select list more rows. */
const GENERATORS = /^((pos)?explode(_outer)?|inline(_outer)?|stack|json_tuple|variant_explode(_outer)?)$/;

class Planner {
  private readonly expressions: ExpressionPlanner;
  private readonly simplifier: Simplifier;
  private queries = 0;

  constructor(
    private readonly binding: Binding,
    terms: Terms,
    private readonly exact: Exactness | undefined,
  ) {
    this.simplifier = new Simplifier(binding.isWarehouse);
    if (exact) checkExact(binding, this.simplifier.typing);
    this.expressions = new ExpressionPlanner(binding, terms, this.simplifier, (query, names) =>
      this.query(query, names),
    );
  }

  query(query: Query, names: Names): Plan {
    if (++this.queries > MOST_QUERIES) throw new UnreadableSql("The query is recursive, or too deep.");
    if (query.otherClauses) throw new UnreadableSql("The query has a clause that a plan cannot hold.");
    const plan = query.kind === "select" ? this.select(query, names) : this.compound(query, names);
    const { orderBy, limit, offset, withTies } = query;
    const distinctOn = query.kind === "select" ? query.distinctOn : [];
    // A reader may count on a sort, though SQL promises nothing of it.
    const keepsSort = this.exact && orderBy.length > 0;
    if (!limit && !offset && distinctOn.length === 0 && !keepsSort) return plan;
    const order = this.planned({ orderBy, offset, withTies, distinctOn }, names);
    const most = limit && this.expressions.plan(limit, names);
    return {
      ...plan,
      block: blockOf({ step: "pick", name: names.next("pick"), block: plan.block, order, limit: most }),
    };
  }

  private planned<Part extends object>(part: Part, names: Names): Part {
    return mapChildren(part, (child) => this.expressions.plan(child as Expression, names));
  }

  private conditions(condition: Expression | undefined, names: Names): Expression[] {
    const parts = conjunctsOf(condition && this.expressions.plan(condition, names));
    return parts.flatMap((part) => conjunctsOf(unlessUnknown(this.simplifier.whereTrue(part))));
  }

  private grouped(block: Block, name: string, given: readonly Expression[]): Block {
    const keys = sorted([...new Map(given.map((key) => [fingerprintOf(key), key])).values()]);
    const isOfGroups = (part: Expression): boolean =>
      keys.length > 0 && this.simplifier.typing.isRepeatable(part) && followsFrom(keys, part);
    const where = block.where.filter((part) => !isOfGroups(part));
    return filtered(blockOf({ step: "group", name, block: { ...block, where }, keys }), block.where.filter(isOfGroups));
  }

  /** The first operand gives the names, which a plan has none of, and all have a say in the types. */
  private operands(query: SetOperation, names: Names): Plan[] {
    const plans = query.operands.map((operand) => this.query(operand, names.inner()));
    if (!this.exact || query.operator === "except") return plans;
    const { columns } = this.binding.relationOf(query);
    const convertsNothing = query.operands.every((operand) =>
      this.binding
        .relationOf(operand)
        .columns.every(({ type }, place) => [columns[place]?.type, UNTYPED, "null"].includes(type)),
    );
    return convertsNothing ? plans.sort((left, right) => (fingerprintOf(left) < fingerprintOf(right) ? -1 : 1)) : plans;
  }

  private isAggregate(node: SqlNode): boolean {
    if (!this.binding.isWarehouse) return isAggregate(node);
    return node.kind === "call" && !node.over && this.binding.isWarehouseAggregate(node);
  }

  private compound(query: SetOperation | Values, names: Names): Plan {
    const name = names.next(query.kind);
    const block = blockOf(
      query.kind === "values"
        ? { step: "leaf", name, definition: this.planned(query.rows, names) }
        : {
            step: "combine",
            name,
            operator: query.operator,
            all: query.all,
            operands: this.operands(query, names),
          },
    );
    const { columns } = this.binding.relationOf(query);
    for (const [place, column] of columns.entries()) this.expressions.values.set(column, columnAt(name, place));
    return { block, outputs: columns.map((_, place) => columnAt(name, place)) };
  }

  private select(select: Select, names: Names): Plan {
    const { columns, wildcards } = this.binding.relationOf(select);
    if (wildcards.length > 0) throw new UnreadableSql("Not all columns are known.");
    const joined = product(...select.from.map((item) => this.fromItem(item, names)));
    let block = filtered(joined, this.conditions(select.where, names));
    const { items, having, qualify, orderBy, distinctOn, distinct } = select;
    const groupBy = groupKeysOf(select, this.binding);
    const own = childrenOf({ items, having, qualify, orderBy, distinctOn }).flatMap((part) =>
      nodesIn(part, (node) => !isQuery(node)),
    );
    const claim = (label: string, calls: readonly SqlNode[]): string => {
      const name = names.next(label);
      for (const call of calls) this.expressions.owners.set(call, name);
      return name;
    };
    const aggregates = own.filter((node) => this.isAggregate(node));
    if (aggregates.length + groupBy.length > 0 || having) {
      block = this.grouped(block, claim(`group of ${rootOf(block)}`, aggregates), this.planned(groupBy, names));
      block = filtered(block, this.conditions(having, names));
    }
    const windows = own.filter((node) => node.kind === "call" && node.over);
    if (windows.length > 0)
      block = blockOf({ step: "window", name: claim(`window on ${rootOf(block)}`, windows), block });
    block = filtered(block, this.conditions(qualify, names));
    const sets = own.filter((node) => returnsSet(node) || (node.kind === "call" && GENERATORS.test(node.name)));
    if (sets.length > 0) {
      const name = claim("sets", sets);
      block = product(block, blockOf({ step: "leaf", name, definition: this.planned(sets, names) }));
    }
    const outputs = columns.map((column) => this.expressions.valueOf(column, names));
    if (distinct && distinctOn.length === 0)
      block = this.grouped(block, names.next(`group of ${rootOf(block)}`), outputs);
    return { block, outputs };
  }

  private fromItem(item: FromItem, names: Names): Block {
    if (item.kind === "join") return this.join(item, names);
    const range = this.binding.rangeOf(item);
    if (!range) throw new UnreadableSql("An item of `from` is not bound.");
    const query = item.kind === "derived" ? item.query : range.cte?.query;
    const { block, outputs } = query ? this.query(query, names) : this.leaf(range, names);
    for (const [place, column] of range.columns.entries()) {
      const value = outputs[place];
      if (value) this.expressions.values.set(column, this.exact ? settled(value) : value);
    }
    return block;
  }

  private leaf({ item, table, columns }: Range, names: Names): Plan {
    if (item.kind === "table" && !table) throw new UnreadableSql(`The table ${item.name} is not known.`);
    const name = names.next(table ? `table ${this.exact?.renames.get(table.id) ?? table.id}` : "function");
    const read = item.kind === "table" ? { only: item.only, sample: item.sample } : { ...item, alias: undefined };
    // Columns go by place, so two versions of a table must have the same ones.
    const layout = this.exact && table?.columns.map((column) => [column.name, column.type]);
    const block = blockOf({ step: "leaf", name, definition: { ...this.planned(read, names), layout } });
    return { block, outputs: columns.map((_, place) => columnAt(name, place)) };
  }

  private join(join: Join, names: Names): Block {
    const [first, second] = join.type === "right" ? [join.right, join.left] : [join.left, join.right];
    const [left, right] = [this.fromItem(first, names), this.fromItem(second, names)];
    const keys = this.binding
      .keysOf(join)
      .map(([one, other]) =>
        this.simplifier.equality(this.expressions.valueOf(one, names), this.expressions.valueOf(other, names)),
      );
    const on = [...keys, ...this.conditions(join.on, names)];
    if (join.type === "inner") return filtered(product(left, right), on);
    const name = names.next(`side with ${rootOf(right)}`);
    this.makeNullable(second, right, name);
    if (join.type !== "full") return product(left, { ...NO_INPUTS, outers: [{ ...filtered(right, on), name }] });
    this.makeNullable(first, left, names.next(`side with ${rootOf(left)}`));
    const operands = [left, right, filtered(NO_INPUTS, on)].map((block) => ({ block, outputs: [] }));
    return blockOf({ step: "combine", name: names.next("full join"), operator: "full join", all: true, operands });
  }

  /** Without a partner, even a constant of the side is NULL, and so is a value that a lateral one only passes on. */
  private makeNullable(side: FromItem, block: Block, name: string): void {
    const own = new Set(namesIn(block));
    const { values } = this.expressions;
    for (const column of itemsIn(side).flatMap((item) => this.binding.rangeOf(item)?.columns ?? [])) {
      const value = values.get(column);
      if (value && !(value.kind === "column" && own.has(value.qualifier[0] ?? "")))
        values.set(column, computedBy(name, value));
    }
  }
}

/** Throws `UnreadableSql` for a query that a plan cannot hold: a recursive one, or one with an unknown name. */
export function planOf(binding: Binding, terms: Terms, exact?: Exactness): Plan {
  const { block, outputs } = new Planner(binding, terms, exact).query(binding.query, new Names());
  return { block, outputs: outputs.map(unsettled) };
}
