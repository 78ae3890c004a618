import {
  andThen,
  type BranchCoverage,
  builtin,
  type Dict,
  type Eventual,
  renderTemplate,
  str,
} from "../jinja/index.ts";
import { hasCode, type Model, type RelationName, type RelationNode } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { hasJinja } from "../project/section.ts";
import { UnsupportedSql } from "../sql/errors.ts";
import { graphView } from "./context/node-view.ts";
import { Relation } from "./context/relation.ts";
import { type RunEnvironment, RunScope } from "./context/run-scope.ts";
import { type Cte, withCtes } from "./ephemerals.ts";
import type { Invocation, Session } from "./invocation.ts";
import { Library } from "./library.ts";
import { type TemplateCache, templateOf } from "./template-cache.ts";

interface Rendered extends Cte {
  readonly parents: ReadonlySet<Model>;
}

export interface CompilerSettings {
  /** The ids that templates see as `selected_resources`. */
  readonly selected?: readonly string[];
  /** Records the Jinja branches that run. */
  readonly coverage?: BranchCoverage | undefined;
  /** False for a relation that is known not to exist. Without it, `is_incremental()` always asks the database. */
  readonly mayExist?: (relation: RelationName) => boolean;
}

/** Turns one version of a project's nodes into SQL. */
export class Compiler implements RunEnvironment {
  readonly library: Library;
  readonly selected: readonly string[];
  readonly coverage: BranchCoverage | undefined;
  readonly mayExist: (relation: RelationName) => boolean;
  readonly unanswered = new Set<string>();
  private graphDict: Dict | undefined;
  private readonly ephemeralErrors = new Set<unknown>();
  private readonly ephemerals = new Map<string, Promise<Rendered>>();

  constructor(
    readonly project: Project,
    readonly invocation: Invocation,
    readonly templates: TemplateCache,
    { selected = [], coverage, mayExist = () => true }: CompilerSettings = {},
  ) {
    this.selected = selected;
    this.coverage = coverage;
    this.mayExist = mayExist;
    this.library = new Library(project, invocation.adapter);
  }

  graph(): Dict {
    this.graphDict ??= graphView(this.project, this.invocation.database);
    return this.graphDict;
  }

  scopeOf(node: RelationNode, session: Session): RunScope {
    return new RunScope(this, node, session);
  }

  /** A scope whose `is_incremental()` answers for this run, whether or not the node's table exists. */
  scopeOfRun(node: RelationNode, session: Session, run: "first" | "later"): RunScope {
    const scope = this.scopeOf(node, session);
    scope.define(
      "is_incremental",
      builtin("is_incremental", [], () => run === "later"),
    );
    return scope;
  }

  /** The SQL of the scope's node, with the ephemeral models that it reads. */
  compile(scope: RunScope): Eventual<string> {
    return andThen(this.render(scope), (rendered) => {
      const sql =
        this.invocation.adapter.standalone?.(rendered, scope.node, () => str(scope.lookup("this") ?? null)) ?? rendered;
      return scope.ephemerals.size === 0 ? sql : this.ctesFor(scope).then((ctes) => withCtes(sql, ctes));
    });
  }

  /** Whether the error came from an ephemeral model that the node reads, and not from the node's own template. */
  cameFromEphemeral(error: unknown): boolean {
    return this.ephemeralErrors.has(error);
  }

  private render(scope: RunScope): Eventual<string> {
    const { node } = scope;
    if (!hasCode(node)) return "";
    const refusal = this.project.refusals.found.find((one) => one.node === node.id);
    if (refusal) throw new UnsupportedSql(`It cannot be read here. ${refusal.message}`);
    if (node.kind === "model" && node.language === "python") {
      throw new UnsupportedSql("It is a Python model, which cannot run here.");
    }
    if (node.kind === "function" && node.language !== "sql") {
      const language = node.language === "python" ? "Python" : "JavaScript";
      throw new UnsupportedSql(`It is a ${language} function, which cannot run here.`);
    }
    // dbt leaves a file with no Jinja as it is, line ends included.
    if (!hasJinja(node.code.source)) return node.code.source;
    return andThen(scope.prepareArguments(), () =>
      renderTemplate(templateOf(node, this.templates), scope, scope.options),
    );
  }

  /** Each ephemeral model after those that it reads. */
  private async ctesFor({ ephemerals, session }: RunScope): Promise<Cte[]> {
    const ordered = new Map<Model, Cte>();
    const add = async (model: Model): Promise<void> => {
      if (ordered.has(model)) return;
      const rendered = await this.ephemeral(model, session);
      for (const parent of rendered.parents) await add(parent);
      ordered.set(model, rendered);
    };
    for (const model of ephemerals) await add(model);
    return [...ordered.values()];
  }

  private ephemeral(model: Model, session: Session): Promise<Rendered> {
    const renderOnce = async (): Promise<Rendered> => {
      const scope = this.scopeOf(model, session);
      return {
        name: Relation.cte(model.relation.identifier).render(),
        sql: await this.render(scope),
        parents: scope.ephemerals,
      };
    };
    const rendered =
      this.ephemerals.get(model.id) ??
      renderOnce().catch((error: unknown) => {
        this.ephemeralErrors.add(error);
        throw error;
      });
    this.ephemerals.set(model.id, rendered);
    return rendered;
  }
}
