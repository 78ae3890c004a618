import { type Location, UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";
import { csvRecords } from "../run/seeds/csv-records.ts";
import { repeatsHeader } from "../run/seeds/surprises.ts";
import { fixtureText } from "./fixture-decoding.ts";
import { isBlank, type Layout, layoutOf, unpadded } from "./fixture-layout.ts";

/** NULL in the text format of `\copy`, which has tabs. */
const COPY_NULL = "\\N";

/** What psql and a Markdown code block put below a table. */
const FOOTER = /^(?:\(\d+ rows?\)|```)$/;

const breaksIn = (cell: string): number => (cell.includes("\n") ? cell.split("\n").length - 1 : 0);

/** A fixture's records as their author meant them. A seed cannot be read so, as it must give what dbt gives. */
export class FixtureCsv {
  /** The lines on which no given record starts, in order. */
  private passed: number[] = [];

  private constructor(
    private readonly files: Files,
    readonly file: string,
    readonly layout: Layout,
  ) {}

  static async open(files: Files, file: string): Promise<FixtureCsv> {
    const text = fixtureText(files, file);
    const { value: start } = await text.next();
    await text.return(undefined);
    return new FixtureCsv(files, file, layoutOf(start ?? ""));
  }

  get size(): number {
    return this.files.size(this.file);
  }

  /** The place of a record that was given. The header is row 1. */
  placeOf(row: number): Location {
    return { file: this.file, line: this.passed.reduce((line, passed) => (passed <= line ? line + 1 : line), row) };
  }

  /** In batches, the header first. */
  async *records(): AsyncGenerator<string[][]> {
    const { files, file } = this;
    const { delimiter, preamble, isSpaced } = this.layout;
    let [row, line] = [0, 0];
    let header: string[] | undefined;
    this.passed = [];
    const refuse = (problem: string, at = line): never => {
      throw new UserError(problem, { file, line: at });
    };
    const tidy = (record: string[]): string[] | undefined => {
      if (row <= preamble || record.length === 0) return undefined;
      if (!header) {
        if (record.some(isBlank))
          refuse("The header has a blank name. Name that column or, if this line is a title, remove it.");
        header = record;
        return record.map((name) => name.trim());
      }
      if (record.length > header.length)
        refuse(
          `This row has ${record.length} values, but the header has ${header.length}. Put quotes around a value that holds ${JSON.stringify(delimiter)} or, if the first line is a title, an empty line below it.`,
        );
      if (repeatsHeader(header, record) || (record.length === 1 && FOOTER.test(record[0] ?? ""))) return undefined;
      return delimiter === "\t" ? record.map((cell) => (cell === COPY_NULL ? "" : cell)) : record;
    };
    const onFaultyQuote = (faulty: number): never =>
      refuse(
        "A quote is not closed at the end of its value. Close it there, and double any quote inside.",
        faulty + line - row,
      );
    const text = { delimiter, ltrim: isSpaced, open: () => fixtureText(files, file) };
    for await (const batch of csvRecords(text, onFaultyQuote)) {
      const kept: string[][] = [];
      for (const written of batch) {
        row++;
        line++;
        const record = tidy(unpadded(written));
        if (record) kept.push(record);
        else this.passed.push(line);
        for (const cell of written) for (let left = breaksIn(cell); left > 0; left--) this.passed.push(++line);
      }
      if (kept.length > 0) yield kept;
    }
  }
}
