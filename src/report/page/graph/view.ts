import { groupBy } from "../../../group.ts";
import { button, html, svg } from "../dom.ts";
import { addressOf } from "../route.ts";
import type { Content, Entry } from "../types.ts";
import { drawBox, drawLine } from "./drawing.ts";
import { type Box, type GraphNode, type Layout, layOut, type Point } from "./layout.ts";
import { createViewport, ZOOM_STEP } from "./viewport.ts";

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOMS: Readonly<Record<string, number>> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };

export function graphNode(entry: Entry, tab?: string): GraphNode {
  return { ...entry, address: entry.hidden ? undefined : addressOf({ node: entry.id, tab }) };
}

/** Sideways, a box that a line leads to comes first. Up and down stay in the column. */
function neighbour(from: Box, { x, y }: Point, boxes: readonly Box[]): Box | undefined {
  const ahead = boxes.filter((box) =>
    x === 0 ? box.x === from.x && (box.y - from.y) * y > 0 : (box.x - from.x) * x > 0,
  );
  const joined = ahead.filter(
    ({ entry }) => entry.parents.includes(from.entry.id) || from.entry.parents.includes(entry.id),
  );
  const distance = (box: Box): number => Math.hypot(box.x - from.x, box.y - from.y);
  return (joined.length > 0 ? joined : ahead).sort((left, right) => distance(left) - distance(right))[0];
}

/** What a reader looks for first: what blocks, what changed, or else where the data enters. */
function firstOf({ boxes }: Layout): GraphNode | undefined {
  const nodes = [...boxes.values()]
    .sort((left, right) => left.x - right.x || left.y - right.y)
    .map(({ entry }) => entry);
  return (
    nodes.find(({ standing }) => standing?.tone === "blocking") ?? nodes.find(({ changed }) => changed) ?? nodes[0]
  );
}

/** A graph that starts around the `chosen` node. `tools` go before its own. */
export function graphView(nodes: readonly GraphNode[], chosen?: string, tools?: Content): Content {
  const layout = nodes.length > 0 ? layOut(nodes) : undefined;
  const start = layout?.boxes.get(chosen ?? firstOf(layout)?.id ?? "");
  if (!layout || !start) return undefined;
  const boxes = new Map([...layout.boxes.values()].map((box) => [box, drawBox(box)]));
  const lines = layout.lines.map((line) => ({ ...line, path: drawLine(line) }));
  const ends = groupBy(
    lines.flatMap(({ from, to, path }) => [from, to].map((id) => ({ id, path }))),
    ({ id }) => id,
  );
  const drawing = svg(
    "svg",
    {},
    svg(
      "g",
      {},
      lines.map(({ path }) => path),
    ),
    [...boxes.values()],
  );
  const label = "Lineage graph. Arrow keys move between boxes; plus and minus zoom.";
  const frame = html("div", { class: "frame", role: "group", "aria-label": label }, drawing);
  const viewport = createViewport(frame, drawing, layout, start);

  let lit: string | undefined;
  const light = (id: string | undefined): void => {
    for (const { path } of ends.get(lit ?? "") ?? []) path.classList.remove("lit");
    lit = id;
    for (const { path } of ends.get(id ?? "") ?? []) path.parentNode?.appendChild(path).classList.add("lit");
  };
  // Only one box is a stop for Tab, which so leaves the graph in one step.
  let current = start;
  boxes.get(start)?.setAttribute("tabindex", "0");
  if (chosen !== undefined) boxes.get(start)?.classList.add("chosen");
  light(chosen);
  for (const [box, element] of boxes) {
    element.addEventListener("pointerenter", () => light(box.entry.id));
    element.addEventListener("pointerleave", () => light(chosen));
    element.addEventListener("focus", () => {
      boxes.get(current)?.setAttribute("tabindex", "-1");
      element.setAttribute("tabindex", "0");
      current = box;
      light(box.entry.id);
    });
  }
  frame.addEventListener("keydown", (event) => {
    const [direction, factor] = [DIRECTIONS[event.key], ZOOMS[event.key]];
    if (!(direction || factor) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (factor) viewport.zoom(factor);
    const next = direction && neighbour(current, direction, [...boxes.keys()]);
    if (next) boxes.get(next)?.focus();
  });

  const zooms = [
    button("−", () => viewport.zoom(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
    button("+", () => viewport.zoom(ZOOM_STEP), { "aria-label": "Zoom in" }),
    button("Fit", viewport.fit),
  ];
  return html(
    "div",
    { class: "graph" },
    html("div", { class: "bar" }, tools, html("span", { class: "end" }, zooms)),
    frame,
  );
}
