import { UserError } from "../../errors.ts";
import { type CellType, isNull, NUMBER, TEXT } from "./cell-types.ts";

export interface SeedFile {
  /** The path for messages. */
  readonly shown: string;
  readonly delimiter: string;
}

/** What a file's first rows show. `types` has nothing for a column whose type is declared. */
export interface CsvSample {
  readonly header: readonly string[];
  readonly records: readonly (readonly string[])[];
  readonly types: readonly (CellType | undefined)[];
  readonly firstEmptyRow: number | undefined;
  readonly faultyQuoteRow: number | undefined;
}

export interface Surprise {
  readonly row: number;
  readonly message: string;
}

const DECIMAL_COMMA = /,(?!\d{3}(?:\D|$))/;
const OTHER_DATE = /^(?:\d\d?([/.])\d\d?\1\d{4}|\d{4}\/\d\d?\/\d\d?|\d\d? [a-z]{3} \d{4})$/i;

function wrongDelimiter(source: SeedFile, header: readonly string[]): string {
  const other =
    header.length === 1
      ? [";", "\t", "|", ","].find((mark) => mark !== source.delimiter && header[0]?.includes(mark))
      : undefined;
  return other === undefined
    ? ""
    : `Its header is one column, which holds ${JSON.stringify(other)}. If that separates the columns, set it as the seed's \`delimiter\`, or save the file with commas.`;
}

export function repeatsHeader(header: readonly string[], record: readonly string[]): boolean {
  return header.length > 1 && header.every((name, index) => name === record[index]);
}

export function checkWidth(source: SeedFile, header: readonly string[], record: readonly string[], row: number): void {
  if (record.length <= header.length) return;
  const guess =
    header.filter(Boolean).length < 2
      ? "If there is a title or an empty line above the header, remove it."
      : "Put quotes around a value that holds the delimiter.";
  const problem = `Row ${row} has ${record.length} values, but the header has ${header.length}. ${wrongDelimiter(source, header) || guess}`;
  throw new UserError(problem, { file: source.shown, line: row });
}

function ofColumn(name: string, cells: readonly string[], type: CellType | undefined): Surprise[] {
  const rowOf = (cell: string): number => cells.indexOf(cell) + 2;
  if (type?.sqlType === "integer" || type === NUMBER) {
    const cell = cells.find((text) => DECIMAL_COMMA.test(text));
    if (cell === undefined) return [];
    const message = `In \`${name}\`, \`${cell}\` is read as ${NUMBER.read(cell)}, as dbt drops commas. Write a decimal point.`;
    return [{ row: rowOf(cell), message }];
  }
  const given = type === TEXT ? cells.filter((cell) => !isNull(cell)) : [];
  if (given.length > 0 && given.every((cell) => OTHER_DATE.test(cell))) {
    const message = `\`${name}\` stays text, as dbt reads only dates such as 2024-01-31. Write them so, or set \`column_types\`.`;
    return [{ row: 2, message }];
  }
  const [odd, another] = given.filter((cell) => NUMBER.read(cell) === undefined);
  if (odd === undefined || another !== undefined || given.length < 3) return [];
  const message = `\`${name}\` is text, as in dbt, because one of its values is no number. Correct that, or set \`column_types\`.`;
  return [{ row: rowOf(odd), message }];
}

function ofLayout(source: SeedFile, { header, records, firstEmptyRow, faultyQuoteRow }: CsvSample): Surprise[] {
  const delimiter = wrongDelimiter(source, header);
  const padded = header.find((name) => name !== name.trim());
  const repeat = records.findIndex((record) => repeatsHeader(header, record));
  const found: (Surprise | false)[] = [
    delimiter !== "" && { row: 1, message: delimiter },
    header.includes("") && {
      row: 1,
      message:
        "The header has a blank name, so that column is named by a letter, as in dbt. If the first line is a title, remove it.",
    },
    padded !== undefined && {
      row: 1,
      message: `The column name \`${padded}\` keeps the spaces around it, as in dbt. Remove them.`,
    },
    repeat >= 0 && {
      row: repeat + 2,
      message: "A row repeats the header, and is loaded as data, as in dbt. Remove it.",
    },
    firstEmptyRow !== undefined && {
      row: firstEmptyRow,
      message: "An empty row becomes a row of NULLs, as in dbt. Remove it.",
    },
    // With the wrong delimiter, every closing quote seems to be in the middle of a value.
    faultyQuoteRow !== undefined &&
      delimiter === "" && {
        row: faultyQuoteRow,
        message:
          "A quote is not closed at the end of its value, so what follows joins that value, as in dbt. Close it there, and double any quote inside.",
      },
  ];
  return found.filter((surprise) => surprise !== false);
}

/** What dbt would do to this file without a word, although its author can hardly have meant it. */
export function surprisesOf(source: SeedFile, sample: CsvSample): Surprise[] {
  const { header, records, types } = sample;
  const cellsAt = (index: number): string[] => records.map((record) => record[index] ?? "");
  const ofColumns = header.flatMap((name, index) => ofColumn(name, cellsAt(index), types[index]));
  return [...ofLayout(source, sample), ...ofColumns];
}
