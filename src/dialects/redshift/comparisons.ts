import { comparisonsBy } from "../common/comparisons.ts";
import type { Rule, Rules } from "../rules/rule.ts";
import { comparable } from "../rules/values.ts";
import { kindOf } from "../types.ts";

/** An integer is compared with a text as a text, unless the text is a literal, which takes the integer's type. */
const ofMixedTypes: Rule = (call) => {
  const { name, args } = call;
  const isText =
    args.every(({ type }) => ["text", "int", "null"].includes(kindOf(type))) &&
    args.some(({ type, constant }) => kindOf(type) === "text" && constant === undefined);
  return call.call(name, ...(isText ? args.map((value) => call.cast(value, "text")) : call.unify(args)));
};

export const comparisons: Rules = {
  // Trailing blanks do not count.
  ...comparisonsBy((value) => (kindOf(value.type) === "text" ? `rtrim(${value.sql})` : comparable(value))),
  "=|<>|<|<=|>|>=|is distinct from(other, other) -> bool": ofMixedTypes,
  "in(other, other...) -> bool": ofMixedTypes,
};
