// Functions with a syntax of their own become plain calls.
import type { Expression } from "../tree.ts";
import { nodesIn, rewrite } from "../walk.ts";
import { withMarkedExclusion } from "./mend-windows.ts";
import type { Mender } from "./mender.ts";
import { callOf, NULL } from "./nodes.ts";
import { isQuery, startsClause } from "./outline.ts";
import { endsEarly, refusal, syntaxError, unsupported } from "./refusal.ts";
import {
  group,
  hasPhrase,
  inBrackets,
  indexOfKey,
  isName,
  joined,
  keyAt,
  marked,
  splitAt,
  stored,
  type Token,
  text,
  wordOf,
  wordSet,
} from "./tokens.ts";
import { splitDefinitions, wholeType } from "./types.ts";

type SpecialCall = (mender: Mender, name: Token, items: readonly Token[]) => Token[] | undefined;

/** In DuckDB `->` is also a JSON operator, so it makes a lambda only in these. */
const TAKES_LAMBDA = wordSet(
  "list_transform array_transform list_apply array_apply apply list_filter array_filter filter list_reduce array_reduce reduce columns",
);
const TRIMS = new Map([
  ["leading", "ltrim"],
  ["trailing", "rtrim"],
  ["both", "trim"],
]);

function plainCall(mender: Mender, name: Token, args: readonly (readonly Token[])[], value = name.value): Token[] {
  return [{ ...name, key: "", value }, group("(", joined(args.map(mender.inner), name), name)];
}

/** Cuts at each of the keywords that is there, in their order. */
function cutAt(items: readonly Token[], ...keys: string[]): (readonly Token[])[] {
  const cuts = keys.map((key) =>
    items.findIndex((item, index) => item.key === key && (key !== "from" || startsClause(items, index))),
  );
  const starts = [-1, ...cuts.filter((cut) => cut >= 0)];
  return starts.map((start) => {
    const ends = starts.filter((other) => other > start);
    return items.slice(start + 1, Math.min(items.length, ...ends));
  });
}

function cutAtZone(items: readonly Token[]): (readonly Token[])[] {
  const zone = items.findLastIndex((item, index) => item.key === "at" && hasPhrase(items, index, "at time zone"));
  return zone < 0 ? [items] : [items.slice(0, zone), items.slice(zone + 3)];
}

const cast: SpecialCall = ({ source, inner }, name, items) => {
  const as = indexOfKey(items, "as");
  if (as < 0 && indexOfKey(items, ",") > 0)
    throw syntaxError(source, items[indexOfKey(items, ",")], "write cast(value as type)");
  if (as < 0) throw refusal(source, items, items.length);
  if (as === items.length - 1) throw endsEarly(source, items[as]);
  const format =
    source.warehouse === "bigquery"
      ? items.findLastIndex((item, index) => index > as + 1 && item.key === "format" && !isName(items[index + 1]))
      : -1;
  const type = wholeType(source, items.slice(as + 1, format < 0 ? undefined : format));
  const safe = name.key === "cast" ? {} : { safe: true };
  const build = ([operand = NULL, ...rest]: Expression[]): Expression =>
    format < 0
      ? { kind: "cast", operand, type, ...safe, at: name.at }
      : { ...callOf("cast_format", [operand, { kind: "cast", operand: NULL, type }, ...rest], name.at), ...safe };
  if (as === 0) throw syntaxError(source, items[0]);
  return marked(
    { build },
    [items.slice(0, as), ...(format < 0 ? [] : cutAtZone(items.slice(format + 1)))].map(inner),
    name,
  );
};

const convert: SpecialCall = ({ source, inner }, name, items) => {
  const [written, value, ...rest] = splitDefinitions(items);
  if (source.warehouse !== "redshift" || !written || !value || rest.length > 0) return undefined;
  const type = wholeType(source, written);
  return marked({ build: ([operand = NULL]) => ({ kind: "cast", operand, type, at: name.at }) }, [inner(value)], name);
};

const extract: SpecialCall = (mender, name, items) => {
  const from = indexOfKey(items, "from");
  const cut = from < 0 ? indexOfKey(items, ",") : from;
  const [part, argument] = items.slice(0, Math.max(cut, 0));
  if (!part) return undefined;
  const weekday = inBrackets(argument)?.[0];
  const unit = (weekday ? `${part.value}(${weekday.value})` : part.value).toLowerCase();
  const rest = items.slice(cut + 1);
  return plainCall(mender, name, [
    [text(unit, part)],
    ...(mender.source.warehouse === "bigquery" ? cutAtZone(rest) : [rest]),
  ]);
};

const substring: SpecialCall = (mender, name, items) => {
  const args = cutAt(items, "from", "for");
  if (args.length === 1) return undefined;
  if (indexOfKey(items, "from") < 0) args.splice(1, 0, [{ ...text("1", name), kind: "number" }]);
  return plainCall(mender, name, args);
};

const trim: SpecialCall = (mender, name, items) => {
  const side = items.length > 1 && keyAt(items, 1) !== "," ? TRIMS.get(keyAt(items, 0)) : undefined;
  const args = cutAt(items.slice(side ? 1 : 0), "from");
  if (!side && args.length === 1) return undefined;
  const given = args.filter((arg) => arg.length > 0);
  // Only Databricks's function takes the characters before the text.
  return plainCall(mender, name, mender.source.warehouse === "databricks" ? given : given.reverse(), side);
};

const withKeywords =
  (...keys: string[]): SpecialCall =>
  (mender, name, items) => {
    const args = cutAt(items, ...keys);
    return args.length > 1 && indexOfKey(items, ",") < 0 ? plainCall(mender, name, args) : undefined;
  };

/** BigQuery's `with(a as 1, b as a + 1, a * b)`, with each name written out. */
const withVariables: SpecialCall = ({ source, inner }, name, items) => {
  const parts = splitAt(items, ",");
  const names = parts.slice(0, -1).flatMap(([own, as]) => (isName(own) && as?.key === "as" ? stored(source, own) : []));
  if (source.warehouse !== "bigquery" || names.length === 0 || names.length < parts.length - 1) return undefined;
  const writeOut = (body: Expression, value: Expression, place: number): Expression =>
    rewrite(body, (node) => {
      if (node.kind !== "column" || (node.qualifier[0] ?? node.name) !== names[place]) return node;
      if (node.qualifier.length > 0) throw unsupported("A field of a `with` expression's variable", node.at);
      return rewrite(value, (own) => ({ ...own }));
    });
  const build = (args: Expression[]): Expression => {
    if (args.some((arg) => nodesIn(arg).some((node) => node.kind === "select")))
      throw unsupported("A subquery in a `with` expression", name.at);
    return args.slice(0, -1).reduceRight(writeOut, args.at(-1) ?? NULL);
  };
  return marked(
    { build },
    parts.map((part, place) => inner(place < names.length ? part.slice(2) : part)),
    name,
  );
};

const SPECIAL_CALLS = new Map<string, SpecialCall>(
  Object.entries<SpecialCall>({
    cast,
    try_cast: cast,
    safe_cast: cast,
    convert,
    with: withVariables,
    extract,
    date_part: (mender, name, items) => (items[1]?.key === "from" ? extract(mender, name, items) : undefined),
    substring,
    substr: substring,
    trim,
    position: withKeywords("in"),
    overlay: withKeywords("placing", "from", "for"),
    // Snowflake has these operators as functions too.
    ...Object.fromEntries(
      ["like", "ilike"].map(
        (key) => [key, (mender, name, items) => plainCall(mender, name, [items])] satisfies [string, SpecialCall],
      ),
    ),
  }),
);

export function mendSpecialCall(mender: Mender, name: Token, items: readonly Token[]): Token[] | undefined {
  return SPECIAL_CALLS.get(name.key)?.(mender, name, items);
}

/** The parameters of `x -> …`, `(x, y) -> …`, Snowflake's `x int -> …` or DuckDB's `lambda x, y: …`, and where the body starts. */
function lambdaAt(
  { source }: Mender,
  name: string,
  items: readonly Token[],
  start: number,
): [Token[], number] | undefined {
  const first = items[start];
  if (source.warehouse === "duckdb" && first?.key === "lambda" && isName(items[start + 1])) {
    const colon = indexOfKey(items, ":", start);
    return colon < 0 ? undefined : [items.slice(start + 1, colon).filter(isName), colon + 1];
  }
  if (!first || (source.warehouse === "duckdb" && !TAKES_LAMBDA.has(name))) return undefined;
  const arrow = [1, 2, 3].find((offset) => keyAt(items, start + offset) === "->");
  if (!arrow || (arrow > 1 && wordOf(items[start + 1]) === "")) return undefined;
  const parameters = splitAt(inBrackets(first) ?? [first], ",").map(([parameter]) => parameter);
  const isJson = source.warehouse === "duckdb" && start === 0 && indexOfKey(items, ",") > 0;
  return parameters.every(isName) && !isJson ? [parameters, start + arrow + 1] : undefined;
}

export function mendArguments(mender: Mender, name: string, items: readonly Token[]): Token[] {
  const { source, inner } = mender;
  if (isQuery(source, items)) return inner(items);
  if (name === "over") return inner(withMarkedExclusion(source, items));
  if (source.warehouse === "duckdb" && name !== "group" && hasPhrase(items, 0, "order by"))
    throw unsupported(`\`order by\` as the argument of \`${name}\``, items[0]?.at);
  const grouping = source.warehouse === "bigquery" && items.find((_, index) => hasPhrase(items, index, "group by"));
  if (grouping) throw unsupported("`group by` inside an aggregate", grouping.at);
  const having = indexOfKey(items, "having");
  if (having >= 0 && items.some(({ key }, index) => index > having && (key === "order" || key === "limit")))
    throw unsupported("`having` beside `order by` or `limit` in an aggregate", items[having]?.at);
  const args: Token[] = [];
  for (let index = 0, token = items[0]; token; token = items[index]) {
    const lambda = index === 0 || keyAt(items, index - 1) === "," ? lambdaAt(mender, name, items, index) : undefined;
    if (!lambda) {
      args.push(token);
      index++;
      continue;
    }
    const [names, start] = lambda;
    const comma = indexOfKey(items, ",", start);
    const { at } = token;
    index = comma < 0 ? items.length : comma;
    const parameters = names.map((parameter) => stored(source, parameter));
    args.push(
      ...marked(
        { build: ([body = NULL]) => ({ kind: "lambda", parameters, body, at }) },
        [items.slice(start, index)],
        token,
      ),
    );
  }
  return withOwnNullTreatment(mender, inner(args));
}

/** The library would give the `ignore nulls` of `f(g(x) ignore nulls)` to `g`, so a mark ends `g` first. Spark means `g`. */
function withOwnNullTreatment({ source }: Mender, args: Token[]): Token[] {
  const index = args.findIndex(
    ({ key }, position) =>
      (key === "ignore" || key === "respect") &&
      keyAt(args, position + 1) === "nulls" &&
      keyAt(args, position + 2) !== "over",
  );
  const token = args[index];
  if (!token || source.warehouse === "databricks" || keyAt(args, index - 1) !== "(") return args;
  return args.toSpliced(index, 0, group("[", marked({ apply: (operand) => operand }, [], token), token));
}
