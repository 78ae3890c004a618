import { UserError } from "../errors.ts";
import { Dict, repr, str, type Value } from "../jinja/index.ts";
import { asList, configDict } from "../project/config.ts";
import type { Node } from "../project/nodes.ts";
import { didYouMean } from "../suggest.ts";
import { narrowed, type Table } from "./rows/tables.ts";

export const SIZED_KINDS = ["row-count", "fan-out", "null-rate", "value-shift"];
const KEYS = ["threshold", "ignore_columns"];
/** On test rows a percentage means little, so any movement warns. */
const DEFAULT_PERCENT = 0;

/** What a model sets under `meta.dbt_gate`. */
export interface Settings {
  /** The share from which a movement of this kind warns. */
  thresholdOf(kind: string): number;
  /** In lower case. */
  readonly ignoredColumns: ReadonlySet<string>;
  /** The table less the columns that are not to be compared. */
  compared(table: Table): Table;
}

export const DEFAULT_SETTINGS: Settings = {
  thresholdOf: () => DEFAULT_PERCENT / 100,
  ignoredColumns: new Set(),
  compared: (table) => table,
};

function checkKeys(given: Dict, known: readonly string[], where: string, { location }: Node): void {
  const unknown = given.keys().find((key) => !known.includes(str(key)));
  if (unknown === undefined) return;
  const advice = didYouMean(str(unknown), known) || ` It takes ${known.map((key) => `\`${key}\``).join(", ")}.`;
  throw new UserError(`\`${where}\` has no setting \`${str(unknown)}\`.${advice}`, location);
}

function percentage(value: Value, { location }: Node): number {
  const text = str(value).replace(/%$/, "");
  if (text.trim() !== "" && Number(text) >= 0) return Number(text);
  throw new UserError(
    `\`meta.dbt_gate.threshold\` must be a percentage, such as 5, but it is ${repr(value)}.`,
    location,
  );
}

export function settingsOf(node: Node): Settings {
  const given = configDict(node, "meta").get("dbt_gate") ?? null;
  if (given === null) return DEFAULT_SETTINGS;
  if (!(given instanceof Dict))
    throw new UserError("`meta.dbt_gate` must be a mapping, such as `{threshold: 5}`.", node.location);
  checkKeys(given, KEYS, "meta.dbt_gate", node);
  const threshold = given.get("threshold") ?? DEFAULT_PERCENT;
  if (threshold instanceof Dict) checkKeys(threshold, SIZED_KINDS, "meta.dbt_gate.threshold", node);
  const percentOf = (kind: string): Value =>
    threshold instanceof Dict ? (threshold.get(kind) ?? DEFAULT_PERCENT) : threshold;
  const percents = new Map(SIZED_KINDS.map((kind) => [kind, percentage(percentOf(kind), node)]));
  const ignored = new Set(asList(given.get("ignore_columns")).map((name) => str(name).toLowerCase()));
  return {
    thresholdOf: (kind) => (percents.get(kind) ?? DEFAULT_PERCENT) / 100,
    ignoredColumns: ignored,
    compared: (table) => narrowed(table, (name) => !ignored.has(name.toLowerCase())),
  };
}
