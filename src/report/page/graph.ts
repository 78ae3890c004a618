import { number } from "../../words.ts";
import { childrenOf, reach } from "../lineage.ts";
import { isTest } from "../triage.ts";
import { button, html, replace, svg } from "./dom.ts";
import { drawBox, drawLine } from "./drawing.ts";
import { type Layout, type Line, layOut } from "./layout.ts";
import type { Entry } from "./types.ts";
import { createViewport, ZOOM_STEP } from "./viewport.ts";

export interface GraphView {
  readonly element: HTMLElement;
  show(entry: Entry | undefined): void;
  /** Dims the nodes that a search did not find. */
  highlight(found: ReadonlySet<string> | undefined): void;
}

/** A larger graph cannot be read as a whole, so choosing a node narrows it to that node's lineage. */
const READABLE_NODES = 40;
const LINEAGE_NODES = 80;
/** The layout of more would hold up the page for seconds. */
const MOST_NODES = 2000;

export function createGraph(entries: readonly Entry[]): GraphView | undefined {
  const nodes = entries.filter((entry) => !isTest(entry));
  if (nodes.length === 0) return undefined;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(nodes.map((node) => [node.id, node.parents]));
  const children = childrenOf(nodes);

  const scene = svg("g");
  const label = "Lineage graph. Arrow keys pan; plus and minus zoom.";
  const frame = svg("svg", { tabindex: 0, role: "application", "aria-label": label }, scene);
  const viewport = createViewport(frame, scene);
  const caption = html("span", { class: "muted" });
  const narrow = html("input", { type: "checkbox" });
  narrow.checked = nodes.length > READABLE_NODES;

  let wholeGraph: Layout | undefined;
  let layout: Layout | undefined;
  let boxes = new Map<string, SVGGElement>();
  let lines = new Map<Line, SVGPathElement>();
  let chosen: Entry | undefined;
  let found: ReadonlySet<string> | undefined;

  const lineageOf = (id: string): Entry[] =>
    [...new Map([...reach([id], parents), ...reach([id], children)])]
      .sort(([, left], [, right]) => left - right)
      .flatMap(([near]) => byId.get(near) ?? []);
  const showAll = (): void => layout && viewport.fit(layout.width, layout.height);
  const draw = (next: Layout): void => {
    if (next === layout) return;
    layout = next;
    boxes = new Map([...next.boxes].map(([id, box]) => [id, drawBox(box)]));
    lines = new Map(next.lines.map((line) => [line, drawLine(line)]));
    replace(scene, svg("g", {}, [...lines.values()]), [...boxes.values()]);
    showAll();
  };
  const paint = (): void => {
    for (const [id, box] of boxes) {
      box.classList.toggle("chosen", id === chosen?.id);
      box.classList.toggle("dimmed", found !== undefined && !found.has(id) && id !== chosen?.id);
    }
    for (const [{ from, to }, path] of lines) {
      const touchesChosen = from === chosen?.id || to === chosen?.id;
      path.classList.toggle("chosen", touchesChosen);
      if (touchesChosen) path.parentNode?.append(path);
    }
  };
  const refresh = (): void => {
    const lineage = chosen && (narrow.checked || nodes.length > MOST_NODES) ? lineageOf(chosen.id) : undefined;
    const shown = lineage?.slice(0, narrow.checked ? LINEAGE_NODES : MOST_NODES);
    if (shown) draw(layOut(shown));
    else {
      wholeGraph ??= layOut(nodes.slice(0, MOST_NODES));
      draw(wholeGraph);
    }
    const { length } = lineage ?? nodes;
    caption.textContent = boxes.size < length ? `${number(boxes.size)} of ${number(length)} nodes` : "";
    paint();
    // The first of a large graph is its worst.
    const focus = chosen ?? (nodes.length > READABLE_NODES ? nodes[0] : undefined);
    const box = focus && layout?.boxes.get(focus.id);
    if (box) viewport.reveal(box);
  };
  narrow.addEventListener("change", refresh);

  const tools = html(
    "div",
    { class: "tools" },
    caption,
    html("label", {}, narrow, "Only the chosen node's lineage"),
    button("−", () => viewport.zoom(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
    button("+", () => viewport.zoom(ZOOM_STEP), { "aria-label": "Zoom in" }),
    button("Fit", showAll),
  );
  return {
    element: html("section", { class: "graph", "aria-label": "Lineage" }, frame, tools),
    show(entry) {
      chosen = entry && byId.get(entry.drawnAs ?? entry.id);
      refresh();
    },
    highlight(ids) {
      found = ids;
      paint();
    },
  };
}
