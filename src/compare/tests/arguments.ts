import { Relation } from "../../compile/context/relation.ts";
import { str, type Value } from "../../jinja/index.ts";
import { asList } from "../../project/config.ts";
import { quotedValues } from "../phrases.ts";
import type { Version } from "./versions.ts";

const textOf = (value: Value): string => (value instanceof Relation ? (value.stored("identifier") ?? "") : str(value));

function editOfList(key: string, was: readonly string[], now: readonly string[]): string[] {
  const lacking = (items: readonly string[], others: ReadonlySet<string>): string[] =>
    items.filter((item) => !others.has(item));
  const [come, gone] = [lacking(now, new Set(was)), lacking(was, new Set(now))];
  if (come.length + gone.length === 0) return was.join() === now.join() ? [] : [`\`${key}\` has another order`];
  return [
    ...(come.length > 0 ? [`\`${key}\` now has ${quotedValues(come)}`] : []),
    ...(gone.length > 0 ? [`\`${key}\` no longer has ${quotedValues(gone)}`] : []),
  ];
}

function editOf(key: string, was: Value = null, now: Value = null): string[] {
  if (Array.isArray(was) && Array.isArray(now)) return editOfList(key, asList(was).map(str), asList(now).map(str));
  if (textOf(was) === textOf(now)) return [];
  if (now === null) return [`it no longer has a \`${key}\``];
  if (was === null) return [`it has a new \`${key}\`, ${quotedValues([textOf(now)])}`];
  return [`\`${key}\` is now ${quotedValues([textOf(now)])}, and was ${quotedValues([textOf(was)])}`];
}

/** How a test's `where` and arguments differ, as parts of a sentence. What that does to it is for its SQL to show. */
export function editedArguments(before: Version, after: Version): string[] {
  const keys = new Set([before, after].flatMap(({ given }) => given.keys().map(str)));
  keys.delete("model");
  return [
    ...editOf("where", before.test.config.get("where"), after.test.config.get("where")),
    ...[...keys].flatMap((key) => editOf(key, before.given.get(key), after.given.get(key))),
  ];
}
