import { childrenOf } from "../lineage.ts";
import { describeKind } from "../sentences.ts";
import { isTest } from "../triage.ts";
import { docsSite } from "./docs-site.ts";
import { button, html, replace } from "./dom.ts";
import { createGraph } from "./graph.ts";
import { createList } from "./list.ts";
import { facts, mark, nodeLink, section, sentence, separated } from "./parts.ts";
import { reportSite } from "./report-site.ts";
import { choose, chosenId } from "./route.ts";
import type { Content, Entry, PageData, Site } from "./types.ts";

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function header({ title, subtitle, verdict }: Site): HTMLElement {
  const outcome = verdict && ({ pass: "passed", warn: "warned", fail: "failed" } as const)[verdict];
  const words = html(
    "div",
    {},
    html("h1", {}, mark(outcome), title),
    html("p", { class: "muted" }, sentence(subtitle)),
  );
  return html("header", {}, words, button("Light or dark", switchTheme));
}

function start(site: Site): void {
  const byId = new Map(site.entries.map((entry) => [entry.id, entry]));
  const children = childrenOf(site.entries.filter((entry) => !isTest(entry)));
  const graph = createGraph(site.entries);
  const list = createList(site.entries, (found) => graph?.highlight(found));
  const pane = html("main", { tabindex: 0 });
  document.body.append(header(site), list.element, html("div", { class: "stage" }, graph?.element, pane));

  const links = (ids: readonly string[] = []): Content =>
    separated(ids.flatMap((id) => byId.get(id) ?? []).map(({ id, name }) => nodeLink(id, name)));
  const details = (entry: Entry): Content => {
    const note = describeKind(entry.kind) + (entry.changed ? ", changed" : "");
    const [reads, feeds] = [links(entry.parents), links(children.get(entry.id))];
    return [
      html("h2", {}, mark(entry.outcome), entry.name, html("small", { class: "muted" }, note)),
      site.details(entry),
      section("Lineage", (reads || feeds) && facts({ Reads: reads, "Read by": feeds })),
    ];
  };
  const show = (): void => {
    const entry = byId.get(chosenId() ?? "");
    // The link that was followed is about to go, and would take the focus with it.
    if (pane.contains(document.activeElement)) pane.focus();
    replace(pane, entry ? details(entry) : site.overview());
    pane.scrollTop = 0;
    list.show(entry);
    graph?.show(entry);
  };
  addEventListener("hashchange", show);
  addEventListener("keydown", (event) => {
    if (event.target === list.search) return;
    if (event.key === "Escape") choose(undefined);
    if (event.key === "/") {
      event.preventDefault();
      list.search.focus();
      list.search.select();
    }
  });
  show();
}

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
start("report" in data ? reportSite(data.report) : docsSite(data.docs));
