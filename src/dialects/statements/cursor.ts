import { storedIdentifier, type WarehouseName } from "../../sql/dialect.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import { quoteIn } from "../../sql/stored-names.ts";
import { tokenize } from "../../sql/warehouse/lexer.ts";
import { inBrackets, type Token, wordOf } from "../../sql/warehouse/tokens.ts";
import { Text } from "./text.ts";

/** A column's, table's or function's name. */
export interface Name {
  readonly text: Text;
  /** Its last part, as Postgres stores it. */
  readonly stored: string;
  /** Its last part as written, which qualifies a table's columns. */
  readonly last: Text;
}

const GENERIC_TYPES = ["array", "struct", "map"];
const QUERY_STARTS = ["select", "with", "values", "from", "pivot", "unpivot", "table"];

function startsQuery(token: Token | undefined): boolean {
  return token?.key === "(" ? startsQuery(token.items?.[0]) : QUERY_STARTS.includes(wordOf(token));
}

const wordsOf = (tokens: readonly Token[]): string[] =>
  tokens.flatMap((token) => [wordOf(token) || token.value, ...(token.items ? [...wordsOf(token.items), ")"] : [])]);

/** Reads the frame of one statement. The queries, expressions and types in it stay text, for the warehouse's parser. */
export class Cursor {
  private place = 0;

  constructor(
    readonly warehouse: WarehouseName,
    private readonly sql: string,
    private readonly tokens: readonly Token[],
    /** The first token of the statement, when these are a part of it. */
    private readonly verb = tokens[0],
  ) {}

  get isDone(): boolean {
    return this.place >= this.tokens.length;
  }

  /** The word or symbol so many tokens ahead. Brackets, with all that they hold, are one token. */
  peek(ahead = 0): string {
    const token = this.tokens[this.place + ahead];
    return token?.key || wordOf(token);
  }

  /** Whether one of the phrases, such as `if exists`, comes next. */
  sees(...phrases: readonly string[]): boolean {
    return this.find(phrases) !== undefined;
  }

  seesQuery(): boolean {
    return startsQuery(this.tokens[this.place]);
  }

  /** Moves past the first of the phrases that comes next, and gives it. */
  take(...phrases: readonly string[]): string | undefined {
    const found = this.find(phrases);
    this.place += found?.split(" ").length ?? 0;
    return found;
  }

  expect(...phrases: readonly string[]): string {
    return this.take(...phrases) ?? this.refuse();
  }

  expectEnd(): void {
    if (!this.isDone) this.refuse();
  }

  /** Whether one of the phrases is still to come. */
  has(...phrases: readonly string[]): boolean {
    const rest = this.part(this.tokens.slice(this.place));
    rest.until(...phrases);
    return !rest.isDone;
  }

  refuse(what = `This form of \`${wordOf(this.verb)}\``): never {
    const token = this.tokens[this.place] ?? this.tokens.at(-1) ?? this.verb;
    throw new UnsupportedSql(`${what} cannot be translated.`, token?.at);
  }

  next(): Token {
    return this.tokens[this.place++] ?? this.refuse();
  }

  /** Moves past one token, a whole `case`, or the `<…>` of a type. */
  skip(): void {
    let [cases, angles] = [0, 0];
    do {
      const opensType = GENERIC_TYPES.includes(this.peek(-1));
      const { key } = this.next();
      if (key === "case") cases++;
      else if (key === "end") cases--;
      else if (key === "<" && opensType) angles++;
      else if (angles > 0 && [">", ">>", ">>>"].includes(key)) angles -= key.length;
    } while ((cases > 0 || angles > 0) && !this.isDone);
  }

  /** What stands before the first of the phrases, or else all the rest. */
  until(...phrases: readonly string[]): Cursor {
    const start = this.place;
    const isStop = (): boolean =>
      this.sees(...phrases) && this.tokens[this.place]?.key !== "" && this.peek(-1) !== "distinct";
    while (!this.isDone && !isStop()) this.skip();
    return this.part(this.tokens.slice(start, this.place));
  }

  /** What stands within the round brackets that come next. */
  bracketed(): Cursor {
    return this.part(inBrackets(this.next()) ?? this.refuse());
  }

  /** The SQL within the quotes that come next. Its offsets are about those of the quoted text. */
  quoted(): Cursor {
    const { kind, at, value } = this.next();
    if (kind !== "string") this.refuse();
    const [warehouse, sql] = [this.warehouse, " ".repeat(at + (this.sql[at] === "$" ? 2 : 1)) + value];
    return new Cursor(warehouse, sql, tokenize({ warehouse, sql }), this.verb);
  }

  /** The rest, cut at its commas. */
  items(): Cursor[] {
    const items: Cursor[] = [];
    for (; !this.isDone; this.take(",")) items.push(this.until(","));
    return items;
  }

  /** All that is left, as written. */
  get text(): Text {
    const [first, last] = [this.tokens[this.place], this.tokens.at(-1)];
    return first && last ? Text.of(this.sql, first.at, last.end) : this.refuse();
  }

  /** All that is left, without the brackets around the whole of it. */
  get inner(): Cursor {
    const items = this.place === this.tokens.length - 1 ? inBrackets(this.tokens[this.place]) : undefined;
    return items ? this.part(items).inner : this;
  }

  /** The words that are left, for telling whether two statements differ in more than layout. */
  get words(): string[] {
    return wordsOf(this.tokens.slice(this.place));
  }

  /** A name of one or more parts. That of a BigQuery project may have dashes. */
  name(): Name {
    const start = this.place;
    let last = this.next();
    while (this.sees(".") || (this.sees("-") && this.tokens[this.place]?.at === last.end)) {
      while (this.take(".", "-"));
      last = this.next();
    }
    if (last.kind !== "word" && last.kind !== "quoted") this.refuse();
    const written = last.kind === "word" ? last.value : quoteIn(this.warehouse, last.value);
    return {
      text: this.part(this.tokens.slice(start, this.place)).text,
      stored: storedIdentifier(this.warehouse, last.value, last.kind === "quoted"),
      last: new Text(written, [{ start: 0, origin: last.at }]),
    };
  }

  private find(phrases: readonly string[]): string | undefined {
    const first = this.peek();
    return phrases.find(
      (phrase) => phrase.startsWith(first) && phrase.split(" ").every((word, ahead) => this.peek(ahead) === word),
    );
  }

  private part(tokens: readonly Token[]): Cursor {
    return new Cursor(this.warehouse, this.sql, tokens, this.verb);
  }
}
