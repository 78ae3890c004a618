import { builtin, PyObject, TemplateError, truthy, type Value } from "../../index.ts";
import { badArgument, InvalidValue, intArgument, type Members, memberOf, textArgument } from "../arguments.ts";
import { PyDateTime } from "./date.ts";
import { microsOf, SECOND } from "./fields.ts";
import { TimeDelta } from "./timedelta.ts";
import { type Season, ZoneRules } from "./zone-rules.ts";
import { offsetMembers, Zone } from "./zones.ts";

const DAY_SECONDS = 86_400;

/** One season of a pytz zone. Without `rules` it is the only one. */
class PytzZone extends Zone {
  readonly typeName = "tzinfo";
  readonly offset: number;
  readonly saving: number;
  readonly abbreviation: string | null;

  constructor(
    readonly name: string | null,
    season: Season,
    readonly rules?: ZoneRules,
  ) {
    super();
    this.offset = season.offset;
    this.saving = season.saving;
    this.abbreviation = season.abbreviation || null;
  }

  override at(utcMicros: bigint): Zone {
    return this.rules ? new PytzZone(this.name, this.rules.seasonAt(Number(utcMicros / SECOND)), this.rules) : this;
  }

  /** The season in which the clocks show this time. `isSummer` decides in the hour that is repeated or skipped. */
  localize(moment: PyDateTime, isSummer: Value = false): Zone {
    if (moment.zone) throw new InvalidValue("localize() takes a time without a time zone. Use astimezone().");
    const wall = microsOf(moment.fields);
    const [before, after] = [
      this.at(wall - BigInt(DAY_SECONDS) * SECOND),
      this.at(wall + BigInt(DAY_SECONDS) * SECOND),
    ];
    if (before.offset === after.offset) return after;
    const [first, second] = [before, after].filter(
      (zone) => this.at(wall - BigInt(zone.offset) * SECOND).offset === zone.offset,
    );
    if (first && !second) return first;
    if (isSummer === null)
      throw new TemplateError(`${moment.toStr()} is ${first ? "ambiguous" : "skipped"} in ${this.name}.`);
    return truthy(isSummer) === Boolean(first) ? before : after;
  }

  override attribute(name: string): Value | undefined {
    return memberOf(MEMBERS, this, name);
  }

  override equals(other: Value): boolean {
    return other instanceof PytzZone && other.hashKey() === this.hashKey();
  }

  override hashKey(): unknown {
    return this.toRepr();
  }

  override toStr(): string {
    return this.name ?? this.toRepr();
  }

  override toRepr(): string {
    if (this.name === null) return `pytz.FixedOffset(${this.offset / 60})`;
    if (!this.rules) return this.name === "UTC" ? "<UTC>" : `<StaticTzInfo '${this.name}'>`;
    const offset = (this.offset < 0 ? "" : "+") + TimeDelta.ofSeconds(this.offset).toStr();
    return `<DstTzInfo '${this.name}' ${this.abbreviation}${offset} ${this.saving ? "DST" : "STD"}>`;
  }
}

export const UTC: Zone = new PytzZone("UTC", { offset: 0, saving: 0, abbreviation: "UTC" });

function datetimeArgument(value: Value | undefined): PyDateTime {
  if (value instanceof PyDateTime) return value;
  throw badArgument("The argument", "a datetime", value);
}

function seasonOf(zone: PytzZone, value: Value = null): Zone | null {
  if (!zone.rules) return zone;
  if (value === null) return null;
  const moment = datetimeArgument(value);
  return moment.zone ? zone : zone.localize(moment, null);
}

const MEMBERS: Members<PytzZone> = {
  ...offsetMembers(["dt"], seasonOf),
  zone: (zone) => zone.name,
  fromutc: [["dt"], (zone, moment) => PyDateTime.at(microsOf(datetimeArgument(moment).fields), zone)],
  localize: [
    ["dt", "is_dst?"],
    (zone, value, isSummer) =>
      new PyDateTime(datetimeArgument(value).fields, zone.localize(datetimeArgument(value), isSummer)),
  ],
  normalize: [
    ["dt"],
    (zone, value) => {
      const moment = datetimeArgument(value);
      if (!moment.zone) throw new InvalidValue("normalize() takes a time with a time zone. Use localize().");
      return PyDateTime.at(moment.utcMicros, zone);
    },
  ],
};

const zonesByName = new Map<string, Zone>();

function findZone(name: string): Zone | undefined {
  const key = name.toLowerCase();
  if (key === "utc") return UTC;
  // Node also knows offsets and abbreviations such as PST, which pytz does not.
  if (/^[-+]|^(?!cet|eet|est|gmt|hst|met|mst|prc|roc|rok|uct|wet)[a-z]{3}$/.test(key)) return undefined;
  if (zonesByName.has(key)) return zonesByName.get(key);
  let rules: ZoneRules;
  try {
    rules = new ZoneRules(name);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  const isStatic = /^(etc\/|gmt|greenwich|uct|universal|zulu)/.test(key);
  const zone = new PytzZone(rules.name, rules.seasonAt(), isStatic ? undefined : rules);
  zonesByName.set(key, zone);
  return zone;
}

function timezone(value?: Value): Zone {
  const name = textArgument(value, "The name of a time zone");
  const zone = findZone(name);
  if (!zone) throw new TemplateError(`Unknown time zone '${name}'. Use a name such as 'Europe/Berlin'.`);
  return zone;
}

function fixedOffset(minutes?: Value): Zone {
  const offset = intArgument(minutes, "The offset") * 60;
  if (Math.abs(offset) >= DAY_SECONDS) throw new InvalidValue("The offset must be less than a day, in minutes.");
  return offset === 0 ? UTC : new PytzZone(null, { offset, saving: 0, abbreviation: "" });
}

/** Node lists only one name for each zone, but knows the others. */
class ZoneNames extends PyObject {
  readonly typeName = "list";

  override iterate(): Value[] {
    return [...Intl.supportedValuesOf("timeZone"), "UTC"];
  }

  override size(): number {
    return this.iterate().length;
  }

  override contains(name: Value): boolean {
    return typeof name === "string" && findZone(name)?.toStr() === name;
  }
}

export function pytzMembers(): Record<string, Value> {
  const names = new ZoneNames();
  return {
    timezone: builtin("timezone", ["zone"], timezone),
    utc: UTC,
    all_timezones: names,
    all_timezones_set: names,
    common_timezones: names,
    common_timezones_set: names,
    FixedOffset: builtin("FixedOffset", ["offset"], fixedOffset),
  };
}
