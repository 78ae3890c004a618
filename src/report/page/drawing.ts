import { OUTCOME_WORDS } from "../counts.ts";
import { svg } from "./dom.ts";
import { BOX_HEIGHT, type Box, type Line } from "./layout.ts";
import { MARKS } from "./parts.ts";
import { choose } from "./route.ts";

export function drawBox({ entry, label, x, y, width }: Box): SVGGElement {
  const { id, name, kind, outcome, changed } = entry;
  const group = svg(
    "g",
    { class: `box ${kind} ${outcome ?? ""}`, transform: `translate(${x - width / 2} ${y - BOX_HEIGHT / 2})` },
    svg("title", {}, outcome ? `${name}: ${OUTCOME_WORDS[outcome]}` : name),
    svg("rect", { width, height: BOX_HEIGHT, rx: kind === "exposure" ? BOX_HEIGHT / 2 : 6 }),
    svg("text", { x: 14, y: 17, class: "name" }, outcome ? `${MARKS[outcome]} ${label}` : label),
    svg("text", { x: 14, y: 32, class: "kind" }, kind, changed && svg("tspan", {}, " · changed")),
  );
  group.addEventListener("click", () => choose(id));
  return group;
}

export function drawLine({ points }: Line): SVGPathElement {
  const steps = points.map(({ x, y }, index) => {
    const previous = points[index - 1];
    if (!previous) return `M${x} ${y}`;
    const half = (previous.x + x) / 2;
    return `C${half} ${previous.y} ${half} ${y} ${x} ${y}`;
  });
  const arrowhead = "m-6 -4l6 4l-6 4";
  return svg("path", { class: "line", d: steps.join("") + arrowhead });
}
