import { routine } from "../rules/routines.ts";
import type { Value } from "../rules/rule.ts";
import { int, text } from "../rules/values.ts";
import { kindOf, type Type } from "../types.ts";
import { sql } from "./dates-units.ts";

/** Names that Postgres reads as fixed offsets, or that some builds of its zone files leave out. */
const RENAMED: Readonly<Record<string, string>> = {
  z: "UTC",
  cet: "Europe/Brussels",
  met: "Europe/Brussels",
  eet: "Europe/Athens",
  wet: "Europe/Lisbon",
  "us/eastern": "America/New_York",
  "us/central": "America/Chicago",
  "us/mountain": "America/Denver",
  "us/pacific": "America/Los_Angeles",
  "us/arizona": "America/Phoenix",
  "us/alaska": "America/Anchorage",
  "us/hawaii": "Pacific/Honolulu",
  "asia/calcutta": "Asia/Kolkata",
  "asia/saigon": "Asia/Ho_Chi_Minh",
};

/** Postgres's name for a zone. It counts an offset such as `+05:30` westwards, and knows abbreviations of its own. */
export const ZONE = routine(
  "zone",
  "(name text) returns text",
  String.raw`declare m text[] := regexp_match(name, '^(?:UTC|GMT|UT)?([-+])(\d\d?)(?::?(\d\d))?(:\d\d)?$', 'i');
  begin
    if m is not null then
      return 'UTC' || translate(m[1], '+-', '-+') || m[2] || ':' || coalesce(m[3], '00') || coalesce(m[4], '');
    end if;
    name := coalesce('${JSON.stringify(RENAMED)}'::jsonb ->> lower(name), name);
    if name ~* '^(?!UTC|UCT|GMT|EST|MST|HST|PRC|ROK|ROC)[a-z]{3}$' then
      raise exception 'Unknown time zone: %', name using errcode = 'invalid_parameter_value';
    end if;
    return name;
  end`,
  "stable strict",
);

const JAVA_NAMES = JSON.stringify({
  PST: "America/Los_Angeles",
  CST: "America/Chicago",
  AST: "America/Anchorage",
  BET: "America/Sao_Paulo",
  ECT: "Europe/Paris",
  IST: "Asia/Kolkata",
  BST: "Asia/Dhaka",
  CTT: "Asia/Shanghai",
  JST: "Asia/Tokyo",
  AET: "Australia/Sydney",
  NST: "Pacific/Auckland",
  EAT: "Africa/Nairobi",
  CAT: "Africa/Maputo",
});

/** As `ZONE`, with the short names of Java and ICU, in which `PST` has summer time. */
export const JAVA_ZONE = routine(
  "java_zone",
  "(text) returns text",
  `select ${ZONE}(coalesce('${JAVA_NAMES}'::jsonb ->> $1, $1))`,
);

/** A wall clock that comes twice, when summer time ends, is the first of the two. In Postgres it is the second. */
export const FIRST_INSTANT = routine(
  "first_instant",
  "(wall timestamp, zone text) returns timestamptz",
  `declare early timestamptz := timezone(zone, wall - interval '24 hours') + interval '24 hours';
  begin return case when timezone(zone, early) = wall then early else timezone(zone, wall) end; end`,
  "stable strict",
);

/** `10:20:30.25`, with no zero at the end of the fraction. */
export const shortClock = (wall: string): string => `rtrim(rtrim(to_char(${wall}, 'HH24:MI:SS.US'), '0'), '.')`;

/** `-05:00` for an offset in seconds. */
export const offsetText = (seconds: string, colon = ":"): string =>
  `case when ${seconds} < 0 then '-' else '+' end || to_char(abs(${seconds}) * interval '1 second', 'HH24${colon}MI')`;

export const ZONED = routine(
  "zoned",
  "(timestamp, int8) returns text",
  `select to_char($1, 'YYYY-MM-DD ') || ${shortClock("$1")} || ${offsetText("$2")}`,
);

export const UTC: Value = text("UTC");
export const NOW: Value = { sql: "now()", type: "instant" };

/** The zone as Postgres names it, in a type of its own so that it is not renamed twice. */
export function zoneOf(name: Value, lookUp = ZONE): Value {
  if (name.type === "zone") return name;
  const known = RENAMED[name.constant?.toLowerCase() ?? ""] ?? name.constant ?? "";
  return /^(UTC|\w+\/\w+)$/.test(known) ? { ...text(known), type: "zone" } : sql("zone", `${lookUp}($1)`, name);
}

const WALL_CLOCKS: Readonly<Record<string, string>> = {
  instant: "timezone('UTC', $1)",
  time: "date '1970-01-01' + $1",
};

/** What a clock shows: in the zone if one is given, else at the value's own offset or in UTC. */
export function wallOf(value: Value, zone?: Value): Value {
  if (zone) return sql("timestamp", "timezone($2, $1)", instantOf(value), zoneOf(zone));
  return value.type === "timestamp" ? value : sql("timestamp", WALL_CLOCKS[kindOf(value.type)] ?? "$1", value);
}

/** The point in time. A wall clock is read in the zone, or in UTC. */
export function instantOf(value: Value, zone?: Value): Value {
  if (value.type === "instant") return value;
  if (value.type === "zoned") return sql("instant", "$1", value);
  if (!zone || zone.constant === "UTC") return sql("instant", "timezone('UTC', $1)", wallOf(value));
  return sql("instant", `${FIRST_INSTANT}($1, $2)`, wallOf(value), zoneOf(zone));
}

export const utcWallOf = (value: Value): Value => wallOf(value.type === "zoned" ? instantOf(value) : value);

/** Seconds east of UTC: of the zone at that time, or the value's own. */
export function offsetOf(value: Value, zone?: Value): Value {
  if (!zone && value.type !== "zoned") return int(0);
  if (!zone) return sql("int", "date_part('epoch', right($1, 6)::interval)", value);
  return sql("int", "date_part('epoch', timezone($2, $1) - timezone('UTC', $1))", instantOf(value), zoneOf(zone));
}

export function zonedOf(value: Value, zone?: Value): Value {
  return sql("zoned", `${ZONED}($1, $2)`, wallOf(value, zone), offsetOf(value, zone));
}

/** Any date or time as another such type, in a session that is in UTC. */
export function converted(value: Value, type: Type): Value {
  if (value.type === type) return value;
  if (type === "instant") return instantOf(value);
  return type === "zoned" ? zonedOf(value) : sql(type, "$1", wallOf(value));
}

/** A wall clock in the type of another value, and at its offset. */
export function inTypeOf(original: Value, wall: Value): Value {
  if (original.type === "zoned") return sql("zoned", `${ZONED}($1, $2)`, wall, offsetOf(original));
  return converted(wall, original.type);
}
