import type { Location } from "../../errors.ts";
import { TemplateError } from "../values.ts";

/** Turns offsets into lines and columns. It is quickest when they come in rising order. */
export class LineCounter {
  private lineStart = 0;
  private nextBreak: number;
  private line: number;

  constructor(
    private readonly text: string,
    private readonly file: string,
    private readonly firstLine = 1,
  ) {
    this.line = firstLine;
    this.nextBreak = text.indexOf("\n");
  }

  locate(offset: number): Required<Location> {
    if (offset < this.lineStart) {
      this.line = this.firstLine;
      this.lineStart = 0;
      this.nextBreak = this.text.indexOf("\n");
    }
    while (this.nextBreak !== -1 && this.nextBreak < offset) {
      this.line++;
      this.lineStart = this.nextBreak + 1;
      this.nextBreak = this.text.indexOf("\n", this.lineStart);
    }
    return { file: this.file, line: this.line, column: offset - this.lineStart + 1 };
  }
}

/** A template's text as Jinja reads it: with Unix line ends, and without the last one. */
export class Source {
  readonly text: string;
  private lines: LineCounter | undefined;

  constructor(
    written: string,
    readonly file: string,
    private readonly firstLine = 1,
    private readonly firstColumn = 1,
  ) {
    const text = written.includes("\r") ? written.replace(/\r\n?/g, "\n") : written;
    this.text = text.endsWith("\n") ? text.slice(0, -1) : text;
  }

  locate(offset: number): Required<Location> {
    this.lines ??= new LineCounter(this.text, this.file, this.firstLine);
    const place = this.lines.locate(offset);
    return place.line === this.firstLine ? { ...place, column: place.column + this.firstColumn - 1 } : place;
  }

  error(message: string, offset: number): TemplateError {
    return new TemplateError(message, this.locate(offset));
  }
}
