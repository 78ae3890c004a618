import type { Connection } from "../../database/types.ts";
import type { RowSample } from "../../report/model.ts";
import { carried, isNumber, type SharedColumn } from "./layout.ts";
import { firstRow } from "./tables.ts";
import { DEFINE_TOLERANCE, differs, isInexact, roughly } from "./tolerance.ts";

const SAMPLE_ROWS_OF_EACH_KIND = 2;
const MOST_SORT_KEYS = 250;

/** Two copies in one layout, by name. */
export type Sides = readonly [before: string, after: string];

export interface ColumnTally {
  /** Pairs in which both have a value, and not the same. */
  readonly changed: number;
  /** Pairs in which one is NULL. */
  readonly flipped: number;
  /** For numbers, the sum of the differences, whatever their sign. */
  readonly distance: number;
  /** The same with each difference as a share of its own earlier value, and at most 1. */
  readonly relativeDistance: number;
}

export interface Tally {
  readonly removed: number;
  readonly added: number;
  readonly changed: number;
  readonly columns: ReadonlyMap<SharedColumn, ColumnTally>;
}

/** What pairs a row of one side with a row of the other. */
export interface Pairing {
  readonly columns: readonly SharedColumn[];
  /** On each side, every row has a value of its own, which no noise can move. A plain join then pairs them. */
  readonly identifies: boolean;
}

/** Text that is the same for equal values, also for 1.5 and 1.50. */
function asText(columns: readonly SharedColumn[]): string {
  return `row(${columns.map((column) => (isNumber(column) && isInexact(column) ? `trim_scale(${column.sql})` : column.sql))})::text collate "C"`;
}

export function keyValue(key: readonly SharedColumn[]): string {
  const [first, second] = key;
  return first && !second ? first.sql : asText(key);
}

const IS_PAIR = "before.nth = after.nth";

/** A column's values in a pair of rows, as SQL. */
interface Cells {
  readonly column: SharedColumn;
  readonly before: string;
  readonly after: string;
}

const flips = ({ before, after }: Cells): string => `(${before} is null) <> (${after} is null)`;
const changes = ({ column, before, after }: Cells): string => differs(column, before, after);

function isChanged(cells: readonly Cells[]): string {
  return `${IS_PAIR} and (${["false", ...cells.flatMap((pair) => [flips(pair), changes(pair)])].join(" or ")})`;
}

/** At least the rows that only one side has, each beside the row of the other side that has its key. */
function pairs(
  [before, after]: Sides,
  columns: readonly SharedColumn[],
  key: Pairing,
): { ctes: string; from: string; cells: Cells[] } {
  const { list, names } = carried(columns, "f");
  const cells = columns.map((column, index) => ({
    column,
    before: `before.${names[index]}`,
    after: `after.${names[index]}`,
  }));
  const values = [`${key.identifies ? keyValue(key.columns) : asText(key.columns)} as key`, ...list];
  const all = (own: string): string => `(select ${values}, 1 as nth from ${own})`;
  if (key.identifies)
    return { cells, ctes: "", from: `${all(before)} before full join ${all(after)} after on before.key = after.key` };
  const rough = columns.flatMap((column, index) =>
    key.columns.includes(column) ? [] : roughly(column, names[index] ?? ""),
  );
  const exact = columns.flatMap((column, index) => (isInexact(column) ? (names[index] ?? "") : []));
  // Many sort keys go into one, as a query has at most 1,664.
  const order = [rough, exact].flatMap((keys) => (keys.length > MOST_SORT_KEYS ? `row(${keys})` : keys));
  const only = (own: string, other: string): string => `(
    select *, row_number() over (partition by key order by ${["key", ...order]}) as nth
    from (select ${values} from ${own} except all select ${values} from ${other}) own)`;
  // Postgres works out a CTE once, however many queries read it.
  const ctes = `with before as ${only(before, after)}, after as ${only(after, before)}`;
  return { cells, ctes, from: `before full join after on before.key = after.key and ${IS_PAIR}` };
}

export async function tally(
  connection: Connection,
  sides: Sides,
  columns: readonly SharedColumn[],
  key: Pairing,
): Promise<Tally> {
  const count = (condition: string): string => `count(*) filter (where ${condition})`;
  const { ctes, from, cells } = pairs(sides, columns, key);
  const ofColumns = cells.map((pair) => {
    const gap = `abs(${pair.before}::numeric - ${pair.after})`;
    const sizes = isNumber(pair.column) ? [gap, `least(1, ${gap} / nullif(abs(${pair.before}::numeric), 0))`] : [];
    const distances = sizes.map((size) => `sum(${size}) filter (where ${changes(pair)})`);
    return `concat_ws(' ', ${[count(changes(pair)), count(`${IS_PAIR} and ${flips(pair)}`), ...distances]})`;
  });
  const totals = ["after.nth is null", "before.nth is null", isChanged(cells)].map(count);
  const [removed, added, changed, ...tallies] = await firstRow(
    connection,
    `${DEFINE_TOLERANCE}; ${ctes} select ${[...totals, ...ofColumns]} from ${from}`,
  );
  const tallyOf = (index: number): ColumnTally => {
    const [changed = 0, flipped = 0, distance = 0, relativeDistance = 0] = (tallies[index] ?? "")
      .split(" ")
      .map(Number);
    return { changed, flipped, distance, relativeDistance };
  };
  return {
    removed: Number(removed),
    added: Number(added),
    changed: Number(changed),
    columns: new Map(columns.map((column, index) => [column, tallyOf(index)])),
  };
}

/** With no key, rows can only pair up across float noise. */
export function tallyRows(connection: Connection, sides: Sides, columns: readonly SharedColumn[]): Promise<Tally> {
  const exact = columns.filter((column) => !isInexact(column));
  return tally(connection, sides, columns, { columns: exact, identifies: false });
}

export function isSame({ removed, added, changed }: Tally): boolean {
  return removed + added + changed === 0;
}

/** A few rows of each kind that the tally has found. */
export async function samplePairs(
  connection: Connection,
  sides: Sides,
  columns: readonly SharedColumn[],
  key: Pairing,
  shown: readonly SharedColumn[],
  found: Tally,
): Promise<RowSample> {
  const paired = pairs(sides, columns, key);
  const valuesOf = (wanted: readonly SharedColumn[], side: "before" | "after"): string[] =>
    wanted.flatMap((column) => paired.cells[columns.indexOf(column)]?.[side] ?? []);
  const cells = [...valuesOf(shown, "before"), ...valuesOf(shown, "after")].map((value) => `left(${value}::text, 200)`);
  // Sorted by one side's key, the join can stop at its first rows.
  const kinds = [
    ["changed", isChanged(paired.cells), "before"],
    ["added", "before.nth is null and after.nth is not null", "after"],
    ["removed", "after.nth is null and before.nth is not null", "before"],
  ] as const;
  const queries = kinds
    .filter(([kind]) => found[kind] > 0)
    .map(
      ([kind, condition, side]) => `(
        select '${kind}', ${cells} from ${paired.from} where ${condition}
        order by ${valuesOf(key.columns, side)} limit ${SAMPLE_ROWS_OF_EACH_KIND})`,
    );
  const { rows } = await connection.query(`${DEFINE_TOLERANCE}; ${paired.ctes} ${queries.join(" union all ")}`);
  return {
    columns: ["", ...shown.map(({ name }) => name)],
    rows: rows.flatMap(([move = null, ...values]) => {
      const [before, after] = [values.slice(0, shown.length), values.slice(shown.length)];
      if (move !== "changed") return [[move, ...(move === "added" ? after : before)]];
      return [
        ["before", ...before],
        ["after", ...after],
      ];
    }),
  };
}
