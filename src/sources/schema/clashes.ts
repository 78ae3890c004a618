import { groupBy } from "../../group.ts";
import type { Binding, Column } from "../../sql/index.ts";
import type { BoundNode } from "../queries/bind.ts";
import { isUnfounded, type SourceColumn, type SourceTable } from "./tables.ts";

/** The sets of columns that a query sees under one name: in its output, or where it reads that name. */
function namesakesIn(binding: Binding, isBuilt: boolean): (readonly Column[])[] {
  const read = binding.unresolved
    .filter(({ kind }) => kind === "ambiguous")
    .map(({ name, ranges }) => ranges.flatMap(({ columns }) => columns.filter((column) => column.name === name)));
  const selected = isBuilt ? groupBy(binding.output.columns, ({ name }) => name).values() : [];
  return [...read, ...selected].filter(({ length }) => length > 1);
}

/** The guessed columns that give the base's SQL two columns of one name. As that SQL runs, their tables lack them. */
export function clashingGuesses(tables: readonly SourceTable[], nodes: readonly BoundNode[]): SourceColumn[] {
  const byName = new Map(tables.map((table) => [table.name, table]));
  const models = new Map(nodes.map(({ output, bindings: [first] }) => [output?.id, first]));
  const originOf = (binding: Binding, column: Column | undefined): SourceColumn | undefined => {
    if (!column) return undefined;
    const { name, source } = column;
    if (source.kind === "read") return originOf(binding, source.column);
    if (source.kind === "merged") return originOf(binding, source.columns[0]);
    if (source.kind === "selected") return originOf(binding, binding.columnOf(source.expression));
    if (source.kind !== "stored") return undefined;
    const model = models.get(source.table);
    if (!model || model === binding) return byName.get(source.table)?.columns.find((own) => own.name === name);
    return originOf(
      model,
      model.output.columns.find((own) => own.name === name),
    );
  };
  const clashing = new Set<SourceColumn>();
  for (const { parsed, bindings } of nodes.filter(({ parsed }) => parsed.onBase))
    for (const binding of bindings)
      for (const columns of namesakesIn(binding, parsed.relation !== undefined)) {
        const origins = columns.flatMap((column) => originOf(binding, column) ?? []);
        const guess = origins.findLast((origin) => isUnfounded(origin) && origin.name === columns[0]?.name);
        if (guess && !origins.some((origin) => clashing.has(origin))) clashing.add(guess);
      }
  return [...clashing];
}
