// A typo must fail a pull request, and valid SQL that we cannot read must not. Such SQL shows itself by a word or a sign
// that our grammar lacks, so a fault with neither near it is the SQL's own.
import { DIALECT_TITLES } from "../dialect.ts";
import { InvalidSql, type SqlProblem, UnsupportedSql } from "../errors.ts";
import { keyAt, type Source, type Token, wordSet } from "./tokens.ts";

/** Words of the warehouses' grammars that we read only in part, or not at all. */
const RARE_WORDS = wordSet(
  `aggregate anonymization any apply asof asymmetric at before both changes cluster collate columns connect connect_by_root contains
  corresponding cycle define differential_privacy directed distribute escape exclude export extend fetch filter final flatten for glob
  graph_table grouping identifier ignore include interval into isnull keep lambda lateral leading limit match match_condition match_recognize
  materialized measures member ml model nocycle normalized notnull nulls of offset only operator ordinality over overflow overlaps pattern
  percent pivot positional prior qualify recursive repeatable replace resample respect sample search semantic_view separator sets similar
  sort stream struct symmetric system_time table tablesample ties top trailing transform try unnest unpivot values variadic window
  within without zone`,
);
const COMMON_SIGNS = wordSet(", . ; = <> != < > <= >= + - * / % || :: ( [");
/** After these a word is a column's name, whatever else it may be. */
const AFTER_NAME = wordSet(", as = <> != < > <= >= :: . from");
const WORDS_BEFORE = 3;
const QUOTE_LENGTH = 40;

function quote({ sql }: Source, from: number, to = sql.length): string {
  const [line = ""] = sql.slice(from, Math.min(to, from + QUOTE_LENGTH)).split("\n");
  return line.trim();
}

export function unsupported(construct: string, at: number | undefined): UnsupportedSql {
  return new UnsupportedSql(`${construct} is not supported.`, at);
}

export function unreadable(source: Source, at: number): UnsupportedSql {
  return unsupported(`The ${DIALECT_TITLES[source.warehouse]} syntax at "${quote(source, at)}"`, at);
}

export function syntaxError(source: Source, token: Token | undefined, advice = ""): InvalidSql {
  const end = token?.kind === "group" ? token.at + 1 : token?.end;
  const place = token ? `at or near "${quote(source, token.at, end)}"` : "at end of input";
  return new InvalidSql(
    `syntax error ${place}${advice && `: ${advice}`}`,
    "42601",
    token?.at ?? source.sql.trimEnd().length,
  );
}

/** For a list of tokens that ends where more must follow. */
export function endsEarly(source: Source, last: Token | undefined): InvalidSql {
  if (!last) return syntaxError(source, undefined);
  return new InvalidSql(
    `syntax error: something is missing after "${quote(source, last.at, last.end)}"`,
    "42601",
    last.at,
  );
}

function isRare(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (!token || token.key === "") return token?.kind === "parameter";
  if (token.kind === "symbol" && !COMMON_SIGNS.has(token.key)) return token.key < "a" || token.key > "{";
  return RARE_WORDS.has(token.key) && !AFTER_NAME.has(keyAt(tokens, index + 1));
}

/** What to say of SQL that stops making sense at `index`, which may be past its last token. */
export function refusal(source: Source, tokens: readonly Token[], index: number): SqlProblem {
  const token = tokens[index];
  for (let near = index; near >= Math.max(0, index - WORDS_BEFORE); near--) {
    if (near < index && keyAt(tokens, near) === ",") break;
    if (isRare(tokens, near)) return unreadable(source, tokens[near]?.at ?? 0);
  }
  return token ? syntaxError(source, token) : endsEarly(source, tokens.at(-1));
}
