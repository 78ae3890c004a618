import { isSameError } from "../findings/same-error.ts";
import type { Node } from "../project/nodes.ts";
import { isFailureOrWarning, type Outcome } from "../run/outcome.ts";

/** Whether the base has the same error, or at least as many failing rows. */
export function isPreexisting(node: Node, head: Outcome, base: Outcome | undefined): boolean {
  if (!isFailureOrWarning(head) || !isFailureOrWarning(base)) return false;
  if (head.status === "error" || base.status === "error") return head.status === base.status && isSameError(head, base);
  // A unit test counts as one failure however many of its rows differ.
  if (node.kind === "unit_test") return JSON.stringify(head.sample) === JSON.stringify(base.sample);
  return Math.abs(base.failures ?? 0) >= Math.abs(head.failures ?? 0);
}

export function isFixed(head: Outcome, base: Outcome | undefined): boolean {
  return isFailureOrWarning(base) && (head.status === "success" || (head.status === "pass" && !head.vacuous));
}

/** Whether the error is about a table, schema, function or role that does not exist, as production may well have it. */
export function missesProductionObject({ sqlState = "" }: Outcome): boolean {
  return ["42P01", "3F000", "42883", "42704"].includes(sqlState);
}
