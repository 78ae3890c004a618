import { Decimal } from "decimal.js";
import type { Expression, Is, Operation } from "../tree.ts";
import { fingerprintOf } from "../walk.ts";
import { all, any, type Budget, type Comparator, type Formula, isComparator, not, OPPOSITE } from "./formula.ts";
import { boundOf, type TypeOf } from "./linear.ts";

/** What a caller knows of the expressions in a condition. */
export interface Facts {
  readonly typeOf: TypeOf;
  isNeverNull?(node: Expression): boolean;
  /** Whether `other` is true wherever `one` is, for conditions that are closed to us, such as two `exists`. */
  entails?(one: Expression, other: Expression): boolean;
}

const NULL: Expression = { kind: "literal", type: "null", value: "null" };
/** These give NULL when an operand is NULL, and only then. */
const STRICT = ["+", "-", "*", "/", "%"];
const TEXT_TYPES = ["text", "character varying"];

const isRow = ({ kind }: Expression): boolean => kind === "row" || kind === "star";

/** Turns SQL's three-valued conditions, in their simplified form, into formulas. */
export class Encoder {
  /** A number for each text, so that different texts are different values. */
  private readonly texts = new Map<string, Decimal>();

  constructor(
    private readonly facts: Facts,
    private readonly budget: Budget,
  ) {}

  /** Says that the condition has this value. When it is NULL, it has neither. */
  gives(node: Expression, value: boolean): Formula {
    this.budget.spend();
    const key = `true ${fingerprintOf(node)}`;
    return this.meaning(node, value) ?? all([not(this.nullFlag(node)), { kind: "flag", key, value, condition: node }]);
  }

  private meaning(node: Expression, value: boolean): Formula | undefined {
    const whether = (formula: Formula): Formula => (value ? formula : not(formula));
    switch (node.kind) {
      case "literal":
        return node.type === "boolean" ? node.value === String(value) : node.type === "null" ? false : undefined;
      case "not":
        return this.gives(node.operand, !value);
      case "and":
      case "or":
        return ((node.kind === "and") === value ? all : any)(node.operands.map((part) => this.gives(part, value)));
      case "is":
        return isRow(node.operand) ? undefined : whether(node.negated ? not(this.is(node)) : this.is(node));
      case "distinct-from": {
        const { left, right, negated } = node;
        if (isRow(left) || isRow(right)) return undefined;
        const same = any([all([this.isNull(left), this.isNull(right)]), this.comparison(left, "=", right)]);
        return whether(negated ? same : not(same));
      }
      case "in": {
        if (isRow(node.operand)) return undefined;
        const isAmong = value !== node.negated;
        return (isAmong ? any : all)(
          node.list.map((item) => this.comparison(node.operand, isAmong ? "=" : "<>", item)),
        );
      }
      case "quantified": {
        const { left, operator, quantifier, right } = node;
        if (right.kind !== "array" || right.items.some(({ kind }) => kind === "array")) return undefined;
        const operands = right.items.map((item): Expression => ({ kind: "operation", operator, left, right: item }));
        return this.gives({ kind: quantifier === "any" ? "or" : "and", operands }, value);
      }
      case "operation":
        return this.operation(node, value);
      default:
        return this.byBranch(node, (result) => this.gives(result, value));
    }
  }

  private is({ operand, value }: Is): Formula {
    return value === "null" || value === "unknown" ? this.isNull(operand) : this.gives(operand, value === "true");
  }

  private operation({ left, operator, right, schema }: Operation, value: boolean): Formula | undefined {
    if (!left || schema !== undefined || isRow(left) || isRow(right)) return undefined;
    if (isComparator(operator)) return this.comparison(left, value ? operator : OPPOSITE[operator], right);
    const match = operator.replace("!~", "~");
    if (!["~", "~*", "~~", "~~*"].includes(match)) return undefined;
    const key = `true ${fingerprintOf([left, match, right])}`;
    const isMatch = value === (match === operator);
    return all([not(this.isNull(left)), not(this.isNull(right)), { kind: "flag", key, value: isMatch }]);
  }

  /** For a `case` or a `coalesce`, says `ofResult` of whichever result is picked. */
  private byBranch(node: Expression, ofResult: (result: Expression) => Formula): Formula | undefined {
    const pick = (otherwise: Formula, [guard, result]: readonly [Formula, Expression]): Formula => {
      this.budget.spend(100);
      return any([all([guard, ofResult(result)]), all([not(guard), otherwise])]);
    };
    if (node.kind === "case" && !node.operand) {
      const branches = node.branches.map(({ when, result }) => [this.gives(when, true), result] as const);
      return branches.reduceRight(pick, ofResult(node.otherwise ?? NULL));
    }
    if (node.kind !== "call" || node.form !== "keyword" || node.name !== "coalesce") return undefined;
    return node.args.map((arg) => [not(this.isNull(arg)), arg] as const).reduceRight(pick, ofResult(NULL));
  }

  /** Says that the comparison is true. */
  private comparison(left: Expression, comparator: Comparator, right: Expression): Formula {
    this.budget.spend();
    return (
      this.byBranch(left, (result) => this.comparison(result, comparator, right)) ??
      this.byBranch(right, (result) => this.comparison(left, comparator, result)) ??
      all([not(this.isNull(left)), not(this.isNull(right)), this.bound(left, comparator, right)])
    );
  }

  private bound(left: Expression, comparator: Comparator, right: Expression): Formula {
    const { typeOf } = this.facts;
    const isText = right.kind === "literal" && right.type === "string" && TEXT_TYPES.includes(typeOf(left));
    // The order of texts depends on the collation, so only their equality is known.
    if (!isText || (comparator !== "=" && comparator !== "<>")) return boundOf(left, comparator, right, typeOf);
    const limit = this.texts.get(right.value) ?? new Decimal(this.texts.size);
    this.texts.set(right.value, limit);
    return { kind: "bound", key: `text ${fingerprintOf(left)}`, comparator, limit, isWhole: false };
  }

  private isNull(node: Expression): Formula {
    if (node.kind === "literal") return node.type === "null";
    if (node.kind === "cast" && !this.facts.typeOf(node.operand).startsWith("json")) return this.isNull(node.operand);
    if (node.kind === "operation" && node.schema === undefined && STRICT.includes(node.operator))
      return any([node.left ? this.isNull(node.left) : false, this.isNull(node.right)]);
    const picked = this.byBranch(node, (result) => this.isNull(result));
    if (picked !== undefined) return picked;
    const [isTrue, isFalse] = [this.meaning(node, true), this.meaning(node, false)];
    return isTrue === undefined || isFalse === undefined ? this.nullFlag(node) : not(any([isTrue, isFalse]));
  }

  private nullFlag(node: Expression): Formula {
    return !this.facts.isNeverNull?.(node) && { kind: "flag", key: `null ${fingerprintOf(node)}`, value: true };
  }
}
