import { type Fact, factsOf, type PatternRole } from "../facts/fact.ts";
import type { Kind } from "../kinds.ts";
import { partOf } from "../schema/parts.ts";
import { memberOf, type SourceColumn } from "../schema/tables.ts";

/** How a column's values must be written to survive what the SQL does with them. */
export interface Format {
  /** What a text column must hold to survive its casts. */
  readonly content: Kind | undefined;
  /** Its `to_date` template, or `epoch` where it counts the time since 1970. */
  readonly template: string | undefined;
  /** How many of its units make a second, with `epoch`. */
  readonly perSecond: number;
  /** How long a number in it must be for `substring` to find digits. */
  readonly digits: number;
  /** How many items it needs as an array, for the places that are read. */
  readonly items: number;
  /** The regular expressions that the SQL holds it against. */
  readonly patterns: ReadonlyMap<string, PatternRole>;
  /** Whether a pattern takes a part out of it, so that a cast is of that part alone. */
  readonly isExtracted: boolean;
  /** Its members by key: those of JSON, or with a separator the pieces of `split_part`. */
  readonly members: ReadonlyMap<string, SourceColumn>;
  readonly separator: string | undefined;
}

/** The last cast or parse says what the text holds, but a whole number survives the other casts too. */
function contentOf(facts: readonly Fact[]): Kind | undefined {
  let content = factsOf(facts, "json-scalar")[0]?.content;
  for (const fact of facts)
    if (fact.kind === "parsed" || (fact.kind === "cast" && content !== "integer")) content = fact.content;
  return content;
}

/** A test's demand counts for most, and then the first filter. */
function patternsOf(facts: readonly Fact[]): Map<string, PatternRole> {
  const roles = new Map<string, PatternRole>();
  for (const { pattern, role } of factsOf(facts, "pattern"))
    if (role === "rule" || (roles.get(pattern) ?? "seen") === "seen") roles.set(pattern, role);
  return roles;
}

export function formatOf(column: SourceColumn, facts: readonly Fact[]): Format {
  const formats = factsOf(facts, "parsed");
  const last = formats.at(-1);
  // `YYYYMMDD` may be cut out of `YYYYMMDDHH24MI`.
  const parsed =
    formats.find(({ template }) => template !== last?.template && template?.startsWith(last?.template ?? "\0")) ?? last;
  const members = factsOf(facts, "member");
  // A value is taken apart in one way: the first.
  const separator = members[0]?.separator;
  const keys = members.filter((member) => member.separator === separator).map(({ key }) => key);
  const parts = factsOf(facts, "part").map(({ key }) => [key, partOf(column, key)] as const);
  return {
    content: contentOf(facts),
    template: parsed?.template,
    perSecond: parsed?.perSecond ?? 1,
    digits: Math.max(0, ...factsOf(facts, "digits").map(({ count }) => count)),
    items: Math.max(0, ...factsOf(facts, "items").map(({ count }) => count)),
    patterns: patternsOf(facts),
    isExtracted: factsOf(facts, "extracted").length > 0,
    members: new Map(parts.length > 0 ? parts : keys.map((key) => [key, memberOf(column, key, separator)])),
    separator: parts.length > 0 ? undefined : separator,
  };
}
