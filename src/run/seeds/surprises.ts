import type { Problem } from "../../errors.ts";
import { type CellType, isNull, NUMBER, TEXT } from "./cell-types.ts";
import type { CsvFile } from "./csv-records.ts";

/** What a file's first rows show. `types` has nothing for a column whose type is declared. */
export interface CsvSample {
  readonly header: readonly string[];
  readonly records: readonly (readonly string[])[];
  readonly types: readonly (CellType | undefined)[];
  readonly firstEmptyRow: number | undefined;
  readonly faultyQuoteRow: number | undefined;
}

type Surprise = readonly [row: number, message: string];

const DECIMAL_COMMA = /,(?!\d{3}(?:\D|$))/;
const OTHER_DATE = /^(?:\d\d?([/.])\d\d?\1\d{4}|\d{4}\/\d\d?\/\d\d?|\d\d? [a-z]{3} \d{4})$/i;

export function wrongDelimiter(source: CsvFile, header: readonly string[]): string {
  const other =
    header.length === 1
      ? [";", "\t", "|", ","].find((mark) => mark !== source.delimiter && header[0]?.includes(mark))
      : undefined;
  return other === undefined
    ? ""
    : `Its header is one column, which holds ${JSON.stringify(other)}. If that separates the columns, set it as the seed's \`delimiter\`, or save the file with commas.`;
}

function ofColumn(name: string, cells: readonly string[], type: CellType | undefined): Surprise[] {
  const rowOf = (cell: string): number => cells.indexOf(cell) + 2;
  if (type?.sqlType === "integer" || type === NUMBER) {
    const cell = cells.find((text) => DECIMAL_COMMA.test(text));
    if (cell === undefined) return [];
    const problem = `In \`${name}\`, \`${cell}\` is read as ${NUMBER.read(cell)}, as dbt drops commas. Write a decimal point.`;
    return [[rowOf(cell), problem]];
  }
  const given = type === TEXT ? cells.filter((cell) => !isNull(cell)) : [];
  if (given.length > 0 && given.every((cell) => OTHER_DATE.test(cell)))
    return [
      [
        2,
        `\`${name}\` stays text, as dbt reads only dates such as 2024-01-31. Write them so, or set \`column_types\`.`,
      ],
    ];
  const [odd, another] = given.filter((cell) => NUMBER.read(cell) === undefined);
  if (odd === undefined || another !== undefined || given.length < 3) return [];
  return [
    [
      rowOf(odd),
      `\`${name}\` is text, as in dbt, because one of its values is no number. Correct that, or set \`column_types\`.`,
    ],
  ];
}

function ofLayout(source: CsvFile, { header, records, firstEmptyRow, faultyQuoteRow }: CsvSample): Surprise[] {
  const padded = header.find((name) => name !== name.trim());
  const repeat = records.findIndex(
    (record) => header.length > 1 && header.every((name, index) => name === record[index]),
  );
  const found: (Surprise | false)[] = [
    [1, wrongDelimiter(source, header)],
    header.includes("") && [
      1,
      "The header has a blank name, so that column is named by a letter, as in dbt. If the first line is a title, remove it.",
    ],
    padded !== undefined && [1, `The column name \`${padded}\` keeps the spaces around it, as in dbt. Remove them.`],
    repeat >= 0 && [repeat + 2, "A row repeats the header, and is loaded as data, as in dbt. Remove it."],
    firstEmptyRow !== undefined && [firstEmptyRow, "An empty row becomes a row of NULLs, as in dbt. Remove it."],
    faultyQuoteRow !== undefined && [
      faultyQuoteRow,
      "A quote is not closed at the end of its value, so what follows joins that value, as in dbt. Close it there, and double any quote inside.",
    ],
  ];
  return found.filter((surprise) => surprise !== false).filter(([, message]) => message !== "");
}

/** What dbt would do to this file without a word, although its author can hardly have meant it. */
export function surprisesOf(source: CsvFile, sample: CsvSample): Problem[] {
  const { header, records, types } = sample;
  const ofColumns = header.flatMap((name, index) =>
    ofColumn(
      name,
      records.map((record) => record[index] ?? ""),
      types[index],
    ),
  );
  return [...ofLayout(source, sample), ...ofColumns].map(([line, message]) => ({
    message,
    location: { file: source.shown, line },
  }));
}
