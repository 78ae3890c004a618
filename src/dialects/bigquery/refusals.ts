import { wordSet } from "../../sql/warehouse/tokens.ts";
import {
  distinctOrder,
  orderedDistinctWindow,
  rangeOfDays,
  repeatedAlias,
  repeatedCte,
  strictRefusals,
} from "../common/refusals.ts";
import { RANKS } from "../common/windows.ts";
import type { Refusal } from "../dialect.ts";

const SKIPS_NULLS = wordSet(
  "array_agg approx_quantiles first_value last_value nth_value percentile_cont percentile_disc",
);

const ofCall: Refusal = (node, { columnOf }) => {
  if (node.kind !== "call" || node.schema) return undefined;
  const { name, args, over } = node;
  if (node.ignoreNulls !== undefined && !SKIPS_NULLS.has(name)) return `takes no \`ignore nulls\` in \`${name}\`.`;
  if (!over) return undefined;
  if (over.frame && (RANKS.includes(name) || name === "row_number")) return `takes no frame for \`${name}\`.`;
  const offsets = [over.frame?.start.offset, over.frame?.end.offset, RANKS.includes(name) ? args[1] : undefined];
  return (
    offsets.some((offset) => offset && columnOf(offset)?.source.kind === "read") &&
    "needs a constant as a window's offset."
  );
};

const ofSelect: Refusal = (node) =>
  node.kind === "select" &&
  node.where &&
  node.from.length === 0 &&
  "has no `where` without `from`. Add `from unnest([1])`.";

// dbt reads `float` in YAML as FLOAT64, and casts literals to it.
const ofCast: Refusal = (node) =>
  node.kind === "cast" && node.type.name === "float" && node.operand.kind !== "literal" && "has no FLOAT. Use FLOAT64.";

export const refusals = [
  ...strictRefusals,
  rangeOfDays,
  repeatedCte,
  repeatedAlias,
  distinctOrder,
  orderedDistinctWindow,
  ofCall,
  ofSelect,
  ofCast,
];
