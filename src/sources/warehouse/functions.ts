import type { WarehouseName } from "../../sql/dialect.ts";
import { castTo } from "../facts/casts.ts";
import { recordValue } from "../facts/comparisons.ts";
import { byName, type Handler, recordZone, resultOf, type TracedCall, traceCall } from "../facts/functions.ts";
import { ENTRY, ITEM, memberAt } from "../facts/json.ts";
import { computed, converted, heldBy, type Provenance, scaled, UNTRACED } from "../facts/provenance.ts";
import type { Recorder } from "../facts/recorder.ts";
import { isMoment, isNumber, type Kind } from "../kinds.ts";
import { keysOf, templateOf } from "./formats.ts";

const constant = (literal: string): Provenance => ({ ...UNTRACED, literal });

/** The function says of its values what Postgres's does, whose arguments are those at these places. */
const like =
  (name: string, ...places: number[]): Handler =>
  (recorder, _, call) => {
    const args = places.length > 0 ? places.map((place) => call.args[place] ?? UNTRACED) : call.args;
    return traceCall(recorder, { ...call, name, args });
  };

const sinceEpoch =
  (perSecond: number): Handler =>
  (recorder, count) => {
    const { columns, factor } = scaled(count, 1);
    recorder.add(columns, { kind: "parsed", content: "integer", template: "epoch", perSecond: perSecond / factor });
    recorder.vote(count.typedBy, "integer", "cast");
    return computed([count], "timestamp");
  };

/** `to_date(x)` is a cast, and `to_date(x, 'YYYYMMDD')` a parse. BigQuery has the format first. */
const converting =
  (warehouse: WarehouseName, kind: Kind, valueAt = 0): Handler =>
  (recorder, _, call) => {
    const [value = UNTRACED, format] = [call.args[valueAt], call.args[1 - valueAt]];
    if (!isMoment(kind) && kind !== "time") return castTo(recorder, value, kind);
    if (isNumber(format?.kind)) return sinceEpoch(10 ** Number(format?.literal ?? 0))(recorder, value, call);
    const template = format?.literal === undefined ? undefined : templateOf(warehouse, format.literal);
    if (template === "epoch" || (!format && (value.scale || isNumber(value.kind))))
      return sinceEpoch(1)(recorder, value, call);
    if (template === undefined) return castTo(recorder, value, kind);
    recorder.vote(value.typedBy, "text", "cast");
    recorder.convert(value, { kind: "parsed", content: kind, template, perSecond: 1 });
    return converted(value, kind);
  };

/** `date(x)` and `date(x, 'Europe/Paris')` are casts, and `date(2024, m, d)` is put together. */
const constructing =
  (kind: Kind): Handler =>
  (recorder, value, call) => {
    const [, second, third] = call.args;
    if (second && !third && !isMoment(second.kind) && second.kind !== "time") recordZone(recorder, second);
    if (!third && second?.kind !== "time") return castTo(recorder, value, kind);
    if (third && kind !== "time") {
      recorder.add(value.carries, { kind: "kept", side: "least", bound: 2000 });
      for (const [part, bound] of [
        [value, 9999],
        [second, 12],
        [third, 28],
      ] as const)
        recorder.add(part?.carries ?? [], { kind: "allowed", side: "most", bound, filtered: [] });
    }
    return resultOf(call);
  };

const atPath: Handler = (recorder, whole, { args: [, path], gives = "text" }) =>
  memberAt(recorder, whole, keysOf(path ? (path.literal ?? "key") : "$"), gives);

const arrayAtPath: Handler = (recorder, whole, call) => {
  const array = atPath(recorder, whole, call);
  return { ...array, element: memberAt(recorder, array, [ITEM], "text") };
};

const atKeys: Handler = (recorder, whole, { args: [, ...keys], gives = "text" }) => {
  const path = keys.flatMap(({ kind, literal = "key" }) => (kind === "boolean" ? [] : literal));
  return memberAt(recorder, whole, path, gives);
};

const splitting: Handler = (recorder, whole, call) => {
  const [, separator = constant(",")] = call.args;
  const piece = (place: string): Provenance =>
    traceCall(recorder, { ...call, name: "split_part", args: [whole, separator, constant(String(Number(place) + 1))] });
  return { ...resultOf(call), element: computed([whole], "text"), fields: piece };
};

const gathering: Handler = (_, value, call) => ({
  ...resultOf(call),
  element: { ...value, literal: undefined, regrouped: true },
});

const containing: Handler = (recorder, text, call) => {
  const part = call.args[1]?.literal;
  if (part !== undefined) recordValue(recorder, text, part, call.keeps);
  return resultOf(call);
};

/** An array in JSON must be one. Any other has its elements by its type. */
const ofArray: Handler = (recorder, array, call) => {
  memberAt(recorder, array, [ITEM], "text");
  return resultOf(call);
};

const dividing: Handler = (recorder, _, call) => {
  const [, divisor = UNTRACED] = call.args;
  if (!divisor.isGuarded) recorder.add(divisor.carries, { kind: "divisor" });
  return resultOf(call);
};

/** The date part is the first argument on some warehouses, and the last on others. */
const ofTimeUnit =
  (name: string): Handler =>
  (recorder, first, call) =>
    (first.literal === undefined ? like(name, 1, 0) : like(name))(recorder, first, call);

const difference: Handler = (recorder, first, call) => {
  const [, second = UNTRACED, third = UNTRACED] = call.args;
  if (first.literal !== undefined && !first.kind) recorder.order(second, third);
  else recorder.order(second, first);
  return resultOf(call);
};

const now =
  (kind: Kind): Handler =>
  () => ({ ...UNTRACED, kind, isNow: true });

const zoned =
  (placesOf: (count: number) => number[]): Handler =>
  (recorder, _, call) => {
    for (const place of placesOf(call.args.length)) recordZone(recorder, call.args[place] ?? UNTRACED);
    return resultOf(call);
  };

const calendar: Handler = (recorder, _, call) => {
  const day = like("generate_series")(recorder, UNTRACED, call);
  return { ...resultOf(call), element: { ...day, kind: call.name === "generate_date_array" ? "date" : day.kind } };
};

/** An object cannot have a key twice. */
const keyed: Handler = (recorder, key, call) => {
  if (!key.regrouped && key.carries.length === 1) recorder.add(key.carries, { kind: "narrowed", unless: [] });
  return resultOf(call);
};

/** The function reads only texts of a certain form, of which the pattern gives some. */
const reading =
  (pattern: string): Handler =>
  (recorder, text, call) => {
    recorder.add(heldBy(text), { kind: "pattern", pattern, role: "rule" });
    return resultOf(call);
  };

const ofPoint = reading("POINT\\([1-8]\\d [1-8]\\d\\)");

const ofDegrees: Handler = (recorder, _, call) => {
  recorder.add(call.args.flatMap(heldBy), { kind: "allowed", side: "most", bound: 89, filtered: [] });
  return resultOf(call);
};

/** `to_char(x)` is a cast, and a format tells a number from a moment. */
const toChar: Handler = (recorder, value, call) =>
  call.args.length > 1 ? like("to_char")(recorder, value, call) : converted(value, "text");

function handlersOf(warehouse: WarehouseName): Map<string, Handler> {
  const withTry = (names: string): string => names.replace(/\S+/g, "$& try_$&");
  const to = (kind: Kind, valueAt = 0): Handler => converting(warehouse, kind, valueAt);
  return byName<Handler>({
    trim: like("btrim"),
    lcase: like("lower"),
    ucase: like("upper"),
    "ifnull nvl": like("coalesce"),
    len: like("length"),
    "first last arbitrary max_by min_by arg_max arg_min mode median": like("any_value"),
    "regexp_contains regexp rlike regexp_matches regexp_full_match": like("regexp_like"),
    "regexp_extract regexp_extract_all": like("regexp_substr"),
    "starts_with ends_with startswith endswith contains contains_substr": containing,
    "split string_split str_split split_to_array strtok_to_array": splitting,
    "array_agg arrayagg collect_list collect_set list": gathering,
    "array_length array_size array_to_string": ofArray,
    "mod div pmod": dividing,
    "to_char to_varchar": toChar,
    [withTry("to_date")]: to("date"),
    [withTry("to_timestamp to_timestamp_ntz to_timestamp_ltz to_timestamp_tz strptime")]: to("timestamp"),
    [withTry("to_time")]: to("time"),
    [withTry("to_number to_numeric to_decimal to_double")]: to("numeric"),
    [withTry("to_boolean")]: to("boolean"),
    [withTry("parse_json json_parse from_json")]: (recorder, text) => castTo(recorder, text, "jsonb"),
    ...(warehouse === "databricks" && {
      "int bigint smallint tinyint": to("integer"),
      "double float decimal": to("numeric"),
      boolean: to("boolean"),
    }),
    "from_utc_timestamp to_utc_timestamp": zoned(() => [1]),
    convert_timezone: zoned((count) => (count > 2 ? [0, 1] : [0])),
    "generate_date_array generate_timestamp_array sequence": calendar,
    "object_agg map_agg json_group_object": keyed,
    "st_geogfromtext st_geogfrom st_geomfromtext st_geographyfromwkt to_geography try_to_geography to_geometry":
      ofPoint,
    "parse_url try_parse_url net.host net.reg_domain net.public_suffix": reading(
      "https://www\\.[a-z]{5}\\.com/[a-z]{4}\\?utm_source=[a-z]{4}",
    ),
    "parse_ip net.ip_from_string net.safe_ip_from_string": reading("192\\.0\\.2\\.1\\d[0-9]"),
    [withTry("hex_decode_string hex_decode_binary from_hex unhex")]: reading("6[1-9]6[1-9]6[1-9]6[1-9]"),
    [withTry("base64_decode_string base64_decode_binary from_base64 unbase64")]: reading(
      "Y[WX][FJNR][h-v]Y[WX][FJNR][h-v]",
    ),
    "st_geogpoint st_makepoint st_point": ofDegrees,
    "unix_timestamp to_unix_timestamp": (recorder, text, call) => computed([to("timestamp")(recorder, text, call)]),
    parse_date: to("date", 1),
    "parse_timestamp parse_datetime": to("timestamp", 1),
    parse_time: to("time", 1),
    date: warehouse === "snowflake" ? to("date") : constructing("date"),
    "date_from_parts make_date": constructing("date"),
    "timestamp datetime": constructing("timestamp"),
    "timestamp_seconds from_unixtime": sinceEpoch(1),
    "timestamp_millis epoch_ms": sinceEpoch(1e3),
    timestamp_micros: sinceEpoch(1e6),
    "date_trunc timestamp_trunc datetime_trunc": ofTimeUnit("date_trunc"),
    "date_part datepart": ofTimeUnit("date_part"),
    year: (recorder, moment, call) =>
      traceCall(recorder, { ...call, name: "date_part", args: [constant("year"), moment] }),
    "datediff date_diff timestampdiff timestamp_diff datetime_diff": difference,
    "getdate sysdate current_datetime": now("timestamp"),
    today: now("date"),
    "json_extract json_extract_scalar json_extract_string json_value json_query get_json_object get_path": atPath,
    [withTry("variant_get")]: atPath,
    "json_extract_array json_query_array json_value_array json_extract_string_array": arrayAtPath,
    json_extract_path_text: warehouse === "redshift" ? atKeys : atPath,
    json_extract_array_element_text: atKeys,
    ...(warehouse === "snowflake" && { get: atKeys }),
    "object_keys json_keys json_object_keys": (recorder, whole, call) => {
      memberAt(recorder, whole, [ENTRY.value], "text");
      return { ...resultOf(call), element: memberAt(recorder, whole, [ENTRY.key], "text") };
    },
  });
}

/** Records what a warehouse's calls say of their arguments' values. Their types come from the rule tables. */
export function callTracer(warehouse: WarehouseName): (recorder: Recorder, call: TracedCall) => Provenance {
  const handlers = handlersOf(warehouse);
  return (recorder, call) =>
    handlers.get(call.name)?.(recorder, call.args[0] ?? UNTRACED, call) ?? traceCall(recorder, call);
}
