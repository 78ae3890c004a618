import { groupBy } from "../group.ts";
import type { SqlNode } from "./tree.ts";
import { fingerprintOf, isSameTree } from "./walk.ts";

/** A node, or a part of one that is no node, such as a select item, a sort key or a `when` branch. */
export type Part = SqlNode | { readonly kind?: undefined; readonly at?: number | undefined };

/** One of the smallest parts in which two trees differ. An added part has no `before`, and a removed one no `after`. */
export interface Difference {
  readonly before?: Part | undefined;
  readonly after?: Part | undefined;
  /** The properties that lead to it from the root, such as `["from", "query", "where", "operands"]`. */
  readonly path: readonly string[];
  /** The nodes around it in the later tree, from the root down. */
  readonly within: readonly SqlNode[];
}

type Place = Pick<Difference, "path" | "within">;

const isPart = (value: unknown): value is Part => typeof value === "object" && value !== null && !Array.isArray(value);
const holdsParts = (value: unknown): boolean => (Array.isArray(value) ? value.some(holdsParts) : isPart(value));

/** The items that the other list lacks. */
function lacking(items: readonly object[], other: readonly object[]): object[] {
  const partners = groupBy(other, fingerprintOf);
  return items.filter((item) => !partners.get(fingerprintOf(item))?.pop());
}

/** Equal items pair up wherever they stand, then select items by their alias, and then the rest in their order. */
function paired(before: readonly object[], after: readonly object[]): [object | undefined, object | undefined][] {
  const [gone, come] = [lacking(before, after), lacking(after, before)];
  if (gone.length + come.length === 0) return before.map((item, place) => [item, after[place]]);
  const nameOf = (item: object): unknown => ("alias" in item && typeof item.alias === "string" ? item.alias : "");
  const partners = groupBy(gone, nameOf);
  const pairs = come.map((item): [object | undefined, object] => [partners.get(nameOf(item))?.shift(), item]);
  return [...pairs, ...[...partners.values()].flat().map((item): [object, undefined] => [item, undefined])];
}

function compare(before: object | undefined, after: object | undefined, place: Place): Difference[] {
  if (isSameTree(before, after)) return [];
  if (Array.isArray(before) || Array.isArray(after))
    return paired((before ?? []) as object[], (after ?? []) as object[]).flatMap(([was, now]) =>
      compare(was, now, place),
    );
  const whole = [{ before, after, ...place }];
  if (!before || !after) return whole;
  const [was, now] = [before, after] as Record<string, unknown>[] as [Record<string, unknown>, Record<string, unknown>];
  const keys = [...new Set([...Object.keys(was), ...Object.keys(now)])].filter((key) => key !== "at");
  const nested = keys.filter((key) => holdsParts(was[key]) || holdsParts(now[key]));
  const own = (part: Record<string, unknown>): object =>
    keys.flatMap((key) => (nested.includes(key) ? [] : [part[key] || null]));
  if (!isSameTree(own(was), own(now))) return whole;
  const within = "kind" in after ? [...place.within, after as SqlNode] : place.within;
  return nested.flatMap((key) =>
    compare(was[key] as object | undefined, now[key] as object | undefined, { path: [...place.path, key], within }),
  );
}

/** Where two trees differ. On normal forms, that leaves out what is only spelt otherwise. */
export function differences(before: SqlNode, after: SqlNode): Difference[] {
  return compare(before, after, { path: [], within: [] });
}
