import { UserError } from "../errors.ts";
import { type CsvFile, csvRecords } from "../run/seeds/csv-records.ts";
import { checkWidth, repeatsHeader } from "../run/seeds/surprises.ts";

const isBlank = (cell: string): boolean => cell.trim() === "";

/** Spreadsheets pad a row with empty cells, and some programs end each line with a separator. */
function unpadded(record: readonly string[]): string[] {
  return record.slice(0, record.findLastIndex((cell) => !isBlank(cell)) + 1);
}

/** A fixture's records as their author meant them. A seed cannot be read so, as it must give what dbt gives. */
export class FixtureCsv {
  private skipped: number[] = [];

  constructor(
    private readonly file: CsvFile,
    private readonly columnFor: (header: string) => string,
  ) {}

  /** The place in the file of a record that was given, counting from 1. */
  lineOf(row: number): number {
    return this.skipped.reduce((line, skipped) => (skipped <= line ? line + 1 : line), row);
  }

  async *records(): AsyncGenerator<string[][]> {
    const { file } = this;
    const refuse = (problem: string, line: number): never => {
      throw new UserError(problem, { file: file.shown, line });
    };
    this.skipped = [];
    let [line, isSpaced] = [0, false];
    let header: string[] | undefined;
    const tidy = (written: string[]): string[][] => {
      line++;
      const record = unpadded(written);
      if (record.length === 0 || (header && repeatsHeader(header, record))) {
        this.skipped.push(line);
        return [];
      }
      if (header) {
        checkWidth(file, header, record, line);
        return [isSpaced ? record.map((cell) => cell.trimStart()) : record];
      }
      header = record;
      isSpaced = record.length > 1 && record.slice(1).every((name) => name.startsWith(" "));
      if (record.some(isBlank))
        refuse("The header has a blank name. Name that column or, if this line is a title, remove it.", line);
      return [record.map((name) => this.columnFor(name.trim()))];
    };
    const onFaultyQuote = (row: number): never =>
      refuse("A quote is not closed at the end of its value. Close it there, and double any quote inside.", row);
    for await (const batch of csvRecords(file, onFaultyQuote)) {
      const kept = batch.flatMap(tidy);
      if (kept.length > 0) yield kept;
    }
  }
}
