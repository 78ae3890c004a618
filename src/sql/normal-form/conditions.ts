import { groupBy } from "../../group.ts";
import type { Between, Connective, Expression, InList, Literal, Operation } from "../tree.ts";
import { fingerprintOf, isSameTree } from "../walk.ts";
import type { Typing } from "./typing.ts";

function bothWays(pairs: readonly (readonly [string, string])[]): ReadonlyMap<string, string> {
  return new Map([...pairs, ...pairs.map(([one, other]) => [other, one] as const)]);
}

/** The operator that gives the same with its operands swapped. */
const COMMUTED = bothWays([
  ["=", "="],
  ["<>", "<>"],
  ["<", ">"],
  ["<=", ">="],
  ["+", "+"],
  ["*", "*"],
]);
/** The operator that gives the opposite, and NULL where it does. */
const NEGATED = bothWays([
  ["=", "<>"],
  ["<", ">="],
  [">", "<="],
  ["~~", "!~~"],
  ["~~*", "!~~*"],
  ["~", "!~"],
  ["~*", "!~*"],
]);

const isEquality = (operator: string): boolean => operator === "=" || operator === "<>";

export const truth = (value: boolean, at?: number): Expression => ({
  kind: "literal",
  at,
  type: "boolean",
  value: String(value),
});

export function truthOf(node: Expression | undefined): boolean | undefined {
  return node?.kind === "literal" && node.type === "boolean" ? node.value === "true" : undefined;
}

/** In an order that the text has no say in, with literals last. */
export function sorted(nodes: readonly Expression[]): Expression[] {
  return nodes
    .map((node) => ({ node, key: `${Number(node.kind === "literal")}${fingerprintOf(node)}` }))
    .sort((left, right) => (left.key < right.key ? -1 : Number(left.key > right.key)))
    .map(({ node }) => node);
}

/** A list casts its items to one type first, so for a `real` column `in (1.1, 2.2)` is not `= 1.1 or = 2.2`. */
function isPlainConstant(node: Expression): node is Literal {
  return (
    node.kind === "literal" &&
    (node.type === "string" || (node.type === "number" && /^(0|-?[1-9]\d{0,6})$/.test(node.value)))
  );
}

/** The rules for operators and conditions. Each takes a node whose parts are simplified. */
export class Conditions {
  constructor(private readonly typing: Typing) {}

  operation(node: Operation): Expression {
    const commuted = node.schema === undefined ? COMMUTED.get(node.operator) : undefined;
    if (!node.left || !commuted || !this.commutes(node.operator, [node.left, node.right])) return node;
    const [left = node.left, right = node.right] = sorted([node.left, node.right]);
    const operator = left === node.left ? node.operator : commuted;
    if (!isEquality(operator)) return { ...node, operator, left, right };
    if (isPlainConstant(left) && isPlainConstant(right) && left.type === right.type) {
      const isEqual = left.value === right.value;
      // Redshift ignores the blanks at the end of a literal, and a collation may ignore more.
      if (isEqual || left.type === "number" || !this.typing.isWarehouse)
        return truth(isEqual === (operator === "="), node.at);
    }
    const value = left.kind !== "literal" && this.typing.isCondition(left) ? truthOf(right) : undefined;
    if (value === undefined) return { ...node, left, right };
    return value === (operator === "=") ? left : this.negate(left);
  }

  inList(node: InList): Expression {
    if (!this.isListOfConstants(node)) return node;
    const list = sorted(this.withoutRepeats(node.list));
    const [right, other] = list;
    if (!right || other || !this.splits(node)) return { ...node, list };
    const operator = node.negated ? "<>" : "=";
    return this.operation({ kind: "operation", at: node.at, operator, left: node.operand, right });
  }

  connective({ kind, operands: given, at }: Connective): Expression {
    const neutral = kind === "and";
    const flat = given.flatMap((operand) => (operand.kind === kind ? operand.operands : operand));
    const telling = this.withoutRepeats(flat.filter((operand) => truthOf(operand) !== neutral));
    const operands = sorted(this.withListsJoined(telling, kind === "and"));
    const [only = truth(neutral, at), other] = operands;
    if (other) return { kind, at, operands };
    return this.typing.isCondition(only) ? only : { kind, at, operands: [only, truth(neutral, at)] };
  }

  /** The opposite of a condition. It is NULL where that is. */
  negate(node: Expression): Expression {
    const plain: Expression = { kind: "not", at: node.at, operand: node };
    switch (node.kind) {
      case "not":
        return this.typing.isCondition(node.operand) ? node.operand : plain;
      case "literal":
        return node.type === "boolean" ? truth(!truthOf(node), node.at) : plain;
      case "and":
      case "or": {
        const operands = node.operands.map((operand) => this.negate(operand));
        return this.connective({ ...node, kind: node.kind === "and" ? "or" : "and", operands });
      }
      case "is":
        return node.value !== "null" || this.typing.isScalar(node.operand)
          ? { ...node, negated: !node.negated }
          : plain;
      case "distinct-from":
      case "in":
      case "between":
        return { ...node, negated: !node.negated };
      case "operation": {
        const operator = node.left && node.schema === undefined && NEGATED.get(node.operator);
        return operator && this.hasOpposite(node) ? { ...node, operator } : plain;
      }
      case "quantified": {
        const operator = (!this.typing.isWarehouse || isEquality(node.operator)) && NEGATED.get(node.operator);
        return operator ? { ...node, operator, quantifier: node.quantifier === "any" ? "all" : "any" } : plain;
      }
      default:
        return plain;
    }
  }

  between(node: Between): Expression {
    const { operand: left, low, high, negated, symmetric, at } = node;
    // A warehouse finds one type for all three, and works the operand out once.
    const isPairwise =
      !this.typing.isWarehouse || (this.typing.haveOneType([low, high]) && this.typing.isRepeatable(left));
    if (symmetric || !isPairwise) return node;
    const operands = [
      this.operation({ kind: "operation", at, operator: ">=", left, right: low }),
      this.operation({ kind: "operation", at, operator: "<=", left, right: high }),
    ];
    const inside = this.connective({ kind: "and", at, operands });
    return negated ? this.negate(inside) : inside;
  }

  /** Whether no row can meet two of them, as they compare one value with constants that all differ. */
  areDisjoint(conditions: readonly Expression[]): boolean {
    const lists = conditions.flatMap((condition) => this.asList(condition) ?? []);
    const [first] = lists;
    const family = first && this.typing.familyOf(first.operand);
    if (!first || lists.length < conditions.length || (family !== "exact" && family !== "text")) return false;
    const constants = lists.flatMap(({ list }) => list).filter(isPlainConstant);
    // A collation may ignore case, accents and the blanks at the end.
    const keys = constants.map(({ value }) => value.normalize("NFKD").replace(/\p{M}/gu, "").trim().toUpperCase());
    return (
      lists.every(({ operand, negated }) => !negated && isSameTree(operand, first.operand)) &&
      constants.every((constant) => this.typing.familyOf(constant) === family) &&
      new Set(keys).size === keys.length
    );
  }

  /** Redshift's `+` joins texts, as Postgres's does paths. */
  private commutes(operator: string, operands: readonly Expression[]): boolean {
    if (operator !== "+" && operator !== "*") return true;
    const { typing } = this;
    if (!typing.isWarehouse) return operands.every((operand) => typing.typeOf(operand) !== "path");
    return operands.every((operand) => ["exact", "float", "time"].includes(typing.familyOf(operand) ?? ""));
  }

  /** In BigQuery, NaN is neither less than a number nor at least that number. */
  private hasOpposite({ operator, left, right }: Operation): boolean {
    if (!this.typing.isWarehouse || !["<", "<=", ">", ">="].includes(operator)) return true;
    return [left, right].every((side) => side && !["float", undefined].includes(this.typing.familyOf(side)));
  }

  private withoutRepeats(nodes: readonly Expression[]): Expression[] {
    return [...groupBy(nodes, fingerprintOf).values()].flatMap((same) =>
      same.length > 1 && same.every(this.typing.isRepeatable) ? same.slice(0, 1) : same,
    );
  }

  private isListOfConstants({ list }: InList): boolean {
    return list.every(isPlainConstant) && new Set(list.map((item) => this.typing.familyOf(item))).size === 1;
  }

  /** Whether the list means its comparisons. Databricks compares a number with `in ('01')` as a text. */
  private splits(node: InList): boolean {
    const { typing } = this;
    const [first] = node.list;
    if (!first || !this.isListOfConstants(node) || !typing.isRepeatable(node.operand)) return false;
    return !typing.isWarehouse || typing.familyOf(node.operand) === typing.familyOf(first);
  }

  private asList(node: Expression): InList | undefined {
    const list: Expression =
      node.kind === "operation" && isEquality(node.operator) && node.left && node.schema === undefined
        ? { kind: "in", at: node.at, operand: node.left, list: [node.right], negated: node.operator === "<>" }
        : node;
    return list.kind === "in" && this.splits(list) ? list : undefined;
  }

  /** `a = 1 or a = 2` is `a in (1, 2)`, and `a <> 1 and a <> 2` is its opposite. */
  private withListsJoined(operands: readonly Expression[], negated: boolean): Expression[] {
    const lists = new Map(operands.map((operand) => [operand, this.asList(operand)]));
    const groups = groupBy(operands, (operand) => {
      const list = lists.get(operand);
      const [first] = list?.negated === negated ? list.list : [];
      return list && first ? `${this.typing.familyOf(first)} ${fingerprintOf(list.operand)}` : operand;
    });
    return [...groups.values()].flatMap((group) => {
      const [first, ...others] = group.flatMap((operand) => lists.get(operand) ?? []);
      if (!first || others.length === 0) return group;
      return this.inList({ ...first, list: [first, ...others].flatMap(({ list }) => list) });
    });
  }
}
