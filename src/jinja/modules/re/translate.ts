import { spend, TemplateError } from "../../index.ts";
import { SPACE } from "../../python/characters.ts";

export const FLAGS = { IGNORECASE: 2, MULTILINE: 8, DOTALL: 16, UNICODE: 32, VERBOSE: 64, ASCII: 256 } as const;

const LETTERS: Readonly<Record<string, number>> = { i: 2, m: 8, s: 16, u: 32, x: 64, a: 256 };
const CONTROLS: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const MAX_LENGTH = 100_000;
const MAX_NESTING = 200;
const ANY = "[\\s\\S]";

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|0[0-7]{0,2}|[0-3][0-7]{2}|\d\d?|.)/suy;
const QUANTIFIER = /(?:[*+?]|\{(?:\d+|\d*,\d*)\})\??/y;
const GROUP_START = /\((?:\?(?:P<([^>]*)>|(:|<?[=!])|([aimsux]*)(?:-([imsx]+))?:))?/y;

export interface Translation {
  /** For JavaScript's `u` mode. Group N is named `gN`. */
  readonly source: string;
  readonly flags: number;
  readonly groupCount: number;
  readonly groupNumbers: ReadonlyMap<string, number>;
}

export function patternError(pattern: string, problem: string): TemplateError {
  return new TemplateError(`The regular expression '${pattern.slice(0, 100)}' is not valid: ${problem}.`);
}

/** The character that an escape stands for in a pattern or a replacement, if it is one. */
export function escapedCharacter(sequence: string): string | undefined {
  const body = sequence.slice(1);
  if (/^(?:0[0-7]*|[0-7]{3})$/.test(body)) return String.fromCharCode(Number.parseInt(body, 8));
  return body === "\\" ? body : CONTROLS[body];
}

/** Rewrites a pattern of Python's dialect, where `\w`, `$` and much else mean something slightly different. */
export function translate(pattern: string, flags: number): Translation {
  if (pattern.length > MAX_LENGTH) throw patternError(pattern, `it is over the limit of ${MAX_LENGTH} characters`);
  spend(pattern.length * 20);
  let translator = new Translator(pattern, flags);
  let source = translator.run();
  // Flags written inside the pattern apply to what stands before them too.
  if (translator.globalFlags !== flags) {
    translator = new Translator(pattern, translator.globalFlags);
    source = translator.run();
  }
  const { globalFlags, groupCount, groupNumbers } = translator;
  return { source, flags: globalFlags, groupCount, groupNumbers };
}

function flagsOf(letters = ""): number {
  return [...letters].reduce((flags, letter) => flags | (LETTERS[letter] ?? 0), 0);
}

function literal(character: string): string {
  return /\w/.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** A set of characters: those listed, or all others. */
interface Category {
  readonly members: string;
  readonly isNegated: boolean;
}

function bracket({ members, isNegated }: Category): string {
  return `[${isNegated ? "^" : ""}${members}]`;
}

class Translator {
  groupCount = 0;
  readonly groupNumbers = new Map<string, number>();
  private position = 0;
  private flags: number;

  constructor(
    private readonly pattern: string,
    public globalFlags: number,
  ) {
    this.flags = globalFlags;
  }

  run(): string {
    const source = this.sequence(0);
    if (this.position < this.pattern.length) throw this.error("unbalanced parenthesis");
    return source;
  }

  private error(problem: string): TemplateError {
    return patternError(this.pattern, `${problem} at position ${this.position}`);
  }

  private take(token: RegExp): RegExpExecArray | undefined {
    token.lastIndex = this.position;
    const match = token.exec(this.pattern);
    if (match) this.position = token.lastIndex;
    return match ?? undefined;
  }

  private skipComments(): void {
    while (this.take(/\(\?#[^)]*\)/y) || (this.flags & FLAGS.VERBOSE && this.take(/[ \t-\r]+|#.*/y)));
  }

  private sequence(depth: number): string {
    if (depth > MAX_NESTING) throw this.error(`more than ${MAX_NESTING} levels of brackets`);
    let source = "";
    for (this.skipComments(); !this.take(/(?=\)|$)/y); this.skipComments()) {
      const inlineFlags = flagsOf(this.take(/\(\?([aimsux]+)\)/y)?.[1]);
      this.globalFlags |= inlineFlags;
      this.flags |= inlineFlags;
      if (inlineFlags) continue;
      if (this.take(QUANTIFIER)) throw this.error("nothing to repeat");
      source += this.take(/\|/y)?.[0] ?? this.anchor() ?? this.repeated(this.atom(depth));
    }
    return source;
  }

  private repeated(atom: string): string {
    this.skipComments();
    const quantifier = this.take(QUANTIFIER)?.[0].replace("{,", "{0,");
    return quantifier ? `(?:${atom})${quantifier}` : atom;
  }

  private anchor(): string | undefined {
    const token = this.take(/[$^]|\\[AZbB]/y)?.[0];
    const isMultiline = this.flags & FLAGS.MULTILINE;
    if (token === "^" && isMultiline) return "(?<![^\\n])";
    if (token === "^" || token === "\\A") return "^";
    if (token === "$") return isMultiline ? "(?![^\\n])" : "(?=\\n?$)";
    if (token === undefined || token === "\\Z") return token && "$";
    const word = bracket(this.category("w"));
    const boundary = `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
    return token === "\\b" ? boundary : `(?!${boundary}|^$)`;
  }

  private atom(depth: number): string {
    if (this.take(/\./y)) return this.flags & FLAGS.DOTALL ? ANY : "[^\\n]";
    if (this.take(/\[/y)) return this.set();
    const reference = this.take(/\(\?P=([^)]*)\)|\\(?![0-7]{3})([1-9]\d?)/y);
    if (reference) {
      const number = reference[2] ? Number(reference[2]) : this.groupNumbers.get(reference[1] ?? "");
      if (!number || number > this.groupCount) throw this.error("reference to an unknown group");
      return `\\k<g${number}>`;
    }
    const opening = this.take(GROUP_START);
    if (opening) return this.group(opening, depth);
    const member = this.member();
    if (typeof member !== "string") return bracket(member);
    const otherCases = this.otherCases(member, member);
    return otherCases ? `[${otherCases}]` : literal(member);
  }

  private group([, name, kind, added, removed]: RegExpExecArray, depth: number): string {
    if (this.pattern[this.position] === "?") throw this.error("unknown or unsupported (?...) extension");
    if (removed?.includes("i") && this.globalFlags & FLAGS.IGNORECASE) throw this.error("(?-i:...) is not supported");
    const captures = kind === undefined && added === undefined;
    const opening = captures ? `<g${++this.groupCount}>` : (kind ?? ":");
    if (name !== undefined) {
      if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) || this.groupNumbers.has(name)) throw this.error("bad group name");
      this.groupNumbers.set(name, this.groupCount);
    }
    const outer = this.flags;
    this.flags = (outer | flagsOf(added)) & ~flagsOf(removed);
    const body = this.sequence(depth + 1);
    this.flags = outer;
    if (!this.take(/\)/y)) throw this.error("missing )");
    return `(?${opening}${body})`;
  }

  private set(): string {
    const isNegated = this.take(/\^/y) !== undefined;
    const alternatives: string[] = [];
    let members = "";
    do {
      const first = this.member();
      const last = this.take(/-(?!\])/y) ? this.member() : first;
      if (typeof first === "string" && typeof last === "string") {
        members += `${literal(first)}-${literal(last)}${this.otherCases(first, last)}`;
      } else if (first !== last || typeof first === "string") throw this.error("bad character range");
      else if (first.isNegated) alternatives.push(bracket(first));
      else members += first.members;
    } while (!this.take(/\]/y));
    if (alternatives.length === 0) return bracket({ members, isNegated });
    // A lookahead, as the alternatives may overlap and must not be tried one after another.
    return `(?:(?${isNegated ? "!" : "="}${[...alternatives, `[${members}]`].join("|")})${ANY})`;
  }

  /** Node 20 has no `(?i:...)`, so inside one both cases are spelled out. */
  private otherCases(first: string, last: string): string {
    if (!(this.flags & ~this.globalFlags & FLAGS.IGNORECASE)) return "";
    const letters =
      first === last ? [first] : [..."abcdefghijklmnopqrstuvwxyz"].flatMap((low) => [low, low.toUpperCase()]);
    const cases = letters
      .filter((letter) => letter >= first && letter <= last)
      .flatMap((letter) => [letter, letter.toLowerCase(), letter.toUpperCase()]);
    return cases
      .filter((letter) => [...letter].length === 1)
      .map(literal)
      .join("");
  }

  private member(): string | Category {
    const sequence = this.take(ESCAPE)?.[0];
    if (!sequence) {
      const character = this.take(/[^\\]/uy)?.[0];
      if (character === undefined) throw this.error("unexpected end");
      return character;
    }
    const body = sequence.slice(1);
    if (/^[dsw]$/i.test(body)) return this.category(body);
    const code = /^[xuU]./.test(body) ? Number.parseInt(body.slice(1), 16) : Number.NaN;
    const character = code <= 0x10ffff ? String.fromCodePoint(code) : escapedCharacter(sequence);
    if (character === undefined && /[a-zA-Z\d]/.test(body)) throw this.error(`bad escape ${sequence}`);
    return character ?? body;
  }

  private category(letter: string): Category {
    const kind = letter.toLowerCase();
    const ascii = kind === "s" ? " \\t-\\r" : `\\${kind}`;
    const unicode = { s: SPACE, d: "\\p{Nd}", w: "\\p{L}\\p{N}_" }[kind] ?? "";
    return { members: this.flags & FLAGS.ASCII ? ascii : unicode, isNegated: kind !== letter };
  }
}
