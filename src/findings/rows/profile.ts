import type { Connection } from "../../database/types.ts";
import { isNumber, type SharedColumn } from "./layout.ts";
import type { Sides } from "./pairing.ts";
import { firstRow, packed, unpacked } from "./tables.ts";

/** A column with more values than this holds names or free text. */
const MOST_CATEGORIES = 30;

export interface Profile {
  readonly nulls: number;
  /** The same for the same values, in whichever rows. */
  readonly hash: string | null;
  readonly least: string | null;
  readonly greatest: string | null;
  readonly sum: string | null;
  /** The sum of the values without their signs. */
  readonly mass: number;
}

export interface Category {
  readonly value: string;
  readonly before: number;
  readonly after: number;
}

/** Postgres's own hashes are far quicker than those of the text, but leave out the sign of a number, also in JSON. */
function hashOf(column: SharedColumn): string {
  const { sql, family } = column;
  const seed = isNumber(column) ? `case when ${sql} < 0 then 1 else 0 end` : "0";
  return `sum(hash_array_extended(array[${family === "nested" ? `${sql}::text` : sql}], ${seed}))`;
}

function measuresOf(column: SharedColumn): string[] {
  const { sql } = column;
  return [
    `count(*) - count(${sql})`,
    hashOf(column),
    ...(isNumber(column) || column.family === "moment" ? [`min(${sql})`, `max(${sql})`] : []),
    ...(isNumber(column) ? [`sum(${sql})`, `sum(abs(${sql}::numeric))`] : []),
  ];
}

export async function profile(
  connection: Connection,
  table: string,
  columns: readonly SharedColumn[],
): Promise<Profile[]> {
  const cells = columns.map((column) => packed(measuresOf(column)));
  return (await firstRow(connection, `select ${cells} from ${table} limit 1`)).map((cell) => {
    const [nulls, hash = null, least = null, greatest = null, sum = null, mass] = unpacked(cell);
    return { nulls: Number(nulls), hash, least, greatest, sum, mass: Number(mass ?? 0) };
  });
}

/** The column's values with their rows on each side, the most common first. Empty when it has too many. */
export async function categories(
  connection: Connection,
  [before, after]: Sides,
  { sql }: SharedColumn,
): Promise<Category[]> {
  const { rows } = await connection.query(`
    select left(value, 200), sum(1 - side), sum(side)
    from (select ${sql} as value, 0 as side from ${before} union all select ${sql}, 1 from ${after}) both_sides
    where value is not null group by value order by count(*) desc, value limit ${2 * MOST_CATEGORIES + 1}`);
  const found = rows.map(([value, was, now]) => ({ value: value ?? "", before: Number(was), after: Number(now) }));
  const isFew = (side: "before" | "after"): boolean => found.filter((one) => one[side] > 0).length <= MOST_CATEGORIES;
  return isFew("before") && isFew("after") && found.some((one) => one.before > 1 || one.after > 1) ? found : [];
}
