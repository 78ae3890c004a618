// The library gets one `select` at a time: a chain of set operations or of nested queries would overflow its stack.

import { NO_CLAUSES } from "../select.ts";
import type { Cte, Expression, Query, SetOperation, Values } from "../tree.ts";
import { RESERVED } from "./keywords.ts";
import { selectAllFrom, wrapped } from "./nodes.ts";
import { isSetOperator, startsLimit } from "./outline.ts";
import { withoutPipes } from "./pipes.ts";
import { readPivotStatement } from "./read-pivot.ts";
import { readExpressions, readOrderBy, readSelect } from "./read-select.ts";
import type { Context } from "./reader.ts";
import { endsEarly, refusal, syntaxError, unsupported } from "./refusal.ts";
import { hasPhrase, inBrackets, isName, keyAt, keyword, type Read, splitAt, stored, type Token } from "./tokens.ts";

type Operator = Pick<SetOperation, "operator" | "all" | "byName" | "at">;
type Limits = Pick<Query, "limit" | "offset" | "withTies">;

const BY_NAME_MODES = new Map<string, SetOperation["byName"]>([
  ["full", "full"],
  ["outer", "full"],
  ["left", "left"],
  ["inner", "inner"],
]);

function readNames(context: Context, tokens: readonly Token[]): string[] {
  return splitAt(tokens, ",").map((part) => {
    const [name] = part;
    if (!isName(name) || part.length > 1) throw refusal(context, part, isName(name) ? 1 : 0);
    return stored(context, name);
  });
}

function readCte(context: Context, tokens: readonly Token[], start: number): Read<Cte> {
  const name = tokens[start];
  if (!isName(name) || RESERVED.has(name.key))
    throw name ? syntaxError(context, name) : endsEarly(context, tokens.at(-1));
  const isOptionalAs = context.warehouse === "databricks" || context.warehouse === "snowflake";
  const columns =
    ["as", "(", "using"].includes(keyAt(tokens, start + 2)) &&
    keyAt(inBrackets(tokens[start + 1]) ?? [], 0) !== "select"
      ? inBrackets(tokens[start + 1])
      : undefined;
  let next = start + (columns ? 2 : 1);
  if (hasPhrase(tokens, next, "using key")) throw unsupported("`using key`", name.at);
  if (keyAt(tokens, next) === "as") next++;
  else if (!isOptionalAs) throw refusal(context, tokens, next);
  if (hasPhrase(tokens, next, "procedure")) throw unsupported("An anonymous procedure", name.at);
  if (hasPhrase(tokens, next, "not materialized")) next++;
  if (keyAt(tokens, next) === "materialized") next++;
  const body = inBrackets(tokens[next]);
  if (!body) throw refusal(context, tokens, next);
  if (body.length === 0) throw syntaxError(context, tokens[next], "the brackets hold no query");
  return [
    {
      name: stored(context, name),
      columns: readNames(context, columns ?? []),
      query: readQuery(context, body),
      at: name.at,
    },
    next + 1,
  ];
}

function readWith(context: Context, tokens: readonly Token[]): Read<Pick<Query, "ctes" | "recursive">> {
  const recursive = keyAt(tokens, 1) === "recursive" && keyAt(tokens, 2) !== "as";
  const ctes: Cte[] = [];
  let next = recursive ? 1 : 0;
  do {
    const isTrailing = ctes.length > 0 && keyAt(tokens, next + 1) === "select";
    if (isTrailing && (context.warehouse === "snowflake" || context.warehouse === "duckdb"))
      return [{ ctes, recursive }, next + 1];
    const [cte, end] = readCte(context, tokens, next + 1);
    ctes.push(cte);
    next = end;
  } while (keyAt(tokens, next) === ",");
  return [{ ctes, recursive }, next];
}

function readValues(context: Context, tokens: readonly Token[], first: Token): Query {
  const hasAlias = tokens.some(
    (token, index) => token.key === "as" || (isName(token) && keyAt(tokens, index - 1) === "("),
  );
  if (hasAlias && (context.warehouse === "databricks" || context.warehouse === "snowflake"))
    return readSelect(context, [keyword("from", first), ...tokens], keyword("from", first));
  if (tokens.length === 1) throw endsEarly(context, first);
  const rows = readExpressions(context, tokens.slice(1)).map((row) => (row.kind === "row" ? row.items : [row]));
  return { kind: "values", ...NO_CLAUSES, rows, at: first.at } satisfies Values;
}

function readOperand(context: Context, tokens: readonly Token[], before: Token | undefined): Query {
  const [first, second] = tokens;
  if (!first) throw endsEarly(context, before);
  const inner = inBrackets(first);
  if (inner && second) throw refusal(context, tokens, 1);
  if (inner) return inner.length > 0 ? readQuery(context, inner) : readOperand(context, inner, first);
  const readsFromFirst =
    context.warehouse === "duckdb" || context.warehouse === "databricks" || context.warehouse === "bigquery";
  if (first.key === "select" || (first.key === "from" && readsFromFirst)) return readSelect(context, tokens, first);
  if (first.key === "values") return readValues(context, tokens, first);
  if (first.key === "with" && before && context.warehouse === "snowflake") return readQuery(context, tokens);
  if (first.key === "table" && isName(second) && tokens.length === 2)
    return selectAllFrom({ kind: "table", name: stored(context, second), at: second.at });
  if ((first.key === "pivot" || first.key === "unpivot") && context.warehouse === "duckdb")
    return readPivotStatement(context, tokens, first);
  if (["summarize", "describe", "show"].includes(first.key))
    throw unsupported(`The \`${first.key}\` statement as a query`, first.at);
  throw refusal(context, tokens, 0);
}

function readOperator(
  context: Context,
  tokens: readonly Token[],
  index: number,
  mode: SetOperation["byName"],
): Read<Operator> {
  const key = keyAt(tokens, index);
  const quantifier = keyAt(tokens, index + 1);
  const isQuantified = quantifier === "all" || quantifier === "distinct";
  if (!isQuantified && context.warehouse === "bigquery")
    throw syntaxError(context, tokens[index], "add `all` or `distinct` after it");
  let next = index + (isQuantified ? 2 : 1);
  const [phrase, usual] =
    (
      [
        ["by name", context.warehouse === "bigquery" ? "strict" : "full"],
        ["strict corresponding", "strict"],
        ["corresponding", "inner"],
      ] as const
    ).find(([words]) => hasPhrase(tokens, next, words)) ?? [];
  next += phrase?.split(" ").length ?? 0;
  if (phrase && ["on", "by"].includes(keyAt(tokens, next)))
    throw unsupported(`\`${phrase}\` with a list of columns`, tokens[next]?.at);
  const operator = key === "union" || key === "intersect" ? key : "except";
  return [
    { operator, all: quantifier === "all", ...(usual && { byName: mode ?? usual }), at: tokens[index]?.at },
    next,
  ];
}

/** Joins the operands from the left, across those operators that pass the test. */
function combine(
  operands: Query[],
  operators: Operator[],
  applies: (operator: Operator) => boolean,
): [Query[], Operator[]] {
  const [queries, rest] = [operands.slice(0, 1), [] as Operator[]];
  let open: (SetOperation & { operands: Query[] }) | undefined;
  for (const [index, operator] of operators.entries()) {
    const right = operands.slice(index + 1, index + 2);
    if (!applies(operator)) {
      rest.push(operator);
      queries.push(...right);
      open = undefined;
    } else if (open?.operator === operator.operator && open.all === operator.all && open.byName === operator.byName)
      open.operands.push(...right);
    else {
      open = { kind: "set-operation", ...NO_CLAUSES, ...operator, operands: [...queries.splice(-1), ...right] };
      queries.push(open);
    }
  }
  return [queries, rest];
}

function readSetOperations(context: Context, tokens: readonly Token[], cuts: readonly number[]): Query | undefined {
  const operands: Query[] = [];
  const operators: Operator[] = [];
  let start = 0;
  for (const cut of cuts) {
    let end = cut;
    while (context.warehouse === "bigquery" && BY_NAME_MODES.has(keyAt(tokens, end - 1))) end--;
    operands.push(readOperand(context, tokens.slice(start, end), tokens[start - 1] ?? tokens[cut]));
    const [operator, next] = readOperator(context, tokens, cut, BY_NAME_MODES.get(keyAt(tokens, end)));
    operators.push(operator);
    start = next;
  }
  operands.push(readOperand(context, tokens.slice(start), tokens[start - 1]));
  const [queries, rest] = combine(operands, operators, ({ operator }) => operator === "intersect");
  return combine(queries, rest, () => true)[0][0];
}

function readLimits(context: Context, tokens: readonly Token[]): Limits {
  const starts = tokens.flatMap((_, index) => (index === 0 || startsLimit(tokens, index) ? [index] : []));
  let limits: Limits = {};
  for (const [position, start] of starts.entries()) {
    const [first, ...rest] = tokens.slice(start, starts[position + 1]);
    if (rest.some(({ key }) => key === "percent") || rest.at(-1)?.key === "%")
      throw unsupported("A limit in percent", first?.at);
    const count = rest.filter(({ key }) => !["first", "next", "row", "rows", "only", "with", "ties"].includes(key));
    const isNone =
      count.length === 1 &&
      (["all", "null"].includes(keyAt(count, 0)) || (count[0]?.kind === "string" && count[0].value === ""));
    if (isNone) continue;
    const value: Expression =
      count.length > 0 ? context.expression(count) : { kind: "literal", type: "number", value: "1" };
    limits = {
      ...limits,
      [first?.key === "offset" ? "offset" : "limit"]: value,
      ...(rest.at(-1)?.key === "ties" && { withTies: true }),
    };
  }
  return limits;
}

/** Spark's `distribute by`, `cluster by` and `sort by` only arrange the rows among partitions. */
const arrangesRows = (context: Context, tokens: readonly Token[], index: number): boolean =>
  context.warehouse === "databricks" &&
  ["distribute", "cluster", "sort"].includes(keyAt(tokens, index)) &&
  keyAt(tokens, index + 1) === "by";

function readBody(context: Context, tokens: readonly Token[], before: Token | undefined): Query {
  const pipe = tokens.find((token) => token.key === "|>" || (token.key === "->>" && context.warehouse === "snowflake"));
  const hasPipes = context.warehouse === "bigquery" || context.warehouse === "databricks";
  if (pipe && hasPipes) return readBody(context, withoutPipes(context, tokens, pipe), before);
  if (pipe) throw unsupported(`The pipe operator \`${pipe.key}\``, pipe.at);
  const cuts = tokens.flatMap((_, index) => (isSetOperator(context, tokens, index) ? [index] : []));
  const find = (test: (index: number) => boolean, end: number): number => {
    for (let index = (cuts.at(-1) ?? 0) + 1; index < end; index++) if (test(index)) return index;
    return end;
  };
  const limit = find((index) => startsLimit(tokens, index), tokens.length);
  const end = find((index) => arrangesRows(context, tokens, index), limit);
  if (end < limit && limit < tokens.length)
    throw unsupported("`limit` after `sort by` or `cluster by`", tokens[end]?.at);
  const isPlain = cuts.length === 0 && ["select", "from"].includes(keyAt(tokens, 0));
  const order = isPlain
    ? end
    : find((index) => keyAt(tokens, index) === "order" && keyAt(tokens, index + 1) === "by", end);
  const body = tokens.slice(0, order);
  const query = (cuts.length > 0 && readSetOperations(context, body, cuts)) || readOperand(context, body, before);
  const sorts = order < end ? tokens[order] : undefined;
  const clauses = {
    ...(sorts && { orderBy: readOrderBy(context, tokens.slice(order, end), sorts) }),
    ...readLimits(context, tokens.slice(limit)),
  };
  const isLimited = query.limit !== undefined || query.offset !== undefined;
  return { ...(isLimited && Object.keys(clauses).length > 0 ? wrapped(query) : query), ...clauses };
}

export function readQuery(context: Context, tokens: readonly Token[]): Query {
  if (keyAt(tokens, 0) !== "with") return readBody(context, tokens, undefined);
  const [clause, next] = readWith(context, tokens);
  const query = readBody(context, tokens.slice(next), tokens[next - 1]);
  return { ...(query.ctes.length > 0 ? wrapped(query) : query), ...clause };
}
