import { Compiler } from "../compile/compiler.ts";
import { type Invocation, type Session, silenced } from "../compile/invocation.ts";
import type { TemplateCache } from "../compile/template-cache.ts";
import { UserError } from "../errors.ts";
import { Dict, str } from "../jinja/index.ts";
import { configList, configText } from "../project/config.ts";
import { hasRelation, type Node, type RelationNode, storedName } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { reachesBeyond } from "../sql/script/writes.ts";

/** A hook or `sql_header` that may change more than its own node's relation. */
export interface SideEffect {
  readonly template: string;
  /** Absent when the template needs the database, so that it may do anything. */
  readonly sql: string | undefined;
}

const NO_DATABASE: Session = {
  query: () => Promise.reject(new UserError("There is no database yet.")),
  begin: async () => {},
  commit: async () => {},
};

/** The templates of the SQL that runs beside a node's own. All of a project hook is such SQL. */
export function hookTemplates(node: Node): string[] {
  if (node.kind === "operation") return [node.code.source];
  const hooks = [...configList(node, "pre-hook"), ...configList(node, "post-hook")];
  const header = configText(node, "sql_header");
  return [...hooks.map((hook) => str((hook instanceof Dict && hook.get("sql")) || "")), ...(header ? [header] : [])];
}

async function reachesOthers({ relation }: RelationNode, sql: string): Promise<boolean> {
  if (!relation.warehouse) return reachesBeyond(sql, storedName(relation));
  const effects = await import("../dialects/statements/effects.ts");
  return effects.reachesBeyond(relation.warehouse, sql, storedName(relation));
}

/** Tells what a project's hooks would do, without running them. */
export class SideEffects {
  private readonly compiler: Compiler;

  constructor(project: Project, invocation: Invocation, templates: TemplateCache) {
    this.compiler = new Compiler(project, silenced(invocation), templates);
  }

  async of(node: Node | undefined): Promise<SideEffect[]> {
    if (!node || !hasRelation(node)) return [];
    const found: SideEffect[] = [];
    for (const template of hookTemplates(node)) {
      const sql = await this.render(node, template);
      if (sql === undefined || (await reachesOthers(node, sql))) found.push({ template, sql });
    }
    return found;
  }

  async inAny(nodes: Iterable<Node>): Promise<boolean> {
    for (const node of nodes) if ((await this.of(node)).length > 0) return true;
    return false;
  }

  private async render(node: RelationNode, template: string): Promise<string | undefined> {
    try {
      return await this.compiler.scopeOf(node, NO_DATABASE).renderText(template);
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }
}
