import { displayName, type RelationNode } from "../../project/nodes.ts";
import type { Finding } from "../../report/model.ts";
import type { Outcome } from "../../run/outcome.ts";
import { sqlName } from "../../run/warehouse.ts";
import { quoted } from "../phrases.ts";
import type { Start } from "./catch-up.ts";
import type { Change } from "./keep-up.ts";
import type { Incremental, Rehearsed } from "./rehearsal.ts";

export function driftFinding(
  { id, location }: Incremental,
  warns: boolean,
  message: string,
  needs?: Finding["needs"],
): Finding {
  return { kind: "incremental-drift", node: id, level: warns ? "warn" : "info", message, location, needs };
}

/** Postgres's words may hold the value that it refused. */
export function whyItFails({ sqlState, message }: Outcome, showsValues: boolean): string | undefined {
  return showsValues || sqlState === undefined ? message : `Postgres gives the error ${sqlState}.`;
}

/** The end of a sentence on what a run did. */
export function describeResult({ outcome, drift }: Rehearsed, showsValues: boolean, subject = "the table"): string {
  return drift ? `${subject} ${drift.differences.join(", and ")}.` : `it fails. ${whyItFails(outcome, showsValues)}`;
}

export function describeStart(start: Start): string {
  if (start.kind === "own-table") return "a second run on the same inputs";
  if (start.kind === "empty") return "a run over an empty table";
  const column = `\`${start.order.column.name}\``;
  const rows = {
    latest: `the rows of the latest ${column}`,
    "same-day": `the rest of a day, by ${column}`,
    tie: `a row with the same ${column} as the last one loaded`,
    late: `a row that comes late, by ${column}`,
  };
  return `a run that should add ${rows[start.kind]}`;
}

export function describeChange(change: Change): string {
  const rows = `rows of \`${displayName(change.input)}\``;
  if (change.kind === "late") return `${rows} come late, by \`${change.time}\``;
  if (change.kind === "repeated") return `${rows} are delivered again`;
  const { changed, deletes, stamps } = change;
  if (deletes) return `${rows} are deleted`;
  return `${rows} change in ${quoted(changed.length > 0 ? changed : stamps)}`;
}

/** For a node whose next run does not build on the table of `before`. */
export function historyLeft(node: Incremental, before: RelationNode, holds: string): Finding {
  const isSameName = sqlName(node.relation) === sqlName(before.relation);
  const fate = isSameName ? "The next run throws them away." : "The new relation starts without them.";
  return driftFinding(node, true, `The base's table keeps ${holds}, which no rebuild gives back. ${fate}`, "migration");
}
