import { str } from "../jinja/index.ts";
import { configDict, configList, configText } from "../project/config.ts";
import type { Model, Node } from "../project/nodes.ts";

export function isIncremental(node: Node): node is Model {
  return node.kind === "model" && configText(node, "materialized") === "incremental";
}

/** The expressions by which dbt decides which rows a later run adds or replaces. `all` stands for every column. */
export function mergeKeys(node: Node): string[] | "all" {
  if (isIncremental(node)) return configList(node, "unique_key").map(str);
  if (node.kind !== "snapshot") return [];
  const watched = configText(node, "strategy") === "check" ? "check_cols" : "updated_at";
  if (node.config.get(watched) === "all") return "all";
  return [...configList(node, "unique_key"), ...configList(node, watched)].map(str);
}

/** The columns that dbt adds to a snapshot's query, each with the expressions of its config that give its values. */
export function snapshotColumns(node: Node): Map<string, string[]> {
  if (node.kind !== "snapshot") return new Map();
  const updatedAt = configList(node, "updated_at").map(str);
  const inputs = {
    dbt_scd_id: [...configList(node, "unique_key").map(str), ...updatedAt],
    dbt_updated_at: updatedAt,
    dbt_valid_from: updatedAt,
    dbt_valid_to: updatedAt,
    ...(configText(node, "hard_deletes") === "new_record" && { dbt_is_deleted: [] }),
  };
  const names = configDict(node, "snapshot_meta_column_names");
  return new Map(Object.entries(inputs).map(([name, given]) => [str(names.get(name) ?? name).toLowerCase(), given]));
}
