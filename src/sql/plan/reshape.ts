import { implies } from "../implication.ts";
import type { Facts } from "../logic/encoder.ts";
import type { Expression } from "../tree.ts";
import { type Block, type Input, namesIn, product, type Terms, valuesOf } from "./plan.ts";

/** What the query around a block asks of its rows. */
export interface Need {
  /** The parts of that query that read the block's values. */
  readonly uses: object;
  /** Whether the number of rows matters. */
  readonly counts: boolean;
}

const without = <Item>(items: readonly Item[], gone: Item): Item[] => items.filter((item) => item !== gone);

/** `left join b on a.id = b.id where b.id is null` as `not exists`, which gives more rows as `b` has fewer. */
export function withAntiJoins(block: Block, need: Need, terms: Terms, facts: Facts): Block {
  for (const outer of block.outers) {
    const names = namesIn(outer);
    const asksForNoPartner = (part: Expression): boolean =>
      part.kind === "is" &&
      part.value === "null" &&
      !part.negated &&
      part.operand.kind === "column" &&
      valuesOf(names, part).length > 0 &&
      implies(outer.where, [{ ...part, negated: true }], facts);
    const test = block.where.find(asksForNoPartner);
    if (!test) continue;
    const rest = { ...block, outers: without(block.outers, outer), where: without(block.where, test) };
    if (valuesOf(names, [need.uses, rest]).length > 0) continue;
    const where = [
      ...rest.where,
      { kind: "not", operand: terms.exists({ ...outer, name: undefined }, namesIn(rest)) } as const,
    ];
    return withAntiJoins({ ...rest, where }, need, terms, facts);
  }
  return block;
}

/** The operands of a block that is only a union, where their values and their number do not matter. */
export function branchesOf(block: Block, { uses, counts }: Need): Block[] {
  const [input, other] = block.inputs;
  const isBare = !other && block.outers.length + block.where.length === 0 && !counts;
  if (!isBare || input?.step !== "combine" || input.operator !== "union") return [block];
  return valuesOf([input.name], uses).length > 0 ? [block] : input.operands.map((operand) => operand.block);
}

/** The block with the rows under one of its steps in place of that step, if `accepts` takes one. */
function withoutStep(block: Block, accepts: (input: Input) => boolean): Block | undefined {
  for (const input of block.inputs) {
    // An aggregate over all rows gives one where there are none.
    const givesSubset = "block" in input && (input.step !== "group" || input.keys.length > 0);
    if (givesSubset && accepts(input)) return product({ ...block, inputs: without(block.inputs, input) }, input.block);
  }
  return undefined;
}

/** Brings two blocks to the same steps, by changes that only widen the first and only narrow the second. */
export function aligned(narrow: Block, wide: Block, need: Need): [Block, Block] {
  const isIn = ({ inputs }: Block, { name }: Input): boolean => inputs.some((input) => input.name === name);
  const isIdle = (input: Input): boolean =>
    (input.step === "window" || (input.step === "group" && !need.counts && !isIn(narrow, input))) &&
    valuesOf([input.name], [need.uses, { ...wide, inputs: without(wide.inputs, input) }]).length === 0;
  const plainer = withoutStep(wide, isIdle);
  if (plainer) return aligned(narrow, plainer, need);
  const inner = wide.outers.find(({ inputs }) => inputs.some((input) => isIn(narrow, input)));
  if (inner) return aligned(narrow, product({ ...wide, outers: without(wide.outers, inner) }, inner), need);
  const wider = withoutStep(narrow, (input) => !isIn(wide, input));
  return wider ? aligned(wider, wide, need) : [narrow, wide];
}
