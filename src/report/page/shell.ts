import { button, html, replace } from "./dom.ts";
import { byLayer } from "./graph/map.ts";
import { groupPage } from "./group-page.ts";
import { createNav } from "./nav/nav.ts";
import { heading } from "./node-page.ts";
import { code, link, mark, paragraph, sentence, separated } from "./parts.ts";
import { addressOf, type Route, routeOf } from "./route.ts";
import type { Content, Site } from "./types.ts";

const MOST_SUGGESTIONS = 5;

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function header({ title, subtitle, standing }: Site): HTMLElement {
  const name = html("h1", {}, mark(standing), link({}, title));
  const theme = button("◐", switchTheme, { "aria-label": "Light or dark", title: "Light or dark" });
  return html("header", {}, html("div", {}, name, html("p", { class: "muted" }, sentence(subtitle))), theme);
}

function notFound({ entries, absence }: Site, wanted: string): Content {
  const name = wanted.split(".")[2] ?? wanted;
  const alike = entries.listed.filter((entry) => name && entry.name.includes(name)).slice(0, MOST_SUGGESTIONS);
  return [
    heading([], "Not found"),
    html("p", {}, code(wanted), " is not on this page."),
    paragraph(absence),
    alike.length > 0 && html("p", {}, "Did you mean ", separated(alike.map(({ id }) => entries.link(id))), "?"),
    html("p", {}, link({}, "Go to the overview")),
  ];
}

function contentOf(site: Site, route: Route): Content {
  if (route.node !== undefined) {
    const entry = site.entries.get(route.node);
    return entry && !entry.hidden ? site.page(entry, route) : notFound(site, route.node);
  }
  if (route.by === undefined) return site.overview();
  const grouping = [...site.groupings, byLayer(site.entries)].find(({ key }) => key === route.by);
  return (grouping && groupPage(site, grouping, route)) || notFound(site, route.group?.join("/") || route.by);
}

/** Draws the site, and follows the address. */
export function start(site: Site): void {
  const nav = createNav(site);
  const pane = html("main", { tabindex: -1 });
  const skip = button("Skip to the content", () => pane.focus(), { class: "skip" });
  document.body.append(skip, header(site), nav.element, pane);

  const siteTitle = document.title;
  const scrolls = new Map<string, number>();
  const scroller = (): Element => (getComputedStyle(pane).overflowY === "auto" ? pane : document.documentElement);
  let shown: Route | undefined;
  const show = (): void => {
    const route = routeOf(location.hash);
    const isSamePage = shown && addressOf({ ...route, tab: undefined }) === addressOf({ ...shown, tab: undefined });
    const hadFocus = pane.contains(document.activeElement);
    if (shown) scrolls.set(addressOf(shown), scroller().scrollTop);
    replace(pane, html("article", {}, contentOf(site, route)));
    nav.show(route);
    document.title = [pane.querySelector(".title h2")?.textContent, siteTitle].filter(Boolean).join(" · ");
    // Only Back and Forward come to an entry of the history that has been marked.
    scroller().scrollTop = history.state ? (scrolls.get(addressOf(route)) ?? 0) : 0;
    history.replaceState("seen", "");
    // The link that was followed is gone or folded away, and would take the focus with it.
    const heir = (isSamePage && pane.querySelector<HTMLElement>(".tabs [aria-current]")) || pane;
    if (hadFocus || (shown && !document.activeElement?.checkVisibility())) heir.focus({ preventScroll: true });
    shown = route;
  };
  addEventListener("hashchange", show);
  addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") location.hash = addressOf({});
    if (event.key === "/") {
      event.preventDefault();
      nav.search.focus();
      nav.search.select();
    }
  });
  show();
}
