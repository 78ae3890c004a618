import { wordSet } from "../../sql/warehouse/tokens.ts";
import {
  distinctOrder,
  foreignTypes,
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

const ofCast = foreignTypes({
  float64: "float, float8, double, double precision, real",
  string: "varchar, text, char, nvarchar",
  numeric: "number",
  datetime: "timestamp_ntz",
  timestamp: "timestamptz, timestamp_tz, timestamp_ltz",
  json: "variant, jsonb",
});

/** A team's own function is named with its dataset, or else made in the same script. */
export const lacks = {
  ...{ "%": "mod", "~~*": "lower(…) like", "similar to": "regexp_contains", regexp_like: "regexp_contains" },
  ...{ iff: "if", nvl: "ifnull", isnull: "ifnull", len: "length", position: "strpos", charindex: "strpos" },
  ...{ dateadd: "date_add", datediff: "date_diff", date_part: "extract", year: "extract", month: "extract" },
  ...{ to_char: "format_date", to_date: "parse_date", to_timestamp: "parse_timestamp", split_part: "split" },
  ...{ now: "current_timestamp", getdate: "current_timestamp", listagg: "string_agg", count_if: "countif" },
};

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
