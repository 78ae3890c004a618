import type { Location } from "../errors.ts";
import type { Dict, Value } from "../jinja/index.ts";
import type { DialectName } from "../sql/dialect.ts";
import type { Docs } from "./docs.ts";
import type { Reference, RelationNode } from "./nodes.ts";
import type { Workspace } from "./project.ts";
import type { Refusals } from "./refusals.ts";

/** Gives a YAML string's value, with any Jinja in it rendered. */
export type RenderSetting = (text: string, location: Location) => Value;

/** What one rendering without a database shows of a node. */
export interface Inspection {
  readonly references: readonly Reference[];
  readonly configCalls: readonly Dict[];
  readonly macros?: ReadonlySet<string>;
}

/** The Jinja that reading a project needs. The compile stage supplies it. */
export interface Templates {
  /** For `dbt_project.yml` and `selectors.yml`, which see only the vars of the command line and of `vars.yml`. */
  readonly renderProjectSetting: RenderSetting;
  readonly dialect: DialectName;
  readonly defaultSchema: string;
  readonly dbtVersion: string;
  readonly refusals: Refusals;
  in(workspace: Workspace, docs: Docs): WorkspaceTemplates;
}

export interface WorkspaceTemplates {
  /** True once a required `env_var` or `var` is missing. Reading goes on only to find the others. */
  readonly lacksSettings: boolean;
  propertiesRenderer(packageName: string): RenderSetting;
  /** Renders the node's code. */
  inspectCode(node: RelationNode): Inspection;
  /** The references in pieces of Jinja that belong to the node, such as its hooks. */
  inspectSnippets(node: RelationNode, snippets: readonly string[]): readonly Reference[];
  /** The references in an expression such as `ref('orders')`. */
  inspectExpression(expression: string, packageName: string, location: Location): readonly Reference[];
  /** Asks `generate_database_name`, `generate_schema_name` and `generate_alias_name`. */
  nameRelation(node: RelationNode): { database?: string; schema: string; identifier: string };
  /** Asks `generate_latest_version_pointer_alias`. */
  namePointer(node: RelationNode): string;
}
