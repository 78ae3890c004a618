import type { Problem } from "../errors.ts";
import { type DialectName, dispatchedName } from "../sql/dialect.ts";
import type { Macro } from "./macros.ts";
import type { Package } from "./package.ts";
import type { Refusals } from "./refusals.ts";
import type { Section } from "./section.ts";

const SETTINGS = `name config-version version project-root profile vars flags quoting dispatch packages query-comment
  source-paths model-paths macro-paths data-paths seed-paths test-paths analysis-paths docs-paths asset-paths
  function-paths snapshot-paths target-path log-path packages-install-path clean-targets on-run-start on-run-end
  require-dbt-version restrict-access dbt-cloud models seeds snapshots analyses sources tests data_tests unit_tests
  metrics semantic-models saved-queries exposures functions osi-paths checks check-paths info_schema sync adapters
  skills skill-paths`.split(/\s+/);

const OLD_NAMES = { "model-paths": "source-paths", "seed-paths": "data-paths", data_tests: "tests" };

function checkSettings(settings: Section): void {
  settings.allowOnly(SETTINGS);
  settings.section("quoting").allowOnly(["database", "schema", "identifier", "project", "snowflake_ignore_case"]);
  for (const [key, old] of Object.entries(OLD_NAMES)) settings.refuseBoth(key, old);
  settings.requireLists(...SETTINGS.filter((key) => key.endsWith("-paths")));
  if (!/^\d+\.\d+(\.\d+([-+].+)?)?$/.test(settings.text("version") ?? "1.0"))
    settings.refuse("The project's `version` must look like 1.0 or 1.0.0.", "version");
  if ((settings.text("config-version") ?? "2") !== "2")
    settings.refuse("`config-version` must be 2. Change it, or remove it.", "config-version");
}

/** Refuses a `dbt_project.yml` that dbt refuses. A team's pin to the dbt that it runs is only worth a notice. */
export async function checkPackage(
  { name, settings }: Package,
  dbtVersion: string,
  refusals: Refusals,
): Promise<Problem[]> {
  checkSettings(settings.refusingTo(refusals));
  const range = settings.texts("require-dbt-version")?.flatMap((text) => text.split(","));
  if (!range) return [];
  const { parseBound, satisfies } = await import("../packages/versions.ts");
  const own = parseBound(dbtVersion);
  const bounds = range.flatMap((text) => parseBound(text.trim()) ?? []);
  if (!own || satisfies(own, bounds)) return [];
  const message = `\`${name}\` asks for dbt ${range.join(", ")}, but the results here are those of dbt ${dbtVersion}.`;
  return [{ message, location: settings.at("require-dbt-version") }];
}

export function asksForDbtBefore1({ settings }: Package): boolean {
  return settings.texts("require-dbt-version")?.some((range) => /(^|,)\s*(<=?|=)?\s*0\./.test(range)) ?? false;
}

/** dbt's macros for steps that are done here without Jinja. */
const NEVER_CALLED =
  /^(?:(?:create|reset)_csv_table|load_csv_rows|snapshot_merge_sql|snapshot_staging_table|get_(?:fixture|expected|unit_test)_sql|materialization_unit_\w+)$/;

/** dbt's macros for making, naming and listing relations. */
const STORAGE_MACROS = new Set(
  `create_table_as create_view_as get_create_table_as_sql get_create_view_as_sql create_schema drop_relation
  rename_relation make_temp_relation get_columns_in_relation list_relations_without_caching list_schemas persist_docs
  apply_grants`.split(/\s+/),
);

/** Whether a project's version of this macro is for its warehouse's storage, which a run does not have. */
export function isStorageMacro(dialect: DialectName, name: string): boolean {
  return dialect !== "postgres" && STORAGE_MACROS.has(dispatchedName(dialect, name));
}

export function unusedOverrides(dialect: DialectName, macros: Iterable<Macro>): Problem[] {
  return [...macros]
    .filter(({ name }) => NEVER_CALLED.test(dispatchedName(dialect, name)) || isStorageMacro(dialect, name))
    .map(({ name, block: { file, line } }) => ({
      message: `dbt would call this \`${name}\`, but dbt-gate does that step as dbt's own macro does. Results may differ.`,
      location: { file, line },
    }));
}
