import { Relation } from "../compile/context/relation.ts";
import { DEFAULT_SCHEMA } from "../compile/invocation.ts";
import { spread } from "../project/graph.ts";
import { inputsOf } from "../project/inputs.ts";
import { hasRelation, type Node } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { sqlName } from "../run/warehouse.ts";
import { storedColumn } from "../sources/declared-types.ts";
import { type Binding, type Catalog, type StoredTable, UNKNOWN } from "../sql/index.ts";
import { qualifiedName } from "../sql/quoting.ts";
import type { Grammar } from "./grammar.ts";
import { snapshotColumns } from "./materializations.ts";

/** What a run has learnt of the nodes, by id. */
export interface Compiled {
  sqlOf(id: string): string | undefined;
  /** An incremental model's SQL once its table exists. */
  laterSqlOf(id: string): string | undefined;
  /** The columns that the database has for it, if it has been built. */
  columnsOf(id: string): StoredTable["columns"] | undefined;
}

/** Whether its rows are loaded, and come from no query. */
export const isGiven = ({ kind }: Node): boolean => kind === "seed" || kind === "source";

/** A binding, and the text that its positions are in. Its tables have their nodes' ids. */
export interface BoundQuery extends Binding {
  readonly sql: string;
}

/** The queries of one version of a project, each bound to the columns of the nodes that it reads, on first use. */
export class BoundProject {
  private readonly queries = new Map<string, readonly BoundQuery[]>();
  private readonly places: ReadonlyMap<string, number>;
  private readonly tables = new Map<string, StoredTable>();

  constructor(
    readonly project: Project,
    readonly parser: Grammar,
    private readonly compiled: Compiled,
  ) {
    this.places = new Map([...project.nodes.keys()].map((id, place) => [id, place]));
  }

  /** The query of the node's first run, and of an incremental model's later ones. None if its SQL cannot be read. */
  queriesOf(id: string): readonly BoundQuery[] {
    const known = this.queries.get(id);
    if (known) return known;
    // Parents are bound first and in a loop, as a long chain of models would overflow the stack.
    const isPending = (parent: string): boolean => !this.queries.has(parent) && !this.compiled.columnsOf(parent);
    const pending = [...spread([id], (one) => this.project.graph.parentsOf(one).filter(isPending)).keys()];
    const placeOf = (one: string): number => this.places.get(one) ?? 0;
    for (const one of pending.sort((left, right) => placeOf(left) - placeOf(right))) {
      const first = this.bind(one, this.compiled.sqlOf(one));
      // A later run reads `this`, which has the first run's columns.
      this.queries.set(one, first ? [first] : []);
      const later = first && this.bind(one, this.compiled.laterSqlOf(one), this.tableOf(one));
      if (later) this.queries.set(one, [first, later]);
    }
    return this.queries.get(id) ?? [];
  }

  tableOf(id: string): StoredTable {
    const table = this.tables.get(id) ?? this.describe(id);
    this.tables.set(id, table);
    return table;
  }

  private describe(id: string): StoredTable {
    const stored = this.compiled.columnsOf(id);
    if (stored) return { id, columns: stored };
    const node = nodeOf(this.project, id);
    const output = this.queriesOf(id)[0]?.output;
    const added = [...snapshotColumns(node).keys()].map((name) => ({ name, type: UNKNOWN }));
    if (output) return { id, columns: [...output.columns, ...added], wildcards: output.wildcards };
    const declared = hasRelation(node) ? node.columns : [];
    return {
      id,
      columns: declared.map((column) => ({ name: storedColumn(column), type: UNKNOWN })),
      wildcards: [[id]],
    };
  }

  private bind(id: string, sql: string | undefined, own?: StoredTable): BoundQuery | undefined {
    const query = sql === undefined ? undefined : this.parser.query(sql);
    if (sql === undefined || !query) return undefined;
    const inputs = inputsOf(this.project, nodeOf(this.project, id));
    // An ephemeral model whose own SQL is known counts as a table, so that lineage names its columns.
    const ephemerals = new Map(
      inputs.ephemerals
        .filter((node) => this.queriesOf(node.id).length > 0)
        .map((node) => [Relation.cte(node.relation.identifier).render().toLowerCase(), node]),
    );
    const ctes = query.ctes.filter(({ name }) => !ephemerals.has(name));
    const catalog: Catalog = (table) => {
      const stored = this.parser.storedTable(table);
      const name = qualifiedName(stored.schema ?? DEFAULT_SCHEMA, stored.name);
      const isMeant = (node: Node): boolean => hasRelation(node) && sqlName(node.relation) === name;
      if (own && isMeant(nodeOf(this.project, id))) return own;
      // A template may also find a seed or source as it runs, which is then no parent.
      const node =
        ephemerals.get(table.name) ??
        inputs.relations.find(isMeant) ??
        [...this.project.nodes.values()].find((one) => isGiven(one) && isMeant(one));
      return node && this.tableOf(node.id);
    };
    return { ...this.parser.bind({ ...query, ctes }, catalog), sql };
  }
}
