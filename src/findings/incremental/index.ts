import { configText } from "../../project/config.ts";
import type { Node } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import { isMicrobatch } from "../../run/materializations/microbatch.ts";
import type { Outcome } from "../../run/outcome.ts";
import { sqlName } from "../../run/warehouse.ts";
import { type CompareContext, counterpartOf, isEdited } from "../context.ts";
import type { Origin } from "../outputs/origins.ts";
import { blameShortfalls } from "./blame.ts";
import { findShortfalls, type Shortfall } from "./catch-up.ts";
import { type Deployment, deployModel, deploySnapshot } from "./deployment.ts";
import { driftMeter } from "./drift.ts";
import { findRegressions } from "./regressions.ts";
import { type Incremental, Rehearsal, runsIncrementally } from "./rehearsal.ts";

export interface Rehearsals {
  readonly findings: readonly Finding[];
  /** The models whose run over a copy of their own table failed, with how it did. */
  readonly failing: ReadonlyMap<Incremental, Outcome>;
}

/** The base's table, if the model's first run after the merge finds it. dbt replaces a view. */
function tableFound(context: CompareContext, model: Incremental): string | undefined {
  const before = counterpartOf(context, model);
  if (before?.kind !== model.kind || sqlName(before.relation) !== sqlName(model.relation)) return undefined;
  const isTable = ["table", "incremental", "snapshot"].includes(configText(before, "materialized") ?? "");
  return isTable ? context.base?.tableOf(before.id) : undefined;
}

async function blame(context: CompareContext, shortfalls: ReadonlyMap<Incremental, Shortfall[]>): Promise<Finding[]> {
  const { base, showsValues } = context;
  const onBase = new Map<Incremental, Rehearsal>();
  for (const model of shortfalls.keys()) {
    const before = counterpartOf(context, model);
    if (runsIncrementally(before) && base?.tableOf(before.id))
      onBase.set(model, new Rehearsal(base.runner, before, driftMeter(context, base.runner)));
  }
  const work = async (): Promise<Finding[]> => {
    const findings: Finding[] = [];
    for (const [model, own] of shortfalls)
      findings.push(...(await blameShortfalls(model, own, onBase.get(model), showsValues)));
    return findings;
  };
  return base && onBase.size > 0 ? base.inPlace(work) : work();
}

/**
 * A first build never takes the `is_incremental()` branch, so this does what production will. One model runs at a
 * time, as stand-ins take the names of its inputs and readers.
 */
export async function rehearseIncrementals(
  context: CompareContext,
  built: readonly Node[],
  originOf: (id: string) => Origin | undefined,
  /** Whether a node is proven to do what the base's does, which spares comparing their later runs. */
  isUnaltered: (id: string) => boolean,
): Promise<Rehearsals> {
  const { head, showsValues } = context;
  const driftOf = driftMeter(context, head);
  const findings: Finding[] = [];
  const failing = new Map<Incremental, Outcome>();
  const shortfalls = new Map<Incremental, Shortfall[]>();
  const nodes = built.filter((node) => node.kind === "model" || node.kind === "snapshot");
  const secondRuns = new Map<Incremental, string>();
  for (const model of nodes.filter(runsIncrementally)) {
    const rehearsal = new Rehearsal(head, model, driftOf);
    const again = await rehearsal.overOwnTable();
    if (!again) continue;
    if (again.outcome.status !== "success") {
      failing.set(model, again.outcome);
      continue;
    }
    secondRuns.set(model, again.outcome.sql ?? "");
    // A snapshot has no filter, and microbatches leave old rows out by design.
    const hasEditedFilter = model.kind === "model" && !isMicrobatch(model) && isEdited(context, model);
    let found: Shortfall[] = [];
    if (again.drift) found = [{ start: { kind: "own-table" }, rehearsed: again, isFault: true }];
    else if (hasEditedFilter) found = await findShortfalls(rehearsal, again.outcome.sql ?? "");
    if (found.length > 0) shortfalls.set(model, found);

    const [baseTable, origin] = [tableFound(context, model), originOf(model.id)];
    if (baseTable === undefined) continue;
    const cause = origin && (origin.isData ? "data" : "code");
    const deployment: Deployment = { baseTable, cause, driftsAnyway: again.drift !== undefined, showsValues };
    const deploy = model.kind === "snapshot" ? deploySnapshot : deployModel;
    findings.push(...(await deploy(rehearsal, deployment, driftOf)));
  }
  findings.push(...(await blame(context, shortfalls)));
  // One warning says that a model's later runs go wrong.
  const warned = new Set(findings.filter(({ level }) => level === "warn").map(({ node }) => node));
  const unwarned = nodes.filter(({ id }) => !warned.has(id));
  return { findings: [...findings, ...(await findRegressions(context, unwarned, secondRuns, isUnaltered))], failing };
}
