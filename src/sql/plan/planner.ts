import type { Binding, Range } from "../binder/binding.ts";
import { isRepeatable, sorted } from "../normal-form/simplify.ts";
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
import { childrenOf, conjunctsOf, isQuery, isSameTree, itemsIn, mapChildren, nodesIn } from "../walk.ts";
import { ExpressionPlanner, equality } from "./expressions.ts";
import {
  type Block,
  blockOf,
  columnAt,
  computedBy,
  filtered,
  Names,
  NO_INPUTS,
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

function grouped(block: Block, name: string, keys: readonly Expression[]): Block {
  const ofGroups = block.where.filter((part) => keys.length > 0 && isRepeatable(part) && followsFrom(keys, part));
  const where = block.where.filter((part) => !ofGroups.includes(part));
  return filtered(blockOf({ step: "group", name, block: { ...block, where }, keys: sorted(keys) }), ofGroups);
}

class Planner {
  private readonly expressions: ExpressionPlanner;
  private queries = 0;

  constructor(
    private readonly binding: Binding,
    terms: Terms,
  ) {
    this.expressions = new ExpressionPlanner(binding, terms, (query, names) => this.query(query, names));
  }

  query(query: Query, names: Names): Plan {
    if (++this.queries > MOST_QUERIES) throw new UnreadableSql("The query is recursive, or too deep.");
    if (query.otherClauses) throw new UnreadableSql("The query has a clause that a plan cannot hold.");
    const plan = query.kind === "select" ? this.select(query, names) : this.compound(query, names);
    const { orderBy, limit, offset, withTies } = query;
    const distinctOn = query.kind === "select" ? query.distinctOn : [];
    if (!limit && !offset && distinctOn.length === 0) return plan;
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
    return conjunctsOf(condition && this.expressions.plan(condition, names));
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
            operands: query.operands.map((operand) => this.query(operand, names.inner())),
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
    const { items, having, orderBy, distinctOn, groupBy, distinct } = select;
    const own = childrenOf({ items, having, orderBy, distinctOn }).flatMap((part) =>
      nodesIn(part, (node) => !isQuery(node)),
    );
    const claim = (label: string, calls: readonly SqlNode[]): string => {
      const name = names.next(label);
      for (const call of calls) this.expressions.owners.set(call, name);
      return name;
    };
    const aggregates = own.filter(isAggregate);
    if (aggregates.length + groupBy.length > 0 || having) {
      block = grouped(block, claim(`group of ${rootOf(block)}`, aggregates), this.planned(groupBy, names));
      block = filtered(block, this.conditions(having, names));
    }
    const windows = own.filter((node) => node.kind === "call" && node.over);
    if (windows.length > 0)
      block = blockOf({ step: "window", name: claim(`window on ${rootOf(block)}`, windows), block });
    const sets = own.filter(returnsSet);
    if (sets.length > 0) {
      const name = claim("sets", sets);
      block = product(block, blockOf({ step: "leaf", name, definition: this.planned(sets, names) }));
    }
    const outputs = columns.map((column) => this.expressions.valueOf(column, names));
    if (distinct && distinctOn.length === 0) block = grouped(block, names.next(`group of ${rootOf(block)}`), outputs);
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
      if (value) this.expressions.values.set(column, value);
    }
    return block;
  }

  private leaf({ item, table, columns }: Range, names: Names): Plan {
    if (item.kind === "table" && !table) throw new UnreadableSql(`The table ${item.name} is not known.`);
    const name = names.next(table ? `table ${table.id}` : "function");
    const read = item.kind === "table" ? { only: item.only, sample: item.sample } : { ...item, alias: undefined };
    const block = blockOf({ step: "leaf", name, definition: this.planned(read, names) });
    return { block, outputs: columns.map((_, place) => columnAt(name, place)) };
  }

  private join(join: Join, names: Names): Block {
    const [first, second] = join.type === "right" ? [join.right, join.left] : [join.left, join.right];
    const [left, right] = [this.fromItem(first, names), this.fromItem(second, names)];
    const keys = this.binding
      .keysOf(join)
      .map(([one, other]) => equality(this.expressions.valueOf(one, names), this.expressions.valueOf(other, names)));
    const on = [...keys, ...this.conditions(join.on, names)];
    if (join.type === "inner") return filtered(product(left, right), on);
    const name = names.next(`side with ${rootOf(right)}`);
    this.makeNullable(second, name);
    if (join.type !== "full") return product(left, { ...NO_INPUTS, outers: [{ ...filtered(right, on), name }] });
    this.makeNullable(first, names.next(`side with ${rootOf(left)}`));
    const operands = [left, right, filtered(NO_INPUTS, on)].map((block) => ({ block, outputs: [] }));
    return blockOf({ step: "combine", name: names.next("full join"), operator: "full join", all: true, operands });
  }

  /** Without a partner, even a constant of the side is NULL. */
  private makeNullable(side: FromItem, name: string): void {
    const { values } = this.expressions;
    for (const column of itemsIn(side).flatMap((item) => this.binding.rangeOf(item)?.columns ?? [])) {
      const value = values.get(column);
      if (value && value.kind !== "column") values.set(column, computedBy(name, value));
    }
  }
}

/** Throws `UnreadableSql` for a query that a plan cannot hold: a recursive one, or one with an unknown name. */
export function planOf(binding: Binding, terms: Terms): Plan {
  return new Planner(binding, terms).query(binding.query, new Names());
}
