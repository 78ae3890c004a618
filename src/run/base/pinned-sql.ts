import type { ScanToken } from "libpg-query";
import { CLOCKS, UUID_MAKERS } from "../../findings/noise/sources.ts";
import { scanSql } from "../../sql/postgres/library.ts";

/** Has a function for each clock and maker of UUIDs, which is handed the real one's value. */
export const PINS = "dbt_gate_pins";

const KEYWORD_CLOCKS = ["current_timestamp", "current_date", "current_time", "localtimestamp", "localtime"];
/** Chance that no seed reaches. */
const UNSEEDED = ["gen_random_bytes", "gen_salt", "tablesample"];
const MAKES_ROWS = [
  "insert",
  "update",
  "delete",
  "merge",
  "select",
  "with",
  "do",
  "call",
  "create",
  "alter",
  "refresh",
];
/** Enough to name a statement's target, as in `insert into raw . orders`. */
const SUBJECT_TOKENS = 5;

export interface PinnedStatement {
  /** With the white space and comments before it, so that all of them together have the lines of the original. */
  readonly sql: string;
  /** How it begins, if it may make rows. An edit to the rest leaves this the same. */
  readonly subject: string | undefined;
  readonly unseeded: readonly string[];
}

/** A quick look that spares the scanner. It errs towards yes. */
export function mayDiffer(sql: string): boolean {
  const text = sql.toLowerCase();
  return ["random", ...CLOCKS.keys(), ...UUID_MAKERS, ...UNSEEDED].some((word) => text.includes(word));
}

const wordsOf = (tokens: readonly ScanToken[]): string[] => tokens.map(({ text }) => text.toLowerCase());

async function tokensOf(sql: string): Promise<ScanToken[]> {
  // What does not scan goes to Postgres as it is, for the error.
  const tokens = sql.trim() === "" ? [] : await scanSql(sql).catch(() => []);
  return tokens.filter(({ tokenName }) => !tokenName.endsWith("COMMENT"));
}

/** The first and last token of the call whose name is at `index`, if that is a clock or makes a UUID. */
function callAt(words: readonly string[], index: number): [number, number] | undefined {
  const name = words[index] ?? "";
  if (!CLOCKS.has(name) && !UUID_MAKERS.includes(name)) return undefined;
  const first = words[index - 1] === "." ? index - 2 : index;
  if (["as", "function", "exists"].includes(words[first - 1] ?? "")) return undefined;
  if (KEYWORD_CLOCKS.includes(name))
    return first === index ? [first, words[index + 1] === "(" ? index + 3 : index] : undefined;
  const isUsersOwn = first < index && CLOCKS.has(name) && words[first] !== "pg_catalog";
  return words[index + 1] === "(" && words[index + 2] === ")" && !isUsersOwn ? [first, index + 2] : undefined;
}

/** Whether the token is the SQL of a `do` block or function. */
function isBody(words: readonly string[], index: number): boolean {
  const language = words.includes("language") ? words[words.indexOf("language") + 1] : "plpgsql";
  const isInPlace = words[0] === "do" || (words[0] === "create" && words[index - 1] === "as");
  return isInPlace && (language === "sql" || language === "plpgsql");
}

async function pinBody(constant: string): Promise<PinnedStatement> {
  const quote = constant.startsWith("$") ? constant.slice(0, constant.indexOf("$", 1) + 1) : "'";
  const escaped = quote === "'" ? "''" : quote;
  const statements = await pinStatements(constant.slice(quote.length, -quote.length).split(escaped).join(quote));
  const body = statements.map(({ sql }) => sql).join("");
  return {
    sql: quote + body.split(quote).join(escaped) + quote,
    subject: undefined,
    unseeded: statements.flatMap(({ unseeded }) => unseeded),
  };
}

/** `from` and `to` are the statement's bounds in `bytes`. */
async function pinStatement(
  bytes: Buffer,
  tokens: readonly ScanToken[],
  from: number,
  to: number,
): Promise<PinnedStatement> {
  const words = wordsOf(tokens);
  const unseeded = words.includes("repeatable") ? [] : words.filter((word) => UNSEEDED.includes(word));
  let [sql, done] = ["", from];
  const replace = (start: number, end: number, text: string): void => {
    sql += bytes.toString("utf8", done, start) + text;
    done = end;
  };
  for (const [index, { start, end, text }] of tokens.entries()) {
    const [first, last] = callAt(words, index)?.map((place) => tokens[place]) ?? [];
    if (first && last) {
      replace(first.start, last.end, ` ${PINS}.${words[index]}(${bytes.toString("utf8", first.start, last.end)})`);
    } else if (
      text.length > 2 &&
      ["$", "'"].includes(text[0] ?? "") &&
      text.at(-1) === text[0] &&
      isBody(words, index)
    ) {
      const body = await pinBody(bytes.toString("utf8", start, end));
      replace(start, end, body.sql);
      unseeded.push(...body.unseeded);
    }
  }
  replace(to, to, "");
  const subject = MAKES_ROWS.includes(words[0] ?? "") ? words.slice(0, SUBJECT_TOKENS).join(" ") : undefined;
  return { sql, subject, unseeded };
}

/** The SQL's statements, with each clock and new UUID passed through its function in `PINS`. */
export async function pinStatements(sql: string): Promise<PinnedStatement[]> {
  const bytes = Buffer.from(sql);
  const statements: PinnedStatement[] = [];
  let tokens: ScanToken[] = [];
  let [from, depth] = [0, 0];
  for (const token of await tokensOf(sql)) {
    const word = token.text.toLowerCase();
    // A rule's actions and a `begin atomic` body have semicolons of their own.
    if (word === "(" || word === "case" || (word === "atomic" && tokens.at(-1)?.text.toLowerCase() === "begin"))
      depth++;
    else if (word === ")" || word === "end") depth = Math.max(0, depth - 1);
    tokens.push(token);
    if (word !== ";" || depth > 0) continue;
    statements.push(await pinStatement(bytes, tokens, from, token.end));
    [tokens, from] = [[], token.end];
  }
  return [...statements, await pinStatement(bytes, tokens, from, bytes.length)];
}
