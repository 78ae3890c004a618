import { Lexer } from "../../sql/lexer.ts";

function dropBlankLines(text: string): string {
  const lines = text.split("\n");
  const last = lines.length - 1;
  return lines
    .map((line, index) => (index < last ? line.trimEnd() : line))
    .filter((line, index) => line !== "" || index === 0 || index === last)
    .join("\n");
}

/** The run of text without the blank lines and the spaces at line ends that lie outside quotes. */
function tidy(lexer: Lexer, text: string): string {
  let [result, start] = ["", 0];
  for (let token = lexer.next(text, 0); token; token = lexer.next(text, token.end)) {
    if (token.kind !== "quoted") continue;
    result += dropBlankLines(text.slice(start, token.start)) + text.slice(token.start, token.end);
    start = token.end;
  }
  return result + dropBlankLines(text.slice(start));
}

/** Follows SQL's quotes and comments through the runs of text of a template. */
export class SqlText {
  private readonly lexer = new Lexer();

  /** Equal for two places that are within the same kind of quote or comment. */
  get state(): string {
    return this.lexer.state;
  }

  /** Tidies the runs of text around Jinja comments as one. A comment between two spaces leaves one space. */
  tidyAround(runs: readonly string[]): string {
    if (runs.length === 1) return tidy(this.lexer, runs.join(""));
    const probe = this.lexer.copy();
    let joined = "";
    let afterSpace = false;
    for (const run of runs) {
      const text: string = afterSpace && !probe.isInQuotes ? run.replace(/^[ \t]+/, "") : run;
      tidy(probe, text);
      joined += text;
      if (text !== "") afterSpace = /\s/.test(text.slice(-1));
    }
    return tidy(this.lexer, joined);
  }
}
