interface Store<Input, Output> {
  has(input: Input): boolean;
  get(input: Input): Output | undefined;
  set(input: Input, output: Output): unknown;
}

/** A function that computes its result once for each input. One that outlives a run needs a `WeakMap`. */
export function memoized<Input, Output>(
  compute: (input: Input) => Output,
  known: Store<NoInfer<Input>, NoInfer<Output>> = new Map(),
): (input: Input) => Output {
  return (input) => {
    if (!known.has(input)) known.set(input, compute(input));
    return known.get(input) as Output;
  };
}
