import type { Call, Rules, Value } from "../rules/rule.ts";
import { literal, unsupported } from "../rules/values.ts";
import { arrayOf, isNumber, type Type } from "../types.ts";
import { strict } from "./elements.ts";
import { stableHash } from "./hashes.ts";

/** An aggregate of all the floats at once. In `formula`, `n` is their count and `m2` to `m4` their central moments. */
function ofMoments(formula: string): string {
  const moments = [2, 3, 4].map((power) => `avg((x - mean) ^ ${power}) as m${power}`).join(", ");
  const rows = "unnest($1) x, (select avg(x) as mean from unnest($1) x) _a";
  const body = `select ${formula} from (select count(x)::float8 as n, ${moments} from ${rows}) _m where m2 > 0`;
  return `${strict("moments", "(float8[]) returns float8", body)}(@array_agg($1))`;
}

export const SKEWNESS = ofMoments("m3 / m2 ^ 1.5");
export const KURTOSIS = ofMoments("m4 / m2 ^ 2 - 3");
export const SAMPLE_SKEWNESS = ofMoments("m3 / m2 ^ 1.5 * sqrt(n * (n - 1)) / nullif(n - 2, 0)");
export const SAMPLE_KURTOSIS = ofMoments("((n + 1) * (m4 / m2 ^ 2 - 3) + 6) * (n - 1) / nullif((n - 2) * (n - 3), 0)");

/** The percentiles at each of an array's fractions. */
export function percentiles(call: Call, form: "cont" | "disc", type: Type): Value {
  if (form === "cont" && !isNumber(call.arg(0).type)) unsupported(call);
  const body = `select jsonb_agg(p order by i) from jsonb_array_elements_text($2) with ordinality _f(f, i),
    lateral (select percentile_${form}(f::float8) within group (order by x) as p from unnest($1) x) _p having count(p) > 0`;
  const found = strict("percentiles", "(anyarray, jsonb) returns jsonb", body);
  return call.value(arrayOf(type), `${found}(@array_agg($1), (@array_agg($2))[1])`, call.arg(0), call.arg(1));
}

/** The values of the rows with the highest or lowest keys, as many as the last argument says. */
export function valuesBy(direction: "asc" | "desc"): (call: Call) => Value {
  return (call) => {
    const [value, count] = [call.arg(0), literal("int", call.constant(call.args.length - 1))];
    const key = call.args.length > 2 ? call.arg(1) : value;
    const template = `to_jsonb((@array_agg($1 order by $2 ${direction} where $2 is not null))[1:$3])`;
    return call.value(call.returns, template, value, key, count);
  };
}

const HASHES = "(select distinct substr($1, i, 8) as h from generate_series(1, length($1), 8) i) _h";
const COMPACT = strict("sketch", "(bytea) returns bytea", `select string_agg(h, '' order by h) from ${HASHES}`);
const ESTIMATE = strict("estimate", "(bytea) returns int8", `select count(*) from ${HASHES}`);

/** HyperLogLog's functions by their names. A sketch here holds a hash of each distinct value, so its count is exact. */
export function sketches(start: string, combine: string, estimate: string, merge?: string): Rules {
  const merged = "@string_agg($1, ''::bytea)";
  return {
    [`aggregate ${start}(any, int?) -> bytes`]: (call) =>
      call.value(
        "bytes",
        `${COMPACT}(@string_agg(int8send($2), ''::bytea where $1 is not null))`,
        call.arg(0),
        stableHash({ ...call, args: [call.arg(0)] }),
      ),
    [`aggregate ${combine}(bytes) -> bytes`]: `${COMPACT}(${merged})`,
    [`${estimate}(bytes) -> int`]: `coalesce(${ESTIMATE}($1), 0)`,
    ...(merge && { [`aggregate ${merge}(bytes) -> int`]: `coalesce(${ESTIMATE}(${merged}), 0)` }),
  };
}
