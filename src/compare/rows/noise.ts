import type { Connection } from "../../database/types.ts";
import { asText, hashOf, isInexact, isSame, roundedTo, type Sides, tallyRows } from "./pairing.ts";
import { type Field, firstRow, isNumber } from "./tables.ts";

/** What may be left of a value that differs from build to build, from the most telling down. */
function blursOf(field: Field): Field[] {
  const { name, sql } = field;
  const presence: Field = { name, family: "other", sql: `case when ${sql} is not null then '' end`, blurred: "detail" };
  if (isNumber(field)) return [{ ...field, sql: roundedTo(2, sql), blurred: "detail" }, presence];
  if (field.family === "moment") return [{ ...field, sql: `date_trunc('day', ${sql})`, blurred: "detail" }, presence];
  // A list in any order has the same characters.
  const characters = `case when ${sql} is not null then array(select unnest(string_to_array(${sql}, null)) order by 1)::text end`;
  return [{ name, family: "other", sql: characters, blurred: "order" }, presence];
}

/** Whether both have the same rows in these fields. Sums of hashes settle it, unless only float noise may differ. */
async function agree(connection: Connection, sides: Sides, fields: readonly Field[]): Promise<boolean> {
  const exact = fields.filter((field) => !isInexact(field));
  const hashesMatch = async (some: readonly Field[]): Promise<boolean> => {
    const [one, other] = await firstRow(
      connection,
      `select ${sides.map((side) => `(select ${hashOf(some)} from ${side})`)}`,
    );
    return one === other;
  };
  if (await hashesMatch(fields)) return true;
  if (exact.length === fields.length || !(await hashesMatch(exact))) return false;
  return isSame(await tallyRows(connection, sides, fields));
}

/** As much of the fields as two builds of the same SQL agree on. Nothing, when they do not even have as many rows. */
export async function steadyFields(
  connection: Connection,
  controls: Sides,
  fields: readonly Field[],
): Promise<readonly Field[] | undefined> {
  const [one, other] = await firstRow(connection, `select ${controls.map((side) => `(select count(*) from ${side})`)}`);
  if (one !== other) return undefined;
  const kept: Field[] = [];
  const keep = async (more: readonly Field[]): Promise<boolean> => {
    const agrees = await agree(connection, controls, [...kept, ...more]);
    if (agrees) kept.push(...more);
    return agrees;
  };
  // Few fields are noise, so halving finds them in far fewer queries than there are fields.
  const sift = async (doubtful: readonly Field[]): Promise<void> => {
    if (doubtful.length > 1) {
      const middle = doubtful.length >> 1;
      const [first, second] = [doubtful.slice(0, middle), doubtful.slice(middle)];
      if (await keep(first)) return sift(second);
      await sift(first);
      if (!(await keep(second))) await sift(second);
    } else for (const blur of doubtful.flatMap(blursOf)) if (await keep([blur])) break;
  };
  if (await keep(fields)) return fields;
  // A row number has the same values in both, but beside other rows. Coming last, it is the one to go.
  const isInteger = ({ family }: Field): number => Number(family === "integer");
  await sift(fields.toSorted((left, right) => isInteger(left) - isInteger(right)));
  return fields.flatMap(({ name }) => kept.filter((field) => field.name === name));
}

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
