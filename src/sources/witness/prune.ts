import { impliedName, nodesIn, type Query, rewrite, type SelectItem, type SqlNode } from "../../sql/index.ts";
import type { Step } from "./relations.ts";
import type { Relevance } from "./trace.ts";

const NEVER = { kind: "literal", type: "boolean", value: "false" } as const;
const CHEAP = ["star", "column", "literal", "field"];

type Replace = (node: SqlNode, original: SqlNode) => SqlNode;

/** Spares the tries the columns that have no say in what is compared. In a wide model those are most of the work. */
export class Pruner {
  private readonly idle = new Set<SelectItem>();

  constructor(steps: readonly Step[], relevant: Relevance) {
    // Lineage stops at a name that was not resolved.
    if (steps.some(({ binding }) => binding.unresolved.length > 0)) return;
    for (const step of steps) {
      const needed = relevant.nodes.get(step);
      for (const item of itemsOf(step.query))
        if (!CHEAP.includes(item.expression.kind) && !nodesIn(item.expression).some((node) => needed?.has(node)))
          this.idle.add(item);
    }
  }

  /** How many nodes of the query are left to run. */
  sizeOf(query: Query): number {
    const idle = new Set<SqlNode>(itemsOf(query).flatMap((item) => (this.idle.has(item) ? item.expression : [])));
    return nodesIn(query, (node) => !idle.has(node)).length;
  }

  /** Puts `case when false then … end` around idle items, which the planner makes a NULL of their type. */
  rewritten(query: Query, replace: Replace = (node) => node): Query {
    return rewrite(query, (node, original) => {
      if (node.kind !== "select" || original.kind !== "select") return replace(node, original);
      const items = node.items.map((item, place): SelectItem => {
        const written = original.items[place];
        if (!written || !this.idle.has(written)) return item;
        const alias = item.alias ?? impliedName(written.expression);
        return { alias, expression: { kind: "case", branches: [{ when: NEVER, result: item.expression }] } };
      });
      return replace({ ...node, items }, original);
    });
  }
}

function itemsOf(query: Query): SelectItem[] {
  return nodesIn(query).flatMap((node) => (node.kind === "select" ? node.items : []));
}
