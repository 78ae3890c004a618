import { noiseIn } from "../../findings/noise/sources.ts";
import { nodesIn, type SqlNode } from "../../sql/index.ts";
import { DAY } from "../magnitude.ts";
import { type Focus, isExpression } from "./edit.ts";
import { isStep, withAncestors } from "./relations.ts";
import type { Rule } from "./rules.ts";

/** What made-up dates count from, where no query reads the clock, so that a witness is the same on every day. */
const ANY_NOON = Date.UTC(2025, 5, 30, 12);
const CALENDAR_FUNCTIONS = ["date_trunc", "date_part", "extract"];
/** The part of a budget that each clock after the first gets. */
const SHARE = 0.08;

/** The time that a search tells the queries, and its part of a whole budget. */
export interface Clock {
  readonly now: number;
  readonly share: number;
}

const hasClock = (node: SqlNode): boolean => noiseIn(nodesIn(node)).has("clock");

const takesPartOfClock = (node: SqlNode): boolean =>
  node.kind === "call" &&
  CALENDAR_FUNCTIONS.includes(node.name) &&
  hasClock(node) &&
  !nodesIn(node).some(({ kind }) => kind === "column");

/** Mostly noon of the run's day. An edit that reads the clock may only show at other times, so it gets those too. */
export function clocksFor(focus: Focus, rules: readonly Rule[], startedAt: Date): Clock[] {
  const steps = [...withAncestors(focus.steps).filter(isStep), ...rules.map(({ check }) => check)];
  if (!steps.some(({ query }) => hasClock(query))) return [{ now: ANY_NOON, share: 1 }];
  const midnight = startedAt.getTime() - (startedAt.getTime() % DAY);
  const year = startedAt.getUTCFullYear();
  const edited = [...focus.nodes.values()].flat().filter(isExpression);
  // In August the month and the quarter start on other days. From November the next ones are in other years, and a calendar
  // that ends soon still has the last November.
  const days = edited.some(takesPartOfClock) ? [Date.UTC(year + 1, 7, 20), Date.UTC(year - 1, 10, 20)] : [midnight];
  // A calendar's day only ever equals the clock at midnight.
  const times = [...days.map((day) => day + DAY / 2), ...(edited.some(hasClock) ? [midnight] : [])];
  return times.map((now, place) => ({ now, share: place === 0 ? 1 - SHARE * (times.length - 1) : SHARE }));
}
