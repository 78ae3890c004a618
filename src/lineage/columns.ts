import { displayName } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import {
  type Binding,
  type Column,
  type Dependencies,
  type InputColumn,
  Lineage,
  nodesIn,
  type Parser,
} from "../sql/index.ts";
import { type BoundProject, isGiven } from "./bound-project.ts";
import { mergeKeys, snapshotColumns } from "./materializations.ts";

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
export function namesIn(parser: Pick<Parser, "expression">, sql: string): string[] {
  const expression = parser.expression(sql);
  return expression ? nodesIn(expression).flatMap((node) => (node.kind === "column" ? node.name : [])) : [];
}

function united(parts: readonly Inputs[]): Inputs {
  const [only, other] = parts;
  if (only && !other) return only;
  return {
    values: parts.flatMap(({ values }) => values),
    filters: parts.flatMap(({ filters }) => filters),
    isResolved: parts.every(({ isResolved }) => isResolved),
  };
}

const asFilters = (inputs: Inputs): Inputs => ({
  ...inputs,
  values: [],
  filters: [...inputs.values, ...inputs.filters],
});

/** The lineage of one query, by the names of its columns. */
class QueryInputs {
  private readonly lineage: Lineage;
  private readonly columns: ReadonlyMap<string, Column>;
  private readonly unresolved: ReadonlySet<object>;

  constructor(private readonly binding: Binding) {
    this.lineage = new Lineage(binding);
    this.columns = new Map(binding.output.columns.map((column) => [column.name, column]));
    this.unresolved = new Set(binding.unresolved.map(({ node }) => node));
  }

  ofColumn(name: string): Inputs | undefined {
    const column = this.columns.get(name);
    return column && this.inputsOf(this.lineage.ofColumn(column));
  }

  ofRows(): Inputs {
    const inputs = this.inputsOf(this.lineage.ofRows());
    // Columns that nothing is known of, as from `(my_function(a)).*`, may hold any input.
    const hasUnknownColumns = this.binding.output.wildcards.some((tables) => tables.length === 0);
    return hasUnknownColumns ? { ...inputs, isResolved: false } : inputs;
  }

  private inputsOf({ values, filters, nodes }: Dependencies): Inputs {
    return { values, filters, isResolved: !nodes.some((node) => this.unresolved.has(node)) };
  }
}

/** One step of lineage: from a node's columns and rows to the columns of its parents. */
export class ColumnInputs {
  private readonly queries = new Map<string, readonly QueryInputs[]>();

  constructor(readonly bound: BoundProject) {}

  columnsOf(id: string): NodeColumn[] {
    return this.bound.tableOf(id).columns.map(({ name }) => ({ table: id, name }));
  }

  ofColumn({ table, name }: NodeColumn): Inputs {
    const node = nodeOf(this.bound.project, table);
    if (node.kind === "source" && node.seed !== undefined)
      return { ...NO_INPUTS, values: [{ table: node.seed, name }] };
    if (isGiven(node)) return NO_INPUTS;
    const added = snapshotColumns(node).get(name);
    if (added) return { ...NO_INPUTS, values: this.namedIn(table, added) };
    return this.ofAllRuns(table, (query) => query.ofColumn(name));
  }

  /** What decides which rows the node has. */
  ofRows(id: string): Inputs {
    const node = nodeOf(this.bound.project, id);
    if (isGiven(node)) return NO_INPUTS;
    const keys = mergeKeys(node);
    const compared = keys === "all" ? this.columnsOf(id) : this.namedIn(id, keys);
    return united([
      this.ofAllRuns(id, (query) => query.ofRows()),
      ...compared.map(({ name }) => asFilters(this.queriesOf(id)[0]?.ofColumn(name) ?? NO_INPUTS)),
    ]);
  }

  private namedIn(table: string, expressions: readonly string[]): NodeColumn[] {
    return expressions.flatMap((sql) => namesIn(this.bound.parser, sql)).map((name) => ({ table, name }));
  }

  /** What a later run reads of `this` came from the inputs of the first. */
  private ofAllRuns(id: string, trace: (query: QueryInputs) => Inputs | undefined): Inputs {
    const [first, later] = this.queriesOf(id);
    const ofFirst = first && trace(first);
    const ofLater = later && trace(later);
    if (!first || !ofLater) return ofFirst ?? UNRESOLVED;
    const origin = (column: NodeColumn): Inputs =>
      column.table === id ? (first.ofColumn(column.name) ?? UNRESOLVED) : { ...NO_INPUTS, values: [column] };
    return united([
      ofFirst ?? NO_INPUTS,
      ...ofLater.values.map(origin),
      ...ofLater.filters.map(origin).map(asFilters),
      ofLater.isResolved ? NO_INPUTS : UNRESOLVED,
    ]);
  }

  private queriesOf(id: string): readonly QueryInputs[] {
    const queries = this.queries.get(id) ?? this.bound.queriesOf(id).map((query) => new QueryInputs(query));
    this.queries.set(id, queries);
    return queries;
  }
}
