import type { Connection } from "../../database/types.ts";
import { asText, roundedTo, type Sides } from "./pairing.ts";
import { type Field, firstRow, isNumber } from "./tables.ts";

export interface Settled {
  /** Rows that every build of the earlier SQL has, and the later one lacks. */
  readonly lost: number;
  /** Rows that those builds disagree on. */
  readonly unsteady: number;
}

/** A column may be noise in a few rows only, as where a sort has ties. The other rows must still be there. */
export async function settledRows(
  connection: Connection,
  [before, after]: Sides,
  controls: Sides,
  fields: readonly Field[],
): Promise<Settled> {
  const rounded = fields.map((field) =>
    field.family === "float" || field.family === "real" ? { ...field, sql: roundedTo(5, field.sql) } : field,
  );
  const rowsOf = (table: string): string => `select ${asText(rounded)} from ${table}`;
  const [lost, unsteady] = await firstRow(
    connection,
    `with settled as (${[before, ...controls].map(rowsOf).join(" intersect all ")})
    select (select count(*) from (table settled except all ${rowsOf(after)}) lost),
      (select count(*) from ${before}) - (select count(*) from settled)`,
  );
  return { lost: Number(lost), unsteady: Number(unsteady) };
}

/** How many times larger or smaller than in every other build a number must be, for chance not to explain it. */
const LEAP = 10;

/** The numbers whose usual size is another, though no single row can be compared. */
export async function leaps(
  connection: Connection,
  [before, after]: Sides,
  controls: Sides,
  fields: readonly Field[],
): Promise<string[]> {
  const numbers = fields.filter(isNumber);
  if (numbers.length === 0) return [];
  const means = numbers.map(({ sql }) => `avg(abs(${sql}))`);
  const { rows } = await connection.query(
    [after, before, ...controls].map((table) => `select ${means} from ${table}`).join(" union all "),
  );
  return numbers.flatMap(({ name }, index) => {
    const [now = 0, ...others] = rows.map((row) => Number(row[index] ?? 0));
    const known = others.filter((size) => size > 0);
    const hasLeapt = now > LEAP * Math.max(...known) || now * LEAP < Math.min(...known);
    return known.length > 1 && now > 0 && hasLeapt ? [name] : [];
  });
}
