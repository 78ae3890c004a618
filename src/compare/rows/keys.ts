import type { Connection, Row } from "../../database/types.ts";
import { isInexact, keyValue, type Pairing, type Sides } from "./pairing.ts";
import { type Field, isNumber, ofEach } from "./tables.ts";

const IDENTIFIER = /(?:^|_)(?:id|key|sk|pk|uuid|ID|KEY)$|[a-z](?:Id|ID|Key)$/;

export interface Key extends Pairing {
  readonly isDeclared: boolean;
  /** How many rows repeat the key of another. As in a `unique` test, a lone NULL column repeats nothing. */
  readonly repeatsBefore: number;
  readonly repeatsAfter: number;
}

export function isNamedLikeKey({ name }: Field): boolean {
  return IDENTIFIER.test(name);
}

function findField(fields: readonly Field[], written: string): Field | undefined {
  const names = [written.toLowerCase(), written.replace(/^"(.*)"$/, "$1")];
  return fields.find(({ name }) => names.includes(name));
}

async function tried(
  connection: Connection,
  sides: Sides,
  keys: readonly (readonly Field[])[],
  isDeclared: boolean,
): Promise<Key[]> {
  if (keys.length === 0) return [];
  const counts = keys
    .map(keyValue)
    .flatMap((value) => [`count(${value}) - count(distinct ${value})`, `count(*) - count(${value})`]);
  const [before, after] = await ofEach(connection, sides, counts);
  return keys.map((fields, index) => {
    const ofKey = (side: Row): number[] => side.slice(2 * index, 2 * index + 2).map(Number);
    const [repeatsBefore = 0, nullsBefore] = ofKey(before);
    const [repeatsAfter = 0, nullsAfter] = ofKey(after);
    const identifies = !repeatsBefore && !repeatsAfter && !nullsBefore && !nullsAfter && !fields.some(isInexact);
    return { fields, isDeclared, repeatsBefore, repeatsAfter, identifies };
  });
}

/**
 * The keys that were unique before: the declared ones, and then the guesses, which are each column named like one and all
 * that a `group by` might list. Beside a declared key that holds, a guess could only show where new rows come from.
 */
export async function uniqueKeys(
  connection: Connection,
  sides: Sides,
  fields: readonly Field[],
  written: readonly (readonly string[])[],
  hasGrown: boolean,
): Promise<Key[]> {
  const sharp = fields.filter(({ blurred }) => !blurred);
  const present = written.flatMap((key) => {
    const found = key.flatMap((name) => findField(sharp, name) ?? []);
    return found.length === key.length && found.length > 0 ? [found] : [];
  });
  const keys = await tried(connection, sides, present, true);
  if (hasGrown || !keys.some(({ identifies }) => identifies)) {
    const dimensions = sharp.filter((field) => !isNumber(field) || isNamedLikeKey(field));
    const guesses = [...sharp.filter(isNamedLikeKey).map((field) => [field]), dimensions].filter(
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
