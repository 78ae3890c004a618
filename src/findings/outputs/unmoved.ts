import { SqlError } from "../../database/errors.ts";
import { grammarOf, tablesReadBy } from "../../lineage/grammar.ts";
import { hasRelation, isView, type Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type CompareContext, isEdited } from "../context.ts";
import { holdSameRows } from "../rows/tables.ts";
import type { OutputPair } from "./pairs.ts";

/** Whether both sides have the same rows in all their columns, and those in the same order. */
function isUnmoved({ node, settings, head, base }: OutputPair): boolean {
  if (!base || head.digest instanceof SqlError || base.digest instanceof SqlError) return false;
  const isWhole = settings.ignoredColumns.size === 0 && node.kind !== "snapshot";
  return isWhole && holdSameRows({ ...head, digest: head.digest }, { ...base, digest: base.digest });
}

/** Finds the views that run the same SQL on the same rows on both sides, and so can differ only by noise. */
export class UnmovedViews {
  /** The SQL names of the affected relations that are not known to be unmoved. */
  private readonly doubted: Set<string>;

  constructor(private readonly context: CompareContext) {
    const nodes = [...context.affected].map((id) => nodeOf(context.head.compiler.project, id));
    this.doubted = new Set(nodes.filter(hasRelation).map(({ relation }) => sqlName(relation)));
  }

  /** Whether it is a view that can move only through its inputs. An isolated base has functions of its own. */
  followsInputs(node: Node): boolean {
    const { head, base } = this.context;
    if (!base || base.isolated || !isView(node) || isEdited(this.context, node)) return false;
    const sql = postgresSqlOf(head.outcomes.get(node.id));
    return sql !== undefined && sql === postgresSqlOf(base.runner.outcomes.get(node.id));
  }

  /** Those of the views whose inputs have not moved. `others` are all other outputs. */
  async among(views: ReadonlySet<string>, others: readonly OutputPair[]): Promise<Set<string>> {
    const { head } = this.context;
    const unmoved = new Set<string>();
    const steady = others.filter(isUnmoved);
    for (const { node } of steady) this.doubted.delete(sqlName(node.relation));
    if (steady.length === 0) return unmoved;
    for (const node of head.compiler.project.nodes.values()) {
      if (!views.has(node.id) || !hasRelation(node)) continue;
      const read = tablesReadBy(await grammarOf(head.compiler), head.outcomes.get(node.id)?.sql);
      if (!read || read.some((name) => this.doubted.has(name))) continue;
      this.doubted.delete(sqlName(node.relation));
      unmoved.add(node.id);
    }
    return unmoved;
  }
}
