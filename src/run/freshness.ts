import type { RunScope } from "../compile/context/run-scope.ts";
import { UserError } from "../errors.ts";
import { str, type Value } from "../jinja/index.ts";
import { PyDateTime } from "../jinja/modules/index.ts";
import type { FreshnessLimit, Source } from "../project/nodes.ts";
import { counted } from "../words.ts";
import type { Outcome } from "./outcome.ts";

const SECONDS = { minute: 60, hour: 3600, day: 86_400 };

/** The moment as dbt reads it: one with no time zone is in UTC. */
function momentOf(value: Value): Date {
  const moment = new Date(/[+-]\d\d:\d\d$/.test(str(value)) ? str(value) : `${str(value)}Z`);
  if (value instanceof PyDateTime) return moment;
  throw new UserError("The `loaded_at_field` is not a timestamp. Cast it, as in `loaded_on::timestamp`.");
}

export async function checkFreshness(source: Source, scope: RunScope): Promise<Outcome> {
  const { loadedAtField, loadedAtQuery, freshness } = source;
  if (loadedAtQuery)
    await scope.call("collect_freshness_custom_sql", scope.relation, await scope.renderText(loadedAtQuery));
  else if (loadedAtField)
    await scope.call("collect_freshness", scope.relation, loadedAtField, freshness?.filter ?? null);
  else throw new UserError("Postgres does not record when a table was loaded. Set `loaded_at_field` on this source.");

  const [newestCell = null, now = null] = scope.results.get("collect_freshness")?.table.rows[0] ?? [];
  const [newest, checkedAt] = [newestCell === null ? undefined : momentOf(newestCell), momentOf(now)];
  const ageSeconds = (checkedAt.getTime() - (newest ?? new Date("0001-01-01T00:00:00Z")).getTime()) / 1000;
  const measured = { newest: newest?.toISOString() ?? null, checkedAt: checkedAt.toISOString(), ageSeconds };
  const exceeded = (limit: FreshnessLimit | undefined): FreshnessLimit | undefined =>
    limit && ageSeconds > limit.count * SECONDS[limit.period] ? limit : undefined;
  const failed = exceeded(freshness?.errorAfter);
  const limit = failed ?? exceeded(freshness?.warnAfter);
  if (!limit) return { status: "pass", freshness: measured };
  const message = newest
    ? `The newest row is more than ${counted(limit.count, limit.period)} old.`
    : "The table has no loaded row.";
  return { status: failed ? "error" : "warn", message, freshness: measured };
}
