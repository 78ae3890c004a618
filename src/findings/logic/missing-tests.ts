import { cellsOf, type Field, isKey } from "../../sources/witness/space.ts";
import type { Witness } from "../../sources/witness/witness.ts";
import { missedPartners } from "./sentence.ts";

const nameOf = ({ table, column }: Field): string => `\`${table.label}.${column.name}\``;

/** Whether it may name the rows of its table: `id`, the `customer_id` of `customers`, or what a join looks rows up by. */
function mayBeKey(field: Field, { space }: Witness): boolean {
  const { table, column, partners } = field;
  const stem = column.name.toLowerCase().replace(/_?(id|key|code)$/, "");
  if (
    stem === "" ||
    (stem !== column.name.toLowerCase() &&
      new RegExp(`[._]${stem.replace(/\W/g, ".").replace(/y$/, "(y|ie)")}(e?s)?$`).test(
        `.${table.label.toLowerCase()}`,
      ))
  )
    return true;
  // A table with another key, or one that refers to a key, is expected to repeat the column.
  const hasKey = space.limits.some(({ kind, fields }) => kind === "unique" && fields[0]?.table === table);
  return (
    isKey(field) ||
    (!hasKey && field.isNear && partners.some((other) => other.table !== table) && !partners.some(isKey))
  );
}

/** The tests that the witness would fail, as "a `unique` test on `app.orders.id`". */
export function missingTests(witness: Witness): string[] {
  const { input, unusual } = witness;
  const fields = [...witness.fields.values()].flat().sort((left, right) => right.weight - left.weight);
  const tests: string[] = [];
  for (const field of fields) {
    const cells = cellsOf(input, field);
    const given = cells.filter((cell) => cell !== null);
    const isMeantEmpty = field.wanted.some(({ value }) => value === null);
    if (unusual.has(field) && given.length < cells.length && !isMeantEmpty)
      tests.push(`a \`not_null\` test on ${nameOf(field)}`);
    if (new Set(given).size < given.length && mayBeKey(field, witness))
      tests.push(`a \`unique\` test on ${nameOf(field)}`);
    const parent = missedPartners(witness, field).find((other) => mayBeKey(other, witness));
    const isChild = parent && field.isNear && field.column.name !== "id" && !isKey(field);
    if (isChild && !field.limits.some(({ kind }) => kind === "relationship"))
      tests.push(`a \`relationships\` test from ${nameOf(field)} to ${nameOf(parent)}`);
  }
  return tests;
}
