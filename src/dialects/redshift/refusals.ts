// Redshift parted from Postgres at version 8, and lacks much that Postgres has gained since.
import type { Call } from "../../sql/tree.ts";
import { isQuery, nodesIn } from "../../sql/walk.ts";
import { wordSet } from "../../sql/warehouse/tokens.ts";
import { refusals as common, distinctWindow, repeatedCte } from "../common/refusals.ts";
import type { Refusal } from "../dialect.ts";
import { kindOf } from "../types.ts";

const FRAMED = wordSet(
  "avg count sum min max stddev stddev_samp stddev_pop variance var_samp var_pop first_value last_value nth_value",
);
const SORTING = wordSet("listagg median percentile_cont percentile_disc");
/** A project cannot define an aggregate, so none of these is its own. */
const MISSING_AGGREGATES = wordSet(
  `string_agg array_agg every corr covar_pop covar_samp regr_avgx regr_avgy regr_count regr_intercept regr_r2 regr_slope
  regr_sxx regr_sxy regr_syy`,
);

const ofCall: Refusal = (node, { typeOf }) => {
  if (node.kind !== "call" || node.schema) return undefined;
  const { name, args, over } = node;
  if (MISSING_AGGREGATES.has(name)) return `has no \`${name}\`.`;
  if (["min", "max", "sum", "avg"].includes(name) && args.some((arg) => typeOf(arg) === "bool"))
    return `has no \`${name}\` of a boolean. Cast it to an integer, or use \`bool_or\` or \`bool_and\`.`;
  if (!over) return undefined;
  if (over.frame && over.frame.unit !== "rows") return `has no \`${over.frame.unit}\` frame. Use \`rows\`.`;
  if (FRAMED.has(name) && over.orderBy.length > 0 && !over.frame)
    return `needs a frame for \`${name}\` over a window with \`order by\`, such as \`rows unbounded preceding\`.`;
  return (name === "lag" || name === "lead") && args.length > 2 && `takes no default in \`${name}\`. Use \`coalesce\`.`;
};

const ofCast: Refusal = (node, { typeOf }) => {
  // A unit test casts its literals to the column's type, which may be only inferred.
  if (node.kind !== "cast" || node.operand.kind === "literal") return undefined;
  const kinds = `${kindOf(typeOf(node.operand))} ${kindOf(typeOf(node))}`;
  return kinds === "decimal bool" && "cannot cast a numeric to a boolean. Compare it with 0.";
};

const valuesInFrom: Refusal = (node) =>
  node.kind === "derived" &&
  node.query.kind === "values" &&
  node.query.at !== undefined &&
  "has no `values` in `from`. Use `union all`.";

/** The columns that an aggregate sorts by. One order has many spellings, so only these are compared. */
function sortedColumns({ name, args, orderBy = [] }: Call): string {
  const keys = name === "median" ? args : orderBy.map(({ expression }) => expression);
  return keys.flatMap((key) => nodesIn(key).flatMap((node) => (node.kind === "column" ? node.name : []))).join();
}

const ofSeveralOrders: Refusal = (node) => {
  if (node.kind !== "select") return undefined;
  const orders = nodesIn(node, (own) => !isQuery(own)).flatMap((own) =>
    own.kind === "call" && SORTING.has(own.name) && !own.over ? sortedColumns(own) || [] : [],
  );
  return new Set(orders).size > 1 && "needs one order for all of a query's `listagg`, `median` and percentiles.";
};

export const refusals = [...common, repeatedCte, ofCall, ofCast, valuesInFrom, ofSeveralOrders, distinctWindow];
