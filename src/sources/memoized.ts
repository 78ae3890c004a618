/** A function that computes its result once for each input. */
export function memoized<Input, Output>(compute: (input: Input) => Output): (input: Input) => Output {
  const known = new Map<Input, Output>();
  return (input) => {
    if (!known.has(input)) known.set(input, compute(input));
    return known.get(input) as Output;
  };
}
