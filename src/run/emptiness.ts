import type { Compiler } from "../compile/compiler.ts";
import { Relation } from "../compile/context/relation.ts";
import { SqlError } from "../database/errors.ts";
import { str } from "../jinja/index.ts";
import { configText } from "../project/config.ts";
import { type DataTest, hasRelation, isEphemeral } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { NodeSession } from "./session.ts";
import { sqlName } from "./warehouse.ts";

/** Knows which nodes have no rows. Each is asked once, however many tests it has. */
export class Emptiness {
  private readonly answers = new Map<string, Promise<boolean>>();

  constructor(private readonly compiler: Compiler) {}

  /** Whether a test's pass proves nothing: its subject has no rows after `where`, or all its parents have none. */
  async isVacuous(test: DataTest, session: NodeSession): Promise<boolean> {
    if (test.attachedTo !== undefined) return this.isEmpty(test.attachedTo, session, configText(test, "where"));
    for (const parent of test.parents) if (!(await this.isEmpty(parent, session))) return false;
    return test.parents.length > 0;
  }

  isEmpty(id: string, session: NodeSession, where?: string): Promise<boolean> {
    const key = `${id} ${where}`;
    const answer = this.answers.get(key) ?? this.ask(id, session, where);
    this.answers.set(key, answer);
    return answer;
  }

  private async ask(id: string, session: NodeSession, where: string | undefined): Promise<boolean> {
    const node = nodeOf(this.compiler.project, id);
    if (!hasRelation(node) || node.kind === "function") return false;
    const table = session.warehouse
      ? Relation.of(this.compiler.invocation.database, node.relation).render()
      : sqlName(node.relation);
    const from = isEphemeral(node)
      ? `(\n${await this.compiler.compile(this.compiler.scopeOf(node, session))}\n) ephemeral`
      : table;
    try {
      const { rows } = await session.send(`select 1 from ${from}${where ? ` where ${str(where)}\n` : ""} limit 1`);
      return rows.length === 0;
    } catch (error) {
      // A custom test may pass without reading its subject, which then need not be readable.
      if (error instanceof SqlError) return false;
      throw error;
    }
  }
}
