import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { groupBy } from "../../group.ts";
import { compareText, counted } from "../../words.ts";
import type { DocsNode, ProjectDocs } from "../docs-model.ts";
import { html } from "./dom.ts";
import { code, facts, nodeLink, preformatted, section, separated, table } from "./parts.ts";
import type { Content, Site } from "./types.ts";

const KINDS: readonly DocsNode["kind"][] = ["model", "source", "seed", "snapshot", "exposure"];

function markdown(text: string | undefined): Content {
  if (!text) return undefined;
  const element = html("div", { class: "markdown" });
  // micromark escapes raw HTML and drops links that run code.
  element.innerHTML = micromark(text, { extensions: [gfm()], htmlExtensions: [gfmHtml()] });
  return element;
}

function details(node: DocsNode): Content {
  const columns = node.columns.map(({ name, type, description, tests }) => [
    code(name),
    type,
    markdown(description),
    separated(tests.map(code), " "),
  ]);
  const { url } = node;
  return [
    markdown(node.description),
    facts({
      File: node.file && code(node.file),
      Relation: node.relation && code(node.relation),
      Materialized: node.materialized,
      Tags: separated(node.tags ?? []),
      Owner: node.owner,
      Address: url && /^https?:\/\//i.test(url) ? html("a", { href: url }, url) : url,
      Tests: separated(node.tests.map(code), " "),
    }),
    section("Columns", table(["Column", "Type", "Description", "Tests"], columns)),
    section("SQL", preformatted(node.raw_sql)),
    section("Compiled SQL", preformatted(node.sql)),
  ];
}

export function docsSite(docs: ProjectDocs): Site {
  const nodes = docs.nodes.toSorted(
    (left, right) => KINDS.indexOf(left.kind) - KINDS.indexOf(right.kind) || compareText(left.name, right.name),
  );
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const counts = [...groupBy(nodes, ({ kind }) => kind)].map(([kind, { length }]) => counted(length, kind));
  const row = ({ id, name, kind, description }: DocsNode): Content[] => [
    nodeLink(id, name),
    kind,
    markdown(description?.trim().split(/\n\s*\n/)[0]),
  ];
  return {
    title: docs.name,
    subtitle: [...counts, `generated ${docs.generated_at.slice(0, 10)}`].join(" · "),
    entries: nodes.map((node) => ({
      ...node,
      keywords: [node.description, ...(node.tags ?? []), ...node.columns.map(({ name }) => name)].join(" "),
    })),
    overview: () => markdown(docs.overview) ?? table(["Name", "Kind", "Description"], nodes.map(row)),
    details: ({ id }) => {
      const node = byId.get(id);
      return node && details(node);
    },
  };
}
