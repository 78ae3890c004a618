import type { TemplateCache } from "../../compile/template-cache.ts";
import { fingerprint, references } from "../../jinja/index.ts";
import { displayName, type Model, type Node } from "../../project/nodes.ts";
import { PROJECT_FILE } from "../../project/package.ts";
import { nodeOf, type Project } from "../../project/project.ts";
import type { Finding } from "../../report/model.ts";
import { counted } from "../../words.ts";
import type { ProjectDiff } from "../project-diff.ts";

/** dbt passes over an empty file, so production would keep the model's old table without a word. */
export function emptiedModels({ head, changes }: ProjectDiff): Finding[] {
  return [...changes.keys()].flatMap((id): Finding[] => {
    const node = nodeOf(head, id);
    if (node.kind !== "model" || node.code.source !== "") return [];
    const message = `\`${displayName(node)}\` is an empty file, so it is never built. Give it SQL, or delete it.`;
    return [{ kind: "unchecked", node: id, level: "warn", message, location: node.location }];
  });
}

/** Whether the file works `enabled` out, as in `config(enabled=target.name == 'prod')`, where `false` would be final. */
function computesEnabled({ code, language }: Model, templates: TemplateCache): boolean {
  if (language === "python") return false;
  const { names, calls } = references(templates.get(code));
  return names.has("enabled") || calls.some(({ computedKeywords }) => computedKeywords.has("enabled"));
}

/** A model whose file switches it off for this target or these vars may well run in production. */
export function disabledModels({ head, base }: ProjectDiff, templates: TemplateCache): Finding[] {
  if (!base) return [];
  const earlier = new Map([...base.nodes.values(), ...base.disabled].map((node) => [node.id, node]));
  return head.disabled.flatMap((node): Finding[] => {
    if (node.kind !== "model" || node.package !== head.root.name || head.nodes.has(node.id)) return [];
    const before = earlier.get(node.id);
    const isSame = before?.kind === "model" && fingerprint(before.code.source) === fingerprint(node.code.source);
    if (isSame || !computesEnabled(node, templates)) return [];
    const message = `\`${displayName(node)}\` is disabled here, so its edit did not run. Run a check with the \`target\` or \`vars\` that enable it.`;
    return [{ kind: "unchecked", node: node.id, level: "warn", message, location: node.location }];
  });
}

/** A project that switches all its models off, as by target, must not pass for want of anything to run. */
export function noEnabledModel({ root, nodes, disabled }: Project): Finding[] {
  const isOwnModel = (node: Node): boolean => node.kind === "model" && node.package === root.name;
  const count = disabled.filter(isOwnModel).length;
  if (count === 0 || [...nodes.values()].some(isOwnModel)) return [];
  const message = `No model is enabled, so none was checked: ${counted(count, "model")} disabled. Set the \`target\` or \`vars\` that enable them.`;
  return [
    { kind: "unchecked", node: `project.${root.name}`, level: "warn", message, location: { file: PROJECT_FILE } },
  ];
}
