import { Relation } from "../compile/context/relation.ts";
import { qualifiedName } from "../database/quoting.ts";
import { groupBy } from "../group.ts";
import { inputsOf } from "../project/inputs.ts";
import { hasRelation, isBuilt, type RelationNode } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import { sqlName } from "../run/warehouse.ts";
import { storedColumn } from "../sources/declared-types.ts";
import { type Binding, bind, type Parser, type StoredTable, UNKNOWN } from "../sql/index.ts";
import { snapshotColumns } from "./snapshots.ts";

/** What a run has learnt of the nodes, by id. */
export interface Compiled {
  sqlOf(id: string): string | undefined;
  /** The columns that the database has for it, if it has been built. */
  columnsOf(id: string): StoredTable["columns"] | undefined;
}

/** The queries of one version of a project, each bound to the columns of the nodes that it reads, on first use. */
export class BoundProject {
  private readonly bindings = new Map<string, Binding | undefined>();
  private readonly byRelation: ReadonlyMap<string, readonly RelationNode[]>;
  private readonly tables = new Map<string, StoredTable>();

  constructor(
    readonly project: Project,
    private readonly parser: Parser,
    private readonly compiled: Compiled,
  ) {
    const relations = [...project.nodes.values()].filter((node) => isBuilt(node) || node.kind === "source");
    this.byRelation = groupBy(relations, ({ relation }) => sqlName(relation));
  }

  /** Nothing for a node with no SQL, or with SQL that cannot be read. Its tables have their nodes' ids. */
  bindingOf(id: string): Binding | undefined {
    if (!this.bindings.has(id)) this.bindings.set(id, this.bind(id));
    return this.bindings.get(id);
  }

  sqlOf(id: string): string | undefined {
    return this.compiled.sqlOf(id);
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
    const output = this.bindingOf(id)?.output;
    const added = [...snapshotColumns(node).keys()].map((name) => ({ name, type: UNKNOWN }));
    if (output) return { id, columns: [...output.columns, ...added], wildcards: output.wildcards };
    const declared = hasRelation(node) ? node.columns : [];
    return {
      id,
      columns: declared.map((column) => ({ name: storedColumn(column), type: UNKNOWN })),
      wildcards: [[id]],
    };
  }

  private bind(id: string): Binding | undefined {
    const sql = this.compiled.sqlOf(id);
    const query = sql === undefined ? undefined : this.parser.query(sql);
    if (!query) return undefined;
    const inputs = inputsOf(this.project, nodeOf(this.project, id));
    // An ephemeral model whose own SQL is known counts as a table, so that lineage names its columns.
    const ephemerals = new Map(
      inputs.ephemerals
        .filter((node) => this.bindingOf(node.id))
        .map((node) => [Relation.cte(node.relation.identifier).render().toLowerCase(), node]),
    );
    const ctes = query.ctes.filter(({ name }) => !ephemerals.has(name));
    return bind({ ...query, ctes }, (table) => {
      const landed = this.byRelation.get(qualifiedName(table.schema ?? "public", table.name)) ?? [];
      // A template may also find a seed or source as it runs, which is then no parent.
      const isGiven = ({ kind }: RelationNode): boolean => kind === "seed" || kind === "source";
      const node =
        ephemerals.get(table.name) ?? landed.find((one) => inputs.relations.includes(one)) ?? landed.find(isGiven);
      return node && this.tableOf(node.id);
    });
  }
}
