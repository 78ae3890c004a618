import { findNamed, unknownName } from "../filters/index.ts";
import { binary, unary } from "../python/arithmetic.ts";
import { COMPARISONS } from "../python/comparisons.ts";
import { Tuple } from "../python/tuple.ts";
import { Undefined } from "../python/undefined.ts";
import type { Source } from "../syntax/source.ts";
import type { Arguments, Expression, NodeOf } from "../syntax/tree.ts";
import type { Value } from "../values.ts";
import type { Routine, Step } from "./frame.ts";
import { MARKER_FILTERS } from "./native.ts";
import { Scope, type Slots } from "./scope.ts";
import * as steps from "./steps.ts";

const COLLECTORS: Record<"list" | "tuple" | "dict" | "concat", (items: Value[]) => Value> = {
  list: (items) => items,
  tuple: (items) => new Tuple(items),
  dict: steps.dictOf,
  concat: steps.concatenate,
};

/** What all the routines of one template share. */
export interface Unit {
  readonly source: Source;
  /** Whether `as_number` and its like mark their input for conversion. */
  readonly native: boolean;
}

/** Turns expressions into steps that leave their value on the stack. */
export class ExpressionCompiler implements Slots {
  readonly routine: Routine;
  readonly level: number;
  protected scope: Scope;
  /** True inside an `if` of the present scope. */
  protected conditional = false;
  private slotCount = 0;

  constructor(
    protected readonly unit: Unit,
    role: Routine["role"],
    outer?: ExpressionCompiler,
  ) {
    this.routine = { source: unit.source, steps: [], places: [], role };
    this.level = outer ? outer.level + 1 : 0;
    this.scope = new Scope(this, outer?.scope);
  }

  newSlot(): number {
    return this.slotCount++;
  }

  protected emit(at: number, step: Step): void {
    this.routine.steps.push(step);
    this.routine.places.push(at);
  }

  protected place(label: steps.Label): void {
    label.index = this.routine.steps.length;
  }

  protected markReached(at: number, index: number): void {
    const branch = { source: this.unit.source, index };
    this.emit(at, (frame) => frame.options.coverage?.record(branch));
  }

  protected expression(node: Expression): void {
    const last = this.leadUpTo(node);
    if (last) this.emit(node.at, last);
  }

  private expressions(nodes: readonly Expression[]): void {
    for (const node of nodes) this.expression(node);
  }

  /** Emits the steps for a node's operands, and gives the step that combines them. */
  private leadUpTo(node: Expression): Step | undefined {
    switch (node.kind) {
      case "constant":
        return steps.constant(node.value);
      case "name":
        return steps.load(node.name, this.level, this.scope.read(node.name));
      case "attribute":
        this.expression(node.target);
        return steps.attribute(node.name);
      case "item":
        this.expressions([node.target, node.key]);
        return steps.item;
      case "slice":
        this.expressions([node.target, ...node.bounds]);
        return steps.takeSlice;
      case "call":
        this.operands(node.callee, node.args);
        return steps.call(node.args, false);
      case "filter":
      case "test":
        this.operands(node.input, node.args);
        return this.application(node);
      case "unary":
        return this.unaryStep(node);
      case "binary":
        return this.binaryStep(node);
      case "and":
      case "or":
        return void this.logical(node);
      case "compare":
        return void this.comparison(node);
      case "conditional":
        return void this.choice(node);
      case "captured":
        return undefined;
      default:
        return this.collection(node);
    }
  }

  protected operands(subject: Expression, { positional, spread, keywords, spreadKeywords }: Arguments): void {
    this.expression(subject);
    this.expressions(positional);
    if (spread) this.expression(spread);
    for (const { value } of keywords) this.expression(value);
    if (spreadKeywords) this.expression(spreadKeywords);
  }

  private application({ kind, name, args, at }: NodeOf<"filter" | "test">): Step {
    const marker = this.unit.native && kind === "filter" ? MARKER_FILTERS.get(name) : undefined;
    const method = marker ?? findNamed(kind, name);
    if (method) return steps.apply(name, method, args);
    // Jinja lets a template guard the use of a filter that may not exist.
    if (this.conditional) return steps.refuse(unknownName(kind, name));
    throw this.unit.source.error(unknownName(kind, name), at);
  }

  private collection({ kind, items }: NodeOf<keyof typeof COLLECTORS>): Step {
    const collect = COLLECTORS[kind];
    this.expressions(items);
    return (frame) => frame.push(collect(frame.popMany(items.length)));
  }

  private unaryStep({ operator, operand }: NodeOf<"unary">): Step {
    this.expression(operand);
    return operator === "not" ? steps.negate : (frame) => frame.push(unary(operator, frame.pop()));
  }

  private binaryStep({ operator, left, right }: NodeOf<"binary">): Step {
    this.expressions([left, right]);
    return (frame) => {
      const second = frame.pop();
      frame.push(binary(operator, frame.pop(), second));
    };
  }

  private logical({ kind, left, right, at }: NodeOf<"and" | "or">): void {
    const end = { index: 0 };
    this.expression(left);
    this.emit(at, steps.shortCircuit(kind === "or", end));
    this.expression(right);
    this.place(end);
  }

  private comparison({ first, rest, at }: NodeOf<"compare">): void {
    const end = { index: 0 };
    this.expression(first);
    for (const link of rest) {
      const holds = COMPARISONS[link.operator];
      const isLast = link === rest.at(-1);
      this.expression(link.operand);
      this.emit(at, (frame) => {
        const right = frame.pop();
        const result = holds(frame.pop(), right);
        frame.push(result && !isLast ? right : result);
        if (!result) frame.next = end.index;
      });
    }
    this.place(end);
  }

  private choice({ test, chosen, otherwise, at }: NodeOf<"conditional">): void {
    const { conditional } = this;
    const other = { index: 0 };
    const end = { index: 0 };
    this.conditional = true;
    this.expression(test);
    this.emit(at, steps.jumpUnless(other));
    this.markReached(at, chosen.branch);
    this.expression(chosen.body);
    this.emit(at, steps.jump(end));
    this.place(other);
    if (otherwise) {
      this.markReached(at, otherwise.branch);
      this.expression(otherwise.body);
    } else this.emit(at, steps.constant(new Undefined(undefined, "This inline if was false. Give it an else.")));
    this.place(end);
    this.conditional = conditional;
  }
}
