/** The name of the database, and of the role that owns it, where nobody else shares the server. */
export const PRIVATE_NAME = "dbt_gate";

/** What every session starts with and `reset` returns to, whatever the server's own configuration says. */
const SESSION_SETTINGS = {
  TimeZone: "UTC",
  DateStyle: "ISO,MDY",
  IntervalStyle: "postgres",
  search_path: "public",
  lc_monetary: "C",
  lc_numeric: "C",
  lc_time: "C",
  default_text_search_config: "pg_catalog.english",
  standard_conforming_strings: "on",
  extra_float_digits: "1",
  bytea_output: "hex",
  client_min_messages: "error",
  default_transaction_read_only: "off",
  statement_timeout: "0",
  synchronous_commit: "off",
  jit: "off",
  work_mem: "32MB",
  temp_buffers: "64MB",
  // Either would let the order of rows, and so a sum of floats, differ between two runs.
  max_parallel_workers_per_gather: "0",
  synchronize_seqscans: "off",
};

export function settingArguments(settings: Readonly<Record<string, string>>): string[] {
  return Object.entries(settings).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
}

export function sessionArguments(): string[] {
  return settingArguments(SESSION_SETTINGS);
}

/** Text sorts by code point everywhere. Case comes from the first of these that the system has. */
export const CASE_LOCALES = ["C.UTF-8", "en_US.UTF-8", "en-US", "C"];
