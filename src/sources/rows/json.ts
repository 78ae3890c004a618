import { ENTRY, ITEM } from "../facts/json.ts";
import { fits, isJson, isNumber, type Kind } from "../kinds.ts";
import type { Cell } from "./column.ts";

/** The generated values of one member of a JSON column. */
export interface Member {
  readonly kind: Kind;
  readonly cells: readonly Cell[];
}

function written({ kind, cells }: Member, row: number): string {
  const cell = cells[row] ?? null;
  if (cell === null) return "null";
  const isBare = isJson(kind) || ((isNumber(kind) || kind === "boolean") && fits(cell, kind));
  return isBare ? cell : JSON.stringify(cell);
}

/** JSON's own null is a value that functions on arrays and objects refuse, so a missing member is left out. */
const isThere = ({ cells }: Member, row: number): boolean => cells[row] != null;

/**
 * A row's JSON value. In every other row, an array has two items, and an object two entries of unknown keys.
 * An array has `least` items at least.
 */
export function jsonOf(members: ReadonlyMap<string, Member>, row: number, least = 0): string {
  const rowsOf = (...parts: Member[]): number[] =>
    (row % 2 === 0 ? [row] : [row, row - 1]).filter((at) => parts.every((part) => isThere(part, at)));
  const item = members.get(ITEM);
  if (item) {
    const items = rowsOf(item).map((at) => written(item, at));
    for (let at = row + 1; items.length < least; at++) items.push(written(item, at % item.cells.length));
    return `[${items.join(", ")}]`;
  }
  const entry = (key: Cell | undefined, member: Member, at: number): string =>
    `${JSON.stringify(key)}: ${written(member, at)}`;
  const [keys, values] = [members.get(ENTRY.key), members.get(ENTRY.value)];
  const unnamed = keys && values ? rowsOf(keys, values).map((at) => entry(keys.cells[at], values, at)) : [];
  const named = [...members].filter(([, member]) => member !== keys && member !== values && isThere(member, row));
  return `{${[...unnamed, ...named.map(([key, member]) => entry(key, member, row))].join(", ")}}`;
}
