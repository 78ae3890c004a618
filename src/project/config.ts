import { Dict, str, type Value } from "../jinja/index.ts";
import type { DialectName } from "../sql/dialect.ts";
import type { Node } from "./nodes.ts";

type Defaults = Readonly<Record<string, () => Value>>;

const none = (): Value => null;
const list = (): Value => [];
const dict = (): Value => new Dict();

const COMMON: Defaults = { enabled: () => true, tags: list, meta: dict };
const PLACED: Defaults = { ...COMMON, alias: none, schema: none, database: none, group: none };
const BUILT: Defaults = {
  ...PLACED,
  materialized: () => "view",
  incremental_strategy: none,
  batch_size: none,
  lookback: () => 1,
  begin: none,
  persist_docs: dict,
  "post-hook": list,
  "pre-hook": list,
  quoting: dict,
  column_types: dict,
  full_refresh: none,
  unique_key: none,
  on_schema_change: () => "ignore",
  on_configuration_change: () => "apply",
  grants: dict,
  packages: list,
  docs: () => Dict.of({ show: true, node_color: null }),
  contract: () => Dict.of({ enforced: false, alias_types: true }),
  event_time: none,
  concurrent_batches: none,
};

const DEFAULTS: Readonly<Record<Node["kind"], Defaults>> = {
  model: { ...BUILT, access: () => "protected", freshness: none },
  seed: { ...BUILT, materialized: () => "seed", delimiter: () => ",", quote_columns: none },
  snapshot: {
    ...BUILT,
    materialized: () => "snapshot",
    strategy: none,
    target_schema: none,
    target_database: none,
    updated_at: none,
    check_cols: none,
    dbt_valid_to_current: none,
  },
  analysis: BUILT,
  operation: BUILT,
  function: { ...BUILT, materialized: () => "function", type: () => "scalar", volatility: none },
  test: {
    ...PLACED,
    schema: () => "dbt_test__audit",
    materialized: () => "test",
    severity: () => "ERROR",
    store_failures: none,
    store_failures_as: none,
    where: none,
    limit: none,
    fail_calc: () => "count(*)",
    warn_if: () => "!= 0",
    error_if: () => "!= 0",
  },
  unit_test: COMMON,
  source: { ...COMMON, event_time: none },
  exposure: COMMON,
  semantic_model: COMMON,
  metric: COMMON,
  saved_query: COMMON,
};

type Configured = Pick<Node, "kind" | "config">;

/** `undefined` when the key is neither set nor one that dbt gives a default. */
export function configValue(node: Configured, key: string): Value | undefined {
  const value = node.config.get(key);
  const defaults = DEFAULTS[node.kind];
  return value === undefined && Object.hasOwn(defaults, key) ? defaults[key]?.() : value;
}

export function configText(node: Configured, key: string): string | undefined {
  const value = configValue(node, key) ?? null;
  return value === null ? undefined : str(value);
}

export function configDict(node: Configured, key: string): Dict {
  const value = configValue(node, key);
  return value instanceof Dict ? value : new Dict();
}

export function configList(node: Configured, key: string): Value[] {
  return asList(node.config.get(key));
}

export function fullConfig(node: Configured): Dict {
  const defaults = Object.entries(DEFAULTS[node.kind]).map(([key, make]): [string, Value] => [key, make()]);
  return new Dict([...defaults, ...node.config.entries()]);
}

export function tagsOf(node: Configured): string[] {
  return configList(node, "tags").map(str);
}

export function groupOf(node: Node): string | undefined {
  return (node.kind === "test" ? node.inheritedGroup : undefined) ?? configText(node, "group");
}

export function isEnabled(node: Configured): boolean {
  return node.config.get("enabled") !== false;
}

export function hasContract(node: Configured): boolean {
  return node.config.has("contract") && configDict(node, "contract").get("enforced") === true;
}

export function asList(value: Value | undefined): Value[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

/** What a seed's `quote_columns` comes to. Snowflake's adapter alone leaves the names bare when it is not set. */
export function quotesSeedColumns(dialect: DialectName, setting: Value | undefined): boolean {
  return typeof setting === "boolean" ? setting : dialect !== "snowflake";
}
