import { str } from "../../jinja/index.ts";
import { configDict } from "../../project/config.ts";
import type { Node } from "../../project/nodes.ts";
import type { Judged } from "./moves.ts";

/** The columns for which the two versions of a seed set other `column_types`, in lower case. */
export function retypedColumns(seed: Node, former: Node): string[] {
  const [now, was] = [configDict(seed, "column_types"), configDict(former, "column_types")];
  return [...now.keys(), ...was.keys()]
    .filter((name) => now.get(name) !== was.get(name))
    .map((name) => str(name).toLowerCase());
}

/** The moves of an edited seed that its config makes. A type that is declared only to keep it makes none. */
export function retypedByConfig(seed: Node, former: Node, moves: readonly Judged[]): Judged[] {
  const declared = retypedColumns(seed, former);
  const retyped = moves.flatMap(({ kind, level, column = "" }) =>
    kind === "column-retyped" && level === "warn" && declared.includes(column.toLowerCase()) ? column : [],
  );
  return moves.filter(({ column }) => column !== undefined && retyped.includes(column));
}
