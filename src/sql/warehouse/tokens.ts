import { storedIdentifier, type WarehouseName } from "../dialect.ts";
import type { Expression, Frame } from "../tree.ts";

/** A token, or a pair of brackets with the tokens in it. */
export interface Token {
  readonly kind: "word" | "quoted" | "string" | "bytes" | "number" | "parameter" | "symbol" | "group" | "mark";
  /** A symbol, an opening bracket, or a word in lower case where it could be a keyword. Else it is empty. */
  readonly key: string;
  /** A name as written, without its quotes, or a literal's value. */
  readonly value: string;
  readonly at: number;
  readonly end: number;
  readonly items?: readonly Token[] | undefined;
  /** The names of `a.b.c`, once they are one token. */
  readonly path?: readonly Token[] | undefined;
  readonly meaning?: Meaning | undefined;
}

/** What a mark stands for. The library takes it for a name, and reads the arguments after it. */
export interface Meaning {
  readonly build?: (args: Expression[]) => Expression;
  /** For a mark in square brackets, which applies to the operand before them. */
  readonly apply?: (operand: Expression, args: Expression[]) => Expression;
  /** Tokens that the library reads in a call of their own. */
  readonly query?: readonly Token[];
  readonly expression?: readonly Token[];
  readonly lateral?: boolean;
  /** The `n` of Redshift's `x at n`, which the library gets as `x (n)`. */
  readonly isPosition?: boolean;
  /** What a window's frame leaves out. The library gets it as the first key of `partition by`. */
  readonly exclude?: Frame["exclude"];
  /** That of the table which the token names. */
  readonly sample?: Sample;
  /** An operator that the library lacks. */
  readonly operator?: string;
  /** Its argument is a piece of the chain of operators around it. */
  readonly isPiece?: boolean;
}

export interface Sample {
  readonly method: "rows" | "percent";
  readonly size: Token;
}

export interface Source {
  readonly warehouse: WarehouseName;
  readonly sql: string;
}

/** What was read from a list of tokens, and the index after it. */
export type Read<T> = readonly [value: T, next: number];

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const keyAt = (tokens: readonly Token[], index: number): string => tokens[index]?.key ?? "";

export const isName = (token: Token | undefined): token is Token & { kind: "word" | "quoted" } =>
  token?.kind === "word" || token?.kind === "quoted";

/** Also for a word that cannot be a keyword where it stands. */
export const wordOf = (token: Token | undefined): string => (token?.kind === "word" ? token.value.toLowerCase() : "");

export const stored = (source: Source, token: Token): string =>
  storedIdentifier(source.warehouse, token.value, token.kind !== "word");

/** The tokens in round brackets, if the token is a pair of them. */
export const inBrackets = (token: Token | undefined): readonly Token[] | undefined =>
  token?.key === "(" ? token.items : undefined;

export function hasPhrase(tokens: readonly Token[], index: number, phrase: string): boolean {
  const wordAt = (offset: number): string => keyAt(tokens, index + offset) || wordOf(tokens[index + offset]);
  return phrase.startsWith(wordAt(0)) && phrase.split(" ").every((word, offset) => wordAt(offset) === word);
}

export const indexOfKey = (tokens: readonly Token[], key: string, from = 0): number =>
  tokens.findIndex((token, index) => index >= from && token.key === key);

export function splitAt(tokens: readonly Token[], separator: string): Token[][] {
  const parts: Token[][] = tokens.length > 0 ? [[]] : [];
  for (const token of tokens) {
    if (token.key === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** A keyword or symbol that is not in the SQL. Errors about it point at `place`. */
export const keyword = (key: string, { at, end }: Token): Token => ({ kind: "symbol", key, value: key, at, end });

export const group = (key: "(" | "[", items: readonly Token[], place: Token): Token => ({
  ...keyword(key, place),
  kind: "group",
  items,
});

export const mark = (meaning: Meaning, place: Token): Token => ({ ...keyword("", place), kind: "mark", meaning });

export const text = (value: string, place: Token): Token => ({ ...keyword("", place), kind: "string", value });

export const joined = (parts: readonly (readonly Token[])[], place: Token): Token[] =>
  parts.flatMap((part, index) => (index === 0 ? part : [keyword(",", part[0] ?? place), ...part]));

/** A mark with arguments, or without brackets when it has none. */
export function marked(meaning: Meaning, args: readonly (readonly Token[])[], place: Token): Token[] {
  if (args.length === 0) return [mark(meaning, place)];
  return [mark(meaning, place), group("(", joined(args, place), place)];
}

/** `a.b.c`. Snowflake's `a..c` leaves out the schema `public`. */
export function readPath(tokens: readonly Token[], start: number): Read<Token[]> {
  const first = tokens[start];
  if (!isName(first)) return [[], start];
  const path: Token[] = [first];
  let next = start + 1;
  while (keyAt(tokens, next) === ".") {
    const skipsSchema = keyAt(tokens, next + 1) === ".";
    const part = tokens[next + (skipsSchema ? 2 : 1)];
    if (!isName(part)) break;
    if (skipsSchema) path.push({ ...part, kind: "word", value: "public" });
    path.push(part);
    next += skipsSchema ? 3 : 2;
  }
  return [path, next];
}
