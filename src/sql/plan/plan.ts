import { sorted, truthOf } from "../normal-form/conditions.ts";
import type { SqlType } from "../postgres/types.ts";
import type { Expression, Opaque, SqlNode } from "../tree.ts";
import { childrenOf, fingerprintOf, nodesIn } from "../walk.ts";

/**
 * A query without its CTEs, subqueries in `from` and aliases: a product of inputs, left-joined and then filtered.
 * Inputs are named by what they read, and expressions are written out down to those, so two queries share their terms.
 */
export interface Block {
  readonly inputs: readonly Input[];
  /** The right sides of left joins. Each has the join's condition in its `where`. */
  readonly outers: readonly Block[];
  readonly where: readonly Expression[];
  /** Only the right side of a left join has one. It owns the values that are NULL for want of a partner. */
  readonly name?: string | undefined;
}

export interface Plan {
  readonly block: Block;
  readonly outputs: readonly Expression[];
}

/** A table, `values`, or functions that return sets. */
interface Leaf {
  readonly step: "leaf";
  readonly name: string;
  readonly definition: object;
}

/** `group by`, an aggregate over all rows, or `distinct`. A `having` is in the `where` of the block around it. */
export interface Grouping {
  readonly step: "group";
  readonly name: string;
  readonly block: Block;
  readonly keys: readonly Expression[];
}

interface Windowing {
  readonly step: "window";
  readonly name: string;
  readonly block: Block;
}

/** `limit`, `offset` or `distinct on`. */
export interface Picking {
  readonly step: "pick";
  readonly name: string;
  readonly block: Block;
  /** All that decides which rows come first. */
  readonly order: object;
  readonly limit: Expression | undefined;
}

/** A full join has its condition as a third operand. */
export interface Combination {
  readonly step: "combine";
  readonly name: string;
  readonly operator: "union" | "intersect" | "except" | "full join";
  readonly all: boolean;
  readonly operands: readonly Plan[];
}

export type Input = Leaf | Grouping | Windowing | Picking | Combination;

export const NO_INPUTS: Block = { inputs: [], outers: [], where: [] };

export const blockOf = (input: Input): Block => ({ ...NO_INPUTS, inputs: [input] });

const byName = (left: Pick<Block, "name">, right: Pick<Block, "name">): number =>
  (left.name ?? "") < (right.name ?? "") ? -1 : 1;

export function product(...blocks: readonly Block[]): Block {
  const where = new Map(blocks.flatMap((block) => block.where).map((part) => [fingerprintOf(part), part]));
  return {
    inputs: blocks.flatMap(({ inputs }) => inputs).sort(byName),
    outers: blocks.flatMap(({ outers }) => outers).sort(byName),
    where: sorted([...where.values()]).filter((condition) => !truthOf(condition)),
  };
}

export const filtered = (block: Block, where: readonly Expression[]): Block => product(block, { ...NO_INPUTS, where });

/** Columns go by position, which a rename leaves as it is. */
export function columnAt(input: string, place: number): Expression {
  return { kind: "column", qualifier: [input], name: String(place) };
}

/** A value that only the named input can give, such as the `count(*)` of one grouping. */
export const computedBy = (input: string, value: Expression): Opaque => ({
  kind: "opaque",
  syntax: input,
  operands: [value],
});

function inputOf(node: SqlNode): string | undefined {
  if (node.kind === "column") return node.qualifier[0];
  return node.kind === "opaque" ? node.syntax : undefined;
}

/** The values of the named inputs that stand anywhere in these parts of a plan. */
export function valuesOf(names: readonly string[], parts: object): Expression[] {
  const nodes = childrenOf([parts]).flatMap((child) => nodesIn(child));
  return nodes.filter((node): node is Expression => names.includes(inputOf(node) ?? ""));
}

/** The names of all inputs in a block, at any depth. */
export function namesIn({ inputs, outers, name: own }: Block): string[] {
  const inside = (input: Input): Block[] => {
    if (input.step === "combine") return input.operands.map(({ block }) => block);
    return input.step === "leaf" ? [] : [input.block];
  };
  const names = [own ?? [], inputs.map(({ name }) => name)].flat();
  return [...names, ...[...inputs.flatMap(inside), ...outers].flatMap(namesIn)];
}

/** What is known of the expressions in the plans that are compared. */
export class Terms {
  readonly types = new Map<string, SqlType>();
  /** The block that each `exists` asks about, by its `syntax`. */
  private readonly searched = new Map<string, Block>();

  /** A subquery as one value. `outside` names the inputs of the queries around it. */
  subquery(form: string, { block, outputs }: Plan, outside: readonly string[]): Opaque {
    const where = block.where.map(fingerprintOf).sort();
    const syntax = `${form} ${fingerprintOf([{ ...block, where }, outputs])}`;
    const read = new Map(valuesOf(outside, [block, outputs]).map((value) => [fingerprintOf(value), value]));
    return { kind: "opaque", syntax, operands: [...read.keys()].sort().flatMap((key) => read.get(key) ?? []) };
  }

  exists(block: Block, outside: readonly string[]): Opaque {
    const node = this.subquery("exists", { block, outputs: [] }, outside);
    this.searched.set(node.syntax, block);
    return node;
  }

  searchedBy(node: Expression): Block | undefined {
    return node.kind === "opaque" ? this.searched.get(node.syntax) : undefined;
  }
}

/** Numbers the inputs of one query: `table orders 1`, `table orders 2`, `pick 1`. */
export class Names {
  constructor(readonly taken: string[] = []) {}

  next(label: string): string {
    let count = 1;
    while (this.taken.includes(`${label} ${count}`)) count++;
    this.taken.push(`${label} ${count}`);
    return `${label} ${count}`;
  }

  /** For a subquery, whose names nothing outside it sees. So a new one leaves the others' names as they were. */
  inner(): Names {
    return new Names([...this.taken]);
  }
}
