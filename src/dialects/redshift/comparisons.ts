import { comparisonsBy } from "../common/comparisons.ts";
import type { Rule, Rules } from "../rules/rule.ts";
import { comparable } from "../rules/values.ts";
import { kindOf } from "../types.ts";

/** An integer is compared with a text or a date as a text, unless the text is a literal, which takes its type. */
const ofMixedTypes: Rule = (call) => {
  const { name, args } = call;
  const kinds = args.map(({ type }) => kindOf(type));
  const isText = kinds.every((kind) => ["text", "int", "null"].includes(kind))
    ? args.some(({ type, constant }) => kindOf(type) === "text" && constant === undefined)
    : kinds.includes("int") && (kinds.includes("date") || kinds.includes("timestamp"));
  return call.call(name, ...(isText ? args.map((value) => call.cast(value, "text")) : call.unify(args)));
};

export const comparisons: Rules = {
  // Trailing blanks do not count.
  ...comparisonsBy((value) => (kindOf(value.type) === "text" ? `rtrim(${value.sql})` : comparable(value))),
  "=|<>|<|<=|>|>=|is distinct from(other, other) -> bool": ofMixedTypes,
  "in(other, other...) -> bool": ofMixedTypes,
};
