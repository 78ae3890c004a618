import type { Compiler } from "../compile/compiler.ts";
import { SqlError } from "../database/errors.ts";
import { UserError } from "../errors.ts";
import { callValue } from "../jinja/index.ts";
import { type RelationNode, storedName } from "../project/nodes.ts";
import { withSession } from "./session.ts";
import type { Warehouse } from "./warehouse.ts";

/** Creates the schemas that the nodes land in. As in dbt, a project's own `create_schema` is called for each that is missing. */
export async function createSchemas(
  compiler: Compiler,
  warehouse: Warehouse,
  nodes: readonly RelationNode[],
): Promise<void> {
  const { library, project } = compiler;
  const owner = project.root.name;
  const macro = library.isOverridden("create_schema", owner) ? library.find("create_schema", owner) : undefined;
  if (!macro) return warehouse.createSchemasFor(nodes.map(({ relation }) => relation));
  await withSession(warehouse.database, async (session) => {
    const { rows } = await session.connection.query("select nspname from pg_catalog.pg_namespace");
    const present = new Set(rows.flat());
    for (const node of nodes) {
      const { schema } = storedName(node.relation);
      if (present.has(schema)) continue;
      present.add(schema);
      const scope = compiler.scopeOf(node, session);
      const { relation } = scope;
      try {
        await callValue(scope.bind(macro), [relation.with({ path: { ...relation.fields.path, identifier: null } })]);
        await session.commit();
      } catch (error) {
        if (!(error instanceof SqlError)) throw error;
        const message = `The project's \`create_schema\` failed for \`${schema}\`. Postgres says: ${error.message}.`;
        const { block } = library.own("create_schema", owner) ?? library.dispatch("create_schema", "dbt", owner);
        throw new UserError(message, { file: block.file, line: block.line }, { cause: error });
      }
    }
  });
}
