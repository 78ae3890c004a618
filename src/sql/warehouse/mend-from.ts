import { endsOperand } from "./keywords.ts";
import { tokenize } from "./lexer.ts";
import { mendTableSample } from "./mend-samples.ts";
import type { Mend, Mender } from "./mender.ts";
import { isQuery, joinDashes, splitAlias } from "./outline.ts";
import { unsupported } from "./refusal.ts";
import {
  group,
  hasPhrase,
  inBrackets,
  indexOfKey,
  isName,
  joined,
  keyAt,
  keyword,
  mark,
  marked,
  readPath,
  type Source,
  splitAt,
  type Token,
  wordOf,
} from "./tokens.ts";

/** Phrases in `from` and after it that the tree has no place for. */
const UNSUPPORTED: readonly (readonly [phrase: string, construct: string])[] = [
  ["connect by", "`connect by`"],
  ["start with", "`connect by`"],
  ["match_recognize (", "`match_recognize`"],
  ["for system_time", "Time travel"],
  ["for system time", "Time travel"],
  ["version as of", "Time travel"],
  ["timestamp as of", "Time travel"],
  ["at (", "Time travel"],
  ["before (", "Time travel"],
  ["changes (", "`changes`"],
  ["positional join", "`positional join`"],
  ["for update", "`for update`"],
];

/** The name in Snowflake's and Databricks's `identifier('a.b')` or `table('a.b')`. */
export function identifierIn(source: Source, tokens: readonly Token[], index: number): Token | undefined {
  const [name, items] = [tokens[index], inBrackets(tokens[index + 1])];
  const key = wordOf(name);
  if (!name || !items || (key !== "identifier" && key !== "table")) return undefined;
  if (source.warehouse !== "snowflake" && source.warehouse !== "databricks") return undefined;
  const [value] = items;
  if (value?.kind !== "string" || items.length > 1) {
    if (key === "table") return undefined;
    throw unsupported("`identifier` with anything but a string", name.at);
  }
  const inner = tokenize({ ...source, sql: value.value });
  const [parts, end] = readPath(inner, 0);
  if (end === 0 || end < inner.length)
    throw unsupported(`The name ${JSON.stringify(value.value)} in \`${key}\``, value.at);
  const path = parts.map((part) => ({ ...part, key: "", at: value.at, end: value.end }));
  return { ...name, key: "", path };
}

const subquery = (query: readonly Token[], lateral: boolean, place: Token): Token => mark({ query, lateral }, place);

/** Redshift's `unpivot t.details as value at key` is a table function with those two columns. */
function mendObjectRows({ tokens, out, inner }: Mender, token: Token, index: number): number {
  const as = indexOfKey(tokens, "as", index);
  const [value, key] = [tokens[as + 1], keyAt(tokens, as + 2) === "at" ? tokens[as + 3] : undefined];
  if (as < 0 || !isName(value) || !isName(key)) throw unsupported("This form of `unpivot`", token.at);
  const name = (own: string): Token => ({ ...token, key: "", value: own });
  const columns = [value, key].map((own) => [{ ...own, key: "" }]);
  out.push(name("object rows"), group("(", inner(tokens.slice(index + 1, as)), token));
  out.push(name(`_unpivot_${index}`), group("(", joined(columns, token), token));
  return as + 4;
}

/** What stands where a table is expected. `mendJoins` is for the inside of brackets. */
export function mendTable(
  mender: Mender,
  token: Token,
  index: number,
  mendJoins: (tokens: readonly Token[]) => readonly Token[],
): number | undefined {
  const { source, tokens, out, inner } = mender;
  const add = (next: number, ...added: Token[]): number => {
    out.push(...added);
    return next;
  };
  const [items, following] = [inBrackets(token), inBrackets(tokens[index + 1])];
  const named = identifierIn(source, tokens, index);
  if (named) return add(index + 2, named);
  if (items && isQuery(source, items))
    return add(index + 1, subquery(items, keyAt(tokens, index - 1) === "lateral", token));
  if (items) return add(index + 1, { ...token, items: mendJoins(items) });
  if (token.key === "lateral") return index + 1;
  // It only changes when a dynamic table is refreshed.
  if (token.key === "dynamic_table_refresh_boundary" && following) return add(index + 2, ...mendJoins(following));
  if (token.key === "table" && following && !isQuery(source, following) && indexOfKey(following, "over") >= 0)
    throw unsupported("A table function with `over`", token.at);
  const isQuotedName =
    token.kind === "string" &&
    source.warehouse === "duckdb" &&
    !token.value.includes(".") &&
    !token.value.includes("/");
  if (isQuotedName) return add(index + 1, { ...token, kind: "quoted", path: [{ ...token, kind: "quoted" }] });
  if (token.key === "table" && following)
    return add(index + 2, ...(isQuery(source, following) ? [subquery(following, false, token)] : mendJoins(following)));
  if (token.key === "values" && isQuery(source, tokens.slice(index, index + 2))) {
    let end = index + 2;
    while (
      keyAt(tokens, end) === "," &&
      (following ? keyAt(tokens, end + 1) === "(" : tokens[end + 1]?.kind !== "word")
    )
      end += 2;
    return add(end, subquery(tokens.slice(index, end), false, token));
  }
  if (token.kind === "string" || token.key === "@") throw unsupported("Reading from a file or a stage", token.at);
  if (token.key === "unpivot" && source.warehouse === "redshift") return mendObjectRows(mender, token, index);
  if (wordOf(token) === "semantic_view" && following) throw unsupported("`semantic_view`", token.at);
  if (token.key === "unnest" && following) return undefined;
  const [first, afterFirst] = joinDashes(source, tokens, index);
  if (!isName(first) || !endsOperand(first)) return undefined;
  const [path, length] = readPath([first, ...tokens.slice(afterFirst, afterFirst + 20)], 0);
  const next = afterFirst + length - 1;
  if (keyAt(tokens, next) === "@") throw unsupported("Time travel", token.at);
  if (keyAt(tokens, next) === "[" || keyAt(tokens, next) === ":")
    throw unsupported("A path with a subscript in `from`", token.at);
  const args = inBrackets(tokens[next]);
  if (args?.some((arg, position) => (arg.key === "table" || arg.key === "model") && isName(args[position + 1])))
    throw unsupported(`The table function \`${path.map((part) => part.value).join(".")}\``, token.at);
  const offset = [0, 1, 2].find((length) => hasPhrase(tokens, next + length, "with offset"));
  const last = path.at(-1);
  // BigQuery's `t.items with offset` is `unnest(t.items) items with offset`.
  if (offset !== undefined && last && !args && (offset < 2 || keyAt(tokens, next) === "as")) {
    const unnest = [
      { ...keyword("unnest", token), kind: "word" as const },
      group("(", [{ ...first, key: "", path }], token),
    ];
    return add(next, ...unnest, ...(offset === 0 ? [{ ...last, key: "" }] : []));
  }
  out.push({ ...first, key: "", path });
  return args ? add(next + 1, group("(", inner(args), token)) : next;
}

/** The library gives the name of a pivot's aggregate no span, so each becomes the argument of a mark. */
function mendPivot({ inner }: Mender, items: readonly Token[], place: Token): Token {
  const end = Math.max(0, indexOfKey(items, "for"));
  const values = items[indexOfKey(items, "in", end) + 1]?.items ?? [];
  if (keyAt(values, 0) === "any") throw unsupported("A `pivot` whose columns depend on the data", place.at);
  if (items.some((_, index) => hasPhrase(items, index, "group by")))
    throw unsupported("`group by` inside the brackets of `pivot`", place.at);
  if (items.filter(({ key }, index) => key === "in" && index > end).length > 1)
    throw unsupported("A `pivot` on several lists", place.at);
  const aggregates = splitAt(items.slice(0, end), ",").map((item) => {
    const [aggregate, alias] = item.length === 3 && isName(item[2]) ? [item.slice(0, 2), item[2]] : splitAlias(item);
    return [...marked({}, [inner(aggregate)], place), ...(alias ? [keyword("as", alias), { ...alias, key: "" }] : [])];
  });
  return group("(", [...joined(aggregates, place), ...inner(items.slice(end))], place);
}

/** The words between tables. */
export const mendJoin: Mend = (mender, token, index) => {
  const { source, tokens, out } = mender;
  const pivot = token.key === "pivot" ? inBrackets(tokens[index + 1]) : undefined;
  if (pivot) {
    out.push(token, mendPivot(mender, pivot, token));
    return index + 2;
  }
  if (token.key === "" || token.kind !== "word") return undefined;
  const keys = token.key === "using" && source.warehouse === "snowflake" ? inBrackets(tokens[index + 1]) : undefined;
  if (keys?.some(({ key }) => key === ".")) {
    // Snowflake passes over a table's name before a key.
    const names = splitAt(keys, ",").map((path) => path.slice(-1));
    out.push(token, group("(", joined(names, token), token));
    return index + 2;
  }
  // Spark's `f(x) as (a, b)` has no name for the table.
  if (
    token.key === "as" &&
    source.warehouse === "databricks" &&
    out.at(-1)?.key === "(" &&
    keyAt(tokens, index + 1) === "("
  ) {
    out.push(token, { ...token, key: "", value: `_table_${index}` });
    return index + 1;
  }
  const afterSample = endsOperand(out.at(-1)) ? mendTableSample(mender, token, index) : undefined;
  if (afterSample !== undefined) return afterSample;
  const refused =
    endsOperand(out.at(-1)) &&
    UNSUPPORTED.find(([phrase]) => phrase.startsWith(token.key) && hasPhrase(tokens, index, phrase));
  if (refused) throw unsupported(refused[1], token.at);
  // Spark's `cross join` may have a condition, and a plain `join` may have none.
  if (source.warehouse === "databricks" && hasPhrase(tokens, index, "cross join")) return index + 1;
  if (hasPhrase(tokens, index, "directed join")) return index + 1;
  const isDuckDbAsof = source.warehouse === "duckdb" && token.key === "asof";
  const isPosition =
    source.warehouse === "redshift" &&
    token.key === "at" &&
    isName(tokens[index + 1]) &&
    // Before a path has its alias, `at` is that alias.
    (out.at(-2)?.key === "as" || (out.at(-2)?.path?.length ?? 0) > 1) &&
    !hasPhrase(tokens, index, "at time zone");
  const position = isPosition ? tokens[index + 1] : undefined;
  if (position) {
    out.push(group("(", [{ ...position, key: "", meaning: { isPosition } }], token));
    return index + 2;
  }
  if (!isDuckDbAsof) return undefined;
  // The library's `asof` is Snowflake's. Its `global` may stand before any join, and means nothing else to us.
  out.push(keyword("global", token));
  return index + 1;
};
