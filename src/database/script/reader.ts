import { TextDecoder } from "node:util";
import { UserError } from "../../errors.ts";

/** The longest line, and the longest statement. */
export const MAX_STATEMENT_BYTES = 128 * 2 ** 20;

const NEWLINE = 0x0a;
const END_OF_DATA = /^\\\.\r?\n?$/;

const DECODER_LABELS: Readonly<Record<string, string>> = {
  utf8: "utf-8",
  unicode: "utf-8",
  sqlascii: "utf-8",
  latin1: "latin1",
  latin2: "latin2",
  latin9: "iso-8859-15",
  win1250: "windows-1250",
  win1251: "windows-1251",
  win1252: "windows-1252",
};

function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

function endOfLine(bytes: Buffer, from: number): number {
  return bytes.indexOf(NEWLINE, from) + 1 || bytes.length;
}

/** Where the line that ends a block of COPY data starts. */
function endOfData(bytes: Buffer): number | undefined {
  for (let at = bytes.indexOf("\\."); at >= 0; at = bytes.indexOf("\\.", at + 1)) {
    const startsLine = at === 0 || bytes[at - 1] === NEWLINE;
    if (startsLine && END_OF_DATA.test(bytes.toString("latin1", at, endOfLine(bytes, at)))) return at;
  }
  return undefined;
}

/** Reads a script as lines of SQL or as COPY data, and holds no more of it than a chunk or a line. */
export class ScriptReader {
  /** The number of the last line read. */
  line = 0;
  private readonly file: string;
  private readonly blocks: AsyncGenerator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);
  private decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

  constructor(chunks: AsyncIterable<Uint8Array>, file: string) {
    this.file = file;
    this.blocks = this.wholeLines(chunks);
  }

  error(message: string, line = this.line, cause?: unknown): UserError {
    return new UserError(message, { file: this.file, line }, { cause });
  }

  /** The session always speaks UTF-8, so the script's own encoding is undone here. */
  useEncoding(name: string): void {
    const label = DECODER_LABELS[name.toLowerCase().replaceAll(/[-_]/g, "")];
    if (!label) throw this.error(`The encoding ${name} is not supported. Dump again with --encoding=UTF8.`);
    this.decoder = new TextDecoder(label, { fatal: true, ignoreBOM: true });
  }

  async nextLine(): Promise<string | undefined> {
    if (this.unread.length === 0 && !(await this.refill())) return undefined;
    const bytes = this.take(endOfLine(this.unread, 0));
    if (++this.line > 1) return this.decode(bytes);
    if (bytes.toString("latin1", 0, 5) === "PGDMP") {
      throw this.error("This is a pg_dump archive, not SQL. Dump again with --format=plain.");
    }
    return this.decode(bytes).replace(/^\uFEFF/, "");
  }

  async *copyData(): AsyncGenerator<string | Uint8Array> {
    while (this.unread.length > 0 || (await this.refill())) {
      const end = endOfData(this.unread);
      const bytes = this.take(end ?? this.unread.length);
      this.line += countLines(bytes);
      yield this.decoder.encoding === "utf-8" ? bytes : this.decode(bytes);
      if (end !== undefined) return void (await this.nextLine());
    }
    throw this.error("The file ends inside COPY data, with no closing \\. line. It may have been cut short.");
  }

  async close(): Promise<void> {
    await this.blocks.return(undefined);
  }

  private take(length: number): Buffer {
    const bytes = this.unread.subarray(0, length);
    this.unread = this.unread.subarray(length);
    return bytes;
  }

  private decode(bytes: Buffer): string {
    try {
      return this.decoder.decode(bytes);
    } catch {
      throw this.error("This is not UTF-8 text. Save the file as plain, uncompressed SQL in UTF-8.");
    }
  }

  private async refill(): Promise<boolean> {
    const { done, value } = await this.blocks.next();
    if (!done) this.unread = value;
    return !done;
  }

  private async *wholeLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
    let parts: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of chunks) {
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        yield Buffer.concat([...parts, chunk.subarray(0, end)]);
        parts = [];
        size = 0;
      }
      parts.push(chunk.subarray(end));
      size += chunk.length - end;
      if (size > MAX_STATEMENT_BYTES) {
        throw this.error(`A line is longer than ${MAX_STATEMENT_BYTES / 2 ** 20} MiB.`, this.line + 1);
      }
    }
    if (size > 0) yield Buffer.concat(parts);
  }
}
