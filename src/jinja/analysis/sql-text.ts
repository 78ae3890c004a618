const OPENING = /--|\/\*|"|(?<![\w$])[eE]'|'|(?<![\w$])\$(?:[A-Za-z_]\w{0,62})?\$/g;
const CLOSINGS: Record<string, string> = { "--": "\n", "/*": "*/", "e'": "'" };

function dropBlankLines(text: string): string {
  const lines = text.split("\n");
  const last = lines.length - 1;
  return lines
    .map((line, index) => (index < last ? line.trimEnd() : line))
    .filter((line, index) => line !== "" || index === 0 || index === last)
    .join("\n");
}

/** Follows SQL's quotes and comments through the runs of text of a template. */
export class SqlText {
  /** What opened the quotes and comments that are open now. Only block comments nest. */
  private open: string[] = [];

  /** Equal for two places that are within the same kind of quote or comment. */
  get state(): string {
    return `${this.open.length}${this.open[0] ?? ""}`;
  }

  private isQuoted(): boolean {
    return this.open.length > 0 && this.open[0] !== "--" && this.open[0] !== "/*";
  }

  /** Moves past the next delimiter that counts, and gives the offset after it. */
  private advance(text: string, from: number): number {
    const opening = this.open[0];
    if (opening === undefined) {
      OPENING.lastIndex = from;
      const found = OPENING.exec(text)?.[0];
      if (found) this.open = [found === "E'" ? "e'" : found];
      return found ? OPENING.lastIndex : text.length;
    }
    if (opening === "/*" || opening === "e'") return this.advanceInside(text, from, opening);
    const closing = CLOSINGS[opening] ?? opening;
    const end = text.indexOf(closing, from);
    if (end === -1) return text.length;
    this.open.pop();
    return end + closing.length;
  }

  private advanceInside(text: string, from: number, opening: string): number {
    const stop = opening === "/*" ? /\/\*|\*\//g : /\\.|''?/gs;
    stop.lastIndex = from;
    const found = stop.exec(text)?.[0];
    if (found === "/*") this.open.push(found);
    else if (found === CLOSINGS[opening]) this.open.pop();
    return found ? stop.lastIndex : text.length;
  }

  /** The next run of text, without the blank lines and the spaces at line ends that lie outside quotes. */
  private tidy(text: string): string {
    let result = "";
    let start = 0;
    for (let offset = 0; offset < text.length; ) {
      const wasQuoted = this.isQuoted();
      offset = this.advance(text, offset);
      if (this.isQuoted() === wasQuoted && offset < text.length) continue;
      const part = text.slice(start, offset);
      result += wasQuoted ? part : dropBlankLines(part);
      start = offset;
    }
    return result;
  }

  /** Tidies the runs of text around Jinja comments as one. A comment between two spaces leaves one space. */
  tidyAround(runs: readonly string[]): string {
    if (runs.length === 1) return this.tidy(runs.join(""));
    const probe = new SqlText();
    probe.open = [...this.open];
    let joined = "";
    let afterSpace = false;
    for (const run of runs) {
      const text: string = afterSpace && !probe.isQuoted() ? run.replace(/^[ \t]+/, "") : run;
      probe.tidy(text);
      joined += text;
      if (text !== "") afterSpace = /\s/.test(text.slice(-1));
    }
    return this.tidy(joined);
  }
}
