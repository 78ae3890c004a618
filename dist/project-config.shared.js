"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  asList: () => asList,
  configDict: () => configDict,
  configList: () => configList,
  configText: () => configText,
  configValue: () => configValue,
  fullConfig: () => fullConfig,
  groupOf: () => groupOf,
  hasContract: () => hasContract,
  isEnabled: () => isEnabled,
  quotesSeedColumns: () => quotesSeedColumns,
  tagsOf: () => tagsOf
});
module.exports = stdin_exports;
var import_jinja_access_shared = require("./jinja-access.shared.js");
var none = () => null;
var list = () => [];
var dict = () => new import_jinja_access_shared.Dict();
var COMMON = { enabled: () => true, tags: list, meta: dict };
var PLACED = { ...COMMON, alias: none, schema: none, database: none, group: none };
var BUILT = {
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
  docs: () => import_jinja_access_shared.Dict.of({ show: true, node_color: null }),
  contract: () => import_jinja_access_shared.Dict.of({ enforced: false, alias_types: true }),
  event_time: none,
  concurrent_batches: none
};
var DEFAULTS = {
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
    dbt_valid_to_current: none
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
    error_if: () => "!= 0"
  },
  unit_test: COMMON,
  source: { ...COMMON, event_time: none },
  exposure: COMMON,
  semantic_model: COMMON,
  metric: COMMON,
  saved_query: COMMON
};
function configValue(node, key) {
  const value = node.config.get(key);
  const defaults = DEFAULTS[node.kind];
  return value === void 0 && Object.hasOwn(defaults, key) ? defaults[key]?.() : value;
}
function configText(node, key) {
  const value = configValue(node, key) ?? null;
  return value === null ? void 0 : (0, import_jinja_access_shared.str)(value);
}
function configDict(node, key) {
  const value = configValue(node, key);
  return value instanceof import_jinja_access_shared.Dict ? value : new import_jinja_access_shared.Dict();
}
function configList(node, key) {
  return asList(node.config.get(key));
}
function fullConfig(node) {
  const defaults = Object.entries(DEFAULTS[node.kind]).map(([key, make]) => [key, make()]);
  return new import_jinja_access_shared.Dict([...defaults, ...node.config.entries()]);
}
function tagsOf(node) {
  return configList(node, "tags").map(import_jinja_access_shared.str);
}
function groupOf(node) {
  return (node.kind === "test" ? node.inheritedGroup : void 0) ?? configText(node, "group");
}
function isEnabled(node) {
  return node.config.get("enabled") !== false;
}
function hasContract(node) {
  return node.config.has("contract") && configDict(node, "contract").get("enforced") === true;
}
function asList(value) {
  if (value === void 0 || value === null) return [];
  return Array.isArray(value) ? value : [value];
}
function quotesSeedColumns(dialect, setting) {
  return typeof setting === "boolean" ? setting : dialect !== "snowflake";
}
