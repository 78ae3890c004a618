import { isEphemeral, type Node } from "../../project/nodes.ts";
import { sqlName } from "../../run/warehouse.ts";
import type { Draft } from "../draft.ts";
import type { Kind } from "../kinds.ts";
import { type Field, kindOf, peersOf, WEIGHT } from "../table.ts";
import { draftSql, type Insight } from "./survey.ts";

const MOST_TRIALS = 60;
const ALTERNATIVES: readonly Kind[] = ["numeric", "integer", "timestamp", "date", "text", "boolean", "jsonb"];
const TYPE_ERRORS = ["42883", "42804", "42846", "42725", "42P18", "22P02", "22007"];

/** An error that Postgres raised with no rows in any table. */
export interface Refusal {
  readonly code: string;
  readonly message: string;
  readonly at: number | undefined;
  /** The columns whose inferred types may be the cause. */
  readonly suspects: readonly Field[];
}

export interface Trial {
  readonly draft: Draft;
  /** Each after its parents. */
  readonly nodes: readonly Node[];
  readonly insights: ReadonlyMap<string, Insight>;
  readonly changed: ReadonlySet<string>;
}

function refusalsOf({ draft, insights }: Trial, nodes: readonly Node[]): Promise<Map<string, Refusal>> {
  return draft.during(async () => {
    const refusals = new Map<string, Refusal>();
    for (const node of nodes) {
      const { compiled, reading } = insights.get(node.id) ?? {};
      if (!compiled || !reading || !("relation" in node)) continue;
      const name = node.kind === "test" || isEphemeral(node) ? undefined : sqlName(node.relation);
      const refused = await draft.view(name, draftSql(node, compiled));
      if (!refused) continue;
      const { at, error } = refused;
      const [, missing, types] = /^function (?:\w+\.)?(\w+)\((.*)\)/.exec(error.message) ?? [];
      const count = types ? types.split(",").length : 0;
      const isOfType =
        TYPE_ERRORS.includes(error.fields.code) && (missing === undefined || (await draft.hasFunction(missing, count)));
      const involved = isOfType ? (reading.suspects.get(at ?? -1) ?? reading.fields) : [];
      const suspects = [...new Set(involved)].filter(({ isInferred }) => isInferred);
      refusals.set(node.id, { code: error.fields.code, message: error.message, at, suspects });
    }
    return refusals;
  });
}

const isNeededOnBase = (field: Field): boolean =>
  peersOf(field).some(({ votes }) => [...votes.values()].some((weight) => weight >= WEIGHT.neededOnBase));

function retype(field: Field, kind: Kind | undefined): void {
  for (const peer of peersOf(field)) peer.correctedKind = kind;
}

/** Lets Postgres judge the inferred types, and tries others where it refuses one. Gives the refusals that remain. */
export async function correctTypes(trial: Trial): Promise<Map<string, Refusal>> {
  let refusals = await refusalsOf(trial, trial.nodes);
  let trials = 0;

  async function mend(id: string, field: Field): Promise<boolean> {
    const [current, corrected] = [kindOf(field), field.correctedKind];
    for (const kind of ALTERNATIVES.filter((other) => other !== current)) {
      if (trials++ >= MOST_TRIALS) break;
      retype(field, kind);
      const upToIt = trial.nodes.slice(0, trial.nodes.findIndex((node) => node.id === id) + 1);
      const isNoWorse = (found: ReadonlyMap<string, Refusal>): boolean =>
        [...found.keys()].every((other) => refusals.has(other));
      const early = await refusalsOf(trial, upToIt);
      const left = early.get(id);
      if (!isNoWorse(early) || left?.suspects.includes(field) || (left && left.at === refusals.get(id)?.at)) continue;
      const all = await refusalsOf(trial, trial.nodes);
      if (!isNoWorse(all)) continue;
      refusals = all;
      return true;
    }
    retype(field, corrected);
    return false;
  }

  for (const { id } of trial.nodes) {
    const tried = new Set<Field>();
    const next = (): Field | undefined =>
      refusals
        .get(id)
        ?.suspects.find((field) => !tried.has(field) && !(trial.changed.has(id) && isNeededOnBase(field)));
    for (let field = next(); field; field = next()) {
      tried.add(field);
      await mend(id, field);
    }
  }
  return refusals;
}
