import { isKey } from "../../sources/witness/inputs.ts";
import { cellsOf } from "../../sources/witness/shrink.ts";
import type { Field } from "../../sources/witness/space.ts";
import type { Witness } from "../../sources/witness/witness.ts";
import { missedPartners } from "./sentence.ts";

const nameOf = ({ table, column }: Field): string => `\`${table.label}.${column.name}\``;
const has = ({ limits }: Field, kind: string): boolean => limits.some((limit) => limit.kind === kind);

/** Whether it may be what names the rows of its table, by its name or by how it is used. */
function mayBeKey(field: Field): boolean {
  const { column, partners, isGrouping } = field;
  const isNamed = /(^|_)(id|key|code)$/i.test(column.name);
  return (
    isKey(field) ||
    column.name === "id" ||
    (!has(field, "relationship") && isNamed && (isGrouping || partners.length > 1))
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
    if (unusual.has(field) && given.length < cells.length && !field.wanted.includes(null))
      tests.push(`a \`not_null\` test on ${nameOf(field)}`);
    // A table with another key is expected to repeat this column.
    const hasOtherKey =
      fields.some((other) => other !== field && other.table === field.table && isKey(other)) ||
      field.partners.some((other) => other !== field && isKey(other));
    if (new Set(given).size < given.length && mayBeKey(field) && !hasOtherKey)
      tests.push(`a \`unique\` test on ${nameOf(field)}`);
    const parent = missedPartners(witness, field).find((other) => isKey(other) || other.column.name === "id");
    if (parent && field.isNear && field.column.name !== "id" && !has(field, "relationship"))
      tests.push(`a \`relationships\` test from ${nameOf(field)} to ${nameOf(parent)}`);
  }
  return tests;
}
