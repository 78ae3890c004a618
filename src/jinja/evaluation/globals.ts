import { asIndex } from "../python/arguments.ts";
import { bindArguments, builtin, PyFunction } from "../python/callables.ts";
import { Dict, updateDict } from "../python/dict.ts";
import { Range } from "../python/range.ts";
import { Tuple } from "../python/tuple.ts";
import { type Kwargs, PyObject, TemplateError, type Value } from "../values.ts";
import { MacroReturn } from "./frame.ts";

export class Namespace extends PyObject {
  readonly typeName = "Namespace";

  constructor(readonly members: Dict) {
    super();
  }

  override attribute(name: string): Value | undefined {
    // The sandbox hides attributes that look private.
    return name.startsWith("_") ? undefined : this.members.get(name);
  }

  override toRepr(): string {
    return `<Namespace ${this.members.toRepr()}>`;
  }
}

class Cycler extends PyObject {
  readonly typeName = "Cycler";
  private position = 0;

  constructor(private readonly items: readonly Value[]) {
    super();
    if (items.length === 0) throw new TemplateError("cycler() needs the values to cycle through.");
  }

  private moveTo(position: number): Value {
    const current = this.items[this.position] ?? null;
    this.position = position % this.items.length;
    return current;
  }

  override attribute(name: string): Value | undefined {
    if (name === "current") return this.items[this.position];
    if (name === "items") return new Tuple(this.items);
    if (name === "pos") return this.position;
    if (name === "next") return builtin(name, [], () => this.moveTo(this.position + 1));
    return name === "reset" ? builtin(name, [], () => void this.moveTo(0)) : undefined;
  }
}

function joiner(separator: Value = ", "): Value {
  let calls = 0;
  return builtin("joiner", [], () => (calls++ === 0 ? "" : separator));
}

function dict(args: Value[], kwargs: Kwargs): Dict {
  return updateDict(new Dict(), args, kwargs);
}

function range(args: Value[], kwargs: Kwargs): Range {
  const [first = 0, stop, step = 1] = args.map(asIndex);
  if (args.length < 1 || args.length > 3 || kwargs.size > 0) {
    throw new TemplateError("Call range() as range(stop) or range(start, stop, step), without keywords.");
  }
  return stop === undefined ? new Range(0, first, 1) : new Range(first, stop, step);
}

export const RETURN = new PyFunction("return", (args, kwargs) => {
  throw new MacroReturn(bindArguments("return", ["data"], args, kwargs)[0] ?? null);
});

/** The names that every template has, unless its context has them too. */
export const GLOBALS: ReadonlyMap<string, Value> = new Map<string, Value>([
  ["return", RETURN],
  ["range", new PyFunction("range", range)],
  ["dict", new PyFunction("dict", dict)],
  ["namespace", new PyFunction("namespace", (args, kwargs) => new Namespace(dict(args, kwargs)))],
  ["cycler", new PyFunction("cycler", (items) => new Cycler(items))],
  ["joiner", builtin("joiner", ["sep?"], joiner)],
]);
