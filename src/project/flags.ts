import { str } from "../jinja/index.ts";
import { asList } from "./config.ts";
import type { Package } from "./package.ts";

/** With it, analyses take their config from `analyses:`, and their names have no `analysis` part. */
export const ANALYSES_FLAG = "require_corrected_analysis_fqns";

export const ON_BY_DEFAULT: ReadonlySet<string> = new Set([
  "source_freshness_run_project_hooks",
  "require_generic_test_arguments_property",
  "require_explicit_package_overrides_for_builtin_materializations",
  "require_resource_names_without_spaces",
  "skip_nodes_if_on_run_start_fails",
]);

/** A switch under `flags:` in `dbt_project.yml`. */
export function projectFlag(root: Package, name: string): boolean {
  return root.settings.section("flags").flag(name) ?? ON_BY_DEFAULT.has(name);
}

/** Whether the project's flags make an error of the warning that dbt calls `event`. */
export function failsOnWarning(root: Package, event: string): boolean {
  const options = root.settings.section("flags").mapping("warn_error_options");
  const listed = (...keys: string[]): string[] => keys.flatMap((key) => asList(options.get(key)).map(str));
  if (listed("warn", "exclude", "silence").includes(event)) return false;
  return (
    projectFlag(root, "warn_error") || listed("error", "include").some((name) => ["all", "*", event].includes(name))
  );
}
