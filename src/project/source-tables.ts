import { addTo } from "../group.ts";
import { spread } from "./graph.ts";
import { type Node, type RelationName, type Source, storedName } from "./nodes.ts";

const INFORMATION_SCHEMA = /information_schema/i;

export function relationKey(relation: RelationName): string {
  const { schema, name } = storedName(relation);
  return `${schema}\0${name}`;
}

/** A warehouse's catalog view has columns that Postgres's lacks, so as a source it is a table like any other. */
function outsideCatalog(source: Source): Source {
  const { warehouse, schema, identifier } = source.relation;
  if (!warehouse || !INFORMATION_SCHEMA.test(`${schema}.${identifier}`)) return source;
  const plain = (name: string): string => name.replace(/\W+/g, "_").replace(INFORMATION_SCHEMA, "$&_views");
  return { ...source, relation: { ...source.relation, schema: plain(schema), identifier: plain(identifier) } };
}

/**
 * Gives each source a table of its own. A model may have a source's name here, where production has the two in other
 * databases or schemas, and then moves. In Postgres only one that would replace its own input does.
 */
export function keepSourcesApart(nodes: Map<string, Node>): void {
  const sources = new Map<string, string[]>();
  for (const node of nodes.values()) {
    if (node.kind !== "source") continue;
    const source = outsideCatalog(node);
    nodes.set(node.id, source);
    addTo(sources, relationKey(source.relation), node.id);
  }
  if (sources.size === 0) return;
  for (const node of nodes.values()) {
    if (node.kind !== "model" && node.kind !== "snapshot") continue;
    const namesakes = sources.get(relationKey(node.relation));
    if (!namesakes) continue;
    const above = spread([node.id], (id) => nodes.get(id)?.parents ?? []);
    if (node.relation.warehouse || namesakes.some((id) => above.has(id)))
      nodes.set(node.id, { ...node, relation: { ...node.relation, schema: `${node.relation.schema}_models` } });
  }
}
