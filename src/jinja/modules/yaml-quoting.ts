import { spend } from "../index.ts";
import { escapeCodePoint } from "../python/characters.ts";
import { implicitTag } from "./yaml-scalars.ts";

const WIDTH = 80;
const NEEDS_ESCAPES = /[^\n -~]| \n|\n /;
const NEEDS_QUOTES = /^(?:---|\.\.\.|[ #,[\]{}&*!|>'"%@`]|[-?](?: |$))|:(?: |$)| #| $|\n/;
const ESCAPES = new Map(
  Array.from('\0\x07\b\t\n\v\f\r\x1b"\\\x85\xa0\u2028\u2029', (character, index) => [
    character,
    `\\${'0abtnvfre"\\N_LP'[index]}`,
  ]),
);

/** Where a scalar starts, and where its later lines do. */
interface Position {
  readonly column: number;
  readonly indent: number;
}

/** A string as PyYAML writes it. Without a position it is a key, which stays on one line. */
export function scalarText(text: string, position?: Position): string {
  spend(text.length);
  const { column, indent } = position ?? { column: Number.NEGATIVE_INFINITY, indent: 0 };
  const newLine = `\n${" ".repeat(indent)}`;
  if (NEEDS_ESCAPES.test(text)) return `"${foldEscaped(text, column + 1, newLine)}"`;
  if (!NEEDS_QUOTES.test(text) && implicitTag(text) === "str") return fold(text, column, newLine);
  return `'${fold(text.replaceAll("'", "''"), column + 1, newLine)}'`;
}

function fold(text: string, start: number, newLine: string): string {
  let column = start;
  return text.replace(/ +|\n+|[^ \n]+/g, (run, offset: number) => {
    const isBreak = run === " " && column > WIDTH && offset > 0 && offset < text.length - 1;
    if (!isBreak && !run.startsWith("\n")) {
      column += run.length;
      return run;
    }
    column = newLine.length - 1;
    return run.replace(" ", "") + newLine;
  });
}

function foldEscaped(text: string, start: number, newLine: string): string {
  const characters = Array.from(text);
  let result = "";
  let column = start;
  let followsEscape = false;
  const breakBefore = (next: string | undefined): void => {
    const guard = next === " " ? "\\" : "";
    result += `\\${newLine}${guard}`;
    column = newLine.length - 1 + guard.length;
  };
  for (const [index, character] of characters.entries()) {
    const mayBreak = index > 0 && index < characters.length - 1;
    const written = /[ !#-[\]-~]/.test(character) ? character : escaped(character);
    const isEscape = written !== character;
    if (mayBreak && !isEscape && (character === " " || followsEscape) && column > WIDTH) breakBefore(character);
    result += written;
    column += written.length;
    if (mayBreak && isEscape && column > WIDTH + 1) breakBefore(characters[index + 1]);
    followsEscape = isEscape;
  }
  return result;
}

function escaped(character: string): string {
  const code = escapeCodePoint(character);
  return ESCAPES.get(character) ?? code.slice(0, 2) + code.slice(2).toUpperCase();
}
