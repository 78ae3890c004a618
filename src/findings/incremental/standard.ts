import { isMicrobatch } from "../../run/materializations/microbatch.ts";
import { sqlName } from "../../run/warehouse.ts";
import { declaredKeys } from "../keys.ts";
import { describeTable } from "../rows/tables.ts";
import { tablesRead } from "./catch-up.ts";
import { DAY } from "./clock.ts";
import { type Accumulation, findHistory, firstLost } from "./history.ts";
import { describeLag, fallsBehind, type Response, respond } from "./keep-up.ts";
import { describeRevision } from "./messages.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { definitionOf, planRevisions, rewriting, type SharedInput } from "./revision-plan.ts";
import type { Revision } from "./revisions.ts";

/** What the base's later runs did, which the head's must do too. A base that is rebuilt has no responses. */
export interface Standard {
  readonly responses: ReadonlyMap<Revision, Response | undefined>;
  readonly history: readonly Accumulation[];
}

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

/** `definition` is the head's, if that runs incrementally over the same table. */
export async function standardOf(base: Rehearsal, definition: string | undefined, moment: Date): Promise<Standard> {
  const { model } = base;
  const inputs = await sharedInputs(base);
  const responses = new Map<Revision, Response>();
  if (definition !== undefined) {
    const definitions = { base: definitionOf(model, (await base.overOwnTable())?.outcome.sql ?? ""), head: definition };
    for (const revision of inputs.flatMap((input) => planRevisions(model, input, definitions))) {
      const response = await respond(base, revision, moment);
      if (response && (response.closed > 0 || response.added !== 0)) responses.set(revision, response);
    }
  }
  const mayGather = model.kind === "model" && !isMicrobatch(model);
  return { responses, history: mayGather ? await findHistory(base, inputs, moment) : [] };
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
  for (const [revision, ofBase] of standard.responses) {
    const response = await respond(head, revision, moment);
    if (!response || !fallsBehind(head, response, ofBase)) continue;
    // A model that loads only finished days follows a day later.
    const dayLater = await respond(head, revision, new Date(moment.getTime() - DAY * 1000));
    if (dayLater && !fallsBehind(head, dayLater, ofBase)) continue;
    return `After ${describeRevision(revision)}, ${describeLag(response, ofBase, showsValues)}`;
  }
  return undefined;
}
