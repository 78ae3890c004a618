import { snakeCase } from "../kinds.ts";
import { connected, type Field } from "../table.ts";

/** Whether the name is that of the table's own key, as `id` or `order_id` is in `raw_orders`. */
function isNamedAsKey({ name, table }: Field): boolean {
  const [, thing] = /^(.*?)_?(?:id|key|uuid)$/.exec(snakeCase(name)) ?? [];
  if (thing === undefined) return false;
  const own = snakeCase(table.label.split(".").at(-1) ?? "");
  if (thing === "") return true;
  const plurals = [thing, `${thing}s`, `${thing}es`, thing.replace(/y$/, "ies")];
  return !table.fields.has("id") && plurals.some((word) => own === word || own.endsWith(`_${word}`));
}

/** Whether no two rows get the same value: because a test says so, or by the column's name. */
export function isKey(field: Field): boolean {
  if (field.unique) return true;
  const isPartOfKey = field.table.uniqueSets.some((set) => set.includes(field));
  return isNamedAsKey(field) && !field.parent && !field.deduplicated && !isPartOfKey;
}

export const joinedWith = (field: Field): Field[] => connected(field, ({ joined }) => joined);

/** The generated or given column that the field takes its values from, so that joins on it find rows. */
export function leaderOf(field: Field): Field | undefined {
  // Where each key must be among another column's repeating values, as each order has items, the key leads all the same.
  const isOutgoing = (key: Field, other: Field): boolean =>
    key.parent === other && key.unique && !isKey(other) && !other.table.given;
  const served = [...field.joined].find((other) => isOutgoing(other, field));
  if (served) return served;
  if (field.parent) return isOutgoing(field, field.parent) ? undefined : field.parent;
  const group = joinedWith(field);
  const rank = (member: Field): number =>
    (member.parent ? 0 : 16) +
    (group.some(({ parent }) => parent === member) ? 8 : 0) +
    (isKey(member) ? 4 : 0) +
    (member.table.given || member.accepted ? 2 : 0) +
    (isNamedAsKey(member) ? 1 : 0);
  const [leader] = group.sort((left, right) => rank(right) - rank(left) || (left.label < right.label ? -1 : 1));
  return leader === field ? undefined : leader;
}

/** Whether the last row has the second one's value again, for SQL that expects rows that are alike. */
export function repeatsInLastRow(field: Field): boolean {
  const { table, members, deduplicated, deduplicatedJointly } = field;
  if (table.hasTwins === false || isKey(field) || members.size > 0 || leaderOf(field)?.parent === field) return false;
  return deduplicatedJointly || (table.hasTwins === true && !deduplicated && !table.uniqueSets.flat().includes(field));
}
