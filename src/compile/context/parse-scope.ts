import { Dict, Undefined, type Value } from "../../jinja/index.ts";
import type { Macro } from "../../project/macros.ts";
import { hasCode, type Reference, type RelationNode } from "../../project/nodes.ts";
import { BUILT_IN_PACKAGE } from "../built-in-macros.ts";
import { CollectingConfig } from "./config.ts";
import { NodeScope } from "./node-scope.ts";
import { type Environment, type Members, memberOf } from "./scope.ts";
import { Var } from "./vars.ts";

/** A node's names while the project is read: nothing runs, and `ref()` and `config()` are only noted. */
export class ParseScope extends NodeScope {
  readonly session = undefined;
  readonly references: Reference[] = [];
  readonly configCalls: Dict[] = [];
  readonly macros = new Set<string>();

  /** A macro that names the node's relation never runs again, so a var that it lacks cannot wait. */
  isNaming = false;

  constructor(environment: Environment, node: RelationNode, packageName?: string) {
    super(environment, node, { capturing: true }, packageName);
  }

  resolve(reference: Reference): Value {
    this.references.push(reference);
    return this.relation;
  }

  override bind(macro: Macro): Value {
    const name = macro.package === BUILT_IN_PACKAGE ? macro.name.replace(/^(default|postgres)__/, "") : macro.name;
    // dbt lists only the macros that the node itself calls.
    if (hasCode(this.node) && this.node.code.source.includes(`${name}(`))
      this.macros.add(`macro.${macro.package}.${name}`);
    return super.bind(macro);
  }

  /** The node warns when it runs. */
  warn(): void {}

  override member(name: string): Value | undefined {
    return memberOf(MEMBERS, name, this) ?? super.member(name);
  }
}

const MEMBERS: Members<ParseScope> = {
  config: (scope) => new CollectingConfig(scope.configCalls, () => scope.nodeObject()),
  var: (scope) => new Var(scope.vars, { lenient: !scope.isNaming, render: (text) => scope.renderText(text) }),
  dbt_gate_unread_table: () =>
    new Undefined("table", "run_query() has no result while the project is read. Use it inside {% if execute %}."),
  graph: () => new Dict(),
  selected_resources: () => [],
};
