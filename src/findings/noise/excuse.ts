import type { Query } from "../../sql/index.ts";
import type { Measurement } from "../rows/measure.ts";
import { narrowed, type Table } from "../rows/tables.ts";
import { feeding } from "./lineage.ts";
import { Logic, withoutInnerSorts } from "./logic.ts";
import type { PinnedQuery } from "./pinned-build.ts";

/** How two outputs differ, once noise is set aside. */
export interface Denoised {
  readonly measurement: Measurement;
  /** The columns that differ only as two runs of one query may. */
  readonly excused: readonly string[];
  /** The edited columns whose difference cannot be told from noise. */
  readonly doubtful: readonly string[];
}

export interface NoisyOutputs {
  readonly before: PinnedQuery;
  readonly after: PinnedQuery;
  /** The rows to compare. */
  readonly tables: readonly [before: Table, after: Table];
  /** Whether they come from one draw. */
  readonly isPinned: boolean;
  /** Whether both queries read the same inputs, but for noise. */
  readonly hasSameInputs: boolean;
  measure(before: Table, after: Table): Promise<Measurement>;
  /** The later query's columns that differ between two draws. */
  unsteady(): Promise<readonly string[] | "rows">;
}

/** Which parts the two queries work out in the same way. The later one may sort what the earlier one left unsorted. */
function sameLogic(
  before: PinnedQuery,
  after: PinnedQuery,
  names: readonly string[],
): { rows: boolean; columns: string[] } {
  const logicOf = ({ catalog, functions }: PinnedQuery, query: Query): Logic =>
    new Logic(query, catalog, functions.hash);
  const was = logicOf(before, before.query);
  const written = logicOf(after, after.query);
  const now = written.ofRows() === was.ofRows() ? written : logicOf(after, withoutInnerSorts(after.query));
  const rows = was.ofRows() === now.ofRows();
  const columns = names.filter((name) => {
    const [one, other] = [was, now].map((logic) => (rows ? logic.ofColumn(name) : logic.ofStandalone(name)));
    return one !== undefined && one === other;
  });
  return { rows, columns };
}

/** Most functions are volatile only by default, so one must be seen to vary before it excuses anything. */
async function withoutSteadyFunctions(
  { after, unsteady }: NoisyOutputs,
  names: readonly string[],
): Promise<readonly string[]> {
  const callers = names.filter((name) => feeding(after.noise, name).includes("function"));
  const varying = callers.length > 0 ? await unsteady() : "rows";
  return varying === "rows" ? names : names.filter((name) => !callers.includes(name) || varying.includes(name));
}

/**
 * One draw removes most noise. What is left comes from a plan that takes its random numbers or tied rows in another
 * order, and is excused only in a column that noise feeds and that both queries work out in the same way.
 */
export async function denoise(outputs: NoisyOutputs): Promise<Denoised> {
  const { before, after, tables, isPinned, measure } = outputs;
  const whole = await measure(...tables);
  const plain = { measurement: whole, excused: [], doubtful: [] };
  if (!whole.delta || !outputs.hasSameInputs) return plain;
  const measureOnly = (names: readonly string[]): Promise<Measurement> =>
    measure(
      narrowed(tables[0], (name) => names.includes(name)),
      narrowed(tables[1], (name) => names.includes(name)),
    );
  const shared = whole.delta.shifts.map(({ column }) => column.name);
  const fed = shared.filter((name) => feeding(before.noise, name).length > 0);
  if (fed.length === 0) return plain;
  const same = sameLogic(before, after, fed);
  const excused = await withoutSteadyFunctions(outputs, same.columns);
  if (excused.length === 0 && isPinned) return plain;

  const others = shared.filter((name) => !excused.includes(name));
  const hasNoisyRows = before.noise.ofRows.size > 0;
  const unmoved = { rows: whole.rows };
  if (others.length === 0 && hasNoisyRows && same.rows) return { measurement: unmoved, excused, doubtful: [] };
  const measurement = await measureOnly(others);
  if (!measurement.delta) return { measurement, excused, doubtful: [] };
  const edited = others.filter((name) => fed.includes(name));
  if (edited.length === 0 || (isPinned && !same.rows)) return { ...plain, measurement };
  // Where the unedited columns agree, both sides took the same draw, and the difference is the edit's.
  if (isPinned && !(await measureOnly(excused)).delta) return hasNoisyRows ? plain : { ...plain, measurement };
  const quiet = hasNoisyRows ? unmoved : await measureOnly(others.filter((name) => !fed.includes(name)));
  return { measurement: quiet, excused, doubtful: edited };
}
