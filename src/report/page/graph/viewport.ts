import type { Layout, Point } from "./layout.ts";

export interface Viewport {
  zoom(factor: number): void;
  /** Shows all of the drawing. */
  fit(): void;
}

export const ZOOM_STEP = 1.3;
const SCALE = { least: 0.02, readable: 0.75, most: 2 };
const MARGIN = 20;
/** A press that moves less than this is a click. */
const DRAG_PIXELS = 4;

/** Touch and the wheel scroll a frame by themselves, but a mouse needs help to drag it. */
function dragToScroll(frame: HTMLElement): void {
  let pressed: Point | undefined;
  frame.addEventListener("dragstart", (event) => event.preventDefault());
  frame.addEventListener("pointerdown", (event) => {
    const isOnScrollbar =
      event.target === frame && (event.offsetX >= frame.clientWidth || event.offsetY >= frame.clientHeight);
    pressed = event.pointerType === "mouse" && !isOnScrollbar ? { x: event.clientX, y: event.clientY } : undefined;
  });
  frame.addEventListener("pointermove", (event) => {
    if (!pressed || event.buttons !== 1) return;
    const [left, up] = [pressed.x - event.clientX, pressed.y - event.clientY];
    if (!frame.hasPointerCapture(event.pointerId) && Math.hypot(left, up) < DRAG_PIXELS) return;
    // Once captured, the release no longer clicks the box under the pointer.
    frame.setPointerCapture(event.pointerId);
    pressed = { x: event.clientX, y: event.clientY };
    frame.scrollBy(left, up);
  });
}

/** Scales `drawing` within the scrolling `frame`. It starts at a size at which names can be read, around `focus`. */
export function createViewport(frame: HTMLElement, drawing: SVGSVGElement, layout: Layout, focus: Point): Viewport {
  const [width, height] = [layout.width + 2 * MARGIN, layout.height + 2 * MARGIN];
  drawing.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  let scale = 1;
  const resize = (next: number): void => {
    scale = Math.min(SCALE.most, Math.max(SCALE.least, next));
    drawing.setAttribute("width", String(Math.floor(width * scale)));
    drawing.setAttribute("height", String(Math.floor(height * scale)));
  };
  const middle = (): Point => ({ x: frame.clientWidth / 2, y: frame.clientHeight / 2 });
  const zoom = (factor: number, around: Point = middle()): void => {
    const before = { scale, x: frame.scrollLeft + around.x, y: frame.scrollTop + around.y };
    resize(scale * factor);
    frame.scrollTo((before.x * scale) / before.scale - around.x, (before.y * scale) / before.scale - around.y);
  };
  const fitting = (): number => {
    const tallest = Number.parseFloat(getComputedStyle(frame).maxHeight);
    return Math.min(1, frame.offsetWidth / width, tallest / height);
  };

  // The frame has no size until it is in the page.
  const observer = new ResizeObserver(() => {
    if (frame.clientWidth === 0) return;
    observer.disconnect();
    resize(Math.max(fitting(), SCALE.readable));
    frame.scrollTo((focus.x + MARGIN) * scale - middle().x, (focus.y + MARGIN) * scale - middle().y);
  });
  observer.observe(frame);
  dragToScroll(frame);
  frame.addEventListener("wheel", (event) => {
    // A pinch on a touchpad arrives with Ctrl too.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = frame.getBoundingClientRect();
    zoom(Math.exp(-event.deltaY / 300), { x: event.clientX - left, y: event.clientY - top });
  });
  return { zoom, fit: () => resize(fitting()) };
}
