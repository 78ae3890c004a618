import { Dict, type Value } from "../../jinja/index.ts";
import type { Reference, RelationNode } from "../../project/nodes.ts";
import { CollectingConfig } from "./config.ts";
import { NodeScope } from "./node-scope.ts";
import { type Environment, type Members, memberOf } from "./scope.ts";
import { Var } from "./vars.ts";

/** A node's names while the project is read: nothing runs, and `ref()` and `config()` are only noted. */
export class ParseScope extends NodeScope {
  readonly session = undefined;
  readonly references: Reference[] = [];
  readonly configCalls: Dict[] = [];

  constructor(environment: Environment, node: RelationNode, packageName?: string) {
    super(environment, node, { capturing: true }, packageName);
  }

  resolve(reference: Reference): Value {
    this.references.push(reference);
    return this.relation;
  }

  /** The node warns when it runs. */
  warn(): void {}

  override member(name: string): Value | undefined {
    return memberOf(MEMBERS, name, this) ?? super.member(name);
  }
}

const MEMBERS: Members<ParseScope> = {
  config: ({ configCalls }) => new CollectingConfig(configCalls),
  var: (scope) => new Var(scope.vars, { lenient: true, render: (text) => scope.renderText(text) }),
  graph: () => new Dict(),
  selected_resources: () => [],
};
