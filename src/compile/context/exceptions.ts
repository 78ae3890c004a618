import {
  builtin,
  getAttribute,
  PyModule,
  str,
  TemplateError,
  toList,
  type Value,
  variadic,
} from "../../jinja/index.ts";

const RAISERS = [
  "raise_compiler_error",
  "raise_database_error",
  "raise_not_implemented",
  "raise_fail_fast_error",
  "raise_dependency_error",
  "raise_parsing_error",
];

/** dbt words these itself from their arguments. */
const OTHER_RAISERS = `missing_config missing_materialization missing_relation raise_ambiguous_alias
  raise_ambiguous_catalog_match raise_cache_inconsistent raise_dataclass_not_dict raise_dep_not_found
  raise_duplicate_patch_name raise_duplicate_resource_name raise_invalid_property_yml_version`.split(/\s+/);

function columnList(columns: Value): string {
  const shown = toList(columns).map((column) =>
    ["name", "data_type"].map((key) => str(getAttribute(column, key) ?? null)).join(" "),
  );
  return shown.length === 0 ? "no columns" : shown.map((column) => `\`${column}\``).join(", ");
}

function raiser(name: string, describe: (args: Value[]) => string): [string, Value] {
  const raise = (args: Value[], kwargs: ReadonlyMap<string, Value>): never => {
    throw new TemplateError(describe([...args, ...kwargs.values()]).trim());
  };
  return [name, variadic(name, raise)];
}

/** dbt's `exceptions`. */
export function exceptions(warn: (message: string) => void): Value {
  return new PyModule("exceptions", {
    ...Object.fromEntries([
      ...RAISERS.map((name) => raiser(name, ([message = null]) => str(message))),
      ...OTHER_RAISERS.map((name) =>
        raiser(name, (args) => `The template called exceptions.${name}(${args.map(str).join(", ").slice(0, 200)}).`),
      ),
      raiser(
        "relation_wrong_type",
        ([relation = null, type = null]) =>
          `${str(relation)} exists, but is not a ${str(type)}. Run with --full-refresh.`,
      ),
      raiser(
        "column_type_missing",
        ([names = null]) => `A contract needs a \`data_type\` on every column. Add one to ${str(names)}.`,
      ),
      raiser(
        "raise_contract_error",
        ([declared = null, actual = null]) =>
          `The model breaks its contract: the contract has ${columnList(declared)} where the SQL gives ${columnList(actual)}.`,
      ),
    ]),
    warn_snapshot_timestamp_data_types: variadic("warn_snapshot_timestamp_data_types", () => ""),
    warn: builtin("warn", ["msg", "node?"], (message = null) => {
      warn(str(message).trim());
      return "";
    }),
  });
}
