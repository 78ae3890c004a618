import { Dict, PyModule, type Value } from "../../jinja/index.ts";
import { memoized } from "../../memoized.ts";
import type { Invocation } from "../invocation.ts";

/** dbt's defaults for the flags that mean nothing here, which packages still read. */
const DEFAULTS = {
  cache_selected_only: false,
  debug: false,
  empty: false,
  fail_fast: false,
  indirect_selection: "eager",
  introspect: true,
  log_cache_events: false,
  log_format: "default",
  log_path: "logs",
  no_print: null,
  partial_parse: true,
  printer_width: 80,
  profiles_dir: ".",
  quiet: false,
  send_anonymous_usage_stats: false,
  static_parser: true,
  target_path: null,
  use_colors: false,
  use_experimental_parser: false,
  version_check: true,
  write_json: true,
};

function flagValues({ command, fullRefresh, storeFailures, warnError }: Invocation): Record<string, Value> {
  return {
    ...DEFAULTS,
    which: command,
    full_refresh: fullRefresh,
    store_failures: storeFailures,
    warn_error: warnError,
    warn_error_options: Dict.of({ error: [], warn: [], silence: [] }),
    invocation_command: `dbt ${command}`,
  };
}

/** dbt's `flags`. */
export const flagsModule = memoized((invocation: Invocation): Value => {
  const values = Object.entries(flagValues(invocation)).map(([name, value]) => [name.toUpperCase(), value]);
  return new PyModule("flags", Object.fromEntries(values));
}, new WeakMap());

/** dbt's `invocation_args_dict`. */
export function invocationArguments(invocation: Invocation): Dict {
  return Dict.of({ ...flagValues(invocation), vars: invocation.vars, select: [], exclude: [] });
}
