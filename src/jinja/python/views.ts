import { type BinaryOperator, PyObject, type Value } from "../values.ts";
import { type Dict, whileUnchanged } from "./dict.ts";
import { contains, iterate, repr, unhashable } from "./protocol.ts";
import { PySet } from "./set.ts";
import { Tuple } from "./tuple.ts";

/** What `keys()`, `values()` and `items()` give: it follows the dict as that changes, and cannot be indexed. */
export class DictView extends PyObject {
  readonly typeName: string;

  constructor(
    private readonly dict: Dict,
    private readonly part: "keys" | "values" | "items",
  ) {
    super();
    this.typeName = `dict_${part}`;
  }

  private content(): Value[] {
    return this.part === "items" ? this.dict.entries().map((entry) => new Tuple(entry)) : this.dict[this.part]();
  }

  private asSet(): PySet | undefined {
    return this.part === "values" ? undefined : new PySet(this.content());
  }

  override iterate(): Iterable<Value> {
    return whileUnchanged(this.dict, this.content());
  }

  override size(): number {
    return this.dict.size();
  }

  override contains(item: Value): boolean {
    return this.part === "keys" ? this.dict.has(item) : contains(this.content(), item);
  }

  override binary(operator: BinaryOperator, other: Value, reflected: boolean): Value | undefined {
    const own = operator === "-" ? this.asSet() : undefined;
    if (!own) return undefined;
    const theirs = new PySet(iterate(other));
    return reflected ? theirs.without(own) : own.without(theirs);
  }

  override compare(other: Value): number | undefined {
    const comparable = other instanceof PySet || (other instanceof DictView && other.part !== "values");
    if (this.part === "values" || !comparable) return undefined;
    const difference = this.size() - other.size();
    const [smaller, larger] = difference <= 0 ? [this, other] : [other, this];
    return [...smaller.iterate()].every((item) => larger.contains(item)) ? difference : Number.NaN;
  }

  override equals(other: Value): boolean {
    return this === other || this.compare(other) === 0;
  }

  override hashKey(): unknown {
    throw unhashable(this);
  }

  override toRepr(): string {
    return `${this.typeName}(${repr(this.content())})`;
  }
}
