import { FAIL, routine, UNSUPPORTED } from "../rules/routines.ts";
import type { Call, Value } from "../rules/rule.ts";
import { int, invalid, text } from "../rules/values.ts";
import { arrayOf, storageOf } from "../types.ts";
import { matcherOf } from "./machine.ts";
import { matchesAlike, nativeSource } from "./native.ts";
import { parseRegex, type Regex, type Syntax } from "./parse.ts";

/** A pattern that comes from a column is used as it is, if it has nothing that Postgres would read in another way. */
const AS_IT_IS = routine(
  "portable",
  "(pattern text, takes_match bool) returns text",
  `begin
    if pattern ~ '\\\\[^dswDSWbtnr[:punct:] ]|.\\(\\?[^:]|^\\(\\?[^:i]' or takes_match and pattern ~ '\\||[*+?}]\\?|\\)[*+?{]' then
      perform ${UNSUPPORTED}('A regular expression of this kind is translated only as a literal.');
    end if;
    return regexp_replace(pattern, '((?:^|[^\\\\])(?:\\\\\\\\)*)\\\\b', '\\1\\\\y', 'g');
  end`,
  "stable strict",
);

/** Where the matches that count begin. `occurrence` is the one to take, or 0 to replace all. */
export interface Range {
  readonly start?: Value | undefined;
  readonly occurrence?: Value | undefined;
}

/** A replacement's texts, and between them the numbers of groups. */
export type Replacement = readonly (string | number)[];

/** `sign` is what stands before a group's number. */
export function replacementOf(written: string, sign: "\\" | "$"): Replacement {
  const tokens = written.match(sign === "$" ? /\$\d|\\.|[^$\\]+|./gs : /\\.|[^\\]+|./gs) ?? [];
  return tokens.map((token) =>
    token[0] === sign && /^.\d$/.test(token) ? Number(token[1]) : token.replace(/^\\(?=.)/s, ""),
  );
}

/** Whether an empty match counts right after another match. It does but in RE2's replacing and in POSIX. */
const isTouching = ({ flavor }: Syntax, isReplacing: boolean): boolean =>
  flavor === "perl" || (flavor === "re2" && !isReplacing);

/** What can be asked of one text and one regular expression. */
export class Search {
  private readonly regex: Regex | undefined;

  constructor(
    private readonly call: Call,
    private readonly subject: Value,
    private readonly pattern: Value,
    private readonly syntax: Syntax,
  ) {
    this.regex = pattern.constant === undefined ? undefined : parseRegex(pattern.constant, syntax);
  }

  /** Nothing for a pattern that is no literal. */
  get groups(): number | undefined {
    return this.regex?.groups;
  }

  isFound(isWhole = false): Value {
    return this.call.value("bool", "$1 ~ $2", this.subject, this.source(false, isWhole ? ["^(?:", ")$"] : ["", ""]));
  }

  /** A group's text in one match. Without `group`, that of the first group if there is one, and else the whole. */
  extract(group: number | undefined, range: Range = {}): Value {
    const number = this.numberOf(group);
    if (this.isNative(range, "1"))
      return this.call.value("text", `(regexp_match($1, $2))[${number}]`, this.subject, this.grouped(group));
    if (!this.regex) {
      const { start = int(1), occurrence = int(1) } = range;
      const template = `select m[${number}] from regexp_matches(substr($1, $3::int), $2, 'g') with ordinality r (m, n) where n = $4`;
      return this.call.value("text", template, this.subject, this.grouped(group), start, occurrence);
    }
    return this.fromMatches("text", `select texts[${number - 1}] from MATCHES where n = $3`, range);
  }

  /** `skipsEnd` leaves out an empty match at the end of the text, unless it is the first. */
  extractAll(group: number | undefined, range: Range = {}, forMissing = "null", skipsEnd = false): Value {
    const number = this.numberOf(group);
    const list = (part: string): string =>
      `select coalesce(jsonb_agg(coalesce(${part}, ${forMissing}) order by n), '[]')`;
    const template = `${list(`m[${number}]`)} from regexp_matches($1, $2, 'g') with ordinality r (m, n) having $1 || $2 is not null`;
    if (this.isNative(range, "1")) return this.call.value(arrayOf("text"), template, this.subject, this.grouped(group));
    return this.fromMatches(
      arrayOf("text"),
      `${list(`texts[${number - 1}]`)} from MATCHES where n >= $3${skipsEnd ? " and (n = 1 or places[1] <= length($1))" : ""} having $1 is not null`,
      range,
    );
  }

  count(range: Range = {}): Value {
    return this.call.value("int", "jsonb_array_length($1)", this.extractAll(0, range));
  }

  /** Where a group starts, or with `after` as 1 where it ends. 0 where there is no match. */
  position(group: number | undefined, range: Range, after: Value = int(0)): Value {
    const slot = 2 * this.numberOf(group) - 1;
    return this.fromMatches(
      "int",
      `select coalesce(max(places[${slot} + $4::int]), 0 * length($1)) from MATCHES where n = $3`,
      range,
      after,
    );
  }

  /** With `skipsMissing`, a group that the pattern lacks stands for nothing. */
  replace(replacement: Value, sign: "\\" | "$", range: Range, skipsMissing = false): Value {
    const { call, subject } = this;
    const isMissing = (part: string | number): boolean => typeof part === "number" && this.lacks(part);
    const written = replacement.constant === undefined ? undefined : replacementOf(replacement.constant, sign);
    const parts = skipsMissing ? written?.map((part) => (isMissing(part) ? "" : part)) : written;
    if (parts?.some(isMissing))
      return this.syntax.flavor === "perl"
        ? this.unlessFound(subject)
        : invalid("The replacement names a group that the pattern lacks.");
    if (this.isNative(range, "0") || this.isNative(range, "1")) {
      const escaped = parts
        ?.map((part) => (typeof part === "string" ? part.replaceAll("\\", "\\\\") : `\\${part || "&"}`))
        .join("");
      const flags = range.occurrence?.constant === "0" ? ", 'g'" : "";
      return call.value(
        "text",
        `regexp_replace($1, $2, $3${flags})`,
        subject,
        this.source(true),
        escaped === undefined ? replacement : text(escaped),
      );
    }
    const texts = parts?.flatMap((part) => (typeof part === "string" ? text(part) : [])) ?? [replacement];
    let place = 3;
    const pieces = (parts ?? [""]).map((part) =>
      typeof part === "string" ? `$${++place}` : `coalesce(texts[${part}], '')`,
    );
    const kept = "select *, lag(places[2], 1, 1) over (order by n) as gap from MATCHES where $3 in (0, n)";
    const joined = `string_agg(${["substr($1, gap, places[1] - gap)", ...pieces].join(" || ")}, '' order by n)`;
    return this.fromMatches(
      "text",
      `select coalesce(${joined}, '') || substr($1, coalesce(max(places[2]), 1)) from (${kept}) m having $${place} is not null`,
      { ...range, isReplacing: true },
      ...texts,
    );
  }

  /** The texts between the matches, in at most `most` parts. An empty match at either end parts nothing. */
  split(most = 0): Value {
    if (most <= 0 && this.isNative({}, "1"))
      return this.call.value(
        arrayOf("text"),
        "to_jsonb(regexp_split_to_array($1, $2))",
        this.subject,
        this.source(true),
      );
    const cuts = `(select places[1] as a, places[2] as b from MATCHES where places[2] > 1 and places[1] <= length($1)
        order by n limit ${most > 0 ? most - 1 : "all"}) union all select length($1) + 1, null`;
    const parts = `select a, substr($1, lag(b, 1, 1) over w, a - lag(b, 1, 1) over w) as part from (${cuts}) c window w as (order by a, b)`;
    return this.fromMatches(
      arrayOf("text"),
      `select jsonb_agg(part order by a) from (${parts}) p having $1 is not null`,
      {},
    );
  }

  lacks(group: number): boolean {
    return group > (this.groups ?? group);
  }

  /** The result of a call that names a group which the pattern lacks. That is an error only where the pattern matches. */
  unlessFound(result: Value): Value {
    const failure = `${FAIL}('The regular expression lacks a group that is asked for.')::${storageOf(result.type)}`;
    return this.call.value(result.type, `case when $1 then ${failure} when not $1 then $2 end`, this.isFound(), result);
  }

  /** The place of a group among those of `grouped`, from 1. */
  private numberOf(group: number | undefined): number {
    if (group !== undefined && this.lacks(group)) invalid(`The regular expression has no group ${group}.`);
    return group === undefined ? (this.groups ? 2 : 1) : group + 1;
  }

  private isNative({ start, occurrence }: Range, expected: string): boolean {
    const isPlain = (start ? start.constant === "1" : true) && (occurrence ? occurrence.constant === expected : true);
    return isPlain && (!this.regex || matchesAlike(this.regex));
  }

  /** The pattern with the whole match as its first group. Postgres itself picks the first group where there is one. */
  private grouped(group: number | undefined): Value {
    return this.source(true, this.regex || group !== undefined ? ["(", ")"] : ["", ""]);
  }

  private source(takesMatch: boolean, [before, after] = ["", ""]): Value {
    if (this.regex) return text(`${before}${nativeSource(this.regex.pattern)}${after}`);
    const flags = this.syntax.flags?.includes("i") ? "'(?i)' || " : "";
    const checked = this.call.value("text", `${flags}${AS_IT_IS}($1, ${takesMatch})`, this.pattern);
    // Flags must stay at the start.
    return before
      ? this.call.value("text", `regexp_replace($1, '^(\\(\\?i\\))?(.*)$', '\\1${before}\\2${after}')`, checked)
      : checked;
  }

  /** In the template, `$1` is the text, `$2` the start and `$3` the occurrence. */
  private fromMatches(
    type: string,
    template: string,
    { start = int(1), occurrence = int(1), isReplacing = false }: Range & { readonly isReplacing?: boolean },
    ...more: Value[]
  ): Value {
    const regex = this.regex ?? parseRegex(this.call.constant(this.call.args.indexOf(this.pattern)), this.syntax);
    const matches = `${matcherOf(regex, isTouching(this.syntax, isReplacing))}($1, $2)`;
    return this.call.value(
      type,
      `case when $2 + $3 is not null then (${template.replace("MATCHES", () => matches)}) end`,
      this.subject,
      start,
      occurrence,
      ...more,
    );
  }
}
