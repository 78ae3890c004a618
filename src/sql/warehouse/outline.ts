// Where a query's parts begin and end, as far as its tokens tell.
import { endsOperand, RESERVED, startsOperand } from "./keywords.ts";
import { hasPhrase, inBrackets, isName, keyAt, type Read, type Source, type Token, wordOf, wordSet } from "./tokens.ts";

const SET_OPERATORS = wordSet("union intersect except minus");
const AFTER_SET_OPERATOR = wordSet("all distinct select with values from by");
const AFTER_OPERAND = wordSet("order limit offset fetch full left inner outer");
const CLAUSES = wordSet("from where having qualify select");

export function isQuery(source: Source, tokens: readonly Token[]): boolean {
  const [first, second] = [keyAt(tokens, 0), keyAt(tokens, 1)];
  if (first === "select" || first === "with") return first === "select" || second !== "(";
  if (first === "values") return second === "(" || (source.warehouse === "databricks" && startsOperand(tokens[1]));
  if (first === "from") return source.warehouse !== "snowflake" && source.warehouse !== "redshift";
  if (first === "pivot" || first === "unpivot") return source.warehouse === "duckdb" && startsOperand(tokens[1]);
  const inner = inBrackets(tokens[0]);
  const goesOn =
    SET_OPERATORS.has(second) || (AFTER_OPERAND.has(second) && !tokens.some((token) => token.key === "join"));
  return inner !== undefined && (tokens.length === 1 || goesOn) && isQuery(source, inner);
}

export function isSetOperator(source: Source, tokens: readonly Token[], index: number): boolean {
  const key = keyAt(tokens, index);
  if (!SET_OPERATORS.has(key)) return false;
  if (RESERVED.has(key)) return true;
  const inner = inBrackets(tokens[index + 1]);
  return inner
    ? isQuery(source, inner)
    : AFTER_SET_OPERATOR.has(keyAt(tokens, index + 1)) && keyAt(tokens, index - 1) !== ",";
}

/** Whether `limit`, `offset` or `fetch` starts here. All three can also name a column. */
export function startsLimit(tokens: readonly Token[], index: number): boolean {
  const [key, before, after] = [keyAt(tokens, index), tokens[index - 1], tokens[index + 1]];
  if (key === "fetch") return after?.kind === "number" || after?.key === "first" || after?.key === "next";
  if (key !== "limit" && key !== "offset") return false;
  const followsClause = index === 0 || endsOperand(before) || before?.key === "all" || before?.key === "*";
  return followsClause && startsOperand(after) && (key === "limit" || after?.kind !== "word" || after.key === "null");
}

/** Whether a clause of `select` starts here, from `from` to `order by`. */
export function startsClause(tokens: readonly Token[], index: number): boolean {
  const key = keyAt(tokens, index);
  if (key === "from")
    return !hasPhrase(tokens, index - 2, "is distinct") && !hasPhrase(tokens, index - 2, "not distinct");
  if (key === "group" || key === "order") return keyAt(tokens, index + 1) === "by";
  return CLAUSES.has(key) || (key === "window" && keyAt(tokens, index + 2) === "as");
}

/** Where the next clause starts, or else the end. */
export function indexOfClause(tokens: readonly Token[], from: number): number {
  let index = from;
  while (index < tokens.length && !startsClause(tokens, index)) index++;
  return index;
}

/** The index of the `end` of the `case` at `start`, or -1. */
export function endOfCase(tokens: readonly Token[], start: number): number {
  for (let index = start, depth = 0; index < tokens.length; index++) {
    if (keyAt(tokens, index) === "case") depth++;
    else if (keyAt(tokens, index) === "end" && endsOperand(tokens[index - 1]) && --depth === 0) return index;
  }
  return -1;
}

/** Takes `as name` off the end of an expression. */
export function splitAlias(tokens: readonly Token[]): [expression: readonly Token[], alias: Token | undefined] {
  const last = tokens.at(-1);
  if (!isName(last)) return [tokens, undefined];
  if (tokens.at(-2)?.key === "as") return [tokens.slice(0, -2), last];
  return [tokens, undefined];
}

/** A table's name. BigQuery's first part may have dashes without quotes. */
export function joinDashes(
  { warehouse, sql }: Source,
  tokens: readonly Token[],
  start: number,
): Read<Token | undefined> {
  const first = tokens[start];
  if (warehouse !== "bigquery" || first?.kind !== "word") return [first, start + 1];
  let [end, next] = [first.end, start + 1];
  for (
    let token = tokens[next];
    token?.at === end && (token.key === "-" || token.kind === "number" || wordOf(token));
    token = tokens[++next]
  )
    end = token.end;
  return [next > start + 1 ? { ...first, key: "", value: sql.slice(first.at, end), end } : first, next];
}
