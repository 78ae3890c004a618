import { getHeapStatistics } from "node:v8";
import { TemplateError } from "./values.ts";

/** What one rendering may use. Real projects stay far below each of these. */
export const LIMITS = {
  /** Operations run and items visited, macros included. */
  steps: 200_000_000,
  callDepth: 250,
  /** Of tags and brackets in a template, and of lists and dicts in a value. */
  nesting: 200,
  /** Names, literals, operators and runs of text in one template or macro. */
  tokens: 1_000_000,
  /** Characters in a string or in the output. */
  textLength: 32_000_000,
  /** Items in a list, tuple, dict or set. */
  items: 2_000_000,
  /** The same as in Jinja's sandbox. */
  rangeLength: 100_000,
  integerBits: 65_536,
} as const;

const STEPS_BETWEEN_HEAP_CHECKS = 200_000;
const USABLE_HEAP_SHARE = 0.6;
const CHARACTERS_PER_STEP = 128;

/** The account of one rendering, shared by all the macros that it calls. */
export class Budget {
  steps = 0;
  nextCheck = STEPS_BETWEEN_HEAP_CHECKS;
}

/** The rendering that is running right now. Outside of one there is no budget, and work is free. */
export const running = { budget: undefined as Budget | undefined, depth: 0, capturing: false };

export class OverLimit extends TemplateError {}

export function overLimit(what: string, limit: number, advice: string): TemplateError {
  return new OverLimit(`${what} is over the limit of ${limit.toLocaleString("en-US")}. ${advice}`);
}

export function spend(steps: number): void {
  const { budget } = running;
  if (budget === undefined) return;
  budget.steps += steps;
  if (budget.steps < budget.nextCheck) return;
  if (budget.steps > LIMITS.steps) {
    throw overLimit("The number of steps in this template", LIMITS.steps, "Shorten its loops or do the work in SQL.");
  }
  budget.nextCheck = budget.steps + STEPS_BETWEEN_HEAP_CHECKS;
  // Many values, each within its own limit, could still fill the heap.
  const heap = getHeapStatistics();
  if (heap.used_heap_size > heap.heap_size_limit * USABLE_HEAP_SHARE) {
    throw new OverLimit("This template holds too much data in memory. Build fewer or smaller strings and lists.");
  }
}

export function checkText(length: number): void {
  if (length > LIMITS.textLength) throw overLimit("The length of this text", LIMITS.textLength, "Produce less text.");
}

/** Accounts for making or reading a string of this length. */
export function spendText(length: number): void {
  if (length < CHARACTERS_PER_STEP) return;
  checkText(length);
  spend(Math.floor(length / CHARACTERS_PER_STEP));
}

/** Accounts for the worst case of a search, in which the sought text nearly matches at every place. */
export function spendSearch(text: string, sought: string): void {
  spendText(text.length);
  spend(Math.floor((Math.max(0, text.length - sought.length) * sought.length) / (2 * CHARACTERS_PER_STEP)));
}

export function checkItems(count: number): void {
  if (count > LIMITS.items) throw overLimit("The number of items", LIMITS.items, "Build a smaller collection.");
}

/** Accounts for making a collection of this size. */
export function spendItems(count: number): void {
  checkItems(count);
  spend(count);
}

let valueDepth = 0;

/** Runs one level of a walk through a value, which may be deep or hold itself. */
export function descend<T>(walk: () => T): T {
  if (valueDepth >= LIMITS.nesting) {
    throw overLimit("The nesting of this value", LIMITS.nesting, "Check that it does not contain itself.");
  }
  valueDepth++;
  try {
    return walk();
  } finally {
    valueDepth--;
  }
}
