import { counted, number } from "../../words.ts";
import { OUTCOME_WORDS } from "../counts.ts";
import { describeKind } from "../sentences.ts";
import { html, replace } from "./dom.ts";
import { mark } from "./parts.ts";
import { addressOf, choose } from "./route.ts";
import type { Entry } from "./types.ts";

export interface ListView {
  readonly element: HTMLElement;
  readonly search: HTMLInputElement;
  show(entry: Entry | undefined): void;
}

const MOST_ROWS = 500;

function searchText({ name, kind, outcome, changed, keywords }: Entry): string {
  return [name, kind, outcome && OUTCOME_WORDS[outcome], changed && "changed", keywords]
    .filter(Boolean)
    .join(" ")
    .toLowerCase();
}

function row({ id, name, kind, outcome }: Entry): HTMLAnchorElement {
  const label = html("span", { class: "name" }, name);
  const note = html("span", { class: "muted" }, describeKind(kind));
  // The arrow keys move through the list, so Tab can leave it in one step.
  return html("a", { href: addressOf(id), title: name, tabindex: -1 }, mark(outcome), label, note);
}

/** The search box and the nodes that it finds. `onSearch` gets their ids, or nothing when the box is empty. */
export function createList(entries: readonly Entry[], onSearch: (found: Set<string> | undefined) => void): ListView {
  const texts = new Map(entries.map((entry) => [entry, searchText(entry)]));
  const search = html("input", { type: "search", placeholder: "Search (/), then ↑ ↓", "aria-label": "Search nodes" });
  const overview = html("a", { href: addressOf(undefined), class: "overview" }, "Overview");
  const status = html("p", { class: "muted", role: "status" });
  const list = html("div", { class: "rows", tabindex: 0, role: "group", "aria-label": "Nodes" });
  let rows = new Map<string, HTMLAnchorElement>();
  let chosen: string | undefined;

  const markChosen = (): void => {
    overview.ariaCurrent = chosen === undefined ? "page" : null;
    for (const [id, link] of rows) link.ariaCurrent = id === chosen ? "page" : null;
  };
  const filter = (): void => {
    const query = search.value.trim().toLowerCase();
    const words = query.split(/\s+/);
    const closeness = ({ name }: Entry): number =>
      Number(name.toLowerCase() === query) + Number(name.toLowerCase().includes(query));
    const found = entries
      .filter((entry) => words.every((word) => texts.get(entry)?.includes(word)))
      .sort((left, right) => closeness(right) - closeness(left));
    rows = new Map(found.slice(0, MOST_ROWS).map((entry) => [entry.id, row(entry)]));
    replace(list, [...rows.values()]);
    const count = counted(found.length, "node");
    status.textContent = found.length > rows.size ? `${number(rows.size)} of ${count}; search to find the rest` : count;
    markChosen();
    onSearch(query ? new Set(found.map(({ id }) => id)) : undefined);
  };
  filter();
  search.addEventListener("input", filter);

  const element = html("nav", {}, search, overview, list, status);
  element.addEventListener("keydown", (event) => {
    const ids = [...rows.keys()];
    const at = chosen === undefined ? -1 : ids.indexOf(chosen);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Enter: event.target === search ? 0 : -1 }[event.key];
    const id = next === undefined ? undefined : ids[next];
    if (id === undefined) return;
    event.preventDefault();
    // A held key repeats before the address has changed.
    chosen = id;
    choose(id);
  });
  return {
    element,
    search,
    show(entry) {
      chosen = entry?.id;
      markChosen();
      if (entry) rows.get(entry.id)?.scrollIntoView({ block: "nearest" });
    },
  };
}
