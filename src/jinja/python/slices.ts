import { spendItems } from "../limits.ts";
import { PyObject, TemplateError, type Value } from "../values.ts";
import { asIndex, wrongType } from "./arguments.ts";
import { codePoints, sliceText } from "./characters.ts";
import { isMapping } from "./dict.ts";
import { likeText } from "./markup.ts";
import { plain, toList } from "./protocol.ts";
import { countSteps, Range } from "./range.ts";
import { Tuple } from "./tuple.ts";
import { CapturingUndefined, Undefined } from "./undefined.ts";

type Bounds = readonly [start: number, stop: number, step: number];

/** Python's `slice.indices`. */
export function sliceBounds(length: number, start: Value, stop: Value, stride: Value = null): Bounds {
  const step = stride === null ? 1 : asIndex(stride);
  if (step === 0) throw new TemplateError("The step of a slice cannot be zero.");
  const lowest = step < 0 ? -1 : 0;
  const highest = length + lowest;
  const clamp = (bound: Value, missing: number): number => {
    if (bound === null) return missing;
    const index = asIndex(bound);
    return Math.min(highest, Math.max(lowest, index < 0 ? index + length : index));
  };
  return [clamp(start, step < 0 ? highest : lowest), clamp(stop, step < 0 ? lowest : highest), step];
}

function pick<T>(items: ArrayLike<T>, [start, stop, step]: Bounds): T[] {
  const length = countSteps(start, stop, step);
  spendItems(length);
  return Array.from({ length }, (_, index) => items[start + index * step] as T);
}

/** Python's `target[start:stop:step]`. A slice of any sequence that is not built in is a tuple. */
export function slice(target: Value, start: Value, stop: Value, step: Value): Value {
  const subject = plain(target);
  if (Array.isArray(subject)) return pick(subject, sliceBounds(subject.length, start, stop, step));
  if (typeof subject === "string") {
    const characters = codePoints(subject);
    const bounds = sliceBounds(characters.length, start, stop, step);
    const text = bounds[2] === 1 ? sliceText(subject, bounds[0], bounds[1]) : pick(characters, bounds).join("");
    return likeText(target, text);
  }
  if (subject instanceof CapturingUndefined) return subject;
  if (subject instanceof Range) {
    const [from, to, by] = sliceBounds(subject.size(), start, stop, step);
    return new Range(subject.start + from * subject.step, subject.start + to * subject.step, by * subject.step);
  }
  const isSequence = subject instanceof PyObject && subject.size && subject.item && !isMapping(subject);
  if (!isSequence || target instanceof Undefined) throw wrongType("a list or a string to slice", target, "Add | list.");
  const items = toList(target);
  return new Tuple(pick(items, sliceBounds(items.length, start, stop, step)));
}
