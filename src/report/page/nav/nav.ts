import { counted, number } from "../../../words.ts";
import { button, html, menu, replace } from "../dom.ts";
import { capitalized } from "../parts.ts";
import { addressOf, type Route } from "../route.ts";
import type { Site } from "../types.ts";
import { makeTabStop, steerByKeys } from "./keys.ts";
import { createSearch } from "./search.ts";
import { createTree, row, type Tree } from "./tree.ts";

export interface Nav {
  readonly element: HTMLElement;
  readonly search: HTMLInputElement;
  show(route: Route): void;
}

const MOST_HITS = 200;

/** The search box, and below it what it finds or else the tree of all nodes. */
export function createNav({ entries, groupings }: Site): Nav {
  const find = createSearch(entries.listed);
  const subject = entries.listed.some(({ columns }) => columns?.length) ? "nodes and columns" : "nodes";
  const search = html("input", {
    type: "search",
    placeholder: `Search ${subject} (/)`,
    "aria-label": `Search ${subject}`,
  });
  const overview = html("a", { href: addressOf({}), class: "overview" }, "Overview");
  const status = html("p", { class: "muted", role: "status" });
  const list = html("div", { class: "rows", role: "group", "aria-label": "Nodes", tabindex: -1 });
  const trees = new Map<number, Tree>();
  let [chosenGrouping, route]: [number, Route] = [0, {}];

  const markChosen = (): void => {
    const entry = entries.get(route.node);
    const isSearching = search.value.trim() !== "";
    const address = addressOf({ node: route.node, column: isSearching ? route.column : undefined });
    const rowsOfEntry = (): HTMLAnchorElement[] =>
      [...list.querySelectorAll("a")].filter(({ hash }) => hash === address);
    if (entry && !isSearching && !rowsOfEntry().some((link) => link.checkVisibility()))
      trees.get(chosenGrouping)?.reveal(entry);
    overview.ariaCurrent = route.node === undefined && route.by === undefined ? "page" : null;
    for (const link of list.querySelectorAll("[aria-current]")) link.ariaCurrent = null;
    const shown = rowsOfEntry().find((link) => link.checkVisibility());
    if (shown) shown.ariaCurrent = "page";
    shown?.scrollIntoView({ block: "nearest" });
    if (!list.contains(document.activeElement)) makeTabStop(list, shown);
  };
  const fill = (): void => {
    const hits = search.value.trim() === "" ? undefined : find(search.value);
    const grouping = groupings[chosenGrouping];
    if (!hits && grouping && !trees.has(chosenGrouping))
      trees.set(chosenGrouping, createTree(entries.listed, grouping));
    const rows = hits
      ?.slice(0, MOST_HITS)
      .map((hit) => row(hit, hit.column === undefined ? hit.entry.note : `column of ${hit.entry.name}`));
    replace(list, rows ?? trees.get(chosenGrouping)?.content);
    list.classList.toggle("hits", hits !== undefined);
    const share = hits && hits.length > MOST_HITS ? `The first ${number(MOST_HITS)} of ` : "";
    status.textContent = hits ? (hits.length === 0 ? "Nothing matches." : share + counted(hits.length, "result")) : "";
    markChosen();
  };
  const browseBy = menu(
    "Browse by",
    groupings.map(({ key }) => capitalized(key)),
    0,
    (index) => {
      [chosenGrouping, search.value] = [index, ""];
      fill();
    },
  );

  // On a narrow screen the list is folded away behind this button.
  const toggle = button("Browse", () => unfold(toggle.ariaExpanded !== "true"), {
    class: "toggle",
    "aria-expanded": "false",
  });
  const panel = html("div", { class: "panel" }, html("div", { class: "bar" }, overview, browseBy), status, list);
  const element = html(
    "nav",
    { class: "side", "aria-label": "Project" },
    html("div", { class: "bar" }, search, toggle),
    panel,
  );
  const unfold = (isOpen: boolean): void => {
    toggle.ariaExpanded = String(isOpen);
    element.classList.toggle("open", isOpen);
    if (isOpen) markChosen();
  };
  search.addEventListener("input", () => {
    unfold(search.value !== "");
    fill();
  });
  // A link to where the page is already changes no route.
  panel.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && unfold(false));
  steerByKeys(search, list);
  fill();
  return {
    element,
    search,
    show(next) {
      route = next;
      unfold(false);
      markChosen();
    },
  };
}
