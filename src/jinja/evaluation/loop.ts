import { checkItems, spend } from "../limits.ts";
import { callValue, immediate, PyFunction } from "../python/callables.ts";
import { equalItems, iterate, sizeOf, truthy } from "../python/protocol.ts";
import { missingValue } from "../python/undefined.ts";
import { andThen, type Eventual, PyObject, TemplateError, type Value } from "../values.ts";

/** The `loop` variable. It reads ahead only when asked to, because the body may change what the filter lets through. */
export class Loop extends PyObject {
  readonly typeName = "LoopContext";
  current: Value = null;
  /** Whether the body ever ran to its end. Jinja runs `else` if not, even after a `break`. */
  completed = false;
  private readonly source: Iterator<Value>;
  private index = -1;
  private previous: Value = null;
  private ahead: Value[] = [];
  private aheadStart = 0;
  private knownLength: number | undefined;
  private lastChanged: Value[] | undefined;

  constructor(
    private readonly items: Value,
    private readonly filter: Value,
    private readonly depth: number,
    /** For a recursive loop, renders it again for other items and at a given depth. */
    private readonly recurse: Value,
  ) {
    super();
    this.source = iterate(items)[Symbol.iterator]();
  }

  private waiting(): number {
    return this.ahead.length - this.aheadStart;
  }

  /** Reads on until `count` items are waiting, and says whether there were that many. */
  private readAhead(count: number): Eventual<boolean> {
    while (this.waiting() < count) {
      const next = this.source.next();
      if (next.done) return false;
      const kept = this.filter === null || callValue(this.filter, [next.value]);
      if (kept instanceof Promise) {
        return kept.then((verdict) => {
          this.offer(next.value, verdict);
          return this.readAhead(count);
        });
      }
      this.offer(next.value, kept);
    }
    return true;
  }

  private offer(item: Value, verdict: Value): void {
    spend(1);
    if (truthy(verdict)) checkItems(this.ahead.push(item));
  }

  /** Moves to the next item, if there is one. */
  advance(): Eventual<boolean> {
    const found = this.readAhead(1);
    if (found instanceof Promise) return found.then((isThere) => isThere && this.advance());
    if (!found) return false;
    this.previous = this.current;
    this.current = this.ahead[this.aheadStart++] ?? null;
    this.index++;
    if (this.waiting() === 0) {
      this.ahead = [];
      this.aheadStart = 0;
    }
    return true;
  }

  private length(): Eventual<number> {
    this.knownLength ??= this.filter === null ? sizeOf(this.items) : undefined;
    return this.knownLength ?? andThen(this.readAhead(Number.POSITIVE_INFINITY), () => this.index + 1 + this.waiting());
  }

  /** An attribute, for which the loop's filter may have to ask the database. */
  read(name: string): Eventual<Value> {
    switch (name) {
      case "last":
        return andThen(this.readAhead(1), (found) => !found);
      case "first":
        return this.index === 0;
      case "index":
        return this.index + 1;
      case "index0":
        return this.index;
      case "length":
        return this.length();
      case "revindex":
        return andThen(this.length(), (length) => length - this.index);
      case "revindex0":
        return andThen(this.length(), (length) => length - this.index - 1);
      case "depth":
        return this.depth + 1;
      case "depth0":
        return this.depth;
      case "previtem":
        return this.index > 0 ? this.previous : missingValue(name, "There is no previous item. Test loop.first.");
      case "nextitem":
        return andThen(this.readAhead(1), (found) =>
          found ? (this.ahead[this.aheadStart] ?? null) : missingValue(name, "There is no next item. Test loop.last."),
        );
      case "cycle":
        return new PyFunction(name, (choices) => this.cycle(choices));
      case "changed":
        return new PyFunction(name, (values) => this.changed(values));
      default:
        return missingValue(`loop.${name}`);
    }
  }

  private cycle(choices: readonly Value[]): Value {
    if (choices.length === 0) throw new TemplateError("loop.cycle() needs the values to cycle through.");
    return choices[this.index % choices.length] ?? null;
  }

  private changed(values: Value[]): boolean {
    if (this.lastChanged && equalItems(this.lastChanged, values)) return false;
    this.lastChanged = values;
    return true;
  }

  override attribute(name: string): Value {
    return immediate(this.read(name), `loop['${name}']`);
  }

  override size(): number {
    return immediate(this.length(), "The length of a loop");
  }

  override truthy(): boolean {
    return true;
  }

  override call(args: Value[]): Eventual<Value> {
    if (this.recurse === null) throw new TemplateError("This loop cannot be called. Add 'recursive' to its for tag.");
    if (args.length !== 1) throw new TemplateError("loop() takes one argument: the items to go through.");
    return callValue(this.recurse, [...args, this.depth + 1, this.recurse]);
  }

  override toRepr(): string {
    return `<LoopContext ${this.index + 1}/${this.size()}>`;
  }
}
