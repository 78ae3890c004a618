import type { Run } from "../runtime/run.ts";

/** Made-up rows can multiply in joins without end. On so few, a query that takes this long will hardly finish. */
const SECONDS_ON_FEW_ROWS = 45;
/** Rows that have multiplied hold up one model after another, and each again on the base. */
const SECONDS_AFTER_ONE_RAN_OUT = 10;

/** Shortens the time that a query may take, unless the run has the team's own rows or a limit that they set. */
export async function limitTimeOnFewRows({ options, database }: Pick<Run, "options" | "database">): Promise<void> {
  const hasOwnRows = options.templateDatabase !== undefined || options.setupSql.length > 0;
  if (!hasOwnRows && !options.stated.has("queryTimeout"))
    (await database.open()).limitTime?.(SECONDS_ON_FEW_ROWS, SECONDS_AFTER_ONE_RAN_OUT);
}
