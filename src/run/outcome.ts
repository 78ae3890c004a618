import type { SqlError } from "../database/errors.ts";
import type { Row } from "../database/types.ts";
import type { Location } from "../errors.ts";
import type { Value } from "../jinja/index.ts";
import type { Part } from "./plain-forms.ts";

export type OutcomeStatus = "success" | "pass" | "warn" | "fail" | "error" | "skipped" | "no-op" | "runtime error";

/** What became of one node. */
export interface Outcome {
  readonly status: OutcomeStatus;
  readonly failures?: number;
  readonly seconds?: number;
  /** One plain sentence on a warning, failure or error. */
  readonly message?: string;
  /** Postgres's own words, which may quote the data. */
  readonly detail?: string;
  /** Where the error is, when that is more exact than the node's own place. */
  readonly location?: Location;
  /** The SQLSTATE, when Postgres refused the node. */
  readonly sqlState?: string;
  /** The error that `message` then tells of. */
  readonly refusal?: SqlError;
  /** The error is that of an ephemeral parent, which has no result of its own. */
  readonly inEphemeral?: boolean;
  /** A sentence that names what cannot run here. The error is then our limit, and says nothing of the node. */
  readonly unsupported?: string;
  /** Its table has generated rows, so that what reads it could run. */
  readonly standIn?: true;
  /** It was built without these parts, as it gave that outcome with them. */
  readonly spared?: { readonly parts: readonly Part[]; readonly outcome: Outcome };
  /** The node built, and this is what came of running it again. */
  readonly isSecondRun?: true;
  readonly sql?: string;
  /** In a warehouse's project, the translation of `sql`. It is empty when there is none. */
  readonly postgresSql?: string;
  readonly sqlMayHoldValues?: boolean;
  /** For `on-run-end` hooks. */
  readonly response?: { readonly message: string; readonly code: Value; readonly rowsAffected: Value };
  readonly sample?: { readonly columns: readonly string[]; readonly rows: readonly Row[] };
  readonly vacuous?: true;
  readonly skippedBehind?: string;
  readonly freshness?: { readonly newest: string | null; readonly checkedAt: string; readonly ageSeconds: number };
}

export function shownSql({ sql, sqlMayHoldValues }: Pick<Outcome, "sql" | "sqlMayHoldValues">): string | undefined {
  return sqlMayHoldValues ? undefined : sql;
}

/** The node's query as Postgres ran it. */
export function postgresSqlOf(outcome: Pick<Outcome, "sql" | "postgresSql"> | undefined): string | undefined {
  return outcome?.postgresSql ?? outcome?.sql;
}

export function isFailure({ status }: Pick<Outcome, "status">): boolean {
  return status === "fail" || status === "error" || status === "runtime error";
}

export function isFailureOrWarning(outcome: Outcome | undefined): outcome is Outcome {
  return outcome !== undefined && (isFailure(outcome) || outcome.status === "warn");
}
