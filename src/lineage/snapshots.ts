import { str } from "../jinja/index.ts";
import { configDict, configList, configText } from "../project/config.ts";
import type { Node } from "../project/nodes.ts";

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
