// Rewrites a warehouse's tokens into the SQL that the library's generic dialect reads. Every token keeps its offset.
import { endsOperand, isKeyword, RESERVED } from "./keywords.ts";
import { mendCast, mendDot, mendJsonPath, mendStar, mendSubscript } from "./mend-access.ts";
import { mendArguments, mendSpecialCall } from "./mend-calls.ts";
import { identifierIn, mendJoin, mendTable } from "./mend-from.ts";
import {
  mendArray,
  mendBraces,
  mendInterval,
  mendList,
  mendMap,
  mendStruct,
  mendTypedLiteral,
} from "./mend-literals.ts";
import { withJoinsBracketed } from "./mend-nested-joins.ts";
import { inPieces, mendOperator } from "./mend-operators.ts";
import { mendUsingSample } from "./mend-samples.ts";
import { withMarkedExclusion } from "./mend-windows.ts";
import type { Mend, Mender } from "./mender.ts";
import { callOf, columnOf } from "./nodes.ts";
import { endOfCase, isQuery, startsClause } from "./outline.ts";
import { OUTER_SIGN } from "./read-outer-signs.ts";
import { endsEarly, syntaxError, unsupported } from "./refusal.ts";
import {
  group,
  hasPhrase,
  inBrackets,
  isName,
  keyAt,
  keyword,
  mark,
  readPath,
  type Source,
  type Token,
} from "./tokens.ts";

/** Deeper expressions go to the library in a call of their own, as it refuses more than a few dozen levels. */
const DEEPEST = 10;
const SCHEMAS = ["main", "pg_catalog", "system"];

const mendGroup: Mend = (mender, token, index) => {
  const { source, out, inner } = mender;
  if (token.key === "{") out.push(...mendBraces(mender, token));
  else if (token.key === "[")
    out.push(...(endsOperand(out.at(-1)) ? [mendSubscript(mender, token)] : mendList(mender, token)));
  else out.push({ ...token, items: inner(withMarkedExclusion(source, token.items ?? [])) });
  return index + 1;
};

/** `nth_value(…) from first`. */
const mendFromFirst: Mend = ({ tokens }, token, index) => {
  if (keyAt(tokens, index - 2) !== "nth_value" || !["over", "ignore", "respect"].includes(keyAt(tokens, index + 2)))
    return undefined;
  if (keyAt(tokens, index + 1) === "last") throw unsupported("`nth_value … from last`", token.at);
  return index + 2;
};

/** DuckDB may leave out the `where`. */
const mendFilter: Mend = ({ tokens, out, inner }, token, index) => {
  const items = inBrackets(tokens[index + 1]);
  if (!items || out.at(-1)?.key !== "(" || keyAt(items, 0) === "where") return undefined;
  out.push(token, group("(", [keyword("where", token), ...inner(items)], token));
  return index + 2;
};

/** Redshift's `approximate count(distinct x)` is exact here. */
const mendApproximate: Mend = ({ tokens }, _, index) =>
  isName(tokens[index + 1]) && keyAt(tokens, index + 1) !== "from" && keyAt(tokens, index + 2) === "("
    ? index + 1
    : undefined;

const mendOrderByAll: Mend = ({ tokens, out }, token, index) => {
  if (!hasPhrase(tokens, index - 2, "order by all")) return undefined;
  out.push(mark({ build: () => ({ kind: "star", qualifier: [], at: token.at }) }, token));
  return index + 1;
};

const BY_KEY = new Map<string, Mend>(
  Object.entries({
    "(": mendGroup,
    "[": mendGroup,
    "{": mendGroup,
    "::": mendCast,
    "?::": mendCast,
    ":": mendJsonPath,
    ".": mendDot,
    "*": mendStar,
    interval: mendInterval,
    struct: mendStruct,
    array: mendArray,
    map: mendMap,
    from: mendFromFirst,
    filter: mendFilter,
    all: mendOrderByAll,
    approximate: mendApproximate,
  }),
);

/** A name, with its qualifiers and its arguments. */
const mendName: Mend = (mender, token, index) => {
  const { source, tokens, out } = mender;
  if (!isName(token)) return undefined;
  const named = token.key === "identifier" ? identifierIn(source, tokens, index) : undefined;
  const [path, next] = named?.path ? [named.path, index + 2] : readPath(tokens, index);
  const brackets = tokens[next];
  const items = inBrackets(brackets);
  if (items?.length === 1 && keyAt(items, 0) === "+") {
    out.push(mark({ build: () => callOf(OUTER_SIGN, [columnOf(source, path)], token.at) }, token));
    return next + 1;
  }
  const isOperator =
    (token.key === "like" || token.key === "ilike") &&
    (endsOperand(out.at(-1)) || (out.at(-1)?.key === "not" && endsOperand(out.at(-2))));
  const special = items && !isOperator ? mendSpecialCall(mender, token, items) : undefined;
  if (special) {
    out.push(...special);
    return next + 1;
  }
  if (RESERVED.has(token.key)) return undefined;
  const isMethod =
    items &&
    source.warehouse === "duckdb" &&
    path.length > 1 &&
    !SCHEMAS.includes(path.at(-2)?.value.toLowerCase() ?? "");
  if (isMethod) {
    out.push({ ...token, path: path.slice(0, -1) });
    return next - 2;
  }
  out.push(path.length > 1 || named ? { ...token, key: "", path } : token);
  if (!items || !brackets) return next;
  out.push({ ...brackets, items: mendArguments(mender, path.at(-1)?.value.toLowerCase() ?? "", items) });
  return next + 1;
};

/** Whether a comma may stand before the clause at `index`, or before the end. */
function allowsTrailingComma({ warehouse }: Source, clause: string): boolean {
  if (warehouse === "snowflake") return clause === "select" || clause === "from";
  return warehouse === "duckdb" || (clause === "select" && warehouse === "bigquery");
}

function mendTokens(source: Source, written: readonly Token[], depth: number, start: "" | "from"): readonly Token[] {
  const tokens = withJoinsBracketed(source, written);
  const out: Token[] = [];
  let cases = 0;
  const inner = (items: readonly Token[]): Token[] => {
    const [first] = items;
    if (first && isQuery(source, items)) return [mark({ query: items }, first)];
    return [...mendTokens(source, items, depth + cases + 1, "")];
  };
  const mender: Mender = { source, tokens, out, inner };
  const mendJoins = (items: readonly Token[]): readonly Token[] => mendTokens(source, items, depth + 1, "from");
  let clause: string = start;

  const lift: Mend = (_, token, index) => {
    if (depth + cases < DEEPEST || endsOperand(out.at(-1)) || out.at(-1)?.key === "in") return undefined;
    const isCall =
      isName(token) && !isKeyword(tokens, index) && keyAt(tokens, index + 1) === "(" && !isName(tokens[index + 2]);
    const isBracketed =
      token.key === "(" && !token.items?.some((item) => item.key === ",") && keyAt(tokens, index + 1) !== "->";
    const end = token.key === "case" ? endOfCase(tokens, index) : isCall ? index + 1 : isBracketed ? index : -1;
    if (end < 0 || ["any", "all", "some"].includes(token.key)) return undefined;
    out.push(mark({ expression: tokens.slice(index, end + 1) }, token));
    return end + 1;
  };

  const mendComma: Mend = (_, token, index) => {
    if (token.key !== "," || (index < tokens.length - 1 && !startsClause(tokens, index + 1))) return undefined;
    if (allowsTrailingComma(source, clause) && endsOperand(out.at(-1))) return index + 1;
    const next = tokens[index + 1];
    throw next ? syntaxError(source, next, "remove the comma before it") : endsEarly(source, token);
  };

  const mendAt: Mend = (_, token, index) => {
    if (token.kind === "symbol" && token.key === ";") throw syntaxError(source, token);
    if (clause === "from") {
      const before = out.at(-1)?.key;
      const isTable =
        before === undefined ||
        before === "join" ||
        (before === "from" && startsClause(out, out.length - 1)) ||
        before === ",";
      const next = isTable ? mendTable(mender, token, index, mendJoins) : mendJoin(mender, token, index);
      if (next !== undefined) return next;
    }
    const lacksTableAlias = clause === "lateral view" && token.key === "as" && out.at(-1)?.key === "(";
    if (lacksTableAlias) out.push({ ...token, key: "", value: `_view_${index}` });
    if (clause !== "" && hasPhrase(tokens, index, "connect by")) throw unsupported("`connect by`", token.at);
    return (
      mendUsingSample(mender, token, index) ??
      lift(mender, token, index) ??
      mendComma(mender, token, index) ??
      BY_KEY.get(token.key)?.(mender, token, index) ??
      mendOperator(mender, token, index) ??
      mendTypedLiteral(mender, token, index) ??
      mendName(mender, token, index)
    );
  };

  for (let index = 0, token = tokens[0]; token; token = tokens[index]) {
    const next = mendAt(mender, token, index);
    if (next === undefined) out.push(token);
    if (out.at(-1) === token) {
      if (depth === 0 && startsClause(tokens, index)) clause = token.key;
      if (token.key === "case") cases++;
      if (token.key === "end" && cases > 0) cases--;
      // The names after Spark's `lateral view f(x) t as` are no tables.
      if (token.key === "view" && keyAt(tokens, index - 1) === "lateral") clause = "lateral view";
    }
    index = next ?? index + 1;
  }
  return inPieces(out);
}

/** The tokens of one `select`, without `with`, set operators or `limit`. */
export const mend = (source: Source, tokens: readonly Token[]): readonly Token[] => mendTokens(source, tokens, 0, "");
