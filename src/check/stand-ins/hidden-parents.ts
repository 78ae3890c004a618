import { groupBy } from "../../group.ts";
import { isBuilt, type RelationNode, storedName } from "../../project/nodes.ts";
import type { Outcome } from "../../run/outcome.ts";
import type { Runner } from "../../run/runner.ts";

/** The table's own name, in Postgres's words for one that is missing. */
const MISSING_TABLE = /^relation "(?:.*\.)?([^.]+)" does not exist/;

/**
 * Finds the nodes that failed only for their place in the order. One that reads another's table by its name, or as a
 * source, has no edge to it in the graph. In production the table is there from the run before.
 */
export class HiddenParents {
  private readonly byName: ReadonlyMap<string, readonly RelationNode[]>;
  /** Pairs of a reader and a parent whose table it has had a chance to see. */
  private readonly tried = new Set<string>();

  constructor(private readonly runner: Runner) {
    const nodes = [...runner.compiler.project.nodes.values()].filter(isBuilt);
    this.byName = groupBy(nodes, ({ relation }) => storedName(relation).name);
  }

  /** The failures that are final. The others are to run again, now or once the table that they miss is built. */
  async settled(taken: ReadonlyMap<string, Outcome>, due: ReadonlySet<string>): Promise<Map<string, Outcome>> {
    const [settled, waiting] = [new Map<string, Outcome>(), new Map<string, Outcome>()];
    for (const [id, outcome] of taken) {
      const name = MISSING_TABLE.exec(outcome.refusal?.message ?? "")?.[1] ?? "";
      const parents = (this.byName.get(name) ?? []).filter((parent) => parent.id !== id);
      if (await this.hasNewTable(id, parents, due)) continue;
      (parents.some((parent) => due.has(parent.id) && this.isToCome(id, parent)) ? waiting : settled).set(id, outcome);
    }
    // With nothing else left to do, they wait for each other.
    return waiting.size === taken.size ? waiting : settled;
  }

  private async hasNewTable(
    reader: string,
    parents: readonly RelationNode[],
    due: ReadonlySet<string>,
  ): Promise<boolean> {
    const { runner } = this;
    for (const parent of parents) {
      const pair = `${reader} ${parent.id}`;
      if (this.tried.has(pair)) continue;
      if (parent.kind === "seed" && !due.has(parent.id) && !runner.warehouse.mayHold(parent.relation)) {
        await runner.prepare([parent.id]);
        await runner.runNode(parent);
      }
      const isBuiltNow = runner.outcomes.has(parent.id) || !due.has(parent.id);
      if (!isBuiltNow || !runner.warehouse.mayHold(parent.relation)) continue;
      this.tried.add(pair);
      return true;
    }
    return false;
  }

  private isToCome(reader: string, { id }: RelationNode): boolean {
    const { outcomes, compiler } = this.runner;
    return !outcomes.has(id) && !compiler.project.buildGraph.withAncestors([id]).has(reader);
  }
}
