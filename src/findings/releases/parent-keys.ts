import type { BoundProject } from "../../lineage/bound-project.ts";
import { isEphemeral } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import type { Binding, Column, FromItem, Join, Select } from "../../sql/index.ts";
import { groupKeysOf } from "../../sql/lineage.ts";
import { itemsIn } from "../../sql/walk.ts";

/** A column that a model copies from a table above it, with each row of that table kept apart. */
export interface Copy {
  readonly table: string;
  readonly name: string;
  /** Whether that table comes first in each `from` on the way, so that the model reads as "one row for each of these". */
  readonly leads: boolean;
  /** Whether a join with a condition lies on the way. A cross join is meant to multiply rows. */
  readonly isJoined: boolean;
}

const joinsIn = ({ from }: Select): Join[] => from.flatMap(itemsIn).filter((item) => item.kind === "join");

function firstItem({ from: [first] }: Select): FromItem | undefined {
  let item = first;
  while (item?.kind === "join") item = item.type === "right" ? item.right : item.left;
  return item;
}

const isKeyed = ({ on, using, form, right }: Join): boolean =>
  form === undefined &&
  (using !== undefined || (on !== undefined && on.kind !== "literal")) &&
  right.kind !== "table-function";

/** Nothing for a column that is worked out, or that passes a `group by`, a `distinct` or a `union`. */
export function copyOf(bound: BoundProject, id: string, name: string): Copy | undefined {
  let [leads, isJoined] = [true, false];
  let binding: Binding | undefined = bound.queriesOf(id)[0];
  let column: Column | undefined = binding?.output.columns.find((one) => one.name === name);
  let select: Select | undefined;
  for (const seen = new Set<Column>(); binding && column && !seen.has(column); ) {
    seen.add(column);
    const { source, name: own }: Column = column;
    if (source.kind === "stored") {
      if (!isEphemeral(nodeOf(bound.project, source.table))) return { table: source.table, name: own, leads, isJoined };
      binding = bound.queriesOf(source.table)[0];
      column = binding?.output.columns.find((one) => one.name === own);
    } else if (source.kind === "selected") {
      select = source.select;
      if (select.distinct || groupKeysOf(select, binding).length > 0) return undefined;
      isJoined ||= joinsIn(select).some(isKeyed);
      const { expression } = source;
      column = binding.columnOf(binding.meaningOf(expression.kind === "cast" ? expression.operand : expression));
    } else if (source.kind === "read") {
      leads &&= select !== undefined && firstItem(select) === source.range.item;
      column = source.column;
    } else if (source.kind === "merged" && source.columns.length === 1) column = source.columns[0];
    else return undefined;
  }
  return undefined;
}

/** The columns of the model's last `group by`, if it gives them all. */
export function groupedBy(bound: BoundProject, id: string): string[] {
  const [binding] = bound.queriesOf(id);
  if (binding?.query.kind !== "select") return [];
  const keys = groupKeysOf(binding.query, binding).map((key) => binding.columnOf(key));
  const names = binding.output.columns.flatMap((column) => {
    const read = column.source.kind === "selected" && binding.columnOf(column.source.expression);
    return keys.includes(column) || (read && keys.includes(read)) ? column.name : [];
  });
  return names.length === keys.length ? names : [];
}
