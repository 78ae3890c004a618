import type { Point } from "./layout.ts";

export interface Viewport {
  zoom(factor: number): void;
  /** Shows all of a drawing of this size. */
  fit(width: number, height: number): void;
  /** Brings a point of the drawing into view, at a size at which names can be read. */
  reveal(point: Point): void;
}

export const ZOOM_STEP = 1.3;
const SCALE = { least: 0.005, readable: 0.8, most: 3 };
const MARGIN = 44;
const PAN_STEP = 60;
/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;

/** Lets the mouse, touch and keys pan and zoom `scene` within `frame`. */
export function createViewport(frame: SVGSVGElement, scene: SVGGElement): Viewport {
  let [x, y, scale] = [0, 0, 1];
  let size: Point = { x: 0, y: 0 };
  const pan = (right: number, down: number): void => {
    x += right;
    y += down;
    scene.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  };
  const middle = (): Point => ({ x: frame.clientWidth / 2, y: frame.clientHeight / 2 });
  const zoom = (factor: number, around: Point = middle()): void => {
    const ratio = Math.min(SCALE.most, Math.max(SCALE.least, scale * factor)) / scale;
    scale *= ratio;
    pan((around.x - x) * (1 - ratio), (around.y - y) * (1 - ratio));
  };
  /** As near the middle as leaves no empty space beyond the drawing's edge. */
  const centre = (point: Point): void => {
    const offset = (axis: "x" | "y"): number => {
      const spare = 2 * middle()[axis] - size[axis] * scale;
      if (spare > 2 * MARGIN) return spare / 2;
      return Math.min(MARGIN, Math.max(spare - MARGIN, middle()[axis] - point[axis] * scale));
    };
    pan(offset("x") - x, offset("y") - y);
  };
  const fit = (width: number, height: number): void => {
    const fitting = Math.min(1, (frame.clientWidth - 2 * MARGIN) / width, (frame.clientHeight - 2 * MARGIN) / height);
    scale = Math.max(SCALE.least, fitting);
    size = { x: width, y: height };
    centre({ x: width / 2, y: height / 2 });
  };
  const reveal = (point: Point): void => {
    const isInside = (axis: "x" | "y", offset: number): boolean =>
      Math.abs(point[axis] * scale + offset - middle()[axis]) < middle()[axis] - MARGIN;
    if (scale >= SCALE.readable && isInside("x", x) && isInside("y", y)) return;
    scale = Math.max(scale, SCALE.readable);
    centre(point);
  };

  let pressed: Point | undefined;
  frame.addEventListener("pointerdown", (event) => {
    pressed = { x: event.clientX, y: event.clientY };
  });
  frame.addEventListener("pointermove", (event) => {
    if (!pressed || event.buttons !== 1) return;
    const [right, down] = [event.clientX - pressed.x, event.clientY - pressed.y];
    if (!frame.hasPointerCapture(event.pointerId) && Math.hypot(right, down) < DRAG_PIXELS) return;
    // Once captured, the release no longer clicks the box under the pointer.
    frame.setPointerCapture(event.pointerId);
    pressed = { x: event.clientX, y: event.clientY };
    pan(right, down);
  });
  frame.addEventListener("lostpointercapture", ({ target }) => {
    if (target === frame) pressed = undefined;
  });
  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    const { left, top } = frame.getBoundingClientRect();
    zoom(Math.exp(-event.deltaY / 400), { x: event.clientX - left, y: event.clientY - top });
  });
  const keys: Readonly<Record<string, () => void>> = {
    ArrowLeft: () => pan(PAN_STEP, 0),
    ArrowRight: () => pan(-PAN_STEP, 0),
    ArrowUp: () => pan(0, PAN_STEP),
    ArrowDown: () => pan(0, -PAN_STEP),
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
  };
  frame.addEventListener("keydown", (event) => {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  return { zoom, fit, reveal };
}
