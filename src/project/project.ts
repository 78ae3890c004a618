import type { Problem } from "../errors.ts";
import type { Dict } from "../jinja/index.ts";
import type { DialectName } from "../sql/dialect.ts";
import type { Dotenv } from "./dotenv.ts";
import type { Graph } from "./graph.ts";
import type { Macros } from "./macros.ts";
import type { Group, Node } from "./nodes.ts";
import type { Package } from "./package.ts";
import type { Refusals } from "./refusals.ts";
import type { Resolver } from "./resolver.ts";
import type { Section } from "./section.ts";
import type { UnsupportedFile } from "./unsupported.ts";

/** What templates can use before any node is known. */
export interface Workspace {
  readonly dialect: DialectName;
  readonly root: Package;
  /** By name, the root included. */
  readonly packages: ReadonlyMap<string, Package>;
  readonly macros: Macros;
  readonly dotenv: Dotenv;
  readonly refusals: Refusals;
}

export interface Project extends Workspace {
  /** The enabled nodes, each after its parents. */
  readonly nodes: ReadonlyMap<string, Node>;
  readonly disabled: readonly Node[];
  /** dbt's graph, which selectors walk. */
  readonly graph: Graph;
  /** The same, with an edge from a seed to the source that it lands on. */
  readonly buildGraph: Graph;
  readonly resolver: Resolver;
  readonly groups: readonly Group[];
  /** The entries of `selectors.yml`, by name. */
  readonly selectors: ReadonlyMap<string, Dict>;
  /** The path of the fixture that gives a source table or a model its rows, by id. */
  readonly fixtures: ReadonlyMap<string, string>;
  /** What the schema files say of the root project's macros, by name. */
  readonly macroEntries: ReadonlyMap<string, Section>;
  /** Files of the root project that dbt may use and dbt-gate does not run. */
  readonly unsupportedFiles: readonly UnsupportedFile[];
  /** What only an older dbt takes. */
  readonly outdated: readonly Problem[];
  readonly notices: readonly Problem[];
}

export function nodeOf(project: Project, id: string): Node {
  const node = project.nodes.get(id);
  if (!node) throw new Error(`The project has no node ${id}`);
  return node;
}

export function packageOf(workspace: Workspace, node: Pick<Node, "package">): Package {
  return workspace.packages.get(node.package) ?? workspace.root;
}
