import { type Problem, UserError } from "../errors.ts";
import { INFERRED_TYPES, isNull, TEXT } from "../run/seeds/cell-types.ts";
import { heldIfSmall } from "../run/seeds/csv-records.ts";
import { type CsvColumn, type CsvTable, columnNames, csvTableOf, emptyFileError } from "../run/seeds/csv-table.ts";
import { ColumnReadings, DECIMAL_POINT, type Doubt, MOMENTS, MONTH_FIRST, type Notation } from "./fixture-columns.ts";
import type { FixtureCsv } from "./fixture-csv.ts";
import { oddCell, totalsRow } from "./fixture-notices.ts";
import type { FixtureReaders } from "./fixture-readers.ts";

const SAMPLED_ROWS = 500;

interface Choice {
  readonly notation: Notation | undefined;
  readonly notice?: Problem;
}

/** The side of a doubt that the file's other columns take, if they agree. */
function settledBy(columns: readonly ColumnReadings[], { between }: Doubt): Notation | undefined {
  const taken = between.filter((side) =>
    columns.some(({ notations }) => between.every((notation) => notations.includes(notation) === (notation === side))),
  );
  return taken.length === 1 ? taken[0] : undefined;
}

function chooseNotation(column: ColumnReadings, columns: readonly ColumnReadings[], csv: FixtureCsv): Choice {
  const { name, doubt, declaredType } = column;
  if (!doubt) return { notation: column.notations[0] };
  const { delimiter } = csv.layout;
  const isNumber = doubt.between.includes(DECIMAL_POINT);
  if (isNumber && delimiter === "," && !doubt.cell.includes(",")) return { notation: DECIMAL_POINT };
  const settled = settledBy(columns, doubt);
  if (settled) return { notation: settled };

  const location = csv.placeOf(doubt.row);
  const [first, second] = doubt.between.map((notation) => notation.types.at(-1)?.read(doubt.cell));
  const cause = `In \`${name}\`, \`${doubt.cell}\` can mean ${first} or ${second}`;
  if (!isNumber) {
    const outcome = declaredType ? "and is read as the first" : "so the column stays text";
    const message = `${cause}, ${outcome}. Write dates as 2024-01-31${declaredType ? "" : ", or declare the `data_type` as `text`"}.`;
    return { notation: declaredType ? MONTH_FIRST : undefined, notice: { message, location } };
  }
  const fix = "Write a whole number with no separator, or a decimal with one more 0 at its end.";
  // Semicolons come from the countries that have decimal commas, so there neither reading is the usual one.
  if (delimiter === ";") throw new UserError(`${cause}. ${fix}`, location);
  return { notation: DECIMAL_POINT, notice: { message: `${cause}, and is read as the first. ${fix}`, location } };
}

/** Whether the column holds dates that a seed would leave as text, and the project's SQL counts on that. */
async function isParsedByProject(
  { declaredType, notations }: ColumnReadings,
  cells: readonly string[],
  readers: FixtureReaders,
): Promise<boolean> {
  if (declaredType || !notations.some((notation) => MOMENTS.includes(notation))) return false;
  const date = cells.find((cell) => !isNull(cell) && INFERRED_TYPES.every((type) => type.read(cell) === undefined));
  return date !== undefined && readers.parses(date);
}

/** Types a CSV fixture's columns by all their cells. */
export async function readFixtureTable(
  csv: FixtureCsv,
  readers: FixtureReaders,
  declaredNames: readonly string[],
  declaredTypes: ReadonlyMap<string, string>,
): Promise<{ table: CsvTable; notices: Problem[] }> {
  const batches = heldIfSmall(csv.size, () => csv.records());
  let columns: ColumnReadings[] | undefined;
  const sample: string[][] = [];
  let last: string[] = [];
  let row = 0;
  for await (const batch of batches()) {
    for (last of batch) {
      row++;
      if (!columns) {
        const names = await Promise.all(last.map((header) => readers.columnFor(header, declaredNames)));
        columns = columnNames(names).map((name) => new ColumnReadings(name, declaredTypes.get(name)));
        continue;
      }
      if (sample.length < SAMPLED_ROWS) sample.push(last);
      for (let index = 0; index < last.length; index++) columns[index]?.add(last[index] ?? "", row);
    }
  }
  if (!columns) throw emptyFileError(csv.file);

  const notices: Problem[] = [];
  const totals = row > 1 ? totalsRow(last) : undefined;
  if (totals) notices.push({ message: totals, location: csv.placeOf(row) });
  const typed: CsvColumn[] = [];
  for (const [index, column] of columns.entries()) {
    const cells = sample.map((record) => record[index] ?? "");
    if (await isParsedByProject(column, cells, readers)) {
      typed.push({ name: column.name, ...TEXT });
      continue;
    }
    const { notation, notice } = chooseNotation(column, columns, csv);
    if (notice) notices.push(notice);
    const odd = totals ? undefined : oddCell(column, cells);
    if (odd) notices.push({ message: odd.message, location: csv.placeOf(odd.index + 2) });
    typed.push({ name: column.name, ...column.typeIn(notation) });
  }
  return { table: csvTableOf(typed, batches, true), notices };
}
