import { InvalidSql, UnsupportedSql } from "../../sql/errors.ts";
import { type CharacterSet, complement, EVERYTHING, namedSet, single, union, withBothCases } from "./characters.ts";

export type Pattern =
  | { readonly kind: "set"; readonly set: CharacterSet }
  | { readonly kind: "sequence" | "choice"; readonly parts: readonly Pattern[] }
  | { readonly kind: "group"; readonly number: number; readonly part: Pattern }
  | {
      readonly kind: "repeat";
      readonly part: Pattern;
      readonly least: number;
      readonly most: number;
      readonly isLazy: boolean;
    }
  /** A test of the text on one side, which takes no character. `^` is that no character is behind. */
  | { readonly kind: "look"; readonly side: "ahead" | "behind"; readonly part: Pattern; readonly holds: boolean }
  | { readonly kind: "boundary"; readonly holds: boolean };

export interface Syntax {
  /** `posix` takes the longest match and has no lazy repeats. `perl` adds looks ahead and behind to `re2`. */
  readonly flavor: "posix" | "re2" | "perl";
  /** Of `i`, `m` and `s`. */
  readonly flags?: string;
  /** Java has no `[:alpha:]`, and without the flag `u` ignores the case of ASCII's letters alone. */
  readonly isJava?: boolean;
}

export interface Regex {
  readonly pattern: Pattern;
  readonly groups: number;
  readonly isLongest: boolean;
}

const NEWLINE = single(10);
const ESCAPED: Readonly<Record<string, number>> = { a: 7, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27 };
const CLASSES: Readonly<Record<string, string>> = { d: "digit", s: "space", w: "word", h: "blank" };
const MOST_REPEATS = 1000;

const edge = (side: "ahead" | "behind", set: CharacterSet): Pattern => ({
  kind: "look",
  side,
  part: { kind: "set", set },
  holds: false,
});

class RegexParser {
  groups = 0;
  private at = 0;
  private flags: string;

  constructor(
    private readonly source: string,
    private readonly syntax: Syntax,
  ) {
    this.flags = syntax.flags ?? "";
  }

  whole(): Pattern {
    const pattern = this.choice();
    return this.at < this.source.length ? this.refuse("a bracket closes that is not open") : pattern;
  }

  private refuse(reason: string): never {
    throw new InvalidSql(`invalid regular expression: ${reason}`, "2201B");
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const found = token.exec(this.source);
    if (found) this.at = token.lastIndex;
    return found;
  }

  private choice(): Pattern {
    const parts = [this.sequence()];
    while (this.take(/\|/y)) parts.push(this.sequence());
    return parts.length === 1 && parts[0] ? parts[0] : { kind: "choice", parts };
  }

  private sequence(): Pattern {
    const parts: Pattern[] = [];
    while (this.at < this.source.length && !"|)".includes(this.source.charAt(this.at)))
      parts.push(this.repeated(this.atom()));
    return parts.length === 1 && parts[0] ? parts[0] : { kind: "sequence", parts };
  }

  private repeated(part: Pattern): Pattern {
    const [, sign, from, comma, to] = this.take(/([*+?])|\{(\d+)(,)?(\d*)\}/y) ?? [];
    if (!sign && !from) return part;
    const least = sign ? Number(sign === "+") : Number(from);
    const most = sign === "?" ? 1 : to ? Number(to) : sign || comma ? Number.POSITIVE_INFINITY : least;
    if (most < least || Math.max(least, Number(to)) > MOST_REPEATS) this.refuse("a count of repeats is out of range");
    const { flavor } = this.syntax;
    if (flavor === "posix") return this.repeated({ kind: "repeat", part, least, most, isLazy: false });
    if (flavor === "perl" && this.take(/\+/y))
      throw new UnsupportedSql("A possessive repeat in a regular expression is not translated.");
    return { kind: "repeat", part, least, most, isLazy: this.take(/\?/y) !== null };
  }

  private cased(set: CharacterSet): CharacterSet {
    if (!this.flags.includes("i")) return set;
    return withBothCases(set, this.syntax.isJava && !this.flags.includes("u") ? 0x7f : undefined);
  }

  private atom(): Pattern {
    const line = this.flags.includes("m") ? complement(NEWLINE) : EVERYTHING;
    if (this.take(/\(/y)) return this.group();
    if (this.take(/\[/y)) return { kind: "set", set: this.bracket() };
    if (this.take(/\./y)) return { kind: "set", set: this.flags.includes("s") ? EVERYTHING : complement(NEWLINE) };
    if (this.take(/[*+?]/y)) this.refuse("a repeat has nothing before it");
    const [anchor] = this.take(/[$^]|\\[AzZbB]/y) ?? [];
    if (anchor === "\\b" || anchor === "\\B") return { kind: "boundary", holds: anchor === "\\b" };
    if (anchor)
      return edge(anchor === "^" || anchor === "\\A" ? "behind" : "ahead", anchor.length === 1 ? line : EVERYTHING);
    const [, quoted] = this.take(/\\Q(.*?)(?:\\E|$)/sy) ?? [];
    if (quoted === undefined) return { kind: "set", set: this.namedClass() ?? this.cased(single(this.character())) };
    return {
      kind: "sequence",
      parts: [...quoted].map((own) => ({ kind: "set", set: this.cased(single(own.codePointAt(0) ?? 0)) })),
    };
  }

  private group(): Pattern {
    const outer = this.flags;
    const [, look] = (this.syntax.flavor === "perl" && this.take(/\?(<?[=!])/y)) || [];
    const [, on, off = "", end] =
      (this.syntax.flavor !== "posix" && this.take(/\?([a-zA-Z]*)(?:-([a-z]+))?([:)])/y)) || [];
    if (on !== undefined) {
      if (/[^imsu]/.test(on))
        throw new UnsupportedSql(`The flags \`${on}\` of a regular expression are not translated.`);
      this.flags = [...outer, ...on].filter((flag) => !off.includes(flag)).join("");
      if (end === ")") return { kind: "sequence", parts: [] };
    } else if (this.syntax.flavor !== "posix") this.take(/\?P?<\w+>/y);
    const number = look === undefined && on === undefined ? ++this.groups : undefined;
    const part = this.choice();
    if (!this.take(/\)/y)) this.refuse("a bracket is not closed");
    this.flags = outer;
    if (look) return { kind: "look", side: look.startsWith("<") ? "behind" : "ahead", part, holds: look.endsWith("=") };
    return number === undefined ? { kind: "sequence", parts: [part] } : { kind: "group", number, part };
  }

  private bracket(): CharacterSet {
    const isNegated = this.take(/\^/y);
    const sets: CharacterSet[] = [];
    do {
      if (this.at >= this.source.length) this.refuse("a square bracket is not closed");
      if (this.syntax.flavor === "perl" && this.take(this.syntax.isJava ? /&&|\[/y : /&&|\[(?!:)/y))
        throw new UnsupportedSql("A class within a class of a regular expression is not translated.");
      const [, not, name] = this.take(/\[:(\^?)([a-z]+):\]/y) ?? [];
      const named = name ? namedSet(name) : this.namedClass();
      const first = named ? 0 : this.character();
      const last = !named && this.take(/-(?!\]|\\[dDsSwWpP])/y) ? this.character() : first;
      if (last < first) this.refuse("a range of characters runs backwards");
      sets.push(named ? (not ? complement(named) : named) : this.cased([[first, last]]));
    } while (!this.take(/\]/y));
    return isNegated ? complement(union(...sets)) : union(...sets);
  }

  private namedClass(): CharacterSet | undefined {
    const [, letter, long, short] = this.take(/\\([dswh]|p(?=\{\^?(\w+)\}|(\w)))/iy) ?? [];
    if (!letter) return undefined;
    const isNegated = (letter !== letter.toLowerCase()) !== Boolean(long && this.take(/\{(\^?)\w+\}/y)?.[1]);
    if (short) this.at++;
    const set = namedSet(long ?? short ?? CLASSES[letter.toLowerCase()] ?? "");
    return isNegated ? complement(set) : set;
  }

  private character(): number {
    const [, ...digits] = this.take(/\\(?:x\{([\da-fA-F]{1,6})\}|x([\da-fA-F]{2})|u([\da-fA-F]{4}))/y) ?? [];
    const hex = digits.find(Boolean);
    if (hex) return Number.parseInt(hex, 16);
    const [, octal] = this.take(/\\(0[0-7]{0,2}|[1-3][0-7]{2})/y) ?? [];
    if (octal) return Number.parseInt(octal, 8);
    const [, backslash, character = ""] = this.take(/(\\?)(.)/suy) ?? this.refuse("it ends early");
    if (backslash && character in ESCAPED) return ESCAPED[character] ?? 0;
    if (backslash && /[A-Za-z\d]/.test(character))
      throw new UnsupportedSql(`\`\\${character}\` in a regular expression is not translated.`);
    return character.codePointAt(0) ?? 0;
  }
}

export function parseRegex(source: string, syntax: Syntax): Regex {
  const parser = new RegexParser(source, syntax);
  return { pattern: parser.whole(), groups: parser.groups, isLongest: syntax.flavor === "posix" };
}
