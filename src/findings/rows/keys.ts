import type { Connection, Row } from "../../database/types.ts";
import { isNumber, type SharedColumn } from "./layout.ts";
import { keyValue, type Pairing, type Sides } from "./pairing.ts";
import { ofEach } from "./tables.ts";
import { isInexact } from "./tolerance.ts";

const IDENTIFIER = /(?:^|_)(?:id|key|sk|pk|uuid|ID|KEY)$|[a-z](?:Id|ID|Key)$/;

export interface Key extends Pairing {
  readonly isDeclared: boolean;
  /** How many rows repeat the key of another. As in a `unique` test, a lone NULL column repeats nothing. */
  readonly repeatsBefore: number;
  readonly repeatsAfter: number;
}

export function isNamedLikeKey({ name }: Pick<SharedColumn, "name">): boolean {
  return IDENTIFIER.test(name);
}

function findColumn(columns: readonly SharedColumn[], written: string): SharedColumn | undefined {
  const names = [written.toLowerCase(), written.replace(/^"(.*)"$/, "$1")];
  return columns.find(({ name }) => names.includes(name));
}

async function tried(
  connection: Connection,
  sides: Sides,
  keys: readonly (readonly SharedColumn[])[],
  isDeclared: boolean,
): Promise<Key[]> {
  if (keys.length === 0) return [];
  const counts = keys
    .map(keyValue)
    .flatMap((value) => [`count(${value}) - count(distinct ${value})`, `count(*) - count(${value})`]);
  const [before, after] = await ofEach(connection, sides, counts);
  return keys.map((columns, index) => {
    const ofKey = (side: Row): number[] => side.slice(2 * index, 2 * index + 2).map(Number);
    const [repeatsBefore = 0, nullsBefore] = ofKey(before);
    const [repeatsAfter = 0, nullsAfter] = ofKey(after);
    const identifies = !repeatsBefore && !repeatsAfter && !nullsBefore && !nullsAfter && !columns.some(isInexact);
    return { columns, isDeclared, repeatsBefore, repeatsAfter, identifies };
  });
}

/**
 * The keys that were unique before: the declared ones, and then the guesses, which are each column named like one and all
 * that a `group by` might list. Beside a declared key that holds, a guess could only show where new rows come from.
 */
export async function uniqueKeys(
  connection: Connection,
  sides: Sides,
  columns: readonly SharedColumn[],
  written: readonly (readonly string[])[],
  hasGrown: boolean,
): Promise<Key[]> {
  const present = written.flatMap((key) => {
    const found = key.flatMap((name) => findColumn(columns, name) ?? []);
    return found.length === key.length && found.length > 0 ? [found] : [];
  });
  const keys = await tried(connection, sides, present, true);
  if (hasGrown || !keys.some(({ identifies }) => identifies)) {
    const dimensions = columns.filter((column) => isNamedLikeKey(column) || !(isNumber(column) || isInexact(column)));
    const guesses = [...columns.filter(isNamedLikeKey).map((column) => [column]), dimensions].filter(
      (key) => key.length > 0,
    );
    keys.push(...(await tried(connection, sides, guesses, false)));
  }
  return keys.filter(({ repeatsBefore }) => repeatsBefore === 0);
}

/** The key that best tells which row became which. */
export function bestKey(keys: readonly Key[]): Key | undefined {
  const holds = ({ repeatsAfter }: Key): boolean => repeatsAfter === 0;
  const declared = keys.filter(({ isDeclared }) => isDeclared);
  return declared.find(holds) ?? declared[0] ?? keys.find(holds);
}
