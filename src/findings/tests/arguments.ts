import { Relation } from "../../compile/context/relation.ts";
import { str, type Value } from "../../jinja/index.ts";
import { asList } from "../../project/config.ts";
import { quotedValues } from "../phrases.ts";
import type { Version } from "./versions.ts";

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
  if (str(was) === str(now)) return [];
  if (now === null) return [`it no longer has a \`${key}\``];
  if (was === null) return [`it has a new \`${key}\`, ${quotedValues([str(now)])}`];
  return [`\`${key}\` is now ${quotedValues([str(now)])}, and was ${quotedValues([str(was)])}`];
}

/** How a test's `where` and arguments differ, as parts of a sentence. What that does to it is for its SQL to show. */
export function editedArguments(before: Version, after: Version): string[] {
  const keys = new Set([before, after].flatMap(({ given }) => given.keys().map(str)));
  keys.delete("model");
  const editOfArgument = (key: string): string[] => {
    const [was, now] = [before.given.get(key), after.given.get(key)];
    if (!(was instanceof Relation && now instanceof Relation)) return editOf(key, was, now);
    // A relation reads best as it is written, `ref('orders')`.
    const [one, other] = [before, after].map(({ test }) => test.generic?.arguments.get(key));
    return was.render() === now.render() ? [] : editOf(key, one, other);
  };
  return [
    ...editOf("where", before.test.config.get("where"), after.test.config.get("where")),
    ...[...keys].flatMap(editOfArgument),
  ];
}
