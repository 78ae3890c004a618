import type { Finding } from "../../report/model.ts";
import { rehearseFrom, type Shortfall } from "./catch-up.ts";
import { describeResult, describeStart, driftFinding } from "./messages.ts";
import { type Incremental, isSound, type Rehearsal, type Rehearsed } from "./rehearsal.ts";

const sizeOf = ({ outcome, drift }: Rehearsed): number =>
  outcome.status === "success" ? (drift?.size ?? 0) : Infinity;

/** The one finding for a model's shortfalls. `before` rehearses the base's model, if that is incremental too. */
export async function blameShortfalls(
  model: Incremental,
  shortfalls: readonly Shortfall[],
  before: Rehearsal | undefined,
  showsValues: boolean,
): Promise<Finding[]> {
  const finding = ({ start, rehearsed }: Shortfall, warns: boolean, more = ""): Finding[] => [
    driftFinding(model, warns, `After ${describeStart(start)}, ${describeResult(rehearsed, showsValues)}${more}`),
  ];
  let isOld = false;
  if (before) {
    for (const shortfall of shortfalls) {
      const earlier = await rehearseFrom(before, shortfall.start);
      if (typeof earlier !== "object") continue;
      if (isSound(earlier) || sizeOf(earlier) < sizeOf(shortfall.rehearsed)) return finding(shortfall, true);
      isOld ||= shortfall.isFault;
    }
  }
  const fault = shortfalls.find(({ isFault }) => isFault);
  return fault ? finding(fault, !isOld, isOld ? " The base's does so too." : "") : [];
}
