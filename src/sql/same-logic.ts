import type { Binding } from "./binder/binding.ts";
import { normalize } from "./normal-form/normalize.ts";
import { Terms } from "./plan/plan.ts";
import { planOf } from "./plan/planner.ts";
import { UnreadableSql } from "./tree.ts";
import { fingerprintOf, nodesIn } from "./walk.ts";

/** The base's id of each table that the head has under a new one. */
type Renames = ReadonlyMap<string, string>;

/** The tables that it reads, with all that a `*` or a name could find in them. */
function inputsOf(binding: Binding, renames: Renames): string[] {
  const tables = nodesIn(binding.query).flatMap(
    (node) => (node.kind === "table" && binding.rangeOf(node)?.table) || [],
  );
  const described = tables.map(({ id, columns }) =>
    JSON.stringify([renames.get(id) ?? id, columns.map(({ name, type }) => [name, type])]),
  );
  return [...new Set(described)].sort();
}

/** In a warehouse, a name that may be a column of an unknown table may as well be an alias, a field or a keyword. */
function hasOpenNames({ isWarehouse, unresolved, query, relationOf }: Binding): boolean {
  if (!isWarehouse) return false;
  return (
    unresolved.length > 0 ||
    nodesIn(query).some((node) => node.kind === "select" && relationOf(node).wildcards.length > 0)
  );
}

/**
 * Fingerprints of the query, in ever fewer spellings: as it is parsed, in its normal form, and as a plan.
 * Two queries that share one give the same columns and rows whenever both run.
 */
export function* formsOf(binding: Binding, renames: Renames = new Map()): Generator<string> {
  const output = binding.output.columns.map(({ name, type }) => [name, type]);
  const inputs = inputsOf(binding, renames);
  yield fingerprintOf(["parsed", output, inputs, binding.query]);
  if (hasOpenNames(binding)) return;
  yield fingerprintOf(["normal", output, inputs, normalize(binding)]);
  try {
    yield fingerprintOf(["plan", output, planOf(binding, new Terms(), { renames })]);
  } catch (error) {
    if (!(error instanceof UnreadableSql)) throw error;
  }
}

/** `true` is a proof, whatever the tables hold. `false` only means that none was found. */
export function isSameLogic(before: Binding, after: Binding, renames?: Renames): boolean {
  const earlier = formsOf(before);
  for (const form of formsOf(after, renames)) if (form === earlier.next().value) return true;
  return false;
}
