import { configText } from "../project/config.ts";
import type { Node } from "../project/nodes.ts";
import { nodeOf } from "../project/project.ts";
import type { Finding } from "../report/model.ts";
import type { Outcome } from "../run/outcome.ts";
import type { Runner } from "../run/runner.ts";
import { schedule } from "../run/scheduler.ts";
import { sqlName } from "../run/warehouse.ts";
import { counted, number } from "../words.ts";
import { counterpartOf, type Inquiry, isEdited } from "./inquiry.ts";
import { shapeMoves } from "./moves.ts";
import type { Origin } from "./outputs.ts";
import { quoted } from "./phrases.ts";
import { type Rehearsed, type Rerun, rehearse, type Start } from "./rehearsal.ts";
import { describeTable } from "./rows/tables.ts";

interface Trouble {
  readonly model: Rerun;
  readonly start: Start;
  readonly rehearsed: Rehearsed;
}

export interface Rehearsals {
  readonly findings: Finding[];
  /** The models that fail on their second run. */
  readonly failures: Map<string, Outcome>;
}

export function runsIncrementally(node: Node | undefined): node is Rerun {
  if (node?.kind === "snapshot") return true;
  return (
    node?.kind === "model" &&
    configText(node, "materialized") === "incremental" &&
    node.config.get("full_refresh") !== true
  );
}

/** How the table differs from a full build, as parts of a sentence. Columns that are left over harm nobody. */
function differences({ drift }: Rehearsed): string[] {
  if (!drift) return [];
  const shape = shapeMoves(drift.full, drift.reached).filter(({ level }) => level === "warn");
  const columns = (kind: string): string[] => shape.flatMap((move) => (move.kind === kind ? (move.column ?? []) : []));
  const [missing, retyped] = [columns("column-removed"), columns("column-retyped")];
  const { rows, delta } = drift.measurement;
  const stale =
    delta?.shifts.filter(({ changed, flipped }) => changed + flipped > 0).map(({ field }) => field.name) ?? [];
  const unlike = Math.min(delta?.gone ?? 0, delta?.come ?? 0);
  const of = `(${number(rows.after)}, where a full build has ${number(rows.before)})`;
  return [
    missing.length > 0 && `never gets ${quoted(missing)}`,
    retyped.length > 0 && `keeps the old type of ${quoted(retyped)}`,
    delta && rows.after > rows.before && `has ${counted(rows.after - rows.before, "row")} too many ${of}`,
    delta && rows.after < rows.before && `lacks ${counted(rows.before - rows.after, "row")} ${of}`,
    unlike > 0 &&
      `differs from a full build in ${counted(unlike, "row")}${stale.length > 0 ? `, in ${quoted(stale)}` : ""}`,
  ].filter((part) => typeof part === "string");
}

const isFine = (rehearsed: Rehearsed): boolean =>
  rehearsed.outcome.status === "success" && differences(rehearsed).length === 0;
const sizeOf = ({ drift }: Rehearsed): number =>
  (drift?.measurement.delta?.gone ?? 0) + (drift?.measurement.delta?.come ?? 0);

/** The column whose `max()` the incremental run asks for, and a full build does not. */
async function watermarkOf({ warehouse, outcomes }: Runner, model: Rerun, again: Outcome): Promise<string | undefined> {
  const asked = (sql = ""): string[] =>
    [...sql.matchAll(/\bmax\s*\(\s*(?:\w+\.)?"?(\w+)/gi)].map(([, name = ""]) => name.toLowerCase());
  const names = asked(again.sql);
  for (const name of asked(outcomes.get(model.id)?.sql)) if (names.includes(name)) names.splice(names.indexOf(name), 1);
  if (names.length === 0) return undefined;
  const { columns } = await warehouse.database.withConnection((connection) =>
    describeTable(connection, sqlName(model.relation)),
  );
  return columns.find(({ name }) => names.includes(name.toLowerCase()))?.name;
}

/** Runs the model again with nothing new to read, and then with its latest rows still to come. */
async function overOwnTable(inquiry: Inquiry, model: Rerun): Promise<Trouble | undefined> {
  const again = await rehearse(inquiry, inquiry.head, model, {});
  if (!again) return undefined;
  if (!isFine(again)) return { model, start: {}, rehearsed: again };
  const withoutLatest = isEdited(inquiry, model) ? await watermarkOf(inquiry.head, model, again.outcome) : undefined;
  if (withoutLatest === undefined) return undefined;
  const rehearsed = await rehearse(inquiry, inquiry.head, model, { withoutLatest });
  return rehearsed && !isFine(rehearsed) ? { model, start: { withoutLatest }, rehearsed } : undefined;
}

function drift({ id, location }: Rerun, warns: boolean, message: string): Finding {
  return { kind: "incremental-drift", node: id, level: warns ? "warn" : "info", message, location };
}

/** Postgres's words may hold the value that it refused. */
function whyItFails({ showsValues }: Inquiry, { sqlState, message }: Outcome): string | undefined {
  return showsValues || sqlState === undefined ? message : `Postgres gives the error ${sqlState}.`;
}

async function overBaseTable(
  inquiry: Inquiry,
  model: Rerun,
  origin: Origin | undefined,
  hasTrouble: boolean,
): Promise<Finding[]> {
  const before = counterpartOf(inquiry, model);
  const table = before && inquiry.base?.tableOf(before.id);
  if (before?.kind !== model.kind || table === undefined || sqlName(before.relation) !== sqlName(model.relation))
    return [];
  if (model.kind === "snapshot") {
    // Its history is meant to differ from a first build, and cannot be rebuilt.
    const { outcome } = (await rehearse(inquiry, inquiry.head, model, { table })) ?? {};
    if (outcome?.status !== "error") return [];
    const message = `The snapshot's table must be migrated first. Run over the table that the base built, it fails.`;
    return [drift(model, true, `${message} ${whyItFails(inquiry, outcome)}`)];
  }
  // dbt replaces a view. An output that has not moved makes this the same run as over the model's own table.
  if (!origin || !["table", "incremental"].includes(configText(before, "materialized") ?? "")) return [];
  const rehearsed = await rehearse(inquiry, inquiry.head, model, { table });
  if (!rehearsed || isFine(rehearsed)) return [];
  const { outcome, drift: found } = rehearsed;
  const isShapeKept = found !== undefined && shapeMoves(found.full, found.reached).length === 0;
  if (hasTrouble && isShapeKept) return [];
  const what = found
    ? `, the table ${differences(rehearsed).join(", and ")}.`
    : `, it fails. ${whyItFails(inquiry, outcome)}`;
  const message = `This change needs \`--full-refresh\` to arrive. Run over the table that the base built${what}`;
  return [drift(model, !origin.isData || !isShapeKept, message)];
}

/** The same runs of the base's models, which tell whether the trouble is new. */
async function onBase(inquiry: Inquiry, troubles: readonly Trouble[]): Promise<Map<Trouble, Rehearsed | undefined>> {
  const { base } = inquiry;
  const found = new Map<Trouble, Rehearsed | undefined>();
  const runnable = troubles.flatMap((trouble) => {
    const model = counterpartOf(inquiry, trouble.model);
    return runsIncrementally(model) && base?.tableOf(model.id) ? [{ trouble, model }] : [];
  });
  if (runnable.length === 0) return found;
  await base?.inPlace(async () => {
    for (const { trouble, model } of runnable)
      found.set(trouble, await rehearse(inquiry, base.runner, model, trouble.start));
  });
  return found;
}

function secondRunFailure(outcome: Outcome): Outcome {
  return { ...outcome, message: `It builds, but fails when it runs again over its own table. ${outcome.message}` };
}

function ownDrift({ model, start, rehearsed }: Trouble, before: Rehearsed | undefined): Finding {
  const isOld = before !== undefined && !isFine(before) && sizeOf(before) >= sizeOf(rehearsed);
  const column = start.withoutLatest;
  const run =
    column === undefined
      ? "a second run on the same inputs"
      : `a run that should add the rows of the latest \`${column}\``;
  const message = `After ${run}, the table ${differences(rehearsed).join(", and ")}.${isOld ? " The base's does so too." : ""}`;
  // Old rows may be out of a model's reach by design, so failing to catch up only warns where the base did catch up.
  return drift(model, !isOld && (column === undefined || before !== undefined), message);
}

/** A first build never takes the `is_incremental()` branch, so this does what production will. */
export async function rehearseIncrementals(
  inquiry: Inquiry,
  due: ReadonlySet<string>,
  originOf: (id: string) => Origin | undefined,
): Promise<Rehearsals> {
  const { head, base } = inquiry;
  const { project } = head.compiler;
  const findings: Finding[] = [];
  const troubles: Trouble[] = [];
  // In the graph's order, so that no model runs while a copy stands in for one that it reads.
  await schedule({
    order: project.buildGraph,
    due,
    concurrency: head.warehouse.database.concurrency,
    failFast: false,
    run: async (id) => {
      const model = nodeOf(project, id) as Rerun;
      const trouble = await overOwnTable(inquiry, model);
      if (trouble) troubles.push(trouble);
      if (trouble?.rehearsed.outcome.status !== "error")
        findings.push(...(await overBaseTable(inquiry, model, originOf(id), trouble !== undefined)));
      return false;
    },
    skip: () => {},
  });
  const earlier = await onBase(inquiry, troubles);
  const failures = new Map<string, Outcome>();
  for (const trouble of troubles) {
    const [{ id }, { outcome }, before] = [trouble.model, trouble.rehearsed, earlier.get(trouble)];
    if (outcome.status === "success") findings.push(ownDrift(trouble, before));
    else failures.set(id, secondRunFailure(outcome));
    if (outcome.status !== "success" && before?.outcome.status === "error")
      base?.runner.outcomes.set(id, secondRunFailure(before.outcome));
  }
  return { findings, failures };
}
