import { inputsOf } from "../../project/inputs.ts";
import { hasRelation, isBuilt, type Node, type RelationNode, storedName } from "../../project/nodes.ts";
import { postgresSqlOf } from "../../run/outcome.ts";
import { type StoredRelation, sqlName } from "../../run/warehouse.ts";
import { bind, isBuiltIn, isRoutine, nodesIn } from "../../sql/index.ts";
import type { CompareContext } from "../context.ts";
import { nameOf } from "../replay.ts";
import { describeTable, type Table } from "../rows/tables.ts";
import { sqlReading, tableName } from "../trees.ts";

type Builds = Pick<CompareContext, "head" | "base" | "renames" | "replayer" | "trees">;

/** Each table that a node of the base reads, with the node that the head built in its place. */
export function successorsOf(
  { head, base, renames }: Builds,
  former: Node,
): Map<RelationNode, RelationNode | undefined> {
  const { nodes } = head.compiler.project;
  const parents = base ? inputsOf(base.project, former).relations.filter(({ kind }) => kind !== "function") : [];
  return new Map(
    parents.map((parent) => {
      const now = nodes.get(parent.id) ?? nodes.get([...renames].find(([, before]) => before === parent.id)?.[0] ?? "");
      return [parent, now && hasRelation(now) && head.warehouse.mayHold(now.relation) ? now : undefined];
    }),
  );
}

/** What the base's SQL for a node gives on the head's inputs. Whatever the head does differently is its own doing. */
export async function onHeadInputs(builds: Builds, former: Node): Promise<Table | undefined> {
  const { head, base, replayer, trees } = builds;
  const { database } = head.warehouse;
  const written = postgresSqlOf(base?.runner.outcomes.get(former.id));
  const moved = new Map<string, StoredRelation>();
  for (const [parent, successor] of successorsOf(builds, former)) {
    const [name, ofBase] = [sqlName(parent.relation), base?.tableOf(parent.id)];
    if (successor && sqlName(successor.relation) !== name) moved.set(name, storedName(successor.relation));
    if (!successor && ofBase)
      moved.set(name, await database.withConnection((connection) => replayer.view(connection, `table ${ofBase}`)));
  }
  const query = moved.size > 0 ? await trees.of(written) : undefined;
  const sql = moved.size > 0 ? query && sqlReading(query, moved) : written;
  if (sql === undefined) return undefined;
  return database.withConnection(async (connection) => {
    const table = await replayer.table(connection, sql);
    return table && describeTable(connection, nameOf(table));
  });
}

/** Whether the node uses a function or a hook's table that differs between the sides. Edited rows do not explain those. */
export async function usesOtherState(
  { head, base, changes, trees }: Pick<CompareContext, "head" | "base" | "changes" | "trees">,
  node: Node,
): Promise<boolean> {
  const inputs = inputsOf(head.compiler.project, node).relations;
  if (inputs.some(({ kind, id }) => kind === "function" && changes.has(id))) return true;
  if (!base?.isolated) return false;
  const query = await trees.of(postgresSqlOf(head.outcomes.get(node.id)));
  if (!query) return true;
  const built = new Set(inputs.filter(isBuilt).map(({ relation }) => sqlName(relation)));
  const binding = bind(query, () => undefined);
  return nodesIn(query).some((part) =>
    part.kind === "table"
      ? !binding.rangeOf(part)?.cte && !built.has(tableName(part))
      : part.kind === "call" && !isBuiltIn(part) && !isRoutine(part),
  );
}
