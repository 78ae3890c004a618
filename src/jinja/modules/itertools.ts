import {
  binary,
  bindArguments,
  builtin,
  callValue,
  checkItems,
  iterate,
  PyIterator,
  spend,
  spendItems,
  TemplateError,
  Tuple,
  toList,
  truthy,
  type Value,
  variadic,
} from "../index.ts";
import { immediate, intArgument, sizeArgument } from "./arguments.ts";

type Arguments = (Value | undefined)[];

function iteratorOf(value: Value | undefined): Iterator<Value> {
  return iterate(value ?? null)[Symbol.iterator]();
}

/** Tuples of one item from each list. With a `filler` it ends with the longest list, else with the shortest. */
export function zip(lists: readonly Value[], filler?: Value): Iterable<Value> {
  const sources = lists.map(iteratorOf);
  return (function* (): Iterable<Value> {
    for (;;) {
      const row: Value[] = [];
      let live = 0;
      for (const source of sources) {
        const { done, value } = source.next();
        if (done && filler === undefined) return;
        row.push(done ? (filler ?? null) : value);
        live += Number(!done);
      }
      if (live === 0) return;
      spend(row.length);
      yield new Tuple(row);
    }
  })();
}

/** One item from each pool, in order, where `allows` accepts the next index after those already chosen. */
function* choices(
  pools: readonly (readonly Value[])[],
  allows: (index: number, chosen: readonly number[]) => boolean,
): Iterable<Value> {
  const chosen: number[] = [];
  for (let index = 0; ; index++) {
    spend(1 + chosen.length);
    const pool = pools[chosen.length];
    if (!pool) yield new Tuple(chosen.map((choice, level) => pools[level]?.[choice] ?? null));
    if (pool && index < pool.length) {
      if (!allows(index, chosen)) continue;
      chosen.push(index);
      index = -1;
    } else if (chosen.length === 0) return;
    else index = chosen.pop() ?? 0;
  }
}

function selections(allows: (index: number, chosen: readonly number[], spare: number) => boolean): Tool {
  return (items = null, size = null) => {
    const pool = toList(items);
    const count = size === null ? pool.length : sizeArgument(size, "r");
    spendItems(count);
    return choices(Array(count).fill(pool), (index, chosen) => allows(index, chosen, pool.length - count));
  };
}

function* count(start: Value = 0, step: Value = 1): Iterable<Value> {
  for (let value = start; ; value = binary("+", value, step)) yield value;
}

function* cycle(items: Value = null): Iterable<Value> {
  const saved: Value[] = [];
  for (const item of iterate(items)) {
    checkItems(saved.push(item));
    yield item;
  }
  while (saved.length > 0) yield* saved;
}

function* repeat(item: Value = null, times?: Value): Iterable<Value> {
  for (let left = intArgument(times, "times", Number.POSITIVE_INFINITY); left > 0; left--) yield item;
}

function* accumulate(items: Value = null, combine: Value = null, initial: Value = null): Iterable<Value> {
  let total: Value | undefined = initial ?? undefined;
  if (total !== undefined) yield total;
  for (const item of iterate(items)) {
    if (total === undefined) total = item;
    else total = combine === null ? binary("+", total, item) : immediate(callValue(combine, [total, item]));
    yield total;
  }
}

function* chain(lists: readonly Value[]): Iterable<Value> {
  for (const list of lists) yield* iterate(list);
}

function* compress(items: Value = null, selectors: Value = null): Iterable<Value> {
  for (const pair of zip([items, selectors])) {
    const [item = null, selector = null] = iterate(pair);
    if (truthy(selector)) yield item;
  }
}

function* islice(items: Value = null, ...bounds: Arguments): Iterable<Value> {
  const given = bounds.map((bound) => (bound === null ? undefined : sizeArgument(bound, "An index of islice()")));
  const [start = 0, stop = Number.POSITIVE_INFINITY, step = 1] = given.length === 1 ? [0, ...given] : given;
  if (step === 0) throw new TemplateError("The step of islice() must be above zero.");
  const source = iteratorOf(items);
  for (let index = 0; index < stop; index++) {
    const { done, value } = source.next();
    if (done) return;
    if (index >= start && (index - start) % step === 0) yield value;
  }
}

function* starmap(callee: Value = null, rows: Value = null): Iterable<Value> {
  for (const row of iterate(rows)) yield immediate(callValue(callee, toList(row)));
}

function tee(items: Value = null, copies: Value = 2): Value {
  const source = iteratorOf(items);
  const saved: Value[] = [];
  function* copy(): Iterable<Value> {
    for (let index = 0; ; index++) {
      if (index === saved.length) {
        const { done, value } = source.next();
        if (done) return;
        checkItems(saved.push(value));
      }
      yield saved[index] ?? null;
    }
  }
  const length = sizeArgument(copies, "n");
  spendItems(length);
  return new Tuple(Array.from({ length }, () => new PyIterator(copy(), "_tee")));
}

function product(lists: readonly Value[], times: Value = 1): Iterable<Value> {
  const repeats = sizeArgument(times, "repeat");
  spendItems(repeats * Math.max(lists.length, 1));
  return choices(Array(repeats).fill(lists.map(toList)).flat(), () => true);
}

type Tool = (...args: Arguments) => Iterable<Value>;

/** The functions of itertools that dbt hands out. */
export function itertoolsMembers(): Record<string, Value> {
  const tool = (name: string, parameters: string[], body: Tool): [string, Value] => [
    name,
    builtin(name, parameters, (...args) => new PyIterator(body(...args), name)),
  ];
  const overLists = (
    name: string,
    options: string[],
    body: (lists: Value[], option?: Value) => Iterable<Value>,
  ): [string, Value] => [
    name,
    variadic(name, (lists, kwargs) => new PyIterator(body(lists, bindArguments(name, options, [], kwargs)[0]), name)),
  ];
  return Object.fromEntries([
    tool("count", ["start?", "step?"], count),
    tool("cycle", ["iterable"], cycle),
    tool("repeat", ["object", "times?"], repeat),
    tool("accumulate", ["iterable", "func?", "initial?"], accumulate),
    overLists("chain", [], chain),
    tool("compress", ["data", "selectors"], compress),
    tool("islice", ["iterable", "start", "stop?", "step?"], islice),
    tool("starmap", ["function", "iterable"], starmap),
    ["tee", builtin("tee", ["iterable", "n?"], tee)],
    overLists("zip_longest", ["fillvalue?"], (lists, filler) => zip(lists, filler ?? null)),
    overLists("product", ["repeat?"], product),
    tool(
      "permutations",
      ["iterable", "r?"],
      selections((index, chosen, spare) => spare >= 0 && !chosen.includes(index)),
    ),
    tool(
      "combinations",
      ["iterable", "r"],
      selections((index, chosen, spare) => index > (chosen.at(-1) ?? -1) && index <= spare + chosen.length),
    ),
    tool(
      "combinations_with_replacement",
      ["iterable", "r"],
      selections((index, chosen) => index >= (chosen.at(-1) ?? 0)),
    ),
  ]);
}
