import { Dict, PyObject, plain, repr, TemplateError, Tuple, type Value, variadic } from "../../index.ts";
import { codePoints } from "../../python/characters.ts";
import { joinText } from "../../python/protocol.ts";
import { type Members, memberOf, textArgument } from "../arguments.ts";
import type { Spans } from "./matcher.ts";
import { escapedCharacter, type Translation } from "./translate.ts";

/** A replacement: text, and the numbers of groups. */
export type Template = readonly (string | number)[];

function groupNumber({ groupCount, groupNumbers }: Translation, key: Value): number {
  const number = typeof key === "string" ? groupNumbers.get(key) : key;
  if (typeof number === "number" && number >= 0 && number <= groupCount) return number;
  throw new TemplateError(`The regular expression has no group ${repr(key)}.`);
}

export function parseTemplate(text: string, translation: Translation): Template {
  return text.split(/(\\(?:g<[^<>]*>|0[0-7]{0,2}|[0-3][0-7]{2}|\d\d?|.|$))/s).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const character = escapedCharacter(piece);
    if (character !== undefined) return character;
    const group = /^\\(?:g<(.*)>|(\d+))$/s.exec(piece);
    const key = group?.[1] ?? group?.[2];
    if (key !== undefined) return groupNumber(translation, /^\d+$/.test(key) ? Number(key) : key);
    if (/^\\[a-zA-Z]?$/.test(piece))
      throw new TemplateError(`The replacement has a bad escape ${piece}. Double the backslash.`);
    return piece;
  });
}

export class Match extends PyObject {
  readonly typeName = "Match";

  constructor(
    readonly pattern: PyObject,
    readonly translation: Translation,
    readonly text: string,
    readonly spans: Spans,
  ) {
    super();
  }

  group(key: Value, fallback: Value = null): Value {
    const span = this.spans[groupNumber(this.translation, plain(key))];
    return span ? this.text.slice(...span) : fallback;
  }

  groups(fallback: Value = null): Value[] {
    return this.spans.slice(1).map((_, index) => this.group(index + 1, fallback));
  }

  /** In code points. */
  span(key: Value = 0): number[] {
    const span = this.spans[groupNumber(this.translation, key)];
    return span?.map((offset) => codePoints(this.text.slice(0, offset)).length) ?? [-1, -1];
  }

  expand(template: Template): string {
    return joinText(template, "", (piece) => (typeof piece === "string" ? piece : String(this.group(piece, ""))));
  }

  /** The group that closed last. Of nested groups that end together, that is the outermost. */
  get lastIndex(): number | null {
    let last: number | null = null;
    for (const [index, span] of this.spans.entries()) {
      if (index > 0 && span && (last === null || span[1] > (this.spans[last]?.[1] ?? 0))) last = index;
    }
    return last;
  }

  override item(key: Value): Value | undefined {
    const isGroup =
      typeof key === "number"
        ? key >= 0 && key < this.spans.length
        : typeof key === "string" && this.translation.groupNumbers.has(key);
    return isGroup ? this.group(key) : undefined;
  }

  override attribute(name: string): Value | undefined {
    if (name !== "group") return memberOf(MEMBERS, this, name);
    return variadic(name, (keys) =>
      keys.length > 1 ? new Tuple(keys.map((key) => this.group(key))) : this.group(keys[0] ?? 0),
    );
  }

  override toRepr(): string {
    return `<re.Match object; span=(${this.span().join(", ")}), match=${repr(this.group(0)).slice(0, 50)}>`;
  }
}

const MEMBERS: Members<Match> = {
  end: [["group?"], (match, key) => match.span(key)[1] ?? -1],
  expand: [
    ["template"],
    (match, text) => match.expand(parseTemplate(textArgument(text, "The template"), match.translation)),
  ],
  groupdict: [
    ["default?"],
    (match, fallback) =>
      new Dict([...match.translation.groupNumbers.keys()].map((name) => [name, match.group(name, fallback)])),
  ],
  groups: [["default?"], (match, fallback) => new Tuple(match.groups(fallback))],
  lastgroup: (match) =>
    [...match.translation.groupNumbers].find(([, number]) => number === match.lastIndex)?.[0] ?? null,
  lastindex: (match) => match.lastIndex,
  re: (match) => match.pattern,
  span: [["group?"], (match, key) => new Tuple(match.span(key))],
  start: [["group?"], (match, key) => match.span(key)[0] ?? -1],
  string: (match) => match.text,
};
