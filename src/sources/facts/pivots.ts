import { SOME_TEXT } from "../queries/answers.ts";
import type { BoundNode } from "../queries/bind.ts";

/** The pattern of values that a pivot makes names of, as it may not quote them. */
export const PLAIN_NAME = "^[a-z]{6}_[a-z]{3}$";

/** Whether a template has made the column's name from a made-up answer. */
export const isPivoted = (name: string): boolean => name.toLowerCase().includes(SOME_TEXT);

/** The value for which a template would write `name`, where it wrote `written` for the made-up answer. */
function valueBehind(name: string, written: string): string | undefined {
  const [before = "", after = ""] = written.toLowerCase().split(SOME_TEXT);
  const own = name.toLowerCase();
  if (own.length <= before.length + after.length || !own.startsWith(before) || !own.endsWith(after)) return undefined;
  return name.slice(before.length, name.length - after.length);
}

/**
 * The values that a pivot must find for its readers to run, by the name that it gave the made-up answer. One that reads
 * `paid_total` where the pivot has `zzvaluezz_total` needs the value `paid`.
 */
export function pivotedValues(nodes: readonly BoundNode[]): Map<string, Set<string>> {
  const needed = new Map<string, Set<string>>();
  const missed = nodes
    .filter(({ parsed }) => parsed.onBase)
    .flatMap(({ bindings, references }) => [...bindings, ...references.values()])
    .flatMap(({ unresolved }) => unresolved)
    .filter(({ kind }) => kind === "column");
  for (const { name, ranges } of missed) {
    const pivoted = ranges
      .flatMap(({ columns }) => columns.map((column) => column.name))
      .filter(isPivoted)
      .sort((left, right) => right.length - left.length);
    for (const written of pivoted) {
      const value = valueBehind(name, written);
      if (value === undefined) continue;
      needed.set(written, (needed.get(written) ?? new Set<string>()).add(value));
      break;
    }
  }
  return needed;
}
