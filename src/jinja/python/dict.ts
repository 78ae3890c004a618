import { checkItems, descend, spend } from "../limits.ts";
import { type Kwargs, PyObject, TemplateError, type Value } from "../values.ts";
import { brief, equals, hashKey, iterate, repr, reprItems, toList, typeName, unhashable } from "./protocol.ts";
import { CapturingUndefined, Undefined } from "./undefined.ts";

/** Python's dict. A subclass that computes its content overrides `get`, `keys` and `size`; the rest follows. */
export class Dict extends PyObject {
  readonly typeName: string = "dict";
  readonly #values = new Map<unknown, Value>();
  /** The keys that are not their own hash key. Most dicts have none. */
  #originals: Map<unknown, Value> | undefined;

  constructor(entries?: Iterable<readonly [Value, Value]>) {
    super();
    if (entries) for (const entry of entries) this.#store(entry[0], entry[1]);
  }

  static of(record: Readonly<Record<string, Value>>): Dict {
    return new Dict(Object.entries(record));
  }

  #store(key: Value, value: Value): void {
    const hash = hashKey(key);
    if (hash !== key && !this.#values.has(hash)) {
      this.#originals ??= new Map();
      this.#originals.set(hash, key);
    }
    checkItems(this.#values.set(hash, value).size);
  }

  get(key: Value): Value | undefined {
    return this.#values.get(hashKey(key));
  }

  set(key: Value, value: Value): void {
    this.#store(key, value);
  }

  has(key: Value): boolean {
    return this.get(key) !== undefined;
  }

  delete(key: Value): boolean {
    const hash = hashKey(key);
    this.#originals?.delete(hash);
    return this.#values.delete(hash);
  }

  keys(): Value[] {
    spend(this.#values.size);
    const hashes = [...this.#values.keys()] as Value[];
    const originals = this.#originals;
    return originals ? hashes.map((hash) => originals.get(hash) ?? hash) : hashes;
  }

  values(): Value[] {
    return this.keys().map((key) => this.get(key) ?? null);
  }

  entries(): [Value, Value][] {
    return this.keys().map((key) => [key, this.get(key) ?? null]);
  }

  copy(): Dict {
    return new Dict(this.entries());
  }

  override size(): number {
    return this.#values.size;
  }

  override item(key: Value): Value | undefined {
    return Array.isArray(key) || key instanceof Dict ? undefined : this.get(key);
  }

  override iterate(): Iterable<Value> {
    return whileUnchanged(this, this.keys());
  }

  override contains(key: Value): boolean {
    return this.has(key);
  }

  override isMapping(): boolean {
    return true;
  }

  override hashKey(): unknown {
    throw unhashable(this);
  }

  override equals(other: Value): boolean {
    if (this === other) return true;
    if (!(other instanceof Dict) || other.size() !== this.size()) return false;
    return descend(() =>
      this.entries().every(([key, value]) => {
        const counterpart = other.get(key);
        return counterpart !== undefined && equals(value, counterpart);
      }),
    );
  }

  override toRepr(): string {
    return `{${reprItems(this, this.entries(), ([key, value]) => `${repr(key)}: ${repr(value)}`)}}`;
  }
}

/** Python refuses to go on through a dict or set whose size has changed. */
export function* whileUnchanged(owner: PyObject, items: readonly Value[]): Iterable<Value> {
  const size = owner.size?.();
  for (const item of items) {
    yield item;
    if (owner.size?.() !== size) {
      throw new TemplateError(`The ${owner.typeName} changed size during iteration. Loop over a copy: add | list.`);
    }
  }
}

export function isMapping(value: Value): value is PyObject {
  return value instanceof PyObject && value.isMapping?.() === true;
}

export function mappingEntries(mapping: Value): [Value, Value][] {
  if (mapping instanceof Dict) return mapping.entries();
  if (mapping instanceof CapturingUndefined) return [];
  if (mapping instanceof Undefined) throw mapping.error();
  if (isMapping(mapping)) return toList(mapping).map((key) => [key, mapping.item?.(key) ?? null]);
  throw new TemplateError(`Expected a dict but got a '${typeName(mapping)}' object: ${brief(mapping)}.`);
}

/** The entries of a mapping, or the items of a sequence of pairs. */
export function* pairsOf(source: Value): Iterable<[Value, Value]> {
  if (source instanceof Undefined || isMapping(source)) return yield* mappingEntries(source);
  // Python takes anything with `keys()` for a mapping here, such as a row of a query's result.
  const keys = source instanceof PyObject ? source.attribute?.("keys") : undefined;
  if (source instanceof PyObject && keys instanceof PyObject && keys.call) {
    for (const key of iterate(keys.call([], new Map()) as Value)) yield [key, source.item?.(key) ?? null];
    return;
  }
  for (const item of iterate(source)) {
    const pair = toList(item);
    if (pair.length !== 2) throw new TemplateError(`Expected a pair of a key and a value but got ${brief(item)}.`);
    yield pair as [Value, Value];
  }
}

/** What `dict(...)` and `update(...)` do with their arguments. */
export function updateDict(dict: Dict, args: readonly Value[], kwargs: Kwargs): Dict {
  if (args.length > 1) throw new TemplateError("Give one dict or one list of pairs here, or use keywords.");
  for (const source of args) for (const [key, value] of pairsOf(source)) dict.set(key, value);
  for (const [key, value] of kwargs) dict.set(key, value);
  return dict;
}
