import { isMicrobatch } from "../../run/materializations/microbatch.ts";
import { sqlName } from "../../run/warehouse.ts";
import { declaredKeys } from "../keys.ts";
import { describeTable } from "../rows/tables.ts";
import { goesBy, planArrivals, type Runs } from "./arrival-plan.ts";
import type { Arrival } from "./arrivals.ts";
import { tablesRead } from "./catch-up.ts";
import { DAY } from "./clock.ts";
import { type Accumulation, findHistory, firstLost } from "./history.ts";
import { type Change, describeLag, fallsBehind, type Response, respond } from "./keep-up.ts";
import { describeChange } from "./messages.ts";
import { isSound, type Rehearsal } from "./rehearsal.ts";
import { definitionOf, planRevisions, rewriting, type SharedInput } from "./revision-plan.ts";
import { isTime } from "./times.ts";

/** What the base's later runs did, which the head's must do too. A base that is rebuilt has no responses. */
export interface Standard {
  readonly responses: ReadonlyMap<Change, Response | undefined>;
  readonly history: readonly Accumulation[];
  /** For an input, by id, the time that the head's later runs go by. */
  readonly watermarks?: ReadonlyMap<string, string | undefined>;
}

const hasEffect = ({ closed, added }: Response): boolean => closed > 0 || added !== 0;

async function sharedInputs(rehearsal: Rehearsal): Promise<SharedInput[]> {
  const { database, runner, model } = rehearsal;
  const inputs: SharedInput[] = [];
  for (const node of tablesRead(rehearsal)) {
    const { columns } = await database.withConnection((connection) =>
      describeTable(connection, sqlName(node.relation)),
    );
    const declared = [node, model].flatMap((owner) => declaredKeys(runner.compiler.project, owner).flat());
    const keys = columns.map(({ name }) => name).filter((name) => name === "id" || declared.includes(name));
    inputs.push({ node, columns, keys });
  }
  return inputs;
}

/** The base's response, if it shows something that the head must do too. */
async function takenIn(base: Rehearsal, arrival: Arrival, moment: Date): Promise<[Change, Response] | undefined> {
  // A filter on fixed dates lets no row of the present through.
  for (const recentBy of arrival.kind === "late" ? [arrival.time, undefined] : [undefined]) {
    const change = { ...arrival, recentBy };
    const response = await respond(base, change, moment);
    if (!response) continue;
    // Only a model that drops repeats, or folds them into its rows, is known to expect them.
    const isTaken = arrival.kind === "late" ? hasEffect(response) : isSound(response) && response.added === 0;
    return isTaken ? [change, response] : undefined;
  }
  return undefined;
}

/** `head` has the head's runs, if those are incremental and over the same table. */
export async function standardOf(base: Rehearsal, head: Runs | undefined, moment: Date): Promise<Standard> {
  const { model } = base;
  const inputs = await sharedInputs(base);
  const responses = new Map<Change, Response>();
  const hasFilter = model.kind === "model" && !isMicrobatch(model);
  if (head) {
    const definitions = { base: definitionOf(model, (await base.overOwnTable())?.outcome.sql ?? ""), head: head.later };
    for (const revision of inputs.flatMap((input) => planRevisions(model, input, definitions))) {
      const response = await respond(base, revision, moment);
      if (response && hasEffect(response)) responses.set(revision, response);
    }
    const runs = { base: { first: base.runner.outcomes.get(model.id)?.sql ?? "", later: definitions.base }, head };
    // A snapshot has no filter, and a microbatch's lookback is a setting.
    for (const input of hasFilter ? inputs : [])
      for (const arrival of await planArrivals(base, input, runs)) {
        const taken = await takenIn(base, arrival, moment);
        if (taken) responses.set(...taken);
      }
  }
  const watermarkOf = ({ columns }: SharedInput): string | undefined =>
    columns.find((column) => head && isTime(column) && goesBy(head, column))?.name;
  const watermarks = new Map(inputs.map((input) => [input.node.id, watermarkOf(input)]));
  return { responses, watermarks, history: hasFilter ? await findHistory(base, inputs, moment) : [] };
}

/** A table followed every change. The model that replaces it is held to that where it stores an input's time of change. */
export async function standardOfTable(head: Rehearsal): Promise<Standard> {
  const { columns } = await head.database.withConnection((connection) =>
    describeTable(connection, sqlName(head.model.relation)),
  );
  const revisions = (await sharedInputs(head)).flatMap((input) => {
    const stored = input.columns.filter((column) => columns.some(({ name }) => name === column.name));
    return rewriting(head.model, { ...input, columns: stored }) ? (rewriting(head.model, input) ?? []) : [];
  });
  return { responses: new Map(revisions.map((revision) => [revision, undefined])), history: [] };
}

export async function firstRegression(
  head: Rehearsal,
  standard: Standard,
  moment: Date,
  showsValues: boolean,
): Promise<string | undefined> {
  const lost = await firstLost(head, standard.history);
  if (lost)
    return `The base's table keeps ${lost.holds}, which no rebuild gives back. The head's runs no longer keep them.`;
  for (const [change, ofBase] of standard.responses) {
    const response = await respond(head, change, moment);
    if (!response || !fallsBehind(head, response, ofBase)) continue;
    // A model that loads only finished days follows a day later.
    const dayLater =
      change.kind === "late" ? undefined : await respond(head, change, new Date(moment.getTime() - DAY * 1000));
    if (dayLater && !fallsBehind(head, dayLater, ofBase)) continue;
    // A window such as `current_date - 3` misses a change to test rows only because they are old.
    const recentBy = change.recentBy === undefined ? standard.watermarks?.get(change.input.id) : undefined;
    const recent = recentBy === undefined ? undefined : await respond(head, { ...change, recentBy }, moment);
    if (recent && !fallsBehind(head, recent, ofBase)) continue;
    return `After ${describeChange(change)}, ${describeLag(response, ofBase, showsValues)}`;
  }
  return undefined;
}
