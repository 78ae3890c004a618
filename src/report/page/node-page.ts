import { number } from "../../words.ts";
import { html } from "./dom.ts";
import type { Entries } from "./entries.ts";
import { graphAround } from "./graph/around.ts";
import { graphNode } from "./graph/view.ts";
import { breakable, facts, link, muted, separated, someItems } from "./parts.ts";
import { addressOf, type Route } from "./route.ts";
import type { Content, Entry, Tab } from "./types.ts";

export function crumbs(by: string, path: readonly string[]): Content[] {
  return path.map((part, at) => link({ by, group: path.slice(0, at + 1) }, part));
}

export function heading(above: readonly Content[], title: string, badges?: Content): Content {
  return [
    above.length > 0 && html("p", { class: "crumbs" }, separated(above, " / ")),
    html("div", { class: "title" }, html("h2", {}, breakable(title)), badges),
  ];
}

/** The tab that the route names, or else the first, below the links to all. */
export function tabbed(route: Route, given: readonly (Tab | false)[]): Content {
  const tabs = given.filter((tab) => tab !== false);
  const chosen = tabs.find(({ key }) => key === route.tab) ?? tabs[0];
  const links = tabs.map(({ key, title, count }, at) => {
    const href = addressOf({ ...route, tab: at === 0 ? undefined : key });
    const attributes = { href, "aria-current": key === chosen?.key ? "page" : undefined };
    return html("a", attributes, title, count !== undefined && [" ", muted(number(count))]);
  });
  return [tabs.length > 1 && html("nav", { class: "tabs", "aria-label": "Views" }, links), chosen?.render()];
}

export function neighbours(entries: Entries, { id, parents }: Entry, tab?: string): Record<string, Content> {
  const links = (ids: readonly string[] = []): Content =>
    someItems(entries.of(ids), (near) => entries.link(near.id, { tab }));
  return { Reads: links(parents), "Read by": links(entries.children.get(id)) };
}

export function lineageTab(entries: Entries, entry: Entry, below?: () => Content): Tab | false {
  const [key, id] = ["lineage", entry.drawnAs ?? entry.id];
  const { parents, children } = entries;
  const nodeOf = (near: string) => entries.of([near]).map((one) => graphNode(one, key))[0];
  return (
    parents.has(id) && {
      key,
      title: "Lineage",
      render: () => [
        graphAround({ id, parents, children, noun: "node", nodeOf }),
        facts(neighbours(entries, entry, key)),
        below?.(),
      ],
    }
  );
}
