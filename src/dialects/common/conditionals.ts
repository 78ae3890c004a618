import type { Call, Rule, Rules, Value } from "../rules/rule.ts";
import { comparable, invalid, sortable, sortsByPrefix, unsorted } from "../rules/values.ts";
import { kindOf, shapeOf } from "../types.ts";

function extreme(name: "greatest" | "least", keepsNull: boolean): Rule {
  return (call) => {
    const isPrefixed = sortsByPrefix(call.returns);
    const found = isPrefixed ? unsorted(`${name}($*)`) : `${name}($*)`;
    const args = isPrefixed ? call.args.map(sortable) : call.args;
    return call.value(call.returns, keepsNull ? `case when num_nulls($*) = 0 then ${found} end` : found, ...args);
  };
}

/** With `keepsNull`, one NULL makes the result NULL. */
export function extremes(keepsNull: boolean, suffix = ""): Rules {
  return {
    [`greatest${suffix}(T...) -> T`]: extreme("greatest", keepsNull),
    [`least${suffix}(T...) -> T`]: extreme("least", keepsNull),
  };
}

/** `decode(x, search, result, …[, default])`, in which NULL matches NULL. */
function decode(call: Call): Value {
  const [subject, ...rest] = call.args;
  if (!subject || rest.length < 2) return invalid("`decode` needs a value, a search value and a result.");
  const isSearch = (_: Value, place: number): boolean => place % 2 === 0 && place < rest.length - 1;
  const [key, ...searches] = call.unify([subject, ...rest.filter(isSearch)]).map(comparable);
  const results = call.unify(rest.filter((value, place) => !isSearch(value, place)));
  const branches = results.map(({ sql }, place) =>
    place < searches.length ? `when ${key} is not distinct from ${searches[place]} then ${sql}` : `else ${sql}`,
  );
  return call.value(results[0]?.type ?? "null", "$1", { sql: `case ${branches.join(" ")} end`, type: "null" });
}

/** `nullif` keeps its first argument's type, whatever the two are compared as. */
function nullIf(call: Call): Value {
  const [value, other] = call.unify(call.args);
  const { type } = call.arg(0);
  const keepsPlaces = call.args.every(
    (arg) => (shapeOf(arg.type).scale ?? 0) <= (shapeOf(value?.type ?? type).scale ?? Infinity),
  );
  if (value && other && kindOf(value.type) === kindOf(type) && kindOf(type) !== "zoned" && keepsPlaces)
    return call.value(type, "nullif($1, $2)", value, other);
  return call.value(type, "case when $2 then null else $1 end", call.arg(0), call.call("=", ...call.args));
}

export const conditionals: Rules = {
  "coalesce(T...) -> T": "coalesce($*)",
  "ifnull|nvl(T, T) -> T": "coalesce($1, $2)",
  "if|iff(bool, T, T) -> T": "case when $1 then $2 else $3 end",
  "nvl2(any, T, T) -> T": "case when $1 is not null then $2 else $3 end",
  "decode(any, any, any...)": decode,
  "zeroifnull(number) -> $1": "coalesce($1, 0)",
  "nullifzero(number) -> $1": "nullif($1, 0)",
  "equal_null(T, T) -> bool": (call) => call.value("bool", "not $1", call.call("is distinct from", ...call.args)),
  "nullif(any, any)": nullIf,
};
