import type { Kind } from "../kinds.ts";
import type { BoundNode } from "../queries/bind.ts";
import { areAlike } from "../queries/bindings.ts";
import type { ParsedNode } from "../queries/parsed-node.ts";
import type { SourceColumn } from "../schema/tables.ts";
import type { NodeFacts } from "./collect.ts";
import type { Provenance } from "./provenance.ts";
import type { StoredColumns } from "./queries.ts";

/** All that the walk of a node asks about the rest of the project. */
export interface Surroundings {
  readonly stored: StoredColumns;
  assumedKind(column: SourceColumn): Kind;
  /** The values that other nodes need a pivot to make the node's columns of. */
  readonly pivoted: readonly string[];
}

export interface Walked {
  readonly facts: NodeFacts;
  /** The provenance of the node's columns, by name. */
  readonly columns: ReadonlyMap<string, Provenance>;
  readonly sharesStructs: boolean;
}

interface Known extends Walked {
  readonly node: BoundNode;
  readonly pivoted: Surroundings["pivoted"];
  readonly reads: ReadonlyMap<string, ReadonlyMap<string, Provenance | undefined>>;
  readonly kinds: ReadonlyMap<SourceColumn, Kind>;
}

/** Whether two provenances, or parts of them, say the same of the very same source columns. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one)) return Array.isArray(other) && areAlike(one, other, isSame);
  if (!one || !other || typeof one !== "object" || typeof other !== "object" || "table" in one) return false;
  for (const key in one) if (!isSame(Reflect.get(one, key), Reflect.get(other, key))) return false;
  for (const key in other) if (!(key in one) && Reflect.get(other, key) !== undefined) return false;
  return true;
}

const bindingsOf = ({ bindings, asked, references }: BoundNode): object[] => [
  ...bindings,
  ...asked,
  ...references.values(),
];

function stillHolds(known: Known, now: BoundNode, { stored, assumedKind, pivoted }: Surroundings): boolean {
  const { node, reads, kinds } = known;
  if (!areAlike(bindingsOf(node), bindingsOf(now), Object.is) || !isSame(known.pivoted, pivoted)) return false;
  for (const [table, columns] of reads)
    for (const [name, value] of columns) if (!isSame(value, stored(table, name))) return false;
  return [...kinds].every(([column, kind]) => assumedKind(column) === kind);
}

const hasFields = ({ fields, element }: Provenance): boolean =>
  fields !== undefined || (element !== undefined && hasFields(element));

/** A struct's fields are traced only when a later node reads them, which `Surroundings` do not see. */
const standsAlone = ({ columns, sharesStructs }: Walked): boolean =>
  !sharesStructs && ![...columns.values()].some(hasFields);

/** Walks a node anew only when something that it asked about has changed. From one pass to the next, little does. */
export class Walks {
  private readonly known = new WeakMap<ParsedNode, Known>();

  of(node: BoundNode, surroundings: Surroundings, walk: (surroundings: Surroundings) => Walked): Walked {
    const earlier = this.known.get(node.parsed);
    if (earlier && stillHolds(earlier, node, surroundings)) return earlier;
    const reads = new Map<string, Map<string, Provenance | undefined>>();
    const kinds = new Map<SourceColumn, Kind>();
    const { pivoted } = surroundings;
    const walked = walk({
      pivoted,
      stored(table, name) {
        const value = surroundings.stored(table, name);
        if (!reads.has(table)) reads.set(table, new Map());
        reads.get(table)?.set(name, value);
        return value;
      },
      assumedKind(column) {
        const kind = surroundings.assumedKind(column);
        kinds.set(column, kind);
        return kind;
      },
    });
    if (standsAlone(walked)) this.known.set(node.parsed, { ...walked, node, pivoted, reads, kinds });
    return walked;
  }
}
