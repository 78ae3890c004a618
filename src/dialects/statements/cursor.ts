import { storedIdentifier, type WarehouseName } from "../../sql/dialect.ts";
import { UnsupportedSql } from "../../sql/errors.ts";
import { Text } from "./text.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** A column's, table's or function's name. */
export interface Name {
  readonly text: Text;
  /** Its last part, as Postgres stores it. */
  readonly stored: string;
  /** Its last part as written, which qualifies a table's columns. */
  readonly last: Text;
}

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}", case: "end" };
const GENERIC_TYPES = ["array", "struct", "map"];
const QUERY_STARTS = ["select", "with", "values", "from", "pivot", "unpivot", "table"];

/** Reads the frame of one statement. The queries, expressions and types in it stay text, for the warehouse's parser. */
export class Cursor {
  private place = 0;

  constructor(
    readonly warehouse: WarehouseName,
    private readonly sql: string,
    private readonly tokens: readonly Token[],
    /** All the tokens of the statement, when these are a part of it. */
    private readonly statement = tokens,
  ) {}

  get isDone(): boolean {
    return this.place >= this.tokens.length;
  }

  /** The word or symbol so many tokens ahead. */
  peek(ahead = 0): string {
    const token = this.tokens[this.place + ahead];
    return token && token.kind !== "quoted" ? token.value : "";
  }

  /** Whether one of the phrases, such as `if exists`, comes next. */
  sees(...phrases: readonly string[]): boolean {
    return phrases.some((phrase) => phrase.split(" ").every((word, ahead) => this.peek(ahead) === word));
  }

  seesQuery(from = 0): boolean {
    let ahead = from;
    while (this.peek(ahead) === "(") ahead++;
    return QUERY_STARTS.includes(this.peek(ahead));
  }

  /** Moves past the first of the phrases that comes next, and gives it. */
  take(...phrases: readonly string[]): string | undefined {
    const found = phrases.find((phrase) => this.sees(phrase));
    this.place += found?.split(" ").length ?? 0;
    return found;
  }

  expect(...phrases: readonly string[]): string {
    return this.take(...phrases) ?? this.refuse();
  }

  expectEnd(): void {
    if (!this.isDone) this.refuse();
  }

  /** Whether one of the phrases is still to come, outside brackets. */
  has(...phrases: readonly string[]): boolean {
    const rest = this.part(this.place, this.tokens.length);
    rest.until(...phrases);
    return !rest.isDone;
  }

  refuse(what = `This form of \`${this.statement[0]?.value}\``): never {
    const token = this.tokens[this.place] ?? this.tokens.at(-1) ?? this.statement[0];
    throw new UnsupportedSql(`${what} cannot be translated.`, token?.start);
  }

  next(): Token {
    return this.tokens[this.place++] ?? this.refuse();
  }

  /** Moves past one token, or past all that it opens. */
  skip(): void {
    const closers: string[] = [];
    do {
      const word = this.isKey() ? "" : this.peek();
      const closer = word === "<" && GENERIC_TYPES.includes(this.peek(-1)) ? ">" : undefined;
      if (word === closers.at(-1)) closers.pop();
      else if (closer ?? Object.hasOwn(CLOSERS, word)) closers.push(closer ?? CLOSERS[word] ?? "");
      this.place++;
    } while (closers.length > 0 && !this.isDone);
  }

  /** What stands before the first of the phrases that is outside brackets, or else all the rest. */
  until(...phrases: readonly string[]): Cursor {
    const start = this.place;
    const isStop = (): boolean => this.sees(...phrases) && !this.isKey() && this.peek(-1) !== "distinct";
    while (!this.isDone && !isStop()) this.skip();
    return this.part(start, this.place);
  }

  /** What stands within the round brackets that come next. */
  bracketed(): Cursor {
    const start = this.place;
    if (!this.sees("(")) this.refuse();
    this.skip();
    return this.part(start + 1, this.place - 1);
  }

  /** The SQL within the quotes that come next. */
  quoted(): Cursor {
    const { kind, start, value } = this.next();
    if (kind !== "quoted") this.refuse();
    const sql = this.sql.slice(0, start + (this.sql[start] === "$" ? 2 : 1)) + value;
    return new Cursor(this.warehouse, sql, tokensOf(sql, this.warehouse, sql.length - value.length), this.statement);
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
    return first && last ? Text.of(this.sql, first.start, last.end) : this.refuse();
  }

  /** All that is left, without the brackets around the whole of it. */
  get unbracketed(): Text {
    const rest = this.part(this.place, this.tokens.length);
    const inner = rest.sees("(") ? rest.bracketed() : undefined;
    return inner && rest.isDone && this.tokens.at(-1)?.value === ")" ? inner.unbracketed : this.text;
  }

  /** The words that are left, for telling whether two statements differ in more than layout. */
  get words(): string[] {
    return this.tokens.slice(this.place).map(({ value }) => value);
  }

  /** A name of one or more parts. That of a BigQuery project may have dashes. */
  name(): Name {
    const start = this.place;
    let last = this.next();
    while (this.sees(".") || (this.sees("-") && this.tokens[this.place]?.start === last.end)) {
      while (this.take(".", "-"));
      last = this.next();
    }
    if (last.kind === "symbol") this.refuse();
    const isPath = this.warehouse === "bigquery" && last.kind === "quoted" && last.value.includes(".");
    const part = isPath ? last.value.slice(last.value.lastIndexOf(".") + 1) : last.value;
    return {
      text: this.part(start, this.place).text,
      stored: storedIdentifier(this.warehouse, part, last.kind === "quoted"),
      last: isPath ? Text.join([`\`${part}\``]) : Text.of(this.sql, last.start, last.end),
    };
  }

  /** The `end` of `a.end` or `a:end` is no keyword. */
  private isKey(): boolean {
    return this.tokens[this.place]?.kind === "word" && [".", ":"].includes(this.peek(-1));
  }

  private part(start: number, end: number): Cursor {
    return new Cursor(this.warehouse, this.sql, this.tokens.slice(start, end), this.statement);
  }
}
