import type { AdapterTraits } from "../compile/adapter-traits.ts";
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
function partsToSpare(node: Node, { sqlState = "" }: Outcome): Part[][] {
  const isConstrained = node.kind === "model" && (hasContract(node) || node.config.has("indexes"));
  const constraints: Part[] = isConstrained && CONSTRAINT_ERROR.test(sqlState) ? ["constraints"] : [];
  const hooks: Part[] = isBuilt(node) && hookTemplates(node).length > 0 ? ["hooks"] : [];
  const isCustom = !PLAIN_MATERIALIZATIONS.includes(configText(node, "materialized") ?? "view");
  const materialization: Part[] = node.kind === "model" && isCustom ? ["materialization"] : [];
  const singly = [constraints, hooks, materialization].filter(({ length }) => length > 0);
  return singly.length > 1 ? [...singly, singly.flat()] : singly;
}

/** Builds a node that failed once more, without its constraints or hooks, or as a table. Gives the outcome that is to count. */
export async function buildPlainly(runner: Pick<Runner, "runNode">, node: Node, failure: Outcome): Promise<Outcome> {
  let last = failure;
  // With no SQL, it is the node's own template that failed.
  for (const parts of failure.sql === undefined && node.kind !== "seed" ? [] : partsToSpare(node, failure)) {
    last = await runner.runNode(without(node, parts));
    if (last.status === "success") return { ...last, spared: { parts, outcome: failure } };
  }
  // A hook that cannot run here must not hide an error in the query. Any other may be what the query needs.
  return failure.unsupported === undefined ? failure : last;
}
