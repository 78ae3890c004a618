import { group, keyAt, type Source, type Token } from "./tokens.ts";

/** Whether the `join` at `index` can take a condition. Spark's `cross join` can. */
function takesCondition({ warehouse }: Source, tokens: readonly Token[], index: number): boolean {
  const isNatural = [1, 2, 3].some((back) => keyAt(tokens, index - back) === "natural");
  return !isNatural && (keyAt(tokens, index - 1) !== "cross" || warehouse === "databricks");
}

/** `a join b join c on x on y` is `a join (b join c on x) on y`, and the library reads only the second. */
export function withJoinsBracketed(source: Source, tokens: readonly Token[]): readonly Token[] {
  if (tokens.filter(({ key }) => key === "join").length < 2) return tokens;
  const out: Token[] = [];
  /** Where the right side starts of each join that still lacks its condition. */
  const open: number[] = [];
  for (const [index, token] of tokens.entries()) {
    const isCondition = token.key === "on" || (token.key === "using" && keyAt(tokens, index + 1) === "(");
    const start = isCondition ? open.pop() : undefined;
    const right = start === undefined ? [] : out.slice(start);
    if (right[0] && right.some(({ key }) => key === "join"))
      out.splice(-right.length, right.length, group("(", right, right[0]));
    out.push(token);
    if (token.key === "," || token.key === "where") open.length = 0;
    if (token.key === "join" && takesCondition(source, tokens, index)) open.push(out.length);
  }
  return out;
}
