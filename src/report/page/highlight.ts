import { Lexer } from "../../sql/lexer.ts";
import { html } from "./dom.ts";
import type { Content } from "./types.ts";

const KEYWORDS = new Set(
  `all and as asc between by case cast cross desc distinct else end except exists false filter from full group having
  ilike in inner intersect interval is join lateral left like limit not null on or order outer over partition qualify
  recursive right select then true union using values when where window with`.split(/\s+/),
);
const JINJA_CLOSERS: Readonly<Record<string, string>> = { "{{": "}}", "{%": "%}", "{#": "#}" };

/** Colours SQL and the Jinja in it, a line at a time. It remembers what is open from one line to the next. */
export class Highlighter {
  private readonly lexer = new Lexer();
  private jinjaCloser: string | undefined;

  line(text: string): Content {
    const parts: Content[] = [];
    for (let rest = text; rest !== ""; ) {
      const start = this.jinjaCloser ? 0 : rest.search(/\{[{%#]/);
      parts.push(this.sql(start < 0 ? rest : rest.slice(0, start)));
      if (start < 0) break;
      const closer = this.jinjaCloser ?? JINJA_CLOSERS[rest.slice(start, start + 2)] ?? "";
      const found = rest.indexOf(closer, start);
      const end = found < 0 ? rest.length : found + closer.length;
      parts.push(html("span", { class: closer === "#}" ? "comment" : "jinja" }, rest.slice(start, end)));
      this.jinjaCloser = found < 0 ? closer : undefined;
      rest = rest.slice(end);
    }
    // The line's end closes a `--` comment.
    this.lexer.next("\n", 0);
    return parts;
  }

  private sql(text: string): Content {
    const parts: Content[] = [];
    let done = 0;
    for (let token = this.lexer.next(text, 0); token; token = this.lexer.next(text, token.end)) {
      const own = text.slice(token.start, token.end);
      if (token.kind === "symbol" || (token.kind === "word" && !KEYWORDS.has(own.toLowerCase()))) continue;
      parts.push(text.slice(done, token.start), html("span", { class: token.kind }, own));
      done = token.end;
    }
    return [parts, text.slice(done)];
  }
}
