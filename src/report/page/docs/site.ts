import { groupBy } from "../../../group.ts";
import { number } from "../../../words.ts";
import type { DocsKind, DocsNode, ProjectDocs } from "../../docs-model.ts";
import { html } from "../dom.ts";
import { BY_FOLDER, byName, Entries, folderOf, plural } from "../entries.ts";
import { mapOf } from "../graph/map.ts";
import { link, muted, section, someItems } from "../parts.ts";
import { addressOf } from "../route.ts";
import { table } from "../tables.ts";
import type { Content, Entry, Grouping, Site } from "../types.ts";
import { ColumnGraph } from "./column-graph.ts";
import { columnPage } from "./column-page.ts";
import type { Docs } from "./context.ts";
import { Markdown } from "./markdown.ts";
import { nodePage } from "./node.ts";

const KINDS: readonly DocsKind[] = [
  "model",
  "source",
  "seed",
  "snapshot",
  "exposure",
  "metric",
  "semantic_model",
  "saved_query",
  "analysis",
  "function",
  "macro",
];
/** A project of more nodes lists only some on its first page. */
const LISTED_NODES = 40;
const MOST_READ = 10;

function entryOf(project: string, node: DocsNode): Entry {
  const {
    id,
    name,
    kind,
    parents,
    hidden,
    color,
    materialized,
    description,
    tags = [],
    owner,
    meta = {},
    columns,
  } = node;
  const words = [
    description,
    node.file,
    node.relation,
    ...tags.map((tag) => `#${tag}`),
    owner?.name,
    node.facts?.Label,
  ];
  const variety = hidden ? "hidden" : materialized;
  const isForeign = node.package !== undefined && node.package !== project;
  return {
    id,
    name,
    kind,
    parents,
    hidden,
    color,
    note: `${kind}${variety ? ` (${variety})` : ""}`.replaceAll("_", " "),
    folder: [...(isForeign ? ["packages", node.package ?? ""] : []), ...folderOf(node, node.file)],
    keywords: [...words, ...Object.values(meta), ...columns.map((column) => column.description)].join(" "),
    columns: columns.map((column) => column.name),
  };
}

/** The ways to browse that tell any nodes of this project apart. */
function groupingsOf({ nodes, markdown }: Docs, { package_overviews = {} }: ProjectDocs): Grouping[] {
  const by = (key: string, namesOf: (node: DocsNode) => readonly (string | undefined)[]): Grouping => ({
    key,
    pathsOf: ({ id }) =>
      [nodes.get(id) ?? []]
        .flat()
        .flatMap(namesOf)
        .flatMap((name) => (name ? [[name]] : [])),
  });
  const overviews = new Map(Object.entries(package_overviews));
  const byPackage: Grouping = {
    key: "package",
    pathsOf: ({ id, kind }) => [[nodes.get(id)?.package ?? "", plural(kind)]],
    introduce: ([name = "", kind]) => kind === undefined && markdown.render(overviews.get(name)),
  };
  return [
    BY_FOLDER,
    byPackage,
    by("tag", ({ tags = [] }) => tags),
    by("kind", ({ kind }) => [plural(kind)]),
    by("schema", ({ schema }) => [schema]),
    by("owner", ({ owner }) => [owner?.name]),
    by("group", ({ facts }) => [facts?.Group]),
  ];
}

function overview({ nodes, entries, markdown }: Docs, { overview: text }: ProjectDocs): Content {
  const { listed } = entries;
  const kinds = groupBy(listed, ({ kind }) => kind);
  const tile = (kind: DocsKind): Content => {
    const count = kinds.get(kind)?.length;
    const href = addressOf({ by: "kind", group: [plural(kind)] });
    return (
      count !== undefined &&
      html("a", { href }, html("strong", {}, number(count)), " ", count === 1 ? kind.replace("_", " ") : plural(kind))
    );
  };
  const tags = [...new Set([...nodes.values()].flatMap((node) => node.tags ?? []))].sort();
  const readers = ({ id }: Entry): number => entries.children.get(id)?.length ?? 0;
  const mostRead = (kinds.get("model") ?? [])
    .toSorted((left, right) => readers(right) - readers(left))
    .slice(0, MOST_READ);
  const lists =
    listed.length <= LISTED_NODES
      ? { Nodes: listed.filter(({ kind }) => kind !== "macro") }
      : { Exposures: kinds.get("exposure"), "The most read models": mostRead };
  const row = ({ id, note }: Entry): Content[] => [
    entries.link(id),
    muted(note),
    markdown.summary(nodes.get(id)?.description),
  ];
  return [
    html("div", { class: "tiles" }, KINDS.map(tile)),
    markdown.render(text),
    section("Lineage", mapOf(entries, entries.drawn)),
    section(
      "Tags",
      someItems(tags, (tag) => link({ by: "tag", group: [tag] }, tag)),
    ),
    Object.entries(lists).map(([title, shown = []]) => section(title, table(["Name", "Kind", "About"], shown, row))),
  ];
}

export function docsSite(project: ProjectDocs): Site {
  const all = project.nodes.toSorted(
    (left, right) => KINDS.indexOf(left.kind) - KINDS.indexOf(right.kind) || byName(left, right),
  );
  let graph: ColumnGraph | undefined;
  const docs: Docs = {
    nodes: new Map(all.map((node) => [node.id, node])),
    entries: new Entries(all.map((node) => entryOf(project.name, node))),
    markdown: new Markdown(project.images),
    columnGraph() {
      graph ??= new ColumnGraph(all);
      return graph;
    },
  };
  const { nodes, entries, markdown } = docs;
  return {
    title: project.name,
    subtitle: `Documentation · generated ${project.generated_at.slice(0, 16).replace("T", " ")} UTC`,
    entries,
    groupings: groupingsOf(docs, project).filter(({ pathsOf }) =>
      entries.listed.some((entry) => pathsOf(entry).length > 0),
    ),
    absence: "It may have been renamed, removed, disabled, or hidden with `docs: {show: false}`.",
    overview: () => overview(docs, project),
    summarize: ({ id }) => markdown.summary(nodes.get(id)?.description),
    page(entry, route) {
      const node = nodes.get(entry.id);
      return (
        node &&
        (route.column === undefined ? nodePage(docs, entry, node, route) : columnPage(docs, entry, node, route.column))
      );
    },
  };
}
