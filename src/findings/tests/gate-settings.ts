import { UserError } from "../../errors.ts";
import type { Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import { percent, quoted } from "../phrases.ts";
import type { ProjectDiff } from "../project-diff.ts";
import { DEFAULT_SETTINGS, type Settings, SIZED_KINDS, settingsOf } from "../settings.ts";

/** Settings with a mistake were never used. */
function settingsInForce(node: Node): Settings {
  try {
    return settingsOf(node);
  } catch (error) {
    if (error instanceof UserError) return DEFAULT_SETTINGS;
    throw error;
  }
}

function loosenings(before: Settings, after: Settings): string[] {
  const raised = SIZED_KINDS.filter((kind) => after.thresholdOf(kind) > before.thresholdOf(kind));
  const highest = Math.max(...raised.map(after.thresholdOf));
  const ignored = [...after.ignoredColumns].filter((name) => !before.ignoredColumns.has(name));
  return [
    ...(raised.length > 0 ? [`\`threshold\` rises to ${percent(highest)} for ${quoted(raised)}`] : []),
    ...(ignored.length > 0 ? [`\`ignore_columns\` gains ${quoted(ignored)}`] : []),
  ];
}

/** A looser `meta.dbt_gate` does not count for this change, but does for every later one. */
export function loosenedSettings({ head, base, changes, renames }: ProjectDiff): Finding[] {
  return [...changes.keys()].flatMap((id): Finding[] => {
    const [node, before] = [nodeOf(head, id), base?.nodes.get(renames.get(id) ?? id)];
    const ways = before ? loosenings(settingsInForce(before), settingsOf(node)) : [];
    if (ways.length === 0) return [];
    const message = `The gate is weaker for later changes: under \`meta.dbt_gate\`, ${ways.join(", and ")}.`;
    return [{ kind: "test-weakened", node: id, level: "warn", message, location: node.location }];
  });
}
