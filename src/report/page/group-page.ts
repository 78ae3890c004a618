import { counted } from "../../words.ts";
import { mapOf } from "./graph/map.ts";
import { crumbs, heading, tabbed } from "./node-page.ts";
import { badge, capitalized, mark, muted } from "./parts.ts";
import type { Route } from "./route.ts";
import { table } from "./tables.ts";
import type { Content, Entry, Grouping, Site } from "./types.ts";

/** A folder, package, tag or the like. Absent when it has no nodes. */
export function groupPage({ entries, summarize }: Site, grouping: Grouping, route: Route): Content {
  const { group = [] } = route;
  const members = entries.inGroup(grouping, group);
  if (members.length === 0) return undefined;
  const drawn = members.filter(({ id }) => entries.parents.has(id));
  const row = (entry: Entry): Content[] => [
    [mark(entry.standing), entries.link(entry.id)],
    muted(entry.note),
    summarize(entry),
  ];
  const list = (): Content => [grouping.introduce?.(group), table(["Name", "Kind", "About"], members, row)];
  const above = [capitalized(grouping.key), ...crumbs(grouping.key, group.slice(0, -1))];
  return [
    heading(above, group.at(-1) ?? "All nodes", badge(counted(members.length, "node"))),
    tabbed(route, [
      { key: "nodes", title: "Nodes", render: list },
      drawn.length > 1 && { key: "lineage", title: "Lineage", render: () => mapOf(entries, drawn) },
    ]),
  ];
}
