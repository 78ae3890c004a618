import type { Unresolved } from "../../sql/binder/binding.ts";
import { InvalidSql } from "../../sql/errors.ts";
import { didYouMean } from "../../suggest.ts";

/** Postgres's words and code for the same fault, which blame and the inference of sources go by. */
function faultOf({ kind, name, node, ranges }: Unresolved): [message: string, sqlState: string] {
  if (kind === "ambiguous") return [`column reference "${name}" is ambiguous`, "42702"];
  if (kind === "table" && node.kind !== "table") return [`missing FROM-clause entry for table "${name}"`, "42P01"];
  if (node.kind === "table")
    return [`relation "${[node.database, node.schema, name].filter(Boolean).join(".")}" does not exist`, "42P01"];
  const written =
    node.kind === "column" && node.qualifier.length > 0 ? `${node.qualifier.at(-1)}.${name}` : `"${name}"`;
  const hint = didYouMean(
    name,
    ranges.flatMap(({ columns }) => columns.map((column) => column.name)),
  );
  return [`column ${written} does not exist${hint && `.${hint}`}`, "42703"];
}

/** Names that mean nothing, of which the message has the first. */
export class UnresolvedNames extends InvalidSql {
  constructor(
    first: Unresolved,
    readonly all: readonly Unresolved[],
  ) {
    super(...faultOf(first), first.node.at);
  }
}
