const words = (text: string): string[] => text.trim().split(/\s+/);

/** The configs of dbt itself, 1.12 and 2.0. */
export const CORE_CONFIGS = words(`
  access alias batch_size begin cache check_cols column_types concurrent_batches contract database dbt_valid_to_current
  delimiter description docs enabled entry_point error_if event_time export_as fail_calc freshness full_refresh grants
  group hard_deletes incremental_predicates incremental_strategy indexes invalidate_hard_deletes latest_version_pointer
  limit loaded_at_field loaded_at_query lookback materialized merge_exclude_columns merge_update_columns meta
  on_configuration_change on_error on_schema_change packages persist_docs post-hook post_hook pre-hook pre_hook
  predicates quote_columns quoting runtime_version schema schema_origin severity snapshot_meta_column_names sql_header
  state static_analysis store_failures store_failures_as strategy sync tags target_database target_schema type
  unique_key unlogged updated_at volatility warn_if where`);

/** Adapters' configs that are common, or so near another that they would pass for a slip. */
const ADAPTER_CONFIGS = words(`
  auto_refresh automatic_clustering backup bind bucketed_by buckets catalog catalog_name cluster cluster_by clustered_by
  columns compression constraints copy_grants copy_partitions copy_tags databricks_compute databricks_tags dataset delim
  dist distributed_by enable_refresh engine external_location fields file_format format formatter grant_access_to
  hours_to_expiration imports index labels lf_grants lf_tags liquid_clustered_by location location_root options order_by
  partition_by partition_expiration_days partitioned_by partitions policy_tags primary_key primary_keys project
  properties python_version query_tag query_tags range require_partition_filter schedule scheduler secrets secure settings
  snowflake_warehouse sort sort_by sort_type sorted_by source_alias table table_format table_tag table_tags table_type
  target_alias target_lag tblproperties temp_schema timeout transient ttl url zorder`);

/** A mapping in a YAML file: the keys that it takes, and the shapes of the mappings (or lists of them) below those. */
export interface Shape {
  readonly keys: readonly string[];
  readonly below: ReadonlyMap<string, Shape>;
  /** Whether people may add keys of their own, so that only a near miss is a mistake. */
  readonly isOpen: boolean;
}

function closed(plain: string, below: Readonly<Record<string, Shape>> = {}): Shape {
  return { keys: [...words(plain), ...Object.keys(below)], below: new Map(Object.entries(below)), isOpen: false };
}

function open(plain: string, below: Readonly<Record<string, Shape>> = {}): Shape {
  return { ...closed(plain, below), isOpen: true };
}

const LIMIT = closed("count period updates_on");
const freshness = closed("filter loaded_at_field loaded_at_query", {
  warn_after: LIMIT,
  error_after: LIMIT,
  build_after: LIMIT,
});
const HOOK = closed("sql transaction index");
const contract = closed("enforced alias_types checksum");
const docs = closed("show node_color");
const quoting = closed("database schema identifier column project dataset snowflake_ignore_case");

export const CONFIG = open([...CORE_CONFIGS, ...ADAPTER_CONFIGS].join(" "), {
  contract,
  docs,
  freshness,
  quoting,
  persist_docs: closed("relation columns"),
  indexes: open("columns unique type"),
  latest_version_pointer: closed("enabled alias"),
  snapshot_meta_column_names: closed("dbt_valid_from dbt_valid_to dbt_scd_id dbt_updated_at dbt_is_deleted"),
  ...Object.fromEntries(words("pre-hook pre_hook post-hook post_hook").map((key) => [key, HOOK])),
});

const config = CONFIG;
const constraints = closed("type name expression columns to to_columns warn_unenforced warn_unsupported");
/** A generic test's other keys are its arguments, which its macro refuses when it does not know them. */
export const TEST: Shape = { keys: [], below: new Map([["config", config]]), isOpen: true };
const tests = { data_tests: TEST, tests: TEST };
const columns = closed(
  `name description data_type quote meta tags docs granularity dimension entity include exclude policy_tags classifiers
  databricks_tags column_mask`,
  { config, constraints, ...tests },
);
const DESCRIBED = "name description meta access";
const RELATION = { config, docs, contract, columns, ...tests };
const LOADED = "name description meta tags loader loaded_at_field loaded_at_query";
const ROWS = "format rows fixture";
const SIGNATURE = {
  arguments: closed("name data_type description default_value"),
  returns: closed("data_type description"),
};
/** What is refused when it has an unknown key, or is not run here, is searched only for its config. */
const CONFIGURED = open("config", { config });

/** A properties file. Its top level may hold anchors under any name. */
export const PROPERTIES = open("version anchors", {
  models: closed(
    `${DESCRIBED} group identifier quote_columns latest_version deprecation_date time_spine semantic_model
    agg_time_dimension primary_entity metrics derived_semantics`,
    { ...RELATION, constraints, versions: open("v", { ...RELATION, constraints }) },
  ),
  seeds: closed(`${DESCRIBED} group quote_columns`, RELATION),
  snapshots: closed(`${DESCRIBED} group quote_columns relation`, RELATION),
  analyses: closed(DESCRIBED, { config, docs, columns }),
  sources: closed(`${LOADED} database catalog project schema dataset overrides`, {
    config,
    freshness,
    quoting,
    tables: closed(`${LOADED} identifier external`, { config, docs, freshness, quoting, columns, ...tests }),
  }),
  functions: closed(`${DESCRIBED} identifier language`, {
    ...RELATION,
    ...SIGNATURE,
    overloads: closed("defined_in description", SIGNATURE),
  }),
  unit_tests: open("name", {
    config,
    given: closed(`input ${ROWS}`),
    expect: closed(ROWS),
    overrides: closed("macros vars env_vars"),
    versions: closed("include exclude"),
  }),
  macros: closed("name description meta", { config, docs, arguments: open("name type description") }),
  ...Object.fromEntries(words("data_tests tests").map((key) => [key, closed(DESCRIBED, { config, docs })])),
  ...Object.fromEntries(
    words("exposures groups metrics semantic_models saved_queries checks").map((key) => [key, CONFIGURED]),
  ),
});

/** The flags that change a result here. dbt and its adapters have many more. */
export const FLAGS = open(`
  allow_jinja_file_extensions enable_truthy_nulls_equals_macro fail_fast indirect_selection warn_error warn_error_options
  latest_version_pointer_enabled_by_default require_explicit_package_overrides_for_builtin_materializations
  require_corrected_analysis_fqns require_ref_searches_node_package_before_root
  require_sql_header_in_test_configs require_source_and_semantic_model_names_without_spaces require_valid_schema_from_generate_schema_name
  require_resource_names_without_spaces require_unique_project_resource_names skip_nodes_if_on_run_start_fails`);

export const VARS = closed("vars");
