import { svg } from "../dom.ts";
import { MARKS } from "../parts.ts";
import { BOX_HEIGHT, type Box, type Line } from "./layout.ts";

export function drawBox({ entry, label, note, x, y, width }: Box): SVGAElement {
  const { name, kind, standing, changed, color, address } = entry;
  const box = svg(
    "a",
    {
      href: address,
      tabindex: -1,
      class: `box ${kind} ${standing?.tone ?? ""} ${changed ? "changed" : ""}`,
      transform: `translate(${x - width / 2} ${y - BOX_HEIGHT / 2})`,
    },
    svg("title", {}, `${name}: ${standing?.words ?? entry.note}`),
    svg("rect", { width, height: BOX_HEIGHT, rx: kind === "exposure" ? BOX_HEIGHT / 2 : 6 }),
    svg("text", { x: 14, y: 18, class: "name" }, standing ? `${MARKS[standing.tone]} ${label}` : label),
    svg("text", { x: 14, y: 33, class: "note" }, note),
  );
  if (color && CSS.supports("color", color)) box.style.setProperty("--tone", color);
  return box;
}

export function drawLine({ points }: Line): SVGPathElement {
  const steps = points.map(({ x, y }, index) => {
    const previous = points[index - 1];
    if (!previous) return `M${x} ${y}`;
    const half = (previous.x + x) / 2;
    return `C${half} ${previous.y} ${half} ${y} ${x} ${y}`;
  });
  const isBackwards = (points[0]?.x ?? 0) > (points.at(-1)?.x ?? 0);
  const arrowhead = isBackwards ? "m6 -4l-6 4l6 4" : "m-6 -4l6 4l-6 4";
  return svg("path", { class: isBackwards ? "line backwards" : "line", d: steps.join("") + arrowhead });
}
