import type { Location, Problem } from "../errors.ts";
import { Dict, str } from "../jinja/index.ts";
import { configList, isEnabled } from "./config.ts";
import { settleConfig } from "./config-checks.ts";
import { mergeLayers, projectLayers } from "./config-layers.ts";
import type { Finder } from "./discovery.ts";
import { hasCode, type Node, type Quoting, type RelationName, type RelationNode } from "./nodes.ts";
import type { Package } from "./package.ts";
import type { Workspace } from "./project.ts";
import { hasJinja } from "./section.ts";
import type { Inspection, WorkspaceTemplates } from "./templates.ts";

/** What reading one package's nodes needs. */
export interface Reader {
  readonly workspace: Workspace;
  readonly owner: Package;
  readonly find: Finder;
  readonly templates: WorkspaceTemplates;
  readonly defaultSchema: string;
  readonly quoting: Quoting;
  readonly notices: Problem[];
}

/** A node's config from all levels. The root project has the last word on a package's nodes. */
export function resolveConfig(
  { owner, workspace }: Reader,
  node: { readonly kind: Node["kind"]; readonly fqn: readonly string[]; readonly location: Location },
  ownLayers: readonly Dict[],
): Dict {
  const { kind, fqn, location } = node;
  const fromRoot = owner === workspace.root ? [] : projectLayers(workspace.root, kind, fqn);
  return settleConfig(
    kind,
    mergeLayers([...projectLayers(owner, kind, fqn), ...ownLayers, ...fromRoot], location),
    location,
  );
}

/** The fields of a node that are not known until its template has been rendered. */
export function unfinished(
  reader: Reader,
  name: string,
): { package: string; config: Dict; references: []; parents: []; relation: RelationName } {
  const relation = { schema: reader.defaultSchema, identifier: name, quoting: reader.quoting };
  return { package: reader.owner.name, config: new Dict(), references: [], parents: [], relation };
}

export interface Layers {
  /** From the schema file; `config()` calls win over these. */
  readonly properties?: readonly Dict[];
  /** These win over `config()` calls. */
  readonly last?: readonly Dict[];
}

const NOTHING: Inspection = { references: [], configCalls: [] };

function hookTemplates(node: RelationNode): string[] {
  return [...configList(node, "pre-hook"), ...configList(node, "post-hook")]
    .map((hook) => (hook instanceof Dict ? str(hook.get("sql") ?? "") : ""))
    .filter(hasJinja);
}

/** Gives a node its config, references and relation. */
export function finish<T extends RelationNode>(reader: Reader, draft: T, { properties = [], last = [] }: Layers): T {
  const { templates, owner } = reader;
  // A template sees the project file's config as `model.config` while it is being inspected.
  const seen = { ...draft, config: mergeLayers(projectLayers(owner, draft.kind, draft.fqn), draft.location) };
  const { references, configCalls, macros = [] } = hasCode(seen) ? templates.inspectCode(seen) : NOTHING;
  const node = {
    ...draft,
    references,
    macros: [...macros],
    config: resolveConfig(reader, draft, [...properties, ...configCalls, ...last]),
  };
  const named = { ...node, relation: { ...templates.nameRelation(node), quoting: reader.quoting } };
  const hooks = isEnabled(node) && node.kind !== "test" ? hookTemplates(node) : [];
  return hooks.length === 0
    ? named
    : { ...named, references: [...references, ...templates.inspectSnippets(named, hooks)] };
}
