import { spendItems } from "../limits.ts";
import { codePoints, sliceText, strip } from "../python/characters.ts";
import { TemplateError } from "../values.ts";

interface WrapOptions {
  readonly width: number;
  readonly cutsWords: boolean;
  readonly atHyphens: boolean;
}

const BLANK = "[\\t-\\r ]";
const SOLID = "[^\\t-\\r ]";
const WORD = "[\\p{L}\\p{N}_]";
const LETTER = "[\\p{L}_]";
/** Two or more hyphens between words. */
const DASH = `(?<=[\\p{L}\\p{N}_!"'&.,?])-{2,}(?=${WORD})`;
const HYPHEN = `-(?<=${LETTER}-?${LETTER}-)(?=${LETTER}-?${LETTER})`;

/** The pieces between which a line may break. */
function piecesOf(line: string, atHyphens: boolean): string[] {
  spendItems(line.length);
  const word = atHyphens ? `${DASH}|${SOLID}+?(?:${HYPHEN}|(?=${BLANK}|$|${DASH}))` : `${SOLID}+`;
  return line.match(new RegExp(`${BLANK}+|${word}`, "gu")) ?? [];
}

/** Where to cut a word that is longer than a line: after its last hyphen that fits, if it has one. */
function cutPoint(word: string, room: number, atHyphens: boolean): number {
  const head = sliceText(word, 0, room);
  const hyphen = atHyphens ? head.lastIndexOf("-") : -1;
  return hyphen > 0 && /[^-]/.test(head.slice(0, hyphen)) ? hyphen + 1 : head.length;
}

/** Python's `textwrap.wrap` for one line. */
export function wrap(line: string, { width, cutsWords, atHyphens }: WrapOptions): string[] {
  if (width <= 0) throw new TemplateError("wordwrap needs a width of 1 or more.");
  const pending = piecesOf(line, atHyphens).reverse();
  const nextLength = (): number => codePoints(pending.at(-1) ?? "").length;
  const lines: string[] = [];
  while (pending.length > 0) {
    const taken: string[] = [];
    let room = width;
    if (lines.length > 0 && strip(pending.at(-1) ?? "") === "") pending.pop();
    while (pending.length > 0 && nextLength() <= room) {
      room -= nextLength();
      taken.push(pending.pop() ?? "");
    }
    if (nextLength() > width && (cutsWords || taken.length === 0)) {
      const word = pending.pop() ?? "";
      const cut = cutsWords ? cutPoint(word, room, atHyphens) : word.length;
      taken.push(word.slice(0, cut));
      if (cutsWords) pending.push(word.slice(cut));
    }
    if (strip(taken.at(-1) ?? "") === "") taken.pop();
    if (taken.length > 0) lines.push(taken.join(""));
  }
  return lines;
}
