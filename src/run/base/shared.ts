import { unlessFatal } from "../../database/refusals.ts";
import { hasRelation, type Node } from "../../project/nodes.ts";
import { nodeOf } from "../../project/project.ts";
import { qualifiedName } from "../../sql/quoting.ts";
import { sqlName } from "../warehouse.ts";
import type { BaseRequest } from "./build.ts";
import { counterpartIds, runnableOn } from "./due.ts";
import { listObjects, type SchemaObject } from "./objects.ts";
import { Turns } from "./turns.ts";

function namesOf(nodes: readonly Node[]): Set<string> {
  const pointers = nodes.flatMap((node) => (node.kind === "model" && node.pointer) || []);
  return new Set([...nodes.filter(hasRelation).map((node) => node.relation), ...pointers].map(sqlName));
}

/** Builds only what the change affects. The sources, and the ancestors that did not change, serve both sides. */
export async function buildOnSharedInputs(request: BaseRequest): Promise<Turns> {
  const { head, base, affected, formerIds, ownSources } = request;
  const { project } = base.compiler;
  const wanted = runnableOn(project, counterpartIds(head.outcomes, affected, formerIds));
  const due = wanted.filter((id) => affected.has(id) || !head.outcomes.has(id)).map((id) => nodeOf(project, id));
  const isBaseOwn = ({ id }: Node): boolean => affected.has(id) || !head.compiler.project.nodes.has(id);
  const headNodes = [...head.outcomes.keys()]
    .filter((id) => affected.has(id))
    .map((id) => nodeOf(head.compiler.project, id));
  const contested = namesOf([
    ...headNodes.filter((node) => node.kind !== "source"),
    ...due.filter(isBaseOwn),
    ...[...(ownSources?.ids ?? [])].flatMap((id) => project.nodes.get(id) ?? []),
  ]);
  // An unchanged ancestor that only the base reads stays in place too.
  const staying = namesOf(due.filter((node) => !isBaseOwn(node)));
  const nameOf = ({ schema, name }: SchemaObject): string => qualifiedName(schema, name);
  const objects = await listObjects(head.warehouse.database);
  const shared = new Set(objects.filter((object) => !contested.has(nameOf(object))).map(({ address }) => address));

  const turns = new Turns(head.warehouse, (object) => shared.has(object.address) || staying.has(nameOf(object)));
  const ids = new Set(due.map(({ id }) => id));
  await turns.asBase(async () => {
    await ownSources?.load();
    await base.prepare(ids).catch(unlessFatal);
    await base.run({ due: ids, testsGate: false }, undefined, request.shortcutIn?.(turns));
  });
  return turns;
}
