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

/** The columns by name, as their order is no part of a plan. */
function planForm(binding: Binding, renames: Renames): string | undefined {
  try {
    const { block, outputs } = planOf(binding, new Terms(), { renames });
    const columns = binding.output.columns.map(({ name, type }, place) => fingerprintOf([name, type, outputs[place]]));
    return fingerprintOf(["plan", block, columns.sort()]);
  } catch (error) {
    if (error instanceof UnreadableSql) return undefined;
    throw error;
  }
}

/**
 * Fingerprints of the query, in ever fewer spellings: as it is parsed, in its normal form, and as a plan.
 * Two queries that share one give the same rows whenever both run, and the same columns in some order.
 */
export function* formsOf(binding: Binding, renames: Renames = new Map()): Generator<string> {
  const output = binding.output.columns.map(({ name, type }) => [name, type]);
  const inputs = inputsOf(binding, renames);
  yield fingerprintOf(["parsed", output, inputs, binding.query]);
  if (hasOpenNames(binding)) return;
  yield fingerprintOf(["normal", output, inputs, normalize(binding)]);
  const plan = planForm(binding, renames);
  if (plan) yield plan;
}

/** `true` is a proof, whatever the tables hold, and `false` only means that none was found. Columns go by name. */
export function isSameLogic(before: Binding, after: Binding, renames?: Renames): boolean {
  const earlier = formsOf(before);
  try {
    for (const form of formsOf(after, renames)) if (form === earlier.next().value) return true;
  } catch (error) {
    // With its CTEs written out, a query may nest deeper than the stack.
    if (!(error instanceof RangeError)) throw error;
  }
  return false;
}
