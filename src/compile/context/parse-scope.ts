import { Dict, Undefined, type Value } from "../../jinja/index.ts";
import type { Macro } from "../../project/macros.ts";
import { hasCode, type Reference, type RelationNode } from "../../project/nodes.ts";
import { dispatchedName } from "../../sql/dialect.ts";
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
    const name =
      macro.package === BUILT_IN_PACKAGE ? dispatchedName(this.environment.invocation.dialect, macro.name) : macro.name;
    // dbt lists only the macros that the node itself calls.
    if (hasCode(this.node) && this.node.code.source.includes(`${name}(`))
      this.macros.add(`macro.${macro.package}.${name}`);
    // dbt forgives an undefined name in the node's own template, but not in a macro that it calls.
    return super.bind(macro, macro.package === BUILT_IN_PACKAGE ? this.options : {});
  }

  /** The node warns when it runs. */
  warn(): void {}

  override member(name: string): Value | undefined {
    const member = memberOf(MEMBERS, name, this) ?? super.member(name);
    return member === undefined ? this.foreignMacro(name) : member;
  }

  /** While dbt reads a generic test, and only then, a package's macro needs no package before its name. */
  private foreignMacro(name: string): Value | undefined {
    if (this.node.kind !== "test" || !this.node.generic) return undefined;
    const macro = [...this.environment.library.workspace.macros.values()].find((own) => own.has(name))?.get(name);
    return macro && this.bind(macro);
  }
}

const MEMBERS: Members<ParseScope> = {
  config: (scope) => new CollectingConfig(scope.configCalls, () => scope.nodeObject()),
  var: (scope) =>
    new Var(scope.vars, {
      lenient: !scope.isNaming,
      required: scope.environment.invocation.required,
      render: (text) => scope.renderText(text),
    }),
  dbt_gate_unread_table: () =>
    new Undefined("table", "run_query() has no result while the project is read. Use it inside {% if execute %}."),
  graph: () => new Dict(),
  selected_resources: () => [],
};
