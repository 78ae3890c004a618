import { displayName } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { type InputColumn, Lineage, nodesIn, type Parser } from "../sql/index.ts";
import type { BoundProject } from "./bound-project.ts";
import { snapshotColumns } from "./snapshots.ts";

/** A column of a node. `table` is the node's id. */
export type NodeColumn = InputColumn;

/** The columns of its parents that a column depends on. */
export interface Inputs {
  readonly values: readonly NodeColumn[];
  /** Those that only filter or join for it, as in its own subquery. */
  readonly filters: readonly NodeColumn[];
  /** False when the SQL cannot be read, or names what the binder could not find. It may then depend on any. */
  readonly isResolved: boolean;
}

const NO_INPUTS: Inputs = { values: [], filters: [], isResolved: true };
const UNRESOLVED: Inputs = { ...NO_INPUTS, isResolved: false };

/** As people name it: `orders.paid`, or `shop.payments.amount` for a source's. */
export function labelOf(project: Project, { table, name }: NodeColumn): string {
  return `${displayName(nodeOf(project, table))}.${name}`;
}

export const keyOf = ({ table, name }: NodeColumn): string => `${table}\0${name}`;

/** The names of the columns in an expression from YAML, such as a measure's `expr`. */
export function namesIn(parser: Parser, sql: string): string[] {
  const expression = parser.expression(sql);
  return expression ? nodesIn(expression).flatMap((node) => (node.kind === "column" ? node.name : [])) : [];
}

/** One step of lineage: from a node's columns and rows to the columns of its parents. */
export class ColumnInputs {
  private readonly lineages = new Map<string, ReadonlyMap<string | undefined, Inputs> | undefined>();

  constructor(
    readonly bound: BoundProject,
    readonly parser: Parser,
  ) {}

  columnsOf(id: string): NodeColumn[] {
    return this.bound.tableOf(id).columns.map(({ name }) => ({ table: id, name }));
  }

  ofColumn({ table, name }: NodeColumn): Inputs {
    const node = nodeOf(this.bound.project, table);
    if (node.kind === "source" && node.seed !== undefined)
      return { ...NO_INPUTS, values: [{ table: node.seed, name }] };
    if (this.isGiven(table)) return NO_INPUTS;
    const added = snapshotColumns(node).get(name);
    if (!added) return this.lineageOf(table)?.get(name) ?? UNRESOLVED;
    return {
      ...NO_INPUTS,
      values: added.flatMap((sql) => namesIn(this.parser, sql)).map((own) => ({ table, name: own })),
    };
  }

  /** What decides which rows the node has. */
  ofRows(id: string): Inputs {
    return this.isGiven(id) ? NO_INPUTS : (this.lineageOf(id)?.get(undefined) ?? UNRESOLVED);
  }

  private isGiven(id: string): boolean {
    const { kind } = nodeOf(this.bound.project, id);
    return kind === "source" || kind === "seed";
  }

  /** By column, and under `undefined` for the rows. */
  private lineageOf(id: string): ReadonlyMap<string | undefined, Inputs> | undefined {
    if (this.lineages.has(id)) return this.lineages.get(id);
    const binding = this.bound.bindingOf(id);
    let found: Map<string | undefined, Inputs> | undefined;
    if (binding) {
      const lineage = new Lineage(binding);
      const unresolved = new Set<object>(binding.unresolved.map(({ node }) => node));
      const traced = [
        [undefined, lineage.ofRows()] as const,
        ...binding.output.columns.map((column) => [column.name, lineage.ofColumn(column)] as const),
      ];
      found = new Map(
        traced.map(([name, { values, filters, nodes }]) => [
          name,
          { values, filters, isResolved: !nodes.some((node) => unresolved.has(node)) },
        ]),
      );
    }
    this.lineages.set(id, found);
    return found;
  }
}
