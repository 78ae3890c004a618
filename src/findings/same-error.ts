import { QUERY_CANCELED } from "../database/session/faults.ts";
import type { Outcome } from "../run/outcome.ts";

type Failure = Pick<Outcome, "message" | "sqlState">;

export const ranOutOfTime = (failure: Failure | undefined): boolean => failure?.sqlState === QUERY_CANCELED;

/** Two time-outs are one error, though their messages differ: the limit is shortened once a query has run out of time. */
export function isSameError(one: Failure, other: Failure | undefined): boolean {
  return one.message === other?.message || (ranOutOfTime(one) && ranOutOfTime(other));
}
