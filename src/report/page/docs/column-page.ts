import type { DocsNode } from "../../docs-model.ts";
import { reach } from "../../lineage.ts";
import { html } from "../dom.ts";
import { graphAround } from "../graph/around.ts";
import type { GraphNode } from "../graph/layout.ts";
import { crumbs, heading } from "../node-page.ts";
import { badge, callout, code, facts, muted, paragraph, section, separated, someItems } from "../parts.ts";
import { addressOf } from "../route.ts";
import type { Content, Entry } from "../types.ts";
import { columnId, type PlacedColumn } from "./column-graph.ts";
import { columnBadges, columnLink, typeView } from "./columns.ts";
import { type Docs, mapFacts } from "./context.ts";
import { testList, testsOn } from "./tests.ts";

function boxOf({ id, node, column, parents }: PlacedColumn): GraphNode {
  const address = addressOf({ node: node.id, column: column.name });
  return { id, name: column.name, note: node.name, kind: node.kind, parents, address };
}

function lineageOf(docs: Docs, id: string): Content {
  const { entries } = docs;
  const graph = docs.columnGraph();
  const { parents, children } = graph;
  const [above, below] = [graph.of(reach([id], parents).keys()), graph.of(reach([id], children).keys())];
  const links = (columns: readonly PlacedColumn[]): Content =>
    someItems(columns, ({ node, column }) => columnLink(docs, [node.id, column.name]));
  const nodeLinks = (ids: Iterable<string>): Content => someItems([...new Set(ids)], (node) => entries.link(node));
  const origins = above.slice(1).filter((placed) => placed.parents.length === 0);
  const readers = entries.of(below.flatMap(({ node }) => entries.children.get(node.id) ?? []));
  const unread = [...new Set(above.filter(({ column }) => column.unresolved).map(({ node }) => node.id))];
  return [
    above.length + below.length > 2 &&
      graphAround({ id, parents, children, noun: "column", nodeOf: (near) => graph.of([near]).map(boxOf)[0] }),
    facts({
      "Comes from": links(graph.of(parents.get(id))) || (unread.length === 0 && muted("no other column")),
      "Starts at": origins.some((origin) => !parents.get(id)?.includes(origin.id)) && links(origins),
      Feeds: links(graph.of(children.get(id))) || muted("no other column"),
      "Filters, joins or groups": nodeLinks(below.flatMap((placed) => graph.filtered.get(placed.id) ?? [])),
      "In tables read by": nodeLinks(
        readers.filter(({ kind }) => ["exposure", "semantic_model"].includes(kind)).map((reader) => reader.id),
      ),
    }),
    unread.length > 0 &&
      html(
        "p",
        { class: "hint" },
        "It may have more inputs, as the SQL of ",
        nodeLinks(unread),
        " could not be followed in full.",
      ),
  ];
}

export function columnPage(docs: Docs, entry: Entry, node: DocsNode, name: string): Content {
  const above = [...crumbs("folder", entry.folder), docs.entries.link(node.id)];
  const column = node.columns.find((candidate) => candidate.name === name);
  if (!column)
    return [heading(above, "Not found"), callout(undefined, paragraph(`\`${node.name}\` has no column \`${name}\`.`))];
  return [
    heading(above, name, [badge("column"), html("span", {}, typeView(column)), separated(columnBadges(column), " ")]),
    docs.markdown.render(column.description),
    facts(mapFacts(column.meta, code)),
    section("Column lineage", !column.missing && lineageOf(docs, columnId([node.id, name]))),
    section("Tests", testList(docs, testsOn(node, column))),
  ];
}
