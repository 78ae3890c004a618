import type { AdapterTraits } from "../compile/adapter-traits.ts";
import { QUERY_CANCELED } from "../database/session/faults.ts";
import { Dict } from "../jinja/index.ts";
import { configText, hasContract } from "../project/config.ts";
import { isBuilt, type Node } from "../project/nodes.ts";
import type { Outcome } from "./outcome.ts";
import type { Runner } from "./runner.ts";
import { hookTemplates } from "./side-effects.ts";

/** What a node can be built without, so that its query still runs. */
export type Part = "hooks" | "materialization" | "constraints";

/** A foreign key to a table that has no key, as one that was built without its constraints. */
export const KEYLESS_TARGET = "42830";
/** As for a locale that the server lacks. */
const UNKNOWN_SETTING_VALUE = /^invalid value for parameter/;
const CONSTRAINT_ERROR = new RegExp(`^(23|${KEYLESS_TARGET})`);

const PLAIN_MATERIALIZATIONS = ["view", "table", "ephemeral", "seed", "snapshot", "incremental"];

export function without(node: Node, parts: readonly Part[]): Node {
  const config = node.config.copy();
  if (parts.includes("hooks")) for (const key of ["pre-hook", "post-hook", "sql_header"]) config.delete(key);
  if (parts.includes("materialization")) config.set("materialized", "table");
  if (!parts.includes("constraints") || node.kind !== "model") return { ...node, config };
  config.delete("indexes");
  return { ...node, config, constraints: [], columns: node.columns.map((column) => ({ ...column, constraints: [] })) };
}

/** dbt checks no contract on a warehouse's own kinds of relation, such as dynamic tables, which are tables here. */
export function asAdapterBuilds(node: Node, { materializations }: AdapterTraits): Node {
  if (!Object.hasOwn(materializations, configText(node, "materialized") ?? "") || !node.config.has("contract"))
    return node;
  const config = node.config.copy();
  config.set("contract", Dict.of({ enforced: false }));
  return { ...node, config };
}

/** The parts to try a failed node without, the fewest first. */
function partsToSpare(node: Node): Part[][] {
  const hooks: Part[] = isBuilt(node) && hookTemplates(node).length > 0 ? ["hooks"] : [];
  const isCustom = !PLAIN_MATERIALIZATIONS.includes(configText(node, "materialized") ?? "view");
  const materialization: Part[] = node.kind === "model" && isCustom ? ["materialization"] : [];
  const singly = [hooks, materialization].filter(({ length }) => length > 0);
  return singly.length > 1 ? [...singly, singly.flat()] : singly;
}

function breaksConstraint(node: Node, { sqlState = "" }: Outcome): boolean {
  return node.kind === "model" && (hasContract(node) || node.config.has("indexes")) && CONSTRAINT_ERROR.test(sqlState);
}

/** Builds a node that failed once more, without its hooks or constraints, or as a table. Gives the outcome that is to count. */
export async function buildPlainly(runner: Pick<Runner, "runNode">, node: Node, failure: Outcome): Promise<Outcome> {
  // With no SQL, it is the node's own template that failed. A query that ran out of time would do so again.
  if ((failure.sql === undefined && node.kind !== "seed") || failure.sqlState === QUERY_CANCELED) return failure;
  const cannotRunHere = failure.unsupported !== undefined || UNKNOWN_SETTING_VALUE.test(failure.refusal?.message ?? "");
  let [cause, left]: [Outcome, readonly Part[]] = [failure, []];
  for (const parts of partsToSpare(node)) {
    const plain = await runner.runNode(without(node, parts));
    if (plain.status === "success") return { ...plain, spared: { parts, outcome: failure } };
    // A hook that cannot run here must not hide an error in the query. Any other may be what the query needs.
    if (cannotRunHere) [cause, left] = [plain, parts];
  }
  if (!breaksConstraint(node, cause)) return cause;
  const parts: Part[] = [...left, "constraints"];
  const plain = await runner.runNode(without(node, parts));
  return plain.status === "success" ? { ...plain, spared: { parts, outcome: cause } } : cause;
}
