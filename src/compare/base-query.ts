import type { Connection } from "../database/types.ts";
import { hasRelation, type Node, type RelationNode } from "../project/nodes.ts";
import { sqlName } from "../run/warehouse.ts";
import type { BaseBuild } from "./base-build.ts";
import { counterpartOf, type Inquiry, mayVary, meetsChance } from "./inquiry.ts";
import { inputsOf } from "./replay.ts";
import type { Sides } from "./rows/pairing.ts";
import { describeTable, type Table } from "./rows/tables.ts";

/** What a node's readers need to know of its noise. */
export interface Noise {
  readonly isNoisy?: boolean;
  /** Two tables of the base's rows that differ in it. */
  readonly variants?: Sides | undefined;
}

/** The base's compiled SQL for a node, to run again. */
export class BaseQuery {
  private readonly parents: readonly RelationNode[];

  private constructor(
    private readonly inquiry: Inquiry,
    private readonly base: BaseBuild,
    private readonly node: Node,
    private readonly sql: string,
  ) {
    this.parents = inputsOf(base.project, node).relations.filter(({ kind }) => kind !== "function");
  }

  /** `node` is the head's. A seed or a fixture has no SQL. */
  static of(inquiry: Inquiry, node: Node): BaseQuery | undefined {
    const { base } = inquiry;
    const before = counterpartOf(inquiry, node);
    const sql = before && base?.runner.outcomes.get(before.id)?.sql;
    return base && before && sql !== undefined ? new BaseQuery(inquiry, base, before, sql) : undefined;
  }

  meetsChance(): boolean {
    return meetsChance(this.base.project, this.node, this.sqlOf);
  }

  /** `noiseOf` takes the head's id of a parent. */
  async controls(connection: Connection, noiseOf: (id: string) => Noise | undefined): Promise<Sides | undefined> {
    const noises = this.parents.map((parent) => noiseOf(this.successorOf(parent)?.id ?? ""));
    if (!noises.some((noise) => noise?.isNoisy) && !mayVary(this.base.project, this.node, this.sqlOf)) return undefined;
    const inputs = this.parents.map((parent, index): [RelationNode, Sides] => [
      parent,
      noises[index]?.variants ?? [this.tableOf(parent), this.tableOf(parent)],
    ]);
    return this.inquiry.replayer.controls(connection, this.sql, new Map(inputs));
  }

  /** The name of a table with what it gives on the base's own inputs. */
  onBase(connection: Connection): Promise<string | undefined> {
    const inputs = this.parents.map((parent): [RelationNode, string] => [parent, `table ${this.tableOf(parent)}`]);
    return this.inquiry.replayer.replay(connection, this.sql, new Map(inputs));
  }

  /** What it gives on the head's inputs. Whatever the head does differently is its own doing. */
  async onHead(connection: Connection): Promise<Table | undefined> {
    const { head, replayer } = this.inquiry;
    const inputs = this.parents.map((parent): [RelationNode, string] => {
      const now = this.successorOf(parent);
      const isBuilt = now && hasRelation(now) && head.warehouse.mayHold(now.relation);
      return [parent, `table ${isBuilt ? sqlName(now.relation) : this.tableOf(parent)}`];
    });
    const table = await replayer.replay(connection, this.sql, new Map(inputs));
    return table === undefined ? undefined : describeTable(connection, table);
  }

  private readonly sqlOf = (id: string): string | undefined =>
    (this.base.runner.outcomes.get(id) ?? this.inquiry.head.outcomes.get(id))?.sql;

  private successorOf({ id }: Node): Node | undefined {
    const { head, renames } = this.inquiry;
    const { nodes } = head.compiler.project;
    return nodes.get(id) ?? nodes.get([...renames].find(([, before]) => before === id)?.[0] ?? "");
  }

  private tableOf(parent: RelationNode): string {
    return this.base.tableOf(parent.id) ?? sqlName(parent.relation);
  }
}
