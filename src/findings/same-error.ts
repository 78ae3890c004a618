import { QUERY_CANCELED } from "../database/session/faults.ts";
import type { Outcome } from "../run/outcome.ts";

type Failure = Pick<Outcome, "message" | "sqlState">;

/** Two time-outs are one error, though their messages differ: the limit is shortened once a query has run out of time. */
export function isSameError(one: Failure, other: Failure | undefined): boolean {
  return one.message === other?.message || (one.sqlState === QUERY_CANCELED && other?.sqlState === QUERY_CANCELED);
}
