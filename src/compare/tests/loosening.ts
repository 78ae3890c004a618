import { type Dict, repr, str, type Value } from "../../jinja/index.ts";
import { asList, configText } from "../../project/config.ts";
import type { DataTest } from "../../project/nodes.ts";
import { quoted, quotedValues } from "../phrases.ts";

/** By the words in an argument's name, so that a project's own tests count too. */
const LOWER_BOUND = /(?:^|_)(?:min|minimum|low|lower|at_least|floor)(?:_|$)/;
const UPPER_BOUND = /(?:^|_)(?:max|maximum|high|upper|at_most|ceiling|interval|tolerance|sigma)(?:_|$)/;
const BOUND_EXPRESSION = /^([\w."\s]*)([<>])(=?)\s*(-?\d+(?:\.\d+)?)\s*$/;
const FILTERS = ["where", "row_condition", "condition", "from_condition", "to_condition"];
const VALUE_LISTS = ["values", "value_set"];
/** With more columns, a key is easier to keep unique, and with more left out two tables are easier to keep equal. */
const LOOSER_WHEN_LONGER = ["combination_of_columns", "column_list", "exclude_columns"];
const COMPARISONS: Readonly<Record<string, (count: number, limit: number) => boolean>> = {
  ">": (count, limit) => count > limit,
  ">=": (count, limit) => count >= limit,
  "<": (count, limit) => count < limit,
  "<=": (count, limit) => count <= limit,
  "=": (count, limit) => count === limit,
  "!=": (count, limit) => count !== limit,
  "<>": (count, limit) => count !== limit,
};

/** A test, with its arguments as its template sees them. */
export interface Rendered {
  readonly test: DataTest;
  readonly given: Dict;
}

function looserThreshold(key: string, before: DataTest, after: DataTest): string[] {
  const [was, now] = [before, after].map((test) => {
    const text = configText(test, key) ?? "";
    const [, operator = "", limit] = /^\s*([<>=!]+)\s*(\d+(?:\.\d+)?)\s*$/.exec(text) ?? [];
    return { text, limit: Number(limit), holds: COMPARISONS[operator] };
  });
  if (!was?.holds || !now?.holds) return [];
  const counts = [1, was.limit, now.limit].flatMap((limit) => [Math.floor(limit), Math.floor(limit) + 1]);
  const letsThrough = (count: number): boolean =>
    count > 0 && was.holds?.(count, was.limit) === true && !now.holds?.(count, now.limit);
  return counts.some(letsThrough) ? [`\`${key}\` is now \`${now.text}\`, and was \`${was.text}\``] : [];
}

/** A plain count or sum of the bad rows still sees each of them. */
function otherCalculation(before: DataTest, after: DataTest): string[] {
  const [was, now = ""] = [before, after].map((test) =>
    configText(test, "fail_calc")?.toLowerCase().replace(/\s/g, ""),
  );
  const isPlain = /^(coalesce\()?(count|sum)\([\w*]+\)(,0\))?$/.test(now);
  return now === was || isPlain
    ? []
    : [`its \`fail_calc\` is now ${quotedValues([configText(after, "fail_calc") ?? ""])}`];
}

/** A filter that differs may leave out other rows, unless it only drops a condition or adds an alternative. */
function narrowerFilter(key: string, before: Value | undefined, after: Value | undefined): string[] {
  const [was = "", now = ""] = [before, after].map((value) =>
    str(value ?? "")
      .toLowerCase()
      .replace(/[\s()]/g, ""),
  );
  const isWider = was.startsWith(`${now}and`) || was.endsWith(`and${now}`) || now.startsWith(`${was}or`);
  if (["", "true", "1=1", was].includes(now) || (was !== "" && isWider)) return [];
  return [`it has ${was === "" ? "a new" : "another"} \`${key}\`, ${quotedValues([str(after ?? "")])}`];
}

/** `direction` is 1 for a bound that is looser when higher. Dates in quotes compare as their text does. */
function looserBound(key: string, direction: number, before: Dict, after: Dict): string[] {
  const [was = null, now = null] = [before.get(key), after.get(key)];
  if (was === null) return [];
  if (now === null) return key.startsWith("tolerance") ? [] : [`it no longer has a \`${key}\``];
  const [left = Number.NaN, right = Number.NaN] = [was, now].map((value) => {
    const date = /^'?(\d{4}-\d\d-\d\d)/.exec(str(value))?.[1];
    return date === undefined ? Number(str(value)) : Date.parse(date);
  });
  return (right - left) * direction > 0 ? [`\`${key}\` is now \`${str(now)}\`, and was \`${str(was)}\``] : [];
}

/** An `expression` that must hold, where it is one comparison with a number. */
function looserExpression(before: Dict, after: Dict): string[] {
  const [was, now] = [before, after].map((given) => BOUND_EXPRESSION.exec(str(given.get("expression") ?? "")));
  if (!was || !now || was[1]?.trim() !== now[1]?.trim() || was[2] !== now[2]) return [];
  const slack = (Number(now[4]) - Number(was[4])) * (now[2] === "<" ? 1 : -1);
  const isLooser = slack > 0 || (slack === 0 && now[3] === "=" && was[3] === "");
  return isLooser ? [`\`expression\` is now \`${now[0]}\`, and was \`${was[0]}\``] : [];
}

function extraIn(longer: Dict, shorter: Dict, key: string): string[] {
  const known = new Set(asList(shorter.get(key)).map(str));
  return asList(longer.get(key))
    .map(str)
    .filter((value) => !known.has(value));
}

function looserArguments(name: string, before: Dict, after: Dict): string[] {
  const keys = before.keys().map(str);
  const forbids = /not_accepted|not_be_in|to_contain/.test(name);
  const values = VALUE_LISTS.flatMap((key) => (forbids ? extraIn(before, after, key) : extraIn(after, before, key)));
  const includesBounds = (given: Dict): boolean => given.get("inclusive") !== false && given.get("strictly") !== true;
  return [
    ...(values.length > 0 ? [`it ${forbids ? "no longer lists" : "now accepts"} ${quotedValues(values)}`] : []),
    ...(includesBounds(after) && !includesBounds(before) ? ["it now accepts its bounds"] : []),
    ...keys.filter((key) => LOWER_BOUND.test(key)).flatMap((key) => looserBound(key, -1, before, after)),
    ...keys.filter((key) => UPPER_BOUND.test(key)).flatMap((key) => looserBound(key, 1, before, after)),
    ...looserExpression(before, after),
    ...FILTERS.flatMap((key) => narrowerFilter(key, before.get(key), after.get(key))),
    ...(name.includes("match") ? [] : LOOSER_WHEN_LONGER).flatMap((key) => {
      const extra = extraIn(after, before, key);
      return extra.length > 0 ? [`\`${key}\` now has ${quoted(extra)}`] : [];
    }),
  ];
}

/** Each way in which the head's version of a test lets more through, as part of a sentence. */
export function loosenings(before: Rendered, after: Rendered): string[] {
  const [canFail, couldFail] = [after, before].map(
    ({ test }) => configText(test, "severity")?.toLowerCase() === "error",
  );
  const limit = (test: DataTest): number => Number(configText(test, "limit") ?? Infinity);
  const hasThreshold = ["warn_if", "error_if"].some((key) => after.test.config.has(key));
  const capsCount = limit(after.test) < limit(before.test) && (hasThreshold || limit(after.test) === 0);
  const thresholds = [
    ...(canFail && couldFail ? looserThreshold("error_if", before.test, after.test) : []),
    // A test that still fails at the first row loses nothing by warning later.
    ...(canFail && !after.test.config.has("error_if") ? [] : looserThreshold("warn_if", before.test, after.test)),
  ];
  return [
    ...(couldFail && !canFail ? ["its severity is now `warn`"] : []),
    ...thresholds,
    ...otherCalculation(before.test, after.test),
    ...(capsCount ? [`it counts no more than ${repr(limit(after.test))} rows`] : []),
    ...narrowerFilter("where", before.test.config.get("where"), after.test.config.get("where")),
    ...looserArguments(after.test.generic?.name ?? "", before.given, after.given),
  ];
}
