import { str } from "../jinja/index.ts";
import { asList } from "./config.ts";
import type { Package } from "./package.ts";

/** A switch under `flags:` in `dbt_project.yml`. */
export function projectFlag(root: Package, name: string): boolean | undefined {
  return root.settings.section("flags").flag(name);
}

/** Whether the project's flags make an error of the warning that dbt calls `event`. */
export function failsOnWarning(root: Package, event: string): boolean {
  const options = root.settings.section("flags").mapping("warn_error_options");
  const listed = (...keys: string[]): string[] => keys.flatMap((key) => asList(options.get(key)).map(str));
  if (listed("warn", "exclude", "silence").includes(event)) return false;
  return (
    projectFlag(root, "warn_error") === true ||
    listed("error", "include").some((name) => ["all", "*", event].includes(name))
  );
}
