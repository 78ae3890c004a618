import { unlessFatal } from "../../database/refusals.ts";
import type { Database } from "../../database/types.ts";
import { Dict, str, type Value } from "../../jinja/index.ts";
import type { UnitRows } from "../../project/nodes.ts";
import { withSession } from "../../run/session.ts";
import type { DialectName } from "../../sql/dialect.ts";
import { quoteStored } from "../../sql/stored-names.ts";

/** A row of a unit test, in one spelling whether it came from YAML, CSV or SQL. */
export type Case = ReadonlyMap<string, string | null>;

/** The head's name for each column that has a new one, or null for one that is gone. */
export type Successors = ReadonlyMap<string, string | null>;

const BOOLEANS = new Map([
  ["t", "true"],
  ["f", "false"],
]);

function cellOf(value: Value): string | null {
  if (value === null) return null;
  const text = str(value).toLowerCase();
  // Past 15 digits, two numbers could become one.
  const isNumber = text.trim() !== "" && text.length <= 15 && Number.isFinite(Number(text));
  return isNumber ? String(Number(text)) : (BOOLEANS.get(text) ?? text);
}

export async function casesOf(database: Database, given: UnitRows): Promise<Case[]> {
  if ("rows" in given)
    return given.rows.map(
      (row) => new Map(row.entries().map(([name, cell]) => [str(name).toLowerCase(), cellOf(cell)])),
    );
  const result = await withSession(database, (session) => session.send(`select * from (\n${given.sql}\n) given`)).catch(
    unlessFatal,
  );
  return (result?.rows ?? []).map(
    (row) => new Map(result?.columns.map(({ name }, place) => [name.toLowerCase(), cellOf(row[place] ?? null)])),
  );
}

export const columnsOf = (cases: readonly Case[]): string[] => [...new Set(cases.flatMap((row) => [...row.keys()]))];

/** Pairs, in their order, the columns that a relation no longer has with those that its rows newly name. */
export function successorsOf(
  before: readonly Case[],
  after: readonly Case[],
  stored: readonly string[] | undefined,
): Successors {
  const [was, now] = [columnsOf(before), columnsOf(after)];
  const come = now.filter((name) => !was.includes(name));
  const gone = was.filter((name) => !(stored ?? now).includes(name));
  return new Map(gone.map((name, place) => [name, come[place] ?? null]));
}

function followed<Cell>(cells: readonly (readonly [string, Cell])[], successors: Successors): [string, Cell][] {
  return cells.flatMap(([name, cell]): [string, Cell][] => {
    const successor = successors.get(name.toLowerCase());
    return successor === null ? [] : [[successor ?? name, cell]];
  });
}

export function casesFollowing(cases: readonly Case[], successors: Successors): Case[] {
  return cases.map((row) => new Map(followed([...row], successors)));
}

/** The rows under the head's names. `columns` are all that they have. */
export function rowsFollowing(
  given: UnitRows,
  columns: readonly string[],
  successors: Successors,
  dialect: DialectName,
): UnitRows {
  if (successors.size === 0) return given;
  if ("sql" in given) {
    const kept = followed(
      columns.map((name) => [name, name] as const),
      successors,
    );
    const list = kept.map(([now, was]) => `${quoteStored(dialect, was)} as ${quoteStored(dialect, now)}`);
    return { sql: `select ${list.join(", ")} from (\n${given.sql}\n) given` };
  }
  const cellsOf = (row: Dict): [string, Value][] => row.entries().map(([name, cell]) => [str(name), cell]);
  return { rows: given.rows.map((row) => new Dict(followed(cellsOf(row), successors))) };
}

/** How many of the rows have no row of their own among `others`, which may have further columns. */
export function countLost(cases: readonly Case[], others: readonly Case[]): number {
  const free = new Set(others);
  const keeps = (row: Case, other: Case): boolean =>
    [...row].every(([name, cell]) => cell === (other.get(name) ?? null));
  const takesPartner = (row: Case): boolean => {
    for (const other of free) if (keeps(row, other)) return free.delete(other);
    return false;
  };
  // A row with few cells fits many, so it picks last.
  return cases.toSorted((left, right) => right.size - left.size).filter((row) => !takesPartner(row)).length;
}
