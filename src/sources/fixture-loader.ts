import type { Invocation } from "../compile/invocation.ts";
import type { Node } from "../project/nodes.ts";
import type { Project } from "../project/project.ts";
import { sqlName, type Warehouse } from "../run/warehouse.ts";

/** Loads fixtures for one run. Both versions of the project read a table, so both have a say in its column names. */
export class FixtureLoader {
  constructor(
    private readonly warehouse: Warehouse,
    private readonly head: { readonly project: Project; readonly invocation: Pick<Invocation, "notice"> },
    private readonly base?: Project,
  ) {}

  /** Makes the tables of sources, and of models that are stood in for, from the fixtures of the head or the base. */
  async load(project: Project, nodes: readonly Node[]): Promise<void> {
    const { warehouse, head, base } = this;
    const tables = nodes.filter((node) => node.kind === "source" || node.kind === "model");
    if (tables.length === 0) return;
    const { loadFixture } = await import("./fixtures.ts");
    await warehouse.createSchemasFor(tables.map(({ relation }) => relation));
    for (const node of tables) {
      const notices = await warehouse.database.withConnection(async (connection) => {
        if (warehouse.mayHold(node.relation) && node.kind === "model")
          await connection.query(`drop table if exists ${sqlName(node.relation)} cascade`);
        return loadFixture(connection, project, node, base ? [head.project, base] : [head.project]);
      });
      warehouse.add(node.relation);
      // Nobody can mend the base's file, and its lines may be gone.
      if (project === head.project) for (const notice of notices) head.invocation.notice(notice);
    }
  }
}
