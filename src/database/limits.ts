import { LimitExceeded } from "./errors.ts";

/** What one call of `query` may fetch. */
export const MAX_ROWS = 500_000;
export const MAX_RESULT_BYTES = 64 * 2 ** 20;

export function tooMuchFetched(sql: string): LimitExceeded {
  const limits = `${MAX_ROWS.toLocaleString("en-US")} rows or ${MAX_RESULT_BYTES / 2 ** 20} MiB`;
  return new LimitExceeded(`the query returned more than ${limits}, the most that one query may fetch`, {
    code: "54000",
    hint: "Filter, aggregate or limit the rows.",
    sql,
  });
}

export function tookTooLong(sql: string, seconds: number): LimitExceeded {
  return new LimitExceeded(`the query ran for more than ${seconds} s, the time limit for one query`, {
    code: "57014",
    sql,
  });
}
