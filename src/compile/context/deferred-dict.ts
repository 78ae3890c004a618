import { Dict, type Value } from "../../jinja/index.ts";

export interface Entries {
  /** May list keys that `get` has no value for. */
  keys(): readonly Value[];
  get(key: Value): Value | undefined;
}

/** A dict that takes each value from its source when it is first read. Templates read few of a node's many fields. */
export class DeferredDict extends Dict {
  constructor(private source: Entries | undefined) {
    super();
  }

  override get(key: Value): Value | undefined {
    const known = super.get(key);
    const value = known === undefined ? this.source?.get(key) : known;
    if (known === undefined && value !== undefined) super.set(key, value);
    return value;
  }

  override set(key: Value, value: Value): void {
    this.complete();
    super.set(key, value);
  }

  override delete(key: Value): boolean {
    this.complete();
    return super.delete(key);
  }

  override keys(): Value[] {
    this.complete();
    return super.keys();
  }

  override size(): number {
    this.complete();
    return super.size();
  }

  /** Takes all values, and puts them in the source's order. */
  private complete(): void {
    for (const key of this.source?.keys() ?? []) {
      const value = this.get(key);
      super.delete(key);
      if (value !== undefined) super.set(key, value);
    }
    this.source = undefined;
  }
}
