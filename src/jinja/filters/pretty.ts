import { descend, spend, spendItems } from "../limits.ts";
import { splitLines } from "../methods/splitting.ts";
import { codePoints, repeatText } from "../python/characters.ts";
import { sorted } from "../python/comparisons.ts";
import { Dict } from "../python/dict.ts";
import { numeric } from "../python/numbers.ts";
import { joinText, repr, typeName } from "../python/protocol.ts";
import { Tuple } from "../python/tuple.ts";
import type { Value } from "../values.ts";

const WIDTH = 80;

/** Keys of different types go by the names of the types. */
function keyOrder(key: Value): Value {
  if (numeric(key) !== undefined) return ["int", key];
  return [typeName(key), typeof key === "string" ? key : repr(key)];
}

function withSortedKeys(value: Value): Value {
  return descend(() => {
    spend(32);
    if (Array.isArray(value)) return value.map(withSortedKeys);
    if (value instanceof Tuple) return new Tuple(value.items.map(withSortedKeys));
    if (!(value instanceof Dict)) return value;
    return new Dict(sorted(value.keys(), keyOrder).map((key) => [key, withSortedKeys(value.get(key) ?? null)]));
  });
}

function widthOf(value: Value): number {
  return codePoints(repr(value)).length;
}

/** A long string as adjacent literals, cut after line ends and spaces. */
function stringPieces(text: string, room: number, reserved: number): string[] {
  const lines = splitLines(text, true);
  return lines.flatMap((line, lineIndex) => {
    const finalRoom = lineIndex === lines.length - 1 ? room - reserved : room;
    if (widthOf(line) <= finalRoom) return [line];
    const words = line.match(/\S*\s+|\S+/g) ?? [];
    const pieces = [""];
    spendItems(words.length);
    for (const [index, word] of words.entries()) {
      const longer = pieces.at(-1) + word;
      if (widthOf(longer) > (index === words.length - 1 ? finalRoom : room)) pieces.push(word);
      else pieces[pieces.length - 1] = longer;
    }
    return pieces.filter(Boolean);
  });
}

/** `reserved` is the room needed after the value, for the commas and brackets that follow it. */
function layOut(value: Value, column: number, reserved: number): string {
  if (widthOf(value) <= WIDTH - column - reserved) return repr(value);
  const stack = <T>(items: readonly T[], closing: string, show: (item: T, after: number) => string): string =>
    joinText(items.entries(), `,\n${repeatText(" ", column + 1)}`, ([index, item]) =>
      show(item, index === items.length - 1 ? reserved + closing.length : 1),
    ) + closing;
  const showItem = (item: Value, after: number): string => layOut(item, column + 1, after);
  if (Array.isArray(value)) return `[${stack(value, "]", showItem)}`;
  if (value instanceof Tuple) return `(${stack(value.items, value.items.length === 1 ? ",)" : ")", showItem)}`;
  if (value instanceof Dict) {
    return `{${stack(value.entries(), "}", ([key, item], after) => `${repr(key)}: ${layOut(item, column + widthOf(key) + 3, after)}`)}`;
  }
  if (typeof value !== "string") return repr(value);
  const bracket = column === 0 ? 1 : 0;
  const pieces = stringPieces(value, WIDTH - column - bracket, reserved + bracket);
  if (pieces.length <= 1) return repr(value);
  const text = joinText(pieces, `\n${repeatText(" ", column + bracket)}`, repr);
  return bracket ? `(${text})` : text;
}

/** Python's `pprint.pformat`. */
export function prettyPrint(value: Value): string {
  return layOut(withSortedKeys(value), 0, 0);
}
