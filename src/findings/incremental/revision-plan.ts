import { repr } from "../../jinja/index.ts";
import { configText } from "../../project/config.ts";
import type { RelationNode } from "../../project/nodes.ts";
import { isMicrobatch } from "../../run/materializations/microbatch.ts";
import type { Column } from "../rows/tables.ts";
import { mentions } from "./arrival-orders.ts";
import type { Incremental } from "./rehearsal.ts";
import type { Revision } from "./revisions.ts";
import { isTime, isTimeOfChange } from "./times.ts";

/** Each costs two builds a side. The rest change together. */
const MOST_SINGLE_COLUMNS = 24;
const TIME_OF_LOAD = /(?<!up|down)load|sync|ingest|extract/i;
const TIME_OF_CREATION = /creat|insert/i;

/** An input that both sides read. */
export interface SharedInput {
  readonly node: RelationNode;
  readonly columns: readonly Column[];
  /** The columns that tell which row is which. */
  readonly keys: readonly string[];
}

/** All that decides what a later run does. `sql` is that of a second run. */
export function definitionOf(model: Incremental, sql: string): string {
  return `${sql}\n${repr(model.config)}`;
}

const namesOf = (columns: readonly Column[]): string[] => columns.map(({ name }) => name);

/** The times that a row's change would set. Only their names tell, as no run shows which time moves in production. */
export function stampsOf(model: Incremental, { node, columns }: SharedInput): string[] {
  const times = columns.filter(isTime);
  const named = times.filter((column) => isTimeOfChange(column) || TIME_OF_LOAD.test(column.name));
  if (isMicrobatch(model))
    return [...namesOf(named), ...namesOf(times).filter((name) => name === configText(node, "event_time"))];
  const goesByTime = model.kind === "snapshot" && configText(model, "updated_at") !== undefined;
  return namesOf(goesByTime && named.length === 0 ? times : named);
}

/** Rows are written again with the same values, if a time of change shows that this input's are. */
export function rewriting(model: Incremental, input: SharedInput): Revision | undefined {
  if (!input.columns.some((column) => isTime(column) && isTimeOfChange(column))) return undefined;
  return { input: input.node, changed: [], deletes: false, stamps: stampsOf(model, input), sparedBy: [] };
}

export function deletion({ node }: SharedInput): Revision {
  return { input: node, changed: [], deletes: true, stamps: [], sparedBy: [] };
}

/**
 * Changes to every column, and a deletion. One column that a run watches would hide another that it no longer does,
 * so those that the edit names less often change alone, and those that it names more often apart from the rest.
 */
export function planRevisions(
  model: Incremental,
  input: SharedInput,
  definitions: { readonly base: string; readonly head: string },
): Revision[] {
  const shift = (name: string): number =>
    Math.sign(mentions(definitions.head, name) - mentions(definitions.base, name));
  // Rows that never change have a time of load too, so an edit may give that up for their key.
  const surelyChanges = model.kind === "snapshot" || rewriting(model, input) !== undefined;
  const stamps = stampsOf(model, input).filter((name) => surelyChanges || shift(name) >= 0);
  // `>= max(...)` loads the last rows again to catch ties, and not to follow their changes.
  const sparesLatest = model.kind === "model" && stamps.length === 0;
  const sparedBy = sparesLatest ? [...namesOf(input.columns.filter(isTime)), ...input.keys] : [];
  const mutable = input.columns.filter(
    (column) =>
      ![...stamps, ...sparedBy, ...input.keys].includes(column.name) &&
      !(isTime(column) && TIME_OF_CREATION.test(column.name)),
  );
  const named = (sign: number): string[] => namesOf(mutable).filter((name) => shift(name) === sign);
  const less = named(-1);
  const singles = less.slice(0, MOST_SINGLE_COLUMNS).map((name) => [name]);
  const groups = [...singles, less.slice(MOST_SINGLE_COLUMNS), named(1), named(0)].filter(({ length }) => length > 0);
  // Other values may take every row out of the model, so that none is left to be updated.
  if (model.kind === "model" && stamps.length > 0) groups.push([]);
  return [
    ...groups.map((changed) => ({ input: input.node, changed, deletes: false, stamps, sparedBy })),
    // A model learns of a deletion from the rows beside it, as when an order's remaining lines are written again.
    { ...deletion(input), stamps: model.kind === "model" ? stamps : [], sparedBy },
  ];
}
