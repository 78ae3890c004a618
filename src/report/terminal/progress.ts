import { clip, number } from "../../words.ts";
import { describeCounts, type Outcome, outcomeOf } from "../counts.ts";
import type { Progress } from "../model.ts";
import { duration, flatten, printableLines } from "../text.ts";
import { colorsFor, isInteractive, type Output } from "./colors.ts";

export interface ProgressView {
  /** Needs no `this`, so it can be passed on as a callback. */
  readonly update: (progress: Progress) => void;
  /** Clears the status line. Call it before printing anything else. */
  readonly close: () => void;
}

const REDRAW_MS = 100;
const PLAIN_LINE_MS = 10_000;
const CLEAR_LINE = "\r\u001b[2K";

/** One line that is redrawn on a terminal; elsewhere a line for each stage, and one every ten seconds. */
export function createProgressView(output: Output, { quiet = false }: { quiet?: boolean } = {}): ProgressView {
  if (quiet) return { update: () => {}, close: () => {} };
  const live = isInteractive(output);
  const colors = colorsFor(output);
  const started = Date.now();
  const trouble: Record<Outcome, number> = { failed: 0, warned: 0, unsupported: 0, skipped: 0, vacuous: 0, passed: 0 };
  let stage = "";
  let done = 0;
  let total = 0;
  let closed = false;

  const draw = (): void => {
    const share = total > 0 ? [`${number(done)}/${number(total)}`] : [];
    const status = [stage, ...share, ...describeCounts(trouble), duration((Date.now() - started) / 1000)];
    const line = status.filter(Boolean).join(" · ");
    // A line that wraps cannot be cleared.
    output.write(live ? CLEAR_LINE + colors.dim(clip(line, (output.columns || 80) - 1)) : `${line}\n`);
  };
  const timer = setInterval(draw, live ? REDRAW_MS : PLAIN_LINE_MS).unref();

  const update = (progress: Progress): void => {
    if (closed) return;
    switch (progress.kind) {
      case "stage":
        stage = flatten(progress.text);
        if (live) draw();
        else output.write(`${stage}\n`);
        break;
      case "planned":
        total += progress.total;
        break;
      case "result": {
        done++;
        const outcome = outcomeOf(progress.result);
        if (outcome === "failed" || outcome === "warned") trouble[outcome]++;
        break;
      }
      case "log":
        output.write(`${live ? CLEAR_LINE : ""}${printableLines(progress.text).join("\n")}\n`);
    }
  };
  const close = (): void => {
    clearInterval(timer);
    if (live && !closed) output.write(CLEAR_LINE);
    closed = true;
  };
  return { update, close };
}
