import type { Invocation } from "../../compile/invocation.ts";
import type { TemplateCache } from "../../compile/template-cache.ts";
import { displayName, type Node } from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { hookTemplates, type SideEffect, SideEffects } from "../../run/side-effects.ts";
import { type Change, GRAPH_CHANGED } from "../../select/changes.ts";
import { changedMacros } from "../../select/reach.ts";
import { dispatchedName } from "../../sql/dialect.ts";

/** What rendering a project's hooks takes. */
export interface RenderContext {
  readonly invocation: Invocation;
  readonly templates: TemplateCache;
}

const textOf = (effects: readonly SideEffect[]): string =>
  JSON.stringify(effects.map(({ sql, template }) => sql ?? template));

function templatesIn({ nodes }: Project): Set<string> {
  return new Set([...nodes.values()].flatMap(hookTemplates));
}

function reasonFor(node: Node): string {
  const hook = node.kind === "operation" ? `an \`${node.moment}\` hook` : `a hook of \`${displayName(node)}\``;
  return `${hook} changed, which can affect any node`;
}

export function changesCreateSchema(head: Project, base: Project): boolean {
  return changedMacros(head, base).some(({ name }) => dispatchedName(head.dialect, name) === "create_schema");
}

/** Why any node may differ, when the change edits a hook that reaches beyond its own model. The graph does not show which nodes that affects. */
export async function changedHooks(
  { invocation, templates }: RenderContext,
  head: Project,
  base: Project,
  changes: ReadonlyMap<string, Change>,
): Promise<string | undefined> {
  if (changesCreateSchema(head, base)) return "the macro `create_schema` changed, which can affect any node";
  const removed = [...base.nodes.keys()].filter((id) => !head.nodes.has(id));
  const [ofHead, ofBase] = [new SideEffects(head, invocation, templates), new SideEffects(base, invocation, templates)];
  let known: readonly Set<string>[] | undefined;
  for (const id of [...changes.keys(), ...removed]) {
    const [now, before] = [head.nodes.get(id), base.nodes.get(id)];
    const effects = [await ofHead.of(now), await ofBase.of(before)] as const;
    const [node, all] = [now ?? before, effects.flat()];
    if (!node || all.length === 0) continue;
    if (now && before) {
      // A hook that lists the graph writes other rows after each change, and is still the same hook.
      if (changes.get(id)?.reason === GRAPH_CHANGED) continue;
      const mayDiffer = all.some(({ sql }) => sql === undefined) && changes.get(id)?.aspects.includes("macros");
      if (mayDiffer || textOf(effects[0]) !== textOf(effects[1])) return reasonFor(node);
    } else {
      // A model that comes or goes with its folder's hooks, such as an audit log's, changes no hook.
      known ??= [templatesIn(head), templatesIn(base)];
      if (all.some(({ template }) => known?.some((side) => !side.has(template)))) return reasonFor(node);
    }
  }
  return undefined;
}
