import type { Rules } from "../rules/rule.ts";
import { text } from "../rules/values.ts";

/**
 * Functions that describe the session, by their value. Postgres's own would name the throwaway database and role, which
 * differ between the base and the head.
 */
export function sessionFacts(facts: Readonly<Record<string, string>>): Rules {
  return Object.fromEntries(Object.entries(facts).map(([names, value]) => [`${names}() -> text`, () => text(value)]));
}
