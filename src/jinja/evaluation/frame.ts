import { Budget, checkText, LIMITS, overLimit, running, spend, spendText } from "../limits.ts";
import type { Source } from "../syntax/source.ts";
import { type Eventual, TemplateError, type Value } from "../values.ts";
import type { BranchCoverage } from "./coverage.ts";

/** Where a template finds the names that it does not set itself. It is asked at each use. */
export interface Context {
  lookup(name: string): Value | undefined;
}

export interface RenderOptions {
  /** As in dbt's parsing pass: attributes, items and calls of an undefined value are undefined too. */
  readonly capturing?: boolean;
  readonly coverage?: BranchCoverage;
}

/** What a frame takes from whoever starts it. A macro defined inside another frame has that frame as `outer`. */
export interface Surroundings {
  readonly context: Context;
  readonly options: RenderOptions;
  readonly outer?: Frame | undefined;
}

/** One operation of the stack machine. If it returns a promise, the frame waits and then pushes the result. */
export type Step = (frame: Frame) => unknown;

/** The compiled body of a template or a macro. */
export interface Routine {
  readonly source: Source;
  readonly steps: Step[];
  /** For each step, its offset in the source. */
  readonly places: number[];
  /** What `return` does on getting here: end this macro, go on outward, or fail. */
  readonly role: "macro" | "nested" | "template";
}

/** How `return` leaves the frames between itself and its macro. Not an Error, so it takes no stack trace. */
export class MacroReturn {
  constructor(readonly value: Value) {}
}

/** One run of a routine. All of its state is here, so it can stop at any step and go on later. */
export class Frame implements Surroundings {
  readonly context: Context;
  readonly options: RenderOptions;
  readonly outer: Frame | undefined;
  readonly stack: Value[] = [];
  /** The index of the next step. */
  next = 0;
  output = "";
  private result: Value | undefined;
  private readonly budget: Budget;
  private readonly depth: number;

  constructor(
    readonly routine: Routine,
    { context, options, outer }: Surroundings,
    /** The variables. An empty slot has not been set. */
    readonly slots: (Value | undefined)[],
  ) {
    this.context = context;
    this.options = options;
    this.outer = outer;
    this.budget = running.budget ?? outer?.budget ?? new Budget();
    this.depth = Math.max(running.depth, outer?.depth ?? 0) + 1;
    if (this.depth > LIMITS.callDepth) {
      throw overLimit("The depth of macro calls", LIMITS.callDepth, "Give the recursion a case in which it stops.");
    }
    spend(routine.steps.length + 8);
  }

  push(value: Value): void {
    this.stack.push(value);
  }

  /** Pushes the value, or hands back the promise for the step to return. */
  pushEventual(value: Eventual<Value>): Promise<Value> | undefined {
    if (value instanceof Promise) return value;
    this.stack.push(value);
    return undefined;
  }

  pop(): Value {
    return this.stack.pop() as Value;
  }

  popMany(count: number): Value[] {
    return this.stack.splice(this.stack.length - count, count);
  }

  write(text: string): void {
    this.output += text;
    checkText(this.output.length);
  }

  takeOutput(): string {
    spendText(this.output.length);
    return this.output;
  }

  finish(result: Value): void {
    this.result = result;
    this.next = this.routine.steps.length;
  }

  /** Runs to the end, giving what was returned or else the output. */
  run(): Eventual<Value> {
    const { steps } = this.routine;
    const { budget, depth, capturing } = running;
    running.budget = this.budget;
    running.depth = this.depth;
    running.capturing = this.options.capturing === true;
    try {
      while (this.next < steps.length) {
        const waiting = (steps[this.next++] as Step)(this);
        if (waiting !== undefined && waiting instanceof Promise) return this.resumeAfter(waiting);
      }
      return this.result === undefined ? this.takeOutput() : this.result;
    } catch (thrown) {
      return this.recover(thrown);
    } finally {
      running.budget = budget;
      running.depth = depth;
      running.capturing = capturing;
    }
  }

  private resumeAfter(waiting: Promise<Value>): Promise<Value> {
    return waiting.then(
      (value) => {
        this.push(value);
        return this.run();
      },
      (thrown) => this.recover(thrown),
    );
  }

  private recover(thrown: unknown): Value {
    const { role, source, places } = this.routine;
    if (thrown instanceof MacroReturn && role === "macro") return thrown.value;
    const error = this.explain(thrown);
    if (error instanceof TemplateError) {
      const place = source.locate(places[this.next - 1] ?? 0);
      const last = error.trace.at(-1);
      error.location ??= place;
      if (last?.file !== place.file || last.line !== place.line) error.trace.push(place);
    }
    throw error;
  }

  private explain(thrown: unknown): unknown {
    if (thrown instanceof MacroReturn && this.routine.role === "template") {
      return new TemplateError("return() works only inside a macro. Print the value with {{ }} instead.");
    }
    // Lazy filters can be stacked without any call or nested value for the limits to count.
    if (thrown instanceof RangeError && thrown.message.includes("call stack")) {
      return new TemplateError("This value is built from too many lazy filters or calls. Add | list along the way.");
    }
    return thrown;
  }
}
