import { fixtureStem } from "../project/fixtures.ts";
import type { Node } from "../project/nodes.ts";
import type { Constraints } from "./constraints/constraints.ts";
import { Keys } from "./rows/keys.ts";
import { type Schema, shownTypeOf } from "./schema/schema.ts";
import type { SourceColumn } from "./schema/tables.ts";

const MOST_NAMED = 3;

function some(texts: readonly string[]): string {
  const more = texts.length - MOST_NAMED;
  return texts.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

const labels = (columns: readonly SourceColumn[]): string => some(columns.map(({ label }) => `\`${label}\``));

export const fixturesFor = (sources: readonly Node[]): string =>
  some(sources.map((source) => `\`${fixtureStem(source)}.csv\``));

export const assumedTypes = (schema: Schema, columns: readonly SourceColumn[]): string =>
  some(columns.map((column) => `\`${column.label}\` is ${shownTypeOf(schema, column)}`));

/** What the generated rows take for granted that could make this kind of test fail, and the test that would correct it. */
export function assumptionBehind(
  constraints: Constraints,
  test: string | undefined,
  tested: readonly SourceColumn[],
  keys: readonly SourceColumn[],
): string {
  const { isKey } = new Keys(constraints);
  const made = (columns: readonly SourceColumn[]): SourceColumn[] =>
    [...new Set(columns)].filter(({ table }) => !table.given);
  const repeating = made([...keys, ...tested]).filter((column) => !isKey(column));
  const nullable = made(tested).filter((column) => !constraints.of(column).domain.notNull && !isKey(column));
  const free = made(tested).filter((column) => !constraints.of(column).domain.accepted);
  if (test?.includes("unique") && repeating.length > 0)
    return `The generated rows assume that values of ${labels(repeating)} can repeat. If they cannot, add a \`unique\` test there`;
  if (test?.includes("null") && nullable.length > 0)
    return `The generated rows assume that ${labels(nullable)} can be NULL. If not, add a \`not_null\` test there`;
  if (test === "accepted_values" && free.length > 0)
    return `The generated rows assume that ${labels(free)} can hold any value. If not, add an \`accepted_values\` test there`;
  return "The generated rows assume that a column with no test can repeat, be NULL or have no match. If that is wrong, add a `unique`, `not_null` or `relationships` test to the source";
}
