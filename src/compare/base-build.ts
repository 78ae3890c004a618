import { qualifiedName } from "../database/quoting.ts";
import type { Database } from "../database/types.ts";
import { hasRelation, isBuilt, isEphemeral, isTest, type Node, storedName } from "../project/nodes.ts";
import { nodeOf, type Project } from "../project/project.ts";
import type { Runner } from "../run/runner.ts";
import { listRelations, type StoredRelation, sqlName } from "../run/warehouse.ts";
import { isRunnable, keeping, sameReason, withNeeds } from "../select/selection.ts";
import { type Movable, Siding } from "./siding.ts";
import { withConfig } from "./with-config.ts";

export interface BaseBuild {
  readonly project: Project;
  /** Has an outcome for each node that the base ran itself. */
  readonly runner: Runner;
  /** The SQL name of the base's version of a node, if it built one. */
  tableOf(id: string): string | undefined;
  /** Does the work while the base's relations have the real names, and the head's stand aside. */
  inPlace<T>(work: () => Promise<T>): Promise<T>;
  /** Drops what the base built. */
  remove(): Promise<void>;
}

const keyOf = ({ schema, name }: StoredRelation): string => qualifiedName(schema, name);

function namesOf(nodes: readonly Node[]): Set<string> {
  return new Set(nodes.flatMap((node) => (hasRelation(node) ? sqlName(node.relation) : [])));
}

/** The functions that these nodes made. A view keeps calling the one that it was made with, wherever that goes. */
async function functionsOf(database: Database, nodes: readonly Node[]): Promise<Movable[]> {
  const names = namesOf(nodes.filter((node) => node.kind === "function"));
  if (names.size === 0) return [];
  const { rows } = await database.withConnection((connection) =>
    connection.query(`select nspname, proname, pg_get_function_identity_arguments(pg_proc.oid)
      from pg_catalog.pg_proc join pg_catalog.pg_namespace on pg_namespace.oid = pronamespace where nspname !~ '^pg_'`),
  );
  const all = rows.map(([schema, name, signature]) => ({
    schema: schema ?? "",
    name: name ?? "",
    signature: signature ?? "",
  }));
  return all.filter((found) => names.has(keyOf(found)));
}

export interface BaseRequest {
  readonly head: Runner;
  /** A runner of the base's project, in the head's warehouse. */
  readonly base: Runner;
  /** The nodes that may differ between the two: the changed ones and all below them. */
  readonly affected: ReadonlySet<string>;
  /** The base's id of each model or test that the head has under a new one. */
  readonly formerIds: ReadonlyMap<string, string>;
  /** Affected sources whose table the base makes for itself, and how. */
  readonly ownSources?: { readonly ids: ReadonlySet<string>; load(): Promise<unknown> } | undefined;
}

/** The base's side of what the head ran, and the ancestors that the head has not built already. */
function dueOnBase({ head, base, affected, formerIds }: BaseRequest): Set<string> {
  const { project } = base.compiler;
  const ran = [...head.outcomes]
    .filter(([id, { status }]) => status !== "skipped" && affected.has(id))
    .map(([id]) => formerIds.get(id) ?? id)
    .filter((id) => project.nodes.has(id));
  const counterparts = keeping(
    project,
    sameReason(ran, ""),
    (node) => isEphemeral(node) || (isRunnable(node) && (isBuilt(node) || isTest(node))),
  );
  const isShared = (id: string): boolean => !affected.has(id) && head.outcomes.has(id);
  return new Set([...withNeeds(project, counterparts).keys()].filter((id) => !isShared(id)));
}

/** A row, relation, object, function or schema that is there already. */
const EXISTS_ALREADY = /^(23505|42P07|42710|42723|42P06)$/;

/** A hook may meet what the head's run of it left, such as a row in an audit table. The model is then built without. */
async function runBase({ head, base }: BaseRequest, due: ReadonlySet<string>): Promise<void> {
  const { project } = base.compiler;
  for (let left = due; left.size > 0; ) {
    await base.run({ due: left, testsGate: false });
    let hasMended = false;
    for (const id of left) {
      const node = nodeOf(project, id);
      const collides = EXISTS_ALREADY.test(base.outcomes.get(id)?.sqlState ?? "");
      if (!collides || head.outcomes.get(id)?.status !== "success") continue;
      await base.warehouse.survey();
      const outcome = await base.runNode(withConfig(withConfig(node, "pre-hook", []), "post-hook", []));
      if (outcome.status !== "success") continue;
      base.outcomes.set(id, outcome);
      hasMended = true;
    }
    const isBroken = (id: string): boolean => isBuilt(nodeOf(project, id)) && base.outcomes.get(id)?.status === "error";
    const lost = project.buildGraph.withDescendants([...due].filter(isBroken));
    const waits = (id: string): boolean => base.outcomes.get(id)?.status === "skipped" && !lost.has(id);
    left = new Set(hasMended ? [...left].filter(waits) : []);
  }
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

  const aside = [
    ...(await listRelations(database)).filter((relation) => contested.has(keyOf(relation))),
    ...(await functionsOf(database, headNodes)),
  ];
  await headSiding.moveIn(aside);
  const before = new Set((await warehouse.survey()).map(keyOf));
  await ownSources?.load();
  await base.prepare(due);
  await runBase(request, due);
  const made = [
    ...(await listRelations(database)).filter(
      (relation) => !before.has(keyOf(relation)) && !staying.has(keyOf(relation)),
    ),
    ...(await functionsOf(database, dueNodes.filter(isBaseOwn))),
  ];
  const bringHeadBack = async (): Promise<void> => {
    await baseSiding.moveIn(made);
    await headSiding.moveOut(aside);
    await headSiding.drop();
    await warehouse.survey();
  };
  await bringHeadBack();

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
    async inPlace(work) {
      await headSiding.moveIn(aside);
      await baseSiding.moveOut(made);
      await warehouse.survey();
      const result = await work();
      await bringHeadBack();
      return result;
    },
    remove: () => baseSiding.drop(),
  };
}
