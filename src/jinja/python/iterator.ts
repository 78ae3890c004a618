import { spend } from "../limits.ts";
import { PyObject, type Value } from "../values.ts";

/** A lazy sequence that can be read once. As in Python, it is always true and has no length. */
export class PyIterator extends PyObject {
  readonly #source: Iterator<Value>;

  constructor(
    source: Iterable<Value>,
    readonly typeName: string = "generator",
  ) {
    super();
    this.#source = source[Symbol.iterator]();
  }

  override iterate(): Iterable<Value> {
    // No `return` method, so that leaving a loop early keeps the rest for the next reader.
    const next = (): IteratorResult<Value> => {
      spend(4);
      return this.#source.next();
    };
    return { [Symbol.iterator]: () => ({ next }) };
  }
}
