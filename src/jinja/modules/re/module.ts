import { builtin, callValue, Dict, PyIterator, PyObject, repr, TemplateError, Tuple, type Value } from "../../index.ts";
import { checkText } from "../../limits.ts";
import { replaceEach, sliceText } from "../../python/characters.ts";
import { immediate, intArgument, type Members, memberOf, textArgument } from "../arguments.ts";
import { Match, parseTemplate } from "./match.ts";
import { Matcher, type Mode } from "./matcher.ts";
import { FLAGS } from "./translate.ts";

const MAX_CACHED_PATTERNS = 512;
const SUBJECT = "The text to search";

type Arguments = (Value | undefined)[];
type Operation = (pattern: Pattern, ...args: Arguments) => Value;

class Pattern extends PyObject {
  readonly typeName = "Pattern";

  constructor(readonly matcher: Matcher) {
    super();
  }

  first(mode: Mode, ...args: Arguments): Value {
    const { text, start } = subject(...args);
    const spans = this.matcher.first(mode, text, start);
    return spans ? new Match(this, this.matcher.translation, text, spans) : null;
  }

  all(args: Arguments, limit?: Value): Match[] {
    const { text, start } = subject(...args);
    const found = this.matcher.all(text, start, intArgument(limit, "The count", 0));
    return found.map((spans) => new Match(this, this.matcher.translation, text, spans));
  }

  override attribute(name: string): Value | undefined {
    return memberOf(MEMBERS, this, name);
  }

  override toRepr(): string {
    const { pattern, translation } = this.matcher;
    const names = Object.entries(FLAGS).filter(([name, flag]) => translation.flags & flag && name !== "UNICODE");
    return `re.compile(${[repr(pattern), names.map(([name]) => `re.${name}`).join("|")].filter(Boolean).join(", ")})`;
  }
}

function subject(value?: Value, from?: Value, to?: Value): { text: string; start: number } {
  const whole = textArgument(value, SUBJECT);
  const upTo = (position: Value): string => sliceText(whole, 0, Math.max(0, intArgument(position, "A position")));
  return { text: to === undefined ? whole : upTo(to), start: from === undefined ? 0 : upTo(from).length };
}

const cache = new Map<string, Pattern>();

function compile(source?: Value, flagsValue?: Value): Pattern {
  const flags = intArgument(flagsValue, "The flags", 0);
  if (source instanceof Pattern && flags === 0) return source;
  if (source instanceof Pattern) throw new TemplateError("A compiled pattern takes no flags. Give them to compile().");
  const text = textArgument(source, "A regular expression");
  const key = `${flags} ${text}`;
  const pattern = cache.get(key) ?? new Pattern(new Matcher(text, flags));
  if (cache.size >= MAX_CACHED_PATTERNS) cache.clear();
  cache.set(key, pattern);
  return pattern;
}

function findAll(pattern: Pattern, ...args: Arguments): Value {
  const { groupCount } = pattern.matcher.translation;
  return pattern.all(args).map((match) => (groupCount > 1 ? new Tuple(match.groups("")) : match.group(groupCount, "")));
}

/** The text between the matches, with what `between` gives in place of each. */
function cut(text: string, matches: readonly Match[], between: (match: Match) => Value[]): Value[] {
  let end = 0;
  const pieces = matches.flatMap((match) => {
    const before = text.slice(end, match.spans[0][0]);
    end = match.spans[0][1];
    return [before, ...between(match)];
  });
  return [...pieces, text.slice(end)];
}

function substitute(pattern: Pattern, replacement: Value = null, text?: Value, limit?: Value): [string, number] {
  const isCallable = replacement instanceof PyObject && replacement.call !== undefined;
  const template = isCallable
    ? undefined
    : parseTemplate(textArgument(replacement, "The replacement"), pattern.matcher.translation);
  const matches = pattern.all([text], limit);
  let length = 0;
  const pieces = cut(textArgument(text, SUBJECT), matches, (match) => {
    const piece = template
      ? match.expand(template)
      : textArgument(immediate(callValue(replacement, [match])) ?? "", "The replacement");
    length += piece.length;
    checkText(length);
    return [piece];
  });
  return [pieces.join(""), matches.length];
}

const IN_RANGE = ["string", "pos?", "endpos?"];
const OPERATIONS: Readonly<Record<string, readonly [string[], Operation]>> = {
  match: [IN_RANGE, (pattern, ...args) => pattern.first("match", ...args)],
  fullmatch: [IN_RANGE, (pattern, ...args) => pattern.first("fullmatch", ...args)],
  search: [IN_RANGE, (pattern, ...args) => pattern.first("search", ...args)],
  sub: [["repl", "string", "count?"], (pattern, ...args) => substitute(pattern, ...args)[0]],
  subn: [["repl", "string", "count?"], (pattern, ...args) => new Tuple(substitute(pattern, ...args))],
  split: [
    ["string", "maxsplit?"],
    (pattern, text, limit) => cut(textArgument(text, SUBJECT), pattern.all([text], limit), (match) => match.groups()),
  ],
  findall: [IN_RANGE, findAll],
  finditer: [IN_RANGE, (pattern, ...args) => new PyIterator(pattern.all(args), "callable_iterator")],
};

const MEMBERS: Members<Pattern> = {
  ...OPERATIONS,
  flags: ({ matcher: { translation } }) => translation.flags | (translation.flags & FLAGS.ASCII ? 0 : FLAGS.UNICODE),
  groupindex: ({ matcher }) => new Dict(matcher.translation.groupNumbers),
  groups: ({ matcher }) => matcher.translation.groupCount,
  pattern: ({ matcher }) => matcher.pattern,
};

export function reMembers(): Record<string, Value> {
  const shortcuts = Object.entries(OPERATIONS).map(([name, [parameters, operation]]) => {
    const own = parameters === IN_RANGE ? ["string"] : parameters;
    const body = (source?: Value, ...args: Arguments): Value =>
      operation(compile(source, args[own.length]), ...args.slice(0, own.length));
    return [name, builtin(name, ["pattern", ...own, "flags?"], body)];
  });
  const escapeAll = (text?: Value): Value =>
    replaceEach(
      textArgument(text, "The text to escape"),
      /[()[\]{}?*+\-|^$\\.&~# \t-\r]/g,
      (character) => `\\${character}`,
    );
  return {
    ...Object.fromEntries(shortcuts),
    compile: builtin("compile", ["pattern", "flags?"], compile),
    purge: builtin("purge", [], () => null),
    escape: builtin("escape", ["pattern"], escapeAll),
    ...FLAGS,
    I: FLAGS.IGNORECASE,
    M: FLAGS.MULTILINE,
    S: FLAGS.DOTALL,
    U: FLAGS.UNICODE,
    X: FLAGS.VERBOSE,
    A: FLAGS.ASCII,
  };
}
