import { BoundProject, isGiven } from "../lineage/bound-project.ts";
import { type ColumnInputs, keyOf, type NodeColumn } from "../lineage/columns.ts";
import { hasRelation, type RelationNode } from "../project/nodes.ts";
import { sqlName } from "../run/warehouse.ts";
import { sqlTypeOf } from "../sources/schema/schema.ts";
import { type StoredTable, UNKNOWN } from "../sql/index.ts";
import type { DocsBuild } from "./build.ts";

/** Whether the type of a column in a table with made-up rows is the one that the YAML declares. */
function isDeclared({ loaded: { generated } }: DocsBuild, node: RelationNode, name: string): boolean {
  const table = generated?.tables.get(sqlName(node.relation))?.table;
  if (!generated || !table)
    return node.columns.some((column) => column.dataType && column.name.toLowerCase() === name.toLowerCase());
  // The generator overrules a declared type that the SQL cannot run on.
  return table.columns.some(
    (column) => column.name === name && column.declaredType === sqlTypeOf(generated.schema, column),
  );
}

/**
 * Finds the columns whose types rest on a guess. A guess starts in a table with made-up rows, and flows down until
 * the SQL settles the type, as `count(x)` or a cast does: then the binder finds the type with the guesses hidden from it.
 */
export function findGuessedTypes(build: DocsBuild, inputs: ColumnInputs): (column: NodeColumn) => boolean {
  const { project, loaded, outcomes, compiled } = build;
  const guessed = new Set<string>();
  const isGuessed = (column: NodeColumn): boolean => guessed.has(keyOf(column));
  const withGuesses = new Set<string>();
  const settled = new Map<string, StoredTable["columns"]>();
  const blind = new BoundProject(project, inputs.bound.parser, {
    sqlOf: (id) => compiled.get(id)?.sql,
    laterSqlOf: () => undefined,
    columnsOf: (id) => settled.get(id),
  });

  const isGuess = (node: RelationNode, { name, type }: StoredTable["columns"][number]): boolean => {
    const origin = loaded.origins.get(node.id)?.origin;
    if (origin === "generated" || origin === "fixture") return !isDeclared(build, node, name);
    if (isGiven(node)) return false;
    const { values, isResolved } = inputs.ofColumn({ table: node.id, name });
    const mayBeGuess =
      outcomes.get(node.id)?.standIn ||
      values.some(isGuessed) ||
      (!isResolved && (node.parents.length === 0 || node.parents.some((id) => withGuesses.has(id))));
    if (!mayBeGuess) return false;
    const own = blind.queriesOf(node.id)[0]?.output.columns.find((column) => column.name === name);
    return type === UNKNOWN || own?.type !== type;
  };

  for (const node of project.nodes.values()) {
    if (!hasRelation(node) || node.kind === "test" || node.kind === "operation") continue;
    const columns = inputs.bound.tableOf(node.id).columns.map((column) => {
      if (!isGuess(node, column)) return column;
      guessed.add(keyOf({ table: node.id, name: column.name }));
      withGuesses.add(node.id);
      return { ...column, type: UNKNOWN };
    });
    settled.set(node.id, columns);
  }
  return isGuessed;
}
