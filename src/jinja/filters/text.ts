import { spend } from "../limits.ts";
import { replace, splitFromRight, splitLines } from "../methods/splitting.ts";
import { capitalize, center, trim } from "../methods/string.ts";
import { asIndex, asText } from "../python/arguments.ts";
import { binary } from "../python/arithmetic.ts";
import { type Method, type Methods, method } from "../python/callables.ts";
import { codePoints, repeatText, replaceEach, SPACE, sliceText } from "../python/characters.ts";
import { Dict } from "../python/dict.ts";
import { likeText } from "../python/markup.ts";
import { joinText, plain, sizeOf, str, truthy } from "../python/protocol.ts";
import { Tuple } from "../python/tuple.ts";
import { type Kwargs, PyText, TemplateError, type Value } from "../values.ts";
import { prettyPrint } from "./pretty.ts";
import { wrap } from "./wrap.ts";

/** A filter that prints its input first, and that keeps Markup as Markup. */
function textual(parameters: string[], change: (text: string, ...args: Value[]) => string): Method<Value> {
  return method(parameters, (input, ...args) => likeText(input, change(asText(str(input)), ...args)));
}

/** Unlike the method, this starts a word only after white space, a hyphen or an opening bracket. */
function title(input: Value): string {
  return replaceEach(str(input), new RegExp(`[^-({[<${SPACE}]+`, "g"), (word) => {
    const [first = ""] = word;
    return first.toUpperCase() + word.slice(first.length).toLowerCase();
  });
}

function indent(input: Value, width: Value = 4, first: Value = false, blank: Value = false): Value {
  const margin = typeof plain(width) === "string" ? asText(width) : repeatText(" ", asIndex(width));
  const lines = splitLines(`${asText(input)}\n`);
  const isIndented = (line: string, index: number): boolean => truthy(index === 0 ? first : line || blank);
  return likeText(
    input,
    joinText(lines.entries(), "\n", ([index, line]) => (isIndented(line, index) ? margin + line : line)),
  );
}

function truncate(
  input: Value,
  length: Value = 255,
  cutsWords: Value = false,
  end: Value = "...",
  leeway: Value = null,
): Value {
  const room = asIndex(length) - codePoints(asText(end)).length;
  const slack = asIndex(leeway ?? 5);
  if (room < 0 || slack < 0) throw new TemplateError("truncate needs room for its ending, and a leeway of 0 or more.");
  if ((sizeOf(input) ?? Number.POSITIVE_INFINITY) <= asIndex(length) + slack) return input;
  const cut = sliceText(asText(input), 0, room);
  return binary("+", likeText(input, truthy(cutsWords) ? cut : (splitFromRight(cut, " ", 1)[0] ?? "")), end);
}

function wordWrap(
  input: Value,
  width: Value = 79,
  cutsWords: Value = true,
  separator: Value = null,
  atHyphens: Value = true,
): Value {
  const lineBreak = asText(separator ?? "\n");
  const options = { width: asIndex(width), cutsWords: truthy(cutsWords), atHyphens: truthy(atHyphens) };
  return joinText(splitLines(asText(input)), lineBreak, (line) => joinText(wrap(line, options), lineBreak, String));
}

function wordCount(input: Value): number {
  let count = 0;
  for (const _ of asText(str(input)).matchAll(/[\p{L}\p{N}_]+/gu)) {
    spend(4);
    count++;
  }
  return count;
}

function asString(input: Value): Value {
  return input instanceof PyText ? input : str(input);
}

function format(_name: string, input: Value, args: Value[], kwargs: Kwargs): Value {
  if (args.length > 0 && kwargs.size > 0) throw new TemplateError("Give format positional or named values, not both.");
  return binary("%", asString(input), kwargs.size > 0 ? new Dict(kwargs) : new Tuple(args));
}

export const TEXT_FILTERS: Methods<Value> = {
  string: method([], asString),
  lower: textual([], (text) => text.toLowerCase()),
  upper: textual([], (text) => text.toUpperCase()),
  capitalize: textual([], capitalize),
  title: method([], title),
  trim: textual(["chars?"], (text, characters = null) => trim(text, characters)),
  center: textual(["width?"], (text, width = 80) => center(text, asIndex(width))),
  replace: method(["old", "new", "count?"], (input, old, replacement, count = null) =>
    replace(str(input), str(old), str(replacement), asIndex(count ?? -1)),
  ),
  indent: method(["width?", "first?", "blank?"], indent),
  truncate: method(["length?", "killwords?", "end?", "leeway?"], truncate),
  wordwrap: method(["width?", "break_long_words?", "wrapstring?", "break_on_hyphens?"], wordWrap),
  wordcount: method([], wordCount),
  pprint: method([], prettyPrint),
  format,
};
