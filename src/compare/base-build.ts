import { qualifiedName, quoteName } from "../database/quoting.ts";
import type { Database } from "../database/types.ts";
import { hasRelation, isBuilt, isTest, type Node, storedName } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Runner } from "../run/runner.ts";
import { listRelations, type StoredRelation, sqlName } from "../run/warehouse.ts";
import { isRunnable, keeping, sameReason, withNeeds } from "../select/selection.ts";

/** Each move takes locks until its statement ends, and a server has only so many. */
const MOVES_AT_ONCE = 100;

export interface BaseBuild {
  readonly project: Project;
  /** Has an outcome for each node that the base ran itself. */
  readonly runner: Runner;
  /** The SQL name of the base's version of a node, if it built one. */
  tableOf(id: string): string | undefined;
  /** Drops what the base built. */
  remove(): Promise<void>;
}

/** Schemas beside the project's, one for each of those, where relations wait. Views follow the tables that they read. */
class Siding {
  private readonly schemas = new Map<string, string>();

  constructor(
    private readonly database: Database,
    private readonly prefix: string,
  ) {}

  nameOf({ schema, name }: StoredRelation): string {
    return qualifiedName(this.schemaFor(schema), name);
  }

  async moveIn(relations: readonly StoredRelation[]): Promise<void> {
    const schemas = [...new Set(relations.map(({ schema }) => quoteName(this.schemaFor(schema))))];
    await this.run([
      ...schemas.map((schema) => `create schema if not exists ${schema}`),
      ...relations.map(
        ({ schema, name }) =>
          `alter table ${qualifiedName(schema, name)} set schema ${quoteName(this.schemaFor(schema))}`,
      ),
    ]);
  }

  /** A hook of the base may have dropped one, by dropping what it reads. */
  moveOut(relations: readonly StoredRelation[]): Promise<void> {
    return this.run(
      relations.map(
        (relation) => `alter table if exists ${this.nameOf(relation)} set schema ${quoteName(relation.schema)}`,
      ),
    );
  }

  drop(): Promise<void> {
    return this.run([...this.schemas.values()].map((schema) => `drop schema if exists ${quoteName(schema)} cascade`));
  }

  private schemaFor(schema: string): string {
    const known = this.schemas.get(schema) ?? `${this.prefix}_${this.schemas.size + 1}`;
    this.schemas.set(schema, known);
    return known;
  }

  private async run(statements: readonly string[]): Promise<void> {
    for (let start = 0; start < statements.length; start += MOVES_AT_ONCE) {
      await this.database.withConnection((connection) =>
        connection.query(statements.slice(start, start + MOVES_AT_ONCE).join(";\n")),
      );
    }
  }
}

const keyOf = ({ schema, name }: StoredRelation): string => qualifiedName(schema, name);

function namesOf(nodes: readonly Node[]): Set<string> {
  return new Set(nodes.flatMap((node) => (hasRelation(node) ? sqlName(node.relation) : [])));
}

export interface BaseRequest {
  readonly head: Runner;
  /** A runner of the base's project, in the head's warehouse. */
  readonly base: Runner;
  /** The nodes that may differ between the two: the changed ones and all below them. */
  readonly affected: ReadonlySet<string>;
  /** Affected sources whose table the base makes for itself, and how. */
  readonly ownSources?: { readonly ids: ReadonlySet<string>; load(): Promise<void> } | undefined;
}

/** The base's side of what the head ran, and the ancestors that the head has not built already. */
function dueOnBase({ head, base, affected }: BaseRequest): Set<string> {
  const { project } = base.compiler;
  const ran = [...head.outcomes].filter(
    ([id, { status }]) => status !== "skipped" && affected.has(id) && project.nodes.has(id),
  );
  const counterparts = keeping(
    project,
    sameReason(
      ran.map(([id]) => id),
      "",
    ),
    (node) => isRunnable(node) && (isBuilt(node) || isTest(node)),
  );
  const isShared = (id: string): boolean => !affected.has(id) && head.outcomes.has(id);
  return new Set([...withNeeds(project, counterparts).keys()].filter((id) => !isShared(id)));
}

/**
 * Builds and tests the base on the same inputs as the head. The head has run first, so nothing that the base does can
 * change its results. Its affected relations step aside, the base is built under the real names and then moved away
 * in turn: so both see the same `this`, schemas and catalog, and share the ancestors that did not change.
 */
export async function buildBase(request: BaseRequest): Promise<BaseBuild> {
  const { head, base, affected, ownSources } = request;
  const { project } = base.compiler;
  const { warehouse } = head;
  const { database } = warehouse;
  const due = dueOnBase(request);
  const dueNodes = [...due].map((id) => nodeOf(project, id));
  const isBaseOwn = ({ id }: Node): boolean => affected.has(id) || !head.compiler.project.nodes.has(id);
  const ownSourceNodes = [...(ownSources?.ids ?? [])].flatMap((id) => project.nodes.get(id) ?? []);
  const headNodes = [...head.outcomes.keys()]
    .filter((id) => affected.has(id))
    .map((id) => nodeOf(head.compiler.project, id));
  const contested = namesOf([
    ...headNodes.filter((node) => node.kind !== "source"),
    ...dueNodes.filter(isBaseOwn),
    ...ownSourceNodes,
  ]);
  const staying = namesOf(dueNodes.filter((node) => !isBaseOwn(node)));
  const [headSiding, baseSiding] = [new Siding(database, "dbt_gate_head"), new Siding(database, "dbt_gate_base")];

  const aside = (await listRelations(database)).filter((relation) => contested.has(keyOf(relation)));
  await headSiding.moveIn(aside);
  const before = new Set((await warehouse.survey()).map(keyOf));
  await ownSources?.load();
  await base.prepare(due);
  await base.run({ due, testsGate: false });
  const made = (await listRelations(database)).filter(
    (relation) => !before.has(keyOf(relation)) && !staying.has(keyOf(relation)),
  );
  await baseSiding.moveIn(made);
  await headSiding.moveOut(aside);
  await headSiding.drop();
  await warehouse.survey();

  const madeNames = new Set(made.map(keyOf));
  return {
    project,
    runner: base,
    tableOf(id) {
      const node = project.nodes.get(id);
      if (!node || !hasRelation(node) || !madeNames.has(sqlName(node.relation))) return undefined;
      return node.kind === "source" || base.outcomes.get(id)?.status === "success"
        ? baseSiding.nameOf(storedName(node.relation))
        : undefined;
    },
    remove: () => baseSiding.drop(),
  };
}
