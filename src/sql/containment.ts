import type { Binding } from "./binder/binding.ts";
import { implies } from "./implication.ts";
import type { Facts } from "./logic/encoder.ts";
import { normalize } from "./normal-form/normalize.ts";
import {
  type Block,
  type Combination,
  type Grouping,
  type Input,
  namesIn,
  type Picking,
  type Plan,
  Terms,
  valuesOf,
} from "./plan/plan.ts";
import { planOf } from "./plan/planner.ts";
import { aligned, branchesOf, type Need, withAntiJoins } from "./plan/reshape.ts";
import { UNKNOWN } from "./postgres/types.ts";
import { type Expression, UnreadableSql } from "./tree.ts";
import { fingerprintOf, isSameTree } from "./walk.ts";

/** How the wider query must give the narrower one's rows. */
export interface Containment {
  /** Whether it must give at least as many. Otherwise one row may stand for several. */
  readonly counts: boolean;
  /** The output columns in which the rows must agree. */
  readonly columns: readonly string[];
}

/** The comparisons with a constant that stay true of an aggregate when its group gains rows. */
const MONOTONE: Readonly<Record<string, readonly string[]>> = {
  count: [">", ">="],
  max: [">", ">="],
  min: ["<", "<="],
};

function isMonotone(condition: Expression, group: string): boolean {
  if (condition.kind !== "operation" || condition.right.kind !== "literal") return false;
  const { left, operator } = condition;
  const [call] = left?.kind === "opaque" && left.syntax === group ? left.operands : [];
  return call?.kind === "call" && MONOTONE[call.name]?.includes(operator) === true;
}

function isSubset(some: readonly Expression[], others: readonly Expression[]): boolean {
  return some.every((one) => others.some((other) => isSameTree(one, other)));
}

const using = (need: Need, ...parts: readonly object[]): Need => ({ ...need, uses: [need.uses, parts] });

/** Proves that each row of one block has a row of another, with the same values of all that is used further up. */
class Prover {
  private readonly entailments = new Map<string, boolean>();
  private readonly facts: Facts = {
    typeOf: (node) => this.terms.types.get(fingerprintOf(node)) ?? UNKNOWN,
    isNeverNull: (node) => this.terms.searchedBy(node) !== undefined,
    entails: (one, other) => this.entails(one, other),
  };

  constructor(private readonly terms: Terms) {}

  plans(narrow: Plan, wide: Plan, places: readonly (readonly [number, number])[], counts: boolean): boolean {
    const uses = places.map(([, place]) => wide.outputs[place]);
    const agree = places.every(([place], index) => uses[index] && isSameTree(narrow.outputs[place], uses[index]));
    return agree && this.blocks(narrow.block, wide.block, { uses, counts });
  }

  private entails(one: Expression, other: Expression): boolean {
    const [narrow, wide] = [this.terms.searchedBy(one), this.terms.searchedBy(other)];
    if (!narrow || !wide) return false;
    const key = fingerprintOf([one, other]);
    const known = this.entailments.get(key) ?? this.blocks(narrow, wide, { uses: [], counts: false });
    this.entailments.set(key, known);
    return known;
  }

  private blocks(narrow: Block, wide: Block, need: Need): boolean {
    if (isSameTree(narrow, wide) || this.products(narrow, wide, need)) return true;
    const [some, others] = [branchesOf(narrow, need), branchesOf(wide, need)];
    const isUnion = some.length + others.length > 2;
    return isUnion && some.every((one) => others.some((other) => this.blocks(one, other, need)));
  }

  private sameRows(one: Block, other: Block, { uses }: Need): boolean {
    return this.blocks(one, other, { uses, counts: true }) && this.blocks(other, one, { uses, counts: true });
  }

  private products(before: Block, after: Block, need: Need): boolean {
    const reshaped = (block: Block): Block => withAntiJoins(block, need, this.terms, this.facts);
    const [narrow, wide] = aligned(reshaped(before), reshaped(after), need);
    // Each further input of the narrower block may multiply its rows.
    if (need.counts && narrow.inputs.length > wide.inputs.length) return false;
    const hasPartner = (input: Input): boolean => {
      const partner = narrow.inputs.find(({ name }) => name === input.name);
      const where = wide.where.filter((condition) => !isMonotone(condition, input.name));
      const others = wide.inputs.filter((other) => other !== input);
      return partner !== undefined && this.inputs(partner, input, using(need, where, wide.outers, others), wide.where);
    };
    return (
      wide.inputs.every(hasPartner) &&
      this.outers(narrow, wide, namesIn(before), need) &&
      implies(narrow.where, wide.where, this.facts)
    );
  }

  /** A left join loses no row, so one matters only for the values that it gives and the rows that it multiplies. */
  private outers(narrow: Block, wide: Block, narrowNames: readonly string[], need: Need): boolean {
    const around = (outer: Block): Need =>
      using(
        need,
        wide.where,
        wide.inputs,
        wide.outers.filter((other) => other !== outer),
      );
    const isSame = (one: Block, outer: Block): boolean =>
      isSameTree(namesIn(one), namesIn(outer)) && this.sameRows(one, outer, around(outer));
    const matched = wide.outers.filter((outer) => narrow.outers.some((one) => isSame(one, outer)));
    const isHarmless = (outer: Block): boolean => {
      const names = namesIn(outer);
      // If only the wider block has it, its conditions are proven for whatever values the join gives.
      const isNew = !names.some((name) => narrowNames.includes(name));
      return valuesOf(names, (isNew ? need : around(outer)).uses).length === 0;
    };
    return (
      (!need.counts || matched.length >= narrow.outers.length) &&
      wide.outers.every((outer) => matched.includes(outer) || isHarmless(outer))
    );
  }

  /** `where` is that of the wider block. `need` leaves out its conditions that more rows in a group keep true. */
  private inputs(narrow: Input, wide: Input, need: Need, where: readonly Expression[]): boolean {
    if (narrow.step === "group" && wide.step === "group") return this.groups(narrow, wide, need, where);
    if (narrow.step === "window" && wide.step === "window") return this.sameRows(narrow.block, wide.block, need);
    if (narrow.step === "pick" && wide.step === "pick") return this.picks(narrow, wide, need);
    if (narrow.step === "combine" && wide.step === "combine") return this.combinations(narrow, wide, need);
    return isSameTree(narrow, wide);
  }

  private groups(narrow: Grouping, wide: Grouping, need: Need, where: readonly Expression[]): boolean {
    const inner = using(need, where, wide.keys, narrow.keys);
    const [isCoarser, isFiner] = [isSubset(wide.keys, narrow.keys), isSubset(narrow.keys, wide.keys)];
    if (valuesOf([wide.name], need.uses).length > 0)
      return isCoarser && isFiner && this.sameRows(narrow.block, wide.block, inner);
    const aggregates = valuesOf([wide.name], where).length > 0;
    // With no keys there is a row even for no input, which no finer grouping has.
    const keepsGroups = isCoarser ? isFiner || !need.counts : isFiner && !aggregates && narrow.keys.length > 0;
    return keepsGroups && this.blocks(narrow.block, wide.block, { ...inner, counts: aggregates });
  }

  private picks(narrow: Picking, wide: Picking, need: Need): boolean {
    const [few, many] = [narrow.limit, wide.limit].map((limit) =>
      limit?.kind === "literal" && limit.type === "number" ? Number(limit.value) : Number.NaN,
    );
    const takesMore = !wide.limit || isSameTree(narrow.limit, wide.limit) || Number(few) <= Number(many);
    return (
      takesMore &&
      isSameTree(narrow.order, wide.order) &&
      this.sameRows(narrow.block, wide.block, using(need, wide.order))
    );
  }

  private combinations(narrow: Combination, wide: Combination, need: Need): boolean {
    const { operator, name } = wide;
    if (narrow.operator !== operator) return false;
    const widths = [narrow, wide].map(({ operands }) => operands[0]?.outputs.length ?? 0);
    const isSum = operator === "union" && (!need.counts || (narrow.all && wide.all));
    const used = valuesOf([name], need.uses).map((value) => (value.kind === "column" ? Number(value.name) : -1));
    const places = (isSum ? used : [...Array(Math.max(...widths)).keys()]).map((place) => [place, place] as const);
    const counts = operator === "union" ? need.counts : wide.all;
    const isWithin = (one: Plan, other: Plan): boolean => this.plans(one, other, places, counts);
    if (operator === "union") {
      const free = new Set(wide.operands);
      const takesPartner = (operand: Plan): boolean => {
        const partner = [...free].find((other) => isWithin(operand, other));
        return partner !== undefined && (!counts || free.delete(partner));
      };
      return (wide.all || !narrow.all || !counts) && narrow.operands.every(takesPartner);
    }
    const holds = (one: Plan, place: number): boolean => {
      const other = wide.operands[place];
      if (!other) return false;
      if (operator === "full join") return this.sameRows(one.block, other.block, using(need, wide.operands.slice(2)));
      return operator === "except" && place > 0 ? isWithin(other, one) : isWithin(one, other);
    };
    return narrow.all === wide.all && narrow.operands.length === wide.operands.length && narrow.operands.every(holds);
  }
}

/**
 * Whether `wide` gives a row for each that `narrow` gives, whatever the tables hold. `true` is a proof, and `false` only
 * means that none was found. The catalogs must give a table one id and one order of columns, but may name them apart.
 */
export function isContained(narrow: Binding, wide: Binding, { counts, columns }: Containment): boolean {
  const terms = new Terms();
  const placeIn = ({ output }: Binding, name: string): number => output.columns.findIndex((one) => one.name === name);
  const places = columns.map((name) => [placeIn(narrow, name), placeIn(wide, name)] as const);
  try {
    return new Prover(terms).plans(planOf(narrow, terms), planOf(wide, terms), places, counts);
  } catch (error) {
    if (error instanceof UnreadableSql) return isSameTree(normalize(narrow), normalize(wide));
    throw error;
  }
}
