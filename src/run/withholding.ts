import { withOnlyNamesOf } from "../database/withholding/safe-error.ts";
import { hasCode, type Node } from "../project/nodes.ts";
import { errorOutcome } from "./explain-error.ts";
import type { Outcome } from "./outcome.ts";

const TEMPLATE_FAILED =
  "The template failed, perhaps on rows that it had read, so its message is withheld. `show-values` shows it.";
const UNSUPPORTED = "Its SQL cannot be translated. The reason may quote rows, so only `show-values` shows it.";

/** The message of a node whose SQL or template may hold values. Only names from its own file stay. */
function safeMessage(node: Node, { status, message, refusal }: Outcome): string | undefined {
  if (refusal) return errorOutcome(node, withOnlyNamesOf(hasCode(node) ? node.code.source : "", refusal)).message;
  return status === "error" ? TEMPLATE_FAILED : message;
}

/** An outcome with no value of the rows in it. A template that has read rows may have put them anywhere. */
export function withoutValues(node: Node, outcome: Outcome, templateReadRows: boolean): Outcome {
  const { sample, freshness, message, inEphemeral, sql } = outcome;
  const hasOwnRows = node.kind === "unit_test" && !templateReadRows;
  // An ephemeral parent is rendered once, perhaps on another node's connection.
  const mayHoldValues = templateReadRows || inEphemeral || sql?.includes("__dbt__cte__");
  return {
    ...outcome,
    sample: hasOwnRows ? sample : undefined,
    freshness: freshness && { ...freshness, newest: null, ageSeconds: 0 },
    message: mayHoldValues && !freshness ? safeMessage(node, outcome) : message,
    ...(mayHoldValues && outcome.unsupported && { message: UNSUPPORTED, unsupported: UNSUPPORTED }),
    sqlMayHoldValues: mayHoldValues,
  };
}
