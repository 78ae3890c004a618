import type { Problem } from "../errors.ts";
import { Dict, str } from "../jinja/index.ts";
import { type DialectName, warehouseOf } from "../sql/dialect.ts";
import { HOME_DATABASE } from "../sql/stored-names.ts";
import { configList, isEnabled } from "./config.ts";
import { type Configured, settleConfig } from "./config-checks.ts";
import { mergeLayers, projectLayers } from "./config-layers.ts";
import type { Finder } from "./discovery.ts";
import type { Memory } from "./memory.ts";
import { hasCode, type Quoting, type RelationName, type RelationNode } from "./nodes.ts";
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
  readonly memory: Memory;
}

/** A node's config from all levels. The root project has the last word on a package's nodes. */
export function resolveConfig(
  { owner, workspace, templates }: Reader,
  node: Configured,
  ownLayers: readonly Dict[],
): Dict {
  const { kind, fqn, location } = node;
  const { root } = workspace;
  const fromRoot = owner === root ? [] : projectLayers({ owner: root, root }, kind, fqn);
  const merged = mergeLayers([...projectLayers({ owner, root }, kind, fqn), ...ownLayers, ...fromRoot], location);
  return templates.lacksSettings ? merged : settleConfig(node, merged, workspace.refusals);
}

export function relationIn(dialect: DialectName, { database, ...name }: RelationName): RelationName {
  const warehouse = warehouseOf(dialect);
  if (!warehouse) return name;
  return database && database !== HOME_DATABASE ? { warehouse, database, ...name } : { warehouse, ...name };
}

/** The fields of a node that are not known until its template has been rendered. */
export function unfinished(
  reader: Reader,
  name: string,
): { package: string; config: Dict; references: []; parents: []; relation: RelationName } {
  const relation = relationIn(reader.workspace.dialect, {
    schema: reader.defaultSchema,
    identifier: name,
    quoting: reader.quoting,
  });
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

/** Gives a draft its config, references and relation. It is filled in place, as copying thousands of nodes is slow. */
export function finish<T extends RelationNode>(reader: Reader, draft: T, { properties = [], last = [] }: Layers): T {
  const { templates, owner, workspace } = reader;
  const fill = (fields: Partial<RelationNode>): T => Object.assign(draft, fields);
  // A template sees the project file's config as `model.config` while it is being inspected.
  fill({ config: mergeLayers(projectLayers({ owner, root: workspace.root }, draft.kind, draft.fqn), draft.location) });
  const { references, configCalls, macros = [] } = hasCode(draft) ? templates.inspectCode(draft) : NOTHING;
  fill({
    references,
    macros: [...macros],
    config: resolveConfig(reader, draft, [...properties, ...configCalls, ...last]),
  });
  fill({
    relation: relationIn(reader.workspace.dialect, { ...templates.nameRelation(draft), quoting: reader.quoting }),
  });
  const hooks = isEnabled(draft) && draft.kind !== "test" ? hookTemplates(draft) : [];
  return hooks.length === 0 ? draft : fill({ references: [...references, ...templates.inspectSnippets(draft, hooks)] });
}
