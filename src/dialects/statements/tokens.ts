import type { WarehouseName } from "../../sql/dialect.ts";

export interface Token {
  readonly kind: "word" | "symbol" | "quoted";
  /** A word in lower case, a symbol, or what stands between the quotes. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

interface Rules {
  /** The quotes within which a backslash escapes. */
  readonly escaping: string;
  readonly lineComment?: string;
  readonly nestsComments?: boolean;
}

const RULES: Readonly<Record<WarehouseName, Rules>> = {
  snowflake: { escaping: "'", lineComment: "//" },
  bigquery: { escaping: "'\"`", lineComment: "#" },
  databricks: { escaping: "'\"", nestsComments: true },
  redshift: { escaping: "'", nestsComments: true },
  duckdb: { escaping: "", nestsComments: true },
};

const isWordPart = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57) || code === 95 || code === 36 || code > 127;

function endOfComment(sql: string, start: number, { lineComment = "--", nestsComments }: Rules): number | undefined {
  if (sql.startsWith("--", start) || sql.startsWith(lineComment, start))
    return sql.indexOf("\n", start) + 1 || sql.length;
  if (!sql.startsWith("/*", start)) return undefined;
  let at = start + 2;
  for (let depth = 1; depth > 0 && at < sql.length; ) {
    const change = sql.startsWith("*/", at) ? -1 : Number(nestsComments === true && sql.startsWith("/*", at));
    depth += change;
    at += change === 0 ? 1 : 2;
  }
  return at;
}

function quoteAt(sql: string, start: number, warehouse: WarehouseName): string | undefined {
  const first = sql[start] ?? "";
  if (sql.startsWith("$$", start)) return "$$";
  if (!"'\"`".includes(first)) return undefined;
  return warehouse === "bigquery" && sql.startsWith(first.repeat(3), start) ? first.repeat(3) : first;
}

function quotedToken(sql: string, start: number, quote: string, escapes: boolean): Token {
  const isDoubled = (at: number): boolean => quote.length === 1 && sql.startsWith(quote + quote, at);
  let at = start + quote.length;
  while (at < sql.length && (isDoubled(at) || !sql.startsWith(quote, at)))
    at += isDoubled(at) || (escapes && sql[at] === "\\") ? 2 : 1;
  const value = sql.slice(start + quote.length, at).replaceAll(quote + quote, quote);
  return { kind: "quoted", value, start, end: Math.min(at + quote.length, sql.length) };
}

/** Cuts a warehouse's SQL into tokens, and leaves its comments out. */
export function tokensOf(sql: string, warehouse: WarehouseName, from = 0): Token[] {
  const rules = RULES[warehouse];
  const tokens: Token[] = [];
  for (let start = from; start < sql.length; ) {
    const skipped = sql.charCodeAt(start) <= 32 ? start + 1 : endOfComment(sql, start, rules);
    if (skipped !== undefined) {
      start = skipped;
      continue;
    }
    const quote = quoteAt(sql, start, warehouse);
    const prefix = tokens.at(-1)?.end === start ? tokens.at(-1)?.value : undefined;
    let end = start;
    while (isWordPart(sql.charCodeAt(end))) end++;
    let token: Token;
    if (quote) {
      const isRaw = warehouse === "databricks" && prefix === "r";
      token = quotedToken(sql, start, quote, prefix === "e" || (!isRaw && rules.escaping.includes(quote.charAt(0))));
    } else if (end > start) token = { kind: "word", value: sql.slice(start, end).toLowerCase(), start, end };
    else token = { kind: "symbol", value: sql.charAt(start), start, end: start + 1 };
    tokens.push(token);
    start = token.end;
  }
  return tokens;
}

/** The tokens of each statement. A semicolon within brackets ends none. */
export function statementsIn(tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    const symbol = token.kind === "symbol" ? token.value : "";
    depth += Number(symbol === "(") - Number(symbol === ")");
    if (symbol === ";" && depth <= 0) statements.push([]);
    else statements.at(-1)?.push(token);
  }
  return statements.filter((statement) => statement.length > 0);
}
