import type { Call, Rules, Value } from "../rules/rule.ts";
import { comparable } from "../rules/values.ts";

/** `keyOf` gives the SQL by which a value is compared. */
export function comparisonsBy(keyOf: (value: Value) => string): Rules {
  const compared =
    (write: (...keys: string[]) => string) =>
    ({ args }: Call): Value => ({ sql: `(${write(...args.map(keyOf))})`, type: "bool" });
  const binary = ["=", "<>", "<", "<=", ">", ">=", "is distinct from"].map((sign) => [
    `${sign}(T, T) -> bool`,
    compared((left, right) => `${left} ${sign} ${right}`),
  ]);
  return {
    ...Object.fromEntries(binary),
    "between(T, T, T) -> bool": compared((value, low, high) => `${value} between ${low} and ${high}`),
    "in(T, T...) -> bool": ({ args }) => {
      const [value, ...list] = args.map(keyOf);
      return { sql: `(${value} in (${list.join(", ")}))`, type: "bool" };
    },
  };
}

export const comparisons = comparisonsBy(comparable);
