import { checkItems, spend } from "../limits.ts";
import { type BinaryOperator, PyObject, type Value } from "../values.ts";
import { whileUnchanged } from "./dict.ts";
import { hashKey, repr, reprItems, unhashable } from "./protocol.ts";

export class PySet extends PyObject {
  readonly typeName = "set";
  readonly #members = new Map<unknown, Value>();

  constructor(items: Iterable<Value> = []) {
    super();
    for (const item of items) this.add(item);
  }

  add(item: Value): void {
    spend(2);
    const hash = hashKey(item);
    if (!this.#members.has(hash)) checkItems(this.#members.set(hash, item).size);
  }

  has(item: Value): boolean {
    return this.#members.has(hashKey(item));
  }

  delete(item: Value): boolean {
    return this.#members.delete(hashKey(item));
  }

  /** Python lists ints by their slot in its hash table. Its order for strings differs from run to run. */
  values(): Value[] {
    spend(this.#members.size);
    const items = [...this.#members.values()];
    if (!items.every((item) => typeof item === "number")) return items;
    let slots = 8;
    while (items.length * 5 >= (slots - 1) * 3) slots *= 4;
    const slot = (item: number): number => (item === -1 ? -2 : item) & (slots - 1);
    return items.sort((left, right) => slot(left) - slot(right));
  }

  isSubsetOf(other: PySet): boolean {
    return this.values().every((item) => other.has(item));
  }

  without(other: PySet): PySet {
    return new PySet(this.values().filter((item) => !other.has(item)));
  }

  override size(): number {
    return this.#members.size;
  }

  override iterate(): Iterable<Value> {
    return whileUnchanged(this, this.values());
  }

  override contains(item: Value): boolean {
    return this.has(item);
  }

  override binary(operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined {
    return operator === "-" && !reflected && other instanceof PySet ? this.without(other) : undefined;
  }

  override equals(other: Value): boolean {
    return this.compare(other) === 0;
  }

  override compare(other: Value): number | undefined {
    if (!(other instanceof PySet)) return undefined;
    return this.isSubsetOf(other) || other.isSubsetOf(this) ? this.size() - other.size() : Number.NaN;
  }

  override hashKey(): unknown {
    throw unhashable(this);
  }

  override toRepr(): string {
    return this.size() === 0 ? "set()" : `{${reprItems(this, this.values(), repr)}}`;
  }
}
