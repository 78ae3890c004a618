import { asIndex, wrongType } from "../python/arguments.ts";
import { binary, round, unary } from "../python/arithmetic.ts";
import { type Methods, method } from "../python/callables.ts";
import { toFloat, toInt } from "../python/convert.ts";
import { formatValue } from "../python/format-spec.ts";
import { Float } from "../python/numbers.ts";
import { compare, plain, truthy } from "../python/protocol.ts";
import { type Int, TemplateError, type Value } from "../values.ts";

function integer(value: Value, fallback: Value = 0, base: Value = 10): Value {
  const direct = toInt(value, typeof base === "number" ? base : -1);
  if (direct !== undefined) return direct;
  const float = toFloat(value);
  return float !== undefined && Number.isFinite(float) ? new Float(float).toInt() : fallback;
}

function truncated(value: Value): Int {
  const whole = typeof plain(value) === "string" ? undefined : toInt(value);
  if (whole === undefined) throw wrongType("a number to round", value, "Convert it with | float.");
  return whole;
}

function rounded(value: Value, precision: Value = 0, how: Value = "common"): Value {
  if (how === "common") return precision === null ? truncated(round(value, 0)) : round(value, asIndex(precision));
  if (how !== "ceil" && how !== "floor") throw new TemplateError("round's method must be 'common', 'ceil' or 'floor'.");
  const direction = how === "ceil" ? 1 : -1;
  const scale = binary("**", 10, precision);
  const scaled = binary("*", value, scale);
  const whole = truncated(scaled);
  return binary("/", compare(scaled, whole) * direction > 0 ? binary("+", whole, direction) : whole, scale);
}

function fileSize(value: Value, isBinary: Value = false): string {
  const bytes = toFloat(value);
  if (bytes === undefined) throw wrongType("a number of bytes", value);
  const base = truthy(isBinary) ? 1024 : 1000;
  if (bytes < base) return bytes === 1 ? "1 Byte" : `${new Float(bytes).toInt()} Bytes`;
  const prefixes = base === 1024 ? "KMGTPEZY" : "kMGTPEZY";
  let power = 1;
  while (power < prefixes.length && bytes >= base ** (power + 1)) power++;
  const amount = formatValue(new Float((base * bytes) / base ** (power + 1)), ".1f");
  return `${amount} ${prefixes[power - 1]}${base === 1024 ? "iB" : "B"}`;
}

export const NUMBER_FILTERS: Methods<Value> = {
  abs: method([], (value) => unary("abs", value)),
  int: method(["default?", "base?"], integer),
  float: method(["default?"], (value, fallback = new Float(0)) => {
    const float = toFloat(value);
    return float === undefined ? fallback : new Float(float);
  }),
  round: method(["precision?", "method?"], rounded),
  filesizeformat: method(["binary?"], fileSize),
};
