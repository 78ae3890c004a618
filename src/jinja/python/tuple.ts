import { descend, spend } from "../limits.ts";
import { PyObject, type Value } from "../values.ts";
import { compareItems, equalItems, hashKey, joinText, repr, reprItems } from "./protocol.ts";

/** The item at a Python index, which may be negative or a bool. */
export function itemAt<T>(items: ArrayLike<T>, key: Value): T | undefined {
  if (typeof key !== "number" && typeof key !== "boolean") return undefined;
  const index = Number(key);
  return items[index < 0 ? index + items.length : index];
}

const identities = new WeakMap<object, number>();
let identityCount = 0;

function keyText(item: Value): string {
  const key = hashKey(item);
  if (typeof key === "string") return `${key.length}:${key}`;
  if (typeof key !== "object" || key === null) return String(key);
  if (!identities.has(key)) identities.set(key, identityCount++);
  return `#${identities.get(key)}`;
}

export class Tuple extends PyObject {
  readonly typeName: string = "tuple";

  constructor(readonly items: readonly Value[]) {
    super();
  }

  override item(key: Value): Value | undefined {
    return itemAt(this.items, key);
  }

  override iterate(): Iterable<Value> {
    return this.items;
  }

  override size(): number {
    return this.items.length;
  }

  override equals(other: Value): boolean {
    return other instanceof Tuple && equalItems(this.items, other.items);
  }

  override compare(other: Value): number | undefined {
    return other instanceof Tuple ? compareItems(this.items, other.items) : undefined;
  }

  override hashKey(): unknown {
    spend(8);
    return `(${descend(() => joinText(this.items, ",", keyText))})`;
  }

  override toRepr(): string {
    return `(${reprItems(this, this.items, repr)}${this.items.length === 1 ? "," : ""})`;
  }
}
