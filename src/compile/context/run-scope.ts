import type { QueryResult } from "../../database/types.ts";
import { type BranchCoverage, type Dict, TemplateError, type Value } from "../../jinja/index.ts";
import { configText } from "../../project/config.ts";
import { failsOnWarning } from "../../project/flags.ts";
import {
  hasRelation,
  isEphemeral,
  type Model,
  type Node,
  type Reference,
  type RelationName,
  type RelationNode,
} from "../../project/nodes.ts";
import type { Project } from "../../project/project.ts";
import { showReference } from "../../project/resolver.ts";
import type { Session } from "../invocation.ts";
import { SettledConfig } from "./config.ts";
import { NativeMacro } from "./native-macro.ts";
import { asModel } from "./node-object.ts";
import { NodeScope } from "./node-scope.ts";
import { nodeView } from "./node-view.ts";
import { type EventWindow, Relation } from "./relation.ts";
import { type Environment, type Members, memberOf } from "./scope.ts";
import { Var } from "./vars.ts";

export interface RunEnvironment extends Environment {
  readonly project: Project;
  /** One for the whole run, because packages keep state in it. */
  graph(): Dict;
  readonly selected: readonly string[];
  /** False only when the relation is known not to exist, which saves asking the database. */
  mayExist(relation: RelationName): boolean;
  readonly coverage?: BranchCoverage | undefined;
  /** The ids of the nodes whose own template has run a query that found nothing. */
  readonly unanswered: Set<string>;
}

/** A node's names while it runs. */
export class RunScope extends NodeScope {
  /** The ephemeral models that the templates have referred to so far. */
  readonly ephemerals = new Set<Model>();
  /** Limits each parent that has an `event_time` to one microbatch. */
  batch: Omit<EventWindow, "field"> | undefined;
  /** What `model` has only while the node runs. */
  modelFields: Readonly<Record<string, Value>> = {};
  /** Built-in materializations, for the ones of a project that wrap them. */
  natives: ((name: string) => Value | undefined) | undefined;

  constructor(
    override readonly environment: RunEnvironment,
    node: RelationNode,
    readonly session: Session,
  ) {
    super(environment, node, environment.coverage ? { coverage: environment.coverage } : {});
  }

  /** Gives the materialization the node's compiled SQL. */
  setSql(sql: string): void {
    for (const name of ["sql", "compiled_code"]) this.define(name, sql);
    this.modelFields = { ...this.modelFields, compiled: true, compiled_code: sql, compiled_sql: sql };
    this.forget("model");
  }

  override noteAnswer({ columns, rows }: QueryResult): void {
    const isEmpty = columns.length > 0 && rows.every((row) => row.every((cell) => cell === null));
    if (isEmpty && !this.modelFields.compiled) this.environment.unanswered.add(this.node.id);
  }

  protected target(reference: Reference): Node {
    const target = this.environment.project.resolver.find(reference, this.node);
    if (target) return target;
    throw new TemplateError(
      `\`${showReference(reference)}\` does not exist or is disabled. Restore it, or remove the reference.`,
    );
  }

  resolve(reference: Reference): Value {
    const target = this.target(reference);
    if (!hasRelation(target)) return null;
    if (reference.to === "ref" && !this.node.parents.includes(target.id)) {
      const hint = `-- depends_on: {{ ${showReference(reference)} }}`;
      throw new TemplateError(
        `dbt cannot see this ref() while it reads the project, as it is inside a conditional. Add \`${hint}\` at the top of the file.`,
      );
    }
    const field = this.batch && configText(target, "event_time");
    const relation = this.relationOf(target);
    return this.batch && field ? relation.with({ window: { ...this.batch, field } }) : relation;
  }

  private relationOf(target: RelationNode): Relation {
    if (target.kind !== "model" || !isEphemeral(target))
      return Relation.of(this.environment.invocation.database, target.relation);
    this.ephemerals.add(target);
    return Relation.cte(target.relation.identifier);
  }

  warn(message: string): void {
    const { invocation, project } = this.environment;
    if (invocation.warnError || failsOnWarning(project.root, "JinjaLogWarning")) throw new TemplateError(message);
    invocation.warn({ message, location: this.node.location });
  }

  protected override nativeMacro(name: string): Value | undefined {
    const native = this.natives?.(name);
    return native && new NativeMacro(name, native);
  }

  override member(name: string): Value | undefined {
    return memberOf(MEMBERS, name, this) ?? super.member(name);
  }
}

const MEMBERS: Members<RunScope> = {
  config: (scope) => new SettledConfig(scope.node, () => scope.nodeObject()),
  model: ({ node, environment, modelFields }) => asModel(nodeView(node, environment.invocation.database), modelFields),
  var: (scope) => new Var(scope.vars, { render: (text) => scope.renderText(text) }),
  dbt_gate_may_exist: ({ environment, node }) => environment.mayExist(node.relation),
  graph: ({ environment }) => environment.graph(),
  selected_resources: ({ environment }) => [...environment.selected],
};
