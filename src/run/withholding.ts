import { maskUnknown } from "../database/discreet.ts";
import { hasCode, type Node } from "../project/nodes.ts";
import type { Outcome } from "./outcome.ts";

const TEMPLATE_FAILED =
  "The template failed after it had read rows, so its message is withheld. `show-values` shows it.";

/** An outcome with no value of the rows in it. A template that has read rows may have put them anywhere. */
export function withoutValues(node: Node, outcome: Outcome, templateReadRows: boolean): Outcome {
  const { sample, freshness, message, sqlState, status, sql } = outcome;
  const hasOwnRows = node.kind === "unit_test" && !templateReadRows;
  const source = hasCode(node) ? node.code.source : "";
  const safeMessage = sqlState === undefined ? TEMPLATE_FAILED : maskUnknown(message ?? "", source);
  return {
    ...outcome,
    sample: hasOwnRows ? sample : undefined,
    freshness: freshness && { ...freshness, newest: null, ageSeconds: 0 },
    message: templateReadRows && status === "error" && !freshness ? safeMessage : message,
    // An ephemeral parent is rendered once, perhaps on another node's connection.
    sqlMayHoldValues: templateReadRows || sql?.includes("__dbt__cte__"),
  };
}
