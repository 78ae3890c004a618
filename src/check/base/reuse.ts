import { SqlError } from "../../database/errors.ts";
import { orRefusal } from "../../database/refusals.ts";
import { type Digests, isEdited } from "../../findings/context.ts";
import { describeTables, digest, holdSameRows } from "../../findings/rows/tables.ts";
import { ranOutOfTime } from "../../findings/same-error.ts";
import { mayRunOnlyOnce } from "../../findings/second-build.ts";
import { compileRun } from "../../lineage/compile-run.ts";
import { grammarOf, tablesReadBy } from "../../lineage/grammar.ts";
import { memoized } from "../../memoized.ts";
import { configText } from "../../project/config.ts";
import { inputsOf } from "../../project/inputs.ts";
import {
  hasRelation,
  isBuilt,
  isView,
  type Node,
  type RelationNode,
  type SqlNode,
  storedName,
  storesFailures,
} from "../../project/nodes.ts";
import { copyTableSql } from "../../run/base/copy-table.ts";
import type { Turns } from "../../run/base/turns.ts";
import type { Outcome } from "../../run/outcome.ts";
import type { Runner, Shortcut } from "../../run/runner.ts";
import { sqlName } from "../../run/warehouse.ts";
import type { CheckPlan } from "../plan.ts";

/**
 * Spares the base what could only repeat the head: a table or test that runs the same SQL on inputs that did not move.
 * It works during the base's turn, on nodes of the base.
 */
export class Reuse implements Shortcut {
  /** The SQL names of the relations that the change may reach. */
  private readonly affected: ReadonlySet<string>;

  constructor(
    private readonly plan: CheckPlan,
    private readonly head: Runner,
    private readonly base: Runner,
    private readonly turns: Pick<Turns, "headName">,
    /** Is filled for the comparison. */
    private readonly digests: Digests,
  ) {
    const nodes = [head, base].flatMap(({ compiler }) => [...compiler.project.nodes.values()]);
    const reached = nodes.filter(({ id }) => plan.affected.has(id) || !plan.head.nodes.has(id));
    this.affected = new Set(reached.filter(hasRelation).map(({ relation }) => sqlName(relation)));
  }

  /** The head's outcome, where it is the base's too. A model then has a copy of the head's table. */
  async outcomeOf(node: Node): Promise<Outcome | undefined> {
    const { compiler, warehouse } = this.base;
    const outcome = this.head.outcomes.get(node.id);
    if (!outcome || outcome.spared || !this.isPlain(node)) return undefined;
    if (outcome.status === "error" && !ranOutOfTime(outcome)) return undefined;
    const compile = async (): Promise<string | undefined> =>
      (await compileRun(warehouse.database, compiler, node, "first"))?.sql;
    if (!(await this.followsInputs(node, compile))) return undefined;
    if (outcome.status === "success" && !(await this.copy(node))) return undefined;
    return { ...outcome, standIn: undefined };
  }

  /** Whether running it gives a result or a table, and leaves nothing else. */
  private isPlain(node: Node): node is SqlNode {
    const { compiler } = this.base;
    if (node.kind === "test") return !storesFailures(node, compiler.invocation.storeFailures);
    return (
      node.kind === "model" &&
      ["table", "incremental"].includes(configText(node, "materialized") ?? "") &&
      !node.pointer &&
      !mayRunOnlyOnce(compiler, node)
    );
  }

  /** Whether the node has the head's SQL, and all that it reads has the head's rows. */
  private async followsInputs(node: RelationNode, compile: () => Promise<string | undefined>): Promise<boolean> {
    const { head, base, plan } = this;
    const { project } = base.compiler;
    const [own, sql] = [plan.head.nodes.get(node.id), head.outcomes.get(node.id)?.sql];
    if (!own || sql === undefined || project.fixtures.has(node.id)) return false;
    if (isEdited({ head, changes: plan.changes }, own)) return false;
    const inputs = inputsOf(project, node).relations;
    for (const input of inputs) if (!(await this.isUnmoved(input))) return false;
    if (sql !== (await compile())) return false;
    const known = new Set(inputs.map(({ relation }) => sqlName(relation)));
    const read = tablesReadBy(await grammarOf(base.compiler), sql);
    return read?.every((name) => known.has(name) || !this.affected.has(name)) ?? false;
  }

  private readonly isUnmoved = memoized(async (node: RelationNode): Promise<boolean> => {
    const { head, base, plan } = this;
    if (!this.affected.has(sqlName(node.relation)) || this.digests.get(node.id) === "copied") return true;
    const own = plan.head.nodes.get(node.id);
    if (!own || !isBuilt(own) || !isBuilt(node) || sqlName(own.relation) !== sqlName(node.relation)) return false;
    // Reading a view runs all the views above it, so only an edited one is worth that.
    const isBuiltView =
      isView(node) && [head, base].every(({ outcomes }) => outcomes.get(node.id)?.status === "success");
    if (isBuiltView && !isEdited({ head, changes: plan.changes }, own))
      return this.followsInputs(node, async () => base.outcomes.get(node.id)?.sql);
    return this.hasSameRows(node);
  });

  private hasSameRows({ id, relation }: RelationNode): Promise<boolean> {
    const { warehouse, compiler } = this.base;
    const names = [this.turns.headName(storedName(relation)), sqlName(relation)];
    return warehouse.database.withConnection(async (connection) => {
      const described = await describeTables(connection, names);
      const [now, before] = names.map((name) => described.get(name));
      if (!now || now.columns.length !== before?.columns.length) return false;
      const digests = await orRefusal(digest(connection, [now, before], compiler.invocation.startedAt, true));
      const [ofHead, ofBase] = digests instanceof SqlError ? [] : digests;
      if (!ofHead || !ofBase) return false;
      this.digests.set(id, [ofHead, ofBase]);
      // An edit may have moved the times of this run, which a digest leaves out, or the row that a reader picks first.
      if (ofHead.stamped.length > 0 || ofHead.order !== ofBase.order) return false;
      return holdSameRows({ table: now, digest: ofHead }, { table: before, digest: ofBase });
    });
  }

  private async copy({ id, relation }: RelationNode): Promise<boolean> {
    const { warehouse } = this.base;
    const name = sqlName(relation);
    const sql = `${copyTableSql(this.turns.headName(storedName(relation)), name)}; analyze ${name}`;
    const copied = await orRefusal(warehouse.database.withConnection((connection) => connection.query(sql)));
    if (copied instanceof SqlError) return false;
    warehouse.add(relation);
    this.digests.set(id, "copied");
    return true;
  }
}
